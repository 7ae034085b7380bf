/* An item for each slot and for each digit of each house; an option for each digit of each slot. */
#include "puzzle/encoding.h"
#include "kinds/houses/houses.h"

void houses_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    int side = puzzle->size.rows, layers = houses_layers(puzzle), shapes = houses_shapes(puzzle);
    int slots = puzzle_slots(puzzle);
    dlx_item first_slot = dlx_add_primary(dlx, slots);
    dlx_item first_house = dlx_add_primary(dlx, shapes * slots);

    /* A board too large to play is full, and would have millions of options for nothing. */
    encoding->single_use = !puzzle_is_playable(puzzle);
    for (int slot = 0; slot < slots; slot++) {
        int first = encoding->single_use ? (int)puzzle_given(puzzle, slot) : 1;
        int count = encoding->single_use ? 1 : side;
        for (int digit = first; digit < first + count; digit++) {
            dlx_choice option = dlx_add_option(dlx, first_slot + slot);
            if (digit == first)
                encoding->slots[slot] = (struct binding){first, option, count};
            for (int shape = 0; shape < shapes; shape++) {
                int house = ((slot % layers) * shapes + shape) * side +
                            house_of(puzzle, (enum house_shape)shape, slot / layers);
                dlx_use(dlx, first_house + house * side + digit - 1);
            }
        }
    }
}
