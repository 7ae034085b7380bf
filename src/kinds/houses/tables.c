#include "kinds/houses/tables.h"

#include <stdio.h>
#include <string.h>

#include "puzzle/names.h"

enum { MOST_SIGHTS = 3 };

static void relate_slot(struct house_tables *tables, int slot)
{
    struct membership *membership = &tables->memberships[slot];
    bool *shares_house = NEW(bool, tables->peers.slot_count);
    for (int i = 0; i < membership->count; i++) {
        for (int j = 0; j < membership->count; j++)
            tables->overlaps[membership->house[i] * tables->houses.count + membership->house[j]] |=
                value_bit(membership->place[i]);
        for (int place = 0; place < tables->side; place++)
            shares_house[house_member(tables, membership->house[i], place)] = true;
    }
    for (int other = 0; other < tables->peers.slot_count; other++)
        if (are_peers(&tables->peers, slot, other) && !shares_house[other])
            LIST_PUSH(membership->other_peers, other);
    free(shares_house);
}

struct house_tables *house_tables_new(const struct reasoning *state, house_list all)
{
    struct house_tables *tables = NEW(struct house_tables, 1);
    tables->side = state->puzzle->size.rows;
    tables->layers = puzzle_parts(state->puzzle);
    tables->peers = peers_new(state->puzzle);
    tables->memberships = NEW(struct membership, state->slot_count);
    for (struct house *house = all.items; house < all.items + all.count; house++) {
        bool fits = house->complete;
        for (int i = 0; i < house->slots.count; i++)
            fits &= tables->memberships[house->slots.items[i]].count < MOST_MEMBERSHIPS;
        if (!fits)
            continue;
        for (int place = 0; place < tables->side; place++) {
            struct membership *membership = &tables->memberships[house->slots.items[place]];
            membership->house[membership->count] = tables->houses.count;
            membership->place[membership->count++] = place;
        }
        LIST_PUSH(tables->houses, *house);
        house->slots = (int_list){0};
    }
    houses_free(&all);
    int houses = tables->houses.count;
    tables->overlaps = NEW(place_set, houses * houses);
    tables->needs = NEW(struct need, houses * tables->side);
    tables->chain_true = NEW(value_set, state->slot_count);
    tables->chain_false = NEW(value_set, state->slot_count);
    for (int slot = 0; slot < state->slot_count; slot++)
        relate_slot(tables, slot);
    return tables;
}

void houses_close(struct reasoning *state)
{
    struct house_tables *tables = house_tables(state);
    for (int slot = 0; slot < state->slot_count; slot++)
        LIST_FREE(tables->memberships[slot].other_peers);
    houses_free(&tables->houses);
    peers_free(&tables->peers);
    free(tables->overlaps);
    free(tables->memberships);
    free(tables->needs);
    free(tables->chain_true);
    free(tables->chain_false);
    LIST_FREE(tables->chain);
    free(tables);
}

static inline void toggle_place(struct house_tables *tables, int slot, slot_value digit)
{
    const struct membership *membership = &tables->memberships[slot];
    for (int i = 0; i < membership->count; i++)
        house_need(tables, membership->house[i], digit)->places ^= value_bit(membership->place[i]);
}

void houses_open(struct reasoning *state)
{
    if (!state->tables)
        state->tables = house_tables_new(state, houses_of(state->puzzle));
    struct house_tables *tables = house_tables(state);
    value_set held[MOST_HOUSES] = {0};
    for (int house = 0; house < tables->houses.count; house++) {
        tables->open_slots[house] = tables->side;
        for (int digit = 1; digit <= tables->side; digit++)
            *house_need(tables, house, digit) =
                (struct need){0, NOWHERE, (int16_t)house, (int16_t)digit};
    }
    for (int slot = 0; slot < state->slot_count; slot++) {
        for (int i = 0; state->marks[slot] != UNSET && i < tables->memberships[slot].count; i++) {
            int house = tables->memberships[slot].house[i];
            state->broken |= (held[house] & value_bit(state->marks[slot])) != 0;
            held[house] |= value_bit(state->marks[slot]);
            house_need(tables, house, state->marks[slot])->holder = slot;
            tables->open_slots[house]--;
        }
    }
    value_set all = value_set_of(puzzle_values(state->puzzle));
    for (int slot = 0; slot < state->slot_count; slot++) {
        value_set digits = state->marks[slot] == UNSET ? all : 0;
        for (int i = 0; i < tables->memberships[slot].count; i++)
            digits &= ~held[tables->memberships[slot].house[i]];
        const int_list *others = &tables->memberships[slot].other_peers;
        for (int i = 0; i < others->count; i++) {
            slot_value digit = state->marks[others->items[i]];
            digits &= digit == UNSET ? all : ~value_bit(digit);
            state->broken |= digit != UNSET && digit == state->marks[slot];
        }
        for (state->candidates[slot] = digits; digits; digits &= digits - 1)
            toggle_place(tables, slot, value_set_first(digits));
    }
}

/* Records a fact. When a digit is placed, its slot loses its other candidates, and its peers lose
 * that digit. */
void houses_learn(struct reasoning *state, struct fact fact)
{
    struct house_tables *tables = house_tables(state);
    toggle_place(tables, fact.slot, fact.value);
    if (fact.denied)
        return;
    int source = *reasoning_source(state, fact);
    while (state->candidates[fact.slot])
        reasoning_learn(
            state, (struct fact){value_set_first(state->candidates[fact.slot]), fact.slot, true},
            source);
    for (int i = 0; i < tables->memberships[fact.slot].count; i++) {
        int house = tables->memberships[fact.slot].house[i];
        struct need *need = house_need(tables, house, fact.value);
        need->holder = fact.slot;
        tables->open_slots[house]--;
        while (need->places) {
            int peer = house_member(tables, house, value_set_first(need->places));
            reasoning_learn(state, (struct fact){fact.value, peer, true}, source);
        }
    }
    const int_list *others = &tables->memberships[fact.slot].other_peers;
    for (int i = 0; i < others->count; i++)
        reasoning_learn(state, (struct fact){fact.value, others->items[i], true}, source);
}

void houses_forget(struct reasoning *state, struct fact fact)
{
    struct house_tables *tables = house_tables(state);
    toggle_place(tables, fact.slot, fact.value);
    for (int i = 0; !fact.denied && i < tables->memberships[fact.slot].count; i++) {
        int house = tables->memberships[fact.slot].house[i];
        house_need(tables, house, fact.value)->holder = NOWHERE;
        tables->open_slots[house]++;
    }
}

int houses_count(const struct reasoning *state)
{
    return house_tables(state)->houses.count;
}

struct term house_point(struct reasoning *state, int house)
{
    state->pending.house = &house_tables(state)->houses.items[house];
    return as_house(state->pending.house);
}

void house_gist(struct reasoning *state, const char *opening, int house)
{
    const struct house_tables *tables = house_tables(state);
    int column = house - house_number(tables, HOUSE_COLUMN, 0, 0);
    if (column >= 0 && column < tables->side * tables->layers)
        GIST(state, "{}col {}", as_text(opening), as_number(column % tables->side + 1));
    else if (column < 0)
        GIST(state, "{}row {}", as_text(opening), as_number(house % tables->side + 1));
    else
        GIST(state, "{}{}", as_text(opening), as_house(&tables->houses.items[house]));
}

const int_list *house_slots(struct reasoning *state, int house, place_set places)
{
    for (state->scratch.count = 0; places; places &= places - 1)
        LIST_PUSH(state->scratch,
                  house_member(house_tables(state), house, value_set_first(places)));
    return &state->scratch;
}

static bool is_lost_in_trial(const struct reasoning *state, int slot, slot_value digit)
{
    int source = *reasoning_source(state, (struct fact){digit, slot, true});
    return source != NO_SOURCE && state->log.deductions.items[source].depth > 0;
}

value_set houses_lost_in_trial(const struct reasoning *state, int slot)
{
    value_set lost = 0;
    for (int digit = 1; digit <= house_tables(state)->side; digit++)
        if (!(state->candidates[slot] & value_bit(digit)) && is_lost_in_trial(state, slot, digit))
            lost |= value_bit(digit);
    return lost;
}

/* Cites that the slot cannot take the digit, without the cell that caused this, to keep the hint
 * uncluttered. Returns false and cites nothing if the slot is already filled, unless it lost the
 * digit during the current what-if. */
static bool because_eliminated(struct reasoning *state, int slot, slot_value digit)
{
    if (state->marks[slot] != UNSET && !is_lost_in_trial(state, slot, digit))
        return false;
    reasoning_because_not(state, slot, digit);
    return true;
}

/* If several cells rule the digit out of the slot, this prefers one that is already cited, to keep
 * the explanation short. */
int houses_because_not(struct reasoning *state, int slot, slot_value digit)
{
    const struct house_tables *tables = house_tables(state);
    int source = *reasoning_source(state, (struct fact){digit, slot, true}), peer = NOWHERE;
    if (!because_eliminated(state, slot, digit))
        return NOWHERE;
    const struct membership *membership = &tables->memberships[slot];
    for (int i = 0; i < membership->count + membership->other_peers.count; i++) {
        int holder = i < membership->count ? house_need(tables, membership->house[i], digit)->holder
                                           : membership->other_peers.items[i - membership->count];
        if (holder == NOWHERE || state->marks[holder] != digit ||
            (state->pending.depth > 0 &&
             *reasoning_source(state, (struct fact){digit, holder, false}) != source))
            continue;
        for (int j = state->pending.start.premises; j < state->log.premises.count; j++)
            if (state->log.premises.items[j].fact.slot == holder &&
                !state->log.premises.items[j].fact.denied)
                return holder;
        peer = peer == NOWHERE ? holder : peer;
    }
    if (peer != NOWHERE)
        reasoning_because(state, peer);
    return peer;
}

void houses_because_only(struct reasoning *state, int slot, value_set digits)
{
    reasoning_show_candidates(state, slot, digits);
    for (int digit = 1; digit <= house_tables(state)->side; digit++)
        if (!(digits & value_bit(digit)))
            because_eliminated(state, slot, digit);
}

void houses_because_within(struct reasoning *state, int house, slot_value digit, place_set places)
{
    const struct house_tables *tables = house_tables(state);
    for (int place = 0; place < tables->side; place++)
        if (places & value_bit(place))
            reasoning_show_candidates(state, house_member(tables, house, place), value_bit(digit));
        else
            because_eliminated(state, house_member(tables, house, place), digit);
}

void sights_add(const struct reasoning *state, struct sights *sights, int slot, int other)
{
    const struct house_tables *tables = house_tables(state);
    if (!tables->how_seen || state->exploring || state->pending.depth > 0 || other == NOWHERE ||
        sights->count == MOST_SIGHTS || !are_peers(&tables->peers, slot, other))
        return;
    for (enum house_shape shape = HOUSE_ROW; shape <= HOUSE_BOX; shape++)
        if (cells_share_house(state->puzzle, shape, &(int_list){(int[]){slot, other}, 2, 2}))
            return;
    struct word pair = word_format("%s sees %s", cell_name(state->puzzle, slot).text,
                                   cell_name(state->puzzle, other).text);
    if (strstr(sights->text, pair.text))
        return;
    size_t end = sights->count++ > 0 ? strlen(sights->text) - 1 : 0;
    snprintf(sights->text + end, sizeof sights->text - end,
             sights->count == MOST_SIGHTS ? "%sand so on)" : "%s%s %s)", end ? "; " : " (",
             pair.text, tables->how_seen(state, slot, other).text);
}

void sights_add_losers(const struct reasoning *state, struct sights *sights, int slot,
                       value_set digits)
{
    for (int i = state->pending.start.conclusions; i < state->log.conclusions.count; i++)
        if (digits & value_bit(state->log.conclusions.items[i].value))
            sights_add(state, sights, state->log.conclusions.items[i].slot, slot);
}
