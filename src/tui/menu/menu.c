#include <string.h>
#include <time.h>

#include "game/play/calendar.h"
#include "game/storage/progress.h"
#include "game/storage/save.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "solver/generate.h"
#include "tui/editor/editor.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"
#include "tui/widgets/board.h"
#include "tui/widgets/list.h"
#include "tui/widgets/rules_text.h"
#include "views/variants/wording.h"

#define SECONDS_BETWEEN_LOOKS 0.02 /* How often to check on a pack that is being read. */

enum { NAME_WIDTH = 16, COUNT_WIDTH = 8, UNCOUNTED = -1 };

struct menu;

/* A line of the menu. For a heading or a gap, `open` is NULL. */
struct item {
    const char *name;
    struct word detail;
    void (*open)(struct menu *menu);
    void (*describe)(const struct menu *menu, struct panel *panel);
    const char *about;             /* The panel's text, if `describe` is NULL. */
    void (*page)(struct app *app); /* The screen that open_page opens. */
    const struct kind *kind;
    const struct library_pack *entry;
    int solved; /* How many of the pack's puzzles are solved, or UNCOUNTED. */
    int next;   /* The pack's first unsolved puzzle, or else its last. */
};

struct menu {
    struct screen screen;
    struct list list;
    LIST(struct item) items;
    struct progress *progress;
    struct game *latest; /* Or NULL. */
    time_t latest_time;
    struct origin latest_origin;
    const struct library_pack *awaited; /* A pack to open once it is read, or NULL. */
    int problems_told;
};

static struct menu *menu_of(const struct screen *screen)
{
    return (struct menu *)screen;
}

/* This waits the few milliseconds that the built-in packs take to read, so that a level knows its
 * pack. */
static struct origin origin_of_latest(const struct menu *menu)
{
    struct library *library = app_library(menu->screen.app);
    library_read_built_in(library);
    return origin_of_level(library_find(library, menu->latest->puzzle));
}

static const struct item *selected(const struct menu *menu)
{
    return &menu->items.items[menu->list.selected];
}

static void open_latest(struct menu *menu)
{
    play_open(menu->screen.app, menu->latest->puzzle, origin_of_latest(menu));
}

static void describe_latest(const struct menu *menu, struct panel *panel)
{
    unfinished_describe(menu->latest, menu->latest_origin, menu->latest_time, panel);
}

static void open_daily(struct menu *menu)
{
    generating_open(menu->screen.app, daily_parameters(day_today()), day_today());
}

static void describe_daily(const struct menu *menu, struct panel *panel)
{
    struct generator_parameters daily = daily_parameters(day_today());
    int streak = progress_streak(menu->progress, day_today());
    panel_gap(panel);
    panel_text(panel, INK_PLAIN,
               "The same puzzle for everyone. The kind changes each day, and the grade rises from "
               "Monday to Sunday.");
    panel_gap(panel);
    panel_fact(panel, "Today", "%s %d×%d", daily.kind->label, daily.size.rows, daily.size.columns);
    panel_fact(panel, "Grade", "%s", grade_name(daily.grade));
    panel_fact(panel, "Streak", "%d day%s", streak, plural(streak));
}

static void open_kind(struct menu *menu)
{
    if (kind_is_window(selected(menu)->kind))
        explorer_open(menu->screen.app);
    else
        new_puzzle_open(menu->screen.app, selected(menu)->kind);
}

static void describe_kind(const struct menu *menu, struct panel *panel)
{
    rules_text_write(selected(menu)->kind, panel);
}

static void open_pack(struct menu *menu)
{
    library_read_built_in(app_library(menu->screen.app));
    menu->awaited = selected(menu)->entry->awaits_loading ? selected(menu)->entry : NULL;
    if (selected(menu)->entry->pack.puzzles.count > 0)
        pack_open(menu->screen.app, selected(menu)->entry);
    else
        app_report(menu->screen.app, &selected(menu)->entry->pack.first_error);
}

static void describe_pack(const struct menu *menu, struct panel *panel)
{
    const struct pack *pack = &selected(menu)->entry->pack;
    if (menu->awaited == selected(menu)->entry)
        panel_text(panel, INK_WARNING, "\nIt will open once it has been read.");
    if (pack->puzzles.count == 0)
        return;
    panel_text(panel, INK_PLAIN, "%s", pack->note ? pack->note : "");
    panel_gap(panel);

    struct scene scene = scene_new(pack->puzzles.items[selected(menu)->next].puzzle);
    board_preview(&scene, panel, panel_room(panel));
    scene_free(&scene);
}

static void edit_kind(struct screen *screen, int index)
{
    editor_open_blank(screen->app, kinds[index]);
}

static bool is_initial(char letter, int among_first)
{
    for (int i = 0; i < among_first; i++)
        if (kinds[i]->name[0] == letter)
            return true;
    return false;
}

/* A kind's key is its initial or, if an earlier kind has that, its first letter that is no kind's
 * initial. */
static int key_of_kind(int index)
{
    const char *letter = kinds[index]->name;
    if (is_initial(*letter, index))
        while (is_initial(*letter, KINDS))
            letter++;
    return *letter;
}

static void open_editor(struct menu *menu)
{
    if (selected(menu)->kind) {
        editor_open_blank(menu->screen.app, selected(menu)->kind);
        return;
    }
    struct choice choices[MOST_CHOICES + 1] = {0};
    for (int i = 0, count = 0; kinds[i] && count < MOST_CHOICES; i++)
        if (kind_can_be_set(kinds[i]))
            choices[count++] = (struct choice){key_of_kind(i), kinds[i]->label, edit_kind, i};
    dialog_ask(&menu->screen, "Set a puzzle of which kind?", choices);
}

static void edit_latest(struct screen *screen, NO_ARGUMENT)
{
    editor_open(screen->app, menu_of(screen)->latest->puzzle, origin_of_latest(menu_of(screen)));
}

static void edit(struct screen *screen, NO_ARGUMENT)
{
    struct menu *menu = menu_of(screen);
    if (selected(menu)->open == open_latest)
        editor_ask_first(screen, menu->latest->puzzle, edit_latest);
    else
        open_editor(menu);
}

static void open_lessons(struct menu *menu)
{
    lessons_open(menu->screen.app, selected(menu)->kind);
}

static void open_page(struct menu *menu)
{
    selected(menu)->page(menu->screen.app);
}

static void add_heading(struct menu *menu, const char *heading)
{
    LIST_PUSH(menu->items, (struct item){.name = ""});
    if (heading)
        LIST_PUSH(menu->items, (struct item){.name = heading});
}

static void add_todays(struct menu *menu)
{
    if (menu->latest)
        LIST_PUSH(menu->items, (struct item){.name = "Continue",
                                             .detail = word_format(
                                                 "%s, %s", board_name(menu->latest->puzzle).text,
                                                 clock_words((int)game_seconds(menu->latest)).text),
                                             .open = open_latest,
                                             .describe = describe_latest});
    int begun = progress_begun_count(menu->progress);
    if (begun > 1)
        LIST_PUSH(
            menu->items,
            (struct item){"Unfinished", word_format("%d games", begun), open_page,
                          .about = "Every game that you have begun and not won, the latest first.",
                          .page = unfinished_open});
    struct generator_parameters daily = daily_parameters(day_today());
    const struct win *win = progress_daily(menu->progress, day_today());
    LIST_PUSH(menu->items,
              (struct item){.name = "Daily puzzle",
                            .detail = word_format("%s, %s", daily.kind->label,
                                                  win ? win_outcome(win) : grade_name(daily.grade)),
                            .open = open_daily,
                            .describe = describe_daily});
}

static void add_items(struct menu *menu, const struct library *library)
{
    static const struct item editor = {
        "Set a puzzle",
        {"open the editor"},
        open_editor,
        .about = "Make a puzzle of your own, with a verdict after every key: whether it is unique "
                 "and, if not, what would mend it."};
    static const struct item others[] = {
        {"Earlier days",
         {"past daily puzzles"},
         open_page,
         .page = dailies_open,
         .about =
             "The daily puzzle of any day before this one, and which of them you have solved."},
        {"Lessons",
         {"every technique"},
         open_lessons,
         .about = "A short text and a diagram for each technique that a hint can name."},
        {"Records",
         {"your best times"},
         open_page,
         .page = records_open,
         .about = "Your best times by kind, size and grade, and the history of your wins."},
        {"Settings",
         {"colours and assists"},
         open_page,
         .page = settings_open,
         .about = "The theme, how much validation to show, and what is done for you."},
    };
    add_todays(menu);
    LIST_PUSH(menu->items, editor);
    add_heading(menu, "NEW PUZZLE");
    for (const struct kind *const *kind = kinds; *kind; kind++)
        LIST_PUSH(menu->items, (struct item){(*kind)->label, rules_text_motto(*kind), open_kind,
                                             describe_kind, .kind = *kind});
    add_heading(menu, "PACKS");
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        LIST_PUSH(menu->items,
                  (struct item){.name = entry->pack.name,
                                .detail = word_format("%s", entry->built_in ? "" : "reading…"),
                                .open = open_pack,
                                .describe = describe_pack,
                                .entry = entry,
                                .solved = UNCOUNTED});
    }
    add_heading(menu, NULL);
    for (int i = 0; i < COUNT_OF(others); i++)
        LIST_PUSH(menu->items, others[i]);
}

static bool is_choice(const struct screen *screen, int index)
{
    return menu_of(screen)->items.items[index].open != NULL;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    const struct item *item = &menu_of(screen)->items.items[index];
    if (!item->open) {
        sheet_write(sheet, rect.x, rect.y, item->name, INK_HEADING);
    } else if (!item->entry || item->solved == UNCOUNTED) {
        list_write_columns(sheet, rect, item->name, NAME_WIDTH, item->detail.text);
    } else {
        int count = item->entry->pack.puzzles.count, end = rect.x + rect.width - COUNT_WIDTH - 1;
        int x = sheet_write_within(sheet, rect.x, rect.y, end - rect.x, item->name, INK_PLAIN);
        x = MAX(x + 1, rect.x + NAME_WIDTH);
        draw_bar(sheet, (struct rect){x, rect.y, end - x, 1}, item->solved, count);
        struct word figures = word_format("%d/%d", item->solved, count);
        sheet_write(sheet, end, rect.y, word_format("%*s", COUNT_WIDTH, figures.text).text,
                    INK_FAINT);
    }
}

static void open_line(struct screen *screen, int index)
{
    menu_of(screen)->items.items[index].open(menu_of(screen));
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct menu *menu = menu_of(screen);
    const struct item *item = selected(menu);
    int streak = progress_streak(menu->progress, day_today());
    char today[32];
    strftime(today, sizeof today, "%A %d %B", localtime(&(time_t){time(NULL)}));
    frame_status(frame, INK_FAINT, today);
    frame_status(frame, streak ? INK_GOOD : INK_FAINT, word_format("Daily streak %d", streak).text);
    frame_title(frame, "%s", "");
    screen->kind = item->kind;
    list_draw(screen, frame);
    if (!item->kind)
        panel_heading(&frame->panel, INK_HEADING, item->name, NULL);
    if (item->describe)
        item->describe(menu, &frame->panel);
    else
        panel_text(&frame->panel, INK_PLAIN, "\n%s", item->about);
}

static void count_pack(struct item *item, const struct progress *progress)
{
    const struct library_pack *entry = item->entry;
    item->solved = pack_solved(entry, progress);
    while (item->next < entry->pack.puzzles.count - 1 &&
           progress_status(progress, &entry->keys[item->next]) == PUZZLE_SOLVED)
        item->next++;
}

/* Counts the solved puzzles of packs that have newly been read. Returns true if there were any. */
static bool catch_up(struct menu *menu)
{
    const struct library *library = app_library(menu->screen.app);
    bool counted = false;
    for (int i = 0; i < menu->items.count; i++) {
        struct item *item = &menu->items.items[i];
        if (item->solved == UNCOUNTED && !item->entry->awaits_loading) {
            count_pack(item, menu->progress);
            counted = true;
        }
    }
    if (counted && menu->latest && !menu->latest_origin.pack)
        menu->latest_origin = origin_of_level(library_find(library, menu->latest->puzzle));
    while (menu->problems_told < library->problems.count)
        app_report(menu->screen.app, &library->problems.items[menu->problems_told++]);
    return counted;
}

/* All is read afresh each time, since a game may have been begun or won meanwhile. */
static void shown(struct screen *screen, bool is_shown)
{
    struct menu *menu = menu_of(screen);
    app_refresh_progress(screen->app, &menu->progress, false);
    game_free(menu->latest);
    menu->latest = NULL;
    menu->latest_origin = (struct origin){0};
    menu->awaited = NULL;
    LIST_FREE(menu->items);
    if (!is_shown)
        return;
    struct error notice = {0};
    menu->latest = save_latest(&screen->app->folders, &menu->latest_time, &notice);
    app_report(screen->app, &notice);
    app_refresh_progress(screen->app, &menu->progress, true);
    add_items(menu, app_library(screen->app));
    catch_up(menu);
    /* Only lines at the top come and go, so the selection keeps its distance from the end. */
    if (menu->list.selected > 0)
        menu->list.selected = MAX(menu->list.selected + menu->items.count - menu->list.count, 0);
    menu->list.count = menu->items.count;
}

static double tend(struct screen *screen)
{
    struct menu *menu = menu_of(screen);
    const struct item *item = selected(menu);
    if (menu->awaited != item->entry)
        menu->awaited = NULL;
    bool reading = library_tend(app_library(screen->app), menu->awaited);
    bool changed = catch_up(menu);
    if (menu->awaited && !menu->awaited->awaits_loading)
        open_pack(menu);
    return changed ? seconds_now() : reading ? seconds_now() + SECONDS_BETWEEN_LOOKS : 0;
}

static const struct control controls[] = {
    {"edit", "e", "edit", "Open the editor, on this puzzle or kind", edit, 0, NULL},
    {0},
};

const struct screen_type menu_screen = {
    .controls = controls, .widget = &list_widget, .draw = draw, .shown = shown, .tend = tend};

void menu_open(struct app *app)
{
    static const struct list_type type = {draw_line, open_line, is_choice};
    struct menu *menu = NEW(struct menu, 1);
    menu->screen = (struct screen){.type = &menu_screen, .list = &menu->list};
    menu->list.type = &type;
    app_push(app, &menu->screen);
}
