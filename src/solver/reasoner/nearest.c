/* Finds the next move with the cheapest proof. The techniques explore the position, cheapest
 * deduction first, until one makes a move. Then all is undone, and only the deductions that the
 * move needs are made again, so that each is worded for the board that the reader will have. */
#include "solver/reasoner/internal.h"

#include <limits.h>
#include <string.h>

enum {
    NEVER = INT_MAX,
    LONGEST_SHORTENED = 48, /* A proof with more steps than this is not shortened. */
    LONGEST_DETOUR = 2,
    MOST_SUPPOSITIONS = 1000, /* With more candidates than this, what-ifs are too slow here. */
};

/* One technique's progress in the search for the cheapest proof. */
struct explorer {
    const struct technique *technique;
    int rung;
    int due;      /* A lower bound on the cost of the technique's next deduction, or NEVER. */
    int followed; /* How many of the board's changes the technique has taken into account. */
    int site_count;
    bool *seen; /* For each site, whether it is unchanged since last examined; NULL at first. */
};

/* One use of a technique at one site, such as a row or a cell, that gave a deduction. */
struct look {
    struct explorer *explorer;
    int site, deduction;
    int cost;           /* The total weight of the deduction and all that it depends on. */
    int hardest;        /* The greatest weight of any one deduction in that total. */
    int rank;           /* Breaks ties in cost; the lowest goes first. */
    struct fact wanted; /* The fact that this use of the technique is meant to prove. */
};
typedef LIST(struct look) look_list;

struct exploration {
    struct reasoner *reasoner;
    int trail, first; /* The lengths of the fact trail and deduction log at the start. */
    LIST(struct explorer) explorers;
    look_list waiting, played;
};

/* A deduction's cost is its rating squared, so that three easy pairs beat one hard chain. */
static int weight(const struct technique *technique, int surcharge)
{
    int rating = (technique->obvious ? 1 : technique->rating - technique->ease) + surcharge;
    return rating * rating;
}

static int weight_of(const struct reasoning *state, int index)
{
    const struct deduction *deduction = &state->log.deductions.items[index];
    int extra = deduction->surcharge + deduction->burden;
    return deduction->depth > 0 ? 0 : weight(deduction->technique, extra);
}

bool deduction_is_goal(const struct reasoner *reasoner, int deduction)
{
    const struct reasoning *state = &reasoner->state;
    const struct deduction *last = &state->log.deductions.items[deduction];
    bool any_mark = !reasoner->wants_move && !last->technique->obvious;
    for (int i = last->start.conclusions; i < last->end.conclusions; i++) {
        struct fact fact = state->log.conclusions.items[i];
        if (any_mark ? !fact.denied : fact_is_move(state->puzzle, fact))
            return true;
    }
    return false;
}

/* Sets look->wanted to a conclusion that the board lacks, and returns whether there is one. */
static bool find_news(const struct reasoning *state, struct look *look)
{
    const struct deduction *deduction = &state->log.deductions.items[look->deduction];
    for (int i = deduction->start.conclusions; i < deduction->end.conclusions; i++)
        if (!reasoning_knows(state, look->wanted = state->log.conclusions.items[i]))
            return true;
    return false;
}

/* Tries a technique at one site. Returns the deduction, logged but not applied; or NO_SOURCE. */
static int record_look(struct reasoning *state, const struct explorer *explorer, int site)
{
    state->pending.rung = explorer->rung;
    return technique_look(explorer->technique, state, site) ? reasoning_file(state) : NO_SOURCE;
}

/* Ranks a deduction to break ties. Moves come first and then other marks, each by distance from the
 * focus cell. Eliminations come last, with those that remove most first. */
static int rank_of(const struct reasoner *reasoner, int index)
{
    const struct reasoning *state = &reasoner->state;
    const struct deduction *deduction = &state->log.deductions.items[index];
    int rank = NEVER - (deduction->end.conclusions - deduction->start.conclusions);
    for (int i = deduction->start.conclusions; i < deduction->end.conclusions; i++) {
        struct fact fact = state->log.conclusions.items[i];
        int handicap = fact_is_move(state->puzzle, fact) ? 0 : state->slot_count;
        if (!fact.denied)
            rank = MIN(rank, handicap + focus_distance(reasoner, fact.slot));
    }
    return rank;
}

/* Tries a technique at each site that may have changed, and queues the deductions that it finds. */
static void sweep(struct exploration *exploration, struct explorer *explorer)
{
    struct reasoner *reasoner = exploration->reasoner;
    struct reasoning *state = &reasoner->state;
    if (explorer->technique->survey)
        explorer->technique->survey(state);
    const struct sites *sites = explorer->technique->sites;
    if (!explorer->seen || !sites->affected) {
        free(explorer->seen);
        explorer->site_count = sites->count(state);
        explorer->seen = NEW(bool, explorer->site_count);
        explorer->followed = state->trail.count;
    }
    reasoner->affected.count = 0;
    for (; explorer->followed < state->trail.count; explorer->followed++)
        sites->affected(state, state->trail.items[explorer->followed], &reasoner->affected);
    for (int i = 0; i < reasoner->affected.count; i++)
        explorer->seen[reasoner->affected.items[i]] = false;
    explorer->due = NEVER;
    for (int site = 0; site < explorer->site_count; site++) {
        if (explorer->seen[site] || !reasoning_spend(state, 1))
            continue;
        explorer->seen[site] = true;
        struct look look = {explorer, site, .deduction = record_look(state, explorer, site)};
        if (look.deduction == NO_SOURCE || !find_news(state, &look))
            continue;
        look.rank = rank_of(reasoner, look.deduction);
        support_gather(reasoner, look.deduction, exploration->first);
        for (int i = 0; i < reasoner->support.count; i++) {
            look.cost += weight_of(state, reasoner->support.items[i]);
            look.hardest = MAX(look.hardest, weight_of(state, reasoner->support.items[i]));
        }
        LIST_PUSH(exploration->waiting, look);
    }
}

/* Orders the queue of deductions so that the cheapest is last, ready to be popped. */
static int compare_looks(const void *left, const void *right)
{
    const struct look *one = left, *other = right;
    if (one->cost != other->cost)
        return other->cost - one->cost;
    return one->rank != other->rank ? other->rank - one->rank : other->deduction - one->deduction;
}

/* Orders a proof's deductions by difficulty. Each still comes after those that it depends on. */
static int easiest_first(const void *left, const void *right)
{
    const struct look *one = left, *other = right;
    return one->hardest != other->hardest ? one->hardest - other->hardest
                                          : one->deduction - other->deduction;
}

/* Lists the applied deductions that the goal depends on, easiest first, and then the goal. */
static look_list gather_proof(struct exploration *exploration, struct look goal)
{
    struct reasoner *reasoner = exploration->reasoner;
    const struct proof_log *log = &reasoner->state.log;
    look_list proof = {0};
    support_gather(reasoner, goal.deduction, exploration->first);
    for (int i = 0; i < exploration->played.count; i++)
        if (list_has(&reasoner->support, exploration->played.items[i].deduction))
            LIST_PUSH(proof, exploration->played.items[i]);
    for (int i = 0; i < reasoner->support.count; i++) {
        const struct deduction *user = &log->deductions.items[reasoner->support.items[i]];
        for (int j = user->start.premises; j < user->end.premises; j++)
            for (int k = 0; k < proof.count; k++)
                if (proof.items[k].deduction == log->premises.items[j].source)
                    proof.items[k].wanted = log->premises.items[j].fact;
    }
    LIST_PUSH(proof, goal);
    qsort(proof.items, (size_t)proof.count - 1, sizeof goal, easiest_first);
    return proof;
}

/* Repeatedly takes whatever is cheapest: a queued deduction, or a technique that might find one. So
 * a hard technique is never tried while an easier one can place a digit. Returns the proof of the
 * first move found, or an empty list. */
static look_list explore(struct exploration *exploration)
{
    struct reasoning *state = &exploration->reasoner->state;
    look_list *waiting = &exploration->waiting;
    struct explorer *first = exploration->explorers.items,
                    *end = first + exploration->explorers.count;
    while (!state->effort.out_of_time) {
        struct explorer *next = first;
        for (struct explorer *explorer = first; explorer < end; explorer++)
            next = explorer->due < next->due ? explorer : next;
        int cheapest = waiting->count > 0 ? LIST_LAST(*waiting).cost : NEVER;
        if (MIN(cheapest, next->due) == NEVER)
            break;
        if (next->due <= cheapest) {
            int before = waiting->count;
            sweep(exploration, next);
            if (waiting->count > before)
                qsort(waiting->items, (size_t)waiting->count, sizeof(struct look), compare_looks);
            continue;
        }
        struct look look = waiting->items[--waiting->count];
        if (!find_news(state, &look))
            continue;
        if (deduction_is_goal(exploration->reasoner, look.deduction))
            return gather_proof(exploration, look);
        reasoning_apply(state, look.deduction);
        LIST_PUSH(exploration->played, look);
        look.explorer->seen[look.site] = false; /* The same site may yield more. */
        for (struct explorer *explorer = first; explorer < end; explorer++)
            explorer->due = MIN(explorer->due, look.cost + weight(explorer->technique, 0));
    }
    return (look_list){0};
}

/* Rewinds to the starting position, and repeats these uses of techniques. Returns their cost up to
 * the first move, or NEVER if they reach none. */
static int replay(const struct exploration *exploration, const look_list *looks)
{
    struct reasoning *state = &exploration->reasoner->state;
    reasoning_rewind(state, exploration->trail);
    reasoning_erase(state, exploration->first);
    int cost = 0;
    for (int i = 0; i < looks->count; i++) {
        struct look look = looks->items[i];
        do {
            if (look.explorer->technique->survey)
                look.explorer->technique->survey(state);
            int deduction = record_look(state, look.explorer, look.site);
            if (deduction == NO_SOURCE)
                break;
            reasoning_apply(state, deduction);
            cost += weight_of(state, deduction);
            if (deduction_is_goal(exploration->reasoner, deduction))
                return cost;
        } while (!reasoning_knows(state, look.wanted));
    }
    return NEVER;
}

/* Drops each step that the proof can do without, or moves a later step at the same site into its
 * place, since that one may prove all that both did. */
static void shorten(const struct exploration *exploration, look_list *proof)
{
    int cost = replay(exploration, proof);
    look_list shorter = {0};
    for (int i = proof->count - 2; i >= 0 && proof->count <= LONGEST_SHORTENED; i--) {
        struct look dropped = proof->items[i];
        for (int j = i; j + 1 < proof->count && !dropped.explorer->technique->obvious; j++) {
            struct look heir = proof->items[j];
            if (heir.site != dropped.site ||
                heir.explorer->technique->sites != dropped.explorer->technique->sites)
                continue;
            shorter.count = 0;
            for (int k = 0; k < proof->count; k++)
                if (k != j)
                    LIST_PUSH(shorter, k == i ? heir : proof->items[k]);
            int shorter_cost = replay(exploration, &shorter);
            if (shorter_cost < cost) {
                cost = shorter_cost;
                memcpy(proof->items, shorter.items, (size_t)--proof->count * sizeof(struct look));
                break;
            }
        }
    }
    LIST_FREE(shorter);
}

/* Finds a what-if on the explored board, as grading would, and applies it after only the
 * eliminations that it depends on. Returns whether a step was made. */
static bool prove_by_what_if(struct exploration *exploration)
{
    struct reasoner *reasoner = exploration->reasoner;
    struct reasoning *state = &reasoner->state;
    enum last_rung rung;
    int trial = state->log.deductions.count;
    reasoner->focus = NOWHERE; /* Pick the same what-if that grading picks. */
    if (!state->candidates || reasoner_openness(reasoner) > MOST_SUPPOSITIONS ||
        !what_if_find(reasoner, RUNG_TRIAL, &rung))
        return false;
    int surcharge = state->pending.surcharge;
    struct look goal = {.wanted = LIST_LAST(state->log.conclusions)};
    goal.deduction = reasoning_file(state);
    /* With fewer eliminations made, the contradiction may take longer to reach. */
    int longest = support_gather(reasoner, goal.deduction - 1, trial) + LONGEST_DETOUR;
    look_list proof = gather_proof(exploration, goal);
    proof.count--;
    bool reached = replay(exploration, &proof) != NEVER;
    LIST_FREE(proof);
    if (reached || reasoning_knows(state, goal.wanted) ||
        !what_if_repeat(reasoner, goal.wanted, longest))
        return reached;
    state->pending.surcharge = surcharge;
    climb_take(reasoner, rung);
    return true;
}

bool nearest_prove(struct reasoner *reasoner, struct rung_counts rungs)
{
    struct reasoning *state = &reasoner->state;
    struct exploration exploration = {reasoner, state->trail.count,
                                      .first = state->log.deductions.count};
    int named = MIN(rungs.named, reasoner->rungs.count);
    for (int i = 0; i < named + rungs.shortcut; i++) {
        const struct technique *technique =
            i < named ? reasoner->rungs.items[i].technique : state->ladder->shortcut;
        LIST_PUSH(exploration.explorers,
                  (struct explorer){technique, MIN(i, named - 1), .due = weight(technique, 0)});
    }
    if (exploration.explorers.count == 0)
        return false;
    state->compares_sites = state->exploring = true;
    look_list proof = explore(&exploration);
    if (proof.count > 1)
        shorten(&exploration, &proof);
    state->exploring = false;
    bool may_suppose = rungs.trials > 0 && rungs.named >= reasoner->rungs.count;
    bool reached = proof.count > 0 ? replay(&exploration, &proof) != NEVER
                                   : may_suppose && prove_by_what_if(&exploration);
    /* Without the dropped eliminations, a replay may miss the move. The search then goes on from as
     * far as the proof got or, if it got nowhere, applies every deduction found. */
    if (!reached && (proof.count == 0 || state->trail.count == exploration.trail))
        reached = replay(&exploration, &exploration.played) != NEVER;
    bool goes_on = !reached && proof.count > 0 && state->trail.count > exploration.trail;
    state->compares_sites = false;
    for (int i = 0; i < exploration.explorers.count; i++)
        free(exploration.explorers.items[i].seen);
    LIST_FREE(proof);
    LIST_FREE(exploration.explorers);
    LIST_FREE(exploration.waiting);
    LIST_FREE(exploration.played);
    return goes_on ? nearest_prove(reasoner, rungs) : reached;
}
