# Written by `make levels`.
pack: Hitori course
note: >-
  The rules on a tiny board, then one technique at a time.
---
kind: hitori
title: The rules
note: >-
  Shade cells with x until no row or column repeats a number. Shaded cells may not share a side,
  and the rest must stay in one piece. A number between two equal ones is never shaded: start
  there. Stuck? Press ? for a hint.
grade: easy
grid: |
  1 4 2 4
  2 3 1 1
  1 4 3 2
  3 2 2 1
---
kind: hitori
title: Sandwich
note: >-
  Equal numbers in a line are twins. A cell right between twins is always kept, for one of them
  will be shaded. Press o to mark it kept, and then shade any twins of its own.
grade: easy
grid: |
  4 1 4 2 2
  3 5 5 1 4
  4 3 5 4 2
  5 2 1 4 1
  4 5 1 3 2
---
kind: hitori
title: One thing leads to another
note: >-
  Two moves feed each other. Shade a cell, and all its neighbours are kept. Keep a cell, and all
  its twins are shaded. Start from a sandwich, and mark as you go.
grade: easy
grid: |
  3 4 5 4 3
  3 5 3 2 1
  3 2 1 3 1
  1 3 5 5 2
  1 1 3 4 3
---
kind: hitori
title: On your own
note: >-
  Nothing new here. Find the sandwiches, and follow where they lead. You win as soon as no number
  repeats, whether or not you have marked the kept cells.
grade: easy
grid: |
  1 3 3 5 1
  1 2 5 4 1
  5 1 3 3 1
  2 5 3 1 4
  2 4 2 2 4
---
kind: hitori
title: Pair
note: >-
  When twins stand side by side, they cannot both be shaded, so one of them stays. You need not
  know which: any more of that number in their line must be shaded.
grade: easy
grid: |
  1 4 5 2 4
  5 2 4 1 4
  3 5 4 3 2
  1 3 2 5 2
  1 1 3 4 4
---
kind: hitori
title: Last exit
note: >-
  No kept cell may be shut in. When shaded cells and the border leave a cell only one way out,
  keep that neighbour. Then its twins must be shaded.
grade: easy
grid: |
  4 5 2 3 4 3
  2 1 6 3 5 5
  2 4 6 6 1 2
  4 6 5 6 2 2
  2 3 4 2 4 4
  3 2 4 1 5 6
---
kind: hitori
title: Corners
note: >-
  A corner is shut in if both its neighbours are shaded. So if it equals both, shade it. If it
  equals just one, keep the other. Twins of the cell diagonal to the corner work the same way.
grade: easy
grid: |
  5 3 2 5 3
  5 4 2 3 1
  1 3 4 4 2
  3 2 2 4 1
  3 1 5 2 3
---
kind: hitori
title: Cut cell
note: >-
  Shaded cells that meet at their corners form a wall. It must never close into a ring, or run
  from border to border. Keep any cell that would fill the last gap.
grade: medium
grid: |
  2 3 3 4 1 6
  1 2 6 5 2 2
  6 5 1 1 3 4
  4 5 5 2 2 1
  6 4 1 6 5 2
  5 2 3 1 6 1
---
kind: hitori
title: Double pair
note: >-
  Look for two twins with two more twins right alongside. If both of one pair were shaded, both
  of the other would be kept. So each pair keeps one, and any third copy in its line is shaded.
grade: medium
grid: |
  4 2 6 3 5 1
  6 3 5 5 3 6
  3 3 2 4 2 5
  2 4 1 6 6 1
  6 5 6 2 4 6
  3 6 2 5 1 5
---
kind: hitori
title: Touching twins
note: >-
  Look a step ahead. Shading a cell would keep its neighbours, and so shade their twins. If two
  of those would touch, the cell has to be kept.
grade: hard
grid: |
  6 2 3 6 2 4
  4 3 5 2 3 6
  4 1 2 2 4 5
  3 2 2 6 5 1
  2 6 4 5 2 3
  5 2 6 5 3 2
---
kind: hitori
title: Twin wall
note: >-
  Find a number with several twins. Keeping it would shade them all at once. If they would finish
  a wall that splits the board, shade the number itself.
grade: hard
grid: |
  3 5 2 3 4 5
  4 1 6 3 3 2
  5 6 4 1 3 4
  1 2 5 2 6 3
  1 2 4 6 6 5
  3 4 1 3 5 6
---
kind: hitori
title: Needed twins
note: >-
  Shading a cell makes others needed: its neighbours, and the last gap of any wall that it
  lengthens. If two of the needed cells are twins, keep the cell.
grade: hard
grid: |
  2 4 3 1 4 2
  3 5 4 2 1 6
  6 2 2 5 5 3
  6 6 1 3 2 3
  1 5 3 2 6 4
  4 1 2 6 3 2
---
kind: hitori
title: Squeeze
note: >-
  Picture a cell shaded, its neighbours kept, and their twins shaded in turn. If all that new
  shading would shut some cells in, keep the cell.
grade: hard
grid: |
  1 4 6 6 5 4
  6 1 5 3 2 4
  4 2 2 5 1 2
  4 6 3 6 4 1
  1 6 4 3 3 5
  5 2 2 4 6 5
---
kind: hitori
title: Twin trap
note: >-
  Picture a cell kept and its twins shaded. Their neighbours, and the last gaps in their walls,
  would be kept too. If two of those are twins, shade the cell.
grade: hard
grid: |
  2 4 1 7 5 6 2
  6 2 5 2 4 4 7
  5 3 2 2 6 1 4
  7 1 4 6 2 3 5
  1 2 6 3 5 6 3
  5 6 7 3 3 4 1
  2 1 2 4 3 3 6
---
kind: hitori
title: Gap twins
note: >-
  Shading a cell keeps its neighbours, and the last gap of any wall that it lengthens. If two of
  those have twins that touch, keep the cell. Look along the border.
grade: expert
grid: |
  6 1 2 3 6 1
  2 6 5 6 4 3
  5 4 1 1 2 2
  5 5 1 1 3 6
  4 3 2 6 1 3
  3 2 4 4 5 2
---
kind: hitori
title: Gap squeeze
note: >-
  Picture a cell shaded. Its neighbours and the last gaps of its wall are kept, and their twins
  are shaded in turn. If that would shut some cells in, keep the cell.
grade: expert
grid: |
  2 5 5 4 3 2
  1 3 2 5 4 5
  6 4 4 2 1 1
  6 4 4 6 1 5
  3 6 5 1 2 4
  2 2 6 3 3 6
---
kind: hitori
title: Tipped pair
note: >-
  Shading a cell beside one of two touching twins shades the other. If the two shaded cells would
  need two twins kept, as neighbours or as last gaps, keep the cell.
grade: expert
grid: |
  5 6 4 3 3 5
  2 3 1 6 5 4
  6 6 3 5 4 2
  4 1 5 5 2 1
  1 1 2 3 3 6
  2 5 3 4 6 3
---
kind: hitori
title: What if?
note: >-
  When no pattern is left, press t to start a trial. Shade or keep one cell, and follow the
  simple moves. If a rule breaks, press T to drop the trial, and play the opposite.
grade: expert
grid: |
  3 7 6 1 1 4 3
  6 2 7 3 4 7 6
  2 1 5 5 3 7 7
  4 1 3 7 2 6 1
  2 3 6 4 2 5 1
  5 4 7 1 1 3 6
  6 4 2 5 5 1 4
