/* names.h: cells, slots, values and clues as people and files write them. */
#ifndef PUZZLE_NAMES_H
#define PUZZLE_NAMES_H

#include "puzzle/house.h"

struct word cell_name(const struct puzzle *puzzle, int cell);          /* r3c4 */
struct word point_name(const struct puzzle *puzzle, int point);        /* r3c4, r3c4nw */
struct word slot_name(const struct puzzle *puzzle, int slot);          /* r3c4, r3c4a, r3c4-r3c5 */
struct word value_name(const struct puzzle *puzzle, slot_value value); /* 5, shaded, line, "." */
struct word clue_name(const struct puzzle *puzzle, clue_value clue);   /* 5, w, 2/3, "." */

struct word house_name(const struct puzzle *puzzle, const struct house *house); /* row 3 */

/* These read such names. They return NOWHERE, UNSET or false for a name that does not belong to
 * this puzzle. */
int slot_named(const struct puzzle *puzzle, const char *name);
slot_value value_named(const struct puzzle *puzzle, const char *name);
bool clue_named(const struct puzzle *puzzle, const char *name, clue_value *clue);

/* Adds one row, with single spaces between cells: of the marks or, if they are NULL, the clues. */
void row_spell(const struct puzzle *puzzle, const slot_value *marks, int row, struct text *out);
/* Names a constraint for use in a sentence: "the 17 cage at r1c1", "the anti-knight rule". */
struct word constraint_title(const struct puzzle *puzzle, const struct constraint *constraint);
/* Whether two or more cells make a run, such as r4c1..r4c3. */
bool cells_are_straight(struct size size, const int_list *cells);
/* Adds a constraint's line in a standard form, however it was typed. */
void constraint_spell(const struct puzzle *puzzle, const struct constraint *constraint,
                      struct text *out);
/* Adds a cell's name, or a constraint's line: "cage 8 r1c1 r1c2". */
void clue_id_spell(const struct puzzle *puzzle, clue_id id, struct text *out);
/* Adds "r1c2, r1c4 and r2c3". */
void clue_ids_spell(const struct puzzle *puzzle, const clue_id *ids, int count, struct text *out);
/* Adds "1, 4 or 7", or with another conjunction. */
void value_set_spell(value_set numbers, const char *conjunction, struct text *out);

/* Reads "9", "10x18" or "10×18": rows first. */
bool size_named(const char *name, struct size *size);

/* Reads "1997 2018", "1997, 2018" or "r1997c2018". */
bool place_named(const char *line, struct table_place *place, struct error *error);

#endif
