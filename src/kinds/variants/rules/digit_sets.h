/* digit_sets.h: the sets of digits that could fill a cage, or any condition like one. The caller
 * frees the list. */
#ifndef KINDS_VARIANTS_RULES_DIGIT_SETS_H
#define KINDS_VARIANTS_RULES_DIGIT_SETS_H

#include "kinds/variants/rules/condition.h"
#include "puzzle/peers.h"
#include "puzzle/position.h"

/* Lists them in rising order. False if the cells need not all differ, if their order matters, or
 * if there are too many sets. */
bool condition_list_sets(const struct condition *condition, const struct peers *peers,
                         digit_sets *sets);

#endif
