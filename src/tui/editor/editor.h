/* editor.h: opens the puzzle editor. Each function pushes its screen, or says why it cannot. */
#ifndef TUI_EDITOR_EDITOR_H
#define TUI_EDITOR_EDITOR_H

#include "game/edit/draft_file.h"
#include "puzzle/kind.h"
#include "tui/app/app.h"

extern const struct screen_type editor_screen, chooser_screen;

/* Opens a copy of the puzzle. The editor shows its solution, so a later win counts as revealed. */
bool editor_open(struct app *app, const struct puzzle *puzzle, struct origin origin);
/* Warns that editing shows the solution, and calls `open` if the player agrees or has seen it. */
void editor_ask_first(struct screen *screen, const struct puzzle *puzzle,
                      void (*open)(struct screen *screen, int argument));
void editor_open_blank(struct app *app, const struct kind *kind);
struct screen *editor_push(struct app *app, struct draft_file *file); /* Takes over the file. */

/* The key bindings that move the cursor and set clues for one puzzle kind, ended by {0}. */
struct clue_controls {
    struct control rows[2 * DIRECTIONS + MOST_CLUE_KEYS + 4];
};
struct clue_controls editor_clue_controls(const struct kind *kind);

#endif
