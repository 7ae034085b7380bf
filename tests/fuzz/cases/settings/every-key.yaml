version: 1
theme: high-contrast
background: light
validation: off
clear-notes: false
keep-neighbours: true
highlight: false
clock: false
mouse: false
keys:
  undo: [u, z]
  redo: Z
