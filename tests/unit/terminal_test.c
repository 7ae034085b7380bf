/* The program in terminals that show pictures, and in some that do not. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/budget.h"
#include "support/emulator.h"
#include "support/scratch.h"
#include "tui/terminal/graphics.h"
#include "views/drawing/print_file.h"

#include "support/testing.h"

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

/* Hints and faults make the panel's lines come, go and shift, which tempts curses to scroll. */
TEST(no_change_of_the_text_spoils_the_picture)
{
    const struct point windows[] = {{110, 38}, {80, 24}, {50, 30}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        struct emulator emulator = play(&mlterm_model, "cages.yaml");
        emulator_resize(&emulator, windows[i], (struct point){4, 8});
        await_frame(&emulator, emulator.display.frames);
        const char keys[] = "hjklhjkl1234uu??ftm ";
        for (uint32_t seed = 1, press = 0; press < 80; press++) {
            seed = seed * 1103515245 + 12345;
            emulator_type(&emulator, (char[]){keys[(seed >> 16) % strlen(keys)], '\0'});
            while (emulator_step(&emulator, 4) || emulator.display.in_frame)
                continue;
            if (display_faults(&emulator.display) > 0)
                fail_msg("%d faults in window %d after key %u", display_faults(&emulator.display),
                         i, press);
        }
        emulator_stop(&emulator);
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
    /* Each Esc, and one byte in 19 besides, is followed by more than the usual wait for a key. */
    for (int i = 0; late.display.frames == 0 && i < 100000; i++) {
        late.gap = *text_string(&late.unsent) == '\033' || i % 19 == 0 ? 70 : 1;
        emulator_step(&late, 10);
    }
    await_frame(&late, 0);
    assert_alike(&late.display, prompt.display.pixels, true);
    emulator_stop(&prompt);
    late.gap = 8;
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
    emulator.gap = 8;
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
}

TEST(a_terminal_that_has_never_answered_is_soon_given_up)
{
    double now = seconds_now();
    struct probe probe = {.unanswered = 1, .asked_at = now - 0.6, .overdue = now + 1000};
    assert_true(probe_patience(&probe) == 0);
    probe_hear(&probe, "[6;20;10t");
    assert_true(probe_patience(&probe) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_that_has_never_answered_is_soon_given_up),
        cmocka_unit_test(a_sixel_decodes_to_its_picture_at_any_size),
        SCRATCH_TEST(each_terminal_gets_the_protocol_that_suits_it_and_the_same_picture),
        SCRATCH_TEST(other_terminals_and_the_setting_keep_to_characters),
        SCRATCH_TEST(after_moves_dialogs_pauses_and_resizing_the_picture_is_as_if_freshly_drawn),
        SCRATCH_TEST(no_change_of_the_text_spoils_the_picture),
        SCRATCH_TEST(a_large_board_scrolls_and_zooms_within_the_largest_sixel),
        SCRATCH_TEST(xterm_is_sent_the_whole_picture_before_it_forgets_the_first),
        SCRATCH_TEST(the_first_screen_waits_for_no_reply_and_late_ones_in_pieces_type_nothing),
        SCRATCH_TEST(keys_that_outrun_the_line_all_count_and_cost_one_frame),
        SCRATCH_TEST(stopping_and_every_way_out_leave_no_pixel_and_no_reply),
        SCRATCH_TEST(the_mouse_hits_an_edge_whether_it_reports_pixels_or_characters),
        SCRATCH_TEST(a_mouse_that_reports_pixels_tells_the_two_sides_of_a_line_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
