/* A random slitherlink. Cells are scored so that the loop winds: a loop that is left to itself
 * leaves wide fields of zeros. */
#include "kinds/loop/random_loop.h"
#include "kinds/slitherlink/slitherlink.h"

/* The score of a cell, by its number of lines. These values give the loop the look of published
 * ones. */
static const int score[DIRECTIONS + 1] = {0, 1, 1, 4, 0};

enum { LEAST_SWEEPS = 15 };

/* Counts the lines round the cell with this top left corner. */
static int count_lines(const struct random_loop *loop, int place)
{
    int near = loop->exits[place], far = loop->exits[place + loop->steps[SOUTH] + 1];
    return (near >> EAST & 1) + (near >> SOUTH & 1) + (far >> NORTH & 1) + (far >> WEST & 1);
}

/* Returns the gain in score of the flipped cell and its neighbours. The padding round the board is
 * scored like the cells, which draws the loop out to the border. */
static int appraise(struct random_loop *loop, int place)
{
    int lines = count_lines(loop, place), gain = score[lines] - score[DIRECTIONS - lines];
    for (int i = 0, corner = place; i < DIRECTIONS; corner += loop->steps[square_walk(i++)]) {
        int beside = count_lines(loop, place + loop->steps[i]);
        bool drawn = loop->exits[corner] & 1 << square_walk(i);
        gain += score[beside] - score[drawn ? beside - 1 : beside + 1];
    }
    return gain;
}

static void rework(struct attempt *attempt, const int_list *cells)
{
    struct puzzle *puzzle = attempt->puzzle;
    struct random_loop loop = random_loop_open(attempt, appraise);
    random_loop_wander(&loop, cells,
                       LEAST_SWEEPS + 3 * MIN(puzzle->size.rows, puzzle->size.columns));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        puzzle->clues[cell] = slitherlink_count_sides(puzzle->size, attempt->solution, cell, LINE);
}

const struct recipe slitherlink_recipe = {
    .start = random_loop_start,
    .rework = rework,
    .reaches = REACHES({GRADE_EASY, {1, 1}}, {GRADE_MEDIUM, {2, 2}}, {GRADE_HARD, {2, 3}},
                       {GRADE_EXPERT, {2, 5}}, {GRADE_EXPERT, {3, 3}}, {GRADE_EXTREME, {2, 10}},
                       {GRADE_EXTREME, {3, 6}}, {GRADE_EXTREME, {4, 4}}),
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 55, 52, 50, 48, 48},
};
