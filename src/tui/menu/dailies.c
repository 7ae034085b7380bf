/* The screen that lists the daily puzzles, from today's backwards. */
#include "puzzle/kind.h"
#include "tui/menu/menu.h"
#include "tui/widgets/list.h"

enum { DAYS_LISTED = 366, DATE_WIDTH = 15, OUTCOME_WIDTH = 9 };

static struct day days_ago(int count)
{
    return (struct day){day_today().number - count};
}

static void draw_line(struct screen *screen, int index, struct sheet *sheet, struct rect rect)
{
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    struct day day = days_ago(index);
    struct generator_parameters daily = daily_parameters(day);
    const struct win *win = progress_daily(app_progress(screen->app), day);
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
    generating_open(screen->app, daily_parameters(days_ago(index)), days_ago(index), NULL);
}

void dailies_show_streak(struct app *app, struct frame *frame)
{
    int streak = progress_streak(app_progress(app), day_today());
    frame_status(frame, streak ? INK_GOOD : INK_FAINT, word_format("Daily streak %d", streak).text);
}

static void draw(struct screen *screen, struct frame *frame)
{
    struct day day = days_ago(screen->list.selected);
    struct generator_parameters daily = daily_parameters(day);
    const struct win *win = progress_daily(app_progress(screen->app), day);
    struct panel *panel = &frame->panel;
    screen->kind = daily.kind;
    dailies_show_streak(screen->app, frame);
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

static bool go_to(struct screen *screen, const char *line, struct error *error)
{
    struct day day, today = day_today();
    if (!day_named(skip_spaces(line), &day))
        return fail(error, "Write a date like %s.", day_name(today).text);
    if (day.number > today.number)
        return fail(error, "That day has not come yet.");
    screen->list.selected = today.number - day.number;
    screen->list.count = MAX(screen->list.count, screen->list.selected + 1);
    return true;
}

static void ask_day(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_NUMBERS, "Go to which day?",
                  day_name(days_ago(screen->list.selected)).text, go_to);
}

static const struct control controls[] = {
    {"search", "/", "date", "Go to any earlier day", ask_day, 0, NULL},
    {0},
};

const struct screen_type dailies_screen = {
    .controls = controls, WITH_LIST(draw_line, open_line, NULL), .draw = draw};

void dailies_open(struct app *app)
{
    struct screen screen = {&dailies_screen, .list.count = MIN(DAYS_LISTED, day_today().number)};
    app_push(app, CLONE(&screen, 1));
}
