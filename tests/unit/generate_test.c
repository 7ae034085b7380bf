#include "solver/generate.h"

#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/recipe.h"
#include "puzzle/rules.h"
#include "solver/reasoner.h"
#include "support/generated.h"
#include "support/testing.h"

static struct generator_parameters order(const char *kind, int rows, int columns, enum grade grade)
{
    return parameters_usual(kind_named(kind), (struct size){rows, columns}, grade, 1);
}

TEST(every_kind_is_made_at_the_grade_asked_for)
{
    static const struct {
        const char *kind;
        int side;
    } boards[] = {{"sudoku", 9},      {"hitori", 6}, {"masyu", 7},
                  {"slitherlink", 6}, {"latin", 6},  {"graeco", 5}};
    for (int i = 0; i < COUNT_OF(boards); i++)
        for (enum grade grade = GRADE_EASY; grade <= GRADE_EXPERT; grade++)
            assert_generates(order(boards[i].kind, boards[i].side, boards[i].side, grade));
    assert_generates(order("latin", 5, 5, GRADE_EXTREME));
    assert_generates(order("masyu", 8, 8, GRADE_EXTREME));
}

static struct generator_parameters order_variant(const char *name, int side, enum grade grade)
{
    return parameters_for_variant(variant_named(name), (struct size){side, side}, grade, 1);
}

TEST(every_variant_is_made_at_the_grade_asked_for)
{
    for (const struct named_variant *variant = variant_table; variant->name; variant++) {
        assert_generates(order_variant(variant->name, variant->usual_side, GRADE_EASY));
        assert_generates(order_variant(variant->name, MIN(variant->usual_side, 6), GRADE_MEDIUM));
    }
    assert_generates(order_variant("jigsaw", 7, GRADE_HARD));
    assert_generates(order_variant("kenken", 5, GRADE_EXTREME));
}

TEST(a_variant_needs_its_technique_at_the_rung_of_the_grade)
{
    struct generator_parameters parameters = order_variant("killer", 6, GRADE_MEDIUM);
    parameters.technique = technique_named(parameters_ladder(&parameters), "rule-of-45");
    assert_generates(parameters);
    parameters = order_variant("kenken", 5, GRADE_MEDIUM);
    parameters.technique = technique_named(parameters_ladder(&parameters), "fits");
    assert_generates(parameters);
}

TEST(usual_sizes_are_allowed_every_grade)
{
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        int side = (*kind)->usual_side;
        for (enum grade grade = GRADE_EASY; (*kind)->recipe && grade <= GRADE_EXTREME; grade++) {
            struct generator_parameters parameters = order((*kind)->name, side, side, grade);
            assert_true(parameters_check(&parameters, &(struct error){0}));
        }
    }
}

TEST(tiny_and_narrow_boards_are_made)
{
    assert_generates(order("latin", 1, 1, GRADE_EASY));
    assert_generates(order("graeco", 1, 1, GRADE_EASY));
    assert_generates(order("hitori", 2, 2, GRADE_EASY));
    assert_generates(order("hitori", 9, 1, GRADE_MEDIUM));
    assert_generates(order("hitori", 3, 20, GRADE_HARD));
    assert_generates(order("masyu", 3, 2, GRADE_EASY));
    assert_generates(order("masyu", 20, 3, GRADE_EASY));
    assert_generates(order("slitherlink", 1, 1, GRADE_EASY));
    assert_generates(order("slitherlink", 9, 1, GRADE_EASY));
}

TEST(clues_keep_each_symmetry)
{
    static const char *const names[] = {"sudoku", "masyu", "slitherlink", "latin", "graeco"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        int side = kind_named(names[i])->usual_side;
        struct generator_parameters parameters = order(names[i], side, side, GRADE_EASY);
        for (parameters.symmetry = 0; (int)parameters.symmetry < SYMMETRIES; parameters.symmetry++)
            assert_generates(parameters);
    }
}

TEST(a_technique_is_the_hardest_step)
{
    static const char *const wanted[][2] = {
        {"sudoku", "pointing"}, {"hitori", "corner"}, {"masyu", "inside-outside"}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const struct technique *technique =
            technique_named(kind_named(wanted[i][0])->ladder, wanted[i][1]);
        struct generator_parameters parameters = order(wanted[i][0], 6, 6, technique->grade);
        parameters.technique = technique;
        assert_generates(parameters);
    }
}

static void assert_refused(struct generator_parameters parameters, const struct budget *budget,
                           const char *cause)
{
    struct error error = {0};
    assert_null(generate(&parameters, budget, &error));
    if (!strstr(error.cause, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.cause, cause);
}

TEST(what_cannot_be_made_is_refused_with_the_cause)
{
    assert_refused(order("sudoku", 4, 4, GRADE_EXTREME), NULL, "too small to be made extreme");
    assert_refused(order("sudoku", 7, 7, GRADE_EASY), NULL, "7x7");
    assert_refused(order("masyu", 2, 100, GRADE_EXTREME), NULL, "try 6x6");
    assert_refused(order("latin", 33, 33, GRADE_EASY), NULL, "at most 32x32");
    assert_refused(order("graeco", 6, 6, GRADE_EASY), NULL, "no 6x6 Graeco-Latin");
    assert_refused(order("mex", 4, 4, GRADE_EASY), NULL, "not generated");
    assert_refused(order_variant("kropki", 9, GRADE_EXPERT), NULL, "ask for easy, medium or hard");
    assert_refused(order_variant("killer", 16, GRADE_EASY), NULL, "from 4x4 to 12x12");
    assert_refused(order_variant("killer", 4, GRADE_HARD), NULL, "try 6x6");
    assert_refused(order_variant("thermo", 7, GRADE_EASY), NULL, "no boxes");
    struct generator_parameters oblong = order("masyu", 6, 8, GRADE_EASY);
    struct generator_parameters full = order("hitori", 6, 6, GRADE_EASY);
    oblong.symmetry = full.symmetry = SYMMETRY_DIAGONAL;
    assert_refused(oblong, NULL, "square board");
    assert_refused(full, NULL, "every cell");
}

TEST(a_spent_budget_stops_the_largest_boards)
{
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        int side = (*kind)->largest_side;
        struct budget budget = {.deadline = seconds_now() + 0.02};
        if ((*kind)->recipe)
            assert_refused(order((*kind)->name, side, side, GRADE_EXTREME), &budget,
                           "time ran out");
    }
}

/* The solution must stay one through whatever the recipe does to it. */
static void assert_recipe_is_sound(const struct kind *kind, struct size size)
{
    struct puzzle *puzzle = puzzle_new(kind, size, &(struct error){0});
    struct attempt attempt = {puzzle, marks_new(puzzle), SYMMETRY_NONE, {7}, NULL, GRADE_EASY};
    kind->recipe->start(&attempt);
    for (int round = 0; round < 8; round++) {
        if (!rules_won(puzzle, attempt.solution))
            fail_msg("a %dx%d %s breaks the rules", size.rows, size.columns, kind->name);
        int cell = random_below(&attempt.random, puzzle_cells(puzzle));
        if (round % 2 && kind->recipe->vary)
            kind->recipe->vary(&attempt, cell);
        else if (kind->recipe->rework)
            kind->recipe->rework(&attempt, &(int_list){&cell, 1, 1});
    }
    free(attempt.solution);
    puzzle_free(puzzle);
}

TEST(recipes_draw_solutions_at_every_size)
{
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        for (int side = 1; side <= ((*kind)->square ? 32 : 12); side++) {
            int columns = (*kind)->square ? side : 14 - side;
            struct generator_parameters parameters =
                order((*kind)->name, side, columns, GRADE_EASY);
            if (parameters_check(&parameters, &(struct error){0}))
                assert_recipe_is_sound(*kind, parameters.size);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_made_at_the_grade_asked_for),
        cmocka_unit_test(every_variant_is_made_at_the_grade_asked_for),
        cmocka_unit_test(a_variant_needs_its_technique_at_the_rung_of_the_grade),
        cmocka_unit_test(usual_sizes_are_allowed_every_grade),
        cmocka_unit_test(tiny_and_narrow_boards_are_made),
        cmocka_unit_test(clues_keep_each_symmetry),
        cmocka_unit_test(a_technique_is_the_hardest_step),
        cmocka_unit_test(what_cannot_be_made_is_refused_with_the_cause),
        cmocka_unit_test(a_spent_budget_stops_the_largest_boards),
        cmocka_unit_test(recipes_draw_solutions_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
