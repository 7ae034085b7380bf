/* The screen that shows progress while a puzzle is generated. */
#include "puzzle/kind.h"
#include "tui/pages/pages.h"

#define SECONDS_PER_DRAWING 0.1

struct generating {
    struct screen screen;
    struct generator_parameters parameters;
    struct day daily;
    double started;
    puzzle_receiver *receive; /* If NULL, the new puzzle is played. */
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
    puzzle_receiver *receive = ((struct generating *)screen)->receive;
    app_pop(screen->app);
    if (answer->generation.puzzle && receive)
        receive(app_top(screen->app), answer->generation.puzzle);
    else if (answer->generation.puzzle)
        screen->app->play.game(screen->app, answer->generation.puzzle,
                               (struct origin){.daily = ((struct generating *)screen)->daily});
    else
        app_report(screen->app, &answer->generation.error);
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
    .draw = draw,
    .answer = take_answer,
    .shown = shown,
    .tend = tend,
};

void generating_open(struct app *app, struct generator_parameters parameters, struct day daily)
{
    struct generating *generating = NEW(struct generating, 1);
    *generating = (struct generating){
        {.type = &generating_screen, .kind = parameters.kind}, parameters, daily, 0, NULL};
    app_push(app, &generating->screen);
}

void generating_open_for(struct screen *screen, struct generator_parameters parameters,
                         puzzle_receiver *receive)
{
    generating_open(screen->app, parameters, NO_DAY);
    ((struct generating *)app_top(screen->app))->receive = receive;
}
