/* The screen of records: the best times, and beneath them every win, the latest first. */
#include "game/storage/progress.h"
#include "tui/menu/menu.h"

enum { NAME_WIDTH = 22 };

struct best {
    struct category category;
    struct tally tally;
};

struct records {
    struct screen screen;
    struct progress *progress;
    LIST(struct best) bests;
    LIST(const struct win *) history;
};

static struct records *records_of(struct screen *screen)
{
    return (struct records *)screen;
}

static const char *grade_words(enum grade grade)
{
    return grade == GRADE_NONE ? "ungraded" : grade_name(grade);
}

static struct word help_words(const struct win *win)
{
    if (win->revealed)
        return word_format("revealed");
    if (win->hints_used > 0)
        return word_format("%d hint%s", win->hints_used, plural(win->hints_used));
    return word_format("%s", win->head_start ? "head start" : "");
}

/* A table's row. Where the panel is too narrow for it, it goes on in the next line. */
struct row {
    struct panel *panel;
    struct rect rest;
};

static void write_cell(struct row *row, int width, enum ink ink, const char *text)
{
    if (width > row->rest.width)
        row->rest = panel_reserve(row->panel, 1);
    sheet_write_within(row->panel->sheet, row->rest.x, row->rest.y, MIN(width, row->rest.width),
                       text, ink);
    row->rest.x += width + 1;
    row->rest.width -= width + 1;
}

static struct row begin_row(struct panel *panel, struct category category)
{
    struct row row = {.panel = panel};
    write_cell(&row, NAME_WIDTH, INK_PLAIN, category_name(category).text);
    write_cell(&row, 8, INK_FAINT, grade_words(category.grade));
    return row;
}

static void write_best(const struct best *best, struct panel *panel)
{
    struct tally tally = best->tally;
    struct row row = begin_row(panel, best->category);
    bool has_time = tally.best_seconds >= 0;
    write_cell(&row, 8, has_time ? INK_GOOD : INK_FAINT,
               has_time ? clock_words(tally.best_seconds).text : "--:--");
    write_cell(&row, 12, INK_PLAIN, word_format("%d solved", tally.solved).text);
    if (tally.hints_used > 0)
        write_cell(&row, 12, INK_FAINT,
                   word_format("%d hint%s", tally.hints_used, plural(tally.hints_used)).text);
}

static void write_win(const struct win *win, struct panel *panel)
{
    struct row row = begin_row(panel, win->category);
    write_cell(&row, 8, INK_PLAIN, clock_words(win->seconds).text);
    write_cell(&row, 10, INK_WARNING, help_words(win).text);
    if (win->title)
        write_cell(&row, MAX(row.rest.width, 12), INK_FAINT, win->title);
}

/* The history is written only a few screenfuls past what is in sight, since one scroll goes no
 * further. */
static void write_history(const struct records *records, struct panel *panel)
{
    enum { LINES_AHEAD = 500 };
    for (int i = 0; i < records->history.count && panel->lines < panel->scroll + LINES_AHEAD; i++) {
        const struct win *win = records->history.items[i];
        if (i == 0 || win->date.number != records->history.items[i - 1]->date.number)
            panel_heading(panel, INK_HEADING, "History",
                          win->date.number > 0 ? day_name(win->date).text : "undated");
        write_win(win, panel);
    }
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct records *records = records_of(screen);
    struct panel *panel = &frame->panel;
    int streak = progress_streak(records->progress, day_today());
    frame_title(frame, "Records");
    frame_fill_with_panel(frame);
    struct rect clip = sheet_clip(frame->sheet, panel->rect);
    panel_text(panel, INK_PLAIN, "Daily streak: %d day%s", streak, plural(streak));
    panel_heading(panel, INK_HEADING, "Best times", "first wins, without help");
    if (records->bests.count == 0)
        panel_text(panel, INK_FAINT, "Your best times will be here, by kind, size and grade.");
    for (int i = 0; i < records->bests.count; i++)
        write_best(&records->bests.items[i], panel);
    write_history(records, panel);
    sheet_clip(frame->sheet, clip);
}

static int compare_categories(const void *one, const void *other)
{
    return category_compare((*(const struct win *const *)one)->category,
                            (*(const struct win *const *)other)->category);
}

/* Wins of one day keep the order of the file, in which later ones come last. */
static int compare_latest_first(const void *left, const void *right)
{
    const struct win *one = *(const struct win *const *)left,
                     *other = *(const struct win *const *)right;
    int days = other->date.number - one->date.number;
    return days != 0 ? days : (int)(other - one);
}

static void sort_history(struct records *records, int (*compare)(const void *, const void *))
{
    if (records->history.count > 0)
        qsort(records->history.items, (size_t)records->history.count, sizeof(struct win *),
              compare);
}

static void shown(struct screen *screen, bool is_shown)
{
    struct records *records = records_of(screen);
    app_refresh_progress(screen->app, &records->progress, is_shown);
    LIST_FREE(records->bests);
    LIST_FREE(records->history);
    if (!is_shown)
        return;
    progress_recover_sizes(records->progress, &screen->app->folders);
    const win_list *wins = progress_wins(records->progress);
    for (int i = 0; i < wins->count; i++)
        LIST_PUSH(records->history, &wins->items[i]);
    sort_history(records, compare_categories);
    for (int i = 0; i < wins->count; i++) {
        const struct win *win = records->history.items[i];
        if (i == 0 || category_compare(win->category, LIST_LAST(records->bests).category) != 0)
            LIST_PUSH(records->bests, (struct best){win->category, EMPTY_TALLY});
        tally_add(&LIST_LAST(records->bests).tally, win);
    }
    sort_history(records, compare_latest_first);
}

static const struct control controls[] = {READING_CONTROLS, {0}};

const struct screen_type records_screen = {
    .controls = controls, .draw = draw, .keeps_scroll = true, .shown = shown};

void records_open(struct app *app)
{
    struct records *records = NEW(struct records, 1);
    records->screen.type = &records_screen;
    app_push(app, &records->screen);
}
