/* Lays the matrix out for searching.
 *
 * Colours become plain exact cover here, so that the inner loop has one rule to apply. A coloured
 * item is an item whose choices are its colours. For each colour c that the options of a primary
 * item P paint, a new item, the "support", holds those options and every colour but c. At most one
 * of them can be taken, which is what painting means. If all of P's options paint the item, then
 * exactly one must be; so when P has no option left that paints c, the other colour is forced. */
#include "dlx/engine.h"

/* A table is filled in three steps: count each row, lay the rows out, and place the values. Until
 * the last is placed, starts[row + 1] is where the row's next value goes. */
static void table_begin(struct table *table, int rows)
{
    LIST_FILL(table->starts, rows + 2, 0);
}

static void table_count(struct table *table, int row)
{
    table->starts.items[row + 2]++;
}

static void table_lay_out(struct table *table)
{
    for (int i = 1; i < table->starts.count; i++)
        table->starts.items[i] += table->starts.items[i - 1];
    LIST_RESERVE(table->values, LIST_LAST(table->starts));
}

static void table_place(struct table *table, int row, int value)
{
    table->values.items[table->starts.items[row + 1]++] = value;
}

/* Counts kept for each item while colours are turned into plain exact cover. */
struct item_tally {
    int uses;
    dlx_item painter; /* The latest primary item whose options paint this item. */
    int paint_count;  /* How many of the painter's options paint this item. */
};

struct lowering {
    struct dlx *dlx;
    const struct table *colours; /* The colours of each item. */
    struct item_tally *tallies;
    dlx_item *supports; /* For each colour, the support that was last made for it. */
};

static void add_support(struct lowering *lowering, dlx_choice colour, enum dlx_role role)
{
    struct dlx *dlx = lowering->dlx;
    const int *starts = &lowering->colours->starts.items[dlx->homes.items[colour]];
    dlx_item support = lowering->supports[colour] = dlx->roles.count;
    LIST_PUSH(dlx->roles, role);
    for (int i = starts[0]; i < starts[1]; i++)
        if (lowering->colours->values.items[i] != colour)
            LIST_PUSH(dlx->uses, (struct dlx_pair){lowering->colours->values.items[i], support});
}

/* Turns the colours painted by one primary item's options into items. `paints` indexes them. */
static void lower_paints(struct lowering *lowering, dlx_item primary, const int *paints, int count)
{
    struct dlx *dlx = lowering->dlx;
    dlx_item first_support = dlx->roles.count;
    for (int i = 0; i < count; i++) {
        dlx_item item = dlx->homes.items[dlx->paints.items[paints[i]].other];
        struct item_tally *tally = &lowering->tallies[item];
        tally->paint_count = (tally->painter == primary ? tally->paint_count : 0) + 1;
        tally->painter = primary;
        if (tally->paint_count < lowering->tallies[primary].uses)
            continue;
        /* Every solution now fixes the item's colour, so branching on it repeats no solution. */
        dlx->roles.items[item] = ROLE_PRIMARY;
        const int *starts = &lowering->colours->starts.items[item];
        for (int j = starts[0]; j < starts[1]; j++)
            add_support(lowering, lowering->colours->values.items[j], ROLE_PASSIVE);
    }
    for (int i = 0; i < count; i++) {
        struct dlx_pair paint = dlx->paints.items[paints[i]];
        if (lowering->supports[paint.other] < first_support)
            add_support(lowering, paint.other, ROLE_SECONDARY);
        LIST_PUSH(dlx->uses, (struct dlx_pair){paint.choice, lowering->supports[paint.other]});
    }
}

static bool lower_colours(struct dlx *dlx, const struct budget *budget)
{
    int items = dlx->roles.count, choices = dlx->homes.count;
    const dlx_item *homes = dlx->homes.items;
    struct table *colours = &dlx->scratch[0], *paints = &dlx->scratch[1];
    table_begin(colours, items);
    table_begin(paints, items);
    for (dlx_choice choice = 0; choice < choices; choice++)
        table_count(colours, homes[choice]);
    for (int i = 0; i < dlx->paints.count; i++)
        table_count(paints, homes[dlx->paints.items[i].choice]);
    table_lay_out(colours);
    table_lay_out(paints);
    for (dlx_choice choice = 0; choice < choices; choice++)
        table_place(colours, homes[choice], choice);
    for (int i = 0; i < dlx->paints.count; i++)
        table_place(paints, homes[dlx->paints.items[i].choice], i);
    if (budget_spent(budget))
        return false;

    struct lowering lowering = {dlx, colours, NEW(struct item_tally, items),
                                NEW(dlx_item, choices)};
    for (int i = 0; i < dlx->uses.count; i++)
        lowering.tallies[dlx->uses.items[i].other].uses++;
    dlx_item item = 0;
    for (; item < items && !budget_spent_at(budget, item); item++) {
        const int *starts = &paints->starts.items[item];
        lower_paints(&lowering, item, paints->values.items + starts[0], starts[1] - starts[0]);
    }
    free(lowering.tallies);
    free(lowering.supports);
    return item == items;
}

/* Gives each use of an item a node, in order of choice, and lists each item's choices. */
static bool place_nodes(struct dlx *dlx, const struct budget *budget)
{
    int items = dlx->roles.count, choices = dlx->homes.count;
    LIST_FILL(dlx->first_nodes, choices + 2, 0);
    int *firsts = dlx->first_nodes.items;
    table_begin(&dlx->members, items);
    for (int i = 0; i < dlx->uses.count; i++) {
        if (budget_spent_at(budget, i))
            return false;
        firsts[dlx->uses.items[i].choice + 2]++;
        table_count(&dlx->members, dlx->uses.items[i].other);
    }
    firsts[0] = firsts[1] = items;
    for (int i = 2; i < choices + 2; i++)
        firsts[i] += firsts[i - 1];
    table_lay_out(&dlx->members);

    dlx->nodes.count = 0;
    LIST_RESERVE(dlx->nodes, items + dlx->uses.count);
    for (int i = 0; i < dlx->uses.count; i++) {
        if (budget_spent_at(budget, i))
            return false;
        struct dlx_pair use = dlx->uses.items[i];
        dlx->nodes.items[firsts[use.choice + 1]++] = (struct dlx_node){0, 0, use.other, use.choice};
    }
    dlx->nodes.count = items + dlx->uses.count;
    for (int index = items; index < dlx->nodes.count; index++) {
        if (budget_spent_at(budget, index))
            return false;
        table_place(&dlx->members, dlx->nodes.items[index].item, dlx->nodes.items[index].choice);
    }
    return true;
}

bool dlx_seal(struct dlx *dlx, const struct budget *budget)
{
    if (budget_spent(budget) || (dlx->paints.count > 0 && !lower_colours(dlx, budget)) ||
        !place_nodes(dlx, budget))
        return false;
    int items = dlx->roles.count, choices = dlx->homes.count;
    LIST_RESERVE(dlx->lengths, items);
    LIST_FILL(dlx->holds, 2 * choices, false);
    LIST_FILL(dlx->seen, choices, false);
    LIST_FILL(dlx->nogoods.watchers, 2 * choices, NONE);
    LIST_FILL(dlx->tags, choices, NONE);
    for (int i = 0; i < dlx->watches.count; i++) {
        struct dlx_pair watch = dlx->watches.items[i];
        assert(dlx->propagator && watch.other >= 0 && dlx->tags.items[watch.choice] == NONE);
        dlx->tags.items[watch.choice] = watch.other;
    }
    dlx->causes.count = dlx->trail.count = dlx->urgent.count = dlx->levels.count = 0;
    dlx->nogoods.cells.count = 0;
    LIST_RESERVE(dlx->causes, choices);
    LIST_RESERVE(dlx->trail, choices);
    LIST_RESERVE(dlx->urgent, items + 1);
    LIST_RESERVE(dlx->news, dlx->watches.count + 1);
    dlx->ranks_changed = true;
    if (budget_spent(budget))
        return false;
    dlx_reset(dlx, NULL, 0);
    return true;
}
