/* The screen that shows progress while a puzzle is generated. */
#include "puzzle/kind.h"
#include "tui/pages/pages.h"

#define SECONDS_PER_DRAWING 0.1

struct generating {
    struct screen screen;
    struct generator_parameters parameters;
    struct day daily;
    double started;
    puzzle_receiver *receive; /* Gets the new puzzle; if NULL, it is played. */
};

static void shown(struct screen *screen, bool is_shown)
{
    struct generating *generating = (struct generating *)screen;
    if (!is_shown)
        return;
    generating->started = seconds_now();
    worker_ask(screen->app->worker,
               (struct question){.topic = TOPIC_GENERATION, .parameters = generating->parameters});
}

static void take_answer(struct screen *screen, struct answer *answer)
{
    const struct generating *generating = (struct generating *)screen;
    const struct puzzle *puzzle = answer->generation.puzzle;
    app_pop(screen->app);
    if (!puzzle)
        app_report(screen->app, &answer->generation.error);
    else if (generating->receive)
        generating->receive(app_top(screen->app), puzzle);
    else
        screen->app->play.game(screen->app, puzzle, (struct origin){.daily = generating->daily});
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct generating *generating = (struct generating *)screen;
    struct generator_parameters parameters = generating->parameters;
    const struct meter *meter = worker_meter(screen->app->worker);
    const char *grade = parameters.grade == GRADE_NONE ? "any grade" : grade_name(parameters.grade);
    struct panel *panel = &frame->panel;
    frame_status(frame, INK_PLAIN, clock_words((int)(seconds_now() - generating->started)).text);
    frame_title(frame, "New puzzle");
    frame_fill_with_panel(frame);
    panel->lines = MAX(panel->lines, panel->rect.height / 2 - 3);
    panel_text(panel, INK_HEADING, "Generating: %s %d×%d, %s", parameters_label(&parameters),
               parameters.size.rows, parameters.size.columns,
               parameters.technique ? parameters.technique->name : grade);
    panel_gap(panel);
    struct rect bar = panel_reserve(panel, 1), clip = sheet_clip(frame->sheet, panel->rect);
    draw_bar(frame->sheet, bar, meter->done, meter->total);
    sheet_clip(frame->sheet, clip);
    panel_gap(panel);
    panel_offer(screen, panel, "back", "cancel");
}

static double tend(struct screen *screen)
{
    (void)screen;
    return seconds_now() + SECONDS_PER_DRAWING;
}

const struct screen_type generating_screen = {
    .draw = draw, .answer = take_answer, .shown = shown, .tend = tend};

void generating_open(struct app *app, struct generator_parameters parameters, struct day daily,
                     puzzle_receiver *receive)
{
    struct generating page = {
        {&generating_screen, .kind = parameters.kind}, parameters, daily, .receive = receive};
    app_push(app, CLONE(&page, 1));
}
