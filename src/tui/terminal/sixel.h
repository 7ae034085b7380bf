/* sixel.h: writes a picture as the sixel sequence that shows it at a terminal's cursor. */
#ifndef TUI_TERMINAL_SIXEL_H
#define TUI_TERMINAL_SIXEL_H

#include "views/characters/sheet.h"

/* Uses at most so many colours, and never more than 256. Zero stands for that many. */
void sixel_encode(struct picture picture, int most_colours, struct text *out);

#endif
