/* The solving techniques for Graeco-Latin squares: the all-different ones, applied to each half of
 * the cells, and those that rely on every pair of digits occurring exactly once. */
#include "kinds/graeco/graeco.h"
#include "kinds/houses/techniques.h"

static int other_half(int slot)
{
    return slot ^ 1;
}

static const struct need *row_need(const struct reasoning *state, int half, int row,
                                   slot_value digit)
{
    const struct house_tables *tables = house_tables(state);
    return house_need(tables, house_number(tables, HOUSE_ROW, half, row), digit);
}

/* Returns which of the `wanted` digits are already paired with `digit`, in the same half as `slot`,
 * in other cells. Lists the slots that hold `digit` there in state->scratch. */
static value_set list_partners(struct reasoning *state, int slot, slot_value digit,
                               value_set wanted)
{
    value_set partners = 0;
    state->scratch.count = 0;
    for (int row = 0; row < house_tables(state)->side; row++) {
        int holder = row_need(state, slot % 2, row, digit)->holder;
        if (holder == NOWHERE || holder == slot || state->marks[other_half(holder)] == UNSET)
            continue;
        value_set partner = value_bit(state->marks[other_half(holder)]) & wanted;
        partners |= partner;
        if (partner)
            LIST_PUSH(state->scratch, holder);
    }
    return partners;
}

static void because_listed_pairs(struct reasoning *state)
{
    for (int i = 0; i < state->scratch.count; i++) {
        reasoning_because(state, state->scratch.items[i]);
        reasoning_because(state, other_half(state->scratch.items[i]));
    }
}

/* Removes from a half-filled cell the digits that would repeat a pair used in another cell. */
static void find_used_pair(struct reasoning *state, int slot)
{
    slot_value digit = state->marks[slot];
    int other = other_half(slot);
    value_set used =
        digit == UNSET ? 0 : list_partners(state, slot, digit, digits_at(state, other));
    if (used && state->marks[other] != UNSET)
        reasoning_refute(state);
    else
        reasoning_deny(state, other, used);
    if (!reasoning_explaining(state))
        return;
    reasoning_because(state, slot);
    because_listed_pairs(state);
    if (state->marks[other] != UNSET) {
        reasoning_because(state, other);
        SAY(state, "But now {} and {} have the same pair", as_slot(slot),
            as_slots(&state->scratch));
    } else {
        SAY(state, "{} is {}, and {} is already paired with {} at {}", as_slot(slot),
            as_number(digit), as_number(digit), as_digits(used), as_slots(&state->scratch));
        GIST(state, "pair used at {}", as_slots(&state->scratch));
    }
}

/* Cites why this pair of digits cannot go in the other cells. Where both digits are ruled out, the
 * older elimination is cited, since that makes the shorter proof. */
static void because_not_pair(struct reasoning *state, const int digits[2])
{
    for (int slot = 0; slot < state->slot_count; slot += 2) {
        int sources[2];
        for (int half = 0; half < 2; half++)
            sources[half] =
                digits_at(state, slot + half) & value_bit(digits[half])
                    ? INT32_MAX
                    : *reasoning_source(state, (struct fact){digits[half], slot + half, true});
        int older = sources[1] < sources[0];
        if (sources[older] != INT32_MAX)
            houses_because_not(state, slot + older, digits[older]);
    }
}

/* Returns the columns in which the row has, or can still have, both digits of a pair. */
static place_set pair_places(const struct reasoning *state, int row, const int digits[2])
{
    const struct membership *memberships = house_tables(state)->memberships;
    place_set places = ~(place_set)0;
    for (int half = 0; half < 2; half++) {
        const struct need *need = row_need(state, half, row, digits[half]);
        places &= need->holder == NOWHERE ? need->places
                                          : value_bit(memberships[need->holder].place[HOUSE_ROW]);
    }
    return places;
}

/* Places a pair of digits that fits in only one cell, since every pair must occur somewhere. */
static void find_pair_place(struct reasoning *state, int pair)
{
    int side = house_tables(state)->side, home = NOWHERE;
    const int digits[2] = {pair / side + 1, pair % side + 1};
    for (int row = 0; row < side; row++) {
        place_set places = pair_places(state, row, digits);
        if (places && (home != NOWHERE || !is_single(places)))
            return;
        if (places)
            home = row * side + (int)value_set_first(places);
    }
    if (home == NOWHERE)
        reasoning_refute(state);
    for (int half = 0; home != NOWHERE && half < 2; half++)
        reasoning_conclude(state, 2 * home + half, digits[half]);
    if (!reasoning_explaining(state))
        return;
    if (home != NOWHERE)
        reasoning_mention_slot(state, 2 * home);
    because_not_pair(state, digits);
    SAY(state,
        home == NOWHERE
            ? "The pair {}/{} must be somewhere, but now no cell can take both of its digits"
            : "The pair {}/{} must be somewhere, and only one cell can take both of its digits",
        as_number(digits[0]), as_number(digits[1]));
    GIST(state, "only place for {}/{}", as_number(digits[0]), as_number(digits[1]));
}

/* Eliminates a digit if every pair that it could form with the cell's other half is used. */
static void find_no_partner(struct reasoning *state, int slot)
{
    value_set partners = state->candidates[other_half(slot)];
    for (value_set digits = partners ? state->candidates[slot] : 0; digits; digits &= digits - 1) {
        slot_value digit = value_set_first(digits);
        if (list_partners(state, slot, digit, partners) != partners)
            continue;
        reasoning_deny(state, slot, value_bit(digit));
        if (reasoning_explaining(state)) {
            because_listed_pairs(state);
            houses_because_only(state, other_half(slot), partners);
            SAY(state, "{} can only be {}, and {} is already paired with each at {}",
                as_slot(other_half(slot)), as_any_digit(partners), as_number(digit),
                as_slots(&state->scratch));
        }
        return;
    }
}

/* If a pair of digits fits only in one row or column, the line's other cells lose both digits. */
static void find_pair_in_line(struct reasoning *state, int pair)
{
    const struct house_tables *tables = house_tables(state);
    const int digits[2] = {pair / tables->side + 1, pair % tables->side + 1};
    place_set rows = 0, columns = 0;
    for (int row = 0; row < tables->side; row++) {
        columns |= pair_places(state, row, digits);
        rows |= pair_places(state, row, digits) ? value_bit(row) : 0;
    }
    if (is_single(rows) == is_single(columns))
        return;
    enum house_shape shape = is_single(rows) ? HOUSE_ROW : HOUSE_COLUMN;
    int line = (int)value_set_first(shape == HOUSE_ROW ? rows : columns);
    place_set places = shape == HOUSE_ROW ? columns : rows;
    for (int half = 0; half < 2; half++)
        for (int place = 0; place < tables->side; place++)
            if (!(places & value_bit(place)))
                reasoning_deny(state,
                               house_member(tables, house_number(tables, shape, half, line), place),
                               value_bit(digits[half]));
    if (!reasoning_explaining(state))
        return;
    const int_list *homes = house_slots(state, house_number(tables, shape, 0, line), places);
    for (int i = 0; i < homes->count; i++) {
        reasoning_mention_slot(state, homes->items[i]);
        for (int half = 0; half < 2; half++)
            reasoning_show_candidates(state, homes->items[i] + half, value_bit(digits[half]));
    }
    because_not_pair(state, digits);
    SAY(state,
        "The pair {}/{} fits only in {} cells, all in {} {}. No other cell there can start "
        "with {} or end with {}",
        as_number(digits[0]), as_number(digits[1]), as_number(homes->count),
        as_text(shape == HOUSE_ROW ? "row" : "column"), as_number(line + 1), as_number(digits[0]),
        as_number(digits[1]));
}

/* After a digit is placed, lists the slots to re-examine: those that hold either digit of that
 * cell, in the same half. */
static void affected_holders(struct reasoning *state, struct fact fact, int_list *sites)
{
    for (int slot = fact.slot & ~1; !fact.denied && slot <= (fact.slot | 1); slot++) {
        for (int row = 0; state->marks[slot] != UNSET && row < house_tables(state)->side; row++) {
            int holder = row_need(state, slot % 2, row, state->marks[slot])->holder;
            if (holder != NOWHERE)
                LIST_PUSH(*sites, holder);
        }
    }
}

static void affected_pairs(struct reasoning *state, struct fact fact, int_list *sites)
{
    int side = house_tables(state)->side, digit = (int)fact.value - 1;
    for (int other = 0; fact.denied && other < side; other++)
        LIST_PUSH(*sites, fact.slot % 2 ? other * side + digit : digit * side + other);
}

static const struct sites holders = {sites_count_slots, affected_holders};
static const struct sites pairs = {sites_count_cells, affected_pairs};

// clang-format off
static const struct technique *const rungs[] = {
    &last_cell, &hidden_single_in_line, &naked_single,
    RUNG("used-pair",    "Used pair",        EASY,   24, holders, find_used_pair,
         .trial = TRIAL_ALWAYS),
    RUNG("pair-place",   "Place for a pair", MEDIUM, 26, pairs, find_pair_place,
         .trial = TRIAL_ALWAYS),
    RUNG("no-partner",   "No partner",       MEDIUM, 28, every_slot, find_no_partner),
    &naked_pair, &x_wing, &hidden_pair,
    RUNG("pair-in-line", "Pair in a line",   HARD,   35, every_cell, find_pair_in_line),
    &naked_triple, &swordfish, &hidden_triple, &turbot_fish, &xy_wing, &naked_quad, &jellyfish,
    &hidden_quad, &short_chain, &long_chain,
    NULL,
};
// clang-format on

const struct ladder graeco_ladder = {rungs, .expert_trial = 4, HOUSES_LADDER};
