/* combinations.h: the digits that could still fill a cage, as a player lists them. The caller frees
 * the list. */
#ifndef KINDS_VARIANTS_RULES_COMBINATIONS_H
#define KINDS_VARIANTS_RULES_COMBINATIONS_H

#include "puzzle/puzzle.h"

/* Adds each combination, in rising order and with a digit for every cell, that can be written
 * beside the marks with no digit twice among peers. False if the order of the cells matters, if
 * any digits would do, or if listing them would keep a key waiting. */
bool constraint_list_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                                  int_list *digits);

#endif
