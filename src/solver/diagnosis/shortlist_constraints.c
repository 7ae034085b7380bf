/* Constraints as candidates: the smallest of each type that the draft has, where it is still open.
 */
#include "puzzle/constraint.h"
#include "puzzle/kind.h"
#include "solver/diagnosis/shortlist.h"

enum { MOST_CONSTRAINTS = 150 };

/* Two of a form that share a cell would be hard to read, unless they lie between cells. */
static bool is_crowded(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *other = puzzle_constraint(puzzle, id);
        if (!other || other->type->form != constraint->type->form)
            continue;
        int shared = 0;
        for (int i = 0; i < constraint->cells.count; i++)
            shared += list_has(&other->cells, constraint->cells.items[i]);
        enum constraint_form form = other->type->form;
        if (form == FORM_OUTSIDE ? list_equal(&other->cells, &constraint->cells)
            : form == FORM_EDGE || form == FORM_BLOCK ? shared == constraint->cells.count
                                                      : shared > 0)
            return true;
    }
    return false;
}

/* Takes the constraint. One that would lift a rule of the whole board is no mere addition. */
static void add_constraint(struct shortlist *shortlist, struct constraint constraint)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    const slot_value *solution = shortlist->sample.items[0];
    bool wanted = !is_crowded(puzzle, &constraint);
    if (wanted && constraint_lacks_number(&constraint))
        constraint_fit_numbers(puzzle, &constraint, solution);
    if (wanted && constraint_holds(puzzle, &constraint, solution) &&
        !(constraint.type->is_structure && constraint.type->is_structure(puzzle, &constraint)))
        LIST_PUSH(shortlist->candidates, (struct candidate){.placement.constraint = constraint});
    else
        constraint_free(&constraint);
}

/* The smallest of its form that start from the cell: on it, towards a neighbour, or round a corner.
 */
static void offer_from(const struct puzzle *puzzle, const struct constraint_type *type, int cell,
                       constraint_list *offered)
{
    int east = grid_step(puzzle->size, cell, EAST), south = grid_step(puzzle->size, cell, SOUTH);
    if (type->form == FORM_CELL || type->form == FORM_OUTSIDE)
        constraints_offer(puzzle, type, &(int_list){&cell, 1, 1}, offered);
    else if (type->form == FORM_BLOCK && east != NOWHERE && south != NOWHERE)
        constraints_offer(puzzle, type, &(int_list){(int[]){cell, east, south, south + 1}, 4, 4},
                          offered);
    for (enum direction way = NORTH; way <= WEST; way++) {
        int pair[] = {cell, grid_step(puzzle->size, cell, way)};
        if (pair[1] != NOWHERE &&
            (type->form == FORM_EDGE || type->form == FORM_LINE || type->form == FORM_AREA))
            constraints_offer(puzzle, type, &(int_list){pair, 2, 2}, offered);
    }
}

static bool uses_type(const struct puzzle *puzzle, const struct constraint_type *type)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (clue_is_removable(puzzle, id) && puzzle_constraint(puzzle, id)->type == type)
            return true;
    return false;
}

static bool touches_open_area(const struct constraint *constraint, const slot_value *shared)
{
    for (int i = 0; i < constraint->cells.count; i++)
        if (shared[constraint->cells.items[i]] == UNSET)
            return true;
    return false;
}

void shortlist_gather_constraints(struct shortlist *shortlist)
{
    const struct puzzle *puzzle = shortlist->puzzle;
    constraint_list offered = {0};
    for (const struct constraint_type *type = puzzle->kind->constraint_types; type->name; type++)
        for (int cell = 0; cell < puzzle_cells(puzzle) && uses_type(puzzle, type) &&
                           !budget_spent(shortlist->budget);
             cell++)
            offer_from(puzzle, type, cell, &offered);
    int *order = random_order(&(struct random){1}, offered.count);
    for (int i = 0; i < offered.count && shortlist->candidates.count < MOST_CONSTRAINTS &&
                    !budget_spent(shortlist->budget);
         i++)
        if (touches_open_area(&offered.items[order[i]], shortlist->terms->shared))
            add_constraint(shortlist, constraint_copy(&offered.items[order[i]]));
    free(order);
    constraint_list_free(&offered);
}
