/* compact.h: the links of puzz.link and the game IDs of Simon Tatham's puzzles. Both list a board's
 * cells in order, a few characters each, with letters for runs of empty ones. */
#ifndef FORMATS_FOREIGN_COMPACT_H
#define FORMATS_FOREIGN_COMPACT_H

#include "formats/text/reader.h"

/* puzz.link, pzv.jp and their mirrors have links that end in ?TYPE/WIDTH/HEIGHT/BODY, and saved
 * pzprv3 files, of which only the clues are read. */
bool puzzlink_read(struct reader *reader, const char *line);
bool puzzlink_write(const struct puzzle *puzzle, struct text *out, struct error *error);
bool pzprv3_read(struct reader *reader, const char *line);
bool pzprv3_write(const struct puzzle *puzzle, struct text *out, struct error *error);
bool pzprv3_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                        struct error *error);

/* A game ID is PARAMETERS:DESCRIPTION, alone or in a link. It does not name its game, so each
 * likely game is tried. Only Solo, Singles, Pearl and Loopy are written, and with no variants. */
bool tatham_read(struct reader *reader, const char *line);
bool tatham_write(const struct puzzle *puzzle, struct text *out, struct error *error);
/* Warns of a size that an ID can hold, but that its game refuses. */
bool tatham_warns(const struct puzzle *puzzle, struct error *warning);

#define BASE_62 "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A board being filled cell by cell. Cells past its end are counted and dropped. */
struct filling {
    struct puzzle *puzzle;
    int cells;
};

void filling_put(struct filling *filling, clue_value clue);
bool filling_check(const struct filling *filling,
                   struct error *error); /* Fails unless the board is exactly full. */

int digit_value(char digit, int base); /* Returns the digit's place in BASE_62, or -1. */
bool refuse_character(char character, struct error *error);

/* Encodes the run of empty cells from *cell on as letters (`first` means one cell, z the longest
 * run), and moves past the run. Returns whether a clue follows. */
bool spell_run(const struct puzzle *puzzle, int *cell, char first, struct text *out);

char *percent_decode(const char *text, size_t length); /* The caller frees it. */

#endif
