/* What holds in all of a puzzle's solutions, and what holds in any. */
#include "solver/diagnosis.h"

#include "puzzle/kind.h"

void shared_forget_differences(const struct puzzle *puzzle, slot_value *marks,
                               const slot_value *solution)
{
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] != solution[slot])
            marks[slot] = UNSET;
}

/* Each search either proves that a slot is shared, or finds a solution that differs there, and
 * often in many other slots too. */
bool shared_prove(struct solver *solver, const struct puzzle *puzzle, fact_list *claims,
                  slot_value *marks, const struct budget *budget)
{
    int slots = puzzle_slots(puzzle);
    slot_value *solution = NEW(slot_value, slots);
    bool complete = true;
    for (int slot = 0; slot < slots; slot++) {
        if (marks[slot] == UNSET || puzzle_given(puzzle, slot) != UNSET)
            continue;
        LIST_PUSH(*claims, (struct fact){marks[slot], slot, true});
        enum outcome outcome = complete
                                   ? solver_find(solver, claims->items, claims->count, solution)
                                   : OUTCOME_UNKNOWN;
        claims->count--;
        if (outcome == OUTCOME_FOUND) {
            shared_forget_differences(puzzle, marks, solution);
            /* Unless the next search is steered away from the shared marks, its solution differs
             * from this one as little as it can, and rules out few of them. */
            if (!kind_takes_numbers(puzzle->kind)) {
                for (int i = 0; i < slots; i++)
                    solution[i] = marks[i] == UNSET ? solution[i] : !marks[i];
                solver_prefer(solver, solution);
            }
        } else if (outcome == OUTCOME_UNKNOWN) {
            marks[slot] = UNSET;
            complete = false;
        } else if (claims->count == 0) {
            solver_require(solver, (struct fact){marks[slot], slot, false});
        }
        budget_report(budget, slot, slots);
    }
    free(solution);
    return complete;
}

struct shared_marks diagnose_shared(struct solver *solver, const struct puzzle *puzzle,
                                    const struct verdict *verdict, const struct budget *budget)
{
    struct shared_marks shared = {marks_copy(puzzle, verdict->solutions[0]), true};
    if (verdict->uniqueness == VERDICT_UNIQUE)
        return shared;
    shared_forget_differences(puzzle, shared.marks,
                              verdict->solutions[verdict->solution_count - 1]);
    solver_load(solver, puzzle, budget);
    solver_prefer(solver, verdict->solutions[0]);
    fact_list claims = {0};
    shared.complete = shared_prove(solver, puzzle, &claims, shared.marks, budget);
    LIST_FREE(claims);
    return shared;
}

struct possible_values diagnose_possible(struct solver *solver, const struct puzzle *puzzle,
                                         int slot, const struct budget *budget)
{
    struct possible_values possible = {.complete = true};
    struct value_range values = puzzle_values(puzzle);
    solver_load(solver, puzzle, budget);
    for (slot_value value = values.first; value <= values.last && possible.complete; value++) {
        enum outcome outcome = solver_find(solver, &(struct fact){value, slot, false}, 1, NULL);
        if (outcome == OUTCOME_FOUND)
            possible.values |= value_bit(value);
        possible.complete = outcome != OUTCOME_UNKNOWN;
    }
    return possible;
}

/* Dead ends allowed to each search in the first round. */
enum { BRIEF_EFFORT = 200 };

/* Each search is for a solution with one digit in one slot. A solution proves a candidate in every
 * slot, and a random one proves many that are new. A first round tries each digit briefly, so that
 * one hard digit does not use up the time of all the rest. */
struct true_candidates true_candidates_find(struct solver *solver, const struct puzzle *puzzle,
                                            const struct budget *budget)
{
    int slots = puzzle_slots(puzzle);
    value_set digits = value_set_of(puzzle_values(puzzle));
    value_set *found = NEW(value_set, slots), *refuted = NEW(value_set, slots);
    slot_value *solution = NEW(slot_value, slots);
    struct random random = {1};
    bool complete = false;
    solver_load(solver, puzzle, budget);
    for (int round = 0; round < 2 && !complete; round++) {
        complete = true;
        solver_limit_effort(solver, round == 0 ? BRIEF_EFFORT : 0);
        for (int slot = 0; slot < slots; slot++) {
            for (value_set open = digits & ~refuted[slot]; (open &= ~found[slot]);
                 open &= open - 1) {
                struct fact claim = {value_set_first(open), slot, false};
                enum outcome outcome = OUTCOME_UNKNOWN;
                if (!budget_spent(budget)) {
                    solver_prefer_random(solver, &random);
                    outcome = solver_find(solver, &claim, 1, solution);
                }
                if (outcome == OUTCOME_NONE) {
                    refuted[slot] |= value_bit(claim.value);
                    solver_require(solver, (struct fact){claim.value, slot, true});
                }
                for (int i = 0; outcome == OUTCOME_FOUND && i < slots; i++)
                    found[i] |= value_bit(solution[i]);
                complete &= outcome != OUTCOME_UNKNOWN;
            }
        }
    }
    free(refuted);
    free(solution);
    return (struct true_candidates){found, complete};
}
