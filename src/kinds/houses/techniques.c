/* The all-different techniques, except for chains. The table of them all is at the end. */
#include "kinds/houses/techniques.h"

/* The techniques that look at one slot, or at one digit in one house. */

static void affected_filled_houses(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int i = 0; !fact.denied && i < tables->memberships[fact.slot].count; i++)
        LIST_PUSH(*sites, tables->memberships[fact.slot].house[i]);
}

static void affected_slot(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (state->marks[fact.slot] == UNSET)
        LIST_PUSH(*sites, fact.slot);
}

static int count_line_needs(const struct reasoning *state)
{
    return 2 * state->slot_count;
}

static void affected_line_needs(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int shape = HOUSE_ROW; shape <= HOUSE_COLUMN; shape++) {
        int need = need_number(tables, tables->memberships[fact.slot].house[shape], fact.value);
        if (tables->needs[need].holder == NOWHERE)
            LIST_PUSH(*sites, need);
    }
}

/* Counts the (house, digit) combinations of boxes and any extra houses. They are numbered after
 * those of the rows and columns. */
static int count_box_needs(const struct reasoning *state)
{
    return houses_count(state) * house_tables(state)->side - count_line_needs(state);
}

static void affected_box_needs(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct house_tables *tables = house_tables(state);
    for (int i = HOUSE_BOX; i < tables->memberships[fact.slot].count; i++) {
        int need = need_number(tables, tables->memberships[fact.slot].house[i], fact.value);
        if (tables->needs[need].holder == NOWHERE)
            LIST_PUSH(*sites, need - count_line_needs(state));
    }
}

static const struct sites filled_houses = {houses_count, affected_filled_houses};
static const struct sites open_slots = {sites_count_slots, affected_slot};
static const struct sites line_needs = {count_line_needs, affected_line_needs};
static const struct sites box_needs = {count_box_needs, affected_box_needs};

/* Fills the last empty slot of a house with the one digit that the house lacks. */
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

/* Returns the house and digit numbered `site`, among rows and columns or, if `in_box`, boxes. */
static struct need need_at(const struct reasoning *state, int site, bool in_box)
{
    return house_tables(state)->needs[in_box ? site + count_line_needs(state) : site];
}

/* Places a digit that fits in only one slot of a house, since every house holds every digit. */
static void find_hidden_single(struct reasoning *state, int site, int in_box)
{
    const struct house_tables *tables = house_tables(state);
    struct need need = need_at(state, site, in_box);
    if (need.holder != NOWHERE || (need.places & (need.places - 1)))
        return;
    int house = need.house, digit = need.digit;
    if (need.places)
        reasoning_conclude(state, house_member(tables, house, value_set_first(need.places)), digit);
    else
        reasoning_refute(state);
    if (!reasoning_explaining(state))
        return;
    bool by_peers = state->pending.depth == 0;
    struct sights sights = {0};
    int_list *peers = &state->scratch;
    peers->count = 0;
    for (int place = 0; place < tables->side; place++) {
        int slot = house_member(tables, house, place), cited = state->log.premises.count;
        int peer = need.places & value_bit(place) ? slot : houses_because_not(state, slot, digit);
        by_peers &= peer != NOWHERE || state->marks[slot] != UNSET;
        sights_add(state, &sights, slot, peer);
        if (state->log.premises.count == cited + 2)
            LIST_PUSH(*peers, peer);
    }
    struct term number = as_number(digit), where = house_point(state, house);
    if (!need.places)
        SAY(state, "But now the {} has no place in {}", number, where);
    else if (by_peers && peers->count > 0)
        SAY(state,
            "The {} must go somewhere in {}. The {}{} at {} rule{} out every other "
            "empty cell there{}",
            number, where, number, as_text(plural(peers->count)), as_slots(peers),
            as_text(peers->count == 1 ? "s" : ""), as_words(sights.text));
    else
        SAY(state, "The {} has only one place left in {}{}", number, where, as_words(sights.text));
    house_gist(state, "only place in ", house);
}

/* Fills a slot that has only one candidate left, or reports a contradiction if it has none. */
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
    struct sights sights = {0};
    for (int digit = 1; digit <= house_tables(state)->side; digit++) {
        int peer = digits & value_bit(digit) ? slot : houses_because_not(state, slot, digit);
        by_peers &= peer != NOWHERE;
        sights_add(state, &sights, slot, peer);
    }
    value_set lost = houses_lost_in_trial(state, slot);
    if (!digits)
        SAY(state, "But now no digit is left for {}", as_slot(slot));
    else if (lost)
        SAY(state, "{} can no longer be {}", as_slot(slot), as_any_digit(lost));
    else if (by_peers && puzzle_is_variant(state->puzzle))
        SAY(state, "Every digit but {} is already in a cell that {} must differ from{}",
            as_number(value_set_first(digits)), as_slot(slot), as_words(sights.text));
    else if (by_peers)
        SAY(state, "Every digit but {} is already in the {} of {}",
            as_number(value_set_first(digits)),
            as_text(state->puzzle->kind->has_box ? "row, column or box" : "row or column"),
            as_slot(slot));
    else
        SAY(state, "Only one candidate is left in {}{}", as_slot(slot), as_words(sights.text));
    if (lost)
        GIST(state, "not {}", as_any_digit(lost));
}

/* Locked candidates: all of a digit's places in one house lie in another house too. Sound because
 * the digit is in one of those places, and the other house has it only once. A box is tried against
 * every house, and a line only against the houses that are not lines. */
static void find_locked(struct reasoning *state, int site, int in_box)
{
    const struct house_tables *tables = house_tables(state);
    struct need need = need_at(state, site, in_box);
    if (!(need.places & (need.places - 1)))
        return;
    const struct membership *membership =
        &tables->memberships[house_member(tables, need.house, value_set_first(need.places))];
    for (int i = in_box ? HOUSE_ROW : HOUSE_BOX;
         i < membership->count && !reasoning_has_pending(state); i++) {
        int other = membership->house[i];
        place_set overlap = house_overlap(tables, need.house, other);
        if (need.places & ~overlap)
            continue;
        place_set rest = house_need(tables, other, need.digit)->places &
                         ~house_overlap(tables, other, need.house);
        for (; rest; rest &= rest - 1)
            reasoning_deny(state, house_member(tables, other, value_set_first(rest)),
                           value_bit(need.digit));
        if (!reasoning_explaining(state))
            continue;
        for (int place = 0; place < tables->side; place++)
            if (!(overlap & value_bit(place)))
                houses_because_not(state, house_member(tables, need.house, place), need.digit);
            else
                reasoning_show_candidates(state, house_member(tables, need.house, place),
                                          value_bit(need.digit));
        SAY(state, "The {} of {} must be at {}. That is also the {} of {}", as_number(need.digit),
            house_point(state, need.house),
            as_any_slot(house_slots(state, need.house, need.places)), as_number(need.digit),
            as_house(&tables->houses.items[other]));
        GIST(state, "{} has it at {}", as_house(state->pending.house),
             as_any_slot(&state->scratch));
    }
}

/* Naked subsets, hidden subsets and fish are one idea: n things that have only n choices between
 * them use up those choices. The things are slots, digits or lines. */

/* The state of a subset search. A thing is a slot, digit or line, and its choices are a bit set. */
struct subset {
    value_set choices_of[MOST_DIGITS];
    int thing_count;
    value_set things, choices; /* The members picked so far, and the union of their choices. */
};

/* Recursively adds `wanted` more members from `eligible`; true if that gives a useful subset. */
static bool extend(struct subset *subset, value_set eligible, int wanted, int size)
{
    value_set things = subset->things, choices = subset->choices;
    for (int other = 0; wanted == 0 && other < subset->thing_count; other++)
        if (!(things & value_bit(other)) && (subset->choices_of[other] & choices))
            return true;
    while (wanted > 0 && eligible) {
        slot_value thing = value_set_first(eligible);
        eligible &= eligible - 1;
        subset->things = things | value_bit(thing);
        subset->choices = choices | subset->choices_of[thing];
        if (value_set_count(subset->choices) <= size && extend(subset, eligible, wanted - 1, size))
            return true;
    }
    return false;
}

/* Finds `size` members (slots, digits or lines) with only `size` choices between them, where a
 * non-member also has one of those choices, which can therefore be eliminated. */
static bool find_subset(struct reasoning *state, struct subset *subset, int size)
{
    value_set eligible = 0;
    subset->thing_count = house_tables(state)->side;
    subset->things = subset->choices = 0;
    for (int thing = 0; thing < subset->thing_count; thing++)
        if (subset->choices_of[thing] && value_set_count(subset->choices_of[thing]) <= size)
            eligible |= value_bit(thing);
    state->effort.work += (int64_t)size * subset->thing_count;
    return extend(subset, eligible, size, size);
}

/* Naked subset: if n slots of a house have only n digits in all, its other slots lose those. */
static void find_naked(struct reasoning *state, int house, int size)
{
    const struct house_tables *tables = house_tables(state);
    struct subset subset;
    for (int place = 0; place < tables->side; place++)
        subset.choices_of[place] = state->candidates[house_member(tables, house, place)];
    if (tables->open_slots[house] <= size || !find_subset(state, &subset, size))
        return;
    for (int place = 0; place < tables->side; place++)
        if (!(subset.things & value_bit(place)))
            reasoning_deny(state, house_member(tables, house, place), subset.choices);
    if (!reasoning_explaining(state))
        return;
    const int_list *slots = house_slots(state, house, subset.things);
    for (int i = 0; i < slots->count; i++)
        houses_because_only(state, slots->items[i], subset.choices);
    SAY(state, "In {}, {} can take nothing but {}. Between them they use those up",
        house_point(state, house), as_slots(slots), as_digits(subset.choices));
}

/* Hidden subset: if n digits fit in only n slots of a house, those slots lose all other digits. */
static void find_hidden(struct reasoning *state, int house, int size)
{
    const struct house_tables *tables = house_tables(state);
    struct subset subset;
    for (int digit = 1; digit <= tables->side; digit++)
        subset.choices_of[digit - 1] = house_need(tables, house, digit)->places;
    if (tables->open_slots[house] <= size || !find_subset(state, &subset, size))
        return;
    value_set digits = subset.things << 1;
    const int_list *slots = house_slots(state, house, subset.choices);
    for (int i = 0; i < slots->count; i++)
        reasoning_deny(state, slots->items[i], ~digits);
    if (!reasoning_explaining(state))
        return;
    for (value_set rest = digits; rest; rest &= rest - 1)
        houses_because_within(state, house, value_set_first(rest), subset.choices);
    SAY(state, "In {}, the digits {} fit only at {}. That leaves no room there for anything else",
        house_point(state, house), as_digits(digits), as_slots(slots));
}

/* Fish: if in n rows a digit fits only in the same n columns, the other rows lose it in those
 * columns; likewise with rows and columns swapped. `site` encodes the digit, whether rows or
 * columns are tried and, in a Graeco-Latin square, which half of the cells. */
static void find_fish(struct reasoning *state, int site, int size)
{
    const struct house_tables *tables = house_tables(state);
    int digit = site % tables->side + 1, first_line = site - (digit - 1);
    struct subset subset;
    for (int line = 0; line < tables->side; line++)
        subset.choices_of[line] = house_need(tables, first_line + line, digit)->places;
    if (!find_subset(state, &subset, size))
        return;
    for (int line = 0; line < tables->side; line++) {
        if (subset.things & value_bit(line))
            continue;
        for (place_set places = subset.choices; places; places &= places - 1)
            reasoning_deny(state, house_member(tables, first_line + line, value_set_first(places)),
                           value_bit(digit));
    }
    if (!reasoning_explaining(state))
        return;
    for (value_set lines = subset.things; lines; lines &= lines - 1) {
        int line = first_line + (int)value_set_first(lines);
        const int_list *slots = house_slots(state, line, house_need(tables, line, digit)->places);
        for (int i = 0; i < slots->count; i++)
            reasoning_mention_slot(state, slots->items[i]);
        houses_because_within(state, line, digit, subset.choices);
    }
    house_point(state, first_line + (int)value_set_first(subset.things));
    const char *across = first_line < house_number(tables, HOUSE_COLUMN, 0, 0) ? "columns" : "rows";
    SAY(state, "In {}s {}, the {} fits only in {} {}. Those {} get their {}s from there",
        as_text(state->pending.house->noun), as_digits(subset.things << 1), as_number(digit),
        as_text(across), as_digits(subset.choices << 1), as_text(across), as_number(digit));
}

static int count_fish_sites(const struct reasoning *state)
{
    return 2 * house_tables(state)->layers * house_tables(state)->side;
}

static const struct sites every_house = {houses_count, NULL};
static const struct sites fish_sites = {count_fish_sites, NULL};

/* A wing is a pivot cell and two pincers: two-candidate cells that must differ from the pivot. */

/* Lists in state->scratch the pivot's peers that have two candidates and share one with it. */
static const int_list *list_pincers(struct reasoning *state, int pivot)
{
    const struct house_tables *tables = house_tables(state);
    const struct membership *membership = &tables->memberships[pivot];
    state->scratch.count = 0;
    int in_houses = membership->count * tables->side;
    for (int i = 0; i < in_houses + membership->other_peers.count; i++) {
        int slot = i < in_houses
                       ? house_member(tables, membership->house[i / tables->side], i % tables->side)
                       : membership->other_peers.items[i - in_houses];
        if (slot != pivot && (state->candidates[slot] & state->candidates[pivot]) &&
            value_set_count(state->candidates[slot]) == 2)
            LIST_PUSH(state->scratch, slot);
    }
    state->effort.work += tables->side;
    return &state->scratch;
}

/* Eliminates the `shared` digit from each slot that sees all the wing's cells that may hold it. */
static void close_wing(struct reasoning *state, int pivot, const int pincers[2], value_set shared)
{
    const struct peers *peers = &house_tables(state)->peers;
    value_set digits = state->candidates[pivot];
    for (int slot = 0; slot < state->slot_count; slot++)
        if ((state->candidates[slot] & shared) && are_peers(peers, slot, pincers[0]) &&
            are_peers(peers, slot, pincers[1]) &&
            (!(digits & shared) || are_peers(peers, slot, pivot)))
            reasoning_deny(state, slot, shared);
    if (!reasoning_explaining(state))
        return;
    struct term z = as_number(value_set_first(shared)), own[2];
    struct sights sights = {0};
    houses_because_only(state, pivot, digits);
    for (int i = 0; i < 2; i++) {
        own[i] = as_number(value_set_first(state->candidates[pincers[i]] & ~shared));
        houses_because_only(state, pincers[i], state->candidates[pincers[i]]);
        sights_add(state, &sights, pivot, pincers[i]);
        sights_add_losers(state, &sights, pincers[i], shared);
    }
    sights_add_losers(state, &sights, pivot, digits & shared);
    SAY(state,
        digits & shared
            ? "{} is {}. If it is {}, {} is {}; if it is {}, {} is {}. In every case one of "
              "the three is {}, and no cell that sees them all can be{}"
            : "{} is {}. If it is {}, {} is {}; if it is {}, {} is {}. Either way no cell "
              "that sees both can be {}{}",
        as_slot(pivot), as_any_digit(digits), own[0], as_slot(pincers[0]), z, own[1],
        as_slot(pincers[1]), z, z, as_words(sights.text));
}

/* Looks for a wing at `pivot`, with pincer cells {x, z} and {y, z}. An XY-wing's pivot is {x, y},
 * so one pincer must be z. An XYZ-wing's pivot is {x, y, z}, so it may be z itself. */
static void find_wing(struct reasoning *state, int pivot, int pivot_candidates)
{
    value_set digits = state->candidates[pivot];
    if (value_set_count(digits) != pivot_candidates)
        return;
    const int_list *pincers = list_pincers(state, pivot);
    for (int i = 0; i < pincers->count; i++) {
        for (int j = 0; j < i && !reasoning_has_pending(state); j++) {
            const int pair[2] = {pincers->items[j], pincers->items[i]};
            value_set one = state->candidates[pair[0]], other = state->candidates[pair[1]];
            if (is_single(one & other) &&
                digits == (pivot_candidates == 3 ? one | other : one ^ other))
                close_wing(state, pivot, pair, one & other);
        }
    }
}

// clang-format off
const struct technique
    last_cell             = TECHNIQUE("last-cell",     "Last cell",     EASY,   10, filled_houses,
         find_last_cell),
    hidden_single_in_box  = TECHNIQUE("hidden-single", "Hidden single", EASY,   12, box_needs,
         .look_with = find_hidden_single, true, .trial = TRIAL_ALWAYS),
    hidden_single_in_line = TECHNIQUE("hidden-single", "Hidden single", EASY,   15, line_needs,
         .look_with = find_hidden_single, false, .trial = TRIAL_ALWAYS),
    naked_single          = TECHNIQUE("naked-single",  "Naked single",  EASY,   23, open_slots,
         find_naked_single, .trial = TRIAL_ALWAYS),
    pointing              = TECHNIQUE("pointing",      "Pointing",      MEDIUM, 26, box_needs,
         .look_with = find_locked, true, .trial = TRIAL_ALWAYS),
    claiming              = TECHNIQUE("claiming",      "Claiming",      MEDIUM, 28, line_needs,
         .look_with = find_locked, false, .trial = TRIAL_ALWAYS),
    naked_pair            = TECHNIQUE("naked-pair",    "Naked pair",    MEDIUM, 30, every_house,
         .look_with = find_naked, 2),
    x_wing                = TECHNIQUE("x-wing",        "X-wing",        MEDIUM, 32, fish_sites,
         .look_with = find_fish, 2),
    hidden_pair           = TECHNIQUE("hidden-pair",   "Hidden pair",   MEDIUM, 34, every_house,
         .look_with = find_hidden, 2),
    naked_triple          = TECHNIQUE("naked-triple",  "Naked triple",  HARD,   36, every_house,
         .look_with = find_naked, 3),
    swordfish             = TECHNIQUE("swordfish",     "Swordfish",     HARD,   38, fish_sites,
         .look_with = find_fish, 3),
    hidden_triple         = TECHNIQUE("hidden-triple", "Hidden triple", HARD,   40, every_house,
         .look_with = find_hidden, 3),
    turbot_fish           = TECHNIQUE("turbot-fish",   "Turbot fish",   HARD,   41, every_slot,
         .look_with = find_chain, true),
    xy_wing               = TECHNIQUE("xy-wing",       "XY-wing",       HARD,   42, every_slot,
         .look_with = find_wing, 2),
    xyz_wing              = TECHNIQUE("xyz-wing",      "XYZ-wing",      HARD,   44, every_slot,
         .look_with = find_wing, 3),
    naked_quad            = TECHNIQUE("naked-quad",    "Naked quad",    HARD,   50, every_house,
         .look_with = find_naked, 4),
    jellyfish             = TECHNIQUE("jellyfish",     "Jellyfish",     HARD,   52, fish_sites,
         .look_with = find_fish, 4),
    hidden_quad           = TECHNIQUE("hidden-quad",   "Hidden quad",   HARD,   54, every_house,
         .look_with = find_hidden, 4),
    short_chain           = TECHNIQUE("chain",         "Chain",         HARD,   66, every_slot,
         .look_with = find_chain, false, .survey = survey_short_chains),
    long_chain            = TECHNIQUE("chain",         "Chain",         EXPERT, 66, every_slot,
         .look_with = find_chain, false, .survey = survey_long_chains);
// clang-format on
