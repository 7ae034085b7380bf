/* sudoku.h: 1 to n once in each row, column and box. A clue is its digit. */
#ifndef KINDS_SUDOKU_SUDOKU_H
#define KINDS_SUDOKU_SUDOKU_H

#include "puzzle/kind.h"

extern const struct kind sudoku_kind;

#endif
