/* mols.h: orthogonal Latin squares: a mate for one square, and whole sets of mutually orthogonal
 * ones. A set owns its squares and ends with mols_free, whatever the outcome. */
#ifndef MATHS_MOLS_H
#define MATHS_MOLS_H

#include "solver/solver.h"

/* Full squares of symbols. A cell takes one byte, so that all 255 orthogonal squares of
 * order 256 fit in memory. A square owns its symbols and ends with square_free. */

enum { LARGEST_ORDER = 256 };

struct square {
    int order;
    uint8_t *symbols; /* Row by row, each from 0 to order - 1. */
};

static inline int square_cells(const struct square *square)
{
    return square->order * square->order;
}

struct square square_new(int order);
void square_free(struct square *square); /* Accepts {0}. */

/* Makes a square from a digit for each cell. The digits count from 1. */
struct square square_of(int order, const slot_value *digits);
/* Extracts the squares of a full grid of digits: one, or a Graeco-Latin square's two. They need not
 * be Latin. Returns how many; for any other puzzle, 0 with an error. */
int squares_read(const struct puzzle *puzzle, struct square squares[2], struct error *error);
/* Each returns a Latin puzzle, for the caller to free: with no clues, or with the square as its
 * clues. */
struct puzzle *square_blank_puzzle(int order);
struct puzzle *square_puzzle(const struct square *square);
/* The Graeco-Latin puzzle with both squares as its clues. That kind must allow their order. */
struct puzzle *squares_overlaid(const struct square *first, const struct square *second);

/* Applies the plain rule check. If the square is not Latin, the error names two cells that
 * clash. */
bool square_is_latin(const struct square *square, struct error *error);

/* Whether two squares of one order, laid over each other, show no pair twice. If a pair does
 * repeat, *repeat receives the first two cells that show it. */
bool squares_orthogonal(const struct square *one, const struct square *other, struct ends *repeat);

/* The finite fields of up to 256 elements, which are numbered from 0 by the coefficients
 * of their polynomials. A field of prime order is thus the integers modulo that prime. A field
 * owns nothing. */

enum { LARGEST_FIELD = 256 };

struct field {
    int prime, order;
    int power[LARGEST_FIELD];     /* The powers of a generator: every element but zero. */
    int logarithm[LARGEST_FIELD]; /* For each element but zero, its index in `power`. */
};

/* Returns the field of order p^k, where p is the least prime factor of `number` and p^k is the
 * highest power that divides it: 4 for 12. The number is from 2 to LARGEST_FIELD. */
struct field field_within(int number);

int field_add(const struct field *field, int one, int other);
int field_multiply(const struct field *field, int one, int other);

/* A mate is found by Parker's method. A transversal is a set of cells with one in each row, one in
 * each column and one of each symbol. The cells that hold any one symbol of a mate are a
 * transversal, so it lists them all, and covers the square with some. Both steps are exact cover.
 */
enum { MOST_TRANSVERSALS = 200000 };

enum mate_end {
    MATE_FOUND,
    MATE_NONE,           /* The search finished without finding a mate. */
    MATE_NONE_BY_PARITY, /* None, by Euler's proof for cyclic squares of even order. */
    MATE_TOO_MANY,       /* The square has more than MOST_TRANSVERSALS transversals. */
    MATE_OUT_OF_TIME,
};

struct mate {
    enum mate_end end;
    int transversals;
    bool counted; /* Whether every transversal was counted. */
    /* The mate, if found, with its first row in order. The caller frees it. */
    struct square square;
};

/* Seeks a square orthogonal to this Latin one. The budget's meter counts transversals. */
struct mate mate_find(const struct square *square, const struct budget *budget);

enum mols_method {
    MOLS_TRIVIAL, /* Order 1. */
    MOLS_FIELD,   /* All n - 1 squares of a prime-power order n, from its finite field. */
    MOLS_PRODUCT, /* MacNeish's product: q - 1 squares, for the least prime-power factor q. */
    MOLS_MATE,    /* A pair, found by trying random squares until one has a mate. */
    MOLS_NO_PAIR, /* One square, since an exhaustive search proved that no pair exists. */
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
