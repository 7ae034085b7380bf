/* drafts.h: seeded random puzzles for property tests and benchmarks. The caller frees them. */
#ifndef SUPPORT_DRAFTS_H
#define SUPPORT_DRAFTS_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/* Clues thrown on the board with no thought, in about `percent` of the cells. */
struct puzzle *draft_scattered(const char *kind, struct size size, int percent,
                               struct random *random);
/* Clues that fit one random solution, in about `percent` of the cells that could hold one. */
struct puzzle *draft_solvable(const char *kind, struct size size, int percent,
                              struct random *random);
/* Adds, changes or removes a clue. */
void draft_mistype(struct puzzle *puzzle, struct random *random);

#endif
