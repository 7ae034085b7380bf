#include "puzzle/clues.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"

bool clue_is_removable(const struct puzzle *puzzle, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    if (constraint && constraint->type->form == FORM_GLOBAL)
        return false;
    if (constraint && constraint->type->is_structure)
        return !constraint->type->is_structure(puzzle, constraint);
    return puzzle->clues[id] != NO_CLUE;
}

int_list puzzle_removable_clues(const struct puzzle *puzzle)
{
    int_list ids = {0};
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++)
        if (clue_is_removable(puzzle, id))
            LIST_PUSH(ids, id);
    return ids;
}

int_list puzzle_constraint_ids(const struct puzzle *puzzle)
{
    int_list ids = {0};
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (puzzle_constraint(puzzle, id))
            LIST_PUSH(ids, id);
    return ids;
}

clue_id puzzle_find_constraint(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (puzzle_constraint(puzzle, id) &&
            constraint_equal(puzzle_constraint(puzzle, id), constraint))
            return id;
    return NOWHERE;
}

int puzzle_clue_count(const struct puzzle *puzzle)
{
    int count = 0;
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++)
        count += clue_is_removable(puzzle, id);
    return count;
}

bool cell_needs_clue(const struct puzzle *puzzle, int cell)
{
    return puzzle->clues[cell] == NO_CLUE &&
           (!kind_allows_blanks(puzzle->kind) || puzzle_wants_clue(puzzle, cell));
}

bool clue_may_be_overwritten(const struct puzzle *puzzle, int cell)
{
    return puzzle->clues[cell] != NO_CLUE && !kind_allows_blanks(puzzle->kind);
}

bool clue_is_filler(const struct puzzle *puzzle, int cell)
{
    return clue_may_be_overwritten(puzzle, cell) && puzzle->filler && puzzle->filler[cell];
}

bool clue_is_given(const struct puzzle *puzzle, clue_id id)
{
    return puzzle->kind->given && id < puzzle_cells(puzzle) && puzzle->clues[id] != NO_CLUE;
}

static struct puzzle *copy_without(const struct puzzle *puzzle,
                                   bool (*goes)(const struct puzzle *puzzle, clue_id id))
{
    struct puzzle *copy = puzzle_copy(puzzle);
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++)
        if (goes(puzzle, id))
            copy->clues[id] = NO_CLUE;
    return copy;
}

struct puzzle *puzzle_without_clues(const struct puzzle *puzzle)
{
    return copy_without(puzzle, clue_is_removable);
}

struct puzzle *puzzle_without_givens(const struct puzzle *puzzle)
{
    return copy_without(puzzle, clue_is_given);
}

clue_list puzzle_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell)
{
    bool open = false;
    for (int part = 0; solution && part < puzzle_parts(puzzle); part++)
        open |= solution[puzzle_slot_in(puzzle, cell, part)] == UNSET;
    clue_list clues = {0};
    if (!open || kind_resting_value(puzzle->kind) != UNSET)
        puzzle->kind->fitting_clues(puzzle, solution, cell, &clues);
    return clues;
}

bool clue_list_has(const clue_list *clues, clue_value clue)
{
    for (int i = 0; i < clues->count; i++)
        if (clues->items[i] == clue)
            return true;
    return false;
}

void placement_apply(const struct placement *placement, struct puzzle *puzzle)
{
    for (int i = 0; i < placement->count; i++)
        puzzle->clues[placement->cells[i]] = placement->clues[i];
    if (placement->constraint.type)
        puzzle_add_constraint(puzzle, constraint_copy(&placement->constraint));
}

void placement_spell(const struct placement *placement, const struct puzzle *puzzle,
                     struct word (*name)(const struct puzzle *puzzle, clue_value clue),
                     struct text *out)
{
    for (int i = 0; i < placement->count; i++) {
        int cell = placement->cells[i];
        text_add_separator(out, i, placement->count, "and");
        text_add(out, name(puzzle, placement->clues[i]).text);
        if (puzzle->clues[cell] != NO_CLUE)
            text_format(out, " in place of %s", name(puzzle, puzzle->clues[cell]).text);
        text_format(out, " at %s", cell_name(puzzle, cell).text);
    }
    if (placement->constraint.type)
        constraint_spell(puzzle, &placement->constraint, out);
}

void placement_free(struct placement *placement)
{
    constraint_free(&placement->constraint);
    *placement = (struct placement){0};
}

void pattern_free(struct pattern *pattern)
{
    puzzle_free(pattern->draft);
    pattern->draft = NULL;
    LIST_FREE(pattern->marked);
}

bool pattern_has_clue(const struct pattern *pattern, int cell)
{
    return pattern->draft->clues[cell] != NO_CLUE || list_has(&pattern->marked, cell);
}
