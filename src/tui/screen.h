/* screen.h: what a screen supplies. A screen puts a struct screen first in a struct of its own, and
 * the app owns it once it is pushed. Screens receive actions, not keys. */
#ifndef TUI_SCREEN_H
#define TUI_SCREEN_H

#include "tui/terminal/event.h"

struct answer;
struct app;
struct frame;
struct board_input;
struct list;
struct screen;

/* One row of the table that drives keys, the footer, help and the user's bindings. Of the rows that
 * apply and have the key, the first is taken. */
struct control {
    const char *name;   /* In config.yaml: "undo". Rows of one name are rebound together. */
    const char *keys;   /* As key_named reads them, with spaces between: "h Left". */
    const char *footer; /* NULL to be in help only. The footer shows the first that fit. */
    const char *help;   /* NULL to be listed with the row above: "hjkl". */
    void (*act)(struct screen *screen, int argument);
    int argument; /* For the key "0-9", act gets the digit; A is 10. */
    bool (*applies)(const struct screen *screen); /* NULL for always. */
};

/* Four rows, named NAME-left and so on, whose argument is the direction. */
// clang-format off
#define DIRECTION_CONTROLS(name, left, down, up, right, footer, help, act, applies) \
    {name "-left", left, footer, help, act, WEST, applies},                         \
    {name "-down", down, NULL, NULL, act, SOUTH, applies},                          \
    {name "-up", up, NULL, NULL, act, NORTH, applies},                              \
    {name "-right", right, NULL, NULL, act, EAST, applies}
// clang-format on
#define MOVE_CONTROLS(help, act) \
    DIRECTION_CONTROLS("move", "h Left", "j Down", "k Up", "l Right", "move", help, act, NULL)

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

#endif
