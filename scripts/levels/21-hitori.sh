# shellcheck shell=bash
pack Hitori 'From a first 4x4 to extreme, in order of difficulty.'

graded hitori easy 4x4x2 5x5x5 6x6x6 7x7x6 8x8x6
graded hitori medium 6x6x4 7x7x5 8x8x6 9x9x5 10x10x5
graded hitori hard 7x7x3 8x8x5 9x9x5 10x10x8 12x12x4
