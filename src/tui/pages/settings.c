#include <string.h>

#include "game/storage/settings.h"
#include "tui/pages/pages.h"
#include "tui/widgets/list.h"

enum setting {
    THEME,
    BACKGROUND,
    VALIDATION,
    HIGHLIGHT,
    CLEAR_NOTES,
    KEEP_NEIGHBOURS,
    CLOCK,
    MOUSE,
    LETTERS,
    BOARD,
    KEYS
};
enum { NAME_WIDTH = 19 };

static const struct {
    const char *name, *help;
} lines[] = {
    [THEME] = {"Theme", "The colours. They only ever add to what the characters say."},
    [BACKGROUND] = {"Background", "Whether your terminal is dark or light. On auto, it is asked."},
    [VALIDATION] = {"Validation",
                    "How much to say about your marks: nothing; the rules that they break; also "
                    "whether they can still lead to a solution; or also which of them are wrong."},
    [HIGHLIGHT] =
        {"Highlight",
         "Light up the number, the twins or the line under the cursor, and dim the pearls "
         "that are settled."},
    [CLEAR_NOTES] = {"Tidy notes", "Placing a digit takes it out of the notes that it rules out."},
    [KEEP_NEIGHBOURS] = {"Keep neighbours",
                         "In hitori, shading a cell marks the cells beside it as kept."},
    [CLOCK] = {"Clock", "Show the time while you play. It is kept either way."},
    [MOUSE] = {"Mouse", "Turn it off to let the terminal select text as it usually does."},
    [LETTERS] = {"Letters",
                 "On large boards, show A for 10, B for 11 and so on. More notes then fit."},
    [BOARD] = {"Board", "On auto, boards are drawn in pixels if your terminal shows pictures, "
                        "except under tmux or NO_COLOR. Choose pixels to try them there too."},
    [KEYS] = {"Keys", "Every action, with its keys and the name by which you can change them."},
};

struct settings_page {
    struct screen screen;
    struct list list;
};

/* Returns the value of an on/off setting, or NULL for a setting with more choices. */
static bool *switch_of(struct settings *settings, int index)
{
    bool *const switches[COUNT_OF(lines)] = {
        [HIGHLIGHT] = &settings->highlight,
        [CLEAR_NOTES] = &settings->assists.clear_notes,
        [KEEP_NEIGHBOURS] = &settings->assists.keep_neighbours,
        [CLOCK] = &settings->show_clock,
        [MOUSE] = &settings->mouse,
        [LETTERS] = &settings->letters,
    };
    return switches[index];
}

static const char *value_of(struct settings *settings, int index)
{
    if (index == KEYS)
        return "list the actions";
    if (index == THEME)
        return settings->theme.text;
    if (index == BACKGROUND)
        return background_name(settings->background);
    if (index == BOARD)
        return board_style_name(settings->board);
    if (index == VALIDATION)
        return validation_label(settings->validation);
    return *switch_of(settings, index) ? "on" : "off";
}

static int turned(int value, int way, int count)
{
    return (value + way + count) % count;
}

static void turn_theme(struct settings *settings, int way)
{
    word_list names = theme_names();
    int now = names.count - 1;
    while (now > 0 && strcmp(names.items[now].text, settings->theme.text) != 0)
        now--;
    settings->theme = names.items[turned(now, way, names.count)];
    LIST_FREE(names);
}

static void turn(struct screen *screen, int way)
{
    struct settings *settings = &screen->app->settings;
    int index = screen->list->selected;
    if (index == KEYS)
        return;
    if (index == THEME)
        turn_theme(settings, way);
    else if (index == BACKGROUND)
        settings->background = (enum background)turned((int)settings->background, way, BACKGROUNDS);
    else if (index == BOARD)
        settings->board = (enum board_style)turned((int)settings->board, way, BOARD_STYLES);
    else if (index == VALIDATION)
        settings->validation = (enum validation)turned((int)settings->validation, way, VALIDATIONS);
    else
        *switch_of(settings, index) = !*switch_of(settings, index);
    app_settings_changed(screen->app);
}

static void open_line(struct screen *screen, int index)
{
    if (index == KEYS)
        actions_open(screen->app);
    else
        turn(screen, 1);
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    list_write_columns(sheet, rect, lines[index].name, NAME_WIDTH,
                       value_of(&screen->app->settings, index));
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
    int index = screen->list->selected;
    frame_title(frame, "Settings");
    list_draw(screen, frame);
    panel_heading(&frame->panel, INK_HEADING, lines[index].name, NULL);
    panel_gap(&frame->panel);
    panel_text(&frame->panel, INK_PLAIN, "%s", lines[index].help);
    if (index <= BACKGROUND)
        write_swatches(&frame->panel);
    if (index == BOARD)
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
    .controls = controls,
    .widget = &list_widget,
    .draw = draw,
};

void settings_open(struct app *app)
{
    static const struct list_type type = {draw_line, open_line, NULL};
    struct settings_page *page = NEW(struct settings_page, 1);
    page->screen = (struct screen){.type = &settings_screen, .list = &page->list};
    page->list = (struct list){.type = &type, .count = COUNT_OF(lines)};
    app_push(app, &page->screen);
}
