/* wording.h: a variant's constraints in words, for the panel and the printed page. */
#ifndef VIEWS_VARIANTS_WORDING_H
#define VIEWS_VARIANTS_WORDING_H

#include "views/variants/legibility.h"

struct word puzzle_sort_name(const struct puzzle *puzzle); /* "Masyu", "Killer sudoku" */
struct word board_name(const struct puzzle *puzzle);       /* That and its size: "Masyu 10×10". */

/* Adds what a constraint is to one of its cells, such as "Thermometer, 1st of 4", and on a second
 * line any cells that the board may not make plain. */
void constraint_describe(const struct puzzle *puzzle, clue_id id, int cell, struct text *out);
/* Adds a line for each clue that the drawing leaves in doubt, such as "Renban: r1c1 r1c2 r1c3",
 * and for each region that lies in pieces. */
void puzzle_spell_unclear(const struct puzzle *puzzle, enum surface surface, struct text *out);
/* Adds "1+9  2+8  3+7  4+6" for a cage; or nothing, where there is no short list to give. */
void cage_spell_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                             struct text *out);
/* Returns the sum of some cells, from the cages wholly among them and the digits in the others:
 * "45" or "38 + 2 cells". It is empty if no part of the sum is known. */
struct word cells_sum_words(const struct puzzle *puzzle, const int_list *cells,
                            const slot_value *marks);

#endif
