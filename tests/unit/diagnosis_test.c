/* Conflicts, redundant clues, shared slots and repairs, each judged by CaDiCaL. */
#include "puzzle/kind.h"
#include "solver/diagnosis.h"
#include "support/boards.h"
#include "support/drafts.h"
#include "support/oracle.h"
#include "support/testing.h"

static const struct family {
    const char *kind;
    struct size size;
} families[] = {{"sudoku", {6, 6}},      {"hitori", {5, 6}}, {"masyu", {6, 6}},
                {"slitherlink", {4, 5}}, {"latin", {5, 5}},  {"graeco", {4, 4}}};

enum { ROUNDS = 4 * COUNT_OF(families) };

/* The draft of a round that CaDiCaL finds to have so many solutions, where 2 is two or more. */
static struct puzzle *draft_with(int solutions, int round, struct random *random)
{
    struct family family = families[round % COUNT_OF(families)];
    for (struct solver *solver = solver_new();;) {
        struct puzzle *puzzle =
            draft_solvable(family.kind, family.size, 40 + random_below(random, 70), random);
        if (solutions == 0)
            draft_mistype(puzzle, random);
        /* A unique hitori is too rare to meet by chance. */
        struct repair repair =
            solutions == 1 ? repair_find(solver, puzzle, NULL) : (struct repair){0};
        if (repair.puzzle) {
            puzzle_free(puzzle);
            puzzle = repair.puzzle;
        }
        if (oracle_count(puzzle, NULL, 2, NULL) == solutions) {
            solver_free(solver);
            return puzzle;
        }
        puzzle_free(puzzle);
    }
}

static int count_with(struct puzzle *puzzle, int cell, clue_value clue)
{
    clue_value before = puzzle->clues[cell];
    puzzle->clues[cell] = clue;
    int count = oracle_count(puzzle, NULL, 2, NULL);
    puzzle->clues[cell] = before;
    return count;
}

TEST(a_conflict_has_no_solution_and_no_clue_to_spare)
{
    struct random random = {1};
    struct solver *solver = solver_new();
    for (int round = 0; round < 2 * ROUNDS; round++) {
        struct puzzle *puzzle = draft_with(0, round, &random);
        struct clue_set conflict = diagnose_conflict(solver, puzzle, NULL);
        assert_true(conflict.complete);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            if (!list_has(&conflict.ids, cell))
                puzzle->clues[cell] = NO_CLUE;
        assert_int_equal(oracle_count(puzzle, NULL, 1, NULL), 0);
        for (int i = 0; i < conflict.ids.count; i++)
            assert_int_not_equal(count_with(puzzle, conflict.ids.items[i], NO_CLUE), 0);
        LIST_FREE(conflict.ids);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

static bool can_go(const struct puzzle *puzzle, int cell)
{
    struct puzzle *without = puzzle_copy(puzzle);
    orbit_put(puzzle_orbit(puzzle, cell), without, NULL);
    bool unique = oracle_count(without, NULL, 2, NULL) == 1;
    puzzle_free(without);
    return unique;
}

TEST(a_clue_is_redundant_just_if_it_can_go_with_its_partners)
{
    struct random random = {2};
    struct solver *solver = solver_new();
    for (int round = 0; round < SYMMETRIES * COUNT_OF(families); round++) {
        struct puzzle *puzzle = draft_with(1, round, &random);
        puzzle->symmetry = (enum symmetry)(round / COUNT_OF(families));
        slot_value *solution = marks_new(puzzle);
        oracle_count(puzzle, NULL, 1, solution);
        struct clue_set redundant = diagnose_redundant(solver, puzzle, solution, NULL);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            assert_int_equal(list_has(&redundant.ids, cell),
                             puzzle->clues[cell] != NO_CLUE && can_go(puzzle, cell));
        LIST_FREE(redundant.ids);

        redundant = drop_redundant(solver, puzzle, solution, NULL);
        assert_int_equal(oracle_count(puzzle, NULL, 2, NULL), 1);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            assert_false(puzzle->clues[cell] != NO_CLUE && can_go(puzzle, cell));
        for (int i = 0; i < redundant.ids.count; i++)
            assert_false(puzzle_wants_clue(puzzle, redundant.ids.items[i]));
        LIST_FREE(redundant.ids);
        free(solution);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

static void check_slot(struct solver *solver, const struct puzzle *puzzle, int slot,
                       slot_value shared)
{
    slot_value *marks = marks_new(puzzle);
    struct value_range values = puzzle_values(puzzle);
    value_set possible = 0;
    for (marks[slot] = values.first; marks[slot] <= values.last; marks[slot]++)
        if (oracle_count(puzzle, marks, 1, NULL) == 1)
            possible |= value_bit(marks[slot]);
    assert_int_equal(diagnose_possible(solver, puzzle, slot, NULL).values, possible);
    assert_int_equal(shared, value_set_count(possible) == 1 ? value_set_first(possible) : UNSET);
    free(marks);
}

TEST(shared_slots_are_true)
{
    struct random random = {3};
    struct solver *solver = solver_new();
    for (int round = 0; round < ROUNDS; round++) {
        struct puzzle *puzzle = draft_with(2, round, &random);
        struct verdict verdict = verdict_find(solver, puzzle, NULL);
        struct shared_marks shared = diagnose_shared(solver, puzzle, &verdict, NULL);
        for (int slot = round % 3; slot < puzzle_slots(puzzle); slot += 3)
            check_slot(solver, puzzle, slot, shared.marks[slot]);
        free(shared.marks);
        verdict_free(&verdict);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(a_typo_is_repaired_with_few_changes)
{
    struct random random = {4};
    struct solver *solver = solver_new();
    for (int round = 0; round < ROUNDS; round++) {
        struct puzzle *puzzle = draft_with(1, round, &random);
        if (round % 2) {
            puzzle->intended = marks_new(puzzle);
            oracle_count(puzzle, NULL, 1, puzzle->intended);
        }
        for (int typos = 1 + round / 2 % 2; typos > 0; typos--)
            draft_mistype(puzzle, &random);
        struct repair repair = repair_find(solver, puzzle, NULL);
        assert_non_null(repair.puzzle);
        assert_int_equal(oracle_count(repair.puzzle, NULL, 2, NULL), 1);
        assert_int_equal(oracle_count(repair.puzzle, puzzle->intended, 1, NULL), 1);
        int changes = 0;
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            changes += puzzle->clues[cell] != repair.puzzle->clues[cell];
        assert_in_range(changes, 0, 4);
        puzzle_free(repair.puzzle);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

/* Returns how many clues it changed. */
static int expect_repair(struct solver *solver, const struct puzzle *puzzle)
{
    struct repair repair = repair_find(solver, puzzle, NULL);
    assert_int_equal(repair.outcome, OUTCOME_FOUND);
    assert_int_equal(oracle_count(repair.puzzle, NULL, 2, NULL), 1);
    int changes = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        assert_false(puzzle_wants_clue(repair.puzzle, cell));
        changes += puzzle->clues[cell] != repair.puzzle->clues[cell];
    }
    puzzle_free(repair.puzzle);
    return changes;
}

TEST(a_repair_has_the_symmetry_asked_for)
{
    struct random random = {6};
    struct solver *solver = solver_new();
    for (int round = 0; round < SYMMETRIES * COUNT_OF(families); round++) {
        struct puzzle *puzzle = draft_with(round % 3, round, &random);
        puzzle->symmetry = (enum symmetry)(round / COUNT_OF(families));
        expect_repair(solver, puzzle);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(a_repair_backs_out_of_dead_ends)
{
    struct random random = {7};
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_of("masyu", ". . . . .|. . . w .|. . . . .|. . . . .|. . . b .");
    assert_int_equal(expect_repair(solver, puzzle), 2);
    puzzle_free(puzzle);
    for (int round = 0; round < 100; round++) {
        puzzle = draft_scattered("masyu", (struct size){5, 5 + round % 2}, 8, &random);
        expect_repair(solver, puzzle);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(a_large_sparse_board_is_repaired)
{
    struct solver *solver = solver_new();
    struct puzzle *puzzle =
        draft_solvable("sudoku", (struct size){16, 16}, 10, &(struct random){8});
    assert_in_range(expect_repair(solver, puzzle), 40, 100);
    puzzle_free(puzzle);
    solver_free(solver);
}

static void expect_disagreement(const char *kind, const char *grid, const char *intended, int cell)
{
    struct puzzle *puzzle = board_of(kind, grid),
                  *blank = board_blank(kind, puzzle->size.rows, puzzle->size.columns);
    puzzle->intended = board_solution(blank, intended);
    int_list cells = diagnose_disagreements(puzzle);
    assert_int_equal(cells.count, cell != NOWHERE);
    assert_true(cell == NOWHERE || list_has(&cells, cell));
    LIST_FREE(cells);
    puzzle_free(puzzle);
    puzzle_free(blank);
}

TEST(only_the_clue_at_odds_with_the_intended_solution_is_marked)
{
    expect_disagreement("latin", "1 .|. 2", "1 .|. 1", 3);
    expect_disagreement("masyu", "b . .|. w .|. . .", "se ew sw|ns . ns|ne ew nw", 4);
    expect_disagreement("masyu", "b b .|. . .|. . .", "se ew sw|ns . ns|ne ew nw", 1);
    expect_disagreement("masyu", "b . .|. . .|. w .", "e ew w|. . .|. . .", NOWHERE);
}

TEST(a_diagnosis_cut_short_says_so)
{
    atomic_bool cancel = true;
    const struct budget budget = {.cancel = &cancel};
    struct random random = {5};
    struct solver *solver = solver_new();
    struct puzzle *none = draft_with(0, 2, &random), *several = draft_with(2, 2, &random);
    struct clue_set conflict = diagnose_conflict(solver, none, &budget);
    assert_false(conflict.complete);
    assert_int_equal(repair_find(solver, none, &budget).outcome, OUTCOME_UNKNOWN);
    struct verdict verdict = verdict_find(solver, several, NULL);
    struct shared_marks shared = diagnose_shared(solver, several, &verdict, &budget);
    assert_false(shared.complete);
    assert_false(diagnose_suggestion(solver, several,
                                     (struct suggestion_terms){.shared = shared.marks}, &budget)
                     .complete);
    free(shared.marks);
    verdict_free(&verdict);
    LIST_FREE(conflict.ids);
    puzzle_free(none);
    puzzle_free(several);
    solver_free(solver);
}

TEST(a_conflict_that_the_rule_check_shows_heeds_the_budget_too)
{
    atomic_bool cancel = true;
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_of("latin", "1 1 .|. . 2|. 3 .");
    struct clue_set conflict =
        diagnose_conflict(solver, puzzle, &(struct budget){.cancel = &cancel});
    assert_false(conflict.complete);
    assert_int_equal(conflict.ids.count, puzzle_clue_count(puzzle));
    LIST_FREE(conflict.ids);
    puzzle_free(puzzle);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conflict_has_no_solution_and_no_clue_to_spare),
        cmocka_unit_test(a_clue_is_redundant_just_if_it_can_go_with_its_partners),
        cmocka_unit_test(shared_slots_are_true),
        cmocka_unit_test(a_typo_is_repaired_with_few_changes),
        cmocka_unit_test(a_repair_has_the_symmetry_asked_for),
        cmocka_unit_test(a_repair_backs_out_of_dead_ends),
        cmocka_unit_test(a_large_sparse_board_is_repaired),
        cmocka_unit_test(only_the_clue_at_odds_with_the_intended_solution_is_marked),
        cmocka_unit_test(a_diagnosis_cut_short_says_so),
        cmocka_unit_test(a_conflict_that_the_rule_check_shows_heeds_the_budget_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
