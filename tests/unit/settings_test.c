/* What the menu is built from: settings, the library and the daily puzzle. */
#include <string.h>

#include "game/play/calendar.h"
#include "game/storage/library.h"
#include "game/storage/settings.h"
#include "solver/generate.h"
#include "support/boards.h"
#include "support/scratch.h"
#include "support/testing.h"

#define CONFIG "./config/config.yaml"

TEST(version_1_settings_still_open)
{
    struct error notice = {0};
    scratch_install("v1/config.yaml", CONFIG);
    struct settings settings = settings_load(*state, &notice);
    assert_string_equal(notice.cause, "");
    assert_string_equal(settings.theme.text, "high-contrast");
    assert_int_equal(settings.background, BACKGROUND_LIGHT);
    assert_int_equal(settings.validation, VALIDATION_OFF);
    assert_true(settings.assists.keep_neighbours);
    assert_false(settings.assists.clear_notes || settings.highlight || settings.show_clock ||
                 settings.mouse);
    assert_int_equal(settings.keys.count, 3);
    assert_string_equal(settings.keys.items[1].action.text, "undo");
    assert_string_equal(settings.keys.items[1].key.text, "z");
    settings_free(&settings);
}

TEST(a_wrong_setting_is_named_and_spoils_no_other)
{
    struct error notice = {0};
    scratch_write(CONFIG, "theme: mine\nvalidation: plenty\nmouse: false\n");
    struct settings settings = settings_load(*state, &notice);
    assert_string_equal(notice.file, CONFIG);
    assert_int_equal(notice.line, 2);
    assert_int_equal(settings.validation, VALIDATION_SOLVER);
    assert_false(settings.mouse);
    settings_free(&settings);
}

static bool change_settings(const struct folders *folders)
{
    struct error error = {0};
    struct settings settings = settings_load(folders, &error);
    settings.validation = VALIDATION_RULES;
    settings.show_clock = false;
    bool saved = settings_save(folders, &settings, &error);
    settings_free(&settings);
    return saved;
}

TEST(saving_changes_only_the_lines_that_differ)
{
    assert_true(change_settings(*state));
    assert_non_null(strstr(scratch_read(CONFIG), "\nvalidation: rules\n"));
    scratch_write(CONFIG, "# Mine.\nvalidation: off  # for now\nkeys:\n  undo: z");
    assert_true(change_settings(*state));
    assert_string_equal(scratch_read(CONFIG),
                        "# Mine.\nvalidation: rules  # for now\nkeys:\n  undo: z\nclock: false\n");
}

TEST(settings_that_cannot_be_changed_safely_are_left_alone)
{
    const char *files[] = {"version: 2\n", "theme: [\n", "{validation: off, mouse: false}\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_write(CONFIG, files[i]);
        assert_false(change_settings(*state));
        assert_string_equal(scratch_read(CONFIG), files[i]);
    }
}

TEST(a_broken_pack_is_reported_and_hides_nothing)
{
    scratch_write("./data/levels/a.yaml", "kind: chess\n");
    scratch_write("./data/levels/b.yaml", "kind: hitori\ngrid: |\n  x\n---\n"
                                          "kind: hitori\ngrid: |\n  71 72\n");
    scratch_write("./data/levels/b.yaml~", "kind: backup\n");
    scratch_write("./data/levels/c.yaml", "pack: Mine\n---\nkind: hitori\ngrid: |\n  73 74\n");
    struct library library = library_load(*state);
    struct puzzle *puzzle = board_of("hitori", "71 72");
    struct origin level = library_find(&library, puzzle);
    assert_int_equal(library.problems.count, 2);
    assert_string_equal(library.problems.items[1].file, "./data/levels/b.yaml");
    assert_non_null(level.pack);
    assert_string_equal(level.pack->name, "b");
    assert_string_equal(LIST_LAST(library.packs).pack.name, "Mine");
    const struct pack *built_in = &library.packs.items[0].pack;
    assert_string_equal(built_in->name, "Sudoku course");
    assert_int_equal(built_in->puzzles.count, 0);
    library_read_built_in(&library);
    assert_ptr_equal(library_find(&library, built_in->puzzles.items[1].puzzle).pack, built_in);
    puzzle_free(puzzle);
    library_free(&library);
}

TEST(large_packs_are_named_at_once_and_read_afterwards_the_wanted_one_first)
{
    enum { PUZZLES = 5000 };
    struct text text = {0};
    text_add(&text, "pack: Plenty\n");
    for (int i = 0; i < PUZZLES; i++)
        text_format(&text, "---\nkind: hitori\ngrid: |\n  1 %d\n", i + 1);
    scratch_write("./data/levels/a.yaml", text.bytes);
    scratch_write("./data/levels/b.yaml", text.bytes);
    scratch_write("./data/levels/c.yaml", text.bytes);
    text_free(&text);
    struct library library = library_load(*state);
    const struct library_pack *last = &LIST_LAST(library.packs);
    assert_string_equal(last->pack.name, "Plenty");
    assert_true(last->awaits_loading && library_tend(&library, NULL));
    while (last->awaits_loading)
        library_tend(&library, last);
    assert_int_equal(last->pack.puzzles.count, PUZZLES);
    assert_true(last[-1].awaits_loading);
    assert_int_equal(library_find(&library, LIST_LAST(last->pack.puzzles).puzzle).index,
                     PUZZLES - 1);
    library_free(&library);
}

TEST(days_are_named_and_numbered_alike)
{
    struct day day;
    for (int number = 1; number < 60000; number += 13) {
        assert_true(day_named(day_name((struct day){number}).text, &day));
        assert_int_equal(day.number, number);
    }
    assert_false(day_named("2027-02-29", &day));
    assert_false(day_named("2027-02-01 ", &day));
}

TEST(the_daily_kind_changes_each_day_and_the_grade_rises_through_the_week)
{
    struct day monday;
    assert_true(day_named("2026-12-21", &monday));
    assert_int_equal(day_of_week(monday), 0);
    struct generator_parameters last = daily_parameters(monday);
    assert_int_equal(last.grade, GRADE_EASY);
    for (int later = 1; later < 7; later++) {
        struct generator_parameters next = daily_parameters((struct day){monday.number + later});
        assert_true(next.kind != last.kind && next.seed != last.seed && next.grade >= last.grade);
        last = next;
    }
    assert_int_equal(last.grade, GRADE_EXTREME);
    for (int later = 0; later < 21; later++) {
        struct generator_parameters any = daily_parameters((struct day){monday.number + later});
        assert_true(parameters_check(&any, &(struct error){0}));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(version_1_settings_still_open),
        SCRATCH_TEST(a_wrong_setting_is_named_and_spoils_no_other),
        SCRATCH_TEST(saving_changes_only_the_lines_that_differ),
        SCRATCH_TEST(settings_that_cannot_be_changed_safely_are_left_alone),
        SCRATCH_TEST(a_broken_pack_is_reported_and_hides_nothing),
        SCRATCH_TEST(large_packs_are_named_at_once_and_read_afterwards_the_wanted_one_first),
        SCRATCH_TEST(days_are_named_and_numbered_alike),
        SCRATCH_TEST(the_daily_kind_changes_each_day_and_the_grade_rises_through_the_week),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
