/* Creating and freeing a matrix, and recording what its builder adds to it. */
#include "dlx/engine.h"

struct dlx *dlx_new(void)
{
    return NEW(struct dlx, 1);
}

void dlx_clear(struct dlx *dlx)
{
    if (dlx->propagator)
        dlx->propagator->free(dlx->propagator);
    dlx->propagator = NULL;

    dlx->roles.count = dlx->homes.count = 0;
    dlx->uses.count = dlx->paints.count = dlx->watches.count = dlx->matchings.count = 0;
    dlx->weighs_failures = false;
}

void dlx_free(struct dlx *dlx)
{
    if (!dlx)
        return;
    dlx_clear(dlx);
    void *blocks[] = {dlx->roles.items,
                      dlx->homes.items,
                      dlx->uses.items,
                      dlx->paints.items,
                      dlx->watches.items,
                      dlx->scratch[0].starts.items,
                      dlx->scratch[0].values.items,
                      dlx->scratch[1].starts.items,
                      dlx->scratch[1].values.items,
                      dlx->nodes.items,
                      dlx->first_nodes.items,
                      dlx->members.starts.items,
                      dlx->members.values.items,
                      dlx->tags.items,
                      dlx->lengths.items,
                      dlx->favourite.items,
                      dlx->holds.items,
                      dlx->causes.items,
                      dlx->trail.items,
                      dlx->levels.items,
                      dlx->urgent.items,
                      dlx->news.items,
                      dlx->reasons.items,
                      dlx->conflict.items,
                      dlx->nogoods.cells.items,
                      dlx->nogoods.watchers.items,
                      dlx->nogoods.units.items,
                      dlx->ranks.items,
                      dlx->weights.items,
                      dlx->matchings.items,
                      dlx->seen.items,
                      dlx->seen_choices.items,
                      dlx->learned.items,
                      dlx->because.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    free(dlx);
}

static dlx_item add_items(struct dlx *dlx, int count, enum dlx_role role)
{
    for (int i = 0; i < count; i++)
        LIST_PUSH(dlx->roles, role);
    return dlx->roles.count - count;
}

dlx_item dlx_add_primary(struct dlx *dlx, int count)
{
    return add_items(dlx, count, ROLE_PRIMARY);
}

dlx_item dlx_add_secondary(struct dlx *dlx, int count)
{
    return add_items(dlx, count, ROLE_SECONDARY);
}

dlx_item dlx_add_implied(struct dlx *dlx, int count)
{
    return add_items(dlx, count, ROLE_IMPLIED);
}

dlx_choice dlx_add_coloured(struct dlx *dlx, int count)
{
    dlx_item item = add_items(dlx, 1, ROLE_PASSIVE);
    for (int i = 0; i < count; i++)
        dlx_add_option(dlx, item);
    return dlx->homes.count - count;
}

dlx_choice dlx_add_option(struct dlx *dlx, dlx_item primary)
{
    LIST_PUSH(dlx->homes, primary);
    dlx_use(dlx, primary);
    return dlx->homes.count - 1;
}

void dlx_use(struct dlx *dlx, dlx_item item)
{
    assert(item >= 0 && item < dlx->roles.count && dlx->homes.count > 0);
    LIST_PUSH(dlx->uses, (struct dlx_pair){dlx->homes.count - 1, item});
}

void dlx_paint(struct dlx *dlx, dlx_choice colour)
{
    LIST_PUSH(dlx->paints, (struct dlx_pair){dlx->homes.count - 1, colour});
}

void dlx_add_matching(struct dlx *dlx, struct dlx_items first, struct dlx_items second)
{
    assert(first.count <= DLX_MOST_MATCHED && second.count <= DLX_MOST_MATCHED);
    LIST_PUSH(dlx->matchings, first.count);
    LIST_PUSH(dlx->matchings, second.count);
    for (int i = 0; i < first.count + second.count; i++)
        LIST_PUSH(dlx->matchings, i < first.count ? first.items[i] : second.items[i - first.count]);
}

void dlx_weigh_failures(struct dlx *dlx)
{
    dlx->weighs_failures = true;
}

void dlx_attach(struct dlx *dlx, struct dlx_propagator *propagator)
{
    dlx->propagator = propagator;
}

void dlx_watch(struct dlx *dlx, dlx_choice choice, int tag)
{
    LIST_PUSH(dlx->watches, (struct dlx_pair){choice, tag});
}

struct dlx_plan dlx_plan_of(const struct dlx *dlx)
{
    return (struct dlx_plan){dlx->roles.count,  dlx->homes.count, dlx->uses.count,
                             dlx->paints.count, dlx->roles.items, dlx->homes.items,
                             dlx->uses.items,   dlx->paints.items};
}
