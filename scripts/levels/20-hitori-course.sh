# shellcheck shell=bash
pack 'Hitori course' 'The rules on a tiny board, then one technique at a time.'

lesson hitori 4x4 sandwich/shaded-neighbour 2 'The rules' \
    'Shade cells with x until no row or column repeats a number. Shaded cells may not share a side,
     and the rest must stay in one piece. A number between two equal ones is never shaded: start
     there. Stuck? Press ? for a hint.'
lesson hitori 5x5 sandwich 5 'Sandwich' \
    'Equal numbers in a line are twins. A cell right between twins is always kept, for one of them
     will be shaded. Press o to mark it kept, and then shade any twins of its own.'
lesson hitori 5x5 sandwich/kept-duplicate 6 'One thing leads to another' \
    'Two moves feed each other. Shade a cell, and all its neighbours are kept. Keep a cell, and all
     its twins are shaded. Start from a sandwich, and mark as you go.'
lesson hitori 5x5 sandwich 6 'On your own' \
    'Nothing new here. Find the sandwiches, and follow where they lead. You win as soon as no number
     repeats, whether or not you have marked the kept cells.'
lesson hitori 5x5 pair 6 'Pair' \
    'When twins stand side by side, they cannot both be shaded, so one of them stays. You need not
     know which: any more of that number in their line must be shaded.'
lesson hitori 6x6 last-exit 12 'Last exit' \
    'No kept cell may be shut in. When shaded cells and the border leave a cell only one way out,
     keep that neighbour. Then its twins must be shaded.'
lesson hitori 5x5 corner 4 'Corners' \
    'A corner is shut in if both its neighbours are shaded. So if it equals both, shade it. If it
     equals just one, keep the other. Twins of the cell diagonal to the corner work the same way.'
lesson hitori 6x6 cut-cell 6 'Cut cell' \
    'Shaded cells that meet at their corners form a wall. It must never close into a ring, or run
     from border to border. Keep any cell that would fill the last gap.'
lesson hitori 6x6 double-pair 2 'Double pair' \
    'Look for two twins with two more twins right alongside. If both of one pair were shaded, both
     of the other would be kept. So each pair keeps one, and any third copy in its line is shaded.'
lesson hitori 6x6 touching-twins 3 'Touching twins' \
    'Look a step ahead. Shading a cell would keep its neighbours, and so shade their twins. If two
     of those would touch, the cell has to be kept.'
lesson hitori 6x6 twin-wall 3 'Twin wall' \
    'Find a number with several twins. Keeping it would shade them all at once. If they would finish
     a wall that splits the board, shade the number itself.'
lesson hitori 6x6 needed-twins 3 'Needed twins' \
    'Shading a cell makes others needed: its neighbours, and the last gap of any wall that it
     lengthens. If two of the needed cells are twins, keep the cell.'
lesson hitori 6x6 squeeze 3 'Squeeze' \
    'Picture a cell shaded, its neighbours kept, and their twins shaded in turn. If all that new
     shading would shut some cells in, keep the cell.'
lesson hitori 7x7 twin-trap 2 'Twin trap' \
    'Picture a cell kept and its twins shaded. Their neighbours, and the last gaps in their walls,
     would be kept too. If two of those are twins, shade the cell.'
lesson hitori 6x6 gap-twins 4 'Gap twins' \
    'Shading a cell keeps its neighbours, and the last gap of any wall that it lengthens. If two of
     those have twins that touch, keep the cell. Look along the border.'
lesson hitori 6x6 gap-squeeze 4 'Gap squeeze' \
    'Picture a cell shaded. Its neighbours and the last gaps of its wall are kept, and their twins
     are shaded in turn. If that would shut some cells in, keep the cell.'
lesson hitori 6x6 tipped-pair 4 'Tipped pair' \
    'Shading a cell beside one of two touching twins shades the other. If the two shaded cells would
     need two twins kept, as neighbours or as last gaps, keep the cell.'
lesson hitori 7x7 what-if 2 'What if?' \
    'When no pattern is left, press t to start a trial. Shade or keep one cell, and follow the simple
     moves. If a rule breaks, press T to drop the trial, and play the opposite.'
