/* commission.h: the puzzle that the generator is asked for. The same commission always gives the
 * same puzzle. */
#ifndef SOLVER_COMMISSION_H
#define SOLVER_COMMISSION_H

#include "puzzle/puzzle.h"
#include "puzzle/symmetry.h"

struct commission {
    const struct kind *kind;
    struct size size;
    enum grade grade;
    enum symmetry symmetry;
    uint64_t seed;
};

#endif
