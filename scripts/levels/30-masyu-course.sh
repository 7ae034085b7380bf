# shellcheck shell=bash
pack 'Masyu course' 'The rules on a tiny board, then one technique at a time.'

lesson masyu 4x4 closed-loop/black-leg 6 'The rules' \
    'Draw one loop through every pearl, with Shift and the arrows or HJKL. It turns on a filled
     pearl ● and runs straight through the next cell each way. It runs straight through a hollow
     pearl ○ and turns in the next cell on at least one side. Begin in a corner.'
lesson masyu 4x4 white-straight 8 'Hollow ○ goes straight' \
    'The loop cannot turn on a hollow pearl ○, so on the border it must run along the border. Then
     look at the loose ends: a line with only one way on must take it. Stuck? Press ? for a hint.'
lesson masyu 5x5 closed-loop/blocked-leg 6 'Filled ● has two legs' \
    'A filled pearl ● has one leg across and one up or down, each two steps long. If the border or
     another line leaves no room for a leg on one side, draw it on the other.'
lesson masyu 5x5 closed-loop/white-turns 8 'Hollow ○ needs a turn' \
    'The loop must turn in at least one of the two cells next to a hollow pearl ○. If it runs
     straight on at one side, it turns at the other. Press x and an arrow to cross an edge that it
     cannot use.'
lesson masyu 6x6 no-small-loop 6 'No small loop' \
    'There is only one loop. When the two ends of a line come side by side while pearls are still
     left out, they must not join. Cross that edge, and send each end on its way.'
lesson masyu 6x6 adjacent-blacks 2 'Adjacent filled ●●' \
    'A leg runs straight through its first cell, so it cannot run into another filled pearl ●. Two
     filled pearls ● side by side send their legs away from each other.'
lesson masyu 6x6 three-whites 1 'Three hollow ○○○' \
    'If the loop ran along three hollow pearls ○ in a line, the middle one would have no turn beside
     it. So it crosses that line at each of them.'
lesson masyu 7x7 diagonal-whites 1 'Diagonal hollow ○○' \
    'Find a filled pearl ● with two hollow ones ○ at its corners, on the same side. A leg between
     them would steer both across the path of its other leg. Draw the leg away from them.'
lesson masyu 6x6 no-room-to-turn 2 'No room to turn' \
    'Try a hollow pearl ○ both ways. A neighbour cannot turn if it is hollow ○ too, or if a line
     already leads straight on from it. If neither neighbour could turn, the loop goes through the
     other way.'
lesson masyu 8x8 leg-into-white 1 'Leg into hollow ○' \
    'A leg that ends on a hollow pearl ○ arrives straight, so the loop must turn just beyond that
     pearl. If it cannot turn there, the leg goes the other way.'
lesson masyu 6x6 corridor-loop 2 'Corridor loop' \
    'Before you draw a line, follow it with your eye through the cells that leave it no choice. If it
     would come round to its own tail with pearls left out, cross that edge.'
lesson masyu 6x6 pearl-loop 2 'Pearl loop' \
    'Look ahead as in a corridor, but let the pearls steer too: straight on through a hollow one ○,
     two steps out of a filled one ●. A line that would close too soon is wrong.'
lesson masyu 7x7 inside-outside 3 'Inside and outside' \
    'Walk in from the border, between the cells. Each line that you step over takes you into the loop
     or out of it; a cross does not. An edge with inside on one hand and outside on the other is a
     line.'
lesson masyu 8x8 two-doors 1 'Two doors' \
    'If only two edges still join one part of the board to the rest, and both parts hold some of the
     loop, it needs one to get in and the other to get out. Draw both.'
lesson masyu 7x7 white-sides 2 'Sides of a hollow ○' \
    'Whichever way the loop passes a hollow pearl ○, it parts the opposite corners of that cell. So
     in counting inside and outside, a diagonal step over a hollow pearl ○ counts as one line.'
lesson masyu 7x7 blind-alley 4 'Blind alley' \
    'Before you draw a line, look at where it would end. If each way on from there breaks a rule at
     once, cross the edge. Beware of a cell between two filled pearls ●: no line can turn there.'
lesson masyu 7x7 trapped-end 4 'Trapped end' \
    'Find a loose end in a narrow place. If a line close by would leave it nothing but dead ends,
     branches and small loops, cross that edge.'
lesson masyu 7x7 trapped-pearl 4 'Trapped pearl' \
    'A hollow pearl ○ has two ways to go. If a line close by would spoil both, with a dead end, a
     branch or a small loop, cross that edge.'
lesson masyu 7x7 shut-gate 2 'Shut gate' \
    'Find loose ends in a small room. If a line would fill its last way out, they could only join
     each other, and close the loop too soon. Cross that edge.'
lesson masyu 7x7 what-if 2 'What if?' \
    'When no pattern is left, press t to start a trial. Draw a line where there are two choices, and
     follow it. If a rule breaks, press T to drop the trial, and cross that edge.'
lesson masyu 4x4 closed-loop/white-straight 8 'Encore' \
    'To end with, a tiny one. Can you see the whole loop before you draw a line? You have met it
     before: different pearls can have the same answer.'
