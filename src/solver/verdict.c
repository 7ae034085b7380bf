#include "solver/verdict.h"

#include "puzzle/kind.h"
#include "puzzle/partly_read.h"
#include "puzzle/rules.h"

enum { FOUND_AFRESH = 4, FAILURES_GOING_ON = 200 };

static struct verdict search(struct solver *solver, const struct puzzle *puzzle)
{
    slot_value *first = NEW(slot_value, puzzle_slots(puzzle));
    enum outcome outcome = solver_find(solver, NULL, 0, first);
    if (outcome != OUTCOME_FOUND) {
        free(first);
        return (struct verdict){.uniqueness =
                                    outcome == OUTCOME_NONE ? VERDICT_NONE : VERDICT_UNKNOWN};
    }
    /* Continuing the search usually finds a second solution fastest. If it drags, start afresh. */
    slot_value *second = NEW(slot_value, puzzle_slots(puzzle));
    outcome = solver_next_within(solver, FAILURES_GOING_ON, second);
    if (outcome == OUTCOME_UNKNOWN) {
        solver_exclude(solver, first);
        outcome = solver_find(solver, NULL, 0, second);
    }
    if (outcome == OUTCOME_FOUND)
        return (struct verdict){VERDICT_MULTIPLE, 2, .solutions = {first, second}};
    free(second);
    return (struct verdict){outcome == OUTCOME_NONE ? VERDICT_UNIQUE : VERDICT_UNKNOWN, 1,
                            .solutions = {first}};
}

struct verdict verdict_by_search(struct solver *solver, const struct puzzle *puzzle,
                                 const struct budget *budget)
{
    solver_load(solver, puzzle, budget);
    return search(solver, puzzle);
}

/* Runs the quick techniques before any search, since what they decide holds in every solution. If
 * they decide the whole board, the rule check says whether that is a solution. */
struct verdict verdict_find(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget)
{
    struct ceiling ceiling = {.grade = puzzle_ladder(puzzle)->before_search};
    if (ceiling.grade == GRADE_NONE)
        return verdict_by_search(solver, puzzle, budget);
    struct reasoner *reasoner = reasoner_new();
    enum climb_end end = reasoner_climb(reasoner, puzzle, ceiling, NULL, budget).end;
    const slot_value *marks = reasoner_marks(reasoner);
    struct verdict verdict = {.uniqueness = VERDICT_UNKNOWN};
    if (end == CLIMB_STALLED) {
        solver_load_settled(solver, puzzle, marks, budget);
        verdict = search(solver, puzzle);
    } else if (end == CLIMB_FINISHED && rules_won(puzzle, marks)) {
        verdict = (struct verdict){VERDICT_UNIQUE, 1, .solutions = {marks_copy(puzzle, marks)}};
    } else if (end != CLIMB_OUT_OF_TIME) {
        verdict.uniqueness = VERDICT_NONE;
    }
    reasoner_free(reasoner);
    return verdict;
}

struct verdict verdict_judge(struct solver *solver, const struct puzzle *puzzle,
                             const struct budget *budget)
{
    struct verdict verdict = verdict_find(solver, puzzle, budget);
    enum uniqueness as_read = verdict.uniqueness;
    bool partly_read = puzzle_is_partly_read(puzzle, as_read == VERDICT_UNIQUE);
    if (partly_read &&
        !(as_read == VERDICT_UNIQUE && puzzle_states_solution(puzzle, verdict.solutions[0])))
        verdict_free(&verdict);
    verdict.partly_read = partly_read;
    verdict.as_read = as_read;
    return verdict;
}

void verdict_spell_withheld(const struct puzzle *puzzle, enum uniqueness as_read, struct text *out)
{
    static const char *const allowed[] = {
        [VERDICT_UNKNOWN] = "were not settled in time",
        [VERDICT_NONE] = "allow no grid",
        [VERDICT_UNIQUE] = "allow one grid",
        [VERDICT_MULTIPLE] = "allow several grids",
    };
    text_add(out, "Partly read: ");
    puzzle_spell_unread(puzzle, out);
    text_format(out, ". The rules that were read %s.", allowed[as_read]);
}

bool solver_finds_partly_read(struct solver *solver, const struct puzzle *puzzle,
                              const struct budget *budget)
{
    enum rules_read read = puzzle_rules_read(puzzle);
    if (read != RULES_ALL_READ_IF_UNIQUE)
        return read == RULES_PARTLY_READ;
    struct verdict verdict = verdict_judge(solver, puzzle, budget);
    bool partly_read = verdict.partly_read;
    verdict_free(&verdict);
    return partly_read;
}

void verdict_free(struct verdict *verdict)
{
    free(verdict->solutions[0]);
    free(verdict->solutions[1]);
    *verdict = (struct verdict){0};
}

const char *uniqueness_name(enum uniqueness uniqueness)
{
    static const char *const names[] = {"unknown", "none", "unique", "multiple"};
    return names[uniqueness];
}

/* The first few solutions are each found by a fresh search, and then ruled out. A fresh search is
 * free to jump back over the guesses that led to the last solution, as solver_next is not, and that
 * can be the difference between milliseconds and minutes when there is no next. */
enum outcome solutions_step(struct solver *solver, uint64_t index, slot_value *solution)
{
    if (index > FOUND_AFRESH)
        return solver_next(solver, solution);
    enum outcome outcome = solver_find(solver, NULL, 0, solution);
    if (outcome == OUTCOME_FOUND && index < FOUND_AFRESH)
        solver_exclude(solver, solution);
    return outcome;
}

enum count_end count_end_after(enum outcome last)
{
    if (last == OUTCOME_UNKNOWN)
        return COUNT_OUT_OF_TIME;
    return last == OUTCOME_FOUND ? COUNT_AT_LIMIT : COUNT_COMPLETE;
}

struct solution_count solutions_count(struct solver *solver, const struct puzzle *puzzle,
                                      uint64_t limit, const struct budget *budget)
{
    slot_value *solution = NEW(slot_value, puzzle_slots(puzzle));
    uint64_t count = 0;
    enum outcome outcome;
    solver_load(solver, puzzle, budget);
    while ((outcome = solutions_step(solver, count, count < FOUND_AFRESH ? solution : NULL)) ==
               OUTCOME_FOUND &&
           count < limit)
        if (++count % 4096 == 0)
            budget_report(budget, (int64_t)count, 0);
    free(solution);
    return (struct solution_count){count, count_end_after(outcome)};
}

enum outcome solutions_pick(struct solver *solver, const struct puzzle *puzzle, int index,
                            const struct budget *budget, slot_value *solution)
{
    solver_load(solver, puzzle, budget);
    enum outcome outcome = OUTCOME_FOUND;
    for (int step = 0; step <= index && outcome == OUTCOME_FOUND; step++)
        outcome = solutions_step(solver, (uint64_t)step, solution);
    return outcome;
}

struct assessment assess(const struct puzzle *puzzle, const struct verdict *verdict,
                         const struct budget *budget)
{
    if (verdict->uniqueness != VERDICT_UNIQUE)
        return (struct assessment){.out_of_time = verdict->uniqueness == VERDICT_UNKNOWN};
    struct reasoner *reasoner = reasoner_new();
    struct climb climb = reasoner_climb(reasoner, puzzle, (struct ceiling){.grade = GRADE_EXTREME},
                                        verdict->solutions[0], budget);
    reasoner_free(reasoner);
    const struct technique *search = &last_rungs[RUNG_SEARCH];
    if (climb.end == CLIMB_OUT_OF_TIME)
        return (struct assessment){.out_of_time = true};
    if (!puzzle_ladder(puzzle)->graded)
        return (struct assessment){.hardest = climb.hardest};
    if (climb.end == CLIMB_STALLED)
        return (struct assessment){search, search->grade, .rating = search->rating};
    return (struct assessment){climb.hardest, climb.grade, .rating = climb.rating};
}
