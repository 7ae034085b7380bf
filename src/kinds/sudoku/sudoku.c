#include "kinds/sudoku/sudoku.h"

#include "kinds/houses/houses.h"
#include "kinds/numbers/numbers.h"
#include "kinds/variants/rules/constraints.h"
#include "kinds/variants/techniques/techniques.h"
#include "puzzle/geometry.h"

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
    return houses_settle(puzzle, cell, error);
}

const struct kind sudoku_kind = {
    .name = "sudoku",
    .label = "Sudoku",
    .clue_noun = "clue",
    .smallest_side = 4,
    .largest_side = 25,
    .usual_side = 9,
    .square = true,
    .has_box = true,
    .geometry = &cell_geometry,
    .values = VALUES_DIGITS,
    .notation = &number_notation,
    .constraint_types = constraint_types,
    .rule_words = constraint_rule_words,
    .keeps_meaning = constraint_keeps_meaning,
    .settle = settle,
    .given = number_given,
    .join_peers = houses_join_peers,
    .check = houses_check,
    .encode = houses_encode,
    .fitting_clues = houses_fitting_clues,
    .number_clue = number_typed_as_given,
    .ladder = &sudoku_ladder,
    .variant_ladder = &variant_ladder,
    .recipe = &sudoku_recipe,
};
