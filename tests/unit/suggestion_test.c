/* Suggestions, taken as the editor takes them, against what they promised. CaDiCaL is the judge, or
 * for variants brute force. */
#include "game/edit/draft.h"
#include "kinds/kinds.h"
#include "puzzle/kind.h"
#include "puzzle/rules.h"
#include "solver/diagnosis.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/drafts.h"
#include "support/oracle.h"
#include "support/testing.h"
#include "support/variants.h"

struct tally {
    int taken, unique, with_partners, constraints, overwriting;
};

static int count_by_oracle(const struct puzzle *puzzle, slot_value *shared)
{
    int count = oracle_count(puzzle, NULL, 2, shared);
    slot_value *marks = marks_new(puzzle), *other = marks_new(puzzle);
    struct value_range values = puzzle_values(puzzle);
    for (int slot = 0; count > 1 && slot < puzzle_slots(puzzle); slot++) {
        if (marks[slot] != UNSET)
            continue;
        for (marks[slot] = values.first; marks[slot] <= values.last && shared[slot] != UNSET;
             marks[slot]++)
            if (marks[slot] != shared[slot] && oracle_count(puzzle, marks, 1, other) == 1)
                for (int i = 0; i < puzzle_slots(puzzle); i++)
                    shared[i] = shared[i] == other[i] ? shared[i] : UNSET;
        marks[slot] = UNSET;
    }
    free(marks);
    free(other);
    return count;
}

static int count_by_brute_force(const struct puzzle *puzzle, slot_value *shared)
{
    grid_list grids = brute_force_solutions(puzzle);
    int count = MIN(grids.count, 2);
    for (int i = 0; i < grids.count; i++)
        for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
            shared[slot] =
                i == 0 || shared[slot] == grids.items[i][slot] ? grids.items[i][slot] : UNSET;
    grids_free(&grids);
    return count;
}

static struct suggestion suggest(struct solver *solver, const struct puzzle *puzzle)
{
    struct suggestion suggestion = {0};
    struct verdict verdict = verdict_find(solver, puzzle, NULL);
    if (verdict.uniqueness == VERDICT_MULTIPLE) {
        struct shared_marks shared = diagnose_shared(solver, puzzle, &verdict, NULL);
        struct suggestion_terms terms = {.shared = shared.marks, .offers_constraints = true};
        suggestion = diagnose_suggestion(solver, puzzle, terms, NULL);
        free(shared.marks);
    }
    verdict_free(&verdict);
    return suggestion;
}

static void check_promise(const struct puzzle *puzzle, const struct suggestion *suggestion)
{
    slot_value *shared = marks_new(puzzle);
    int count =
        (puzzle_is_variant(puzzle) ? count_by_brute_force : count_by_oracle)(puzzle, shared);
    assert_int_equal(count, suggestion->unique ? 1 : 2);
    assert_int_equal(marks_count(puzzle, shared), suggestion->settled);
    assert_true(!puzzle->intended || rules_won(puzzle, puzzle->intended));
    for (int i = 0; i < suggestion->placement.count; i++) {
        struct orbit orbit = puzzle_orbit(puzzle, suggestion->placement.cells[i]);
        for (int j = 0; j < orbit.count; j++)
            assert_int_not_equal(puzzle->clues[orbit.ids[j]], NO_CLUE);
    }
    free(shared);
}

/* Takes up to so many. Whatever the draft gave before, it gives still. */
static void take_suggestions(struct draft *draft, int most, struct tally *tally)
{
    struct solver *solver = solver_new();
    slot_value *givens = marks_new(draft->puzzle);
    for (; most > 0; most--) {
        struct suggestion suggestion = suggest(solver, draft->puzzle);
        const struct placement *placement = &suggestion.placement;
        if (placement_is_empty(placement))
            break;
        tally->taken++;
        tally->unique += suggestion.unique;
        tally->with_partners += placement->count > 1;
        tally->constraints += placement->constraint.type != NULL;
        tally->overwriting +=
            placement->count > 0 && draft->puzzle->clues[placement->cells[0]] != NO_CLUE;
        assert_true(draft_place(draft, placement));
        check_promise(draft->puzzle, &suggestion);
        placement_free(&suggestion.placement);
    }
    slot_value *now = marks_new(draft->puzzle);
    assert_true(marks_agree(draft->puzzle, givens, now));
    free(now);
    free(givens);
    solver_free(solver);
}

static void intend_any_solution(struct draft *draft)
{
    slot_value *solution = marks_new(draft->puzzle);
    oracle_count(draft->puzzle, NULL, 1, solution);
    draft_set_intended(draft, solution);
    free(solution);
}

TEST(every_suggestion_keeps_its_promise_under_every_symmetry)
{
    struct random random = {1};
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        struct tally tally = {0};
        if (!kind_can_be_set(*kind))
            continue;
        for (int round = 0; round < 2 * SYMMETRIES; round++) {
            int side = (*kind)->values == VALUES_DIGITS ? 4 : 5 + round / 2 % 2;
            struct puzzle *puzzle = draft_solvable((*kind)->name, (struct size){side, side},
                                                   !kind_allows_blanks((*kind)) ? 70 : 15, &random);
            struct draft draft = draft_new(puzzle);
            draft_set_symmetry(&draft, (enum symmetry)(round / 2));
            if (round % 2)
                intend_any_solution(&draft);
            take_suggestions(&draft, 4, &tally);
            draft_free(&draft);
            puzzle_free(puzzle);
        }
        assert_true(tally.taken >= SYMMETRIES);
        assert_true(!kind_allows_blanks((*kind)) ? tally.overwriting == 0
                                                 : tally.with_partners > 0 && tally.unique > 0);
    }
}

TEST(a_pearls_partner_is_part_of_the_suggestion)
{
    struct tally tally = {0};
    struct puzzle *puzzle = board_blank("masyu", 6, 6);
    struct draft draft = draft_new(puzzle);
    draft_set_symmetry(&draft, SYMMETRY_ROTATE);
    draft_set_clue(&draft, 7, draft.puzzle->kind->clue_keys[0].clue);
    take_suggestions(&draft, 6, &tally);
    assert_true(tally.taken > 0);
    assert_int_equal(tally.with_partners, tally.taken);
    draft_free(&draft);
    puzzle_free(puzzle);
}

TEST(a_variant_with_no_givens_is_offered_its_own_constraints)
{
    struct random random = {2};
    struct tally tally = {0};
    const struct constraint_type *type = kind_named("sudoku")->constraint_types;
    for (int round = 0; type->name; type++, round++) {
        struct variant variant = variant_new(
            &random, (struct variant_order){BOARD_SUDOKU, 4, type, .count = 1, .mixed = round % 2,
                                            .fitted = true, .grids = 300});
        struct puzzle *bare = puzzle_without_givens(variant.puzzle);
        struct draft draft = draft_new(bare);
        draft_set_symmetry(&draft, (enum symmetry)(round % SYMMETRIES));
        draft_set_intended(&draft, round % 3 ? NULL : variant.grid);
        take_suggestions(&draft, 3, &tally);
        draft_free(&draft);
        puzzle_free(bare);
        variant_free(&variant);
    }
    assert_true(tally.constraints > tally.taken / 3 && tally.constraints < tally.taken);
    assert_true(tally.unique > 10);
}

/* It shades cells at random for as long as the rules allow. */
static slot_value *full_shading(const struct puzzle *blank, struct random *random)
{
    slot_value *marks = NEW(slot_value, puzzle_slots(blank));
    int *order = random_order(random, puzzle_slots(blank));
    for (int i = 0; i < puzzle_slots(blank); i++) {
        marks[order[i]] = 1;
        marks[order[i]] = rules_won(blank, marks);
    }
    free(order);
    return marks;
}

/* It has an answer, three numbers of the setter's in the top row, and filler. */
static struct draft filled_hitori(int side, struct random *random)
{
    struct puzzle *blank = board_blank("hitori", side, side);
    slot_value *shading = full_shading(blank, random);
    struct draft draft = draft_new(blank);
    draft_set_intended(&draft, shading);
    for (int cell = 0; cell < 3; cell++)
        draft_set_clue(&draft, cell, cell + 1);
    draft.revision = (unsigned)random_below(random, 1000);
    draft_fill(&draft, shading);
    free(shading);
    puzzle_free(blank);
    return draft;
}

TEST(a_hitoris_suggestions_change_filler_before_the_setters_numbers)
{
    struct random random = {3};
    struct tally tally = {0};
    for (int round = 0; round < 12; round++) {
        struct draft draft = filled_hitori(5, &random);
        take_suggestions(&draft, 8, &tally);
        for (int cell = 0; cell < 3; cell++)
            assert_int_equal(draft.puzzle->clues[cell], cell + 1);
        draft_free(&draft);
    }
    assert_true(tally.overwriting >= 6 && tally.unique >= 3);
}

TEST(a_hitoris_filler_keeps_to_the_usual_numbers)
{
    struct random random = {4};
    for (int round = 0; round < 60; round++) {
        int side = 4 + round % 12;
        struct draft draft = filled_hitori(side, &random);
        for (int cell = 0; cell < side * side; cell++)
            assert_in_range(draft.puzzle->clues[cell], 1, side);
        assert_true(rules_won(draft.puzzle, draft.puzzle->intended));
        draft_free(&draft);
    }
}

TEST(a_hitori_with_blanks_does_not_stall)
{
    struct tally tally = {0};
    struct puzzle *puzzle =
        board_of("hitori", "2 2 2 5 . 5 . .|. . . . . . . .|. . 7 7 7 . 7 .|. 4 . 7 . . . .|"
                           ". . . . . . . .|. 3 . 7 . . . .|4 4 . . . . . .|. 3 . . . . . .");
    struct draft draft = draft_new(puzzle);
    take_suggestions(&draft, 30, &tally);
    assert_int_equal(tally.unique, 1);
    assert_int_equal(tally.overwriting, 0);
    draft_free(&draft);
    puzzle_free(puzzle);
}

TEST(undrawn_cells_are_those_that_the_rules_let_be_shaded)
{
    struct random random = {5};
    struct solver *solver = solver_new();
    struct puzzle *puzzle = board_blank("hitori", 5, 6);
    for (int round = 0; round < 20; round++) {
        slot_value *marks = puzzle->intended = full_shading(puzzle, &random);
        marks[random_below(&random, puzzle_slots(puzzle))] = 0;
        marks[random_below(&random, puzzle_slots(puzzle))] = 0;
        int_list undrawn = diagnose_undrawn(solver, puzzle, NULL);
        for (int slot = 0; slot < puzzle_slots(puzzle) && undrawn.count < MOST_UNDRAWN; slot++) {
            slot_value before = marks[slot];
            marks[slot] = 1;
            assert_int_equal(list_has(&undrawn, slot), !before && rules_won(puzzle, marks));
            marks[slot] = before;
        }
        LIST_FREE(undrawn);
        free(marks);
    }
    puzzle->intended = NULL;
    puzzle_free(puzzle);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_suggestion_keeps_its_promise_under_every_symmetry),
        cmocka_unit_test(a_pearls_partner_is_part_of_the_suggestion),
        cmocka_unit_test(a_variant_with_no_givens_is_offered_its_own_constraints),
        cmocka_unit_test(a_hitoris_suggestions_change_filler_before_the_setters_numbers),
        cmocka_unit_test(a_hitoris_filler_keeps_to_the_usual_numbers),
        cmocka_unit_test(a_hitori_with_blanks_does_not_stall),
        cmocka_unit_test(undrawn_cells_are_those_that_the_rules_let_be_shaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
