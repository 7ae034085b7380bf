#include "puzzle/puzzle.h"

#include <string.h>

#include "puzzle/kind.h"

static bool size_fits(const struct kind *kind, struct size size, struct error *error)
{
    int largest = MAX(kind->largest_side, kind->largest_full_side);
    if (MIN(size.rows, size.columns) < kind->smallest_side ||
        MAX(size.rows, size.columns) > largest)
        return fail(error, "a %s board has %d to %d rows and columns, not %dx%d", kind->name,
                    kind->smallest_side, largest, size.rows, size.columns);
    if (kind->square && size.rows != size.columns)
        return fail(error, "a %s board is square, but this has %d row%s of %d", kind->name,
                    size.rows, plural(size.rows), size.columns);
    return true;
}

/* The squarest box that is no taller than wide. */
static struct size usual_box(int side)
{
    struct size box = {1, side};
    for (int rows = 2; rows * rows <= side; rows++)
        if (side % rows == 0)
            box = (struct size){rows, side / rows};
    return box;
}

struct puzzle *puzzle_new(const struct kind *kind, struct size size, struct error *error)
{
    if (!size_fits(kind, size, error))
        return NULL;
    struct puzzle shape = {.kind = kind, .size = size, .origin = {1, 1}};
    if (kind->has_box && (shape.box = usual_box(size.rows)).rows == 1) {
        fail(error, "a %s cannot be %dx%d: a prime side leaves no boxes", kind->name, size.rows,
             size.columns);
        return NULL;
    }
    shape.clues = NEW(clue_value, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        shape.clues[cell] = NO_CLUE;
    return CLONE(&shape, 1);
}

bool puzzle_settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    *cell = NOWHERE;
    return !puzzle->kind->settle || puzzle->kind->settle(puzzle, cell, error);
}

struct puzzle *puzzle_copy(const struct puzzle *puzzle)
{
    struct puzzle *copy = CLONE(puzzle, 1);
    copy->clues = CLONE(puzzle->clues, puzzle_cells(puzzle));
    copy->intended = marks_copy(puzzle, puzzle->intended);
    copy->title = string_copy(puzzle->title);
    copy->author = string_copy(puzzle->author);
    copy->source = string_copy(puzzle->source);
    copy->note = string_copy(puzzle->note);
    return copy;
}

struct puzzle *puzzle_without_clues(const struct puzzle *puzzle)
{
    struct puzzle *blank = puzzle_copy(puzzle);
    for (int cell = 0; cell < puzzle_cells(blank); cell++)
        blank->clues[cell] = NO_CLUE;
    return blank;
}

void puzzle_free(struct puzzle *puzzle)
{
    if (!puzzle)
        return;
    free(puzzle->clues);
    free(puzzle->intended);
    free(puzzle->title);
    free(puzzle->author);
    free(puzzle->source);
    free(puzzle->note);
    free(puzzle);
}

bool puzzle_same_shape(const struct puzzle *one, const struct puzzle *other)
{
    return one->kind == other->kind && size_equal(one->size, other->size) &&
           size_equal(one->box, other->box) && one->origin.row == other->origin.row &&
           one->origin.column == other->origin.column;
}

bool puzzle_same_clues(const struct puzzle *one, const struct puzzle *other)
{
    return puzzle_same_shape(one, other) &&
           memcmp(one->clues, other->clues, (size_t)puzzle_cells(one) * sizeof *one->clues) == 0;
}

bool puzzle_is_playable(const struct puzzle *puzzle)
{
    return MAX(puzzle->size.rows, puzzle->size.columns) <= puzzle->kind->largest_side;
}

int puzzle_clue_count(const struct puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        count += puzzle->clues[cell] != NO_CLUE;
    return count;
}

int_list puzzle_clue_cells(const struct puzzle *puzzle)
{
    int_list cells = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE)
            LIST_PUSH(cells, cell);
    return cells;
}

int puzzle_slots(const struct puzzle *puzzle)
{
    if (puzzle->kind->slots == SLOTS_ON_EDGES)
        return grid_edges(puzzle->size);
    return puzzle_cells(puzzle) * (puzzle->kind->slots == SLOTS_IN_HALVES ? 2 : 1);
}

struct ends puzzle_slot_cells(const struct puzzle *puzzle, int slot)
{
    if (puzzle->kind->slots == SLOTS_ON_EDGES)
        return grid_edge_ends(puzzle->size, slot);
    int cell = puzzle->kind->slots == SLOTS_IN_HALVES ? slot / 2 : slot;
    return (struct ends){cell, cell};
}

slot_value puzzle_given(const struct puzzle *puzzle, int slot)
{
    return puzzle->kind->given ? puzzle->kind->given(puzzle, slot) : UNSET;
}

struct table_place puzzle_table_place(const struct puzzle *puzzle, int cell)
{
    int rows_up = puzzle->size.rows - 1 - grid_row(puzzle->size, cell);
    return (struct table_place){puzzle->origin.row + (uint64_t)rows_up,
                                puzzle->origin.column + (uint64_t)grid_column(puzzle->size, cell)};
}

struct value_range puzzle_values(const struct puzzle *puzzle)
{
    if (puzzle->kind->values == VALUES_BINARY)
        return (struct value_range){0, 1};
    if (puzzle->kind->values == VALUES_DIGITS)
        return (struct value_range){1, puzzle->size.rows};
    return (struct value_range){0, INT64_MAX};
}

slot_value *marks_new(const struct puzzle *puzzle)
{
    int slots = puzzle_slots(puzzle);
    slot_value *marks = NEW(slot_value, slots);
    for (int slot = 0; slot < slots; slot++)
        marks[slot] = puzzle_given(puzzle, slot);
    return marks;
}

slot_value *marks_copy(const struct puzzle *puzzle, const slot_value *marks)
{
    return marks ? CLONE(marks, puzzle_slots(puzzle)) : NULL;
}

bool marks_agree(const struct puzzle *puzzle, const slot_value *marks, const slot_value *solution)
{
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] != UNSET && marks[slot] != solution[slot])
            return false;
    return true;
}

slot_value *marks_completed(const struct puzzle *puzzle, const slot_value *marks)
{
    int slots = puzzle_slots(puzzle);
    slot_value *completed = CLONE(marks, slots);
    for (int slot = 0; slot < slots; slot++)
        if (completed[slot] == UNSET)
            completed[slot] = kind_resting_value(puzzle->kind);
    return completed;
}
