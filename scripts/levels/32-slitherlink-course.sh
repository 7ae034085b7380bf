# shellcheck shell=bash
pack 'Slitherlink course' 'The rules on a tiny board, then one technique at a time.'

lesson slitherlink 3x3 number-needs 8 'The rules' \
    'Join the dots into one loop, with Shift and the arrows or HJKL. A number says how many of its
     four sides the loop takes. Begin at a 0: press x and an arrow to cross a side. Stuck? Press ?
     for a hint.'
lesson slitherlink 4x4 number-needs 8 'Just enough sides' \
    'Cross all four sides of a 0. Then look for a number with only as many sides left as it needs,
     such as a 3 beside that 0, and draw them. Once a number has its lines, cross its other sides.'
lesson slitherlink 5x5 number-needs/only-way-on 8 'Loose ends' \
    'The loop never stops and never branches. So a loose end with only one way on must take it, and
     a dot that has two lines can have no more. Start at a 0, and follow the ends.'
lesson slitherlink 5x5 no-small-loop 6 'No small loop' \
    'There is only one loop. When the two ends of a line are one step apart while other lines are
     still left out, they must not join. Cross that side, and send each end on its way.'
lesson slitherlink 5x5 adjacent-threes 6 'Adjacent threes' \
    'The loop winds between two 3s side by side like an S or a Z. Either way it has three parallel
     lines there: one between the 3s, and one beyond each.'
lesson slitherlink 5x5 diagonal-threes 6 'Diagonal threes' \
    'Two 3s that touch at a corner can have only one line each at that corner. So each takes its two
     far sides. It works through a diagonal of 2s as well.'
lesson slitherlink 5x5 closed-corner 6 'Number in a corner' \
    'Where a corner has no other way out, the two sides there are both lines or both crosses. A 3
     takes both, and a 1 neither. Look at the corners of the board, and beside a 0.'
lesson slitherlink 6x6 line-at-corner 6 'Line at a corner' \
    'A line that arrives at the corner of a 3 can take only one of its sides there, so the 3 needs
     both far sides. A line that must go on into a 1 is all that it can have.'
lesson slitherlink 6x6 corner-exit 6 'Way out of a corner' \
    'If a number has exactly one line at some corner, you need not know which. It has to leave that
     corner, and if there is only one way out, draw it.'
lesson slitherlink 6x6 across-corner 6 'Across a corner' \
    'Two cells that touch at a corner share it. At least one line on one of them there means at most
     one on the other, and exactly one means exactly one.'
lesson slitherlink 6x6 corridor-loop 4 'Corridor loop' \
    'Before you draw a line, follow it with your eye for as long as it has no choice. If it would
     come round to its own tail with other lines left out, cross that side.'
lesson slitherlink 7x7 corner-chain 4 'Corner chain' \
    'A 2 with at most one line at one corner has at least one at the opposite corner. So follow a
     diagonal of 2s to its far end, and see what it tells the number there.'
lesson slitherlink 7x7 inside-outside 4 'Inside and outside' \
    'Walk in from the border, from cell to cell. Each line that you step over takes you into the loop
     or out of it; a cross does not. A side with inside on one hand and outside on the other is a
     line.'
lesson slitherlink 7x7 two-doors 3 'Two doors' \
    'If only two sides still join one part of the board to the rest, and both parts hold some of the
     loop, it needs one to get in and the other to get out. Draw both.'
lesson slitherlink 7x7 number-walk 3 'Through a number' \
    'If a number has just one line on two of its sides, the cells beyond them are one inside and one
     outside. In counting your way round, passing through that number counts as one line.'
lesson slitherlink 7x7 number-sides 3 'Sides of a number' \
    'If the cells beyond two sides of a number are both inside or both outside, those sides are
     alike. A 3 then takes both, and a 1 neither.'
lesson slitherlink 7x7 number-loop 3 'Number loop' \
    'Look ahead as in a corridor, but let the numbers steer too: the line cannot give one too many
     sides, or leave it too few. A line that would close too soon is wrong.'
lesson slitherlink 7x7 blind-alley 3 'Blind alley' \
    'Before you draw a line, look at where the numbers would send it. If each way on from there
     breaks a rule at once, cross that side.'
lesson slitherlink 7x7 spare-side 3 'Spare side' \
    'A 3 has one side to spare. Cross one in your head, and draw the other three. If they would close
     a small loop or run into a dead end, that side is a line.'
lesson slitherlink 7x7 trapped-end 3 'Trapped end' \
    'Find a loose end in a narrow place. If a line close by would leave it nothing but dead ends,
     branches and small loops, cross that side.'
lesson slitherlink 7x7 number-trap 2 'Number trap' \
    'Cross the spare side of a number in your head, and draw the rest. If that would leave a loose
     end close by with nowhere to go, the side is a line.'
lesson slitherlink 7x7 pushed-end 2 'Pushed end' \
    'A line can leave a loose end close by with just one way on. Follow that end. If it would close a
     small loop or meet a dead end, cross the side that pushed it.'
lesson slitherlink 7x7 what-if 2 'What if?' \
    'When no pattern is left, press t to start a trial. Draw a line where there are two choices, and
     follow it. If a rule breaks, press T to drop the trial, and cross that side.'
