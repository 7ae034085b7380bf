/* Dancing links. A dropped choice leaves the lists of its items, but its nodes keep their own
 * links, so that undoing the trail backwards puts each one back where it was. */
#include <string.h>

#include "dlx/engine.h"

/* The arrays of the inner loop, held in locals: through `dlx` the compiler would have to load each
 * again after every store. */
struct dance {
    struct dlx_node *restrict nodes;
    const int *restrict first_nodes;
    int *restrict lengths;
    bool *restrict holds;
    struct cause *restrict causes;
    dlx_fact *restrict trail_end;
    dlx_item *restrict urgent_end;
};

static inline struct dance dance_begin(const struct dlx *dlx)
{
    return (struct dance){dlx->nodes.items,
                          dlx->first_nodes.items,
                          dlx->lengths.items,
                          dlx->holds.items,
                          dlx->causes.items,
                          dlx->trail.items + dlx->trail.count,
                          dlx->urgent.items + dlx->urgent.count};
}

static inline void dance_end(struct dlx *dlx, const struct dance *dance)
{
    dlx->trail.count = (int)(dance->trail_end - dlx->trail.items);
    dlx->urgent.count = (int)(dance->urgent_end - dlx->urgent.items);
}

static inline void record(struct dance *dance, dlx_choice choice, dlx_fact fact, struct cause cause)
{
    dance->holds[fact] = true;
    dance->causes[choice] = cause;
    *dance->trail_end++ = fact;
}

static inline void drop(struct dance *dance, dlx_choice choice, struct cause cause)
{
    record(dance, choice, dlx_dropped(choice), cause);
    struct dlx_node *nodes = dance->nodes;
    const struct dlx_node *end = nodes + dance->first_nodes[choice + 1];
    for (const struct dlx_node *next = nodes + dance->first_nodes[choice]; next < end; next++) {
        struct dlx_node node = *next;
        nodes[node.up].down = node.down;
        nodes[node.down].up = node.up;
        /* This avoids an `if`, since whether an item is down to one choice predicts badly. */
        *dance->urgent_end = node.item;
        dance->urgent_end += --dance->lengths[node.item] == 1;
    }
}

static void take(struct dlx *dlx, dlx_choice choice, struct cause cause)
{
    struct dance dance = dance_begin(dlx);
    record(&dance, choice, dlx_taken(choice), cause);
    dlx->news.items[dlx->news.count] = dlx->tags.items[choice];
    dlx->news.count += dlx->tags.items[choice] != NONE;
    cause.reason = (struct reason){REASON_RIVAL, choice};
    int first = dance.first_nodes[choice], end = dance.first_nodes[choice + 1];
    for (int own = first; own < end; own++) {
        dance.lengths[dance.nodes[own].item] += INACTIVE;
        dlx->favourite.items[dance.nodes[own].item] = choice;
    }
    for (int own = first; own < end; own++) {
        dlx_item item = dance.nodes[own].item;
        for (int left = (dance.lengths[item] - 1) & (INACTIVE - 1); left > 0; left--) {
            int rival = dance.nodes[own].down;
            rival = rival == item ? dance.nodes[item].down : rival;
            drop(&dance, dance.nodes[rival].choice, cause);
        }
    }
    dance_end(dlx, &dance);
}

static void fail_with(struct dlx *dlx, struct reason reason, dlx_choice implied)
{
    dlx->failed = true;
    dlx->conflict.count = 0;
    learn_explain(dlx, reason, implied, &dlx->conflict);
}

void links_assert(struct dlx *dlx, dlx_fact fact, struct reason reason)
{
    if (dlx->failed || dlx->holds.items[fact])
        return;
    dlx_choice choice = dlx_choice_of(fact);
    struct cause cause = {current_level(dlx), reason};
    if (dlx->holds.items[dlx_opposite(fact)]) {
        fail_with(dlx, reason, choice);
        LIST_PUSH(dlx->conflict, dlx_opposite(fact));
    } else if (fact == dlx_taken(choice)) {
        take(dlx, choice, cause);
    } else {
        struct dance dance = dance_begin(dlx);
        drop(&dance, choice, cause);
        dance_end(dlx, &dance);
    }
}

static void settle_item(struct dlx *dlx, dlx_item item)
{
    struct reason reason = {REASON_LAST, item};
    const struct dlx_node *nodes = dlx->nodes.items;
    if (dlx->lengths.items[item] == 1)
        take(dlx, nodes[nodes[item].down].choice, (struct cause){current_level(dlx), reason});
    else if (dlx->lengths.items[item] == 0)
        fail_with(dlx, reason, NONE);
}

/* Finds the next new fact that some nogood watches, and checks those nogoods. False if none. */
static bool tell_nogoods(struct dlx *dlx)
{
    if (dlx->nogoods.cells.count == 0)
        dlx->watched_head = dlx->trail.count;
    const int *watchers = dlx->nogoods.watchers.items, *trail = dlx->trail.items;
    int head = dlx->watched_head, count = dlx->trail.count;
    while (head < count && watchers[trail[head]] == NONE)
        head++;
    dlx->watched_head = MIN(head + 1, count);
    if (head < count)
        nogoods_visit(dlx, trail[head]);
    return head < count;
}

/* Draws every conclusion, trying single-choice items first, then nogoods, then the propagator. */
bool links_propagate(struct dlx *dlx)
{
    while (!dlx->failed) {
        if (++dlx->ticks % 512 == 0 && budget_spent(dlx->query.budget))
            return false;
        if (dlx->urgent_head < dlx->urgent.count) {
            settle_item(dlx, dlx->urgent.items[dlx->urgent_head++]);
            continue;
        }
        dlx->urgent_head = dlx->urgent.count = 0;
        if (tell_nogoods(dlx))
            continue;
        if (dlx->news_head == dlx->news.count)
            break;
        dlx->open_reason = NONE;
        dlx->propagator->hear(dlx->propagator, dlx, dlx->news.items[dlx->news_head++]);
    }
    return true;
}

void links_open_level(struct dlx *dlx)
{
    LIST_PUSH(dlx->levels,
              (struct checkpoint){dlx->trail.count, dlx->news.count, dlx->reasons.count});
}

static void undo_to(struct dlx *dlx, struct checkpoint level)
{
    struct dance dance = dance_begin(dlx);
    struct dlx_node *nodes = dance.nodes;
    const struct rank *ranks = dlx->ranks.items;
    dlx_item cursor = dlx->cursor;
    for (int i = dlx->trail.count - 1; i >= level.trail_count; i--) {
        dlx_fact fact = dlx->trail.items[i];
        dlx_choice choice = dlx_choice_of(fact);
        int first = dance.first_nodes[choice], end = dance.first_nodes[choice + 1];
        dance.holds[fact] = false;
        if (fact == dlx_taken(choice)) {
            for (int own = first; own < end; own++) {
                dlx_item item = nodes[own].item;
                dance.lengths[item] -= INACTIVE;
                cursor = ranks[item].rank > ranks[cursor].rank ? item : cursor;
            }
            continue;
        }
        for (int own = first; own < end; own++) {
            struct dlx_node node = nodes[own];
            nodes[node.up].down = nodes[node.down].up = own;
            dance.lengths[node.item]++;
        }
    }
    dlx->cursor = cursor;
    dlx->trail.count = dlx->watched_head = level.trail_count;
    dlx->reasons.count = level.reasons_count;
    dlx->urgent_head = dlx->urgent.count = 0;
    dlx->failed = false;
    dlx->news_head = dlx->news.count = level.heard_count;
    if (dlx->propagator)
        dlx->propagator->rewind(dlx->propagator, level.heard_count);
}

void links_backtrack(struct dlx *dlx, int level)
{
    if (level >= current_level(dlx))
        return;
    undo_to(dlx, dlx->levels.items[level]);
    dlx->levels.count = level;
}

/* Takes a choice during a reset, and flags those that it excludes. No links exist yet. */
static void take_at_once(struct dlx *dlx, dlx_choice choice)
{
    static const struct cause required = {LEVEL_REQUIRED, {REASON_GUESS, 0}};
    bool *restrict holds = dlx->holds.items;
    struct cause *restrict causes = dlx->causes.items;
    const int *members = dlx->members.values.items, *starts = dlx->members.starts.items;
    dlx->impossible |= holds[dlx_dropped(choice)];
    if (!is_open(dlx, choice))
        return;
    for (int own = dlx->first_nodes.items[choice]; own < dlx->first_nodes.items[choice + 1];
         own++) {
        dlx_item item = dlx->nodes.items[own].item;
        dlx->lengths.items[item] += INACTIVE;
        dlx->favourite.items[item] = choice;
        for (int i = starts[item]; i < starts[item + 1]; i++) {
            holds[dlx_dropped(members[i])] = true;
            causes[members[i]] = required;
        }
    }
    holds[dlx_dropped(choice)] = false;
    holds[dlx_taken(choice)] = true;
    if (dlx->tags.items[choice] != NONE)
        dlx->news.items[dlx->news.count++] = dlx->tags.items[choice];
}

static void link_choices(struct dlx *dlx)
{
    struct dance dance = dance_begin(dlx);
    /* The trail is empty, so its array serves as scratch space for the choices that are left. */
    dlx_choice *left = dlx->trail.items;
    int count = 0;
    for (dlx_choice choice = 0, choices = dlx->homes.count; choice < choices; choice++) {
        left[count] = choice;
        count += !dance.holds[dlx_dropped(choice)];
    }
    for (int i = 0; i < count; i++) {
        for (int own = dance.first_nodes[left[i]], end = dance.first_nodes[left[i] + 1]; own < end;
             own++) {
            dlx_item item = dance.nodes[own].item;
            int last = dance.nodes[item].up;
            assert(dance.nodes[last].choice != left[i]); /* An option uses an item once. */
            dance.nodes[own].up = last;
            dance.nodes[own].down = item;
            dance.nodes[last].down = dance.nodes[item].up = own;
            dance.lengths[item]++;
        }
    }
}

/* Restarts from these taken choices, and links the remaining ones afresh. That is quicker than
 * undoing one puzzle's givens and then applying those of the next. */
void links_reset(struct dlx *dlx, const dlx_choice *taken, int count)
{
    dlx->trail.count = dlx->levels.count = 0;
    undo_to(dlx, (struct checkpoint){0});
    memset(dlx->holds.items, false, (size_t)dlx->holds.count * sizeof *dlx->holds.items);
    int items = dlx->roles.count, *lengths = dlx->lengths.items, urgent = 0;
    for (dlx_item item = 0; item < items; item++) {
        dlx->nodes.items[item] = (struct dlx_node){item, item, item, NONE};
        lengths[item] = dlx->roles.items[item] == ROLE_SECONDARY ? INACTIVE : 0;
    }
    for (int i = 0; i < count; i++)
        take_at_once(dlx, taken[i]);
    link_choices(dlx);
    for (dlx_item item = 0; item < items; item++) {
        dlx->urgent.items[urgent] = item;
        urgent += lengths[item] <= 1;
    }
    dlx->urgent.count = urgent;
}

void dlx_open_reason(struct dlx *dlx)
{
    dlx->open_reason = dlx->reasons.count;
    LIST_PUSH(dlx->reasons, 0);
}

void dlx_because(struct dlx *dlx, dlx_fact fact)
{
    assert(dlx->open_reason != NONE);
    assert(dlx_holds(dlx, fact));
    if (cause_of(dlx, fact)->level == LEVEL_REQUIRED)
        return;
    LIST_PUSH(dlx->reasons, fact);
    dlx->reasons.items[dlx->open_reason]++;
}

void dlx_conclude(struct dlx *dlx, dlx_fact fact)
{
    assert(dlx->open_reason != NONE);
    assert(dlx_choice_of(fact) < dlx->homes.count);
    links_assert(dlx, fact, (struct reason){REASON_PROPAGATOR, dlx->open_reason});
}

bool dlx_wants_reasons(const struct dlx *dlx)
{
    return current_level(dlx) > LEVEL_REQUIRED;
}

bool dlx_holds(const struct dlx *dlx, dlx_fact fact)
{
    return dlx->holds.items[fact];
}

dlx_choice dlx_covering(const struct dlx *dlx, dlx_item primary)
{
    return dlx->favourite.items[primary];
}

dlx_choice dlx_taken_among(const struct dlx *dlx, dlx_choice choice)
{
    return dlx_covering(dlx, dlx->homes.items[choice]);
}
