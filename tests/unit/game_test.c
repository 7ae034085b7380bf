#include <string.h>

#include "base/random.h"
#include "formats/yaml/document.h"
#include "game/storage/save_yaml.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/step.h"
#include "support/boards.h"
#include "support/testing.h"

#define SUDOKU "1 . . .|. . 1 .|. 3 . .|. . . 2"
#define SOLUTION "1 4 2 3|3 2 1 4|2 3 4 1|4 1 3 2"

static struct game *start(struct puzzle *puzzle)
{
    struct game *game = game_new(puzzle);
    puzzle_free(puzzle);
    return game;
}

static int at(const struct game *game, const char *name)
{
    return slot_named(game->puzzle, name);
}

static bool mark(struct game *game, const char *slot, const char *value)
{
    return game_mark(game, at(game, slot), value_named(game->puzzle, value));
}

static void assert_marks(const struct game *game, const char *expected)
{
    slot_value *marks = board_marks(game->puzzle, expected);
    assert_memory_equal(marks, game_position(game)->marks,
                        sizeof *marks * (size_t)puzzle_slots(game->puzzle));
    free(marks);
}

static void assert_notes(const struct game *game, const char *slot, const char *digits)
{
    value_set expected = 0;
    for (; *digits; digits++)
        expected |= value_bit(*digits - '0');
    assert_int_equal(game_position(game)->notes[at(game, slot)], expected);
}

static void assert_same_position(const struct position *one, const struct position *other)
{
    size_t slots = (size_t)one->slot_count;
    assert_memory_equal(one->marks, other->marks, slots * sizeof *one->marks);
    assert_memory_equal(one->placed, other->placed, slots * sizeof *one->placed);
    assert_memory_equal(one->notes, other->notes, slots * sizeof *one->notes);
    assert_memory_equal(one->notes_complete, other->notes_complete, slots * sizeof(bool));
    assert_memory_equal(one->corner_marks, other->corner_marks, slots * sizeof *one->corner_marks);
    assert_memory_equal(one->colours, other->colours, (size_t)one->cell_count * sizeof(int));
}

TEST(what_changes_nothing_is_no_move)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    assert_true(mark(game, "r1c2", "4"));
    assert_true(game_undo(game));
    assert_false(mark(game, "r1c1", "2"));
    assert_false(game_erase(game, at(game, "r1c1")));
    assert_false(game_mark(game, at(game, "r1c2"), 5));
    assert_false(game_toggle_note(game, LAYER_NOTES, at(game, "r1c2"), 0));
    assert_false(game_restart(game));
    assert_false(game_drop_trial(game));
    assert_false(game_undo(game));
    assert_true(game_redo(game));
    game_free(game);
}

TEST(a_digit_leaves_the_notes_of_its_peers_and_returns_to_them)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    assert_true(game_fill_notes(game));
    assert_notes(game, "r1c3", "234");
    mark(game, "r1c2", "4");
    assert_notes(game, "r1c3", "23");
    assert_notes(game, "r2c4", "34");
    mark(game, "r1c2", "2");
    assert_notes(game, "r1c3", "34");
    game_undo(game);
    game_undo(game);
    assert_notes(game, "r1c3", "234");
    game_toggle_note(game, LAYER_NOTES, at(game, "r1c3"), 3);
    assert_false(game_fill_notes(game));
    game_free(game);
}

TEST(a_retracted_digit_leaves_no_trace)
{
    struct game *game = start(board_blank("sudoku", 16, 16));
    game_toggle_note(game, LAYER_NOTES, 1, 1);
    game_mark(game, 0, 1);
    game_retract(game);
    assert_false(game_redo(game));
    assert_notes(game, "r1c2", "1");
    game_free(game);
}

TEST(a_step_completes_the_notes_that_it_takes_from)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    struct step step = {0};
    LIST_PUSH(step.argument.facts, (struct fact){3, at(game, "r1c3"), true});
    LIST_PUSH(step.argument.facts, (struct fact){4, at(game, "r1c2"), false});
    assert_true(game_apply_step(game, &step));
    assert_marks(game, "r1c2=4");
    assert_notes(game, "r1c3", "2");
    assert_true(game_position(game)->notes_complete[at(game, "r1c3")]);
    game_undo(game);
    assert_marks(game, "");
    assert_notes(game, "r1c3", "");
    step_free(&step);
    game_free(game);
}

TEST(kept_neighbours_come_and_go_with_their_shading)
{
    struct game *game = start(board_blank("hitori", 3, 3));
    game->assists.keep_neighbours = true;
    mark(game, "r2c1", "kept");
    mark(game, "r2c2", "shaded");
    mark(game, "r1c3", "shaded");
    assert_marks(game, "r2c1=kept r2c2=shaded r1c2=kept r2c3=kept r3c2=kept r1c3=shaded");
    mark(game, "r2c2", ".");
    assert_marks(game, "r2c1=kept r1c2=kept r2c3=kept r1c3=shaded");
    game_free(game);
}

TEST(a_drag_is_one_step_and_a_closed_loop_stops_the_clock)
{
    struct game *game = start(board_blank("masyu", 2, 2));
    game_begin_group(game);
    for (int edge = 0; edge < 4; edge++)
        mark(game, slot_name(game->puzzle, edge).text, "line");
    game_end_group(game);
    assert_true(game->won);
    double seconds = game_seconds(game);
    game_pause(game, false);
    assert_true(game_seconds(game) == seconds);
    game_undo(game);
    assert_marks(game, "");
    assert_false(game->won);
    while (game_seconds(game) == seconds)
        continue;
    game_free(game);
}

TEST(trials_nest_and_their_ends_can_be_undone)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    mark(game, "r1c2", "4");
    game_begin_trial(game);
    mark(game, "r1c2", "2");
    game_begin_trial(game);
    mark(game, "r1c3", "3");
    game_toggle_note(game, LAYER_NOTES, at(game, "r4c1"), 4);
    assert_int_equal(game_trial_of(game, at(game, "r1c3")), 2);
    game_keep_trial(game);
    assert_int_equal(game_trial_of(game, at(game, "r1c3")), 1);
    game_drop_trial(game);
    assert_marks(game, "r1c2=4");
    assert_notes(game, "r4c1", "");
    assert_int_equal(game_trial_of(game, at(game, "r1c2")), 0);
    game_undo(game);
    game_undo(game);
    assert_int_equal(game_trials(game), 2);
    game_drop_trial(game);
    assert_marks(game, "r1c2=2");
    game_free(game);
}

TEST(rewinding_brings_back_notes_but_no_mark_that_was_rubbed_out)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    game_fill_notes(game);
    mark(game, "r1c2", "4");
    mark(game, "r4c1", "3");
    mark(game, "r1c3", "3");
    game_erase(game, at(game, "r4c1"));
    game_begin_trial(game);
    mark(game, "r2c1", "3");
    assert_true(game_rewind(game, at(game, "r1c3")));
    assert_marks(game, "r1c2=4");
    assert_notes(game, "r1c4", "3");
    assert_notes(game, "r4c3", "34");
    assert_int_equal(game_trials(game), 0);
    game_undo(game);
    assert_marks(game, "r1c2=4 r1c3=3 r2c1=3");
    game_free(game);
}

TEST(a_reveal_can_be_undone_but_is_remembered)
{
    struct game *game = start(board_of("sudoku", SUDOKU));
    slot_value *solution = board_solution(game->puzzle, SOLUTION);
    mark(game, "r1c2", "2");
    assert_true(game_reveal(game, solution) && game->won);
    game_undo(game);
    assert_marks(game, "r1c2=2");
    assert_true(game->revealed);
    free(solution);
    game_free(game);
}

static struct game *through_a_save(const struct game *game)
{
    struct text text = {0};
    struct error error = {0};
    save_yaml_write(game, &text);
    struct node *root = tree_parse("save", text.bytes, (size_t)text.length, &error);
    struct puzzle *puzzle = root ? document_read(root, NULL, &error) : NULL;
    struct game *copy = puzzle ? save_yaml_read(root, puzzle, &error) : NULL;
    if (!copy)
        fail_msg("line %d: %s", error.line, error.cause);
    puzzle_free(puzzle);
    tree_free(root);
    text_free(&text);
    return copy;
}

TEST(the_oldest_moves_are_forgotten_and_a_trial_outlives_them)
{
    struct game *game = start(board_blank("hitori", 2, 2));
    game_begin_trial(game);
    mark(game, "r2c2", "shaded");
    for (int move = 0; move < HISTORY_MOVES + 5; move++)
        game_mark(game, 0, move % 2);
    struct game *resumed = through_a_save(game);
    int undone = 0;
    while (game_undo(resumed))
        undone++;
    assert_int_equal(undone, HISTORY_MOVES);
    game_drop_trial(game);
    assert_marks(game, "");
    game_free(resumed);
    game_free(game);
}

static bool play_at_random(struct game *game, struct random *random)
{
    int slot = random_below(random, puzzle_slots(game->puzzle)), choice = random_below(random, 40);
    slot_value value = random_below(random, 5);
    bool (*const wholesale[])(struct game *) = {game_fill_notes, game_begin_trial, game_begin_trial,
                                                game_keep_trial, game_drop_trial,  game_restart};
    if (choice < COUNT_OF(wholesale))
        return wholesale[choice](game);
    if (choice < 8)
        return game_rewind(game, slot);
    if (choice < 10)
        return game_toggle_note(game, LAYER_CORNER_MARKS, slot, value);
    if (choice < 14)
        return game_toggle_note(game, LAYER_NOTES, slot, value);
    if (choice > 35)
        return game_colour(game, puzzle_face(game->puzzle, slot % puzzle_cells(game->puzzle)),
                           (int)value);
    if (choice < 18)
        return game_erase(game, slot);
    game_begin_group(game);
    bool changed = game_mark(game, slot, value);
    changed |= game_mark(game, choice < 24 ? slot : 0, value / 2);
    game_end_group(game);
    return changed;
}

/* Holds undo and redo, across a save in mid-history, against plain copies of every position. */
static void check_history(struct puzzle *puzzle, uint64_t seed)
{
    enum { MOVES = 150, UNDONE = 40 };
    struct random random = {seed};
    struct game *played = start(puzzle);
    struct position copies[MOVES + 1];
    int trials[MOVES + 1];
    played->assists.keep_neighbours = true;
    for (int move = 0; move <= MOVES; move++) {
        while (move > 0 && !play_at_random(played, &random))
            continue;
        copies[move] = position_copy(game_position(played));
        trials[move] = game_trials(played);
    }
    for (int i = 0; i < UNDONE; i++)
        game_undo(played);
    struct game *game = through_a_save(played);
    for (int move = MOVES - UNDONE; move <= MOVES; move++) {
        assert_same_position(game_position(game), &copies[move]);
        assert_int_equal(game_redo(game), move < MOVES);
    }
    for (int move = MOVES; move >= 0; move--) {
        assert_same_position(game_position(game), &copies[move]);
        assert_int_equal(game_trials(game), trials[move]);
        assert_int_equal(game_undo(game), move > 0);
        position_free(&copies[move]);
    }
    game_free(played);
    game_free(game);
}

TEST(every_kind_keeps_its_whole_history_through_a_save)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct puzzle *far = board_blank("mex", 3, 2);
        far->origin = (struct table_place){TABLE_LIMIT - 2, TABLE_LIMIT - 1};
        check_history(far, seed);
        check_history(board_of("sudoku", SUDOKU), seed);
        check_history(board_of("graeco", "1/. . .|. ./2 .|. . 3/3"), seed);
        check_history(board_blank("latin", 5, 5), seed);
        check_history(board_blank("hitori", 3, 4), seed);
        check_history(board_blank("masyu", 4, 3), seed);
        check_history(board_blank("slitherlink", 2, 3), seed);
    }
}

/* `repair` in place may add a clue to a saved game. */
TEST(a_move_where_a_clue_now_stands_gives_way_to_it)
{
    const char *text = "game:\n  board: |\n    @1\n    r1c1=2@1\n";
    struct puzzle *puzzle = board_of("sudoku", SUDOKU);
    struct error error = {0};
    struct node *root = tree_parse("save", text, strlen(text), &error);
    struct game *game = save_yaml_read(root, puzzle, &error);
    assert_non_null(game);
    assert_int_equal(game_position(game)->marks[0], puzzle->clues[0]);
    game_free(game);
    tree_free(root);
    puzzle_free(puzzle);
}

TEST(a_move_that_is_not_this_puzzles_is_refused_with_its_line)
{
    const char *wrong[] = {
        "r9c9=2@1", "r1c2=5@1", "r1c2=2",   "r1c2=./5", "r1c2=./0",
        "r1c2",     "@1,2",     "r1c2=.!!", "r1c2=.^5", "r1c2=.^",
        "r1c2#7",   "r5c1#1",   "r1c2#",    "#1",       "@9,1,1,1,1,1,1,1,1,1,1"};
    struct puzzle *puzzle = board_of("sudoku", SUDOKU);
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        char *text = string_format("game:\n  board: |\n    @1\n    %s\n", wrong[i]);
        struct error error = {0};
        struct node *root = tree_parse("save", text, strlen(text), &error);
        assert_non_null(root);
        assert_null(save_yaml_read(root, puzzle, &error));
        assert_int_equal(error.line, 4);
        tree_free(root);
        free(text);
    }
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_changes_nothing_is_no_move),
        cmocka_unit_test(a_digit_leaves_the_notes_of_its_peers_and_returns_to_them),
        cmocka_unit_test(a_retracted_digit_leaves_no_trace),
        cmocka_unit_test(a_step_completes_the_notes_that_it_takes_from),
        cmocka_unit_test(kept_neighbours_come_and_go_with_their_shading),
        cmocka_unit_test(a_drag_is_one_step_and_a_closed_loop_stops_the_clock),
        cmocka_unit_test(trials_nest_and_their_ends_can_be_undone),
        cmocka_unit_test(rewinding_brings_back_notes_but_no_mark_that_was_rubbed_out),
        cmocka_unit_test(a_reveal_can_be_undone_but_is_remembered),
        cmocka_unit_test(the_oldest_moves_are_forgotten_and_a_trial_outlives_them),
        cmocka_unit_test(every_kind_keeps_its_whole_history_through_a_save),
        cmocka_unit_test(a_move_where_a_clue_now_stands_gives_way_to_it),
        cmocka_unit_test(a_move_that_is_not_this_puzzles_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
