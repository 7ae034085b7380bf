/* hint.h: what to tell a player who asks for help: which of their marks are wrong, and what to
 * do next. A hint owns its text and its step. */
#ifndef SOLVER_HINT_H
#define SOLVER_HINT_H

#include "puzzle/step.h"
#include "solver/reasoner.h"
#include "solver/solver.h"

enum track {
    TRACK_UNKNOWN,
    TRACK_ON,
    TRACK_DEAD_END,
    TRACK_UNSOLVABLE, /* The clues themselves have no solution, so no mark is to blame. */
};

/* Whether a player's marks can still lead to any solution and, if not, which are to blame. Notes
 * play no part. The check owns its list and its solution. */
struct mistake_check {
    enum track track;
    /* The cells or edges that the player marked wrongly, earliest first. A mark is wrong if it
     * leaves no solution together with the right marks before it. */
    int_list mistakes;
    /* A solution that agrees with every right mark up to the last mistake found; or NULL. */
    slot_value *solution;
};

/* Finds up to `most_mistakes` wrong marks; with 0, only whether there is one. If some of the
 * puzzle's rules are unread, marks are compared with its stated solution, if it has one. It may
 * load the puzzle into the solver. */
struct mistake_check mistakes_check(struct solver *solver, const struct puzzle *puzzle,
                                    const struct position *position, int most_mistakes,
                                    const struct budget *budget);
void mistake_check_free(struct mistake_check *check);

enum hint_outcome {
    HINT_UNKNOWN, /* Time ran out, or a hint would need rules that could not be read. */
    HINT_STEP,
    HINT_MISTAKE,     /* The mark in `slot` is the earliest that leaves no solution. */
    HINT_WRONG_NOTE,  /* The notes of `slot` wrongly leave out `value`. */
    HINT_NO_SOLUTION, /* The clues themselves have no solution, so no mark is to blame. */
    HINT_SOLVED,
    HINT_NOTHING_FORCED, /* Several solutions remain, and no move is common to them all. */
};

struct hint {
    enum hint_outcome outcome;
    char *text; /* The message for the player; NULL if the outcome is HINT_STEP. */
    int slot;   /* The cell or edge whose mark or notes are wrong; or NOWHERE. */
    slot_value value;
    struct step step;
    /* All the steps from `step` until a digit is placed. It is empty if the kind has no candidates,
     * if the named techniques reach no digit, and with HINT_TO_A_MOVE. */
    step_list proof;
};

enum hint_reach {
    /* The hint is only the first deduction towards a move. It may include a few obvious ones, such
     * as removing a placed digit from its row's candidates. */
    HINT_ONE_DEDUCTION,
    /* The hint is the whole proof of a line, a shaded cell or a digit. Only a nested what-if may
     * stop short of such a move. */
    HINT_TO_A_MOVE,
};

/* Finds the mark with the cheapest proof, and among equals the nearest to the last move. The proof
 * uses no technique harder than the puzzle needs, except one with a positive `ease`.
 *
 * To play the step, mark each fact that is not denied. For a denied fact, first complete the
 * slot's notes if they are neither complete nor handwritten, and then take the value out of
 * them. If that is done, the same hint never comes twice. */
struct hint hint_find(struct reasoner *reasoner, struct solver *solver, const struct puzzle *puzzle,
                      const struct position *position, enum hint_reach reach,
                      const struct budget *budget);
void hint_free(struct hint *hint); /* Accepts {0}. */

#endif
