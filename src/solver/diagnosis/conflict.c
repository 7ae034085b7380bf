/* Finds a minimal set of contradictory clues, by removing clues while there is no solution. */
#include "puzzle/rules.h"
#include "solver/diagnosis.h"
#include "solver/diagnosis/selectors.h"

/* How hard to try to show that some clues have no solution: by the rule check, within so many
 * dead ends, or without limit. The conflict is shrunk by the lighter means first, which is
 * quicker and leads to a conflict that a person can see. */
enum { BY_RULE_CHECK = -1, BY_ANY_MEANS = 0, CULPRIT_EFFORT = 1000 };
static const int64_t efforts[] = {BY_RULE_CHECK, 1, 100, BY_ANY_MEANS};

struct shrinking {
    struct selectors selectors;
    struct puzzle *rest; /* The puzzle with only the clues not yet removed. */
    /* For each clue id, whether removing the clue is known to allow a solution. */
    bool *needed;
    int64_t effort;
    bool out_of_time;
};

/* Looks for a solution of the clues that are left. If there is none, the clues that the proof
 * did not use are dropped at once. */
static enum outcome try_rest(struct shrinking *shrinking)
{
    const struct budget *budget = shrinking->selectors.budget;
    if ((shrinking->out_of_time = budget_spent(budget)))
        return OUTCOME_UNKNOWN;
    if (shrinking->effort == BY_RULE_CHECK) {
        slot_value *givens = marks_new(shrinking->rest);
        struct faults faults = rules_check(shrinking->rest, givens);
        bool broken = faults.count > 0;
        faults_free(&faults);
        free(givens);
        return broken ? OUTCOME_NONE : OUTCOME_UNKNOWN;
    }
    enum outcome outcome =
        selectors_find(&shrinking->selectors, shrinking->rest, shrinking->effort);
    shrinking->out_of_time = outcome == OUTCOME_UNKNOWN && budget_spent(budget);
    if (outcome == OUTCOME_NONE) {
        bool *used = selectors_blame(&shrinking->selectors);
        for (clue_id id = 0; id < puzzle_clue_ids(shrinking->rest); id++)
            if (!used[id])
                shrinking->rest->clues[id] = NO_CLUE;
        free(used);
    }
    return outcome;
}

/* Removes all of these clues if the contradiction survives that, and else tries each half. */
static void drop_clues(struct shrinking *shrinking, const clue_id *ids, int count)
{
    if (count == 0 || shrinking->out_of_time)
        return;
    for (int i = 0; i < count; i++)
        shrinking->rest->clues[ids[i]] = NO_CLUE;
    enum outcome outcome = try_rest(shrinking);
    if (outcome == OUTCOME_NONE)
        return;
    for (int i = 0; i < count; i++)
        shrinking->rest->clues[ids[i]] = shrinking->selectors.puzzle->clues[ids[i]];
    if (count == 1) {
        shrinking->needed[ids[0]] = outcome == OUTCOME_FOUND;
        return;
    }
    drop_clues(shrinking, ids, count / 2);
    drop_clues(shrinking, ids + count / 2, count - count / 2);
}

/* Marks as needed each clue without which the whole puzzle has a solution, as is the case for a
 * typo. With nearly all the clues that search is short, whereas with the few that are left it
 * could be long. */
static void find_culprits(struct shrinking *shrinking)
{
    struct puzzle *others = puzzle_copy(shrinking->selectors.puzzle);
    for (clue_id id = 0; id < puzzle_clue_ids(others) && !budget_spent(shrinking->selectors.budget);
         id++) {
        if (shrinking->needed[id] || !clue_is_removable(shrinking->rest, id))
            continue;
        others->clues[id] = NO_CLUE;
        shrinking->needed[id] =
            selectors_find(&shrinking->selectors, others, CULPRIT_EFFORT) == OUTCOME_FOUND;
        others->clues[id] = shrinking->rest->clues[id];
    }
    puzzle_free(others);
}

/* Tries to remove each clue that is not known to be needed. After the first proof, most of the
 * clues that it could say nothing about will turn out needless, so those are tried in bulk, by
 * halving, rather than singly. */
static void drop_each_clue(struct shrinking *shrinking, bool first_proof)
{
    int_list halved = {0};
    for (clue_id id = 0; id < puzzle_clue_ids(shrinking->rest); id++) {
        if (shrinking->needed[id] || !clue_is_removable(shrinking->rest, id))
            continue;
        if (first_proof &&
            (shrinking->effort == BY_RULE_CHECK || !clue_is_assumed(shrinking->rest, id)))
            LIST_PUSH(halved, id);
        else
            drop_clues(shrinking, &id, 1);
    }
    drop_clues(shrinking, halved.items, halved.count);
    LIST_FREE(halved);
}

static struct clue_set shrink(struct solver *solver, const struct puzzle *puzzle, bool least,
                              const struct budget *budget)
{
    struct shrinking shrinking = {
        .selectors = {.solver = solver, .budget = budget, .puzzle = puzzle},
        .rest = puzzle_copy(puzzle),
        .needed = NEW(bool, puzzle_clue_ids(puzzle))};
    bool refuted = false;
    /* A board too large to play is always full, so the rule check alone finds its conflicts. */
    for (int i = 0; i < (puzzle_is_playable(puzzle) ? COUNT_OF(efforts) : 1); i++) {
        shrinking.effort = efforts[i];
        if (refuted && shrinking.effort == BY_ANY_MEANS) {
            if (!least || shrinking.out_of_time)
                break;
            find_culprits(&shrinking);
        }
        if (refuted)
            drop_each_clue(&shrinking, false);
        else if ((refuted = try_rest(&shrinking) == OUTCOME_NONE))
            drop_each_clue(&shrinking, true);
    }
    struct clue_set conflict = {puzzle_removable_clues(shrinking.rest), !shrinking.out_of_time};
    selectors_close(&shrinking.selectors);
    puzzle_free(shrinking.rest);
    free(shrinking.needed);
    return conflict;
}

struct clue_set diagnose_conflict(struct solver *solver, const struct puzzle *puzzle,
                                  const struct budget *budget)
{
    return shrink(solver, puzzle, true, budget);
}

struct clue_set diagnose_small_conflict(struct solver *solver, const struct puzzle *puzzle,
                                        const struct budget *budget)
{
    return shrink(solver, puzzle, false, budget);
}
