#include "kinds/latin/latin.h"

#include "kinds/houses/houses.h"
#include "kinds/numbers/numbers.h"
#include "kinds/variants/rules/constraints.h"
#include "kinds/variants/techniques/techniques.h"
#include "puzzle/geometry.h"

/* Mathematicians fill a square with 0 to n - 1; solvers write a blank as 0. A full grid with a 0
 * and no n is taken to be the first. */
static void interpret_zeros(struct puzzle *puzzle)
{
    bool zero = false, from_zero = true;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        zero |= puzzle->clues[cell] == 0;
        from_zero &= puzzle->clues[cell] != NO_CLUE && puzzle->clues[cell] < puzzle->size.rows;
    }
    for (int cell = 0; zero && cell < puzzle_cells(puzzle); cell++) {
        if (from_zero)
            puzzle->clues[cell]++;
        else if (puzzle->clues[cell] == 0)
            puzzle->clues[cell] = NO_CLUE;
    }
}

static bool settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    interpret_zeros(puzzle);
    int largest = puzzle->kind->largest_side;
    if (puzzle->size.rows > largest && puzzle_clue_count(puzzle) < puzzle_cells(puzzle))
        return fail(error, "a Latin square with blanks can be at most %dx%d, not %dx%d", largest,
                    largest, puzzle->size.rows, puzzle->size.columns);
    return houses_settle(puzzle, cell, error);
}

const struct kind latin_kind = {
    .name = "latin",
    .label = "Latin",
    .clue_noun = "clue",
    .smallest_side = 1,
    .largest_side = 32,
    .largest_full_side = 256,
    .usual_side = 7,
    .square = true,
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
    .ladder = &latin_ladder,
    .variant_ladder = &variant_ladder,
    .recipe = &latin_recipe,
};
