# shellcheck shell=bash
pack Sudoku 'From an easy 4x4 to extreme, by grade and then by size.'

graded sudoku easy 4x4x3 6x6x7 8x8x3 9x9x12
graded sudoku medium 6x6x3 8x8x3 9x9x17 12x12x2
graded sudoku hard 8x8x3 9x9x20 12x12x2
graded sudoku expert 9x9x18 12x12x2
graded sudoku extreme 9x9x9 12x12x1
giant sudoku medium 16x16 'Giant 1'
giant sudoku hard 16x16 'Giant 2'
giant sudoku medium 25x25 'Giant 3'
