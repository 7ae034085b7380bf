/* What holds in all of a puzzle's solutions, and what holds in any. */
#include "solver/diagnosis.h"

static void forget_differences(slot_value *marks, const slot_value *solution, int slots)
{
    for (int slot = 0; slot < slots; slot++)
        if (marks[slot] != solution[slot])
            marks[slot] = UNSET;
}

/* Each search either proves one slot or finds a solution that frees it, and often many more. */
struct shared_marks diagnose_shared(struct solver *solver, const struct puzzle *puzzle,
                                    const struct verdict *verdict, const struct budget *budget)
{
    int slots = puzzle_slots(puzzle);
    struct shared_marks shared = {marks_copy(puzzle, verdict->solutions[0]), true};
    if (verdict->uniqueness == VERDICT_UNIQUE)
        return shared;
    forget_differences(shared.marks, verdict->solutions[verdict->solution_count - 1], slots);

    slot_value *solution = NEW(slot_value, slots);
    solver_load(solver, puzzle, budget);
    solver_prefer(solver, verdict->solutions[0]);
    for (int slot = 0; slot < slots; slot++) {
        if (shared.marks[slot] == UNSET || puzzle_given(puzzle, slot) != UNSET)
            continue;
        struct fact denial = {shared.marks[slot], slot, true};
        enum outcome outcome =
            shared.complete ? solver_find(solver, &denial, 1, solution) : OUTCOME_UNKNOWN;
        if (outcome == OUTCOME_FOUND) {
            forget_differences(shared.marks, solution, slots);
        } else if (outcome == OUTCOME_NONE) {
            solver_require(solver, (struct fact){shared.marks[slot], slot, false});
        } else {
            shared.marks[slot] = UNSET;
            shared.complete = false;
        }
        budget_report(budget, slot, slots);
    }
    free(solution);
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
