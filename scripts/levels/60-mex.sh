# shellcheck shell=bash
pack 'The XOR table' 'One simple rule fills an endless table. Find the pattern that it hides.'

window 1 1 3x3 'r == 1 && c == 1' 'The corner' \
    'Each cell holds the least number, from 0 up, that is nowhere to its left and nowhere below it.
     Fill the bottom row first, then work upwards, each row from the left.'
window 1 1 4x4 'r == 1 || c == 1' 'Four by four' \
    'The same rule, on a little more of the table. When you have finished, look at where the zeros
     fall, and at which numbers each row has used.'
window 1 1 6x6 'c > r' 'The mirror' \
    'The rule treats left and below alike. So the half that is given tells you the half that is not.
     What must stand on the line between them?'
window 1 1 4x8 'c <= 4' 'The block next door' \
    'Every row on the left has used up 0 to 3, so the right starts afresh from 4. Fill it in, and
     compare each cell with the one four places to its left.'
window 5 5 4x4 'r == 1 && c == 1' 'Back to zero' \
    'This block has only 4 to 7 to its left and below it, out of sight. So the small numbers are all
     free again. Where have you seen the result before?'
window 1 9 4x8 '(r + c) % 2 == 0 && c != r + 4' 'Twice as far' \
    'A finished square of side 2, 4 or 8 is copied to its right and above it with its side added to
     every number, and diagonally with nothing added. Use that to fill these gaps.'
window 1 1 2x10 'r == 1' 'Row two' \
    'The bottom row just counts. Fill the row above, then think in binary: 4 is 100 and 5 is 101.
     Which binary digit changes as you step up from the bottom row?'
window 5 1 1x10 'c <= 2' 'Row five' \
    'This row starts with 4, which is 100 in binary. Under it the bottom row counts 0, 1, 2 and so
     on. Add 4 to some of those and take 4 from others: which digit is being flipped?'
window 6 1 1x10 'c == 1' 'Two flips' \
    'This row starts with 5, or 101. Take the number at the foot of each column, and flip both its
     fours digit and its ones digit. Flipping one number by the digits of another is called XOR.'
window 11 6 3x3 'r == 1 && c == 1' 'XOR' \
    'Every cell is its row less one, XOR its column less one. Here 10 is 1010 and 5 is 0101. Write 1
     where they differ: 1111, or 15. You no longer need to see the rest of the table.'
window 65 97 3x3 '0' 'No clues' \
    'Row 65 and column 97: 64 is 1000000 and 96 is 1100000. Digits that agree cancel, however large
     they are. Work out one cell, and look for a block that you know.'
window 1023 1023 4x4 'r == c' 'Over the edge' \
    'Near the diagonal the numbers are tiny, until you cross the edge of a great block. 1023 is ten
     ones in binary, and 1024 is a one and ten zeros.'
window 1997 2018 3x3 '0' 'Row 1997, column 2018' \
    'By the rule alone, this corner would take four million cells of work. You need one line: 1996
     is 11111001100 in binary, and 2017 is 11111100001.'
