/* The techniques that look at one slot, or at one digit in one house. */
#include "kinds/houses/techniques.h"

static void stir_filled_houses(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int i = 0; !fact.denied && i < tables->seats[fact.slot].count; i++)
        LIST_PUSH(*sites, tables->seats[fact.slot].house[i]);
}

static void stir_slot(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (state->marks[fact.slot] == UNSET)
        LIST_PUSH(*sites, fact.slot);
}

static int count_line_needs(const struct reasoning *state)
{
    return 2 * state->slot_count;
}

static void stir_line_needs(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int shape = HOUSE_ROW; shape <= HOUSE_COLUMN; shape++) {
        int need = need_number(tables, tables->seats[fact.slot].house[shape], fact.value);
        if (tables->needs[need].holder == NOWHERE)
            LIST_PUSH(*sites, need);
    }
}

/* The needs of boxes, and of any further houses, come after those of lines. */
static int count_box_needs(const struct reasoning *state)
{
    return houses_count(state) * house_tables(state)->side - count_line_needs(state);
}

static void stir_box_needs(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int i = HOUSE_BOX; i < tables->seats[fact.slot].count; i++) {
        int need = need_number(tables, tables->seats[fact.slot].house[i], fact.value);
        if (tables->needs[need].holder == NOWHERE)
            LIST_PUSH(*sites, need - count_line_needs(state));
    }
}

static const struct sites filled_houses = {houses_count, stir_filled_houses};
static const struct sites slots = {sites_count_slots, stir_slot};
static const struct sites line_needs = {count_line_needs, stir_line_needs};
static const struct sites box_needs = {count_box_needs, stir_box_needs};

/* Sound because a house has as many slots as digits. */
static void find_last_cell(struct reasoning *state, int house)
{
    const struct house_tables *tables = house_tables(state);
    if (tables->open_slots[house] != 1)
        return;
    int place = 0;
    while (state->marks[house_member(tables, house, place)] != UNSET)
        place++;
    int slot = house_member(tables, house, place);
    if (!state->candidates[slot])
        return;
    slot_value digit = value_set_first(state->candidates[slot]);
    reasoning_conclude(state, slot, digit);
    if (!reasoning_explaining(state))
        return;
    for (int other = 0; other < tables->side; other++)
        if (other != place)
            reasoning_because(state, house_member(tables, house, other));
    SAY(state, "Only the {} is missing from {}", as_number(digit), house_point(state, house));
}

static void explain_hidden_single(struct reasoning *state, int house, int digit, place_set places)
{
    const struct house_tables *tables = house_tables(state);
    bool by_peers = state->pending.depth == 0;
    state->scratch.count = 0;
    for (int place = 0; place < tables->side; place++) {
        int slot = house_member(tables, house, place), cited = state->premises.count;
        int peer = places & value_bit(place) ? slot : houses_because_not(state, slot, digit);
        by_peers &= peer != NOWHERE || state->marks[slot] != UNSET;
        if (state->premises.count == cited + 2)
            LIST_PUSH(state->scratch, peer);
    }
    if (!places)
        SAY(state, "But now the {} has no place in {}", as_number(digit),
            house_point(state, house));
    else if (by_peers && state->scratch.count > 0)
        SAY(state,
            "The {} must go somewhere in {}. The {}{} at {} rule{} out every other "
            "empty cell there",
            as_number(digit), house_point(state, house), as_number(digit),
            as_text(plural(state->scratch.count)), as_slots(&state->scratch),
            as_text(state->scratch.count == 1 ? "s" : ""));
    else
        SAY(state, "The {} has only one place left in {}", as_number(digit),
            house_point(state, house));
    house_gist(state, "only place in ", house);
}

/* Sound because every digit is somewhere in every house. */
static void find_hidden_single(struct reasoning *state, int site)
{
    const struct house_tables *tables = house_tables(state);
    struct need need = tables->needs[site];
    if (need.holder != NOWHERE || (need.places & (need.places - 1)))
        return;
    int house = need.house, digit = need.digit;
    if (need.places)
        reasoning_conclude(state, house_member(tables, house, value_set_first(need.places)), digit);
    else
        reasoning_refute(state);
    if (reasoning_explaining(state))
        explain_hidden_single(state, house, digit, need.places);
}

static void find_hidden_single_in_box(struct reasoning *state, int site)
{
    find_hidden_single(state, site + count_line_needs(state));
}

/* Sound because every slot takes some digit. */
static void find_naked_single(struct reasoning *state, int slot)
{
    value_set digits = state->candidates[slot];
    if (state->marks[slot] != UNSET || (digits & (digits - 1)))
        return;
    if (digits)
        reasoning_conclude(state, slot, value_set_first(digits));
    else
        reasoning_refute(state);
    if (!reasoning_explaining(state))
        return;
    bool by_peers = state->pending.depth == 0;
    for (int digit = 1; digit <= house_tables(state)->side; digit++)
        if (!(digits & value_bit(digit)))
            by_peers &= houses_because_not(state, slot, digit) != NOWHERE;
    value_set lost = houses_lost_in_trial(state, slot);
    if (!digits)
        SAY(state, "But now no digit is left for {}", as_slot(slot));
    else if (lost)
        SAY(state, "{} can no longer be {}", as_slot(slot), as_any_digit(lost));
    else if (by_peers && puzzle_is_variant(state->puzzle))
        SAY(state, "Every digit but {} is already in a cell that {} must differ from",
            as_number(value_set_first(digits)), as_slot(slot));
    else if (by_peers)
        SAY(state, "Every digit but {} is already in the {} of {}",
            as_number(value_set_first(digits)),
            as_text(state->puzzle->kind->has_box ? "row, column or box" : "row or column"),
            as_slot(slot));
    else
        SAY(state, "Only one candidate is left in {}", as_slot(slot));
    if (lost)
        GIST(state, "not {}", as_any_digit(lost));
}

static void explain_locked(struct reasoning *state, struct need need, int other, place_set overlap)
{
    const struct house_tables *tables = house_tables(state);
    for (int place = 0; place < tables->side; place++)
        if (!(overlap & value_bit(place)))
            houses_because_not(state, house_member(tables, need.house, place), need.digit);
        else
            reasoning_show_candidates(state, house_member(tables, need.house, place),
                                      value_bit(need.digit));
    SAY(state, "The {} of {} must be at {}. That is also the {} of {}", as_number(need.digit),
        house_point(state, need.house), as_any_slot(house_slots(state, need.house, need.places)),
        as_number(need.digit), as_house(&tables->houses.items[other]));
    GIST(state, "{} has it at {}", as_house(state->pending.house), as_any_slot(&state->scratch));
}

/* A digit's places in a house all lie in another, which is one of the seats from `first_seat` on.
 * Sound because the digit is in one of them, and the other house has it only once. */
static inline void find_locked(struct reasoning *state, int site, int first_seat)
{
    const struct house_tables *tables = house_tables(state);
    struct need need = tables->needs[site];
    if (!(need.places & (need.places - 1)))
        return;
    const struct seat *seat =
        &tables->seats[house_member(tables, need.house, value_set_first(need.places))];
    for (int i = first_seat; i < seat->count && !reasoning_has_pending(state); i++) {
        int other = seat->house[i];
        place_set overlap = house_overlap(tables, need.house, other);
        if (need.places & ~overlap)
            continue;
        place_set rest = house_need(tables, other, need.digit)->places &
                         ~house_overlap(tables, other, need.house);
        for (; rest; rest &= rest - 1)
            reasoning_deny(state, house_member(tables, other, value_set_first(rest)),
                           value_bit(need.digit));
        if (reasoning_explaining(state))
            explain_locked(state, need, other, overlap);
    }
}

static void find_pointing(struct reasoning *state, int site)
{
    find_locked(state, site + count_line_needs(state), HOUSE_ROW);
}

static void find_claiming(struct reasoning *state, int site)
{
    find_locked(state, site, HOUSE_BOX);
}

const struct technique last_cell = {
    "last-cell", "Last cell", GRADE_EASY, 10, .sites = &filled_houses, .look = find_last_cell};
const struct technique hidden_single_in_box = {"hidden-single",
                                               "Hidden single",
                                               GRADE_EASY,
                                               12,
                                               .trial = TRIAL_ALWAYS,
                                               .sites = &box_needs,
                                               .look = find_hidden_single_in_box};
const struct technique hidden_single_in_line = {
    "hidden-single",      "Hidden single",           GRADE_EASY, 15, .trial = TRIAL_ALWAYS,
    .sites = &line_needs, .look = find_hidden_single};
const struct technique naked_single = {
    "naked-single",  "Naked single",           GRADE_EASY, 23, .trial = TRIAL_ALWAYS,
    .sites = &slots, .look = find_naked_single};
const struct technique pointing = {
    "pointing",          "Pointing",           GRADE_MEDIUM, 26, .trial = TRIAL_ALWAYS,
    .sites = &box_needs, .look = find_pointing};
const struct technique claiming = {
    "claiming",           "Claiming",           GRADE_MEDIUM, 28, .trial = TRIAL_ALWAYS,
    .sites = &line_needs, .look = find_claiming};
