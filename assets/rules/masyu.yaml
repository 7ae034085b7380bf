motto: one loop, every pearl
rules:
  - rule: Draw one loop through every pearl.
  - {sign: ●, rule: "Filled: turn here, and go straight through the next cell on both sides."}
  - {sign: ○, rule: "Hollow: go straight here, and turn in the next cell on at least one side."}
  - {sign: ×, rule: No line passes here.}
printed: >-
  Draw one loop through the centres of cells, across and down, that passes every pearl and never
  crosses or touches itself. At a black pearl it turns, and goes straight through the next cell on
  both sides. At a white pearl it goes straight, and turns in the next cell on at least one side.
advice: >-
  The loop never crosses or touches itself, and need not visit every cell. Crosses are only for your
  own use. Drag to draw or erase, and use the right button for crosses. A compact board has no room
  between rows, so it underlines a pearl that is joined to the pearl below.
