/* variant.h: what the readers of other programs' variants share: boards with regions, and
 * constraints by our own names. The caller frees each puzzle and each list that is returned. */
#ifndef FORMATS_FOREIGN_VARIANT_H
#define FORMATS_FOREIGN_VARIANT_H

#include "puzzle/puzzle.h"

/* Makes a jigsaw sudoku with these regions, or a Latin square if no sudoku has that size. */
struct puzzle *variant_jigsaw(int side, const int *regions, struct error *error);

/* Adds a constraint, and takes over the cells even if it fails. The number may be NO_NUMBER. */
bool variant_add(struct puzzle *puzzle, const char *name, int number, int_list cells,
                 struct error *error);

/* Returns the cells whose entry in `blocks` is `block`. */
int_list cells_of_block(struct size size, const int *blocks, int block);
int_list cells_of_diagonal(struct size size, bool rising); /* The cells run from left to right. */
void cells_sort(int *cells, int count);                    /* Sorts into reading order. */

#endif
