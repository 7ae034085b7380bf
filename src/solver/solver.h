/* solver.h: solves puzzles with the exact-cover engine. A slot is a cell or edge to be decided. A
 * solver belongs to one thread. Keep it between puzzles, to reuse its memory and its matrix. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "base/budget.h"
#include "base/random.h"
#include "puzzle/position.h"

struct solver;

enum outcome { OUTCOME_FOUND, OUTCOME_NONE, OUTCOME_UNKNOWN };

struct solver *solver_new(void);
void solver_free(struct solver *solver); /* Accepts NULL. */

/* Loads a puzzle, and forgets all that was required or forbidden before. The solver keeps no
 * pointer to the puzzle, but it borrows the budget, which may be NULL, until the next load. */
void solver_load(struct solver *solver, const struct puzzle *puzzle, const struct budget *budget);

/* Loads a puzzle and requires these marks, which must include the givens. The matrix may then be
 * smaller. */
void solver_load_settled(struct solver *solver, const struct puzzle *puzzle,
                         const slot_value *marks, const struct budget *budget);

/* Loads a puzzle with `count` selectors. A selector is an on/off switch, stated as a fact, that a
 * search may assume. Facts that are forbidden together with a selector are forbidden only in the
 * searches that assume it. */
void solver_load_with_selectors(struct solver *solver, const struct puzzle *puzzle, int count,
                                const struct budget *budget);
struct fact solver_selector(const struct solver *solver, int index);

/* What these functions require or forbid holds until the next load. solver_forbid rules out the
 * solutions in which all the facts hold, and solver_exclude those that have all the set marks. */
void solver_forbid(struct solver *solver, const struct fact *facts, int count);
void solver_require(struct solver *solver, struct fact claim);
void solver_require_marks(struct solver *solver, const slot_value *marks); /* Skips UNSET marks. */
void solver_exclude(struct solver *solver, const slot_value *marks);
/* Makes each search give up, as unknown, after this many dead ends; 0 means no limit. Unlike a time
 * limit, it gives the same result on any machine. */
void solver_limit_effort(struct solver *solver, int64_t failures);

/* These tell the search where to look first: near these marks, or at random. They change which
 * solution comes first and how soon, and nothing else. */
void solver_prefer(struct solver *solver, const slot_value *marks);
void solver_prefer_random(struct solver *solver, struct random *random);

/* Starts a search that assumes the facts in `claims`, and finds its first solution. Later searches
 * keep only what it learns. `solution` has room for every slot, or is NULL. */
enum outcome solver_find(struct solver *solver, const struct fact *claims, int claim_count,
                         slot_value *solution);
/* Continues the search that solver_find began, to a solution that it has not yet found. */
enum outcome solver_next(struct solver *solver, slot_value *solution);
/* Like solver_next, but gives up after `failures` more dead ends, which ends the search. */
enum outcome solver_next_within(struct solver *solver, int64_t failures, slot_value *solution);
/* After solver_find has found no solution under these assumptions, returns a flag for each that
 * says whether the proof used it. The caller frees the flags. */
bool *solver_blame(struct solver *solver, const struct fact *claims, int claim_count);

#endif
