/* variants.h: the members of `struct kind` that sudoku and Latin squares have in common. Both are
 * square boards with a digit in each cell, and both take regions and constraints. */
#ifndef KINDS_VARIANTS_VARIANTS_H
#define KINDS_VARIANTS_VARIANTS_H

#include "kinds/numbers/numbers.h"
#include "kinds/variants/rules/constraints.h"
#include "kinds/variants/rules/own_rule.h"
#include "kinds/variants/techniques/tables.h"

#define KIND_WITH_VARIANTS                                                                    \
    .clue_noun = "clue", .square = true, .geometry = &cell_geometry, .values = VALUES_DIGITS, \
    .notation = &number_notation, .constraint_types = constraint_types,                       \
    .rule_words = constraint_rule_words, .keeps_meaning = constraint_keeps_meaning,           \
    .definer = &variant_definer, .given = number_given, .join_peers = variant_join_peers,     \
    .check = variant_check, .encode = variant_encode, .fitting_clues = houses_fitting_clues,  \
    .number_clue = number_typed_as_given, .variant_ladder = &variant_ladder

#endif
