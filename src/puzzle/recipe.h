/* recipe.h: what the generator needs of a kind or a variant: a random solution with clues to spare,
 * and ways to change them. Recipes are constants. They use whole numbers and the attempt's random
 * numbers alone, so that a seed means the same on every machine. */
#ifndef PUZZLE_RECIPE_H
#define PUZZLE_RECIPE_H

#include "base/budget.h"
#include "base/random.h"
#include "puzzle/clues.h"

/* A puzzle in the making, and one of its solutions. The generator owns both. Once the budget is
 * spent, a recipe may leave them in any state. */
struct attempt {
    struct puzzle *puzzle;
    slot_value *solution;
    enum symmetry symmetry;
    struct random random;
    const struct budget *budget;
    enum grade grade; /* The grade that is wanted. */
};

/* The smallest board on which a grade can be reached. A board that is at least as large, either way
 * round, reaches it too. */
struct reach {
    enum grade grade;
    struct size size; /* No taller than wide. */
};

/* These write a recipe's `reaches`. FROM is for a square kind: the least side for a grade. */
// clang-format off
#define REACHES(...) (const struct reach[]){__VA_ARGS__, {GRADE_NONE, {0, 0}}}
#define FROM(grade, side) {GRADE_##grade, {side, side}}
// clang-format on

/* Which clues the generator may take away. Those in cells go first. */
enum thinning { THINS_CELLS, THINS_CELLS_AND_CONSTRAINTS, THINS_NOTHING };

struct recipe {
    /* Optional. Whether any puzzle of this size exists; if not, the error says why. */
    bool (*admits)(struct size size, struct error *error);
    /* Optional. False, with the cause, if no clues on those cells could leave just one solution.
     * It is not asked about variants. */
    bool (*admits_pattern)(const struct pattern *pattern, struct error *error);
    /* Picks a random solution, and adds every clue that the solution and the symmetry allow. */
    void (*start)(struct attempt *attempt);
    /* Used in place of `start` where only a search can find a solution. It picks random regions or
     * constraints, and the engine then fills every cell with a given. */
    void (*lay_out)(struct attempt *attempt);
    /* Optional: without it, a puzzle that the techniques cannot finish is thrown away. Picks a new
     * random solution and clues around these cells, leaving an attempt like one from `start`. */
    void (*rework)(struct attempt *attempt, const int_list *cells);
    /* Optional. Puts another clue in a cell that has one, or other constraints round it, keeping
     * the solution. */
    void (*vary)(struct attempt *attempt, int cell);

    enum thinning thinning;
    const struct reach *reaches; /* Ended by GRADE_NONE. */
    enum symmetry usual_symmetry;
    /* For each grade, how many removable clues per 100 cells are few enough. The generator takes no
     * more away from a puzzle of that grade. */
    int clue_percent[GRADE_EXTREME + 1];
};

/* A kind with further rules, under the name by which people ask for it. */
struct named_variant {
    const char *name, *label; /* "killer" in commands; "Killer" for people. */
    const struct kind *kind;
    const char *summary; /* What it adds to the kind's rules. */
    int usual_side, largest_side;
    bool has_regions;
    const char *types[5]; /* The names of the constraints that it may have, ended by NULL. */
    struct recipe recipe;
};

/* Whether the recipe can generate this grade at some size of board. */
static inline bool recipe_reaches(const struct recipe *recipe, enum grade grade)
{
    const struct reach *reach = recipe->reaches;
    while (reach->grade != GRADE_NONE && reach->grade != grade)
        reach++;
    return reach->grade != GRADE_NONE;
}

static inline void attempt_clear_givens(struct attempt *attempt)
{
    for (int cell = 0; cell < puzzle_cells(attempt->puzzle); cell++)
        attempt->puzzle->clues[cell] = NO_CLUE;
}

/* Copies the givens, which must fill the board, into the attempt's solution. */
static inline void attempt_solve_by_givens(struct attempt *attempt)
{
    for (int slot = 0, slots = puzzle_slots(attempt->puzzle); slot < slots; slot++)
        attempt->solution[slot] = puzzle_given(attempt->puzzle, slot);
}

#endif
