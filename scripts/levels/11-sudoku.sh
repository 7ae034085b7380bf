# shellcheck shell=bash
pack Sudoku 'From a first 4x4 to extreme, in order of difficulty.'

graded sudoku easy 4x4x3 6x6x7 8x8x3 9x9x12
graded sudoku medium 6x6x3 8x8x3 9x9x17 12x12x2
graded sudoku hard 8x8x3 9x9x20 12x12x2
