/* The packs that ship. After a change to a ladder, `make levels` brings their grades up to date. */
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "formats/pack.h"
#include "game/play/course.h"
#include "puzzle/kind.h"
#include "puzzle/rules.h"
#include "solver/hint.h"
#include "solver/reasoner.h"
#include "solver/verdict.h"
#include "support/testing.h"

enum { NOTE_COLUMNS = 30, NOTE_LINES = 10 }; /* The panel beside the board, at 80x24. */

static struct pack read_levels(const struct embedded_file *file)
{
    struct pack pack = pack_read(source_open_bytes(file->path, file->bytes, file->size, NULL));
    assert_int_equal(pack.error_count + pack.warning_count, 0);
    assert_non_null(pack.name);
    return pack;
}

static struct pack levels_named(const char *name)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strncmp(file->path, "levels/", strlen("levels/")) == 0 && strstr(file->path, name))
            return read_levels(file);
    fail_msg("no pack is named %s", name);
}

static void check_pack(const struct pack *pack, struct solver *solver, struct reasoner *reasoner)
{
    for (int i = 0; i < pack->puzzles.count; i++) {
        const struct puzzle *puzzle = pack->puzzles.items[i].puzzle;
        struct verdict verdict = verdict_find(solver, puzzle, NULL);
        if (verdict.uniqueness != VERDICT_UNIQUE)
            fail_msg("%s, %s: not unique", pack->name, puzzle->title);
        enum grade grade = reasoner_grade(reasoner, puzzle, verdict.solutions[0], NULL);
        if (grade != puzzle->grade)
            fail_msg("%s, %s: it is %s", pack->name, puzzle->title, grade_name(grade));
        for (int earlier = 0; earlier < i; earlier++)
            assert_false(puzzle_same_clues(puzzle, pack->puzzles.items[earlier].puzzle));
        verdict_free(&verdict);
    }
}

TEST(every_level_is_unique_and_of_its_stated_grade)
{
    struct solver *solver = solver_new();
    struct reasoner *reasoner = reasoner_new();
    int levels = 0;
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (strncmp(file->path, "levels/", strlen("levels/")) != 0)
            continue;
        struct pack pack = read_levels(file);
        check_pack(&pack, solver, reasoner);
        levels += pack.puzzles.count;
        pack_free(&pack);
    }
    assert_true(levels > 400);
    reasoner_free(reasoner);
    solver_free(solver);
}

static void assert_note_fits(const struct puzzle *puzzle)
{
    assert_non_null(puzzle->note);
    int lines = 1, column = 0;
    for (const char *word = puzzle->note; *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        if (column + length > NOTE_COLUMNS) {
            lines++;
            column = 0;
        }
        column += length + 1;
        word += length;
    }
    if (lines > NOTE_LINES)
        fail_msg("the note of %s takes %d lines", puzzle->title, lines);
}

static bool is_practice(const struct puzzle *puzzle)
{
    return strcmp(puzzle->title, "On your own") == 0;
}

TEST(courses_start_tiny_and_only_climb_the_ladder)
{
    static const char *const names[] = {"sudoku-course", "hitori-course", "masyu-course",
                                        "slitherlink-course"};
    struct reasoner *reasoner = reasoner_new();
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct pack pack = levels_named(names[i]);
        technique_list ladder = techniques_of(pack.puzzles.items[0].puzzle->kind->ladder);
        assert_true(puzzle_cells(pack.puzzles.items[0].puzzle) <= 16);
        int rung = 0;
        for (int level = 0; level < pack.puzzles.count; level++) {
            const struct puzzle *puzzle = pack.puzzles.items[level].puzzle;
            if (!course_gives_head_start(&pack, level) || is_practice(puzzle))
                continue;
            struct ceiling ceiling = {.grade = GRADE_EXTREME};
            const char *needed = reasoner_climb(reasoner, puzzle, ceiling, NULL, NULL).hardest->id;
            while (strcmp(ladder.items[rung]->id, needed) != 0)
                if (++rung == ladder.count)
                    fail_msg("%s is easier than the level before", puzzle->title);
        }
        assert_string_equal(ladder.items[rung]->id, "what-if");
        LIST_FREE(ladder);
        pack_free(&pack);
    }
    reasoner_free(reasoner);
}

/* Returns the technique that the level's recipe asks for, in a line such as
 * lesson masyu 5x5 closed-loop/blocked-leg 6 'Filled ● has two legs' */
static struct word technique_in_recipe(const char *course, const char *title)
{
    FILE *recipe = fopen(word_format("scripts/levels/%s.sh", course).text, "r");
    assert_non_null(recipe);
    char line[256], id[64], named[64];
    struct word technique = {""};
    while (fgets(line, sizeof line, recipe))
        if (sscanf(line, "lesson %*s %*s %63s %*s '%63[^']", id, named) == 2 &&
            strcmp(named, title) == 0)
            technique = word_format("%s", strchr(id, '/') ? strchr(id, '/') + 1 : id);
    fclose(recipe);
    return technique;
}

static const char *const courses[] = {"10-sudoku-course", "20-hitori-course", "30-masyu-course",
                                      "32-slitherlink-course", "70-variants-course"};

static void check_opening(const struct pack *pack, int level, const char *taught)
{
    const struct puzzle *puzzle = pack->puzzles.items[level].puzzle;
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    struct game *game = game_new(puzzle);
    struct path path = path_find(reasoner, solver, puzzle, NULL);
    bool is_used = false;
    for (int i = 0; i < path.steps.count; i++)
        is_used |= strcmp(path.steps.items[i].technique->id, taught) == 0;
    if (!is_used)
        fail_msg("%s, %s: it does not use \"%s\"", pack->name, puzzle->title, taught);
    if (course_wants_opening(pack, level, game)) {
        const struct technique *opened_at = course_open_level(game, &path);
        struct hint hint =
            hint_find(reasoner, solver, puzzle, game_position(game), HINT_ONE_DEDUCTION, NULL);
        if ((opened_at && strcmp(opened_at->id, taught) != 0) ||
            strcmp(hint.step.technique->id, taught) != 0)
            fail_msg("%s, %s: it opens at %s, and the hint is %s", pack->name, puzzle->title,
                     opened_at ? opened_at->id : "the start", hint.step.technique->id);
        assert_int_equal(game_undo(game), opened_at != NULL);
        assert_false(game_undo(game));
        assert_int_equal(course_wants_opening(pack, level, game), !opened_at);
        hint_free(&hint);
    }
    path_free(&path);
    game_free(game);
    solver_free(solver);
    reasoner_free(reasoner);
}

TEST(a_course_level_opens_blank_or_where_the_next_hint_is_what_it_teaches)
{
    for (int i = 0; i < COUNT_OF(courses); i++) {
        struct pack pack = levels_named(courses[i]);
        for (int level = 0; level < pack.puzzles.count; level++) {
            const struct puzzle *puzzle = pack.puzzles.items[level].puzzle;
            assert_note_fits(puzzle);
            if (level < 3)
                assert_false(course_gives_head_start(&pack, level));
            else if (puzzle->grade > GRADE_EASY)
                assert_true(course_gives_head_start(&pack, level));
            check_opening(&pack, level, technique_in_recipe(courses[i], puzzle->title).text);
        }
        pack_free(&pack);
    }
}

/* The encore has shipped, so it stays, and its note owns up to the answer that it shares. */
TEST(no_lesson_has_the_answer_of_another)
{
    struct solver *solver = solver_new();
    for (int i = 0; i < COUNT_OF(courses); i++) {
        struct pack pack = levels_named(courses[i]);
        for (int level = 0; level < pack.puzzles.count; level++) {
            const struct puzzle *puzzle = pack.puzzles.items[level].puzzle;
            struct verdict verdict = verdict_find(solver, puzzle, NULL);
            for (int other = 0; other < level && strcmp(puzzle->title, "Encore") != 0; other++) {
                const struct puzzle *earlier = pack.puzzles.items[other].puzzle;
                if (earlier->kind == puzzle->kind && size_equal(earlier->size, puzzle->size) &&
                    rules_won(earlier, verdict.solutions[0]))
                    fail_msg("%s has the answer of %s", puzzle->title, earlier->title);
            }
            verdict_free(&verdict);
        }
        pack_free(&pack);
    }
    solver_free(solver);
}

static bool is_ruled_out(const struct puzzle *puzzle, const struct peers *peers,
                         const slot_value *marks, struct fact fact)
{
    bool ruled_out = marks[fact.slot] != UNSET;
    for (int other = 0; other < puzzle_slots(puzzle); other++)
        ruled_out |= marks[other] == fact.value && are_peers(peers, other, fact.slot);
    return ruled_out;
}

/* Each step rests on the clues and the steps before it, and never on one that was forgotten. */
static void check_path_is_whole(const struct puzzle *puzzle, const struct path *path)
{
    struct peers peers = peers_new(puzzle);
    slot_value *marks = marks_new(puzzle);
    value_set *removed = NEW(value_set, puzzle_slots(puzzle));
    for (int i = 0; i < path->steps.count; i++) {
        const struct argument *argument = &path->steps.items[i].argument;
        for (int j = 0; j < argument->grounds.count; j++) {
            struct fact ground = argument->grounds.items[j];
            assert_true(ground.denied ? removed[ground.slot] & value_bit(ground.value) ||
                                            is_ruled_out(puzzle, &peers, marks, ground)
                                      : marks[ground.slot] == ground.value);
        }
        for (int j = 0; j < argument->facts.count; j++) {
            struct fact fact = argument->facts.items[j];
            if (fact.denied)
                removed[fact.slot] |= value_bit(fact.value);
            else
                marks[fact.slot] = fact.value;
        }
    }
    free(removed);
    free(marks);
    peers_free(&peers);
}

TEST(a_path_keeps_the_rating_of_the_plain_climb_and_stays_within_it)
{
    struct pack pack = levels_named("71-variants");
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    for (int i = 0; i < pack.puzzles.count; i += 2) {
        const struct puzzle *puzzle = pack.puzzles.items[i].puzzle;
        struct ceiling ceiling = {.grade = GRADE_EXTREME};
        struct climb climb = reasoner_climb(reasoner, puzzle, ceiling, NULL, NULL);
        struct path path = path_find(reasoner, solver, puzzle, NULL);
        assert_int_equal(path.rating, climb.rating);
        assert_int_equal(path.steps.items[path_next_hard_step(&path, 0, LEAP_TO_HARDEST)].rating,
                         climb.rating);
        check_path_is_whole(puzzle, &path);
        path_free(&path);
    }
    solver_free(solver);
    reasoner_free(reasoner);
    pack_free(&pack);
}

TEST(graded_packs_rise_through_every_grade_to_giants)
{
    static const char *const names[] = {"-sudoku.yaml", "-hitori.yaml", "-masyu.yaml",
                                        "-slitherlink.yaml"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct pack pack = levels_named(names[i]);
        enum grade grade = GRADE_EASY;
        int level = 0;
        for (; level < pack.puzzles.count && pack.puzzles.items[level].puzzle->grade >= grade;
             level++)
            grade = pack.puzzles.items[level].puzzle->grade;
        assert_true(level >= 100);
        assert_int_equal(grade, GRADE_EXTREME);
        assert_true(puzzle_cells(LIST_LAST(pack.puzzles).puzzle) >= 25 * 25);
        pack_free(&pack);
    }
}

TEST(mex_windows_lead_from_the_corner_to_far_out)
{
    struct pack pack = levels_named("mex");
    assert_true(pack.puzzles.count >= 10);
    for (int level = 0; level < pack.puzzles.count; level++)
        assert_note_fits(pack.puzzles.items[level].puzzle);
    struct table_place first = pack.puzzles.items[0].puzzle->origin;
    struct table_place last = LIST_LAST(pack.puzzles).puzzle->origin;
    assert_true(first.row == 1 && first.column == 1);
    assert_true(last.row == 1997 && last.column == 2018);
    pack_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_unique_and_of_its_stated_grade),
        cmocka_unit_test(courses_start_tiny_and_only_climb_the_ladder),
        cmocka_unit_test(a_path_keeps_the_rating_of_the_plain_climb_and_stays_within_it),
        cmocka_unit_test(a_course_level_opens_blank_or_where_the_next_hint_is_what_it_teaches),
        cmocka_unit_test(no_lesson_has_the_answer_of_another),
        cmocka_unit_test(graded_packs_rise_through_every_grade_to_giants),
        cmocka_unit_test(mex_windows_lead_from_the_corner_to_far_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
