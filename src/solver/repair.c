/* A repair has two halves. First it removes ("lifts") clues until there is a solution. Then it adds
 * clues until there is only one: in the cells just emptied if that will do, since those are changed
 * already, and otherwise where diagnose_suggestion says. In this file the second half comes before
 * the first. */
#include "solver/diagnosis.h"

#include <string.h>

#include "puzzle/kind.h"

struct repair_search {
    struct solver *solver;
    const struct budget *budget;
    const struct puzzle *original;
    struct puzzle *draft; /* The original puzzle without the clues listed in `lifted`. */
    int_list lifted;
    struct random random;
    int endings_left, conflicts_left;
    int steps_back; /* How often the whole search has undone added clues. */

    struct puzzle *best; /* The unique puzzle with the fewest changes so far, or NULL. */
    int best_changes;
    /* Among the puzzles that are not unique, the one whose solutions agree most. */
    struct puzzle *closest;
    int closest_settled;
};

enum {
    MOST_COUNTED = 24,
    MOST_GRIDS_TRIED = 64,
    /* Dead ends allowed to a proof of uniqueness. A board that needs more gets another clue
     * instead. */
    RIVAL_EFFORT = 200,
    MANY_CHANGES = 32, /* From this many changes on, a better repair is too slow to seek. */
};

bool repair_changes(const struct puzzle *before, const struct puzzle *after, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(after, id);
    return before->clues[id] != after->clues[id] ||
           (constraint && !constraint_equal(constraint, puzzle_constraint(before, id)));
}

static int count_changes(const struct repair_search *search, const struct puzzle *puzzle)
{
    int changes = 0;
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++)
        changes += repair_changes(search->original, puzzle, id);
    return changes;
}

/* Looks briefly for a second solution, different from `solution`, and stores it in `rival`. */
static enum outcome find_rival(const struct repair_search *search, const struct puzzle *puzzle,
                               const slot_value *solution, slot_value *rival)
{
    solver_load(search->solver, puzzle, search->budget);
    solver_prefer(search->solver, solution);
    solver_exclude(search->solver, solution);
    solver_limit_effort(search->solver, RIVAL_EFFORT);
    return solver_find(search->solver, NULL, 0, rival);
}

/* Given a puzzle with just this solution, drops the added clues that it can do without, and keeps a
 * copy if it is then the best. */
static void offer_repair(struct repair_search *search, const struct puzzle *puzzle,
                         const slot_value *solution)
{
    struct puzzle *offered = puzzle_copy(puzzle);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        struct orbit orbit = puzzle_orbit(puzzle, cell);
        if (puzzle->clues[cell] == NO_CLUE || search->original->clues[cell] != NO_CLUE ||
            cell != orbit_lowest(orbit) || puzzle_wants_clue(search->original, cell))
            continue;
        orbit_put(orbit, offered, NULL);
        if (find_rival(search, offered, solution, NULL) != OUTCOME_NONE)
            orbit_put(orbit, offered, puzzle->clues);
    }
    int changes = count_changes(search, offered);
    bool is_best = changes < search->best_changes && intended_met(offered, solution);
    puzzle_free(is_best ? search->best : offered);
    if (is_best) {
        search->best = offered;
        search->best_changes = changes;
    }
}

static void note_progress(struct repair_search *search, const struct puzzle *puzzle, int settled)
{
    if (search->closest && settled <= search->closest_settled)
        return;
    puzzle_free(search->closest);
    search->closest = puzzle_copy(puzzle);
    search->closest_settled = settled;
}

/* Gives an emptied cell the clue that leaves the fewest solutions. If the cell may stay blank, it
 * does so unless some clue leaves fewer. */
static void refill(const struct repair_search *search, struct puzzle *puzzle, int cell,
                   const slot_value *target)
{
    uint64_t fewest = MOST_COUNTED + 1;
    if (!cell_needs_clue(puzzle, cell))
        fewest = solutions_count(search->solver, puzzle, MOST_COUNTED, search->budget).count;
    clue_value best = NO_CLUE;
    clue_list clues = puzzle_fitting_clues(puzzle, target, cell);
    for (int i = 0; i < clues.count && fewest > 1; i++) {
        puzzle->clues[cell] = clues.items[i];
        uint64_t count =
            solutions_count(search->solver, puzzle, MIN(fewest, MOST_COUNTED), search->budget)
                .count;
        if (count > 0 && count < fewest) {
            fewest = count;
            best = clues.items[i];
        }
    }
    puzzle->clues[cell] = best;
    LIST_FREE(clues);
}

/* Whether the constraint rules out any of some random grids. A cage of 45 round a whole sudoku row,
 * for example, rules out none. If a rare violation is missed, the only harm is that the repair does
 * without a constraint that said very little. */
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

/* Restores a removed constraint with a new number, such as a cage's sum, if that makes it true of
 * the solution and it still rules out some grids. */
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

/* Returns a clue for the cell that fits `solution` but not `rival` (may be NULL); or NO_CLUE. */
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

/* Fills each blank whose partners under the symmetry have clues, changing the solution if it must.
 * Where no clue will do, the partners lose theirs. */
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

/* Adds a clue that excludes the `rival` solution, if any, with its symmetric partners; or fails. */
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

/* Makes the puzzle unique quickly, however many changes that takes: it keeps this solution, and
 * adds clues that rule the others out one at a time. */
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
        offer_repair(search, puzzle, solution);
    else if (budget_spent(search->budget))
        note_progress(search, puzzle, 1);
    free(rival);
    puzzle_free(puzzle);
}

/* Adding suggested clues until the puzzle is unique. At a dead end, where no clue tells the
 * solutions apart, the nearest changes are undone, more of them each time. Their cells are then off
 * limits for a while, so that the next try goes another way. */

enum {
    MOST_STEPS_BACK = 300,
    /* The limit on undos once a repair is known, or if the setter gave an intended solution. */
    SPARE_STEPS_BACK = 8,
    PATIENCE = 12, /* After this many fruitless undos, one of the setter's clues is removed. */
};

struct walk {
    struct repair_search *search;
    const struct puzzle *start;
    struct puzzle *puzzle;
    bool *barred; /* The cells that suggestions must leave alone. */
    int barred_count;
    int most_settled, stalled; /* The most slots yet agreed on, and the undos since that rose. */
};

/* Returns the nearest cell to `focus` with a changed clue or, if not `changed`, an original one. */
static int nearest_clue(struct walk *walk, int focus, bool changed)
{
    const struct puzzle *puzzle = walk->puzzle;
    int nearest = NOWHERE, *order = random_order(&walk->search->random, puzzle_cells(puzzle));
    for (int i = 0; i < puzzle_cells(puzzle); i++) {
        int cell = order[i];
        if (puzzle->clues[cell] != NO_CLUE &&
            (puzzle->clues[cell] != walk->start->clues[cell]) == changed &&
            (nearest == NOWHERE || grid_distance(puzzle->size, cell, focus) <
                                       grid_distance(puzzle->size, nearest, focus)))
            nearest = cell;
    }
    free(order);
    return nearest;
}

static void take_back(struct walk *walk, int cell, const clue_value *clues)
{
    orbit_put(puzzle_orbit(walk->puzzle, cell), walk->puzzle, clues);
    walk->barred[cell] = true;
    walk->barred_count++;
}

static void lift_bars(struct walk *walk)
{
    memset(walk->barred, false, (size_t)puzzle_cells(walk->puzzle) * sizeof *walk->barred);
    walk->barred_count = 0;
}

/* Undoes some changes near a place where solutions still differ. Returns false if there are none to
 * undo, or the limit on undoing is reached. */
static bool step_back(struct walk *walk, const slot_value *shared)
{
    struct repair_search *search = walk->search;
    bool is_needed = !search->best && !walk->start->intended;
    if (search->steps_back++ >= (is_needed ? MOST_STEPS_BACK : SPARE_STEPS_BACK))
        return false;
    lift_bars(walk);
    int slots = puzzle_slots(walk->puzzle), slot = random_below(&search->random, slots);
    while (shared[slot] != UNSET)
        slot = (slot + 1) % slots;
    int focus = puzzle_slot_cells(walk->puzzle, slot).first, cell;
    for (int left = 1 + random_below(&search->random, 2 + walk->stalled / 2);
         left > 0 && (cell = nearest_clue(walk, focus, true)) != NOWHERE; left--)
        take_back(walk, cell, walk->start->clues);
    bool is_stuck = ++walk->stalled % PATIENCE == 0 || walk->barred_count == 0;
    if (is_stuck && is_needed && kind_allows_blanks(walk->start->kind) &&
        (cell = nearest_clue(walk, focus, false)) != NOWHERE)
        take_back(walk, cell, NULL);
    return walk->barred_count > 0;
}

/* Adds a suggested clue, or else undoes some earlier ones. Returns false if it can do neither. */
static bool take_step(struct walk *walk, const struct verdict *verdict)
{
    struct repair_search *search = walk->search;
    struct shared_marks shared =
        diagnose_shared(search->solver, walk->puzzle, verdict, search->budget);
    struct suggestion suggestion = {0};
    bool has_room = count_changes(search, walk->puzzle) + 1 < search->best_changes;
    if (has_room)
        suggestion = diagnose_suggestion(
            search->solver, walk->puzzle,
            (struct suggestion_terms){.shared = shared.marks, .barred = walk->barred},
            search->budget);
    bool going = true;
    if (suggestion.placement.count > 0) {
        placement_apply(&suggestion.placement, walk->puzzle);
        note_progress(search, walk->puzzle, suggestion.settled);
        walk->stalled = suggestion.settled > walk->most_settled ? 0 : walk->stalled;
        walk->most_settled = MAX(walk->most_settled, suggestion.settled);
    } else if (has_room && walk->barred_count > 0) {
        lift_bars(walk);
    } else {
        going = step_back(walk, shared.marks);
    }
    free(shared.marks);
    return going;
}

/* Adds suggested clues to a puzzle with several solutions, and records it if it becomes unique. */
static void follow_suggestions(struct repair_search *search, const struct puzzle *start)
{
    struct walk walk = {search, start, puzzle_copy(start),
                        .barred = NEW(bool, puzzle_cells(start))};
    for (bool going = true; going;) {
        struct verdict verdict = verdict_find(search->solver, walk.puzzle, search->budget);
        if (verdict.uniqueness == VERDICT_UNIQUE)
            offer_repair(search, walk.puzzle, verdict.solutions[0]);
        going = verdict.uniqueness == VERDICT_MULTIPLE && take_step(&walk, &verdict);
        verdict_free(&verdict);
    }
    puzzle_free(walk.puzzle);
    free(walk.barred);
}

static void make_unique(struct repair_search *search, const struct puzzle *puzzle,
                        const slot_value *solution)
{
    note_progress(search, puzzle, 0);
    struct verdict verdict = verdict_find(search->solver, puzzle, search->budget);
    if (verdict.uniqueness == VERDICT_UNIQUE)
        offer_repair(search, puzzle, solution);
    else if (!search->best)
        pin_down(search, puzzle, solution);
    if (verdict.uniqueness == VERDICT_MULTIPLE &&
        (!search->best || search->best_changes < MANY_CHANGES) &&
        count_changes(search, puzzle) + 1 < search->best_changes)
        follow_suggestions(search, puzzle);
    verdict_free(&verdict);
}

/* Adds clues to the draft, which has this solution among others, until it is unique. */
static void finish_draft(struct repair_search *search, const slot_value *solution)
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

/* Removing clues until there is a solution. Any set of contradictory clues must lose one, so the
 * search branches only on the clues of such a set. */

enum {
    DEEPEST_SEARCH = 3, /* The most clues that the systematic search removes together. */
    MOST_ENDINGS = 24,  /* How many solvable drafts are taken on to be made unique. */
    MOST_CONFLICTS = 60,
};

static void lift(struct repair_search *search, clue_id id)
{
    LIST_PUSH(search->lifted, id);
    search->draft->clues[id] = NO_CLUE;
}

/* Looks for a solution of the draft and, if `finishing`, goes on to make that one unique. */
static enum outcome try_draft(struct repair_search *search, bool finishing)
{
    slot_value *solution = marks_new(search->draft);
    enum outcome outcome = intended_solve(search->solver, search->draft, search->budget, solution);
    if (outcome == OUTCOME_FOUND && finishing) {
        search->endings_left--;
        finish_draft(search, solution);
    }
    free(solution);
    return outcome;
}

/* Tries the ways to reach a solution by removing exactly `depth` more clues. */
static void lift_clues(struct repair_search *search, int depth)
{
    if (search->endings_left <= 0 || search->lifted.count + depth >= search->best_changes ||
        try_draft(search, depth == 0) != OUTCOME_NONE || depth == 0 ||
        search->conflicts_left-- <= 0)
        return;
    struct clue_set conflict =
        diagnose_small_conflict(search->solver, search->draft, search->budget);
    for (int i = 0; conflict.complete && i < conflict.ids.count; i++) {
        lift(search, conflict.ids.items[i]);
        lift_clues(search, depth - 1);
        clue_id id = search->lifted.items[--search->lifted.count];
        search->draft->clues[id] = search->original->clues[id];
    }
    LIST_FREE(conflict.ids);
}

/* Removes a random clue from each contradiction until there is a solution. This is the last resort,
 * for a puzzle that is far from any good one. */
static void lift_until_solvable(struct repair_search *search)
{
    for (bool lifting = true; lifting && try_draft(search, true) == OUTCOME_NONE;) {
        struct clue_set conflict =
            diagnose_small_conflict(search->solver, search->draft, search->budget);
        lifting = conflict.complete && conflict.ids.count > 0;
        if (lifting)
            lift(search, conflict.ids.items[random_below(&search->random, conflict.ids.count)]);
        LIST_FREE(conflict.ids);
    }
}

static void search_for_repairs(struct repair_search *search)
{
    /* A repair may change any clue, so all are treated as filler. */
    free(search->draft->filler);
    search->draft->filler = NEW(bool, puzzle_cells(search->draft));
    memset(search->draft->filler, true, (size_t)puzzle_cells(search->draft) * sizeof(bool));
    /* The clues that disagree with the intended solution are removed one at a time, since of two
     * that clash with each other only one need go. */
    for (bool lifting = true; lifting && !budget_spent(search->budget);) {
        int_list ids = diagnose_disagreements(search->draft);
        if ((lifting = ids.count > 0))
            lift(search, ids.items[0]);
        LIST_FREE(ids);
    }
    /* More clues are removed only while that could still beat the best repair so far. */
    for (int depth = 0; depth <= DEEPEST_SEARCH && search->best_changes > depth + 1; depth++)
        lift_clues(search, depth);
    if (!search->best && search->endings_left == MOST_ENDINGS)
        lift_until_solvable(search);
}

struct repair repair_find(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget)
{
    struct repair_search search = {.solver = solver,
                                   .budget = budget,
                                   .original = puzzle,
                                   .draft = puzzle_copy(puzzle),
                                   .random = {1},
                                   .endings_left = MOST_ENDINGS,
                                   .conflicts_left = MOST_CONFLICTS,
                                   .best_changes = puzzle_clue_ids(puzzle) + 2};
    /* If more could be shaded in the intended solution, no clues can make it the only one. */
    int_list undrawn = diagnose_undrawn(solver, puzzle, budget);
    if (undrawn.count == 0)
        search_for_repairs(&search);
    LIST_FREE(undrawn);
    LIST_FREE(search.lifted);
    puzzle_free(search.draft);
    bool hurried = budget_spent(budget);
    if (!search.best && hurried)
        return (struct repair){OUTCOME_UNKNOWN, search.closest, true};
    puzzle_free(search.closest);
    return (struct repair){search.best ? OUTCOME_FOUND : OUTCOME_NONE, search.best, hurried};
}
