/* Failures found by bipartite matching. If eleven rows have only ten columns left for a digit,
 * nogoods must rule out every way to place it, but a matching fails at once. The conflict is then
 * the dropped choices that would have given those rows other columns. */
#include "dlx/engine.h"

struct matching {
    struct dlx_items first, second;
    /* For each first item, a bit for each second item that it can still use. */
    uint64_t partners[DLX_MOST_MATCHED];
    /* For each second item, the first item that is matched to it, or NONE. */
    int holders[DLX_MOST_MATCHED];
    uint64_t reached_first, reached_second;
};

/* Returns the bit of the item, on the matching's second side, that the choice uses. */
static uint64_t partner_of(const struct dlx *dlx, const struct matching *matching,
                           dlx_choice choice)
{
    for (int node = dlx->first_nodes.items[choice]; node < dlx->first_nodes.items[choice + 1];
         node++)
        for (int i = 0; i < matching->second.count; i++)
            if (matching->second.items[i] == dlx->nodes.items[node].item)
                return UINT64_C(1) << i;
    assert(false);
    return 0;
}

static bool find_partner(struct matching *matching, int index)
{
    matching->reached_first |= UINT64_C(1) << index;
    for (uint64_t left; (left = matching->partners[index] & ~matching->reached_second);) {
        int partner = __builtin_ctzll(left);
        matching->reached_second |= UINT64_C(1) << partner;
        if (matching->holders[partner] == NONE ||
            find_partner(matching, matching->holders[partner])) {
            matching->holders[partner] = index;
            return true;
        }
    }
    return false;
}

/* Stores the conflict itself as a nogood: one of its dropped choices must be taken. That is more
 * general than the nogood learned from it, which names only the choices taken this time. The two
 * latest facts go first, to be watched. */
static void remember_conflict(struct dlx *dlx)
{
    dlx_fact *facts = dlx->conflict.items;
    if (dlx->conflict.count < 2)
        return;
    for (int place = 0; place < 2; place++) {
        for (int i = place + 1; i < dlx->conflict.count; i++) {
            dlx_fact fact = facts[i];
            if (cause_of(dlx, fact)->level > cause_of(dlx, facts[place])->level) {
                facts[i] = facts[place];
                facts[place] = fact;
            }
        }
    }
    nogoods_add(dlx, facts, dlx->conflict.count, dlx->conflict.count);
}

static void fail(struct dlx *dlx, const struct matching *matching)
{
    dlx->failed = true;
    dlx->conflict.count = 0;
    for (uint64_t reached = matching->reached_first; reached; reached &= reached - 1) {
        const int *starts =
            &dlx->members.starts.items[matching->first.items[__builtin_ctzll(reached)]];
        for (int i = starts[0]; i < starts[1]; i++) {
            dlx_choice choice = dlx->members.values.items[i];
            if (!(partner_of(dlx, matching, choice) & matching->reached_second) &&
                cause_of(dlx, dlx_dropped(choice))->level > LEVEL_REQUIRED)
                LIST_PUSH(dlx->conflict, dlx_dropped(choice));
        }
    }
    remember_conflict(dlx);
}

void matchings_check(struct dlx *dlx)
{
    const struct dlx_node *nodes = dlx->nodes.items;
    for (int at = 0; at < dlx->matchings.count && !dlx->failed;) {
        const int *sizes = &dlx->matchings.items[at], *items = sizes + 2;
        struct matching matching = {{items, sizes[0]}, .second = {items + sizes[0], sizes[1]}};
        for (int i = 0; i < matching.second.count; i++)
            matching.holders[i] = NONE;
        for (int i = 0; i < matching.first.count && !dlx->failed; i++) {
            for (int node = nodes[items[i]].down; node != items[i]; node = nodes[node].down)
                matching.partners[i] |= partner_of(dlx, &matching, nodes[node].choice);
            matching.reached_first = matching.reached_second = 0;
            if (!find_partner(&matching, i))
                fail(dlx, &matching);
        }
        at += 2 + sizes[0] + sizes[1];
    }
}
