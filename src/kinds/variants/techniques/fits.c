/* The techniques that look at the ways of filling one condition. Both are sound because the
 * solution fills it in one of those ways. "Fits" removes a digit that no way has in that cell.
 * "Needs" finds a digit that every way has, on cells that all see some other cell, and removes it
 * from that other cell.
 *
 * The rule of 45 applies the same two to the derived sums. */

#include "kinds/variants/techniques/wording.h"

enum { MOST_HOLDERS = 6, MOST_HOLDERS_BESIDE = 3, MOST_WAYS_LISTED = 1000 };
/* What makes a step harder to see: each house whose cages the rule of 45 adds up, each cell whose
 * candidates must be read, and a rule of the whole board, which has nothing drawn to catch the eye.
 */
enum { BURDEN_OF_A_HOUSE = 3, BURDEN_OF_A_CELL = 2, BURDEN_OF_AN_UNDRAWN_RULE = 6 };

/* How much a technique may use of what is known of the cells: only placed digits, also each cell's
 * least and greatest candidate, or all candidates. */
enum sight { SEES_PLACED_DIGITS, SEES_BOUNDS, SEES_CANDIDATES };

/* Each deduction here shows that certain cases (ways->claims), such as "this cell is 5", are
 * impossible. The evidence (ways->known) is what the hint says about the cells. It is weakened, to
 * a bound, a parity or nothing at all, for as long as those cases stay impossible. */

/* Adds a case to disprove, and returns its digit sets: all digits, for the caller to narrow. */
static value_set *add_claim(const struct reasoning *state, struct ways *ways)
{
    for (int i = 0; i < ways_cells(ways); i++)
        LIST_PUSH(ways->claims, all_digits(state));
    return &ways->claims.items[ways->claims.count - ways_cells(ways)];
}

/* Weakens what is cited of one cell to `wider` and returns true, if the proof still holds. */
static bool widen(struct ways *ways, int index, value_set wider)
{
    for (int first = 0; first < ways->claims.count; first += ways_cells(ways)) {
        const value_set *claim = &ways->claims.items[first];
        if (!((wider ^ ways->known[index]) & claim[index]))
            continue;
        for (int i = 0; i < ways_cells(ways); i++)
            ways->left[i] = (i == index ? wider : ways->known[i]) & claim[i];
        if (ways_exist(ways, ways->left))
            return false;
    }
    ways->known[index] = wider;
    return true;
}

/* Widens a cell's evidence to something short to say, such as "at least 4" or "odd". In a what-if
 * it is widened as far as possible instead, since each elimination that is not cited may spare the
 * reader an inference. */
static void widen_to_a_phrase(const struct reasoning *state, struct ways *ways, int index)
{
    value_set all = all_digits(state), digits = ways->known[index];
    value_set phrases[] = {digits_at_least(digits, all), digits_at_most(digits, all),
                           digits_of_parity(digits, all)};
    for (int i = 0; state->pending.depth == 0 && i < COUNT_OF(phrases); i++)
        if (phrases[i] != all && widen(ways, index, phrases[i]))
            return;
    for (value_set rest = all & ~digits; rest; rest &= rest - 1)
        widen(ways, index, ways->known[index] | (rest & -rest));
    value_set noted =
        ways->known[index] & (digits | houses_lost_in_trial(state, ways_cell(ways, index)));
    if (value_set_count(all & ~ways->known[index]) >= value_set_count(noted))
        widen(ways, index, noted);
}

static bool is_empty(const struct reasoning *state, const struct ways *ways, int index)
{
    return state->marks[ways_cell(ways, index)] == UNSET;
}

/* Widens the evidence as far as the argument allows, and cites what is left. Placed digits are the
 * easiest to see, so the empty cells' candidates are dropped first. */
static void evidence_cite(struct reasoning *state, struct ways *ways)
{
    value_set all = all_digits(state);
    for (int placed = 0; placed < 2; placed++)
        for (int i = 0; i < ways_cells(ways); i++)
            if (is_empty(state, ways, i) != placed)
                widen(ways, i, all);
    for (int i = 0; i < ways_cells(ways); i++) {
        if (ways->known[i] == all)
            continue;
        if (is_empty(state, ways, i))
            widen_to_a_phrase(state, ways, i);
        because_among(state, ways_cell(ways, i), ways->known[i]);
        state->pending.burden += is_empty(state, ways, i) ? BURDEN_OF_A_CELL : 0;
    }
    state->pending.burden += BURDEN_OF_A_HOUSE * value_set_count(ways->derivation.houses);
}

/* Returns the index of the first cell that has a candidate outside its entry in `others`, or
 * NOWHERE. */
static int find_misfit_cell(const struct ways *ways, const value_set *others)
{
    for (int i = 0; i < ways_cells(ways); i++)
        if (ways->on_board[i] & ~others[i])
            return i;
    return NOWHERE;
}

/* Sets ways->known to what `sight` allows us to use of each cell, and clears ways->claims. */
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
    }
    ways->claims.count = 0;
}

/* Fills each cell that has just one digit left, unless that clashes with a cell filled here. */
static void place_what_is_left(struct reasoning *state, const struct ways *ways)
{
    for (int i = 0; i < ways_cells(ways); i++) {
        int cell = ways_cell(ways, i);
        value_set left = ways->left[i];
        bool fills = is_single(left) && (state->candidates[cell] & left) && left != ways->known[i];
        for (int j = state->pending.start.conclusions; j < state->log.conclusions.count; j++) {
            struct fact placed = state->log.conclusions.items[j];
            fills &= placed.slot != cell &&
                     !(value_bit(placed.value) == left && sees(state, cell, placed.slot));
        }
        if (fills)
            reasoning_conclude(state, cell, value_set_first(left));
    }
}

static void deny_misfits(struct reasoning *state, const struct ways *ways, const value_set *fitting)
{
    for (int i = 0; i < ways_cells(ways); i++)
        reasoning_deny(state, ways_cell(ways, i), ~fitting[i]);
}

/* Whether the deduction is a recorded step outside any what-if. Such a step concludes all that it
 * can; one inside a what-if concludes as little as it can, to keep the proof short. */
static bool is_own_step(const struct reasoning *state)
{
    return state->recording && state->pending.depth == 0;
}

/* Returns the index of the first empty cell that loses all its candidates but one, or NOWHERE. */
static int find_decided_cell(const struct ways *ways, const value_set *fitting)
{
    for (int i = 0; i < ways_cells(ways); i++)
        if (is_single(fitting[i] & ways->on_board[i]) && !is_single(ways->on_board[i]))
            return i;
    return NOWHERE;
}

static void claim_misfits(const struct reasoning *state, struct ways *ways,
                          const value_set *fitting)
{
    for (int i = 0; i < ways_cells(ways); i++)
        if (ways->on_board[i] & ~fitting[i])
            add_claim(state, ways)[i] = ways->on_board[i] & ~fitting[i];
}

/* Returns how hard the step is to notice. People put off one that leaves many candidates. */
static int burden_of_result(const struct ways *ways)
{
    if (is_global(&ways->condition))
        return BURDEN_OF_AN_UNDRAWN_RULE;
    int fewest = ways->condition.side;
    for (int i = 0; i < ways_cells(ways); i++)
        if (ways->on_board[i] & ~ways->left[i])
            fewest = MIN(fewest, value_set_count(ways->on_board[i] & ways->left[i]));
    return ways_cells(ways) > 1 ? MAX(fewest - 1, 0) : 0;
}

/* Explains a deduction with the least evidence: a digit to place, if the constraint forces one, and
 * otherwise the eliminations. It concludes only what follows from that evidence. */
static void explain_fit(struct reasoning *state, struct ways *ways, int index)
{
    int decided = is_own_step(state) ? find_decided_cell(ways, ways->left) : NOWHERE;
    if (decided != NOWHERE) {
        index = decided;
        add_claim(state, ways)[index] = all_digits(state) & ~ways->left[index];
    } else if (is_own_step(state)) {
        claim_misfits(state, ways, ways->left);
    } else {
        add_claim(state, ways)[index] = ways->on_board[index] & ~ways->left[index];
    }
    evidence_cite(state, ways);
    ways_find_fitting(ways, ways->known, ways->left);
    state->pending.burden += burden_of_result(ways);
    if (is_single(ways->left[index]) &&
        (state->candidates[ways_cell(ways, index)] & ways->left[index]))
        place_what_is_left(state, ways);
    else
        deny_misfits(state, ways, ways->left);
    if (!state->exploring)
        say_what_fits(state, ways);
}

/* Removes the candidates that cannot satisfy the condition, using only what `sight` allows. */
static void look_with(struct reasoning *state, struct ways *ways, enum sight sight)
{
    see(state, ways, sight);
    ways_find_fitting(ways, ways->known, ways->left);
    int misfit_index = find_misfit_cell(ways, ways->left);
    if (misfit_index != NOWHERE && state->recording)
        explain_fit(state, ways, misfit_index);
    else
        deny_misfits(state, ways, ways->left);
}

static void find_fit(struct reasoning *state, struct ways *ways, enum sight most_sight)
{
    if (!ways->fitting[0]) {
        reasoning_refute(state);
        if (!state->recording)
            return;
        see(state, ways, SEES_CANDIDATES);
        add_claim(state, ways);
        evidence_cite(state, ways);
        say_nothing_fits(state, ways);
    } else if (most_sight == SEES_CANDIDATES && !state->recording) {
        deny_misfits(state, ways, ways->fitting);
    } else if (find_misfit_cell(ways, ways->fitting) != NOWHERE) {
        if (most_sight == SEES_BOUNDS && !state->recording)
            look_with(state, ways, SEES_PLACED_DIGITS);
        if (!reasoning_has_pending(state))
            look_with(state, ways, most_sight);
    }
}

/* Applies the clue of a single cell, such as "odd", or a rule of the whole board beside a placed
 * digit. */
void find_plain_fit(struct reasoning *state, int site)
{
    const struct condition *condition = &variant_tables(state)->ways.items[site].condition;
    enum constraint_form form = condition->constraint->type->form;
    if (form == FORM_GLOBAL || (form == FORM_CELL && condition->cells.count == 1))
        find_fit(state, ways_on_board(state, site), SEES_PLACED_DIGITS);
}

void find_easy_fit(struct reasoning *state, int site)
{
    struct ways *ways = ways_on_board(state, site);
    find_fit(state, ways, ways_are_direct(state, ways) ? SEES_CANDIDATES : SEES_PLACED_DIGITS);
}

static bool has_few_ways(struct ways *ways)
{
    int split = condition_is_unordered(&ways->condition) ? 0 : NOWHERE;
    struct row_set lists =
        ways_list(ways, ways->on_board, (struct listing){MOST_WAYS_LISTED, .split = split});
    bool few = lists.count > 0;
    row_set_free(&lists);
    return few;
}

void find_medium_fit(struct reasoning *state, int site)
{
    struct ways *ways = ways_on_board(state, site);
    if (find_misfit_cell(ways, ways->fitting) == NOWHERE)
        return;
    if (!is_own_step(state) || !has_few_ways(ways))
        find_fit(state, ways, SEES_BOUNDS);
    if (!reasoning_has_pending(state) && has_few_ways(ways))
        find_fit(state, ways, SEES_CANDIDATES);
}

void find_any_fit(struct reasoning *state, int site)
{
    find_fit(state, ways_on_board(state, site), SEES_CANDIDATES);
}

/* Sets ways->claim to the digits that fit each empty cell which must differ from `target`, or every
 * empty cell if `target` is NOWHERE. Returns the union of those digits. */
static value_set count_seen_from(const struct reasoning *state, struct ways *ways, int target)
{
    value_set counted = 0;
    for (int i = 0; i < ways_cells(ways); i++) {
        int cell = ways_cell(ways, i);
        bool seen = target == NOWHERE || sees(state, target, cell);
        counted |= ways->claim[i] = seen ? ways->fitting[i] & state->candidates[cell] : 0;
    }
    return counted;
}

/* Explains a needed digit. If the fillings are few, also removes digits that none of them has. */
static void explain_needs(struct reasoning *state, struct ways *ways)
{
    int needs = ways->claims.count;
    if (find_misfit_cell(ways, ways->fitting) != NOWHERE &&
        (ways_are_direct(state, ways) || has_few_ways(ways))) {
        claim_misfits(state, ways, ways->fitting);
        deny_misfits(state, ways, ways->fitting);
    }
    evidence_cite(state, ways);
    for (int i = 0; i < ways_cells(ways); i++)
        ways->claim[i] = 0;
    for (int i = 0; i < needs; i++)
        ways->claim[i % ways_cells(ways)] |= all_digits(state) & ~ways->claims.items[i];
    if (!state->exploring)
        say_digits_are_needed(state, ways, ways->claim);
}

/* Finds a digit that the condition must contain, and removes it from the cells that see all the
 * cells where it could go. A step outside a what-if does so for every such digit. A digit that
 * could go in many cells is skipped, since no player would find that argument. */
static void find_need_of(struct reasoning *state, struct ways *ways)
{
    if (!ways->fitting[0] || !count_seen_from(state, ways, NOWHERE))
        return;
    value_set needed = ways_needed(ways, ways->on_board, ways->claim);
    see(state, ways, SEES_CANDIDATES);
    for (int target = 0; needed && target < state->slot_count; target++) {
        value_set digits = state->candidates[target] & needed;
        if (digits && (digits &= count_seen_from(state, ways, target)))
            digits &= ways_needed(ways, ways->on_board, ways->claim);
        int most = list_has(&ways->condition.cells, target) ? MOST_HOLDERS_BESIDE : MOST_HOLDERS;
        for (; digits & needed; digits &= digits - 1) {
            slot_value digit = value_set_first(digits);
            const int_list *holders = ways_holders(state, ways, ways->claim, digit);
            if (holders->count > most)
                continue;
            deny_beside_all(state, holders, digit);
            if (!state->recording)
                return;
            value_set *claim = add_claim(state, ways); /* To disprove: no holder has the digit. */
            for (int i = 0; i < ways_cells(ways); i++)
                claim[i] &= list_has(holders, ways_cell(ways, i)) ? ~value_bit(digit) : claim[i];
            for (int i = 0; i < holders->count; i++)
                reasoning_show_candidates(state, holders->items[i], value_bit(digit));
            needed &= ~value_bit(digit);
        }
    }
    if (reasoning_explaining(state))
        explain_needs(state, ways);
}

void find_need(struct reasoning *state, int site)
{
    find_need_of(state, ways_on_board(state, site));
}

/* Applies the rule of 45 to one derived sum, if it is short and has at most `most_empty` blanks. */
void find_45(struct reasoning *state, int site, int most_empty)
{
    int most_cells = most_empty <= FEW_CELLS ? MOST_CELLS_OF_45 : MOST_DERIVED_CELLS;
    int number = variant_tables(state)->stated + site;
    const int_list *cells = &variant_tables(state)->ways.items[number].condition.cells;
    int empty = count_marked(state, cells, UNSET);
    if (empty == 0 || empty > most_empty || cells->count > most_cells)
        return;
    struct ways *ways = ways_on_board(state, number);
    if (is_own_step(state) && empty > 1 && find_decided_cell(ways, ways->fitting) == NOWHERE)
        find_need_of(state, ways);
    if (!reasoning_has_pending(state))
        find_fit(state, ways, SEES_CANDIDATES);
    if (!reasoning_has_pending(state) && !is_own_step(state))
        find_need_of(state, ways);
}
