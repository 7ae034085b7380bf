pack: Few
note: "x\e"
---
kind: mex
origin: [5, 9]
grid: [[12], [.]]
...
---
kind: hitori
title: T
grade: easy
grid: |
  11
  21
solution: |
  .#
  ..
---
kind: sudoku
box: 2x2
grid: ["1...", "..1.", ".3..", "...2"]
