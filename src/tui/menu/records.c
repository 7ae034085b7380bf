/* The screen of records: the best times, and beneath them every win, the latest first. */
#include "tui/menu/menu.h"

enum { NAME_WIDTH = 22 };

static struct word hint_words(int hints)
{
    return hints > 0 ? word_format("%d hint%s", hints, plural(hints)) : (struct word){""};
}

/* A row of a table of records, which wraps onto a second line if the panel is too narrow. */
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

static int compare_categories(const void *one, const void *other)
{
    return category_compare(((const struct win *)one)->category,
                            ((const struct win *)other)->category);
}

static void write_bests(const win_list *wins, struct panel *panel)
{
    panel_heading(panel, INK_HEADING, "Best times", "first wins, without help");
    if (wins->count == 0)
        panel_text(panel, INK_FAINT, "Your best times will be here, by kind, size and grade.");
    struct win *sorted = CLONE(wins->items, wins->count);
    qsort(sorted, (size_t)wins->count, sizeof *sorted, compare_categories);
    for (int i = 0; i < wins->count;) {
        struct category category = sorted[i].category;
        struct tally tally = EMPTY_TALLY;
        while (i < wins->count && category_compare(sorted[i].category, category) == 0)
            tally_add(&tally, &sorted[i++]);
        struct row row = begin_row(panel, category);
        bool has_time = tally.best_seconds >= 0;
        write_cell(&row, 8, has_time ? INK_GOOD : INK_FAINT,
                   has_time ? clock_words(tally.best_seconds).text : "--:--");
        write_cell(&row, 12, INK_PLAIN, word_format("%d solved", tally.solved).text);
        if (tally.hints_used > 0)
            write_cell(&row, 12, INK_FAINT, hint_words(tally.hints_used).text);
    }
    free(sorted);
}

/* Draws the records. For speed, the list of wins stops a few screenfuls below the visible part. */
static void draw(struct screen *screen, struct frame *frame)
{
    enum { LINES_AHEAD = 500 };
    const win_list *wins = &app_progress(screen->app)->wins;
    struct panel *panel = &frame->panel;
    int streak = progress_streak(app_progress(screen->app), day_today());
    frame_title(frame, "Records");
    frame_fill_with_panel(frame);
    struct rect clip = sheet_clip(frame->sheet, panel->rect);
    panel_text(panel, INK_PLAIN, "Daily streak: %d day%s", streak, plural(streak));
    write_bests(wins, panel);
    for (int i = wins->count - 1; i >= 0 && panel->lines < panel->scroll + LINES_AHEAD; i--) {
        const struct win *win = &wins->items[i];
        struct day date = win->date;
        if (i == wins->count - 1 || date.number != wins->items[i + 1].date.number)
            panel_heading(panel, INK_HEADING, "History",
                          date.number > 0 ? day_name(date).text : "undated");
        struct row row = begin_row(panel, win->category);
        struct word help = hint_words(win->hints_used);
        if (win->revealed || (win->head_start && win->hints_used == 0))
            help = word_format(win->revealed ? "revealed" : "head start");
        write_cell(&row, 8, INK_PLAIN, clock_words(win->seconds).text);
        write_cell(&row, 10, INK_WARNING, help.text);
        if (win->title)
            write_cell(&row, MAX(row.rest.width, 12), INK_FAINT, win->title);
    }
    sheet_clip(frame->sheet, clip);
}

static void shown(struct screen *screen, bool is_shown)
{
    if (is_shown)
        progress_recover_sizes(app_progress(screen->app), &screen->app->folders);
}

static const struct control controls[] = {READING_CONTROLS, {0}};

const struct screen_type records_screen = {
    .controls = controls, .draw = draw, .keeps_scroll = true, .shown = shown};

void records_open(struct app *app)
{
    app_push(app, CLONE(&(struct screen){.type = &records_screen}, 1));
}
