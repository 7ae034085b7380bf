# Written by `make levels`.
pack: Latin squares
note: >-
  Sudoku without the boxes: each number once in every row and column.
---
kind: latin
title: Easy 1
grade: easy
grid: |
  3 . 1 .
  4 . 3 .
  1 . 2 .
  . . . 1
---
kind: latin
title: Easy 2
grade: easy
grid: |
  3 . 4 .
  1 3 2 .
  . . . .
  4 1 . .
---
kind: latin
title: Easy 3
grade: easy
grid: |
  . . . . 3
  1 . . 5 .
  2 1 . 4 5
  4 . . 3 .
  3 4 . . .
---
kind: latin
title: Easy 4
grade: easy
grid: |
  . . . 1 3
  . 5 . 2 .
  . 3 5 4 .
  . . 2 . .
  1 4 . 5 .
---
kind: latin
title: Easy 5
grade: easy
grid: |
  . . 5 . 4
  . 4 . . .
  . 3 . 1 .
  4 . 1 . 3
  . . 2 4 5
---
kind: latin
title: Easy 6
grade: easy
grid: |
  1 4 . 6 . .
  6 2 . 5 . .
  . . . 3 2 .
  . 6 1 2 5 .
  . . . . 4 2
  2 5 . . . .
---
kind: latin
title: Easy 7
grade: easy
grid: |
  3 . 5 1 . 6
  2 . . 6 3 4
  . . 2 . . 1
  . 6 . 5 . 2
  . . . . . .
  . . 6 4 . 3
---
kind: latin
title: Easy 8
grade: easy
grid: |
  4 5 1 . 6 .
  . 1 . . 4 .
  . . 4 . 5 .
  . 3 6 4 . 2
  6 . 5 . . .
  . . . . 3 4
---
kind: latin
title: Medium 1
grade: medium
grid: |
  . . . . . .
  5 . . . 6 4
  4 6 . . 1 .
  . 4 . 3 . .
  . . 2 . . .
  2 1 . . 4 .
---
kind: latin
title: Medium 2
grade: medium
grid: |
  . . . . 4 5
  . 3 . 1 . .
  4 . . 2 . .
  . . . . 5 6
  1 . . . . .
  . 6 . . 3 .
---
kind: latin
title: Medium 3
grade: medium
grid: |
  . 6 . 1 . .
  . . . . 2 .
  5 . 1 . . .
  1 . . 5 4 2
  . . 5 . . 4
  6 . . 3 . .
---
kind: latin
title: Medium 4
grade: medium
grid: |
  4 . 3 . . .
  . . . 4 3 .
  . . . 2 5 .
  . . . . . 5
  . 1 6 . 4 .
  2 6 . . . .
---
kind: latin
title: Medium 5
grade: medium
grid: |
  . . . . 7 6 .
  . 4 . . 5 . .
  . . 6 . . 3 .
  . . . 4 . . 3
  7 5 1 . . 2 .
  . . 2 3 . . 5
  1 . . 2 . . .
---
kind: latin
title: Medium 6
grade: medium
grid: |
  . . 6 . . 7 .
  . . 2 . 1 5 7
  . . . . . 1 5
  . . . . . 2 1
  . 6 . 4 5 . .
  1 . . 7 . . .
  . 4 . . . . .
---
kind: latin
title: Medium 7
grade: medium
grid: |
  . 4 7 . . . .
  . 1 . . . . .
  . 7 . 6 3 . .
  . . 3 . 1 4 .
  . . . . . 2 .
  5 . 2 . . . 3
  . . . 5 . 6 2
---
kind: latin
title: Medium 8
grade: medium
grid: |
  . . 4 . 5 . 3
  7 3 . . . 4 .
  . . 3 . 2 . .
  . . . 1 . 3 .
  . 6 . . . . .
  5 . 2 4 . . .
  6 . . . . 1 5
---
kind: latin
title: Hard 1
grade: hard
grid: |
  . 2 4 . . . .
  . . 1 . . . 7
  . 7 . . 3 . 2
  6 . . 2 . 5 .
  . . 6 . 1 2 .
  5 . . 6 . . 3
  . 6 . . . 4 .
---
kind: latin
title: Hard 2
grade: hard
grid: |
  2 . . . . . .
  . 3 7 . . . .
  4 5 . . 6 . .
  1 . . . 2 . 4
  . . 1 . . 4 6
  . . . 6 4 2 .
  . . . 3 5 . .
---
kind: latin
title: Hard 3
grade: hard
grid: |
  4 . . . 2 . 5
  . . 7 3 . 1 .
  . . . 5 . 2 .
  . . . 4 3 . .
  6 . 4 . . . .
  . 7 . . . 5 1
  2 3 . 1 . . .
---
kind: latin
title: Hard 4
grade: hard
grid: |
  6 3 . 5 . . .
  . 5 . . . 3 6
  3 2 5 4 . . .
  . . 1 . 7 . 3
  . 6 . 3 . 7 .
  . . . . . . 2
  . . . 1 . 4 .
---
kind: latin
title: Hard 5
grade: hard
grid: |
  . . . . . 5 . 7
  1 2 . 5 . . . 6
  3 . . . . . . .
  . . 2 . . 7 4 .
  2 4 . 6 . . . .
  6 3 . . 2 . . 8
  . . 4 1 3 . . .
  . 6 . 7 8 . 3 .
---
kind: latin
title: Hard 6
grade: hard
grid: |
  . . . . 5 . 4 6
  8 7 . . . . . 1
  3 . . . . . 6 .
  . . 6 5 1 . . .
  7 4 1 6 . . . .
  . 1 8 . 2 . . .
  . . 4 . . . 1 2
  . 3 . 8 4 . 5 .
---
kind: latin
title: Expert 1
grade: expert
grid: |
  . . 3 . . . 2
  . 2 . . . 7 .
  . . 1 6 5 . .
  1 . 6 . . . .
  4 . . 5 . 6 .
  3 . . 4 1 . .
  . 4 . . . . 7
---
kind: latin
title: Expert 2
grade: expert
grid: |
  . 4 . 1 . 6 .
  . 1 . . . . .
  . 2 . . 6 . 5
  . . . . . 2 7
  . . 6 3 . . .
  2 . 4 . . . .
  . . . . 7 5 2
---
kind: latin
title: Expert 3
grade: expert
grid: |
  5 7 . . 4 . .
  . . . . 7 . 2
  . . . 3 . 4 .
  . . . 6 . . .
  7 . . . 2 . .
  . 5 6 . . 3 .
  1 . 4 7 . . .
---
kind: latin
title: Expert 4
grade: expert
grid: |
  . 5 . 9 . . . 6 4
  4 . . . . 1 2 . .
  . . . . . 4 . . .
  . 1 . . 9 . . 7 .
  1 . . . 3 2 . . 8
  . . 1 . . 7 6 5 .
  . . 2 . 4 3 7 8 5
  9 . 3 . . . 4 2 .
  3 . . 7 8 . . . 2
---
kind: latin
title: Expert 5
grade: expert
grid: |
  . 6 5 1 2 . . 9 .
  . 3 . . . . . . .
  1 . 3 . 6 . . 5 .
  . . . . 1 5 2 . 9
  3 . 7 . . 1 . 6 .
  . . . . 8 9 . . 2
  . 2 6 8 4 . . . .
  . . 2 4 . . 1 . .
  7 4 1 . . . 6 . .
---
kind: latin
title: Extreme 1
grade: extreme
grid: |
  . . . . 7 . . 6
  . . . . . 3 . .
  4 6 5 3 . . . .
  . 7 8 5 . . . .
  . . 4 . 2 . . .
  . 5 . . . 7 6 .
  8 1 . 7 . . . 4
  6 . . . 1 . 7 2
---
kind: latin
title: Extreme 2
grade: extreme
grid: |
  . 2 . 7 . . . 3
  . . . 2 . 7 . 5
  3 8 . . 1 . . .
  . . . . 4 . . 8
  1 4 . . . 6 7 .
  6 . 3 . . 5 . .
  . . 2 5 8 . . .
  . . . 1 . . 6 .
---
kind: latin
title: Extreme 3
grade: extreme
grid: |
  . 2 . 8 . . . . 6
  . . 7 . . 9 4 8 .
  4 . . . 3 . . . .
  7 . . . . 3 9 1 8
  5 . . 2 . 7 . . .
  . . . 9 . 4 . 3 .
  . . . . 5 1 7 . .
  1 . . 7 6 . . . 3
  2 6 . . . . . 9 .
