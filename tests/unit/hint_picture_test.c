/* What hints draw, read back from the characters alone. */
#include <string.h>

#include "game/play/game.h"
#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "kinds/variants/rules/constraints.h"
#include "solver/generate.h"
#include "solver/hint.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/testing.h"
#include "support/variants.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/step_view.h"
#include "views/characters/painter.h"

struct hint_picture {
    struct sheet board;
    struct text drawn, words;
};

static struct hint_picture picture_of(const struct game *game, const struct step *step,
                                      enum scale scale)
{
    struct scene scene = scene_new(game->puzzle);
    scene_add_position(&scene, game_position(game));
    overlay_step(&scene, step);
    struct layout layout = layout_new(&scene, scale);
    struct hint_picture picture = {
        .board = sheet_new(layout_width(&layout), layout_height(&layout), REPERTOIRE_UNICODE)};
    scene_paint(&scene, &layout, &picture.board);
    sheet_spell(&picture.board, &picture.drawn);

    struct sheet page = sheet_new(200, 60, REPERTOIRE_UNICODE);
    struct panel panel = {.sheet = &page, .rect = {0, 0, page.width, 60}};
    step_text_write(step, true, &panel);
    legend_add_hint(&(struct legend){.panel = &panel}, &scene);
    sheet_spell(&page, &picture.words);
    sheet_free(&page);
    scene_free(&scene);
    return picture;
}

static void picture_free(struct hint_picture *picture)
{
    sheet_free(&picture->board);
    text_free(&picture->drawn);
    text_free(&picture->words);
}

static int occurrences(const struct text *text, const char *piece)
{
    int count = 0;
    for (const char *at = text_string(text); (at = strstr(at, piece)); at++)
        count++;
    return count;
}

static struct hint next_hint(const struct game *game)
{
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    struct hint hint =
        hint_find(reasoner, solver, game->puzzle, game_position(game), HINT_ONE_DEDUCTION, NULL);
    solver_free(solver);
    reasoner_free(reasoner);
    return hint;
}

static struct hint_picture first_picture(const char *kind, const char *grid, enum scale scale)
{
    struct puzzle *puzzle = board_of(kind, grid);
    struct game *game = game_new(puzzle);
    struct hint hint = next_hint(game);
    struct hint_picture picture = picture_of(game, &hint.step, scale);
    hint_free(&hint);
    game_free(game);
    puzzle_free(puzzle);
    return picture;
}

TEST(an_x_wing_shows_its_corners_and_all_that_they_remove)
{
    static const enum scale scales[] = {SCALE_LARGE, SCALE_TALL, SCALE_NORMAL};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        struct hint_picture picture = first_picture(
            "latin", ". 2 3 . 4 .|. . . . . 1|. . . . . .|. 3 2 . 5 .|. . . . . .|. . . . . .",
            scales[i]);
        assert_int_equal(occurrences(&picture.drawn, "(1)"), 4);
        assert_int_equal(occurrences(&picture.drawn, "("), 4);
        assert_int_equal(occurrences(&picture.drawn, "×1"), 6);
        assert_int_equal(occurrences(&picture.words, "(1)  the pattern"), 1);
        assert_int_equal(occurrences(&picture.words, "×1   to remove"), 1);
        picture_free(&picture);
    }
}

TEST(a_cell_without_notes_shows_what_remains_and_not_what_goes)
{
    struct puzzle *puzzle =
        only_puzzle("kind: latin\ngrid: [......, ......, ......, ......, ......, ......]\n"
                    "constraints: [cage 11 r1c5 r1c6]\n");
    struct game *game = game_new(puzzle);
    for (int noted = 0; noted < 2; noted++) {
        struct hint hint = next_hint(game);
        struct scene scene = scene_new(puzzle);
        scene_add_position(&scene, game_position(game));
        overlay_step(&scene, &hint.step);
        assert_int_equal(scene.hint_marks[4].removed,
                         noted ? value_set_of((struct value_range){1, 4}) : 0);
        assert_int_equal(scene.notes[4], value_set_of((struct value_range){noted ? 1 : 5, 6}));
        scene_free(&scene);
        hint_free(&hint);
        game_fill_notes(game);
    }
    game_free(game);
    puzzle_free(puzzle);
}

TEST(a_cell_to_keep_differs_from_one_to_shade)
{
    struct hint_picture kept = first_picture("hitori", "1 5 1 . 2|. . . . .", SCALE_NORMAL);
    struct hint_picture shaded = first_picture("hitori", "5 5 1 2 5|. . . . .", SCALE_NORMAL);
    assert_int_equal(occurrences(&kept.drawn, "<(5)>"), 1);
    assert_int_equal(occurrences(&kept.words, "<(5)> proved kept"), 1);
    assert_int_equal(occurrences(&shaded.drawn, "<░5░>"), 1);
    assert_int_equal(occurrences(&shaded.words, "<░5░> proved shaded"), 1);
    picture_free(&kept);
    picture_free(&shaded);
}

/* Bit n is set if the number n stands on the board as that of an inference. */
static uint64_t numbers_on(struct sheet *board)
{
    uint64_t numbers = 0;
    for (int i = 0, number = 0; i < board->width * board->height; i++) {
        bool digit = board->glyphs[i].ink == INK_STEP;
        numbers |= !digit && number > 0 && number < 64 ? value_bit(number) : 0;
        number = digit ? 10 * number + (int)(board->glyphs[i].code - '0') : 0;
    }
    return numbers;
}

static void check_trial(const struct game *game, const struct step *step, enum scale scale)
{
    struct hint_picture picture = picture_of(game, step, scale);
    uint64_t listed = 0;
    for (char *line = picture.words.bytes; line; line = strchr(line + 1, '\n')) {
        long number = strtol(line, &line, 10);
        listed |= *line == ' ' ? value_bit(number) : 0;
    }
    int numbered =
        step->inferences.count - 1 -
        (step->inferences.items[step->inferences.count - 2].role == INFERENCE_CONTRADICTS);
    assert_int_equal(listed >> 1, value_bit(numbered) - 1);
    if (numbers_on(&picture.board) >> 1 != listed >> 1)
        fail_msg("the numbers differ:\n%s%s", text_string(&picture.drawn),
                 text_string(&picture.words));
    assert_true(occurrences(&picture.words, "supposed") > 0);
    picture_free(&picture);
}

static void check_trials(const struct kind *kind, int side, enum scale scale)
{
    int trials = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct generator_parameters parameters =
            parameters_usual(kind, (struct size){side, side}, GRADE_EXPERT, seed);
        if (kind->ladder->expert_trial)
            parameters.technique = technique_named(kind->ladder, "what-if");
        struct puzzle *puzzle = generate(&parameters, NULL, &(struct error){0});
        struct game *game = game_new(puzzle);
        while (!game->won) {
            struct hint hint = next_hint(game);
            if (step_has_trial(&hint.step))
                check_trial(game, &hint.step, scale);
            trials += step_has_trial(&hint.step);
            assert_true(game_apply_step(game, &hint.step));
            hint_free(&hint);
        }
        game_free(game);
        puzzle_free(puzzle);
    }
    assert_true(trials >= 3);
}

TEST(every_inference_of_a_trial_is_listed_and_has_its_number_on_the_board)
{
    check_trials(&sudoku_kind, 9, SCALE_NORMAL);
    check_trials(&hitori_kind, 8, SCALE_NORMAL);
    check_trials(&hitori_kind, 8, SCALE_OPEN);
    check_trials(&masyu_kind, 8, SCALE_NORMAL);
    check_trials(&slitherlink_kind, 6, SCALE_NORMAL);
}

/* A cell with these notes and hint marks, alone in the middle of a sudoku. */
static void check_cell(const char *constraints, enum scale scale, const char *notes,
                       struct hint_marks hint_marks, const char *shown)
{
    enum { MIDDLE = 40 };
    struct text file = {0};
    text_format(&file, "kind: sudoku\nconstraints: [%s]\ngrid: |\n", constraints);
    for (int row = 0; row < 9; row++)
        text_add(&file, " . . . . . . . . .\n");
    struct puzzle *puzzle = only_puzzle(file.bytes);
    text_free(&file);
    struct scene scene = scene_new(puzzle);
    for (; *notes; notes++)
        scene.notes[MIDDLE] |= value_bit(*notes - '0');
    scene.hint_marks[MIDDLE] = hint_marks;
    struct layout layout = layout_new(&scene, scale);
    struct sheet sheet =
        sheet_new(layout_width(&layout), layout_height(&layout), REPERTOIRE_UNICODE);
    struct text drawn = {0};
    scene_paint(&scene, &layout, &sheet);
    sheet_spell(&sheet, &drawn);
    if (occurrences(&drawn, shown) != 1)
        fail_msg("no %s in:\n%s", shown, drawn.bytes);
    text_free(&drawn);
    sheet_free(&sheet);
    scene_free(&scene);
    puzzle_free(puzzle);
}

TEST(a_hints_marks_join_the_notes_and_outlast_them)
{
    struct hint_marks seven = {.supposed = value_bit(7), .number = 1};
    struct hint_marks pair = {.pattern = value_bit(2) | value_bit(6), .removed = value_bit(7)};
    check_cell("", SCALE_TALL, "12378", seven, "1238");
    check_cell("", SCALE_TALL, "12378", seven, "7?");
    check_cell("", SCALE_NORMAL, "12378", seven, "7?");
    check_cell("", SCALE_NORMAL, "23", (struct hint_marks){.lost = value_bit(3)}, "≠3?");
    check_cell("", SCALE_NORMAL, "27", (struct hint_marks){.removed = value_bit(7)}, "2×7");
    check_cell("odd r5c5", SCALE_TALL, "267", pair, "(26)");
    check_cell("odd r5c5", SCALE_TALL, "267", pair, "×7");
}

/* The first hint with this technique, in a puzzle made to need it. */
static struct hint_picture picture_of_technique(const struct kind *kind, const char *id)
{
    struct generator_parameters parameters =
        parameters_usual(kind, (struct size){8, 8}, GRADE_HARD, 1);
    parameters.technique = technique_named(kind->ladder, id);
    parameters.grade = parameters.technique->grade;
    struct puzzle *puzzle = generate(&parameters, NULL, &(struct error){0});
    struct game *game = game_new(puzzle);
    struct hint hint = next_hint(game);
    while (hint.step.technique != parameters.technique) {
        assert_true(game_apply_step(game, &hint.step));
        hint_free(&hint);
        hint = next_hint(game);
    }
    struct hint_picture picture = picture_of(game, &hint.step, SCALE_NORMAL);
    hint_free(&hint);
    game_free(game);
    puzzle_free(puzzle);
    return picture;
}

TEST(a_pattern_draws_what_it_supposes_first_and_the_region_that_it_names)
{
    static const struct {
        const struct kind *kind;
        const char *id, *said, *listed;
    } cases[] = {
        {&hitori_kind, "needed-twins", "wall round r", "supposed first"},
        {&hitori_kind, "twin-trap", "repeat a number", "supposed first"},
        {&hitori_kind, "squeeze", "wall off r", "the region"},
        {&masyu_kind, "pearl-loop", "A line from", "supposed first"},
        {&masyu_kind, "two-doors", "two exits", "the region"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct hint_picture picture = picture_of_technique(cases[i].kind, cases[i].id);
        if (!occurrences(&picture.words, cases[i].said) ||
            !occurrences(&picture.words, cases[i].listed))
            fail_msg("%s:\n%s%s", cases[i].id, picture.drawn.bytes, picture.words.bytes);
        picture_free(&picture);
    }
}

static void check_clues_show(const struct game *game, const struct step *step, enum scale scale)
{
    struct hint_picture picture = picture_of(game, step, scale);
    struct scene scene = scene_new(game->puzzle);
    scene_add_position(&scene, game_position(game));
    struct layout layout = layout_new(&scene, scale);
    struct sheet plain = sheet_new(picture.board.width, picture.board.height, REPERTOIRE_UNICODE);
    scene_paint(&scene, &layout, &plain);
    for (int i = 0; i < plain.width * plain.height; i++)
        if (plain.glyphs[i].rank == RANK_SIGN &&
            plain.glyphs[i].code != picture.board.glyphs[i].code)
            fail_msg("a clue is covered at column %d of line %d:\n%s", i % plain.width,
                     i / plain.width, picture.drawn.bytes);
    bool strikes = false;
    for (int i = 0; i < plain.width * plain.height; i++)
        strikes |= picture.board.glyphs[i].background == INK_STRUCK;
    if (scale == SCALE_TALL)
        assert_int_equal(occurrences(&picture.words, "to remove") > 0, strikes);
    sheet_free(&plain);
    scene_free(&scene);
    picture_free(&picture);
}

TEST(a_hint_covers_no_clue_and_lists_no_removal_that_it_does_not_draw)
{
    struct random random = {1};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        struct variant variant =
            variant_new(&random, (struct variant_order){BOARD_SUDOKU, 6, type, .count = 8,
                                                        .fitted = true, .grids = 300});
        variant_make_unique(&random, &variant);
        struct game *game = game_new(variant.puzzle);
        while (!game->won) {
            struct hint hint = next_hint(game);
            check_clues_show(game, &hint.step, SCALE_TALL);
            check_clues_show(game, &hint.step, SCALE_NORMAL);
            assert_true(game_apply_step(game, &hint.step));
            hint_free(&hint);
        }
        game_free(game);
        variant_free(&variant);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_x_wing_shows_its_corners_and_all_that_they_remove),
        cmocka_unit_test(a_cell_without_notes_shows_what_remains_and_not_what_goes),
        cmocka_unit_test(a_cell_to_keep_differs_from_one_to_shade),
        cmocka_unit_test(every_inference_of_a_trial_is_listed_and_has_its_number_on_the_board),
        cmocka_unit_test(a_hints_marks_join_the_notes_and_outlast_them),
        cmocka_unit_test(a_pattern_draws_what_it_supposes_first_and_the_region_that_it_names),
        cmocka_unit_test(a_hint_covers_no_clue_and_lists_no_removal_that_it_does_not_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
