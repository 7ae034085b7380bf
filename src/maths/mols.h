/* mols.h: sets of mutually orthogonal Latin squares. A set owns its squares and ends with
 * mols_free, whatever the outcome. */
#ifndef MATHS_MOLS_H
#define MATHS_MOLS_H

#include "maths/square.h"
#include "solver/solver.h"

enum mols_method {
    MOLS_TRIVIAL, /* Order 1. */
    MOLS_FIELD,   /* The complete set of a prime power. */
    MOLS_PRODUCT, /* MacNeish's: as many as the least prime-power factor has. */
    MOLS_MATE,    /* Random squares, until one has a mate. */
    MOLS_NO_PAIR, /* Every reduced square was searched for a mate in vain. */
};

struct mols {
    LIST(struct square) squares;
    enum mols_method method;
    int_list factors; /* The prime powers whose product is the order. */
    int searched;     /* How many squares were searched for a mate. */
};

/* Builds a set for an order from 1 to LARGEST_ORDER. FOUND means that every square and every
 * pair has passed the plain check, NONE that one has not, and UNKNOWN that time ran out. The
 * meter counts pairs. */
enum outcome mols_build(int order, const struct budget *budget, struct mols *mols);
void mols_free(struct mols *mols);

/* Whether it is proved that no larger set exists. */
bool mols_is_largest(const struct mols *mols);

#endif
