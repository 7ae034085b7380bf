/* What a player is told in each situation, and what the generator learns from a climb. */
#include <string.h>

#include "game/play/game.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "solver/hint.h"
#include "solver/solution_path.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/testing.h"

static const char small_sudoku[] = "1 . . .|. . 1 2|2 1 . .|. . 2 .";

struct table {
    struct reasoner *reasoner;
    struct solver *solver;
    struct game *game;
    struct hint hint;
};

static struct table sit_down(struct puzzle *puzzle)
{
    struct table table = {reasoner_new(), solver_new(), game_new(puzzle), {0}};
    puzzle_free(puzzle);
    return table;
}

static void get_up(struct table *table)
{
    hint_free(&table->hint);
    game_free(table->game);
    solver_free(table->solver);
    reasoner_free(table->reasoner);
}

static int slot(const struct table *table, const char *name)
{
    return slot_named(table->game->puzzle, name);
}

static void play(struct table *table, const char *name, const char *value)
{
    assert_true(game_mark(table->game, slot(table, name), value_named(table->game->puzzle, value)));
}

static enum hint_outcome ask_within(struct table *table, const struct budget *budget)
{
    hint_free(&table->hint);
    table->hint = hint_find(table->reasoner, table->solver, table->game->puzzle,
                            game_position(table->game), HINT_ONE_DEDUCTION, budget);
    return table->hint.outcome;
}

static enum hint_outcome ask(struct table *table)
{
    return ask_within(table, NULL);
}

static bool concludes(const struct table *table, const char *name, const char *value)
{
    struct fact fact = {value_named(table->game->puzzle, value), slot(table, name), false};
    for (int i = 0; i < table->hint.step.argument.facts.count; i++)
        if (fact_compare(&table->hint.step.argument.facts.items[i], &fact) == 0)
            return true;
    return false;
}

TEST(the_earliest_mistake_comes_first)
{
    struct table table = sit_down(board_of("sudoku", small_sudoku));
    play(&table, "r1c2", "2");
    assert_int_equal(ask(&table), HINT_STEP);
    play(&table, "r4c4", "3");
    play(&table, "r1c3", "1");
    assert_int_equal(ask(&table), HINT_MISTAKE);
    assert_int_equal(table.hint.slot, slot(&table, "r4c4"));
    assert_non_null(strstr(table.hint.text, "r4c4"));
    get_up(&table);
}

TEST(a_clue_is_never_blamed)
{
    struct table table = sit_down(board_of("sudoku", "1 . . 1|. . . .|. . . .|. . . ."));
    play(&table, "r3c3", "2");
    assert_int_equal(ask(&table), HINT_NO_SOLUTION);
    assert_int_equal(table.hint.slot, NOWHERE);
    get_up(&table);
}

TEST(only_completed_notes_can_be_wrong)
{
    struct table table = sit_down(board_of("sudoku", small_sudoku));
    game_toggle_note(table.game, LAYER_NOTES, slot(&table, "r1c2"), 3);
    assert_int_equal(ask(&table), HINT_STEP);
    game_fill_notes(table.game);
    game_toggle_note(table.game, LAYER_NOTES, slot(&table, "r1c2"), 2);
    assert_int_equal(ask(&table), HINT_WRONG_NOTE);
    assert_int_equal(table.hint.slot, slot(&table, "r1c2"));
    assert_int_equal(table.hint.value, 2);
    get_up(&table);
}

TEST(notes_may_choose_between_solutions)
{
    for (slot_value struck = 1; struck <= 2; struck++) {
        struct table table = sit_down(board_blank("latin", 2, 2));
        assert_int_equal(ask(&table), HINT_NOTHING_FORCED);
        game_fill_notes(table.game);
        game_toggle_note(table.game, LAYER_NOTES, slot(&table, "r1c1"), struck);
        assert_int_equal(ask(&table), HINT_STEP);
        assert_true(concludes(&table, "r1c1", struck == 1 ? "2" : "1") ||
                    concludes(&table, "r1c2", struck == 1 ? "1" : "2"));
        get_up(&table);
    }
}

TEST(a_hint_is_one_deduction_unless_it_must_reach_a_move)
{
    struct table table = sit_down(board_of("hitori", "1 2 1 . 2|. . . . ."));
    assert_int_equal(ask(&table), HINT_STEP);
    assert_string_equal(table.hint.step.technique->id, "sandwich");
    assert_true(concludes(&table, "r1c2", "kept"));
    assert_int_equal(table.hint.step.argument.facts.count, 1);

    hint_free(&table.hint);
    table.hint = hint_find(table.reasoner, table.solver, table.game->puzzle,
                           game_position(table.game), HINT_TO_A_MOVE, NULL);
    assert_true(concludes(&table, "r1c2", "kept") && concludes(&table, "r1c5", "shaded"));
    assert_int_equal(table.hint.step.inferences.count, 2);
    get_up(&table);
}

/* Rows 1 and 4 have their 1s in columns 1 and 4. */
static const char x_wing[] =
    ". 2 3 . 4 .|. . . . . 1|. . . . . .|. 3 2 . 5 .|. . . . . .|. . . . . .";

TEST(an_elimination_removes_all_that_it_can_and_writes_its_notes)
{
    struct table table = sit_down(board_of("latin", x_wing));
    assert_int_equal(ask(&table), HINT_STEP);
    const struct step *step = &table.hint.step;
    assert_string_equal(step->technique->id, "x-wing");
    assert_int_equal(step->argument.annotations.count, 4);
    assert_int_equal(step->argument.facts.count, 6);
    value_set digit = value_bit(step->argument.facts.items[0].value);
    assert_true(game_apply_step(table.game, step));
    const struct position *position = game_position(table.game);
    assert_int_equal(position->notes[slot(&table, "r4c4")],
                     value_bit(1) | value_bit(4) | value_bit(6));
    assert_int_equal(position->notes[slot(&table, "r3c1")],
                     value_set_of((struct value_range){1, 6}) & ~digit);
    assert_int_equal(position->notes[slot(&table, "r3c2")], 0);
    get_up(&table);
}

static value_set write_notes(struct table *table, const char *name, const char *digits)
{
    for (; *digits; digits++)
        game_toggle_note(table->game, LAYER_NOTES, slot(table, name), *digits - '0');
    return game_position(table->game)->notes[slot(table, name)];
}

static bool removes_from(const struct table *table, const char *name)
{
    const fact_list *facts = &table->hint.step.argument.facts;
    for (int i = 0; i < facts->count; i++)
        if (facts->items[i].denied && facts->items[i].slot == slot(table, name))
            return true;
    return false;
}

static struct table sit_at_cages(void)
{
    return sit_down(only_puzzle("kind: latin\n"
                                "grid: [......, ......, ......, ......, ......, ......]\n"
                                "constraints: [cage 6 r1c1 r1c2, cage 11 r1c5 r1c6]\n"));
}

TEST(a_hint_neither_repeats_nor_widens_handwritten_notes)
{
    struct table table = sit_at_cages();
    const struct position *position = game_position(table.game);
    value_set pair = write_notes(&table, "r1c1", "24");
    write_notes(&table, "r1c2", "124");
    write_notes(&table, "r1c5", "56");
    write_notes(&table, "r1c6", "56");
    int hints = 0;
    for (; ask(&table) == HINT_STEP; hints++) {
        assert_false(removes_from(&table, "r1c5"));
        assert_true(game_apply_step(table.game, &table.hint.step));
        assert_int_equal(position->notes[slot(&table, "r1c1")], pair);
    }
    assert_true(hints > 0);
    assert_int_equal(position->notes[slot(&table, "r1c2")], pair);
    get_up(&table);
}

TEST(a_hint_mends_handwritten_notes_that_lack_the_answer)
{
    struct table table = sit_at_cages();
    write_notes(&table, "r1c5", "1");
    for (int hints = 0; ask(&table) == HINT_STEP; hints++) {
        assert_true(hints < 36);
        assert_true(game_apply_step(table.game, &table.hint.step));
    }
    assert_int_equal(game_position(table.game)->notes[slot(&table, "r1c5")],
                     value_bit(5) | value_bit(6));
    get_up(&table);
}

/* Each cell of a blank square takes every digit in some solution, whatever the player has noted. */
TEST(handwritten_notes_force_nothing_where_other_solutions_remain)
{
    const char *const pairs[] = {"12", "13", "23"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct table table = sit_down(board_blank("latin", 3, 3));
        write_notes(&table, "r1c1", pairs[i]);
        write_notes(&table, "r1c2", pairs[i]);
        assert_int_equal(ask(&table), HINT_NOTHING_FORCED);
        get_up(&table);
    }
}

TEST(the_cage_that_says_most_comes_first)
{
    struct table table = sit_at_cages();
    assert_int_equal(ask(&table), HINT_STEP);
    assert_true(removes_from(&table, "r1c5"));
    get_up(&table);
}

static const char blank_nine[] = "kind: sudoku\ngrid: [........., ........., ........., ........., "
                                 "........., ........., ........., ........., .........]\n";

static struct table sit_at_constraints(const char *constraints)
{
    char *file = string_format("%sconstraints: [%s]\n", blank_nine, constraints);
    struct table table = sit_down(only_puzzle(file));
    free(file);
    return table;
}

/* The circle is at least 1+2+3, and the 23 cage takes the 6, 8 and 9 of its box. The other cages
 * remove candidates too, but lead nowhere. */
static const char break_in[] = "cage 7 r1c1 r1c2 r1c3, cage 8 r4c1 r5c1 r5c2, "
                               "arrow r8c8 r7c7 r6c7 r5c7, cage 23 r9c7 r9c8 r9c9";

TEST(hints_count_down_to_the_nearest_digit_and_give_nothing_else)
{
    struct table table = sit_at_constraints(break_in);
    for (int steps = 3; steps > 0; steps--) {
        assert_int_equal(ask(&table), HINT_STEP);
        assert_int_equal(table.hint.proof.count, steps);
        assert_string_equal(table.hint.proof.items[0].argument.text, table.hint.step.argument.text);
        assert_true(game_apply_step(table.game, &table.hint.step));
    }
    assert_true(concludes(&table, "r8c8", "7"));
    assert_int_equal(game_position(table.game)->notes[slot(&table, "r1c1")], 0);
    get_up(&table);
}

/* The 1 of row 2 has one place too, but that takes a search of the whole board. */
TEST(a_dot_beside_a_digit_comes_before_a_hidden_single_in_a_line)
{
    struct table table = sit_down(only_puzzle("kind: latin\n"
                                              "grid: [..1., ...., ...1, .1..]\n"
                                              "constraints: [white r1c3 r1c4]\n"));
    assert_int_equal(ask(&table), HINT_STEP);
    assert_true(concludes(&table, "r1c4", "2"));
    get_up(&table);
}

TEST(all_that_a_cage_says_is_one_step)
{
    struct table table = sit_at_constraints(break_in);
    assert_int_equal(ask(&table), HINT_STEP);
    assert_true(game_apply_step(table.game, &table.hint.proof.items[1]));
    value_set high = value_bit(6) | value_bit(8) | value_bit(9);
    const value_set *notes = game_position(table.game)->notes;
    assert_int_equal(notes[slot(&table, "r9c8")], high);
    assert_int_equal(notes[slot(&table, "r9c1")], value_set_of((struct value_range){1, 9}) & ~high);
    get_up(&table);
}

TEST(a_hint_uses_a_pair_that_the_player_has_written)
{
    struct table table =
        sit_down(only_puzzle("kind: latin\ngrid: [....., ....., ....., ....., .....]\n"
                             "constraints: [cage 3 r1c1 r1c2, cage 6 r1c3 r2c3]\n"));
    value_set pair = write_notes(&table, "r1c1", "12");
    write_notes(&table, "r1c2", "12");
    for (int hints = 0; ask(&table) == HINT_STEP; hints++) {
        assert_true(hints < 25);
        const struct step *step = &table.hint.step;
        for (int i = 0; i < step->notes.count; i++)
            if (step->notes.items[i].slot <= slot(&table, "r1c2"))
                assert_int_equal(step->notes.items[i].digits, pair);
        assert_false(removes_from(&table, "r1c1"));
        assert_true(game_apply_step(table.game, step));
    }
    assert_int_equal(game_position(table.game)->notes[slot(&table, "r1c3")],
                     value_bit(4) | value_bit(5));
    get_up(&table);
}

TEST(of_equal_steps_the_nearest_comes_first)
{
    static const char grid[] = ". . w . . .|. . . . . .|. . . . . .|. . . . . .|. . . w . .";
    static const char *const moves[][2] = {{"r2c3-r3c3", "r1c3-r1c4"}, {"r3c4-r4c4", "r5c4-r5c5"}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        struct table table = sit_down(board_of("masyu", grid));
        play(&table, moves[i][0], "cross");
        assert_int_equal(ask(&table), HINT_STEP);
        assert_true(concludes(&table, moves[i][1], "line"));
        get_up(&table);
    }
}

TEST(a_spent_budget_gives_no_answer)
{
    atomic_bool cancelled = true;
    struct budget budget = {.cancel = &cancelled};
    struct table table = sit_down(board_blank("masyu", 30, 30));
    assert_int_equal(ask_within(&table, &budget), HINT_UNKNOWN);
    struct path path = path_find(table.reasoner, table.solver, table.game->puzzle, &budget);
    assert_int_equal(path.end, PATH_UNKNOWN);
    assert_int_equal(reasoner_grade(table.reasoner, table.game->puzzle, NULL, &budget), GRADE_NONE);
    path_free(&path);
    get_up(&table);
}

TEST(mex_windows_are_hinted_to_the_end_and_not_graded)
{
    static const struct table_place origins[] = {
        {1, 1}, {7, 5}, {1997, 2018}, {TABLE_LIMIT - 9, 3}};
    for (int i = 0; i < COUNT_OF(origins); i++) {
        struct puzzle *puzzle = board_blank("mex", 10, 10);
        puzzle->origin = origins[i];
        struct table table = sit_down(puzzle);
        while (ask(&table) == HINT_STEP)
            assert_true(game_apply_step(table.game, &table.hint.step));
        assert_int_equal(table.hint.outcome, HINT_SOLVED);
        assert_int_equal(reasoner_grade(table.reasoner, table.game->puzzle, NULL, NULL),
                         GRADE_NONE);
        get_up(&table);
    }
}

static const char needs_what_if[] = "5 4 . . . . . . 8|. . . 3 . 6 5 . .|. . 9 . . . 1 . .|"
                                    "6 . 8 . . . . . .|. . . . . 7 . . 1|9 . 5 . . . . 7 .|"
                                    ". . 2 5 . 1 7 . .|. . . 8 2 . 9 . .|. . . . 6 . 4 . .";

TEST(a_ceiling_below_the_hardest_technique_stalls)
{
    struct table table = sit_down(board_of("sudoku", needs_what_if));
    const struct puzzle *puzzle = table.game->puzzle;
    struct ceiling ceiling = {.grade = GRADE_EXTREME};
    struct climb climb = reasoner_climb(table.reasoner, puzzle, ceiling, NULL, NULL);
    assert_int_equal(climb.end, CLIMB_FINISHED);
    assert_string_equal(climb.hardest->id, "what-if");

    ceiling.below = technique_named(puzzle->kind->ladder, "what-if");
    climb = reasoner_climb(table.reasoner, puzzle, ceiling, NULL, NULL);
    assert_int_equal(climb.end, CLIMB_STALLED);
    int open = 0;
    for (int i = 0; i < puzzle_slots(puzzle); i++)
        open += reasoner_marks(table.reasoner)[i] == UNSET;
    assert_int_equal(climb.undecided, open);
    assert_int_equal(reasoner_grade(table.reasoner, puzzle, NULL, NULL), GRADE_EXTREME);
    get_up(&table);
}

static const char needs_nesting[] =
    "5/1 . . . 4/3|. . 1/. . .|. . . . .|./5 . . . .|3/. 4/5 ./4 . .";

/* A walk opens each trial before it uses it, and closes it with a contradiction. */
static int check_walk(const struct step *step)
{
    int depth = 0, deepest = 0;
    for (int i = 0; i < step->inferences.count; i++) {
        const struct inference *inference = &step->inferences.items[i];
        depth += inference->role == INFERENCE_SUPPOSES;
        assert_int_equal(inference->depth, depth);
        deepest = MAX(deepest, depth);
        depth -= inference->role == INFERENCE_CONTRADICTS;
    }
    assert_int_equal(depth, 0);
    return deepest;
}

TEST(nested_what_ifs_can_be_walked)
{
    struct table table = sit_down(board_of("graeco", needs_nesting));
    struct path path = path_find(table.reasoner, table.solver, table.game->puzzle, NULL);
    int nested = 0;
    assert_int_equal(path.end, PATH_SOLVED);
    for (int i = 0; i < path.steps.count; i++) {
        const char *id = path.steps.items[i].technique->id;
        if (strstr(id, "what-if"))
            assert_int_equal(check_walk(&path.steps.items[i]), strstr(id, "nested") ? 2 : 1);
        nested += strstr(id, "nested") != NULL;
    }
    assert_true(nested > 0);
    path_free(&path);
    get_up(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_earliest_mistake_comes_first),
        cmocka_unit_test(a_clue_is_never_blamed),
        cmocka_unit_test(only_completed_notes_can_be_wrong),
        cmocka_unit_test(notes_may_choose_between_solutions),
        cmocka_unit_test(a_hint_is_one_deduction_unless_it_must_reach_a_move),
        cmocka_unit_test(an_elimination_removes_all_that_it_can_and_writes_its_notes),
        cmocka_unit_test(a_hint_neither_repeats_nor_widens_handwritten_notes),
        cmocka_unit_test(a_hint_mends_handwritten_notes_that_lack_the_answer),
        cmocka_unit_test(handwritten_notes_force_nothing_where_other_solutions_remain),
        cmocka_unit_test(a_dot_beside_a_digit_comes_before_a_hidden_single_in_a_line),
        cmocka_unit_test(the_cage_that_says_most_comes_first),
        cmocka_unit_test(hints_count_down_to_the_nearest_digit_and_give_nothing_else),
        cmocka_unit_test(all_that_a_cage_says_is_one_step),
        cmocka_unit_test(a_hint_uses_a_pair_that_the_player_has_written),
        cmocka_unit_test(of_equal_steps_the_nearest_comes_first),
        cmocka_unit_test(a_spent_budget_gives_no_answer),
        cmocka_unit_test(mex_windows_are_hinted_to_the_end_and_not_graded),
        cmocka_unit_test(a_ceiling_below_the_hardest_technique_stalls),
        cmocka_unit_test(nested_what_ifs_can_be_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
