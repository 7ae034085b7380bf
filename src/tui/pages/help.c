/* The pages of help: the rules and the keys of the screen beneath, and the names of all actions. */
#include <string.h>

#include "puzzle/partly_read.h"
#include "tui/pages/pages.h"
#include "tui/widgets/board_input.h"
#include "tui/widgets/rules_text.h"

enum { KEYS_WIDTH = 19, MAIN_KEYS = 8 };

static void write_keys(const struct screen *screen, const struct control *control, const char *text,
                       struct panel *panel)
{
    struct word keys = keymap_label(&screen->app->settings, control, true);
    int width = MIN(KEYS_WIDTH, panel->rect.width / 4);
    panel_item(panel, (struct tag){keys.text, width, INK_KEY, INK_PLAIN}, "%s", text);
}

/* Whether help lists the key among the main ones: the first few that a wide footer would show, the
 * key that clears a cell, and the two keys that leave the screen. */
static bool is_main(const struct control *control, const struct screen *subject, int so_far)
{
    if (control->applies && !control->applies(subject))
        return false;
    if (strcmp(control->name, "back") == 0 || strcmp(control->name, "quit") == 0)
        return control->footer != NULL;
    return so_far < MAIN_KEYS && (control->footer || strcmp(control->name, "clear") == 0);
}

/* Writes the main keys of a screen, or else all the others. */
static void write_controls(const struct screen *subject, bool main_ones, struct panel *panel)
{
    control_list all = controls_of(subject, FOR_HELP);
    panel_heading(panel, INK_HEADING, main_ones ? "Keys" : "More keys", NULL);
    for (int i = 0, main_count = 0; i < all.count; i++) {
        const struct control *control = all.items[i];
        bool counts = control->help && is_main(control, subject, main_count);
        main_count += counts;
        if (!control->help || counts != main_ones)
            continue;
        if (control == subject->type->tools)
            panel_heading(panel, INK_HEADING, "For harder puzzles", NULL);
        write_keys(subject, control, control->help, panel);
    }
    LIST_FREE(all);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct screen *subject = app_beneath(screen);
    const struct puzzle *puzzle = subject->input ? subject->input->game->puzzle : NULL;
    struct panel *panel = &frame->panel;
    frame_title(frame, "Help%s%s", screen->kind ? " · " : "",
                screen->kind ? screen->kind->label : "");
    frame_fill_with_panel(frame);
    if (screen->kind && !(puzzle && puzzle_is_variant(puzzle)))
        rules_text_write(screen->kind, panel);
    if (puzzle)
        variant_text_rules(puzzle, panel);
    if (puzzle && puzzle_rules_read(puzzle) == RULES_PARTLY_READ)
        rules_text_write_partly_read(puzzle, panel);
    write_controls(subject, true, panel);
    if (screen->kind)
        rules_text_advice(screen->kind, panel);
    write_controls(subject, false, panel);
}

static void open_lessons(struct screen *screen, NO_ARGUMENT)
{
    lessons_open(screen->app, screen->kind);
}

static const struct control controls[] = {
    READING_CONTROLS,
    {"lesson", "i", "lessons", "List the lessons", open_lessons, 0, NULL},
    {0},
};

const struct screen_type help_screen = {.controls = controls, .draw = draw, .keeps_scroll = true};

void help_open(struct screen *subject)
{
    struct screen help = {&help_screen, .kind = subject->kind};
    if (subject->type == &help_screen)
        app_pop(subject->app);
    else
        app_push(subject->app, CLONE(&help, 1));
}

/* Draws the list of action names. Related actions, such as the four moves, share a line. */
static void draw_actions(struct screen *screen, struct frame *frame)
{
    const control_list *all = &screen->app->actions;
    frame_title(frame, "Settings · Keys");
    frame_fill_with_panel(frame);
    panel_text(&frame->panel, INK_PLAIN,
               "To change a key, give its action's name under \"keys:\" in %s/config.yaml, as in "
               "\"undo: [u, Ctrl-U]\".\n\n",
               screen->app->folders.config);
    for (int i = 0; i < all->count; i++) {
        const struct control *control = all->items[i];
        if (!control->help || controls_named(all, control->name) != control)
            continue;
        struct text line = {0};
        text_add(&line, control->name);
        for (const struct control *joined = control + 1; joined->name && !joined->help; joined++)
            text_format(&line, ", %s", joined->name);
        text_format(&line, ": %s", control->help);
        write_keys(screen, control, line.bytes, &frame->panel);
        text_free(&line);
    }
}

void actions_open(struct app *app)
{
    static const struct control reading[] = {READING_CONTROLS, {0}};
    static const struct screen_type type = {
        .controls = reading, .draw = draw_actions, .keeps_scroll = true};
    app_push(app, CLONE(&(struct screen){.type = &type}, 1));
}
