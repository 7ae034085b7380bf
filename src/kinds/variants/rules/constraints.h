/* constraints.h: the constraints of variant sudoku and Latin squares. table.c has a row for each
 * type, which states it as conditions (condition.h). The rest of this folder works on conditions.
 */
#ifndef KINDS_VARIANTS_RULES_CONSTRAINTS_H
#define KINDS_VARIANTS_RULES_CONSTRAINTS_H

#include "kinds/houses/houses.h"
#include "puzzle/partly_read.h"

extern const struct constraint_type constraint_types[];
extern const struct rule_words constraint_rule_words[];

/* Lists the houses of houses_of, and then each other set of cells that a constraint makes differ.
 * The caller frees the list. */
house_list variant_houses_of(const struct puzzle *puzzle);

/* These are members of `struct kind`. Each deals with the houses, and then with the constraints.
 * `variant_settle` also refuses constraints that are too large to check. */
bool variant_settle(struct puzzle *puzzle, int *cell, struct error *error);
void variant_join_peers(const struct puzzle *puzzle, struct peers *peers);
void variant_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults);
void variant_encode(const struct puzzle *puzzle, struct encoding *encoding);
bool constraint_keeps_meaning(const struct puzzle *puzzle, clue_id id, const int *labels);

#endif
