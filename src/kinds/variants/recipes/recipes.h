/* recipes.h: the functions from which kinds.c makes a `struct recipe` for each variant, and then
 * the helpers that those functions share. */
#ifndef KINDS_VARIANTS_RECIPES_RECIPES_H
#define KINDS_VARIANTS_RECIPES_RECIPES_H

#include "puzzle/recipe.h"

/* cages.c */
void cages_start(struct attempt *attempt);
void cages_rework(struct attempt *attempt, const int_list *centres);
void cages_vary(struct attempt *attempt, int cell);

/* lines.c */
void thermo_start(struct attempt *attempt);
void arrow_start(struct attempt *attempt);

/* recipes.c */
void jigsaw_lay_out(struct attempt *attempt);
void diagonal_lay_out(struct attempt *attempt);
void kropki_start(struct attempt *attempt);
void futoshiki_start(struct attempt *attempt);
void skyscrapers_start(struct attempt *attempt);

/* Makes a new solution by the kind's own recipe, with every cell given and no constraints. */
void attempt_start_plain(struct attempt *attempt);
/* Adds a constraint of the named type, with a copy of the cells. The number may be NO_NUMBER. */
void attempt_add(struct attempt *attempt, const char *type, int number, const int *cells,
                 int count);

/* Counts the cell's neighbours whose entry in `regions` (a region or cage number) is `region`. */
int count_sides_on(struct size size, const int *regions, int cell, int region);

#endif
