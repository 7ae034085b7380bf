/* diagnosis.h: what a setter wants to know beyond the verdict. Each function loads puzzles into the
 * solver, and its result is the caller's to free. Where the budget ran out, `complete` is false and
 * the comments say what can still be relied on. */
#ifndef SOLVER_DIAGNOSIS_H
#define SOLVER_DIAGNOSIS_H

#include "puzzle/clues.h"
#include "puzzle/step.h"
#include "solver/solver.h"
#include "solver/verdict.h"

struct shared_marks {
    /* A slot is UNSET if solutions differ there, or if time ran out before that was decided. */
    slot_value *marks;
    bool complete;
};

/* What all solutions have in common. The verdict must hold at least one. */
struct shared_marks diagnose_shared(struct solver *solver, const struct puzzle *puzzle,
                                    const struct verdict *verdict, const struct budget *budget);

struct possible_values {
    value_set values; /* The values that the slot has in some solution. */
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
/* Adds "r2c3 or r7c6 can still be shaded". */
void undrawn_spell(const struct puzzle *puzzle, const int_list *slots, struct text *out);

struct suggestion_terms {
    const slot_value *shared; /* What all solutions share, from diagnose_shared. */
    const bool *barred;       /* Optional: a flag for each cell that must not be changed. */
    /* Whether to suggest constraints, if the draft has some and has no givens. */
    bool offers_constraints;
};

struct suggestion {
    struct placement placement; /* Empty if none of those tried helps. */
    bool unique;                /* Whether the placement leaves just one solution. */
    int settled; /* How many slots the remaining solutions agree on; a lower bound if incomplete. */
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
/* Like diagnose_conflict, but quicker: it keeps any clue that only a long search could show to
 * be needless. */
struct clue_set diagnose_small_conflict(struct solver *solver, const struct puzzle *puzzle,
                                        const struct budget *budget);
/* For a unique puzzle: each clue that can go, with its partners alone, and leave it unique. If
 * incomplete, there may be more. */
struct clue_set diagnose_redundant(struct solver *solver, const struct puzzle *puzzle,
                                   const slot_value *solution, const struct budget *budget);
/* Takes redundant clues out of the puzzle until none is left, and lists them. */
struct clue_set drop_redundant(struct solver *solver, struct puzzle *puzzle,
                               const slot_value *solution, const struct budget *budget);

/* Whether the cell's clue is one of those that fit the solution. */
bool clue_fits_solution(const struct puzzle *puzzle, int cell, const slot_value *solution);
/* The ids of the clues that disagree with the intended solution, finished or not. It never
 * searches. */
int_list diagnose_disagreements(const struct puzzle *puzzle);

struct true_candidates {
    value_set *digits; /* The digits that each slot has in some solution. The caller frees them. */
    bool complete;     /* If false, time ran out and some digits may be missing. */
};

/* Finds the digits that each slot takes in at least one solution. */
struct true_candidates true_candidates_find(struct solver *solver, const struct puzzle *puzzle,
                                            const struct budget *budget);

/* Unsets each mark that differs from the solution. */
void shared_forget_differences(const struct puzzle *puzzle, slot_value *marks,
                               const slot_value *solution);
/* With the puzzle loaded, unsets each mark that some solution with these claims lacks. If time runs
 * out it unsets all that are unproved too, and returns false. The claims are left as they were. */
bool shared_prove(struct solver *solver, const struct puzzle *puzzle, fact_list *claims,
                  slot_value *marks, const struct budget *budget);

/* Whether a solution has all the marks of the setter's intended solution, which may be
 * unfinished, and may be at odds with the clues. */
bool intended_met(const struct puzzle *puzzle, const slot_value *solution);
/* Finds a solution of the puzzle that has all the intended marks. */
enum outcome intended_solve(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget, slot_value *solution);

#endif
