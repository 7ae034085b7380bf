/* ways.h: the ways of filling the cells of one condition. Each question is one walk of its
 * diagram, and is asked of `digits`: what each of its cells may hold, in their order. Ways own
 * their condition and their arrays. */
#ifndef KINDS_VARIANTS_TECHNIQUES_WAYS_H
#define KINDS_VARIANTS_TECHNIQUES_WAYS_H

#include "base/hash.h"
#include "kinds/variants/rules/derived_sums.h"
#include "kinds/variants/rules/diagram.h"

/* All the digits that lead from one node of the diagram to another. */
struct branch {
    value_set digits;
    int to;
};

struct fork {
    int index; /* The condition's cell. */
    int first_branch, end_branch;
    uint64_t walk;   /* The last that came here, */
    value_set found; /* and what it found from here to the end. */
};

struct ways {
    struct condition condition;
    struct derivation derivation; /* If the condition has no constraint. */

    struct house area; /* Where a hint says to look, once one has. */
    struct word area_name;

    /* The rest is made by ways_unroll. */
    int root;
    struct fork *forks; /* For each node. */
    LIST(struct branch) branches;
    uint64_t walk;
    int work;                      /* Branches tried, since whoever counts them last cleared it. */
    value_set *on_board, *fitting; /* As last seen: what each cell may hold, and what of it fits. */
    value_set *known, *claim, *left; /* For a technique's use within one look. */
};

void ways_unroll(struct ways *ways, const struct peers *peers, int *spare_work);
void ways_free(struct ways *ways);

static inline int ways_cells(const struct ways *ways)
{
    return ways->condition.cells.count;
}

static inline int ways_cell(const struct ways *ways, int index)
{
    return ways->condition.cells.items[index];
}

bool ways_exist(struct ways *ways, const value_set *digits);
/* Finds the digits that each cell has in some way: none, if there is no way. */
void ways_find_fitting(struct ways *ways, const value_set *digits, value_set *fitting);
/* The digits that every way has, counting at each cell only those of `counted`. */
value_set ways_needed(struct ways *ways, const value_set *digits, const value_set *counted);

enum { MOST_COMBINATIONS = 6 };

/* Lists the ways or, where order is no matter, their digits in rising order, each list once. It is
 * empty if there are over MOST_COMBINATIONS, or over `most_ways`. The caller frees it. */
struct row_set ways_list(struct ways *ways, const value_set *digits, int most_ways);

#endif
