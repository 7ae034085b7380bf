/* evidence.h: the least that a reader must know of a condition's cells to follow an argument. Any
 * argument says that no way of filling them is within a claim: one with this digit here, say. */
#ifndef KINDS_VARIANTS_TECHNIQUES_EVIDENCE_H
#define KINDS_VARIANTS_TECHNIQUES_EVIDENCE_H

#include "kinds/variants/techniques/tables.h"

/* Widens ways->known as far as that stays so of ways->claim, towards what is short to say: nothing,
 * a bound, a parity. Then it cites what is left of it. */
void evidence_cite(struct reasoning *state, struct ways *ways);

/* Sets of digits that hold the given ones, within `all`. */
value_set digits_at_least(value_set digits, value_set all);
value_set digits_at_most(value_set digits, value_set all);
value_set digits_of_parity(value_set digits, value_set all);

#endif
