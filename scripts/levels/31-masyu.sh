# shellcheck shell=bash
pack Masyu 'From a first 5x5 to extreme, in order of difficulty.'

graded masyu easy 5x5x3 6x6x6 7x7x6 8x8x6 10x10x4
graded masyu medium 6x6x3 7x7x4 8x8x6 10x10x9 10x14x3
graded masyu hard 7x7x2 8x8x5 10x10x10 10x14x4 10x18x4
