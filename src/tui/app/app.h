/* app.h: the running program, which is a stack of screens and the things that they share. A screen
 * embeds a struct screen as the first member of its own struct. The app owns everything in it,
 * including each screen that has been pushed. */
#ifndef TUI_APP_APP_H
#define TUI_APP_APP_H

#include "game/storage/library.h"
#include "solver/worker.h"
#include "tui/app/dialog.h"
#include "tui/app/frame.h"
#include "tui/terminal/terminal.h"

struct app;
struct board;
struct board_input;
struct progress;

/* A list or a board, which brings keys of its own and takes the mouse. */
struct widget {
    const struct control *controls;
    void (*mouse)(struct screen *screen, struct mouse mouse);
};

/* The state of a screen's lines to choose from, which widgets/list.h draws and moves through. */
struct list {
    int count, selected;
    /* Optional, for two columns where there is room: the lines from `fold` on stand beside those
     * from `fold_beside` on. The lines before those have the whole width. */
    int fold, fold_beside;
    int top;          /* The first visible row. */
    struct rect rect; /* Where the list was last drawn. */
};

/* What a kind of screen does. Every member but `draw` may be left out. The app adds the keys for
 * help, back, quit and scrolling, and frees the screen's own memory after calling `free`. */
struct screen_type {
    const struct control *controls; /* Ended by {0}. */
    void (*draw)(struct screen *screen, struct frame *frame);
    void (*free)(struct screen *screen);

    const struct control *tools; /* Further keys, which help lists apart. */
    const struct widget *widget; /* Its keys work while the screen has an `input` or list lines. */
    /* These draw and open a line of the screen's list. Without is_choice, any can be chosen. */
    void (*draw_line)(struct screen *screen, int index, struct sheet *sheet, struct rect rect);
    void (*open_line)(struct screen *screen, int index);
    bool (*is_choice)(const struct screen *screen, int index);
    bool keeps_scroll; /* Otherwise any action takes the panel back to its top. */
    /* This is called just before each action, except scrolling the panel. */
    void (*before)(struct screen *screen, const struct control *control);
    void (*after)(struct screen *screen); /* This is called after each event and answer. */
    void (*mouse)(struct screen *screen, struct mouse mouse);
    line_reply *paste; /* Handles pasted text. If NULL, a paste opens a game. */
    /* The top screen gets the worker's answers here, and may take over what they own. */
    void (*answer)(struct screen *screen, struct answer *answer);
    /* This is called when the screen comes to the top of the stack or leaves it. Leaving cancels
     * its questions to the worker. */
    void (*shown)(struct screen *screen, bool shown);
    /* This is called after each drawing. It returns the time, by seconds_now, at which to draw
     * again even without input, or 0 for never. */
    double (*tend)(struct screen *screen);
    /* This is asked before "back" or "quit". To consult the user, open a dialog, return false, and
     * call app_carry_on once it is answered. A signal closes screens without asking. */
    bool (*may_close)(struct screen *screen);
};

struct screen {
    const struct screen_type *type;
    const struct kind *kind; /* Help shows this kind's rules. It may be NULL. */
    struct app *app;         /* Set by app_push. */
    /* A screen sets whichever of these widgets it has. */
    struct board *board;
    struct board_input *input;
    struct list list;
    /* Optional keys that depend on the puzzle. They take precedence over the type's. */
    const struct control *board_controls;
};

static inline const struct widget *screen_widget(const struct screen *screen)
{
    return screen->input || screen->list.count > 0 ? screen->type->widget : NULL;
}

/* Returns "Sudoku ladder, no. 24", "Daily 2026-12-25", the title or NULL. The caller frees it. */
char *origin_title(struct origin origin, const struct game *game);

enum leaving { STAYING, GOING_BACK, QUITTING };

typedef LIST(struct screen *) screen_list;

/* The editor and the generating screen start a game through these functions, because they cannot
 * include play, which includes them. */
struct ways_into_play {
    void (*game)(struct app *app, const struct puzzle *puzzle, struct origin origin);
    void (*test)(struct app *app, const struct puzzle *puzzle);
};

/* Screens may use `folders`, `settings`, `worker` and `play` directly. */
struct app {
    struct folders folders;
    struct settings settings;
    struct worker *worker;
    struct ways_into_play play;

    struct terminal *terminal;
    struct theme theme;
    enum background background; /* The background that the terminal reported. */
    struct library *library;
    struct progress *progress;
    LIST(struct library_pack *) opened; /* Packs opened from a file or a paste. */

    screen_list stack;
    screen_list closed; /* These are freed after the current event. */
    struct screen *shown;
    enum leaving leaving;
    const struct control *common_controls; /* The keys that every screen has. */
    control_list actions;                  /* The key bindings of all screens together. */
    struct dialog dialog;
    LIST(struct footer_button) footer;

    struct text notice;
    enum ink notice_ink;
    struct text parting; /* Errors that came too late to be drawn, kept for after exit. */
    struct panel panel;  /* The side panel as it was last drawn. */
};

static inline struct screen *app_top(const struct app *app)
{
    return app->stack.count > 0 ? LIST_LAST(app->stack) : NULL;
}

void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);                           /* Closes it without calling may_close. */
struct screen *app_beneath(const struct screen *screen); /* Or NULL. */
/* Goes back or quits, if the top screen's may_close allows it. */
void app_leave(struct app *app, enum leaving leaving);
void app_carry_on(struct screen *screen, NO_ARGUMENT); /* Resumes a delayed "back" or "quit". */

/* Shows a message at the top of the panel until the next key. */
void app_notify(struct app *app, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void app_report(struct app *app, const struct error *error); /* Shows the error, if one is set. */

struct library *app_library(struct app *app); /* Loads the library on the first call. */
/* Loads the progress on the first call, and keeps it until another screen comes to the top. */
struct progress *app_progress(struct app *app);
void app_load_theme(struct app *app);
void app_settings_changed(struct app *app); /* Applies and saves the settings. */

#endif
