#include "solver/hint.h"

#include "puzzle/partly_read.h"
#include "solver/verdict.h"

/* A check of the player's marks. `claims` lists them, earliest first; `settled` are checked. */
struct audit {
    struct solver *solver;
    struct fact *claims;
    int count, settled;
    slot_value *solution; /* A solution that agrees with every mark found right so far. */
};

/* Accepts the next marks as right, for as long as the known solution agrees with them. */
static void accept_agreeing(struct audit *audit)
{
    for (; audit->settled < audit->count; audit->settled++) {
        struct fact claim = audit->claims[audit->settled];
        if (audit->solution[claim.slot] != claim.value)
            break;
        solver_require(audit->solver, claim);
    }
}

/* Finds the next wrong mark by bisection. On OUTCOME_NONE, that mark is claims[settled]. */
static enum outcome find_mistake(struct audit *audit)
{
    accept_agreeing(audit);
    int failing = 0; /* The first `failing` marks leave no solution; 0 until that is known. */
    for (int end = audit->count; audit->settled < audit->count;) {
        enum outcome outcome = solver_find(audit->solver, audit->claims + audit->settled,
                                           end - audit->settled, audit->solution);
        if (outcome == OUTCOME_UNKNOWN)
            return outcome;
        if (outcome == OUTCOME_NONE)
            failing = end;
        accept_agreeing(audit);
        if (failing == audit->settled + 1)
            return OUTCOME_NONE;
        /* In a unique puzzle the first mark to disagree is the mistake, so it is tried next. */
        end = outcome == OUTCOME_NONE ? audit->settled + 1 : (audit->settled + failing + 1) / 2;
    }
    return OUTCOME_FOUND;
}

static struct mistake_check check_against_stated(const struct puzzle *puzzle,
                                                 const struct position *position, int most_mistakes)
{
    struct mistake_check check = {TRACK_ON, .solution = marks_completed(puzzle, puzzle->intended)};
    int_list moves = position_moves(position);
    for (int i = 0; i < moves.count; i++) {
        int slot = moves.items[i];
        if (position->marks[slot] == check.solution[slot])
            continue;
        check.track = TRACK_DEAD_END;
        if (check.mistakes.count < most_mistakes)
            LIST_PUSH(check.mistakes, slot);
    }
    LIST_FREE(moves);
    return check;
}

struct mistake_check mistakes_check(struct solver *solver, const struct puzzle *puzzle,
                                    const struct position *position, int most_mistakes,
                                    const struct budget *budget)
{
    if (puzzle_has_stated_solution(puzzle) && solver_finds_partly_read(solver, puzzle, budget))
        return check_against_stated(puzzle, position, most_mistakes);
    int_list moves = position_moves(position);
    struct audit audit = {solver, NEW(struct fact, moves.count), moves.count, 0,
                          NEW(slot_value, position->slot_count)};
    for (int i = 0; i < moves.count; i++)
        audit.claims[i] = (struct fact){position->marks[moves.items[i]], moves.items[i], false};
    LIST_FREE(moves);

    struct mistake_check check = {.track = TRACK_ON, .solution = audit.solution};
    solver_load(solver, puzzle, budget);
    enum outcome outcome = solver_find(solver, audit.claims, audit.count, audit.solution);
    if (outcome == OUTCOME_NONE) {
        outcome = solver_find(solver, NULL, 0, audit.solution);
        enum outcome rest = OUTCOME_NONE;
        while (outcome == OUTCOME_FOUND && check.mistakes.count < most_mistakes &&
               (rest = find_mistake(&audit)) == OUTCOME_NONE)
            LIST_PUSH(check.mistakes, audit.claims[audit.settled++].slot);
        check.track =
            rest == OUTCOME_UNKNOWN && check.mistakes.count == 0 ? TRACK_UNKNOWN : TRACK_DEAD_END;
    }
    if (outcome != OUTCOME_FOUND) {
        free(check.solution);
        check = (struct mistake_check){.track = outcome == OUTCOME_NONE ? TRACK_UNSOLVABLE
                                                                        : TRACK_UNKNOWN};
    }
    free(audit.claims);
    return check;
}

void mistake_check_free(struct mistake_check *check)
{
    LIST_FREE(check->mistakes);
    free(check->solution);
    *check = (struct mistake_check){0};
}
