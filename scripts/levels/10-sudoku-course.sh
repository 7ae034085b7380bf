# shellcheck shell=bash
pack 'Sudoku course' 'The rules on a tiny board, then one technique at a time.'

lesson sudoku 4x4 last-cell 1 'The rules' \
    'Fill the board so that every row, column and box has 1, 2, 3 and 4 once each. Find one that
     lacks a single digit, move there with the arrows, and type it. Stuck? Press ? for a hint.'
lesson sudoku 4x4 hidden-single 6 'Where can it go?' \
    'Pick a digit, and a box that lacks it. That digit elsewhere rules out its whole row and column.
     When just one cell of the box is left, the digit goes there. This is a hidden single.'
lesson sudoku 6x6 hidden-single 6 'Six digits' \
    'Now the digits run to 6, and a box is two rows of three. Take the digits in turn and ask where
     each can go: first in the boxes, then in the rows and columns.'
lesson sudoku 9x9 hidden-single 3 'The full board' \
    'Nine digits, and nothing new. Begin with the digit that is commonest on the board. Every digit
     that you place may open up another, so go round again.'
lesson sudoku 6x6 naked-single 4 'Naked single' \
    'Turn the question round: what can go in this cell? Rule out every digit in its row, its column
     and its box. Where crowded lines cross, only one may be left.'
lesson sudoku 6x6 pointing 4 'Pointing' \
    'The small digits are notes: what a cell could be. If all the places for a digit in a box lie in
     one line, rub it out along the rest of that line. To do so, press Space for notes, and type it.'
lesson sudoku 6x6 claiming 1 'Claiming' \
    'This is pointing in reverse. If all the places for a digit in a row or column lie in one box,
     the line claims it. No other cell of that box can have it.'
lesson sudoku 6x6 naked-pair 2 'Naked pair' \
    'Look for two cells in one row, column or box with the same two notes and no others. They will
     share those digits, one way or the other, so nothing else there can have either.'
lesson sudoku 9x9 x-wing 1 'X-wing' \
    'Follow one digit. If two rows have room for it only in the same two columns, they will fill
     opposite corners of a rectangle. Clear it from the rest of both columns. Rows and columns can
     trade parts.'
lesson sudoku 9x9 hidden-pair 2 'Hidden pair' \
    'When two digits have only the same two cells left in a row, column or box, those cells are
     taken. Rub out all their other notes, and see what that frees.'
lesson sudoku 9x9 naked-triple 1 'Naked triple' \
    'Three cells in a row, column or box with only three digits among them use up all three. Notes
     of 12, 23 and 13 will do. Clear those digits from the other cells there. Sets of four work
     too, but are rare.'
lesson sudoku 9x9 swordfish 1 'Swordfish' \
    'An X-wing, one size up. If three rows have room for a digit only within the same three columns,
     they supply all three. Clear it from the rest of those columns. Try columns for rows, too.'
lesson sudoku 9x9 hidden-triple 1 'Hidden triple' \
    'Three digits that fit in only three cells of a row, column or box will fill them, and any other
     notes in those cells can go. Count the places of each digit, and compare the short lists.'
lesson sudoku 9x9 turbot-fish 2 'Turbot fish' \
    'Cells see each other if they share a line or box. Find a digit with just two places in each of
     two lines or boxes. If an end of one pair sees an end of the other, a far end is right. A cell
     that sees both far ends loses the digit.'
lesson sudoku 9x9 xy-wing 2 'XY-wing' \
    'Look among cells with two notes. Say that one with 12 sees one with 13 and one with 23.
     Whichever it takes, one of the others is 3. So no cell that sees both of those can be 3.'
lesson sudoku 9x9 xyz-wing 1 'XYZ-wing' \
    'Now the middle cell has three notes, say 123, and sees a 13 and a 23. One of the three cells
     must be 3, so a cell that sees all three cannot be.'
lesson sudoku 9x9 chain 2 'Chains' \
    'Suppose that a note is false. If that leaves one choice, that one is true, and makes others
     false, and so on. Your first note or the last one reached must be true, so drop any that clashes
     with both.'
lesson sudoku 9x9 what-if 1 'What if?' \
    'Here every pattern runs out. Press t to start a trial, put in a digit, and follow it. If a rule
     breaks, press T to drop the trial: that digit is ruled out for good.'
