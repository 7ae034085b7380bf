/* transform.h: a whole draft turned, reflected, shifted or relabelled, with its answer, pattern,
 * regions and constraints. Each function returns a changed copy for the caller to free, or else
 * NULL and the reason why some part cannot follow. */
#ifndef GAME_EDIT_TRANSFORM_H
#define GAME_EDIT_TRANSFORM_H

#include "puzzle/puzzle.h"

/* A motion transposes the board, then flips it, and then shifts it. */
struct motion {
    bool transposes; /* Rows become columns. */
    bool flips_rows, flips_columns;
    struct offset shift; /* Cells wrap around the edges; boxes do not move. */
};

struct puzzle *puzzle_moved(const struct puzzle *puzzle, struct motion motion, struct error *error);

/* `labels` is the setter's text: two numbers to swap, or the new label of each number from 1 up. */
struct puzzle *puzzle_relabelled(const struct puzzle *puzzle, const char *labels,
                                 struct error *error);

#endif
