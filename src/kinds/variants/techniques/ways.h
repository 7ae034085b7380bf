/* ways.h: the valid fillings ("ways") of one condition's cells. Each query traverses the diagram
 * once, and takes `digits`: the set that each of the cells may hold, in their order. A struct ways
 * owns its condition and its arrays. */
#ifndef KINDS_VARIANTS_TECHNIQUES_WAYS_H
#define KINDS_VARIANTS_TECHNIQUES_WAYS_H

#include "base/hash.h"
#include "kinds/variants/rules/condition.h"

/* All the digits that lead from one node of the diagram to another. */
struct branch {
    value_set digits;
    int to;
};

/* A node of the diagram, at which one cell takes its digit. */
struct fork {
    int index; /* The cell's index in the condition. */
    int first_branch, end_branch;
    uint64_t walk;   /* The number of the last traversal that visited this node. */
    value_set found; /* That traversal's cached result, from this node to the end. */
};

struct ways {
    struct condition condition;
    struct derivation derivation; /* Where a derived sum comes from. */

    struct house area; /* The area that a hint points at. It is made when first wanted. */
    struct word area_name;

    /* The members below are set by ways_unroll. */
    int root;
    struct fork *forks; /* For each node. */
    LIST(struct branch) branches;
    uint64_t walk;
    int work; /* How many branches have been tried. The user of the ways resets it. */
    /* For each cell, its candidates when they were last read, and those of them that fit. */
    value_set *on_board, *fitting;
    /* Scratch space for one deduction, with a digit set for each cell: see fits.c. */
    value_set *known, *claim, *left, *lost, *told;
    digit_sets claims; /* The cases that the deduction disproves, each a set per cell. */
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
/* Sets `fitting` to the digits that each cell has in some valid filling, if there is any. */
void ways_find_fitting(struct ways *ways, const value_set *digits, value_set *fitting);
/* Returns the digits that every valid filling has somewhere. At each cell, only the digits in its
 * entry of `counted` count. */
value_set ways_needed(struct ways *ways, const value_set *digits, const value_set *counted);

enum { MOST_COMBINATIONS = 6, MOST_CELLS_LISTED = 12 };

struct listing {
    int most_ways;
    /* The digits before this index, and those from it on, are each put in rising order. NOWHERE
     * leaves them in the order of the cells. */
    int split;
    const struct peers *peers; /* Optional. Omits fillings in which peers share a digit. */
    value_set hidden;          /* The cells, by index, whose digits are listed as 0. */
    /* Optional. Zeroes the digits of a filling that the clue does not count. */
    void (*trim)(int *way, int count);
};

/* Lists each combination once. The result is empty if there are more than MOST_COMBINATIONS of
 * them, or more than `most_ways` ways. The caller frees it. */
struct row_set ways_list(struct ways *ways, const value_set *digits, struct listing listing);

#endif
