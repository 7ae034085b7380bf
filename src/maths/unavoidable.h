/* unavoidable.h: the unavoidable sets of a full grid. The cells in which another solution differs
 * from the grid form such a set: a puzzle with no clue among them would have both solutions. A
 * finder borrows the grid and the budget for as long as it lives. */
#ifndef MATHS_UNAVOIDABLE_H
#define MATHS_UNAVOIDABLE_H

#include "maths/bits.h"
#include "solver/solver.h"

struct finder {
    const struct puzzle *grid;
    const struct budget *budget;
    int cells, width;
    struct puzzle *draft;
    struct solver *solver;   /* Has the blank board loaded, and learns from search to search. */
    struct solver *shrinker; /* For finder_shrink: the grid with one set's cells blanked. */
    slot_value rival[MOST_MEMBERS]; /* The latest solution found that is not the grid. */
    int64_t questions;              /* How many searches were made, as a measure of work. */
};

struct finder finder_new(const struct puzzle *grid, const struct budget *budget);
void finder_free(struct finder *finder);

/* Lists small unavoidable sets, smallest first and none within another: those on a few digits or in
 * one band or stack. There are fewer if time runs out. The caller frees the list. */
struct set_list finder_survey(struct finder *finder);

/* Looks for an unavoidable set that has none of these clue cells. OUTCOME_NONE therefore means that
 * the clues make a unique puzzle. It gives up after `effort` dead ends. */
enum outcome finder_missed(struct finder *finder, const struct cell_set *clues, int64_t effort,
                           struct cell_set *set);
/* Shrinks an unavoidable set to a small one within it, removing the `unwanted` cells first. */
void finder_shrink(struct finder *finder, struct cell_set *set, const bits *unwanted);

#endif
