#include "support/random_constraints.h"

#include <limits.h>
#include <string.h>

#include "puzzle/constraint.h"
#include "support/statements.h"
#include "support/testing.h"

enum { TRIES = 200, LONGEST = 7 };

/* What stays the same from try to try, so that the easiest shapes to fit do not crowd out the rest.
 */
struct plan {
    struct random *random;
    const struct puzzle *puzzle;
    const slot_value *grid;
    int length;
    int head; /* Of a line: how many cells its shaft may leave from. */
    bool has_number, may_return, fitted;
    const bool *taken; /* In a tiling, the cells that an area must keep off; else NULL. */
};

static bool one_in(struct random *random, int odds)
{
    return random_below(random, odds) == 0;
}

static struct offset random_step(struct random *random, bool straight, bool slanting)
{
    for (;;) {
        int way = random_below(random, 9);
        struct offset step = {way / 3 - 1, way % 3 - 1};
        if (step.down && step.right ? slanting : straight && (step.down || step.right))
            return step;
    }
}

static int cell_beside(const struct plan *plan, int cell, bool slanting)
{
    int next = NOWHERE;
    while (next == NOWHERE)
        next = grid_move(plan->puzzle->size, cell, random_step(plan->random, true, slanting));
    return next;
}

static int first_cell(const struct plan *plan)
{
    const struct puzzle *puzzle = plan->puzzle;
    for (int cell = 0; plan->taken && cell < puzzle_cells(puzzle); cell++)
        if (!plan->taken[cell])
            return cell;
    const int_list *before =
        puzzle->constraints.count ? &LIST_LAST(puzzle->constraints).cells : NULL;
    if (before && before->count && one_in(plan->random, 2))
        return cell_beside(plan, LIST_LAST(*before), false);
    return random_below(plan->random, puzzle_cells(puzzle));
}

static void draw_corner(const struct plan *plan, int_list *cells)
{
    int side = plan->puzzle->size.rows, cell = first_cell(plan);
    int corner = MIN(cell / side, side - 2) * side + MIN(cell % side, side - 2);
    for (int i = 0; i < 4; i++)
        LIST_PUSH(*cells, corner + i / 2 * side + i % 2);
    random_shuffle(plan->random, cells->items, cells->count);
}

static void draw_line(const struct plan *plan, int_list *cells)
{
    LIST_PUSH(*cells, first_cell(plan));
    for (int refusals = 0; cells->count < plan->length;) {
        int from =
            cells->count == plan->head ? random_below(plan->random, plan->head) : cells->count - 1;
        int next = cell_beside(plan, cells->items[from], true);
        if (plan->may_return || !list_has(cells, next) || refusals++ > TRIES)
            LIST_PUSH(*cells, next);
    }
}

static void draw_area(const struct plan *plan, bool in_halves, int_list *cells)
{
    int size = plan->length + (in_halves && plan->length % 2);
    LIST_PUSH(*cells, first_cell(plan));
    for (int tries = 0; cells->count < size && tries < 10 * size; tries++) {
        int from = cells->items[random_below(plan->random, cells->count)];
        bool jumps = in_halves || one_in(plan->random, 6);
        int next = jumps ? first_cell(plan) : cell_beside(plan, from, false);
        if (in_halves || !(list_has(cells, next) || (plan->taken && plan->taken[next])))
            LIST_PUSH(*cells, next);
    }
}

static void draw_outside(const struct plan *plan, bool slants, int_list *cells)
{
    struct size size = plan->puzzle->size;
    struct offset step = random_step(plan->random, !slants, slants);
    int cell = first_cell(plan);
    for (int back = cell; back != NOWHERE;
         back = grid_move(size, back, (struct offset){-step.down, -step.right}))
        cell = back;
    for (; cell != NOWHERE; cell = grid_move(size, cell, step))
        LIST_PUSH(*cells, cell);
}

static void draw_cells(const struct plan *plan, struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    int_list *cells = &constraint->cells;
    cells->count = 0;
    if (type->form == FORM_CELL || type->form == FORM_EDGE)
        LIST_PUSH(*cells, first_cell(plan));
    if (type->form == FORM_EDGE)
        LIST_PUSH(*cells, cell_beside(plan, cells->items[0], false));
    if (type->form == FORM_BLOCK)
        draw_corner(plan, cells);
    if (type->form == FORM_LINE)
        draw_line(plan, cells);
    if (type->form == FORM_AREA)
        draw_area(plan, type->in_halves, cells);
    if (type->form == FORM_OUTSIDE)
        draw_outside(plan, type->slants, cells);
}

/* A number of the size that some rule might want: a small one, or near the sum or the product. */
static int likely_number(const struct plan *plan, const int_list *cells)
{
    int sum = 0, product = 1;
    for (int i = 0; i < cells->count; i++) {
        sum += (int)plan->grid[cells->items[i]];
        product *= product < INT_MAX / 100 ? (int)plan->grid[cells->items[i]] : 1;
    }
    int small = random_below(plan->random, plan->puzzle->size.rows + 1);
    int numbers[] = {small, small, sum - 1 + small % 3, random_below(plan->random, sum), product};
    int number = numbers[random_below(plan->random, COUNT_OF(numbers))];
    return one_in(plan->random, 50) ? INT_MAX : number;
}

static void draw_numbers(const struct plan *plan, struct constraint *constraint)
{
    int side = plan->puzzle->size.rows;
    constraint->numbers.count = 0;
    if (constraint->type->numbers == TAKES_DIGITS) {
        while (constraint->numbers.count < MIN(1 + plan->length % 4, side))
            LIST_PUSH(constraint->numbers, 1 + random_below(plan->random, side));
    } else if (plan->has_number) {
        LIST_PUSH(constraint->numbers, constraint->type->has_head
                                           ? plan->head
                                           : likely_number(plan, &constraint->cells));
    }
}

static void admit(struct puzzle *puzzle, struct constraint constraint)
{
    struct error error = {0};
    if (!puzzle_admit_constraint(puzzle, constraint, &error))
        fail_msg("%s", error.cause);
}

/* Settles for a shorter one where it must. */
static void add_planned(struct plan plan, struct puzzle *puzzle, const struct constraint_type *type)
{
    struct constraint constraint = {.type = type};
    for (; plan.length >= (type->form == FORM_LINE ? 2 : 1); plan.length--) {
        plan.head = MIN(plan.head, plan.length - 1);
        for (int i = 0; i < TRIES; i++) {
            draw_cells(&plan, &constraint);
            draw_numbers(&plan, &constraint);
            if (!plan.fitted || statement_holds(puzzle, &constraint, plan.grid)) {
                admit(puzzle, constraint);
                return;
            }
        }
    }
    constraint_free(&constraint);
}

void add_random_constraint(struct random *random, struct puzzle *puzzle,
                           const struct constraint_type *type, const slot_value *grid, bool fitted)
{
    struct plan plan = {.random = random, .puzzle = puzzle, .grid = grid, .fitted = fitted};
    int side = puzzle->size.rows, lengths[] = {3, 3, LONGEST, 2 * side};
    plan.length = (type->form == FORM_LINE ? 2 : 1) +
                  random_below(random, lengths[fitted + random_below(random, 3)]);
    plan.may_return = one_in(random, 3);
    plan.has_number =
        type->numbers == TAKES_NUMBER || (type->numbers == MAY_TAKE_NUMBER && !one_in(random, 3));
    plan.head = type->has_head && plan.has_number ? 1 + random_below(random, fitted ? 2 : 3) : 1;
    add_planned(plan, puzzle, type);
}

void add_random_tiling(struct random *random, struct puzzle *puzzle,
                       const struct constraint_type *type, const slot_value *grid)
{
    bool *taken = NEW(bool, puzzle_cells(puzzle));
    struct plan plan = {random, puzzle, grid, .fitted = true, .taken = taken};
    plan.has_number = type->numbers != TAKES_NO_NUMBER;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (taken[cell])
            continue;
        plan.length = 2 + random_below(random, 4);
        add_planned(plan, puzzle, type);
        const int_list *area = &LIST_LAST(puzzle->constraints).cells;
        for (int i = 0; i < area->count; i++)
            taken[area->items[i]] = true;
    }
    free(taken);
}

/* A mark on the edge: with no number if that holds, or else with one that does, if any. */
static struct constraint mark_on(const struct puzzle *puzzle, const char *name, struct ends ends,
                                 const slot_value *grid)
{
    struct constraint mark = {.type = constraint_type_named(puzzle->kind, name)};
    LIST_PUSH(mark.cells, ends.first);
    LIST_PUSH(mark.cells, ends.second);
    for (int number = 1; mark.type->numbers == MAY_TAKE_NUMBER && number <= puzzle->size.rows &&
                         !statement_holds(puzzle, &mark, grid);
         number++) {
        mark.numbers.count = 0;
        LIST_PUSH(mark.numbers, number);
    }
    return mark;
}

static const struct excuse {
    const char *global, *marks[2];
    bool needs[2]; /* Whether the rule forbids a bare edge on which that mark would hold. */
} excuses[] = {{"nonconsecutive", {"white", "black"}, {true, false}},
               {"nonratio", {"white", "black"}, {false, true}},
               {"non-xv", {"x", "v"}, {true, true}}};

static void excuse_edge(struct random *random, struct puzzle *puzzle, const struct excuse *excuse,
                        struct ends ends, const slot_value *grid)
{
    struct constraint marks[2];
    bool fits[2], wanted = one_in(random, 12);
    for (int i = 0; i < 2; i++) {
        marks[i] = mark_on(puzzle, excuse->marks[i], ends, grid);
        fits[i] = statement_holds(puzzle, &marks[i], grid);
        wanted |= fits[i] && excuse->needs[i] && marks[i].numbers.count == 0;
    }
    int chosen = fits[0] && fits[1] ? random_below(random, 2) : fits[1];
    if (wanted && fits[chosen])
        admit(puzzle, constraint_copy(&marks[chosen]));
    constraint_free(&marks[0]);
    constraint_free(&marks[1]);
}

static const struct excuse *excuse_for(const struct constraint_type *global)
{
    for (int i = 0; i < COUNT_OF(excuses); i++)
        if (strcmp(excuses[i].global, global->name) == 0)
            return &excuses[i];
    return NULL;
}

bool takes_excuses(const struct constraint_type *global)
{
    return excuse_for(global);
}

void add_random_excuses(struct random *random, struct puzzle *puzzle,
                        const struct constraint_type *global, const slot_value *grid)
{
    const struct excuse *excuse = excuse_for(global);
    assert_non_null(excuse);
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++)
        excuse_edge(random, puzzle, excuse, grid_edge_ends(puzzle->size, edge), grid);
}
