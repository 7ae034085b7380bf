#include "support/drafts.h"

#include "kinds/kinds.h"
#include "solver/solver.h"

static struct puzzle *blank(const char *kind, struct size size)
{
    struct error error = {0};
    return puzzle_new(kind_named(kind), size, &error);
}

static clue_value random_clue(const struct puzzle *puzzle, const slot_value *solution, int cell,
                              struct random *random)
{
    clue_list clues = {0};
    puzzle->kind->fitting_clues(puzzle, solution, cell, &clues);
    clue_value clue = clues.count ? clues.items[random_below(random, clues.count)] : NO_CLUE;
    LIST_FREE(clues);
    return clue;
}

static struct puzzle *scatter(struct puzzle *puzzle, const slot_value *solution, int percent,
                              struct random *random)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (random_below(random, 100) < percent)
            puzzle->clues[cell] = random_clue(puzzle, solution, cell, random);
    return puzzle;
}

struct puzzle *draft_scattered(const char *kind, struct size size, int percent,
                               struct random *random)
{
    return scatter(blank(kind, size), NULL, percent, random);
}

struct puzzle *draft_solvable(const char *kind, struct size size, int percent,
                              struct random *random)
{
    struct puzzle *puzzle = blank(kind, size);
    struct solver *solver = solver_new();
    slot_value *solution = marks_new(puzzle);
    solver_load(solver, puzzle, NULL);
    solver_prefer_random(solver, random);
    if (solver_find(solver, NULL, 0, solution) == OUTCOME_FOUND)
        scatter(puzzle, solution, percent, random);
    free(solution);
    solver_free(solver);
    return puzzle;
}

void draft_mistype(struct puzzle *puzzle, struct random *random)
{
    int cell = random_below(random, puzzle_cells(puzzle));
    /* Half the time it is an existing clue that goes wrong, however few there are. */
    for (int tries = random_below(random, 2) * 50; tries > 0 && puzzle->clues[cell] == NO_CLUE;
         tries--)
        cell = random_below(random, puzzle_cells(puzzle));
    clue_value clue = random_clue(puzzle, NULL, cell, random);
    puzzle->clues[cell] = clue == puzzle->clues[cell] ? NO_CLUE : clue;
}
