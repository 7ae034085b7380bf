/* screens.h: the ways into each screen. Each function pushes one. */
#ifndef TUI_SCREENS_SCREENS_H
#define TUI_SCREENS_SCREENS_H

#include <time.h>

#include "game/storage/progress.h"
#include "tui/app.h"
#include "tui/origin.h"

extern const struct screen_type menu_screen, pack_screen, new_puzzle_screen, generating_screen,
    play_screen, explorer_screen, help_screen, lessons_screen, lesson_screen, settings_screen,
    records_screen, link_screen, unfinished_screen, dailies_screen, print_screen;

void menu_open(struct app *app);
void pack_open(struct app *app, const struct library_pack *entry); /* Borrows it. */
int pack_solved(const struct library_pack *entry, const struct progress *progress);
void unfinished_open(struct app *app);
void unfinished_describe(const struct game *game, struct origin origin, time_t saved,
                         struct panel *panel);
void dailies_open(struct app *app);
void new_puzzle_open(struct app *app, const struct kind *kind); /* To choose a size and a grade. */
/* Generates a puzzle and then plays it. `daily` may be NO_DAY. */
void generating_open(struct app *app, struct generator_parameters parameters, struct day daily);
/* Generates one for the screen on top, which gets to see it once it is on top again. */
typedef void puzzle_receiver(struct screen *screen, const struct puzzle *made);
void generating_open_for(struct screen *screen, struct generator_parameters parameters,
                         puzzle_receiver *receive);

void explorer_open(struct app *app);
void settings_open(struct app *app);
void records_open(struct app *app);

/* Shows a puzzle's link, and copies it to the clipboard. The first copies the puzzle, with the
 * setter's answer. The second borrows the game, and leaves the answer out. */
void link_open(struct app *app, const struct puzzle *puzzle);
void link_open_game(struct app *app, const struct game *game, bool of_position);

/* The screen takes the list, and borrows the rest from the screen beneath. */
struct print_subject {
    LIST(const struct puzzle *) puzzles;
    int chosen;
    const struct pack *pack; /* Or NULL. */
};
void print_open(struct app *app, struct print_subject subject, const char *source); /* Or NULL. */

/* These copy the puzzle. A test has no save and no record, and "edit" goes back from it. */
void play_open(struct app *app, const struct puzzle *puzzle, struct origin origin);
void play_open_test(struct app *app, const struct puzzle *puzzle);

void help_open(struct screen *subject);
void lessons_open(struct app *app, const struct kind *only); /* NULL for every kind's. */
void lesson_open(struct app *app, const struct kind *kind, const struct technique *technique);

#endif
