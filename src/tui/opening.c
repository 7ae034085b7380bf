#include "tui/opening.h"

#include <string.h>

#include "formats/yaml/document.h"
#include "game/storage/save.h"
#include "tui/editor/editor.h"
#include "tui/screens/screens.h"

/* The panel of play says what was not understood, for as long as the game lasts. */
static bool warns_as_the_panel_does(const struct pack *pack)
{
    const char *unread = pack->puzzles.items[0].puzzle->unread;
    struct error warning = {0};
    if (unread && pack->puzzles.count == 1)
        fail(&warning, UNREAD_WARNING, unread);
    return strcmp(warning.cause, pack->first_warning.cause) == 0;
}

void opening_pack(struct app *app, struct pack pack, const char *path)
{
    app_report(app, &pack.first_error);
    if (pack.error_count > 1)
        app_notify(app, INK_WARNING, "In all, %d puzzles could not be read.", pack.error_count);
    if (!warns_as_the_panel_does(&pack))
        app_report(app, &pack.first_warning);
    struct library_pack *entry = NEW(struct library_pack, 1);
    *entry = library_pack_new(pack, path);
    LIST_PUSH(app->opened, entry);
    if (pack.puzzles.count > 1)
        pack_open(app, entry);
    else
        play_open(app, pack.puzzles.items[0].puzzle,
                  origin_of_level((struct level){.entry = entry}));
}

bool opening_takes_paste(const struct screen *screen)
{
    const screen_list *stack = &screen->app->stack;
    for (int i = 0; i < stack->count; i++)
        if (stack->items[i]->type == &editor_screen)
            return false;
    return true;
}

/* A screen that may not close has opened a dialog, which is not wanted here. */
static bool games_are_saved(struct app *app)
{
    for (int i = 0; i < app->stack.count; i++) {
        struct screen *screen = app->stack.items[i];
        if (screen->type->may_close && !screen->type->may_close(screen)) {
            dialog_close(&app->dialog);
            return false;
        }
    }
    return true;
}

bool opening_paste(struct screen *screen, const char *text, struct error *error)
{
    struct app *app = screen->app;
    if (!opening_takes_paste(screen))
        return fail(error, "A paste opens no game until you have left the editor.");
    struct pack pack = pack_read_pasted(text, screen->kind);
    if (pack.puzzles.count == 0) {
        *error = pack.first_error;
        pack_free(&pack);
        return false;
    }
    if (!games_are_saved(app)) {
        pack_free(&pack);
        return fail(error, "This game is not saved, so a paste opens no other until you leave it.");
    }
    while (app->stack.count > 1)
        app_pop(app);
    app->pasted.pack = pack;
    app->pasted.text = string_copy(text);
    return true;
}

/* A position that was copied from a game is taken as a saved game's file is. */
static void import_position(struct app *app, const struct puzzle *puzzle, const char *text)
{
    struct node *root = tree_parse("paste", text, strlen(text), &(struct error){0});
    if (node_find(root, "game")) {
        struct error notice = {0}, failure = {0};
        struct save *save = save_open(&app->folders, puzzle, &notice);
        save_import_document(save, root, &notice);
        save_close(save, &failure);
        app_report(app, &notice);
        app_report(app, &failure);
    }
    tree_free(root);
}

bool opening_finish(struct app *app)
{
    if (!app->pasted.text)
        return false;
    struct pack pack = app->pasted.pack;
    if (pack.puzzles.count == 1)
        import_position(app, pack.puzzles.items[0].puzzle, app->pasted.text);
    opening_pack(app, pack, NULL);
    free(app->pasted.text);
    app->pasted.text = NULL;
    return true;
}

void opening_prompt(struct screen *screen, int unused)
{
    (void)unused;
    dialog_prompt_lines(screen, LINK_QUESTION, NULL, opening_paste);
}
