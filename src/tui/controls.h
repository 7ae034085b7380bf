/* controls.h: all the rows that a screen answers to: those of its hand or list, its own, and those
 * that every screen has. The caller frees the lists. */
#ifndef TUI_CONTROLS_H
#define TUI_CONTROLS_H

#include "tui/keymap.h"

control_list controls_in_force(const struct screen *screen);
control_list controls_for_help(const struct screen *screen); /* Also those that wait their turn. */
/* The key that an action has, to name in a sentence. */
struct word controls_key(const struct screen *screen, const char *action);

void controls_press(struct screen *screen, int key);
void controls_check_bindings(struct app *app); /* Reports the first of the user's that is wrong. */

#endif
