# shellcheck shell=bash
pack 'Latin squares' 'Sudoku without the boxes: each number once in every row and column.'

graded latin easy 4x4x2 5x5x3 6x6x3
graded latin medium 5x5x2 6x6x3 7x7x3
graded latin hard 6x6x2 7x7x3 8x8x1
