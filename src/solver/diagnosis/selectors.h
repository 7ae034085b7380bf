/* selectors.h: many questions about one puzzle with some of its clues left out, from one matrix
 * that keeps what it learns.
 *
 * A clue is switched on by an assumption: a given by its own value, and a clue that the kind states
 * as bans by a selector on which they depend. Any other clue, such as a constraint, is built in,
 * and leaving it out costs a new matrix. Selectors borrow all that they are given, and nothing else
 * may use the solver while they are open. */
#ifndef SOLVER_DIAGNOSIS_SELECTORS_H
#define SOLVER_DIAGNOSIS_SELECTORS_H

#include "puzzle/step.h"
#include "solver/solver.h"

struct selectors {
    struct solver *solver;
    const struct budget *budget;
    const struct puzzle *puzzle;
    const slot_value *excluded; /* A solution that the searches must not return; or NULL. */

    /* The puzzle with only the clues that are built into the matrix; NULL before any search. */
    struct puzzle *built;
    fact_list claims;   /* The assumptions of the latest search. */
    int_list claimants; /* For each assumption, the cell whose clue it switches on. */
};

/* Frees what the searches have allocated. To start a struct selectors, set its solver, budget,
 * puzzle and `excluded`, and zero the rest. */
void selectors_close(struct selectors *selectors);

/* Whether the clue is switched on by an assumption, rather than built into the matrix. */
bool clue_is_assumed(const struct puzzle *puzzle, clue_id id);

/* Solves `part`, the puzzle less some clues, within `effort` dead ends (0 for no limit). */
enum outcome selectors_find(struct selectors *selectors, const struct puzzle *part, int64_t effort);
/* After OUTCOME_NONE, flags each clue id that the proof may have used. The caller frees them. */
bool *selectors_blame(struct selectors *selectors);

/* Appends the assumptions that switch on a cell's clue, for a solver that has the puzzle loaded
 * without it. clue_is_assumed must be true of the clue. Several clues may share a selector. */
void selector_claim_clue(struct solver *solver, const struct puzzle *puzzle, int cell,
                         struct fact selector, fact_list *claims);

#endif
