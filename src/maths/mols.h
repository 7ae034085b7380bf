/* mols.h: orthogonal Latin squares: a mate for one square, and whole sets of mutually orthogonal
 * ones. A set owns its squares and ends with mols_free, whatever the outcome. */
#ifndef MATHS_MOLS_H
#define MATHS_MOLS_H

#include "maths/square.h"
#include "solver/solver.h"

/* A mate is found by Parker's method. A transversal is a set of cells with one in each row, one in
 * each column and one of each symbol. The cells that hold any one symbol of a mate are a
 * transversal, so it lists them all, and covers the square with some. Both steps are exact cover.
 */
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
