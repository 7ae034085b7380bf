/* clues.h: a puzzle's clues by id: which can be taken away, which could be put in, and where the
 * setter wants them. The caller frees the lists and the puzzles that are returned.
 *
 * A clue is *removable* if taking it away can never lose a solution, and all diagnosis depends on
 * that. The rest is *structure*: the size, the regions, and the other constraints. */
#ifndef PUZZLE_CLUES_H
#define PUZZLE_CLUES_H

#include "puzzle/symmetry.h"

bool clue_is_removable(const struct puzzle *puzzle, clue_id id); /* False if the id has no clue. */
int_list puzzle_removable_clues(const struct puzzle *puzzle);
int_list puzzle_constraint_ids(const struct puzzle *puzzle); /* Lists those that are in force. */
int puzzle_clue_count(const struct puzzle *puzzle);          /* Counts the removable clues. */
/* These copy the puzzle without its removable clues, or without its givens. */
struct puzzle *puzzle_without_clues(const struct puzzle *puzzle);
struct puzzle *puzzle_without_givens(const struct puzzle *puzzle);

/* Returns the first constraint in force that is equal to this one, or NOWHERE. */
clue_id puzzle_find_constraint(const struct puzzle *puzzle, const struct constraint *constraint);

/* Whether the cell is blank and must not stay so, by the kind's rules or the puzzle's symmetry. */
bool cell_needs_clue(const struct puzzle *puzzle, int cell);
/* Whether a suggestion may replace the cell's clue, as is allowed where the clue cannot simply be
 * removed. */
bool clue_may_be_overwritten(const struct puzzle *puzzle, int cell);
/* Whether the program chose the cell's clue only so as not to leave it blank. */
bool clue_is_filler(const struct puzzle *puzzle, int cell);

bool clue_is_given(const struct puzzle *puzzle, clue_id id); /* Whether the clue fixes a slot. */
/* The clues that the cell could hold with this solution, or with any if that is NULL. The solution
 * may be unfinished, and no clue fits a cell that it leaves open. */
clue_list puzzle_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell);
bool clue_list_has(const clue_list *clues, clue_value clue);

/* Clues that are added together: a symmetric set, a pair of equal numbers, or one constraint. A
 * placement owns its constraint. */
struct placement {
    int count;
    int cells[LARGEST_ORBIT];
    clue_value clues[LARGEST_ORBIT];
    struct constraint constraint; /* Its type is NULL if there is none. */
};

typedef LIST(struct placement) placement_list;

static inline bool placement_is_empty(const struct placement *placement)
{
    return placement->count == 0 && !placement->constraint.type;
}

void placement_apply(const struct placement *placement, struct puzzle *puzzle);
/* Adds "3 at r1c2 and 5 in place of 4 at r9c8", or a constraint's line. */
void placement_spell(const struct placement *placement, const struct puzzle *puzzle,
                     struct word (*name)(const struct puzzle *puzzle, clue_value clue),
                     struct text *out);
void placement_free(struct placement *placement); /* Accepts {0}. */

/* The cells where a setter wants clues, with values still to be chosen. The generator picks a clue
 * for each marked cell, and keeps the rest of the draft. A pattern owns both members. */
struct pattern {
    struct puzzle *draft;
    int_list marked; /* Each marked cell is listed once. */
};

void pattern_free(struct pattern *pattern); /* Accepts {0}. */
/* Whether the cell has a clue to keep, or is marked to get one. */
bool pattern_has_clue(const struct pattern *pattern, int cell);

#endif
