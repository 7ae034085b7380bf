/* fewest.h: the fewest clues that leave a full grid as the only solution, with the proof that no
 * fewer do. A puzzle is unique when its clues hit every unavoidable set of the grid, so this is a
 * search for a least hitting set. A result owns all that it holds, and ends with fewest_free. */
#ifndef MATHS_FEWEST_H
#define MATHS_FEWEST_H

#include "maths/hitting.h"
#include "puzzle/clues.h"

/* The record of an exhaustive search through all sets of `clues` cells. */
struct sweep {
    int clues;
    int64_t steps;
    int sets; /* How many unavoidable sets were known when the sweep ended. */
};

struct fewest {
    struct puzzle *puzzle; /* The unique puzzle with the fewest clues that was found. */
    int bound;             /* No unique puzzle of this grid has fewer clues. */
    int surveyed;          /* How many unavoidable sets were found before the searches began. */
    struct packings packings;
    LIST(struct sweep) sweeps; /* The searches that found no puzzle; each raised the bound. */
};

/* Whether fewest_find can take the puzzle: one digit to a cell, no variant, and not too large. */
bool fewest_applies(const struct puzzle *puzzle);

/* Searches for the fewest clues that give this solution, starting from a unique puzzle or the full
 * grid. The result never has more clues than that. In the budget's meter, `done` is the lower bound
 * and `total` is the number of clues of the best puzzle so far. */
struct fewest fewest_find(const struct puzzle *puzzle, const slot_value *solution,
                          const struct budget *budget);
void fewest_free(struct fewest *fewest);

static inline bool fewest_proved(const struct fewest *fewest)
{
    return puzzle_clue_count(fewest->puzzle) == fewest->bound;
}

#endif
