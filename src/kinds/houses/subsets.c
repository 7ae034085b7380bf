/* Naked subsets, hidden subsets and fish are one idea: n things that have only n choices between
 * them use up those choices. The things are slots, digits or lines. */
#include "kinds/houses/techniques.h"

/* Things are numbered from 0, and choices as their sets have them. */
struct subset {
    value_set choices_of[MOST_DIGITS];
    int thing_count;
    value_set things, choices; /* What was found. */
};

static bool is_news(const struct subset *subset)
{
    for (int thing = 0; thing < subset->thing_count; thing++)
        if (!(subset->things & value_bit(thing)) && (subset->choices_of[thing] & subset->choices))
            return true;
    return false;
}

static bool has_at_most(value_set set, int count)
{
    for (; set && count > 0; count--)
        set &= set - 1;
    return !set;
}

static bool extend(struct subset *subset, value_set eligible, int wanted, int size)
{
    if (wanted == 0)
        return is_news(subset);
    value_set things = subset->things, choices = subset->choices;
    while (eligible) {
        slot_value thing = value_set_first(eligible);
        eligible &= eligible - 1;
        subset->things = things | value_bit(thing);
        subset->choices = choices | subset->choices_of[thing];
        if (has_at_most(subset->choices, size) && extend(subset, eligible, wanted - 1, size))
            return true;
    }
    return false;
}

/* Finds `size` things whose choices are as many, and are wanted by some other thing. */
static bool find_subset(struct reasoning *state, struct subset *subset, int size)
{
    value_set eligible = 0;
    subset->thing_count = house_tables(state)->side;
    subset->things = subset->choices = 0;
    for (int thing = 0; thing < subset->thing_count; thing++)
        if (subset->choices_of[thing] && has_at_most(subset->choices_of[thing], size))
            eligible |= value_bit(thing);
    state->work += (int64_t)size * subset->thing_count;
    return extend(subset, eligible, size, size);
}

/* Sound because n slots of a house take n different digits: all that they have between them. */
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

/* Sound because n digits need n different slots of a house: all that they have between them. */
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

static void explain_fish(struct reasoning *state, int first_line, int digit,
                         const struct subset *subset)
{
    const struct house_tables *tables = house_tables(state);
    bool rows = first_line < house_number(tables, HOUSE_COLUMN, 0, 0);
    for (value_set lines = subset->things; lines; lines &= lines - 1) {
        int line = first_line + (int)value_set_first(lines);
        const int_list *slots = house_slots(state, line, house_need(tables, line, digit)->places);
        for (int i = 0; i < slots->count; i++)
            reasoning_mention_slot(state, slots->items[i]);
        houses_because_within(state, line, digit, subset->choices);
    }
    house_point(state, first_line + (int)value_set_first(subset->things));
    const char *across = rows ? "columns" : "rows";
    SAY(state, "In {}s {}, the {} fits only in {} {}. Those {} get their {}s from there",
        as_text(state->pending.house->noun), as_digits(subset->things << 1), as_number(digit),
        as_text(across), as_digits(subset->choices << 1), as_text(across), as_number(digit));
}

/* Sound because n rows have the digit in n different columns: all that they have between them.
 * Likewise for columns. A site is a digit in all the rows, or all the columns, of a layer. */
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
    if (reasoning_explaining(state))
        explain_fish(state, first_line, digit, &subset);
}

static int count_digit_sheets(const struct reasoning *state)
{
    return 2 * house_tables(state)->layers * house_tables(state)->side;
}

static const struct sites houses = {houses_count, NULL};
static const struct sites digit_sheets = {count_digit_sheets, NULL};

#define SUBSET(name, id, label, grade, rating, where, find, size) \
    static void find_##name(struct reasoning *state, int site)    \
    {                                                             \
        find(state, site, size);                                  \
    }                                                             \
    const struct technique name = {id, label, grade, rating, .sites = &(where), .look = find_##name}

SUBSET(naked_pair, "naked-pair", "Naked pair", GRADE_MEDIUM, 30, houses, find_naked, 2);
SUBSET(naked_triple, "naked-triple", "Naked triple", GRADE_HARD, 36, houses, find_naked, 3);
SUBSET(naked_quad, "naked-quad", "Naked quad", GRADE_HARD, 50, houses, find_naked, 4);
SUBSET(hidden_pair, "hidden-pair", "Hidden pair", GRADE_MEDIUM, 34, houses, find_hidden, 2);
SUBSET(hidden_triple, "hidden-triple", "Hidden triple", GRADE_HARD, 40, houses, find_hidden, 3);
SUBSET(hidden_quad, "hidden-quad", "Hidden quad", GRADE_HARD, 54, houses, find_hidden, 4);
SUBSET(x_wing, "x-wing", "X-wing", GRADE_MEDIUM, 32, digit_sheets, find_fish, 2);
SUBSET(swordfish, "swordfish", "Swordfish", GRADE_HARD, 38, digit_sheets, find_fish, 3);
SUBSET(jellyfish, "jellyfish", "Jellyfish", GRADE_HARD, 52, digit_sheets, find_fish, 4);
