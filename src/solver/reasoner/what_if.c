/* What-ifs, or trials: suppose that a cell or edge has a value, and apply the simple techniques.
 * Those are sound, so a contradiction proves that the supposed value is wrong. */
#include "solver/reasoner/internal.h"

#include <limits.h>
#include <string.h>

/* Effort is counted in the reasoning state's units of work, about ten nanoseconds each, so that
 * where a search gives up is the same on any machine. */
enum {
    WIDE_EFFORT = 20 * 1000 * 1000,
    /* The work spent seeking a shorter proof, once one short enough to read is known. */
    READABLE_POLISH = 800 * 1000,
    NESTED_EFFORT = 60 * 1000 * 1000,
    /* A proof that takes longer to find is too long to read. */
    SLOW_NESTED_EFFORT = 8 * 1000 * 1000,
    NESTED_POLISH = 400 * 1000, /* Work spent seeking a shorter nested proof once one is known. */
    QUICK_ROUNDS = 3,
    READABLE_LENGTH = 8,
    DECISIVE_LENGTH = 30,
    ANY_LENGTH = INT_MAX - 1,
};

/* A value to try in a what-if. The smallest `size` is preferred, and then the least `distance`. */
struct supposition {
    int slot, size, distance;
    slot_value value;
};

/* The state at the start of a what-if, so that it can be undone. */
struct bookmark {
    int trail, deductions;
    bool recording;
};

static struct bookmark suppose(struct reasoning *state, struct supposition supposition,
                               bool recording)
{
    struct bookmark bookmark = {state->trail.count, state->log.deductions.count, state->recording};
    state->recording = recording;
    state->pending.depth++;
    state->pending.role = INFERENCE_SUPPOSES;
    reasoning_conclude(state, supposition.slot, supposition.value);
    reasoning_commit(state);
    return bookmark;
}

static void retract(struct reasoning *state, struct bookmark bookmark)
{
    reasoning_rewind(state, bookmark.trail);
    state->pending.depth--;
    state->recording = bookmark.recording;
}

static void follow_fact(struct reasoner *reasoner, struct fact fact)
{
    struct reasoning *state = &reasoner->state;
    const struct sites *listed = NULL;
    for (int i = 0; i < reasoner->trial_rungs.count && !state->broken; i++) {
        const struct technique *technique = reasoner->trial_rungs.items[i];
        if (technique->sites != listed) {
            listed = technique->sites;
            reasoner->affected.count = 0;
            listed->affected(state, fact, &reasoner->affected);
        }
        state->effort.work += 1 + reasoner->affected.count;
        for (int j = 0; j < reasoner->affected.count; j++)
            while (!state->broken && technique_look(technique, state, reasoner->affected.items[j]))
                reasoning_commit(state);
    }
}

/* Takes one step by a slow technique that scans the whole board, or returns false. */
static bool look_widely(struct reasoner *reasoner)
{
    struct reasoning *state = &reasoner->state;
    for (int i = 0; i < reasoner->rungs.count; i++) {
        const struct rung *rung = &reasoner->rungs.items[i];
        if (rung->technique->trial != TRIAL_IF_NEEDED)
            continue;
        state->effort.work += rung->site_count;
        if (rung->technique->survey)
            rung->technique->survey(state);
        for (int site = 0; site < rung->site_count; site++) {
            if (technique_look(rung->technique, state, site)) {
                reasoning_commit(state);
                return true;
            }
        }
    }
    return false;
}

/* How a supposition ends: with nothing more to deduce, out of rounds, or in a contradiction. */
enum fate { FATE_HARMLESS, FATE_CUT_SHORT, FATE_CONTRADICTED };

/* Deduces the consequences of the facts from index `next` on, breadth first. Each round depends on
 * the one before, so a proof has at least as many inferences as it takes rounds. */
static enum fate propagate(struct reasoner *reasoner, int next, int rounds, enum trial_use use)
{
    struct reasoning *state = &reasoner->state;
    for (; rounds > 0 && !state->broken && reasoning_spend(state, 1); rounds--) {
        if (next == state->trail.count && (use != TRIAL_IF_NEEDED || !look_widely(reasoner)))
            return FATE_HARMLESS;
        for (int end = state->trail.count; next < end && !state->broken; next++)
            follow_fact(reasoner, state->trail.items[next]);
    }
    return state->broken ? FATE_CONTRADICTED : FATE_CUT_SHORT;
}

static void take_inner_trials(struct reasoner *reasoner, int64_t limit);

/* Runs a trial and records it. Returns the length of its proof, or INT_MAX if it finds no
 * contradiction. The trial may use what-ifs of its own until the work reaches `nested_limit`. */
static int prove(struct reasoner *reasoner, struct supposition supposition, enum trial_use use,
                 int64_t nested_limit)
{
    struct reasoning *state = &reasoner->state;
    struct bookmark bookmark = suppose(state, supposition, true);
    propagate(reasoner, bookmark.trail, ANY_LENGTH, use);
    take_inner_trials(reasoner, nested_limit);
    int last = state->log.deductions.count - 1;
    int length = state->broken ? support_gather(reasoner, last, bookmark.deductions) : INT_MAX;
    retract(state, bookmark);
    return length;
}

/* Runs a supposition without recording, since most lead to no contradiction. If this one does
 * not, then no value that follows from it can either, so those are marked as harmless. */
static enum fate probe(struct reasoner *reasoner, struct supposition supposition, int rounds,
                       enum trial_use use)
{
    struct reasoning *state = &reasoner->state;
    if (reasoner->harmless.items[supposition.slot] & value_bit(supposition.value))
        return FATE_HARMLESS;
    struct bookmark bookmark = suppose(state, supposition, false);
    enum fate fate = propagate(reasoner, bookmark.trail, rounds, use);
    for (int i = bookmark.trail; fate == FATE_HARMLESS && i < state->trail.count; i++) {
        struct fact fact = state->trail.items[i];
        if (!fact.denied)
            reasoner->harmless.items[fact.slot] |= value_bit(fact.value);
    }
    retract(state, bookmark);
    return fate;
}

static void forget_harmless(struct reasoner *reasoner)
{
    LIST_RESERVE(reasoner->harmless, reasoner->state.slot_count);
    memset(reasoner->harmless.items, 0, (size_t)reasoner->state.slot_count * sizeof(value_set));
}

/* Returns the values worth trying in a what-if. The known solution's is skipped, unless nested. */
static value_set worth_supposing(const struct reasoner *reasoner, int slot)
{
    const struct reasoning *state = &reasoner->state;
    if (state->marks[slot] != UNSET)
        return 0;
    value_set values = state->candidates ? state->candidates[slot] : value_bit(0) | value_bit(1);
    if (reasoner->decisive_only && value_set_count(values) != 2)
        return 0;
    bool guided = reasoner->solution && state->pending.depth == 0;
    return guided ? values & ~value_bit(reasoner->solution[slot]) : values;
}

static int compare_suppositions(const void *left, const void *right)
{
    const struct supposition *one = left, *other = right;
    if (one->size != other->size)
        return one->size - other->size;
    if (one->distance != other->distance)
        return one->distance - other->distance;
    return one->slot != other->slot ? one->slot - other->slot : (int)(one->value - other->value);
}

struct proof_search {
    enum trial_use use;
    int64_t limit;           /* The search stops when the reasoning's work reaches this. */
    int64_t enough;          /* Replaces `limit` once a proof short enough to read is known. */
    struct supposition best; /* At first, slot is NOWHERE and size is the longest proof allowed. */
};

/* Follows each possible what-if for `rounds` rounds, and keeps the one with the shortest proof. */
static void try_suppositions(struct reasoner *reasoner, struct proof_search *search, int rounds)
{
    struct reasoning *state = &reasoner->state;
    int deductions = state->log.deductions.count;
    for (int slot = 0; slot < state->slot_count && state->effort.work < search->limit &&
                       reasoning_spend(state, 1);
         slot++) {
        for (value_set values = worth_supposing(reasoner, slot); values; values &= values - 1) {
            struct supposition tried = {.slot = slot, .value = value_set_first(values)};
            if (probe(reasoner, tried, MIN(rounds, search->best.size), search->use) !=
                FATE_CONTRADICTED)
                continue;
            tried.size = prove(reasoner, tried, search->use, 0);
            tried.distance = focus_distance(reasoner, slot);
            reasoning_erase(state, deductions);
            if (tried.size <= MIN(search->best.size, READABLE_LENGTH))
                search->limit = MIN(search->limit, search->enough);
            if (compare_suppositions(&tried, &search->best) < 0)
                search->best = tried;
        }
    }
}

/* Finds the supposition with the shortest proof, of at most `longest` inferences, and puts that
 * length in best->size. Where trials are slow, short ones are tried first and any readable proof
 * will do. */
static bool find_shortest(struct reasoner *reasoner, int longest, enum trial_use use,
                          struct supposition *best)
{
    struct reasoning *state = &reasoner->state;
    bool slow = state->ladder->has_slow_trials;
    struct proof_search search = {
        use, .best = {NOWHERE, longest, .distance = INT_MAX},
        .limit = use == TRIAL_IF_NEEDED ? state->effort.work + WIDE_EFFORT : INT64_MAX,
        .enough = slow ? state->effort.work + READABLE_POLISH : INT64_MAX};
    forget_harmless(reasoner);
    for (int rounds = 2; slow && rounds <= QUICK_ROUNDS; rounds++)
        try_suppositions(reasoner, &search, rounds);
    try_suppositions(reasoner, &search, ANY_LENGTH);
    if (search.best.slot != NOWHERE)
        *best = search.best;
    return search.best.slot != NOWHERE && !state->effort.out_of_time;
}

static void conclude_opposite(struct reasoning *state, struct supposition supposition,
                              int contradiction)
{
    if (state->candidates)
        reasoning_deny(state, supposition.slot, value_bit(supposition.value));
    else
        reasoning_conclude(state, supposition.slot, 1 - supposition.value);
    if (state->recording)
        reasoning_rest_on(state, contradiction);
}

/* Concludes that the supposition is false, rerunning its proof for the log. That can time out. */
static bool conclude_from_trial(struct reasoner *reasoner, struct supposition supposition,
                                enum trial_use use, int longest)
{
    if (reasoner->state.recording && prove(reasoner, supposition, use, 0) > longest)
        return false;
    conclude_opposite(&reasoner->state, supposition, reasoner->state.log.deductions.count - 1);
    return true;
}

bool what_if_repeat(struct reasoner *reasoner, struct fact denied, int longest)
{
    struct supposition supposition = {.slot = denied.slot, .value = denied.value};
    return conclude_from_trial(reasoner, supposition, TRIAL_ALWAYS, longest);
}

bool what_if_find(struct reasoner *reasoner, enum last_rung highest, enum last_rung *rung)
{
    struct reasoning *state = &reasoner->state;
    int expert = state->ladder->expert_trial;
    struct supposition best = {.size = ANY_LENGTH};
    enum trial_use use = TRIAL_ALWAYS;
    bool found = expert > 0 && find_shortest(reasoner, expert, use, &best);
    *rung = found ? RUNG_SHORT_TRIAL : RUNG_TRIAL;
    if (!found && highest >= RUNG_TRIAL) {
        /* Where a hint must lead to a digit, one what-if that gives it outright is less to read
         * than the many shorter ones that would each remove some candidate on the way. */
        reasoner->decisive_only = reasoner->wants_move && state->candidates;
        found = reasoner->decisive_only && find_shortest(reasoner, DECISIVE_LENGTH, use, &best);
        reasoner->decisive_only = false;
        found = found || find_shortest(reasoner, ANY_LENGTH, use, &best);
        bool has_wide_rungs = false;
        for (int i = 0; i < reasoner->rungs.count; i++)
            has_wide_rungs |= reasoner->rungs.items[i].technique->trial == TRIAL_IF_NEEDED;
        if (best.size > READABLE_LENGTH && has_wide_rungs &&
            find_shortest(reasoner, best.size - 1, TRIAL_IF_NEEDED, &best)) {
            found = true;
            use = TRIAL_IF_NEEDED;
        }
    }
    if (!found || !conclude_from_trial(reasoner, best, use, ANY_LENGTH))
        return false;
    state->pending.surcharge = MIN(best.size, 19);
    return true;
}

bool climb_trial(struct reasoner *reasoner, enum last_rung highest)
{
    enum last_rung rung;
    if (!what_if_find(reasoner, highest, &rung))
        return highest >= RUNG_NESTED_TRIAL && climb_nested(reasoner);
    climb_take(reasoner, rung);
    return true;
}

/* Applies each what-if that reaches a contradiction within `rounds` rounds. Returns the highest
 * `enum fate` of any that it tried. */
static enum fate take_quick_trials(struct reasoner *reasoner, int rounds)
{
    struct reasoning *state = &reasoner->state;
    enum fate gravest = FATE_HARMLESS;
    forget_harmless(reasoner);
    for (int slot = 0; slot < state->slot_count && !state->broken && reasoning_spend(state, 1);
         slot++) {
        for (value_set values = worth_supposing(reasoner, slot); values && !state->broken;
             values &= (values - 1) & worth_supposing(reasoner, slot)) {
            struct supposition tried = {.slot = slot, .value = value_set_first(values)};
            enum fate fate = probe(reasoner, tried, rounds, TRIAL_ALWAYS);
            gravest = MAX(gravest, fate);
            if (fate != FATE_CONTRADICTED ||
                !conclude_from_trial(reasoner, tried, TRIAL_ALWAYS, ANY_LENGTH))
                continue;
            int next = state->trail.count;
            state->pending.technique = &last_rungs[RUNG_TRIAL];
            reasoning_commit(state);
            propagate(reasoner, next, ANY_LENGTH, TRIAL_ALWAYS);
        }
    }
    return gravest;
}

/* Applies what-ifs inside another, short ones first, until a contradiction or none is left. */
static void take_inner_trials(struct reasoner *reasoner, int64_t limit)
{
    const struct reasoning *state = &reasoner->state;
    enum fate fate = FATE_CUT_SHORT;
    for (int rounds = QUICK_ROUNDS; fate != FATE_HARMLESS && !state->broken &&
                                    state->effort.work < limit && !state->effort.out_of_time;) {
        fate = take_quick_trials(reasoner, rounds);
        rounds *= fate == FATE_CUT_SHORT ? 2 : 1;
    }
}

typedef LIST(struct supposition) supposition_list;

/* Lists the values to try, with those that decide most first: they are the likeliest to fail. */
static supposition_list rank_suppositions(struct reasoner *reasoner)
{
    struct reasoning *state = &reasoner->state;
    supposition_list ranked = {0};
    for (int slot = 0; slot < state->slot_count && !state->effort.out_of_time; slot++) {
        for (value_set values = worth_supposing(reasoner, slot); values; values &= values - 1) {
            struct supposition supposition = {.slot = slot, .value = value_set_first(values)};
            struct bookmark bookmark = suppose(state, supposition, false);
            propagate(reasoner, bookmark.trail, ANY_LENGTH, TRIAL_ALWAYS);
            supposition.size = bookmark.trail - state->trail.count;
            retract(state, bookmark);
            LIST_PUSH(ranked, supposition);
        }
    }
    if (ranked.count > 0)
        qsort(ranked.items, (size_t)ranked.count, sizeof *ranked.items, compare_suppositions);
    return ranked;
}

bool climb_nested(struct reasoner *reasoner)
{
    struct reasoning *state = &reasoner->state;
    int64_t limit =
        state->effort.work + (state->ladder->has_slow_trials ? SLOW_NESTED_EFFORT : NESTED_EFFORT);
    int before = state->log.deductions.count, kept = before;
    struct supposition best = {.size = INT_MAX};
    supposition_list ranked = rank_suppositions(reasoner);
    for (int i = 0; i < ranked.count && state->effort.work < limit && !state->effort.out_of_time;
         i++) {
        struct supposition tried = ranked.items[i];
        tried.size = prove(reasoner, tried, TRIAL_ALWAYS, limit);
        if (tried.size < best.size) {
            best = tried;
            limit = MIN(limit, state->effort.work + NESTED_POLISH);
            kept = state->log.deductions.count;
        }
        reasoning_erase(state, kept);
    }
    LIST_FREE(ranked);
    if (!state->recording)
        reasoning_erase(state, before);
    if (best.size == INT_MAX)
        return false;
    conclude_opposite(state, best, kept - 1);
    state->pending.surcharge = MIN(best.size / 8, 19);
    climb_take(reasoner, RUNG_NESTED_TRIAL);
    return true;
}
