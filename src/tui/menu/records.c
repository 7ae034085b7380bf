/* The screen of records: the best times, and beneath them every win, the latest first. */
#include "tui/menu/menu.h"

enum { NAME_WIDTH = 22 };

struct records {
    struct screen screen;
    const struct win **by_category, **by_date; /* Each points to every win of the app's progress. */
    int count;
};

static struct word hint_words(int hints)
{
    return hints > 0 ? word_format("%d hint%s", hints, plural(hints)) : (struct word){""};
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
    write_cell(&row, 8, INK_FAINT, category.grade ? grade_name(category.grade) : "ungraded");
    return row;
}

static void write_best(struct category category, struct tally tally, struct panel *panel)
{
    struct row row = begin_row(panel, category);
    bool has_time = tally.best_seconds >= 0;
    write_cell(&row, 8, has_time ? INK_GOOD : INK_FAINT,
               has_time ? clock_words(tally.best_seconds).text : "--:--");
    write_cell(&row, 12, INK_PLAIN, word_format("%d solved", tally.solved).text);
    if (tally.hints_used > 0)
        write_cell(&row, 12, INK_FAINT, hint_words(tally.hints_used).text);
}

static void write_win(const struct win *win, struct panel *panel)
{
    struct row row = begin_row(panel, win->category);
    struct word help = hint_words(win->hints_used);
    if (win->revealed || (win->head_start && win->hints_used == 0))
        help = word_format(win->revealed ? "revealed" : "head start");
    write_cell(&row, 8, INK_PLAIN, clock_words(win->seconds).text);
    write_cell(&row, 10, INK_WARNING, help.text);
    if (win->title)
        write_cell(&row, MAX(row.rest.width, 12), INK_FAINT, win->title);
}

/* The history is written only a few screenfuls past what is in sight, since one scroll goes no
 * further. */
static void write_tables(const struct records *records, struct panel *panel)
{
    enum { LINES_AHEAD = 500 };
    const struct win **wins = records->by_category;
    for (int i = 0; i < records->count;) {
        struct category category = wins[i]->category;
        struct tally tally = EMPTY_TALLY;
        while (i < records->count && category_compare(wins[i]->category, category) == 0)
            tally_add(&tally, wins[i++]);
        write_best(category, tally, panel);
    }
    wins = records->by_date;
    for (int i = 0; i < records->count && panel->lines < panel->scroll + LINES_AHEAD; i++) {
        if (i == 0 || wins[i]->date.number != wins[i - 1]->date.number)
            panel_heading(panel, INK_HEADING, "History",
                          wins[i]->date.number > 0 ? day_name(wins[i]->date).text : "undated");
        write_win(wins[i], panel);
    }
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct records *records = (struct records *)screen;
    struct panel *panel = &frame->panel;
    int streak = progress_streak(app_progress(screen->app), day_today());
    frame_title(frame, "Records");
    frame_fill_with_panel(frame);
    struct rect clip = sheet_clip(frame->sheet, panel->rect);
    panel_text(panel, INK_PLAIN, "Daily streak: %d day%s", streak, plural(streak));
    panel_heading(panel, INK_HEADING, "Best times", "first wins, without help");
    if (records->count == 0)
        panel_text(panel, INK_FAINT, "Your best times will be here, by kind, size and grade.");
    write_tables(records, panel);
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

static void shown(struct screen *screen, bool is_shown)
{
    struct records *records = (struct records *)screen;
    if (!is_shown) {
        free(records->by_category);
        free(records->by_date);
        return;
    }
    struct progress *progress = app_progress(screen->app);
    progress_recover_sizes(progress, &screen->app->folders);
    records->count = progress->wins.count;
    records->by_date = NEW(const struct win *, records->count);
    records->by_category = NEW(const struct win *, records->count);
    for (int i = 0; i < records->count; i++)
        records->by_date[i] = records->by_category[i] = &progress->wins.items[i];
    qsort(records->by_date, (size_t)records->count, sizeof(struct win *), compare_latest_first);
    qsort(records->by_category, (size_t)records->count, sizeof(struct win *), compare_categories);
}

static const struct control controls[] = {READING_CONTROLS, {0}};

const struct screen_type records_screen = {
    .controls = controls, .draw = draw, .keeps_scroll = true, .shown = shown};

void records_open(struct app *app)
{
    app_push(app, CLONE(&(struct records){.screen.type = &records_screen}, 1));
}
