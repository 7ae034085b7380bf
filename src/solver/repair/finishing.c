/* From a draft that has a solution to a puzzle that has no other. */
#include "puzzle/constraint.h"
#include "puzzle/kind.h"
#include "puzzle/symmetry.h"
#include "solver/intended.h"
#include "solver/repair/search.h"
#include "solver/verdict.h"

enum {
    MOST_COUNTED = 24,
    MOST_GRIDS_TRIED = 64,
    /* Dead ends. A large board that needs more to prove it unique gets another clue instead. */
    RIVAL_EFFORT = 200,
    MANY_CHANGES = 32, /* Suggestions would take too long to improve on so many. */
};

bool repair_changes(const struct puzzle *before, const struct puzzle *after, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(after, id);
    return before->clues[id] != after->clues[id] ||
           (constraint && !constraint_equal(constraint, puzzle_constraint(before, id)));
}

int repair_count_changes(const struct repair_search *search, const struct puzzle *puzzle)
{
    int changes = 0;
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++)
        changes += repair_changes(search->original, puzzle, id);
    return changes;
}

static enum outcome find_rival(const struct repair_search *search, const struct puzzle *puzzle,
                               const slot_value *solution, slot_value *rival)
{
    solver_load(search->solver, puzzle, search->budget);
    solver_prefer(search->solver, solution);
    solver_exclude(search->solver, solution);
    solver_limit_effort(search->solver, RIVAL_EFFORT);
    return solver_find(search->solver, NULL, 0, rival);
}

static void drop_needless_additions(const struct repair_search *search, struct puzzle *puzzle,
                                    const slot_value *solution)
{
    clue_value *clues = CLONE(puzzle->clues, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        struct orbit orbit = puzzle_orbit(puzzle, cell);
        if (clues[cell] == NO_CLUE || search->original->clues[cell] != NO_CLUE ||
            cell != orbit_lowest(orbit) || puzzle_wants_clue(search->original, cell))
            continue;
        orbit_put(orbit, puzzle, NULL);
        if (find_rival(search, puzzle, solution, NULL) != OUTCOME_NONE)
            orbit_put(orbit, puzzle, clues);
    }
    free(clues);
}

void repair_offer(struct repair_search *search, const struct puzzle *puzzle,
                  const slot_value *solution)
{
    struct puzzle *offered = puzzle_copy(puzzle);
    drop_needless_additions(search, offered, solution);
    int changes = repair_count_changes(search, offered);
    if (changes >= search->best_changes || !intended_met(offered, solution)) {
        puzzle_free(offered);
        return;
    }
    puzzle_free(search->best);
    search->best = offered;
    search->best_changes = changes;
}

void repair_note_progress(struct repair_search *search, const struct puzzle *puzzle, int settled)
{
    if (search->closest && settled <= search->closest_settled)
        return;
    puzzle_free(search->closest);
    search->closest = puzzle_copy(puzzle);
    search->closest_settled = settled;
}

static uint64_t count_solutions(const struct repair_search *search, const struct puzzle *puzzle,
                                uint64_t cap)
{
    return solutions_count(search->solver, puzzle, cap, search->budget).count;
}

/* Gives an emptied cell the clue that leaves the fewest solutions. Where a blank will do, it is
 * among the choices, and wins a tie. */
static void refill(const struct repair_search *search, struct puzzle *puzzle, int cell,
                   const slot_value *target)
{
    uint64_t fewest = cell_needs_clue(puzzle, cell) ? MOST_COUNTED + 1
                                                    : count_solutions(search, puzzle, MOST_COUNTED);
    clue_value best = NO_CLUE;
    clue_list clues = puzzle_fitting_clues(puzzle, target, cell);
    for (int i = 0; i < clues.count && fewest > 1; i++) {
        puzzle->clues[cell] = clues.items[i];
        uint64_t count = count_solutions(search, puzzle, MIN(fewest, MOST_COUNTED));
        if (count > 0 && count < fewest) {
            fewest = count;
            best = clues.items[i];
        }
    }
    puzzle->clues[cell] = best;
    LIST_FREE(clues);
}

/* Whether some grid that the board allows is seen to break the constraint. None breaks a whisper
 * of 0, or a cage of 45 round a whole row. Random grids may miss a rare breach, and the only harm
 * is that the repair then does without a constraint that said very little. */
static bool says_something(const struct repair_search *search, const struct constraint *constraint)
{
    struct puzzle unconstrained = *search->original;
    unconstrained.constraints.count = 0;
    struct puzzle *board = puzzle_without_givens(&unconstrained);
    slot_value *grid = marks_new(board);
    struct random random = {1};
    bool broken = false;
    solver_load(search->solver, board, search->budget);
    for (int i = 0; i < MOST_GRIDS_TRIED && !broken; i++) {
        solver_prefer_random(search->solver, &random);
        broken = solver_find(search->solver, NULL, 0, grid) == OUTCOME_FOUND &&
                 !constraint_holds(board, constraint, grid);
    }
    free(grid);
    puzzle_free(board);
    return broken;
}

/* Puts a lifted constraint back, if another number makes it true of the solution and still leaves
 * it something to say. */
static void renumber(const struct repair_search *search, struct puzzle *puzzle, clue_id id,
                     const slot_value *solution)
{
    struct constraint *lifted = &puzzle->constraints.items[id - puzzle_cells(puzzle)];
    if (lifted->numbers.count == 0)
        return;
    struct constraint mended = constraint_copy(lifted);
    constraint_fit_numbers(puzzle, &mended, solution);
    if (mended.numbers.count != lifted->numbers.count ||
        !constraint_holds(puzzle, &mended, solution) || !says_something(search, &mended)) {
        constraint_free(&mended);
        return;
    }
    constraint_free(lifted);
    *lifted = mended;
    puzzle->clues[id] = search->original->clues[id];
}

/* The last clue that fits the solution and not the rival, which may be NULL; or else NO_CLUE. */
static clue_value telling_clue(const struct puzzle *puzzle, int cell, const slot_value *solution,
                               const slot_value *rival)
{
    clue_list clues = puzzle_fitting_clues(puzzle, solution, cell);
    clue_list idle = rival ? puzzle_fitting_clues(puzzle, rival, cell) : (clue_list){0};
    clue_value telling = NO_CLUE;
    for (int i = 0; i < clues.count; i++)
        if (!clue_list_has(&idle, clues.items[i]))
            telling = clues.items[i];
    LIST_FREE(clues);
    LIST_FREE(idle);
    return telling;
}

/* Gives each cell that the symmetry wants a clue, changing the solution if it must. Where none will
 * do, its partners lose theirs. */
static void complete_orbits(const struct repair_search *search, struct puzzle *puzzle,
                            slot_value *solution)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (!puzzle_wants_clue(puzzle, cell))
            continue;
        puzzle->clues[cell] = telling_clue(puzzle, cell, solution, NULL);
        clue_list clues = puzzle_fitting_clues(puzzle, NULL, cell);
        for (int i = 0; i < clues.count && puzzle->clues[cell] == NO_CLUE; i++) {
            puzzle->clues[cell] = clues.items[i];
            if (intended_solve(search->solver, puzzle, search->budget, solution) != OUTCOME_FOUND)
                puzzle->clues[cell] = NO_CLUE;
        }
        LIST_FREE(clues);
        if (puzzle->clues[cell] == NO_CLUE)
            orbit_put(puzzle_orbit(puzzle, cell), puzzle, NULL);
    }
}

/* Fills some blank orbit with clues that rule the rival out, if one is known. False if none can. */
static bool add_telling_orbit(struct repair_search *search, struct puzzle *puzzle,
                              const slot_value *solution, const slot_value *rival)
{
    int *order = random_order(&search->random, puzzle_cells(puzzle));
    bool added = false;
    for (int i = 0; i < puzzle_cells(puzzle) && !added; i++) {
        if (puzzle->clues[order[i]] != NO_CLUE)
            continue;
        struct orbit orbit = puzzle_orbit(puzzle, order[i]);
        added = true;
        for (int j = 0; j < orbit.count && added; j++) {
            int cell = orbit.ids[j];
            puzzle->clues[cell] = telling_clue(puzzle, cell, solution, j == 0 ? rival : NULL);
            added = puzzle->clues[cell] != NO_CLUE;
        }
        if (!added)
            orbit_put(orbit, puzzle, NULL);
    }
    free(order);
    return added;
}

/* The quick way, with no thought for the number of changes: settle on this solution, and rule its
 * rivals out one at a time. */
static void pin_down(struct repair_search *search, const struct puzzle *start,
                     const slot_value *solution)
{
    struct puzzle *puzzle = puzzle_copy(start);
    slot_value *rival = marks_new(puzzle);
    enum outcome outcome;
    do
        outcome = find_rival(search, puzzle, solution, rival);
    while (outcome != OUTCOME_NONE && !budget_spent(search->budget) &&
           add_telling_orbit(search, puzzle, solution, outcome == OUTCOME_FOUND ? rival : NULL));
    if (outcome == OUTCOME_NONE)
        repair_offer(search, puzzle, solution);
    else if (budget_spent(search->budget))
        repair_note_progress(search, puzzle, 1);
    free(rival);
    puzzle_free(puzzle);
}

static void make_unique(struct repair_search *search, const struct puzzle *puzzle,
                        const slot_value *solution)
{
    repair_note_progress(search, puzzle, 0);
    struct verdict verdict = verdict_find(search->solver, puzzle, search->budget);
    if (verdict.uniqueness == VERDICT_UNIQUE)
        repair_offer(search, puzzle, solution);
    else if (!search->best)
        pin_down(search, puzzle, solution);
    if (verdict.uniqueness == VERDICT_MULTIPLE &&
        (!search->best || search->best_changes < MANY_CHANGES) &&
        repair_count_changes(search, puzzle) + 1 < search->best_changes)
        repair_by_suggestions(search, puzzle);
    verdict_free(&verdict);
}

void repair_finish(struct repair_search *search, const slot_value *solution)
{
    struct puzzle *puzzle = puzzle_copy(search->draft);
    for (int i = 0; i < search->lifted.count; i++)
        if (search->lifted.items[i] >= puzzle_cells(puzzle))
            renumber(search, puzzle, search->lifted.items[i], solution);
    for (int i = 0; i < search->lifted.count; i++)
        if (search->lifted.items[i] < puzzle_cells(puzzle))
            refill(search, puzzle, search->lifted.items[i], puzzle->intended ? solution : NULL);
    slot_value *chosen = marks_copy(puzzle, solution);
    if (search->lifted.count == 0 ||
        intended_solve(search->solver, puzzle, search->budget, chosen) == OUTCOME_FOUND) {
        complete_orbits(search, puzzle, chosen);
        make_unique(search, puzzle, chosen);
    }
    free(chosen);
    puzzle_free(puzzle);
}
