# Written by `make levels`.
pack: Graeco-Latin
note: >-
  Two Latin squares in one grid, with no pair of numbers twice.
---
kind: graeco
title: Easy 1
grade: easy
grid: |
  . . 1/.
  2/. . .
  ./3 ./2 .
---
kind: graeco
title: Easy 2
grade: easy
grid: |
  2/3 ./1 3/2
  . . .
  . ./2 .
---
kind: graeco
title: Easy 3
grade: easy
grid: |
  . ./4 2/. 4/.
  2/4 . . .
  . . ./3 ./4
  . 1/1 ./4 .
---
kind: graeco
title: Easy 4
grade: easy
grid: |
  ./2 . . 2/4
  1/4 3/. . .
  4/3 2/2 . .
  2/1 ./4 . .
---
kind: graeco
title: Easy 5
grade: easy
grid: |
  1/. 2/3 3/4 .
  3/3 ./2 ./1 .
  4/4 . ./2 .
  . . . .
---
kind: graeco
title: Easy 6
grade: easy
grid: |
  . 2/1 ./4 4/2 .
  . 4/5 . . 1/.
  4/3 . 3/5 5/1 .
  . . 1/2 2/5 4/4
  . . . . ./5
---
kind: graeco
title: Easy 7
grade: easy
grid: |
  . ./4 4/5 3/3 .
  . . 2/3 . 4/4
  ./3 . ./4 . 3/2
  . . . . .
  5/5 . 3/1 2/. ./3
---
kind: graeco
title: Easy 8
grade: easy
grid: |
  . 5/2 1/4 . 2/5
  3/2 . . 5/. .
  ./5 3/1 . 4/. .
  . ./5 . . .
  5/4 . . 2/1 4/.
---
kind: graeco
title: Medium 1
grade: medium
grid: |
  . . . .
  4/1 . . .
  . 4/2 . 2/3
  . 3/. . .
---
kind: graeco
title: Medium 2
grade: medium
grid: |
  4/4 . . .
  . . . 2/1
  . . . .
  . . 3/. 4/2
---
kind: graeco
title: Medium 3
grade: medium
grid: |
  . . . 5/4 .
  . . 4/2 . .
  . 1/. . . 4/3
  . ./3 . . .
  3/. . ./1 ./5 1/.
---
kind: graeco
title: Medium 4
grade: medium
grid: |
  5/2 ./4 . . 3/.
  1/5 . ./4 . 2/2
  . 5/1 . 1/2 .
  ./1 . . . .
  . . . . .
---
kind: graeco
title: Medium 5
grade: medium
grid: |
  4/5 ./2 . . .
  . . 2/. ./4 ./5
  . . . . .
  2/4 ./1 ./2 1/. .
  . . 5/5 . ./2
---
kind: graeco
title: Medium 6
grade: medium
grid: |
  5/. . 4/. 2/4 .
  . . 3/. . ./2
  . . ./2 . 3/3
  3/5 . . . ./4
  . ./4 ./3 . .
---
kind: graeco
title: Medium 7
grade: medium
grid: |
  1/4 7/2 . 4/3 . . 6/5
  . 3/1 6/. 2/5 . . .
  ./3 . . ./2 . 2/4 7/.
  ./5 . . . 2/. . 3/6
  ./2 2/7 . . . . .
  . . . 5/7 . 3/. .
  . . . 3/4 . . ./7
---
kind: graeco
title: Medium 8
grade: medium
grid: |
  . ./7 1/4 . 4/. . .
  ./4 6/2 2/1 1/7 3/. 4/. 5/3
  . 7/5 5/2 3/1 2/3 1/6 .
  . . . . . . .
  . . . 5/. . . .
  6/3 5/. . . 1/. . ./6
  . 3/4 . . . . ./2
---
kind: graeco
title: Hard 1
grade: hard
grid: |
  . 5/. . . .
  . . . . .
  . 4/1 . 3/5 .
  5/1 . ./3 . .
  4/5 ./4 . . 2/3
---
kind: graeco
title: Hard 2
grade: hard
grid: |
  ./4 . . 3/5 1/2
  . . . . .
  . . . 5/. .
  2/5 . . . .
  . 3/4 1/. ./3 4/.
---
kind: graeco
title: Hard 3
grade: hard
grid: |
  2/1 ./4 . ./5 .
  . ./3 . 1/2 .
  . 5/5 . . 3/2
  ./5 . . . .
  . . . . .
---
kind: graeco
title: Hard 4
grade: hard
grid: |
  4/3 . 2/2 . .
  5/4 . . . .
  . . 4/. 5/. .
  1/5 3/3 ./1 2/. .
  . . . . .
---
kind: graeco
title: Hard 5
grade: hard
grid: |
  . ./6 . . 1/4 . .
  . 4/. 7/6 2/. . . 6/.
  ./4 ./7 . . . . 5/6
  4/. 3/3 5/7 . . ./2 .
  ./6 . . ./2 . ./1 .
  . . ./4 . ./3 . 2/2
  2/. . 1/3 . . . 3/.
---
kind: graeco
title: Hard 6
grade: hard
grid: |
  2/6 . . 7/7 4/. . .
  ./1 7/. . 2/. . . 6/5
  . . ./1 . . . 4/.
  . . 7/. ./2 . . 3/.
  . . . . ./1 5/4 .
  ./3 . . ./5 2/. . 1/7
  ./2 . . . 7/5 6/. .
---
kind: graeco
title: Expert 1
grade: expert
grid: |
  . . 5/. . .
  . 1/1 . . .
  . . . . 4/3
  . . 2/5 . ./1
  . . . 1/5 ./2
---
kind: graeco
title: Expert 2
grade: expert
grid: |
  ./5 . . 5/. .
  1/2 . 2/. . .
  . . . 3/1 .
  . . ./4 . .
  . 2/2 . . .
---
kind: graeco
title: Expert 3
grade: expert
grid: |
  . . . 5/2 .
  . 4/. ./1 . .
  . . 1/4 . .
  ./1 . . . .
  ./2 . 3/5 . 5/.
---
kind: graeco
title: Expert 4
grade: expert
grid: |
  . . 5/3 . ./2 1/1 .
  . . . ./2 . . 3/.
  . 2/6 . . 7/1 . ./7
  . . . 1/6 . 2/. 5/.
  . . . . . . .
  . ./3 . 5/4 . . 2/2
  7/. . . 6/7 4/3 . .
---
kind: graeco
title: Expert 5
grade: expert
grid: |
  . 7/2 . ./4 . 3/5 .
  . . . 3/1 6/2 . .
  . . ./4 ./5 . . .
  . . . ./2 . 6/7 .
  . . . . 1/5 . 4/1
  6/. 2/4 ./1 . . ./2 .
  ./6 . 1/2 . . . .
---
kind: graeco
title: Extreme 1
grade: extreme
grid: |
  . . 2/. . .
  ./3 3/. 5/2 . .
  . . . ./5 .
  . 4/. . . 5/4
  ./2 ./5 . . .
---
kind: graeco
title: Extreme 2
grade: extreme
grid: |
  . . ./1 5/. .
  . . . 2/3 5/.
  . . . . .
  . . . 3/. .
  4/2 . 2/5 . .
---
kind: graeco
title: Extreme 3
grade: extreme
grid: |
  . ./5 . . 2/. 3/6 .
  . . . 6/. . . .
  . . 3/1 ./7 . . .
  . 4/7 . 7/3 5/. . .
  . 2/6 . . ./5 ./4 .
  ./7 . ./4 . . 5/5 .
  . 6/2 . ./1 . . 3/.
