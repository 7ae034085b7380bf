#include "support/variants.h"

#include <stdio.h>
#include <string.h>

#include "formats/writer.h"
#include "kinds/kinds.h"
#include "kinds/variants/rules/constraints.h"
#include "solver/solver.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/random_constraints.h"
#include "support/statements.h"
#include "support/testing.h"

enum { EFFORT = 300 };

/* Any solution will do, so the engine may find it. The grid is unchanged if it finds none. */
static bool find_grid(struct random *random, struct variant *variant)
{
    struct solver *solver = solver_new();
    solver_load(solver, variant->puzzle, NULL);
    solver_prefer_random(solver, random);
    solver_limit_effort(solver, EFFORT);
    bool found = solver_find(solver, NULL, 0, variant->grid) == OUTCOME_FOUND;
    solver_free(solver);
    return found;
}

/* The regions start as the boxes or the rows, and trade cells that have the same digit. */
static void make_jigsaw(struct random *random, struct variant *variant)
{
    struct puzzle *plain = variant->puzzle;
    int side = plain->size.rows, cells = side * side, *regions = NEW(int, cells);
    for (int cell = 0; cell < cells; cell++)
        regions[cell] = puzzle_has_regions(plain) ? puzzle_region(plain, cell) : cell / side;
    for (int trades = 1 + random_below(random, side); trades > 0;) {
        int cell = random_below(random, cells), other = random_below(random, cells);
        if (cell != other && variant->grid[cell] == variant->grid[other]) {
            int region = regions[cell];
            regions[cell] = regions[other];
            regions[other] = region;
            trades--;
        }
    }
    struct error error = {0};
    variant->puzzle = puzzle_new_jigsaw(kind_named("sudoku"), plain->size, regions, &error);
    assert_non_null(variant->puzzle);
    puzzle_free(plain);
    free(regions);
}

static struct variant blank_variant(struct random *random, enum board_style board, int side)
{
    struct error error = {0};
    struct puzzle *boxed =
        board == BOARD_LATIN ? NULL
                             : puzzle_new(kind_named("sudoku"), (struct size){side, side}, &error);
    struct variant variant = {boxed ? boxed : board_blank("latin", side, side),
                              NEW(slot_value, side * side)};
    while (!find_grid(random, &variant))
        continue;
    if (board == BOARD_JIGSAW || (board == BOARD_SUDOKU && !boxed))
        make_jigsaw(random, &variant);
    return variant;
}

static const struct constraint_type *any_type(struct random *random)
{
    int count = 0;
    while (constraint_types[count].name)
        count++;
    return &constraint_types[random_below(random, count)];
}

/* Nothing can be fitted to a grid for these, so a grid is found for them, before all else. */
static bool shapes_grid(const struct constraint_type *type)
{
    return type->form == FORM_GLOBAL && !takes_excuses(type);
}

static bool has_type(const struct puzzle *puzzle, const struct constraint_type *type)
{
    for (int i = 0; i < puzzle->constraints.count; i++)
        if (puzzle->constraints.items[i].type == type)
            return true;
    return false;
}

static void add_type(struct random *random, struct variant *variant,
                     const struct constraint_type *type, bool fitted)
{
    struct puzzle *puzzle = variant->puzzle;
    if (type->needs_boxes && !puzzle_has_regions(puzzle))
        return;
    if (type->form != FORM_GLOBAL) {
        add_random_constraint(random, puzzle, type, variant->grid, fitted);
    } else if (!has_type(puzzle, type)) {
        puzzle_add_constraint(puzzle, (struct constraint){.type = type});
        if (fitted && takes_excuses(type))
            add_random_excuses(random, puzzle, type, variant->grid);
        else if (fitted && !find_grid(random, variant))
            puzzle->constraints.count--;
    }
}

static void add_constraints(struct random *random, struct variant *variant,
                            struct variant_order order)
{
    int count = order.count + order.mixed;
    const struct constraint_type **types = NEW(const struct constraint_type *, count);
    for (int i = 0; i < count; i++)
        types[i] = i < order.count ? order.type : any_type(random);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++)
            if (shapes_grid(types[i]) == (pass == 0))
                add_type(random, variant, types[i], order.fitted || random_below(random, 2));
    if (order.tiled)
        add_random_tiling(random, variant->puzzle, order.type, variant->grid);
    free(types);
}

static bool has_more_grids(const struct puzzle *puzzle, int most)
{
    grid_list grids = brute_force_grids(puzzle, most + 1);
    bool more = grids.count > most;
    grids_free(&grids);
    return more;
}

/* On a large board, cells opened at random are hard to fill long before they have a second
 * filling. There they are opened a digit at a time. */
static int *opening_order(struct random *random, const struct variant *variant)
{
    int side = variant->puzzle->size.rows, cells = side * side, count = 0;
    int *shuffled = random_order(random, cells);
    if (side < 9)
        return shuffled;
    int *digits = random_order(random, side), *order = NEW(int, cells);
    for (int digit = 0; digit < side; digit++)
        for (int i = 0; i < cells; i++)
            if (variant->grid[shuffled[i]] == digits[digit] + 1)
                order[count++] = shuffled[i];
    free(digits);
    free(shuffled);
    return order;
}

static void choose_givens(struct random *random, struct variant *variant, int most_grids)
{
    struct puzzle *puzzle = variant->puzzle;
    int *order = opening_order(random, variant);
    memcpy(puzzle->clues, variant->grid, (size_t)puzzle_cells(puzzle) * sizeof *puzzle->clues);
    for (int i = 0; i < puzzle_cells(puzzle); i++) {
        puzzle->clues[order[i]] = NO_CLUE;
        if (has_more_grids(puzzle, most_grids)) {
            puzzle->clues[order[i]] = variant->grid[order[i]];
            break;
        }
    }
    free(order);
}

struct variant variant_new(struct random *random, struct variant_order order)
{
    struct variant variant = blank_variant(random, order.board, order.side);
    add_constraints(random, &variant, order);
    choose_givens(random, &variant, order.grids);
    assert_of(variant.puzzle, !order.fitted || statements_hold(variant.puzzle, variant.grid));
    return variant;
}

void variant_make_unique(struct random *random, struct variant *variant)
{
    grid_list solutions = brute_force_solutions(variant->puzzle);
    int *order = random_order(random, puzzle_cells(variant->puzzle));
    for (int rival = 0; rival < solutions.count; rival++) {
        int telling = NOWHERE;
        for (int i = 0; i < puzzle_cells(variant->puzzle); i++) {
            int cell = order[i];
            if (solutions.items[rival][cell] != variant->grid[cell] &&
                (telling == NOWHERE || variant->puzzle->clues[cell] != NO_CLUE))
                telling = cell;
        }
        if (telling != NOWHERE)
            variant->puzzle->clues[telling] = variant->grid[telling];
    }
    free(order);
    grids_free(&solutions);
}

void variant_free(struct variant *variant)
{
    puzzle_free(variant->puzzle);
    free(variant->grid);
}

void variant_print(const struct puzzle *puzzle)
{
    struct text file = {0};
    struct error error = {0};
    writer_write(&writers[0], puzzle, &file, &error);
    fputs(text_string(&file), stderr);
    text_free(&file);
}
