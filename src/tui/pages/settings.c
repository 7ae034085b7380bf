/* The screen of settings: a line for each, and a last one that leads to the keys. */
#include <string.h>

#include "tui/pages/pages.h"
#include "tui/widgets/list.h"

enum { KEYS_LINE = SETTINGS, NAME_WIDTH = 19 };

static void turn(struct screen *screen, int way)
{
    int line = screen->list.selected;
    if (line == KEYS_LINE)
        return;
    struct settings *settings = &screen->app->settings;
    if (line == SETTING_THEME) {
        word_list names = theme_names();
        int now = names.count - 1;
        while (now > 0 && strcmp(names.items[now].text, settings->theme.text) != 0)
            now--;
        settings->theme = names.items[(now + way + names.count) % names.count];
        LIST_FREE(names);
    } else {
        setting_turn(settings, (enum setting_id)line, way);
    }
    app_settings_changed(screen->app);
}

static void open_line(struct screen *screen, int line)
{
    if (line == KEYS_LINE)
        actions_open(screen->app);
    turn(screen, 1);
}

static void draw_line(struct screen *screen, int line, struct sheet *sheet, struct rect rect)
{
    const struct settings *settings = &screen->app->settings;
    const char *value =
        line == KEYS_LINE ? "list the actions" : setting_text(settings, (enum setting_id)line);
    if (line == SETTING_VALIDATION)
        value = validation_label(settings->validation);
    else if (line >= FIRST_SWITCH && line != KEYS_LINE)
        value = strcmp(value, "true") == 0 ? "on" : "off";
    list_write_columns(sheet, rect, setting_rows[line].label, NAME_WIDTH, value);
}

static void write_swatches(struct panel *panel)
{
    static const struct {
        struct tag tag;
        const char *meaning;
    } swatches[] = {
        {{" 5 ", 5, INK_CLUE, INK_PLAIN}, "a clue"},
        {{" 5 ", 5, INK_MARK, INK_PLAIN}, "your mark"},
        {{" 5?", 5, INK_TRIAL, INK_PLAIN}, "in a trial"},
        {{"[5]", 5, INK_MARK, INK_CURSOR}, "the cursor"},
        {{"(5)", 5, INK_CLUE, INK_SUPPORT}, "in a hint"},
        {{"!5!", 5, INK_MARK, INK_FAULT}, "breaks a rule"},
    };
    panel_gap(panel);
    for (int i = 0; i < COUNT_OF(swatches); i++)
        panel_item(panel, swatches[i].tag, "%s", swatches[i].meaning);
}

static void draw(struct screen *screen, struct frame *frame)
{
    int index = screen->list.selected;
    frame_title(frame, "Settings");
    list_draw(screen, frame);
    panel_heading(&frame->panel, INK_HEADING, setting_rows[index].label, NULL);
    panel_gap(&frame->panel);
    panel_text(&frame->panel, INK_PLAIN, "%s", setting_rows[index].help);
    if (index <= SETTING_BACKGROUND)
        write_swatches(&frame->panel);
    if (index == SETTING_BOARD)
        panel_text(&frame->panel, INK_GOOD, "Boards are now drawn in %s.",
                   frame->sheet->character.x > 0 ? "pixels" : "characters");
    panel_gap(&frame->panel);
    panel_text(&frame->panel, INK_FAINT, "These and your own keys are in %s/config.yaml",
               screen->app->folders.config);
}

static const struct control controls[] = {
    {"move-left", "h Left", "change", "Change the setting", turn, -1, NULL},
    {"move-right", "l Right", NULL, NULL, turn, 1, NULL},
    {0},
};

const struct screen_type settings_screen = {
    .controls = controls, WITH_LIST(draw_line, open_line, NULL), .draw = draw};

void settings_open(struct app *app)
{
    struct screen screen = {&settings_screen, .list.count = KEYS_LINE + 1};
    app_push(app, CLONE(&screen, 1));
}
