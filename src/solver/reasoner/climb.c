/* Solves by always using the simplest technique that makes progress, which defines the grade. */
#include "solver/reasoner/internal.h"

#include "puzzle/kind.h"

struct reasoner *reasoner_new(void)
{
    return NEW(struct reasoner, 1);
}

void reasoner_free(struct reasoner *reasoner)
{
    if (!reasoner)
        return;
    reasoning_free(&reasoner->state);
    puzzle_free(reasoner->hinted);
    free(reasoner->hinted_solution);
    LIST_FREE(reasoner->rungs);
    LIST_FREE(reasoner->trial_rungs);
    LIST_FREE(reasoner->affected);
    LIST_FREE(reasoner->harmless);
    LIST_FREE(reasoner->varies);
    LIST_FREE(reasoner->support);
    free(reasoner);
}

int focus_distance(const struct reasoner *reasoner, int slot)
{
    if (reasoner->focus == NOWHERE)
        return 0;
    const struct puzzle *puzzle = reasoner->state.puzzle;
    return grid_distance(puzzle->size, puzzle_slot_cells(puzzle, slot).first, reasoner->focus);
}

int support_gather(struct reasoner *reasoner, int deduction, int first)
{
    const struct reasoning *state = &reasoner->state;
    int_list *support = &reasoner->support;
    bool *listed = NEW(bool, state->log.deductions.count - first + 1);
    int length = 0;
    support->count = 0;
    LIST_PUSH(*support, deduction);
    for (int i = 0; i < support->count; i++) {
        const struct deduction *needed = &state->log.deductions.items[support->items[i]];
        length += needed->depth > 0 ? needed->role != INFERENCE_SUPPOSES
                                    : needed->reason && !needed->technique->obvious;
        for (int j = needed->start.premises; j < needed->end.premises; j++) {
            int source = state->log.premises.items[j].source;
            if (source >= first && !listed[source - first]) {
                listed[source - first] = true;
                LIST_PUSH(*support, source);
            }
        }
    }
    free(listed);
    return MAX(length, 1);
}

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
    reasoner->focus = reasoner->forced = NOWHERE;
    reasoner->wants_move = false;
    reasoner->climb = (struct climb){.grade = GRADE_EASY};
    reasoner->hardest_rung = -1;
    reasoner->varies.count = 0;
}

/* Applies the pending deduction to the board, and raises the grade and rating to match it. */
static void take(struct reasoner *reasoner, const struct technique *technique, int rung)
{
    struct deduction *pending = &reasoner->state.pending;
    pending->technique = technique;
    pending->rung = rung;
    if (rung > reasoner->hardest_rung) {
        reasoner->hardest_rung = rung;
        reasoner->climb.hardest = technique;
        reasoner->climb.grade = MAX(reasoner->climb.grade, technique->grade);
    }
    reasoner->climb.rating = MAX(reasoner->climb.rating, technique->rating + pending->surcharge);
    reasoning_commit(&reasoner->state);
}

void climb_take(struct reasoner *reasoner, enum last_rung rung)
{
    take(reasoner, &last_rungs[rung], reasoner->rungs.count + (int)rung);
}

/* Tries a technique at each of its remaining sites, such as rows or cells, until it finds a
 * deduction. The next call resumes at the same site, which may yield more. */
static bool sweep(struct reasoner *reasoner, struct rung *rung)
{
    for (; rung->unswept > 0 && reasoning_spend(&reasoner->state, 1); rung->unswept--) {
        if (technique_look(rung->technique, &reasoner->state, rung->site))
            return true;
        rung->site = rung->site + 1 == rung->site_count ? 0 : rung->site + 1;
    }
    return false;
}

/* Retries a technique at the sites affected by each new fact. True if it finds a deduction. */
static bool follow(struct reasoner *reasoner, struct rung *rung)
{
    struct reasoning *state = &reasoner->state;
    int_list *sites = &reasoner->affected;
    for (; rung->followed < state->trail.count && reasoning_spend(state, 1); rung->followed++) {
        sites->count = 0;
        rung->technique->sites->affected(state, state->trail.items[rung->followed], sites);
        for (int i = 0; i < sites->count; i++)
            if (technique_look(rung->technique, state, sites->items[i]))
                return true;
    }
    return false;
}

bool climb_named(struct reasoner *reasoner, int rung_count)
{
    struct reasoning *state = &reasoner->state;
    for (int i = 0; i < rung_count && !state->effort.out_of_time; i++) {
        struct rung *rung = &reasoner->rungs.items[i];
        if (rung->followed == state->trail.count && rung->unswept == 0)
            continue;
        bool local = rung->technique->sites->affected;
        state->pending.rung = i;
        if (rung->followed < 0 || (!local && rung->followed != state->trail.count)) {
            rung->followed = state->trail.count;
            rung->unswept = rung->site_count;
            if (rung->technique->survey)
                rung->technique->survey(state);
        }
        if (sweep(reasoner, rung) || (local && follow(reasoner, rung))) {
            take(reasoner, rung->technique, i);
            return true;
        }
    }
    return false;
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
    return (struct rung_counts){named, .trials = trials};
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
    return state->effort.out_of_time ? CLIMB_OUT_OF_TIME : CLIMB_STALLED;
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

struct rung_counts climb_rungs_needed(struct reasoner *reasoner, const struct puzzle *puzzle,
                                      struct ceiling ceiling, const slot_value *solution,
                                      const struct budget *budget)
{
    struct climb climb = reasoner_climb(reasoner, puzzle, ceiling, solution, budget);
    struct rung_counts rungs = {.named = climb_rungs_under(reasoner, ceiling).named};
    const struct technique *shortcut = reasoner->state.ladder->shortcut;
    if (climb.end == CLIMB_FINISHED) {
        rungs.named = MIN(rungs.named, reasoner->hardest_rung + 1);
        rungs.finish = true;
        rungs.shortcut = shortcut && climb.rating == shortcut->rating;
    }
    return rungs;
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

/* The last resort: using search to find a value that all solutions share. next_to_try picks the
 * slot to test, preferring a real move near reasoner->focus. */

static int next_to_try(const struct reasoner *reasoner, bool any)
{
    const struct reasoning *state = &reasoner->state;
    int best = NOWHERE, best_cost = 0;
    for (int slot = 0; slot < state->slot_count; slot++) {
        if (state->marks[slot] != UNSET || reasoner->varies.items[slot])
            continue;
        bool move =
            fact_is_move(state->puzzle, (struct fact){reasoner->solution[slot], slot, false});
        int cost = focus_distance(reasoner, slot) + (move ? 0 : state->slot_count);
        if ((move || any) && (best == NOWHERE || cost < best_cost)) {
            best = slot;
            best_cost = cost;
        }
    }
    return best;
}

/* Other solutions are picked at random, so that each one rules out many slots as not forced. */
enum outcome forced_find(struct reasoner *reasoner, struct solver *solver, bool any)
{
    if (reasoner->forced != NOWHERE && reasoner->state.marks[reasoner->forced] == UNSET)
        return OUTCOME_FOUND;
    int slots = reasoner->state.slot_count, slot = NOWHERE;
    while (reasoner->varies.count < slots)
        LIST_PUSH(reasoner->varies, false);
    slot_value *other = NEW(slot_value, slots);
    struct random random = {0};
    enum outcome differing = OUTCOME_FOUND;
    while (differing == OUTCOME_FOUND && (slot = next_to_try(reasoner, any)) != NOWHERE) {
        solver_prefer_random(solver, &random);
        differing =
            solver_find(solver, &(struct fact){reasoner->solution[slot], slot, true}, 1, other);
        for (int i = 0; differing == OUTCOME_FOUND && i < slots; i++)
            reasoner->varies.items[i] |= other[i] != reasoner->solution[i];
    }
    free(other);
    if (differing == OUTCOME_UNKNOWN)
        return OUTCOME_UNKNOWN;
    reasoner->forced = slot;
    return slot == NOWHERE ? OUTCOME_NONE : OUTCOME_FOUND;
}

void forced_take(struct reasoner *reasoner)
{
    reasoning_conclude(&reasoner->state, reasoner->forced, reasoner->solution[reasoner->forced]);
    SAY(&reasoner->state, "No technique makes headway here. A search of every possibility "
                          "finds that no other choice leads to a solution");
    climb_take(reasoner, RUNG_SEARCH);
}
