#include "support/generated.h"

#include <string.h>

#include "base/union_find.h"
#include "kinds/kinds.h"
#include "puzzle/constraint.h"
#include "solver/generate.h"
#include "solver/solution_path.h"
#include "support/oracle.h"
#include "support/testing.h"

/* Among variants one id has rungs all the way up the ladder, so the order of the ids will not do.
 */
static const struct technique *hardest_of(const struct puzzle *puzzle, const struct path *path)
{
    const struct technique *hardest = LIST_LAST(path->counts).technique;
    for (const struct technique *const *rung = puzzle_ladder(puzzle)->rungs;
         hardest->sites && *rung; rung++)
        for (int i = 0; i < path->steps.count; i++)
            hardest = path->steps.items[i].technique == *rung ? *rung : hardest;
    return hardest;
}

static void assert_explained(const struct puzzle *puzzle, struct generator_parameters parameters)
{
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    struct path path = path_find(reasoner, solver, puzzle, NULL);
    assert_int_equal(path.end, PATH_SOLVED);
    assert_int_equal(path.grade, puzzle->grade);
    if (parameters.technique)
        assert_string_equal(hardest_of(puzzle, &path)->id, parameters.technique->id);
    path_free(&path);
    solver_free(solver);
    reasoner_free(reasoner);
}

static void assert_follows(const struct puzzle *puzzle, const struct pattern *pattern)
{
    assert_true(puzzle_same_shape(puzzle, pattern->draft));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (list_has(&pattern->marked, cell))
            assert_true(puzzle->clues[cell] >= 0);
        else
            assert_int_equal(puzzle->clues[cell], pattern->draft->clues[cell]);
    }
}

static int count_pieces(struct size size, const int *labels)
{
    struct union_find pieces = union_find_new(grid_cells(size));
    int count = grid_cells(size);
    for (int edge = 0; edge < grid_edges(size); edge++) {
        struct ends ends = grid_edge_ends(size, edge);
        count -= labels[ends.first] == labels[ends.second] &&
                 union_find_join(&pieces, ends.first, ends.second);
    }
    union_find_free(&pieces);
    return count;
}

/* Regions and cages are connected; cages cover a board with no givens; no two lines share a cell;
 * and a file could hold each constraint. */
static void assert_well_drawn(const struct puzzle *puzzle, const struct named_variant *variant)
{
    bool is_killer = strcmp(variant->name, "killer") == 0,
         is_caged = is_killer || strcmp(variant->name, "kenken") == 0;
    bool is_lined = strcmp(variant->name, "thermo") == 0 || strcmp(variant->name, "arrow") == 0;
    int *owners = NEW(int, puzzle_cells(puzzle));
    struct puzzle *copy = puzzle_copy(puzzle);
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *constraint = &puzzle->constraints.items[i];
        assert_true(puzzle_admit_constraint(copy, constraint_copy(constraint), &(struct error){0}));
        if (is_killer)
            assert_in_range(constraint->cells.count, 2, 5);
        for (int j = 0; (is_caged || is_lined) && j < constraint->cells.count; j++) {
            assert_int_equal(owners[constraint->cells.items[j]], 0);
            owners[constraint->cells.items[j]] = i + 1;
        }
    }
    for (int cell = 0; is_caged && cell < puzzle_cells(puzzle); cell++)
        assert_true(owners[cell] > 0 && puzzle->clues[cell] == NO_CLUE);
    if (is_caged)
        assert_int_equal(count_pieces(puzzle->size, owners), puzzle->constraints.count);
    if (variant->has_regions)
        assert_int_equal(count_pieces(puzzle->size, puzzle->regions), puzzle->size.rows);
    puzzle_free(copy);
    free(owners);
}

void assert_generates(struct generator_parameters parameters)
{
    struct error error = {0};
    struct puzzle *puzzle = generate(&parameters, NULL, &error);
    if (!puzzle)
        fail_msg("%s %s %dx%d: %s", grade_name(parameters.grade), parameters_name(&parameters),
                 parameters.size.rows, parameters.size.columns, error.cause);
    assert_true(size_equal(puzzle->size, parameters.size));
    if (parameters.grade != GRADE_NONE)
        assert_int_equal(puzzle->grade, parameters.grade);
    if (parameters.pattern)
        assert_follows(puzzle, parameters.pattern);
    assert_int_equal(oracle_count(puzzle, NULL, 2, NULL), 1);
    assert_ptr_equal(parameters.pattern ? NULL : variant_of(puzzle), parameters.variant);
    if (parameters.variant)
        assert_well_drawn(puzzle, parameters.variant);
    assert_explained(puzzle, parameters);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int partner = symmetry_next(parameters.symmetry, puzzle->size, cell);
        assert_int_equal(puzzle->clues[cell] == NO_CLUE, puzzle->clues[partner] == NO_CLUE);
        assert_false(!kind_allows_blanks(puzzle->kind) && puzzle->clues[cell] == NO_CLUE);
    }
    puzzle_free(puzzle);
}
