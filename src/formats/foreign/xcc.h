/* xcc.h: exact-cover problems in the text format of Knuth's programs DLX1 and DLX2. */
#ifndef FORMATS_FOREIGN_XCC_H
#define FORMATS_FOREIGN_XCC_H

#include "dlx/dlx.h"
#include "formats/text/input.h"
#include "puzzle/puzzle.h"

/* This limits the uses of items. A use of a coloured item counts for more, the more colours the
 * item has. */
enum { XCC_SIZE_LIMIT = 4000000 };

struct xcc_option {
    dlx_choice choice;
    int text; /* Where its line, as it was written, starts in the problem's `lines`. */
};

/* Starts as {0}, owns all that it holds, and ends with xcc_free whether or not it was read. */
struct xcc_problem {
    struct dlx *dlx; /* The matrix is built, but not sealed. */
    LIST(struct xcc_option) options;
    struct text lines;
    int dropped_count, first_dropped_line; /* Options without a primary item. */
};

/* The error has the line, but not the file. */
bool xcc_read(struct input *input, struct xcc_problem *problem, struct error *error);
void xcc_free(struct xcc_problem *problem);

/* Adds the matrix that the solver would search, with the givens applied. */
bool xcc_write(const struct puzzle *puzzle, struct text *out, struct error *error);
/* Warns of a rule that the matrix leaves out. */
bool xcc_warns(const struct puzzle *puzzle, struct error *warning);

#endif
