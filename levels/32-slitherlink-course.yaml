# Written by `make levels`.
pack: Slitherlink course
note: >-
  The rules on a tiny board, then one technique at a time.
---
kind: slitherlink
title: The rules
note: >-
  Join the dots into one loop, with Shift and the arrows or HJKL. A number says how many of its
  four sides the loop takes. Begin at a 0: press x and an arrow to cross a side. Stuck? Press ?
  for a hint.
grade: easy
grid: |
  . . .
  3 0 2
  . 2 .
---
kind: slitherlink
title: Just enough sides
note: >-
  Cross all four sides of a 0. Then look for a number with only as many sides left as it needs,
  such as a 3 beside that 0, and draw them. Once a number has its lines, cross its other sides.
grade: easy
grid: |
  2 2 2 .
  . . 3 .
  . 0 2 2
  . 3 3 .
---
kind: slitherlink
title: Loose ends
note: >-
  The loop never stops and never branches. So a loose end with only one way on must take it, and
  a dot that has two lines can have no more. Start at a 0, and follow the ends.
grade: easy
grid: |
  2 2 3 2 .
  2 2 2 1 2
  . . . 3 2
  1 . 0 2 1
  . . 3 3 .
---
kind: slitherlink
title: No small loop
note: >-
  There is only one loop. When the two ends of a line are one step apart while other lines are
  still left out, they must not join. Cross that side, and send each end on its way.
grade: easy
grid: |
  . . 3 . .
  3 . . . 3
  3 0 . 1 3
  3 2 . 2 .
  . 1 2 2 3
---
kind: slitherlink
title: Adjacent threes
note: >-
  The loop winds between two 3s side by side like an S or a Z. Either way it has three parallel
  lines there: one between the 3s, and one beyond each.
grade: easy
grid: |
  3 . 2 3 .
  . 2 1 2 .
  3 3 . . .
  . 2 1 . .
  . 3 3 2 .
---
kind: slitherlink
title: Diagonal threes
note: >-
  Two 3s that touch at a corner can have only one line each at that corner. So each takes its two
  far sides. It works through a diagonal of 2s as well.
grade: easy
grid: |
  . . . . 3
  . 2 . 2 .
  . 1 3 0 .
  . . 3 . 3
  1 3 . 1 3
---
kind: slitherlink
title: Number in a corner
note: >-
  Where a corner has no other way out, the two sides there are both lines or both crosses. A 3
  takes both, and a 1 neither. Look at the corners of the board, and beside a 0.
grade: easy
grid: |
  3 . . 2 1
  3 1 . . .
  . . 0 . 1
  . 3 . 1 .
  1 3 2 . 3
---
kind: slitherlink
title: Line at a corner
note: >-
  A line that arrives at the corner of a 3 can take only one of its sides there, so the 3 needs
  both far sides. A line that must go on into a 1 is all that it can have.
grade: easy
grid: |
  . 3 . 3 2 3
  . . . 3 . 2
  . 1 . 2 1 .
  . . . . 1 .
  2 1 2 2 . 1
  . 2 3 2 3 .
---
kind: slitherlink
title: Way out of a corner
note: >-
  If a number has exactly one line at some corner, you need not know which. It has to leave that
  corner, and if there is only one way out, draw it.
grade: easy
grid: |
  1 1 . . . 3
  3 . . . . .
  2 . . 2 1 2
  2 2 1 1 1 .
  1 . . 3 2 .
  3 . . 3 2 .
---
kind: slitherlink
title: Across a corner
note: >-
  Two cells that touch at a corner share it. At least one line on one of them there means at most
  one on the other, and exactly one means exactly one.
grade: medium
grid: |
  . 3 . 2 3 2
  . . . . . 3
  1 2 3 1 . 3
  1 . . . . .
  3 . . 3 . 2
  . 1 . 2 3 1
---
kind: slitherlink
title: Corridor loop
note: >-
  Before you draw a line, follow it with your eye for as long as it has no choice. If it would
  come round to its own tail with other lines left out, cross that side.
grade: hard
grid: |
  . . 2 . 2 .
  . 3 . 3 . 3
  . . 3 . . 3
  . 1 . . . .
  . . 0 0 . .
  . 3 . 1 . 3
---
kind: slitherlink
title: Corner chain
note: >-
  A 2 with at most one line at one corner has at least one at the opposite corner. So follow a
  diagonal of 2s to its far end, and see what it tells the number there.
grade: hard
grid: |
  3 2 . 3 . 3 .
  1 3 . . 1 3 2
  . 3 . . . . .
  . . . 3 1 3 .
  . 1 . 2 . 3 1
  2 1 . 2 . . 2
  . . 2 3 . 3 .
---
kind: slitherlink
title: Inside and outside
note: >-
  Walk in from the border, from cell to cell. Each line that you step over takes you into the
  loop or out of it; a cross does not. A side with inside on one hand and outside on the other is
  a line.
grade: hard
grid: |
  2 3 . 3 . 2 .
  . 3 2 . . 1 2
  2 . . . 1 . .
  . 3 . . . 1 .
  2 . 1 2 . 3 2
  1 . 1 . 1 . 2
  . . 2 . 3 . 3
---
kind: slitherlink
title: Two doors
note: >-
  If only two sides still join one part of the board to the rest, and both parts hold some of the
  loop, it needs one to get in and the other to get out. Draw both.
grade: hard
grid: |
  . . 1 . 1 2 3
  . 1 . . . . .
  . 3 2 . . 3 2
  . 1 3 . . 1 1
  1 1 1 1 . . .
  2 . . . . 3 1
  . . 3 . . . .
---
kind: slitherlink
title: Through a number
note: >-
  If a number has just one line on two of its sides, the cells beyond them are one inside and one
  outside. In counting your way round, passing through that number counts as one line.
grade: expert
grid: |
  3 3 . . 2 . .
  . . . . 1 . 3
  . . . . . 2 3
  2 1 2 . . 2 .
  . 3 1 1 2 . .
  . . . 3 . . 2
  . 3 . . 3 . .
---
kind: slitherlink
title: Sides of a number
note: >-
  If the cells beyond two sides of a number are both inside or both outside, those sides are
  alike. A 3 then takes both, and a 1 neither.
grade: expert
grid: |
  3 . . . 0 . .
  . . 3 . . . 2
  3 . . 3 . . 3
  1 . . . . . .
  1 3 1 1 2 . 3
  1 . 3 . . . 3
  3 . . . 1 . .
---
kind: slitherlink
title: Number loop
note: >-
  Look ahead as in a corridor, but let the numbers steer too: the line cannot give one too many
  sides, or leave it too few. A line that would close too soon is wrong.
grade: expert
grid: |
  3 . 1 2 2 . .
  . 3 . . 2 1 2
  3 1 . . 3 . .
  . . . 0 . 1 3
  . . . 3 . 2 .
  1 1 . . . . .
  . 1 . 1 . 3 2
---
kind: slitherlink
title: Blind alley
note: >-
  Before you draw a line, look at where the numbers would send it. If each way on from there
  breaks a rule at once, cross that side.
grade: expert
grid: |
  . . . . . 3 .
  1 3 1 3 . . .
  2 1 . 2 . 3 .
  . . . . . . .
  2 . 0 . 2 3 .
  3 1 . . . 2 .
  . . 3 . . . 2
---
kind: slitherlink
title: Spare side
note: >-
  A 3 has one side to spare. Cross one in your head, and draw the other three. If they would
  close a small loop or run into a dead end, that side is a line.
grade: expert
grid: |
  . 1 3 . . . .
  . . 3 . 0 3 .
  1 . . . . . .
  . 2 . . . . 3
  1 . . 0 1 . 2
  . 3 . . 3 1 .
  . . 0 . . 2 .
---
kind: slitherlink
title: Trapped end
note: >-
  Find a loose end in a narrow place. If a line close by would leave it nothing but dead ends,
  branches and small loops, cross that side.
grade: expert
grid: |
  1 . . 2 3 1 3
  . . 3 . . . 2
  2 . . 2 . . .
  . 2 . . . 2 .
  . 3 . . . 3 .
  2 . . 3 . . 2
  . . 2 1 3 . 3
---
kind: slitherlink
title: Number trap
note: >-
  Cross the spare side of a number in your head, and draw the rest. If that would leave a loose
  end close by with nowhere to go, the side is a line.
grade: expert
grid: |
  . 3 2 3 . 2 .
  . . . . . . .
  . 3 . . . 1 2
  . 0 . . . . 2
  . 0 . . . 3 .
  . . . 1 1 . .
  2 . . . 3 3 3
---
kind: slitherlink
title: Pushed end
note: >-
  A line can leave a loose end close by with just one way on. Follow that end. If it would close
  a small loop or meet a dead end, cross the side that pushed it.
grade: expert
grid: |
  3 3 . 1 . 1 1
  . . . . . . .
  . . . 3 . . .
  3 1 . 1 . . 3
  . . . . 3 . .
  2 . 1 . . . .
  . . 3 1 2 2 3
---
kind: slitherlink
title: What if?
note: >-
  When no pattern is left, press t to start a trial. Draw a line where there are two choices, and
  follow it. If a rule breaks, press T to drop the trial, and cross that side.
grade: expert
grid: |
  . 1 2 . . 1 .
  2 . 3 . . . .
  3 . 1 . 0 . 1
  . . 3 . . . .
  . 1 . . . 0 3
  . . 3 . . . .
  2 1 . 3 . . 3
