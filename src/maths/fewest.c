#include "maths/fewest.h"

#include "puzzle/kind.h"
#include "solver/solver.h"

/* The unavoidable sets of a full grid. The cells in which another solution differs
 * from the grid form such a set: a puzzle with no clue among them would have both solutions. A
 * finder borrows the grid and the budget for as long as it lives. */

struct finder {
    const struct puzzle *grid;
    const struct budget *budget;
    int cells, width;
    struct puzzle *draft;
    struct solver *solver;   /* Has the blank board loaded, and learns from search to search. */
    struct solver *shrinker; /* For finder_shrink: the grid with one set's cells blanked. */
    slot_value rival[MOST_MEMBERS]; /* The latest solution found that is not the grid. */
    int64_t questions;              /* How many searches were made, as a measure of work. */
};

enum {
    LARGEST_FOR_TRIPLES = 15, /* A larger grid has too many triples of digits to survey. */
    SURVEY_CELLS = 80000,     /* Limits the solutions read for a region, by their total cells. */
    BRIEF_EFFORT = 200,       /* Dead ends allowed to an attempt to take a cell out of a set. */
    SHRINKING_COST = 4,       /* Shrinking a set is counted as the work of this many searches. */
};

/* Loads the solver with the grid less these cells, and excludes the grid itself as a solution. */
static void load_rivals(const struct finder *finder, struct solver *solver, const bits *blanks)
{
    for (int cell = 0; cell < finder->cells; cell++)
        finder->draft->clues[cell] = bits_has(blanks, cell) ? NO_CLUE : finder->grid->clues[cell];
    solver_load(solver, finder->draft, finder->budget);
    solver_exclude(solver, finder->grid->clues);
}

static struct fact clue_at(const struct finder *finder, int cell)
{
    return (struct fact){finder->grid->clues[cell], cell, false};
}

static struct finder finder_new(const struct puzzle *grid, const struct budget *budget)
{
    int cells = puzzle_cells(grid);
    struct finder finder = {grid,
                            budget,
                            cells,
                            bits_width(cells),
                            puzzle_copy(grid),
                            .solver = solver_new(),
                            .shrinker = solver_new()};
    struct cell_set all;
    memset(&all, UINT8_MAX, sizeof all);
    load_rivals(&finder, finder.solver, all.words);
    return finder;
}

/* Returns the cells in which the latest rival solution differs from the grid. */
static struct cell_set difference(const struct finder *finder)
{
    struct cell_set set = {0};
    for (int cell = 0; cell < finder->cells; cell++)
        if (finder->rival[cell] != finder->grid->clues[cell])
            bits_flip(set.words, cell);
    return set;
}

/* Looks for an unavoidable set that has none of these clue cells. OUTCOME_NONE therefore means that
 * the clues make a unique puzzle. It gives up after `effort` dead ends. */
static enum outcome finder_missed(struct finder *finder, const struct cell_set *clues,
                                  int64_t effort, struct cell_set *set)
{
    struct fact claims[MOST_MEMBERS];
    int count = 0;
    for (int cell = 0; cell < finder->cells; cell++)
        if (bits_has(clues->words, cell))
            claims[count++] = clue_at(finder, cell);
    finder->questions++;
    solver_limit_effort(finder->solver, effort);
    solver_prefer(finder->solver, finder->grid->clues);
    enum outcome outcome = solver_find(finder->solver, claims, count, finder->rival);
    if (outcome == OUTCOME_FOUND)
        *set = difference(finder);
    return outcome;
}

/* Shrinks an unavoidable set to a small one within it, removing the `unwanted` cells first. */
static void finder_shrink(struct finder *finder, struct cell_set *set, const bits *unwanted)
{
    finder->questions += SHRINKING_COST;
    load_rivals(finder, finder->shrinker, set->words);
    solver_limit_effort(finder->shrinker, BRIEF_EFFORT);
    for (int wanted = false; wanted <= true; wanted++) {
        for (int cell = 0; cell < finder->cells; cell++) {
            struct fact claim = clue_at(finder, cell);
            if (!bits_has(set->words, cell) || bits_has(unwanted, cell) == wanted ||
                solver_find(finder->shrinker, &claim, 1, finder->rival) != OUTCOME_FOUND)
                continue;
            /* Another solution keeps this cell, so the set shrinks to where that one differs. */
            *set = difference(finder);
            for (int other = 0; other < finder->cells; other++)
                if (!bits_has(set->words, other))
                    solver_require(finder->shrinker, clue_at(finder, other));
        }
    }
}

/* Adds a set unless it contains one of those from index `first` on, and drops those that contain
 * it. */
static void add_minimal(struct set_list *sets, int first, const bits *set)
{
    for (int i = first; i < sets->count; i++)
        if (bits_within(set_at(sets, i), set, sets->width))
            return;
    int kept = first;
    for (int i = first; i < sets->count; i++)
        if (!bits_within(set, set_at(sets, i), sets->width) && kept++ != i)
            bits_copy(&sets->words[(kept - 1) * sets->width], set_at(sets, i), sets->width);
    sets->count = kept;
    set_list_push(sets, set);
}

enum aspect { ROWS, COLUMNS, SYMBOLS };

/* Adds the unavoidable sets that lie within some rows, columns or symbols. `blanked` has a bit for
 * each of those, counted from 0. */
static void survey_region(struct finder *finder, enum aspect aspect, bits blanked,
                          struct set_list *sets)
{
    if (budget_spent(finder->budget))
        return;
    struct cell_set clues = {0}, set;
    for (int cell = 0, side = finder->grid->size.rows; cell < finder->cells; cell++) {
        slot_value numbers[] = {[ROWS] = cell / side,
                                [COLUMNS] = cell % side,
                                [SYMBOLS] = finder->grid->clues[cell] - 1};
        if (!(blanked & value_bit(numbers[aspect])))
            bits_flip(clues.words, cell);
    }
    int first = sets->count;
    enum outcome outcome = finder_missed(finder, &clues, SURVEY_CELLS / finder->cells, &set);
    for (int read = 0; outcome == OUTCOME_FOUND && read < SURVEY_CELLS; read += finder->cells) {
        set = difference(finder);
        add_minimal(sets, first, set.words);
        outcome = solver_next(finder->solver, finder->rival);
    }
}

/* Surveys each pair of rows, columns or symbols, and each band of `breadth` that share boxes. */
static void survey_bands(struct finder *finder, enum aspect aspect, int breadth,
                         struct set_list *sets)
{
    int side = finder->grid->size.rows;
    for (int line = 0; line < side; line++) {
        for (int earlier = 0; earlier < line; earlier++)
            survey_region(finder, aspect, value_bit(earlier) | value_bit(line), sets);
        if (breadth > 2 && line % breadth == 0)
            survey_region(finder, aspect, (value_bit(breadth) - 1) << line, sets);
    }
}

/* Lists small unavoidable sets, smallest first and none within another: those on a few digits or in
 * one band or stack. There are fewer if time runs out. The caller frees the list. */
static struct set_list finder_survey(struct finder *finder)
{
    const struct puzzle *grid = finder->grid;
    struct set_list found = {.width = finder->width};
    survey_bands(finder, ROWS, grid->box.rows, &found);
    survey_bands(finder, COLUMNS, grid->box.columns, &found);
    survey_bands(finder, SYMBOLS, 0, &found);
    int side = grid->size.rows;
    for (int high = 0; side <= LARGEST_FOR_TRIPLES && high < side; high++)
        for (int middle = 0; middle < high; middle++)
            for (int low = 0; low < middle; low++)
                survey_region(finder, SYMBOLS, value_bit(high) | value_bit(middle) | value_bit(low),
                              &found);
    struct set_list sorted = {.width = finder->width};
    for (int size = 1; size <= finder->cells && !budget_spent(finder->budget); size++)
        for (int i = 0; i < found.count; i++)
            if (bits_count(set_at(&found, i), found.width) == size && !budget_spent(finder->budget))
                add_minimal(&sorted, 0, set_at(&found, i));
    set_list_free(&found);
    return sorted;
}

/* Two searches take turns until the bounds meet. The "sweep" raises the lower bound, by trying all
 * sets of that many clues. The "walk" improves the best puzzle, by choosing a few of its clues
 * afresh. Turns are measured in steps, so that the result is the same on any machine. */

enum {
    STRIDE = 1000,     /* Search steps between checks of the time limit. */
    TURN = 20000,      /* Steps of local search in each of its turns. */
    SWEEP_SHARE = 3,   /* The exhaustive search gets this many times as many steps. */
    WALK_EFFORT = 500, /* Dead ends after which local search gives up on a puzzle. */
    CLUES_REDRAWN = 5,
};

struct fewest_search {
    struct fewest *result;
    struct finder finder;
    struct hitting *sweep, *walk;
    struct cell_set best;
    int best_count;
    struct random random;
};

static bool goes_on(const struct fewest_search *search)
{
    budget_report(search->finder.budget, search->result->bound, search->best_count);
    return search->result->bound < search->best_count && !budget_spent(search->finder.budget);
}

/* Makes these clues the best puzzle so far. */
static void adopt(struct fewest_search *search, struct cell_set clues)
{
    search->best = clues;
    search->best_count = bits_count(clues.words, search->finder.width);
}

/* Drops clues from the best puzzle, in a random order, for as long as it stays unique. */
static void thin_best(struct fewest_search *search)
{
    int *order = random_order(&search->random, search->finder.cells);
    for (int i = 0; i < search->finder.cells && goes_on(search); i++) {
        struct cell_set fewer = search->best, missed;
        if (!bits_has(fewer.words, order[i]))
            continue;
        bits_flip(fewer.words, order[i]);
        if (finder_missed(&search->finder, &fewer, WALK_EFFORT, &missed) == OUTCOME_NONE)
            adopt(search, fewer);
    }
    free(order);
}

/* The result of running one hitting-set search for a while. */
struct stretch {
    enum outcome outcome; /* FOUND: a unique puzzle, which is now the best. */
    int64_t steps;
    int64_t cost; /* The steps, plus the engine's work converted to steps. */
};

static struct stretch advance(struct fewest_search *search, struct hitting *hitting, int64_t cost,
                              int64_t effort)
{
    struct stretch stretch = {.outcome = OUTCOME_UNKNOWN};
    int64_t asked = search->finder.questions;
    enum outcome rival = OUTCOME_FOUND;
    while (stretch.outcome == OUTCOME_UNKNOWN && rival == OUTCOME_FOUND && stretch.cost < cost &&
           goes_on(search)) {
        int64_t unused = STRIDE;
        enum hitting_result result = hitting_run(hitting, &unused);
        stretch.steps += STRIDE - unused;
        if (result == HITTING_EXHAUSTED)
            stretch.outcome = OUTCOME_NONE;
        if (result == HITTING_FOUND) {
            /* Check whether these clues are unique. If not, add an unavoidable set they miss. */
            struct cell_set clues = hitting_chosen(hitting), missed;
            rival = finder_missed(&search->finder, &clues, effort, &missed);
            if (rival == OUTCOME_NONE) {
                adopt(search, clues);
                stretch.outcome = OUTCOME_FOUND;
            } else if (rival == OUTCOME_FOUND) {
                finder_shrink(&search->finder, &missed, hitting_open(hitting));
                hitting_refute(hitting, missed.words);
            }
        }
        stretch.cost = stretch.steps + (search->finder.questions - asked) * search->finder.cells;
    }
    return stretch;
}

/* Looks for a puzzle no larger than the best that keeps all but a few of its clues, and lacks at
 * least one. Returns what that cost. */
static int64_t redraw(struct fewest_search *search)
{
    struct cell_set fixed = search->best, barred = {0};
    int *order = random_order(&search->random, search->finder.cells);
    int redrawn = 0;
    for (int i = 0; i < search->finder.cells && redrawn < CLUES_REDRAWN; i++) {
        if (!bits_has(fixed.words, order[i]))
            continue;
        bits_flip(fixed.words, order[i]);
        if (redrawn++ == 0)
            bits_flip(barred.words, order[i]);
    }
    free(order);
    hitting_start(search->walk, search->best_count, &fixed, &barred);
    struct stretch stretch = advance(search, search->walk, TURN, WALK_EFFORT);
    int64_t asked = search->finder.questions;
    if (stretch.outcome == OUTCOME_FOUND)
        thin_best(search);
    return stretch.cost + (search->finder.questions - asked + 1) * search->finder.cells;
}

static void take_turns(struct fewest_search *search)
{
    struct fewest *result = search->result;
    struct sweep sweep = {0};
    struct cell_set none = {0};
    hitting_start(search->sweep, result->bound, &none, &none);
    while (goes_on(search)) {
        int64_t walked = 0;
        while (walked < TURN && goes_on(search))
            walked += redraw(search);
        struct stretch stretch = advance(search, search->sweep, SWEEP_SHARE * walked, 0);
        sweep.steps += stretch.steps;
        if (stretch.outcome != OUTCOME_NONE)
            continue;
        sweep.clues = result->bound++;
        sweep.sets = hitting_set_count(search->sweep);
        LIST_PUSH(result->sweeps, sweep);
        sweep = (struct sweep){0};
        hitting_start(search->sweep, result->bound, &none, &none);
    }
}

bool fewest_applies(const struct puzzle *puzzle)
{
    const struct kind *kind = puzzle->kind;
    return !puzzle_is_variant(puzzle) && puzzle_parts(puzzle) == 1 &&
           kind->values == VALUES_DIGITS && puzzle->size.rows <= kind->largest_side &&
           bits_width(puzzle_cells(puzzle)) <= WIDEST_SET;
}

struct fewest fewest_find(const struct puzzle *puzzle, const slot_value *solution,
                          const struct budget *budget)
{
    struct fewest result = {.puzzle = puzzle_copy(puzzle)};
    struct cell_set given = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        result.puzzle->clues[cell] = solution[cell];
        if (puzzle->clues[cell] != NO_CLUE)
            bits_flip(given.words, cell);
    }
    struct fewest_search search = {.result = &result, .finder = finder_new(result.puzzle, budget)};
    adopt(&search, given);
    struct set_list sets = finder_survey(&search.finder);
    result.surveyed = sets.count;
    result.packings = packings_find(&sets, search.finder.budget);
    result.bound = result.packings.items[0].need;
    search.sweep = hitting_new(search.finder.cells, &sets, &result.packings);
    search.walk = hitting_new(search.finder.cells, &sets, &result.packings);
    thin_best(&search);
    take_turns(&search);
    hitting_free(search.sweep);
    hitting_free(search.walk);
    set_list_free(&sets);
    puzzle_free(search.finder.draft);
    solver_free(search.finder.solver);
    solver_free(search.finder.shrinker);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (!bits_has(search.best.words, cell))
            result.puzzle->clues[cell] = NO_CLUE;
    result.puzzle->grade = GRADE_NONE;
    return result;
}

void fewest_free(struct fewest *fewest)
{
    puzzle_free(fewest->puzzle);
    packings_free(&fewest->packings);
    LIST_FREE(fewest->sweeps);
}
