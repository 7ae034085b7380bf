/* mate.h: an orthogonal mate of a Latin square, by Parker's method. A transversal is a set of cells
 * with one in each row, one in each column and one of each symbol. The cells that hold any one
 * symbol of a mate are a transversal, so: list them all, and then cover the square with some. Both
 * steps are exact cover. */
#ifndef MATHS_MATE_H
#define MATHS_MATE_H

#include "base/budget.h"
#include "maths/square.h"

enum { MOST_TRANSVERSALS = 200000 };

enum mate_end {
    MATE_FOUND,
    MATE_NONE,           /* The search was exhausted. */
    MATE_NONE_BY_PARITY, /* A cyclic square of even order, too large to search. */
    MATE_TOO_MANY,       /* There are more than MOST_TRANSVERSALS. */
    MATE_OUT_OF_TIME,
};

struct mate {
    enum mate_end end;
    int transversals;
    bool counted; /* Whether every transversal was counted. */
    /* The mate, if found, with its first row in order. The caller frees it. */
    struct square square;
};

/* The square must be Latin. The budget's meter counts transversals. */
struct mate mate_find(const struct square *square, const struct budget *budget);

#endif
