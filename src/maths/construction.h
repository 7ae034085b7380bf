/* construction.h: families of square puzzles that answer two exercises in The Art of Computer
 * Programming, 7.2.2.1. A puzzle is handed over only once the engine has proved it unique and its
 * solution has passed the plain rule check. The caller frees it. */
#ifndef MATHS_CONSTRUCTION_H
#define MATHS_CONSTRUCTION_H

#include "solver/solver.h"

/* The outcome is FOUND with a puzzle, NONE if the method gives none, or UNKNOWN if time ran out. */
struct construction {
    enum outcome outcome;
    struct puzzle *puzzle;
};

/* Exercise 444: a hitori with few distinct numbers, or "symbols", at any board size. */

struct symbol_range {
    int bound;        /* A proved lower bound on the symbols of a hitori of this size. */
    int fewest, most; /* The numbers of symbols that the construction can use. */
};

struct symbol_range few_symbols_range(int side);
/* Builds a hitori that uses every number from 0 to symbols - 1. */
struct construction few_symbols_construct(int side, int symbols, const struct budget *budget);

/* Exercise 428: masyu with O(n) pearls of one colour, whose loop visits all four corners. */

bool few_pearls_reaches(clue_value pearl, int side);
struct construction few_pearls_construct(clue_value pearl, int side, const struct budget *budget);

/* Takes over a puzzle, and returns it if it has one solution and that solution has these marks.
 * Otherwise it frees the puzzle. */
struct construction construction_prove(struct puzzle *puzzle, const slot_value *marks,
                                       const struct budget *budget);

#endif
