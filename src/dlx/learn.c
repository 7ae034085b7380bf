/* Learning from a dead end. The conflict is traced back through the reasons until a single fact of
 * the latest level is left in it. That fact and the older ones that remain are a nogood, which
 * forces the fact's opposite at an earlier level: the search jumps there, over any guesses that had
 * nothing to do with the failure. */
#include "dlx/engine.h"

void learn_explain(struct dlx *dlx, struct reason reason, dlx_choice implied, int_list *facts)
{
    switch (reason.kind) {
    case REASON_GUESS:
        break;
    case REASON_RIVAL:
        LIST_PUSH(*facts, dlx_taken(reason.index));
        break;
    case REASON_LAST: {
        const int *starts = &dlx->members.starts.items[reason.index];
        LIST_RESERVE(*facts, facts->count + starts[1] - starts[0]);
        for (int i = starts[0]; i < starts[1]; i++)
            if (dlx->members.values.items[i] != implied)
                facts->items[facts->count++] = dlx_dropped(dlx->members.values.items[i]);
        break;
    }
    case REASON_NOGOOD:
        nogoods_explain(dlx, reason.index, implied, facts);
        break;
    case REASON_PROPAGATOR:
        for (int i = 1; i <= dlx->reasons.items[reason.index]; i++)
            LIST_PUSH(*facts, dlx->reasons.items[reason.index + i]);
        break;
    }
}

/* Returns the fact to learn from: for a choice that a taken one excluded, that taken one. */
static dlx_fact source_of(const struct dlx *dlx, dlx_fact fact)
{
    struct reason reason = cause_of(dlx, fact)->reason;
    return reason.kind == REASON_RIVAL ? dlx_taken(reason.index) : fact;
}

static bool is_accounted_for(const struct dlx *dlx, dlx_fact fact)
{
    return dlx->seen.items[dlx_choice_of(fact)] || cause_of(dlx, fact)->level == LEVEL_REQUIRED;
}

/* Adds the facts of earlier levels to the nogood being learned, and returns how many facts of
 * the latest level were seen for the first time. */
static int absorb(struct dlx *dlx, const int_list *facts)
{
    int latest = 0;
    for (int i = 0; i < facts->count; i++) {
        assert(dlx_holds(dlx, facts->items[i]));
        dlx_fact fact = source_of(dlx, facts->items[i]);
        if (is_accounted_for(dlx, fact))
            continue;
        dlx->seen.items[dlx_choice_of(fact)] = true;
        LIST_PUSH(dlx->seen_choices, dlx_choice_of(fact));
        if (cause_of(dlx, fact)->level == current_level(dlx))
            latest++;
        else
            LIST_PUSH(dlx->learned, fact);
    }
    return latest;
}

static const int_list *reasons_for(struct dlx *dlx, dlx_fact fact)
{
    dlx->because.count = 0;
    learn_explain(dlx, cause_of(dlx, fact)->reason, dlx_choice_of(fact), &dlx->because);
    return &dlx->because;
}

/* Builds the nogood in dlx->learned, with the one fact of the latest level first. */
static void trace_conflict(struct dlx *dlx)
{
    dlx->learned.count = 0;
    LIST_PUSH(dlx->learned, NONE);
    int pending = absorb(dlx, &dlx->conflict);
    for (int i = dlx->trail.count - 1; dlx->learned.items[0] == NONE; i--) {
        /* This fails if a propagator gave a reason that came to hold after its conclusion. */
        assert(i >= LIST_LAST(dlx->levels).trail_count);
        dlx_fact fact = dlx->trail.items[i];
        if (!dlx->seen.items[dlx_choice_of(fact)])
            continue;
        if (--pending == 0)
            dlx->learned.items[0] = fact;
        else
            pending += absorb(dlx, reasons_for(dlx, fact));
    }
}

static bool follows_from_the_rest(struct dlx *dlx, dlx_fact fact)
{
    if (cause_of(dlx, fact)->reason.kind == REASON_GUESS)
        return false;
    const int_list *reasons = reasons_for(dlx, fact);
    for (int i = 0; i < reasons->count; i++)
        if (!is_accounted_for(dlx, source_of(dlx, reasons->items[i])))
            return false;
    return true;
}

/* Drops the facts that follow from the others, and moves the latest of the earlier levels' facts
 * to second place, to be watched. Returns the nogood's glue: how many levels it spans. */
static int minimize_learned(struct dlx *dlx)
{
    dlx_fact *facts = dlx->learned.items;
    /* Levels are counted modulo 64. That can undercount only for a long nogood, which is poor
     * anyway. */
    uint64_t levels = 0;
    int count = 1;
    for (int i = 1; i < dlx->learned.count; i++) {
        dlx_fact fact = facts[i];
        if (follows_from_the_rest(dlx, fact))
            continue;
        levels |= UINT64_C(1) << cause_of(dlx, fact)->level % 64;
        facts[count] = fact;
        if (cause_of(dlx, fact)->level > cause_of(dlx, facts[1])->level) {
            facts[count] = facts[1];
            facts[1] = fact;
        }
        count++;
    }
    dlx->learned.count = count;
    return 1 + __builtin_popcountll(levels);
}

void learn_from_conflict(struct dlx *dlx)
{
    trace_conflict(dlx);
    int glue = minimize_learned(dlx);
    branch_start_failure(dlx);
    while (dlx->seen_choices.count > 0) {
        dlx_choice choice = dlx->seen_choices.items[--dlx->seen_choices.count];
        dlx->seen.items[choice] = false;
        branch_promote(dlx, dlx->homes.items[choice]);
    }

    const dlx_fact *facts = dlx->learned.items;
    struct reason reason = {REASON_GUESS, 0};
    int level = LEVEL_REQUIRED;
    if (dlx->learned.count > 1) {
        level = cause_of(dlx, facts[1])->level;
        reason = (struct reason){REASON_NOGOOD, nogoods_add(dlx, facts, dlx->learned.count, glue)};
    } else if (dlx->floor > LEVEL_REQUIRED) {
        LIST_PUSH(dlx->nogoods.units, dlx_opposite(facts[0]));
    }
    links_backtrack(dlx, MAX(level, dlx->floor));
    links_assert(dlx, dlx_opposite(facts[0]), reason);
}

/* Marks the choices of these facts as seen, except those that hold in every search. */

static void see_all(struct dlx *dlx, const int_list *facts)
{
    for (int i = 0; i < facts->count; i++)
        if (cause_of(dlx, facts->items[i])->level > LEVEL_REQUIRED)
            dlx->seen.items[dlx_choice_of(facts->items[i])] = true;
}

void dlx_blame(struct dlx *dlx, bool *blamed)
{
    if (dlx->impossible)
        return;
    /* The conflict's reasons are followed back to the choices that were guessed or assumed. Only
     * those are left marked as seen, and they are listed in seen_choices. */
    see_all(dlx, &dlx->conflict);
    for (int i = dlx->trail.count - 1; i >= dlx->levels.items[0].trail_count; i--) {
        dlx_choice choice = dlx_choice_of(dlx->trail.items[i]);
        if (dlx->seen.items[choice] && dlx->causes.items[choice].reason.kind == REASON_GUESS) {
            LIST_PUSH(dlx->seen_choices, choice);
        } else if (dlx->seen.items[choice]) {
            dlx->seen.items[choice] = false;
            see_all(dlx, reasons_for(dlx, dlx->trail.items[i]));
        }
    }
    bool all_made = true;
    for (int i = 0; i < dlx->query.assumption_count && all_made; i++) {
        dlx_fact fact = dlx->query.assumptions[i];
        all_made = dlx_holds(dlx, fact);
        blamed[i] = !all_made || dlx->seen.items[dlx_choice_of(fact)];
        dlx->seen.items[dlx_choice_of(fact)] = false;
    }
    /* A choice that is still marked is no assumption: its reason was a nogood that has been
     * forgotten, so it may rest on any of the assumptions. */
    bool untraced = false;
    while (dlx->seen_choices.count > 0) {
        bool *seen = &dlx->seen.items[dlx->seen_choices.items[--dlx->seen_choices.count]];
        untraced |= *seen;
        *seen = false;
    }
    for (int i = 0; untraced && i < dlx->query.assumption_count; i++)
        blamed[i] = true;
}
