motto: once per row and column
rules:
  - rule: Fill every empty cell, with digits from 1 up to the side of the board.
  - rule: No digit stands twice in a row or in a column.
advice: >-
  Type the digits of a long number one after the other. With the mouse, click a cell and then a
  digit in the panel.
