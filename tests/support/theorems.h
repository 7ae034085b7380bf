/* theorems.h: checks of the results in src/maths that the quick and the slow tests share. Each
 * judges by plain loops or by CaDiCaL, and fails the test that calls it. */
#ifndef SUPPORT_THEOREMS_H
#define SUPPORT_THEOREMS_H

#include "maths/fewest.h"
#include "maths/mols.h"

/* Three sudoku grids that need 18, 19 and 20 clues. */
extern const char *const patterned_grids[3];

/* A grid of digits with no spaces. Any seed but 0 relabels it, permutes its lines and, if the seed
 * is odd, transposes it; the boxes must then be square. The caller frees it. */
struct puzzle *disguised_grid(const char *kind, const char *digits, uint64_t seed);

void expect_orthogonal(const struct square *one, const struct square *other);
void expect_mols(int order, int count, bool largest);
void expect_hitori(int side, int symbols);
void expect_masyu(clue_value pearl, int side, int pearls);
/* The caller frees the result. */
struct fewest expect_fewest(const struct puzzle *grid, int clues);
/* Of the engine; and of CaDiCaL too, unless there are thousands. It frees the puzzle. */
void expect_count(struct puzzle *puzzle, int count);

#endif
