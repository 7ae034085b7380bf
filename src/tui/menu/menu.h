/* menu.h: the main menu, and the screens under it from which a puzzle is chosen. Each function
 * named *_open pushes one. */
#ifndef TUI_MENU_MENU_H
#define TUI_MENU_MENU_H

#include <time.h>

#include "tui/pages/pages.h"

extern const struct screen_type menu_screen, pack_screen, new_puzzle_screen, explorer_screen,
    records_screen, unfinished_screen, dailies_screen;

void menu_open(struct app *app);
void pack_open(struct app *app, const struct library_pack *entry); /* Borrows the pack. */
int pack_solved(const struct library_pack *entry, const struct progress *progress);
void unfinished_open(struct app *app);
void unfinished_describe(const struct game *game, struct origin origin, time_t saved,
                         struct panel *panel);
void dailies_open(struct app *app);
void new_puzzle_open(struct app *app, const struct kind *kind); /* Asks for size and grade. */
void explorer_open(struct app *app);
void records_open(struct app *app);

#endif
