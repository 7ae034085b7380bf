#include <string.h>

#include "puzzle/partly_read.h"
#include "tui/pages/pages.h"
#include "tui/widgets/board_input.h"
#include "tui/widgets/rules_text.h"

enum { KEYS_WIDTH = 19, MAIN_KEYS = 8 };

struct help {
    struct screen screen;
    control_list main, others;
    const struct control *first_tool; /* The first of the rows listed apart, or NULL. */
    const struct puzzle *puzzle;      /* The puzzle on the screen beneath, or NULL. */
};

static void write_keys(const struct screen *screen, const struct control *control, const char *text,
                       struct panel *panel)
{
    struct word keys = keymap_label(&screen->app->settings, control, true);
    int width = MIN(KEYS_WIDTH, panel->rect.width / 4);
    panel_item(panel, (struct tag){keys.text, width, INK_KEY, INK_PLAIN}, "%s", text);
}

static void write_controls(const struct help *help, const char *heading,
                           const control_list *controls, struct panel *panel)
{
    panel_heading(panel, INK_HEADING, heading, NULL);
    for (int i = 0; i < controls->count; i++) {
        if (controls->items[i] == help->first_tool)
            panel_heading(panel, INK_HEADING, "For harder puzzles", NULL);
        write_keys(&help->screen, controls->items[i], controls->items[i]->help, panel);
    }
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct help *help = (struct help *)screen;
    struct panel *panel = &frame->panel;
    frame_title(frame, "Help%s%s", screen->kind ? " · " : "",
                screen->kind ? screen->kind->label : "");
    frame_fill_with_panel(frame);
    if (screen->kind && !(help->puzzle && puzzle_is_variant(help->puzzle)))
        rules_text_write(screen->kind, panel);
    if (help->puzzle) {
        variant_text_rules(help->puzzle, panel);
        if (puzzle_rules_read(help->puzzle) == RULES_PARTLY_READ)
            rules_text_write_partly_read(help->puzzle, panel);
    }
    write_controls(help, "Keys", &help->main, panel);
    if (screen->kind)
        rules_text_advice(screen->kind, panel);
    write_controls(help, "More keys", &help->others, panel);
}

static void open_lessons(struct screen *screen, NO_ARGUMENT)
{
    lessons_open(screen->app, screen->kind);
}

static void free_help(struct screen *screen)
{
    LIST_FREE(((struct help *)screen)->main);
    LIST_FREE(((struct help *)screen)->others);
}

static const struct control controls[] = {
    READING_CONTROLS,
    {"lesson", "i", "lessons", "List the lessons", open_lessons, 0, NULL},
    {0},
};

const struct screen_type help_screen = {
    .controls = controls, .draw = draw, .free = free_help, .keeps_scroll = true};

/* The main keys are the first few that a wide footer would show, the one that clears a cell, and
 * the two ways out. */
static bool is_main(const struct control *control, const struct screen *subject, int so_far)
{
    if (control->applies && !control->applies(subject))
        return false;
    if (strcmp(control->name, "back") == 0 || strcmp(control->name, "quit") == 0)
        return control->footer != NULL;
    return so_far < MAIN_KEYS && (control->footer || strcmp(control->name, "clear") == 0);
}

void help_open(struct screen *subject)
{
    if (subject->type == &help_screen) {
        app_pop(subject->app);
        return;
    }
    struct help *help = NEW(struct help, 1);
    *help = (struct help){{.type = &help_screen, .kind = subject->kind},
                          .first_tool = subject->type->tools,
                          .puzzle = subject->input ? subject->input->game->puzzle : NULL};
    control_list all = controls_of(subject, FOR_HELP);
    for (int i = 0; i < all.count; i++) {
        if (all.items[i]->help && is_main(all.items[i], subject, help->main.count))
            LIST_PUSH(help->main, all.items[i]);
        else if (all.items[i]->help)
            LIST_PUSH(help->others, all.items[i]);
    }
    LIST_FREE(all);
    app_push(subject->app, &help->screen);
}

/* Lists each action once. Those that help joins in one line, such as the four moves, share one. */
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
    struct screen *screen = NEW(struct screen, 1);
    screen->type = &type;
    app_push(app, screen);
}
