#include "kinds/houses/houses.h"

#include <inttypes.h>

#include "puzzle/encoding.h"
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

/* Reports repeated digits. It avoids houses_of, so that tests can compare it with the solver. */
void houses_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    const char *const headings[] = {"Twice in a row", "Twice in a column",
                                    puzzle->regions ? "Twice in a region" : "Twice in a box"};
    int side = puzzle->size.rows, layers = puzzle_parts(puzzle), slots = puzzle_slots(puzzle);
    for (enum house_shape shape = HOUSE_ROW; (int)shape < houses_shapes(puzzle); shape++) {
        /* For each house and digit, the last slot to hold the digit, plus 1. */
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
            faults_add(faults, headings[shape], slot / layers,
                       "%s and %s are both %" PRId64 ", in %s %d.", slot_name(puzzle, earlier).text,
                       slot_name(puzzle, slot).text, marks[slot], house_shape_noun(puzzle, shape),
                       house + 1);
        }
        free(holders);
    }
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

/* Adds an exact-cover item for each digit of each house, and lists a house's first item under each
 * of its slots. Also tells the engine which sets must match one to one: a house's slots and its
 * digits and, for each digit, the rows and the columns (whose items follow the rows'). */
static void add_house_items(const struct puzzle *puzzle, struct dlx *dlx, house_list houses,
                            dlx_item first_slot, int_list *items_of)
{
    int side = puzzle->size.rows;
    dlx_item left[DLX_MOST_MATCHED], right[DLX_MOST_MATCHED];
    for (int layer = 0, layers = puzzle_parts(puzzle); layer < layers; layer++) {
        dlx_item first_row = NOWHERE;
        for (int index = 0; index < houses.count; index++) {
            const int_list *slots = &houses.items[index].slots;
            if (slots->items[0] % layers != layer)
                continue;
            dlx_item first =
                (houses.items[index].complete ? dlx_add_primary : dlx_add_secondary)(dlx, side);
            first_row = first_row == NOWHERE ? first : first_row;
            for (int i = 0; i < slots->count; i++)
                LIST_PUSH(items_of[slots->items[i]], first);
            if (!puzzle_is_playable(puzzle) || slots->count <= 2)
                continue;
            struct dlx_items members = {left, MIN(slots->count, side + 1)};
            for (int i = 0; i < members.count; i++)
                left[i] = first_slot + slots->items[i];
            dlx_add_matching(dlx, members, evenly_spaced(right, first, side, 1));
        }
        for (int digit = 0; puzzle_is_playable(puzzle) && digit < side; digit++)
            dlx_add_matching(dlx, evenly_spaced(left, first_row + digit, side, side),
                             evenly_spaced(right, first_row + digit + side * side, side, side));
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
