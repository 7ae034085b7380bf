/* repair.h: making a puzzle unique by changing few of its clues. */
#ifndef SOLVER_REPAIR_H
#define SOLVER_REPAIR_H

#include "solver/solver.h"

struct repair {
    enum outcome outcome;  /* NONE: it found no repair, which is no proof that there is none. */
    struct puzzle *puzzle; /* If FOUND: proved unique, and the caller's to free. */
    bool hurried;          /* Time ran out in the search for one with fewer changes. */
};

/* The kind must be one that can be set. The repair keeps any intended solution. */
struct repair repair_find(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget);

#endif
