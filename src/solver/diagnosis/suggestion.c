/* Finds the clue that best mends a puzzle with several solutions.
 *
 * Trying every clue in every cell would take a search apiece. Instead each candidate counts how
 * many of a sample of solutions it allows. Only one that allows a single solution can make the
 * puzzle unique, and each that fails to adds a solution to the sample, which rules out others.
 * The open area is the slots in which the solutions differ. */
#include "solver/diagnosis.h"

#include <string.h>

#include "puzzle/kind.h"
#include "solver/diagnosis/selectors.h"

/* The sources of possible clues, in the order in which they are tried. */
enum supply {
    FROM_CONSTRAINTS, /* Constraints of the types that a draft with no givens already has. */
    FROM_NEAR_CELLS,  /* Cells with no clue or a filler clue, at or near where solutions differ. */
    FROM_FAR_CELLS,   /* The other such cells, on a board that needs a clue in every cell. */
    FROM_TWINS,       /* Two equal clues in blank cells of a line, on such a board (hitori). */
    FROM_OWN_CLUES,   /* The setter's own clues, if they fill every cell of such a board. */
};

struct candidate {
    struct placement placement;
    bool overwrites; /* Whether the candidate replaces a clue, and so may allow new solutions. */
    int allowed;     /* How many of the sampled solutions the candidate allows. */
    bool tried, impossible, measured;
};

/* The clues that could be suggested, with a sample of solutions to test them on. A shortlist
 * borrows its solver, puzzle and terms, and owns the rest. */
struct shortlist {
    struct solver *solver;
    const struct puzzle *puzzle;
    const struct suggestion_terms *terms;
    const struct budget *budget;
    const slot_value *target; /* A solution that every candidate must allow; or NULL. */
    LIST(slot_value *) sample;
    LIST(struct candidate) candidates;
    bool sample_is_all;
    int selectors_left; /* Unused selectors in the solver; 0 if the puzzle must be loaded again. */
    fact_list claims;   /* The assumptions that switch on the clue being tried. */
};

/* Constraints as candidates: the smallest of each type that the draft has, placed where its
 * solutions differ. */

enum { MOST_CONSTRAINTS = 150 };

/* Whether the constraint would overlap another that is drawn alike, and so be hard to read. Those
 * that lie between cells or outside the board overlap only if they have the same cells. */
static bool is_crowded(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *other = puzzle_constraint(puzzle, id);
        if (!other || other->type->form != constraint->type->form)
            continue;
        int shared = 0;
        for (int i = 0; i < constraint->cells.count; i++)
            shared += list_has(&other->cells, constraint->cells.items[i]);
        enum constraint_form form = other->type->form;
        if (form == FORM_OUTSIDE ? list_equal(&other->cells, &constraint->cells)
            : form == FORM_EDGE || form == FORM_BLOCK ? shared == constraint->cells.count
                                                      : shared > 0)
            return true;
    }
    return false;
}

/* Offers the smallest constraints of a type that start from the cell: on it, towards a
 * neighbour, or round a corner. */
static void offer_from(const struct puzzle *puzzle, const struct constraint_type *type, int cell,
                       constraint_list *offered)
{
    int east = grid_step(puzzle->size, cell, EAST), south = grid_step(puzzle->size, cell, SOUTH);
    if (type->form == FORM_CELL || type->form == FORM_OUTSIDE)
        constraints_offer(puzzle, type, &(int_list){&cell, 1, 1}, offered);
    else if (type->form == FORM_BLOCK && east != NOWHERE && south != NOWHERE)
        constraints_offer(puzzle, type, &(int_list){(int[]){cell, east, south, south + 1}, 4, 4},
                          offered);
    for (enum direction way = NORTH; way <= WEST; way++) {
        int pair[] = {cell, grid_step(puzzle->size, cell, way)};
        if (pair[1] != NOWHERE &&
            (type->form == FORM_EDGE || type->form == FORM_LINE || type->form == FORM_AREA))
            constraints_offer(puzzle, type, &(int_list){pair, 2, 2}, offered);
    }
}

/* Returns the puzzle's first removable constraint of this type, or NULL. */
static const struct constraint *first_of_type(const struct puzzle *puzzle,
                                              const struct constraint_type *type)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (clue_is_removable(puzzle, id) && puzzle_constraint(puzzle, id)->type == type)
            return puzzle_constraint(puzzle, id);
    return NULL;
}

/* Offers a constraint of a type that the setter defined. Its rule may depend on the number and
 * order of the cells, so a line or area copies the shape of `model`, moved to start at `cell`. */
static void offer_own(const struct puzzle *puzzle, const struct constraint *model, int cell,
                      constraint_list *offered)
{
    struct size size = puzzle->size;
    int start = model->cells.items[0];
    struct offset shift = {grid_row(size, cell) - grid_row(size, start),
                           grid_column(size, cell) - grid_column(size, start)};
    int_list cells = {0};
    for (int i = 0; i < model->cells.count; i++)
        LIST_PUSH(cells, grid_move(size, model->cells.items[i], shift));
    if (model->type->form == FORM_EDGE || model->type->form == FORM_OUTSIDE)
        offer_from(puzzle, model->type, cell, offered);
    else if (!list_has(&cells, NOWHERE))
        constraints_offer(puzzle, model->type, &cells, offered);
    LIST_FREE(cells);
}

/* Whether the constraint touches a cell where solutions differ, and holds in the first sampled
 * solution once it has been given any number that it lacks. One that would change the board's
 * structure is refused, since it could allow new solutions. */
static bool suits(const struct shortlist *shortlist, struct constraint *constraint)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    const slot_value *solution = shortlist->sample.items[0];
    bool touches = false;
    for (int i = 0; i < constraint->cells.count; i++)
        touches |= shortlist->terms->shared[constraint->cells.items[i]] == UNSET;
    if (!touches || is_crowded(puzzle, constraint))
        return false;
    if (constraint_lacks_number(constraint))
        constraint_fit_numbers(puzzle, constraint, solution);
    return constraint_holds(puzzle, constraint, solution) &&
           !(constraint->type->is_structure && constraint->type->is_structure(puzzle, constraint));
}

static void gather_constraints(struct shortlist *shortlist)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    const struct budget *budget = shortlist->budget;
    constraint_list offered = {0};
    for (const struct constraint_type *type = puzzle->kind->constraint_types; type->name; type++)
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            if (first_of_type(puzzle, type) && !budget_spent(budget))
                offer_from(puzzle, type, cell, &offered);
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *use = &puzzle->constraints.items[i];
        if (use->type->definition && use->cells.count > 0 &&
            use == first_of_type(puzzle, use->type))
            for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
                offer_own(puzzle, use, cell, &offered);
    }
    int *order = random_order(&(struct random){1}, offered.count);
    for (int i = 0; i < offered.count && shortlist->candidates.count < MOST_CONSTRAINTS; i++) {
        struct constraint *constraint = &offered.items[order[i]];
        if (!budget_spent(budget) && suits(shortlist, constraint))
            LIST_PUSH(shortlist->candidates,
                      (struct candidate){.placement.constraint = constraint_copy(constraint)});
    }
    free(order);
    constraint_list_free(&offered);
}

/* Clues in cells as candidates. */

enum {
    MOST_CELLS = 400,
    MOST_TWINS = 100,
    /* If symmetric cells have more clue combinations, only those that fit a sample are tried. */
    MOST_COMBINATIONS = 32,
};

enum nearness { ON_OPEN_AREA, BESIDE_OPEN_AREA, FAR_OFF };

/* Whether the placement's last clue still fits the solution once the others are placed. That
 * matters where clues affect each other, as hitori's do. */
static bool fits_together(const struct puzzle *puzzle, const struct placement *placement,
                          const slot_value *solution)
{
    struct puzzle *changed = puzzle_copy(puzzle);
    placement_apply(placement, changed);
    bool fits = clue_fits_solution(changed, placement->cells[placement->count - 1], solution);
    puzzle_free(changed);
    return fits;
}

/* Whether the solution survives the placement. `fitting` caches the clues that fit each cell. */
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

/* Adds a copy of the solution to the sample, unless it is there already. */
static void shortlist_add_solution(struct shortlist *shortlist, const slot_value *solution)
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

/* Whether `clue` keeps all that the cell gives now, as a Graeco-Latin pair keeps its half. */
static bool extends_clue(const struct puzzle *puzzle, int cell, clue_value clue)
{
    if (puzzle->clues[cell] == NO_CLUE || !puzzle->kind->given)
        return puzzle->clues[cell] == NO_CLUE;
    struct puzzle *changed = puzzle_copy(puzzle);
    changed->clues[cell] = clue;
    bool extends = true;
    for (int part = 0; part < puzzle_parts(puzzle); part++) {
        int slot = puzzle_slot_in(puzzle, cell, part);
        slot_value given = puzzle_given(puzzle, slot);
        extends &= given == UNSET || given == puzzle_given(changed, slot);
    }
    puzzle_free(changed);
    return extends;
}

/* Adds a candidate unless it changes nothing, overwrites a clue that must stay, or repeats one for
 * the same cells. The candidates for those cells start at index `first`. */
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

/* Adds a candidate for each way to give the cells clues that fit the solution, or any clues if that
 * is NULL. If there are too many ways, it adds none and returns false. */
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

/* Adds candidates for a cell and its blank symmetric partners. If the cell is blank too, they are
 * all marked as done, since each would give the same candidates. */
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

/* Gathers candidates from blank cells first and then from filled ones. In each group, the cells
 * nearest to where solutions differ come first. */
static void gather_cells(struct shortlist *shortlist, enum supply supply)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    enum nearness *nearness = measure_nearness(puzzle, shortlist->terms->shared);
    bool *done = NEW(bool, puzzle_cells(puzzle));
    int cells = 0;
    for (int pass = 0; pass < 2 * (FAR_OFF + 1); pass++) {
        for (int cell = 0; cell < puzzle_cells(puzzle) && cells < MOST_CELLS; cell++) {
            int rank = (int)nearness[cell] + (puzzle->clues[cell] == NO_CLUE ? 0 : FAR_OFF + 1);
            bool is_free = puzzle->clues[cell] == NO_CLUE || puzzle_parts(puzzle) > 1 ||
                           clue_is_filler(puzzle, cell);
            enum supply if_free = nearness[cell] == FAR_OFF ? FROM_FAR_CELLS : FROM_NEAR_CELLS;
            if (rank != pass || done[cell] || supply != (is_free ? if_free : FROM_OWN_CLUES))
                continue;
            add_orbit(shortlist, cell, done);
            cells++;
        }
    }
    free(done);
    free(nearness);
}

/* Gathers the pairs of clues that the kind offers for each blank cell where solutions differ. */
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

/* Lists the candidate clues from one source. It needs at least one solution in the sample. */
static void shortlist_gather(struct shortlist *shortlist, enum supply supply)
{
    if (shortlist->sample.count == 0)
        return;
    const struct puzzle *puzzle = shortlist->puzzle;
    int filled = 0, own = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        filled += puzzle->clues[cell] != NO_CLUE;
        own += clue_may_be_overwritten(puzzle, cell) && !clue_is_filler(puzzle, cell);
    }
    /* Where clues work in equal pairs, as in hitori, even a distant cell can matter. */
    bool has_twins = puzzle->kind->pair_clues != NULL;
    if (supply == FROM_CONSTRAINTS && shortlist->terms->offers_constraints && filled == 0 &&
        puzzle->constraints.count > 0)
        gather_constraints(shortlist);
    else if (supply == FROM_TWINS && has_twins)
        gather_twins(shortlist);
    else if (supply == FROM_NEAR_CELLS || (supply == FROM_FAR_CELLS && has_twins) ||
             (supply == FROM_OWN_CLUES && own == puzzle_cells(puzzle)))
        gather_cells(shortlist, supply);
    for (int i = 0; i < shortlist->sample.count && !budget_spent(shortlist->budget); i++)
        tally(shortlist, shortlist->sample.items[i]);
}

/* Trying the candidates. */

enum {
    /* If a puzzle has at most this many solutions, the sample is all of them. */
    LISTED_SOLUTIONS = 24,
    VARIED_SOLUTIONS = 24,
    /* This, divided by the board's slots, is how many candidates are tried for uniqueness. */
    TRIAL_SLOTS = 30000,
    MEASURED = 3,       /* If no clue makes it unique, the effect of this many is measured. */
    MOST_MEASURED = 40, /* Up to this many are measured while none has had any effect. */
    SELECTORS = 128,    /* Selectors in one matrix; each trial uses up two. */
};

/* Collects the sample of solutions. Consecutive ones are much alike, so after the first few it
 * forces a change at random cells or edges among those where solutions differ. */
static void take_sample(struct shortlist *shortlist)
{
    const slot_value *shared = shortlist->terms->shared;
    int slots = puzzle_slots(shortlist->puzzle);
    slot_value *solution = NEW(slot_value, slots);
    solver_load_with_selectors(shortlist->solver, shortlist->puzzle, SELECTORS, shortlist->budget);
    solver_require_marks(shortlist->solver, shared);
    enum outcome outcome = OUTCOME_FOUND;
    for (uint64_t i = 0; i <= LISTED_SOLUTIONS && outcome == OUTCOME_FOUND; i++)
        if ((outcome = solutions_step(shortlist->solver, i, solution)) == OUTCOME_FOUND)
            shortlist_add_solution(shortlist, solution);
    shortlist->sample_is_all = outcome == OUTCOME_NONE;

    int *order = random_order(&(struct random){1}, slots);
    for (int i = 0, left = VARIED_SOLUTIONS; i < slots && left > 0 && outcome == OUTCOME_FOUND;
         i++) {
        struct fact denial = {solution[order[i]], order[i], true};
        if (shared[order[i]] != UNSET)
            continue;
        left--;
        if (solver_find(shortlist->solver, &denial, 1, solution) == OUTCOME_FOUND)
            shortlist_add_solution(shortlist, solution);
    }
    free(order);
    free(solution);
}

/* Prepares the solver to try a candidate, and returns a spare selector for find_other. Candidates
 * that only add clues share one matrix, which requires the values that all solutions share. */
static struct fact begin_trial(struct shortlist *shortlist, const struct candidate *candidate,
                               const struct puzzle *changed)
{
    const struct placement *placement = &candidate->placement;
    shortlist->claims.count = 0;
    if (candidate->overwrites || placement->count == 0 ||
        !clue_is_assumed(changed, placement->cells[0])) {
        solver_load_with_selectors(shortlist->solver, changed, 1, shortlist->budget);
        shortlist->selectors_left = 0;
        return solver_selector(shortlist->solver, 0);
    }
    if (shortlist->selectors_left == 0) {
        solver_load_with_selectors(shortlist->solver, shortlist->puzzle, SELECTORS,
                                   shortlist->budget);
        solver_require_marks(shortlist->solver, shortlist->terms->shared);
        shortlist->selectors_left = SELECTORS;
    }
    struct fact selector = solver_selector(shortlist->solver, --shortlist->selectors_left);
    for (int i = 0; i < placement->count; i++)
        selector_claim_clue(shortlist->solver, changed, placement->cells[i], selector,
                            &shortlist->claims);
    return solver_selector(shortlist->solver, --shortlist->selectors_left);
}

/* Looks for a second solution with the clue on trial. The selector is used to exclude `known`. */
static enum outcome find_other(struct shortlist *shortlist, struct fact selector,
                               const slot_value *known, slot_value *other)
{
    fact_list facts = {0}, *claims = &shortlist->claims;
    LIST_PUSH(facts, selector);
    for (int slot = 0, slots = puzzle_slots(shortlist->puzzle); slot < slots; slot++)
        LIST_PUSH(facts, (struct fact){known[slot], slot, false});
    solver_forbid(shortlist->solver, facts.items, facts.count);
    LIST_FREE(facts);
    LIST_PUSH(*claims, selector);
    enum outcome outcome = solver_find(shortlist->solver, claims->items, claims->count, other);
    claims->count--;
    return outcome;
}

/* Returns how many slots the solutions agree on once the candidate is placed: all if there is one
 * solution, 0 if there is none, and otherwise the true number if `measure` asks for it. */
static int try_candidate(struct shortlist *shortlist, struct candidate *candidate, bool measure)
{
    struct puzzle *changed = puzzle_copy(shortlist->puzzle);
    placement_apply(&candidate->placement, changed);
    struct fact selector = begin_trial(shortlist, candidate, changed);
    slot_value *first = marks_new(changed), *second = marks_new(changed);
    candidate->tried = true;
    candidate->measured = measure;
    candidate->impossible = solver_find(shortlist->solver, shortlist->claims.items,
                                        shortlist->claims.count, first) != OUTCOME_FOUND;
    enum outcome other =
        candidate->impossible ? OUTCOME_UNKNOWN : find_other(shortlist, selector, first, second);
    int settled = other == OUTCOME_NONE ? puzzle_slots(changed) : 0;
    if (other == OUTCOME_FOUND && !shortlist->sample_is_all) {
        shortlist_add_solution(shortlist, first);
        shortlist_add_solution(shortlist, second);
    }
    if (other == OUTCOME_FOUND && measure) {
        shared_forget_differences(changed, first, second);
        shared_prove(shortlist->solver, changed, &shortlist->claims, first, shortlist->budget);
        settled = marks_count(changed, first);
    }
    free(first);
    free(second);
    puzzle_free(changed);
    return settled;
}

/* Returns an untried candidate that may be unique: one that allows a single solution of the
 * sample or, failing that, one that allows none, since it may allow one outside the sample. */
static struct candidate *next_hopeful(struct shortlist *shortlist)
{
    struct candidate *unseen = NULL;
    for (int i = 0; i < shortlist->candidates.count; i++) {
        struct candidate *candidate = &shortlist->candidates.items[i];
        if (!candidate->tried && candidate->allowed == 1)
            return candidate;
        if (!candidate->tried && candidate->allowed == 0 && !shortlist->sample_is_all && !unseen)
            unseen = candidate;
    }
    return unseen;
}

static struct candidate *next_strictest(struct shortlist *shortlist)
{
    struct candidate *strictest = NULL;
    for (int i = 0; i < shortlist->candidates.count; i++) {
        struct candidate *candidate = &shortlist->candidates.items[i];
        if (!candidate->measured && !candidate->impossible && candidate->allowed > 0 &&
            candidate->allowed < (strictest ? strictest->allowed : shortlist->sample.count))
            strictest = candidate;
    }
    return strictest;
}

static struct suggestion choose(struct shortlist *shortlist)
{
    int slots = puzzle_slots(shortlist->puzzle), tries = MAX(TRIAL_SLOTS / slots, 8);
    int settled_now = marks_count(shortlist->puzzle, shortlist->terms->shared), most = settled_now;
    struct candidate *best = NULL;
    for (int measures = 0; most < slots && !budget_spent(shortlist->budget);) {
        struct candidate *candidate = tries-- > 0 ? next_hopeful(shortlist) : NULL;
        bool measure = !candidate;
        if (measure && (measures++ >= (best ? MEASURED : MOST_MEASURED) ||
                        !(candidate = next_strictest(shortlist))))
            break;
        int settled = try_candidate(shortlist, candidate, measure);
        /* Accept an added clue that decides no cell, since it still removes some solutions. */
        if (settled > most ||
            (measure && !best && settled == settled_now && !candidate->overwrites)) {
            best = candidate;
            most = settled;
        }
    }
    struct suggestion suggestion = {.unique = best && most == slots, .settled = most};
    suggestion.complete = suggestion.unique || !budget_spent(shortlist->budget);
    if (best) {
        suggestion.placement = best->placement;
        best->placement = (struct placement){0};
    }
    return suggestion;
}

struct suggestion diagnose_suggestion(struct solver *solver, const struct puzzle *puzzle,
                                      struct suggestion_terms terms, const struct budget *budget)
{
    slot_value *target = puzzle->intended ? marks_new(puzzle) : NULL;
    struct shortlist shortlist = {solver, puzzle, &terms, budget, .target = target};
    /* If the clues contradict the intended solution, one more clue is not the cure. */
    if (!target || intended_solve(solver, puzzle, budget, target) == OUTCOME_FOUND) {
        if (target)
            shortlist_add_solution(&shortlist, target);
        take_sample(&shortlist);
    }
    struct suggestion suggestion = {0};
    for (enum supply supply = FROM_CONSTRAINTS;
         supply <= FROM_OWN_CLUES && placement_is_empty(&suggestion.placement); supply++) {
        shortlist_gather(&shortlist, supply);
        suggestion = choose(&shortlist);
        while (shortlist.candidates.count > 0)
            placement_free(&shortlist.candidates.items[--shortlist.candidates.count].placement);
    }
    for (int i = 0; i < shortlist.sample.count; i++)
        free(shortlist.sample.items[i]);
    LIST_FREE(shortlist.sample);
    LIST_FREE(shortlist.candidates);
    LIST_FREE(shortlist.claims);
    free(target);
    return suggestion;
}
