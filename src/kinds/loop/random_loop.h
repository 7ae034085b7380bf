/* random_loop.h: makes a random loop by the Metropolis method. Each move flips the four edges of
 * one unit square, and moves towards the shapes that the kind scores highly are more often kept. A
 * random loop borrows its attempt, and owns its array. */
#ifndef KINDS_LOOP_RANDOM_LOOP_H
#define KINDS_LOOP_RANDOM_LOOP_H

#include "kinds/loop/loop.h"
#include "puzzle/recipe.h"

enum { UPRIGHT = 1 << NORTH | 1 << SOUTH, LEVEL = 1 << EAST | 1 << WEST };

/* A place is a point in a grid that has a margin of one all round, which the loop never enters. A
 * kind that has more to keep makes this the first member of a struct of its own. */
struct random_loop {
    struct attempt *attempt;
    struct size size; /* The size of the grid of points. */
    int place_count;
    int *exits; /* For each place, a bit for each direction. */
    int steps[DIRECTIONS];
    /* Returns by how much the score rose when the square with this top left corner was flipped. */
    int (*appraise)(struct random_loop *loop, int place);
};

/* Returns the direction in which a clockwise walk round a square leaves each corner. The top left
 * corner is 0. */
static inline enum direction square_walk(int corner)
{
    static const enum direction ways[] = {EAST, SOUTH, WEST, NORTH};
    return ways[corner];
}

static inline bool is_straight(int exits)
{
    return exits == UPRIGHT || exits == LEVEL;
}

static inline int random_loop_place(const struct random_loop *loop, int point)
{
    return point + 2 * grid_row(loop->size, point) + loop->steps[SOUTH] + 1;
}

/* A recipe's `start`. Draws the loop round the border, and has the kind rework the whole board. */
void random_loop_start(struct attempt *attempt);
/* Starts from the loop in the attempt's solution. */
struct random_loop random_loop_open(struct attempt *attempt,
                                    int (*appraise)(struct random_loop *, int));
/* Makes a few random moves around each of these cells or, if `cells` is NULL, so many sweeps over
 * the whole board. It then puts the loop back as the attempt's solution, and frees its array. */
void random_loop_wander(struct random_loop *loop, const int_list *cells, int sweeps);

#endif
