/* Nogoods: sets of facts that cannot all hold. Each watches its first two facts, and while neither
 * holds it needs no attention, not even on backtracking. */
#include <string.h>

#include "dlx/engine.h"

/* A nogood is stored as ints: these header fields, followed by its facts. */
enum {
    CELL_COUNT,
    CELL_GLUE,  /* How many search levels its facts spanned; a nogood with fewer is worth more. */
    CELL_USED,  /* Whether the nogood has served as a reason since the last nogoods_thin. */
    CELL_SPARE, /* The index at which the next search for a fact to watch starts. */
    CELL_NEXT,  /* Two cells: the next nogood that watches the first fact, and the second. */
    CELL_FACTS = CELL_NEXT + 2,
};

enum { GLUE_PRECIOUS = 3, GLUE_LEVELS = 64, FIRST_LIMIT = 2000, LIMIT_STEP = 200 };

static void watch(struct nogoods *nogoods, int nogood, int which)
{
    int *cells = nogoods->cells.items + nogood;
    int *watcher = &nogoods->watchers.items[cells[CELL_FACTS + which]];
    cells[CELL_NEXT + which] = *watcher;
    *watcher = nogood;
}

int nogoods_add(struct dlx *dlx, const dlx_fact *facts, int count, int glue)
{
    struct nogoods *nogoods = &dlx->nogoods;
    int nogood = nogoods->cells.count;
    LIST_RESERVE(nogoods->cells, nogood + CELL_FACTS + count);
    nogoods->cells.count += CELL_FACTS + count;
    int *cells = nogoods->cells.items + nogood;
    cells[CELL_COUNT] = count;
    cells[CELL_GLUE] = MIN(glue, GLUE_LEVELS - 1);
    cells[CELL_USED] = true;
    cells[CELL_SPARE] = 2;
    memcpy(cells + CELL_FACTS, facts, (size_t)count * sizeof *facts);
    watch(nogoods, nogood, 0);
    watch(nogoods, nogood, 1);
    nogoods->learned_count += glue > GLUE_PRECIOUS;
    return nogood;
}

/* The index of an unwatched fact that does not hold, or NONE. */
static int find_spare(int *cells, const bool *holds)
{
    const dlx_fact *facts = cells + CELL_FACTS;
    for (int i = cells[CELL_SPARE]; i < cells[CELL_COUNT]; i++)
        if (!holds[facts[i]])
            return cells[CELL_SPARE] = i;
    for (int i = 2; i < cells[CELL_SPARE]; i++)
        if (!holds[facts[i]])
            return cells[CELL_SPARE] = i;
    return NONE;
}

void nogoods_visit(struct dlx *dlx, dlx_fact fact)
{
    const bool *holds = dlx->holds.items;
    int *link = &dlx->nogoods.watchers.items[fact];
    while (*link != NONE && !dlx->failed) {
        int nogood = *link;
        int *cells = dlx->nogoods.cells.items + nogood;
        dlx_fact *facts = cells + CELL_FACTS;
        int which = facts[1] == fact;
        dlx_fact escape = dlx_opposite(facts[!which]);
        if (holds[escape]) {
            link = &cells[CELL_NEXT + which];
            continue;
        }
        int spare = find_spare(cells, holds);
        if (spare == NONE) {
            links_assert(dlx, escape, (struct reason){REASON_NOGOOD, nogood});
            link = &cells[CELL_NEXT + which];
            continue;
        }
        facts[which] = facts[spare];
        facts[spare] = fact;
        *link = cells[CELL_NEXT + which];
        watch(&dlx->nogoods, nogood, which);
    }
}

void nogoods_explain(struct dlx *dlx, int nogood, dlx_choice implied, int_list *facts)
{
    int *cells = dlx->nogoods.cells.items + nogood;
    cells[CELL_USED] = true;
    for (int i = 0; i < cells[CELL_COUNT]; i++)
        if (dlx_choice_of(cells[CELL_FACTS + i]) != implied)
            LIST_PUSH(*facts, cells[CELL_FACTS + i]);
}

static int next_nogood(const struct nogoods *nogoods, int nogood)
{
    return nogood + CELL_FACTS + nogoods->cells.items[nogood + CELL_COUNT];
}

static void unwatch_all(struct nogoods *nogoods)
{
    for (int nogood = 0; nogood < nogoods->cells.count; nogood = next_nogood(nogoods, nogood))
        for (int which = 0; which < 2; which++)
            nogoods->watchers.items[nogoods->cells.items[nogood + CELL_FACTS + which]] = NONE;
}

/* Ranks a nogood for forgetting: it is worse if it spans many levels, or has not been used
 * lately. */
static int badness(const int *cells)
{
    if (cells[CELL_GLUE] <= GLUE_PRECIOUS)
        return 0;
    return MIN(cells[CELL_GLUE] * (cells[CELL_USED] ? 1 : 2), GLUE_LEVELS - 1);
}

/* Once there are too many learned nogoods, forgets the worse half. Call it only when the search
 * has backtracked to its floor, since a forgotten nogood can no longer serve as a reason. */
void nogoods_thin(struct dlx *dlx)
{
    struct nogoods *nogoods = &dlx->nogoods;
    if (nogoods->learned_count < nogoods->learned_limit)
        return;
    int counts[GLUE_LEVELS] = {0};
    for (int nogood = 0; nogood < nogoods->cells.count; nogood = next_nogood(nogoods, nogood))
        counts[badness(nogoods->cells.items + nogood)]++;
    int cut = GLUE_LEVELS - 1, excess = nogoods->learned_count / 2;
    while (excess > counts[cut])
        excess -= counts[cut--];

    for (int i = 0; i < dlx->trail.count; i++)
        if (cause_of(dlx, dlx->trail.items[i])->reason.kind == REASON_NOGOOD)
            cause_of(dlx, dlx->trail.items[i])->reason.kind = REASON_GUESS;
    unwatch_all(nogoods);
    int kept = 0;
    for (int nogood = 0, next; nogood < nogoods->cells.count; nogood = next) {
        next = next_nogood(nogoods, nogood);
        int *cells = nogoods->cells.items + nogood;
        if (badness(cells) > cut || (badness(cells) == cut && excess-- > 0))
            continue;
        cells[CELL_USED] = false;
        memmove(nogoods->cells.items + kept, cells, (size_t)(next - nogood) * sizeof *cells);
        watch(nogoods, kept, 0);
        watch(nogoods, kept, 1);
        kept += next - nogood;
    }
    nogoods->cells.count = kept;
    nogoods->learned_count -= nogoods->learned_count / 2;
    nogoods->learned_limit += LIMIT_STEP;
}

void nogoods_reset(struct dlx *dlx)
{
    struct nogoods *nogoods = &dlx->nogoods;
    unwatch_all(nogoods);
    nogoods->cells.count = nogoods->units.count = nogoods->learned_count = 0;
    nogoods->learned_limit = FIRST_LIMIT;
}
