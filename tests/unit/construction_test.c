#include "kinds/masyu/masyu.h"
#include "maths/construction.h"
#include "support/boards.h"
#include "support/theorems.h"

#include "support/testing.h"

TEST(hitori_needs_about_two_thirds_as_many_symbols_as_rows)
{
    for (int side = 2; side <= 21; side++) {
        struct symbol_range range = few_symbols_range(side);
        assert_in_range(range.fewest, range.bound, range.bound + 1);
        if (side % 3 == 0)
            assert_int_equal(range.fewest, 2 * side / 3 + 1);
        expect_hitori(side, range.fewest);
    }
}

TEST(hitori_of_side_38_has_26_symbols_or_29)
{
    assert_int_equal(few_symbols_range(38).bound, 26);
    assert_int_equal(few_symbols_range(38).fewest, 26);
    expect_hitori(38, 26);
    expect_hitori(38, 29);
}

TEST(hitori_takes_every_count_in_its_range_and_no_other)
{
    for (int side = 3; side <= 7; side++) {
        struct symbol_range range = few_symbols_range(side);
        for (int symbols = range.fewest; symbols <= range.most; symbols++)
            expect_hitori(side, symbols);
        assert_int_equal(few_symbols_construct(side, range.fewest - 1, NULL).outcome, OUTCOME_NONE);
        assert_int_equal(few_symbols_construct(side, range.most + 1, NULL).outcome, OUTCOME_NONE);
    }
}

TEST(masyu_families_are_unique_with_linearly_many_pearls)
{
    for (int side = 0; side <= 22; side++) {
        bool black = side >= 8 && side % 4 < 2, white = side % 6 == 4;
        assert_int_equal(few_pearls_reaches(BLACK_PEARL, side), black);
        assert_int_equal(few_pearls_reaches(WHITE_PEARL, side), white);
        if (black)
            expect_masyu(BLACK_PEARL, side, 3 * side - (side % 4 ? 11 : 8));
        if (white)
            expect_masyu(WHITE_PEARL, side, 2 * side - 4);
    }
    assert_false(few_pearls_reaches(BLACK_PEARL, 129));
    assert_int_equal(few_pearls_construct(WHITE_PEARL, 9, NULL).outcome, OUTCOME_NONE);
}

static enum outcome prove(const char *grid, const char *wanted)
{
    struct puzzle *puzzle = board_of("masyu", grid);
    slot_value *marks = board_marks(puzzle, wanted);
    struct construction construction = construction_prove(puzzle, marks, NULL);
    puzzle_free(construction.puzzle);
    free(marks);
    return construction.outcome;
}

TEST(only_a_unique_puzzle_with_the_promised_solution_is_handed_over)
{
    assert_int_equal(prove("b . .|. . .|. . b", "r1c1-r1c2=line"), OUTCOME_FOUND);
    assert_int_equal(prove("b . .|. . .|. . b", "r2c1-r2c2=line"), OUTCOME_NONE);
    assert_int_equal(prove("b . .|. . .|. . .", ""), OUTCOME_NONE);
    assert_int_equal(prove(". . .|. b .|. . .", ""), OUTCOME_NONE);
}

TEST(a_proof_cut_short_gives_no_puzzle)
{
    atomic_bool cancel = true;
    struct budget budget = {.cancel = &cancel};
    struct construction hitori = few_symbols_construct(38, 26, &budget);
    assert_int_equal(hitori.outcome, OUTCOME_UNKNOWN);
    assert_null(hitori.puzzle);
    assert_int_equal(few_pearls_construct(WHITE_PEARL, 52, &budget).outcome, OUTCOME_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hitori_needs_about_two_thirds_as_many_symbols_as_rows),
        cmocka_unit_test(hitori_of_side_38_has_26_symbols_or_29),
        cmocka_unit_test(hitori_takes_every_count_in_its_range_and_no_other),
        cmocka_unit_test(masyu_families_are_unique_with_linearly_many_pearls),
        cmocka_unit_test(only_a_unique_puzzle_with_the_promised_solution_is_handed_over),
        cmocka_unit_test(a_proof_cut_short_gives_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
