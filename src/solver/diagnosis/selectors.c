#include "solver/diagnosis/selectors.h"

#include "puzzle/encoding.h"
#include "puzzle/kind.h"

void selectors_close(struct selectors *selectors)
{
    puzzle_free(selectors->built);
    LIST_FREE(selectors->claims);
    LIST_FREE(selectors->claimants);
}

bool clue_is_assumed(const struct puzzle *puzzle, clue_id id)
{
    return id < puzzle_cells(puzzle) && (puzzle->kind->given || puzzle->kind->list_bans);
}

/* Forbids a combination that a clue rules out, but only in searches that assume these selectors. */
static void forbid_under(struct solver *solver, const struct ban *ban, const struct fact *selectors,
                         int selector_count)
{
    struct fact facts[LONGEST_BAN + 2];
    for (int i = 0; i < ban->count + selector_count; i++)
        facts[i] = i < ban->count ? ban->facts[i] : selectors[i - ban->count];
    solver_forbid(solver, facts, ban->count + selector_count);
}

/* Appends the assumptions that switch a clue on: the values that it gives, or else its selector. */
static void add_claims(const struct puzzle *puzzle, int cell, struct fact selector,
                       fact_list *claims)
{
    if (!puzzle->kind->given)
        LIST_PUSH(*claims, selector);
    for (int part = 0; puzzle->kind->given && part < puzzle_parts(puzzle); part++) {
        int slot = puzzle_slot_in(puzzle, cell, part);
        if (puzzle_given(puzzle, slot) != UNSET)
            LIST_PUSH(*claims, (struct fact){puzzle_given(puzzle, slot), slot, false});
    }
}

void selector_claim_clue(struct solver *solver, const struct puzzle *puzzle, int cell,
                         struct fact selector, fact_list *claims)
{
    struct bans bans = {0};
    if (puzzle->kind->list_bans)
        puzzle->kind->list_bans(puzzle, cell, &bans);
    for (int i = 0; i < bans.list.count; i++)
        forbid_under(solver, &bans.list.items[i], &selector, 1);
    LIST_FREE(bans.list);
    add_claims(puzzle, cell, selector, claims);
}

/* Forbids what each clue rules out, conditional on a selector whose index is the clue's cell. */
static void state_bans(const struct selectors *selectors)
{
    const struct puzzle *puzzle = selectors->puzzle;
    struct bans bans = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle) && !budget_spent_at(selectors->budget, cell);
         cell++) {
        bans.list.count = 0;
        if (puzzle->clues[cell] != NO_CLUE)
            puzzle->kind->list_bans(puzzle, cell, &bans);
        for (int i = 0; i < bans.list.count; i++) {
            const struct ban *ban = &bans.list.items[i];
            struct fact both[] = {solver_selector(selectors->solver, cell),
                                  solver_selector(selectors->solver, ban->accomplice)};
            if (ban->accomplice < cell)
                forbid_under(selectors->solver, ban, both, ban->accomplice == NOWHERE ? 1 : 2);
        }
    }
    LIST_FREE(bans.list);
}

enum outcome selectors_find(struct selectors *selectors, const struct puzzle *part, int64_t effort)
{
    int cells = clue_is_assumed(part, 0) ? puzzle_cells(part) : 0; /* Lower ids are assumptions. */
    bool is_built = selectors->built != NULL;
    for (clue_id id = cells; is_built && id < puzzle_clue_ids(part); id++)
        is_built = selectors->built->clues[id] == part->clues[id];
    if (!is_built) {
        puzzle_free(selectors->built);
        selectors->built = puzzle_copy(part);
        for (int cell = 0; cell < cells; cell++)
            selectors->built->clues[cell] = NO_CLUE;
        bool has_bans = part->kind->list_bans != NULL;
        solver_load_with_selectors(selectors->solver, selectors->built, has_bans ? cells : 0,
                                   selectors->budget);
        if (has_bans)
            state_bans(selectors);
        if (selectors->excluded)
            solver_exclude(selectors->solver, selectors->excluded);
    }
    selectors->claims.count = selectors->claimants.count = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (part->clues[cell] != NO_CLUE)
            add_claims(part, cell, solver_selector(selectors->solver, cell), &selectors->claims);
        while (selectors->claimants.count < selectors->claims.count)
            LIST_PUSH(selectors->claimants, cell);
    }
    if (selectors->excluded)
        solver_prefer(selectors->solver, selectors->excluded);
    solver_limit_effort(selectors->solver, effort);
    return solver_find(selectors->solver, selectors->claims.items, selectors->claims.count, NULL);
}

bool *selectors_blame(struct selectors *selectors)
{
    const struct puzzle *built = selectors->built;
    bool *used = NEW(bool, puzzle_clue_ids(built));
    for (clue_id id = 0; id < puzzle_clue_ids(built); id++)
        used[id] = built->clues[id] != NO_CLUE;
    bool *blamed =
        solver_blame(selectors->solver, selectors->claims.items, selectors->claims.count);
    for (int i = 0; i < selectors->claims.count; i++)
        used[selectors->claimants.items[i]] |= blamed[i];
    free(blamed);
    return used;
}
