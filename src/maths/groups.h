/* groups.h: lower bounds on the size of a hitting set. A group is a few cells that need some number
 * of clues to hit the sets that lie within them, and a packing is a list of groups that share no
 * cell, so that their needs add up. A packing owns its groups and ends with packings_free. */
#ifndef MATHS_GROUPS_H
#define MATHS_GROUPS_H

#include "base/budget.h"
#include "maths/bits.h"

enum { LARGEST_GROUP = 12, MOST_PACKINGS = 2 };

struct group {
    int count;
    int cells[LARGEST_GROUP];
    /* Given the clues that it has, with bit i for cells[i], how many more it needs. So needs[0] is
     * its whole need. */
    uint8_t *needs;
};

struct packing {
    LIST(struct group) groups;
    int need;
};

struct packings {
    int count;
    struct packing items[MOST_PACKINGS]; /* The neediest first; no group is in two of them. */
};

/* The sets come smallest first. The search is local, so better packings may exist. */
struct packings packings_find(const struct set_list *sets, const struct budget *budget);
void packings_free(struct packings *packings);

#endif
