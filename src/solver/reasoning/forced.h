/* forced.h: what the engine adds to reasoning: whether anything is left that all solutions share,
 * and the step of last resort. */
#ifndef SOLVER_REASONING_FORCED_H
#define SOLVER_REASONING_FORCED_H

#include "solver/reasoning/climb.h"
#include "solver/solver.h"

/* Asks a solver, loaded with the reasoner's puzzle and starting position, for an undecided slot
 * that has the same value in every solution. A move comes before anything else, if `any` allows
 * anything else at all, and then the nearest to the focus. The reasoner must have a solution.
 * `varies` remembers, from call to call, the slots that are known to differ. */
enum outcome forced_find(const struct reasoner *reasoner, struct solver *solver, bool any,
                         bool *varies, int *slot);
/* Takes that slot's value as a step by search. */
void forced_take(struct reasoner *reasoner, int slot);

#endif
