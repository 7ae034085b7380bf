/* random_latin.h: random numbers in a grid, with none twice in a row or column: a whole Latin
 * square, or the kept cells of a hitori. */
#ifndef KINDS_NUMBERS_RANDOM_LATIN_H
#define KINDS_NUMBERS_RANDOM_LATIN_H

#include "puzzle/recipe.h"

/* Gives an empty cell a number from 1 to the longer side that neither of its lines has. There is
 * always a way, though it may renumber other cells. */
void lines_fill_cell(struct attempt *attempt, int cell);

/* Fails if two parallel lines of one band, which is a box's or else the whole board, have no clue:
 * they could change places in any solution. */
bool lines_admit_pattern(const struct pattern *pattern, struct error *error);

#endif
