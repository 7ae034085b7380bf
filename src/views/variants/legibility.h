/* legibility.h: which constraints a drawing states beyond doubt, and how those that crowd each
 * other make room. Whatever is left unclear must be listed in words beside the board.
 *
 * There is one rule for every form. Each shape claims the spots of the board that it is drawn on,
 * and a constraint is unclear if it must share one, or if its shapes leave out an order that
 * matters, as a circle of two digits does when it reads backward. */
#ifndef VIEWS_VARIANTS_LEGIBILITY_H
#define VIEWS_VARIANTS_LEGIBILITY_H

#include "puzzle/puzzle.h"

/* Where a board is drawn. Only print is fine enough to move a clue aside. */
enum surface { IN_PRINT, IN_CHARACTERS };

struct legibility {
    bool unclear;
    bool starts_short, ends_short; /* A line stops before the centre, so as not to join another. */
    int signed_step;    /* Which segment of a line shows its symbol, from 1; or 0 for none. */
    int aside;          /* -1 or 1 for two clues that stand side by side in one place; else 0. */
    bool avoids_circle; /* A cage's label is moved along, since a circle is in its corner. */
};

/* Returns an entry for each clue id. The caller frees the array. */
struct legibility *legibility_of(const struct puzzle *puzzle, enum surface surface);

#endif
