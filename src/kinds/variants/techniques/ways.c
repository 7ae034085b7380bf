#include "kinds/variants/techniques/ways.h"

#include <string.h>

/* Builds the condition's diagram, merging transitions between the same two nodes into branches. */
void ways_unroll(struct ways *ways, const struct peers *peers, int *spare_work)
{
    struct diagram diagram = diagram_with_peers(&ways->condition, peers, spare_work);
    ways->root = diagram.root == NO_NODE ? END_NODE + 1 : diagram.root;
    ways->forks = NEW(struct fork, ways->root + 1);
    for (int i = 0; i < diagram.transitions.count; i++) {
        struct transition transition = diagram.transitions.items[i];
        struct fork *fork = &ways->forks[transition.from];
        if (fork->end_branch == 0)
            *fork = (struct fork){transition.index, .first_branch = ways->branches.count};
        int branch = fork->first_branch;
        while (branch < ways->branches.count && ways->branches.items[branch].to != transition.to)
            branch++;
        if (branch == ways->branches.count)
            LIST_PUSH(ways->branches, (struct branch){0, transition.to});
        ways->branches.items[branch].digits |= value_bit(transition.digit);
        fork->end_branch = ways->branches.count;
    }
    LIST_FREE(diagram.transitions);
    value_set **arrays[] = {&ways->on_board, &ways->fitting, &ways->known, &ways->claim,
                            &ways->left,     &ways->lost,    &ways->told};
    value_set *block = NEW(value_set, COUNT_OF(arrays) * ways_cells(ways));
    for (int i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = &block[i * ways_cells(ways)];
}

void ways_free(struct ways *ways)
{
    LIST_FREE(ways->condition.cells);
    LIST_FREE(ways->branches);
    LIST_FREE(ways->claims);
    LIST_FREE(ways->area.slots);
    free(ways->forks);
    free(ways->on_board);
}

static void start_walk(struct ways *ways, value_set at_end)
{
    ways->forks[END_NODE] = (struct fork){.walk = ++ways->walk, .found = at_end};
}

/* Marks a node as visited, and returns whether the current traversal had not been there yet. */
static inline bool enter(struct ways *ways, struct fork *fork)
{
    if (fork->walk == ways->walk)
        return false;
    fork->walk = ways->walk;
    fork->found = 0;
    ways->work += fork->end_branch - fork->first_branch;
    return true;
}

/* Whether some path allowed by `digits` leads from the node to the end. If `fitting` is not NULL,
 * follows every such path and collects each cell's digits there. */
static inline bool leads_to_end(struct ways *ways, int node, const value_set *digits,
                                value_set *fitting)
{
    struct fork *fork = &ways->forks[node];
    if (!enter(ways, fork))
        return fork->found;
    value_set allowed = digits[fork->index], found = 0;
    for (int i = fork->first_branch; i < fork->end_branch && (fitting || !found); i++) {
        struct branch branch = ways->branches.items[i];
        if ((branch.digits & allowed) && leads_to_end(ways, branch.to, digits, fitting))
            found |= branch.digits & allowed;
    }
    if (fitting)
        fitting[fork->index] |= found;
    fork->found = found;
    return found;
}

bool ways_exist(struct ways *ways, const value_set *digits)
{
    start_walk(ways, true);
    return leads_to_end(ways, ways->root, digits, NULL);
}

void ways_find_fitting(struct ways *ways, const value_set *digits, value_set *fitting)
{
    memset(fitting, 0, (size_t)ways_cells(ways) * sizeof *fitting);
    start_walk(ways, true);
    leads_to_end(ways, ways->root, digits, fitting);
}

/* Returns the digits that some path from the node to the end avoids. At each cell, only the digits
 * in its entry of `counted` count as used. */
static value_set avoided_from(struct ways *ways, int node, const value_set *digits,
                              const value_set *counted)
{
    struct fork *fork = &ways->forks[node];
    if (!enter(ways, fork))
        return fork->found;
    for (int i = fork->first_branch; i < fork->end_branch; i++) {
        struct branch branch = ways->branches.items[i];
        value_set open = branch.digits & digits[fork->index];
        value_set forced = value_set_count(open) == 1 ? open & counted[fork->index] : 0;
        if (open)
            fork->found |= avoided_from(ways, branch.to, digits, counted) & ~forced;
    }
    return fork->found;
}

value_set ways_needed(struct ways *ways, const value_set *digits, const value_set *counted)
{
    value_set all = value_set_of((struct value_range){1, ways->condition.side});
    start_walk(ways, all);
    return all & ~avoided_from(ways, ways->root, digits, counted);
}

struct lister {
    const struct ways *ways;
    struct listing listing;
    int way[MOST_CELLS_LISTED];
    struct row_set lists;
};

/* Adds the current filling to the lists, and returns whether there is room for more. */
static bool add_way(struct lister *lister)
{
    int list[MOST_CELLS_LISTED], split = lister->listing.split;
    for (int i = 0; i < lister->lists.width; i++)
        list[i] = lister->listing.hidden & value_bit(i) ? 0 : lister->way[i];
    if (lister->listing.trim)
        lister->listing.trim(list, lister->lists.width);
    for (int i = 0; split != NOWHERE && i < lister->lists.width; i++) {
        int place = i, digit = list[i];
        for (; place > 0 && place != split && list[place - 1] > digit; place--)
            list[place] = list[place - 1];
        list[place] = digit;
    }
    row_set_add(&lister->lists, list);
    return lister->lists.count <= MOST_COMBINATIONS && lister->listing.most_ways-- > 0;
}

/* Whether the digit at `index` repeats a peer's, or is a second digit for the same cell. */
static bool clashes(const struct lister *lister, int index)
{
    const int *cells = lister->ways->condition.cells.items;
    for (int i = 0; lister->listing.peers && i < index; i++)
        if (lister->way[i] == lister->way[index]
                ? cells[i] != cells[index] &&
                      are_peers(lister->listing.peers, cells[i], cells[index])
                : cells[i] == cells[index])
            return true;
    return false;
}

/* Lists the fillings from this node on. ways_find_fitting has just marked the digits that lead to
 * the end, so the only dead ends are clashes, and each counts against `most_ways`. */
static bool list_from(struct lister *lister, int node)
{
    const struct fork *fork = &lister->ways->forks[node];
    if (node == END_NODE)
        return add_way(lister);
    for (value_set digits = fork->found; digits; digits &= digits - 1) {
        const struct branch *branch = &lister->ways->branches.items[fork->first_branch];
        while (!(branch->digits & digits & -digits))
            branch++;
        lister->way[fork->index] = (int)value_set_first(digits);
        if (clashes(lister, fork->index) ? lister->listing.most_ways-- <= 0
                                         : !list_from(lister, branch->to))
            return false;
    }
    return true;
}

struct row_set ways_list(struct ways *ways, const value_set *digits, struct listing listing)
{
    struct lister lister = {ways, listing, .lists = {.width = ways_cells(ways)}};
    if (ways_cells(ways) > MOST_CELLS_LISTED)
        return lister.lists;
    ways_find_fitting(ways, digits, (value_set[MOST_CELLS_LISTED]){0});
    if (!list_from(&lister, ways->root))
        lister.lists.count = 0;
    return lister.lists;
}
