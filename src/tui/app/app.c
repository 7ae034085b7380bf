#include "tui/app/app.h"

#include "game/storage/progress.h"

static void forget_progress(struct app *app)
{
    progress_free(app->progress);
    app->progress = NULL;
}

void app_push(struct app *app, struct screen *screen)
{
    forget_progress(app);
    screen->app = app;
    LIST_PUSH(app->stack, screen);
}

void app_pop(struct app *app)
{
    forget_progress(app);
    LIST_PUSH(app->closed, LIST_LAST(app->stack));
    app->stack.count--;
}

struct screen *app_beneath(const struct screen *screen)
{
    const screen_list *stack = &screen->app->stack;
    for (int i = 1; i < stack->count; i++)
        if (stack->items[i] == screen)
            return stack->items[i - 1];
    return NULL;
}

void app_leave(struct app *app, enum leaving leaving)
{
    app->leaving = leaving;
    for (struct screen *screen; (screen = app_top(app));) {
        if (screen->type->may_close && !screen->type->may_close(screen))
            return;
        app_pop(app);
        if (leaving == GOING_BACK)
            return;
    }
}

void app_carry_on(struct screen *screen, NO_ARGUMENT)
{
    app_pop(screen->app);
    if (screen->app->leaving == QUITTING)
        app_leave(screen->app, QUITTING);
}

void app_notify(struct app *app, enum ink ink, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    if (!strstr(text_string(&app->notice), text_string(&text)))
        text_format(&app->notice, "%s%s", app->notice.length ? "\n" : "", text_string(&text));
    app->notice_ink = ink;
    text_free(&text);
}

void app_report(struct app *app, const struct error *error)
{
    if (!error->cause[0])
        return;
    struct text text = {0};
    error_describe(error, &text);
    if (app->stack.count > 0 || app->closed.count == 0)
        app_notify(app, INK_WARNING, "%s", text_string(&text));
    else if (!strstr(text_string(&app->parting), text_string(&text)))
        text_format(&app->parting, "%s\n", text_string(&text));
    text_free(&text);
}

struct library *app_library(struct app *app)
{
    if (!app->library) {
        struct library library = library_load(&app->folders);
        app->library = CLONE(&library, 1);
    }
    return app->library;
}

struct progress *app_progress(struct app *app)
{
    if (!app->progress) {
        struct error notice = {0};
        app->progress = progress_load(&app->folders, &notice);
        app_report(app, &notice);
    }
    return app->progress;
}

void app_load_theme(struct app *app)
{
    struct error error = {0};
    enum background chosen = app->settings.background;
    if (!theme_load(&app->theme, app->settings.theme.text, terminal_colours(app->terminal),
                    chosen == BACKGROUND_AUTO ? app->background : chosen, &error))
        app_report(app, &error);
}

void app_settings_changed(struct app *app)
{
    app_load_theme(app);
    struct error error = {0};
    if (!settings_save(&app->folders, &app->settings, &error))
        app_report(app, &error);
}

char *origin_title(struct origin origin, const struct game *game)
{
    if (game->daily.number != NO_DAY.number)
        return string_format("Daily %s", day_name(game->daily).text);
    if (origin.pack && origin.pack->name)
        return string_format("%s, no. %d", origin.pack->name, origin.index + 1);
    return string_copy(game->puzzle->title);
}
