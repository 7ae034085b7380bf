/* An item for each slot and for each digit of each house; an option for each digit of each slot. */
#include "puzzle/encoding.h"
#include "kinds/houses/houses.h"
#include "kinds/variants/rules/constraints.h"

static struct dlx_items evenly_spaced(dlx_item *items, dlx_item first, int count, int stride)
{
    for (int i = 0; i < count; i++)
        items[i] = first + i * stride;
    return (struct dlx_items){items, count};
}

static void match_slots_with_digits(struct dlx *dlx, const struct house *house, dlx_item first_slot,
                                    dlx_item first_digit, int side)
{
    dlx_item slots[DLX_MOST_MATCHED], digits[DLX_MOST_MATCHED];
    int count = MIN(house->slots.count, side + 1);
    for (int i = 0; i < count; i++)
        slots[i] = first_slot + house->slots.items[i];
    dlx_add_matching(dlx, (struct dlx_items){slots, count},
                     evenly_spaced(digits, first_digit, side, 1));
}

/* For each digit. The items of the columns come straight after those of the rows. */
static void match_rows_with_columns(struct dlx *dlx, dlx_item first_row, int side)
{
    dlx_item rows[DLX_MOST_MATCHED], columns[DLX_MOST_MATCHED];
    for (dlx_item first = first_row; first < first_row + side; first++)
        dlx_add_matching(dlx, evenly_spaced(rows, first, side, side),
                         evenly_spaced(columns, first + side * side, side, side));
}

/* Gives each house an item for each digit, and lists the first of them under each of its slots. */
static void add_house_items(const struct puzzle *puzzle, struct dlx *dlx, dlx_item first_slot,
                            int_list *items_of)
{
    house_list houses = houses_of(puzzle);
    for (int layer = 0, layers = puzzle_parts(puzzle); layer < layers; layer++) {
        dlx_item first_row = NOWHERE;
        for (const struct house *house = houses.items; house < houses.items + houses.count;
             house++) {
            if (house->slots.items[0] % layers != layer)
                continue;
            dlx_item first =
                (house->complete ? dlx_add_primary : dlx_add_secondary)(dlx, puzzle->size.rows);
            first_row = first_row == NOWHERE ? first : first_row;
            for (int i = 0; i < house->slots.count; i++)
                LIST_PUSH(items_of[house->slots.items[i]], first);
            if (puzzle_is_playable(puzzle) && house->slots.count > 2)
                match_slots_with_digits(dlx, house, first_slot, first, puzzle->size.rows);
        }
        if (puzzle_is_playable(puzzle))
            match_rows_with_columns(dlx, first_row, puzzle->size.rows);
    }
    houses_free(&houses);
}

void houses_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    int slots = puzzle_slots(puzzle);
    int_list *items_of = NEW(int_list, slots);
    dlx_item first_slot = dlx_add_primary(dlx, slots);
    add_house_items(puzzle, dlx, first_slot, items_of);
    constraints_encode(puzzle, encoding, items_of);
    /* A board too large to play is full, and would have millions of options for nothing. */
    encoding->single_use = !puzzle_is_playable(puzzle);
    for (int slot = 0; slot < slots; slot++) {
        int first = encoding->single_use ? (int)puzzle_given(puzzle, slot) : 1;
        int count = encoding->single_use ? 1 : puzzle->size.rows;
        for (int digit = first; digit < first + count; digit++) {
            dlx_choice option = dlx_add_option(dlx, first_slot + slot);
            if (digit == first)
                encoding->slots[slot] = (struct binding){first, option, count};
            for (int i = 0; i < items_of[slot].count; i++)
                dlx_use(dlx, items_of[slot].items[i] + digit - 1);
        }
        LIST_FREE(items_of[slot]);
    }
    free(items_of);
}
