/* hint.h: what to tell a player who asks for help, from wherever they stand. A hint owns its text
 * and its step. */
#ifndef SOLVER_HINT_H
#define SOLVER_HINT_H

#include "puzzle/step.h"
#include "solver/reasoner.h"
#include "solver/solver.h"

enum hint_outcome {
    HINT_UNKNOWN, /* The budget ran out, or the rules that were read do not tell. */
    HINT_STEP,
    HINT_MISTAKE,     /* The mark in `slot` is the earliest that leaves no solution. */
    HINT_WRONG_NOTE,  /* The completed notes of `slot` lack `value`, and leave no solution. */
    HINT_NO_SOLUTION, /* Of the clues themselves, so that no mark is to blame. */
    HINT_SOLVED,
    HINT_NOTHING_FORCED, /* Several solutions remain, and no move is common to them all. */
};

struct hint {
    enum hint_outcome outcome;
    char *text; /* For all but a step: the whole matter in a sentence or two, naming any slot. */
    int slot;   /* NOWHERE unless a mark or a note is wrong. */
    slot_value value;
    struct step step;
};

enum hint_reach {
    /* One deduction, which rests on nothing that the position lacks but a little bookkeeping. */
    HINT_ONE_DEDUCTION,
    /* On to a line, a shaded cell or a digit, with the crosses, kept cells and eliminations that it
     * needs folded in. Only a nested what-if may stop short of one. */
    HINT_TO_A_MOVE,
};

/* The simplest step, and among equals the nearest to the last move.
 *
 * To play it, mark each fact that is not denied. For a denied one, complete the slot's notes if
 * they are neither complete nor handwritten, and take the value out. Then the same hint never comes
 * twice. */
struct hint hint_find_reaching(struct reasoner *reasoner, struct solver *solver,
                               const struct puzzle *puzzle, const struct position *position,
                               enum hint_reach reach, const struct budget *budget);
/* The same, for one deduction. */
struct hint hint_find(struct reasoner *reasoner, struct solver *solver, const struct puzzle *puzzle,
                      const struct position *position, const struct budget *budget);
void hint_free(struct hint *hint); /* Accepts {0}. */

#endif
