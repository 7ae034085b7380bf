#include "tui/event_loop.h"

#include "formats/yaml/document.h"
#include "game/storage/save.h"
#include "tui/editor/editor.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"

/* Says whether a pack's warning is about unread parts of a puzzle. The play screen always lists
 * those, so the warning need not be shown a second time. */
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
    *entry = library_pack_new(pack, NULL);
    entry->path = string_copy(path);
    LIST_PUSH(app->opened, entry);
    if (pack.puzzles.count > 1)
        pack_open(app, entry, 0);
    else
        play_open(app, pack.puzzles.items[0].puzzle,
                  (struct origin){&entry->pack, .path = entry->path});
}

static bool opening_takes_paste(const struct screen *screen)
{
    const screen_list *stack = &screen->app->stack;
    for (int i = 0; i < stack->count; i++)
        if (stack->items[i]->type == &editor_screen)
            return false;
    return true;
}

/* Says whether the open games are saved. If not, a paste gives an error rather than a dialog. */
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

static void hide_screen(struct app *app)
{
    if (app->shown && app->shown->type->shown)
        app->shown->type->shown(app->shown, false);
    worker_cancel_all(app->worker);
    app->shown = NULL;
}

/* Tells screens that they have been hidden or shown, and frees the closed ones. It loops because a
 * screen that comes to the top may push another. */
static void update_stack(struct app *app)
{
    while (app->shown != app_top(app) || app->closed.count > 0) {
        hide_screen(app);
        if (app->dialog.screen != app_top(app))
            dialog_close(&app->dialog);
        for (int i = 0; i < app->closed.count; i++) {
            struct screen *closed = app->closed.items[i];
            if (closed->type->free)
                closed->type->free(closed);
            free(closed);
        }
        app->closed.count = 0;
        app->panel.scroll = 0;
        app->shown = app_top(app);
        if (app->shown && app->shown->type->shown)
            app->shown->type->shown(app->shown, true);
    }
}

/* A pasted text may hold the moves of a game, which are imported as from a saved game's file. */
static void import_position(struct app *app, const struct puzzle *puzzle, const char *text)
{
    struct node *root = tree_parse("paste", text, strlen(text), &(struct error){0});
    if (node_find(root, "game")) {
        struct error notice = {0}, failure = {0};
        struct save *save = save_open(&app->folders, puzzle, NULL, &notice);
        save_import_document(save, root, &notice);
        save_close(save, &failure);
        app_report(app, &notice);
        app_report(app, &failure);
    }
    tree_free(root);
}

/* The old screens are closed first, so that their games are saved before the pasted one opens. */
static bool opening_paste(struct screen *screen, const char *text, struct error *error)
{
    struct app *app = screen->app;
    if (!opening_takes_paste(screen))
        return fail(error, "A paste opens no game until you have left the editor.");
    struct pack pack = pack_read_pasted(text, screen->kind);
    if (pack.puzzles.count == 0 || !games_are_saved(app)) {
        if (pack.puzzles.count == 0)
            *error = pack.first_error;
        else
            fail(error, "This game is not saved, so a paste opens no other until you leave it.");
        pack_free(&pack);
        return false;
    }
    while (app->stack.count > 1)
        app_pop(app);
    update_stack(app);
    if (pack.puzzles.count == 1)
        import_position(app, pack.puzzles.items[0].puzzle, text);
    opening_pack(app, pack, NULL);
    return true;
}

static void opening_prompt(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_LINES, LINK_QUESTION, NULL, opening_paste);
}

static void scroll_panel(struct screen *screen, int pages)
{
    controls_scroll(screen, pages * MAX(screen->app->panel.rect.height - 1, 1));
}

static void redraw(struct screen *screen, NO_ARGUMENT)
{
    terminal_redraw(screen->app->terminal);
}

static void open_help(struct screen *screen, NO_ARGUMENT)
{
    help_open(screen);
}

static void leave(struct screen *screen, int how)
{
    app_leave(screen->app, (enum leaving)how);
}

static bool can_go_back(const struct screen *screen)
{
    return app_beneath(screen) != NULL;
}

static const struct control common_controls[] = {
    {"page-up", "PgUp", NULL, "Scroll the text", scroll_panel, -1, NULL},
    {"page-down", "PgDn", NULL, NULL, scroll_panel, 1, NULL},
    {"paste", "Ctrl-O", NULL, "Open a link, a game ID or a grid; or just paste one", opening_prompt,
     0, opening_takes_paste},
    {"redraw", "Ctrl-L", NULL, "Draw the screen afresh", redraw, 0, NULL},
    {"back", "Esc", "back", "Go back", leave, GOING_BACK, can_go_back},
    {"help", "F1", "help", "Show the rules and the keys", open_help, 0, NULL},
    {"quit", "q", "quit", "Quit; a game is saved", leave, QUITTING, NULL},
    {0},
};

static void dispatch_key(struct screen *screen, int key)
{
    struct app *app = screen->app;
    control_list list = controls_of(screen, IN_FORCE);
    const struct control *control = keymap_find(&app->settings, &list, key);
    LIST_FREE(list);
    if (!control || (app->dialog.screen && control->act != leave))
        return;
    dialog_close(&app->dialog);
    if (control->act != scroll_panel) {
        text_clear(&app->notice);
        app->panel.scroll = screen->type->keeps_scroll ? app->panel.scroll : 0;
        if (screen->type->before)
            screen->type->before(screen, control);
    }
    bool takes_digit = strcmp(control->keys, "0-9") == 0 && key >= '0' && key <= '9';
    bool takes_letter = strcmp(control->keys, "A-Z") == 0 && key >= 'A' && key <= 'Z';
    control->act(screen, takes_digit    ? key - '0'
                         : takes_letter ? key - 'A' + 10
                                        : control->argument);
}

static const struct screen_type *const screen_types[] = {
    &play_screen,       &editor_screen,   &chooser_screen,
    &menu_screen,       &family_screen,   &pack_screen,
    &generating_screen, &explorer_screen, &help_screen,
    &lessons_screen,    &lesson_screen,   &settings_screen,
    &records_screen,    &link_screen,     &unfinished_screen,
    &dailies_screen,    &print_screen,    NULL,
};

static void check_bindings(struct app *app)
{
    static struct clue_controls clue_controls[KINDS];
    control_list *all = &app->actions;
    controls_gather(all, common_controls, NULL);
    for (const struct screen_type *const *type = screen_types; *type; type++) {
        if ((*type)->widget)
            controls_gather(all, (*type)->widget->controls, NULL);
        controls_gather(all, (*type)->controls, NULL);
        controls_gather(all, (*type)->tools, NULL);
    }
    for (int i = 0; i < KINDS; i++) {
        clue_controls[i] = editor_clue_controls(kinds[i]);
        controls_gather(all, clue_controls[i].rows, NULL);
    }
    struct error error = {0};
    if (!keymap_check(&app->settings, all, &error)) {
        error_set_file(&error, "config.yaml");
        app_report(app, &error);
    }
}

/* A flood of input is taken in batches, so that the screen and the save keep up with it. */
enum { EVENTS_PER_DRAWING = 256, WHEEL_LINES = 3 };

struct app *app_open(struct error *error)
{
    struct terminal *terminal = terminal_open(error);
    struct worker *worker = terminal ? worker_new(error) : NULL;
    if (terminal && !worker)
        terminal_close(terminal);
    if (!worker)
        return NULL;
    struct app *app = NEW(struct app, 1);
    struct error notice = {0};
    app->terminal = terminal;
    app->worker = worker;
    app->play = (struct ways_into_play){play_open, play_open_test};
    app->common_controls = common_controls;
    app->folders = folders_find();
    app->settings = settings_load(&app->folders, &notice);
    app_report(app, &notice);
    check_bindings(app);
    app_load_theme(app);
    return app;
}

/* Ends the handling of an event, or of an answer from the worker. */
static void follow_up(struct app *app)
{
    struct screen *screen = app->shown;
    if (screen && screen == app_top(app) && screen->type->after)
        screen->type->after(screen);
    update_stack(app);
}

static void handle_mouse(struct app *app, struct mouse mouse)
{
    struct screen *screen = app->shown;
    int key = NO_KEY;
    for (int i = 0; mouse.action == MOUSE_PRESS && i < app->footer.count; i++)
        if (rect_holds(app->footer.items[i].rect, mouse.at))
            key = app->footer.items[i].key;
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

static void handle(struct app *app, const struct event *event)
{
    struct screen *screen = app->shown;
    if (event->type == EVENT_BACKGROUND) {
        app->background = event->light ? BACKGROUND_LIGHT : BACKGROUND_DARK;
        app_load_theme(app);
    } else if (dialog_handle(&app->dialog, event)) {
        return;
    } else if (event->type == EVENT_KEY) {
        dispatch_key(screen, event->key);
    } else if (event->type == EVENT_MOUSE) {
        handle_mouse(app, event->mouse);
    } else if (strlen(event->pasted) > LONGEST_PASTE) {
        app_notify(app, INK_WARNING, "That paste is over 1 MB. Put it in a file, and open that.");
    } else if (!app->dialog.screen) {
        struct error error = {0};
        text_clear(&app->notice);
        if (!(screen->type->paste ? screen->type->paste : opening_paste)(screen, event->pasted,
                                                                         &error))
            app_report(app, &error);
    }
}

/* Handles a batch of events. Returns true if more may be waiting. */
static bool take_events(struct app *app)
{
    struct event event;
    for (int i = 0; i < EVENTS_PER_DRAWING; i++) {
        if (!app->shown || !terminal_read(app->terminal, &event))
            return false;
        if (event.type != EVENT_NONE && event.type != EVENT_REPLY) {
            handle(app, &event);
            follow_up(app);
        }
    }
    return true;
}

static void draw(struct app *app)
{
    struct panel *panel = &app->panel;
    panel->scroll = MAX(MIN(panel->scroll, panel->lines - panel->rect.height), 0);
    struct sheet sheet = terminal_sheet(app->terminal, &app->settings);
    sheet.palette = &app->theme.palette;
    if (sheet.width < LEAST_WIDTH || sheet.height < LEAST_HEIGHT) {
        panel_text(&(struct panel){.sheet = &sheet, .rect = sheet.clip}, INK_WARNING,
                   "Window too small: needs %d×%d", LEAST_WIDTH, LEAST_HEIGHT);
    } else {
        struct frame frame = frame_new(&sheet, panel->scroll);
        frame.notice = app->notice.length ? text_string(&app->notice) : NULL;
        frame.notice_ink = app->notice_ink;
        app->shown->type->draw(app->shown, &frame);
        frame_finish(&frame);
        *panel = frame.panel;
        footer_draw(app->shown, &sheet);
        dialog_draw(&app->dialog, &sheet);
    }
    terminal_show(app->terminal, sheet, &app->theme);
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
    LIST_FREE(app->actions);
    LIST_FREE(app->footer);
    LIST_FREE(app->stack);
    LIST_FREE(app->closed);
    text_free(&app->notice);
    text_free(&app->parting);
    free(app);
}

void app_run(struct app *app, struct text *parting)
{
    update_stack(app);
    for (bool busy = false; app->shown;) {
        draw(app);
        int said = app->notice.length;
        double deadline = app->shown->type->tend ? app->shown->type->tend(app->shown) : 0;
        if (app->notice.length != said) /* The screen's timed work has added a notice. */
            draw(app);
        update_stack(app); /* The screen's `tend` may have opened another. */
        enum waking waking = terminal_wait(app->terminal, worker_descriptor(app->worker),
                                           busy ? seconds_now() : deadline);
        for (struct answer answer; app->shown && worker_take(app->worker, &answer);) {
            if (app->shown->type->answer)
                app->shown->type->answer(app->shown, &answer);
            answer_free(&answer);
            follow_up(app);
        }
        busy = take_events(app);
        if (waking == WAKE_TO_SUSPEND && app->shown) {
            hide_screen(app);
            terminal_suspend(app->terminal);
        }
        while (waking == WAKE_TO_END && app->stack.count > 0)
            app_pop(app);
        update_stack(app);
    }
    text_add(parting, text_string(&app->parting));
    free_app(app);
}
