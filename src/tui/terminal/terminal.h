/* terminal.h: the terminal, from taking it over to putting it back, and the signals that concern
 * it. There is one at most. Open it before starting any thread: the signals stay blocked except
 * while terminal_wait waits, so that no other thread gets them and none is missed. */
#ifndef TUI_TERMINAL_TERMINAL_H
#define TUI_TERMINAL_TERMINAL_H

#include "game/storage/settings.h"
#include "tui/terminal/keyboard.h"

/* A theme says how each ink looks on a terminal. It comes from assets/themes, and owns nothing. */
enum { DEFAULT_COLOUR = -1 };

struct look {
    short foreground, background;
    bool bold, dim, underline, reverse;
};

struct theme {
    struct look looks[INKS];
    struct palette palette; /* The RGB colours for boards drawn as pictures. */
};

typedef LIST(struct word) word_list;

word_list theme_names(void); /* The default comes first. The caller frees the list. */
/* Loads a theme for a terminal with this many colours, which may be 0. An unknown name fails, and
 * leaves the default theme loaded. */
bool theme_load(struct theme *theme, const char *name, int colours, enum background background,
                struct error *error);
/* Returns the colours and attributes of text in one ink on a background of another. */
struct look theme_look(const struct theme *theme, enum ink ink, enum ink background);

struct terminal;

/* Draws on standard output. Keys come from standard input or, if that is no terminal, /dev/tty. */
struct terminal *terminal_open(struct error *error);
void terminal_close(struct terminal *terminal);

int terminal_colours(const struct terminal *terminal); /* 0 under NO_COLOR. */

/* Offers text to the clipboard, by OSC 52. A terminal does not say whether it took it. */
void terminal_copy(const char *text);

/* Returns a blank sheet of the window's size, which takes pictures if they can be shown and the
 * settings allow. It also sets up the mouse. */
struct sheet terminal_sheet(struct terminal *terminal, const struct settings *settings);
/* Takes the sheet over. While the terminal is still busy with earlier pictures, a sheet that has
 * pictures is dropped, so that old frames never pile up. terminal_wait then returns when it is time
 * to draw again. */
void terminal_show(struct terminal *terminal, struct sheet sheet, const struct theme *theme);
/* Makes the next terminal_show repaint everything. */
void terminal_redraw(struct terminal *terminal);

enum waking {
    WAKE_TO_WORK,
    WAKE_TO_SUSPEND,
    WAKE_TO_END, /* The program must exit: a signal came, or the window has gone. */
};

/* Sleeps until there is input, `descriptor` can be read, the window changes, a signal comes, or it
 * is `deadline` by seconds_now; 0 is never. */
enum waking terminal_wait(struct terminal *terminal, int descriptor, double deadline);
bool terminal_read(struct terminal *terminal, struct event *event); /* False if there is none. */
void terminal_suspend(struct terminal *terminal); /* Returns when the job is resumed. */

#endif
