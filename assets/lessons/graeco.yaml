# Lessons for the techniques that rest on pairs. The others are in common.yaml, and work in each
# half alone.

used-pair:
  text: >-
    No pair comes twice. When one half of a cell is known, find the full cells with the same
    digit in that half. Their other digits are taken, so remove them from this cell's other
    half.
  diagram: |2
     2/1   .    .    .
      .    .   2/4   .     2/1 and 2/4 are taken,
      .  [2/.]  .    .     so this is 2/2 or 2/3
      .    .    .    .

pair-place:
  text: >-
    There are as many pairs as cells, so every pair comes somewhere. Choose one that is missing,
    and look for the cells where both of its digits fit. If there is only one, the pair goes
    there.
  diagram: |
    first half can be 3   second half can be 1   both

         3  .  3  .            .  1  .  1        .  .  .  .
         .  3  .  .            1  .  .  .        .  .  .  .
         3  .  3  .            .  .  1  1        .  . 3/1 .

no-partner:
  text: >-
    A digit in one half of a cell must make a pair with some candidate of the other half. If all
    those pairs are already on the board, remove the digit.
  diagram: |2
     4/2    .      .
      .    4/5     .        4/2 and 4/5 are taken,
      .     .   [14/25]     so the first half is 1

pair-in-line:
  text: >-
    All the cells that could take some missing pair lie in one row or column. The pair is in one
    of them, so that line has both of its digits there. Remove the first digit from the first
    halves of its other cells, and the second digit from their second halves.
  diagram: |2
      .     .     .     .
     3/1?   x    3/1?   x      3/1 fits nowhere else, so no x
      .     .     .     .      starts with 3 or ends with 1
