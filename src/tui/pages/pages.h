/* pages.h: the screens that any other screen may open. Each function pushes one. */
#ifndef TUI_PAGES_PAGES_H
#define TUI_PAGES_PAGES_H

#include "game/storage/progress.h"
#include "tui/app/app.h"

extern const struct screen_type generating_screen, help_screen, lessons_screen, lesson_screen,
    settings_screen, link_screen, print_screen;

typedef void puzzle_receiver(struct screen *screen, const struct puzzle *made);
/* Generates a puzzle, which is the one for `daily` unless that is NO_DAY. The screen beneath gets
 * it through `receive` or, if that is NULL, the puzzle is played. */
void generating_open(struct app *app, struct generator_parameters parameters, struct day daily,
                     puzzle_receiver *receive);

void settings_open(struct app *app);

/* Shows a puzzle's link, and copies it to the clipboard. The game, which is borrowed, is NULL for a
 * setter, whose link always has the intended solution. A player's has it only where a web player
 * needs it to check a setter's own rule. */
void link_open(struct app *app, const struct puzzle *puzzle, const struct game *game,
               bool of_position);

/* What to print. The print screen takes over the list, and borrows the puzzles and the pack. */
struct print_subject {
    LIST(const struct puzzle *) puzzles;
    int chosen;
    const struct pack *pack; /* Or NULL. */
};
void print_open(struct app *app, struct print_subject subject, const char *source); /* Or NULL. */

void help_open(struct screen *subject);
void actions_open(struct app *app); /* Lists the action names used to rebind keys. */
void lessons_open(struct app *app, const struct kind *only); /* NULL means every kind. */
void lesson_open(struct app *app, const struct kind *kind, const struct technique *technique);

#endif
