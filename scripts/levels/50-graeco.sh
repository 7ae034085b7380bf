# shellcheck shell=bash
pack Graeco-Latin 'Two Latin squares in one grid, with no pair of numbers twice.'

graded graeco easy 3x3x2 4x4x3 5x5x3
graded graeco medium 4x4x2 5x5x4 7x7x2
graded graeco hard 5x5x4 7x7x2
graded graeco expert 5x5x3 7x7x2
graded graeco extreme 5x5x2 7x7x1
