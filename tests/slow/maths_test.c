/* The results of docs/mathematics.md at every size. */
#include "kinds/masyu/masyu.h"
#include "maths/construction.h"
#include "maths/mols.h"
#include "support/boards.h"
#include "support/theorems.h"

#include "support/testing.h"

static int least_prime_power(int number)
{
    int least = number;
    for (int prime = 2; number > 1; prime++) {
        int power = 1;
        for (; number % prime == 0; number /= prime)
            power *= prime;
        if (power > 1)
            least = MIN(least, power);
    }
    return least;
}

TEST(every_order_has_its_orthogonal_squares)
{
    for (int order = 2; order <= LARGEST_ORDER; order++) {
        int least = least_prime_power(order);
        expect_mols(order, order == 10 ? 2 : least - 1, least == order || order == 6);
    }
}

TEST(transversals_are_counted_up_to_their_limit)
{
    for (int order = 11; order <= 13; order += 2) {
        struct square square = square_new(order);
        for (int cell = 0; cell < order * order; cell++)
            square.symbols[cell] = (uint8_t)((cell / order + cell) % order);
        struct mate mate = mate_find(&square, NULL);
        assert_int_equal(mate.transversals, order == 11 ? 37851 : MOST_TRANSVERSALS);
        assert_int_equal(mate.end, order == 11 ? MATE_FOUND : MATE_TOO_MANY);
        square_free(&mate.square);
        square_free(&square);
    }
}

TEST(there_are_161280_latin_squares_of_order_five)
{
    expect_count(board_blank("latin", 5, 5), 161280);
}

TEST(every_side_has_a_hitori_on_few_symbols)
{
    for (int side = 2; side <= 128; side++) {
        struct symbol_range range = few_symbols_range(side);
        assert_in_range(range.fewest, range.bound, range.bound + 1);
        if (side % 3 == 0)
            assert_int_equal(range.fewest, 2 * side / 3 + 1);
        expect_hitori(side, range.fewest);
        if (side > 2 && side < 40)
            expect_hitori(side, side + 1);
    }
}

TEST(every_side_in_a_family_has_its_masyu)
{
    for (int side = 8; side <= 128; side++) {
        if (side % 4 < 2)
            expect_masyu(BLACK_PEARL, side, 3 * side - (side % 4 ? 11 : 8));
        if (side % 6 == 4)
            expect_masyu(WHITE_PEARL, side, 2 * side - 4);
    }
}

TEST(three_grids_need_18_19_and_20_clues_in_any_disguise)
{
    for (int i = 0; i < COUNT_OF(patterned_grids); i++) {
        for (uint64_t seed = 0; seed < 5; seed++) {
            struct puzzle *grid = disguised_grid("sudoku", patterned_grids[i], seed);
            struct fewest fewest = expect_fewest(grid, 18 + i);
            assert_int_equal(fewest.packings.items[0].need, 18);
            assert_int_equal(fewest.packings.items[1].need == 18, i == 2);
            assert_int_equal(fewest.sweeps.count, i);
            fewest_free(&fewest);
            puzzle_free(grid);
        }
    }
}

TEST(each_of_the_288_small_grids_needs_four_clues)
{
    struct puzzle *grid = board_blank("sudoku", 4, 4);
    struct solver *solver = solver_new();
    solver_load(solver, grid, NULL);
    int grids = 0;
    for (enum outcome outcome = solver_find(solver, NULL, 0, grid->clues); outcome == OUTCOME_FOUND;
         outcome = solver_next(solver, grid->clues), grids++) {
        struct fewest fewest = expect_fewest(grid, 4);
        fewest_free(&fewest);
    }
    assert_int_equal(grids, 288);
    solver_free(solver);
    puzzle_free(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_has_its_orthogonal_squares),
        cmocka_unit_test(transversals_are_counted_up_to_their_limit),
        cmocka_unit_test(there_are_161280_latin_squares_of_order_five),
        cmocka_unit_test(every_side_has_a_hitori_on_few_symbols),
        cmocka_unit_test(every_side_in_a_family_has_its_masyu),
        cmocka_unit_test(three_grids_need_18_19_and_20_clues_in_any_disguise),
        cmocka_unit_test(each_of_the_288_small_grids_needs_four_clues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
