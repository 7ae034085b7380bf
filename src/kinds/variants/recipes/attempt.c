#include "kinds/variants/recipes/recipes.h"
#include "puzzle/constraint_forms.h"
#include "puzzle/kind.h"

void attempt_start_plain(struct attempt *attempt)
{
    attempt_clear_constraints(attempt);
    attempt->puzzle->kind->recipe->start(attempt);
}

void attempt_clear_givens(struct attempt *attempt)
{
    for (int cell = 0; cell < puzzle_cells(attempt->puzzle); cell++)
        attempt->puzzle->clues[cell] = NO_CLUE;
}

void attempt_clear_constraints(struct attempt *attempt)
{
    while (attempt->puzzle->constraints.count > 0)
        constraint_free(&attempt->puzzle->constraints.items[--attempt->puzzle->constraints.count]);
}

void attempt_add(struct attempt *attempt, const char *type, int number, const int *cells, int count)
{
    struct constraint constraint = {.type = constraint_type_named(attempt->puzzle->kind, type)};
    if (number != NO_NUMBER)
        LIST_PUSH(constraint.numbers, number);
    for (int i = 0; i < count; i++)
        LIST_PUSH(constraint.cells, cells[i]);
    puzzle_add_constraint(attempt->puzzle, constraint);
}

int count_sides_on(struct size size, const int *regions, int cell, int region)
{
    int sides = 0;
    for (enum direction way = NORTH; way <= WEST; way++) {
        int next = grid_step(size, cell, way);
        sides += next != NOWHERE && regions[next] == region;
    }
    return sides;
}
