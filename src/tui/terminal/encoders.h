/* encoders.h: the escape sequences that put a picture at the terminal's cursor, in each protocol.
 * They are added to the caller's text. */
#ifndef TUI_TERMINAL_ENCODERS_H
#define TUI_TERMINAL_ENCODERS_H

#include "views/characters/sheet.h"

/* Uses at most so many colours, and never more than 256. Zero stands for that many. */
void sixel_encode(struct picture picture, int most_colours, struct text *out);

/* The picture replaces any other with its id, which must not be 0. It needs cairo. */
void kitty_encode(struct picture picture, int id, struct text *out);
void kitty_delete(int id, struct text *out);

#endif
