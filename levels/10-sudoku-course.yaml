# Written by `make levels`.
pack: Sudoku course
note: >-
  The rules on a tiny board, then one technique at a time.
---
kind: sudoku
title: The rules
note: >-
  Fill the board so that every row, column and box has 1, 2, 3 and 4 once each. Find one that
  lacks a single digit, move there with the arrows, and type it. Stuck? Press ? for a hint.
grade: easy
grid: |
  2 3 . .
  4 . . 2
  1 . . 3
  . . 1 4
---
kind: sudoku
title: Where can it go?
note: >-
  Pick a digit, and a box that lacks it. That digit elsewhere rules out its whole row and column.
  When just one cell of the box is left, the digit goes there. This is a hidden single.
grade: easy
grid: |
  2 . . .
  . . 2 4
  1 2 . .
  . . . 2
---
kind: sudoku
title: Six digits
note: >-
  Now the digits run to 6, and a box is two rows of three. Take the digits in turn and ask where
  each can go: first in the boxes, then in the rows and columns.
grade: easy
grid: |
  . . . 3 2 5
  3 . . . 1 .
  . 5 . . . 1
  1 . . . 5 .
  . 4 . . . 3
  5 3 6 . . .
---
kind: sudoku
title: The full board
note: >-
  Nine digits, and nothing new. Begin with the digit that is commonest on the board. Every digit
  that you place may open up another, so go round again.
grade: easy
grid: |
  4 5 8 9 . . . 6 .
  . . 9 6 . . . . 2
  6 . 2 3 7 . . . .
  . . 4 . . 1 3 . .
  3 . 5 . . . 8 . 1
  . . 6 4 . . 9 . .
  . . . . 2 3 4 . 7
  5 . . . . 6 2 . .
  . 2 . . . 5 6 3 9
---
kind: sudoku
title: Naked single
note: >-
  Turn the question round: what can go in this cell? Rule out every digit in its row, its column
  and its box. Where crowded lines cross, only one may be left.
grade: easy
grid: |
  . . . . . .
  5 6 2 . . .
  . 4 . 1 . .
  . . 5 . 3 .
  . . . 6 4 2
  . . . . . .
---
kind: sudoku
title: Pointing
note: >-
  The small digits are notes: what a cell could be. If all the places for a digit in a box lie in
  one line, rub it out along the rest of that line. To do so, press Space for notes, and type it.
grade: medium
grid: |
  . . . . 4 .
  . . . 6 . 2
  . 1 . . 5 6
  6 5 . . 2 .
  3 . 5 . . .
  . 6 . . . .
---
kind: sudoku
title: Claiming
note: >-
  This is pointing in reverse. If all the places for a digit in a row or column lie in one box,
  the line claims it. No other cell of that box can have it.
grade: medium
grid: |
  . . 3 . . 2
  4 . . 3 5 .
  . . . 2 . .
  . . 6 . . .
  . 2 1 . . 3
  3 . . 1 . .
---
kind: sudoku
title: Naked pair
note: >-
  Look for two cells in one row, column or box with the same two notes and no others. They will
  share those digits, one way or the other, so nothing else there can have either.
grade: medium
grid: |
  . 3 . . 2 .
  2 . . . . .
  4 . . 5 . .
  . . 5 . . 4
  . . . . . 1
  . 6 . . 3 .
---
kind: sudoku
title: X-wing
note: >-
  Follow one digit. If two rows have room for it only in the same two columns, they will fill
  opposite corners of a rectangle. Clear it from the rest of both columns. Rows and columns can
  trade parts.
grade: medium
grid: |
  . . . 9 . 6 8 7 .
  . . . . 8 . . 3 .
  5 . . . . 7 1 . .
  . 3 6 . . 2 5 . 1
  . . . . . . . . .
  1 . 5 3 . . 9 6 .
  . . 2 1 . . . . 4
  . 9 . . 4 . . . .
  . 5 1 7 . 3 . . .
---
kind: sudoku
title: Hidden pair
note: >-
  When two digits have only the same two cells left in a row, column or box, those cells are
  taken. Rub out all their other notes, and see what that frees.
grade: medium
grid: |
  2 . 5 . 1 . . . 4
  3 1 . . . 4 . . .
  . . . 7 . . . . .
  7 . 3 . . . . . .
  5 . 4 8 . 6 7 . 3
  . . . . . . 5 . 6
  . . . . . 3 . . .
  . . . 4 . . . 5 2
  9 . . . 2 . 1 . 8
---
kind: sudoku
title: Naked triple
note: >-
  Three cells in a row, column or box with only three digits among them use up all three. Notes
  of 12, 23 and 13 will do. Clear those digits from the other cells there. Sets of four work too,
  but are rare.
grade: hard
grid: |
  . 8 . . . 9 . . .
  5 7 . 3 4 . . . .
  3 . . . 7 . . 5 1
  9 . . . . 3 . 8 .
  . . 4 . 8 . 1 . .
  . 1 . 9 . . . . 5
  7 2 . . 3 . . . 8
  . . . . 9 1 . 3 6
  . . . 8 . . . 2 .
---
kind: sudoku
title: Swordfish
note: >-
  An X-wing, one size up. If three rows have room for a digit only within the same three columns,
  they supply all three. Clear it from the rest of those columns. Try columns for rows, too.
grade: hard
grid: |
  2 . 7 . . 1 . . 4
  3 . 4 6 . . . . .
  . . . . 4 . 6 . 7
  5 . 3 . . 2 . 7 .
  . . . . 5 . . . .
  . 4 . 1 . . 5 . 8
  1 . 8 . 7 . . . .
  . . . . . 9 4 . 3
  4 . . 8 . . 7 . 1
---
kind: sudoku
title: Hidden triple
note: >-
  Three digits that fit in only three cells of a row, column or box will fill them, and any other
  notes in those cells can go. Count the places of each digit, and compare the short lists.
grade: hard
grid: |
  . 6 . . . 1 7 . 4
  . . 8 . 4 . . . .
  7 . 2 . 3 . . . 1
  3 . . 8 . . . . .
  2 . . . 1 . . . 3
  . . . . . 9 . . 5
  8 . . . 5 . 9 . 2
  . . . . 9 . 5 . .
  1 . 9 2 . . . 4 .
---
kind: sudoku
title: Turbot fish
note: >-
  Cells see each other if they share a line or box. Find a digit with just two places in each of
  two lines or boxes. If an end of one pair sees an end of the other, a far end is right. A cell
  that sees both far ends loses the digit.
grade: hard
grid: |
  1 7 . . 6 . . 9 .
  . . . 7 . 1 . . .
  . . . . . . 5 . 7
  2 . 3 . 7 . . . 9
  9 1 . . . . . 4 3
  5 . . . 9 . 1 . 6
  6 . 2 . . . . . .
  . . . 9 . 8 . . .
  . 9 . . 1 . . 8 5
---
kind: sudoku
title: XY-wing
note: >-
  Look among cells with two notes. Say that one with 12 sees one with 13 and one with 23.
  Whichever it takes, one of the others is 3. So no cell that sees both of those can be 3.
grade: hard
grid: |
  . . . . . . . 7 .
  8 . 9 . . 4 5 2 .
  . 2 7 9 . . . . 1
  . . . 4 3 . . . .
  . . 2 5 . 6 3 . .
  . . . . 8 7 . . .
  9 . . . . 8 1 4 .
  . 4 1 7 . . 8 . 6
  . 6 . . . . . . .
---
kind: sudoku
title: XYZ-wing
note: >-
  Now the middle cell has three notes, say 123, and sees a 13 and a 23. One of the three cells
  must be 3, so a cell that sees all three cannot be.
grade: hard
grid: |
  . . . . . . 9 6 5
  . 8 6 . . . . 4 .
  7 . . . 2 . . . .
  . . . 4 . . . . .
  . 3 4 5 8 6 1 9 .
  . . . . . 1 . . .
  . . . . 9 . . . 4
  . 2 . . . . 8 1 .
  5 7 8 . . . . . .
---
kind: sudoku
title: Chains
note: >-
  Suppose that a note is false. If that leaves one choice, that one is true, and makes others
  false, and so on. Your first note or the last one reached must be true, so drop any that
  clashes with both.
grade: hard
grid: |
  . . . 2 . . . 4 .
  . . 9 . . . 7 . .
  4 . . 3 . 6 . 2 .
  . 9 . 7 . . . 6 .
  . . 7 6 . 9 3 . .
  . 8 . . . 4 . 9 .
  . 2 . 1 . 8 . . 9
  . . 6 . . . 5 . .
  . 1 . . . 5 . . .
---
kind: sudoku
title: What if?
note: >-
  Here every pattern runs out. Press t to start a trial, put in a digit, and follow it. If a rule
  breaks, press T to drop the trial: that digit is ruled out for good.
grade: extreme
grid: |
  3 . 8 . . 4 . 6 .
  9 . . 8 2 . . . .
  . 2 . 6 . . . . .
  . 3 5 1 . . . . .
  . 8 . . . . . 4 .
  . . . . . 2 1 8 .
  . . . . . 8 . 3 .
  . . . . 9 5 . . 7
  . 9 . 7 . . 8 . 6
