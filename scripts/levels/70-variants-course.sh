# shellcheck shell=bash
pack 'Variants course' 'The rules of each variant, then the few ideas that serve for them all.'

lesson killer 4x4 fits 6 'Cages' \
    'Each row, column and box has 1 to 4 once. The digits in a cage differ, and add up to its number.
     Two cells that make 4 are 1 and 3; two that make 7 are 3 and 4. Stuck? Press ? for a hint.'
lesson thermo 6x6 fits 6 'Thermometers' \
    'Digits rise from the bulb. So the third cell of a thermometer is at least 3, and the last but
     one at most 5. Each digit that you place squeezes its neighbours. Space switches to notes.'
lesson jigsaw 5x5 hidden-single 4 'Odd regions' \
    'Regions of any shape take the place of the boxes: each holds every digit once, as the rows and
     columns do. Pick a digit, and ask where in a region it can go.'
lesson diagonal 6x6 hidden-single 4 'Diagonals' \
    'Both long diagonals hold every digit once, as the rows, columns and boxes do. Ask where on a
     diagonal each missing digit can go.'
lesson arrow 6x6 fits 6 'Arrows' \
    'The digits along an arrow add up to the one in its circle. So a circle is large, and the digits
     on a long arrow are small. They may repeat, where rows, columns and boxes allow.'
lesson kropki 4x4 fits 6 'Dots' \
    'A hollow dot joins digits that differ by 1; a filled one, a digit and its double. No dot means
     neither. A 3 can touch no filled dot here, so begin by asking where the 3s go.'
lesson futoshiki 4x4 fits 6 'Greater and less' \
    'There are no boxes: each row and column has 1 to 4 once. A sign points at the smaller digit. So
     a cell that is greater than another is not 1, and one that is less is not 4.'
lesson kenken 4x4 fits 6 'Sums and products' \
    'There are no boxes: each row and column has 1 to 4 once. The digits in a cage make its number,
     by its sign. Two cells marked 3− are 1 and 4; two marked 6× are 2 and 3.'
lesson skyscrapers 4x4 fits 6 'Skyscrapers' \
    'Each row and column has towers of heights 1 to 4. A number outside counts those in sight from
     there: the taller hide the shorter. So a 1 stands next to the 4, and a 4 sees 1, 2, 3, 4.'
lesson killer 6x6 rule-of-45 6 'The rule of 45' \
    'Every row, column and box has the same total: 21 here, and 45 on a full board. Add up the cages
     in one. What is missing belongs to the cells that they leave out, or that stick out.'
lesson diagonal 6x6 sees 4 'Seeing further' \
    'Each long diagonal holds every digit once, so its cells see more. If a cell sees every place
     that some row, box or diagonal has left for a digit, it cannot be that digit.'
lesson killer 6x6 needs 4 'What a cage needs' \
    'List the ways to fill a cage. Three cells that make 8 are 1+2+5 or 1+3+4: either way they need
     a 1. So no cell that sees all three can be 1.'
lesson jigsaw 6x6 leftovers 3 'Leftovers' \
    'Two rows hold the same digits as two regions. Find rows or columns that some regions nearly
     fill. The cells that stick out hold the same digits as the cells that are left over.'
lesson kropki 6x6 linked 3 'Linked dots' \
    'A hollow dot joins digits that differ by 1; a filled one, a digit and its double. No dot means
     neither. Where dots meet, list the ways to fill their cells all at once. A digit in none can go.'
