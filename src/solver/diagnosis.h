/* diagnosis.h: what a setter wants to know beyond the verdict. Each function loads puzzles into the
 * solver, and its result is the caller's to free. Where the budget ran out, `complete` is false and
 * the comments say what can still be relied on. */
#ifndef SOLVER_DIAGNOSIS_H
#define SOLVER_DIAGNOSIS_H

#include "puzzle/clues.h"
#include "puzzle/step.h"
#include "solver/verdict.h"

struct shared_marks {
    /* The value of each cell or edge; UNSET if solutions differ there, or if time ran out. */
    slot_value *marks;
    bool complete;
};

/* Finds the values that all solutions agree on. The verdict must hold at least one solution. */
struct shared_marks diagnose_shared(struct solver *solver, const struct puzzle *puzzle,
                                    const struct verdict *verdict, const struct budget *budget);

struct possible_values {
    value_set values; /* The values that the cell or edge has in at least one solution. */
    bool complete;
};

struct possible_values diagnose_possible(struct solver *solver, const struct puzzle *puzzle,
                                         int slot, const struct budget *budget);

enum { MOST_UNDRAWN = 6 };

/* Lists the first few slots that the intended solution leaves blank although the rules would let
 * them be drawn too, such as a hitori cell that could also be shaded. Each gives a second
 * solution, whatever the clues are. */
int_list diagnose_undrawn(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget);
/* Appends a phrase such as "r2c3 or r7c6 can still be shaded". */
void undrawn_spell(const struct puzzle *puzzle, const int_list *slots, struct text *out);

struct suggestion_terms {
    const slot_value *shared; /* What all solutions share, from diagnose_shared. */
    const bool *barred;       /* Optional: a flag for each cell that must not be changed. */
    /* Whether to suggest constraints, if the draft has some and has no givens. */
    bool offers_constraints;
};

struct suggestion {
    struct placement placement; /* The clues to add; empty if none that was tried helps. */
    bool unique;                /* Whether the placement leaves just one solution. */
    int settled; /* How many cells or edges the remaining solutions agree on, or a lower bound. */
    bool complete;
};

/* For a puzzle with several solutions, suggests a clue, with its blank partners under the
 * symmetry. The clue leaves one solution if possible, and otherwise settles the most slots among
 * those tried. It agrees with the intended solution, if there is one. On a board that must be
 * full it may replace filler, and it replaces one of the setter's own clues only if there is no
 * filler. */
struct suggestion diagnose_suggestion(struct solver *solver, const struct puzzle *puzzle,
                                      struct suggestion_terms terms, const struct budget *budget);

struct clue_set {
    int_list ids; /* The ids in ascending order. Only removable clues are listed. */
    bool complete;
};

/* For a puzzle with no solution: clues that contradict each other, none of which can be spared. If
 * incomplete, they still contradict each other. */
struct clue_set diagnose_conflict(struct solver *solver, const struct puzzle *puzzle,
                                  const struct budget *budget);
/* Like diagnose_conflict, but quicker and perhaps not minimal: it keeps any clue that only a long
 * search could show to be needless. */
struct clue_set diagnose_small_conflict(struct solver *solver, const struct puzzle *puzzle,
                                        const struct budget *budget);
/* For a unique puzzle, lists each clue that can be removed, with only its symmetric partners, and
 * leave the puzzle unique. If the result is incomplete, there may be more. */
struct clue_set diagnose_redundant(struct solver *solver, const struct puzzle *puzzle,
                                   const slot_value *solution, const struct budget *budget);
/* Takes redundant clues out of the puzzle until none is left, and lists them. */
struct clue_set drop_redundant(struct solver *solver, struct puzzle *puzzle,
                               const slot_value *solution, const struct budget *budget);

/* Whether the clue in this cell is true of the solution. */
bool clue_fits_solution(const struct puzzle *puzzle, int cell, const slot_value *solution);
/* The ids of the clues that disagree with the intended solution, finished or not. It never
 * searches. */
int_list diagnose_disagreements(const struct puzzle *puzzle);

struct true_candidates {
    value_set *digits; /* For each cell, its digits in any solution. The caller frees the array. */
    bool complete;     /* If false, time ran out and some digits may be missing. */
};

/* Finds the digits that each slot takes in at least one solution. */
struct true_candidates true_candidates_find(struct solver *solver, const struct puzzle *puzzle,
                                            const struct budget *budget);

/* Unsets each mark that differs from the solution. */
void shared_forget_differences(const struct puzzle *puzzle, slot_value *marks,
                               const slot_value *solution);
/* Unsets each mark that is not in every solution of the loaded puzzle under the assumed `claims`.
 * If time runs out it unsets the unproved marks too, and returns false. `claims` is unchanged. */
bool shared_prove(struct solver *solver, const struct puzzle *puzzle, fact_list *claims,
                  slot_value *marks, const struct budget *budget);

/* Whether a solution has all the marks of the setter's intended solution, which may be
 * unfinished, and may be at odds with the clues. */
bool intended_met(const struct puzzle *puzzle, const slot_value *solution);
/* Finds a solution of the puzzle that has all the intended marks. */
enum outcome intended_solve(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget, slot_value *solution);

/* Making a puzzle unique by changing few of its clues. */

struct repair {
    enum outcome outcome; /* OUTCOME_NONE means that no repair was found, not that none exists. */
    /* The caller frees the puzzle. If the outcome is FOUND, it is proved unique. If it is
     * UNKNOWN, it is the solvable draft that came closest, or NULL. */
    struct puzzle *puzzle;
    bool hurried; /* Time ran out, so a repair with fewer changes may have been missed. */
};

/* Repairs a puzzle of a kind that the editor can set. The result keeps any intended solution, and
 * has the puzzle's symmetry. Clue ids do not change, since a constraint is only ever switched off
 * or given another number. */
struct repair repair_find(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget);

bool repair_changes(const struct puzzle *before, const struct puzzle *after, clue_id id);

#endif
