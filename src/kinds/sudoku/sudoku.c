#include "kinds/sudoku/sudoku.h"

#include "kinds/houses/techniques.h"
#include "kinds/variants/variants.h"

// clang-format off
static const struct technique *const rungs[] = {
    &last_cell, &hidden_single_in_box, &hidden_single_in_line, &naked_single, &pointing, &claiming,
    &naked_pair, &x_wing, &hidden_pair, &naked_triple, &swordfish, &hidden_triple, &turbot_fish,
    &xy_wing, &xyz_wing, &naked_quad, &jellyfish, &hidden_quad, &short_chain, &long_chain, NULL,
};
// clang-format on

static const struct ladder sudoku_ladder = {rungs, HOUSES_LADDER};

/* A random sudoku starts as a regular pattern, and is shuffled by swaps that each keep the grid
 * valid. Unlike a search, this is quick even on a 25x25 board. */

enum { TRADES_PER_CELL = 4 };

/* Swaps two facing cells of two rows, or two columns, that run through the same boxes. That leaves
 * a digit twice in the first line, so that digit's other cell is swapped next, and so on until the
 * lost digit comes back. */
static void trade(struct attempt *attempt, bool rows)
{
    struct puzzle *puzzle = attempt->puzzle;
    int side = puzzle->size.rows, band = rows ? puzzle->box.rows : puzzle->box.columns;
    int line = random_below(&attempt->random, side);
    int partner = line - line % band + (line + 1 + random_below(&attempt->random, band - 1)) % band;
    int apart = rows ? side : 1, step = rows ? 1 : side;
    clue_value *one = &puzzle->clues[line * apart], *other = &puzzle->clues[partner * apart];
    int place = random_below(&attempt->random, side);
    for (clue_value lost = one[place * step];;) {
        clue_value gained = other[place * step];
        other[place * step] = one[place * step];
        one[place * step] = gained;
        if (gained == lost)
            return;
        do
            place = place + 1 == side ? 0 : place + 1;
        while (one[place * step] != gained);
    }
}

static void start(struct attempt *attempt)
{
    struct puzzle *puzzle = attempt->puzzle;
    int side = puzzle->size.rows, *digits = random_order(&attempt->random, side);
    for (int row = 0; row < side; row++) {
        int shift = row % puzzle->box.rows * puzzle->box.columns + row / puzzle->box.rows;
        for (int column = 0; column < side; column++)
            puzzle->clues[row * side + column] = 1 + digits[(column + shift) % side];
    }
    for (int i = 0; i < TRADES_PER_CELL * side * side; i++)
        trade(attempt, random_below(&attempt->random, 2));
    attempt_solve_by_givens(attempt);
    free(digits);
}

/* Refuses a layout of clues that cannot give a unique puzzle. McGuire, Tugemann and Civario proved
 * by exhaustive search that a 9x9 sudoku needs 17 clues. */
static bool admits_pattern(const struct pattern *pattern, struct error *error)
{
    enum { USUAL_SIDE = 9, FEWEST_CLUES = 17 };
    int clues = 0;
    for (int cell = 0; cell < puzzle_cells(pattern->draft); cell++)
        clues += pattern_has_clue(pattern, cell);
    if (pattern->draft->size.rows == USUAL_SIDE && clues < FEWEST_CLUES)
        return fail(error, "it has %d clue%s, and a 9x9 sudoku needs at least %d", clues,
                    plural(clues), FEWEST_CLUES);
    return lines_admit_pattern(pattern, error);
}

static const struct recipe sudoku_recipe = {
    .admits_pattern = admits_pattern,
    .start = start,
    .reaches =
        REACHES(FROM(EASY, 4), FROM(MEDIUM, 6), FROM(HARD, 6), FROM(EXPERT, 6), FROM(EXTREME, 8)),
    .usual_symmetry = SYMMETRY_ROTATE,
    .clue_percent = {[GRADE_EASY] = 44, 38, 35, 35, 35},
};

static bool settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    struct size box = puzzle->box;
    int side = puzzle->size.rows;
    if (!puzzle->regions &&
        (box.rows < 2 || box.columns < 2 || (int64_t)box.rows * box.columns != side))
        return fail(error,
                    "a %dx%d box does not suit a %dx%d sudoku: it needs %d cells, in at least two "
                    "rows and two columns",
                    box.rows, box.columns, side, side, side);
    /* Many people write a blank as 0. */
    for (int i = 0; i < puzzle_cells(puzzle); i++)
        if (puzzle->clues[i] == 0)
            puzzle->clues[i] = NO_CLUE;
    return variant_settle(puzzle, cell, error);
}

const struct kind sudoku_kind = {
    .name = "sudoku",
    .label = "Sudoku",
    .smallest_side = 4,
    .largest_side = 25,
    .usual_side = 9,
    .has_box = true,
    .settle = settle,
    .ladder = &sudoku_ladder,
    .recipe = &sudoku_recipe,
    KIND_WITH_VARIANTS,
};
