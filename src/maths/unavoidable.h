/* unavoidable.h: the unavoidable sets of a full grid. The cells in which another solution differs
 * from the grid are one, for a puzzle with no clue among them would have both solutions. A finder
 * borrows the grid and the budget for as long as it lives. */
#ifndef MATHS_UNAVOIDABLE_H
#define MATHS_UNAVOIDABLE_H

#include "maths/bits.h"
#include "solver/solver.h"

struct finder {
    const struct puzzle *grid;
    const struct budget *budget;
    int cells, width;
    struct puzzle *draft;
    struct solver *solver;   /* Holds the blank board, and learns from question to question. */
    struct solver *shrinker; /* Holds the grid with one set blanked. */
    slot_value rival[MOST_MEMBERS]; /* The latest solution found that is not the grid. */
    int64_t questions;              /* A measure of the engine's work. */
};

struct finder finder_new(const struct puzzle *grid, const struct budget *budget);
void finder_free(struct finder *finder);

/* Small sets, smallest first and none within another: those that involve a few digits, or one band
 * or stack. There are fewer if time runs out. The caller frees the list. */
struct set_list finder_survey(struct finder *finder);

/* Looks for a set that misses all of these clues, so NONE means that they make a unique puzzle. It
 * gives up after `effort` dead ends. */
enum outcome finder_missed(struct finder *finder, const struct cell_set *clues, int64_t effort,
                           struct cell_set *set);
/* Replaces a set by a small one within it, getting rid first of the cells in `unwanted`. */
void finder_shrink(struct finder *finder, struct cell_set *set, const bits *unwanted);

#endif
