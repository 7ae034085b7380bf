/* Solving step by step, with the words for each step: to the end, or as far as one grade goes. */
#include "solver/solution_path.h"

#include <assert.h>

#include "puzzle/kind.h"
#include "solver/reasoner/internal.h"
#include "solver/verdict.h"

/* Takes the next step of a path. If the puzzle has several solutions, the engine is first asked
 * whether any slot is still forced, since what-ifs would take long to find that none is. */
static enum outcome step_on(struct reasoner *reasoner, struct solver *solver, bool unique)
{
    const struct effort *effort = &reasoner->state.effort;
    if (climb_named(reasoner, reasoner->rungs.count) ||
        (unique && climb_trial(reasoner, RUNG_NESTED_TRIAL)))
        return OUTCOME_FOUND;
    enum outcome outcome =
        effort->out_of_time ? OUTCOME_UNKNOWN : forced_find(reasoner, solver, true);
    if (outcome != OUTCOME_FOUND || (!unique && climb_trial(reasoner, RUNG_NESTED_TRIAL)))
        return outcome;
    if (effort->out_of_time)
        return OUTCOME_UNKNOWN;
    forced_take(reasoner);
    return OUTCOME_FOUND;
}

/* Adds the steps to the digit that is easiest to prove, and returns whether there is one. It does
 * nothing for kinds without candidates, where every deduction already marks the board. */
static bool add_proof(struct reasoner *reasoner, struct rung_counts rungs, struct path *path)
{
    struct reasoning *state = &reasoner->state;
    if (!state->candidates || state->undecided == 0)
        return false;
    int first = state->log.deductions.count, trail = state->trail.count;
    if (path->steps.count > 0) {
        struct fact latest = LIST_LAST(path->steps).argument.facts.items[0];
        reasoner->focus = puzzle_slot_cells(state->puzzle, latest.slot).first;
    }
    bool reached = nearest_prove(reasoner, rungs);
    reasoner->focus = NOWHERE;
    reasoning_rewind(state, trail);
    steps_build(reasoner, first, &path->steps);
    return reached;
}

/* Adds steps until no more is forced. rungs.trials is nonzero exactly if the puzzle is unique. */
static enum path_end walk_path(struct reasoner *reasoner, struct solver *solver,
                               struct rung_counts rungs, struct path *path)
{
    struct reasoning *state = &reasoner->state;
    int undecided = state->undecided;
    state->recording = true;
    while (state->undecided > 0) {
        budget_report(state->effort.budget, undecided - state->undecided, undecided);
        if (!budget_spent(state->effort.budget) && add_proof(reasoner, rungs, path))
            continue;
        int first = state->log.deductions.count;
        enum outcome outcome = budget_spent(state->effort.budget)
                                   ? OUTCOME_UNKNOWN
                                   : step_on(reasoner, solver, rungs.trials > 0);
        if (outcome != OUTCOME_FOUND)
            return outcome == OUTCOME_NONE ? PATH_NOTHING_FORCED : PATH_UNKNOWN;
        assert(!state->broken); /* The puzzle has a solution, so no step can contradict. */
        LIST_PUSH(path->steps, step_build(reasoner, state->log.deductions.count - 1, first));
    }
    return PATH_SOLVED;
}

static void path_count_techniques(const struct ladder *ladder, struct path *path)
{
    technique_list techniques = techniques_of(ladder);
    for (int i = 0; i < techniques.count; i++) {
        struct technique_count count = {techniques.items[i], 0};
        for (int j = 0; j < path->steps.count; j++)
            count.steps += technique_same(path->steps.items[j].technique, count.technique);
        if (count.steps > 0)
            LIST_PUSH(path->counts, count);
    }
    LIST_FREE(techniques);
}

struct path path_find(struct reasoner *reasoner, struct solver *solver, const struct puzzle *puzzle,
                      const struct budget *budget)
{
    struct verdict verdict = verdict_find(solver, puzzle, budget);
    struct path path = {.end =
                            verdict.uniqueness == VERDICT_NONE ? PATH_NO_SOLUTION : PATH_UNKNOWN};
    if (verdict.uniqueness == VERDICT_UNIQUE || verdict.uniqueness == VERDICT_MULTIPLE) {
        struct rung_counts rungs = {0};
        /* Start from the grade that reasoner_climb gives. The path can raise it only by its
         * what-ifs, which it takes at the same points as reasoner_climb would. */
        struct climb plain = {.grade = GRADE_EASY};
        if (puzzle->kind->values == VALUES_DIGITS) {
            struct ceiling expert = {.grade = GRADE_EXPERT};
            rungs = climb_rungs_needed(reasoner, puzzle, expert, verdict.solutions[0], budget);
            plain = reasoner->climb;
        }
        rungs.trials = verdict.uniqueness == VERDICT_UNIQUE;
        solver_load(solver, puzzle, budget);
        climb_start(reasoner, puzzle, NULL, verdict.solutions[0], budget);
        reasoner->climb = plain;
        path.end = walk_path(reasoner, solver, rungs, &path);
    }
    if (path.end == PATH_SOLVED && puzzle->kind->ladder->graded) {
        path.grade = reasoner->climb.grade;
        path.rating = reasoner->climb.rating;
    }
    path_count_techniques(puzzle_ladder(puzzle), &path);
    verdict_free(&verdict);
    return path;
}

int path_next_hard_step(const struct path *path, int from, enum leap way)
{
    int count = path->steps.count, hardest = steps_hardest(&path->steps);
    if (way == LEAP_TO_HARDEST || count == 0)
        return hardest;
    const struct step *top = &path->steps.items[hardest];
    for (int i = 1; i <= count; i++) {
        int index = (from + way * i + 2 * count) % count;
        const struct step *step = &path->steps.items[index];
        if (top->grade <= GRADE_EASY ? step->rating == top->rating : step->grade > GRADE_EASY)
            return index;
    }
    return NOWHERE;
}

void path_free(struct path *path)
{
    steps_free(&path->steps);
    LIST_FREE(path->counts);
    *path = (struct path){0};
}

/* Adds one step by the simplest of these techniques that applies, or returns false. */
static bool add_step(struct reasoner *reasoner, struct rung_counts rungs, struct path *path)
{
    const struct reasoning *state = &reasoner->state;
    int first = state->log.deductions.count;
    if (state->undecided == 0 || !climb_within(reasoner, rungs))
        return false;
    LIST_PUSH(path->steps, step_build(reasoner, state->log.deductions.count - 1, first));
    return true;
}

struct logic logic_follow(struct reasoner *reasoner, const struct puzzle *puzzle,
                          const slot_value *solution, enum grade grade, const struct budget *budget)
{
    struct reasoning *state = &reasoner->state;
    struct logic logic = {.grade = grade};
    struct ceiling ceiling = {.grade = grade};
    struct rung_counts needed = climb_rungs_needed(reasoner, puzzle, ceiling, solution, budget);
    climb_start(reasoner, puzzle, NULL, solution, budget);
    state->recording = true;
    struct rung_counts rungs = climb_rungs_under(reasoner, ceiling);
    while (add_proof(reasoner, needed, &logic.path) || add_step(reasoner, rungs, &logic.path))
        continue;
    logic.end = climb_end_of(state);
    logic.reached = logic.path.steps.count;
    logic.marks = marks_copy(puzzle, state->marks);
    logic.candidates = state->candidates ? CLONE(state->candidates, state->slot_count) : NULL;
    path_count_techniques(puzzle_ladder(puzzle), &logic.path);
    if (logic.end == CLIMB_STALLED)
        add_step(reasoner, (struct rung_counts){.named = reasoner->rungs.count}, &logic.path);
    return logic;
}

void logic_free(struct logic *logic)
{
    path_free(&logic->path);
    free(logic->marks);
    free(logic->candidates);
    *logic = (struct logic){0};
}
