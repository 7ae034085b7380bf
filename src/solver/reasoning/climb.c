/* Climbing the ladder. Grades, paths and hints all take their steps here, so they cannot differ. */
#include "solver/reasoning/climb.h"

#include "puzzle/kind.h"
#include "solver/reasoning/what_if.h"

void climb_start(struct reasoner *reasoner, const struct puzzle *puzzle, const slot_value *marks,
                 const slot_value *solution, const struct budget *budget)
{
    struct reasoning *state = &reasoner->state;
    reasoning_load(state, puzzle, marks, budget);
    reasoner->rungs.count = reasoner->trial_rungs.count = 0;
    for (const struct technique *const *rung = state->ladder->rungs; *rung && state->undecided > 0;
         rung++) {
        if ((*rung)->trial == TRIAL_ALWAYS)
            LIST_PUSH(reasoner->trial_rungs, *rung);
        LIST_PUSH(reasoner->rungs, (struct rung){.technique = *rung,
                                                 .site_count = (*rung)->sites->count(state),
                                                 .followed = -1});
    }
    reasoner->solution = solution;
    reasoner->focus = NOWHERE;
    reasoner->offering = OFFER_NOTHING;
    reasoner->offer.deduction = NO_SOURCE;
    reasoner->climb = (struct climb){.grade = GRADE_EASY};
    reasoner->hardest_rung = -1;
    reasoner->visits.count = reasoner->visit = 0;
}

/* How far from the focus the draft's nearest conclusion is, or NOWHERE if it has none that counts.
 */
static int draft_distance(const struct reasoner *reasoner, bool moves_only)
{
    const struct reasoning *state = &reasoner->state;
    int nearest = NOWHERE;
    for (int i = state->pending.start.conclusions; i < state->conclusions.count; i++) {
        struct fact fact = state->conclusions.items[i];
        if (moves_only && !fact_is_move(state->puzzle, fact))
            continue;
        int distance = focus_distance(reasoner, fact.slot);
        nearest = nearest == NOWHERE ? distance : MIN(nearest, distance);
    }
    return nearest;
}

/* The fewest candidates that the draft leaves to a slot that it takes from; 0 without candidates.
 */
static int draft_fewest_left(const struct reasoning *state)
{
    const struct fact *facts = state->conclusions.items;
    int first = state->pending.start.conclusions, fewest = 0;
    for (int i = first; state->candidates && i < state->conclusions.count; i++) {
        value_set left = state->candidates[facts[i].slot];
        for (int j = first; j < state->conclusions.count; j++)
            if (facts[j].slot == facts[i].slot)
                left &= ~value_bit(facts[j].value);
        fewest = i == first ? value_set_count(left) : MIN(fewest, value_set_count(left));
    }
    return fewest;
}

static bool is_better_offer(struct offer offer, struct offer best)
{
    if (best.deduction == NO_SOURCE || offer.rung != best.rung)
        return best.deduction == NO_SOURCE || offer.rung < best.rung;
    if (offer.moves != best.moves)
        return offer.moves;
    if (offer.length != best.length)
        return offer.length < best.length;
    return offer.left != best.left ? offer.left < best.left : offer.distance < best.distance;
}

static void weigh_offer(struct reasoner *reasoner, bool moves)
{
    struct offer offer = {.distance = draft_distance(reasoner, moves), .moves = moves};
    offer.left = moves ? 0 : draft_fewest_left(&reasoner->state);
    offer.deduction = reasoning_file(&reasoner->state);
    offer.length = support_gather(reasoner, offer.deduction, 0);
    for (int i = 0; i < reasoner->support.count; i++)
        offer.rung =
            MAX(offer.rung, reasoner->state.deductions.items[reasoner->support.items[i]].rung);
    if (is_better_offer(offer, reasoner->offer))
        reasoner->offer = offer;
}

/* Returns whether the board changed. Once something is on offer, a technique that has to sweep the
 * whole board after each change is let finish its sweep in peace. */
static bool take(struct reasoner *reasoner)
{
    struct reasoning *state = &reasoner->state;
    const struct technique *technique = state->pending.technique;
    if (reasoner->offering != OFFER_NOTHING && state->pending.role == INFERENCE_FOLLOWS) {
        bool moves = draft_distance(reasoner, true) != NOWHERE;
        if (moves || (reasoner->offering == OFFER_DEDUCTIONS && !technique->obvious)) {
            weigh_offer(reasoner, moves);
            return false;
        }
        if (reasoner->offer.deduction != NO_SOURCE && !technique->sites->affected) {
            reasoning_file(state);
            return false;
        }
    }
    if (state->pending.rung > reasoner->hardest_rung) {
        reasoner->hardest_rung = state->pending.rung;
        reasoner->climb.hardest = technique;
        reasoner->climb.grade = MAX(reasoner->climb.grade, technique->grade);
    }
    reasoner->climb.rating =
        MAX(reasoner->climb.rating, technique->rating + state->pending.surcharge);
    reasoning_commit(state);
    return true;
}

void climb_take(struct reasoner *reasoner, enum last_rung rung)
{
    reasoner->state.pending.technique = &last_rungs[rung];
    reasoner->state.pending.rung = reasoner->rungs.count + (int)rung;
    take(reasoner);
}

static inline bool look(struct reasoner *reasoner, const struct technique *technique, int site)
{
    technique_look(technique, &reasoner->state, site);
    return reasoning_has_pending(&reasoner->state) && take(reasoner);
}

/* A sweep goes on from where the last one found something, so that it costs little until it fails.
 * A site that gave something is looked at again, as it may have more. */
static bool sweep(struct reasoner *reasoner, struct rung *rung)
{
    for (; rung->unswept > 0 && reasoning_spend(&reasoner->state, 1); rung->unswept--) {
        if (look(reasoner, rung->technique, rung->site))
            return true;
        rung->site = rung->site + 1 == rung->site_count ? 0 : rung->site + 1;
    }
    return false;
}

static bool follow(struct reasoner *reasoner, struct rung *rung)
{
    struct reasoning *state = &reasoner->state;
    int_list *sites = &reasoner->stirred;
    for (; rung->followed < state->trail.count && reasoning_spend(state, 1); rung->followed++) {
        sites->count = 0;
        rung->technique->sites->affected(state, state->trail.items[rung->followed], sites);
        for (int i = 0; i < sites->count; i++)
            if (look(reasoner, rung->technique, sites->items[i]))
                return true;
    }
    return false;
}

static bool advance(struct reasoner *reasoner, struct rung *rung)
{
    struct reasoning *state = &reasoner->state;
    const struct technique *technique = rung->technique;
    bool local = technique->sites->affected;
    if (rung->followed < 0 || (!local && rung->followed != state->trail.count)) {
        rung->followed = state->trail.count;
        rung->unswept = rung->site_count;
        if (technique->survey)
            technique->survey(state);
    }
    return sweep(reasoner, rung) || (local && follow(reasoner, rung));
}

bool climb_named(struct reasoner *reasoner, int rung_count)
{
    struct reasoning *state = &reasoner->state;
    for (int i = 0; i < rung_count && !state->out_of_time; i++) {
        struct rung *rung = &reasoner->rungs.items[i];
        if (rung->followed == state->trail.count && rung->unswept == 0)
            continue;
        if (reasoner->offer.deduction != NO_SOURCE && i > reasoner->offer.rung)
            break;
        state->pending.technique = rung->technique;
        state->pending.rung = i;
        if (advance(reasoner, rung))
            return true;
    }
    return false;
}

bool climb_trial(struct reasoner *reasoner, enum last_rung highest)
{
    enum last_rung rung;
    if (!what_if_draft(reasoner, highest, &rung)) {
        if (highest < RUNG_NESTED_TRIAL || !what_if_find_nested(reasoner))
            return false;
        rung = RUNG_NESTED_TRIAL;
    }
    climb_take(reasoner, rung);
    return true;
}

static bool is_under(struct ceiling ceiling, const struct technique *technique)
{
    bool barred =
        technique->sites ? technique == ceiling.below : technique_same(technique, ceiling.below);
    return technique->grade <= ceiling.grade && !barred;
}

struct rung_counts climb_rungs_under(const struct reasoner *reasoner, struct ceiling ceiling)
{
    int named = 0, trials = 0;
    while (named < reasoner->rungs.count &&
           is_under(ceiling, reasoner->rungs.items[named].technique))
        named++;
    while (named == reasoner->rungs.count && trials < RUNG_SEARCH &&
           is_under(ceiling, &last_rungs[trials]))
        trials++;
    return (struct rung_counts){named, trials};
}

bool climb_within(struct reasoner *reasoner, struct rung_counts rungs)
{
    return climb_named(reasoner, rungs.named) ||
           (rungs.trials > 0 && climb_trial(reasoner, (enum last_rung)(rungs.trials - 1)));
}

enum climb_end climb_end_of(const struct reasoning *state)
{
    if (state->broken)
        return CLIMB_CONTRADICTION;
    if (state->undecided == 0)
        return CLIMB_FINISHED;
    return state->out_of_time ? CLIMB_OUT_OF_TIME : CLIMB_STALLED;
}

struct climb reasoner_climb(struct reasoner *reasoner, const struct puzzle *puzzle,
                            struct ceiling ceiling, const slot_value *solution,
                            const struct budget *budget)
{
    struct reasoning *state = &reasoner->state;
    climb_start(reasoner, puzzle, NULL, solution, budget);
    struct rung_counts rungs = climb_rungs_under(reasoner, ceiling);
    while (state->undecided > 0 && !state->broken && climb_within(reasoner, rungs))
        continue;
    reasoner->climb.end = climb_end_of(state);
    reasoner->climb.undecided = state->undecided;
    return reasoner->climb;
}

const slot_value *reasoner_marks(const struct reasoner *reasoner)
{
    return reasoner->state.marks;
}

int reasoner_openness(const struct reasoner *reasoner)
{
    const struct reasoning *state = &reasoner->state;
    if (!state->candidates || state->undecided == 0)
        return state->undecided;
    int candidates = 0;
    for (int slot = 0; slot < state->slot_count; slot++)
        candidates += value_set_count(state->candidates[slot]);
    return candidates;
}

enum grade reasoner_grade(struct reasoner *reasoner, const struct puzzle *puzzle,
                          const slot_value *solution, const struct budget *budget)
{
    if (!puzzle->kind->ladder->graded)
        return GRADE_NONE;
    struct ceiling expert = {.grade = GRADE_EXPERT};
    struct climb climb = reasoner_climb(reasoner, puzzle, expert, solution, budget);
    if (climb.end == CLIMB_FINISHED)
        return climb.grade;
    return climb.end == CLIMB_STALLED ? GRADE_EXTREME : GRADE_NONE;
}
