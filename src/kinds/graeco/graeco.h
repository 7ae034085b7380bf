/* graeco.h: two Latin squares laid over each other, with every pair of digits exactly once. */
#ifndef KINDS_GRAECO_GRAECO_H
#define KINDS_GRAECO_GRAECO_H

#include "puzzle/kind.h"

extern const struct kind graeco_kind;
extern const struct ladder graeco_ladder;
extern const struct recipe graeco_recipe;

enum { GRAECO_LARGEST_SIDE = 12 };

bool graeco_guess(struct size size, struct random *random, slot_value *marks);

/* These pack a cell's two digits into a clue, and unpack one. A digit not given is UNSET. */
clue_value graeco_clue(slot_value first, slot_value second);
slot_value graeco_half(clue_value clue, int half);

/* Whether a Graeco-Latin square of this side exists. Tarry proved that none has side 6, and the
 * command `mols 6` proves it again by exhaustive search. */
static inline bool graeco_has_order(int order)
{
    return order != 2 && order != 6;
}

#endif
