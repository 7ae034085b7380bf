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

/* One action and its keys. A key press runs the first row that has the key and applies just now. */
struct control {
    const char *name; /* The action's name in config.yaml. Rows of one name are rebound together. */
    const char *keys; /* The default keys, separated by spaces: "h Left". */
    const char *footer; /* The label in the footer, or NULL to list the key only in help. */
    const char *help;   /* The text in help. If NULL, the row is grouped with the one above. */
    void (*act)(struct screen *screen, int argument);
    int argument; /* It is passed to `act`, but "0-9" and "A-Z" pass the digit typed (A is 10). */
    bool (*applies)(const struct screen *screen); /* If NULL, the row always applies. */
};

/* This makes four rows, named NAME-left and so on, whose argument is the direction. */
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

/* Adds a table's bindings that apply to the screen just now, or all if the screen is NULL. */
void controls_gather(control_list *list, const struct control *table, const struct screen *screen);
/* Returns the first row for an action, or NULL. */
const struct control *controls_named(const control_list *controls, const char *action);

/* Returns the row that a key runs, or NULL. A user's binding beats a default one, and "A-Z" gets
 * only the capitals that no other row has. */
const struct control *keymap_find(const struct settings *settings, const control_list *controls,
                                  int key);
/* Names the keys of a row and of the rows joined to it: "hjkl" or, in full, "hjkl arrows". */
struct word keymap_label(const struct settings *settings, const struct control *control, bool full);
/* Checks the user's key bindings. Fails at the first whose key is unknown or is never sent by
 * terminals, or whose action is not in the list. */
bool keymap_check(const struct settings *settings, const control_list *controls,
                  struct error *error);

/* Which bindings to list: those that apply just now or, for help, all of a screen's. */
enum control_scope { IN_FORCE, FOR_HELP };
control_list controls_of(const struct screen *screen, enum control_scope scope);
const struct control *controls_find(const struct screen *screen, const char *action,
                                    enum control_scope scope); /* Or NULL. */
/* Returns the name of an action's key, for use in a sentence. */
struct word controls_key(const struct screen *screen, const char *action);

/* This action scrolls the panel. READING_CONTROLS binds it for a page of text. */
void controls_scroll(struct screen *screen, int lines);
// clang-format off
#define READING_CONTROLS                                                    \
    {"move-down", "j Down", "scroll", "Scroll", controls_scroll, 1, NULL}, \
    {"move-up", "k Up", NULL, NULL, controls_scroll, -1, NULL}
// clang-format on

/* Writes a line with an action's key, and what that key would do. */
void panel_offer(const struct screen *screen, struct panel *panel, const char *action,
                 const char *what);

struct footer_button {
    struct rect rect;
    int key;
};

/* Draws the bottom line of keys, and records in the app where each can be clicked. The last two
 * keys always show, and before them as many others as fit. */
void footer_draw(const struct screen *screen, struct sheet *sheet);

#endif
