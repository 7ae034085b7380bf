/* `play` and `edit`: the commands that open a screen. */
#include <sys/stat.h>

#include "cli/commands/commands.h"
#include "tui/editor/editor.h"
#include "tui/event_loop.h"
#include "tui/menu/menu.h"

/* Starts the full-screen program with the menu at the bottom, for other screens to return to. */
static struct app *open_app(struct call *call)
{
    struct error error = {0};
    struct app *app = app_open(&error);
    if (app)
        menu_open(app);
    else
        call_report(call, &error);
    return app;
}

static enum status run_app(struct call *call, struct app *app)
{
    struct text parting = {0};
    app_run(app, &parting);
    bool failed = parting.length > 0; /* Errors only, such as a failed save. */
    call_tell(call, &parting);
    text_free(&parting);
    return failed ? STATUS_ERROR : STATUS_OK;
}

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static enum status play_source(struct call *call, const char *argument)
{
    struct error error = {0};
    struct source *source = source_open(argument, call->options.kind, &error);
    struct pack pack = source ? pack_read(source) : (struct pack){.first_error = error};
    if (pack.puzzles.count == 0)
        call_report(call, &pack.first_error);
    struct app *app = pack.puzzles.count > 0 ? open_app(call) : NULL;
    if (app)
        opening_pack(app, pack, is_file(argument) ? argument : NULL);
    else
        pack_free(&pack);
    return app ? run_app(call, app) : STATUS_ERROR;
}

enum status play_run(struct call *call)
{
    const struct options *options = &call->options;
    const char *argument = options->arguments[0];
    /* A file named like a kind, such as "sudoku", is opened as a file; a folder is ignored. */
    struct generator_parameters named = {0};
    bool is_kind = argument && !is_file(argument) && parameters_named(argument, &named);
    bool generates = is_kind && !kind_is_window(named.kind);
    if (!generates && options->given & (WITH(OPTION_SIZE) | WITH(OPTION_GRADE)))
        return call_refuse(call, "--size and --grade are for a new puzzle, as in 'quadrille play "
                                 "masyu --grade hard'");
    if (argument && !is_kind)
        return play_source(call, argument);
    named.size = option_given(options, OPTION_SIZE) ? options->size : named.size;
    named.grade = option_given(options, OPTION_GRADE) ? options->grade : GRADE_EASY;
    named.seed = random_fresh_seed();
    struct error error = {0};
    if (generates && !parameters_check(&named, &error))
        return call_report(call, &error);
    struct app *app = open_app(call);
    if (app && generates)
        generating_open(app, named, NO_DAY, NULL);
    else if (app && is_kind)
        explorer_open(app);
    return app ? run_app(call, app) : STATUS_ERROR;
}

enum status edit_run(struct call *call)
{
    const struct options *options = &call->options;
    struct error error = {0};
    struct folders folders = folders_find();
    struct draft_file *file =
        draft_file_named(&folders, options->arguments[0], options->kind, options->size, &error);
    folders_free(&folders);
    if (!file)
        return call_report(call, &error);
    struct app *app = open_app(call);
    if (!app) {
        draft_file_close(file, false);
        return STATUS_ERROR;
    }
    editor_push(app, file);
    app_report(app, &error);
    return run_app(call, app);
}
