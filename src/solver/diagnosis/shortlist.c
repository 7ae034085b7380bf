#include "solver/diagnosis/shortlist.h"

#include <string.h>

#include "puzzle/constraint.h"
#include "puzzle/kind.h"

enum {
    MOST_CELLS = 400,
    MOST_TWINS = 100,
    MOST_COMBINATIONS = 32, /* Of the clues of an orbit, beyond which the sample chooses them. */
};

enum nearness { ON_OPEN_AREA, BESIDE_OPEN_AREA, FAR_OFF };

/* Where clues bear on each other, the last must fit beside the rest. */
static bool fits_together(const struct puzzle *puzzle, const struct placement *placement,
                          const slot_value *solution)
{
    struct puzzle *changed = puzzle_copy(puzzle);
    placement_apply(placement, changed);
    int last = placement->count - 1;
    clue_list clues = puzzle_fitting_clues(changed, solution, placement->cells[last]);
    bool fits = clue_list_has(&clues, placement->clues[last]);
    LIST_FREE(clues);
    puzzle_free(changed);
    return fits;
}

/* `fitting` keeps each cell's clues, since many candidates share a cell. */
static bool allows(const struct puzzle *puzzle, const struct placement *placement,
                   const slot_value *solution, clue_list *fitting)
{
    for (int i = 0; i < placement->count; i++) {
        clue_list *clues = &fitting[placement->cells[i]];
        if (clues->count == 0)
            puzzle->kind->fitting_clues(puzzle, solution, placement->cells[i], clues);
        if (!clue_list_has(clues, placement->clues[i]))
            return false;
    }
    if (placement->count > 1 && puzzle->kind->pair_clues)
        return fits_together(puzzle, placement, solution);
    return !placement->constraint.type ||
           constraint_holds(puzzle, &placement->constraint, solution);
}

static void tally(struct shortlist *shortlist, const slot_value *solution)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    clue_list *fitting = NEW(clue_list, puzzle_cells(puzzle));
    for (int i = 0; i < shortlist->candidates.count && !budget_spent_at(shortlist->budget, i);
         i++) {
        struct candidate *candidate = &shortlist->candidates.items[i];
        candidate->allowed += allows(puzzle, &candidate->placement, solution, fitting);
    }
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        LIST_FREE(fitting[cell]);
    free(fitting);
}

void shortlist_add_solution(struct shortlist *shortlist, const slot_value *solution)
{
    size_t size = (size_t)puzzle_slots(shortlist->puzzle) * sizeof *solution;
    for (int i = 0; i < shortlist->sample.count; i++)
        if (memcmp(shortlist->sample.items[i], solution, size) == 0)
            return;
    LIST_PUSH(shortlist->sample, marks_copy(shortlist->puzzle, solution));
    if (shortlist->candidates.count > 0)
        tally(shortlist, solution);
}

static enum nearness *measure_nearness(const struct puzzle *puzzle, const slot_value *shared)
{
    enum nearness *nearness = NEW(enum nearness, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        nearness[cell] = FAR_OFF;
    int_list beside = {0};
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++) {
        if (shared[slot] != UNSET)
            continue;
        struct ends ends = puzzle_slot_cells(puzzle, slot);
        nearness[ends.first] = nearness[ends.second] = ON_OPEN_AREA;
        if (puzzle->kind->list_reach) {
            puzzle->kind->list_reach(puzzle, ends.first, &beside);
            puzzle->kind->list_reach(puzzle, ends.second, &beside);
        }
    }
    for (int i = 0; i < beside.count; i++)
        if (nearness[beside.items[i]] == FAR_OFF)
            nearness[beside.items[i]] = BESIDE_OPEN_AREA;
    LIST_FREE(beside);
    return nearness;
}

/* Whether the clue says all that the cell's own does, as a pair does of one of its halves. */
static bool extends_clue(const struct puzzle *puzzle, int cell, clue_value clue)
{
    if (puzzle->clues[cell] == NO_CLUE || !puzzle->kind->given)
        return puzzle->clues[cell] == NO_CLUE;
    struct puzzle *changed = puzzle_copy(puzzle);
    changed->clues[cell] = clue;
    bool extends = true;
    for (int part = 0; part < puzzle_parts(puzzle); part++) {
        int slot = puzzle_slot_in(puzzle, cell, part);
        extends &= puzzle_given(puzzle, slot) == UNSET ||
                   puzzle_given(puzzle, slot) == puzzle_given(changed, slot);
    }
    puzzle_free(changed);
    return extends;
}

/* Those of the cell's orbit are from `first` on. */
static void add_candidate(struct shortlist *shortlist, int first, const struct placement *placement)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    int cell = placement->cells[0];
    bool overwrites = !extends_clue(puzzle, cell, placement->clues[0]);
    if (placement->clues[0] == puzzle->clues[cell] ||
        (overwrites && !clue_may_be_overwritten(puzzle, cell)))
        return;
    for (int i = first; i < shortlist->candidates.count && placement->count > 1; i++)
        if (memcmp(shortlist->candidates.items[i].placement.clues, placement->clues,
                   sizeof placement->clues) == 0)
            return;
    LIST_PUSH(shortlist->candidates,
              (struct candidate){.placement = *placement, .overwrites = overwrites});
}

/* Each way to give the cells clues that fit the solution, or any clues if that is NULL. False, and
 * it adds none, if those are too many. */
static bool add_combinations(struct shortlist *shortlist, int first, struct placement placement,
                             const slot_value *solution)
{
    clue_list clues[LARGEST_ORBIT];
    int64_t ways = 1;
    for (int i = 0; i < placement.count; i++) {
        clues[i] = puzzle_fitting_clues(shortlist->puzzle, solution, placement.cells[i]);
        ways *= clues[i].count;
    }
    bool few = solution || placement.count == 1 || ways <= MOST_COMBINATIONS;
    for (int way = 0; few && way < ways; way++) {
        for (int i = 0, rest = way; i < placement.count; rest /= clues[i++].count)
            placement.clues[i] = clues[i].items[rest % clues[i].count];
        add_candidate(shortlist, first, &placement);
    }
    for (int i = 0; i < placement.count; i++)
        LIST_FREE(clues[i]);
    return few;
}

/* The cell with its blank partners, which are then done too if the cell is blank itself. */
static void add_orbit(struct shortlist *shortlist, int cell, bool *done)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    struct orbit orbit = puzzle_orbit(puzzle, cell);
    struct placement placement = {0};
    for (int i = 0; i < orbit.count; i++) {
        int member = orbit.ids[i];
        if (i > 0 && puzzle->clues[member] != NO_CLUE)
            continue;
        if (shortlist->terms->barred && shortlist->terms->barred[member])
            return;
        placement.cells[placement.count++] = member;
        done[member] |= puzzle->clues[cell] == NO_CLUE;
    }
    int first = shortlist->candidates.count;
    if (!add_combinations(shortlist, first, placement, shortlist->target))
        for (int i = 0; i < shortlist->sample.count; i++)
            add_combinations(shortlist, first, placement, shortlist->sample.items[i]);
}

static enum supply supply_of(const struct puzzle *puzzle, int cell, enum nearness nearness)
{
    bool is_free =
        puzzle->clues[cell] == NO_CLUE || puzzle_parts(puzzle) > 1 || clue_is_filler(puzzle, cell);
    if (!is_free)
        return FROM_OWN_CLUES;
    return nearness == FAR_OFF ? FROM_FAR_CELLS : FROM_NEAR_CELLS;
}

/* Blanks before clues that would have to change, and of each the nearest first. */
static void gather_cells(struct shortlist *shortlist, enum supply supply)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    enum nearness *nearness = measure_nearness(puzzle, shortlist->terms->shared);
    bool *done = NEW(bool, puzzle_cells(puzzle));
    int cells = 0;
    for (int pass = 0; pass < 2 * (FAR_OFF + 1); pass++) {
        for (int cell = 0; cell < puzzle_cells(puzzle) && cells < MOST_CELLS; cell++) {
            int rank = (int)nearness[cell] + (puzzle->clues[cell] == NO_CLUE ? 0 : FAR_OFF + 1);
            if (rank != pass || done[cell] || supply_of(puzzle, cell, nearness[cell]) != supply)
                continue;
            add_orbit(shortlist, cell, done);
            cells++;
        }
    }
    free(done);
    free(nearness);
}

/* Gathers the pairs of clues that the kind offers for each blank cell of the open area. */
static void gather_twins(struct shortlist *shortlist)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    placement_list pairs = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle) && shortlist->candidates.count < MOST_TWINS;
         cell++) {
        pairs.count = 0;
        if (shortlist->terms->shared[cell] == UNSET && puzzle->clues[cell] == NO_CLUE)
            puzzle->kind->pair_clues(puzzle, shortlist->sample.items[0], cell, &pairs);
        for (int i = 0; i < pairs.count; i++)
            if (!shortlist->target || fits_together(puzzle, &pairs.items[i], shortlist->target))
                LIST_PUSH(shortlist->candidates, (struct candidate){.placement = pairs.items[i]});
    }
    LIST_FREE(pairs);
}

static bool draws_on(const struct shortlist *shortlist, enum supply supply)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    int filled = 0, own = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        filled += puzzle->clues[cell] != NO_CLUE;
        own += clue_may_be_overwritten(puzzle, cell) && !clue_is_filler(puzzle, cell);
    }
    switch (supply) {
    case FROM_CONSTRAINTS:
        return shortlist->terms->offers_constraints && filled == 0 && puzzle->constraints.count > 0;
    case FROM_NEAR_CELLS:
        return true;
    case FROM_FAR_CELLS: /* A clue that acts through its twin may be any distance from it. */
    case FROM_TWINS:
        return puzzle->kind->pair_clues != NULL;
    case FROM_OWN_CLUES:
        return own == puzzle_cells(puzzle);
    }
    return false;
}

static void forget_candidates(struct shortlist *shortlist)
{
    while (shortlist->candidates.count > 0)
        placement_free(&shortlist->candidates.items[--shortlist->candidates.count].placement);
}

void shortlist_gather(struct shortlist *shortlist, enum supply supply)
{
    forget_candidates(shortlist);
    if (shortlist->sample.count == 0 || !draws_on(shortlist, supply))
        return;
    if (supply == FROM_CONSTRAINTS)
        shortlist_gather_constraints(shortlist);
    else if (supply == FROM_TWINS)
        gather_twins(shortlist);
    else
        gather_cells(shortlist, supply);
    for (int i = 0; i < shortlist->sample.count && !budget_spent(shortlist->budget); i++)
        tally(shortlist, shortlist->sample.items[i]);
}

void shortlist_free(struct shortlist *shortlist)
{
    forget_candidates(shortlist);
    for (int i = 0; i < shortlist->sample.count; i++)
        free(shortlist->sample.items[i]);
    LIST_FREE(shortlist->sample);
    LIST_FREE(shortlist->candidates);
}
