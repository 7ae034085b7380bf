/* constraints.h: the constraints of variant sudoku and Latin squares, as the kinds that take them
 * use them. table.c has a row for each. All else in this folder is written once, over the
 * conditions that the rows state. */
#ifndef KINDS_VARIANTS_RULES_CONSTRAINTS_H
#define KINDS_VARIANTS_RULES_CONSTRAINTS_H

#include "puzzle/kind.h"
#include "puzzle/partly_read.h"

extern const struct constraint_type constraint_types[];

/* Fails if the puzzle's diagrams would not fit in memory. */
bool constraints_check_size(const struct puzzle *puzzle, struct error *error);
/* The plain rule check, of the constraints alone. */
void constraints_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults);

/* See struct kind. */
bool constraint_keeps_meaning(const struct puzzle *puzzle, clue_id id, const int *labels);

/* Adds the constraints' items and options. Under each cell it lists where a run of items starts,
 * one for each digit, which that cell's options must use. */
void constraints_encode(const struct puzzle *puzzle, struct encoding *encoding, int_list *items_of);
extern const struct rule_words constraint_rule_words[];

#endif
