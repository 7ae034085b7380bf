/* repair.h: making a puzzle unique by changing few of its clues. */
#ifndef SOLVER_REPAIR_H
#define SOLVER_REPAIR_H

#include "solver/solver.h"

struct repair {
    enum outcome outcome; /* OUTCOME_NONE means that no repair was found, not that none exists. */
    /* The caller frees the puzzle. If the outcome is FOUND, it is proved unique. If it is
     * UNKNOWN, it is the solvable draft that came closest, or NULL. */
    struct puzzle *puzzle;
    bool hurried; /* Time ran out, so a repair with fewer changes may have been missed. */
};

/* Repairs a puzzle of a kind that the editor can set. The result keeps any intended solution, and
 * has the puzzle's symmetry. Clue ids do not change, since a constraint is only ever switched off
 * or given another number. */
struct repair repair_find(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget);

bool repair_changes(const struct puzzle *before, const struct puzzle *after, clue_id id);

#endif
