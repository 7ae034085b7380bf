/* Every kind's encoding, against brute force with the plain rule check and against CaDiCaL. */
#include "kinds/graeco/graeco.h"
#include "puzzle/rules.h"
#include "solver/hint.h"
#include "solver/verdict.h"
#include "support/boards.h"
#include "support/drafts.h"
#include "support/oracle.h"
#include "support/testing.h"

/* Pruning by the rule check also tests its promise to report only what no later mark can mend. */
static uint64_t brute_force(const struct puzzle *puzzle, slot_value *marks, int slot)
{
    struct faults faults = rules_check(puzzle, marks);
    bool broken = faults.count > 0;
    faults_free(&faults);
    if (broken || slot == puzzle_slots(puzzle))
        return !broken;
    if (marks[slot] != UNSET)
        return brute_force(puzzle, marks, slot + 1);
    uint64_t count = 0;
    struct value_range values = puzzle_values(puzzle);
    for (marks[slot] = values.first; marks[slot] <= values.last; marks[slot]++)
        count += brute_force(puzzle, marks, slot + 1);
    marks[slot] = UNSET;
    return count;
}

struct family {
    const char *kind;
    struct size size;
    int percent;
};

static struct puzzle *draft_of(struct family family, int round, struct random *random)
{
    struct puzzle *puzzle = draft_solvable(family.kind, family.size, family.percent, random);
    for (int typos = round % 3; typos > 0; typos--)
        draft_mistype(puzzle, random);
    return puzzle;
}

TEST(counts_agree_with_brute_force)
{
    static const struct family families[] = {
        {"sudoku", {4, 4}, 25},      {"latin", {4, 4}, 25},       {"graeco", {3, 3}, 25},
        {"hitori", {1, 1}, 50},      {"hitori", {1, 5}, 90},      {"hitori", {6, 1}, 90},
        {"hitori", {2, 5}, 80},      {"hitori", {4, 4}, 90},      {"masyu", {2, 2}, 50},
        {"masyu", {2, 5}, 30},       {"masyu", {3, 3}, 50},       {"masyu", {4, 3}, 50},
        {"slitherlink", {1, 1}, 50}, {"slitherlink", {1, 4}, 50}, {"slitherlink", {2, 3}, 40},
    };
    struct random random = {2};
    struct solver *solver = solver_new();
    for (int round = 0; round < 15 * COUNT_OF(families); round++) {
        struct puzzle *puzzle = draft_of(families[round / 15], round, &random);
        slot_value *marks = marks_new(puzzle);
        assert_int_equal(solutions_count(solver, puzzle, UINT64_MAX, NULL).count,
                         brute_force(puzzle, marks, 0));
        free(marks);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(verdicts_and_counts_agree_with_cadical)
{
    static const struct family families[] = {
        {"sudoku", {6, 6}, 40},       {"sudoku", {9, 9}, 55},    {"sudoku", {12, 12}, 62},
        {"latin", {7, 7}, 60},        {"graeco", {5, 5}, 30},    {"hitori", {6, 6}, 100},
        {"hitori", {9, 12}, 100},     {"masyu", {6, 6}, 90},     {"masyu", {7, 10}, 60},
        {"masyu", {12, 12}, 100},     {"hitori", {15, 15}, 100}, {"slitherlink", {5, 5}, 60},
        {"slitherlink", {8, 11}, 75},
    };
    enum { ROUNDS = 18, LIMIT = 12 };
    struct random random = {3};
    struct solver *solver = solver_new();
    int seen[3] = {0};
    for (int round = 0; round < ROUNDS * COUNT_OF(families); round++) {
        struct puzzle *puzzle = draft_of(families[round / ROUNDS], round, &random);
        int expected = oracle_count(puzzle, NULL, LIMIT, NULL);
        assert_int_equal(solutions_count(solver, puzzle, LIMIT, NULL).count, expected);
        struct verdict verdict = verdict_find(solver, puzzle, NULL);
        assert_int_equal(verdict.uniqueness, VERDICT_NONE + MIN(expected, 2));
        for (int i = 0; i < verdict.solution_count; i++)
            assert_true(rules_won(puzzle, verdict.solutions[i]));
        seen[verdict.solution_count]++;
        verdict_free(&verdict);
        puzzle_free(puzzle);
    }
    assert_true(seen[0] >= 10 && seen[1] >= 10 && seen[2] >= 10);
    solver_free(solver);
}

TEST(a_cancelled_verdict_is_unknown)
{
    atomic_bool cancel = true;
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_blank("masyu", 30, 30);
    struct verdict verdict = verdict_find(solver, puzzle, &(struct budget){.cancel = &cancel});
    assert_int_equal(verdict.uniqueness, VERDICT_UNKNOWN);
    verdict_free(&verdict);
    verdict = verdict_find(solver, puzzle, NULL);
    assert_int_equal(verdict.uniqueness, VERDICT_MULTIPLE);
    verdict_free(&verdict);
    puzzle_free(puzzle);
    solver_free(solver);
}

TEST(a_nearly_blank_graeco_of_any_order_has_two_solutions)
{
    struct solver *solver = solver_new();
    for (int side = 7; side <= 12; side++) {
        struct puzzle *puzzle = board_blank("graeco", side, side);
        for (int i = 0; i < side % 4; i++)
            puzzle->clues[i * (side + 2)] = graeco_clue(i + 1, i % 2 ? UNSET : 3);
        struct verdict verdict = verdict_find(solver, puzzle, NULL);
        assert_int_equal(verdict.uniqueness, VERDICT_MULTIPLE);
        assert_true(rules_won(puzzle, verdict.solutions[0]) &&
                    rules_won(puzzle, verdict.solutions[1]));
        assert_memory_not_equal(verdict.solutions[0], verdict.solutions[1],
                                (size_t)puzzle_slots(puzzle) * sizeof(slot_value));
        verdict_free(&verdict);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(a_blank_graeco_of_order_six_has_none)
{
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_blank("graeco", 6, 6);
    for (int again = 0; again < 2; again++)
        assert_int_equal(verdict_find(solver, puzzle, NULL).uniqueness, VERDICT_NONE);
    puzzle_free(puzzle);
    solver_free(solver);
}

/* By Ryser's theorem, a full block of side b can be completed just if it has each digit at least
 * 2b - n times. This one is the corner of a cyclic square of a smaller order. */
TEST(a_full_block_is_completed_just_when_ryser_says)
{
    enum { SIDE = 17 };
    struct solver *solver = solver_new();
    for (int block = 8; block <= 11; block++) {
        for (int order = block; order <= SIDE; order += 2) {
            struct puzzle *puzzle = board_blank("latin", SIDE, SIDE);
            int times[SIDE] = {0}, fewest = SIDE;
            for (int i = 0; i < block * block; i++) {
                int digit = (i / block * 2 + i % block) % order;
                digit = order % 2 ? digit : (i / block + i % block) % order;
                puzzle->clues[i / block * SIDE + i % block] = digit + 1;
                times[digit]++;
            }
            for (int digit = 0; digit < SIDE; digit++)
                fewest = MIN(fewest, times[digit]);
            solver_load(solver, puzzle, NULL);
            solver_limit_effort(solver, 100000);
            assert_int_equal(solver_find(solver, NULL, 0, NULL),
                             fewest >= 2 * block - SIDE ? OUTCOME_FOUND : OUTCOME_NONE);
            puzzle_free(puzzle);
        }
    }
    solver_free(solver);
}

TEST(a_mex_window_has_one_filling_or_none)
{
    struct solver *solver = solver_new();
    struct puzzle *right = board_of("mex", ". 0 .|. . 2"), *wrong = board_of("mex", ". 0 2|. . .");
    assert_int_equal(solutions_count(solver, right, 9, NULL).count, 1);
    assert_int_equal(solutions_count(solver, wrong, 9, NULL).count, 0);
    puzzle_free(right);
    puzzle_free(wrong);
    solver_free(solver);
}

/* Makes random marks, and has CaDiCaL say of each in turn whether it is a mistake. */
static int_list mark_at_random(const struct puzzle *puzzle, struct position *position,
                               struct random *random)
{
    int_list mistakes = {0};
    slot_value *right = marks_new(puzzle);
    struct value_range values = puzzle_values(puzzle);
    for (int move = 1; move <= 8; move++) {
        int slot = random_below(random, position->slot_count);
        if (position->marks[slot] != UNSET)
            continue;
        position->placed[slot] = move;
        right[slot] = position->marks[slot] =
            values.first + random_below(random, (int)(values.last - values.first + 1));
        if (oracle_count(puzzle, right, 1, NULL) == 0) {
            right[slot] = UNSET;
            LIST_PUSH(mistakes, slot);
        }
    }
    free(right);
    return mistakes;
}

TEST(mistakes_agree_with_cadical)
{
    static const struct family families[] = {
        {"sudoku", {6, 6}, 15}, {"hitori", {5, 5}, 60}, {"masyu", {6, 6}, 30}};
    struct random random = {4};
    struct solver *solver = solver_new();
    for (int round = 0; round < 45; round++) {
        struct puzzle *puzzle = draft_of(families[round % 3], 0, &random);
        struct position position = position_new(puzzle);
        int_list expected = mark_at_random(puzzle, &position, &random);
        struct mistake_check check = mistakes_check(solver, puzzle, &position, 99, NULL);
        assert_int_equal(check.track, expected.count ? TRACK_DEAD_END : TRACK_ON);
        assert_int_equal(check.mistakes.count, expected.count);
        for (int i = 0; i < expected.count; i++)
            assert_int_equal(check.mistakes.items[i], expected.items[i]);
        mistake_check_free(&check);
        LIST_FREE(expected);
        position_free(&position);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(no_search_starts_once_the_budget_is_spent)
{
    atomic_bool cancel = false;
    const struct budget budget = {.cancel = &cancel};
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_of("latin", "1 .|. .");
    solver_load(solver, puzzle, &budget);
    assert_int_equal(solver_find(solver, NULL, 0, NULL), OUTCOME_FOUND);
    cancel = true;
    assert_int_equal(solver_find(solver, NULL, 0, NULL), OUTCOME_UNKNOWN);
    puzzle_free(puzzle);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_brute_force),
        cmocka_unit_test(verdicts_and_counts_agree_with_cadical),
        cmocka_unit_test(a_cancelled_verdict_is_unknown),
        cmocka_unit_test(a_nearly_blank_graeco_of_any_order_has_two_solutions),
        cmocka_unit_test(a_blank_graeco_of_order_six_has_none),
        cmocka_unit_test(a_full_block_is_completed_just_when_ryser_says),
        cmocka_unit_test(a_mex_window_has_one_filling_or_none),
        cmocka_unit_test(mistakes_agree_with_cadical),
        cmocka_unit_test(no_search_starts_once_the_budget_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
