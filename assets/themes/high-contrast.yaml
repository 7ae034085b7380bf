# Nothing is faint, and every wash is black on a bright colour or white on a dark one.
mono: {grid: plain, settled: plain, note: plain, faint: plain, spare: underline}
basic: {grid: plain, settled: plain, note: plain, faint: plain, mark: bold 6, spare: underline}

rich:
  grid: plain
  border: bold
  settled: plain
  note: plain
  faint: plain
  grey: plain
  spare: underline
  mark: bold 33
  shade: reverse
  grain: plain
  twin: 16 on 159
  area: 16 on 252
  support: 16 on 226
  target: 16 on 46
  fault: bold 231 on 124
  cursor: bold 231 on 19
  selected: bold reverse

dark: {colour-letter: plain, mark: bold 51, focus: bold 226, trial: bold 213, key: bold 51, good: bold 46, bad: bold 210}
light: {colour-letter: plain, mark: bold 19, focus: bold 22, trial: bold 90, key: bold 19, good: bold 22, bad: bold 124}

dark-pixels: {paper: 14161b, black: 000000, white: ffffff, shade: 6b7280, grain: ffffff, grid: 9aa1b0, faint-grid: 6b7280, border: ffffff, clue: ffffff, sign: ffffff, settled: aab0bd, note: e0f4ff, mark: 4de8ff, focus: ffee33, key: 4de8ff, faint: e4e7ee, grey: c9ced9, colour-letter: ffffff}
light-pixels: {shade: 000000, grain: ffffff, grid: 4b5160, faint-grid: 8a909e, border: 000000, clue: 000000, sign: 000000, settled: 6b7280, note: 001a66, mark: 0030b8, focus: 005c2e, key: 0030b8, faint: 14171e, grey: 555b69, colour-letter: 000000}
