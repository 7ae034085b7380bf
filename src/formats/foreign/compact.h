/* compact.h: what links and game IDs have in common: a board's cells in order, a few characters
 * each, with letters for runs of empty ones. */
#ifndef FORMATS_FOREIGN_COMPACT_H
#define FORMATS_FOREIGN_COMPACT_H

#include "puzzle/puzzle.h"

#define BASE_62 "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Cells put past the end of the board are counted and dropped. */
struct filling {
    struct puzzle *puzzle;
    int cells;
};

void filling_put(struct filling *filling, clue_value clue);
bool filling_check(const struct filling *filling,
                   struct error *error); /* Fails unless the board is exactly full. */

int digit_value(char digit, int base); /* Returns the digit's place in BASE_62, or -1. */
bool refuse_character(char character, struct error *error);

/* Adds the letters for the empty cells from *cell on, `first` standing for one and z for the most,
 * and moves past them. Returns whether a clue follows. */
bool spell_run(const struct puzzle *puzzle, int *cell, char first, struct text *out);

char *percent_decode(const char *text, size_t length); /* The caller frees it. */

#endif
