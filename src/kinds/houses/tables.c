#include "kinds/houses/tables.h"

static void find_overlaps(const struct house_tables *tables, struct seat *seat)
{
    for (int shape = 0; shape < tables->shapes; shape++) {
        for (int place = 0; place < tables->side; place++) {
            const struct seat *peer =
                &tables->seats[house_member(tables, seat->house[shape], place)];
            for (int other = 0; other < tables->shapes; other++)
                if (peer->house[other] == seat->house[other])
                    seat->overlap[shape][other] |= value_bit(place);
        }
    }
}

static struct house_tables *tables_new(const struct slate *slate)
{
    const struct puzzle *puzzle = slate->puzzle;
    struct house_tables *tables = NEW(struct house_tables, 1);
    int side = tables->side = puzzle->size.rows;
    tables->layers = houses_layers(puzzle);
    tables->shapes = houses_shapes(puzzle);
    tables->houses = tables->shapes * tables->layers * side;
    tables->seats = NEW(struct seat, slate->slot_count);
    tables->members = NEW(int, tables->houses *side);
    tables->open_slots = NEW(int, tables->houses);
    tables->needs = NEW(struct need, tables->houses * side);
    tables->chain_true = NEW(value_set, slate->slot_count);
    tables->chain_false = NEW(value_set, slate->slot_count);
    for (int slot = 0; slot < slate->slot_count; slot++) {
        for (enum house_shape shape = HOUSE_ROW; (int)shape < tables->shapes; shape++) {
            int house = house_number(tables, shape, slot % tables->layers,
                                     house_of(puzzle, shape, slot / tables->layers));
            int place = tables->open_slots[house]++;
            tables->seats[slot].house[shape] = house;
            tables->seats[slot].place[shape] = place;
            tables->members[house * side + place] = slot;
        }
    }
    for (int slot = 0; slot < slate->slot_count; slot++)
        find_overlaps(tables, &tables->seats[slot]);
    return tables;
}

void houses_close(struct slate *slate)
{
    struct house_tables *tables = house_tables(slate);
    free(tables->seats);
    free(tables->members);
    free(tables->open_slots);
    free(tables->needs);
    free(tables->chain_true);
    free(tables->chain_false);
    LIST_FREE(tables->chain);
    LIST_FREE(tables->chain_touched);
    free(tables);
}

static inline void toggle_place(struct house_tables *tables, int slot, slot_value digit)
{
    const struct seat *seat = &tables->seats[slot];
    for (int shape = 0; shape < tables->shapes; shape++)
        house_need(tables, seat->house[shape], digit)->places ^= value_bit(seat->place[shape]);
}

void houses_open(struct slate *slate)
{
    if (!slate->tables)
        slate->tables = tables_new(slate);
    struct house_tables *tables = house_tables(slate);
    value_set held[2 * MOST_SHAPES * MOST_DIGITS] = {0};
    for (int house = 0; house < tables->houses; house++) {
        tables->open_slots[house] = tables->side;
        for (int digit = 1; digit <= tables->side; digit++)
            *house_need(tables, house, digit) =
                (struct need){0, NOWHERE, (int16_t)house, (int16_t)digit};
    }
    for (int slot = 0; slot < slate->slot_count; slot++) {
        for (int shape = 0; slate->marks[slot] != UNSET && shape < tables->shapes; shape++) {
            int house = tables->seats[slot].house[shape];
            slate->broken |= (held[house] & value_bit(slate->marks[slot])) != 0;
            held[house] |= value_bit(slate->marks[slot]);
            house_need(tables, house, slate->marks[slot])->holder = slot;
            tables->open_slots[house]--;
        }
    }
    value_set all = value_set_of(puzzle_values(slate->puzzle));
    for (int slot = 0; slot < slate->slot_count; slot++) {
        value_set digits = slate->marks[slot] == UNSET ? all : 0;
        for (int shape = 0; shape < tables->shapes; shape++)
            digits &= ~held[tables->seats[slot].house[shape]];
        for (slate->candidates[slot] = digits; digits; digits &= digits - 1)
            toggle_place(tables, slot, value_set_first(digits));
    }
}

/* A digit that is placed clears its slot's other candidates, and itself from its houses. */
void houses_learn(struct slate *slate, struct fact fact)
{
    struct house_tables *tables = house_tables(slate);
    toggle_place(tables, fact.slot, fact.value);
    if (fact.denied)
        return;
    int source = *slate_source(slate, fact);
    while (slate->candidates[fact.slot])
        slate_learn(slate,
                    (struct fact){value_set_first(slate->candidates[fact.slot]), fact.slot, true},
                    source);
    for (int shape = 0; shape < tables->shapes; shape++) {
        int house = tables->seats[fact.slot].house[shape];
        struct need *need = house_need(tables, house, fact.value);
        need->holder = fact.slot;
        tables->open_slots[house]--;
        while (need->places) {
            int peer = house_member(tables, house, value_set_first(need->places));
            slate_learn(slate, (struct fact){fact.value, peer, true}, source);
        }
    }
}

void houses_forget(struct slate *slate, struct fact fact)
{
    struct house_tables *tables = house_tables(slate);
    toggle_place(tables, fact.slot, fact.value);
    for (int shape = 0; !fact.denied && shape < tables->shapes; shape++) {
        int house = tables->seats[fact.slot].house[shape];
        house_need(tables, house, fact.value)->holder = NOWHERE;
        tables->open_slots[house]++;
    }
}

int houses_count(const struct slate *slate)
{
    return house_tables(slate)->houses;
}

const char *house_word(const struct house_tables *tables, int house)
{
    static const char *const halved[] = {"the first halves of row", "the second halves of row",
                                         "the first halves of column",
                                         "the second halves of column"};
    int group = house / tables->side;
    return tables->layers > 1 ? halved[group] : house_shape_name((enum house_shape)group);
}

int house_label(const struct house_tables *tables, int house)
{
    return house % tables->side + 1;
}

void house_point(struct slate *slate, int house)
{
    const struct house_tables *tables = house_tables(slate);
    struct ends corners = {house_member(tables, house, 0) / tables->layers,
                           house_member(tables, house, tables->side - 1) / tables->layers};
    slate_point(slate, house_word(tables, house), house_label(tables, house), corners);
}

const int_list *house_slots(struct slate *slate, int house, place_set places)
{
    for (slate->scratch.count = 0; places; places &= places - 1)
        LIST_PUSH(slate->scratch,
                  house_member(house_tables(slate), house, value_set_first(places)));
    return &slate->scratch;
}

static bool is_premise(const struct slate *slate, int slot)
{
    for (int i = slate->draft.start.premises; i < slate->premises.count; i++)
        if (slate->premises.items[i].fact.slot == slot && !slate->premises.items[i].fact.denied)
            return true;
    return false;
}

/* A filled slot speaks for itself, unless the digit left it in the trial that is under way. */
static bool is_plainly_filled(const struct slate *slate, int slot, slot_value digit)
{
    int source = *slate_source(slate, (struct fact){digit, slot, true});
    return slate->marks[slot] != UNSET &&
           (source == NO_SOURCE || slate->deductions.items[source].depth == 0);
}

/* Of several peers, one that is already cited makes for the shorter story. */
int houses_because_not(struct slate *slate, int slot, slot_value digit)
{
    const struct house_tables *tables = house_tables(slate);
    int source = *slate_source(slate, (struct fact){digit, slot, true}), peer = NOWHERE;
    if (is_plainly_filled(slate, slot, digit))
        return NOWHERE;
    slate_because_not(slate, slot, digit);
    for (int shape = 0; shape < tables->shapes; shape++) {
        int holder = house_need(tables, tables->seats[slot].house[shape], digit)->holder;
        if (holder == NOWHERE ||
            (slate->draft.depth > 0 &&
             *slate_source(slate, (struct fact){digit, holder, false}) != source))
            continue;
        if (is_premise(slate, holder))
            return holder;
        peer = peer == NOWHERE ? holder : peer;
    }
    if (peer != NOWHERE)
        slate_because(slate, peer);
    return peer;
}

/* The peers are not cited: every digit around would bury the pattern. */
static void because_eliminated(struct slate *slate, int slot, slot_value digit)
{
    if (!is_plainly_filled(slate, slot, digit))
        slate_because_not(slate, slot, digit);
}

void houses_because_only(struct slate *slate, int slot, value_set digits)
{
    for (int digit = 1; digit <= house_tables(slate)->side; digit++)
        if (!(digits & value_bit(digit)))
            because_eliminated(slate, slot, digit);
}

void houses_because_within(struct slate *slate, int house, slot_value digit, place_set places)
{
    const struct house_tables *tables = house_tables(slate);
    for (int place = 0; place < tables->side; place++)
        if (!(places & value_bit(place)))
            because_eliminated(slate, house_member(tables, house, place), digit);
}
