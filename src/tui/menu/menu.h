/* menu.h: the main menu, and the screens under it from which a puzzle is chosen. Each function
 * named *_open pushes one. */
#ifndef TUI_MENU_MENU_H
#define TUI_MENU_MENU_H

#include <time.h>

#include "tui/pages/pages.h"

extern const struct screen_type menu_screen, pack_screen, family_screen, explorer_screen,
    records_screen, unfinished_screen, dailies_screen;

void menu_open(struct app *app);

/* Borrows the pack. The selection starts on the first unsolved puzzle from `first` on. */
void pack_open(struct app *app, const struct library_pack *entry, int first);
/* Draws a board, with any marks, in the rest of the panel, keeping `spared` lines free below. */
void puzzle_preview(const struct puzzle *puzzle, const slot_value *marks, int spared,
                    struct panel *panel);

void unfinished_open(struct app *app);
void unfinished_describe(const struct game *game, struct origin origin, time_t saved,
                         struct panel *panel);
void dailies_open(struct app *app);
void dailies_show_streak(struct app *app, struct frame *frame); /* Adds the streak to the header. */
void explorer_open(struct app *app);
void records_open(struct app *app);

#endif
