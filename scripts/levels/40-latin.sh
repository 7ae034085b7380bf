# shellcheck shell=bash
pack 'Latin squares' 'Sudoku without the boxes: each number once in every row and column.'

graded latin easy 4x4x2 5x5x3 6x6x3
graded latin medium 6x6x4 7x7x4
graded latin hard 7x7x4 8x8x2
graded latin expert 7x7x3 9x9x2
graded latin extreme 8x8x2 9x9x1
