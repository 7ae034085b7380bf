/* Pointing and naked subsets, where cells see each other by any rule and not by one house. */
#include "kinds/variants/techniques/techniques.h"

static int count_needs(const struct reasoning *state)
{
    return houses_count(state) * house_tables(state)->side;
}

static const struct sites every_need = {count_needs, NULL};

/* Sound because the house has the digit in one of its places. */
static void find_common_peer(struct reasoning *state, int site)
{
    struct need need = house_tables(state)->needs[site];
    if (!need.places)
        return;
    const int_list *places = house_slots(state, need.house, need.places);
    deny_beside_all(state, places, need.digit);
    if (!reasoning_explaining(state))
        return;
    houses_because_within(state, need.house, need.digit, need.places);
    SAY(state, "The {} of {} must be at {}. No cell that sees {} can be {}", as_number(need.digit),
        house_point(state, need.house), as_any_slot(places),
        as_text(places->count == 2 ? "both" : "them all"), as_number(need.digit));
}

enum { LARGEST_SUBSET = 3 };

struct subset {
    int cells[LARGEST_SUBSET], count;
    value_set digits;
};

/* Sound because n cells that differ take all of the n digits that they have between them. */
static void close_subset(struct reasoning *state, struct subset subset)
{
    int_list *holders = &state->scratch;
    for (value_set digits = subset.digits; digits; digits &= digits - 1) {
        holders->count = 0;
        for (int i = 0; i < subset.count; i++)
            if (state->candidates[subset.cells[i]] & digits & -digits)
                LIST_PUSH(*holders, subset.cells[i]);
        deny_beside_all(state, holders, value_set_first(digits));
    }
    if (!reasoning_explaining(state))
        return;
    for (int i = 0; i < subset.count; i++)
        houses_because_only(state, subset.cells[i], state->candidates[subset.cells[i]]);
    SAY(state, "{} must differ, and can take nothing but {}. Between them they use those up",
        as_slots(&(int_list){subset.cells, subset.count, subset.count}), as_digits(subset.digits));
}

static void extend(struct reasoning *state, struct subset subset, int cell, int size)
{
    subset.digits |= state->candidates[cell];
    if (!state->candidates[cell] || value_set_count(subset.digits) > size ||
        !is_peer_of_all(&house_tables(state)->peers, cell, subset.cells, subset.count))
        return;
    subset.cells[subset.count++] = cell;
    if (subset.count == size)
        close_subset(state, subset);
    while (subset.count < size && ++cell < state->slot_count && !reasoning_has_pending(state))
        extend(state, subset, cell, size);
}

static void find_pair(struct reasoning *state, int cell)
{
    extend(state, (struct subset){0}, cell, 2);
}

static void find_triple(struct reasoning *state, int cell)
{
    extend(state, (struct subset){0}, cell, 3);
}

const struct technique common_peer = {"sees", "Sees every place",   GRADE_MEDIUM,
                                      29,     .sites = &every_need, .look = find_common_peer};
const struct technique pair_of_peers = {"naked-pair", "Naked pair",         GRADE_MEDIUM,
                                        30,           .sites = &every_slot, .look = find_pair};
const struct technique triple_of_peers = {"naked-triple",       "Naked triple",     GRADE_HARD, 36,
                                          .sites = &every_slot, .look = find_triple};
