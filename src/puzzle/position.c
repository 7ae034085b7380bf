#include "puzzle/position.h"

struct position position_new(const struct puzzle *puzzle)
{
    int slots = puzzle_slots(puzzle), cells = puzzle_cells(puzzle);
    return (struct position){
        .slot_count = slots,
        .cell_count = cells,
        .marks = marks_new(puzzle),
        .placed = NEW(int, slots),
        .notes = NEW(value_set, slots),
        .notes_complete = NEW(bool, slots),
        .corner_marks = NEW(value_set, slots),
        .colours = NEW(int, cells),
    };
}

struct position position_copy(const struct position *position)
{
    int slots = position->slot_count, cells = position->cell_count;
    return (struct position){
        .slot_count = slots,
        .cell_count = cells,
        .marks = CLONE(position->marks, slots),
        .placed = CLONE(position->placed, slots),
        .notes = CLONE(position->notes, slots),
        .notes_complete = CLONE(position->notes_complete, slots),
        .corner_marks = CLONE(position->corner_marks, slots),
        .colours = CLONE(position->colours, cells),
    };
}

void position_free(struct position *position)
{
    free(position->marks);
    free(position->placed);
    free(position->notes);
    free(position->notes_complete);
    free(position->corner_marks);
    free(position->colours);
    *position = (struct position){0};
}

struct dated_slot {
    int placed, slot;
};

static int compare_dates(const void *left, const void *right)
{
    const struct dated_slot *one = left, *other = right;
    return one->placed != other->placed ? one->placed - other->placed : one->slot - other->slot;
}

int_list position_moves(const struct position *position)
{
    struct dated_slot *dated = NEW(struct dated_slot, position->slot_count);
    size_t count = 0;
    for (int slot = 0; slot < position->slot_count; slot++)
        if (position->marks[slot] != UNSET && position->placed[slot] > 0)
            dated[count++] = (struct dated_slot){position->placed[slot], slot};
    qsort(dated, count, sizeof *dated, compare_dates);
    int_list moves = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(moves, dated[i].slot);
    free(dated);
    return moves;
}
