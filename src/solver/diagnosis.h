/* diagnosis.h: what a setter wants to know beyond the verdict. Each function loads puzzles into the
 * solver, and its result is the caller's to free. Where the budget ran out, `complete` is false and
 * the comments say what can still be relied on. */
#ifndef SOLVER_DIAGNOSIS_H
#define SOLVER_DIAGNOSIS_H

#include "puzzle/clues.h"
#include "solver/verdict.h"

struct shared_marks {
    slot_value *marks; /* UNSET where solutions differ; if incomplete, also where unproved. */
    bool complete;
};

/* What all solutions have in common. The verdict must hold at least one. */
struct shared_marks diagnose_shared(struct solver *solver, const struct puzzle *puzzle,
                                    const struct verdict *verdict, const struct budget *budget);

struct possible_values {
    value_set values; /* Each is taken by some solution. */
    bool complete;
};

struct possible_values diagnose_possible(struct solver *solver, const struct puzzle *puzzle,
                                         int slot, const struct budget *budget);

enum { MOST_UNDRAWN = 6 };

/* The first few slots that the intended solution leaves at rest, and could draw as well. Whatever
 * the clues, each makes a second solution. */
int_list diagnose_undrawn(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget);
/* Adds "r2c3 or r7c6 can still be shaded". */
void undrawn_spell(const struct puzzle *puzzle, const int_list *slots, struct text *out);

struct suggestion_terms {
    const slot_value *shared; /* As from diagnose_shared. */
    const bool *barred;       /* Optional: the cells to leave alone. */
    bool offers_constraints;  /* To a draft that has some, and no givens. */
};

struct suggestion {
    struct placement placement; /* Empty if none of those tried helps. */
    bool unique;                /* With it, one solution is left. */
    int settled; /* Slots on which all the solutions that are left agree; if incomplete, at least.
                  */
    bool complete;
};

/* For a puzzle with several solutions: a clue, with its blank partners, that leaves one, or else
 * settles the most of the board among those tried. It agrees with the intended solution, if there
 * is one. Where every cell has a clue it may change filler; but it changes the setter's own only
 * if the board has nothing else. */
struct suggestion diagnose_suggestion(struct solver *solver, const struct puzzle *puzzle,
                                      struct suggestion_terms terms, const struct budget *budget);

struct clue_set {
    int_list ids; /* In order. Only removable clues are listed. */
    bool complete;
};

/* For a puzzle with no solution: clues that contradict each other, none of which can be spared. If
 * incomplete, they still contradict each other. */
struct clue_set diagnose_conflict(struct solver *solver, const struct puzzle *puzzle,
                                  const struct budget *budget);
/* The same, but it keeps any clue that only a long search could clear. */
struct clue_set diagnose_small_conflict(struct solver *solver, const struct puzzle *puzzle,
                                        const struct budget *budget);
/* For a unique puzzle: each clue that can go, with its partners alone, and leave it unique. If
 * incomplete, there may be more. */
struct clue_set diagnose_redundant(struct solver *solver, const struct puzzle *puzzle,
                                   const slot_value *solution, const struct budget *budget);
/* Takes redundant clues out of the puzzle until none is left, and lists them. */
struct clue_set drop_redundant(struct solver *solver, struct puzzle *puzzle,
                               const slot_value *solution, const struct budget *budget);

/* The ids of the clues that disagree with the intended solution, finished or not. It never
 * searches. */
int_list diagnose_disagreements(const struct puzzle *puzzle);

#endif
