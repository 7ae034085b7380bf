#include "kinds/latin/latin.h"

#include "kinds/houses/techniques.h"
#include "kinds/variants/variants.h"

/* The techniques are sudoku's, minus those that need a box. The XYZ-wing needs one: with only rows
 * and columns, no cell shares a line with all three cells of the wing. */
// clang-format off
static const struct technique *const rungs[] = {
    &last_cell, &hidden_single_in_line, &naked_single, &naked_pair, &x_wing, &hidden_pair,
    &naked_triple, &swordfish, &hidden_triple, &turbot_fish, &xy_wing, &naked_quad, &jellyfish,
    &hidden_quad, &short_chain, &long_chain, NULL,
};
// clang-format on

static const struct ladder latin_ladder = {rungs, HOUSES_LADDER};

static void start(struct attempt *attempt)
{
    int cells = puzzle_cells(attempt->puzzle), *order = random_order(&attempt->random, cells);
    attempt_clear_givens(attempt);
    for (int i = 0; i < cells; i++)
        lines_fill_cell(attempt, order[i]);
    attempt_solve_by_givens(attempt);
    free(order);
}

static const struct recipe latin_recipe = {
    .admits_pattern = lines_admit_pattern,
    .start = start,
    .reaches =
        REACHES(FROM(EASY, 1), FROM(MEDIUM, 6), FROM(HARD, 5), FROM(EXPERT, 5), FROM(EXTREME, 5)),
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 45, 40, 36, 36, 36},
};

/* Normalises and validates a puzzle just read. A full grid with a 0 and no n is taken to count from
 * 0, as mathematicians do, and is shifted up by 1. In any other grid a 0 is a blank. */
static bool settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    bool zero = false, from_zero = true;
    for (int i = 0; i < puzzle_cells(puzzle); i++) {
        zero |= puzzle->clues[i] == 0;
        from_zero &= puzzle->clues[i] != NO_CLUE && puzzle->clues[i] < puzzle->size.rows;
    }
    for (int i = 0; zero && i < puzzle_cells(puzzle); i++) {
        if (from_zero)
            puzzle->clues[i]++;
        else if (puzzle->clues[i] == 0)
            puzzle->clues[i] = NO_CLUE;
    }
    int largest = puzzle->kind->largest_side;
    if (puzzle->size.rows > largest && puzzle_clue_count(puzzle) < puzzle_cells(puzzle))
        return fail(error, "a Latin square with blanks can be at most %dx%d, not %dx%d", largest,
                    largest, puzzle->size.rows, puzzle->size.columns);
    return variant_settle(puzzle, cell, error);
}

const struct kind latin_kind = {
    .name = "latin",
    .label = "Latin",
    .smallest_side = 1,
    .largest_side = 32,
    .largest_full_side = 256,
    .usual_side = 7,
    .settle = settle,
    .ladder = &latin_ladder,
    .recipe = &latin_recipe,
    KIND_WITH_VARIANTS,
};
