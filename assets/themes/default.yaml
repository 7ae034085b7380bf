# How each ink looks. A look is some of bold, dim, underline and reverse; a colour's number; and
# "on" with a background's number. An ink that is left out is the terminal's own.
#
# `mono` is for terminals without colour, `basic` for 8 or 16 colours, and `rich` for 256. `rich`
# suits any background; `dark` or `light` is laid over it once the background is known. Every other
# theme is laid over this one. A tint, a tube or a bulb colours the player's digits and the inks that
# have no colour; the player's colours colour only the latter.
mono:
  grid: dim
  clue: bold
  clue-half: bold
  settled: dim
  note: dim
  lit-note: bold
  sign: bold
  spare: dim underline
  more: bold
  focus: bold
  hint: bold
  step: bold underline
  wrong: bold
  link: underline
  region: underline
  struck: reverse
  twin: underline
  support: bold
  target: bold
  fault: bold
  chosen: bold underline
  cursor: reverse
  active: bold underline
  selected: reverse
  lit: bold reverse
  faint: dim
  heading: bold
  key: bold
  good: bold
  warning: bold
  bad: bold
  band-1: bold
  band-3: bold
  band-5: bold

basic:
  black: 0 on 6
  white: bold 7 on 6
  grid: dim
  wall: "3"
  clue: bold
  clue-half: bold 5
  settled: dim
  note: dim
  lit-note: bold 6
  sign: bold
  grey: plain
  red: "1"
  orange: "3"
  yellow: bold 3
  green: "2"
  teal: "6"
  blue: bold 4
  purple: "5"
  pink: bold 5
  spare: dim underline
  more: bold 3
  mark: "6"
  mark-half: "5"
  focus: bold 2
  trial: "5"
  hint: bold 2
  step: bold underline 3
  wrong: bold 1
  shared: "6"
  intended: "2"
  first: "3"
  second: "5"
  shade: reverse
  trial-shade: 7 on 5
  link: underline
  region: 7 on 4
  struck: 7 on 1
  twin: underline
  area: 0 on 6
  support: 0 on 3
  target: 0 on 2
  fault: bold 7 on 1
  chosen: 0 on 7
  cursor: bold 7 on 4
  active: bold underline 0 on 6
  selected: 7 on 4
  corner-mark: bold 3
  lit: 0 on 3
  colour-1: 7 on 4
  colour-2: 0 on 3
  colour-3: 0 on 2
  colour-4: 7 on 1
  colour-5: 7 on 5
  colour-6: 0 on 6
  faint: dim
  heading: bold
  key: bold 6
  good: bold 2
  warning: "3"
  bad: bold 1
  band-1: "1"
  band-2: "3"
  band-3: "2"
  band-4: "6"
  band-5: bold 4
  band-6: "5"

rich:
  black: 16 on 245
  white: 231 on 245
  grid: "243"
  border: "244"
  wall: "172"
  clue: bold
  clue-half: bold 166
  settled: "245"
  note: dim
  lit-note: bold 172
  sign: bold
  grey: "245"
  red: "167"
  orange: "172"
  yellow: "142"
  green: "34"
  teal: "37"
  blue: "69"
  purple: "134"
  pink: "169"
  spare: underline 245
  more: bold 172
  grey-tint: 189 on 236
  red-tint: 195 on 95
  orange-tint: 195 on 94
  yellow-tint: 195 on 101
  green-tint: 195 on 65
  teal-tint: 195 on 66
  blue-tint: 195 on 24
  purple-tint: 195 on 96
  pink-tint: 195 on 132
  tube: 189 on 238
  bulb: 189 on 240
  grain: "241"
  mark: "32"
  mark-half: "172"
  focus: bold 37
  trial: "134"
  hint: bold 34
  step: bold underline 172
  wrong: bold 196
  shared: "32"
  intended: "34"
  first: "172"
  second: "134"
  shade: 252 on 240
  trial-shade: 189 on 97
  link: underline
  region: 231 on 18
  struck: 231 on 160
  twin: 231 on 66
  area: 231 on 60
  support: 16 on 179
  target: 16 on 114
  fault: 231 on 160
  chosen: 16 on 110
  cursor: 231 on 26
  active: bold underline 16 on 117
  selected: 231 on 25
  corner-mark: bold 172
  lit: bold 16 on 220
  colour-1: 231 on 18
  colour-2: 231 on 58
  colour-3: 231 on 22
  colour-4: 231 on 88
  colour-5: 231 on 54
  colour-6: 231 on 23
  faint: "244"
  heading: bold
  key: bold 32
  good: bold 34
  warning: "172"
  bad: bold 196
  band-1: "167"
  band-2: "172"
  band-3: "70"
  band-4: "37"
  band-5: "69"
  band-6: "134"

dark:
  grid: "239"
  border: "243"
  wall: "180"
  clue: bold 231
  clue-half: bold 222
  note: "249"
  lit-note: bold 221
  sign: bold 254
  grey: "247"
  red: "210"
  orange: "215"
  yellow: "221"
  green: "77"
  teal: "80"
  blue: "111"
  purple: "177"
  pink: "218"
  more: bold 214
  grain: "242"
  mark: "75"
  mark-half: "215"
  focus: bold 123
  trial: "177"
  hint: bold 120
  step: bold underline 227
  wrong: bold 203
  shared: "75"
  intended: "114"
  first: "215"
  second: "177"
  stripe: on 235
  shade: 250 on 241
  region: on 17
  twin: on 23
  area: on 238
  selected: 231 on 24
  corner-mark: bold 216
  chosen: 231 on 60
  colour-letter: "248"
  faint: "246"
  key: bold 75
  good: bold 114
  warning: "215"
  bad: bold 203
  band-1: "210"
  band-2: "221"
  band-3: "114"
  band-4: "80"
  band-5: "111"
  band-6: "177"

light:
  grid: "250"
  border: "244"
  wall: "130"
  clue: bold 16
  clue-half: bold 94
  note: "241"
  lit-note: bold 166
  sign: bold 16
  grey: "243"
  red: "160"
  orange: "166"
  yellow: "136"
  green: "28"
  teal: "30"
  blue: "26"
  purple: "91"
  pink: "162"
  more: bold 166
  grey-tint: 25 on 255
  red-tint: 25 on 224
  orange-tint: 25 on 223
  yellow-tint: 25 on 229
  green-tint: 25 on 151
  teal-tint: 25 on 152
  blue-tint: 25 on 153
  purple-tint: 25 on 183
  pink-tint: 25 on 225
  tube: 25 on 253
  bulb: 25 on 250
  grain: "239"
  mark: "26"
  mark-half: "130"
  focus: bold 30
  trial: "91"
  hint: bold 28
  step: bold underline 130
  wrong: bold 160
  shared: "26"
  intended: "28"
  first: "130"
  second: "91"
  stripe: on 255
  shade: 250 on 238
  region: on 153
  twin: on 195
  area: on 253
  support: 16 on 222
  target: 16 on 157
  selected: 16 on 153
  corner-mark: bold 130
  chosen: 16 on 146
  colour-1: 16 on 153
  colour-2: 16 on 229
  colour-3: 16 on 157
  colour-4: 16 on 217
  colour-5: 16 on 183
  colour-6: 16 on 123
  colour-letter: "242"
  faint: "242"
  key: bold 26
  good: bold 28
  warning: "130"
  bad: bold 160
  band-1: "160"
  band-2: "130"
  band-3: "28"
  band-4: "30"
  band-5: "26"
  band-6: "91"

# The board in pixels. These are laid over the colours of print. A colour with a percentage is
# see-through: it is a wash over a cell, and the clues under it still show.
dark-pixels:
  paper: 232833
  black: 050608
  white: f4f5f8
  grid: 4d5566
  faint-grid: 3a4150
  border: aab3c5
  clue: f4f5f8
  clue-half: ffd98a
  settled: 6b7488
  note: a9cbf5
  lit-note: ffd75e
  corner-mark: ffb98a
  colour-letter: aab3c5
  grain: 8a92a3
  sign: e4e7ee
  grey: 788195
  red: ff7b7b
  orange: e8862a
  yellow: bfa920
  green: 2bab4c
  teal: 1aa69e
  blue: 3583dd
  purple: aa5ce0
  pink: e0609b
  tint: 444b5a
  grey-tint: 373d4a
  red-tint: 5a2f38
  orange-tint: 5f4226
  yellow-tint: 4f4a26
  green-tint: 26503a
  teal-tint: 1f6062
  blue-tint: 26426b
  purple-tint: 4c356b
  pink-tint: 613251
  bulb: 525a6b
  spare: 99a1b2
  mark: 62adff
  mark-half: ffab57
  focus: 7fe3f0
  trial: d39bff
  hint: 6fe398
  step: ffd75e
  wrong: ff6b6b
  shared: 62adff
  intended: 7bd39a
  first: ffab57
  second: d39bff
  shade: 07080b
  trial-shade: 5b3a8c
  region: 4a9bf5 22%
  twin: 7fe3f0 13%
  lit: ffd75e 26%
  area: aab3c5 16%
  support: ffb13c 20%
  target: 6fe398 22%
  fault: ff4d4d 30%
  chosen: 62adff 22%
  cursor: 62adff 22%
  active: 62adff 30%
  colour-1: 3d7bff 40%
  colour-2: f0d020 34%
  colour-3: 2fc85a 34%
  colour-4: ff4d5e 38%
  colour-5: b366ff 38%
  colour-6: 22d3dd 34%
  faint: 8d95a6
  key: 7dbcff
  warning: ffb13c
  band-1: 1d2357
  band-2: 4b2f8f
  band-3: 9c3f9c
  band-4: e0607e
  band-5: fb9d5f
  band-6: fbe9a0

light-pixels:
  paper: ffffff
  grid: a9afbb
  faint-grid: d3d7df
  border: 1c2029
  clue: 14171e
  clue-half: 8a5200
  settled: b0b5c0
  note: 3566b3
  lit-note: b85400
  corner-mark: 8a4a12
  colour-letter: 596070
  grain: b4bac6
  sign: 14171e
  grey: 9398a3
  spare: 7b8291
  mark: 1a66d9
  mark-half: c26a00
  focus: 008c9e
  trial: 8a35d1
  hint: 12903f
  step: a85a00
  wrong: d92626
  shared: 1a66d9
  intended: 2f9457
  first: d97706
  second: 8a35d1
  shade: 272b35
  trial-shade: dcc3f7
  region: 3898f0 20%
  twin: 00a5bd 14%
  lit: ffc800 38%
  area: 596a8c 14%
  support: ffa800 24%
  target: 1fc25a 22%
  fault: ff3030 22%
  chosen: 1a7bff 16%
  cursor: 1a7bff 16%
  active: 1a7bff 22%
  colour-1: 3d7bff 32%
  colour-2: ffdd00 42%
  colour-3: 2fc85a 32%
  colour-4: ff4d5e 32%
  colour-5: b366ff 32%
  colour-6: 10d0e0 32%
  faint: 6b7280
  key: 1a66d9
  warning: c97a00
  band-1: 262d6e
  band-2: 53389c
  band-3: a245a2
  band-4: e86f8a
  band-5: fcab72
  band-6: fdf0b8
