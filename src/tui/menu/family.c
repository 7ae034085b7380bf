/* The screen of one kind or variant: its course, its pack, and new puzzles by grade and size. */
#include <ctype.h>

#include "base/file.h"
#include "game/play/course.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "tui/menu/menu.h"
#include "tui/widgets/list.h"
#include "tui/widgets/rules_text.h"

/* The lines that follow those of the packs. The XOR table has its explorer in place of the heading,
 * and nothing after that. */
enum { GAP_LINE, HEADING_LINE, EASY_LINE, SIZE_LINE = EASY_LINE + GRADE_EXTREME + 1 };
enum { NAME_WIDTH = 10, PACK_NAME_WIDTH = 20, COUNT_WIDTH = 9 };

struct family_page {
    struct screen screen;
    struct list list;
    struct family family;
    struct size size;
    struct progress *progress;
    LIST(struct pack_share) shares;
};

static struct family_page *page_of(const struct screen *screen)
{
    return (struct family_page *)screen;
}

const char *family_label(struct family family)
{
    return family.variant ? family.variant->label : family.kind->label;
}

bool family_holds(struct family family, const struct puzzle *puzzle)
{
    return !family.kind || (puzzle->kind == family.kind && variant_of(puzzle) == family.variant);
}

bool pack_is_in_families(const struct library_pack *entry)
{
    return entry->built_in && isdigit((unsigned char)*path_name(entry->built_in->path));
}

/* Returns the family's first level that is large enough to be typical, or NULL. */
static const struct puzzle *typical_level(struct family family, const struct library *library)
{
    enum { LEAST_ROWS = 5 };
    for (int i = 0; i < library->packs.count; i++) {
        const struct library_pack *entry = &library->packs.items[i];
        for (int level = 0; entry->built_in && level < entry->pack.puzzles.count; level++) {
            const struct puzzle *puzzle = entry->pack.puzzles.items[level].puzzle;
            if (puzzle->size.rows >= LEAST_ROWS && family_holds(family, puzzle))
                return puzzle;
        }
    }
    return NULL;
}

void family_describe(struct family family, const struct library *library, struct panel *panel)
{
    struct word motto = rules_text_motto(family.kind);
    motto.text[0] = (char)toupper((unsigned char)motto.text[0]);
    panel_heading(panel, INK_HEADING, family_label(family), NULL);
    panel_text(panel, INK_PLAIN, "%s",
               family.variant ? family.variant->summary : word_format("%s.", motto.text).text);
    const struct puzzle *puzzle = typical_level(family, library);
    if (puzzle)
        pack_preview(puzzle, panel);
}

static enum grade grade_at(int line)
{
    return (enum grade)(GRADE_EASY + line - EASY_LINE);
}

static struct generator_parameters parameters_of(struct family family, struct size size,
                                                 enum grade grade)
{
    return family.variant ? parameters_for_variant(family.variant, size, grade, random_fresh_seed())
                          : parameters_usual(family.kind, size, grade, random_fresh_seed());
}

static bool can_make(struct family family, struct size size, enum grade grade, struct error *error)
{
    struct generator_parameters parameters = parameters_of(family, size, grade);
    return parameters_check(&parameters, error);
}

static struct word grade_detail(const struct family_page *page, enum grade grade)
{
    const struct named_variant *variant = page->family.variant;
    struct category category = {page->family.kind, variant != NULL, page->size, grade, variant};
    if (can_make(page->family, page->size, grade, &(struct error){0}))
        return tally_words(progress_tally(page->progress, category));
    return word_format(variant && !recipe_reaches(&variant->recipe, grade) ? "not in this variant"
                                                                           : "not at this size");
}

static bool makes_puzzles(const struct screen *screen)
{
    return !kind_is_window(screen->kind);
}

static bool is_choice(const struct screen *screen, int index)
{
    int line = index - page_of(screen)->shares.count;
    return line == HEADING_LINE ? !makes_puzzles(screen)
                                : line != GAP_LINE && line != SIZE_LINE - 1;
}

static void draw_share(struct pack_share share, struct sheet *sheet, struct rect rect)
{
    const struct pack *pack = &share.entry->pack;
    int end = rect.x + rect.width - COUNT_WIDTH, x = rect.x + PACK_NAME_WIDTH;
    sheet_write_within(sheet, rect.x, rect.y, end - rect.x,
                       word_format("%s%s", pack->name, pack_is_course(pack) ? "" : " pack").text,
                       INK_PLAIN);
    draw_bar(sheet, (struct rect){x, rect.y, end - x, 1}, share.solved, share.count);
    sheet_write(sheet, end + 1, rect.y, word_format("%d/%d", share.solved, share.count).text,
                INK_FAINT);
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    const struct family_page *page = page_of(screen);
    int line = index - page->shares.count;
    if (line < 0)
        draw_share(page->shares.items[index], sheet, rect);
    else if (line == HEADING_LINE && makes_puzzles(screen))
        sheet_write(sheet, rect.x, rect.y, "NEW PUZZLE", INK_HEADING);
    else if (line == HEADING_LINE)
        sheet_write(sheet, rect.x, rect.y, "Explore the table", INK_PLAIN);
    else if (line == SIZE_LINE)
        list_write_columns(sheet, rect, "Size", NAME_WIDTH,
                           word_format("← %d×%d →", page->size.rows, page->size.columns).text);
    else if (is_choice(screen, index))
        list_write_columns(sheet, rect, grade_name(grade_at(line)), NAME_WIDTH,
                           grade_detail(page, grade_at(line)).text);
}

/* A size bears only on new puzzles, so choosing one takes the selection to them. */
static void choose_size(struct family_page *page, struct size size)
{
    page->size = size;
    page->list.selected = MAX(page->list.selected, page->shares.count + EASY_LINE);
}

static void step_size(struct screen *screen, int way)
{
    struct family_page *page = page_of(screen);
    struct size size = page->size;
    do {
        size = (struct size){size.rows + way, size.columns + way};
        if (MIN(size.rows, size.columns) < 1 || size.rows > screen->kind->largest_side)
            return;
    } while (!can_make(page->family, size, GRADE_EASY, &(struct error){0}));
    choose_size(page, size);
}

static bool set_size(struct screen *screen, const char *line, struct error *error)
{
    struct size size;
    if (!size_named(line, &size))
        return fail(error, "Write a size as 12, or as rows and columns: 10x18.");
    if (!can_make(page_of(screen)->family, size, GRADE_EASY, error))
        return false;
    screen->list->selected = 0;
    choose_size(page_of(screen), size);
    return true;
}

static void ask_size(struct screen *screen, NO_ARGUMENT)
{
    struct size size = page_of(screen)->size;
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

static void set_family(struct family_page *page, struct family family)
{
    int side = family.variant ? family.variant->usual_side : family.kind->usual_side;
    page->family = family;
    page->size = (struct size){side, side};
}

static void turn_to_next_variant(struct screen *screen, NO_ARGUMENT)
{
    struct family_page *page = page_of(screen);
    int line = MAX(page->list.selected - page->shares.count, EASY_LINE);
    set_family(page, (struct family){screen->kind, next_variant(page->family)});
    screen->type->shown(screen, true);
    page->list.selected = page->shares.count + line;
}

static void open_line(struct screen *screen, int index)
{
    const struct family_page *page = page_of(screen);
    int line = index - page->shares.count;
    struct error error = {0};
    if (line < 0)
        pack_open(screen->app, page->shares.items[index].entry, page->shares.items[index].next);
    else if (line == HEADING_LINE)
        explorer_open(screen->app);
    else if (line == SIZE_LINE)
        ask_size(screen, 0);
    else if (can_make(page->family, page->size, grade_at(line), &error))
        generating_open(screen->app, parameters_of(page->family, page->size, grade_at(line)),
                        NO_DAY);
    app_report(screen->app, &error);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct family_page *page = page_of(screen);
    frame_title(frame, "%s", family_label(page->family));
    list_draw(screen, frame);
    if (page->list.selected < page->shares.count)
        pack_share_describe(page->shares.items[page->list.selected], &frame->panel);
    else if (page->family.variant)
        family_describe(page->family, app_library(screen->app), &frame->panel);
    else
        rules_text_write(screen->kind, &frame->panel);
}

static void shown(struct screen *screen, bool is_shown)
{
    struct family_page *page = page_of(screen);
    const struct library *library = app_library(screen->app);
    app_refresh_progress(screen->app, &page->progress, is_shown);
    LIST_FREE(page->shares);
    if (!is_shown)
        return;
    progress_recover_sizes(page->progress, &screen->app->folders);
    for (int i = 0; i < library->packs.count; i++) {
        if (!pack_is_in_families(&library->packs.items[i]))
            continue;
        struct pack_share share =
            pack_share_of(&library->packs.items[i], page->family, page->progress);
        if (share.count > 0)
            LIST_PUSH(page->shares, share);
    }
    page->list.count = page->shares.count + 1 + (makes_puzzles(screen) ? SIZE_LINE : HEADING_LINE);
}

static const struct control controls[] = {
    {"move-left", "h Left", "size", "Choose a smaller or a larger board", step_size, -1,
     makes_puzzles},
    {"move-right", "l Right", NULL, NULL, step_size, 1, makes_puzzles},
    {"any-size", "s", "any size", "Type a size, which need not be square", ask_size, 0,
     makes_puzzles},
    {"next-variant", "v", NULL, "Go to the next variant", turn_to_next_variant, 0, has_variants},
    {0},
};

const struct screen_type family_screen = {
    .controls = controls, .widget = &list_widget, .draw = draw, .shown = shown};

void family_open(struct app *app, struct family family)
{
    static const struct list_type type = {draw_line, open_line, is_choice};
    struct family_page *page = NEW(struct family_page, 1);
    page->screen =
        (struct screen){.type = &family_screen, .kind = family.kind, .list = &page->list};
    page->list.type = &type;
    set_family(page, family);
    library_read_built_in(app_library(app));
    app_push(app, &page->screen);
}
