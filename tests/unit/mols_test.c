#include "maths/mols.h"
#include "support/theorems.h"

#include "support/testing.h"

static struct square cyclic(int order)
{
    struct square square = square_new(order);
    for (int cell = 0; cell < order * order; cell++)
        square.symbols[cell] = (uint8_t)((cell / order + cell % order) % order);
    return square;
}

TEST(every_field_distributes_and_has_no_zero_divisors)
{
    struct random random = {1};
    for (int number = 2; number <= LARGEST_FIELD; number++) {
        struct field field = field_within(number);
        assert_int_equal(number % field.order, 0);
        assert_int_not_equal(number / field.order % field.prime, 0);
        for (int a = 1; a < field.order; a++) {
            int b = 1 + random_below(&random, field.order - 1), c = random_below(&random, a);
            assert_int_not_equal(field_multiply(&field, a, b), 0);
            assert_int_equal(
                field_multiply(&field, a, field_add(&field, b, c)),
                field_add(&field, field_multiply(&field, a, b), field_multiply(&field, a, c)));
        }
    }
}

TEST(prime_powers_have_complete_sets)
{
    static const int orders[] = {3, 4, 5, 7, 8, 9, 16, 25, 27, 73};
    for (int i = 0; i < COUNT_OF(orders); i++)
        expect_mols(orders[i], orders[i] - 1, true);
}

TEST(a_prime_order_is_arithmetic_modulo_the_prime)
{
    struct mols mols;
    assert_int_equal(mols_build(7, NULL, &mols), OUTCOME_FOUND);
    for (int slope = 1; slope < 7; slope++)
        for (int cell = 0; cell < 49; cell++)
            assert_int_equal(mols.squares.items[slope - 1].symbols[cell],
                             (slope * (cell / 7) + cell % 7) % 7);
    mols_free(&mols);
}

TEST(a_product_has_as_many_as_its_least_factor)
{
    expect_mols(12, 2, false);
    expect_mols(14, 1, false);
    expect_mols(20, 3, false);
    expect_mols(60, 2, false);
    expect_mols(255, 2, false);
}

TEST(orders_two_and_six_have_no_pair)
{
    expect_mols(1, 1, true);
    expect_mols(2, 1, true);
    struct mols mols;
    assert_int_equal(mols_build(6, NULL, &mols), OUTCOME_FOUND);
    assert_int_equal(mols.method, MOLS_NO_PAIR);
    assert_int_equal(mols.squares.count, 1);
    assert_int_equal(mols.searched, 9408);
    mols_free(&mols);
}

TEST(order_ten_has_a_pair)
{
    expect_mols(10, 2, false);
}

TEST(a_repeated_pair_is_named_by_its_first_two_cells)
{
    struct square square = cyclic(5);
    struct ends repeat;
    assert_false(squares_orthogonal(&square, &square, &repeat));
    assert_int_equal(repeat.first, 1);
    assert_int_equal(repeat.second, 5);
    struct error error = {0};
    assert_true(square_is_latin(&square, &error));
    square.symbols[1] = 0;
    assert_false(square_is_latin(&square, &error));
    assert_non_null(strstr(error.cause, "r1c1 and r1c2"));
    square_free(&square);
}

static void expect_mate(struct square square, int transversals, enum mate_end end)
{
    struct mate mate = mate_find(&square, NULL);
    assert_int_equal(mate.end, end);
    assert_true(mate.counted);
    assert_int_equal(mate.transversals, transversals);
    if (end == MATE_FOUND)
        expect_orthogonal(&square, &mate.square);
    square_free(&mate.square);
    square_free(&square);
}

TEST(cyclic_squares_have_mates_only_at_odd_orders)
{
    static const int transversals[] = {0, 1, 0, 3, 0, 15, 0, 133, 0, 2025};
    for (int order = 1; order < COUNT_OF(transversals); order++)
        expect_mate(cyclic(order), transversals[order], order % 2 ? MATE_FOUND : MATE_NONE);
}

static struct square scrambled(struct square square)
{
    struct random random = {4};
    int order = square.order, *rows = random_order(&random, order);
    int *columns = random_order(&random, order), *labels = random_order(&random, order);
    struct square result = square_new(order);
    for (int cell = 0; cell < order * order; cell++)
        result.symbols[rows[cell / order] * order + columns[cell % order]] =
            (uint8_t)labels[square.symbols[cell]];
    free(rows);
    free(columns);
    free(labels);
    square_free(&square);
    return result;
}

TEST(parity_settles_large_even_cyclic_squares_and_no_others)
{
    expect_mate(scrambled(cyclic(14)), 0, MATE_NONE_BY_PARITY);
    expect_mate(scrambled(cyclic(256)), 0, MATE_NONE_BY_PARITY);
    struct square odd = cyclic(15), turned = cyclic(14);
    const int corners[] = {2 * 14 + 2, 2 * 14 + 9, 9 * 14 + 2, 9 * 14 + 9}; /* A 2x2 subsquare. */
    for (int i = 0; i < COUNT_OF(corners); i++)
        turned.symbols[corners[i]] = (turned.symbols[corners[i]] + 7) % 14;
    atomic_bool cancel = true;
    struct budget no_search = {.cancel = &cancel};
    assert_int_equal(mate_find(&odd, &no_search).end, MATE_OUT_OF_TIME);
    assert_int_equal(mate_find(&turned, &no_search).end, MATE_OUT_OF_TIME);
    square_free(&odd);
    square_free(&turned);
}

TEST(the_xor_table_of_order_eight_has_384_transversals)
{
    struct square square = square_new(8);
    for (int cell = 0; cell < 64; cell++)
        square.symbols[cell] = (uint8_t)(cell / 8 ^ cell % 8);
    expect_mate(square, 384, MATE_FOUND);
}

/* Counts by trying every column for each row in turn. */
static int transversals_from(const struct square *square, int row, int columns, int symbols)
{
    int count = row == square->order;
    for (int column = 0; row < square->order && column < square->order; column++) {
        int symbol = 1 << square->symbols[row * square->order + column];
        if (!(columns >> column & 1) && !(symbols & symbol))
            count += transversals_from(square, row + 1, columns | 1 << column, symbols | symbol);
    }
    return count;
}

TEST(random_squares_have_as_many_transversals_as_brute_force_finds)
{
    struct solver *solver = solver_new();
    struct random random = {2};
    for (int round = 0; round < 40; round++) {
        int order = 4 + round % 5;
        struct puzzle *puzzle = square_blank_puzzle(order);
        solver_load(solver, puzzle, NULL);
        solver_prefer_random(solver, &random);
        assert_int_equal(solver_find(solver, NULL, 0, puzzle->clues), OUTCOME_FOUND);
        struct square square = square_of(order, puzzle->clues);
        struct mate mate = mate_find(&square, NULL);
        assert_int_equal(mate.transversals, transversals_from(&square, 0, 0, 0));
        if (mate.end == MATE_FOUND)
            expect_orthogonal(&square, &mate.square);
        square_free(&mate.square);
        square_free(&square);
        puzzle_free(puzzle);
    }
    solver_free(solver);
}

TEST(a_search_cut_short_claims_nothing)
{
    atomic_bool cancel = true;
    struct budget budget = {.cancel = &cancel};
    struct square square = cyclic(11);
    struct mate mate = mate_find(&square, &budget);
    assert_int_equal(mate.end, MATE_OUT_OF_TIME);
    assert_false(mate.counted);
    square_free(&square);
    for (int order = 5; order <= 10; order++) {
        struct mols mols;
        assert_int_equal(mols_build(order, &budget, &mols), OUTCOME_UNKNOWN);
        mols_free(&mols);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_distributes_and_has_no_zero_divisors),
        cmocka_unit_test(prime_powers_have_complete_sets),
        cmocka_unit_test(a_prime_order_is_arithmetic_modulo_the_prime),
        cmocka_unit_test(a_product_has_as_many_as_its_least_factor),
        cmocka_unit_test(orders_two_and_six_have_no_pair),
        cmocka_unit_test(order_ten_has_a_pair),
        cmocka_unit_test(a_repeated_pair_is_named_by_its_first_two_cells),
        cmocka_unit_test(cyclic_squares_have_mates_only_at_odd_orders),
        cmocka_unit_test(parity_settles_large_even_cyclic_squares_and_no_others),
        cmocka_unit_test(the_xor_table_of_order_eight_has_384_transversals),
        cmocka_unit_test(random_squares_have_as_many_transversals_as_brute_force_finds),
        cmocka_unit_test(a_search_cut_short_claims_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
