/* Fingerprints, held against the editor's own turning and relabelling of random variants. */
#include "puzzle/symmetry.h"

#include "game/edit/transform.h"
#include "kinds/variants/rules/constraints.h"
#include "solver/verdict.h"
#include "support/testing.h"
#include "support/variants.h"

static uint64_t count_solutions(struct solver *solver, const struct puzzle *puzzle)
{
    return solutions_count(solver, puzzle, UINT64_MAX, NULL).count;
}

static struct variant variant_of(struct random *random, const struct constraint_type *type)
{
    return variant_new(random, (struct variant_order){(enum board_style)random_below(random, 3), 6,
                                                      type, 2, .fitted = true, .grids = 200});
}

TEST(a_turned_variant_has_the_same_fingerprint)
{
    struct random random = {1};
    int turned = 0;
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        struct variant variant = variant_of(&random, type);
        for (int turn = 1; turn < 8; turn++) {
            struct motion motion = {turn & 1, turn & 2, .flips_columns = turn & 4};
            struct puzzle *moved = puzzle_moved(variant.puzzle, motion, &(struct error){0});
            if (moved)
                assert_of(moved, puzzle_fingerprint(moved) == puzzle_fingerprint(variant.puzzle));
            turned += moved != NULL;
            puzzle_free(moved);
        }
        variant_free(&variant);
    }
    assert_true(turned > 200);
}

/* Neither change keeps the meaning of every type, and the solutions tell when it does not. */
TEST(puzzles_with_one_fingerprint_have_as_many_solutions)
{
    struct random random = {2};
    struct solver *solver = solver_new();
    int alike = 0, unlike = 0;
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (int round = 0; round < 4; round++) {
            struct variant variant = variant_of(&random, type);
            struct puzzle *other = puzzle_copy(variant.puzzle);
            for (int cell = 0; round % 2 && cell < puzzle_cells(other); cell++)
                if (other->clues[cell] != NO_CLUE)
                    other->clues[cell] = other->clues[cell] % 6 + 1;
            for (int i = 0; round % 2 == 0 && i < other->constraints.count; i++) {
                int_list *cells = &other->constraints.items[i].cells;
                const int *old = variant.puzzle->constraints.items[i].cells.items;
                for (int j = 0; j < cells->count; j++)
                    cells->items[j] = old[cells->count - 1 - j];
            }
            bool same = puzzle_fingerprint(other) == puzzle_fingerprint(variant.puzzle);
            if (same)
                assert_of(other, count_solutions(solver, other) ==
                                     count_solutions(solver, variant.puzzle));
            alike += same;
            unlike += !same;
            puzzle_free(other);
            variant_free(&variant);
        }
    }
    assert_true(alike > 50 && unlike > 50);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_variant_has_the_same_fingerprint),
        cmocka_unit_test(puzzles_with_one_fingerprint_have_as_many_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
