#include "maths/unavoidable.h"

#include "puzzle/position.h"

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

struct finder finder_new(const struct puzzle *grid, const struct budget *budget)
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

void finder_free(struct finder *finder)
{
    puzzle_free(finder->draft);
    solver_free(finder->solver);
    solver_free(finder->shrinker);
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

enum outcome finder_missed(struct finder *finder, const struct cell_set *clues, int64_t effort,
                           struct cell_set *set)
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

void finder_shrink(struct finder *finder, struct cell_set *set, const bits *unwanted)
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

struct set_list finder_survey(struct finder *finder)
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
