/* The search: propagate; then learn from a failure, or guess, or report a solution.
 *
 * Solutions are listed without being stored. After each, the latest guess is used up: the search
 * backs out of it and asserts its opposite, and raises the floor so that no jump undoes that. */
#include "dlx/engine.h"

enum { FAILURES_PER_RESTART = 100, FAILURES_PER_MATCHING = 256 };

static const struct reason guessed = {REASON_GUESS, 0};

void dlx_reset(struct dlx *dlx, const dlx_choice *taken, int count)
{
    nogoods_reset(dlx);
    branch_reset(dlx);
    dlx->impossible = false;
    links_reset(dlx, taken, count);
}

void dlx_require(struct dlx *dlx, dlx_fact fact)
{
    links_backtrack(dlx, LEVEL_REQUIRED);
    links_assert(dlx, fact, guessed);
}

void dlx_forbid(struct dlx *dlx, const dlx_fact *facts, int count)
{
    links_backtrack(dlx, LEVEL_REQUIRED);
    int_list *open = &dlx->learned;
    open->count = 0;
    bool moot = false;
    for (int i = 0; i < count; i++) {
        dlx_choice choice = dlx_choice_of(facts[i]);
        moot |= dlx_holds(dlx, dlx_opposite(facts[i]));
        if (is_open(dlx, choice))
            LIST_PUSH(*open, facts[i]);
    }
    if (moot)
        return;
    if (open->count == 0)
        dlx->impossible = true;
    else if (open->count == 1)
        dlx_require(dlx, dlx_opposite(open->items[0]));
    else
        nogoods_add(dlx, open->items, open->count, GLUE_PERMANENT);
}

void dlx_start(struct dlx *dlx, struct dlx_query query)
{
    links_backtrack(dlx, LEVEL_REQUIRED);
    while (dlx->nogoods.units.count > 0)
        dlx_require(dlx, dlx->nogoods.units.items[--dlx->nogoods.units.count]);
    dlx->query = query;
    dlx->last_result = DLX_STOPPED;
    dlx->floor = LEVEL_REQUIRED;
    dlx->failures = dlx->restart_count = 0;
    dlx->next_restart = FAILURES_PER_RESTART;
    dlx->next_matching = dlx->matching_interval = FAILURES_PER_MATCHING;
}

void dlx_allow_failures(struct dlx *dlx, int64_t more)
{
    dlx->query.max_failures = dlx->failures + more;
}

/* Backs out of a level that has no solution left, and asserts the opposite of its guess. Returns
 * false if the level has no guess to take back. */
static bool leave_level(struct dlx *dlx, int level)
{
    dlx->impossible |= level == LEVEL_REQUIRED;
    if (level <= LEVEL_ASSUMED)
        return false;
    dlx_fact guess = dlx->trail.items[dlx->levels.items[level - 1].trail_count];
    dlx->floor = level - 1;
    links_backtrack(dlx, dlx->floor);
    links_assert(dlx, dlx_opposite(guess), guessed);
    return true;
}

/* Recovers from a failure by learning or backtracking. Returns false if the search is over. */
static bool recover(struct dlx *dlx)
{
    if (current_level(dlx) <= MAX(dlx->floor, LEVEL_ASSUMED))
        return leave_level(dlx, current_level(dlx));
    /* A propagator may notice a conflict that lies wholly in earlier levels. */
    int level = LEVEL_REQUIRED;
    for (int i = 0; i < dlx->conflict.count; i++)
        level = MAX(level, cause_of(dlx, dlx->conflict.items[i])->level);
    if (level <= MAX(dlx->floor, LEVEL_ASSUMED))
        return leave_level(dlx, level);
    links_backtrack(dlx, level);
    learn_from_conflict(dlx);
    return true;
}

/* Luby's sequence, from index 1: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8... */
static int luby(int index)
{
    for (;;) {
        int half = 1;
        while (2 * half - 1 < index)
            half *= 2;
        if (index == 2 * half - 1)
            return half;
        index -= half - 1;
    }
}

static void restart(struct dlx *dlx)
{
    dlx->next_restart = dlx->failures + FAILURES_PER_RESTART * (int64_t)luby(++dlx->restart_count);
    links_backtrack(dlx, MAX(dlx->floor, LEVEL_ASSUMED));
    nogoods_thin(dlx);
}

static enum dlx_result search(struct dlx *dlx)
{
    while (!dlx->impossible) {
        if (!links_propagate(dlx))
            return DLX_STOPPED;
        if (dlx->failed) {
            if (!recover(dlx))
                break;
            if (++dlx->failures == dlx->query.max_failures || budget_spent(dlx->query.budget))
                return DLX_STOPPED;
        } else if (current_level(dlx) == LEVEL_REQUIRED) {
            links_open_level(dlx);
            for (int i = 0; i < dlx->query.assumption_count; i++)
                links_assert(dlx, dlx->query.assumptions[i], guessed);
        } else if (dlx->failures >= dlx->next_matching) {
            /* Matchings are checked often while they keep failing, and then less often. */
            matchings_check(dlx);
            dlx->matching_interval =
                dlx->failed ? 1 : MIN(2 * dlx->matching_interval, FAILURES_PER_MATCHING);
            dlx->next_matching = dlx->failures + dlx->matching_interval;
        } else if (dlx->failures >= dlx->next_restart) {
            restart(dlx);
        } else {
            dlx_choice choice = branch_pick(dlx);
            if (choice == NONE)
                return DLX_FOUND;
            links_open_level(dlx);
            links_assert(dlx, dlx_taken(choice), guessed);
        }
    }
    return DLX_EXHAUSTED;
}

enum dlx_result dlx_next(struct dlx *dlx)
{
    if (dlx->last_result == DLX_FOUND && !leave_level(dlx, current_level(dlx)))
        dlx->last_result = DLX_EXHAUSTED;
    if (dlx->last_result != DLX_EXHAUSTED)
        dlx->last_result = search(dlx);
    return dlx->last_result;
}
