/* controls.h: the tables that bind keys to actions. The same rows drive the keys, the footer and
 * the help screen, and the user can rebind them. */
#ifndef TUI_APP_CONTROLS_H
#define TUI_APP_CONTROLS_H

#include "game/storage/settings.h"
#include "tui/app/panel.h"
#include "tui/terminal/keyboard.h"

struct screen;

/* This stands for the second parameter of an action that has no use for it. */
#define NO_ARGUMENT int unused __attribute__((unused))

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

typedef LIST(const struct control *) control_list;

/* Adds the rows of a table that apply to the screen just now or, if that is NULL, all of them. */
void controls_gather(control_list *list, const struct control *table, const struct screen *screen);
/* A key that the user has bound is taken from any row that has it by default, and "A-Z" has
 * the capitals that no other row has. NULL if none. */
const struct control *keymap_find(const struct settings *settings, const control_list *controls,
                                  int key);
/* The row's first key, or NO_KEY. */
int keymap_key(const struct settings *settings, const struct control *control);
/* The keys of a row, with those of the rows listed with it: "hjkl" or, in full, "hjkl arrows". */
struct word keymap_label(const struct settings *settings, const struct control *control, bool full);
/* Fails at the first binding whose key is unknown or never arrives, or whose action is not in the
 * list. */
bool keymap_check(const struct settings *settings, const control_list *controls,
                  struct error *error);

control_list controls_in_force(const struct screen *screen);
control_list controls_for_help(const struct screen *screen); /* Also those that wait their turn. */
/* The key that an action has, to name in a sentence. */
struct word controls_key(const struct screen *screen, const char *action);

/* For a page of text. */
void controls_scroll(struct screen *screen, int lines);
// clang-format off
#define READING_CONTROLS                                                    \
    {"move-down", "j Down", "scroll", "Scroll", controls_scroll, 1, NULL}, \
    {"move-up", "k Up", NULL, NULL, controls_scroll, -1, NULL}
// clang-format on

/* A line of a panel with an action's key, and what it would do. */
void panel_offer(const struct screen *screen, struct panel *panel, const char *action,
                 const char *what);

enum { MOST_BUTTONS = 24 };

struct footer {
    struct {
        struct rect rect;
        int key;
    } buttons[MOST_BUTTONS];
    int count;
};

/* The last two controls with a word for the footer always show, and before them all that fit. */
struct footer footer_draw(struct sheet *sheet, const struct settings *settings,
                          const control_list *controls);
int footer_key_at(const struct footer *footer, struct point point); /* Or NO_KEY. */

#endif
