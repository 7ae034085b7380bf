/* stray.h: lines near a grid that may hold more of its clues, in a layout that we do not read. A
 * guess at a layout must account for every line that holds digits or signs. A title, a date, a
 * rating or a sentence accounts for itself. Any other such line is a stray, and the grids above and
 * below it get no verdict. */
#ifndef FORMATS_TEXT_STRAY_H
#define FORMATS_TEXT_STRAY_H

#include "formats/text/rows.h"

/* A list of clues has a cell or two to a row, and the clues round a board have a row to a side. */
enum { WIDEST_LIST = 4 };

enum likeness {
    LIKE_NOTHING, /* It is no stray. */
    LIKE_INEQUALITIES,
    LIKE_CAGES,
    LIKE_CELLS,
    LIKE_VARIANT,
    LIKE_REGIONS,
    LIKE_NUMBERS,
    LIKE_LOOSE_ROW,
};

struct stray {
    enum likeness likeness;
    int line;
};

/* What a line looks like, supposing that it is no row of a grid. */
enum likeness line_likeness(const char *text);
/* What some rows look like, supposing that they are no puzzle of their own. */
enum likeness rows_likeness(const row_list *rows);
bool rows_are_numbers(const row_list *rows);

/* Fails at the stray's line, saying what it looks like and what to write instead. */
bool stray_refuse(struct stray stray, struct error *error);

#endif
