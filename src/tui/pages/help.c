#include <string.h>

#include "puzzle/partly_read.h"
#include "tui/pages/pages.h"
#include "tui/widgets/board_input.h"
#include "tui/widgets/rules_text.h"

enum { KEYS_WIDTH = 19, NAME_WIDTH = 13, WIDTH_FOR_NAMES = 76 };

struct help {
    struct screen screen;
    control_list controls;
    const struct control *first_tool; /* The first of the rows listed apart, or NULL. */
    const struct puzzle *puzzle;      /* The puzzle on the screen beneath, or NULL. */
};

static void write_control(const struct screen *screen, const struct control *control,
                          struct panel *panel)
{
    struct word keys = keymap_label(&screen->app->settings, control, true);
    int width = panel->rect.width;
    if (width >= WIDTH_FOR_NAMES) {
        struct rect line = panel_reserve(panel, 0), clip = sheet_clip(panel->sheet, panel->rect);
        sheet_write(panel->sheet, line.x + width - (int)strlen(control->name), line.y,
                    control->name, INK_GRID);
        sheet_clip(panel->sheet, clip);
        panel->rect.width -= NAME_WIDTH;
    }
    panel_item(panel, (struct tag){keys.text, MIN(KEYS_WIDTH, width / 4), INK_KEY, INK_PLAIN}, "%s",
               control->help);
    panel->rect.width = width;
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
    if (screen->kind)
        rules_text_advice(screen->kind, panel);
    panel_heading(panel, INK_HEADING, "Keys", NULL);
    for (int i = 0; i < help->controls.count; i++) {
        if (help->controls.items[i] == help->first_tool)
            panel_heading(panel, INK_HEADING, "For harder puzzles", NULL);
        if (help->controls.items[i]->help)
            write_control(screen, help->controls.items[i], panel);
    }
    panel_gap(panel);
    panel_text(panel, INK_FAINT,
               "To change a key, give its action's name under \"keys:\" in %s/config.yaml, as in "
               "\"undo: [u, Ctrl-U]\".",
               screen->app->folders.config);
}

static void open_lessons(struct screen *screen, NO_ARGUMENT)
{
    lessons_open(screen->app, screen->kind);
}

static void free_help(struct screen *screen)
{
    LIST_FREE(((struct help *)screen)->controls);
}

static const struct control controls[] = {
    READING_CONTROLS,
    {"lesson", "i", "lessons", "List the lessons", open_lessons, 0, NULL},
    {0},
};

const struct screen_type help_screen = {
    .controls = controls, .draw = draw, .free = free_help, .keeps_scroll = true};

void help_open(struct screen *subject)
{
    if (subject->type == &help_screen) {
        app_pop(subject->app);
        return;
    }
    struct help *help = NEW(struct help, 1);
    *help = (struct help){{.type = &help_screen, .kind = subject->kind},
                          controls_for_help(subject),
                          subject->type->tools,
                          subject->input ? subject->input->game->puzzle : NULL};
    app_push(subject->app, &help->screen);
}
