#include "solver/verdict.h"

struct verdict verdict_find(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget)
{
    struct verdict verdict = {.uniqueness = VERDICT_MULTIPLE};
    solver_load(solver, puzzle, budget);
    for (; verdict.solution_count < 2; verdict.solution_count++) {
        slot_value *solution = memory_resize(NULL, (size_t)puzzle_slots(puzzle), sizeof *solution);
        bool first = verdict.solution_count == 0;
        enum outcome outcome =
            first ? solver_find(solver, NULL, 0, solution) : solver_next(solver, solution);
        if (outcome != OUTCOME_FOUND) {
            free(solution);
            enum uniqueness proved = first ? VERDICT_NONE : VERDICT_UNIQUE;
            verdict.uniqueness = outcome == OUTCOME_NONE ? proved : VERDICT_UNKNOWN;
            break;
        }
        verdict.solutions[verdict.solution_count] = solution;
    }
    return verdict;
}

void verdict_free(struct verdict *verdict)
{
    free(verdict->solutions[0]);
    free(verdict->solutions[1]);
    *verdict = (struct verdict){0};
}

const char *uniqueness_name(enum uniqueness uniqueness)
{
    static const char *const names[] = {
        [VERDICT_UNKNOWN] = "unknown",
        [VERDICT_NONE] = "none",
        [VERDICT_UNIQUE] = "unique",
        [VERDICT_MULTIPLE] = "multiple",
    };
    return names[uniqueness];
}

struct solution_count solutions_count(struct solver *solver, const struct puzzle *puzzle,
                                      uint64_t limit, const struct budget *budget)
{
    uint64_t count = 0;
    solver_load(solver, puzzle, budget);
    enum outcome outcome = solver_find(solver, NULL, 0, NULL);
    for (; outcome == OUTCOME_FOUND && count < limit; outcome = solver_next(solver, NULL))
        if (++count % 4096 == 0)
            budget_report(budget, (int64_t)count, 0);
    static const enum count_end ends[] = {
        [OUTCOME_FOUND] = COUNT_AT_LIMIT,
        [OUTCOME_NONE] = COUNT_COMPLETE,
        [OUTCOME_UNKNOWN] = COUNT_OUT_OF_TIME,
    };
    return (struct solution_count){count, ends[outcome]};
}

enum outcome solutions_pick(struct solver *solver, const struct puzzle *puzzle, int index,
                            const struct budget *budget, slot_value *solution)
{
    solver_load(solver, puzzle, budget);
    enum outcome outcome = solver_find(solver, NULL, 0, solution);
    for (int skipped = 0; skipped < index && outcome == OUTCOME_FOUND; skipped++)
        outcome = solver_next(solver, solution);
    return outcome;
}
