version: 1
kind: masyu
title: A ring
grid: |
  b . .
  . . .
  . w .
solution: |
  se ew sw
  ns . ns
  ne ew nw
