# Written by `make levels`.
pack: Masyu course
note: >-
  The rules on a tiny board, then one technique at a time.
---
kind: masyu
title: The rules
note: >-
  Draw one loop through every pearl, with Shift and the arrows or HJKL. It turns on a filled
  pearl ● and runs straight through the next cell each way. It runs straight through a hollow
  pearl ○ and turns in the next cell on at least one side. Begin in a corner.
grade: easy
grid: |
  . . . b
  w . . .
  . . . w
  b . . .
---
kind: masyu
title: Hollow ○ goes straight
note: >-
  The loop cannot turn on a hollow pearl ○, so on the border it must run along the border. Then
  look at the loose ends: a line with only one way on must take it. Stuck? Press ? for a hint.
grade: easy
grid: |
  . . . .
  . . w .
  w . w .
  . . w .
---
kind: masyu
title: Filled ● has two legs
note: >-
  A filled pearl ● has one leg across and one up or down, each two steps long. If the border or
  another line leaves no room for a leg on one side, draw it on the other.
grade: easy
grid: |
  . b . . .
  . . . . w
  . . . w b
  . . . . .
  b . b . .
---
kind: masyu
title: Hollow ○ needs a turn
note: >-
  The loop must turn in at least one of the two cells next to a hollow pearl ○. If it runs
  straight on at one side, it turns at the other. Press x and an arrow to cross an edge that it
  cannot use.
grade: easy
grid: |
  b . . . .
  . . . . .
  . . b . .
  . w . . w
  . . w . b
---
kind: masyu
title: No small loop
note: >-
  There is only one loop. When the two ends of a line come side by side while pearls are still
  left out, they must not join. Cross that edge, and send each end on its way.
grade: easy
grid: |
  . . b . . b
  . . w . . w
  . . . . b .
  b . . . w .
  . . . w . .
  b . . . . .
---
kind: masyu
title: Adjacent filled ●●
note: >-
  A leg runs straight through its first cell, so it cannot run into another filled pearl ●. Two
  filled pearls ● side by side send their legs away from each other.
grade: easy
grid: |
  . . . . . .
  . w . . . .
  b . . b . .
  . . w b . .
  . w . . . w
  . . . . . .
---
kind: masyu
title: Three hollow ○○○
note: >-
  If the loop ran along three hollow pearls ○ in a line, the middle one would have no turn
  beside it. So it crosses that line at each of them.
grade: easy
grid: |
  . . . . . b
  . w . . . .
  . w . . . .
  . w . b . .
  . . . . . w
  . . b w w .
---
kind: masyu
title: Diagonal hollow ○○
note: >-
  Find a filled pearl ● with two hollow ones ○ at its corners, on the same side. A leg
  between them would steer both across the path of its other leg. Draw the leg away from them.
grade: easy
grid: |
  b . . . . . b
  . . . w . . .
  . . w . b . .
  . . . w w . .
  w . w b . . b
  . . . . . . .
  b . . . w . .
---
kind: masyu
title: No room to turn
note: >-
  Try a hollow pearl ○ both ways. A neighbour cannot turn if it is hollow ○ too, or if a line
  already leads straight on from it. If neither neighbour could turn, the loop goes through the
  other way.
grade: easy
grid: |
  b . . . w .
  . . w w . .
  . . . . . .
  . w . . w .
  . . . b . .
  . . . . b .
---
kind: masyu
title: Leg into hollow ○
note: >-
  A leg that ends on a hollow pearl ○ arrives straight, so the loop must turn just beyond that
  pearl. If it cannot turn there, the leg goes the other way.
grade: medium
grid: |
  . . . b . . . .
  w . . . w . w .
  . . w . . w . .
  . . . . b . . .
  . w . . . . . w
  . w . w w . w .
  . . . . . . . .
  . w . w . . . b
---
kind: masyu
title: Corridor loop
note: >-
  Before you draw a line, follow it with your eye through the cells that leave it no choice. If
  it would come round to its own tail with pearls left out, cross that edge.
grade: medium
grid: |
  . . b . w .
  w . . . . .
  . . . . b .
  w . . . . .
  b . . . . .
  . . . . . .
---
kind: masyu
title: Pearl loop
note: >-
  Look ahead as in a corridor, but let the pearls steer too: straight on through a hollow one
  ○, two steps out of a filled one ●. A line that would close too soon is wrong.
grade: medium
grid: |
  . . . b . .
  w . . . . w
  b . . . . .
  . . w b . .
  w . . w . .
  . . w . . .
---
kind: masyu
title: Inside and outside
note: >-
  Walk in from the border, between the cells. Each line that you step over takes you into the
  loop or out of it; a cross does not. An edge with inside on one hand and outside on the other
  is a line.
grade: hard
grid: |
  . . b . . . .
  w . . w . . w
  . . . . w . .
  . w . b b . .
  . . . . . . .
  w . . b . . .
  . . . . . . b
---
kind: masyu
title: Two doors
note: >-
  If only two edges still join one part of the board to the rest, and both parts hold some of the
  loop, it needs one to get in and the other to get out. Draw both.
grade: hard
grid: |
  . . w . b . . .
  . . . . . . . w
  b . . . . w . .
  . . . b . . . .
  b . . . . b . .
  . . b . . . . .
  . . . . w b . .
  . w b . . w . .
---
kind: masyu
title: Sides of a hollow ○
note: >-
  Whichever way the loop passes a hollow pearl ○, it parts the opposite corners of that cell.
  So in counting inside and outside, a diagonal step over a hollow pearl ○ counts as one line.
grade: hard
grid: |
  . w . b . . .
  . . . . . . .
  . . . b . . b
  . w w . w . .
  . w . . . . b
  . . . . . . .
  b . . . w . .
---
kind: masyu
title: Blind alley
note: >-
  Before you draw a line, look at where it would end. If each way on from there breaks a rule at
  once, cross the edge. Beware of a cell between two filled pearls ●: no line can turn there.
grade: expert
grid: |
  b . w . . . b
  . . . . . . .
  . . . . . . .
  . . b . w . b
  . . . . b . .
  w . . . . . w
  . . b . . . .
---
kind: masyu
title: Trapped end
note: >-
  Find a loose end in a narrow place. If a line close by would leave it nothing but dead ends,
  branches and small loops, cross that edge.
grade: expert
grid: |
  . . b . . . .
  . . . . . . w
  w . . . b . .
  . . . . b . .
  . . . . . . w
  w . . . . . .
  . . b . b . .
---
kind: masyu
title: Trapped pearl
note: >-
  A hollow pearl ○ has two ways to go. If a line close by would spoil both, with a dead end, a
  branch or a small loop, cross that edge.
grade: expert
grid: |
  . w . . . b .
  . . . w . . .
  . w . . . . .
  . . . b . . b
  . . b . w . .
  w . . . . w .
  . . . . . . .
---
kind: masyu
title: Shut gate
note: >-
  Find loose ends in a small room. If a line would fill its last way out, they could only join
  each other, and close the loop too soon. Cross that edge.
grade: expert
grid: |
  . . . . . . .
  . w . . . . .
  . w . . w . .
  . . . w . w b
  . . . . w . .
  . . . w . w .
  b . b . . . .
---
kind: masyu
title: What if?
note: >-
  When no pattern is left, press t to start a trial. Draw a line where there are two choices, and
  follow it. If a rule breaks, press T to drop the trial, and cross that edge.
grade: expert
grid: |
  . . . . . w .
  . w . w w . .
  . . . w . . .
  . w b . w . .
  . . . . b w .
  . . . . w . .
  . b . . b . .
---
kind: masyu
title: Encore
note: >-
  To end with, a tiny one. Can you see the whole loop before you draw a line? You have met it
  before: different pearls can have the same answer.
grade: easy
grid: |
  . . w .
  w . . .
  w . . .
  . . . b
