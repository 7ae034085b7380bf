version: 1
kind: sudoku
title: A game in mid-trial
grid: |
  1 . . .
  . . 1 .
  . 3 . .
  . . . 2
game:
  seconds: 372
  hints: 2
  daily: 2026-12-25
  cursor: r2c3
  undo: |
    @0 r1c3=.
    @0 r1c2=. r1c3=./2,3,4!
    @1
    @1,1 r2c1=.
  redo: |
    @3,1 r4c1=4@3
  board: |
    @2,1 r1c2=4@1 r1c3=./2,3! r2c1=3@2
