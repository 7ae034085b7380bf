# shellcheck shell=bash
pack Hitori 'From an easy 4x4 to extreme, by grade and then by size.'

graded hitori easy 4x4x2 5x5x5 6x6x6 7x7x6 8x8x6
graded hitori medium 6x6x4 7x7x5 8x8x6 9x9x5 10x10x5
graded hitori hard 7x7x3 8x8x5 9x9x5 10x10x8 12x12x4
graded hitori expert 8x8x5 9x9x4 10x10x7 12x12x4
graded hitori extreme 8x8x3 10x10x5 12x12x2
giant hitori medium 17x17 'Giant 1'
giant hitori hard 20x20 'Giant 2'
giant hitori hard 25x25 'Giant 3'
