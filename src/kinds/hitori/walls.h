/* walls.h: hitori's rule that the kept cells are connected, as a propagator. */
#ifndef KINDS_HITORI_WALLS_H
#define KINDS_HITORI_WALLS_H

#include "dlx/dlx.h"
#include "puzzle/grid.h"

/* Attaches the propagator. The matrix must begin with two choices for each cell, numbered as
 * hitori_choice numbers them. */
void walls_attach(struct dlx *dlx, struct size size);

static inline dlx_choice hitori_choice(int cell, int mark)
{
    return 2 * cell + mark;
}

#endif
