<<<<<<< HEAD
/* The board in pixels, read back from the pixels that a terminal would be sent. */
#include "game/play/game.h"
#include "solver/hint.h"
#include "support/boards.h"
#include "support/reading.h"
#include "tui/terminal/theme.h"
#include "tui/widgets/board_pixels.h"
#include "tui/widgets/step_view.h"
=======
/* The program in terminals that show pictures, and in some that do not. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/budget.h"
#include "support/emulator.h"
#include "support/scratch.h"
#include "tui/terminal/sixel.h"
>>>>>>> 46e00a1 (Send kitty small tiles of deflated pixels, and test every sort of terminal)
#include "views/drawing/print_file.h"

#include "support/testing.h"

<<<<<<< HEAD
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
        struct hint hint = hint_find(reasoner, solver, shot.puzzle, game_position(game), NULL);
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
=======
enum { PATIENCE = 30, SIXEL_TOLERANCE = 16, MOST_SIXEL_MISSES = 100 };

/* Lets the program run until something is true. */
#define AWAIT(emulator, condition)                                                              \
    for (double limit = seconds_now() + PATIENCE; (emulator)->display.in_frame || !(condition); \
         emulator_step(emulator, 10))                                                           \
        if (seconds_now() > limit)                                                              \
            fail_msg("never came true: %s", #condition);

static void see(struct emulator *emulator, const char *text)
{
    for (double limit = seconds_now() + PATIENCE;
         emulator->display.in_frame || !display_shows(&emulator->display, text);
         emulator_step(emulator, 10))
        if (seconds_now() > limit)
            fail_msg("never saw \"%s\"", text);
}

static void await_frame(struct emulator *emulator, int frames_before)
{
    AWAIT(emulator, emulator->display.frames > frames_before)
    assert_int_equal(display_faults(&emulator->display), 0);
    assert_false(emulator->display.touched_last_line);
}

/* Sends something that must change the picture. */
static void send(struct emulator *emulator, const char *bytes)
{
    int frames = emulator->display.frames;
    emulator_type(emulator, bytes);
    await_frame(emulator, frames);
}

static void press_each(struct emulator *emulator, const char *keys)
{
    for (; *keys; keys++)
        send(emulator, (char[]){*keys, '\0'});
}

static bool has_no_pixels(const struct emulator *emulator)
{
    return display_pictured(&emulator->display).width == 0 &&
           emulator->display.kitty_ids.count == 0;
}

/* Each game is new, and neither the clock nor the solver changes its screen. */
static struct emulator launch(const struct model *model, const char *settings,
                              const char *arguments)
{
    static int games;
    if (!png_format.open)
        skip();
    char *config = string_format("validation: rules\nclock: false\n%s", settings);
    scratch_write("config/quadrille/config.yaml", config);
    free(config);
    char folder[4096];
    assert_non_null(realpath(".", folder));
    const char *const variables[][2] = {
        {"XDG_CONFIG_HOME", "config"}, {"XDG_DATA_HOME", "data"}, {"XDG_STATE_HOME", "state"}};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        char *path = string_format("%s/%s/%s", folder, variables[i][1],
                                   i == 2 ? word_number(games++).text : "");
        setenv(variables[i][0], path, true);
        free(path);
    }
    scratch_write("./cages.yaml",
                  "kind: sudoku\ngrid: |\n  . . . .\n  . . 1 .\n  . . . .\n  4 . . .\n"
                  "constraints:\n- cage 3 r1c1 r1c2\n- thermo r3c2 r3c3 r4c4\n");
    scratch_write("./loop.yaml", "kind: slitherlink\ngrid: |\n  2 2\n  2 2\n");
    return emulator_start(model, arguments);
}

static struct emulator play(const struct model *model, const char *arguments)
{
    struct emulator emulator = launch(model, "", arguments);
    await_frame(&emulator, 0);
    return emulator;
}

static void assert_alike(const struct display *display, const uint32_t *other, bool exactly)
{
    int misses = pixels_differing(display->pixels, other, display_area(display),
                                  exactly ? 0 : SIXEL_TOLERANCE);
    assert_in_range(misses, 0, exactly ? 0 : MOST_SIXEL_MISSES);
    assert_true(display_pictured(display).width > 0);
}

/* Ctrl-L clears the screen and draws all afresh. */
static void assert_fresh(struct emulator *emulator)
{
    int clearings = emulator->display.clearings;
    emulator_type(emulator, "\f");
    AWAIT(emulator, emulator->display.clearings > clearings)
    assert_alike(&emulator->display, emulator->display.pixels_before_clearing,
                 emulator->model == &kitty_model);
}

static void meet_shell(struct emulator *emulator, const char *prompt)
{
    see(emulator, prompt);
    assert_true(has_no_pixels(emulator));
    assert_false(emulator->display.pixel_mouse);
    AWAIT(emulator, emulator->unsent.length == 0)
    emulator_type(emulator, "!");
}

static void finish(struct emulator *emulator, const char *keys)
{
    emulator_type(emulator, keys);
    meet_shell(emulator, "done $");
    see(emulator, "strays: 0.");
    emulator_stop(emulator);
}

static void check_sixel(struct point size, int colours, int registers, int tolerance)
{
    struct display display = display_new((struct point){size.x, size.y + 1}, (struct point){1, 1});
    uint32_t *pixels = NEW(uint32_t, size.x * size.y), seed = 1;
    for (int i = 0; i < size.x * size.y; i++) {
        seed = i % 40 < 20 ? seed * 1103515245 + 12345 : seed; /* Noise, and then a run. */
        pixels[i] = (seed >> 16) % (uint32_t)colours * 0x1f3d5b & 0xffffff;
    }
    struct text sixel = {0};
    sixel_encode((struct picture){pixels, size.x, size.y, size.x}, registers, &sixel);
    for (int i = 0; i < sixel.length; i++)
        display_take(&display, sixel.bytes[i]);
    assert_int_equal(pixels_differing(display.pixels, pixels, size.x * size.y, tolerance), 0);
    assert_false(display.touched_last_line);
    assert_in_range(display.most_colours, 1, registers);
    text_free(&sixel);
    free(pixels);
    display_free(&display);
}

TEST(a_sixel_decodes_to_its_picture_at_any_size)
{
    for (int height = 1; height <= 13; height++)
        check_sixel((struct point){height * 7 - 6, height}, 12, 16, 2);
    check_sixel((struct point){200, 50}, 200, 256, SIXEL_TOLERANCE);
    check_sixel((struct point){200, 50}, 5000, 16, 255); /* Every pixel is still painted. */
}

TEST(each_terminal_gets_the_protocol_that_suits_it_and_the_same_picture)
{
    const struct {
        const struct model *model;
        bool kitty, pixel_mouse;
    } cases[] = {{&konsole_model, true, false},
                 {&xterm_model, false, true},
                 {&mlterm_model, false, false},
                 {&wezterm_model, false, false}};
    struct emulator exact = play(&kitty_model, "cages.yaml");
    assert_true(exact.display.pixel_mouse);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct emulator emulator = play(cases[i].model, "cages.yaml");
        assert_int_equal(emulator.display.kitty_ids.count > 0, cases[i].kitty);
        assert_int_equal(emulator.display.pixel_mouse, cases[i].pixel_mouse);
        assert_int_equal(emulator.asked_kitty, cases[i].model->name != NULL);
        assert_alike(&emulator.display, exact.display.pixels, cases[i].kitty);
        emulator_stop(&emulator);
    }
    emulator_stop(&exact);
}

TEST(other_terminals_and_the_setting_keep_to_characters)
{
    const struct {
        const struct model *model;
        const char *settings;
    } cases[] = {{&vte_model, ""},
                 {&tmux_model, ""},
                 {&vte_model, "board: pixels"},
                 {&silent_model, "board: pixels"},
                 {&kitty_model, "board: characters"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct emulator emulator = launch(cases[i].model, cases[i].settings, "cages.yaml");
        see(&emulator, "0/14");
        emulator_type(&emulator, "1");
        see(&emulator, "1/14");
        emulator_type(&emulator, "l2");
        see(&emulator, "2/14");
        assert_int_equal(emulator.display.pictures, 0);
        assert_false(emulator.asked_kitty);
        emulator_stop(&emulator);
    }
    struct emulator emulator = launch(&tmux_model, "board: pixels", "cages.yaml");
    await_frame(&emulator, 0);
    assert_false(emulator.asked_kitty);
    emulator_stop(&emulator);
}

TEST(after_moves_dialogs_pauses_and_resizing_the_picture_is_as_if_freshly_drawn)
{
    for (int i = 0; i < 2; i++) {
        struct emulator emulator = play(i ? &kitty_model : &foot_model, "cages.yaml");
        int clearings = emulator.display.clearings;
        press_each(&emulator, "f1l2j4uhj");
        assert_int_equal(emulator.display.clearings, clearings);
        assert_fresh(&emulator);
        send(&emulator, "g");
        emulator_type(&emulator, "4 4");
        see(&emulator, "> 4 4");
        assert_int_equal(display_faults(&emulator.display), 0);
        send(&emulator, "\r");
        emulator_type(&emulator, "p");
        AWAIT(&emulator, has_no_pixels(&emulator))
        press_each(&emulator, "pk");
        assert_fresh(&emulator);
        emulator_resize(&emulator, (struct point){70, 20}, (struct point){7, 15});
        await_frame(&emulator, emulator.display.frames);
        press_each(&emulator, "kh");
        assert_fresh(&emulator);
        finish(&emulator, "q");
    }
}

TEST(a_large_board_scrolls_and_zooms_within_the_largest_sixel)
{
    struct model small = xterm_model;
    small.largest = "\033[?2;0;400;300S";
    small.colours = "\033[?1;0;64S";
    struct text masyu = {0};
    text_add(&masyu, "kind: masyu\ngrid: |\n");
    for (int i = 0; i < 40 * 58; i++)
        text_format(&masyu, " %c%s", i % 23 ? '.' : "wb"[i % 2], i % 58 == 57 ? "\n" : "");
    scratch_write("./large.yaml", masyu.bytes);
    text_free(&masyu);
    struct emulator emulator = play(&small, "large.yaml");
    press_each(&emulator, "LJ$z]");
    assert_fresh(&emulator);
    assert_true(emulator.display.largest.x <= 400 && emulator.display.largest.y <= 300);
    assert_in_range(emulator.display.most_colours, 2, 64);
    emulator_stop(&emulator);
}

TEST(xterm_is_sent_the_whole_picture_before_it_forgets_the_first)
{
    struct emulator emulator = play(&xterm_model, "cages.yaml");
    emulator.display.largest = (struct point){0, 0};
    press_each(&emulator, "lhlhlhlhlhlhlhlh");
    AWAIT(&emulator, emulator.display.largest.y == display_pictured(&emulator.display).height)
    emulator_stop(&emulator);
}

TEST(the_first_screen_waits_for_no_reply_and_late_ones_in_pieces_type_nothing)
{
    struct emulator prompt = play(&kitty_model, "cages.yaml");
    struct emulator late = launch(&kitty_model, "", "cages.yaml");
    late.withholds = true;
    see(&late, "0/14");
    late.withholds = false;
    /* Each Esc, and one byte in nine besides, is followed by more than the usual wait for a key. */
    for (int i = 0; late.display.frames == 0 && i < 100000; i++) {
        late.gap = *text_string(&late.unsent) == '\033' || i % 9 == 0 ? 70 : 1;
        emulator_step(&late, 10);
    }
    await_frame(&late, 0);
    assert_alike(&late.display, prompt.display.pixels, true);
    emulator_stop(&prompt);
    late.gap = 30;
    finish(&late, "\003");
}

TEST(keys_that_outrun_the_line_all_count_and_cost_one_frame)
{
    struct emulator emulator = play(&foot_model, "cages.yaml");
    emulator.withholds = true; /* The first picture is, as it were, still on its way. */
    assert_true(emulator.unsent.length > 0);
    for (const char *key = "1l2l3l4jhhh3"; *key; key++) {
        emulator_type(&emulator, (char[]){*key, '\0'});
        emulator_step(&emulator, 20);
    }
    emulator_type(&emulator, "g\033l2"); /* This is Esc and then l, and not Alt with l. */
    assert_int_equal(emulator.display.frames, 1);
    emulator.withholds = false;
    see(&emulator, "6/14");
    assert_in_range(emulator.display.frames, 2, 3);
    assert_fresh(&emulator);
    emulator_stop(&emulator);
}

TEST(stopping_and_every_way_out_leave_no_pixel_and_no_reply)
{
    struct emulator emulator = play(&kitty_model, "cages.yaml");
    emulator.gap = 20;
    emulator_type(&emulator, "\032");
    meet_shell(&emulator, "stopped $");
    see(&emulator, "strays: 0.");
    send(&emulator, "!");
    assert_true(emulator.display.pixel_mouse);
    assert_false(has_no_pixels(&emulator));
    kill(emulator.job, SIGTERM);
    finish(&emulator, "");

    emulator = launch(&foot_model, "", "cages.yaml");
    emulator.gap = 5;
    finish(&emulator, "q");
}

static void click(struct emulator *emulator, struct point pixel)
{
    const struct display *display = &emulator->display;
    int from = emulator->model != &kitty_model;
    struct point at = display->pixel_mouse ? (struct point){pixel.x + from, pixel.y + from}
                                           : (struct point){pixel.x / display->character.x + 1,
                                                            pixel.y / display->character.y + 1};
    send(emulator, word_format("\033[<0;%d;%dM\033[<0;%d;%dm", at.x, at.y, at.x, at.y).text);
}

/* Presses a key, and returns the middle of the pixels that it changes. */
static struct point middle_of_change(struct emulator *emulator, const char *key)
{
    const struct display *display = &emulator->display;
    uint32_t *before = CLONE(display->pixels, display_area(display));
    send(emulator, key);
    int width = display->size.x * display->character.x;
    long x = 0, y = 0, count = 0;
    for (int i = 0; i < display_area(display); i++) {
        if (before[i] != display->pixels[i]) {
            x += i % width;
            y += i / width;
            count++;
        }
    }
    free(before);
    if (count == 0)
        fail_msg("%s changed no pixel", key);
    return (struct point){(int)(x / count), (int)(y / count)};
}

TEST(the_mouse_hits_an_edge_whether_it_reports_pixels_or_characters)
{
    const struct model *models[] = {&kitty_model, &foot_model, &konsole_model};
    for (int i = 0; i < COUNT_OF(models); i++) {
        struct emulator emulator = play(models[i], "loop.yaml");
        const struct display *display = &emulator.display;
        press_each(&emulator, "lJur");
        struct point edge = middle_of_change(&emulator, "u");
        int place = edge.y * display->size.x * display->character.x + edge.x;
        uint32_t undrawn = display->pixels[place];
        click(&emulator, edge);
        AWAIT(&emulator, pixels_differing(&display->pixels[place], &undrawn, 1, 50))
        emulator_stop(&emulator);
    }
}

TEST(a_mouse_that_reports_pixels_tells_the_two_sides_of_a_line_apart)
{
    struct emulator emulator = play(&kitty_model, "cages.yaml");
    const struct display *display = &emulator.display;
    press_each(&emulator, "j");
    uint32_t *left = CLONE(display->pixels, display_area(display));
    struct point line = middle_of_change(&emulator, "l");
    uint32_t *right = CLONE(display->pixels, display_area(display));
    click(&emulator, (struct point){line.x - 3, line.y});
    assert_alike(display, left, true);
    click(&emulator, (struct point){line.x + 3, line.y});
    assert_alike(display, right, true);
    free(left);
    free(right);
    emulator_stop(&emulator);
>>>>>>> 46e00a1 (Send kitty small tiles of deflated pixels, and test every sort of terminal)
}

int main(void)
{
    const struct CMUnitTest tests[] = {
<<<<<<< HEAD
        cmocka_unit_test(pearls_are_black_and_white_in_every_palette),
        cmocka_unit_test(rules_are_crisp_at_every_zoom),
        cmocka_unit_test(a_loop_turns_in_a_curve),
        cmocka_unit_test(a_shaded_number_still_reads),
        cmocka_unit_test(notes_cover_no_sign),
        cmocka_unit_test(flags_differ_in_shape),
        cmocka_unit_test(the_mouse_hits_what_is_drawn_on_a_scrolled_board),
        cmocka_unit_test(the_mouse_hits_halves_corners_and_outer_edges),
        cmocka_unit_test(a_chain_is_linked_and_its_removals_are_struck),
=======
        cmocka_unit_test(a_sixel_decodes_to_its_picture_at_any_size),
        SCRATCH_TEST(each_terminal_gets_the_protocol_that_suits_it_and_the_same_picture),
        SCRATCH_TEST(other_terminals_and_the_setting_keep_to_characters),
        SCRATCH_TEST(after_moves_dialogs_pauses_and_resizing_the_picture_is_as_if_freshly_drawn),
        SCRATCH_TEST(a_large_board_scrolls_and_zooms_within_the_largest_sixel),
        SCRATCH_TEST(xterm_is_sent_the_whole_picture_before_it_forgets_the_first),
        SCRATCH_TEST(the_first_screen_waits_for_no_reply_and_late_ones_in_pieces_type_nothing),
        SCRATCH_TEST(keys_that_outrun_the_line_all_count_and_cost_one_frame),
        SCRATCH_TEST(stopping_and_every_way_out_leave_no_pixel_and_no_reply),
        SCRATCH_TEST(the_mouse_hits_an_edge_whether_it_reports_pixels_or_characters),
        SCRATCH_TEST(a_mouse_that_reports_pixels_tells_the_two_sides_of_a_line_apart),
>>>>>>> 46e00a1 (Send kitty small tiles of deflated pixels, and test every sort of terminal)
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
