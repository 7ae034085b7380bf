#include "maths/hitting.h"

#include "base/random.h"

enum {
    MOST_SEEDS = 400, /* Groups are made from at most this many of the smallest sets. */
    MOST_CANDIDATES = 2000,
    CLIMBS = 100,
    SHUFFLES = 60,
    ODDS_OF_DROPPING = 3, /* Each round of local search drops 1 in this many chosen groups. */
};

/* Possible groups: small unavoidable sets, and unions of two that need at least two clues. */
struct candidates {
    struct set_list cells;
    int_list weights; /* Each candidate's need, capped at 2; or 0 once it is in a packing. */
};

static bool one_clue_is_enough(const struct set_list *sets, int seeds, const bits *cells)
{
    struct cell_set common = {0};
    bits_copy(common.words, cells, sets->width);
    for (int i = 0; i < seeds; i++)
        if (bits_within(set_at(sets, i), cells, sets->width))
            bits_keep(common.words, set_at(sets, i), sets->width);
    return bits_count(common.words, sets->width) > 0;
}

static void add_candidate(struct candidates *candidates, const bits *cells, int weight)
{
    /* A candidate that contains another of the same weight takes more cells for no gain. */
    for (int i = 0; i < candidates->weights.count; i++)
        if (candidates->weights.items[i] == weight &&
            bits_within(set_at(&candidates->cells, i), cells, candidates->cells.width))
            return;
    set_list_push(&candidates->cells, cells);
    LIST_PUSH(candidates->weights, weight);
}

/* Candidates that need two clues are listed first, and then small ones before large ones. */
static struct candidates list_candidates(const struct set_list *sets, const struct budget *budget)
{
    struct candidates candidates = {.cells.width = sets->width};
    int small = 0;
    while (small < sets->count && bits_count(set_at(sets, small), sets->width) <= LARGEST_GROUP)
        small++;
    int seeds = MIN(small, MOST_SEEDS);
    for (int size = 3; size <= LARGEST_GROUP; size++) {
        for (int i = 0; i < seeds && !budget_spent(budget); i++) {
            for (int j = 0; j < i && candidates.weights.count < MOST_CANDIDATES; j++) {
                struct cell_set both = {0};
                bits_add(both.words, set_at(sets, i), sets->width);
                bits_add(both.words, set_at(sets, j), sets->width);
                if (bits_meet(set_at(sets, i), set_at(sets, j), sets->width) &&
                    bits_count(both.words, sets->width) == size &&
                    !one_clue_is_enough(sets, seeds, both.words))
                    add_candidate(&candidates, both.words, 2);
            }
        }
    }
    for (int i = 0; i < MIN(small, MOST_CANDIDATES); i++)
        add_candidate(&candidates, set_at(sets, i), 1);
    return candidates;
}

/* A choice of possible groups, no two of which share a cell. */
struct selection {
    int_list chosen;
    struct cell_set taken;
    int weight;
};

static void select_if_free(struct selection *selection, const struct candidates *candidates,
                           int index)
{
    const struct set_list *cells = &candidates->cells;
    int weight = candidates->weights.items[index];
    if (weight == 0 || bits_meet(set_at(cells, index), selection->taken.words, cells->width))
        return;
    bits_add(selection->taken.words, set_at(cells, index), cells->width);
    LIST_PUSH(selection->chosen, index);
    selection->weight += weight;
}

/* One move of local search: takes a random candidate, keeps most of the old ones that still fit,
 * and fills the gaps. Half the time, the filling starts with candidates of the new one's size. */
static struct selection shuffled(const struct selection *old, const struct candidates *candidates,
                                 struct random *random)
{
    struct selection selection = {0};
    int count = candidates->weights.count, newcomer = random_below(random, count);
    select_if_free(&selection, candidates, newcomer);
    for (int i = 0; i < old->chosen.count; i++)
        if (random_below(random, ODDS_OF_DROPPING) > 0)
            select_if_free(&selection, candidates, old->chosen.items[i]);
    int first = random_below(random, 2) ? 0 : newcomer;
    for (int i = 0; i < count; i++)
        select_if_free(&selection, candidates, i < count - first ? first + i : count - 1 - i);
    return selection;
}

static void keep_heavier(struct selection *kept, struct selection other)
{
    free(other.weight < kept->weight ? other.chosen.items : kept->chosen.items);
    if (other.weight >= kept->weight)
        *kept = other;
}

static struct group group_new(const bits *cells, const struct set_list *sets)
{
    struct group group = {0};
    for (int cell = 0; (cell = bits_next(cells, sets->width, cell)) >= 0; cell++)
        group.cells[group.count++] = cell;
    int_list within = {0}; /* The sets that lie within the group, with bit i for its cell i. */
    for (int i = 0; i < sets->count; i++) {
        if (!bits_within(set_at(sets, i), cells, sets->width))
            continue;
        LIST_PUSH(within, 0);
        for (int j = 0; j < group.count; j++)
            LIST_LAST(within) |= bits_has(set_at(sets, i), group.cells[j]) << j;
    }
    for (int clues = (1 << group.count) - 1; clues >= 0; clues--) {
        /* If these clues miss a set, the best of its cells must become a clue too. */
        int missed = 0, need = LARGEST_GROUP;
        for (int i = 0; i < within.count && !missed; i++)
            missed = within.items[i] & clues ? 0 : within.items[i];
        for (int j = 0; j < group.count; j++)
            if (missed >> j & 1)
                need = MIN(need, 1 + group.needs[clues | 1 << j]);
        group.needs[clues] = (uint8_t)(missed ? need : 0);
    }
    LIST_FREE(within);
    return group;
}

static int by_first_cell(const void *one, const void *other)
{
    return ((const struct group *)one)->cells[0] - ((const struct group *)other)->cells[0];
}

/* Makes a packing of the heaviest selection that many short local searches find, and zeroes the
 * weights of its candidates so that no later packing takes them. */
static struct packing pack(struct candidates *candidates, const struct set_list *sets,
                           const struct budget *budget)
{
    struct random random = {0};
    struct selection best = {0};
    for (int climb = 0; climb < CLIMBS; climb++) {
        struct selection current = {0};
        for (int round = 0; round < SHUFFLES && !budget_spent(budget); round++)
            keep_heavier(&current, shuffled(&current, candidates, &random));
        keep_heavier(&best, current);
    }
    struct packing packing = {0};
    int_list chosen = best.chosen;
    for (int i = 0; i < chosen.count; i++) {
        LIST_PUSH(packing.groups, group_new(set_at(&candidates->cells, chosen.items[i]), sets));
        packing.need += LIST_LAST(packing.groups).needs[0];
        candidates->weights.items[chosen.items[i]] = 0;
    }
    if (chosen.count > 0)
        qsort(packing.groups.items, (size_t)chosen.count, sizeof(struct group), by_first_cell);
    LIST_FREE(chosen);
    return packing;
}

struct packings packings_find(const struct set_list *sets, const struct budget *budget)
{
    struct packings packings = {0};
    struct candidates candidates = list_candidates(sets, budget);
    while (packings.count < MOST_PACKINGS && candidates.weights.count > 0) {
        struct packing packing = pack(&candidates, sets, budget);
        if (packing.need == 0)
            break;
        int place = packings.count++;
        for (; place > 0 && packings.items[place - 1].need < packing.need; place--)
            packings.items[place] = packings.items[place - 1];
        packings.items[place] = packing;
    }
    set_list_free(&candidates.cells);
    LIST_FREE(candidates.weights);
    return packings;
}

void packings_free(struct packings *packings)
{
    for (int i = 0; i < packings->count; i++)
        LIST_FREE(packings->items[i].groups);
}
