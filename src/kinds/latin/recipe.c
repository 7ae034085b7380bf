#include "kinds/latin/latin.h"
#include "kinds/numbers/random_latin.h"

static void start(struct attempt *attempt)
{
    int cells = puzzle_cells(attempt->puzzle), *order = random_order(&attempt->random, cells);
    for (int cell = 0; cell < cells; cell++)
        attempt->puzzle->clues[cell] = NO_CLUE;
    for (int i = 0; i < cells; i++)
        lines_fill_cell(attempt, order[i]);
    attempt_solve_by_givens(attempt);
    free(order);
}

static const struct reach reaches[] = {
    {GRADE_EASY, {1, 1}},   {GRADE_MEDIUM, {6, 6}},  {GRADE_HARD, {5, 5}},
    {GRADE_EXPERT, {5, 5}}, {GRADE_EXTREME, {5, 5}}, {GRADE_NONE, {0, 0}},
};

const struct recipe latin_recipe = {
    .admits_pattern = lines_admit_pattern,
    .start = start,
    .reaches = reaches,
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 45, 40, 36, 36, 36},
};
