/* Finds the clues that a unique puzzle can do without, either one at a time or as many as can go
 * together. A clue goes with its orbit, which is the clue and its symmetric partners. */
#include "solver/diagnosis.h"
#include "solver/diagnosis/selectors.h"

enum need { NEED_UNKNOWN, NEEDED, SPARE };

struct thinning {
    struct selectors selectors;
    struct puzzle *rest;
    bool for_good;    /* Whether spare clues are left out, rather than put back after the test. */
    enum need *needs; /* For each clue id, whether uniqueness needs that clue. */
};

/* Marks as spare every orbit that the latest proof of uniqueness did not use, which saves a
 * search for each. Where clues are removed for good, the marks from older proofs are withdrawn,
 * since those may have used a clue that is gone. */
static void spare_unused(struct thinning *thinning)
{
    bool *used = selectors_blame(&thinning->selectors);
    for (clue_id id = 0; id < puzzle_clue_ids(thinning->rest); id++) {
        struct orbit orbit = puzzle_orbit(thinning->rest, id);
        bool unused = true;
        for (int i = 0; i < orbit.count; i++)
            unused &= !used[orbit.ids[i]];
        if (unused)
            thinning->needs[id] = SPARE;
        else if (thinning->for_good && thinning->needs[id] == SPARE)
            thinning->needs[id] = NEED_UNKNOWN;
    }
    free(used);
}

/* Decides whether the puzzle needs this clue's orbit. Returns false if time ran out. */
static bool try_without(struct thinning *thinning, clue_id id)
{
    struct orbit orbit = puzzle_orbit(thinning->rest, id);
    orbit_put(orbit, thinning->rest, NULL);
    if (thinning->needs[id] == NEED_UNKNOWN) {
        enum outcome rival = selectors_find(&thinning->selectors, thinning->rest, 0);
        if (rival == OUTCOME_NONE)
            spare_unused(thinning);
        for (int i = 0; rival == OUTCOME_FOUND && i < orbit.count; i++)
            thinning->needs[orbit.ids[i]] = NEEDED;
    }
    if (thinning->needs[id] != SPARE || !thinning->for_good)
        orbit_put(orbit, thinning->rest, thinning->selectors.puzzle->clues);
    return thinning->needs[id] != NEED_UNKNOWN;
}

static struct clue_set find_spare(struct solver *solver, const struct puzzle *puzzle,
                                  const slot_value *solution, bool for_good,
                                  const struct budget *budget)
{
    struct thinning thinning = {
        {.solver = solver, .budget = budget, .puzzle = puzzle, .excluded = solution},
        puzzle_copy(puzzle),
        for_good,
        NEW(enum need, puzzle_clue_ids(puzzle))};
    struct clue_set spare = {.complete = true};
    int_list ids = puzzle_removable_clues(puzzle);
    for (int i = 0; i < ids.count && spare.complete; i++) {
        spare.complete = try_without(&thinning, ids.items[i]);
        budget_report(budget, i + 1, ids.count);
    }
    for (int i = 0; i < ids.count; i++) {
        clue_id id = ids.items[i];
        if (for_good ? thinning.rest->clues[id] == NO_CLUE : thinning.needs[id] == SPARE)
            LIST_PUSH(spare.ids, id);
    }
    LIST_FREE(ids);
    selectors_close(&thinning.selectors);
    puzzle_free(thinning.rest);
    free(thinning.needs);
    return spare;
}

struct clue_set diagnose_redundant(struct solver *solver, const struct puzzle *puzzle,
                                   const slot_value *solution, const struct budget *budget)
{
    /* A board too large to play is a full square, where any cell follows from its row. */
    if (!puzzle_is_playable(puzzle))
        return (struct clue_set){puzzle_removable_clues(puzzle), true};
    return find_spare(solver, puzzle, solution, false, budget);
}

/* One pass is enough, since a clue that is needed stays needed when others are removed. */
struct clue_set drop_redundant(struct solver *solver, struct puzzle *puzzle,
                               const slot_value *solution, const struct budget *budget)
{
    struct clue_set dropped = find_spare(solver, puzzle, solution, true, budget);
    for (int i = 0; i < dropped.ids.count; i++)
        puzzle->clues[dropped.ids.items[i]] = NO_CLUE;
    return dropped;
}
