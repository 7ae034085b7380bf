/* The setter's intended solution: what it commits to, which clues are at odds with it, and
 * whether any clues could make it the only solution. */
#include "solver/diagnosis.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* Returns the marks that the setter is committed to, for the caller to free, or NULL if there
 * are none. While a loop is still open, the edges without a line do not count as crosses. */
static slot_value *intended_marks(const struct puzzle *puzzle)
{
    if (!puzzle->intended)
        return NULL;
    struct puzzle *blank = puzzle_without_clues(puzzle);
    bool finished = rules_won(blank, puzzle->intended);
    puzzle_free(blank);
    if (finished)
        return marks_completed(puzzle, puzzle->intended);
    slot_value *marks = marks_copy(puzzle, puzzle->intended);
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] == kind_resting_value(puzzle->kind))
            marks[slot] = UNSET;
    return marks;
}

bool intended_met(const struct puzzle *puzzle, const slot_value *solution)
{
    slot_value *marks = intended_marks(puzzle);
    bool met = !marks || marks_agree(puzzle, marks, solution);
    free(marks);
    return met;
}

enum outcome intended_solve(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget, slot_value *solution)
{
    slot_value *marks = intended_marks(puzzle);
    solver_load(solver, puzzle, budget);
    if (marks)
        solver_require_marks(solver, marks);
    free(marks);
    return solver_find(solver, NULL, 0, solution);
}

bool clue_fits_solution(const struct puzzle *puzzle, int cell, const slot_value *solution)
{
    clue_list clues = puzzle_fitting_clues(puzzle, solution, cell);
    bool fits = clue_list_has(&clues, puzzle->clues[cell]);
    LIST_FREE(clues);
    return fits;
}

/* The rule check may blame more than the clue at fault: it flags a whole loop for one pearl that
 * the loop misses. So a flagged clue is listed only if it does not fit the finished solution. */
int_list diagnose_disagreements(const struct puzzle *puzzle)
{
    int_list ids = {0};
    slot_value *marks = intended_marks(puzzle);
    if (!marks)
        return ids;
    struct puzzle *blank = puzzle_without_clues(puzzle);
    bool finished = rules_won(blank, marks);
    struct faults with = rules_check(puzzle, marks), without = rules_check(blank, marks);
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++) {
        bool blamed = clue_is_removable(puzzle, id) && with.at_id[id] && !without.at_id[id];
        if (blamed && finished && id < puzzle_cells(puzzle))
            blamed = !clue_fits_solution(puzzle, id, marks);
        bool differs = false;
        for (int part = 0; clue_is_given(puzzle, id) && part < puzzle_parts(puzzle); part++) {
            int slot = puzzle_slot_in(puzzle, id, part);
            slot_value given = puzzle_given(puzzle, slot);
            differs |= given != UNSET && marks[slot] != UNSET && marks[slot] != given;
        }
        if (clue_is_given(puzzle, id) ? differs : blamed)
            LIST_PUSH(ids, id);
    }
    faults_free(&with);
    faults_free(&without);
    puzzle_free(blank);
    free(marks);
    return ids;
}

int_list diagnose_undrawn(struct solver *solver, const struct puzzle *puzzle,
                          const struct budget *budget)
{
    int_list undrawn = {0};
    /* This applies only to kinds where drawing more can break no clue, as shading one more cell
     * repeats no number. */
    slot_value *marks = puzzle->kind->excluded_by ? intended_marks(puzzle) : NULL;
    if (!marks)
        return undrawn;
    slot_value resting = kind_resting_value(puzzle->kind), drawn = !resting;
    struct puzzle *blank = puzzle_without_clues(puzzle);
    solver_load(solver, blank, budget);
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
        if (marks[slot] == drawn)
            solver_require(solver, (struct fact){drawn, slot, false});
    for (int slot = 0; slot < puzzle_slots(puzzle) && undrawn.count < MOST_UNDRAWN; slot++)
        if (marks[slot] == resting &&
            solver_find(solver, &(struct fact){drawn, slot, false}, 1, NULL) == OUTCOME_FOUND)
            LIST_PUSH(undrawn, slot);
    puzzle_free(blank);
    free(marks);
    return undrawn;
}

void undrawn_spell(const struct puzzle *puzzle, const int_list *slots, struct text *out)
{
    int named = MIN(slots->count, MOST_UNDRAWN - 1);
    for (int i = 0; i < named; i++) {
        text_add_separator(out, i, slots->count, "or");
        text_add(out, slot_name(puzzle, slots->items[i]).text);
    }
    text_format(out, "%s can still be %s", named < slots->count ? " and more" : "",
                value_name(puzzle, 1).text);
}
