/* random_loop.h: makes a random loop by the Metropolis method. Each move flips the four edges of
 * one unit square, and moves towards the shapes that the kind scores highly are more often kept. A
 * random loop borrows its attempt, and owns its array. */
#ifndef KINDS_LOOP_RANDOM_LOOP_H
#define KINDS_LOOP_RANDOM_LOOP_H

#include "kinds/loop/loop.h"
#include "puzzle/recipe.h"

enum { UPRIGHT = 1 << NORTH | 1 << SOUTH, LEVEL = 1 << EAST | 1 << WEST };

/* A loop being generated. A "place" is a point's index in a grid padded by one all round. A kind
 * that needs more data makes this the first member of a struct of its own. */
struct random_loop {
    struct attempt *attempt;
    struct size size; /* The size of the grid of points. */
    int place_count;
    int *exits; /* For each point of the padded grid, a bit for each direction that has a line. */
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

/* Serves as a recipe's `start`: draws a loop round the border, then randomises all of it. */
void random_loop_start(struct attempt *attempt);
/* Returns a random loop that starts as the loop in the attempt's solution. */
struct random_loop random_loop_open(struct attempt *attempt,
                                    int (*appraise)(struct random_loop *, int));
/* Makes a few random moves around each of `cells` or, if that is NULL, `sweeps` passes over the
 * whole board. Then stores the loop as the attempt's solution, and frees the loop's array. */
void random_loop_wander(struct random_loop *loop, const int_list *cells, int sweeps);

#endif
