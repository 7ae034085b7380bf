/* encoding.h: a puzzle as an exact-cover matrix, with the choices that stand for each slot's
 * values. A kind fills one in; the solver owns it and its matrix. */
#ifndef PUZZLE_ENCODING_H
#define PUZZLE_ENCODING_H

#include "dlx/dlx.h"
#include "puzzle/puzzle.h"

/* A slot can take `count` values from `first_value` on, as the choices from `first_choice` on.
 * Every solution takes exactly one of them, and no two solutions agree in every slot. */
struct binding {
    slot_value first_value;
    dlx_choice first_choice;
    int count;
};

struct encoding {
    struct dlx *dlx;
    struct binding *slots;
    const struct budget
        *budget; /* Once it is spent a kind may stop short: nothing will be sealed. */
    /* Optional: marks that will be required. A rule that they already fulfil may be left out. */
    const slot_value *settled;
    bool single_use;           /* The matrix depends on the givens after all. */
    bool impossible;           /* By a theorem that is beyond the search. */
    const char *rule_left_out; /* What only the propagator says, if there is one. */
};

enum { LONGEST_BAN = 4 };

struct ban {
    struct fact facts[LONGEST_BAN]; /* Each about a different slot. */
    int count;
    int accomplice; /* Another cell whose clue it needs, and which states it too; or NOWHERE. */
};

struct bans {
    LIST(struct ban) list;
};

#endif
