/* Saving a draft into a file that someone else has changed meanwhile. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/edit/draft_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#define PATH "./pack.yaml"
#define HITORI(details, row) "---\nkind: hitori\n" details "grid: |\n  " row "\n"
#define PLAIN(row) HITORI("", row)
#define TITLED(title, row) HITORI("title: " title "\n", row)

static struct draft_file *open_puzzle(void **state, int number)
{
    struct draft_file *file = draft_file_read(*state, PATH, NULL, number, &(struct error){0});
    assert_non_null(file);
    return file;
}

/* Opens a puzzle of `opened` and makes it `ours`, while the file becomes `theirs`. */
static struct draft_file *diverge(void **state, const char *opened, int number, const char *ours,
                                  const char *theirs)
{
    scratch_write(PATH, opened);
    struct draft_file *file = open_puzzle(state, number);
    struct pack pack = pack_read(source_open_bytes("ours", ours, strlen(ours), NULL));
    assert_true(
        draft_admit(&file->draft, puzzle_copy(pack.puzzles.items[0].puzzle), &(struct error){0}));
    pack_free(&pack);
    scratch_write(PATH, theirs);
    return file;
}

/* If `expected` is NULL the save must fail, with no question. */
static void assert_saves(void **state, const char *opened, int number, const char *ours,
                         const char *theirs, const char *expected)
{
    struct draft_file *file = diverge(state, opened, number, ours, theirs);
    bool saved = draft_file_save(file, file->path, &(struct error){0});
    assert_string_equal(scratch_read(PATH), expected ? expected : theirs);
    assert_int_equal(saved, expected != NULL);
    assert_int_equal(draft_file_changed(file), !saved);
    assert_null(file->clashes);
    draft_file_close(file, true);
}

TEST(changes_to_different_things_are_all_kept)
{
    assert_saves(state, TITLED("A", "1 2"), 0, TITLED("A", "7 2"), TITLED("B # new", "1 2"),
                 TITLED("B # new", "7 2"));
    assert_saves(state, PLAIN("1 2"), 0, PLAIN("7 2"), PLAIN("1 8"), PLAIN("7 8"));
    assert_saves(state, PLAIN("1 2"), 0, TITLED("A", "7 2"), TITLED("A", "7 8"),
                 TITLED("A", "7 8"));
    assert_saves(state, PLAIN("1 2"), 0, TITLED("A", "1 2"), PLAIN("1 2 3"), TITLED("A", "1 2 3"));
}

TEST(new_rules_replace_the_key_that_held_the_old_ones)
{
    const char *old = HITORI("instructions: Old\n", "1 2");
    assert_saves(state, old, 0, HITORI("rules: New\n", "1 2"), old, HITORI("rules: New\n", "1 2"));
    assert_saves(state, old, 0, HITORI("rules: Old\n", "7 2"), old,
                 HITORI("instructions: Old\n", "7 2"));
}

#define OWN(rules, constraints)                                                         \
    "---\nversion: 3\nkind: latin\ngrid: |\n  . . .\n  . . .\n  . . .\ndefine:\n" rules \
    "constraints:\n" constraints
#define RISES "  a: x[1] < x[2]\n"
#define FALLS "  a: x[1] > x[2]\n"
#define SECOND "  b: x[1] % 2\n"
#define TWO_USES "- a r1c1 r1c2\n- a r2c1 r2c2\n"

TEST(a_changed_rule_is_merged_apart_from_its_uses)
{
    assert_saves(state, OWN(RISES, TWO_USES), 0, OWN(FALLS, TWO_USES),
                 OWN(RISES, "- a r2c1 r2c2\n"), OWN(FALLS, "- a r2c1 r2c2\n"));
    assert_saves(state, OWN(RISES, TWO_USES), 0, OWN(RISES SECOND, TWO_USES "- b r3c3\n"),
                 OWN(FALLS, TWO_USES), OWN(FALLS SECOND, TWO_USES "- b r3c3\n"));
}

TEST(the_puzzle_is_found_wherever_it_has_moved)
{
    const char *two = PLAIN("1 2") PLAIN("3 4"), *ours = PLAIN("3 7");
    assert_saves(state, two, 1, ours, PLAIN("3 4") PLAIN("1 2"), PLAIN("3 7") PLAIN("1 2"));
    assert_saves(state, two, 1, ours, TITLED("A", "3 4"), TITLED("A", "3 7"));
    assert_saves(state, two, 1, ours, PLAIN("5 5") PLAIN("8 4"), PLAIN("5 5") PLAIN("8 7"));
    assert_saves(state, TITLED("A", "3 4"), 0, TITLED("A", "3 7"), PLAIN("1 2") TITLED("A", "8 4"),
                 PLAIN("1 2") TITLED("A", "8 7"));
    assert_saves(state, PLAIN("3 4") PLAIN("3 4"), 1, ours, PLAIN("3 4") PLAIN("8 4"),
                 PLAIN("3 4") PLAIN("8 7"));
}

TEST(no_other_puzzle_is_taken_for_one_that_has_gone)
{
    const char *two = PLAIN("1 2") PLAIN("3 4"), *ours = PLAIN("7 2");
    assert_saves(state, two, 0, ours, PLAIN("3 4"), NULL);
    assert_saves(state, two, 0, ours, PLAIN("3 4") PLAIN("5 6"), NULL);
    assert_saves(state, two, 0, ours, PLAIN("1 x") PLAIN("3 4"), NULL);
    assert_saves(state, PLAIN("1 2"), 0, ours, "2x1:12\n", NULL);
}

static void assert_clash(void **state, const char *opened, const char *ours, const char *theirs,
                         const char *words, const char *if_ours, const char *if_theirs)
{
    for (enum side side = SIDE_OURS; side <= SIDE_THEIRS; side++) {
        struct draft_file *file = diverge(state, opened, 0, ours, theirs);
        assert_false(draft_file_save(file, file->path, &(struct error){0}));
        assert_string_equal(file->clashes, words);
        assert_string_equal(scratch_read(PATH), theirs);
        assert_true(draft_file_resolve(file, side, &(struct error){0}));
        assert_string_equal(scratch_read(PATH), side == SIDE_OURS ? if_ours : if_theirs);
        draft_file_close(file, true);
    }
}

TEST(a_clash_waits_for_a_choice_which_settles_nothing_else)
{
    const char *opened = PLAIN("1 2 3");
    assert_clash(state, opened, TITLED("A", "7 7 3"), TITLED("B", "8 2 8"),
                 "r1c1 (yours 7, theirs 8) and the title (yours A, theirs B)", TITLED("A", "7 7 8"),
                 TITLED("B", "8 7 8"));
    assert_clash(state, opened, TITLED("A", "1 2"), HITORI("author: B\n", "8 2 3"), "the board",
                 HITORI("title: A\nauthor: B\n", "1 2"), HITORI("title: A\nauthor: B\n", "8 2 3"));
    assert_clash(state, opened, PLAIN("1 2 3") "solution: |\n  # . .\n", PLAIN("1 2"), "the board",
                 PLAIN("1 2 3") "solution: |\n  # . .\n", PLAIN("1 2"));
}

#define LATIN(details, constraints)     \
    "version: 2\nkind: latin\n" details \
    "grid: |\n  . . .\n  . . .\n  . . .\nconstraints:\n" constraints
#define CAGE(sum) "- cage " sum " r1c1 r1c2\n"
#define ODD "- odd r3c3\n"
#define THERMO "- thermo r1c1..r3c1\n"

TEST(constraints_are_merged_one_by_one)
{
    const char *opened = LATIN("", CAGE("3") ODD);
    assert_saves(state, opened, 0, LATIN("", CAGE("4") ODD), LATIN("", CAGE("3") THERMO),
                 LATIN("", CAGE("4") THERMO));
    const char *restyled = LATIN("", "  - Thermo r1c1..r3c1\n  - odd r3c3\n  - cage 3 r1c1 r1c2\n");
    assert_saves(state, opened, 0, opened, restyled, restyled);
    assert_clash(state, opened, LATIN("", CAGE("4")), LATIN("", CAGE("5") ODD THERMO),
                 "the cage at r1c1", LATIN("", CAGE("4") THERMO), LATIN("", CAGE("5") THERMO));
    assert_clash(state, opened, LATIN("", ODD), LATIN("", CAGE("5") ODD), "the cage at r1c1",
                 LATIN("", ODD), LATIN("", CAGE("5") ODD));
}

TEST(equal_constraints_are_counted)
{
    const char *twice = LATIN("", CAGE("3") ODD CAGE("3")), *once = LATIN("", ODD CAGE("3"));
    assert_saves(state, twice, 0, once, twice, once);
    assert_saves(state, twice, 0, once, LATIN("", CAGE("3") ODD CAGE("3") THERMO),
                 LATIN("", ODD CAGE("3") THERMO));
    assert_saves(state, twice, 0, LATIN("", ODD), LATIN("", CAGE("3") CAGE("3") ODD THERMO),
                 LATIN("", ODD THERMO));
    assert_saves(state, twice, 0, LATIN("title: A\n", ODD CAGE("3")), once,
                 LATIN("title: A\n", ODD CAGE("3")));
    assert_saves(state, once, 0, LATIN("", ODD CAGE("3") CAGE("3")), LATIN("", CAGE("3")),
                 LATIN("", CAGE("3") CAGE("3")));
}

TEST(a_file_that_has_not_changed_gets_the_draft_as_it_is)
{
    const char *opened = LATIN("", CAGE("3") ODD), *ours = LATIN("", THERMO ODD CAGE("3"));
    struct draft_file *file = diverge(state, opened, 0, ours, opened);
    assert_true(draft_file_save(file, file->path, &(struct error){0}));
    assert_false(file->merged);
    assert_string_equal(scratch_read(PATH), ours);
    draft_file_close(file, true);
}

TEST(a_renumbered_constraint_keeps_its_place_and_its_comments)
{
#define REMARKED(cage) "- odd r3c3 # a\n# above\n- " cage "   # beside\n- odd r3c3 # b\n"
    const char *opened = LATIN("", REMARKED("cage 3 r1c1..r1c2"));
    const char *ours = LATIN("", ODD CAGE("4") ODD);
    assert_saves(state, opened, 0, ours, opened, LATIN("", REMARKED("cage 4 r1c1 r1c2")));
    assert_saves(state, opened, 0, ours, LATIN("title: A\n", REMARKED("cage 3 r1c1..r1c2") THERMO),
                 LATIN("title: A\n", REMARKED("cage 4 r1c1 r1c2") THERMO));
}

TEST(rules_are_a_change_like_any_other)
{
    const char *plain = LATIN("", ODD), *ruled = LATIN("rules: Mine\n", ODD);
    assert_saves(state, plain, 0, ruled, plain, ruled);
    assert_saves(state, plain, 0, LATIN("", THERMO), ruled, LATIN("rules: Mine\n", THERMO));
    assert_saves(state, ruled, 0, LATIN("rules: Mine\nall_rules_stated: true\n", ODD),
                 LATIN("rules: Mine\n", THERMO),
                 LATIN("rules: Mine\nall_rules_stated: true\n", THERMO));
    const char *reworded = LATIN("rules: Theirs\n", ODD);
    assert_saves(state, ruled, 0, LATIN("rules: Mine\nall_rules_stated: true\n", ODD), reworded,
                 reworded);
}

TEST(a_clash_that_comes_while_the_question_is_open_is_asked_too)
{
    struct draft_file *file = diverge(state, PLAIN("1 2"), 0, PLAIN("7 7"), PLAIN("8 2"));
    assert_false(draft_file_save(file, file->path, &(struct error){0}));
    scratch_write(PATH, PLAIN("8 8"));
    assert_false(draft_file_resolve(file, SIDE_OURS, &(struct error){0}));
    assert_string_equal(scratch_read(PATH), PLAIN("8 8"));
    draft_file_close(file, true);
}

TEST(a_stated_box_follows_a_change_of_size)
{
    scratch_write(PATH, "kind: sudoku\nbox: 2x2\ngrid: [1..., ...., ...., ....]\n");
    struct draft_file *file = open_puzzle(state, 0);
    struct error error = {0};
    assert_true(draft_admit(
        &file->draft,
        draft_reshaped(&file->draft, file->original->kind, (struct size){9, 9}, &error), &error));
    assert_true(draft_file_save(file, file->path, &error));
    assert_null(strstr(scratch_read(PATH), "box"));
    draft_file_close(file, true);
}

/* Each saves its own cell again and again, so a save that slipped between another's reading and its
 * writing would be undone. */
TEST(editors_that_save_at_once_lose_nothing)
{
    enum { EDITORS = 4, SAVES = 25 };
    scratch_write(PATH, PLAIN("0 0 0 0"));
    for (int cell = 0; cell < EDITORS; cell++) {
        if (fork() != 0)
            continue;
        struct draft_file *file = open_puzzle(state, 0);
        bool good = true;
        for (int i = 0; i < SAVES && good; i++)
            good = draft_set_clue(&file->draft, cell, file->draft.puzzle->clues[cell] + 1) &&
                   draft_file_save(file, file->path, &(struct error){0});
        _exit(!good);
    }
    for (int i = 0, status; i < EDITORS; i++)
        assert_true(wait(&status) > 0 && status == 0);
    assert_string_equal(scratch_read(PATH), PLAIN("25 25 25 25"));
}

TEST(an_unsaved_draft_comes_back_on_its_own_puzzle_with_later_changes)
{
    draft_file_close(
        diverge(state, PLAIN("1 2") PLAIN("1 2"), 1, PLAIN("7 2"), PLAIN("5 5") TITLED("B", "1 8")),
        false);
    for (int number = 0; number < 2; number++) {
        struct draft_file *file = open_puzzle(state, number);
        assert_int_equal(file->recovered, number == 1);
        assert_true(draft_file_save(file, file->path, &(struct error){0}));
        draft_file_close(file, false);
    }
    assert_string_equal(scratch_read(PATH), PLAIN("5 5") TITLED("B", "7 8"));
    name_list left = folder_list("./state", "drafts");
    assert_int_equal(left.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(changes_to_different_things_are_all_kept),
        SCRATCH_TEST(the_puzzle_is_found_wherever_it_has_moved),
        SCRATCH_TEST(no_other_puzzle_is_taken_for_one_that_has_gone),
        SCRATCH_TEST(a_clash_waits_for_a_choice_which_settles_nothing_else),
        SCRATCH_TEST(constraints_are_merged_one_by_one),
        SCRATCH_TEST(a_changed_rule_is_merged_apart_from_its_uses),
        SCRATCH_TEST(equal_constraints_are_counted),
        SCRATCH_TEST(a_file_that_has_not_changed_gets_the_draft_as_it_is),
        SCRATCH_TEST(a_renumbered_constraint_keeps_its_place_and_its_comments),
        SCRATCH_TEST(rules_are_a_change_like_any_other),
        SCRATCH_TEST(new_rules_replace_the_key_that_held_the_old_ones),
        SCRATCH_TEST(a_clash_that_comes_while_the_question_is_open_is_asked_too),
        SCRATCH_TEST(a_stated_box_follows_a_change_of_size),
        SCRATCH_TEST(editors_that_save_at_once_lose_nothing),
        SCRATCH_TEST(an_unsaved_draft_comes_back_on_its_own_puzzle_with_later_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
