# Ready-made rules. A puzzle uses one by its name, with no `define` of its own; or copy one into your
# file and change it. Each has the same four lines, with no quotes and no comments between them.
define:
  lockout:
    test: abs(x[1] - x[k]) >= n / 2 and all(d < min(x[1], x[k]) or d > max(x[1], x[k]) for d in x[2..k-1])
    look: blue line
    text: A lockout line's ends differ by at least half the largest digit, rounded down, and its other digits lie strictly outside their range.
  parity:
    test: all(x[i] % 2 != x[i+1] % 2 for i in 1..k-1)
    look: red line
    text: Along a parity line, odd and even digits alternate.
  same-parity:
    test: all(x[i] % 2 == x[i+1] % 2 for i in 1..k-1)
    look: orange line
    text: The digits on a same-parity line are all odd or all even.
  ten-line:
    test: sum(x) % 10 == 0 and all(sum(x[1..i-1]) % 10 + x[i] <= 10 for i in 1..k)
    look: grey line
    text: A ten line can be cut into stretches that each add up to 10.
  equal-steps:
    test: all(x[i-1] + x[i+1] == 2 * x[i] for i in 2..k-1)
    look: teal line
    text: Along an equal-steps line, the digits rise or fall by the same amount at each step, which may be 0.
  same-difference:
    test: all(abs(x[i-1] - x[i]) == abs(x[i] - x[i+1]) for i in 2..k-1)
    look: pink line
    text: Along a same-difference line, each two neighbours differ by the same amount.
  numbered-room:
    test: x[x[1]] == t
    look: black outside
    text: A numbered room's clue is the Nth digit from its side, where N is the first.
  counting-circles:
    test: all(count(d == v for d in x) in [0, v] for v in 1..n)
    look: purple circle
    text: A digit in a circle says how many of the circles hold that digit.
  contains:
    test: all(count(d == v for d in x) >= count(d == v for d in ts) for v in ts)
    look: green cage
    text: A cage marked C contains each digit that it lists.
  distinct-count:
    test: distinct(x) == t
    look: orange cage
    text: A cage marked D holds as many distinct digits as its number says.
  magic-square:
    test: k == 9 and all(sum(x[[i, i+1, i+2]]) == sum(x[[1, 5, 9]]) for i in [1, 4, 7]) and all(sum(x[[i, i+3, i+6]]) == sum(x[[3, 5, 7]]) for i in 1..3)
    look: yellow shade
    text: In a shaded magic square, the three rows, the three columns and both diagonals have one sum.
  entropy:
    test: distinct(3 * (d - 1) / n for d in x) == 3
    look: orange cage
    text: The cells hold a low, a middle and a high digit, from the three thirds of the digits.
