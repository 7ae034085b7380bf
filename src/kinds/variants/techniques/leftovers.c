/* The law of leftovers, in a jigsaw. Any n rows hold the same digits as any n regions. So the cells
 * of the rows that those regions miss hold the same digits as the regions' cells outside the
 * rows. */
#include "kinds/variants/techniques/wording.h"
#include "puzzle/names.h"

enum { MOST_LEFT_OVER = 6 };

struct band {
    enum house_shape shape;
    value_set lines, regions;
    int_list sides[2]; /* The leftover cells inside the lines, and those outside. */
};

static int count_bands(const struct reasoning *state)
{
    return state->puzzle->regions ? 2 * state->slot_count : 0;
}

const struct sites bands = {count_bands, NULL};

/* Picks as many regions as the band has lines: those with the most cells inside it. */
static value_set closest_regions(const struct puzzle *puzzle, const struct band *band)
{
    int inside[MOST_DIGITS + 1] = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        inside[puzzle_region(puzzle, cell) + 1] +=
            houses_hold(puzzle, band->shape, band->lines, cell);
    value_set regions = 0;
    for (int wanted = value_set_count(band->lines); wanted > 0; wanted--) {
        int best = 0;
        for (int region = 1; region <= puzzle->size.rows; region++)
            if (!(regions & value_bit(region)) && inside[region] > inside[best])
                best = region;
        regions |= value_bit(best);
    }
    return regions;
}

/* Decodes `site` into a band of rows or columns (width, direction and first line; narrow ones
 * first), and finds its leftover cells. Returns false if there are none, or too many. */
static bool find_band(const struct puzzle *puzzle, int site, struct band *band)
{
    int side = puzzle->size.rows, first = site % side + 1, last = first + site / (2 * side);
    if (last > side)
        return false;
    band->shape = site / side % 2 ? HOUSE_COLUMN : HOUSE_ROW;
    band->lines = value_set_of((struct value_range){first, last});
    band->regions = closest_regions(puzzle, band);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        bool in_region = houses_hold(puzzle, HOUSE_BOX, band->regions, cell);
        if (in_region == houses_hold(puzzle, band->shape, band->lines, cell))
            continue;
        if (band->sides[in_region].count == MOST_LEFT_OVER)
            return false;
        band->sides[in_region].items[band->sides[in_region].count++] = cell;
    }
    return band->sides[0].count > 0;
}

static void because_of_digits(struct reasoning *state, const int_list *cells, value_set digits)
{
    for (int i = 0; i < cells->count; i++) {
        int cell = cells->items[i];
        value_set placed = state->marks[cell] == UNSET ? 0 : digits_at(state, cell) & digits;
        because_among(state, cell, placed ? placed : state->candidates[cell] | ~digits);
    }
}

/* Highlights the regions and writes the hint, naming each region by its first cell in the band. */
static void say_band(struct reasoning *state, struct band *band, const char *sequel,
                     const int_list *places)
{
    const struct puzzle *puzzle = state->puzzle;
    int_list firsts = {0};
    value_set named = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        value_set region = value_bit(puzzle_region(puzzle, cell) + 1) & band->regions;
        if (region)
            reasoning_show_region(state, cell);
        if (region & ~named && houses_hold(puzzle, band->shape, band->lines, cell)) {
            LIST_PUSH(firsts, cell);
            named |= region;
        }
    }
    const char *noun_ending = plural(value_set_count(band->regions)),
               *verb_ending = *noun_ending ? "" : "s";
    SAY(state,
        "The region{} at {} nearly fill{} {}, but leave{} out {} and take{} {} instead. Those must "
        "hold the same digits. {} at {}",
        as_text(noun_ending), as_slots(&firsts), as_text(verb_ending),
        as_words(houses_name(puzzle, band->shape, band->lines).text), as_text(verb_ending),
        as_slots(&band->sides[0]), as_text(verb_ending), as_slots(&band->sides[1]),
        as_words(sequel), as_any_slot(places));
    LIST_FREE(firsts);
}

/* Removes a digit from one set of leftover cells if the other set has no room left for it, and
 * holds it no more often than this one does. */
static void find_misfits(struct reasoning *state, struct band *band, int side)
{
    int_list here = band->sides[side], there = band->sides[!side];
    value_set misfits = 0;
    bool is_further = false; /* The other side has one of those digits already. */
    for (int digit = 1; digit <= house_tables(state)->side; digit++) {
        if (list_places(state, &there, digit)->count == 0 &&
            count_marked(state, &there, digit) <= count_marked(state, &here, digit) &&
            list_places(state, &here, digit)->count > 0) {
            misfits |= value_bit(digit);
            is_further |= count_marked(state, &there, digit) > 0;
        }
    }
    for (int i = 0; i < here.count; i++)
        reasoning_deny(state, here.items[i], misfits);
    if (!reasoning_explaining(state))
        return;
    because_of_digits(state, &there, misfits);
    struct text sequel = {0};
    text_format(&sequel, "There can be no %s", is_further ? "further " : "");
    value_set_spell(misfits, "or", &sequel);
    say_band(state, band, sequel.bytes, &there);
    text_free(&sequel);
}

/* If the other set of leftover cells has a digit more often, this set must still take it. */
static void find_owed(struct reasoning *state, struct band *band, int side, int digit)
{
    int_list here = band->sides[side], there = band->sides[!side];
    const int_list *places = list_places(state, &here, digit);
    if (places->count == 0 ||
        count_marked(state, &there, digit) <= count_marked(state, &here, digit))
        return;
    if (places->count == 1)
        reasoning_conclude(state, places->items[0], digit);
    else
        deny_beside_all(state, places, digit);
    if (!reasoning_explaining(state))
        return;
    because_of_digits(state, &here, value_bit(digit));
    say_band(state, band, word_format("The %d on one side can be matched only", digit).text,
             places);
}

void find_leftovers(struct reasoning *state, int site)
{
    int cells[2][MOST_LEFT_OVER]; /* The lists never outgrow this room. */
    struct band band = {.sides = {{cells[0], 0, MOST_LEFT_OVER}, {cells[1], 0, MOST_LEFT_OVER}}};
    if (!find_band(state->puzzle, site, &band))
        return;
    for (int side = 0; side < 2; side++) {
        for (int digit = 1; digit <= house_tables(state)->side && !reasoning_has_pending(state);
             digit++)
            find_owed(state, &band, side, digit);
        if (!reasoning_has_pending(state))
            find_misfits(state, &band, side);
    }
}
