#include "kinds/houses/houses.h"

#include <inttypes.h>

#include "puzzle/names.h"
#include "puzzle/rules.h"

int house_of(const struct puzzle *puzzle, enum house_shape shape, int cell)
{
    int row = grid_row(puzzle->size, cell), column = grid_column(puzzle->size, cell);
    if (shape == HOUSE_BOX)
        return row - row % puzzle->box.rows + column / puzzle->box.columns;
    return shape == HOUSE_ROW ? row : column;
}

const char *house_shape_name(enum house_shape shape)
{
    static const char *const names[] = {"row", "column", "box"};
    return names[shape];
}

bool houses_settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    int side = puzzle->size.rows;
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++) {
        slot_value digit = puzzle_given(puzzle, slot);
        if (digit == UNSET || (digit >= 1 && digit <= side))
            continue;
        *cell = slot / houses_layers(puzzle);
        return fail(error, "%s is %" PRId64 ", but a %dx%d %s takes 1 to %d",
                    slot_name(puzzle, slot).text, digit, side, side, puzzle->kind->name, side);
    }
    return true;
}

bool houses_peers(const struct puzzle *puzzle, int slot, int other)
{
    int layers = houses_layers(puzzle);
    if (slot == other || slot % layers != other % layers)
        return false;
    for (enum house_shape shape = HOUSE_ROW; (int)shape < houses_shapes(puzzle); shape++)
        if (house_of(puzzle, shape, slot / layers) == house_of(puzzle, shape, other / layers))
            return true;
    return false;
}

static void check_shape(const struct puzzle *puzzle, const slot_value *marks,
                        enum house_shape shape, struct faults *faults)
{
    static const char *const headings[] = {"Twice in a row", "Twice in a column", "Twice in a box"};
    int side = puzzle->size.rows, layers = houses_layers(puzzle), slots = puzzle_slots(puzzle);
    int *holders =
        NEW(int, slots); /* For each house and digit, the last slot to hold it, plus 1. */
    for (int slot = 0; slot < slots; slot++) {
        if (marks[slot] == UNSET)
            continue;
        int house = house_of(puzzle, shape, slot / layers);
        int *holder = &holders[((slot % layers) * side + house) * side + marks[slot] - 1];
        int earlier = *holder - 1;
        *holder = slot + 1;
        if (earlier == NOWHERE)
            continue;
        faults->at_cell[earlier / layers] = true;
        struct fault *fault = faults_add(faults, headings[shape], slot / layers);
        if (fault)
            fault_describe(fault, "%s and %s are both %" PRId64 ", in %s %d.",
                           slot_name(puzzle, earlier).text, slot_name(puzzle, slot).text,
                           marks[slot], house_shape_name(shape), house + 1);
    }
    free(holders);
}

void houses_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    for (enum house_shape shape = HOUSE_ROW; (int)shape < houses_shapes(puzzle); shape++)
        check_shape(puzzle, marks, shape, faults);
}

void houses_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    for (clue_value digit = 1; digit <= puzzle->size.rows; digit++)
        if (!solution || solution[cell] == digit)
            LIST_PUSH(*clues, digit);
}
