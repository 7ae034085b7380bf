/* shortlist.h: the placements that could be suggested, each with how many of a sample of solutions
 * it allows. A shortlist borrows its puzzle and its terms, and owns the rest. */
#ifndef SOLVER_DIAGNOSIS_SHORTLIST_H
#define SOLVER_DIAGNOSIS_SHORTLIST_H

#include "puzzle/clues.h"
#include "solver/diagnosis.h"

/* Where candidates come from, in the order that they are resorted to. */
enum supply {
    FROM_CONSTRAINTS, /* More of the types that a draft with no givens has. */
    FROM_NEAR_CELLS,  /* Blanks and filler, on and beside the open area. */
    FROM_FAR_CELLS,   /* The same elsewhere, if every cell has a clue: a twin may be far off. */
    FROM_TWINS,       /* Two blanks in a line of such a board, where one alone would say nothing. */
    FROM_OWN_CLUES,   /* The setter's own, if such a board has nothing else. */
};

struct candidate {
    struct placement placement;
    bool overwrites; /* So that it may let new solutions in. */
    int allowed;     /* Solutions of the sample. */
    bool tried, impossible, measured;
};

struct shortlist {
    const struct puzzle *puzzle;
    const struct suggestion_terms *terms;
    const struct budget *budget;
    const slot_value *target; /* A solution that every candidate must allow; or NULL. */
    LIST(slot_value *) sample;
    LIST(struct candidate) candidates;
};

/* Replaces the candidates. The sample should have been begun, since some are drawn from it. */
void shortlist_gather(struct shortlist *shortlist, enum supply supply);
void shortlist_gather_constraints(struct shortlist *shortlist); /* A part of that. */
void shortlist_add_solution(struct shortlist *shortlist, const slot_value *solution); /* Copies. */
void shortlist_free(struct shortlist *shortlist);

#endif
