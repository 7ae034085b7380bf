#include "kinds/houses/houses.h"

#include <inttypes.h>

#include "puzzle/encoding.h"
#include "puzzle/house.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

static int houses_shapes(const struct puzzle *puzzle)
{
    return puzzle_has_regions(puzzle) ? 3 : 2;
}

const char *house_shape_noun(const struct puzzle *puzzle, enum house_shape shape)
{
    static const char *const nouns[] = {"row", "column", "box"};
    return shape == HOUSE_BOX && puzzle->regions ? "region" : nouns[shape];
}

house_list houses_of(const struct puzzle *puzzle)
{
    static const char *const halved[][2] = {
        {"the first halves of row", "the second halves of row"},
        {"the first halves of column", "the second halves of column"},
    };
    int side = puzzle->size.rows, layers = puzzle_parts(puzzle);
    house_list houses = {0};
    LIST_RESERVE(houses, houses_shapes(puzzle) * layers * side);
    for (enum house_shape shape = HOUSE_ROW; (int)shape < houses_shapes(puzzle); shape++) {
        for (int layer = 0; layer < layers; layer++) {
            const char *noun = layers > 1 && shape != HOUSE_BOX ? halved[shape][layer]
                                                                : house_shape_noun(puzzle, shape);
            int first = houses.count;
            for (int number = 1; number <= side; number++)
                LIST_PUSH(houses, (struct house){.complete = true, .noun = noun, .number = number});
            for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
                struct house *house = &houses.items[first + house_of(puzzle, shape, cell)];
                LIST_PUSH(house->slots, puzzle_slot_in(puzzle, cell, layer));
            }
        }
    }
    return houses;
}

void houses_free(house_list *houses)
{
    for (int i = 0; i < houses->count; i++)
        LIST_FREE(houses->items[i].slots);
    LIST_FREE(*houses);
}

bool houses_settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    int side = puzzle->size.rows;
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++) {
        slot_value digit = puzzle_given(puzzle, slot);
        if (digit == UNSET || (digit >= 1 && digit <= side))
            continue;
        *cell = slot / puzzle_parts(puzzle);
        return fail(error, "%s is %" PRId64 ", but a %dx%d %s takes 1 to %d",
                    slot_name(puzzle, slot).text, digit, side, side, puzzle->kind->name, side);
    }
    return true;
}

void houses_join(house_list houses, struct peers *peers)
{
    for (int i = 0; i < houses.count; i++)
        peers_join(peers, houses.items[i].slots.items, houses.items[i].slots.count);
    houses_free(&houses);
}

/* Reports repeats in the houses of one shape. It does not use houses_of, so that the tests can hold
 * it against the code that does. */
static void check_shape(const struct puzzle *puzzle, const slot_value *marks,
                        enum house_shape shape, struct faults *faults)
{
    static const char *const headings[] = {"Twice in a row", "Twice in a column", "Twice in a box"};
    int side = puzzle->size.rows, layers = puzzle_parts(puzzle), slots = puzzle_slots(puzzle);
    /* For each house and digit, the last slot to hold it, plus 1. */
    int *holders = NEW(int, slots);
    for (int slot = 0; slot < slots; slot++) {
        if (marks[slot] == UNSET)
            continue;
        int house = house_of(puzzle, shape, slot / layers);
        int *holder = &holders[((slot % layers) * side + house) * side + marks[slot] - 1];
        int earlier = *holder - 1;
        *holder = slot + 1;
        if (earlier == NOWHERE)
            continue;
        faults->at_id[earlier / layers] = true;
        bool in_region = shape == HOUSE_BOX && puzzle->regions;
        faults_add(faults, in_region ? "Twice in a region" : headings[shape], slot / layers,
                   "%s and %s are both %" PRId64 ", in %s %d.", slot_name(puzzle, earlier).text,
                   slot_name(puzzle, slot).text, marks[slot], house_shape_noun(puzzle, shape),
                   house + 1);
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

/* Houses as exact cover. There is an item for each slot and for each digit of each house, and an
 * option for each digit of each slot. */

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

/* Adds, for each digit, a matching between the rows and the columns. The items of the columns come
 * straight after those of the rows. */
static void match_rows_with_columns(struct dlx *dlx, dlx_item first_row, int side)
{
    dlx_item rows[DLX_MOST_MATCHED], columns[DLX_MOST_MATCHED];
    for (dlx_item first = first_row; first < first_row + side; first++)
        dlx_add_matching(dlx, evenly_spaced(rows, first, side, side),
                         evenly_spaced(columns, first + side * side, side, side));
}

/* Gives each house an item for each digit, and lists the first of them under each of its slots. */
static void add_house_items(const struct puzzle *puzzle, struct dlx *dlx, house_list houses,
                            dlx_item first_slot, int_list *items_of)
{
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

void houses_encode(const struct puzzle *puzzle, struct encoding *encoding, house_list houses,
                   further_encoder *encode_further)
{
    struct dlx *dlx = encoding->dlx;
    int slots = puzzle_slots(puzzle);
    int_list *items_of = NEW(int_list, slots);
    dlx_item first_slot = dlx_add_primary(dlx, slots);
    add_house_items(puzzle, dlx, houses, first_slot, items_of);
    if (encode_further)
        encode_further(puzzle, encoding, items_of);
    /* A board too large to play has every cell given, so each slot gets just that one option,
     * instead of millions in all. */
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
