#include "solver/solver.h"

#include "puzzle/encoding.h"
#include "puzzle/kind.h"

enum { FAILURES_BEFORE_GUESSING = 50, GUESSES = 20 };

struct solver {
    struct encoding encoding;
    int slot_count, selector_count, slot_capacity; /* Selectors are numbered after the slots. */
    const struct kind *kind;
    struct size size;
    /* A puzzle of the shape that the matrix can be reused for; NULL if it cannot be reused. */
    struct puzzle *shape;
    bool sealed; /* False if the budget ran out while building: every answer is then unknown. */
    const struct budget *budget;
    int64_t max_failures;
    int_list facts; /* What the current search assumes, as the engine numbers it. */
    int_list scratch;
    struct random guessing;
    bool refuted; /* True if the search assumes a value that is out of range, so it must fail. */
};

struct solver *solver_new(void)
{
    struct solver *solver = NEW(struct solver, 1);
    solver->encoding.dlx = dlx_new();
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    dlx_free(solver->encoding.dlx);
    free(solver->encoding.slots);
    puzzle_free(solver->shape);
    LIST_FREE(solver->facts);
    LIST_FREE(solver->scratch);
    free(solver);
}

static void build_matrix(struct solver *solver, const struct puzzle *puzzle, int selector_count,
                         const slot_value *settled)
{
    struct encoding *encoding = &solver->encoding;
    solver->kind = puzzle->kind;
    solver->size = puzzle->size;
    solver->slot_count = puzzle_slots(puzzle);
    solver->selector_count = selector_count;
    *encoding = (struct encoding){
        .dlx = encoding->dlx,
        .slots = memory_reserve(encoding->slots, &solver->slot_capacity,
                                solver->slot_count + selector_count, sizeof *encoding->slots),
        .budget = solver->budget,
        .settled = settled,
        .single_use = puzzle->kind->encodes_clues || settled,
    };
    dlx_clear(encoding->dlx);
    /* Encoding is skipped once time is up, since a caller's loop may load many more puzzles
     * before it notices. */
    if (!budget_spent(solver->budget))
        puzzle->kind->encode(puzzle, encoding);
    for (int i = 0; i < selector_count; i++)
        encoding->slots[solver->slot_count + i] =
            (struct binding){0, dlx_add_coloured(encoding->dlx, 2), 2};
    solver->sealed = dlx_seal(encoding->dlx, solver->budget);
    puzzle_free(solver->shape);
    solver->shape = solver->sealed && !encoding->single_use ? puzzle_copy(puzzle) : NULL;
}

enum { NO_CHOICE = -1 };

/* Returns the engine's choice that gives the slot this value, or NO_CHOICE if there is none. */
static dlx_choice choice_for(const struct solver *solver, int slot, slot_value value)
{
    struct binding binding = solver->encoding.slots[slot];
    if (value < binding.first_value || value - binding.first_value >= binding.count)
        return NO_CHOICE;
    return binding.first_choice + (int)(value - binding.first_value);
}

/* Builds or resets the matrix, and requires the settled marks or, if there are none, the givens. */
static void load(struct solver *solver, const struct puzzle *puzzle, int selector_count,
                 const slot_value *settled, const struct budget *budget)
{
    solver->budget = budget;
    solver->max_failures = 0;
    solver->guessing = (struct random){0};
    bool is_new = !solver->shape || selector_count > solver->selector_count ||
                  !puzzle_same_shape(solver->shape, puzzle);
    if (is_new)
        build_matrix(solver, puzzle, selector_count, settled);
    if (!solver->sealed)
        return;
    int_list *taken = &solver->scratch;
    bool possible = !solver->encoding.impossible;
    taken->count = 0;
    for (int slot = 0; (settled || puzzle->kind->given) && slot < solver->slot_count; slot++) {
        slot_value given = settled ? settled[slot] : puzzle->kind->given(puzzle, slot);
        dlx_choice choice = given == UNSET ? NO_CHOICE : choice_for(solver, slot, given);
        if (choice != NO_CHOICE)
            LIST_PUSH(*taken, choice);
        else
            possible &= given == UNSET;
    }
    if (!is_new || taken->count > 0)
        dlx_reset(solver->encoding.dlx, taken->items, taken->count);
    if (!possible)
        dlx_forbid(solver->encoding.dlx, NULL, 0);
}

struct fact solver_selector(const struct solver *solver, int index)
{
    return (struct fact){1, solver->slot_count + index, false};
}

void solver_load(struct solver *solver, const struct puzzle *puzzle, const struct budget *budget)
{
    load(solver, puzzle, 0, NULL, budget);
}

void solver_load_settled(struct solver *solver, const struct puzzle *puzzle,
                         const slot_value *marks, const struct budget *budget)
{
    load(solver, puzzle, 0, marks, budget);
}

void solver_load_with_selectors(struct solver *solver, const struct puzzle *puzzle, int count,
                                const struct budget *budget)
{
    load(solver, puzzle, count, NULL, budget);
}

/* Translates facts about slots into the engine's numbering, leaving out denials of values that the
 * slot can never take. Returns false if a fact asserts such a value. */
static bool translate(const struct solver *solver, const struct fact *claims, int count,
                      int_list *facts)
{
    bool possible = true;
    facts->count = 0;
    for (int i = 0; i < count; i++) {
        dlx_choice choice = choice_for(solver, claims[i].slot, claims[i].value);
        if (choice != NO_CHOICE)
            LIST_PUSH(*facts, claims[i].denied ? dlx_dropped(choice) : dlx_taken(choice));
        else
            possible &= claims[i].denied;
    }
    return possible;
}

void solver_forbid(struct solver *solver, const struct fact *facts, int count)
{
    if (solver->sealed && translate(solver, facts, count, &solver->scratch))
        dlx_forbid(solver->encoding.dlx, solver->scratch.items, solver->scratch.count);
}

void solver_require(struct solver *solver, struct fact claim)
{
    claim.denied = !claim.denied;
    solver_forbid(solver, &claim, 1);
}

void solver_require_marks(struct solver *solver, const slot_value *marks)
{
    for (int slot = 0; slot < solver->slot_count; slot++)
        if (marks[slot] != UNSET)
            solver_require(solver, (struct fact){marks[slot], slot, false});
}

/* Adds the engine's fact for each set mark. Returns false if a slot can never take its mark. */
static bool translate_marks(const struct solver *solver, const slot_value *marks, int_list *facts)
{
    bool possible = true;
    for (int slot = 0; slot < solver->slot_count; slot++) {
        dlx_choice choice = choice_for(solver, slot, marks[slot]);
        if (choice != NO_CHOICE)
            LIST_PUSH(*facts, dlx_taken(choice));
        possible &= choice != NO_CHOICE || marks[slot] == UNSET;
    }
    return possible;
}

void solver_exclude(struct solver *solver, const slot_value *marks)
{
    solver->scratch.count = 0;
    if (solver->sealed && translate_marks(solver, marks, &solver->scratch))
        dlx_forbid(solver->encoding.dlx, solver->scratch.items, solver->scratch.count);
}

void solver_limit_effort(struct solver *solver, int64_t failures)
{
    solver->max_failures = failures;
}

void solver_prefer(struct solver *solver, const slot_value *marks)
{
    for (int slot = 0; solver->sealed && slot < solver->slot_count; slot++)
        if (choice_for(solver, slot, marks[slot]) != NO_CHOICE)
            dlx_prefer(solver->encoding.dlx, choice_for(solver, slot, marks[slot]));
}

void solver_prefer_random(struct solver *solver, struct random *random)
{
    int *order = random_order(random, solver->slot_count);
    for (int i = 0; solver->sealed && i < solver->slot_count; i++) {
        struct binding binding = solver->encoding.slots[order[i]];
        dlx_prefer(solver->encoding.dlx,
                   binding.first_choice + random_below(random, binding.count));
    }
    free(order);
}

static enum outcome search(struct solver *solver, int64_t max_failures, slot_value *solution)
{
    dlx_start(solver->encoding.dlx, (struct dlx_query){.assumptions = solver->facts.items,
                                                       .assumption_count = solver->facts.count,
                                                       .max_failures = max_failures,
                                                       .budget = solver->budget});
    /* The engine checks the budget only now and then, so a run of short searches might never
     * check it. */
    return budget_spent(solver->budget) ? OUTCOME_UNKNOWN : solver_next(solver, solution);
}

/* Fills `marks` with the values that are already required or are assumed, and UNSET elsewhere. */
static void list_known(struct solver *solver, const struct fact *claims, int claim_count,
                       slot_value *marks)
{
    dlx_start(solver->encoding.dlx, (struct dlx_query){0});
    for (int slot = 0; slot < solver->slot_count; slot++) {
        struct binding binding = solver->encoding.slots[slot];
        marks[slot] = UNSET;
        for (int i = 0; i < binding.count; i++)
            if (dlx_holds(solver->encoding.dlx, dlx_taken(binding.first_choice + i)))
                marks[slot] = binding.first_value + i;
    }
    for (int i = 0; i < claim_count; i++)
        if (!claims[i].denied && claims[i].slot < solver->slot_count)
            marks[claims[i].slot] = claims[i].value;
}

/* If a short search gets nowhere, asks the kind to guess a solution, and has the engine check it.
 * The next search tries the choices of an accepted guess first, and so finds it at once. */
static void prefer_guess(struct solver *solver, const struct fact *claims, int claim_count)
{
    if (search(solver, FAILURES_BEFORE_GUESSING, NULL) != OUTCOME_UNKNOWN)
        return;
    slot_value *marks = NEW(slot_value, solver->slot_count);
    bool accepted = false;
    for (int i = 0, claimed = solver->facts.count;
         i < GUESSES && !accepted && !budget_spent(solver->budget); i++) {
        list_known(solver, claims, claim_count, marks);
        if (!solver->kind->guess(solver->size, &solver->guessing, marks))
            continue;
        translate_marks(solver, marks, &solver->facts);
        accepted = search(solver, 0, NULL) == OUTCOME_FOUND;
        solver->facts.count = claimed;
    }
    free(marks);
}

enum outcome solver_find(struct solver *solver, const struct fact *claims, int claim_count,
                         slot_value *solution)
{
    if (!solver->sealed)
        return OUTCOME_UNKNOWN;
    solver->refuted = !translate(solver, claims, claim_count, &solver->facts);
    if (solver->kind->guess && solver->max_failures == 0)
        prefer_guess(solver, claims, claim_count);
    return search(solver, solver->max_failures, solution);
}

enum outcome solver_next(struct solver *solver, slot_value *solution)
{
    if (!solver->sealed)
        return OUTCOME_UNKNOWN;
    enum dlx_result result = solver->refuted ? DLX_EXHAUSTED : dlx_next(solver->encoding.dlx);
    if (result != DLX_FOUND)
        return result == DLX_EXHAUSTED ? OUTCOME_NONE : OUTCOME_UNKNOWN;
    for (int slot = 0; solution && slot < solver->slot_count; slot++) {
        struct binding binding = solver->encoding.slots[slot];
        dlx_choice choice = dlx_taken_among(solver->encoding.dlx, binding.first_choice);
        solution[slot] = binding.first_value + (choice - binding.first_choice);
    }
    return OUTCOME_FOUND;
}

enum outcome solver_next_within(struct solver *solver, int64_t failures, slot_value *solution)
{
    dlx_allow_failures(solver->encoding.dlx, failures);
    return solver_next(solver, solution);
}

bool *solver_blame(struct solver *solver, const struct fact *claims, int claim_count)
{
    bool *blamed = NEW(bool, claim_count), *failed = NEW(bool, claim_count);
    if (!solver->refuted)
        dlx_blame(solver->encoding.dlx, failed);
    for (int i = 0, fact = 0; i < claim_count; i++) {
        bool assumed = choice_for(solver, claims[i].slot, claims[i].value) != NO_CHOICE;
        blamed[i] = assumed ? failed[fact++] : !claims[i].denied;
    }
    free(failed);
    return blamed;
}
