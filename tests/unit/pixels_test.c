/* The board in pixels, read back from the pixels that a terminal would be sent. */
#include "game/play/game.h"
#include "solver/hint.h"
#include "support/boards.h"
#include "support/reading.h"
#include "tui/terminal/terminal.h"
#include "tui/widgets/board_pixels.h"
#include "tui/widgets/step_view.h"
#include "views/drawing/figure.h"
#include "views/drawing/print_file.h"

#include "support/testing.h"

enum { CHARACTER_WIDTH = 10, CHARACTER_HEIGHT = 20, COLUMNS = 100, LINES = 32 };

/* A board and the last picture of it. */
struct shot {
    struct puzzle *puzzle;
    struct scene scene;
    struct board board;
    struct theme theme;
    struct sheet sheet;
    struct board_options options;
};

static struct shot shot_new(struct puzzle *puzzle, enum background background)
{
    if (!png_format.open)
        skip();
    struct shot shot = {puzzle, scene_new(puzzle), board_new(puzzle), .options.hides_cursor = true};
    struct error error = {0};
    assert_true(theme_load(&shot.theme, "default", 256, background, &error));
    return shot;
}

static void shot_free(struct shot *shot)
{
    sheet_free(&shot->sheet);
    board_free(&shot->board);
    scene_free(&shot->scene);
    puzzle_free(shot->puzzle);
}

static void take(struct shot *shot)
{
    sheet_free(&shot->sheet);
    shot->sheet = sheet_new(COLUMNS, LINES, REPERTOIRE_UNICODE);
    shot->sheet.character = (struct point){CHARACTER_WIDTH, CHARACTER_HEIGHT};
    shot->sheet.palette = &shot->theme.palette;
    struct frame frame = frame_new(&shot->sheet, 0);
    board_draw(&shot->board, &shot->scene, shot->options, &frame);
}

/* Turns hundredths of a cell, from the board's corner, into a place on the screen. */
static struct point place(const struct shot *shot, int x, int y)
{
    struct pixel_layout layout = shot->board.pixels;
    return (struct point){layout.origin.x + x * layout.cell / 100,
                          layout.origin.y + y * layout.cell / 100};
}

static rgb pixel(const struct shot *shot, struct point at)
{
    return shot->sheet.pixels[at.y * COLUMNS * CHARACTER_WIDTH + at.x] & 0xffffff;
}

static bool has_ink(const struct shot *shot, int x, int y, enum ink ink)
{
    return pixel(shot, place(shot, x, y)) == shot->theme.palette.colours[ink];
}

static int count_ink(const struct shot *shot, struct rect hundredths, enum ink ink)
{
    struct point from = place(shot, hundredths.x, hundredths.y),
                 to =
                     place(shot, hundredths.x + hundredths.width, hundredths.y + hundredths.height);
    int count = 0;
    for (int y = from.y; y < to.y; y++)
        for (int x = from.x; x < to.x; x++)
            count += pixel(shot, (struct point){x, y}) == shot->theme.palette.colours[ink];
    return count;
}

static struct hit hit_at(const struct shot *shot, int x, int y)
{
    return board_hit(&shot->board, (struct mouse){.pixel = place(shot, x, y)});
}

static int brightness(rgb colour)
{
    return (int)(30 * (colour >> 16 & 0xff) + 59 * (colour >> 8 & 0xff) + 11 * (colour & 0xff)) /
           100;
}

TEST(pearls_are_black_and_white_in_every_palette)
{
    word_list names = theme_names();
    for (int i = 0; i < names.count * BACKGROUNDS; i++) {
        struct shot shot = shot_new(board_of("masyu", "b . w|. . .|. . ."), BACKGROUND_DARK);
        struct error error = {0};
        assert_true(theme_load(&shot.theme, names.items[i / BACKGROUNDS].text, 256,
                               (enum background)(i % BACKGROUNDS), &error));
        take(&shot);
        assert_in_range(brightness(pixel(&shot, place(&shot, 50, 50))), 0, 12);
        assert_in_range(brightness(pixel(&shot, place(&shot, 250, 50))), 240, 255);
        int paper = brightness(pixel(&shot, place(&shot, 150, 150)));
        for (enum ink ink = INK_MARK; ink <= INK_SECOND; ink++)
            assert_true(abs(brightness(shot.theme.palette.colours[ink]) - paper) > 90);
        shot_free(&shot);
    }
    LIST_FREE(names);
}

TEST(rules_are_crisp_at_every_zoom)
{
    struct shot shot = shot_new(board_blank("sudoku", 9, 9), BACKGROUND_DARK);
    for (int zoom = 0; zoom < 2; zoom++, board_zoom(&shot.board)) {
        take(&shot);
        struct rect across = {0, 40, 450, 10};
        struct point from = place(&shot, 0, 40), to = place(&shot, 450, 50);
        assert_true(count_ink(&shot, across, INK_GRID) > 0);
        assert_int_equal(count_ink(&shot, across, INK_PAPER) + count_ink(&shot, across, INK_GRID) +
                             count_ink(&shot, across, INK_BORDER),
                         (to.x - from.x) * (to.y - from.y));
    }
    shot_free(&shot);
}

TEST(a_loop_turns_in_a_curve)
{
    struct shot shot = shot_new(board_blank("masyu", 3, 3), BACKGROUND_LIGHT);
    slot_value *marks = board_marks(shot.puzzle, "r1c1-r1c2=line r1c1-r2c1=line");
    scene_add_marks(&shot.scene, marks, INK_MARK);
    take(&shot);
    assert_true(has_ink(&shot, 100, 50, INK_MARK) && has_ink(&shot, 50, 100, INK_MARK));
    assert_true(has_ink(&shot, 61, 61, INK_MARK));
    assert_true(has_ink(&shot, 50, 50, INK_PAPER));
    free(marks);
    shot_free(&shot);
}

TEST(a_shaded_number_still_reads)
{
    struct shot shot = shot_new(board_of("hitori", "1 1|2 1"), BACKGROUND_DARK);
    scene_mark(&shot.scene, 0, 1, INK_MARK);
    take(&shot);
    assert_true(has_ink(&shot, 15, 15, INK_SHADE));
    assert_true(count_ink(&shot, (struct rect){0, 0, 100, 100}, INK_GRAIN) > 50);
    shot_free(&shot);
}

/* Whatever is drawn in the ink of signs is a total, a dot, a cage's border or a circle of digits.
 */
TEST(notes_cover_no_sign)
{
    static const char *const constraints[] = {
        "cage 24 r1c1 r1c2 r2c1, cage 17 r5c5 r5c6 r6c6, cage 20 r6c6 r7c6 r7c7",
        "black r1c1 r1c2, white r1c2 r2c2, x r4c4 r5c4, v r4c4 r4c5, quad 1 2 r7c7 r7c8 r8c7 r8c8",
    };
    const char *rows = "  .........\n  .........\n  .........\n";
    for (int i = 0; i < 2 * COUNT_OF(constraints); i++) {
        char *text = string_format("kind: sudoku\ngrid: |\n%s%s%sconstraints: [%s]", rows, rows,
                                   rows, constraints[i / 2]);
        struct shot shot = shot_new(only_puzzle(text), BACKGROUND_LIGHT);
        struct rect all = {0, 0, 900, 900};
        take(&shot);
        int signs = count_ink(&shot, all, INK_SIGN), paper = count_ink(&shot, all, INK_PAPER);
        for (int slot = 0; slot < 81; slot++) {
            shot.scene.notes[slot] = value_set_of(puzzle_values(shot.puzzle));
            shot.scene.corner_marks[slot] = i % 2 ? shot.scene.notes[slot] : 0;
        }
        take(&shot);
        assert_true(signs > 0 && count_ink(&shot, all, INK_PAPER) < paper);
        assert_int_equal(count_ink(&shot, all, INK_SIGN), signs);
        shot_free(&shot);
        free(text);
    }
}

/* With one colour for every ink, and no washes, the flags must still differ. */
TEST(flags_differ_in_shape)
{
    static const enum flag flags[] = {FLAG_NONE,      FLAG_AREA,      FLAG_EXCLUDED,
                                      FLAG_SUPPORT,   FLAG_TARGET,    FLAG_DIFFERS,
                                      FLAG_REDUNDANT, FLAG_SUGGESTED, FLAG_FAULT};
    struct shot shot = shot_new(board_blank("latin", 3, 3), BACKGROUND_LIGHT);
    for (enum ink ink = INK_BLACK; ink < INK_BAND_6; ink++)
        shot.theme.palette.colours[ink] &= 0xff000000;
    for (enum ink ink = INK_REGION; ink <= INK_ACTIVE; ink++)
        shot.theme.palette.colours[ink] = 0xff000000;
    int bare[COUNT_OF(flags)];
    for (int i = 0; i < COUNT_OF(flags); i++) {
        shot.scene.flags[4] = flags[i];
        take(&shot);
        bare[i] = count_ink(&shot, (struct rect){100, 100, 100, 100}, INK_PAPER);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(bare[i], bare[j]);
    }
    shot_free(&shot);
}

TEST(the_mouse_hits_what_is_drawn_on_a_scrolled_board)
{
    struct shot shot = shot_new(board_blank("masyu", 40, 58), BACKGROUND_DARK);
    int cell = grid_cell(shot.puzzle->size, 37, 55);
    int edge = puzzle_slot_towards(shot.puzzle, cell, WEST);
    scene_mark(&shot.scene, edge, 1, INK_MARK);
    board_go(&shot.board, cell);
    int sizes[5];
    for (int zoom = 0; zoom < COUNT_OF(sizes); zoom++, board_zoom(&shot.board)) {
        take(&shot);
        sizes[zoom] = shot.board.pixels.cell;
        assert_int_equal(board_shows(&shot.board, 0), zoom == 3);
        assert_true(count_ink(&shot, (struct rect){5490, 3730, 20, 40}, INK_MARK) > 0);
        assert_int_equal(hit_at(&shot, 5500, 3750).edge, edge);
        assert_int_equal(hit_at(&shot, 5550, 3750).edge, NOWHERE);
        assert_int_equal(hit_at(&shot, 5550, 3750).cell, cell);
    }
    assert_true(sizes[3] < sizes[0] && sizes[0] < sizes[1] && sizes[1] < sizes[2]);
    assert_int_equal(sizes[4], sizes[0]);
    assert_int_equal(hit_at(&shot, 50, 50).cell, NOWHERE);
    shot_free(&shot);
}

TEST(the_mouse_hits_halves_corners_and_outer_edges)
{
    struct shot pairs = shot_new(board_blank("graeco", 4, 4), BACKGROUND_DARK);
    take(&pairs);
    assert_int_equal(hit_at(&pairs, 130, 150).half, 0);
    assert_int_equal(hit_at(&pairs, 160, 160).half, 1);
    assert_int_equal(hit_at(&pairs, 160, 160).cell, 5);
    shot_free(&pairs);

    struct shot loop = shot_new(board_blank("slitherlink", 3, 3), BACKGROUND_DARK);
    take(&loop);
    assert_int_equal(hit_at(&loop, 50, -10).edge, puzzle_slot_towards(loop.puzzle, 0, NORTH));
    assert_int_equal(hit_at(&loop, 310, 240).edge, puzzle_slot_towards(loop.puzzle, 8, EAST));
    assert_int_equal(hit_at(&loop, 305, 305).point, 15);
    assert_int_equal(hit_at(&loop, 305, 305).edge, NOWHERE);
    assert_int_equal(hit_at(&loop, 150, 150).edge, NOWHERE);
    assert_int_equal(hit_at(&loop, 150, 150).face, 4);
    shot_free(&loop);
}

TEST(a_chain_is_linked_and_its_removals_are_struck)
{
    struct shot shot =
        shot_new(board_of("sudoku", ". . . 2 . . . 4 .|. . 9 . . . 7 . .|4 . . 3 . 6 . 2 .|"
                                    ". 9 . 7 . . . 6 .|. . 7 6 . 9 3 . .|. 8 . . . 4 . 9 .|"
                                    ". 2 . 1 . 8 . . 9|. . 6 . . . 5 . .|. 1 . . . 5 . . ."),
                 BACKGROUND_DARK);
    struct game *game = game_new(shot.puzzle);
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    while (shot.scene.chain.count == 0) {
        struct hint hint =
            hint_find(reasoner, solver, shot.puzzle, game_position(game), HINT_ONE_DEDUCTION, NULL);
        assert_int_equal(hint.outcome, HINT_STEP);
        scene_free(&shot.scene);
        shot.scene = scene_new(shot.puzzle);
        scene_add_marks(&shot.scene, game_position(game)->marks, INK_MARK);
        overlay_step(&shot.scene, &hint.step);
        game_apply_step(game, &hint.step);
        hint_free(&hint);
    }
    struct rect all = {0, 0, 900, 900};
    assert_true(shot.scene.chain.count >= 4 && shot.scene.chain.count % 2 == 0);
    take(&shot);
    int with_arrows = count_ink(&shot, all, INK_TRIAL);
    assert_true(count_ink(&shot, all, INK_WRONG) > 0);
    shot.scene.chain.count = 0;
    take(&shot);
    assert_true(count_ink(&shot, all, INK_TRIAL) < with_arrows);
    solver_free(solver);
    reasoner_free(reasoner);
    game_free(game);
    shot_free(&shot);
}

TEST(the_panel_names_a_pearl_as_the_pixels_show_it)
{
    static const char *const expected[] = {
        [BACKGROUND_DARK] = "the black pearl ○\n", [BACKGROUND_LIGHT] = "the black pearl ●\n"};
    for (enum background background = BACKGROUND_DARK; background <= BACKGROUND_LIGHT;
         background++) {
        struct shot shot = shot_new(board_blank("masyu", 3, 3), background);
        take(&shot);
        struct sheet line = sheet_new(20, 1, REPERTOIRE_UNICODE);
        line.palette = shot.sheet.palette;
        line.synonyms = shot.sheet.synonyms;
        panel_text(&(struct panel){&line, .rect = line.clip}, INK_PLAIN, "the filled pearl ●");
        struct text text = {0};
        sheet_spell(&line, &text);
        assert_string_equal(text.bytes, expected[background]);
        text_free(&text);
        sheet_free(&line);
        shot_free(&shot);
    }
}

#define SMALL_SUDOKU "kind: sudoku\ngrid: |\n  ....\n  ....\n  ....\n  ....\nconstraints: "

TEST(chevrons_point_only_to_neighbours_that_are_bound)
{
    struct shot shot = shot_new(only_puzzle(SMALL_SUDOKU "[max r1c1, max r1c2]"), BACKGROUND_DARK);
    take(&shot);
    assert_true(count_ink(&shot, (struct rect){30, 80, 40, 20}, INK_FAINT) > 0);
    assert_int_equal(count_ink(&shot, (struct rect){0, 0, 150, 70}, INK_FAINT), 0);
    shot_free(&shot);
}

TEST(only_sides_with_outside_clues_have_room_for_them)
{
    struct puzzle *puzzle = only_puzzle(SMALL_SUDOKU "[sandwich 5 r1c2..r4c2]");
    struct scene scene = scene_new(puzzle);
    struct figure_measures measures = figure_measure_live(&scene);
    for (enum direction side = NORTH; side <= WEST; side++)
        assert_int_equal(measures.margins[side] > FIGURE_CELL / 2, side == NORTH);
    scene_free(&scene);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pearls_are_black_and_white_in_every_palette),
        cmocka_unit_test(rules_are_crisp_at_every_zoom),
        cmocka_unit_test(a_loop_turns_in_a_curve),
        cmocka_unit_test(a_shaded_number_still_reads),
        cmocka_unit_test(notes_cover_no_sign),
        cmocka_unit_test(chevrons_point_only_to_neighbours_that_are_bound),
        cmocka_unit_test(only_sides_with_outside_clues_have_room_for_them),
        cmocka_unit_test(flags_differ_in_shape),
        cmocka_unit_test(the_mouse_hits_what_is_drawn_on_a_scrolled_board),
        cmocka_unit_test(the_mouse_hits_halves_corners_and_outer_edges),
        cmocka_unit_test(the_panel_names_a_pearl_as_the_pixels_show_it),
        cmocka_unit_test(a_chain_is_linked_and_its_removals_are_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
