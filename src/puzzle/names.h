/* names.h: cells, slots, values and clues as people and files write them. */
#ifndef PUZZLE_NAMES_H
#define PUZZLE_NAMES_H

#include "puzzle/puzzle.h"

struct word cell_name(const struct puzzle *puzzle, int cell);          /* r3c4 */
struct word slot_name(const struct puzzle *puzzle, int slot);          /* r3c4, r3c4a, r3c4-r3c5 */
struct word value_name(const struct puzzle *puzzle, slot_value value); /* 5, shaded, line, "." */
struct word clue_name(const struct puzzle *puzzle, clue_value clue);   /* 5, w, 2/3, "." */

/* The reverse: NOWHERE, UNSET or false for a name that is not this puzzle's. */
int slot_named(const struct puzzle *puzzle, const char *name);
slot_value value_named(const struct puzzle *puzzle, const char *name);
bool clue_named(const struct puzzle *puzzle, const char *name, clue_value *clue);

/* Adds one row, with single spaces between cells: of the marks or, if they are NULL, the clues. */
void row_spell(const struct puzzle *puzzle, const slot_value *marks, int row, struct text *out);
/* Adds "r1c2, r1c4 and r2c3". */
void cells_spell(const struct puzzle *puzzle, const int *cells, int count, struct text *out);

/* Reads "9", "10x18" or "10×18": rows first. */
bool size_named(const char *name, struct size *size);

#endif
