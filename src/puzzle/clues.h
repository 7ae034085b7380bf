/* clues.h: a puzzle's clues, by id, and which of them can be taken away. The caller frees the
 * lists and the puzzles.
 *
 * Taking a *removable* clue away never loses a solution, which all diagnosis rests on. The rest is
 * *structure*: the size, the regions, and the constraints of which that cannot be said. */
#ifndef PUZZLE_CLUES_H
#define PUZZLE_CLUES_H

#include "puzzle/puzzle.h"
#include "puzzle/symmetry.h"

bool clue_is_removable(const struct puzzle *puzzle, clue_id id); /* False where there is none. */
int_list puzzle_removable_clues(const struct puzzle *puzzle);
int_list puzzle_constraint_ids(const struct puzzle *puzzle);       /* Of all that are in force. */
int puzzle_clue_count(const struct puzzle *puzzle);                /* Of the removable ones. */
struct puzzle *puzzle_without_clues(const struct puzzle *puzzle);  /* A copy of all else. */
struct puzzle *puzzle_without_givens(const struct puzzle *puzzle); /* Likewise. */

/* The first in force that is equal to it, or NOWHERE. */
clue_id puzzle_find_constraint(const struct puzzle *puzzle, const struct constraint *constraint);

/* Whether the cell is blank and must not stay so, by the kind's rules or the puzzle's symmetry. */
bool cell_needs_clue(const struct puzzle *puzzle, int cell);
/* Whether a suggestion may put another clue in place of the cell's, as it may where the clue cannot
 * be taken away. */
bool clue_may_be_overwritten(const struct puzzle *puzzle, int cell);
/* Whether the program chose the cell's clue only so as not to leave it blank. */
bool clue_is_filler(const struct puzzle *puzzle, int cell);

bool clue_is_given(const struct puzzle *puzzle, clue_id id); /* Whether it fixes a slot. */
/* The clues that the cell could hold with this solution, or with any if that is NULL. The solution
 * may be unfinished, and no clue fits a cell that it leaves open. */
clue_list puzzle_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell);
bool clue_list_has(const clue_list *clues, clue_value clue);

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

/* It owns both members. The draft's regions and constraints stay, as do its clues in cells that are
 * not marked. Whatever a marked cell holds is replaced. */
struct pattern {
    struct puzzle *draft;
    int_list marked; /* Cells, each once. */
};

struct pattern pattern_copy(const struct pattern *pattern);
void pattern_free(struct pattern *pattern);                     /* Accepts {0}. */
bool pattern_has_clue(const struct pattern *pattern, int cell); /* Kept, or to be chosen. */

#endif
