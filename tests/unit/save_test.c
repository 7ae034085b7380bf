#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "base/budget.h"
#include "game/storage/progress.h"
#include "game/storage/save.h"
#include "game/storage/store.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/scratch.h"
#include "support/testing.h"

#define SUDOKU "1 . . .|. . 1 .|. 3 . .|. . . 2"
/* The name is part of the stored format: a later release must look in the same place. */
#define SAVE_FILE "./state/games/sudoku-ecf64e011308b9e5.yaml"
#define SECOND_FILE "./state/games/sudoku-ecf64e011308b9e5.2.yaml"

static struct save *open_board(const struct folders *folders, const char *kind, const char *grid,
                               struct error *notice)
{
    struct puzzle *puzzle = board_of(kind, grid);
    *notice = (struct error){0};
    struct save *save = save_open(folders, puzzle, NULL, notice);
    puzzle_free(puzzle);
    return save;
}

/* Opens the sudoku, marks r1c2 and closes it. Returns what r1c2 held before. */
static slot_value visit(const struct folders *folders, slot_value digit, struct error *notice)
{
    struct save *save = open_board(folders, "sudoku", SUDOKU, notice);
    slot_value before = game_position(save_game(save))->marks[1];
    game_mark(save_game(save), 1, digit);
    assert_true(save_close(save, &(struct error){0}));
    return before;
}

TEST(a_version_1_save_still_opens)
{
    struct error notice;
    scratch_install("v1/save.yaml", SAVE_FILE);
    struct save *save = open_board(*state, "sudoku", SUDOKU, &notice);
    struct game *game = save_game(save);
    const struct position *position = game_position(game);
    assert_string_equal(notice.cause, "");
    assert_in_range(game_seconds(game), 372, 472);
    assert_int_equal(game->hints_used, 2);
    assert_int_equal(game->cursor, 6);
    assert_string_equal(day_name(game->daily).text, "2026-12-25");
    assert_int_equal(position->marks[1], 4);
    assert_int_equal(position->notes[2], value_bit(2) | value_bit(3));
    assert_true(position->notes_complete[2]);
    assert_int_equal(game_trial_of(game, 4), 1);
    assert_true(game_redo(game));
    assert_int_equal(position->marks[12], 4);
    while (game_undo(game))
        continue;
    assert_int_equal(position->marks[1], UNSET);
    assert_int_equal(position->notes[2], 0);
    assert_true(save_close(save, &notice));
}

TEST(only_corner_marks_and_colours_make_a_plain_save_version_2)
{
    struct error error;
    struct save *save = open_board(*state, "sudoku", SUDOKU, &error);
    struct game *game = save_game(save);
    game_toggle_note(game, LAYER_NOTES, 1, 2);
    assert_true(save_now(save, &error));
    assert_true(starts_with(scratch_read(SAVE_FILE), "version: 1\n"));
    game_colour(game, 0, 1);
    game_undo(game);
    assert_true(save_close(save, &error));
    assert_true(starts_with(scratch_read(SAVE_FILE), "version: 2\n"));
    save = open_board(*state, "sudoku", SUDOKU, &error);
    assert_true(game_redo(save_game(save)));
    assert_int_equal(game_position(save_game(save))->colours[0], 1);
    assert_true(save_close(save, &error));
}

#define JIGSAW "kind: sudoku\ngrid: [...1, ...., 4..., ....]\nregions: [aabb, aabb, cddd, cccd]\n"
#define VARIANT JIGSAW "constraints: [cage 6 r1c1 r1c2 r2c1, thermo r4c2..r4c4, white r3c3 r3c4]"
/* As it was named when the order of constraints counted. */
#define VARIANT_FILE "./state/games/sudoku-8f1fa9bffa03f51f.yaml"

TEST(a_version_2_save_still_opens)
{
    struct error notice = {0};
    struct puzzle *puzzle = only_puzzle(VARIANT);
    scratch_install("v2/save.yaml", VARIANT_FILE);
    struct game *game = save_latest(*state, (struct family){0}, &(time_t){0}, &notice);
    assert_non_null(game);
    assert_true(puzzle_same_clues(game->puzzle, puzzle));
    assert_string_equal(game->puzzle->rules, "The cage adds up to 6, and the thermometer rises.");
    game_free(game);

    struct save *save = save_open(*state, puzzle, NULL, &notice);
    game = save_game(save);
    const struct position *position = game_position(game);
    assert_string_equal(notice.cause, "");
    assert_in_range(game_seconds(game), 13, 113);
    assert_int_equal(game->cursor, 10);
    assert_int_equal(position->marks[0], 3);
    assert_int_equal(position->notes[1], value_bit(2) | value_bit(4));
    assert_true(position->notes_complete[1]);
    assert_int_equal(game_trial_of(game, 6), 1);
    assert_int_equal(position->corner_marks[1], value_bit(4));
    assert_int_equal(position->colours[3], 2);
    assert_int_equal(game->highlight, 4);
    assert_true(game_redo(game));
    assert_int_equal(position->marks[10], 2);
    while (game_undo(game))
        continue;
    assert_int_equal(position->marks[0], UNSET);
    assert_int_equal(position->notes[1], 0);
    assert_int_equal(position->corner_marks[1], 0);
    assert_int_equal(position->colours[3], NO_COLOUR);
    assert_true(save_close(save, &notice));
    puzzle_free(puzzle);
}

TEST(the_same_givens_under_other_constraints_are_another_game)
{
    static const char *const others[] = {JIGSAW, JIGSAW "constraints: [cage 6 r1c1 r1c2 r2c1]"};
    scratch_install("v2/save.yaml", VARIANT_FILE);
    for (int i = 0; i < COUNT_OF(others); i++) {
        struct error notice = {0};
        struct puzzle *puzzle = only_puzzle(others[i]);
        struct save *save = save_open(*state, puzzle, NULL, &notice);
        assert_string_equal(notice.cause, "");
        assert_int_equal(game_position(save_game(save))->marks[0], UNSET);
        game_mark(save_game(save), 0, 2);
        assert_true(save_close(save, &notice));
        puzzle_free(puzzle);
    }
    assert_non_null(strstr(scratch_read(VARIANT_FILE), "r1c1=3@1"));
}

TEST(a_move_is_written_without_being_asked_and_a_glance_is_not)
{
    struct error error;
    assert_true(save_close(open_board(*state, "sudoku", SUDOKU, &error), &error));
    assert_string_equal(scratch_read(SAVE_FILE), "");
    struct save *save = open_board(*state, "sudoku", SUDOKU, &error);
    game_mark(save_game(save), 1, 4);
    assert_true(save_tend(save, &error));
    assert_true(save_due(save) < seconds_now() + 1);
    while (save_due(save) > 0)
        assert_true(save_tend(save, &error) && !nanosleep(&(struct timespec){0, 10000000}, NULL));
    assert_non_null(strstr(scratch_read(SAVE_FILE), "r1c2=4@1"));
    save_close(save, &error);
}

TEST(a_save_cut_short_anywhere_is_resumed_or_set_aside)
{
    struct error notice;
    visit(*state, 4, &notice);
    char *whole = string_copy(scratch_read(SAVE_FILE));
    int set_aside = 0;
    for (int length = 0; length < (int)(strstr(whole, "board:") - whole); length += 7) {
        char *part = string_format("%.*s", length, whole);
        scratch_write(SAVE_FILE, part);
        assert_int_equal(visit(*state, 2, &notice), UNSET);
        assert_non_null(strstr(notice.cause, "set aside"));
        char *aside = string_format(SAVE_FILE ".unreadable-%d", ++set_aside);
        assert_string_equal(scratch_read(aside), part);
        assert_int_equal(visit(*state, 3, &notice), 2);
        free(aside);
        free(part);
    }
    free(whole);
}

TEST(a_newer_save_is_named_and_left_alone)
{
    struct error notice;
    scratch_write(SAVE_FILE, "version: 2\nboard: elsewhere\n");
    assert_null(save_latest(*state, (struct family){0}, &(time_t){0}, &notice));
    visit(*state, 4, &notice);
    assert_non_null(strstr(notice.cause, "version 2"));
    assert_int_equal(visit(*state, 2, &notice), 4);
    assert_string_equal(scratch_read(SAVE_FILE), "version: 2\nboard: elsewhere\n");
}

static void await_success(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

/* Another copy of the program, which has the sudoku open until it is told to quit. */
struct rival {
    pid_t process;
    int orders;
};

/* It marks r1c3 just before it quits, unless the digit is UNSET. */
static struct rival rival_start(const struct folders *folders, slot_value digit)
{
    int orders[2] = {0}, ready[2] = {0};
    char byte = 0;
    assert_true(pipe(orders) == 0 && pipe(ready) == 0);
    pid_t process = fork();
    if (process == 0) {
        struct error error;
        struct save *save = open_board(folders, "sudoku", SUDOKU, &error);
        close(orders[1]);
        bool told = write(ready[1], &byte, 1) == 1 && read(orders[0], &byte, 1) == 0;
        game_mark(save_game(save), 2, digit);
        _exit(!(told && save_close(save, &error)));
    }
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    close(ready[1]);
    close(orders[0]);
    return (struct rival){process, orders[1]};
}

static void rival_quit(struct rival rival)
{
    close(rival.orders);
    await_success(rival.process);
}

static int unfinished_games(const struct folders *folders)
{
    save_file_list files = save_files(folders);
    int count = files.count;
    save_files_free(&files);
    return count;
}

TEST(a_second_copy_saves_at_once_and_takes_over_when_the_first_quits_without_a_move)
{
    struct error notice;
    visit(*state, 4, &notice);
    struct rival first = rival_start(*state, UNSET);
    struct save *second = open_board(*state, "sudoku", SUDOKU, &notice);
    assert_non_null(strstr(notice.cause, "another copy"));
    game_mark(save_game(second), 1, 2);
    assert_true(save_now(second, &notice));
    assert_int_equal(save_state(second), SAVE_SECOND_COPY);
    assert_non_null(strstr(scratch_read(SECOND_FILE), "r1c2=2"));
    assert_null(strstr(scratch_read(SAVE_FILE), "r1c2=2"));
    rival_quit(first);
    while (save_due(second) > 0)
        assert_true(save_tend(second, &notice) && !nanosleep(&(struct timespec){0, 9999999}, NULL));
    assert_int_equal(save_state(second), SAVE_WORKING);
    assert_non_null(strstr(scratch_read(SAVE_FILE), "r1c2=2"));
    assert_int_equal(unfinished_games(*state), 1);
    assert_true(save_close(second, &notice));
}

TEST(two_copies_that_both_move_leave_two_games_whichever_quits_first)
{
    for (int rival_is_last = 0; rival_is_last <= 1; rival_is_last++) {
        struct error notice;
        unlink(SAVE_FILE);
        unlink(SECOND_FILE);
        struct rival first = rival_start(*state, 3);
        struct save *second = open_board(*state, "sudoku", SUDOKU, &notice);
        if (!rival_is_last)
            rival_quit(first);
        game_mark(save_game(second), 1, 2);
        assert_true(save_close(second, &notice));
        if (rival_is_last)
            rival_quit(first);
        assert_non_null(strstr(scratch_read(SAVE_FILE), "r1c3=3"));
        assert_non_null(strstr(scratch_read(SECOND_FILE), "r1c2=2"));
    }
    struct error notice = {0};
    struct puzzle *puzzle = board_of("sudoku", SUDOKU);
    utime(SECOND_FILE, &(struct utimbuf){1000, 1000});
    assert_int_equal(visit(*state, 4, &notice), UNSET);
    assert_non_null(strstr(notice.cause, "another game"));
    struct save *chosen = save_open(*state, puzzle, SECOND_FILE, &notice);
    assert_int_equal(game_position(save_game(chosen))->marks[1], 2);
    assert_true(save_close(chosen, &notice));
    puzzle_free(puzzle);
}

TEST(a_copy_that_only_stood_open_does_not_hide_the_one_that_was_played)
{
    struct error notice;
    visit(*state, 4, &notice);
    utime(SAVE_FILE, &(struct utimbuf){1000, 1000});
    struct rival first = rival_start(*state, UNSET);
    visit(*state, 2, &notice);
    utime(SECOND_FILE, &(struct utimbuf){2000, 2000});
    rival_quit(first);
    assert_int_equal(visit(*state, 3, &notice), 2);
}

#define BLANK "kind: sudoku\ngrid: [...1, ...., 4..., ....]\n"

static bool same_key(const char *one, const char *other)
{
    struct puzzle *first = only_puzzle(one), *second = only_puzzle(other);
    bool same = strcmp(store_key(first).text, store_key(second).text) == 0;
    puzzle_free(first);
    puzzle_free(second);
    return same;
}

#define RULED(constraints) BLANK "constraints: [" constraints "]"

TEST(a_key_forgets_how_a_puzzle_is_spelled_and_nothing_else)
{
    static const struct {
        const char *one, *other;
        bool same;
    } pairs[] = {
        {RULED("x r1c1 r1c2, anti-king"), RULED("anti-king, x r1c2 r1c1, anti-king"), true},
        {RULED("cage 6 r1c1 r1c2 r2c1"), RULED("cage 6 r2c1 r1c1 r1c2"), true},
        {RULED("white r1c1 r1c2"), RULED("white 1 r1c2 r1c1"), true},
        {RULED("quad 1 2 r1c1 r1c2 r2c2 r2c1"), RULED("quad 2 1 r1c1 r1c2 r2c1 r2c2"), true},
        {RULED("renban r2c1..r2c3"), RULED("renban r2c3..r2c1"), true},
        {RULED("clone r1c1 r1c2 r4c2 r4c3"), RULED("clone r4c3 r4c2 r1c2 r1c1"), true},
        {BLANK, BLANK "regions: [aabb, aabb, ccdd, ccdd]", true},
        {BLANK, BLANK "rules: Normal sudoku rules apply.", true},
        {BLANK "rules: A knight's move.", BLANK "rules: |\n  A knight's\n  move.\n", true},
        {RULED("thermo r2c1..r2c3"), RULED("thermo r2c3..r2c1"), false},
        {RULED("arrow r2c1..r2c3"), RULED("arrow r2c3..r2c1"), false},
        {RULED("less r1c1 r1c2"), RULED("less r1c2 r1c1"), false},
        {RULED("x-sum 5 r2c1..r2c4"), RULED("x-sum 5 r2c4..r2c1"), false},
        {RULED("whisper r1c1 r1c2 r2c1"), RULED("whisper r1c2 r1c1 r2c1"), false},
        {RULED("clone r1c1 r1c2 r4c2 r4c3"), RULED("clone r1c1 r1c2 r4c3 r4c2"), false},
        {RULED("cage 6 r1c1 r1c2"), RULED("cage 5 r1c1 r1c2"), false},
        {BLANK, JIGSAW, false},
        {BLANK "rules: A knight's move.", BLANK "rules: A king's move.", false},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (same_key(pairs[i].one, pairs[i].other) != pairs[i].same)
            fail_msg("%s\nand\n%s", pairs[i].one, pairs[i].other);
    struct puzzle *puzzle = only_puzzle(BLANK), fogged = *puzzle, lined = *puzzle;
    fogged.unread = (char[]){"fog"};
    lined.unread = (char[]){"a line"};
    assert_string_not_equal(store_key(&fogged).text, store_key(&lined).text);
    puzzle_free(puzzle);
}

/* What r1c1 holds when the puzzle is opened. It is then given the digit. */
static slot_value visit_document(const struct folders *folders, const char *document,
                                 slot_value digit)
{
    struct error notice = {0};
    struct puzzle *puzzle = only_puzzle(document);
    struct save *save = save_open(folders, puzzle, NULL, &notice);
    slot_value before = game_position(save_game(save))->marks[0];
    assert_string_equal(notice.cause, "");
    game_mark(save_game(save), 0, digit);
    assert_true(save_close(save, &notice));
    puzzle_free(puzzle);
    return before;
}

TEST(a_save_under_its_former_name_is_found_however_the_puzzle_is_spelled_now)
{
    scratch_install("v2/save.yaml", VARIANT_FILE);
    assert_int_equal(visit_document(*state,
                                    JIGSAW "constraints: [white r3c4 r3c3, thermo r4c2..r4c4, "
                                           "cage 6 r2c1 r1c1 r1c2]",
                                    2),
                     3);
    assert_int_equal(visit_document(*state, VARIANT, 1), 2);
    assert_int_equal(unfinished_games(*state), 1);
}

#define KNIGHT BLANK "rules: Cells a knight's move apart differ.\n"

TEST(a_former_save_of_a_partly_read_puzzle_is_taken_only_for_its_own_text)
{
    scratch_install("v2/partly-read.yaml", "./state/games/sudoku-90f6210a13e2c4c1.yaml");
    assert_int_equal(visit_document(*state, BLANK "rules: Cells a king's move apart differ.", 1),
                     UNSET);
    assert_int_equal(visit_document(*state, BLANK, 2), UNSET);
    assert_int_equal(visit_document(*state, KNIGHT, 3), 3);
    assert_int_equal(visit_document(*state, BLANK, 2), 2);
    assert_int_equal(unfinished_games(*state), 3);
}

TEST(a_chosen_save_opens_under_its_former_name_beside_a_newer_game)
{
    const char *path = "./state/games/sudoku-90f6210a13e2c4c1.yaml";
    visit_document(*state, KNIGHT, 2);
    scratch_install("v2/partly-read.yaml", path);
    struct error notice = {0};
    struct game *listed = save_peek(path, &notice);
    struct save *save = save_open(*state, listed->puzzle, path, &notice);
    assert_int_equal(game_position(save_game(save))->marks[0], 3);
    assert_true(save_close(save, &notice));
    assert_int_equal(unfinished_games(*state), 2);
    game_free(listed);
}

TEST(a_save_under_its_former_name_is_found_behind_many_later_games)
{
    scratch_install("v2/save.yaml", VARIANT_FILE);
    utime(VARIANT_FILE, &(struct utimbuf){1000, 1000});
    for (int i = 0; i < 50; i++)
        scratch_install("v1/save.yaml", word_format("./state/games/sudoku-%d.yaml", i).text);
    assert_int_equal(visit_document(*state, VARIANT, 1), 3);
}

TEST(a_failed_write_is_reported_and_spoils_nothing)
{
    struct error error;
    struct rlimit usual;
    visit(*state, 4, &error);
    struct save *save = open_board(*state, "sudoku", SUDOKU, &error);
    game_mark(save_game(save), 1, 2);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    bool written = save_now(save, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_int_equal(save_state(save), SAVE_FAILING);
    assert_true(save_due(save) > 0);
    assert_non_null(strstr(error.cause, "cannot write"));
    assert_non_null(strstr(scratch_read(SAVE_FILE), "r1c2=4"));
    assert_true(save_close(save, &error));
    assert_int_equal(visit(*state, 3, &error), 2);
}

TEST(continue_is_the_latest_game_that_is_not_won)
{
    struct error error;
    time_t when;
    visit(*state, 4, &error);
    utime(SAVE_FILE, &(struct utimbuf){1000, 1000});
    for (int lines = 3; lines <= 4; lines++) {
        struct save *save = open_board(*state, "masyu", ". .|. .", &error);
        for (int edge = 0; edge < lines; edge++)
            game_mark(save_game(save), edge, 1);
        save_close(save, &error);
        struct game *latest = save_latest(*state, (struct family){0}, &when, &error);
        assert_string_equal(latest->puzzle->kind->name, lines == 3 ? "masyu" : "sudoku");
        game_free(latest);
    }
    assert_int_equal(when, 1000);
    struct save *won = open_board(*state, "masyu", ". .|. .", &error);
    assert_true(save_game(won)->won);
    save_close(won, &error);
}

static enum puzzle_status status_of(const struct progress *progress, const struct puzzle *puzzle)
{
    struct puzzle_keys keys = store_keys(puzzle);
    return progress_status(progress, &keys);
}

TEST(version_1_progress_still_opens)
{
    struct error notice = {0};
    struct day day;
    struct puzzle *puzzle = board_of("sudoku", SUDOKU);
    scratch_install("v1/progress.yaml", "./state/progress.yaml");
    struct progress *progress = progress_load(*state, &notice);
    assert_string_equal(notice.cause, "");
    assert_int_equal(status_of(progress, puzzle), PUZZLE_SOLVED);
    assert_int_equal(progress->wins.count, 5);
    struct tally tally =
        progress_tally(progress, (struct category){puzzle->kind, .grade = GRADE_EASY});
    assert_memory_equal(&tally, (&(struct tally){3, 7, -1}), sizeof tally);
    tally = progress_tally(progress, (struct category){kind_named("masyu"), .grade = GRADE_EASY});
    assert_int_equal(tally.best_seconds, 30);
    scratch_install("v1/save.yaml", SAVE_FILE);
    progress_recover_sizes(progress, *state);
    assert_int_equal(progress_tally(progress, category_of(puzzle, GRADE_EASY)).solved, 1);
    const char *days[] = {"2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"};
    const int streaks[] = {0, 1, 2, 2, 0};
    for (int i = 0; i < COUNT_OF(days); i++) {
        assert_true(day_named(days[i], &day));
        assert_int_equal(progress_streak(progress, day), streaks[i]);
    }
    progress_free(progress);
    puzzle_free(puzzle);
}

TEST(a_win_under_a_former_key_still_counts_and_follows_its_save)
{
    struct puzzle *puzzle = only_puzzle(VARIANT);
    struct puzzle *reordered = only_puzzle(
        JIGSAW "constraints: [white r3c3 r3c4, thermo r4c2..r4c4, cage 6 r1c1 r1c2 r2c1]");
    struct error error = {0};
    scratch_install("v1/progress.yaml", "./state/progress.yaml");
    const char *file = scratch_read("./state/progress.yaml"), *hash = strstr(file, "ecf64e01");
    char *wins = string_format("%.*s8f1fa9bffa03f51f%s", (int)(hash - file), file, hash + 16);
    scratch_write("./state/progress.yaml", wins);
    struct progress *progress = progress_load(*state, &error);
    assert_int_equal(status_of(progress, puzzle), PUZZLE_SOLVED);
    progress_free(progress);
    scratch_install("v2/save.yaml", VARIANT_FILE);
    assert_true(save_close(save_open(*state, reordered, NULL, &error), &error));
    progress = progress_load(*state, &error);
    assert_int_equal(status_of(progress, puzzle), PUZZLE_SOLVED);
    assert_int_equal(status_of(progress, reordered), PUZZLE_SOLVED);
    progress_free(progress);
    free(wins);
    puzzle_free(puzzle);
    puzzle_free(reordered);
}

static bool win(const struct folders *folders, int number)
{
    struct puzzle *puzzle = board_of("hitori", word_number(number).text);
    struct game *game = game_new(puzzle);
    bool recorded = progress_record(folders, game, (struct occasion){.grade = GRADE_EASY},
                                    &(struct placing){0}, &(struct error){0});
    game_free(game);
    puzzle_free(puzzle);
    return recorded;
}

TEST(a_new_win_leaves_those_of_version_1_as_they_were)
{
    scratch_install("v1/progress.yaml", "./state/progress.yaml");
    struct progress *before = progress_load(*state, &(struct error){0});
    assert_true(win(*state, 1));
    struct progress *after = progress_load(*state, &(struct error){0});
    assert_int_equal(after->wins.count, 6);
    for (int i = 0; i < before->wins.count; i++) {
        const struct win *was = &before->wins.items[i], *is = &after->wins.items[i];
        assert_string_equal(is->key.text, was->key.text);
        assert_true(category_compare(is->category, was->category) == 0 &&
                    is->seconds == was->seconds && is->hints_used == was->hints_used &&
                    is->revealed == was->revealed && is->date.number == was->date.number &&
                    is->daily.number == was->daily.number);
    }
    progress_free(before);
    progress_free(after);
}

TEST(copies_that_win_at_once_lose_none_of_each_others_wins)
{
    enum { COPIES = 3, WINS = 12 };
    pid_t children[COPIES];
    for (int copy = 0; copy < COPIES; copy++) {
        if ((children[copy] = fork()) != 0)
            continue;
        bool recorded = true;
        for (int i = 0; i < WINS; i++)
            recorded &= win(*state, copy * WINS + i);
        _exit(!recorded);
    }
    for (int copy = 0; copy < COPIES; copy++)
        await_success(children[copy]);
    assert_true(win(*state, 0));
    struct progress *progress = progress_load(*state, &(struct error){0});
    assert_int_equal(progress->wins.count, COPIES * WINS);
    progress_free(progress);
}

TEST(progress_that_cannot_be_read_is_never_overwritten)
{
    scratch_write("./state/progress.yaml", "version: 7\n");
    assert_false(win(*state, 1));
    assert_string_equal(scratch_read("./state/progress.yaml"), "version: 7\n");
    scratch_write("./state/progress.yaml", "solved: 3\n");
    assert_true(win(*state, 1));
    assert_string_equal(scratch_read("./state/progress.yaml.unreadable-1"), "solved: 3\n");
}

TEST(a_puzzle_with_a_save_is_begun)
{
    struct error notice;
    struct puzzle *puzzle = board_of("sudoku", SUDOKU), *latin = board_of("latin", SUDOKU);
    visit(*state, 4, &notice);
    struct progress *progress = progress_load(*state, &notice);
    assert_int_equal(status_of(progress, puzzle), PUZZLE_BEGUN);
    assert_int_equal(status_of(progress, latin), PUZZLE_NEW);
    progress_free(progress);
    puzzle_free(puzzle);
    puzzle_free(latin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_version_1_save_still_opens),
        SCRATCH_TEST(only_corner_marks_and_colours_make_a_plain_save_version_2),
        SCRATCH_TEST(a_version_2_save_still_opens),
        SCRATCH_TEST(the_same_givens_under_other_constraints_are_another_game),
        SCRATCH_TEST(a_move_is_written_without_being_asked_and_a_glance_is_not),
        SCRATCH_TEST(a_save_cut_short_anywhere_is_resumed_or_set_aside),
        SCRATCH_TEST(a_newer_save_is_named_and_left_alone),
        SCRATCH_TEST(
            a_second_copy_saves_at_once_and_takes_over_when_the_first_quits_without_a_move),
        SCRATCH_TEST(two_copies_that_both_move_leave_two_games_whichever_quits_first),
        SCRATCH_TEST(a_copy_that_only_stood_open_does_not_hide_the_one_that_was_played),
        SCRATCH_TEST(a_key_forgets_how_a_puzzle_is_spelled_and_nothing_else),
        SCRATCH_TEST(a_save_under_its_former_name_is_found_however_the_puzzle_is_spelled_now),
        SCRATCH_TEST(a_former_save_of_a_partly_read_puzzle_is_taken_only_for_its_own_text),
        SCRATCH_TEST(a_chosen_save_opens_under_its_former_name_beside_a_newer_game),
        SCRATCH_TEST(a_save_under_its_former_name_is_found_behind_many_later_games),
        SCRATCH_TEST(a_failed_write_is_reported_and_spoils_nothing),
        SCRATCH_TEST(continue_is_the_latest_game_that_is_not_won),
        SCRATCH_TEST(version_1_progress_still_opens),
        SCRATCH_TEST(a_win_under_a_former_key_still_counts_and_follows_its_save),
        SCRATCH_TEST(a_new_win_leaves_those_of_version_1_as_they_were),
        SCRATCH_TEST(copies_that_win_at_once_lose_none_of_each_others_wins),
        SCRATCH_TEST(progress_that_cannot_be_read_is_never_overwritten),
        SCRATCH_TEST(a_puzzle_with_a_save_is_begun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
