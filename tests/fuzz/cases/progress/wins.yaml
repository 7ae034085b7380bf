version: 1
solved:
- {puzzle: sudoku-ecf64e011308b9e5, grade: easy, seconds: 140, hints: 2, date: 2026-12-25}
- {puzzle: sudoku-00000000000000a1, grade: easy, seconds: 95, hints: 1, date: 2026-12-31, daily: 2026-12-31}
- {puzzle: sudoku-00000000000000a2, grade: easy, seconds: 20, hints: 4, revealed: true, date: 2026-12-31}
- {puzzle: masyu-00000000000000a3, grade: easy, seconds: 30, hints: 0, date: 2027-01-01, daily: 2027-01-01}
- {puzzle: mex-00000000000000a4, seconds: 61, hints: 0, date: 2027-01-01}
