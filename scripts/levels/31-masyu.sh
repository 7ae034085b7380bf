# shellcheck shell=bash
pack Masyu 'From an easy 5x5 to extreme, by grade and then by size.'

graded masyu easy 5x5x3 6x6x6 7x7x6 8x8x6 10x10x4
graded masyu medium 6x6x3 7x7x4 8x8x6 10x10x9 10x12x3
graded masyu hard 7x7x2 8x8x5 10x10x10 10x12x4 10x18x4
graded masyu expert 8x8x4 10x10x9 10x12x4 10x18x3
graded masyu extreme 10x10x6 10x12x2 10x18x2
giant masyu medium 14x24 'Giant 1'
giant masyu hard 20x20 'Giant 2'
giant masyu hard 20x36 'Giant 3'
