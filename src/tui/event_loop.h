/* event_loop.h: starts the app, and feeds its top screen with keys, the mouse and the worker's
 * answers until none is left. */
#ifndef TUI_EVENT_LOOP_H
#define TUI_EVENT_LOOP_H

#include "tui/app/app.h"

/* Returns NULL if there is no terminal to run on. */
struct app *app_open(struct error *error);
/* Runs until no screen is left, and frees the app. Errors that came too late to be drawn are added
 * to `parting`. */
void app_run(struct app *app, struct text *parting);

/* Takes over a pack that has at least one puzzle, and reports its errors and warnings. A single
 * puzzle is played, and several are listed. The path may be NULL. */
void opening_pack(struct app *app, struct pack pack, const char *path);

#endif
