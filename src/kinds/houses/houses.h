/* houses.h: the all-different machinery of sudoku, Latin and Graeco-Latin squares. A house is a
 * row, a column or a box, and holds each digit once. A board has one layer of houses for each slot
 * in a cell. The functions that take a puzzle fit the members of struct kind. */
#ifndef KINDS_HOUSES_HOUSES_H
#define KINDS_HOUSES_HOUSES_H

#include "puzzle/kind.h"

enum house_shape { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX };

static inline int houses_shapes(const struct puzzle *puzzle)
{
    return puzzle->kind->has_box ? 3 : 2;
}

static inline int houses_layers(const struct puzzle *puzzle)
{
    return puzzle->kind->slots == SLOTS_IN_HALVES ? 2 : 1;
}

/* Which row, column or box a cell is in, from 0 in reading order. */
int house_of(const struct puzzle *puzzle, enum house_shape shape, int cell);
const char *house_shape_name(enum house_shape shape);

bool houses_settle(struct puzzle *puzzle, int *cell, struct error *error);
bool houses_peers(const struct puzzle *puzzle, int slot, int other);
void houses_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults);
void houses_encode(const struct puzzle *puzzle, struct encoding *encoding);
void houses_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues);

#endif
