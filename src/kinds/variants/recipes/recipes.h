/* recipes.h: the parts of which table.c makes a recipe for each variant. Each function is a member
 * of `struct recipe`, but for the last few, which they share. */
#ifndef KINDS_VARIANTS_RECIPES_RECIPES_H
#define KINDS_VARIANTS_RECIPES_RECIPES_H

#include "puzzle/recipe.h"

/* cages.c */
void killer_start(struct attempt *attempt);
void killer_rework(struct attempt *attempt, const int_list *cells);
void killer_vary(struct attempt *attempt, int cell);
void kenken_start(struct attempt *attempt);
void kenken_rework(struct attempt *attempt, const int_list *cells);
void kenken_vary(struct attempt *attempt, int cell);

/* regions.c */
void jigsaw_lay_out(struct attempt *attempt);
void diagonal_lay_out(struct attempt *attempt);

/* lines.c */
void thermo_start(struct attempt *attempt);
void arrow_start(struct attempt *attempt);

/* signs.c */
void kropki_start(struct attempt *attempt);
void futoshiki_start(struct attempt *attempt);
void skyscrapers_start(struct attempt *attempt);

/* A new solution by the kind's own recipe, with every given and no constraint. */
void attempt_start_plain(struct attempt *attempt);
void attempt_clear_givens(struct attempt *attempt);
void attempt_clear_constraints(struct attempt *attempt);
/* It copies the cells. The number may be NO_NUMBER. */
void attempt_add(struct attempt *attempt, const char *type, int number, const int *cells,
                 int count);

/* The sides of a cell that border on a region or a cage. */
int count_sides_on(struct size size, const int *regions, int cell, int region);

#endif
