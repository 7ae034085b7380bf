/* Puts into words why a condition rules out some digits. The solver knows only that no filling is
 * left, so several human arguments are tried, plainest first, until one explains all the
 * eliminations. The last of them suits any condition. */
#include <string.h>

#include "kinds/variants/techniques/wording.h"
#include "puzzle/names.h"

enum { MOST_CLAUSES = 3, MOST_DIGITS_TOLD = 4, MOST_WAYS = 50000, MOST_WAYS_IN_TRIAL = 24 };
enum { FEW_COMBINATIONS = 2, MOST_TERMS = 9, MOST_LOSSES_NAMED = 8 };

static void trim_to_filling(int *way, int count)
{
    for (int i = 0, crusts = 0; i < count; i++) {
        bool is_crust = way[i] == 1 || way[i] == count;
        crusts += is_crust;
        way[i] = crusts == 1 && !is_crust ? way[i] : 0;
    }
}

static void trim_to_first_few(int *way, int count)
{
    for (int i = way[0]; i < count; i++)
        way[i] = 0;
}

static void trim_to_seen(int *way, int count)
{
    for (int i = 0, tallest = 0; i < count; i++) {
        way[i] = way[i] > tallest ? way[i] : 0;
        tallest = MAX(tallest, way[i]);
    }
}

/* Extra wording for explaining particular types of constraint. */
static const struct insight {
    const char *type, *idea;
    const char *remark; /* Follows the constraint's name in a hint. A # stands for its number. */
    /* For a clue that counts only some of its cells: see struct listing. */
    void (*trim)(int *way, int count);
    int split;
    const char *verb, *between; /* The word before a list of fillings; the sign between digits. */
} insights[] = {
    // clang-format off
    {"sandwich", "filling", "needs enough cells inside to reach #, and too many would pass it",
     trim_to_filling, 0, "enclose", "+"},
    {"x-sum", "length", "needs enough cells to reach #, and too many would pass it",
     trim_to_first_few, 1, "be", "+"},
    {"skyscraper", "heights", "must see # digits, and a tall one too near it hides too many",
     trim_to_seen, 0, "see", "<"},
    {"column-index", "", .remark = "gives the column of the # in its row"},
    {"row-index", "", .remark = "gives the row of the # in its column"},
    {"entropic", "groups", .remark = "repeats low, middle or high at every third cell"},
    {"modular", "groups", .remark = "repeats its remainder by 3 at every third cell"},
    {"renban", "run", .remark = "has no gaps, so its digits differ by less than its length"},
    {"quad", "digits", .remark = "must find a cell for each of its digits"},
    {"product", .between = "×"},
    {0},
    // clang-format on
};

/* An explanation being written. In `ways`, `known` is the evidence, `left` the digits that fit it,
 * and `lost` the eliminations to explain. */
struct account {
    struct reasoning *state;
    struct ways *ways;
    const struct condition *condition;
    const struct insight *insight;
    const char *title;
    int count;
    value_set all;
    bool places;    /* The deduction places digits, and does not just eliminate. */
    bool concluded; /* The text already states the eliminations. */
    bool by_board;  /* It argues from all the candidates, so it concludes with the losses. */
    struct text text;
};

static bool is_of_type(const struct account *account, const char *type)
{
    const struct constraint *constraint = account->condition->constraint;
    return constraint && !constraint->type->definition && strcmp(constraint->type->name, type) == 0;
}

static struct word name_at(const struct account *account, int index)
{
    return cell_name(account->state->puzzle, ways_cell(account->ways, index));
}

/* Whether the cell is filled, and its digit is part of the evidence. */
static bool is_placed(const struct account *account, int index)
{
    return account->state->marks[ways_cell(account->ways, index)] != UNSET &&
           is_single(account->ways->known[index]);
}

static bool is_bound(value_set digits, value_set all)
{
    return digits == digits_at_least(digits, all) || digits == digits_at_most(digits, all);
}

/* Returns the digits that may come after the digit along a chain, or else before it. */
static value_set partners_of(const struct condition *chain, int digit, bool after)
{
    value_set partners = 0;
    for (int other = 1; other <= chain->side; other++)
        if (chain->related(chain, after ? digit : other, after ? other : digit))
            partners |= value_bit(other);
    return partners;
}

/* Whether each digit of a chain must be less than the next, as on a thermometer. */
static bool is_rising(const struct condition *chain)
{
    for (int first = 1; chain->related && first <= chain->side; first++)
        for (int second = 1; second <= chain->side; second++)
            if (chain->related(chain, first, second) != (first < second))
                return false;
    return chain->related;
}

static void add_is(struct account *account, int index, const char *verb, value_set digits)
{
    text_format(&account->text, "%s %s ", name_at(account, index).text, verb);
    spell_digits(digits, account->all, &account->text);
}

/* Appends a sentence on what is known of the cells, and returns whether there is any. A sum's
 * placed digits are left out, since its equation shows them. */
static bool add_evidence(struct account *account)
{
    struct ways *ways = account->ways;
    bool any = false;
    for (int i = 0; i < account->count; i++) {
        bool is_told = condition_is_sum(account->condition) && is_placed(account, i);
        ways->told[i] = is_told ? account->all : ways->known[i];
        any |= ways->told[i] != account->all;
    }
    if (any) {
        open_sentence(&account->text, "%s", "");
        spell_cells(account->state, ways, ways->told, account->count, &account->text);
    }
    return any;
}

/* Adds ", so" and, for each cell with an entry in `lost`, what it has left or, if that is
 * shorter, what it loses. A digit that all the cells of a clause have lost already is not listed.
 */
static void add_losses(struct account *account, const value_set *lost)
{
    struct ways *ways = account->ways;
    for (int i = 0; i < account->count; i++) {
        value_set left = ways->left[i], all = account->all, shown = 0;
        for (int j = 0; j < account->count; j++)
            shown |= lost[j] && ways->left[j] == left ? left & ways->on_board[j] : 0;
        if (!lost[i])
            ways->told[i] = all;
        else if (!account->by_board && is_bound(left, all) && !is_global(account->condition))
            ways->told[i] = left;
        else if (!account->by_board && (value_set_count(left) <= MOST_DIGITS_TOLD ||
                                        value_set_count(lost[i]) > MOST_DIGITS_TOLD))
            ways->told[i] = value_set_count(shown) > 1 ? shown : left;
        else
            ways->told[i] = (all & ~lost[i]) | SPELL_AS_NOT;
    }
    account->text.length -=
        account->text.length > 0 && account->text.bytes[account->text.length - 1] == '.';
    text_add(&account->text, account->text.length > 0 ? ", so " : "");
    spell_cells(account->state, ways, ways->told, MOST_CLAUSES + 1, &account->text);
}

/* Explanations for sums. */

/* Adds "In the 14 cage at r1c1, 5 + r1c2 + r1c3 = 14", unless that has been said in other words. */
static void add_equation(struct account *account)
{
    const struct constraint *constraint = account->condition->constraint;
    bool is_new = constraint && !condition_is_unordered(account->condition);
    for (int i = 0; i < account->count; i++) {
        account->ways->told[i] = is_placed(account, i) ? account->ways->known[i] : 0;
        is_new |= is_placed(account, i);
    }
    if (!is_new)
        return;
    open_sentence(&account->text, constraint ? "in %s, " : "that is, ", account->title);
    spell_equation(account->state->puzzle, account->condition, account->ways->told, &account->text);
    account->title = account->state->pending.depth == 0 ? "it" : account->title;
}

static const char *by_arithmetic(struct account *account)
{
    int open = 0;
    for (int i = 0; i < account->count; i++)
        open += !is_placed(account, i);
    return open == 1 && condition_is_sum(account->condition) ? "arithmetic" : NULL;
}

/* Greedily assigns the least or greatest candidates to a sum's added or subtracted cells, except
 * `skipped`, and appends them as "1+2". Peers get different digits. Returns their total. */
static int deal_extremes(const struct account *account, int skipped, bool added, bool greatest,
                         struct text *out)
{
    const struct ways *ways = account->ways;
    int dealt[MOST_TERMS] = {0}, total = 0, side = account->condition->side;
    for (int step = 0; step < side; step++) {
        int digit = greatest ? side - step : step + 1;
        for (int i = 0; i < 2 * account->count; i++) { /* Cells that are already filled go first. */
            int index = i % account->count;
            bool takes = index != skipped && !dealt[index] &&
                         ways->on_board[index] & value_bit(digit) &&
                         (index < account->condition->added) == added &&
                         is_placed(account, index) == (i < account->count);
            for (int j = 0; takes && j < account->count; j++)
                takes = dealt[j] != digit ||
                        !sees(account->state, ways_cell(ways, index), ways_cell(ways, j));
            if (takes) {
                text_format(out, "%s%d", out->length > 0 ? "+" : "", digit);
                total += dealt[index] = digit;
            }
        }
    }
    return total;
}

/* Returns a cell's bound, given the other cells' extremes, as "at most 9−(1+2) = 6", and removes
 * the digits that it explains from *lost. The word is empty if it explains none. The extremes are
 * found greedily, so a bound is used only if the exact solver agrees with it. */
static struct word find_bound(const struct account *account, int index, bool upper, value_set *lost)
{
    bool added = index < account->condition->added;
    int number = added ? account->condition->number : -account->condition->number;
    struct text plus = {0}, minus = {0};
    if (number != 0)
        text_format(number > 0 ? &plus : &minus, "%d", abs(number));
    int bound = number + deal_extremes(account, index, !added, upper, &plus) -
                deal_extremes(account, index, added, !upper, &minus);
    value_set digit = bound >= 1 && bound <= account->condition->side ? value_bit(bound) : 0;
    value_set within = (upper ? digits_at_most : digits_at_least)(digit, account->all);
    if (minus.length > 0)
        text_format(&plus, strchr(minus.bytes, '+') ? "−(%s)" : "−%s", minus.bytes);
    struct word word = {""};
    if (*lost & ~within && !(account->ways->fitting[index] & ~within)) {
        word = word_format(strpbrk(text_string(&plus), "+−") ? "at %s %s = %d" : "at %s %s",
                           upper ? "most" : "least", text_string(&plus), bound);
        *lost &= within;
    }
    text_free(&plus);
    text_free(&minus);
    return word;
}

static const char *by_bounds(struct account *account)
{
    struct word bounds[2 * MOST_TERMS];
    if (!condition_is_sum(account->condition) || account->count > MOST_TERMS)
        return NULL;
    for (int i = 0; i < account->count; i++) {
        value_set lost = account->ways->lost[i];
        for (int upper = 0; upper < 2; upper++)
            bounds[2 * i + upper] = find_bound(account, i, upper, &lost);
        if (lost)
            return NULL;
    }
    add_evidence(account);
    open_sentence(&account->text,
                  account->text.length > 0 ? "with the other cells at their extremes"
                                           : "with the other cells of %s at their extremes",
                  account->title);
    int clauses = 0;
    for (int i = 0; i < 2 * account->count; i++) {
        struct word bound = bounds[i];
        if (!bound.text[0] || ++clauses > MOST_CLAUSES)
            continue;
        int cells[2 * MOST_TERMS], alike = 0;
        for (int j = i; j < 2 * account->count; j++) {
            if (strcmp(bounds[j].text, bound.text) == 0) {
                cells[alike++] = ways_cell(account->ways, j / 2);
                bounds[j].text[0] = '\0';
            }
        }
        text_add(&account->text, clauses == 1 ? ", " : "; ");
        clue_ids_spell(account->state->puzzle, cells, alike, &account->text);
        text_format(&account->text, " %s %s", alike == 1 ? "is" : "are", bound.text);
    }
    text_add(&account->text, clauses > MOST_CLAUSES ? "; and so on" : "");
    account->concluded = !account->places;
    return "bounds";
}

/* Explanations for lines. */

/* Says "r1c2 is at most 4, so r1c1 is at most 3", of each side of a sign that loses digits. */
static const char *by_inequality(struct account *account)
{
    for (int i = 0; i < 2; i++) {
        value_set other = account->ways->on_board[!i], left = account->ways->left[i];
        int limit = (int)(i ? value_set_first(other) : last_of(other));
        value_set allowed = account->all & (i ? -value_bit(limit + 1) : value_bit(limit) - 1);
        const char *bound = is_single(other) ? "" : i ? "at least " : "at most ";
        if (!account->ways->lost[i])
            continue;
        open_sentence(&account->text, "%s is %s%d, so ", name_at(account, !i).text, bound, limit);
        add_is(account, i, "is", allowed);
        if (account->places && left != allowed)
            text_format(&account->text, ", which leaves only the %d", (int)last_of(left));
    }
    account->concluded = true;
    return "bounds";
}

/* Says that a thermometer "is at least 3<4<5". */
static const char *by_counting(struct account *account)
{
    if (!is_rising(account->condition))
        return NULL;
    if (account->count == 2)
        return by_inequality(account);
    const value_set *left = account->ways->left;
    bool cites = add_evidence(account);
    for (int upper = 0, told = 0; upper < 2; upper++) {
        value_set beyond = 0;
        for (int i = 0; i < account->count; i++)
            beyond |= account->ways->lost[i] &
                      ~(upper ? digits_at_most : digits_at_least)(left[i], account->all);
        if (beyond && !told)
            open_sentence(&account->text, cites ? "then %s is" : "%s is", account->title);
        if (beyond)
            text_format(&account->text, "%s at %s ", told++ ? " and" : "",
                        upper ? "most" : "least");
        struct word aside = {""};
        for (int i = 0; beyond && i < account->count; i++) {
            int bound = (int)(upper ? last_of(left[i]) : value_set_first(left[i]));
            text_format(&account->text, "%s%d", i > 0 ? "<" : "", bound);
            if (account->ways->lost[i] && !(account->ways->on_board[i] & value_bit(bound)))
                aside =
                    word_format(" (%s has lost its %d anyway)", name_at(account, i).text, bound);
        }
        text_add(&account->text, aside.text);
    }
    return "bounds";
}

/* Adds what is left of the cells that lie between the evidence and the losses. Where a placed digit
 * allows its neighbour more than is left, that is said first, since the reader checks the rule. */
static void add_links(struct account *account)
{
    struct ways *ways = account->ways;
    int first = 0, last = account->count - 1, links = 0;
    while (first < last && !ways->lost[first] && ways->known[first] == account->all)
        first++;
    while (last > first && !ways->lost[last] && ways->known[last] == account->all)
        last--;
    for (int i = first + 1; i < last; i++) {
        if (!ways->lost[i] && ways->left[i] != ways->known[i]) {
            text_add(&account->text, links++ ? "; " : ". Along the line, ");
            add_is(account, i, "is", ways->left[i]);
        }
    }
    for (int i = 0; !is_global(account->condition) && i < account->count; i++) {
        value_set allowed = account->all, on_board = ways->on_board[i];
        for (int j = i - 1; j <= i + 1; j += 2)
            if (j >= 0 && j < account->count && is_placed(account, j))
                allowed &= partners_of(account->condition, (int)last_of(ways->known[j]), j < i);
        if (ways->lost[i] && allowed != account->all && is_bound(allowed, account->all) &&
            allowed != ways->left[i] && !(allowed & on_board & ~ways->left[i])) {
            open_sentence(&account->text, "then ");
            add_is(account, i, "is", allowed);
            text_add(&account->text, ", and is already not ");
            value_set_spell(allowed & ~on_board, "or", &account->text);
            ways->left[i] &= on_board;
        }
    }
}

/* Explains eliminations on a line whose adjacent digits are related: a neighbour has no digit to go
 * with this one, no digit at all does, or both neighbours would need the same digit. */
static const char *by_neighbours(struct account *account)
{
    const struct condition *chain = account->condition;
    struct ways *ways = account->ways;
    if (!chain->related)
        return NULL;
    value_set lonely = 0, torn = 0, *others = ways->claim; /* Losses that `torn` won't explain. */
    for (int i = 0; i < account->count; i++) {
        others[i] = ways->lost[i];
        bool is_beside_evidence = (i > 0 && ways->known[i - 1] != account->all) ||
                                  (i + 1 < account->count && ways->known[i + 1] != account->all);
        value_set beside =
            i > 0 && i + 1 < account->count ? ways->known[i - 1] | ways->known[i + 1] : 0;
        for (value_set rest = ways->lost[i] & ways->on_board[i]; rest; rest &= rest - 1) {
            int digit = (int)value_set_first(rest);
            value_set partners = partners_of(chain, digit, true) | partners_of(chain, digit, false);
            lonely |= partners || is_beside_evidence || account->places ? 0 : rest & -rest;
            if (is_single(partners & beside) &&
                partners & ways->known[i - 1] & ways->known[i + 1] &&
                sees(account->state, ways_cell(ways, i - 1), ways_cell(ways, i + 1))) {
                torn |= rest & -rest;
                others[i] = 0;
            }
        }
    }
    if (add_evidence(account))
        add_links(account);
    if (lonely) {
        open_sentence(&account->text, "no digit could pair with ");
        value_set_spell(lonely, "or", &account->text);
    }
    if (torn) {
        if (lonely && (others[0] || others[account->count - 1])) {
            add_losses(account, others);
            for (int i = 0; i < account->count; i++)
                ways->lost[i] &= ~others[i];
        }
        open_sentence(&account->text, "a ");
        value_set_spell(torn, "or", &account->text);
        text_add(&account->text, " has only one partner left, and cannot stand between two cells "
                                 "that must differ");
    }
    return is_global(chain) ? "" : "pairs";
}

/* Explains a between line by bounds on its two circles, which are the condition's first cells. */
static const char *by_circles(struct account *account)
{
    if (!is_of_type(account, "between"))
        return NULL;
    const value_set *left = account->ways->left;
    int below = account->condition->side, above = 1;
    for (int i = 2; i < account->count; i++) {
        below = MIN(below, (int)last_of(left[i]));
        above = MAX(above, (int)value_set_first(left[i]));
    }
    add_evidence(account);
    if (account->ways->lost[0] | account->ways->lost[1])
        open_sentence(&account->text,
                      "to hold the line's digits, one circle is below %d and the other above %d",
                      below, above);
    else
        open_sentence(&account->text, "the lower circle is at least %d and the higher at most %d",
                      (int)value_set_first(left[0] | left[1]), (int)last_of(left[0] | left[1]));
    return "bounds";
}

/* Whether, from the cell at `first` on, a skyscraper clue sees the same placed digits however the
 * line is filled, and no cell there loses a candidate. *seen gets those digits. */
static bool has_fixed_skyline(const struct account *account, int first, value_set *seen)
{
    int tallest = 0;
    *seen = 0;
    for (int i = 0; i < account->count && tallest < account->condition->side; i++) {
        int height = (int)last_of(account->ways->on_board[i]);
        bool is_filled = account->state->marks[ways_cell(account->ways, i)] != UNSET;
        if (i >= first && (account->ways->lost[i] || (height > tallest ? !is_filled : i == first)))
            return false;
        *seen |= i >= first && height > tallest ? value_bit(height) : 0;
        tallest = MAX(tallest, height);
    }
    return tallest == account->condition->side;
}

/* Says "The 3 clue sees the 5 and 6, so it sees only 1 digit before r5c3". */
static const char *by_skyline(struct account *account)
{
    value_set seen = 0;
    int first = 1;
    while (first < account->count && !has_fixed_skyline(account, first, &seen))
        first++;
    int rest = account->condition->number - value_set_count(seen);
    if (!is_of_type(account, "skyscraper") || first == account->count || !seen ||
        (rest > 1 && rest < first))
        return NULL;
    open_sentence(&account->text, "%s sees the ", account->title);
    value_set_spell(seen, "and", &account->text);
    text_format(&account->text, ", and needs just %d more. The digits before %s must then %s", rest,
                name_at(account, first).text, rest == 1 ? "have their tallest first" : "rise");
    for (int i = 0; i < first; i++)
        reasoning_show_candidates(account->state, ways_cell(account->ways, i), account->all);
    return "heights";
}

/* Explanations that suit any condition. */

/* Chooses how to list the fillings: as combinations where the order does not matter, and without
 * the placed digits where those would only be clutter. */
static struct listing listing_for(const struct account *account)
{
    const struct condition *condition = account->condition;
    bool balances = condition_is_sum(condition) && condition->number == 0;
    struct listing listing = {account->state->pending.depth > 0 ? MOST_WAYS_IN_TRIAL : MOST_WAYS,
                              account->insight->trim              ? account->insight->split
                              : condition_is_unordered(condition) ? 0
                              : balances                          ? condition->added
                                                                  : NOWHERE,
                              &house_tables(account->state)->peers, .trim = account->insight->trim};
    bool hides = listing.split == NOWHERE || (listing.split == 0 && condition_is_sum(condition));
    for (int i = 0; hides && i < MIN(account->count, MOST_CELLS_LISTED); i++)
        listing.hidden |= is_placed(account, i) ? value_bit(i) : 0;
    return listing;
}

static void add_lists(struct account *account, struct listing listing, const struct row_set *lists)
{
    const struct insight *insight = account->insight;
    int cells[MOST_CELLS_LISTED], open = 0, total = account->condition->number;
    for (int i = 0; i < account->count; i++)
        if (listing.hidden & value_bit(i))
            total -= (int)last_of(account->ways->known[i]);
        else
            cells[open++] = ways_cell(account->ways, i);
    if (listing.hidden || listing.split == NOWHERE)
        clue_ids_spell(account->state->puzzle, cells, open, &account->text);
    if (listing.hidden && listing.split == 0)
        text_format(&account->text, " must total %d, and", total);
    text_format(&account->text, "%s can only %s ",
                listing.split == NOWHERE ? ", in that order," : "",
                insight->verb ? insight->verb : "be");
    const char *between = insight->between                       ? insight->between
                          : listing.split == NOWHERE             ? "-"
                          : condition_is_sum(account->condition) ? "+"
                                                                 : "&";
    spell_lists(lists, between, listing.trim ? NOWHERE : listing.split, &account->text);
}

/* Explains by listing the fillings, if there are at most `most`. One that the board rules out is
 * never listed; if the cited evidence alone would allow it, listing is only a last resort,
 * except in a sum whose lists have none of the digits that go. */
static const char *try_listing(struct account *account, int most)
{
    struct reasoning *state = account->state;
    struct ways *ways = account->ways;
    struct listing listing = listing_for(account);
    int open = account->count - value_set_count(listing.hidden);
    if ((listing.trim && account->condition->number == 0) ||
        (listing.split == NOWHERE && (open < 2 || open > MOST_DIGITS_TOLD)))
        return NULL;
    for (int i = 0; i < account->count; i++)
        ways->told[i] =
            ways->known[i] & (ways->on_board[i] | houses_lost_in_trial(state, ways_cell(ways, i)));
    struct row_set lists = ways_list(ways, ways->told, listing);
    struct row_set wider = ways_list(ways, ways->known, listing);
    bool narrower = wider.count != lists.count;
    bool is_plain = condition_is_sum(account->condition);
    for (int i = 0; i < lists.values.count; i++)
        for (int j = 0; j < account->count; j++)
            is_plain &= !(ways->lost[j] & ways->on_board[j] & value_bit(lists.values.items[i]));
    bool lists_them = lists.count > 0 && lists.count <= most &&
                      (!narrower || is_plain || most == MOST_COMBINATIONS);
    if (lists_them) {
        int cited = 0; /* The candidates of many cells are easier to see than to read. */
        for (int i = 0; i < account->count; i++)
            cited += !is_placed(account, i) && ways->known[i] != account->all;
        for (int i = 0; cited > MOST_CLAUSES && i < account->count; i++)
            ways->known[i] = is_placed(account, i) ? ways->known[i] : account->all;
        narrower |= cited > MOST_CLAUSES;
        bool cites = add_evidence(account);
        open_sentence(&account->text, "%s%s",
                      narrower ? "with the candidates left, "
                      : cites  ? "then "
                               : "",
                      listing.hidden || listing.split == NOWHERE ? "" : account->title);
        add_lists(account, listing, &lists);
        for (int i = 0; narrower && i < account->count; i++)
            reasoning_show_candidates(state, ways_cell(ways, i), ways->on_board[i]);
        account->by_board = narrower && !account->places;
    }
    row_set_free(&lists);
    row_set_free(&wider);
    return lists_them ? "combinations" : NULL;
}

static const char *by_few_combinations(struct account *account)
{
    return listing_for(account).split != NOWHERE ? try_listing(account, FEW_COMBINATIONS) : NULL;
}

static const char *by_combinations(struct account *account)
{
    bool has_better = account->insight->remark && !account->insight->trim;
    return has_better ? NULL : try_listing(account, MOST_COMBINATIONS);
}

/* Given that ways->told allows no filling, finds the cited cell for which the others leave the
 * fewest digits, and puts those in *asked. That cell must be what rules out each digit of the cell
 * `spared`. Returns its index, or NOWHERE. */
static int find_crux(struct account *account, int spared, value_set *asked)
{
    struct ways *ways = account->ways;
    value_set *fitting = ways->claim;
    int crux = NOWHERE;
    for (int i = 0; i < account->count; i++) {
        value_set known = ways->told[i];
        if (known == account->all || i == spared)
            continue;
        ways->told[i] = account->all;
        ways_find_fitting(ways, ways->told, fitting);
        ways->told[i] = known;
        if (fitting[i] && (spared == NOWHERE || fitting[spared] == ways->told[spared]) &&
            (crux == NOWHERE || value_set_count(fitting[i]) <= value_set_count(*asked))) {
            crux = i;
            *asked = fitting[i];
        }
    }
    return crux;
}

/* Says "If r3c1 were 5, r3c5 would have to be 1", of each cell that loses digits. */
static const char *by_supposing(struct account *account)
{
    struct ways *ways = account->ways;
    if (account->insight->trim) /* Such a clue's demand on one cell depends on all the rest. */
        return NULL;
    add_evidence(account);
    for (int i = 0, clauses = 0; i < account->count; i++) {
        value_set lost = ways->lost[i] & ways->on_board[i], asked = 0;
        if (!ways->lost[i])
            continue;
        memcpy(ways->told, ways->known, (size_t)account->count * sizeof *ways->told);
        ways->told[i] = lost;
        int crux = ++clauses < MOST_CLAUSES ? find_crux(account, i, &asked) : NOWHERE;
        if (crux == NOWHERE || MAX(value_set_count(asked), value_set_count(lost)) >
                                   MIN(MOST_DIGITS_TOLD, account->condition->side / 2))
            return NULL;
        open_sentence(&account->text, "if ");
        add_is(account, i, "were", lost);
        text_add(&account->text, ", ");
        add_is(account, crux, "would have to be", asked);
    }
    text_add(&account->text, ". That cannot be");
    return "";
}

static void add_remark(struct account *account)
{
    const char *remark = account->insight->remark, *mark = remark ? strchr(remark, '#') : NULL;
    if (remark)
        open_sentence(&account->text, "%s %.*s", account->title, (int)strcspn(remark, "#"), remark);
    if (mark)
        text_format(&account->text, "%d%s", account->condition->number, mark + 1);
}

/* Whether the clue is a row or column indexer, whose hints open with its remark, not its rule. */
static bool is_indexer(const struct account *account)
{
    return account->insight->remark && account->condition->constraint->type->form == FORM_CELL;
}

/* The fallback explanation: cites the rule itself or, for a zipper line, its equal sums. */
static const char *by_the_rule(struct account *account)
{
    bool is_zipper = is_of_type(account, "zipper");
    if (is_zipper)
        open_sentence(&account->text, "here %s", name_at(account, 0).text);
    for (int i = 1; is_zipper && i < account->count; i++)
        text_format(&account->text, (account->count - i) % 2 ? " + %s" : " = %s",
                    name_at(account, i).text);
    if (!is_indexer(account))
        add_remark(account);
    bool is_plain = add_evidence(account) && ways_are_direct(account->state, account->ways);
    if (!is_plain && !is_zipper && !account->insight->remark)
        open_sentence(&account->text, "no other digits let %s keep its rule", account->title);
    return is_zipper ? "sums" : "";
}

/* The functions that put the whole hint together. */

/* Appends the constraint's rule, unless an earlier step stated it or it is a numbered cage. A
 * custom rule is stated in every step, since nothing else says what it asks. */
static void add_rule(struct account *account, const struct constraint *constraint)
{
    const struct reasoning *state = account->state;
    const struct constraint_type *type = constraint->type;
    bool is_told =
        (type->form == FORM_AREA && constraint->numbers.count > 0) || is_indexer(account);
    for (int i = 0; !is_told && !type->definition && i < state->log.deductions.count; i++) {
        const struct deduction *earlier = &state->log.deductions.items[i];
        is_told =
            earlier->depth == 0 && earlier->constraint && earlier->constraint->type == type &&
            (!strchr(type->rule, '{') || constraint_number(state->puzzle, earlier->constraint) ==
                                             constraint_number(state->puzzle, constraint));
    }
    if (type->definition || !is_told)
        constraint_spell_rule(state->puzzle, constraint, &account->text);
    if (is_rising(account->condition) && account->count == 2)
        open_sentence(&account->text, "%s is less than %s", name_at(account, 0).text,
                      name_at(account, 1).text);
}

/* Starts an explanation with the rule. Outside a what-if, a cited cell with few candidates is
 * described by those, since the player sees them, and a sum cites all of its placed digits. */
static struct account account_new(struct reasoning *state, struct ways *ways)
{
    const struct constraint *constraint = ways->condition.constraint;
    point_at(state, ways);
    struct account account = {state, ways, &ways->condition, insights, .count = ways_cells(ways)};
    account.title = constraint ? ways->area_name.text : "that sum";
    account.all = all_digits(state);
    while (account.insight->type && !is_of_type(&account, account.insight->type))
        account.insight++;
    bool is_sum = condition_is_sum(&ways->condition);
    bool by_size = is_sum || is_rising(&ways->condition);
    for (int i = 0; state->pending.depth == 0 && i < account.count; i++) {
        value_set known = ways->known[i], all = account.all;
        if ((is_sum && state->marks[ways_cell(ways, i)] != UNSET) ||
            (known != all && !(by_size && is_bound(known, all)) &&
             value_set_count(ways->on_board[i]) <= MOST_DIGITS_TOLD))
            ways->known[i] = ways->on_board[i];
    }
    if (state->pending.depth == 0 && constraint)
        add_rule(&account, constraint);
    else if (state->pending.depth == 0)
        spell_derivation(state->puzzle, ways, &account.text);
    if (is_indexer(&account))
        add_remark(&account);
    if (is_sum)
        add_equation(&account);
    return account;
}

/* Reads from the pending deduction what each cell loses. */
static void find_losses(struct account *account)
{
    const struct reasoning *state = account->state;
    struct ways *ways = account->ways;
    ways_find_fitting(ways, ways->known, ways->left);
    for (int i = 0; i < account->count; i++) {
        value_set open = is_single(ways->known[i]) ? account->all : ways->known[i];
        ways->lost[i] = 0;
        for (int j = state->pending.start.conclusions; j < state->log.conclusions.count; j++) {
            struct fact fact = state->log.conclusions.items[j];
            if (fact.slot == ways_cell(ways, i))
                ways->lost[i] |= ~ways->left[i] & (fact.denied ? value_bit(fact.value) : open);
            account->places |= !fact.denied;
        }
        for (int j = 0; j < i; j++) /* A line may pass a cell twice. Each loss is told once. */
            ways->lost[i] &=
                ways_cell(ways, j) == ways_cell(ways, i) ? ~ways->lost[j] : account->all;
    }
}

/* Writes the first argument that explains the eliminations, and returns its idea's short name. */
static const char *argue(struct account *account)
{
    static const char *(*const arguments[])(struct account *) = {
        by_arithmetic,       by_counting, by_neighbours, by_circles,      by_skyline,
        by_few_combinations, by_bounds,   by_supposing,  by_combinations, by_the_rule};
    const char *idea = NULL;
    for (int i = 0, length = account->text.length; !idea; i++) {
        account->text.length = length;
        text_add(&account->text, "");
        idea = arguments[i](account);
    }
    return account->insight->idea ? account->insight->idea : idea;
}

/* Writes the short explanation used for a step inside a what-if: just the evidence. */
static void say_briefly(struct account *account)
{
    const struct constraint *constraint = account->condition->constraint;
    struct reasoning *state = account->state;
    if (!by_arithmetic(account) && (account->condition->related || !by_combinations(account))) {
        if (account->text.length == 0)
            text_format(&account->text, "In %s, ", account->title);
        if (!add_evidence(account) && account->text.bytes[account->text.length - 1] == ' ')
            text_add(&account->text, "nothing else fits");
    }
    SAY(state, "{}", as_words(account->text.bytes));
    if (constraint && constraint->type->form == FORM_AREA && constraint->numbers.count > 0 &&
        !constraint->type->definition)
        GIST(state, "{} {}", as_number(account->condition->number),
             as_text(constraint->type->noun));
    else
        GIST(state, "{}", as_text(constraint ? constraint->type->noun : "rule of 45"));
}

void say_what_fits(struct reasoning *state, struct ways *ways)
{
    struct account account = account_new(state, ways);
    if (state->pending.depth > 0) {
        say_briefly(&account);
    } else if (account.count == 1 && !ways->condition.constraint) {
        SAY(state, "{}.", as_words(account.text.bytes));
    } else if (account.count == 1 && !ways->condition.constraint->type->definition) {
        state->pending.idea = "";
        SAY(state, "Only {} fits {}.", as_any_digit(ways->left[0]), as_words(account.title));
    } else {
        find_losses(&account);
        state->pending.idea = argue(&account);
        if (!account.concluded)
            add_losses(&account, ways->lost);
        SAY(state, "{}.", as_words(text_string(&account.text)));
    }
    text_free(&account.text);
}

/* Adds "r6c2 takes the 5 from r7c3, and now ", for the candidates that cited cells have lost to the
 * digits of a what-if. Without that, what is left of such a cell would read as a fact. */
static void add_taken(struct account *account)
{
    const struct reasoning *state = account->state;
    int clauses = 0;
    for (int i = 0; i < account->count; i++) {
        int cell = ways_cell(account->ways, i);
        value_set taken = houses_lost_in_trial(state, cell) & ~account->ways->known[i];
        for (int peer = 0; state->marks[cell] == UNSET && peer < state->slot_count; peer++) {
            slot_value digit = state->marks[peer];
            if (digit != UNSET && taken & value_bit(digit) && sees(state, cell, peer) &&
                *reasoning_source(state, (struct fact){digit, peer, false}) ==
                    *reasoning_source(state, (struct fact){digit, cell, true}) &&
                clauses++ < MOST_CLAUSES)
                text_format(&account->text, "%s takes the %d from %s, ",
                            cell_name(state->puzzle, peer).text, (int)digit,
                            name_at(account, i).text);
        }
    }
    text_add(&account->text, clauses > 0 ? "and now " : "");
}

/* Says "But r1c1 is 2. Then the 8 cage needs r1c2 to be 6, yet it is odd". */
void say_nothing_fits(struct reasoning *state, struct ways *ways)
{
    struct account account = account_new(state, ways);
    value_set asked = 0;
    memcpy(ways->told, ways->known, (size_t)account.count * sizeof *ways->told);
    int crux = find_crux(&account, NOWHERE, &asked);
    text_clear(&account.text);
    add_taken(&account);
    int start = account.text.length;
    if (crux == NOWHERE) {
        text_format(&account.text, "that breaks %s", account.title);
    } else if (!ways->known[crux]) {
        text_format(&account.text, "%s has no digit left", name_at(&account, crux).text);
    } else {
        ways->told[crux] = account.all;
        spell_cells(state, ways, ways->told, account.count, &account.text);
        text_format(&account.text, "%s%s needs ", account.text.length > start ? ". Then " : "",
                    account.title);
        add_is(&account, crux, "to be", asked);
        bool is_opposite = (ways->known[crux] | asked) == account.all;
        text_add(&account.text, is_opposite ? ", which it cannot be" : ", yet it is ");
        if (!is_opposite)
            spell_digits(ways->known[crux], account.all, &account.text);
    }
    SAY(state, "But {}", as_words(account.text.bytes));
    text_free(&account.text);
}

void say_digits_are_needed(struct reasoning *state, struct ways *ways, const value_set *held)
{
    struct account account = account_new(state, ways);
    find_losses(&account);
    bool listed = try_listing(&account, is_of_type(&account, "quad") ? 1 : MOST_COMBINATIONS);
    bool is_brief =
        state->log.conclusions.count - state->pending.start.conclusions <= MOST_LOSSES_NAMED;
    if (!listed && !is_indexer(&account))
        add_remark(&account);
    if (!listed)
        add_evidence(&account);
    struct sights sights = {0};
    bool loses = false;
    for (int i = 0; i < account.count; i++) {
        sights_add_losers(state, &sights, ways_cell(ways, i), held[i]);
        loses |= ways->lost[i] != 0;
    }
    if (loses && !is_brief)
        add_losses(&account, ways->lost);
    open_sentence(&account.text,
                  listed || account.insight->remark ? "that always puts"
                                                    : "every way of filling %s puts",
                  account.title);
    spell_needs(state, ways, held, &account.text);
    SAY(state, is_brief ? "{}{}" : "{}. A cell that sees all of a digit's places loses it{}.",
        as_words(account.text.bytes), as_words(sights.text));
    state->pending.idea = "needs a digit";
    text_free(&account.text);
}
