/* solution_path.h: every step from the clues to the solution, one technique to a step and the
 * nearest digit first, and how hard the puzzle is. A path owns its steps and its lists. */
#ifndef SOLVER_SOLUTION_PATH_H
#define SOLVER_SOLUTION_PATH_H

#include "puzzle/step.h"
#include "solver/reasoner.h"
#include "solver/solver.h"

enum path_end {
    PATH_UNKNOWN, /* The budget ran out. The steps so far are right. */
    PATH_SOLVED,  /* The steps solve the whole board. */
    PATH_NO_SOLUTION,
    PATH_NOTHING_FORCED, /* There are several solutions; the steps reach all that they share. */
};

struct technique_count {
    const struct technique *technique;
    int steps;
};

struct path {
    enum path_end end;
    step_list steps;
    LIST(struct technique_count) counts; /* How often each technique is used, simplest first. */
    /* The grade and rating, as reasoner_climb gives them. They are GRADE_NONE and 0 unless the kind
     * is graded and the path is solved. */
    enum grade grade;
    int rating; /* In tenths; for sudoku, on the scale of Sudoku Explainer. */
};

struct path path_find(struct reasoner *reasoner, struct solver *solver, const struct puzzle *puzzle,
                      const struct budget *budget);

enum leap { LEAP_BACK = -1, LEAP_ON = 1, LEAP_TO_HARDEST };
/* Returns the index of the next hard step after or before `from`, wrapping round. A step is hard if
 * it is above easy or, if all are easy, has the top rating. LEAP_TO_HARDEST gives the hardest of
 * all. Returns NOWHERE if there are no steps. */
int path_next_hard_step(const struct path *path, int from, enum leap way);
void path_free(struct path *path); /* Accepts {0}. */

struct logic {
    enum grade grade;
    enum climb_end end;
    /* The path's first `reached` steps are within the grade, and only those are counted. One
     * more step follows if a harder named technique would go on from there. */
    struct path path;
    int reached;
    slot_value *marks;     /* The board after the steps that are within the grade. */
    value_set *candidates; /* The candidates on that board; NULL unless the values are digits. */
};

/* Finds how far a person gets with the techniques up to a grade, on a draft that may have many
 * solutions. `solution` is any one of them. */
struct logic logic_follow(struct reasoner *reasoner, const struct puzzle *puzzle,
                          const slot_value *solution, enum grade grade,
                          const struct budget *budget);
void logic_free(struct logic *logic); /* Accepts {0}. */

#endif
