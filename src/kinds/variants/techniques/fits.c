/* The techniques that look at the ways of filling one condition. Both are sound because it is
 * filled in one of them. A digit that none has in some cell does not fit there. A digit that all
 * have, on cells that all see another, is needed on those, and cannot be in the other.
 *
 * The rule of 45 is the same two, on the sums that follow from those that are stated. */

#include "kinds/variants/techniques/evidence.h"
#include "kinds/variants/techniques/techniques.h"
#include "kinds/variants/techniques/wording.h"

enum { MOST_CELLS_OF_45 = 4, MOST_HOLDERS = 6, MOST_HOLDERS_BESIDE = 3, MOST_WAYS_LISTED = 1000 };

/* How much of the candidates a look takes into account. */
enum sight { SEES_PLACED_DIGITS, SEES_BOUNDS, SEES_CANDIDATES };

/* The first cell with a digit that is not among the others, or NOWHERE. */
static int find_loser(const struct ways *ways, const value_set *others)
{
    for (int i = 0; i < ways_cells(ways); i++)
        if (ways->on_board[i] & ~others[i])
            return i;
    return NOWHERE;
}

static void see(const struct reasoning *state, struct ways *ways, enum sight sight)
{
    value_set all = all_digits(state);
    for (int i = 0; i < ways_cells(ways); i++) {
        value_set digits = ways->on_board[i];
        if (sight == SEES_BOUNDS)
            digits = digits_at_least(digits, all) & digits_at_most(digits, all);
        if (sight == SEES_PLACED_DIGITS && state->marks[ways_cell(ways, i)] == UNSET)
            digits = all;
        ways->known[i] = digits;
        ways->claim[i] = all;
    }
}

static bool clashes_with_draft(const struct reasoning *state, int cell, slot_value digit)
{
    for (int i = state->pending.start.conclusions; i < state->conclusions.count; i++) {
        struct fact placed = state->conclusions.items[i];
        if (placed.slot == cell ||
            (placed.value == digit && are_peers(&house_tables(state)->peers, cell, placed.slot)))
            return true;
    }
    return false;
}

/* Fills the cells that are left one digit, and has the rest go unmentioned. */
static void place_what_is_left(struct reasoning *state, struct ways *ways)
{
    for (int i = 0; i < ways_cells(ways); i++) {
        int cell = ways_cell(ways, i);
        value_set left = ways->left[i];
        if (is_single(left) && (state->candidates[cell] & left) && left != ways->known[i] &&
            !clashes_with_draft(state, cell, value_set_first(left)))
            reasoning_conclude(state, cell, value_set_first(left));
        else
            ways->left[i] = all_digits(state);
    }
}

static void deny_misfits(struct reasoning *state, const struct ways *ways, const value_set *fitting)
{
    for (int i = 0; i < ways_cells(ways); i++)
        reasoning_deny(state, ways_cell(ways, i), ~fitting[i]);
}

/* One idea at a time: what a reader must know for the first cell's loss, and all that follows from
 * just that. */
static void explain_fit(struct reasoning *state, struct ways *ways, int loser)
{
    value_set fitting = ways->left[loser];
    ways->claim[loser] = ways->on_board[loser] & ~fitting;
    evidence_cite(state, ways);
    ways_find_fitting(ways, ways->known, ways->left);
    if (is_single(ways->left[loser]) &&
        (state->candidates[ways_cell(ways, loser)] & ways->left[loser]))
        place_what_is_left(state, ways);
    else
        deny_misfits(state, ways, ways->left);
    say_what_fits(state, ways);
}

static void explain_misfit(struct reasoning *state, struct ways *ways)
{
    see(state, ways, SEES_CANDIDATES);
    evidence_cite(state, ways);
    say_nothing_fits(state, ways);
}

static void look_with(struct reasoning *state, struct ways *ways, enum sight sight)
{
    see(state, ways, sight);
    ways_find_fitting(ways, ways->known, ways->left);
    int loser = find_loser(ways, ways->left);
    if (loser != NOWHERE && state->recording)
        explain_fit(state, ways, loser);
    else
        deny_misfits(state, ways, ways->left);
}

/* A reader is told first what needs the least to see, unless that would lengthen a trial. */
static void find_fit(struct reasoning *state, struct ways *ways, enum sight keenest)
{
    if (!ways->fitting[0]) {
        reasoning_refute(state);
        if (state->recording)
            explain_misfit(state, ways);
    } else if (keenest == SEES_CANDIDATES && !state->recording) {
        deny_misfits(state, ways, ways->fitting);
    } else if (find_loser(ways, ways->fitting) != NOWHERE) {
        if (keenest != SEES_PLACED_DIGITS && state->pending.depth == 0)
            look_with(state, ways, SEES_PLACED_DIGITS);
        if (!reasoning_has_pending(state))
            look_with(state, ways, keenest);
    }
}

/* What a cell's own clue allows, and what a rule of the whole board bars beside a digit. */
static void find_plain_fit(struct reasoning *state, int site)
{
    const struct condition *condition = &variant_tables(state)->ways.items[site].condition;
    enum constraint_form form = condition->constraint->type->form;
    if (form == FORM_GLOBAL || (form == FORM_CELL && condition->cells.count == 1))
        find_fit(state, ways_on_board(state, site), SEES_PLACED_DIGITS);
}

static void find_easy_fit(struct reasoning *state, int site)
{
    struct ways *ways = ways_on_board(state, site);
    find_fit(state, ways, ways_are_direct(state, ways) ? SEES_CANDIDATES : SEES_PLACED_DIGITS);
}

static bool has_few_ways(struct ways *ways)
{
    struct row_set lists = ways_list(ways, ways->on_board, MOST_WAYS_LISTED);
    bool few = lists.count > 0;
    row_set_free(&lists);
    return few;
}

static void find_medium_fit(struct reasoning *state, int site)
{
    struct ways *ways = ways_on_board(state, site);
    if (find_loser(ways, ways->fitting) == NOWHERE)
        return;
    find_fit(state, ways, SEES_BOUNDS);
    if (!reasoning_has_pending(state) && has_few_ways(ways))
        find_fit(state, ways, SEES_CANDIDATES);
}

static void find_any_fit(struct reasoning *state, int site)
{
    find_fit(state, ways_on_board(state, site), SEES_CANDIDATES);
}

/* Has ways->claim count, at each empty cell, what fits there if the victim sees it. Returns all
 * that is counted. */
static value_set count_seen_from(const struct reasoning *state, struct ways *ways, int victim)
{
    value_set counted = 0;
    for (int i = 0; i < ways_cells(ways); i++) {
        int cell = ways_cell(ways, i);
        bool seen = victim == NOWHERE || are_peers(&house_tables(state)->peers, victim, cell);
        counted |= ways->claim[i] = seen ? ways->fitting[i] & state->candidates[cell] : 0;
    }
    return counted;
}

/* Lists in the scratch the cells at which the digit is counted. */
static const int_list *list_holders(struct reasoning *state, const struct ways *ways,
                                    slot_value digit)
{
    int_list *holders = &state->scratch;
    holders->count = 0;
    for (int i = 0; i < ways_cells(ways); i++)
        if ((ways->claim[i] & value_bit(digit)) && !list_has(holders, ways_cell(ways, i)))
            LIST_PUSH(*holders, ways_cell(ways, i));
    return holders;
}

static void draft_need(struct reasoning *state, struct ways *ways, const int_list *holders,
                       slot_value digit)
{
    deny_beside_all(state, holders, digit);
    if (!reasoning_explaining(state))
        return;
    see(state, ways, SEES_CANDIDATES);
    for (int i = 0; i < ways_cells(ways); i++)
        if (list_has(holders, ways_cell(ways, i)))
            ways->claim[i] &= ~value_bit(digit);
    for (int i = 0; i < holders->count; i++)
        reasoning_show_candidates(state, holders->items[i], value_bit(digit));
    evidence_cite(state, ways);
    say_digit_is_needed(state, ways, holders, digit);
}

/* A digit that is spread over many cells is no argument that a person would find. */
static void find_need_of(struct reasoning *state, struct ways *ways)
{
    if (!ways->fitting[0] || !count_seen_from(state, ways, NOWHERE))
        return;
    value_set needed = ways_needed(ways, ways->on_board, ways->claim);
    for (int victim = 0; needed && victim < state->slot_count && !reasoning_has_pending(state);
         victim++) {
        value_set digits = state->candidates[victim] & needed;
        if (digits && (digits &= count_seen_from(state, ways, victim)))
            digits &= ways_needed(ways, ways->on_board, ways->claim);
        int most = list_has(&ways->condition.cells, victim) ? MOST_HOLDERS_BESIDE : MOST_HOLDERS;
        for (; digits && !reasoning_has_pending(state); digits &= digits - 1) {
            const int_list *holders = list_holders(state, ways, value_set_first(digits));
            if (holders->count <= most)
                draft_need(state, ways, holders, value_set_first(digits));
        }
    }
}

static void find_need(struct reasoning *state, int site)
{
    find_need_of(state, ways_on_board(state, site));
}

static void find_45(struct reasoning *state, int site, int most_cells, int most_empty)
{
    int number = variant_tables(state)->stated + site;
    const int_list *cells = &variant_tables(state)->ways.items[number].condition.cells;
    int empty = count_empty(state, cells);
    if (empty == 0 || empty > most_empty || cells->count > most_cells)
        return;
    struct ways *ways = ways_on_board(state, number);
    find_fit(state, ways, SEES_CANDIDATES);
    if (!reasoning_has_pending(state))
        find_need_of(state, ways);
}

static void find_short_45(struct reasoning *state, int site)
{
    find_45(state, site, MOST_CELLS_OF_45, FEW_CELLS);
}

static void find_long_45(struct reasoning *state, int site)
{
    find_45(state, site, MOST_DERIVED_CELLS, MOST_CELLS_OF_45);
}

const struct technique plain_fit = {"fits",
                                    "Fits",
                                    GRADE_EASY,
                                    10,
                                    .obvious = true,
                                    .sites = &stated_conditions,
                                    .look = find_plain_fit};
const struct technique easy_fit = {
    "fits", "Fits", GRADE_EASY, 24, .sites = &stated_conditions, .look = find_easy_fit};
const struct technique medium_fit = {
    "fits", "Fits", GRADE_MEDIUM, 29, .sites = &stated_conditions, .look = find_medium_fit};
const struct technique hard_fit = {"fits",
                                   "Fits",
                                   GRADE_HARD,
                                   37,
                                   .trial = TRIAL_ALWAYS,
                                   .sites = &stated_conditions,
                                   .look = find_any_fit};

const struct technique needs = {
    "needs", "Needs", GRADE_MEDIUM, 31, .sites = &stated_conditions, .look = find_need};
const struct technique short_45 = {"rule-of-45", "Rule of 45",           GRADE_MEDIUM,
                                   27,           .sites = &derived_sums, .look = find_short_45};
const struct technique long_45 = {"rule-of-45", "Rule of 45",           GRADE_HARD,
                                  39,           .sites = &derived_sums, .look = find_long_45};
