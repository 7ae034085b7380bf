/* one_loop.h: masyu's rule that the lines form a single loop, as a propagator. */
#ifndef KINDS_MASYU_ONE_LOOP_H
#define KINDS_MASYU_ONE_LOOP_H

#include "dlx/dlx.h"
#include "puzzle/puzzle.h"

/* The matrix must have begun with two choices for each edge, as masyu_choice says. */
void one_loop_attach(struct dlx *dlx, const struct puzzle *puzzle);

static inline dlx_choice masyu_choice(int edge, int mark)
{
    return 2 * edge + mark;
}

#endif
