/* numbers.h: what the kinds with numbers in their cells have in common. */
#ifndef KINDS_NUMBERS_NUMBERS_H
#define KINDS_NUMBERS_NUMBERS_H

#include "puzzle/kind.h"
#include "puzzle/recipe.h"

/* These two are members of `struct kind`, for a kind whose clues and marks are the same numbers,
 * one to a cell. */
extern const struct notation number_notation;
slot_value number_given(const struct puzzle *puzzle, int slot);

bool number_read_clue(const char *word, clue_value *clue);
/* Two choices for a kind's `number_clue`: a typed number gives a slot's value, or is the clue. */
bool number_typed_as_given(const struct puzzle *puzzle, int slot, slot_value number,
                           clue_value *clue);
bool number_typed_as_clue(const struct puzzle *puzzle, int slot, slot_value number,
                          clue_value *clue);

/* Reports each number that appears twice in a row or a column, ignoring UNSET cells. `qualifier`
 * goes before the number in the message: "kept " gives "are both kept 3s". It may be empty. */
void numbers_check_lines(const struct puzzle *puzzle, const int64_t *numbers, const char *qualifier,
                         struct faults *faults);

/* For each cell, the nearest cell before it in its row (`along` EAST) or its column (SOUTH) that
 * holds the same number, or NOWHERE. The caller frees the array. */
int *numbers_earlier_twins(struct size size, const int64_t *numbers, enum direction along);

/* Gives an empty cell a random number, from 1 to the longer side, that its row and column lack.
 * There is always such a number, though other cells may have to be renumbered. */
void lines_fill_cell(struct attempt *attempt, int cell);

/* Fails if two rows, or two columns, of one band have no clue, since they could change places in
 * any solution. A band is the lines through one box, or the whole board if it has no boxes. */
bool lines_admit_pattern(const struct pattern *pattern, struct error *error);

#endif
