/* internal.h: the inside of a reasoner, shared by the files of this folder.
 *
 * climb.c picks the simplest technique that makes progress, and what_if.c supposes values when
 * no named technique does. nearest.c finds the move with the cheapest proof, which is the order in
 * which hints are given. build_step.c turns the logged deductions into steps, which sentence.c puts
 * into words. hint.c and solution_path.c drive them. */
#ifndef SOLVER_REASONER_INTERNAL_H
#define SOLVER_REASONER_INTERNAL_H

#include "puzzle/reasoning.h"
#include "solver/reasoner.h"
#include "solver/solver.h"

/* One technique of the kind, with its progress through its sites (the places where it looks). */
struct rung {
    const struct technique *technique;
    int site_count;
    int site, unswept; /* The next site to examine, and how many are left in this pass. */
    int followed;      /* How many of the board's changes it has examined; -1 before it starts. */
};

/* Which techniques may be used: the first `named` of the kind's, and `trials` of the what-ifs. */
struct rung_counts {
    int named, trials;
    bool shortcut; /* Whether the kind's extra technique, ladder->shortcut, may be used too. */
    bool finish;   /* Whether these techniques solve the puzzle, which proves it unique. */
};

struct reasoner {
    struct reasoning state;
    LIST(struct rung) rungs;    /* The kind's named techniques, simplest first. */
    technique_list trial_rungs; /* The techniques applied inside every what-if. */
    int_list affected;

    /* A solution, or NULL. What-ifs skip its values, which cannot lead to a contradiction. */
    const slot_value *solution;
    int focus;          /* Hints prefer moves near this cell; NOWHERE for no preference. */
    bool wants_move;    /* Only a digit, line or shaded cell may end a proof, not a cross. */
    bool decisive_only; /* Try what-ifs only on cells with exactly two candidates. */
    struct climb climb; /* The grade and rating of the steps so far. */
    int hardest_rung;

    int forced;        /* The last slot that forced_find found, or NOWHERE. */
    LIST(bool) varies; /* For each slot, whether two solutions are known to differ there. */

    /* The last hint's puzzle and a solution, cached to save the next hint a search; or NULL. */
    struct puzzle *hinted;
    slot_value *hinted_solution;
    struct rung_counts hinted_rungs; /* The techniques that the cached puzzle needs. */

    LIST(value_set) harmless; /* For each slot, values already tried with no contradiction. */
    int_list support;         /* The deductions of one proof, filled by support_gather. */
};

int focus_distance(const struct reasoner *reasoner, int slot);

/* Fills reasoner->support, in no order, with a deduction and all those from index `first` on
 * that it depends on. Returns how many inferences a reader would have to follow. */
int support_gather(struct reasoner *reasoner, int deduction, int first);

/* climb.c */

void climb_start(struct reasoner *reasoner, const struct puzzle *puzzle, const slot_value *marks,
                 const slot_value *solution, const struct budget *budget);
/* Takes one step by the simplest of the first `rung_count` techniques, or returns false. */
bool climb_named(struct reasoner *reasoner, int rung_count);
struct rung_counts climb_rungs_under(const struct reasoner *reasoner, struct ceiling ceiling);
/* Takes one step, by a named technique or else a what-if, or returns false. */
bool climb_within(struct reasoner *reasoner, struct rung_counts rungs);
/* Grades a puzzle up to the ceiling, and returns the techniques to explain it with: those that it
 * needs or, if they cannot solve it, all the named ones under the ceiling. */
struct rung_counts climb_rungs_needed(struct reasoner *reasoner, const struct puzzle *puzzle,
                                      struct ceiling ceiling, const slot_value *solution,
                                      const struct budget *budget);
/* Says why solving stopped: finished, stuck, contradicted or out of time. */
enum climb_end climb_end_of(const struct reasoning *state);

/* Applies the pending deduction, and grades it as a what-if or a search. */
void climb_take(struct reasoner *reasoner, enum last_rung rung);

/* Finds an undecided slot that has the same value in every solution. The solver must hold the
 * reasoner's puzzle and starting position, and the reasoner must have a solution. Slots whose
 * value is a move are tried first, nearest to the focus first; the others are tried only if
 * `any` is set. The slot is left in reasoner->forced, and stays there until it is decided. */
enum outcome forced_find(struct reasoner *reasoner, struct solver *solver, bool any);
void forced_take(struct reasoner *reasoner); /* Fills in the slot that forced_find found. */

/* nearest.c */

/* Whether a proof may end with this deduction: it places a digit, line or shaded cell or, unless
 * reasoner->wants_move is set, makes any mark by a technique that is not `obvious`. */
bool deduction_is_goal(const struct reasoner *reasoner, int deduction);
/* Applies and logs the cheapest proof of a next move by the allowed techniques. If they reach none,
 * and what-ifs are allowed, it may apply the shortest what-if with just the steps that this needs.
 * Otherwise it applies all that the techniques do find, and returns false. */
bool nearest_prove(struct reasoner *reasoner, struct rung_counts rungs);

/* what_if.c */

/* Each takes one step by the shortest what-if, or returns false. climb_nested nests them. */
bool climb_trial(struct reasoner *reasoner, enum last_rung highest);
bool climb_nested(struct reasoner *reasoner);
/* Makes the conclusion of the shortest what-if the pending deduction, or returns false. */
bool what_if_find(struct reasoner *reasoner, enum last_rung highest, enum last_rung *rung);
/* Like what_if_find, but only to remove the candidate `denied`, in at most `longest` inferences. */
bool what_if_repeat(struct reasoner *reasoner, struct fact denied, int longest);

/* build_step.c */

/* Builds the step that ends in a deduction, and includes the deductions from index `first` on
 * that it depends on. The caller frees the step. */
struct step step_build(struct reasoner *reasoner, int deduction, int first);

/* Applies each logged deduction from index `first` on, and appends a step that explains it. None of
 * them may be on the board yet. */
void steps_build(struct reasoner *reasoner, int first, step_list *steps);

/* Builds a step small enough for one hint. If the deduction depends on more routine eliminations
 * than can be mentioned in passing, the step explains the first of those eliminations instead. */
struct step step_build_single(struct reasoner *reasoner, int deduction);

/* sentence.c. The functions that take a `struct text` append to it. */

/* Adds a whole sentence, with the deduction's reason and those of its conclusions that are in
 * `facts`. */
void deduction_spell(const struct reasoning *state, const struct deduction *deduction,
                     const fact_list *facts, struct text *out);

/* Appends the short form of a deduction, such as "r3c4=5: last in box 2". */
void deduction_abridge(const struct reasoning *state, const struct deduction *deduction,
                       const fact_list *facts, struct text *out);

/* Returns the text of a whole step, for the caller to free. The step must have its technique and
 * all its inferences. */
char *step_summarize(const struct puzzle *puzzle, const struct step *step);

#endif
