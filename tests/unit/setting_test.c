/* The editor's work on whole drafts: constraints, regions, transforms, patterns and live logic. */
#include <string.h>

#include "game/edit/constraint_edits.h"
#include "game/edit/draft_file.h"
#include "game/edit/transform.h"
#include "kinds/kinds.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"
#include "solver/diagnosis.h"
#include "solver/solution_path.h"
#include "solver/verdict.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/drafts.h"
#include "support/reading.h"
#include "support/scratch.h"
#include "support/statements.h"
#include "support/testing.h"
#include "support/variants.h"

#define BLANK "kind: sudoku\ngrid: [...., ...., ...., ....]\n"
#define ANSWERED BLANK "solution: [1234, 3412, 2143, 4321]\n"
#define CHOSEN(...) (&(int_list){(int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})), 0})

/* With its grid as the answer. */
static struct puzzle *random_variant(struct random *random, const struct constraint_type *type,
                                     int round)
{
    struct variant variant =
        variant_new(random, (struct variant_order){.board = (enum board_style)(round % 3),
                                                   .side = round % 2 ? 4 : 6,
                                                   .type = type,
                                                   .count = 2,
                                                   .fitted = true,
                                                   .grids = 30});
    variant.puzzle->intended = variant.grid;
    return variant.puzzle;
}

static struct puzzle *random_draft(struct random *random, const struct kind *kind, int percent)
{
    struct size size = kind->has_box  ? (struct size){9, 9}
                       : kind->square ? (struct size){5, 5}
                                      : (struct size){5, 7};
    struct puzzle *puzzle = draft_solvable(kind->name, size, percent, random);
    struct solver *solver = solver_new();
    struct verdict verdict = verdict_find(solver, puzzle, NULL);
    puzzle->intended = marks_completed(puzzle, verdict.solutions[0]);
    verdict_free(&verdict);
    solver_free(solver);
    return puzzle;
}

static bool type_line(struct draft *draft, const char *line, const int_list *chosen,
                      struct error *error)
{
    struct constraint constraint;
    if (!constraint_typed(draft->puzzle, line, chosen, &constraint, error))
        return false;
    bool added =
        draft_admit(draft, puzzle_with_constraint(draft->puzzle, &constraint, error), error);
    constraint_free(&constraint);
    return added;
}

static void assert_typed(const char *document, const char *line, const int_list *chosen,
                         const char *expected)
{
    struct draft draft = {.puzzle = only_puzzle(document)};
    struct error error = {0};
    struct text text = {0};
    if (type_line(&draft, line, chosen, &error))
        clue_id_spell(draft.puzzle, puzzle_clue_ids(draft.puzzle) - 1, &text);
    assert_string_equal(text.bytes ? text.bytes : error.cause, expected);
    text_free(&text);
    draft_free(&draft);
}

TEST(a_typed_line_borrows_the_selection_and_the_answer)
{
    assert_typed(BLANK, " - Cage 7 R1C1..r1c3", CHOSEN(5), "cage 7 r1c1..r1c3");
    assert_typed(BLANK, "cage", CHOSEN(0, 1), "cage r1c1 r1c2");
    assert_typed(ANSWERED, "cage", CHOSEN(0, 1), "cage 3 r1c1 r1c2");
    assert_typed(ANSWERED, "cage 7", CHOSEN(0, 1), "cage 7 r1c1 r1c2");
    assert_typed(ANSWERED, "skyscraper", CHOSEN(7), "skyscraper 2 r2c4..r2c1");
    assert_typed(ANSWERED, "quad", CHOSEN(1, 2, 6, 5), "quad 1 2 3 4 r1c2 r1c3 r2c3 r2c2");
    assert_typed(ANSWERED, "white", CHOSEN(0, 4), "white r1c1 r2c1");
    assert_typed(BLANK, "sum", CHOSEN(0, 1), "sum takes one number before its cells, but has 0");
    assert_typed(BLANK "constraints: [odd r1c2]", "odd", CHOSEN(0, 1), "odd r1c1");
    assert_typed(BLANK "constraints: [odd r1c2]", "odd", CHOSEN(1),
                 "the odd cell at r1c2 is there already");
}

static bool is_offered(const struct puzzle *puzzle, const struct constraint *constraint)
{
    constraint_list offered =
        constraints_fitting(puzzle, constraint->cells.count > 0 ? &constraint->cells : CHOSEN(0));
    bool found = false;
    for (int i = 0; i < offered.count; i++)
        found |= offered.items[i].type == constraint->type &&
                 list_equal(&offered.items[i].cells, &constraint->cells);
    constraint_list_free(&offered);
    return found;
}

TEST(every_type_is_offered_on_its_cells_and_finds_a_true_number)
{
    struct random random = {16};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        int offers = 0;
        for (int round = 0; round < 12; round++) {
            struct puzzle *puzzle = random_variant(&random, type, round);
            for (int i = 0; i < puzzle->constraints.count; i++) {
                struct constraint *constraint = &puzzle->constraints.items[i];
                offers += constraint->type == type && is_offered(puzzle, constraint);
                int_list numbers = constraint->numbers;
                constraint->numbers.count = 0;
                if (numbers.count == 0 || !constraint_lacks_number(constraint) ||
                    type->form == FORM_CELL) {
                    constraint->numbers = numbers;
                    continue;
                }
                constraint_take_number(puzzle, constraint);
                assert_of(puzzle, constraint->numbers.count > 0);
                assert_of(puzzle, statement_holds(puzzle, constraint, puzzle->intended));
            }
            puzzle_free(puzzle);
        }
        if (offers == 0)
            fail_msg("%s is never offered", type->name);
    }
}

static const struct motion turns[] = {
    {false, false, true, {0}}, {false, true, false, {0}}, {false, true, true, {0}},
    {true, false, false, {0}}, {true, false, true, {0}},  {true, true, false, {0}},
    {true, true, true, {0}},
};

TEST(a_turned_variant_has_the_turned_answer_and_as_many_solutions)
{
    struct random random = {17};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (int round = 0; round < COUNT_OF(turns); round++) {
            struct error error = {0};
            struct puzzle *puzzle = random_variant(&random, type, round);
            struct puzzle *moved = puzzle_moved(puzzle, turns[round], &error);
            assert_of(puzzle, moved || ((type->by_position || type->has_head) &&
                                        strstr(error.cause, type->noun)));
            assert_of(puzzle, !moved || statements_hold(moved, moved->intended));
            assert_of(puzzle, !moved || brute_force_count(moved) == brute_force_count(puzzle));
            puzzle_free(moved);
            puzzle_free(puzzle);
        }
    }
}

TEST(every_kind_turns_with_its_answer_and_comes_round)
{
    struct random random = {18};
    for (int i = 0; i < KINDS; i++) {
        if (!kind_can_be_set(kinds[i]))
            continue;
        struct puzzle *puzzle = random_draft(&random, kinds[i], 60);
        puzzle_set_in_pattern(puzzle, 1, true);
        struct draft draft = draft_new(puzzle);
        for (int quarter = 1; quarter <= 4; quarter++) {
            struct error error = {0};
            struct motion clockwise = {.transposes = true, .flips_columns = true};
            assert_true(draft_admit(&draft, puzzle_moved(draft.puzzle, clockwise, &error), &error));
            assert_true(rules_won(draft.puzzle, draft.puzzle->intended));
            assert_int_equal(draft_same(draft.puzzle, puzzle), quarter == 4);
            assert_true(quarter != 1 || puzzle_in_pattern(draft.puzzle, 2 * puzzle->size.rows - 1));
        }
        draft_free(&draft);
        puzzle_free(puzzle);
    }
}

/* `expected` is a document, or else the cause of a refusal. */
static void assert_shifted_right(const char *document, const char *expected)
{
    struct error error = {0};
    struct puzzle *puzzle = only_puzzle(document);
    struct puzzle *moved = puzzle_moved(puzzle, (struct motion){.shift = {0, 1}}, &error);
    struct puzzle *wanted = moved ? only_puzzle(expected) : NULL;
    assert_true(moved ? draft_same(moved, wanted) : strcmp(error.cause, expected) == 0);
    puzzle_free(wanted);
    puzzle_free(moved);
    puzzle_free(puzzle);
}

TEST(a_shift_wraps_what_it_can_and_names_what_it_cannot)
{
    assert_shifted_right("kind: latin\ngrid: [1.2, ..., ...]\nregions: [aab, abb, "
                         "ccc]\nconstraints: [less r1c3 r2c3]",
                         "kind: latin\ngrid: [21., ..., ...]\nregions: [baa, bab, "
                         "ccc]\nconstraints: [less r1c1 r2c1]");
    assert_shifted_right(BLANK "constraints: [cage 5 r1c3 r1c4]",
                         "the 5 cage at r1c3 would be cut by the edge of the board");
    assert_shifted_right(BLANK "constraints: [little-killer 3 r1c2 r2c1]",
                         "the 3 little killer at r1c2 would no longer reach across the board");
    assert_shifted_right("kind: masyu\ngrid: [.., ..]\nsolution: [se sw, ne nw]",
                         "your answer would be cut by the edge of the board");
}

TEST(relabelling_is_refused_unless_it_keeps_the_solutions)
{
    struct random random = {19};
    struct text kept = {0};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        int relabelled = 0;
        for (int round = 0; round < 4; round++) {
            struct puzzle *puzzle = random_variant(&random, type, round);
            struct puzzle *next =
                puzzle_relabelled(puzzle, round % 2 ? "4321" : "2, 5", &(struct error){0});
            assert_of(puzzle, !next || (statements_hold(next, next->intended) &&
                                        !draft_same(next, puzzle)));
            assert_of(puzzle, !next || brute_force_count(next) == brute_force_count(puzzle));
            relabelled += next && puzzle->constraints.count > 0;
            puzzle_free(next);
            puzzle_free(puzzle);
        }
        text_format(&kept, " %s ", relabelled ? type->name : "");
    }
    assert_true(strstr(text_string(&kept), " whisper ") && strstr(text_string(&kept), " quad ") &&
                !strstr(text_string(&kept), " thermo "));
    text_free(&kept);
}

TEST(any_regions_can_be_painted_one_after_another)
{
    struct random random = {20};
    for (int side = 4; side <= 9; side++) {
        struct error error = {0};
        struct draft draft = {.puzzle = board_blank(side % 2 ? "latin" : "sudoku", side, side)};
        int *order = random_order(&random, side * side);
        for (int region = 0; region < side - 1; region++)
            assert_true(draft_admit(
                &draft,
                regions_painted(draft.puzzle, &(int_list){&order[region * side], side, 0}, &error),
                &error));
        for (int i = 0; i < side * side; i++)
            assert_int_equal(draft.puzzle->regions[order[i]],
                             draft.puzzle->regions[order[i - i % side]]);
        assert_null(regions_painted(draft.puzzle, CHOSEN(0, 1, 2), &error));
        assert_true(draft_admit(&draft, regions_dropped(draft.puzzle, &error), &error));
        assert_true(draft_same(draft.puzzle, draft.past.items[0]));
        free(order);
        draft_free(&draft);
    }
}

TEST(resizing_keeps_the_constraints_that_fit_and_a_prime_side_gets_regions)
{
    struct error error = {0};
    struct draft draft = {
        .puzzle = only_puzzle(BLANK "constraints: [anti-king, x-sum 3 r1c1..r1c4, v r1c1 r2c1]")};
    assert_true(draft_admit(
        &draft, draft_reshaped(&draft, draft.puzzle->kind, (struct size){7, 7}, &error), &error));
    assert_non_null(draft.puzzle->regions);
    assert_int_equal(draft.puzzle->constraints.count, 2);
    assert_true(list_equal(&draft.puzzle->constraints.items[1].cells, CHOSEN(0, 7)));
    assert_false(draft_admit(
        &draft, draft_reshaped(&draft, draft.puzzle->kind, (struct size){7, 5}, &error), &error));
    draft_free(&draft);
}

static struct draft_file *open_draft(void **state)
{
    struct draft_file *file = draft_file_read(*state, "./draft.yaml", NULL, 0, &(struct error){0});
    assert_non_null(file);
    return file;
}

TEST(all_of_it_survives_a_crash_and_a_merge)
{
    struct error error = {0};
    scratch_write("./draft.yaml", BLANK);
    struct draft_file *file = open_draft(state);
    struct draft *draft = &file->draft;
    assert_true(type_line(draft, "thermo", CHOSEN(0, 5), &error));
    assert_true(draft_admit(draft, regions_painted(draft->puzzle, CHOSEN(1, 6), &error), &error));
    assert_true(draft_toggle_pattern(draft, CHOSEN(0, 1)) && draft_set_clue(draft, 1, 3));
    assert_true(draft_set_words(draft, WORDS_RULES, "Rise: #1"));
    draft_file_close(file, false);

    scratch_write("./draft.yaml",
                  BLANK "constraints: [odd r4c4]\nclue_pattern: [...., ...., ...., x...]\n");
    file = open_draft(state);
    assert_true(file->recovered && draft_file_save(file, file->path, &error));
    struct puzzle *saved = only_puzzle(scratch_read("./draft.yaml"));
    struct puzzle *wanted =
        only_puzzle("kind: sudoku\ngrid: [.3.., ...., ...., ....]\nrules: 'Rise: #1'\n"
                    "regions: [abbb, aaab, ccdd, ccdd]\nconstraints: [odd r4c4, thermo r1c1 r2c2]\n"
                    "clue_pattern: [x..., ...., ...., x...]");
    assert_true(draft_same(saved, wanted));

    puzzle_free(saved);
    puzzle_free(wanted);
    draft_file_close(file, true);
}

TEST(true_candidates_are_those_of_brute_force)
{
    struct random random = {21};
    struct solver *solver = solver_new();
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        struct puzzle *puzzle = random_variant(&random, type, (int)(type - constraint_types));
        grid_list grids = brute_force_solutions(puzzle);
        struct true_candidates found = true_candidates_find(solver, puzzle, NULL);
        assert_true(found.complete);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
            value_set digits = 0;
            for (int i = 0; i < grids.count; i++)
                digits |= value_bit(grids.items[i][cell]);
            assert_of(puzzle, found.digits[cell] == digits);
        }
        free(found.digits);
        found = true_candidates_find(solver, puzzle, &(struct budget){.deadline = 1e-9});
        assert_false(found.complete);
        free(found.digits);
        grids_free(&grids);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

/* Returns whether a harder step was found beyond it. */
static bool check_logic(struct reasoner *reasoner, struct solver *solver,
                        const struct puzzle *puzzle, enum grade grade)
{
    struct logic logic = logic_follow(reasoner, puzzle, puzzle->intended, grade, NULL);
    struct climb climb =
        reasoner_climb(reasoner, puzzle, (struct ceiling){.grade = grade}, NULL, NULL);
    assert_int_equal(logic.end, climb.end);
    solver_load(solver, puzzle, NULL);
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++) {
        assert_of(puzzle, logic.marks[slot] == reasoner_marks(reasoner)[slot]);
        struct fact denial = {logic.marks[slot], slot, true};
        assert_of(puzzle,
                  denial.value == UNSET || solver_find(solver, &denial, 1, NULL) == OUTCOME_NONE);
    }
    for (int i = 0; i < logic.path.steps.count; i++)
        assert_of(puzzle, (logic.path.steps.items[i].grade <= grade) == (i < logic.reached));
    bool goes_on = logic.path.steps.count > logic.reached;
    logic_free(&logic);
    return goes_on;
}

TEST(logic_keeps_to_its_grade_and_holds_in_every_solution)
{
    struct random random = {22};
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    int stalls = 0;
    for (int round = 0; round < 6 * KINDS; round++) {
        const struct kind *kind = kinds[round % KINDS];
        struct puzzle *puzzle =
            kind_can_be_set(kind) ? random_draft(&random, kind, !kind_allows_blanks(kind) ? 90 : 35)
                                  : random_variant(&random, &constraint_types[round], round);
        for (enum grade grade = GRADE_EASY; grade <= GRADE_EXPERT; grade++)
            stalls += check_logic(reasoner, solver, puzzle, grade);
        puzzle_free(puzzle);
    }
    assert_true(stalls > 5);
    solver_free(solver);
    reasoner_free(reasoner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_line_borrows_the_selection_and_the_answer),
        cmocka_unit_test(every_type_is_offered_on_its_cells_and_finds_a_true_number),
        cmocka_unit_test(a_turned_variant_has_the_turned_answer_and_as_many_solutions),
        cmocka_unit_test(every_kind_turns_with_its_answer_and_comes_round),
        cmocka_unit_test(a_shift_wraps_what_it_can_and_names_what_it_cannot),
        cmocka_unit_test(relabelling_is_refused_unless_it_keeps_the_solutions),
        cmocka_unit_test(any_regions_can_be_painted_one_after_another),
        cmocka_unit_test(resizing_keeps_the_constraints_that_fit_and_a_prime_side_gets_regions),
        SCRATCH_TEST(all_of_it_survives_a_crash_and_a_merge),
        cmocka_unit_test(true_candidates_are_those_of_brute_force),
        cmocka_unit_test(logic_keeps_to_its_grade_and_holds_in_every_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
