/* offer.h: offers text to the readers of the formats that need no more than a line to be known:
 * links, game IDs, one-line sudoku and pzprv3. */
#ifndef FORMATS_OFFER_H
#define FORMATS_OFFER_H

#include "formats/text/reader.h"

/* These return the name of the format that claimed the text, and leave a puzzle or an error in the
 * reader; or else NULL. The first offers the line just read, and the second a string that was found
 * at `line`. With `or_grid`, a typed grid may start there too. */
const char *offer_line(struct reader *reader, bool or_grid);
const char *offer_string(struct reader *reader, const char *string, int line, bool or_grid);

/* Whether one of those formats would claim the string, if only to refuse it. */
bool is_claimed(const char *string, const struct kind *kind);

#endif
