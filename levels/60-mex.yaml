# Written by `make levels`.
pack: The XOR table
note: >-
  One simple rule fills an endless table. Find the pattern that it hides.
---
kind: mex
title: The corner
note: >-
  Each cell holds the least number, from 0 up, that is nowhere to its left and nowhere below it.
  Fill the bottom row first, then work upwards, each row from the left.
origin: [1, 1]
grid: |
  . . .
  . . .
  0 . .
---
kind: mex
title: Four by four
note: >-
  The same rule, on a little more of the table. When you have finished, look at where the zeros
  fall, and at which numbers each row has used.
origin: [1, 1]
grid: |
  3 . . .
  2 . . .
  1 . . .
  0 1 2 3
---
kind: mex
title: The mirror
note: >-
  The rule treats left and below alike. So the half that is given tells you the half that is not.
  What must stand on the line between them?
origin: [1, 1]
grid: |
  . . . . . .
  . . . . . 1
  . . . . 7 6
  . . . 1 6 7
  . . 3 2 5 4
  . 1 2 3 4 5
---
kind: mex
title: The block next door
note: >-
  Every row on the left has used up 0 to 3, so the right starts afresh from 4. Fill it in, and
  compare each cell with the one four places to its left.
origin: [1, 1]
grid: |
  3 2 1 0 . . . .
  2 3 0 1 . . . .
  1 0 3 2 . . . .
  0 1 2 3 . . . .
---
kind: mex
title: Back to zero
note: >-
  This block has only 4 to 7 to its left and below it, out of sight. So the small numbers are all
  free again. Where have you seen the result before?
origin: [5, 5]
grid: |
  . . . .
  . . . .
  . . . .
  0 . . .
---
kind: mex
title: Twice as far
note: >-
  A finished square of side 2, 4 or 8 is copied to its right and above it with its side added to
  every number, and diagonally with nothing added. Use that to fill these gaps.
origin: [1, 9]
grid: |
  . 10 . 8 . 14 . .
  10 . 8 . 14 . . .
  . 8 . 10 . . . 14
  8 . 10 . . . 14 .
---
kind: mex
title: Row two
note: >-
  The bottom row just counts. Fill the row above, then think in binary: 4 is 100 and 5 is 101.
  Which binary digit changes as you step up from the bottom row?
origin: [1, 1]
grid: |
  . . . . . . . . . .
  0 1 2 3 4 5 6 7 8 9
---
kind: mex
title: Row five
note: >-
  This row starts with 4, which is 100 in binary. Under it the bottom row counts 0, 1, 2 and so
  on. Add 4 to some of those and take 4 from others: which digit is being flipped?
origin: [5, 1]
grid: |
  4 5 . . . . . . . .
---
kind: mex
title: Two flips
note: >-
  This row starts with 5, or 101. Take the number at the foot of each column, and flip both its
  fours digit and its ones digit. Flipping one number by the digits of another is called XOR.
origin: [6, 1]
grid: |
  5 . . . . . . . . .
---
kind: mex
title: XOR
note: >-
  Every cell is its row less one, XOR its column less one. Here 10 is 1010 and 5 is 0101. Write 1
  where they differ: 1111, or 15. You no longer need to see the rest of the table.
origin: [11, 6]
grid: |
  . . .
  . . .
  15 . .
---
kind: mex
title: No clues
note: >-
  Row 65 and column 97: 64 is 1000000 and 96 is 1100000. Digits that agree cancel, however large
  they are. Work out one cell, and look for a block that you know.
origin: [65, 97]
grid: |
  . . .
  . . .
  . . .
---
kind: mex
title: Over the edge
note: >-
  Near the diagonal the numbers are tiny, until you cross the edge of a great block. 1023 is ten
  ones in binary, and 1024 is a one and ten zeros.
origin: [1023, 1023]
grid: |
  . . . 0
  . . 0 .
  . 0 . .
  0 . . .
---
kind: mex
title: Row 1997, column 2018
note: >-
  By the rule alone, this corner would take four million cells of work. You need one line: 1996
  is 11111001100 in binary, and 2017 is 11111100001.
origin: [1997, 2018]
grid: |
  . . .
  . . .
  . . .
