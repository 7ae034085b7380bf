/* The variants' list of techniques, and the two that need only know which cells must differ. */
#include "kinds/houses/techniques.h"
#include "kinds/variants/techniques/tables.h"

/* These are pointing and naked subsets, for cells that see each other by any rule and not only by
 * one house. */

static int count_needs(const struct reasoning *state)
{
    return houses_count(state) * house_tables(state)->side;
}

static const struct sites every_need = {count_needs, NULL};

/* Removes a digit from the cells that see every cell of a house where it could go. An explained
 * step does the same for each other digit of the house that is confined to those cells. */
static void find_common_peer(struct reasoning *state, int site)
{
    struct need need = house_tables(state)->needs[site];
    if (!need.places)
        return;
    deny_beside_all(state, house_slots(state, need.house, need.places), need.digit);
    if (!reasoning_explaining(state))
        return;
    value_set digits = value_bit(need.digit);
    houses_because_within(state, need.house, need.digit, need.places);
    for (int digit = 1; !state->exploring && digit <= house_tables(state)->side; digit++) {
        place_set own = house_need(house_tables(state), need.house, digit)->places;
        int before = state->log.conclusions.count;
        if (digit != need.digit && own && !(own & ~need.places))
            deny_beside_all(state, house_slots(state, need.house, need.places), digit);
        if (state->log.conclusions.count > before) {
            digits |= value_bit(digit);
            houses_because_within(state, need.house, digit, need.places);
        }
    }
    const int_list *places = house_slots(state, need.house, need.places);
    struct sights sights = {0};
    for (int i = 0; i < places->count; i++)
        sights_add_losers(state, &sights, places->items[i], digits);
    SAY(state, "The {} of {} must be at {}. No cell that sees {} can be {}{}", as_digits(digits),
        house_point(state, need.house), as_any_slot(places),
        as_text(places->count == 1   ? "it"
                : places->count == 2 ? "both"
                                     : "them all"),
        as_any_digit(digits), as_words(sights.text));
}

enum { LARGEST_SUBSET = 3 };

struct subset {
    int cells[LARGEST_SUBSET], count;
    value_set digits;
};

/* n cells that differ and have n digits in all use each, so cells that see them lose those. */
static void close_subset(struct reasoning *state, struct subset subset)
{
    int_list cells = {subset.cells, subset.count, subset.count};
    for (int digit = 1; digit <= house_tables(state)->side; digit++)
        if (subset.digits & value_bit(digit))
            deny_beside_all(state, list_places(state, &cells, digit), digit);
    if (!reasoning_explaining(state))
        return;
    struct sights sights = {0};
    for (int i = 0; i < subset.count; i++) {
        houses_because_only(state, subset.cells[i], state->candidates[subset.cells[i]]);
        sights_add(state, &sights, subset.cells[i], i > 0 ? subset.cells[i - 1] : NOWHERE);
        sights_add_losers(state, &sights, subset.cells[i], state->candidates[subset.cells[i]]);
    }
    SAY(state, "{} must differ, and can take nothing but {}. Between them they use those up{}",
        as_slots(&cells), as_digits(subset.digits), as_words(sights.text));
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

static void find_subset_of_peers(struct reasoning *state, int cell, int size)
{
    extend(state, (struct subset){0}, cell, size);
}

// clang-format off
static const struct technique *const rungs[] = {
    &last_cell,
    RUNG("fits",         "What fits",        EASY,   10, stated_conditions, find_plain_fit,
         .obvious = true),
    &hidden_single_in_box, &hidden_single_in_line, &naked_single,
    RUNG("fits",         "What fits",        EASY,   24, stated_conditions, find_easy_fit,
         .ease = 10),
    &pointing,
    RUNG("rule-of-45",   "Rule of 45",       MEDIUM, 27, derived_sums,
         .look_with = find_45, FEW_CELLS),
    &claiming,
    RUNG("fits",         "What fits",        MEDIUM, 29, stated_conditions, find_medium_fit),
    RUNG("sees",         "Sees every place", MEDIUM, 29, every_need, find_common_peer),
    &naked_pair,
    RUNG("naked-pair",   "Naked pair",       MEDIUM, 30, every_slot,
         .look_with = find_subset_of_peers, 2),
    RUNG("needs",        "Needed digit",     MEDIUM, 31, stated_conditions, find_need),
    &x_wing, &hidden_pair,
    RUNG("leftovers",    "Leftovers",        HARD,   35, bands, find_leftovers),
    &naked_triple,
    RUNG("naked-triple", "Naked triple",     HARD,   36, every_slot,
         .look_with = find_subset_of_peers, 3),
    RUNG("fits",         "What fits",        HARD,   37, stated_conditions, find_any_fit,
         .trial = TRIAL_ALWAYS),
    &swordfish,
    RUNG("rule-of-45",   "Rule of 45",       HARD,   39, derived_sums,
         .look_with = find_45, MOST_CELLS_OF_45),
    &hidden_triple, &turbot_fish, &xy_wing, &xyz_wing,
    RUNG("linked",       "Linked clues",     HARD,   46, whole_board, find_linked,
         .survey = list_groups),
    &naked_quad, &jellyfish, &hidden_quad, &short_chain, &long_chain,
    NULL,
};

static const struct technique one_cell_of_45 =
    TECHNIQUE("rule-of-45", "Rule of 45", EASY, 24, derived_sums, .look_with = find_45, 1,
              .ease = 10);
// clang-format on

const struct ladder variant_ladder = {rungs,
                                      .shortcut = &one_cell_of_45,
                                      .graded = true,
                                      .has_slow_trials = true,
                                      .open = variants_open,
                                      .close = variants_close,
                                      .learn = houses_learn,
                                      .forget = houses_forget};
