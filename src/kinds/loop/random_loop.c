#include "kinds/loop/random_loop.h"

enum { REWORK_SWEEPS = 6, REWORK_RADIUS = 2 };
enum { CROSSING = UPRIGHT | LEVEL };

/* Whether toggling the square's four edges leaves a single loop. The loop must run along one
 * unbroken stretch of them, and touch no other corner. */
static bool can_flip(const struct random_loop *loop, int place)
{
    int sides = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        enum direction out = square_walk(i), back = direction_clockwise(out);
        int exits = loop->exits[place];
        if ((exits ^ 1 << out ^ 1 << back) == CROSSING)
            return false;
        sides |= exits & 1 << out;
        place += loop->steps[out];
    }
    return sides != 0 && sides != CROSSING && !is_straight(sides);
}

/* Toggles the square's four edges between line and cross, and returns the gain in score. */
static int flip(struct random_loop *loop, int place)
{
    for (int i = 0; i < DIRECTIONS; place += loop->steps[square_walk(i++)])
        loop->exits[place] ^= 1 << square_walk(i) | 1 << direction_clockwise(square_walk(i));
    return loop->appraise(loop, place);
}

/* Tries random flips, among the squares whose top left corners are within a radius of the point. */
static void wander(struct random_loop *loop, int point, int radius, int sweeps)
{
    struct random *random = &loop->attempt->random;
    int row = grid_row(loop->size, point), column = grid_column(loop->size, point);
    int top = MAX(row - radius, 0), rows = MIN(row + radius, loop->size.rows - 1) - top;
    int left = MAX(column - radius, 0);
    int columns = MIN(column + radius, loop->size.columns - 1) - left;
    int origin = random_loop_place(loop, grid_cell(loop->size, top, left));
    for (; sweeps > 0 && !budget_spent(loop->attempt->budget); sweeps--) {
        for (int i = 0; i < rows * columns; i++) {
            int place = origin + random_below(random, rows) * loop->steps[SOUTH];
            place += random_below(random, columns);
            /* A flip that lowers the score by n is kept with probability (3/4)^n. */
            int loss = can_flip(loop, place) ? -flip(loop, place) : 0;
            while (loss > 0 && random_below(random, 4) > 0)
                loss--;
            if (loss > 0)
                flip(loop, place);
        }
    }
}

void random_loop_wander(struct random_loop *loop, const int_list *cells, int sweeps)
{
    struct size size = loop->size;
    if (!cells)
        wander(loop, 0, MAX(size.rows, size.columns), sweeps);
    for (int i = 0; cells && i < cells->count; i++)
        wander(loop, puzzle_cell_point(loop->attempt->puzzle, cells->items[i]), REWORK_RADIUS,
               REWORK_SWEEPS);
    for (int point = 0; point < grid_cells(size); point++) {
        int exits = loop->exits[random_loop_place(loop, point)];
        for (enum direction way = EAST; way <= SOUTH; way++) {
            int edge = grid_edge(size, point, way);
            if (edge != NOWHERE)
                loop->attempt->solution[edge] = exits & 1 << way ? LINE : CROSS;
        }
    }
    free(loop->exits);
}

void random_loop_start(struct attempt *attempt)
{
    struct size size = puzzle_points(attempt->puzzle);
    for (int edge = 0; edge < grid_edges(size); edge++)
        attempt->solution[edge] = CROSS;
    for (int i = 0, point = 0; i < DIRECTIONS; i++)
        for (enum direction way = square_walk(i); grid_step(size, point, way) != NOWHERE;
             point = grid_step(size, point, way))
            attempt->solution[grid_edge(size, point, way)] = LINE;
    attempt->puzzle->kind->recipe->rework(attempt, NULL);
}

struct random_loop random_loop_open(struct attempt *attempt,
                                    int (*appraise)(struct random_loop *, int))
{
    struct size size = puzzle_points(attempt->puzzle);
    int width = size.columns + 2, places = (size.rows + 2) * width;
    struct random_loop loop = {
        attempt, size, places, NEW(int, places), .steps = {-width, 1, width, -1}, appraise};
    for (int point = 0; point < grid_cells(size); point++)
        for (enum direction way = NORTH; way <= WEST; way++)
            loop.exits[random_loop_place(&loop, point)] |=
                (loop_exit(size, attempt->solution, point, way) == LINE) << way;
    return loop;
}
