/* app.h: the running program, which is a stack of screens and the things that they share. A screen
 * embeds a struct screen as the first member of its own struct. The app owns everything in it,
 * including each screen that has been pushed. */
#ifndef TUI_APP_APP_H
#define TUI_APP_APP_H

#include "game/play/game.h"
#include "game/storage/library.h"
#include "solver/worker.h"
#include "tui/app/dialog.h"
#include "tui/app/frame.h"
#include "tui/terminal/terminal.h"

struct answer;
struct app;
struct frame;
struct board_input;
struct list;
struct screen;

/* A list or a board, which brings keys of its own and takes the mouse. */
struct widget {
    const struct control *controls;
    void (*mouse)(struct screen *screen, struct mouse mouse);
};

/* Only the first three are needed. Help, back, quit and scrolling the panel come with every screen,
 * after its own rows. */
struct screen_type {
    const struct control *controls; /* Ended by {0}. */
    void (*draw)(struct screen *screen, struct frame *frame);
    void (*free)(struct screen *screen);

    const struct control *tools; /* More rows, for those who look: help lists them apart. */
    const struct widget *widget; /* In force while the screen points to its state. */
    bool keeps_scroll;           /* Otherwise any action takes the panel back to its top. */
    /* Told of each action, except scrolling the panel, just before it is done. */
    void (*before)(struct screen *screen, const struct control *control);
    void (*after)(struct screen *screen); /* Every event and every answer. */
    void (*mouse)(struct screen *screen, struct mouse mouse);
    void (*paste)(struct screen *screen, const char *text); /* Otherwise a paste opens a game. */
    /* From the worker, for the top screen only. It may keep the answer, with answer_take. */
    void (*answer)(struct screen *screen, struct answer *answer);
    /* It has come to the top, or left it. All questions are cancelled between the two. */
    void (*shown)(struct screen *screen, bool shown);
    /* Called after each drawing. Returns when to draw again unasked, by seconds_now; or 0. */
    double (*tend)(struct screen *screen);
    /* Before "back" or "quit". To ask first, open a dialog and return false; once it is answered,
     * call app_carry_on. A signal asks no one: it only frees. */
    bool (*may_close)(struct screen *screen);
};

struct screen {
    const struct screen_type *type;
    const struct kind *kind; /* Whose rules and lessons help shows; or NULL. */
    struct app *app;         /* Set by app_push. */
    /* The state of its widget. See board_input.h and list.h. */
    struct board_input *input;
    struct list *list;
    /* Optional rows that come before its type's, and that help too lists only while they apply. */
    const struct control *board_controls;
};

static inline const struct widget *screen_widget(const struct screen *screen)
{
    return screen->input || screen->list ? screen->type->widget : NULL;
}

/* It borrows the pack and the paths, which may each be NULL. */
struct origin {
    const struct pack *pack;
    int index; /* In pack->puzzles. */
    const char *path;
    const char *save_path; /* Which game to open, if the puzzle has several. */
    struct day daily;
    bool may_turn_up; /* In a pack of the library that is not yet read. */
};

struct origin origin_of_level(struct level level);
/* Adds "Sudoku ladder, no. 24", "Daily 2026-12-25", the puzzle's title, or nothing. */
void origin_describe(struct origin origin, const struct game *game, struct text *out);

struct progress;

enum leaving { STAYING, GOING_BACK, QUITTING };

typedef LIST(struct screen *) screen_list;

/* Play opens the editor and the generating screen. They come back to it through these, and so need
 * know nothing of it. */
struct ways_into_play {
    void (*game)(struct app *app, const struct puzzle *puzzle, struct origin origin);
    void (*test)(struct app *app, const struct puzzle *puzzle);
};

/* Screens may use the first four members. */
struct app {
    struct folders folders;
    struct settings settings;
    struct worker *worker;
    struct ways_into_play play;

    struct terminal *terminal;
    struct theme theme;
    enum background background; /* As the terminal has told it. */
    struct library *library;
    LIST(struct library_pack *) opened; /* From outside the library. */
    struct {
        char *text; /* NULL unless a paste is waiting to be opened. */
        struct pack pack;
    } pasted;

    screen_list stack;
    screen_list closed; /* Freed once the event that closed them has been dealt with. */
    struct screen *shown;
    enum leaving leaving;
    const struct control *common_controls; /* Those of every screen. */
    struct dialog dialog;
    struct footer footer;

    struct text notice;
    enum ink notice_ink;
    struct text parting; /* What went wrong after the last drawing. */
    struct panel panel;  /* As last drawn. */
};

static inline struct screen *app_top(const struct app *app)
{
    return app->stack.count > 0 ? LIST_LAST(app->stack) : NULL;
}

void app_push(struct app *app, struct screen *screen);
void app_pop(struct app *app);                           /* Without asking may_close. */
struct screen *app_beneath(const struct screen *screen); /* Or NULL. */
void app_leave(struct app *app, enum leaving leaving);   /* As the keys do, asking may_close. */
void app_carry_on(struct app *app); /* With the "back" or "quit" that may_close held up. */

/* Said at the top of the panel until the next key. */
void app_notify(struct app *app, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void app_report(struct app *app, const struct error *error); /* Nothing, if it has no cause. */

struct library *app_library(struct app *app); /* Loaded when first wanted. */
/* For a screen's `shown`: frees a snapshot of the progress, and loads another if it is wanted. */
void app_refresh_progress(struct app *app, struct progress **progress, bool wanted);
void app_load_theme(struct app *app);
void app_settings_changed(struct app *app); /* Applies and saves them. */

#endif
