# Written by `make levels`.
pack: Variants course
note: >-
  The rules of each variant, then the few ideas that serve for them all.
---
kind: sudoku
title: Cages
note: >-
  Each row, column and box has 1 to 4 once. The digits in a cage differ, and add up to its
  number. Two cells that make 4 are 1 and 3; two that make 7 are 3 and 4. Stuck? Press ? for a
  hint.
version: 2
grade: easy
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
constraints:
- cage 4 r1c1 r1c2
- cage 6 r1c3 r1c4
- cage 7 r2c1 r3c1 r4c1
- cage 5 r2c2 r2c3
- cage 6 r2c4 r3c3 r3c4
- cage 7 r3c2 r4c2
- cage 5 r4c3 r4c4
---
kind: sudoku
title: Thermometers
note: >-
  Digits rise from the bulb. So the third cell of a thermometer is at least 3, and the last but
  one at most 5. Each digit that you place squeezes its neighbours. Space switches to notes.
version: 2
grade: easy
grid: |
  4 . . . 6 .
  . . . . . .
  . . . . . .
  5 2 . . . .
  . . . . . 5
  . 5 . . 4 .
constraints:
- thermo r4c5 r3c4 r2c3 r2c2
- thermo r1c2 r1c3 r1c4 r1c5
- thermo r5c1 r6c1 r6c2 r5c3
- thermo r6c6 r5c6 r4c6
- thermo r4c4 r5c4 r6c4
---
kind: sudoku
title: Odd regions
note: >-
  Regions of any shape take the place of the boxes: each holds every digit once, as the rows and
  columns do. Pick a digit, and ask where in a region it can go.
version: 2
grade: easy
grid: |
  5 . . . .
  . . . 4 5
  . 5 3 1 .
  1 3 . . .
  . . . . 1
regions: |
  a a b b b
  a a c b b
  a d c c e
  d d c c e
  d d e e e
---
kind: sudoku
title: Diagonals
note: >-
  Both long diagonals hold every digit once, as the rows, columns and boxes do. Ask where on a
  diagonal each missing digit can go.
version: 2
grade: easy
grid: |
  . . . . . 3
  3 . 5 . . .
  . 3 . 6 . 5
  6 . 1 . 4 .
  . . . 1 . 6
  5 . . . . .
constraints:
- diagonal r1c1..r6c6
- diagonal r6c1..r1c6
---
kind: sudoku
title: Arrows
note: >-
  The digits along an arrow add up to the one in its circle. So a circle is large, and the digits
  on a long arrow are small. They may repeat, where rows, columns and boxes allow.
version: 2
grade: easy
grid: |
  1 4 . 5 6 .
  . . . . . .
  . . . . 2 .
  . . . . . .
  . . . . . .
  6 1 . . . .
constraints:
- arrow r2c3 r3c4 r3c5 r3c6
- arrow r3c2 r4c3 r5c4 r6c5
- arrow r6c1 r5c1 r4c2
- arrow r1c5 r1c4 r2c4
- arrow r4c4 r4c5 r5c5
- arrow r5c2 r6c2 r6c3
---
kind: sudoku
title: Dots
note: >-
  A hollow dot joins digits that differ by 1; a filled one, a digit and its double. No dot means
  neither. A 3 can touch no filled dot here, so begin by asking where the 3s go.
version: 2
grade: easy
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
constraints:
- nonconsecutive
- nonratio
- white r1c1 r1c2
- white r2c3 r2c4
- white r3c1 r3c2
- black r3c2 r3c3
- black r4c2 r4c3
- white r4c3 r4c4
- black r1c1 r2c1
- black r1c4 r2c4
- white r2c1 r3c1
- black r2c2 r3c2
- white r2c3 r3c3
- white r2c4 r3c4
- black r3c2 r4c2
- black r3c3 r4c3
---
kind: latin
title: Greater and less
note: >-
  There are no boxes: each row and column has 1 to 4 once. A sign points at the smaller digit. So
  a cell that is greater than another is not 1, and one that is less is not 4.
version: 2
grade: easy
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
constraints:
- less r2c2 r2c3
- less r2c4 r2c3
- less r3c1 r3c2
- less r4c1 r4c2
- less r4c4 r4c3
- less r2c2 r1c2
- less r1c4 r2c4
- less r4c1 r3c1
---
kind: latin
title: Sums and products
note: >-
  There are no boxes: each row and column has 1 to 4 once. The digits in a cage make its number,
  by its sign. Two cells marked 3− are 1 and 4; two marked 6× are 2 and 3.
version: 2
grade: easy
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
constraints:
- sum 6 r1c1 r2c1 r2c2
- quotient 2 r1c2 r1c3
- sum 7 r1c4 r2c4
- product 12 r2c3 r3c3
- quotient 2 r3c1 r4c1
- difference 1 r3c2 r4c2
- quotient 2 r3c4 r4c4
- sum 1 r4c3
---
kind: latin
title: Skyscrapers
note: >-
  Each row and column has towers of heights 1 to 4. A number outside counts those in sight from
  there: the taller hide the shorter. So a 1 stands next to the 4, and a 4 sees 1, 2, 3, 4.
version: 2
grade: easy
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
constraints:
- skyscraper 1 r1c2..r4c2
- skyscraper 3 r1c4..r4c4
- skyscraper 2 r2c4..r2c1
- skyscraper 2 r3c4..r3c1
- skyscraper 2 r4c1..r1c1
- skyscraper 3 r4c2..r1c2
- skyscraper 2 r4c3..r1c3
- skyscraper 1 r4c4..r1c4
- skyscraper 2 r1c1..r1c4
- skyscraper 3 r2c1..r2c4
- skyscraper 1 r3c1..r3c4
- skyscraper 4 r4c1..r4c4
---
kind: sudoku
title: The rule of 45
note: >-
  Every row, column and box has the same total: 21 here, and 45 on a full board. Add up the cages
  in one. What is missing belongs to the cells that they leave out, or that stick out.
version: 2
grade: medium
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
constraints:
- cage 8 r1c1 r1c2 r1c3
- cage 9 r1c4 r1c5
- cage 6 r1c6 r2c6
- cage 10 r2c1 r3c1
- cage 8 r2c2 r3c2
- cage 9 r2c3 r3c3
- cage 6 r2c4 r2c5
- cage 15 r3c4 r3c5 r3c6 r4c4 r4c6
- cage 15 r4c1 r5c1 r5c2 r6c1
- cage 6 r4c2 r4c3
- cage 10 r4c5 r5c5
- cage 3 r5c3 r5c4
- cage 16 r5c6 r6c4 r6c5 r6c6
- cage 5 r6c2 r6c3
---
kind: sudoku
title: Seeing further
note: >-
  Each long diagonal holds every digit once, so its cells see more. If a cell sees every place
  that some row, box or diagonal has left for a digit, it cannot be that digit.
version: 2
grade: medium
grid: |
  . . . . 2 .
  . . . . 6 .
  1 . . . . .
  . . . . . 6
  . 5 . . . .
  . 4 . . . .
constraints:
- diagonal r1c1..r6c6
- diagonal r6c1..r1c6
---
kind: sudoku
title: What a cage needs
note: >-
  List the ways to fill a cage. Three cells that make 8 are 1+2+5 or 1+3+4: either way they need
  a 1. So no cell that sees all three can be 1.
version: 2
grade: medium
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
constraints:
- cage 7 r1c1 r1c2
- cage 16 r1c3 r1c4 r2c4 r3c4
- cage 7 r1c5 r1c6 r2c5
- cage 10 r2c1 r3c1 r4c1
- cage 5 r2c2 r3c2
- cage 9 r2c3 r3c3
- cage 9 r2c6 r3c6
- cage 15 r3c5 r4c5 r4c6 r5c6
- cage 12 r4c2 r5c1 r5c2
- cage 7 r4c3 r4c4 r5c3
- cage 8 r5c4 r5c5
- cage 8 r6c1 r6c2
- cage 13 r6c3 r6c4 r6c5 r6c6
---
kind: sudoku
title: Leftovers
note: >-
  Two rows hold the same digits as two regions. Find rows or columns that some regions nearly
  fill. The cells that stick out hold the same digits as the cells that are left over.
version: 2
grade: hard
grid: |
  . . 2 . . .
  4 . . . 3 2
  . . . . . .
  . . . . . .
  5 3 . . . 1
  . . . 1 . .
regions: |
  a a a a b b
  a c c a b b
  d d c c b b
  d d e c c f
  d d e f f f
  e e e e f f
---
kind: sudoku
title: Linked dots
note: >-
  A hollow dot joins digits that differ by 1; a filled one, a digit and its double. No dot means
  neither. Where dots meet, list the ways to fill their cells all at once. A digit in none can go.
version: 2
grade: hard
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
constraints:
- nonconsecutive
- nonratio
- white r1c1 r1c2
- white r2c5 r2c6
- white r3c3 r3c4
- black r3c4 r3c5
- white r4c2 r4c3
- white r4c3 r4c4
- black r4c4 r4c5
- white r5c1 r5c2
- white r5c4 r5c5
- white r6c2 r6c3
- white r6c4 r6c5
- white r6c5 r6c6
- white r1c1 r2c1
- white r1c5 r2c5
- white r2c4 r3c4
- white r2c5 r3c5
- white r3c3 r4c3
- white r3c4 r4c4
- white r4c2 r5c2
- white r4c4 r5c4
- white r5c2 r6c2
- white r5c6 r6c6
