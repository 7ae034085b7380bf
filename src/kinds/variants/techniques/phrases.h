/* phrases.h: the parts of which the techniques of variants make their sentences. Each adds to the
 * caller's text, or returns a word. */
#ifndef KINDS_VARIANTS_TECHNIQUES_PHRASES_H
#define KINDS_VARIANTS_TECHNIQUES_PHRASES_H

#include "kinds/variants/techniques/tables.h"

/* There is no digit 0, so its bit can ask for a set to be told by what it lacks. */
enum { BY_ITS_LOSS = 1 };

/* Completes "r1c2 is ...". */
void spell_digits(value_set digits, value_set all, struct text *out);
/* Adds "r1c2 is odd, and r1c3 and r1c4 are at most 5", of the cells that cannot hold any digit. */
void spell_cells(const struct reasoning *state, const struct ways *ways, const value_set *told,
                 int most_clauses, struct text *out);

struct word noun_for(const char *noun, int count); /* "box", "boxes" */
/* Adds "rows 1 to 3", or "boxes 1 and 4". */
void spell_houses(const struct puzzle *puzzle, enum house_shape shape, value_set numbers,
                  struct text *out);
/* Adds "1+5 or 2+4". A dash stands between digits whose order matters. */
void spell_lists(const struct row_set *lists, const char *between, struct text *out);

#endif
