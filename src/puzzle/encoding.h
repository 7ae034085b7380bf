/* encoding.h: a puzzle as the solver sees it: an exact-cover matrix, with the choices that stand
 * for each slot's values. A kind fills one in; the solver owns it and its matrix. */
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
    /* The time limit. Once it is spent, encoding may stop early, as the matrix will not be used. */
    const struct budget *budget;
    /* Optional: slot values that the search will fix. Rules that they satisfy need no encoding. */
    const slot_value *settled;
    /* Set by the kind if this matrix depends on the givens, and so cannot be reused. */
    bool single_use;
    bool impossible; /* Set by the kind if a theorem shows that there is no solution. */
    /* Names the rule that a propagator enforces and the matrix lacks; or NULL. */
    const char *rule_left_out;
};

enum { LONGEST_BAN = 4 };

/* Facts that a clue forbids to be true together. With clues stated as bans, the diagnosis can
 * switch them on and off in one matrix, even for a kind that builds its clues into the matrix. */
struct ban {
    struct fact facts[LONGEST_BAN]; /* Each fact is about a different slot. */
    int count;
    /* A second cell whose clue this ban depends on, and which lists the same ban; or NOWHERE. */
    int accomplice;
};

struct bans {
    LIST(struct ban) list;
};

#endif
