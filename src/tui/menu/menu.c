/* The main menu: the games of the day, every kind and variant, more packs, and the pages. */
#include <time.h>

#include "game/play/course.h"
#include "game/storage/save.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "solver/generate.h"
#include "tui/editor/editor.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"
#include "tui/widgets/list.h"
#include "views/variants/wording.h"

#define SECONDS_BETWEEN_LOOKS 0.02 /* How often to check on a pack that is being read. */

enum { NAME_WIDTH = 15 };

struct menu;

/* A line of the menu. For a heading or a gap, `open` is NULL. */
struct item {
    const char *name;
    void (*open)(struct menu *menu);
    const char *about;             /* The panel's text. */
    void (*page)(struct app *app); /* The screen that open_page opens. */
    struct word detail;
    struct family family;
    struct pack_share pack; /* It is counted once the pack has been read. */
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

static void open_daily(struct menu *menu)
{
    generating_open(menu->screen.app, daily_parameters(day_today()), day_today());
}

static void open_family(struct menu *menu)
{
    family_open(menu->screen.app, selected(menu)->family);
}

static void open_pack(struct menu *menu)
{
    const struct library_pack *entry = selected(menu)->pack.entry;
    library_read_built_in(app_library(menu->screen.app));
    menu->awaited = entry->awaits_loading ? entry : NULL;
    if (entry->pack.puzzles.count > 0)
        pack_open(menu->screen.app, entry, 0);
    else
        app_report(menu->screen.app, &entry->pack.first_error);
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
    else if (selected(menu)->family.kind)
        editor_open_blank(screen->app, selected(menu)->family.kind);
    else
        open_editor(menu);
}

static void open_all_lessons(struct app *app)
{
    lessons_open(app, NULL);
}

static void open_page(struct menu *menu)
{
    selected(menu)->page(menu->screen.app);
}

static void add_heading(struct menu *menu, const char *heading)
{
    LIST_PUSH(menu->items, (struct item){.name = heading});
}

/* Offers the first course to someone who has won nothing, and otherwise the course of the latest
 * win, if that was in one. A win's title begins with the name of its pack. */
static void add_course(struct menu *menu, const struct library *library)
{
    const win_list *wins = progress_wins(menu->progress);
    const char *title = wins->count > 0 ? LIST_LAST(*wins).title : NULL;
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        if (pack_is_course(&entry->pack) &&
            (wins->count == 0 || (title && starts_with(title, entry->pack.name)))) {
            LIST_PUSH(menu->items, (struct item){title ? "Your course" : "Start here", open_pack,
                                                 .detail = word_format("%s", entry->pack.name),
                                                 .pack.entry = entry});
            return;
        }
    }
}

static void add_todays(struct menu *menu, const struct library *library)
{
    if (menu->latest)
        LIST_PUSH(menu->items,
                  (struct item){
                      "Continue", open_latest,
                      .detail = word_format("%s, %s", board_name(menu->latest->puzzle).text,
                                            clock_words((int)game_seconds(menu->latest)).text)});
    else
        add_course(menu, library);
    int begun = progress_begun_count(menu->progress);
    if (begun > 1)
        LIST_PUSH(menu->items,
                  (struct item){"Unfinished", open_page,
                                "Every game that you have begun and not won, the latest first.",
                                unfinished_open, .detail = word_format("%d games", begun)});
    struct generator_parameters daily = daily_parameters(day_today());
    const struct win *win = progress_daily(menu->progress, day_today());
    LIST_PUSH(
        menu->items,
        (struct item){"Daily puzzle", open_daily,
                      "The same puzzle for everyone. The kind changes each day, and the "
                      "grade rises from Monday to Sunday.",
                      .detail = word_format("%s %d×%d, %s", daily.kind->label, daily.size.rows,
                                            daily.size.columns,
                                            win ? win_outcome(win) : grade_name(daily.grade))});
    add_heading(menu, "");
}

static void add_family(struct menu *menu, struct family family)
{
    LIST_PUSH(menu->items, (struct item){family_label(family), open_family, .family = family});
}

static void add_items(struct menu *menu, const struct library *library)
{
    static const struct item pages[] = {
        {.name = ""},
        {"Set a puzzle", open_editor,
         .about = "Make a puzzle of your own, with a verdict after every key: whether it is unique "
                  "and, if not, what would mend it."},
        {"Earlier days", open_page, .page = dailies_open,
         .about = "The daily puzzle of any earlier day, and which of them you have solved."},
        {"Lessons", open_page, .page = open_all_lessons,
         .about = "A short text and a diagram for each technique that a hint can name."},
        {"Records", open_page, .page = records_open,
         .about = "Your best times by kind, size and grade, and the history of your wins."},
        {"Settings", open_page, .page = settings_open,
         .about = "The theme, how much validation to show, and what is done for you."},
    };
    add_todays(menu, library);
    menu->list.fold_beside = menu->items.count;
    add_heading(menu, "PUZZLES");
    for (const struct kind *const *kind = kinds; *kind; kind++)
        add_family(menu, (struct family){*kind, NULL});
    add_heading(menu, "");
    add_heading(menu, "MORE PACKS");
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        if (!pack_is_in_families(entry))
            LIST_PUSH(menu->items, (struct item){entry->pack.name, open_pack, .pack.entry = entry});
    }
    add_heading(menu, "");
    menu->list.fold = menu->items.count;
    add_heading(menu, "VARIANTS");
    for (const struct named_variant *variant = variant_table; variant->name; variant++)
        add_family(menu, (struct family){variant->kind, variant});
    for (int i = 0; i < COUNT_OF(pages); i++)
        LIST_PUSH(menu->items, pages[i]);
}

static bool is_choice(const struct screen *screen, int index)
{
    return menu_of(screen)->items.items[index].open != NULL;
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    const struct item *item = &menu_of(screen)->items.items[index];
    const struct pack_share *pack = &item->pack;
    if (!item->open) {
        sheet_write(sheet, rect.x, rect.y, item->name, INK_HEADING);
    } else if (!pack->entry || item->detail.text[0]) {
        list_write_columns(sheet, rect, item->name, NAME_WIDTH, item->detail.text);
    } else {
        struct word count = pack->entry->awaits_loading
                                ? word_format("reading…")
                                : word_format("%d/%d", pack->solved, pack->count);
        list_write_columns(sheet, rect, item->name,
                           rect.width - sheet_measure(sheet, count.text) - 1, count.text);
    }
}

static void open_line(struct screen *screen, int index)
{
    menu_of(screen)->items.items[index].open(menu_of(screen));
}

static void describe(const struct menu *menu, const struct item *item, struct panel *panel)
{
    if (item->family.kind) {
        family_describe(item->family, app_library(menu->screen.app), panel);
    } else if (item->pack.entry) {
        pack_share_describe(item->pack, panel);
        if (menu->awaited == item->pack.entry)
            panel_text(panel, INK_WARNING, "\nIt will open once it has been read.");
    } else {
        panel_heading(panel, INK_HEADING, item->name, NULL);
        if (item->open == open_latest)
            unfinished_describe(menu->latest, menu->latest_origin, menu->latest_time, panel);
        else
            panel_text(panel, INK_PLAIN, "%s", item->about);
    }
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
    screen->kind = item->family.kind;
    list_draw(screen, frame);
    describe(menu, item, &frame->panel);
}

/* Counts the solved puzzles of packs that have newly been read. Returns true if there were any. */
static bool catch_up(struct menu *menu)
{
    const struct library *library = app_library(menu->screen.app);
    bool counted = false;
    for (int i = 0; i < menu->items.count; i++) {
        struct pack_share *share = &menu->items.items[i].pack;
        if (share->entry && share->count < share->entry->pack.puzzles.count) {
            *share = pack_share_of(share->entry, (struct family){0}, menu->progress);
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
    if (menu->awaited != item->pack.entry)
        menu->awaited = NULL;
    bool reading = library_tend(app_library(screen->app), menu->awaited);
    bool changed = catch_up(menu);
    if (menu->awaited && !menu->awaited->awaits_loading)
        open_pack(menu);
    return changed ? seconds_now() : reading ? seconds_now() + SECONDS_BETWEEN_LOOKS : 0;
}

static const struct control controls[] = {
    {"move-left", "h Left", "column", "Go to the other column", list_change_column, -1, NULL},
    {"move-right", "l Right", NULL, NULL, list_change_column, 1, NULL},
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
