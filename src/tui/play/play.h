/* play.h: the screen on which a puzzle is played. */
#ifndef TUI_PLAY_PLAY_H
#define TUI_PLAY_PLAY_H

#include "tui/app/app.h"

extern const struct screen_type play_screen;

/* Plays a copy of the puzzle, resuming its saved game if it has one. */
void play_open(struct app *app, const struct puzzle *puzzle, struct origin origin);
/* Lets a setter try a copy of a draft. Nothing is saved or recorded. */
void play_open_test(struct app *app, const struct puzzle *puzzle);

#endif
