/* reasoner.h: solving as a person does, by the simplest technique that decides something. This is
 * the fast way in, which builds no words; hint.h and solution_path.h tell the same reasoning as
 * steps.
 *
 * A reasoner belongs to one thread. Keep it from puzzle to puzzle: while they have the same shape
 * it allocates nothing. Its answers depend on the clues alone, never on the machine or the clock.
 */
#ifndef SOLVER_REASONER_H
#define SOLVER_REASONER_H

#include "base/budget.h"
#include "puzzle/ladder.h"
#include "solver/techniques.h"

struct reasoner;

struct reasoner *reasoner_new(void);
void reasoner_free(struct reasoner *reasoner); /* Accepts NULL. */

/* How far up the ladder to go. Search is never used. */
struct ceiling {
    enum grade grade;              /* No step harder than this. */
    const struct technique *below; /* Optional: this rung and all later ones are not used. */
};

enum climb_end {
    CLIMB_FINISHED, /* Every slot is decided, so the puzzle has no second solution. */
    CLIMB_STALLED,
    CLIMB_CONTRADICTION, /* The puzzle has no solution. Some such puzzles stall instead. */
    CLIMB_OUT_OF_TIME,
};

struct climb {
    enum climb_end end;
    int undecided; /* How many slots are left undecided. */
    /* The technique of the hardest step taken, or NULL if none was. The puzzle needs that
     * technique, since the rungs below it stall. */
    const struct technique *hardest;
    enum grade grade; /* At least easy. */
    int rating;       /* In tenths. */
};

/* Solves from the clues, giving up as soon as the rungs under the ceiling stall. `solution` may be
 * NULL; any solution of the puzzle makes what-ifs faster and changes no grade. */
struct climb reasoner_climb(struct reasoner *reasoner, const struct puzzle *puzzle,
                            struct ceiling ceiling, const slot_value *solution,
                            const struct budget *budget);

/* Returns the board on which the last climb ended, with UNSET for undecided slots. It is valid
 * until the reasoner is next used. */
const slot_value *reasoner_marks(const struct reasoner *reasoner);
/* Measures how much the last climb left open: the number of candidates where the kind has them,
 * and otherwise of undecided slots. */
int reasoner_openness(const struct reasoner *reasoner);

/* The grade of a puzzle that is known to be unique, as its path has it. Whatever the expert rungs
 * cannot finish is extreme. GRADE_NONE if the kind is not graded or the budget ran out. */
enum grade reasoner_grade(struct reasoner *reasoner, const struct puzzle *puzzle,
                          const slot_value *solution, const struct budget *budget);

#endif
