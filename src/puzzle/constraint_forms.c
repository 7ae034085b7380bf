#include "puzzle/constraint_forms.h"

#include <strings.h>

#include "puzzle/kind.h"
#include "puzzle/names.h"

const struct constraint_type *constraint_type_named(const struct kind *kind, const char *name)
{
    for (const struct constraint_type *type = kind->constraint_types; type && type->name; type++)
        if (strcasecmp(name, type->name) == 0)
            return type;
    return NULL;
}

static bool check_digits(const struct puzzle *puzzle, const struct constraint *constraint,
                         struct error *error)
{
    int side = puzzle->size.rows, count = constraint->numbers.count;
    int most = constraint->type->form == FORM_BLOCK ? 4 : side;
    if (count < 1 || count > most)
        return fail(error, "%s takes 1 to %d digits before its cells, not %d",
                    constraint->type->name, most, count);
    for (int i = 0; i < count; i++)
        if (constraint->numbers.items[i] < 1 || constraint->numbers.items[i] > side)
            return fail(error, "%s has %d, but the digits here are 1 to %d", constraint->type->name,
                        constraint->numbers.items[i], side);
    return true;
}

static bool check_numbers(const struct puzzle *puzzle, const struct constraint *constraint,
                          struct error *error)
{
    static const struct {
        int least, most;
        const char *words;
    } counts[] = {[TAKES_NO_NUMBER] = {0, 0, "no number"},
                  [MAY_TAKE_NUMBER] = {0, 1, "one number at most"},
                  [TAKES_NUMBER] = {1, 1, "one number before its cells"}};
    enum constraint_numbers takes = constraint->type->numbers;
    int count = constraint->numbers.count;
    if (takes == TAKES_DIGITS)
        return check_digits(puzzle, constraint, error);
    return (count >= counts[takes].least && count <= counts[takes].most) ||
           fail(error, "%s takes %s, but has %d", constraint->type->name, counts[takes].words,
                count);
}

static bool check_cell_count(const struct constraint *constraint, struct error *error)
{
    static const struct {
        int least, most;
    } counts[] = {[FORM_GLOBAL] = {0, 0},
                  [FORM_CELL] = {1, CONSTRAINT_CELL_LIMIT},
                  [FORM_EDGE] = {2, 2},
                  [FORM_BLOCK] = {4, 4},
                  [FORM_LINE] = {2, CONSTRAINT_CELL_LIMIT},
                  [FORM_AREA] = {1, CONSTRAINT_CELL_LIMIT},
                  [FORM_OUTSIDE] = {1, CONSTRAINT_CELL_LIMIT}};
    const char *name = constraint->type->name;
    int least = counts[constraint->type->form].least, most = counts[constraint->type->form].most;
    int count = constraint->cells.count;
    if (count > CONSTRAINT_CELL_LIMIT)
        return fail(error, "%s has more cells than the limit of %d", name, CONSTRAINT_CELL_LIMIT);
    if (count < least || count > most)
        return fail(error, "%s takes %s%d cell%s, but has %d", name,
                    least < most ? "at least " : "", least, plural(least), count);
    return true;
}

static bool check_once_each(const struct puzzle *puzzle, const struct constraint *constraint,
                            struct error *error)
{
    const int *cells = constraint->cells.items;
    for (int i = 0; i < constraint->cells.count; i++)
        for (int j = 0; j < i; j++)
            if (cells[i] == cells[j])
                return fail(error, "%s lists %s twice", constraint->type->name,
                            cell_name(puzzle, cells[i]).text);
    return true;
}

static bool check_edge(const struct puzzle *puzzle, const struct constraint *constraint,
                       struct error *error)
{
    const int *cells = constraint->cells.items;
    return grid_share_side(puzzle->size, cells[0], cells[1]) ||
           fail(error, "%s lies between two neighbours, but %s and %s share no side",
                constraint->type->name, cell_name(puzzle, cells[0]).text,
                cell_name(puzzle, cells[1]).text);
}

static bool check_corner(const struct puzzle *puzzle, const struct constraint *constraint,
                         struct error *error)
{
    const int *cells = constraint->cells.items;
    for (int i = 0; i < constraint->cells.count; i++)
        for (int j = 0; j < i; j++)
            if (!grid_touch(puzzle->size, cells[i], cells[j]))
                return fail(error, "%s takes the four cells of a 2x2 block",
                            constraint->type->name);
    return true;
}

static bool check_line(const struct puzzle *puzzle, const struct constraint *constraint,
                       struct error *error)
{
    const char *name = constraint->type->name;
    const int *cells = constraint->cells.items;
    int head = constraint->type->has_head ? constraint_number(puzzle, constraint) : 1;
    if (head < 1 || head >= constraint->cells.count)
        return fail(error,
                    "%s has %d cells, so its number, which counts those of its circle, is "
                    "1 to %d",
                    name, constraint->cells.count, constraint->cells.count - 1);
    for (int i = 1; i < constraint->cells.count; i++) {
        bool joined = false;
        for (int from = i == head ? 0 : i - 1; from < i; from++)
            joined |= grid_touch(puzzle->size, cells[from], cells[i]);
        if (!joined)
            return fail(error, "%s jumps from %s to %s: each step of a line is a king's move", name,
                        cell_name(puzzle, cells[i - 1]).text, cell_name(puzzle, cells[i]).text);
    }
    return true;
}

static bool check_area(const struct puzzle *puzzle, const struct constraint *constraint,
                       struct error *error)
{
    if (!constraint->type->in_halves)
        return check_once_each(puzzle, constraint, error);
    return constraint->cells.count % 2 == 0 ||
           fail(error, "%s takes two lists of the same length, but has %d cell%s",
                constraint->type->name, constraint->cells.count, plural(constraint->cells.count));
}

/* Whether the cells are all that a look from outside the board in that direction passes over. */
static bool is_sight_line(struct size size, const int_list *cells, struct offset step)
{
    int cell = cells->items[0];
    if (grid_move(size, cell, (struct offset){-step.down, -step.right}) != NOWHERE)
        return false;
    for (int i = 0; i < cells->count; i++, cell = grid_move(size, cell, step))
        if (cells->items[i] != cell)
            return false;
    return cell == NOWHERE;
}

static bool check_outside(const struct puzzle *puzzle, const struct constraint *constraint,
                          struct error *error)
{
    bool slants = constraint->type->slants;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (abs(down) + abs(right) == (slants ? 2 : 1) &&
                is_sight_line(puzzle->size, &constraint->cells, (struct offset){down, right}))
                return true;
    return fail(error, "%s takes a whole %s, listed from the clue inward", constraint->type->name,
                slants ? "diagonal" : "row or column");
}

static bool check_constraint(const struct puzzle *puzzle, const struct constraint *constraint,
                             struct error *error)
{
    static bool (*const shapes[])(const struct puzzle *, const struct constraint *,
                                  struct error *) = {
        [FORM_EDGE] = check_edge, [FORM_BLOCK] = check_corner,    [FORM_LINE] = check_line,
        [FORM_AREA] = check_area, [FORM_OUTSIDE] = check_outside,
    };
    const struct constraint_type *type = constraint->type;
    int added = type->form == FORM_CELL ? constraint->cells.count : 1;
    if (type->needs_boxes && !puzzle_has_regions(puzzle))
        return fail(error, "%s needs boxes or regions, and this board has none", type->name);
    return check_numbers(puzzle, constraint, error) && check_cell_count(constraint, error) &&
           (!shapes[type->form] || shapes[type->form](puzzle, constraint, error)) &&
           (puzzle->constraints.count + added <= CONSTRAINT_LIMIT ||
            fail(error, "the puzzle has more constraints than the limit of %d", CONSTRAINT_LIMIT));
}

bool puzzle_admit_constraint(struct puzzle *puzzle, struct constraint constraint,
                             struct error *error)
{
    bool good = check_constraint(puzzle, &constraint, error);
    if (good && constraint.type->form != FORM_CELL) {
        puzzle_add_constraint(puzzle, constraint);
        return true;
    }
    for (int i = 0; good && i < constraint.cells.count; i++) {
        struct constraint single = {
            constraint.type, constraint.numbers, {&constraint.cells.items[i], 1, 1}, NULL};
        puzzle_add_constraint(puzzle, constraint_copy(&single));
    }
    constraint_free(&constraint);
    return good;
}
