#include "maths/construction.h"

#include "puzzle/rules.h"
#include "solver/verdict.h"

static bool has_marks(const struct puzzle *puzzle, const slot_value *solution,
                      const slot_value *marks)
{
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] != UNSET && marks[slot] != solution[slot])
            return false;
    return true;
}

struct construction construction_prove(struct puzzle *puzzle, const slot_value *marks,
                                       const struct budget *budget)
{
    struct solver *solver = solver_new();
    struct verdict verdict = verdict_find(solver, puzzle, budget);
    struct construction result = {OUTCOME_FOUND, puzzle};
    if (verdict.uniqueness != VERDICT_UNIQUE || !rules_won(puzzle, verdict.solutions[0]) ||
        !has_marks(puzzle, verdict.solutions[0], marks)) {
        puzzle_free(puzzle);
        result = (struct construction){
            verdict.uniqueness == VERDICT_UNKNOWN ? OUTCOME_UNKNOWN : OUTCOME_NONE, NULL};
    }
    verdict_free(&verdict);
    solver_free(solver);
    return result;
}
