/* menu.h: the main menu, and the screens under it from which a puzzle is chosen. Each function
 * named *_open pushes one. */
#ifndef TUI_MENU_MENU_H
#define TUI_MENU_MENU_H

#include <time.h>

#include "tui/pages/pages.h"

extern const struct screen_type menu_screen, pack_screen, family_screen, explorer_screen,
    records_screen, unfinished_screen, dailies_screen;

/* A family is the puzzles that the menu offers under one name: a plain kind, or a variant of it. */
struct family {
    const struct kind *kind;             /* If NULL, the family holds every puzzle. */
    const struct named_variant *variant; /* NULL for the plain kind. */
};

/* How far the player has come with a family's puzzles in one pack, which it borrows. */
struct pack_share {
    const struct library_pack *entry;
    int count, solved;
    int next; /* The index in the pack of the first that is unsolved, or else of the last. */
};

void menu_open(struct app *app);

void family_open(struct app *app, struct family family);
const char *family_label(struct family family);
bool family_holds(struct family family, const struct puzzle *puzzle);
/* Whether the pack is reached through the families of its puzzles, and not from the main menu. */
bool pack_is_in_families(const struct library_pack *entry);
/* Writes the family's name, its idea in a few words, and a picture of one of its boards. */
void family_describe(struct family family, const struct library *library, struct panel *panel);

/* Borrows the pack. The selection starts on the first unsolved puzzle from `first` on. */
void pack_open(struct app *app, const struct library_pack *entry, int first);
struct pack_share pack_share_of(const struct library_pack *entry, struct family family,
                                const struct progress *progress);
/* Writes the pack's name and note, and a picture of the next puzzle. */
void pack_share_describe(struct pack_share share, struct panel *panel);
void pack_preview(const struct puzzle *puzzle, struct panel *panel); /* Fills the panel's rest. */

void unfinished_open(struct app *app);
void unfinished_describe(const struct game *game, struct origin origin, time_t saved,
                         struct panel *panel);
void dailies_open(struct app *app);
void explorer_open(struct app *app);
void records_open(struct app *app);

#endif
