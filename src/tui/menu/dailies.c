/* The screen that lists the daily puzzles, from today's backwards. */
#include "game/play/calendar.h"
#include "puzzle/kind.h"
#include "solver/generate.h"
#include "tui/menu/menu.h"
#include "tui/widgets/list.h"

enum { DAYS_LISTED = 366, DATE_WIDTH = 15, OUTCOME_WIDTH = 9 };

struct dailies {
    struct screen screen;
    struct list list;
    struct day today;
    struct progress *progress;
};

static struct dailies *page_of(struct screen *screen)
{
    return (struct dailies *)screen;
}

static struct day day_at(struct screen *screen, int index)
{
    return (struct day){page_of(screen)->today.number - index};
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    struct day day = day_at(screen, index);
    struct generator_parameters daily = daily_parameters(day);
    const struct win *win = progress_daily(page_of(screen)->progress, day);
    list_write_columns(
        sheet, rect, word_format("%s %s", weekdays[day_of_week(day)], day_name(day).text).text,
        DATE_WIDTH, word_format("%-7s%s", daily.kind->label, grade_name(daily.grade)).text);
    if (win)
        sheet_write(sheet, rect.x + rect.width - OUTCOME_WIDTH, rect.y,
                    word_format(" %-8s", win_outcome(win)).text,
                    win_earns_streak(win) ? INK_GOOD : INK_WARNING);
}

static void open_line(struct screen *screen, int index)
{
    generating_open(screen->app, daily_parameters(day_at(screen, index)), day_at(screen, index));
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct dailies *page = page_of(screen);
    struct day day = day_at(screen, page->list.selected);
    struct generator_parameters daily = daily_parameters(day);
    const struct win *win = progress_daily(page->progress, day);
    struct panel *panel = &frame->panel;
    int streak = progress_streak(page->progress, page->today);
    screen->kind = daily.kind;
    frame_status(frame, streak ? INK_GOOD : INK_FAINT, word_format("Daily streak %d", streak).text);
    frame_title(frame, "Earlier days");
    list_draw(screen, frame);
    panel_heading(panel, INK_HEADING, day_name(day).text, NULL);
    panel_gap(panel);
    panel_fact(panel, "Puzzle", "%s %d×%d", daily.kind->label, daily.size.rows, daily.size.columns);
    panel_fact(panel, "Grade", "%s", grade_name(daily.grade));
    if (win)
        panel_fact(panel, "Time", "%s", clock_words(win->seconds).text);
    panel_gap(panel);
    panel_text(panel, INK_FAINT,
               "A puzzle adds to your streak if you solve it on its day or the next, without "
               "seeing the solution.");
}

static void shown(struct screen *screen, bool is_shown)
{
    app_refresh_progress(screen->app, &page_of(screen)->progress, is_shown);
}

static bool go_to(struct screen *screen, const char *line, struct error *error)
{
    struct day day, today = page_of(screen)->today;
    if (!day_named(skip_spaces(line), &day))
        return fail(error, "Write a date like %s.", day_name(today).text);
    if (day.number > today.number)
        return fail(error, "That day has not come yet.");
    screen->list->selected = today.number - day.number;
    screen->list->count = MAX(screen->list->count, screen->list->selected + 1);
    return true;
}

static void ask_day(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_NUMBERS, "Go to which day?",
                  day_name(day_at(screen, screen->list->selected)).text, go_to);
}

static const struct control controls[] = {
    {"search", "/", "date", "Go to any earlier day", ask_day, 0, NULL},
    {0},
};

const struct screen_type dailies_screen = {
    .controls = controls, .widget = &list_widget, .draw = draw, .shown = shown};

void dailies_open(struct app *app)
{
    static const struct list_type type = {draw_line, open_line, NULL};
    struct dailies *page = NEW(struct dailies, 1);
    page->screen = (struct screen){.type = &dailies_screen, .list = &page->list};
    page->today = day_today();
    page->list = (struct list){.type = &type, .count = MIN(DAYS_LISTED, page->today.number)};
    app_push(app, &page->screen);
}
