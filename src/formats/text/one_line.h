/* one_line.h: a sudoku on one line, alone or as a field among ids, ratings and its solution. */
#ifndef FORMATS_TEXT_ONE_LINE_H
#define FORMATS_TEXT_ONE_LINE_H

#include "formats/text/reader.h"

bool line_read(struct reader *reader, const char *line);
bool line_write(const struct puzzle *puzzle, struct text *out, struct error *error);
/* Writes the player's digits as if they were givens, since a line cannot tell them apart. */
bool line_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                      struct error *error);

#define BLANK_SIGNS "._*-xX"

/* Fills the clues from one character for each cell, working out whether they are 1-9A-G, 0-9A-F or
 * A-P. On failure *cell is the one to blame, or NOWHERE. */
bool alphabet_read(const char *characters, struct puzzle *puzzle, int *cell, struct error *error);

#endif
