/* Two searches take turns until the bounds meet. The "sweep" raises the lower bound, by trying all
 * sets of that many clues. The "walk" improves the best puzzle, by choosing a few of its clues
 * afresh. Turns are measured in steps, so that the result is the same on any machine. */
#include "maths/fewest.h"

#include "maths/hitting.h"
#include "maths/unavoidable.h"
#include "puzzle/kind.h"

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
    finder_free(&search.finder);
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
