#include <string.h>

#include "game/edit/draft_file.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/scratch.h"
#include "support/testing.h"

#define RING "se ew sw|ns . ns|ne ew nw"

static struct draft start(struct puzzle *puzzle)
{
    struct draft draft = draft_new(puzzle);
    puzzle_free(puzzle);
    return draft;
}

static void set(struct draft *draft, int cell, const char *name)
{
    clue_value clue;
    assert_true(clue_named(draft->puzzle, name, &clue));
    assert_true(draft_set_clue(draft, cell, clue));
}

static void intend(struct draft *draft, const char *grid)
{
    slot_value *solution = board_solution(draft->puzzle, grid);
    draft_set_intended(draft, solution);
    free(solution);
}

static void assert_grid(const struct puzzle *puzzle, const slot_value *marks, const char *expected)
{
    struct text grid = {0};
    for (int row = 0; row < puzzle->size.rows; row++) {
        text_add(&grid, row > 0 ? "|" : "");
        row_spell(puzzle, marks, row, &grid);
    }
    assert_string_equal(grid.bytes, expected);
    text_free(&grid);
}

TEST(symmetric_clues_come_and_go_together)
{
    struct draft draft = start(board_blank("masyu", 3, 3));
    draft_set_symmetry(&draft, SYMMETRY_ROTATE);
    set(&draft, 1, "w");
    assert_grid(draft.puzzle, NULL, ". w .|. . .|. w .");
    draft_set_symmetry(&draft, SYMMETRY_MIRROR);
    set(&draft, 0, "b");
    draft_set_symmetry(&draft, SYMMETRY_DIAGONAL);
    set(&draft, 6, ".");
    assert_grid(draft.puzzle, NULL, "b w .|. . .|. w .");
    assert_true(draft_undo(&draft));
    assert_grid(draft.puzzle, NULL, "b w b|. . .|. w .");
    assert_int_equal(draft.puzzle->symmetry, SYMMETRY_DIAGONAL);
    draft_set_symmetry(&draft, SYMMETRY_ROTATE4);
    set(&draft, 3, "b");
    assert_grid(draft.puzzle, NULL, "b w b|b . b|. w .");
    draft_free(&draft);
}

TEST(a_digits_partner_comes_from_the_intended_solution_or_not_at_all)
{
    struct draft draft = start(board_blank("latin", 3, 3));
    draft_set_symmetry(&draft, SYMMETRY_ROTATE);
    set(&draft, 0, "1");
    intend(&draft, "1 2 3|2 3 1|. 1 2");
    set(&draft, 1, "2");
    set(&draft, 2, "3");
    assert_grid(draft.puzzle, NULL, "1 2 3|. . .|. 1 .");
    draft_free(&draft);
}

TEST(numbers_become_clues_in_each_kinds_way)
{
    struct draft graeco = start(board_of("graeco", "1/. . .|. . .|. . ."));
    struct draft hitori = start(board_blank("hitori", 2, 2));
    struct draft masyu = start(board_blank("masyu", 2, 2));
    assert_true(draft_set_number(&graeco, 0, 1, 3));
    assert_string_equal(clue_name(graeco.puzzle, graeco.puzzle->clues[0]).text, "1/3");
    assert_false(draft_set_number(&graeco, 0, 0, 4));
    assert_true(draft_set_number(&graeco, 0, 0, UNSET) && draft_set_number(&graeco, 0, 1, 0));
    assert_int_equal(graeco.puzzle->clues[0], NO_CLUE);
    assert_true(draft_set_number(&hitori, 0, 0, 0) && hitori.puzzle->clues[0] == 0);
    assert_false(draft_set_number(&masyu, 0, 0, 1));
    draft_free(&graeco);
    draft_free(&hitori);
    draft_free(&masyu);
}

TEST(clues_taken_from_a_solution_suit_it)
{
    struct draft masyu = start(board_blank("masyu", 3, 3));
    struct draft hitori = start(board_of("hitori", "1 . .|. . .|. . 1"));
    intend(&masyu, RING);
    intend(&hitori, "# . .|. . .|. # .");
    assert_int_equal(draft_next_clue(&masyu, 4, masyu.puzzle->intended), NO_CLUE);
    draft_fill(&masyu, masyu.puzzle->intended);
    draft_fill(&hitori, hitori.puzzle->intended);
    assert_grid(masyu.puzzle, NULL, "b w b|w . w|b w b");
    assert_int_equal(puzzle_clue_count(hitori.puzzle), 9);
    assert_true(rules_won(hitori.puzzle, hitori.puzzle->intended));
    hitori.puzzle->intended[7] = kind_resting_value(hitori.puzzle->kind);
    assert_false(rules_won(hitori.puzzle, hitori.puzzle->intended));
    draft_free(&masyu);
    draft_free(&hitori);
}

TEST(resizing_keeps_what_fits_and_can_be_undone)
{
    struct error error = {0};
    struct draft latin = start(board_of("latin", "1 3 .|. 2 .|. . 1"));
    assert_true(draft_admit(
        &latin, draft_reshaped(&latin, latin.puzzle->kind, (struct size){2, 2}, &error), &error));
    assert_grid(latin.puzzle, NULL, "1 .|. 2");
    assert_false(draft_admit(
        &latin, draft_reshaped(&latin, latin.puzzle->kind, (struct size){40, 40}, &error), &error));
    assert_false(draft_admit(
        &latin, draft_reshaped(&latin, kind_named("mex"), (struct size){4, 4}, &error), &error));
    draft_undo(&latin);
    assert_grid(latin.puzzle, NULL, "1 3 .|. 2 .|. . 1");
    struct draft masyu = start(board_blank("masyu", 3, 3));
    intend(&masyu, RING);
    assert_true(draft_admit(
        &masyu, draft_reshaped(&masyu, masyu.puzzle->kind, (struct size){3, 4}, &error), &error));
    assert_grid(masyu.puzzle, masyu.puzzle->intended, "se ew sw .|ns . ns .|ne ew nw .");
    draft_free(&latin);
    draft_free(&masyu);
}

TEST(a_paste_replaces_the_board_and_keeps_the_title)
{
    struct error error = {0};
    struct draft draft = start(board_blank("masyu", 3, 3));
    draft_set_words(&draft, WORDS_TITLE, "Mine");
    assert_null(draft_pasted(&draft, "no puzzle here", &error));
    assert_string_not_equal(error.cause, "");
    const char *line = "1.......2.3...............4......................5..........."
                       "..................9.\n";
    assert_null(draft_propose(&draft, draft_pasted(&draft, line, &error)));
    draft_take_proposal(&draft);
    assert_int_equal(puzzle_clue_count(draft.puzzle), 6);
    assert_string_equal(draft.puzzle->title, "Mine");
    draft_free(&draft);
}

#define GIVENS "kind: sudoku\ngrid: [...1, ...., 4..., ....]\n"

/* `expected` is empty if nothing would go. */
static void assert_loses(struct draft *draft, struct puzzle *next, const char *expected)
{
    assert_non_null(next);
    unsigned revision = draft->revision;
    char *losses = draft_propose(draft, next);
    assert_string_equal(losses ? losses : "", expected);
    assert_int_equal(draft->revision, revision);
    free(losses);
}

TEST(all_that_a_new_board_would_drop_is_named)
{
    struct error error = {0};
    struct draft draft = start(
        only_puzzle(GIVENS "title: Mine\nrules: Normal rules.\nregions: [aabb, aabb, cddd, cccd]\n"
                           "constraints: [sandwich 5 r1c1..r1c4, cage 6 r1c1 r1c2 r2c1]"));
    draft.puzzle->unread = string_copy("fog");
    const struct kind *sudoku = draft.puzzle->kind;
    assert_loses(&draft, draft_reshaped(&draft, sudoku, (struct size){4, 4}, &error), "");
    assert_loses(&draft, draft_reshaped(&draft, sudoku, (struct size){6, 6}, &error),
                 "the 5 sandwich at r1c1 and the regions");
    draft_take_proposal(&draft);
    assert_string_equal(draft.puzzle->unread, "fog");
    assert_loses(&draft, draft_reshaped(&draft, kind_named("masyu"), (struct size){6, 6}, &error),
                 "2 clues, the 6 cage at r1c1, the rules text and the list of what was unread");
    assert_loses(&draft, draft_pasted(&draft, GIVENS "title: Theirs", &error),
                 "the 6 cage at r1c1, the rules text, the list of what was unread and the title");
    assert_loses(&draft, draft_pasted(&draft, GIVENS "---\n" GIVENS, &error),
                 "the 6 cage at r1c1, the rules text and the list of what was unread");
    assert_non_null(strstr(error.cause, "first of the 2"));
    draft_free(&draft);

    struct draft masyu = start(board_blank("masyu", 3, 3));
    intend(&masyu, RING);
    const struct kind *kind = masyu.puzzle->kind;
    assert_loses(&masyu, draft_reshaped(&masyu, kind, (struct size){4, 4}, &error), "");
    assert_loses(&masyu, draft_reshaped(&masyu, kind, (struct size){3, 2}, &error),
                 "some of your answer");
    draft_free(&masyu);
}

TEST(that_all_rules_are_stated_is_a_step_which_new_rules_take_back)
{
    struct draft draft = start(only_puzzle(GIVENS "rules: Mine."));
    assert_true(draft_state_all_rules(&draft));
    assert_false(draft_state_all_rules(&draft));
    assert_false(draft_set_words(&draft, WORDS_RULES, "Mine."));
    assert_true(draft_set_words(&draft, WORDS_RULES, "Others."));
    assert_false(draft.puzzle->all_rules_stated);
    assert_true(draft_undo(&draft) && draft.puzzle->all_rules_stated);
    assert_true(draft_undo(&draft) && !draft.puzzle->all_rules_stated);
    draft.puzzle->unread = string_copy("fog");
    assert_true(draft_state_all_rules(&draft));
    assert_null(draft.puzzle->unread);
    draft_free(&draft);
}

TEST(a_spare_copy_under_a_former_name_comes_back_for_its_own_text)
{
    scratch_write("./state/drafts/sudoku-90f6210a13e2c4c1.yaml",
                  "version: 1\n" GIVENS "title: Unsaved\nrules: A knight's move.\n");
    for (int own = 0; own <= 1; own++) {
        struct puzzle *puzzle =
            only_puzzle(own ? GIVENS "rules: A knight's move." : GIVENS "rules: A king's move.");
        struct draft_file *file = draft_file_open(*state, puzzle, &(struct error){0});
        assert_int_equal(file->recovered, own);
        draft_file_close(file, false);
        puzzle_free(puzzle);
    }
}

static struct draft_file *open_file(const struct folders *folders, const char *path, int index)
{
    struct error error = {0};
    struct draft_file *file = draft_file_read(folders, path, NULL, index, &error);
    assert_non_null(file);
    return file;
}

#define BEFORE "pack: Two\n---\n# First.\nkind: hitori\ngrid: |\n  12\n  21\n---\n"

TEST(saving_in_a_pack_changes_that_puzzle_alone)
{
    struct error error = {0};
    scratch_write("./pack.yaml", BEFORE "kind: hitori\ngrade: easy\ngrid: |\n  1 1\n");
    struct draft_file *file = open_file(*state, "./pack.yaml", 1);
    for (int cell = 0; cell < 2; cell++) {
        set(&file->draft, cell, "7");
        assert_true(draft_file_changed(file));
        assert_true(draft_file_save(file, file->path, &error));
        assert_false(draft_file_changed(file));
    }
    assert_string_equal(scratch_read("./pack.yaml"), BEFORE "kind: hitori\ngrid: |\n  7 7\n");
    draft_file_close(file, false);
}

TEST(a_foreign_file_is_never_overwritten)
{
    const char *line = "1.......2.3...............4......................5..........."
                       "..................9.\n";
    struct error error = {0};
    scratch_write("./line.txt", line);
    scratch_write("./line.yaml", "taken");
    struct draft_file *file = open_file(*state, "./line.txt", 0);
    char *path = draft_file_suggest_path(file);
    assert_null(file->path);
    assert_false(draft_file_save(file, "./line.txt", &error));
    assert_string_equal(scratch_read("./line.txt"), line);
    assert_string_equal(path, "./line-2.yaml");
    assert_true(draft_file_save(file, path, &error));
    assert_non_null(strstr(scratch_read(path), "kind: sudoku"));
    free(path);
    draft_file_close(file, false);
}

static struct draft_file *begin(const struct folders *folders, const char *path)
{
    struct error error = {0};
    struct draft_file *file =
        draft_file_named(folders, path, kind_named("masyu"), (struct size){3, 3}, &error);
    assert_string_equal(error.cause, "");
    return file;
}

TEST(unsaved_changes_come_back_until_they_are_discarded)
{
    struct draft_file *file = begin(*state, "new.yaml");
    set(&file->draft, 0, "b");
    draft_file_close(file, false);
    const char *paths[] = {"other.yaml", NULL, "./new.yaml", "new.yaml"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        file = begin(*state, paths[i]);
        assert_int_equal(file->recovered, i == 2);
        assert_int_equal(puzzle_clue_count(file->draft.puzzle), i == 2);
        draft_file_close(file, true);
    }
}

TEST(a_draft_with_no_file_comes_back_without_its_size)
{
    struct draft_file *file = begin(*state, NULL);
    set(&file->draft, 0, "b");
    draft_file_close(file, false);
    const char *arguments[] = {"hitori", "masyu", NULL};
    for (int i = 0; i < COUNT_OF(arguments); i++) {
        file = draft_file_named(*state, arguments[i], NULL, (struct size){0}, &(struct error){0});
        assert_int_equal(file->draft.puzzle->size.rows, i == 0 ? 10 : 3);
        draft_file_close(file, false);
    }
}

TEST(a_version_1_spare_copy_still_opens)
{
    scratch_install("v1/draft.yaml", "./state/drafts/masyu-4070df77102574da.yaml");
    struct draft_file *file = begin(*state, NULL);
    assert_true(file->recovered);
    assert_grid(file->draft.puzzle, NULL, "b . .|. . .|. w .");
    assert_grid(file->draft.puzzle, file->draft.puzzle->intended, RING);
    assert_true(draft_undo(&file->draft));
    assert_false(draft_file_changed(file));
    draft_file_close(file, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(symmetric_clues_come_and_go_together),
        SCRATCH_TEST(a_digits_partner_comes_from_the_intended_solution_or_not_at_all),
        SCRATCH_TEST(numbers_become_clues_in_each_kinds_way),
        SCRATCH_TEST(clues_taken_from_a_solution_suit_it),
        SCRATCH_TEST(resizing_keeps_what_fits_and_can_be_undone),
        SCRATCH_TEST(a_paste_replaces_the_board_and_keeps_the_title),
        SCRATCH_TEST(all_that_a_new_board_would_drop_is_named),
        SCRATCH_TEST(that_all_rules_are_stated_is_a_step_which_new_rules_take_back),
        SCRATCH_TEST(a_spare_copy_under_a_former_name_comes_back_for_its_own_text),
        SCRATCH_TEST(saving_in_a_pack_changes_that_puzzle_alone),
        SCRATCH_TEST(a_foreign_file_is_never_overwritten),
        SCRATCH_TEST(unsaved_changes_come_back_until_they_are_discarded),
        SCRATCH_TEST(a_draft_with_no_file_comes_back_without_its_size),
        SCRATCH_TEST(a_version_1_spare_copy_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
