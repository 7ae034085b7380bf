/* combinations.h: the digits that could still fill a cage, as a player lists them. The caller frees
 * the list. */
#ifndef KINDS_VARIANTS_RULES_COMBINATIONS_H
#define KINDS_VARIANTS_RULES_COMBINATIONS_H

#include "kinds/variants/rules/condition.h"
#include "puzzle/house.h"
#include "puzzle/position.h"
#include "puzzle/puzzle.h"

/* Adds each combination, in rising order and with a digit for every cell, that can be written
 * beside the marks with no digit twice among peers. False if the order of the cells matters, if
 * any digits would do, or if listing them would keep a key waiting. */
bool constraint_list_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                                  int_list *digits);

/* Lists the sets of digits that could fill a condition, in rising order. False if the cells need
 * not all differ, if their order matters, or if there are too many sets. */
bool condition_list_sets(const struct condition *condition, const struct peers *peers,
                         digit_sets *sets);

#endif
