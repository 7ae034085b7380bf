/* reasoner.h: solving as a person does, by the simplest technique that decides something. This is
 * the fast interface, with no text; hint.h and solution_path.h explain the same reasoning as
 * steps.
 *
 * A reasoner belongs to one thread. Keep it from puzzle to puzzle: while they have the same shape
 * it allocates nothing. Its answers depend on the clues alone, never on the machine or the clock.
 */
#ifndef SOLVER_REASONER_H
#define SOLVER_REASONER_H

#include "base/budget.h"
#include "solver/techniques.h"

struct reasoner;

struct reasoner *reasoner_new(void);
void reasoner_free(struct reasoner *reasoner); /* Accepts NULL. */

/* A limit on how hard the techniques may be. Brute-force search is never used. */
struct ceiling {
    enum grade grade;              /* No technique of a harder grade is used. */
    const struct technique *below; /* Optional: this technique and all harder ones are not used. */
};

enum climb_end {
    CLIMB_FINISHED, /* The whole board is decided, so the puzzle has no second solution. */
    CLIMB_STALLED,
    CLIMB_CONTRADICTION, /* The puzzle has no solution. Some such puzzles stall instead. */
    CLIMB_OUT_OF_TIME,
};

struct climb {
    enum climb_end end;
    int undecided; /* How many cells or edges are left undecided. */
    /* The technique of the hardest step taken, or NULL if none was. The puzzle needs that
     * technique, since the simpler ones get stuck. */
    const struct technique *hardest;
    enum grade grade; /* The hardest step's grade, and at least GRADE_EASY. */
    int rating;       /* The highest rating of any step, in tenths: 42 is 4.2. */
};

/* Solves from the clues, and stops when the techniques under the ceiling get stuck. `solution` may
 * be NULL; any solution of the puzzle makes what-ifs faster and changes no grade. */
struct climb reasoner_climb(struct reasoner *reasoner, const struct puzzle *puzzle,
                            struct ceiling ceiling, const slot_value *solution,
                            const struct budget *budget);

/* Returns the board as reasoner_climb left it, with UNSET where undecided. It is valid until the
 * reasoner is next used. */
const slot_value *reasoner_marks(const struct reasoner *reasoner);
/* Measures how much reasoner_climb left unsolved: the number of candidates where the kind has them,
 * and otherwise of undecided cells or edges. */
int reasoner_openness(const struct reasoner *reasoner);

/* Grades a puzzle that is known to be unique. Whatever the expert techniques cannot finish is
 * extreme. Returns GRADE_NONE if the kind is not graded or the budget ran out. */
enum grade reasoner_grade(struct reasoner *reasoner, const struct puzzle *puzzle,
                          const slot_value *solution, const struct budget *budget);

#endif
