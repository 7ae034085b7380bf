/* tatham.h: the game IDs of Simon Tatham's Solo, Singles, Pearl, Loopy, Keen, Unequal and Towers,
 * alone or in a link: PARAMETERS:DESCRIPTION. An ID does not name its game, so each likely game is
 * tried. Only the first four are written, and with no variants. */
#ifndef FORMATS_FOREIGN_TATHAM_H
#define FORMATS_FOREIGN_TATHAM_H

#include "formats/text/reader.h"

bool tatham_read(struct reader *reader, const char *line);
bool tatham_write(const struct puzzle *puzzle, struct text *out, struct error *error);
/* Warns of a size that an ID can hold, but that its game refuses. */
bool tatham_warns(const struct puzzle *puzzle, struct error *warning);

#endif
