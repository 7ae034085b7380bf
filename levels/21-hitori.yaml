# Written by `make levels`.
pack: Hitori
note: >-
  From a first 4x4 to extreme, in order of difficulty.
---
kind: hitori
title: Easy 1
grade: easy
grid: |
  3 1 4 4
  2 4 3 2
  2 3 4 3
  4 1 1 3
---
kind: hitori
title: Easy 2
grade: easy
grid: |
  2 3 3 2
  1 4 2 3
  4 2 4 1
  4 3 3 2
---
kind: hitori
title: Easy 3
grade: easy
grid: |
  1 1 4 2 5
  5 2 3 4 3
  3 3 3 1 2
  1 5 4 3 3
  1 4 4 3 1
---
kind: hitori
title: Easy 4
grade: easy
grid: |
  2 5 1 3 3
  2 2 2 5 4
  4 1 5 5 3
  3 4 5 1 5
  1 3 2 2 1
---
kind: hitori
title: Easy 5
grade: easy
grid: |
  4 2 1 2 2
  2 4 3 1 5
  3 2 5 3 2
  1 2 5 5 4
  5 2 2 3 2
---
kind: hitori
title: Easy 6
grade: easy
grid: |
  4 4 4 2 3
  5 3 2 4 1
  5 5 5 1 1
  4 2 1 5 3
  1 4 4 3 3
---
kind: hitori
title: Easy 7
grade: easy
grid: |
  5 4 4 2 5
  4 1 2 3 5
  2 2 2 5 5
  2 5 3 4 1
  4 4 4 1 1
---
kind: hitori
title: Easy 8
grade: easy
grid: |
  2 5 5 1 2 5
  1 4 3 5 6 6
  1 3 1 5 6 5
  5 2 1 3 1 4
  2 6 4 6 3 2
  3 3 5 6 4 2
---
kind: hitori
title: Easy 9
grade: easy
grid: |
  3 4 3 6 5 4
  1 5 1 1 3 4
  1 2 1 3 6 3
  1 3 6 5 2 1
  6 1 3 6 4 1
  1 6 2 2 1 5
---
kind: hitori
title: Easy 10
grade: easy
grid: |
  3 6 1 3 5 1
  1 3 1 2 1 5
  3 1 6 2 3 2
  3 2 2 1 4 6
  2 5 2 6 2 4
  2 4 2 5 1 4
---
kind: hitori
title: Easy 11
grade: easy
grid: |
  4 5 1 4 1 5
  1 2 3 6 5 4
  5 3 4 3 6 4
  3 6 3 5 3 2
  3 1 1 4 4 3
  4 1 6 3 2 5
---
kind: hitori
title: Easy 12
grade: easy
grid: |
  6 4 4 6 1 3
  3 2 6 4 5 5
  3 6 3 3 4 5
  6 5 6 1 2 1
  5 1 4 2 3 6
  3 3 3 5 1 1
---
kind: hitori
title: Easy 13
grade: easy
grid: |
  6 5 4 2 6 1
  6 1 6 6 5 2
  2 4 6 2 3 1
  3 6 5 1 4 6
  2 3 1 2 2 1
  1 2 1 3 6 4
---
kind: hitori
title: Easy 14
grade: easy
grid: |
  2 3 2 5 7 4 5
  7 5 1 4 7 3 6
  4 1 6 7 2 5 7
  5 5 5 7 1 5 3
  2 4 5 3 4 6 3
  2 2 3 5 3 7 6
  3 6 4 1 1 2 1
---
kind: hitori
title: Easy 15
grade: easy
grid: |
  2 3 4 3 1 5 1
  4 5 7 7 5 6 2
  3 1 5 4 3 3 6
  1 3 2 6 3 2 6
  6 6 7 2 4 3 1
  6 7 1 3 5 1 3
  1 2 5 5 7 1 2
---
kind: hitori
title: Easy 16
grade: easy
grid: |
  3 1 3 4 4 5 7
  3 7 5 2 7 2 7
  5 7 2 1 3 3 6
  7 6 3 5 3 1 6
  4 5 1 6 2 7 2
  7 2 6 2 2 4 1
  5 2 4 3 3 6 2
---
kind: hitori
title: Easy 17
grade: easy
grid: |
  5 5 4 1 6 6 6
  3 4 1 6 5 1 2
  4 7 1 7 3 2 3
  6 3 4 7 3 4 5
  4 3 7 2 6 5 5
  5 6 3 4 2 7 1
  1 6 5 4 1 3 5
---
kind: hitori
title: Easy 18
grade: easy
grid: |
  5 6 2 5 4 7 2
  5 7 4 5 3 5 2
  7 2 5 6 1 5 4
  3 7 5 3 5 2 5
  6 6 1 3 2 3 7
  3 4 7 1 5 6 5
  3 3 6 6 5 4 7
---
kind: hitori
title: Easy 19
grade: easy
grid: |
  7 3 2 7 3 6 3
  1 7 5 3 3 4 6
  3 2 1 5 7 7 2
  7 2 6 4 1 1 7
  4 3 2 6 2 7 7
  2 7 4 7 1 7 5
  7 1 3 3 5 2 4
---
kind: hitori
title: Easy 20
grade: easy
grid: |
  1 8 2 2 8 6 1 8
  6 4 5 1 8 8 3 7
  6 5 6 8 6 3 1 1
  1 1 3 7 2 8 2 4
  5 6 6 4 1 6 7 7
  8 1 2 1 5 7 4 6
  7 6 6 3 2 4 5 5
  5 2 4 7 7 2 5 3
---
kind: hitori
title: Easy 21
grade: easy
grid: |
  3 3 4 4 2 8 5 1
  6 2 1 7 3 2 4 3
  1 7 3 3 7 6 1 5
  1 8 3 4 8 7 4 2
  3 6 3 1 2 2 7 4
  8 8 6 5 7 5 3 5
  8 1 8 6 8 5 2 3
  8 5 8 6 4 1 6 5
---
kind: hitori
title: Easy 22
grade: easy
grid: |
  3 4 8 8 6 5 1 7
  5 5 3 4 5 3 5 2
  2 6 3 1 5 7 4 7
  4 5 2 8 3 3 5 8
  3 3 6 8 1 6 7 6
  6 8 7 2 1 1 5 5
  6 2 5 3 7 4 3 6
  5 7 6 6 2 2 8 7
---
kind: hitori
title: Easy 23
grade: easy
grid: |
  5 8 3 1 4 6 4 7
  6 7 5 3 1 3 6 1
  6 5 1 7 1 2 8 3
  2 8 6 1 7 4 2 5
  7 1 8 4 8 5 2 5
  3 4 5 5 4 3 7 1
  1 4 8 5 6 3 6 2
  8 7 7 5 5 4 3 4
---
kind: hitori
title: Easy 24
grade: easy
grid: |
  6 8 6 1 8 4 5 8
  6 2 6 4 1 3 7 5
  8 4 3 8 8 5 5 6
  8 3 1 1 7 3 4 2
  7 7 8 3 4 2 2 8
  4 6 7 8 8 1 2 7
  7 6 5 2 6 2 8 3
  8 1 8 1 5 6 4 4
---
kind: hitori
title: Easy 25
grade: easy
grid: |
  7 6 3 2 2 5 2 1
  7 4 8 6 8 8 3 7
  5 2 8 2 6 1 7 4
  4 7 7 3 1 4 2 6
  2 3 1 4 2 8 4 5
  6 1 1 6 5 7 4 3
  8 7 4 5 5 2 6 6
  2 1 1 2 3 4 8 1
---
kind: hitori
title: Medium 1
grade: medium
grid: |
  2 5 4 2 6 6
  2 4 1 6 5 6
  5 1 3 3 2 5
  6 4 2 2 1 1
  5 2 3 6 4 1
  1 5 5 4 5 3
---
kind: hitori
title: Medium 2
grade: medium
grid: |
  4 5 1 4 5 1
  3 4 1 6 5 2
  6 6 4 6 3 1
  5 6 4 2 1 4
  4 3 5 4 2 5
  4 2 3 3 4 5
---
kind: hitori
title: Medium 3
grade: medium
grid: |
  5 2 1 3 6 4
  2 6 5 5 1 2
  6 4 6 1 3 5
  3 3 6 5 1 4
  2 3 6 6 5 4
  1 2 3 2 4 6
---
kind: hitori
title: Medium 4
grade: medium
grid: |
  6 2 3 5 1 5
  2 6 5 6 5 3
  4 1 6 5 2 6
  3 1 6 1 4 1
  5 6 4 1 4 2
  1 6 2 6 6 4
---
kind: hitori
title: Medium 5
grade: medium
grid: |
  5 2 3 4 4 1 3
  7 6 1 4 7 2 7
  2 4 5 3 1 6 1
  1 3 4 2 7 5 2
  4 5 7 5 3 1 1
  1 7 1 6 1 4 1
  6 1 7 2 5 7 3
---
kind: hitori
title: Medium 6
grade: medium
grid: |
  5 4 1 6 6 7 2
  7 3 2 3 6 3 3
  6 1 6 3 2 6 7
  1 7 6 2 1 5 4
  2 6 3 3 5 6 5
  6 3 4 7 1 2 5
  1 5 5 1 5 4 5
---
kind: hitori
title: Medium 7
grade: medium
grid: |
  6 3 5 4 3 7 2
  7 5 3 3 5 1 1
  2 4 2 6 3 5 7
  2 1 2 2 6 7 3
  5 7 4 2 5 4 1
  3 6 4 7 1 2 5
  6 5 6 4 2 4 4
---
kind: hitori
title: Medium 8
grade: medium
grid: |
  6 6 5 7 5 5 5
  5 2 4 1 3 6 7
  1 4 7 4 2 2 2
  3 7 5 7 4 7 6
  3 3 2 6 2 1 5
  7 4 1 5 5 3 4
  1 1 4 3 5 7 4
---
kind: hitori
title: Medium 9
grade: medium
grid: |
  6 6 7 2 4 7 1
  2 5 1 3 5 4 5
  3 2 4 6 5 2 7
  5 3 3 3 7 2 4
  3 3 2 5 1 7 6
  7 7 6 3 3 5 5
  6 4 5 1 1 7 2
---
kind: hitori
title: Medium 10
grade: medium
grid: |
  2 8 5 8 4 3 6 3
  1 7 4 7 3 1 2 6
  4 2 3 2 3 7 5 8
  5 6 8 6 5 5 3 2
  7 3 4 1 6 4 8 4
  3 2 7 2 8 5 1 4
  6 6 2 5 8 1 4 8
  5 8 2 7 2 1 1 8
---
kind: hitori
title: Medium 11
grade: medium
grid: |
  3 1 5 6 5 5 3 2
  8 4 1 7 6 5 2 3
  4 5 8 8 1 4 2 2
  5 2 8 4 2 2 7 2
  2 7 4 3 3 6 8 5
  4 3 4 2 1 1 6 7
  6 1 2 3 1 7 5 3
  3 2 1 1 7 6 6 4
---
kind: hitori
title: Medium 12
grade: medium
grid: |
  3 6 6 5 7 8 1 5
  8 5 2 6 8 1 7 8
  5 5 3 6 8 6 6 2
  6 8 2 5 3 3 2 4
  6 6 8 1 3 4 1 7
  2 6 1 1 6 1 5 3
  7 1 4 2 2 5 6 8
  1 6 7 6 5 2 1 6
---
kind: hitori
title: Medium 13
grade: medium
grid: |
  4 6 8 6 7 6 4 2
  5 2 7 3 1 4 1 8
  2 7 2 6 3 8 7 4
  6 3 5 8 2 1 4 1
  3 1 4 8 5 1 8 4
  5 1 2 7 2 5 3 3
  2 6 1 1 8 5 3 5
  8 7 1 5 6 3 7 1
---
kind: hitori
title: Medium 14
grade: medium
grid: |
  4 8 3 2 2 7 5 6
  5 7 7 1 3 3 2 1
  1 6 4 4 8 1 3 5
  7 2 8 3 4 6 2 1
  7 7 5 2 2 5 1 1
  1 5 2 4 6 4 8 3
  8 3 4 5 3 2 7 1
  2 6 5 3 3 8 6 4
---
kind: hitori
title: Medium 15
grade: medium
grid: |
  6 5 4 5 6 2 8 8
  4 7 1 2 3 5 1 5
  2 6 5 5 1 4 6 5
  7 6 2 1 8 7 5 3
  3 4 1 6 3 1 7 3
  1 1 7 5 2 5 1 6
  1 2 1 4 8 7 3 8
  6 1 4 5 7 8 4 8
---
kind: hitori
title: Medium 16
grade: medium
grid: |
  1 5 3 2 7 3 7 9 5
  8 3 2 2 6 8 5 3 7
  3 8 6 9 4 7 2 8 5
  7 4 3 5 8 8 1 1 7
  8 1 1 4 8 2 7 2 6
  4 2 5 1 3 1 6 2 9
  2 3 1 7 3 6 6 4 7
  6 1 7 7 9 4 1 8 3
  2 7 4 1 7 2 1 5 5
---
kind: hitori
title: Medium 17
grade: medium
grid: |
  4 8 7 6 4 3 9 8 2
  2 8 1 2 9 8 2 7 4
  4 1 5 9 5 1 7 8 7
  2 4 3 9 2 5 6 1 9
  7 9 8 5 3 6 2 6 3
  4 6 9 1 3 1 4 5 3
  9 1 2 3 1 5 8 6 7
  6 3 5 1 9 9 2 2 8
  4 7 1 2 6 4 5 2 1
---
kind: hitori
title: Medium 18
grade: medium
grid: |
  5 4 5 8 9 1 2 8 6
  1 4 3 5 6 4 3 7 6
  8 1 2 8 4 4 9 7 7
  2 7 8 6 9 3 7 5 9
  6 5 6 2 7 3 8 2 3
  6 7 6 1 7 9 4 3 6
  7 9 2 8 2 4 3 2 4
  4 7 1 7 8 6 5 9 2
  5 6 6 9 9 8 2 2 2
---
kind: hitori
title: Medium 19
grade: medium
grid: |
  7 9 4 3 7 5 6 6 8
  6 5 4 6 1 7 8 8 2
  4 6 2 9 5 5 8 7 3
  2 7 3 9 1 6 3 1 3
  8 3 8 1 9 8 2 6 7
  8 7 7 7 2 6 9 7 5
  6 1 8 5 9 4 3 9 9
  5 6 7 8 3 1 6 4 9
  3 5 1 4 6 4 5 2 7
---
kind: hitori
title: Medium 20
grade: medium
grid: |
  8 2 6 7 5 9 4 4 5
  1 6 2 7 6 7 2 8 3
  8 9 1 3 8 9 7 4 5
  2 3 7 1 4 4 3 1 8
  3 7 9 4 2 6 8 1 4
  6 3 3 4 5 8 4 9 3
  5 3 2 8 1 9 6 8 2
  9 4 8 2 9 5 2 7 6
  9 5 6 6 4 1 3 3 5
---
kind: hitori
title: Medium 21
grade: medium
grid: |
  10 4 6 7 10 4 1 5 1 8
  5 4 9 8 10 6 2 7 3 5
  6 8 9 5 2 1 4 8 7 6
  2 10 7 9 3 9 3 10 5 4
  8 9 8 6 2 9 3 4 3 5
  5 10 5 8 1 8 1 9 2 2
  3 2 4 1 7 5 6 9 8 2
  9 7 8 4 4 10 4 6 1 1
  6 7 1 4 7 3 5 8 9 7
  7 2 4 9 5 1 1 9 4 1
---
kind: hitori
title: Medium 22
grade: medium
grid: |
  2 3 3 9 7 6 1 8 10 6
  3 4 8 10 5 3 5 10 5 7
  7 9 5 6 10 6 4 7 5 8
  7 6 5 3 5 9 2 7 4 5
  10 8 10 2 9 3 5 1 1 3
  3 5 10 7 3 6 8 1 5 9
  1 7 7 4 6 3 3 7 9 1
  3 3 7 5 7 4 6 2 8 1
  9 2 2 10 8 1 7 1 6 4
  8 4 2 7 4 2 10 6 1 5
---
kind: hitori
title: Medium 23
grade: medium
grid: |
  4 6 4 1 1 10 9 7 2 5
  3 3 6 10 10 9 10 2 2 5
  4 9 3 7 10 8 6 5 3 2
  8 8 10 10 5 8 4 4 1 1
  10 5 5 9 6 3 3 8 10 1
  10 4 2 1 7 1 3 9 6 10
  1 6 5 5 4 6 9 10 7 7
  6 7 1 5 3 2 8 4 10 2
  8 5 3 10 9 3 10 10 5 6
  9 3 7 8 2 1 8 6 7 1
---
kind: hitori
title: Medium 24
grade: medium
grid: |
  5 6 9 1 4 1 3 8 2 7
  4 9 8 9 3 7 3 10 7 3
  9 2 2 6 3 4 5 1 7 9
  1 4 7 2 8 10 6 9 6 6
  10 7 8 5 8 9 2 6 9 4
  1 3 1 10 4 9 6 1 8 9
  9 8 2 4 7 3 9 4 1 8
  3 8 5 7 2 5 4 1 4 6
  2 9 3 6 6 5 9 7 4 3
  4 9 6 4 6 1 6 5 3 10
---
kind: hitori
title: Medium 25
grade: medium
grid: |
  8 10 9 3 9 5 4 8 1 5
  6 7 10 7 9 6 9 8 3 4
  6 9 10 4 8 10 1 1 8 10
  4 1 8 2 7 1 8 3 10 5
  2 1 6 1 3 6 10 1 5 9
  1 2 6 9 4 3 6 1 2 10
  1 2 5 1 8 5 7 9 4 6
  10 4 7 1 2 9 5 10 6 10
  10 3 4 6 5 9 8 10 9 1
  3 6 4 8 9 4 9 7 7 9
---
kind: hitori
title: Hard 1
grade: hard
grid: |
  7 5 6 2 4 4 7
  3 3 2 1 4 7 4
  2 6 3 6 1 5 1
  6 4 3 5 7 1 3
  6 7 1 4 4 2 6
  3 3 5 2 6 4 1
  1 2 4 3 4 6 4
---
kind: hitori
title: Hard 2
grade: hard
grid: |
  2 2 7 5 5 6 1
  5 6 4 2 3 7 1
  1 1 4 7 1 4 1
  1 6 3 4 4 5 7
  2 3 7 4 1 4 5
  4 3 5 2 7 2 2
  6 7 5 3 5 1 2
---
kind: hitori
title: Hard 3
grade: hard
grid: |
  6 6 2 1 5 1 7
  5 3 4 3 1 6 2
  6 1 4 5 3 3 4
  1 3 2 4 3 5 4
  4 5 1 2 7 4 3
  3 4 5 1 2 4 6
  2 7 5 3 6 6 5
---
kind: hitori
title: Hard 4
grade: hard
grid: |
  7 2 3 8 6 4 5 1
  3 1 4 6 1 7 4 3
  6 4 1 5 3 5 2 4
  3 6 8 5 7 2 3 4
  1 3 3 7 5 5 8 8
  2 8 7 8 1 6 6 5
  2 7 3 1 5 8 4 6
  3 6 5 8 8 4 6 5
---
kind: hitori
title: Hard 5
grade: hard
grid: |
  5 8 8 1 5 2 7 4
  1 4 8 3 6 1 5 3
  3 6 4 7 5 1 1 2
  7 2 6 5 5 7 6 8
  7 7 1 5 4 5 3 8
  8 5 6 4 5 3 1 1
  5 7 8 2 1 3 8 5
  1 3 5 2 8 6 2 2
---
kind: hitori
title: Hard 6
grade: hard
grid: |
  8 3 4 5 2 4 1 1
  5 4 3 3 7 8 5 2
  7 8 5 1 7 8 1 4
  2 8 6 4 6 7 3 1
  1 1 4 6 8 6 7 7
  1 5 8 2 3 6 7 7
  5 7 4 2 1 3 8 6
  3 2 7 8 4 3 2 7
---
kind: hitori
title: Hard 7
grade: hard
grid: |
  1 8 8 3 7 7 5 5
  1 2 7 5 6 5 3 4
  2 3 7 7 2 6 1 1
  8 4 6 4 8 2 1 3
  4 1 3 6 8 3 4 2
  2 5 3 6 4 5 6 3
  6 5 4 8 6 1 5 7
  4 7 7 2 3 8 4 6
---
kind: hitori
title: Hard 8
grade: hard
grid: |
  7 4 2 7 8 3 2 4
  4 6 5 7 1 6 8 2
  8 8 4 3 3 5 7 7
  5 5 7 1 7 4 1 8
  3 7 6 8 4 1 2 5
  8 4 3 3 2 3 1 1
  2 8 8 3 7 6 5 1
  7 1 7 4 1 8 7 6
---
kind: hitori
title: Hard 9
grade: hard
grid: |
  6 8 8 1 2 9 2 7 1
  4 6 2 6 9 9 3 5 7
  3 2 8 4 8 7 9 3 5
  9 1 5 5 2 2 7 3 8
  5 3 7 2 2 6 8 4 7
  4 6 9 4 5 2 9 8 4
  7 4 9 3 8 1 5 3 9
  9 9 3 8 9 5 8 2 5
  9 7 5 5 3 8 4 6 1
---
kind: hitori
title: Hard 10
grade: hard
grid: |
  9 6 7 7 3 5 2 8 9
  6 3 1 4 2 5 5 4 5
  9 8 6 3 9 9 4 3 1
  7 4 9 1 9 9 6 2 5
  9 8 2 1 6 4 8 3 3
  1 9 8 6 7 3 2 1 2
  2 5 9 4 1 8 3 7 3
  9 2 8 8 1 8 7 9 3
  1 7 4 7 5 2 2 6 5
---
kind: hitori
title: Hard 11
grade: hard
grid: |
  4 2 6 3 4 3 3 1 4
  7 1 2 3 8 1 9 4 2
  4 8 1 2 9 2 6 6 7
  2 9 2 5 6 3 3 2 1
  9 8 3 4 5 6 7 2 4
  8 5 1 6 5 4 5 7 9
  7 6 5 4 1 5 2 1 3
  3 4 7 2 2 5 6 9 8
  7 7 5 2 3 5 8 2 5
---
kind: hitori
title: Hard 12
grade: hard
grid: |
  5 1 4 8 8 6 2 3 8
  7 2 4 6 8 7 7 9 5
  2 9 1 2 5 9 3 7 3
  4 5 8 2 1 7 8 4 3
  6 6 7 5 6 2 3 8 4
  3 8 7 9 4 9 1 2 7
  7 1 8 7 2 1 8 5 7
  4 9 5 7 3 6 6 4 8
  6 3 2 9 7 4 5 5 9
---
kind: hitori
title: Hard 13
grade: hard
grid: |
  6 3 5 7 4 9 2 1 2
  7 8 5 5 4 2 4 1 9
  5 7 1 6 8 4 9 7 3
  3 4 6 1 9 6 6 5 5
  6 5 3 9 9 4 7 2 6
  6 7 7 2 1 3 6 4 4
  9 9 4 8 2 1 5 1 2
  9 1 2 7 5 5 6 3 4
  9 6 8 3 1 5 8 9 9
---
kind: hitori
title: Hard 14
grade: hard
grid: |
  2 5 1 1 8 4 3 2 9 6
  4 9 10 9 1 8 8 7 6 4
  6 6 4 5 2 5 7 7 8 10
  2 3 3 7 5 9 5 6 10 10
  8 10 9 1 4 1 10 2 9 3
  1 7 9 9 10 1 6 5 3 4
  4 4 1 10 1 2 8 8 5 9
  9 1 8 8 5 10 4 3 9 2
  6 2 3 10 9 6 8 8 7 2
  8 9 5 6 8 3 10 9 2 7
---
kind: hitori
title: Hard 15
grade: hard
grid: |
  7 9 9 1 7 2 8 1 7 7
  7 10 2 3 4 7 1 9 5 8
  3 8 8 10 7 9 6 9 2 10
  3 5 4 8 6 4 9 3 1 10
  1 9 6 6 10 8 3 2 7 3
  5 3 4 6 4 7 2 1 8 4
  6 4 8 2 7 3 5 9 3 4
  7 1 7 7 5 10 4 8 1 2
  8 2 8 4 3 2 7 6 10 9
  9 7 1 5 10 4 3 3 9 5
---
kind: hitori
title: Hard 16
grade: hard
grid: |
  8 2 6 4 4 3 6 7 2 9
  2 7 1 10 3 10 7 9 4 6
  4 1 9 6 7 5 6 4 2 10
  7 10 8 2 2 4 7 1 3 4
  10 4 5 10 9 8 3 1 7 4
  6 9 5 1 5 7 6 3 8 2
  9 10 10 4 10 1 8 9 6 4
  4 4 8 3 10 9 1 2 1 8
  8 7 2 5 1 6 9 10 9 1
  5 4 7 6 1 9 9 4 10 6
---
kind: hitori
title: Hard 17
grade: hard
grid: |
  10 5 5 2 1 1 7 9 5 3
  1 10 5 5 2 8 4 1 6 9
  3 7 1 4 4 5 5 8 7 2
  7 3 10 10 9 10 2 6 6 8
  4 9 10 10 3 1 3 7 5 2
  8 4 7 6 4 10 5 7 4 8
  9 5 5 8 4 7 10 2 1 6
  6 10 2 6 8 1 3 3 9 1
  7 7 4 1 6 6 10 3 10 6
  2 4 7 7 5 9 8 1 3 10
---
kind: hitori
title: Hard 18
grade: hard
grid: |
  9 1 2 4 2 3 4 5 4 8
  5 4 9 9 5 7 8 3 2 6
  7 2 3 3 10 9 6 8 4 5
  3 10 4 8 8 6 6 4 4 9
  7 3 5 2 4 1 1 10 7 6
  1 2 10 8 6 5 9 2 9 7
  4 6 9 10 2 2 7 2 8 3
  5 3 6 3 2 8 2 9 1 10
  4 8 4 6 7 1 9 6 3 4
  10 9 6 6 3 6 4 4 1 2
---
kind: hitori
title: Hard 19
grade: hard
grid: |
  9 1 4 9 9 1 10 3 2 4
  3 10 7 9 2 7 6 8 7 4
  1 7 1 9 5 6 6 2 9 10
  1 1 3 6 2 2 8 3 7 5
  9 8 5 1 4 10 4 6 10 1
  4 2 1 7 8 8 1 5 10 10
  9 3 9 4 8 9 7 10 6 6
  8 5 7 10 3 9 4 1 6 2
  7 6 10 1 6 1 9 7 4 5
  7 6 2 1 5 5 6 7 3 8
---
kind: hitori
title: Hard 20
grade: hard
grid: |
  5 2 7 4 4 10 1 3 5 9
  4 9 5 9 10 8 10 6 2 7
  10 3 3 9 5 7 2 7 6 10
  9 8 1 2 2 6 9 4 5 5
  8 2 6 5 1 1 8 9 7 4
  6 8 8 8 4 7 10 9 9 4
  8 1 6 7 3 5 1 2 4 10
  3 9 4 6 6 8 7 10 4 8
  3 3 9 8 7 4 7 1 10 4
  1 7 1 3 2 9 6 3 5 2
---
kind: hitori
title: Hard 21
grade: hard
grid: |
  10 8 10 7 6 2 9 9 3 4
  9 6 4 8 2 2 1 10 6 6
  3 7 6 5 8 6 8 1 10 9
  4 10 2 7 7 1 5 3 8 8
  7 7 1 6 8 10 1 4 5 2
  6 9 7 1 5 4 10 3 4 3
  1 3 3 8 9 7 4 4 2 6
  7 3 10 4 8 1 2 5 6 7
  4 2 10 10 6 8 8 7 9 5
  2 1 8 6 10 5 6 2 3 3
---
kind: hitori
title: Hard 22
grade: hard
grid: |
  6 12 11 3 10 12 6 2 3 11 1 2
  6 7 3 2 1 12 10 4 9 6 8 10
  6 6 7 12 10 3 11 1 10 9 11 8
  5 11 11 2 7 10 7 8 6 11 12 9
  4 10 1 9 2 10 3 6 8 8 7 7
  8 11 5 4 9 5 2 4 12 10 7 7
  2 1 8 3 6 7 12 5 2 4 9 3
  3 5 6 10 3 2 3 11 8 11 5 8
  7 3 2 8 4 8 5 12 5 2 9 1
  1 5 9 8 12 8 6 3 4 7 6 2
  1 8 2 9 11 6 10 5 5 12 4 4
  2 3 5 5 3 4 5 1 7 6 10 7
---
kind: hitori
title: Hard 23
grade: hard
grid: |
  7 7 1 3 8 4 2 9 6 5 10 1
  8 5 5 11 10 7 3 12 10 10 5 3
  11 10 3 10 6 11 8 3 5 4 12 2
  1 9 4 2 10 5 2 4 2 8 5 12
  6 8 4 9 9 1 10 6 7 1 5 1
  4 4 11 1 7 3 1 8 6 12 3 9
  6 2 8 9 7 12 4 3 10 1 11 5
  5 11 9 7 4 6 11 5 8 2 4 10
  9 2 5 10 2 5 12 5 8 2 7 9
  5 4 9 12 6 10 11 1 2 6 3 7
  12 7 9 5 4 1 3 11 1 9 12 8
  7 3 10 2 5 1 3 7 6 11 8 3
---
kind: hitori
title: Hard 24
grade: hard
grid: |
  11 3 10 7 4 7 9 10 5 8 2 3
  3 7 4 1 10 6 8 5 9 11 7 9
  12 2 8 3 1 9 10 4 6 8 4 10
  4 9 8 10 9 11 12 6 8 7 4 1
  9 12 6 1 2 7 5 8 1 7 10 6
  3 6 2 8 4 4 2 7 6 5 12 11
  10 4 5 11 12 1 7 1 9 1 4 2
  2 8 7 2 5 10 12 11 1 4 1 2
  2 7 5 2 3 9 5 9 4 8 6 12
  4 11 12 10 9 2 6 10 3 10 8 3
  2 8 9 4 12 12 4 1 11 3 11 6
  8 5 12 6 10 1 4 3 12 4 9 10
---
kind: hitori
title: Hard 25
grade: hard
grid: |
  8 2 1 4 4 10 3 6 11 5 9 10
  3 9 6 4 9 5 4 2 8 9 8 1
  6 1 1 8 7 9 12 3 10 4 9 5
  1 7 9 6 3 3 12 7 9 2 5 12
  4 4 2 11 11 7 5 10 9 5 3 9
  5 11 5 3 10 6 10 5 2 1 5 4
  4 11 12 2 10 6 11 9 1 2 6 8
  10 9 5 7 8 12 11 11 4 3 2 2
  6 10 9 1 8 2 6 8 5 8 11 11
  9 11 3 7 5 1 4 12 11 6 11 10
  7 6 2 9 10 4 2 8 8 11 10 3
  9 8 7 10 3 10 1 6 1 12 3 9
