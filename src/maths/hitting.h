/* hitting.h: a depth-first search for a few cells that hit each of many sets, and the lower
 * bounds that prune it. More sets may be added as it goes. It knows nothing of puzzles. */
#ifndef MATHS_HITTING_H
#define MATHS_HITTING_H

#include "base/budget.h"
#include "maths/bits.h"

/* A group is a few cells that need some number of clues to hit the sets that lie within them. A
 * packing is a list of groups that share no cell, so that their needs add up to a lower bound. A
 * packing owns its groups. */

enum { LARGEST_GROUP = 12, MOST_PACKINGS = 2 };

struct group {
    int count;
    int cells[LARGEST_GROUP];
    /* needs[mask] is how many more clues the group needs if it has clues in the cells of the mask,
     * with bit i standing for cells[i]. So needs[0] is its whole need. */
    uint8_t needs[1 << LARGEST_GROUP];
};

struct packing {
    LIST(struct group) groups;
    int need;
};

struct packings {
    int count;
    struct packing items[MOST_PACKINGS]; /* Highest lower bound first. They share no group. */
};

/* Finds good packings by local search; better may exist. The sets must be sorted by size. */
struct packings packings_find(const struct set_list *sets, const struct budget *budget);
void packings_free(struct packings *packings);

/* The search copies the sets and borrows the packings. */

struct hitting;

struct hitting *hitting_new(int cells, const struct set_list *sets,
                            const struct packings *packings);
void hitting_free(struct hitting *hitting);

/* Starts a search for at most `most` cells, including every `fixed` cell and no `barred` one. */
void hitting_start(struct hitting *hitting, int most, const struct cell_set *fixed,
                   const struct cell_set *barred);

enum hitting_result { HITTING_FOUND, HITTING_EXHAUSTED, HITTING_PAUSED };

/* Runs the search for at most *steps steps, and subtracts those used. After HITTING_FOUND, call
 * hitting_start or hitting_refute before running it again. */
enum hitting_result hitting_run(struct hitting *hitting, int64_t *steps);
struct cell_set hitting_chosen(const struct hitting *hitting);
/* Returns the cells that the search may still add to the chosen ones. */
const bits *hitting_open(const struct hitting *hitting);
/* Adds a set that the chosen cells miss, so that the search can go on. */
void hitting_refute(struct hitting *hitting, const bits *missed);

int hitting_set_count(const struct hitting *hitting);

#endif
