#include "puzzle/clues.h"

#include <string.h>

#include "formats/text/constraint_line.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "solver/generate.h"
#include "solver/reasoner.h"
#include "support/generated.h"
#include "support/testing.h"

static const char heart[] = "........."
                            ".xx...xx."
                            "x..x.x..x"
                            "x...x...x"
                            "x.x...x.x"
                            ".x..x..x."
                            "..x...x.."
                            "x..x.x..x"
                            "....x....";

/* A square board, with a character for each cell. */
static struct pattern pattern_of(const char *kind, const char *cells)
{
    int side = 1;
    while (side * side < (int)strlen(cells))
        side++;
    struct pattern pattern = {0};
    pattern.draft = puzzle_new(kind_named(kind), (struct size){side, side}, &(struct error){0});
    for (int cell = 0; cells[cell]; cell++) {
        if (cells[cell] == 'x')
            LIST_PUSH(pattern.marked, cell);
        else
            assert_true(
                clue_named(pattern.draft, (char[]){cells[cell], 0}, &pattern.draft->clues[cell]));
    }
    return pattern;
}

TEST(a_heart_reaches_each_grade_and_an_x_wing)
{
    struct pattern pattern = pattern_of("sudoku", heart);
    for (enum grade grade = GRADE_NONE; grade <= GRADE_EXPERT; grade++)
        assert_generates(parameters_for_pattern(&pattern, grade, 1));
    struct generator_parameters parameters = parameters_for_pattern(&pattern, GRADE_MEDIUM, 1);
    parameters.technique = technique_named(pattern.draft->kind->ladder, "x-wing");
    assert_generates(parameters);
    pattern_free(&pattern);
}

TEST(every_kind_keeps_the_clues_that_are_not_marked)
{
    static const char *const boards[][2] = {
        {"sudoku", "1.x.x..x...xx.2.x..x.x.3x...x..x.x.."},
        {"latin", "1.x...x..2x..x...x.3x...x"},
        {"graeco", "x..x.x..x.x..x.x"},
        {"hitori", "11xxxxxx3xxxxxxxx5xxxxxxx"},
        {"masyu", "b..x......x..x......x..x.x.........."},
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        struct pattern pattern = pattern_of(boards[i][0], boards[i][1]);
        assert_generates(parameters_for_pattern(&pattern, GRADE_NONE, 1));
        pattern_free(&pattern);
    }
}

/* Four clues are too few for a plain 6x6. */
TEST(the_constraints_of_the_draft_count)
{
    struct pattern pattern = pattern_of("sudoku", "..x......x......x......x............");
    static const char *const lines[] = {"thermo r1c1..r5c1", "thermo r6c6..r6c4",
                                        "thermo r4c2..r4c5", "cage 7 r1c5 r1c6"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(constraint_line_read(pattern.draft, lines[i], &(struct error){0}));
    pattern.draft->clues[2] = 6; /* A marked cell is free, whatever it holds. */
    pattern.draft->clues[9] = 6;
    assert_generates(parameters_for_pattern(&pattern, GRADE_NONE, 1));
    pattern_free(&pattern);
}

static void assert_none(const char *kind, const char *cells, const char *cause)
{
    struct pattern pattern = pattern_of(kind, cells);
    struct generator_parameters parameters = parameters_for_pattern(&pattern, GRADE_NONE, 1);
    struct error error = {0};
    struct budget budget = {.deadline = seconds_now() + (strstr(cause, "time") ? 0.02 : 60)};
    assert_null(generate(&parameters, &budget, &error));
    if (!strstr(error.cause, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.cause, cause);
    pattern_free(&pattern);
}

TEST(a_hopeless_pattern_is_given_up_with_the_cause)
{
    assert_none("sudoku", "xxxxxxxx........", "rows 3 and 4 have no clue");
    assert_none("latin", ".xx..xx..xx..xx.", "columns 1 and 4 have no clue");
    assert_none("sudoku", "1..1xx..x.x.x..x", "have no solution");
    assert_none("hitori", "xxx.", "leaves r2c2 empty");
    assert_none("sudoku", "x.....x..x......", "time ran out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heart_reaches_each_grade_and_an_x_wing),
        cmocka_unit_test(every_kind_keeps_the_clues_that_are_not_marked),
        cmocka_unit_test(the_constraints_of_the_draft_count),
        cmocka_unit_test(a_hopeless_pattern_is_given_up_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
