#include "kinds/houses/houses.h"

#include <inttypes.h>

#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"
#include "puzzle/peers.h"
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

static bool share_a_house(const struct puzzle *puzzle, const int_list *cells)
{
    return cells_share_house(puzzle, HOUSE_ROW, cells) ||
           cells_share_house(puzzle, HOUSE_COLUMN, cells) ||
           cells_share_house(puzzle, HOUSE_BOX, cells);
}

static void add_further_houses(const struct puzzle *puzzle, house_list *houses)
{
    condition_list conditions = conditions_of(puzzle);
    for (int i = 0; i < conditions.count; i++) {
        struct condition *condition = &conditions.items[i];
        if (condition->step || share_a_house(puzzle, &condition->cells))
            continue;
        LIST_PUSH(*houses,
                  (struct house){condition->cells, condition->cells.count == condition->side,
                                 condition->constraint->type->noun, 0});
        condition->cells = (int_list){0};
    }
    conditions_free(&conditions);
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
    add_further_houses(puzzle, &houses);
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
    if (puzzle_is_variant(puzzle) && !puzzle_is_playable(puzzle))
        return fail(error, "a %s with regions or constraints can be at most %dx%d",
                    puzzle->kind->name, puzzle->kind->largest_side, puzzle->kind->largest_side);
    return constraints_check_size(puzzle, error);
}

void houses_join_peers(const struct puzzle *puzzle, struct peers *peers)
{
    house_list houses = houses_of(puzzle);
    for (int i = 0; i < houses.count; i++)
        peers_join(peers, houses.items[i].slots.items, houses.items[i].slots.count);
    houses_free(&houses);
    condition_list conditions = conditions_of(puzzle);
    for (int i = 0; i < conditions.count; i++) {
        const int_list *cells = &conditions.items[i].cells;
        bool parted = condition_parts_neighbours(&conditions.items[i]);
        for (int j = 1; parted && j < cells->count; j++)
            peers_join(peers, &cells->items[j - 1], 2);
    }
    conditions_free(&conditions);
}

/* It reads no list of houses, so that it can be held against those who do. */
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
        struct fault *fault =
            faults_add(faults, in_region ? "Twice in a region" : headings[shape], slot / layers);
        if (fault)
            fault_describe(fault, "%s and %s are both %" PRId64 ", in %s %d.",
                           slot_name(puzzle, earlier).text, slot_name(puzzle, slot).text,
                           marks[slot], house_shape_noun(puzzle, shape), house + 1);
    }
    free(holders);
}

void houses_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    for (enum house_shape shape = HOUSE_ROW; (int)shape < houses_shapes(puzzle); shape++)
        check_shape(puzzle, marks, shape, faults);
    constraints_check(puzzle, marks, faults);
}

void houses_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    for (clue_value digit = 1; digit <= puzzle->size.rows; digit++)
        if (!solution || solution[cell] == digit)
            LIST_PUSH(*clues, digit);
}
