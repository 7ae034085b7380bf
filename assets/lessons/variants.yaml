# Lessons for the techniques that constraints and regions add.

fits:
  text: >-
    Take one cage, line, dot or outside clue, and ask how it could be filled from the candidates
    of its cells. A digit that no way has in some cell does not fit there.

    Try bounds first: put the other cells at their least, and then at their most. An arrow of
    three cells in a row is at least 1+2+3 = 6. At a dot or on a whisper, ask which digits have
    a partner. For a cage, list its combinations. The panel shows them for the cage at the cursor.
  diagram: |
    a cage of three cells, 7     only 1+2+4

    a thermometer, (O)===+===+   at most 7, 8 and 9
                                 at least 1, 2 and 3

    [3 8] o [ ? ]                they differ by 1, so
                                 ? is 2, 4, 7 or 9

needs:
  text: >-
    Some digit may be in every way of filling a constraint, though you cannot say in which cell.
    Remove it from each cell that sees all the places that it could take.

    Cages with few sets, renbans and quadruples are the likeliest to need a digit.
  diagram: |
    +---------+---------+---------+
    |[8 .  . ]| x  x  x | x  x  x |   the 8 cage is 1+2+5
    | x  x  x | .  .  . | .  .  . |   or 1+3+4: it needs
    | x  x  x | .  .  . | .  .  . |   the 1, so no x is 1
    +---------+---------+---------+

rule-of-45:
  text: >-
    The digits 1 to 9 add up to 45, and so does every row, column and box. Add up the cages that
    nearly cover one, or several side by side. The difference is in the few cells that they leave
    out, or that stick out. Treat those as one more cage, whose digits may repeat unless they
    see each other.

    On a board of side 6 the total is 21.
  diagram: |
    +-----------+
    | a   a   b |      a = 14, b = 9, c = 15
    | a   c   b |
    | c   c  [?]|      ? = 45 - 14 - 9 - 15 = 7
    +-----------+

sees:
  text: >-
    Two cells see each other if any rule makes them differ: a house, a cage, a diagonal, a
    knight's move. When a cell sees every place that a house has left for a digit, it cannot be
    that digit, or the house would have none.
  diagram: |
    +---------+---------+
    | \  .  . | .  .  . |     ?  the places for 4 in row 2
    | .  ?  . | .  ?  . |
    | .  .  \ | .  .  . |     x sees one along the diagonal
    +---------+---------+     and the other up its column,
    | .  .  . | \  .  . |     so it is not 4
    | .  .  . | .  x  . |

leftovers:
  text: >-
    In a jigsaw, draw a line across the board. The rows above it hold the same digits as the same
    number of regions do. So the cells that those regions miss above the line hold the same digits
    as the cells that they have below it.

    A digit that one side cannot take leaves the other. A digit that one side has must come on
    the other. The same goes for columns.
  diagram: |2
     a  a  a  a [c]      Regions a and b miss the two c
     a  b  b  b [c]      cells above the line, and have
    ----------------     two cells below it. Both pairs
     d [b][b] c  c       hold the same digits.

linked:
  text: >-
    Two or three constraints that share cells can allow less together than each does alone. List
    the ways of filling them all at once, remembering that cells which see each other differ.
    Then remove what no way has, and from other cells any digit that they see in every way.
  diagram: |
    [ a ] * [ b ] * [ c ]     two black dots in one row

    1-2-4  2-4-8  4-2-1  8-4-2

    Either dot could be 3 and 6, but not both.
    b is 2 or 4, and the row's 2 and 4 are here.
