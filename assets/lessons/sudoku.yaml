# Lessons for the techniques that need boxes. The others are in common.yaml.

hidden-single:
  text: >-
    Choose a digit, and a box that still needs it. Each copy of that digit in the boxes around
    rules out a row or a column of it. If one empty cell is left, the digit goes there, whatever
    else might fit. The same goes for a row or a column that needs it.

    Digits that are already common on the board are the best to try.
  diagram: |
    +---------+---------+---------+
    | x  x  x | .  7  . | .  .  . |
    | 3 [ ] x | .  .  . | .  .  . |    x  a 7 rules it out
    | x  x  x | .  .  . | 7  .  . |   [ ] the box's 7
    +---------+---------+---------+
    | .  .  7 |

pointing:
  text: >-
    Within a box, all the places for a digit lie in one row. You cannot say which it takes, but
    the row gets its digit from this box. Remove it from the rest of the row. The same goes for
    a column.
  diagram: |
    +---------+---------+---------+
    | 1  8  6 | .  .  . | .  .  . |    ?  a place for the 4
    | ?  9  ? | x  x  x | x  x  x |    -  no 4 fits here
    | -  -  - | .  4  . | .  .  . |    x  so no 4 goes here
    +---------+---------+---------+

claiming:
  text: >-
    Within a row, all the places for a digit lie in one box. The box gets its digit from this
    row, so remove it from the rest of the box. The same goes for a column.
  diagram: |
    +---------+---------+---------+
    | x  x  x | .  .  . | .  .  . |    ?  a place for the 5
    | ?  2  ? | 7  1  9 | 3  8  4 |
    | x  x  x | .  .  . | .  .  . |    x  so no 5 goes here
    +---------+---------+---------+

xyz-wing:
  text: >-
    Like an XY-wing, but the pivot also has the digit that its two pincers share. Whatever the
    pivot takes, one of the three cells holds that digit. Remove it from every cell that sees
    all three.
  diagram: |
    +---------------+---------------+
    | [269]  x   x  |  .  [69]   .  |    one of the three
    |   .    .   .  |  .    .    .  |    is 9, so no x is
    |   .  [29]  .  |  .    .    .  |
    +---------------+---------------+
