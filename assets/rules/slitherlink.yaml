motto: one loop, along the sides
rules:
  - rule: Join dots into one loop.
  - {sign: "2", rule: "A number says how many of its cell's four sides the loop takes."}
  - {sign: ×, rule: No line passes here.}
printed: >-
  Join neighbouring dots, across and down, into one loop that never crosses or touches itself. A
  number says how many of the four sides around it the loop takes.
advice: >-
  Join the dots into one loop that never crosses or touches itself. A cell with no number may have
  any of its sides. Crosses are only for your own use. Click a side or drag from dot to dot, and use
  the right button for crosses. The top side of r3c4 is r3c4n, and its top left corner r3c4nw.
