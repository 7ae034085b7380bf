motto: shade out the repeats
rules:
  - rule: Shade cells until no number is left twice in a row or a column.
  - rule: Shaded cells never share a side.
  - rule: The cells that are kept all connect, side to side.
advice: >-
  ░5░ is shaded and (5) is kept; a compact board underlines a kept cell instead. You need not mark
  the kept cells to win. Click or drag to shade, and use the right button to keep.
