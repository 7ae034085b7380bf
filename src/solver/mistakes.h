/* mistakes.h: whether a player's marks can still lead to a solution, any solution, and if not,
 * which are to blame. Notes play no part. The marks of a partly read puzzle are
 * judged against its stated solution, if it has one. The check may load the puzzle into the solver.
 */
#ifndef SOLVER_MISTAKES_H
#define SOLVER_MISTAKES_H

#include "solver/solver.h"

enum track {
    TRACK_UNKNOWN,
    TRACK_ON,
    TRACK_DEAD_END,
    TRACK_UNSOLVABLE, /* The clues themselves have no solution, so no mark is to blame. */
};

/* Owns its list and its solution. */
struct mistake_check {
    enum track track;
    /* The slots of the wrong marks, earliest first. A mark is wrong if it leaves no solution
     * together with the right marks before it; so the first is "the mistake". */
    int_list mistakes;
    slot_value *solution; /* One that agrees with every right mark up to the last found; or NULL. */
};

/* Stops after `most_mistakes`; with 0 it tells only whether there is one. */
struct mistake_check mistakes_check(struct solver *solver, const struct puzzle *puzzle,
                                    const struct position *position, int most_mistakes,
                                    const struct budget *budget);
void mistake_check_free(struct mistake_check *check);

#endif
