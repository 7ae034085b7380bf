# Lessons for the mex table, from its rule to its formula.

least-missing:
  text: >-
    This is the rule of the table. Look at all the numbers to the left of a cell and all those
    below it. Count up from 0, and write the first number that you do not find.
  diagram: |2
     2  3  0 [ ]     to the left: 2, 3 and 0
     1  0  3  2      below: 2 and 3
     0  1  2  3      the least missing is 1

zero-diagonal:
  text: >-
    Where the row and the column are the same, the number is 0. The zeros before it all lie
    further down the diagonal, so none is to its left or below it.
  diagram: |2
     3  2  1 [0]
     2  3 [0] 1
     1 [0] 3  2
    [0] 1  2  3

symmetry:
  text: >-
    The rule treats left and below alike. So the table is its own mirror image in the diagonal
    of zeros: swap a cell's row and column, and you find the same number.
  diagram: |2
     3 [2] 1  0      row 4, column 2
     2  3  0  1
     1  0  3 [2]     row 2, column 4
     0  1  2  3

repeating-blocks:
  text: >-
    Cut the table, from its corner, into squares of side 2, or 4, or 8 and so on, and each
    square into four blocks. Opposite blocks are copies. Blocks that share a side have the same
    pattern, with numbers that differ by the width of a block.

    That is because a block uses up its numbers in each of its rows and columns, so its
    neighbours need the next ones, and the far block is free to start again.
  diagram: |2
     3  2 | 1  0
     2  3 | 0  1        A + 2 |   A
     -----+-----        ------+------
     1  0 | 3  2          A   | A + 2
     0  1 | 2  3

binary-xor:
  text: >-
    Take 1 from the row and from the column, and write both in binary. Put a 1 wherever they
    differ, and a 0 wherever they agree. That is their XOR, and it is the number in the cell.

    Each binary digit stands for one size of block, and says whether the cell is in a block that
    adds its width.
  diagram: |
    row 14       13 = 1 1 0 1
    column 7      6 = 0 1 1 0
                      -------
    XOR          11 = 1 0 1 1
