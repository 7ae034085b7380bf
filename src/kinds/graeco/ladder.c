/* The all-different techniques in each half, and those that rest on every pair coming once. */
#include "kinds/graeco/graeco.h"
#include "kinds/houses/techniques.h"

static int other_half(int slot)
{
    return slot ^ 1;
}

static const struct need *row_need(const struct slate *slate, int half, int row, slot_value digit)
{
    const struct house_tables *tables = house_tables(slate);
    return house_need(tables, house_number(tables, HOUSE_ROW, half, row), digit);
}

/* Lists in the scratch the slots, this one aside, that hold the digit in a full cell, and returns
 * the digits that they are paired with. Only partners among `wanted` count. */
static value_set list_partners(struct slate *slate, int slot, slot_value digit, value_set wanted)
{
    value_set partners = 0;
    slate->scratch.count = 0;
    for (int row = 0; row < house_tables(slate)->side; row++) {
        int holder = row_need(slate, slot % 2, row, digit)->holder;
        if (holder == NOWHERE || holder == slot || slate->marks[other_half(holder)] == UNSET)
            continue;
        value_set partner = value_bit(slate->marks[other_half(holder)]) & wanted;
        partners |= partner;
        if (partner)
            LIST_PUSH(slate->scratch, holder);
    }
    return partners;
}

static void because_listed_pairs(struct slate *slate)
{
    for (int i = 0; i < slate->scratch.count; i++) {
        slate_because(slate, slate->scratch.items[i]);
        slate_because(slate, other_half(slate->scratch.items[i]));
    }
}

static value_set possible_digits(const struct slate *slate, int slot)
{
    return slate->marks[slot] == UNSET ? slate->candidates[slot] : value_bit(slate->marks[slot]);
}

/* Sound because no pair comes twice. */
static void find_used_pair(struct slate *slate, int slot)
{
    slot_value digit = slate->marks[slot];
    int other = other_half(slot);
    value_set used =
        digit == UNSET ? 0 : list_partners(slate, slot, digit, possible_digits(slate, other));
    if (used && slate->marks[other] != UNSET)
        slate_refute(slate);
    else
        slate_deny(slate, other, used);
    if (!slate_explaining(slate))
        return;
    slate_because(slate, slot);
    because_listed_pairs(slate);
    if (slate->marks[other] != UNSET) {
        slate_because(slate, other);
        slate_say(slate, "But now %c and %p have the same pair", slot, (void *)&slate->scratch);
    } else {
        slate_say(slate, "%c is %d, and %d is already paired with %x at %p", slot, (int)digit,
                  (int)digit, digits_said(used), (void *)&slate->scratch);
    }
}

static place_set possible_places(const struct slate *slate, int half, int row, slot_value digit)
{
    const struct need *need = row_need(slate, half, row, digit);
    return need->holder == NOWHERE
               ? need->places
               : value_bit(house_tables(slate)->seats[need->holder].place[HOUSE_ROW]);
}

/* Of two reasons why a cell cannot take a pair, the older makes for the shorter proof. */
static void because_not_pair(struct slate *slate, int cell, const int digits[2])
{
    int chosen = NOWHERE, oldest = 0;
    for (int slot = 2 * cell; slot < 2 * cell + 2; slot++) {
        int source = *slate_source(slate, (struct fact){digits[slot % 2], slot, true});
        if (!(possible_digits(slate, slot) & value_bit(digits[slot % 2])) &&
            (chosen == NOWHERE || source < oldest)) {
            chosen = slot;
            oldest = source;
        }
    }
    if (chosen != NOWHERE)
        houses_because_not(slate, chosen, digits[chosen % 2]);
}

static place_set pair_places(const struct slate *slate, int row, const int digits[2])
{
    return possible_places(slate, 0, row, digits[0]) & possible_places(slate, 1, row, digits[1]);
}

/* Sound because there are as many pairs as cells, so every pair is somewhere. */
static void find_pair_place(struct slate *slate, int pair)
{
    int side = house_tables(slate)->side, home = NOWHERE;
    const int digits[2] = {pair / side + 1, pair % side + 1};
    for (int row = 0; row < side; row++) {
        place_set places = pair_places(slate, row, digits);
        if (places && (home != NOWHERE || !is_single(places)))
            return;
        if (places)
            home = row * side + (int)value_set_first(places);
    }
    if (home == NOWHERE)
        slate_refute(slate);
    for (int half = 0; home != NOWHERE && half < 2; half++)
        slate_conclude(slate, 2 * home + half, digits[half]);
    if (!slate_explaining(slate))
        return;
    if (home != NOWHERE)
        slate_mention(slate, 2 * home);
    for (int cell = 0; cell < side * side; cell++)
        because_not_pair(slate, cell, digits);
    slate_say(
        slate,
        home == NOWHERE
            ? "But now no cell can take the pair %d/%d"
            : "The pair %d/%d must be somewhere, and only one cell can take both of its digits",
        digits[0], digits[1]);
}

/* Sound because the digit would have to make a pair with the other half, and each is taken. */
static void find_no_partner(struct slate *slate, int slot)
{
    value_set partners = slate->candidates[other_half(slot)];
    for (value_set digits = partners ? slate->candidates[slot] : 0; digits; digits &= digits - 1) {
        slot_value digit = value_set_first(digits);
        if (list_partners(slate, slot, digit, partners) != partners)
            continue;
        slate_deny(slate, slot, value_bit(digit));
        if (slate_explaining(slate)) {
            because_listed_pairs(slate);
            houses_because_only(slate, other_half(slot), partners);
            slate_say(slate, "%c can only be %-x, and %d is already paired with each at %p",
                      other_half(slot), digits_said(partners), (int)digit, (void *)&slate->scratch);
        }
        return;
    }
}

/* Sound because the pair is in one of its cells, and so gives their line both of its digits. */
static void find_pair_in_line(struct slate *slate, int pair)
{
    const struct house_tables *tables = house_tables(slate);
    const int digits[2] = {pair / tables->side + 1, pair % tables->side + 1};
    place_set rows = 0, columns = 0;
    for (int row = 0; row < tables->side; row++) {
        columns |= pair_places(slate, row, digits);
        rows |= pair_places(slate, row, digits) ? value_bit(row) : 0;
    }
    if (is_single(rows) == is_single(columns))
        return;
    enum house_shape shape = is_single(rows) ? HOUSE_ROW : HOUSE_COLUMN;
    int line = (int)value_set_first(shape == HOUSE_ROW ? rows : columns);
    place_set places = shape == HOUSE_ROW ? columns : rows;
    for (int half = 0; half < 2; half++)
        for (int place = 0; place < tables->side; place++)
            if (!(places & value_bit(place)))
                slate_deny(slate,
                           house_member(tables, house_number(tables, shape, half, line), place),
                           value_bit(digits[half]));
    if (!slate_explaining(slate))
        return;
    const int_list *homes = house_slots(slate, house_number(tables, shape, 0, line), places);
    for (int i = 0; i < homes->count; i++)
        slate_mention(slate, homes->items[i]);
    for (int cell = 0; cell < puzzle_cells(slate->puzzle); cell++)
        because_not_pair(slate, cell, digits);
    slate_say(slate,
              "The pair %d/%d fits only in %d cells, all in %s %d. No other cell there can start "
              "with %d or end with %d",
              digits[0], digits[1], homes->count, house_shape_name(shape), line + 1, digits[0],
              digits[1]);
}

/* A digit that is placed matters to all that hold it, or the digit beside it, in the same half. */
static void stir_holders(struct slate *slate, struct fact fact, int_list *sites)
{
    for (int slot = fact.slot & ~1; !fact.denied && slot <= (fact.slot | 1); slot++) {
        for (int row = 0; slate->marks[slot] != UNSET && row < house_tables(slate)->side; row++) {
            int holder = row_need(slate, slot % 2, row, slate->marks[slot])->holder;
            if (holder != NOWHERE)
                LIST_PUSH(*sites, holder);
        }
    }
}

static void stir_pairs(struct slate *slate, struct fact fact, int_list *sites)
{
    int side = house_tables(slate)->side, digit = (int)fact.value - 1;
    for (int other = 0; fact.denied && other < side; other++)
        LIST_PUSH(*sites, fact.slot % 2 ? other * side + digit : digit * side + other);
}

static const struct sites holders = {sites_count_slots, stir_holders};
static const struct sites pairs = {sites_count_cells, stir_pairs};

static const struct technique used_pair = {
    "used-pair",       "Used pair",           GRADE_EASY, 24, .trial = TRIAL_ALWAYS,
    .sites = &holders, .look = find_used_pair};
static const struct technique pair_place = {
    "pair-place",          "Place for a pair", GRADE_MEDIUM,           26,
    .trial = TRIAL_ALWAYS, .sites = &pairs,    .look = find_pair_place};
static const struct technique no_partner = {
    "no-partner", "No partner", GRADE_MEDIUM, 28, .sites = &every_slot, .look = find_no_partner};

static const struct technique pair_in_line = {"pair-in-line",       "Pair in a line",
                                              GRADE_HARD,           35,
                                              .sites = &every_cell, .look = find_pair_in_line};

static const struct technique *const rungs[] = {
    &last_cell,     &hidden_single_in_line,
    &naked_single,  &used_pair,
    &pair_place,    &no_partner,
    &naked_pair,    &x_wing,
    &hidden_pair,   &pair_in_line,
    &naked_triple,  &swordfish,
    &hidden_triple, &turbot_fish,
    &xy_wing,       &naked_quad,
    &jellyfish,     &hidden_quad,
    &short_chain,   &long_chain,
    NULL,
};

const struct ladder graeco_ladder = {rungs, .expert_trial = 4, HOUSES_LADDER};
