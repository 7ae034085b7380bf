#include "maths/hitting.h"
#include "solver/solver.h"
#include "support/boards.h"
#include "support/oracle.h"
#include "support/theorems.h"

#include "support/testing.h"

enum { CELLS = 14 };

static const bits *first_missed(const struct set_list *sets, bits chosen)
{
    for (int i = 0; i < sets->count; i++)
        if (!(*set_at(sets, i) & chosen))
            return set_at(sets, i);
    return NULL;
}

static int least_by_brute_force(const struct set_list *sets)
{
    int least = CELLS;
    for (bits chosen = 0; chosen < 1 << CELLS; chosen++)
        if (__builtin_popcountll(chosen) < least && !first_missed(sets, chosen))
            least = __builtin_popcountll(chosen);
    return least;
}

/* The search is told of a set only when it has missed it, and is paused after every step. */
static bool can_hit(struct hitting *hitting, const struct set_list *sets, int most)
{
    hitting_start(hitting, most, &(struct cell_set){0}, &(struct cell_set){0});
    for (;;) {
        enum hitting_result result = hitting_run(hitting, &(int64_t){1});
        if (result == HITTING_EXHAUSTED)
            return false;
        if (result == HITTING_PAUSED)
            continue;
        bits chosen = hitting_chosen(hitting).words[0];
        assert_true(__builtin_popcountll(chosen) <= most);
        if (!first_missed(sets, chosen))
            return true;
        hitting_refute(hitting, first_missed(sets, chosen));
    }
}

TEST(the_least_hitting_set_is_that_of_brute_force)
{
    struct random random = {3};
    for (int round = 0; round < 60; round++) {
        struct set_list sets = {.width = 1};
        for (int i = 0, count = 4 + 3 * round; i < count; i++) {
            bits set = 0;
            while (__builtin_popcountll(set) < 2 + round % 3 + 2 * i / count)
                set |= UINT64_C(1) << random_below(&random, CELLS);
            set_list_push(&sets, &set);
        }
        struct set_list told = sets;
        told.count = MIN(random_below(&random, sets.count), 20);
        struct packings packings = packings_find(&told, NULL);
        struct hitting *hitting = hitting_new(CELLS, &told, &packings);
        int least = least_by_brute_force(&sets);
        assert_true(packings.items[0].need <= least);
        assert_false(can_hit(hitting, &sets, least - 1));
        assert_true(can_hit(hitting, &sets, least));
        hitting_free(hitting);
        packings_free(&packings);
        set_list_free(&sets);
    }
}

static void expect_in_disguise(const char *kind, const char *digits, int clues)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        struct puzzle *grid = disguised_grid(kind, digits, seed);
        struct fewest fewest = expect_fewest(grid, clues);
        fewest_free(&fewest);
        puzzle_free(grid);
    }
}

TEST(both_sorts_of_four_by_four_grid_need_four_clues)
{
    expect_in_disguise("sudoku", "1234341221434321", 4);
    expect_in_disguise("sudoku", "1234341223414123", 4);
}

TEST(latin_squares_have_their_known_smallest_critical_sets)
{
    expect_in_disguise("latin", "1", 0);
    expect_in_disguise("latin", "123231312", 2);
    expect_in_disguise("latin", "1234234134124123", 4);
    expect_in_disguise("latin", "1234214334124321", 5);
    expect_in_disguise("latin", "1234523451345124512351234", 6);
}

/* With every other cell given, CaDiCaL must find a second solution whichever one clue it has. */
static void expect_needs_two(const struct puzzle *grid, const struct group *group)
{
    assert_int_equal(group->count, 9);
    assert_int_equal(group->needs[0], 2);
    struct puzzle *puzzle = puzzle_copy(grid);
    for (int clue = 0; clue < group->count; clue++) {
        for (int i = 0; i < group->count; i++)
            puzzle->clues[group->cells[i]] = i == clue ? grid->clues[group->cells[i]] : NO_CLUE;
        assert_int_equal(oracle_count(puzzle, NULL, 2, NULL), 2);
    }
    puzzle_free(puzzle);
}

TEST(nine_groups_prove_that_the_shifted_grid_needs_eighteen)
{
    struct puzzle *grid = disguised_grid("sudoku", patterned_grids[0], 0);
    struct fewest fewest = expect_fewest(grid, 18);
    const struct packing *packing = &fewest.packings.items[0];
    assert_int_equal(packing->groups.count, 9);
    bool taken[81] = {0};
    for (int i = 0; i < 81; i++)
        taken[packing->groups.items[i / 9].cells[i % 9]] = true;
    assert_null(memchr(taken, false, sizeof taken));
    for (int i = 0; i < 9; i++)
        expect_needs_two(grid, &packing->groups.items[i]);
    fewest_free(&fewest);
    puzzle_free(grid);
}

TEST(a_search_cut_short_keeps_the_puzzle_and_proves_nothing)
{
    atomic_bool cancel = true;
    struct puzzle *grid = disguised_grid("sudoku", patterned_grids[2], 0);
    struct puzzle *puzzle = puzzle_copy(grid);
    puzzle->clues[40] = NO_CLUE;
    struct fewest fewest = fewest_find(puzzle, grid->clues, &(struct budget){.cancel = &cancel});
    assert_false(fewest_proved(&fewest));
    assert_true(puzzle_same_clues(fewest.puzzle, puzzle));
    fewest_free(&fewest);
    puzzle_free(puzzle);
    puzzle_free(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_hitting_set_is_that_of_brute_force),
        cmocka_unit_test(both_sorts_of_four_by_four_grid_need_four_clues),
        cmocka_unit_test(latin_squares_have_their_known_smallest_critical_sets),
        cmocka_unit_test(nine_groups_prove_that_the_shifted_grid_needs_eighteen),
        cmocka_unit_test(a_search_cut_short_keeps_the_puzzle_and_proves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
