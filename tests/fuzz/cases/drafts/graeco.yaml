kind: graeco
note: |
  Two
  lines
grid:
- 1/1 ./2 .
- . 3/. .
- . . .
