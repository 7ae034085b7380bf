/* square.h: full squares of symbols. A cell takes one byte, so that all 255 orthogonal squares of
 * order 256 fit in memory. A square owns its symbols and ends with square_free. */
#ifndef MATHS_SQUARE_H
#define MATHS_SQUARE_H

#include "puzzle/puzzle.h"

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

#endif
