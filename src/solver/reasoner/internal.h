/* internal.h: the inside of a reasoner, shared by the files of this folder.
 *
 * climb.c picks the simplest technique that makes progress, and what_if.c supposes values when
 * no named technique does. nearest.c finds the move with the cheapest proof, which is the order in
 * which a reader is told things. build_step.c turns their record into steps, which sentence.c puts
 * into words. hint.c and solution_path.c drive them. */
#ifndef SOLVER_REASONER_INTERNAL_H
#define SOLVER_REASONER_INTERNAL_H

#include "puzzle/reasoning.h"
#include "puzzle/step.h"
#include "solver/reasoner.h"
#include "solver/solver.h"

/* A technique, and how far it has got with the board. */
struct rung {
    const struct technique *technique;
    int site_count;
    int site, unswept; /* The next site of a sweep, and how many are left. */
    int followed;      /* How many facts of the trail it has followed; -1 before it starts. */
};

/* How many of the named rungs, and of the last ones, may be used. */
struct rung_counts {
    int named, trials;
    bool shortcut; /* Whether the ladder's shortcut may be used too. */
    bool finish;   /* These rungs finish the puzzle, which therefore has just one solution. */
};

struct reasoner {
    struct reasoning state;
    LIST(struct rung) rungs;    /* The kind's named techniques, simplest first. */
    technique_list trial_rungs; /* The techniques that every what-if follows. */
    int_list affected;

    /* Optional. Its values are never supposed, since they lead to no contradiction. */
    const slot_value *solution;
    int focus;          /* The cell to stay near, or NOWHERE. */
    bool wants_move;    /* A cross or a kept cell is not goal enough. */
    bool decisive_only; /* Suppose nothing of a slot that has more than two values. */
    struct climb climb; /* The grade and rating of the steps so far. */
    int hardest_rung;

    int forced;        /* The last slot that forced_find found, or NOWHERE. */
    LIST(bool) varies; /* For each slot, whether forced_find has seen two solutions differ there. */

    /* The puzzle of the last hint and a solution of it, or NULL, to spare the next a search. */
    struct puzzle *hinted;
    slot_value *hinted_solution;
    struct rung_counts hinted_rungs; /* The rungs that this puzzle needs. */

    LIST(value_set) harmless; /* For each slot, the values that lead to no contradiction. */
    int_list support;         /* See support_gather. */
};

int focus_distance(const struct reasoner *reasoner, int slot);

/* Fills reasoner->support, in no order, with a deduction and all those from index `first` on
 * that it depends on. Returns how many inferences a reader would have to follow. */
int support_gather(struct reasoner *reasoner, int deduction, int first);

/* climb.c */

void climb_start(struct reasoner *reasoner, const struct puzzle *puzzle, const slot_value *marks,
                 const slot_value *solution, const struct budget *budget);
/* Takes one step by the simplest named technique, or returns false. */
bool climb_named(struct reasoner *reasoner, int rung_count);
struct rung_counts climb_rungs_under(const struct reasoner *reasoner, struct ceiling ceiling);
/* Takes one step, by a named technique or else a what-if, or returns false. */
bool climb_within(struct reasoner *reasoner, struct rung_counts rungs);
/* Grades a puzzle as far as the ceiling, and returns the rungs to tell it with: those that it
 * needs or, if it is not finished, all the named ones under the ceiling. */
struct rung_counts climb_rungs_needed(struct reasoner *reasoner, const struct puzzle *puzzle,
                                      struct ceiling ceiling, const slot_value *solution,
                                      const struct budget *budget);
/* Says how a climb ended, once no step is left to take. */
enum climb_end climb_end_of(const struct reasoning *state);

/* Takes the pending deduction as a step by one of the last rungs. */
void climb_take(struct reasoner *reasoner, enum last_rung rung);

/* Finds an undecided slot that has the same value in every solution. The solver must hold the
 * reasoner's puzzle and starting position, and the reasoner must have a solution. Slots whose
 * value is a move are tried first, nearest to the focus first; the others are tried only if
 * `any` is set. The slot is left in reasoner->forced, and stays there until it is decided. */
enum outcome forced_find(struct reasoner *reasoner, struct solver *solver, bool any);
void forced_take(struct reasoner *reasoner); /* Decides that slot, as a step by search. */

/* nearest.c */

/* Whether a proof may end in this recorded deduction: it makes a move or, unless the reasoner wants
 * a move, any mark that is more than bookkeeping. */
bool deduction_is_goal(const struct reasoner *reasoner, int deduction);
/* Plays and records the cheapest proof of a goal by the named rungs that are allowed. If they reach
 * none, and trials are allowed, it may play the shortest what-if with just the steps that this
 * needs. Otherwise it plays all that the rungs do give, and returns false. */
bool nearest_prove(struct reasoner *reasoner, struct rung_counts rungs);

/* what_if.c */

/* Each takes one step by the shortest what-if of its sort, or returns false. */
bool climb_trial(struct reasoner *reasoner, enum last_rung highest);
bool climb_nested(struct reasoner *reasoner);
/* Makes the conclusion of the shortest what-if the pending deduction, or returns false. */
bool what_if_find(struct reasoner *reasoner, enum last_rung highest, enum last_rung *rung);
/* The same for the what-if that removes this candidate, in at most `longest` inferences. */
bool what_if_repeat(struct reasoner *reasoner, struct fact denied, int longest);

/* build_step.c */

/* Builds the step that ends in a deduction, and includes the deductions from index `first` on
 * that it depends on. The caller frees the step. */
struct step step_build(struct reasoner *reasoner, int deduction, int first);

/* Plays each deduction from index `first` on, none of which may be on the board yet, and adds a
 * step for it. */
void steps_build(struct reasoner *reasoner, int first, step_list *steps);

/* Builds a step for a player, who is told one thing at a time. If the deduction needs more
 * bookkeeping than can be mentioned in passing, the step is the first part of that bookkeeping
 * instead. */
struct step step_build_single(struct reasoner *reasoner, int deduction);

/* sentence.c. The functions that take a text add to it. */

/* Adds a whole sentence, with the deduction's reason and those of its conclusions that are in
 * `facts`. */
void deduction_spell(const struct reasoning *state, const struct deduction *deduction,
                     const fact_list *facts, struct text *out);

/* Adds a deduction in a few words and signs: "r3c4=5: last in box 2". */
void deduction_abridge(const struct reasoning *state, const struct deduction *deduction,
                       const fact_list *facts, struct text *out);

/* Returns the text of a whole step, for the caller to free. The step must have its technique and
 * all its inferences. */
char *step_summarize(const struct puzzle *puzzle, const struct step *step);

#endif
