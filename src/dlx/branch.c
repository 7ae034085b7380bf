/* What to try next. Items that take part in a failure move to the front of a queue, and the search
 * branches on the one with the fewest choices among the first few that are uncovered. It tries the
 * choice that covered that item last, so a jump or a restart loses little of its work.
 *
 * A matrix may ask instead that all items be weighed: by their failures for each choice left.
 *
 * The queue is a ring through one extra entry, after the items, whose rank is 0. */
#include <string.h>

#include "dlx/engine.h"

/* The search for a narrow item stops at a cost of LOOK_AHEAD. An uncovered item costs
 * COST_OF_COMPARING, and a covered one costs 1. */
enum { LOOK_AHEAD = 256, COST_OF_COMPARING = 10 };

/* Each failure adds 1/FADING more weight than the last, so that recent ones count most. */
enum { FIRST_INCREMENT = 1 << 20, FADING = 50, RESCALING_BITS = 20 };

static void move_to_front(struct dlx *dlx, dlx_item item)
{
    struct rank *ranks = dlx->ranks.items;
    dlx_item head = dlx->roles.count;
    ranks[item] = (struct rank){head, ranks[head].behind, ++dlx->top_rank};
    ranks[ranks[head].behind].ahead = item;
    ranks[head].behind = item;
}

void branch_reset(struct dlx *dlx)
{
    dlx_item head = dlx->roles.count;
    static_assert(NONE == -1, "every byte of NONE is the same");
    LIST_RESERVE(dlx->favourite, head);
    dlx->favourite.count = head;
    memset(dlx->favourite.items, NONE, (size_t)head * sizeof *dlx->favourite.items);
    if (dlx->ranks_changed) {
        LIST_FILL(dlx->ranks, head + 1, ((struct rank){head, head, 0}));
        for (dlx_item item = head - 1; item >= 0; item--)
            if (dlx->roles.items[item] == ROLE_PRIMARY)
                move_to_front(dlx, item);
    }
    LIST_FILL(dlx->weights, dlx->weighs_failures ? head : 0, FIRST_INCREMENT);
    dlx->increment = FIRST_INCREMENT;
    dlx->ranks_changed = false;
    dlx->cursor = dlx->ranks.items[head].behind;
}

void branch_start_failure(struct dlx *dlx)
{
    dlx->rank_before_failure = dlx->top_rank;
    dlx->increment += dlx->increment / FADING;
    if (dlx->increment >> RESCALING_BITS < FIRST_INCREMENT)
        return;
    dlx->increment >>= RESCALING_BITS;
    for (int i = 0; i < dlx->weights.count; i++)
        dlx->weights.items[i] = (dlx->weights.items[i] >> RESCALING_BITS) + 1;
}

void branch_promote(struct dlx *dlx, dlx_item item)
{
    struct rank *ranks = dlx->ranks.items;
    if (ranks[item].rank == 0)
        return;
    if (dlx->weighs_failures && ranks[item].rank <= dlx->rank_before_failure)
        dlx->weights.items[item] += dlx->increment;
    ranks[ranks[item].ahead].behind = ranks[item].behind;
    ranks[ranks[item].behind].ahead = ranks[item].ahead;
    move_to_front(dlx, item);
    dlx->cursor = item;
    dlx->ranks_changed = true;
}

static dlx_choice first_choice(const struct dlx *dlx, dlx_item item)
{
    return dlx->nodes.items[dlx->nodes.items[item].down].choice;
}

static dlx_choice pick_in_order(const struct dlx *dlx)
{
    for (dlx_item item = 0; item < dlx->roles.count; item++)
        if (dlx->roles.items[item] == ROLE_PRIMARY && dlx->lengths.items[item] < INACTIVE)
            return first_choice(dlx, item);
    return NONE;
}

static dlx_item narrowest_nearby(const struct dlx *dlx, dlx_item best)
{
    const struct rank *ranks = dlx->ranks.items;
    const int *lengths = dlx->lengths.items;
    dlx_item head = dlx->roles.count, item = ranks[best].behind;
    for (int cost = 0; cost < LOOK_AHEAD && item != head && lengths[best] > 2;) {
        best = lengths[item] < lengths[best] ? item : best;
        cost += lengths[item] < INACTIVE ? COST_OF_COMPARING : 1;
        item = ranks[item].behind;
    }
    return best;
}

static dlx_item heaviest(const struct dlx *dlx, dlx_item best)
{
    const struct rank *ranks = dlx->ranks.items;
    const int *lengths = dlx->lengths.items;
    const int64_t *weights = dlx->weights.items;
    for (dlx_item item = best; item != dlx->roles.count; item = ranks[item].behind)
        if (lengths[item] < INACTIVE &&
            weights[item] * lengths[best] > weights[best] * lengths[item])
            best = item;
    return best;
}

dlx_choice branch_pick(struct dlx *dlx)
{
    if (dlx->query.in_order)
        return pick_in_order(dlx);
    const struct rank *ranks = dlx->ranks.items;
    const int *lengths = dlx->lengths.items;
    dlx_item head = dlx->roles.count, best = dlx->cursor;
    while (best != head && lengths[best] >= INACTIVE)
        best = ranks[best].behind;
    dlx->cursor = best;
    if (best == head)
        return NONE;
    best = dlx->weighs_failures ? heaviest(dlx, best) : narrowest_nearby(dlx, best);
    dlx_choice favourite = dlx->favourite.items[best];
    return favourite != NONE && is_open(dlx, favourite) ? favourite : first_choice(dlx, best);
}

void dlx_prefer(struct dlx *dlx, dlx_choice choice)
{
    links_backtrack(dlx, LEVEL_REQUIRED);
    if (!is_open(dlx, choice))
        return;
    for (int node = dlx->first_nodes.items[choice]; node < dlx->first_nodes.items[choice + 1];
         node++)
        dlx->favourite.items[dlx->nodes.items[node].item] = choice;
}
