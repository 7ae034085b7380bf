/* techniques.h: the techniques that variants add to those of houses, and the ladder of them all. */
#ifndef KINDS_VARIANTS_TECHNIQUES_TECHNIQUES_H
#define KINDS_VARIANTS_TECHNIQUES_TECHNIQUES_H

#include "kinds/variants/techniques/tables.h"

extern const struct technique plain_fit, easy_fit, medium_fit, hard_fit, needs, short_45, long_45;
extern const struct technique common_peer, pair_of_peers, triple_of_peers;
extern const struct technique leftovers, linked;

extern const struct ladder variant_ladder;

#endif
