# Red is never set against green: what is well is blue, and what is wrong is orange or yellow.
basic:
  focus: bold
  hint: bold 6
  wrong: bold 3
  intended: bold
  struck: 0 on 3
  area: reverse
  support: 0 on 7
  target: 0 on 6
  fault: 0 on 3
  good: bold 6
  bad: bold 3
  band-1: bold 3
  band-3: bold

rich:
  hint: bold 39
  wrong: bold 202
  intended: "245"
  trial: "175"
  second: "39"
  struck: 16 on 208
  support: 16 on 228
  target: 16 on 117
  fault: 16 on 208
  good: bold 33
  bad: bold 202
  band-1: "202"
  band-2: "33"
  band-3: "178"
  band-4: "74"
  band-5: "175"
  band-6: "245"

dark: {focus: bold 228, hint: bold 153, good: bold 117, bad: bold 208, wrong: bold 208}
light: {focus: bold 16, hint: bold 25, good: bold 25, bad: bold 166, trial: "126", band-3: "94"}

dark-pixels: {hint: b5e2ff, target: 8fd0ff 26%, wrong: ff9d2e, fault: ff8c1a 34%, support: f5ee70 18%, warning: f5ee70, focus: f5ee70, intended: aab3c5, second: 8fd0ff, trial: f0a3cf}
light-pixels: {hint: 0a4f8f, target: 56b4e9 30%, wrong: c94f00, fault: f07000 28%, support: f0e442 40%, warning: 8f8300, focus: 14171e, intended: 6b7280, second: 0072b2, trial: a8417c}
