/* Following suggestions to a unique puzzle. They can lead to a dead end, where no clue tells the
 * solutions apart. Then the changes nearest to it are taken back, more of them each time, and their
 * cells are barred for a while so that the next try goes another way. */
#include "puzzle/kind.h"
#include "solver/diagnosis.h"
#include "solver/repair/search.h"

enum {
    MOST_STEPS_BACK = 300,
    SPARE_STEPS_BACK = 8, /* Once there is a repair, or if the answer is not ours to choose. */
    PATIENCE = 12,        /* Steps back with no progress, before a clue of the setter's goes. */
};

struct walk {
    struct repair_search *search;
    const struct puzzle *start;
    struct puzzle *puzzle;
    bool *barred;
    int barred_count;
    int most_settled, stalled; /* Steps back since that last rose. */
};

/* The nearest cell that the walk has changed or, if not `changed`, that has its first clue. */
static int nearest_clue(struct walk *walk, int focus, bool changed)
{
    const struct puzzle *puzzle = walk->puzzle;
    int nearest = NOWHERE, *order = random_order(&walk->search->random, puzzle_cells(puzzle));
    for (int i = 0; i < puzzle_cells(puzzle); i++) {
        int cell = order[i];
        if (puzzle->clues[cell] != NO_CLUE &&
            (puzzle->clues[cell] != walk->start->clues[cell]) == changed &&
            (nearest == NOWHERE || grid_distance(puzzle->size, cell, focus) <
                                       grid_distance(puzzle->size, nearest, focus)))
            nearest = cell;
    }
    free(order);
    return nearest;
}

static int random_open_cell(struct walk *walk, const slot_value *shared)
{
    int slots = puzzle_slots(walk->puzzle), slot = random_below(&walk->search->random, slots);
    while (shared[slot] != UNSET)
        slot = (slot + 1) % slots;
    return puzzle_slot_cells(walk->puzzle, slot).first;
}

static void take_back(struct walk *walk, int cell, const clue_value *clues)
{
    orbit_put(puzzle_orbit(walk->puzzle, cell), walk->puzzle, clues);
    walk->barred[cell] = true;
    walk->barred_count++;
}

static void lift_bars(struct walk *walk)
{
    for (int cell = 0; cell < puzzle_cells(walk->puzzle); cell++)
        walk->barred[cell] = false;
    walk->barred_count = 0;
}

/* False if there is nowhere left to go. */
static bool step_back(struct walk *walk, const slot_value *shared)
{
    struct repair_search *search = walk->search;
    bool is_needed = !search->best && !walk->start->intended;
    if (search->steps_back++ >= (is_needed ? MOST_STEPS_BACK : SPARE_STEPS_BACK))
        return false;
    lift_bars(walk);
    int focus = random_open_cell(walk, shared), cell;
    for (int left = 1 + random_below(&search->random, 2 + walk->stalled / 2);
         left > 0 && (cell = nearest_clue(walk, focus, true)) != NOWHERE; left--)
        take_back(walk, cell, walk->start->clues);
    bool is_stuck = ++walk->stalled % PATIENCE == 0 || walk->barred_count == 0;
    if (is_stuck && is_needed && kind_allows_blanks(walk->start->kind) &&
        (cell = nearest_clue(walk, focus, false)) != NOWHERE)
        take_back(walk, cell, NULL);
    return walk->barred_count > 0;
}

/* Places a suggestion, or else steps back. False if it can do neither. */
static bool take_step(struct walk *walk, const struct verdict *verdict)
{
    struct repair_search *search = walk->search;
    struct shared_marks shared =
        diagnose_shared(search->solver, walk->puzzle, verdict, search->budget);
    struct suggestion suggestion = {0};
    bool has_room = repair_count_changes(search, walk->puzzle) + 1 < search->best_changes;
    if (has_room)
        suggestion = diagnose_suggestion(
            search->solver, walk->puzzle,
            (struct suggestion_terms){.shared = shared.marks, .barred = walk->barred},
            search->budget);
    bool going = true;
    if (suggestion.placement.count > 0) {
        placement_apply(&suggestion.placement, walk->puzzle);
        repair_note_progress(search, walk->puzzle, suggestion.settled);
        walk->stalled = suggestion.settled > walk->most_settled ? 0 : walk->stalled;
        walk->most_settled = MAX(walk->most_settled, suggestion.settled);
    } else if (has_room && walk->barred_count > 0) {
        lift_bars(walk);
    } else {
        going = step_back(walk, shared.marks);
    }
    free(shared.marks);
    return going;
}

void repair_by_suggestions(struct repair_search *search, const struct puzzle *start)
{
    struct walk walk = {.search = search,
                        .start = start,
                        .puzzle = puzzle_copy(start),
                        .barred = NEW(bool, puzzle_cells(start))};
    for (bool going = true; going;) {
        struct verdict verdict = verdict_find(search->solver, walk.puzzle, search->budget);
        if (verdict.uniqueness == VERDICT_UNIQUE)
            repair_offer(search, walk.puzzle, verdict.solutions[0]);
        going = verdict.uniqueness == VERDICT_MULTIPLE && take_step(&walk, &verdict);
        verdict_free(&verdict);
    }
    puzzle_free(walk.puzzle);
    free(walk.barred);
}
