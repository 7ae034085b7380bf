/* The menus. The main one has the games of the day, every kind and variant, and the pages. Under it
 * each kind or variant has one of its own, with its packs and new puzzles by grade and size. */
#include <ctype.h>
#include <string.h>

#include "game/play/course.h"
#include "game/storage/save.h"
#include "puzzle/names.h"
#include "tui/editor/editor.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"
#include "tui/widgets/list.h"
#include "tui/widgets/rules_text.h"
#include "views/variants/wording.h"

#define SECONDS_BETWEEN_LOOKS 0.02 /* How often to check on a pack that is being read. */

enum { NAME_WIDTH = 15, GRADE_WIDTH = 10, PACK_NAME_WIDTH = 20, COUNT_WIDTH = 9, LEAST_BAR = 8 };

/* A line of a menu. For a heading or a gap, `open` is NULL. */
struct item {
    const char *name;
    void (*open)(struct screen *screen, int argument);
    const char *about;             /* The text shown beside the menu for this line. */
    void (*page)(struct app *app); /* The screen that open_page opens. */
    struct word detail;
    struct family family;
    enum grade grade;
    const struct library_pack *entry;
    int count, solved; /* These count the pack's puzzles that belong in this menu. */
    int next;          /* Pack index of the first unsolved puzzle, or else of the last. */
};

struct menu {
    struct screen screen;
    struct family family; /* The kind and variant listed; no kind in the main menu. */
    LIST(struct item) items;
    struct game *latest; /* The family's unfinished game that was played last, or NULL. */
    time_t latest_time;
    const struct library_pack *awaited; /* A pack to open once it is read, or NULL. */
    int packs_read;                     /* library.packs_read when the items were last built. */
    struct size size;                   /* The size of a new puzzle. */
    int easy_line;
    time_t generated; /* When the player left this menu for a new puzzle, or 0. */
};

static struct menu *menu_of(const struct screen *screen)
{
    return (struct menu *)screen;
}

static const struct item *selected(const struct menu *menu)
{
    return &menu->items.items[menu->screen.list.selected];
}

/* Whether the pack is built in and numbered, and so is listed under its kinds' menus. */
static bool is_in_families(const struct library_pack *entry)
{
    return entry->built_in && isdigit((unsigned char)*path_name(entry->built_in->path));
}

static struct size usual_size(struct family family)
{
    int side = family.variant ? family.variant->usual_side : family.kind->usual_side;
    return (struct size){side, side};
}

static struct generator_parameters new_puzzle(struct family family, struct size size,
                                              enum grade grade)
{
    return family.variant ? parameters_for_variant(family.variant, size, grade, random_fresh_seed())
                          : parameters_usual(family.kind, size, grade, random_fresh_seed());
}

static bool can_make(struct family family, struct size size, enum grade grade, struct error *error)
{
    struct generator_parameters parameters = new_puzzle(family, size, grade);
    return parameters_check(&parameters, error);
}

static struct origin origin_of_latest(const struct menu *menu)
{
    return library_find(app_library(menu->screen.app), menu->latest->puzzle);
}

static void open_latest(struct screen *screen, NO_ARGUMENT)
{
    play_open(screen->app, menu_of(screen)->latest->puzzle, origin_of_latest(menu_of(screen)));
}

static void open_daily(struct screen *screen, NO_ARGUMENT)
{
    generating_open(screen->app, daily_parameters(day_today()), day_today(), NULL);
}

static void open_new_puzzle(struct screen *screen, NO_ARGUMENT)
{
    struct menu *menu = menu_of(screen);
    enum grade grade = selected(menu)->grade;
    struct error error = {0};
    if (can_make(menu->family, menu->size, grade, &error)) {
        menu->generated = time(NULL);
        generating_open(screen->app, new_puzzle(menu->family, menu->size, grade), NO_DAY, NULL);
    }
    app_report(screen->app, &error);
}

static void open_pack(struct screen *screen, NO_ARGUMENT)
{
    struct menu *menu = menu_of(screen);
    const struct library_pack *entry = selected(menu)->entry;
    menu->awaited = entry->awaits_loading ? entry : NULL;
    if (entry->pack.puzzles.count > 0)
        pack_open(screen->app, entry, selected(menu)->next);
    else
        app_report(screen->app, &entry->pack.first_error);
}

static void open_page(struct screen *screen, NO_ARGUMENT)
{
    selected(menu_of(screen))->page(screen->app);
}

static void open_lessons(struct screen *screen, NO_ARGUMENT)
{
    lessons_open(screen->app, NULL);
}

static void edit_kind(struct screen *screen, int index)
{
    editor_open_blank(screen->app, kinds[index]);
}

/* A kind's key is its initial or, if an earlier kind has that, its first letter that is no kind's
 * initial. */
static void open_editor(struct screen *screen, NO_ARGUMENT)
{
    struct choice choices[MOST_CHOICES + 1] = {0};
    char initials[KINDS];
    for (int i = 0; i < KINDS; i++)
        initials[i] = kinds[i]->name[0];
    for (int i = 0, count = 0; kinds[i] && count < MOST_CHOICES; i++) {
        const char *key = kinds[i]->name;
        while (memchr(initials, *key, key == kinds[i]->name ? (size_t)i : KINDS))
            key++;
        if (kind_can_be_set(kinds[i]))
            choices[count++] = (struct choice){*key, kinds[i]->label, edit_kind, i};
    }
    dialog_ask(screen, choices, "Set a puzzle of which kind?");
}

static void edit_latest(struct screen *screen, NO_ARGUMENT)
{
    editor_open(screen->app, menu_of(screen)->latest->puzzle, origin_of_latest(menu_of(screen)));
}

static void edit(struct screen *screen, NO_ARGUMENT)
{
    struct menu *menu = menu_of(screen);
    library_read_built_in(app_library(screen->app));
    if (selected(menu)->open == open_latest)
        editor_ask_first(screen, menu->latest->puzzle, edit_latest);
    else if (selected(menu)->family.kind)
        editor_open_blank(screen->app, selected(menu)->family.kind);
    else
        open_editor(screen, 0);
}

static void ask_size(struct screen *screen, int unused);

static void open_family(struct screen *screen, NO_ARGUMENT)
{
    struct family family = selected(menu_of(screen))->family;
    struct menu page = {{&family_screen, .kind = family.kind}, family, .size = usual_size(family)};
    app_push(screen->app, CLONE(&page, 1));
}

static void add(struct menu *menu, struct item item)
{
    LIST_PUSH(menu->items, item);
}

static void add_heading(struct menu *menu, const char *heading)
{
    if (menu->items.count > 0)
        add(menu, (struct item){.name = ""});
    add(menu, (struct item){.name = heading});
}

/* Adds a line for the pack, unless it has no puzzle of this menu's kind and variant. */
static void add_pack(struct menu *menu, const struct library_pack *entry)
{
    const struct progress *progress = app_progress(menu->screen.app);
    struct item item = {entry->pack.name, open_pack, .entry = entry};
    for (int i = 0; i < entry->pack.puzzles.count; i++) {
        if (!family_holds(menu->family, entry->pack.puzzles.items[i].puzzle))
            continue;
        if (item.solved == item.count++)
            item.next = i;
        item.solved += progress_status(progress, &entry->keys[i]) == PUZZLE_SOLVED;
    }
    if (item.count > 0 || !menu->family.kind)
        add(menu, item);
}

static void add_packs(struct menu *menu)
{
    const struct library *library = app_library(menu->screen.app);
    for (int i = 0; i < library->packs.count; i++)
        if (is_in_families(&library->packs.items[i]) == (menu->family.kind != NULL))
            add_pack(menu, &library->packs.items[i]);
}

/* Offers the first course to someone who has won nothing, and otherwise the course of the latest
 * win, if that was in one. A win's title begins with the name of its pack. */
static void add_course(struct menu *menu, const win_list *wins)
{
    const struct library *library = app_library(menu->screen.app);
    const char *title = wins->count > 0 ? LIST_LAST(*wins).title : NULL;
    for (int i = 0; i < library->packs.count; i++) {
        const struct pack *pack = &library->packs.items[i].pack;
        if (pack_is_course(pack) &&
            (wins->count == 0 || (title && starts_with(title, pack->name)))) {
            add_pack(menu, &library->packs.items[i]);
            LIST_LAST(menu->items).name = title ? "Your course" : "Start here";
            LIST_LAST(menu->items).detail = word_format("%s", pack->name);
            return;
        }
    }
}

static void add_todays(struct menu *menu, const struct progress *progress)
{
    if (!menu->latest)
        add_course(menu, &progress->wins);
    if (progress->begun.count > 1)
        add(menu, (struct item){"Unfinished", open_page,
                                "Every game that you have begun and not won, the latest first.",
                                unfinished_open,
                                .detail = word_format("%d games", progress->begun.count)});
    struct generator_parameters daily = daily_parameters(day_today());
    const struct win *win = progress_daily(progress, day_today());
    struct word detail =
        word_format("%s %d×%d, %s", daily.kind->label, daily.size.rows, daily.size.columns,
                    win ? win_outcome(win) : grade_name(daily.grade));
    add(menu, (struct item){"Daily puzzle", open_daily,
                            "The same puzzle for everyone. The kind changes each day, and the "
                            "grade rises from Monday to Sunday.",
                            .detail = detail});
}

static void add_main_items(struct menu *menu)
{
    static const struct item pages[] = {
        {"Set a puzzle", open_editor,
         .about = "Make a puzzle of your own, with a verdict after every key: whether it is unique "
                  "and, if not, what would mend it."},
        {"Lessons", open_lessons,
         .about = "A short text and a diagram for each technique that a hint can name."},
        {"Records", open_page, .page = records_open,
         .about = "Your best times by kind, size and grade, and the history of your wins."},
        {"Settings", open_page, .page = settings_open,
         .about = "The theme, how much validation to show, and what is done for you."},
    };
    add_todays(menu, app_progress(menu->screen.app));
    add_heading(menu, "PUZZLES");
    menu->screen.list.fold_beside = menu->items.count - 1;
    for (const struct kind *const *kind = kinds; *kind; kind++)
        add(menu, (struct item){(*kind)->label, open_family, .family.kind = *kind});
    add_heading(menu, "MORE PUZZLES");
    add(menu,
        (struct item){"Earlier days", open_page,
                      "The daily puzzle of any earlier day, and which of them you have solved.",
                      .page = dailies_open});
    add_packs(menu);
    add_heading(menu, "VARIANTS");
    menu->screen.list.fold = menu->items.count - 1;
    for (const struct named_variant *variant = variant_table; variant->name; variant++)
        add(menu, (struct item){variant->label, open_family, .family = {variant->kind, variant}});
    add_heading(menu, "TOOLS");
    for (int i = 0; i < COUNT_OF(pages); i++)
        add(menu, pages[i]);
}

static bool makes_puzzles(const struct screen *screen)
{
    return !kind_is_window(screen->kind);
}

/* Adds the lines of a kind's or variant's menu, without grades that no size can reach. */
static void add_family_items(struct menu *menu)
{
    struct family family = menu->family;
    add_packs(menu);
    add_heading(menu, "NEW PUZZLE");
    if (!makes_puzzles(&menu->screen)) {
        LIST_LAST(menu->items) =
            (struct item){"Explore the table", open_page, .page = explorer_open};
        return;
    }
    menu->easy_line = menu->items.count;
    for (enum grade grade = GRADE_EASY; grade <= GRADE_EXTREME; grade++) {
        struct category category = {family.kind, family.variant != NULL, menu->size, grade,
                                    family.variant};
        struct word detail = word_format("not at this size");
        if (can_make(family, menu->size, grade, &(struct error){0}))
            detail = tally_words(progress_tally(app_progress(menu->screen.app), category));
        if (!family.variant || recipe_reaches(&family.variant->recipe, grade))
            add(menu, (struct item){grade_name(grade), open_new_puzzle, .detail = detail,
                                    .grade = grade});
    }
    add(menu, (struct item){.name = ""});
    add(menu,
        (struct item){"Size", ask_size,
                      .detail = word_format("← %d×%d →", menu->size.rows, menu->size.columns)});
}

static void make_items(struct menu *menu)
{
    menu->items.count = 0;
    menu->packs_read = app_library(menu->screen.app)->packs_read;
    if (menu->latest) {
        struct word clock = clock_words((int)game_seconds(menu->latest));
        struct word detail =
            word_format("%s, %s", board_name(menu->latest->puzzle).text, clock.text);
        add(menu, (struct item){"Continue", open_latest, .detail = detail});
    }
    if (menu->family.kind)
        add_family_items(menu);
    else
        add_main_items(menu);
    /* Only lines at the top come and go, so the selection keeps its distance from the end. */
    struct list *list = &menu->screen.list;
    if (list->selected > 0)
        list->selected = MAX(list->selected + menu->items.count - list->count, 0);
    list->count = menu->items.count;
}

/* Rebuilds the menu whenever it is shown, since a game may have been begun or won meanwhile. */
static void shown(struct screen *screen, bool is_shown)
{
    struct menu *menu = menu_of(screen);
    game_free(menu->latest);
    menu->latest = NULL;
    menu->awaited = NULL;
    LIST_FREE(menu->items);
    if (!is_shown)
        return;
    struct error notice = {0};
    menu->latest = save_latest(&screen->app->folders, menu->family, &menu->latest_time, &notice);
    app_report(screen->app, &notice);
    if (menu->family.kind)
        progress_recover_sizes(app_progress(screen->app), &screen->app->folders);
    /* After a new puzzle is left unfinished, Enter resumes it and does not start another. */
    if (menu->generated && menu->latest && menu->latest_time >= menu->generated)
        menu->screen.list.selected = 0;
    menu->generated = 0;
    make_items(menu);
}

/* Sets the size for new puzzles, and moves the selection to the lines that generate one. */
static void choose_size(struct menu *menu, struct size size)
{
    menu->size = size;
    make_items(menu);
    menu->screen.list.selected = MAX(menu->screen.list.selected, menu->easy_line);
}

static void step_size(struct screen *screen, int way)
{
    struct size size = menu_of(screen)->size;
    do {
        size = (struct size){size.rows + way, size.columns + way};
        if (MIN(size.rows, size.columns) < 1 || size.rows > screen->kind->largest_side)
            return;
    } while (!can_make(menu_of(screen)->family, size, GRADE_EASY, &(struct error){0}));
    choose_size(menu_of(screen), size);
}

static bool set_size(struct screen *screen, const char *line, struct error *error)
{
    struct size size;
    if (!size_named(line, &size))
        return fail(error, "Write a size as 12, or as rows and columns: 10x18.");
    if (!can_make(menu_of(screen)->family, size, GRADE_EASY, error))
        return false;
    screen->list.selected = 0;
    choose_size(menu_of(screen), size);
    return true;
}

static void ask_size(struct screen *screen, NO_ARGUMENT)
{
    struct size size = menu_of(screen)->size;
    dialog_prompt(screen, ENTER_NUMBERS, "Rows × columns",
                  word_format("%dx%d", size.rows, size.columns).text, set_size);
}

/* Returns the kind's next variant. The plain kind, NULL, comes after the last. */
static const struct named_variant *next_variant(struct family family)
{
    const struct named_variant *next = family.variant ? family.variant + 1 : variant_table;
    while (next->name && next->kind != family.kind)
        next++;
    return next->name ? next : NULL;
}

static bool has_variants(const struct screen *screen)
{
    return next_variant((struct family){screen->kind, NULL}) != NULL;
}

static void turn_to_next_variant(struct screen *screen, NO_ARGUMENT)
{
    struct menu *menu = menu_of(screen);
    menu->family.variant = next_variant(menu->family);
    menu->size = usual_size(menu->family);
    shown(screen, true);
    menu->screen.list.selected = menu->easy_line;
}

static bool is_choice(const struct screen *screen, int index)
{
    return menu_of(screen)->items.items[index].open != NULL;
}

static void draw_pack_line(const struct item *item, struct sheet *sheet, struct rect rect)
{
    bool is_named_for_kind = is_in_families(item->entry) && !pack_is_course(&item->entry->pack);
    struct word name = word_format("%s pack", item->name);
    struct word count = item->entry->awaits_loading
                            ? word_format("reading…")
                            : word_format("%d/%d", item->solved, item->count);
    int bar = rect.width - PACK_NAME_WIDTH - COUNT_WIDTH;
    bool has_bar = is_in_families(item->entry) && bar >= LEAST_BAR;
    list_write_columns(sheet, rect, is_named_for_kind ? name.text : item->name,
                       rect.width - (has_bar ? COUNT_WIDTH - 1 : character_count(count.text) + 1),
                       count.text);
    if (has_bar)
        draw_bar(sheet, (struct rect){rect.x + PACK_NAME_WIDTH, rect.y, bar, 1}, item->solved,
                 item->count);
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    const struct item *item = &menu_of(screen)->items.items[index];
    if (item->detail.text[0])
        list_write_columns(sheet, rect, item->name,
                           menu_of(screen)->family.kind ? GRADE_WIDTH : NAME_WIDTH,
                           item->detail.text);
    else if (item->entry)
        draw_pack_line(item, sheet, rect);
    else
        sheet_write(sheet, rect.x, rect.y, item->name, item->open ? INK_PLAIN : INK_HEADING);
}

/* Opens the chosen line. The built-in packs load lazily, and must be read before it opens. */
static void open_line(struct screen *screen, int index)
{
    library_read_built_in(app_library(screen->app));
    menu_of(screen)->items.items[index].open(screen, 0);
}

/* Writes the family's name, its idea, and a picture of its first level of a typical size. */
static void describe_family(struct family family, const struct library *library,
                            struct panel *panel)
{
    enum { LEAST_ROWS = 5 };
    struct word motto = word_format("%s.", rules_text_motto(family.kind).text);
    motto.text[0] = (char)toupper((unsigned char)motto.text[0]);
    panel_heading(panel, INK_HEADING, family.variant ? family.variant->label : family.kind->label,
                  NULL);
    panel_text(panel, INK_PLAIN, "%s", family.variant ? family.variant->summary : motto.text);
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        for (int level = 0; entry->built_in && level < entry->pack.puzzles.count; level++) {
            const struct puzzle *puzzle = entry->pack.puzzles.items[level].puzzle;
            if (puzzle->size.rows >= LEAST_ROWS && family_holds(family, puzzle)) {
                puzzle_preview(puzzle, NULL, 0, panel);
                return;
            }
        }
    }
}

static void describe(const struct menu *menu, const struct item *item, struct panel *panel)
{
    struct family family = menu->family.kind ? menu->family : item->family;
    if (item->entry) {
        const struct pack *pack = &item->entry->pack;
        panel_heading(panel, INK_HEADING, pack->name, NULL);
        panel_text(panel, INK_PLAIN, "%s", pack->note ? pack->note : "");
        if (item->count > 0)
            puzzle_preview(pack->puzzles.items[item->next].puzzle, NULL, 0, panel);
        if (menu->awaited == item->entry)
            panel_text(panel, INK_WARNING, "\nIt will open once it has been read.");
    } else if (item->open == open_latest) {
        panel_heading(panel, INK_HEADING, item->name, NULL);
        unfinished_describe(menu->latest, origin_of_latest(menu), menu->latest_time, panel);
    } else if (item->about) {
        panel_heading(panel, INK_HEADING, item->name, NULL);
        panel_text(panel, INK_PLAIN, "%s", item->about);
    } else if (menu->family.kind && !family.variant) {
        rules_text_write(family.kind, panel);
    } else {
        describe_family(family, app_library(menu->screen.app), panel);
    }
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct menu *menu = menu_of(screen);
    if (!menu->family.kind) {
        char today[32];
        strftime(today, sizeof today, "%A %d %B", localtime(&(time_t){time(NULL)}));
        frame_status(frame, INK_FAINT, today);
        dailies_show_streak(screen->app, frame);
        screen->kind = selected(menu)->family.kind;
    }
    const char *title = menu->family.kind ? menu->family.kind->label : "";
    frame_title(frame, "%s", menu->family.variant ? menu->family.variant->label : title);
    list_draw(screen, frame);
    describe(menu, selected(menu), &frame->panel);
}

static double tend(struct screen *screen)
{
    struct menu *menu = menu_of(screen);
    struct library *library = app_library(screen->app);
    if (menu->awaited != selected(menu)->entry)
        menu->awaited = NULL;
    bool reading = library_tend(library, menu->awaited);
    if (menu->packs_read == library->packs_read && library->problems.count == 0)
        return reading ? seconds_now() + SECONDS_BETWEEN_LOOKS : 0;
    make_items(menu);
    for (int i = 0; i < library->problems.count; i++)
        app_report(screen->app, &library->problems.items[i]);
    LIST_FREE(library->problems);
    if (menu->awaited)
        open_pack(screen, 0);
    return seconds_now();
}

static const struct control main_controls[] = {
    {"move-left", "h Left", "column", "Go to the other column", list_change_column, -1, NULL},
    {"move-right", "l Right", NULL, NULL, list_change_column, 1, NULL},
    {"edit", "e", "edit", "Open the editor, on this puzzle or kind", edit, 0, NULL},
    {0},
};

static const struct control family_controls[] = {
    {"move-left", "h Left", "size", "Choose a smaller or a larger board", step_size, -1,
     makes_puzzles},
    {"move-right", "l Right", NULL, NULL, step_size, 1, makes_puzzles},
    {"any-size", "s", "any size", "Type a size, which need not be square", ask_size, 0,
     makes_puzzles},
    {"next-variant", "v", NULL, "Go to the next variant", turn_to_next_variant, 0, has_variants},
    {0},
};

const struct screen_type menu_screen = {.controls = main_controls,
                                        WITH_LIST(draw_line, open_line, is_choice),
                                        .draw = draw,
                                        .shown = shown,
                                        .tend = tend};
const struct screen_type family_screen = {.controls = family_controls,
                                          WITH_LIST(draw_line, open_line, is_choice),
                                          .draw = draw,
                                          .shown = shown};

void menu_open(struct app *app)
{
    app_push(app, CLONE(&(struct menu){.screen.type = &menu_screen}, 1));
}
