#include "tui/event_loop.h"

#include <string.h>

#include "tui/controls.h"
#include "tui/dispatch.h"
#include "tui/opening.h"
#include "tui/screens/screens.h"

/* A flood of input is taken in batches, so that the screen and the save keep up with it. */
enum { EVENTS_PER_DRAWING = 256, WHEEL_LINES = 3 };

struct app *app_open(struct error *error)
{
    struct terminal *terminal = terminal_open(error);
    if (!terminal)
        return NULL;
    struct worker *worker = worker_new(error);
    if (!worker) {
        terminal_close(terminal);
        return NULL;
    }
    struct app *app = NEW(struct app, 1);
    struct error notice = {0};
    app->terminal = terminal;
    app->worker = worker;
    app->play = (struct ways_into_play){play_open, play_open_test};
    app->common_controls = common_controls;
    app->folders = folders_find();
    app->settings = settings_load(&app->folders, &notice);
    app_report(app, &notice);
    dispatch_check_bindings(app);
    app_load_theme(app);
    terminal_use_mouse(terminal, app->settings.mouse);
    return app;
}

/* Brings the screens into step with the stack. One that comes to the top may push another. */
static void settle(struct app *app)
{
    while (app->shown != app_top(app) || app->closed.count > 0) {
        if (app->shown && app->shown->type->shown)
            app->shown->type->shown(app->shown, false);
        worker_cancel_all(app->worker);
        if (app->dialog.screen != app_top(app))
            dialog_close(&app->dialog);
        for (int i = 0; i < app->closed.count; i++)
            app->closed.items[i]->type->free(app->closed.items[i]);
        app->closed.count = 0;
        app->panel.scroll = 0;
        app->shown = app_top(app);
        if (app->shown && app->shown->type->shown)
            app->shown->type->shown(app->shown, true);
    }
}

static void follow_up(struct app *app)
{
    struct screen *screen = app->shown;
    if (screen && screen == app_top(app) && screen->type->after)
        screen->type->after(screen);
    settle(app);
    if (opening_finish(app))
        settle(app);
}

static void handle_mouse(struct app *app, struct mouse mouse)
{
    struct screen *screen = app->shown;
    int key = mouse.action == MOUSE_PRESS ? footer_key_at(&app->footer, mouse.at) : NO_KEY;
    if (key != NO_KEY) {
        dispatch_key(screen, key);
    } else if (app->dialog.screen) {
        return;
    } else if (mouse.action == MOUSE_WHEEL && rect_holds(app->panel.rect, mouse.at)) {
        app->panel.scroll += WHEEL_LINES * ((mouse.wheel == SOUTH) - (mouse.wheel == NORTH));
    } else {
        if (mouse.action == MOUSE_PRESS)
            text_clear(&app->notice);
        if (screen_widget(screen))
            screen_widget(screen)->mouse(screen, mouse);
        if (screen->type->mouse)
            screen->type->mouse(screen, mouse);
    }
}

static void open_paste(struct screen *screen, const char *text)
{
    struct error error = {0};
    text_clear(&screen->app->notice);
    opening_paste(screen, text, &error);
    app_report(screen->app, &error);
}

static void handle(struct app *app, const struct event *event)
{
    struct screen *screen = app->shown;
    if (event->type == EVENT_BACKGROUND) {
        app->background = event->light ? BACKGROUND_LIGHT : BACKGROUND_DARK;
        app_load_theme(app);
    } else if (event->type == EVENT_NONE || dialog_handle(&app->dialog, event)) {
        return;
    } else if (event->type == EVENT_KEY) {
        dispatch_key(screen, event->key);
    } else if (event->type == EVENT_MOUSE) {
        handle_mouse(app, event->mouse);
    } else if (strlen(event->pasted) > LONGEST_PASTE) {
        app_notify(app, INK_WARNING, "That paste is over 1 MB. Put it in a file, and open that.");
    } else if (!app->dialog.screen) {
        (screen->type->paste ? screen->type->paste : open_paste)(screen, event->pasted);
    }
}

/* True if more input may be waiting. */
static bool take_events(struct app *app)
{
    struct event event;
    for (int i = 0; i < EVENTS_PER_DRAWING; i++) {
        if (!app->shown || !terminal_read(app->terminal, &event))
            return false;
        handle(app, &event);
        if (event.type != EVENT_NONE)
            follow_up(app);
    }
    return true;
}

static void take_answers(struct app *app)
{
    for (struct answer answer; app->shown && worker_take(app->worker, &answer);) {
        if (app->shown->type->answer)
            app->shown->type->answer(app->shown, &answer);
        answer_free(&answer);
        follow_up(app);
    }
}

static void draw_screen(struct app *app, struct sheet *sheet)
{
    struct frame frame = frame_new(sheet, app->panel.scroll);
    frame.notice = app->notice.length ? text_string(&app->notice) : NULL;
    frame.notice_ink = app->notice_ink;
    app->shown->type->draw(app->shown, &frame);
    frame_finish(&frame);
    app->panel = frame.panel;
    control_list controls = controls_in_force(app->shown);
    app->footer = footer_draw(sheet, &app->settings, &controls);
    LIST_FREE(controls);
    dialog_draw(&app->dialog, sheet);
}

static void draw_too_small(struct sheet *sheet)
{
    struct panel panel = {.sheet = sheet, .rect = sheet->clip};
    panel_text(&panel, INK_WARNING, "Window too small: needs %d×%d", LEAST_WIDTH, LEAST_HEIGHT);
}

static void draw(struct app *app)
{
    struct panel *panel = &app->panel;
    panel->scroll = MAX(MIN(panel->scroll, panel->lines - panel->rect.height), 0);
    struct sheet sheet = terminal_sheet(app->terminal);
    if (sheet.width < LEAST_WIDTH || sheet.height < LEAST_HEIGHT)
        draw_too_small(&sheet);
    else
        draw_screen(app, &sheet);
    terminal_show(app->terminal, &sheet, &app->theme);
    sheet_free(&sheet);
}

/* Draws, and returns when to wake. Tending may have something to say. */
static double draw_and_tend(struct app *app)
{
    draw(app);
    int said = app->notice.length;
    double deadline = app->shown->type->tend ? app->shown->type->tend(app->shown) : 0;
    if (app->notice.length != said)
        draw(app);
    return deadline;
}

static void suspend(struct app *app)
{
    const struct screen_type *type = app->shown->type;
    if (type->shown)
        type->shown(app->shown, false);
    worker_cancel_all(app->worker);
    terminal_suspend(app->terminal);
    app->shown = NULL;
    settle(app);
}

static void free_app(struct app *app)
{
    terminal_close(app->terminal);
    worker_free(app->worker);
    if (app->library)
        library_free(app->library);
    free(app->library);
    for (int i = 0; i < app->opened.count; i++) {
        library_pack_free(app->opened.items[i]);
        free(app->opened.items[i]);
    }
    LIST_FREE(app->opened);
    settings_free(&app->settings);
    folders_free(&app->folders);
    LIST_FREE(app->stack);
    LIST_FREE(app->closed);
    text_free(&app->notice);
    text_free(&app->parting);
    free(app);
}

void app_run(struct app *app, struct text *parting)
{
    settle(app);
    for (bool busy = false; app->shown;) {
        double deadline = draw_and_tend(app);
        settle(app); /* Tending may have opened a screen. */
        enum waking waking = terminal_wait(app->terminal, worker_descriptor(app->worker),
                                           busy ? seconds_now() : deadline);
        if (waking == WAKE_TO_SUSPEND)
            suspend(app);
        take_answers(app);
        busy = take_events(app);
        while (waking == WAKE_TO_END && app->stack.count > 0)
            app_pop(app);
        settle(app);
    }
    text_add(parting, text_string(&app->parting));
    free_app(app);
}
