#include "kinds/variants/techniques/wording.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "puzzle/names.h"

value_set digits_at_least(value_set digits, value_set all)
{
    return all & (digits | -digits);
}

value_set digits_at_most(value_set digits, value_set all)
{
    return digits ? all & ~UINT64_C(0) >> __builtin_clzll(digits) : 0;
}

value_set digits_of_parity(value_set digits, value_set all)
{
    const value_set even = UINT64_C(0x5555555555555555);
    return all & ((digits & even ? even : 0) | (digits & ~even ? ~even : 0));
}

/* A set with this bit is always spelled by the digits that it lacks: "not 3 or 5". The bit is that
 * of digit 0, which no cell can hold. */
enum { SPELL_AS_NOT = 1 };

slot_value last_of(value_set numbers)
{
    return 63 - __builtin_clzll(numbers);
}

static bool is_long_run(value_set numbers)
{
    return value_set_count(numbers) > 2 &&
           numbers ==
               value_set_of((struct value_range){value_set_first(numbers), last_of(numbers)});
}

/* Completes "r1c2 is ..." with the shortest words for a set of digits: "odd", "at most 5". */
static void spell_digits(value_set digits, value_set all, struct text *out)
{
    int count = value_set_count(digits), others = value_set_count(all & ~digits);
    if (digits & SPELL_AS_NOT) {
        text_add(out, "not ");
        value_set_spell(all & ~digits, "or", out);
    } else if (count <= 2 && count <= others) {
        value_set_spell(digits, "or", out);
    } else if (others > 1 && digits == digits_at_least(digits, all)) {
        text_format(out, "at least %" PRId64, value_set_first(digits));
    } else if (others > 1 && digits == digits_at_most(digits, all)) {
        text_format(out, "at most %" PRId64, last_of(digits));
    } else if (digits == digits_of_parity(digits, all)) {
        text_add(out, value_set_first(digits) % 2 ? "odd" : "even");
    } else if (is_long_run(digits) && others > 1) {
        text_format(out, "from %" PRId64 " to %" PRId64, value_set_first(digits), last_of(digits));
    } else {
        text_add(out, count > others ? "not " : "");
        value_set_spell(count > others ? all & ~digits : digits, "or", out);
    }
}

/* Lists the cells whose entry in `told` equals that of the cell at `index`. The list is empty
 * unless that cell is the first of them. */
static void list_alike(const struct ways *ways, const value_set *told, int index, int_list *cells)
{
    cells->count = 0;
    for (int i = 0; i < index; i++)
        if (told[i] == told[index])
            return;
    for (int i = index; i < ways_cells(ways); i++)
        if (told[i] == told[index] && !list_has(cells, ways_cell(ways, i)))
            LIST_PUSH(*cells, ways_cell(ways, i));
}

/* Adds "r1c2 is odd, and r1c3 and r1c4 are at most 5". Cells that may be any digit are left out. */
static void spell_cells(const struct reasoning *state, const struct ways *ways,
                        const value_set *told, int most_clauses, struct text *out)
{
    struct text clause = {0};
    int_list cells = {0};
    int clauses = 0;
    for (int i = 0; i < ways_cells(ways) && clauses <= most_clauses; i++) {
        list_alike(ways, told, i, &cells);
        if (told[i] == all_digits(state) || cells.count == 0)
            continue;
        text_format(out, "%s%s", clauses > 1 ? "; " : "", text_string(&clause));
        text_clear(&clause);
        clue_ids_spell(state->puzzle, cells.items, cells.count, &clause);
        text_add(&clause, cells.count == 1 ? " is " : " are ");
        spell_digits(told[i], all_digits(state), &clause);
        if (++clauses > most_clauses) {
            text_clear(&clause);
            text_add(&clause, "so on");
        }
    }
    text_format(out, "%s%s",
                clauses > 2   ? "; and "
                : clauses > 1 ? ", and "
                              : "",
                text_string(&clause));
    text_free(&clause);
    LIST_FREE(cells);
}

struct word noun_for(const char *noun, int count)
{
    int stem = (int)strlen(noun) - 1;
    if (count == 1)
        return word_format("%s", noun);
    if (noun[stem] == 'y')
        return word_format("%.*sies", stem, noun);
    return word_format("%s%s", noun, strchr("xh", noun[stem]) ? "es" : "s");
}

void spell_houses(const struct puzzle *puzzle, enum house_shape shape, value_set numbers,
                  struct text *out)
{
    text_format(out, "%s ",
                noun_for(house_shape_noun(puzzle, shape), value_set_count(numbers)).text);
    if (is_long_run(numbers))
        text_format(out, "%" PRId64 " to %" PRId64, value_set_first(numbers), last_of(numbers));
    else
        value_set_spell(numbers, "and", out);
}

void spell_lists(const struct row_set *lists, const char *between, struct text *out)
{
    for (int i = 0; i < lists->count; i++) {
        text_add_separator(out, i, lists->count, "or");
        for (int j = 0; j < lists->width; j++)
            text_format(out, "%s%d", j == 0 ? "" : between,
                        lists->values.items[i * lists->width + j]);
    }
}

enum { MOST_CLAUSES = 5, MOST_DIGITS_TOLD = 4, MOST_WAYS = 50000, MOST_WAYS_IN_TRIAL = 24 };

static void capitalize(struct text *text, int place)
{
    text->bytes[place] = (char)toupper((unsigned char)text->bytes[place]);
}

/* Adds "r1c2 + r1c3 - r2c1 = 7", with the sides changed if that spares a negative total. */
static void spell_equation(const struct puzzle *puzzle, const struct condition *sum,
                           struct text *out)
{
    bool turned = sum->number < 0 && sum->added < sum->cells.count;
    for (int i = 0; i < sum->cells.count; i++) {
        int index = turned ? (sum->added + i) % sum->cells.count : i;
        const char *sign = (index < sum->added) != turned ? " + " : " - ";
        text_format(out, "%s%s", i == 0 ? "" : sign,
                    cell_name(puzzle, sum->cells.items[index]).text);
    }
    text_format(out, " = %d", turned ? -sum->number : sum->number);
}

static void spell_derivation(const struct puzzle *puzzle, const struct ways *ways, struct text *out)
{
    struct derivation from = ways->derivation;
    int side = puzzle->size.rows;
    bool one = is_single(from.houses);
    if (side != 9)
        text_format(out, "Just as 1 to 9 make 45, 1 to %d make %d. ", side, digits_total(side));
    int start = out->length;
    spell_houses(puzzle, from.shape, from.houses, out);
    capitalize(out, start);
    text_format(out, " add%s up to %d", one ? "s" : "",
                value_set_count(from.houses) * digits_total(side));
    const char *lying = !from.has_outies  ? "inside"
                        : from.has_innies ? "mostly inside"
                                          : "that cover";
    if (from.cages)
        text_format(out, ", and the %s %s %s to %" PRId64 ". That leaves ",
                    noun_for(from.cages->type->noun, 2).text, lying, one ? "it" : "them",
                    from.stated_total);
    else
        text_add(out, ". Taking away the sums that the clues give there leaves ");
    spell_equation(puzzle, &ways->condition, out);
    text_add(out, ".");
}

static bool is_rising(const struct condition *chain)
{
    for (int first = 1; chain->related && first <= chain->side; first++)
        for (int second = 1; second <= chain->side; second++)
            if (chain->related(chain, first, second) != (first < second))
                return false;
    return chain->related;
}

/* The parts of an explanation. The title names the constraint, and each other part may be empty. */
struct account {
    const char *title;
    struct text rule;     /* Whole sentences, unless the title says it all. */
    struct text evidence; /* A clause about the cells: "r1c2 is odd". */
    struct text lists;    /* Completes "It can only be ...". */
};

static void spell_rule(const struct puzzle *puzzle, const struct ways *ways, struct text *out)
{
    const struct constraint *constraint = ways->condition.constraint;
    if (!constraint)
        spell_derivation(puzzle, ways, out);
    else if (is_rising(&ways->condition) && constraint->type->form != FORM_LINE &&
             !constraint->type->definition)
        text_format(out, "%s is less than %s.", cell_name(puzzle, ways_cell(ways, 0)).text,
                    cell_name(puzzle, ways_cell(ways, 1)).text);
    else if (constraint->type->form != FORM_AREA || constraint->numbers.count == 0 ||
             constraint->type->definition)
        constraint_spell_rule(puzzle, constraint, out);
}

/* The condition's cells, each once: those of its constraint as they were written, and then any
 * others row by row. The condition's own order suits its automaton, and means nothing to a player.
 */
static int_list cells_in_reading_order(const struct puzzle *puzzle,
                                       const struct condition *condition)
{
    const int_list *written =
        condition->constraint ? &condition->constraint->cells : &(int_list){0};
    int_list cells = {0};
    for (int i = 0; i < written->count + puzzle_cells(puzzle); i++) {
        int cell = i < written->count ? written->items[i] : i - written->count;
        if (list_has(&condition->cells, cell) && !list_has(&cells, cell))
            LIST_PUSH(cells, cell);
    }
    return cells;
}

/* Finds what a way puts in each of the cells. False if it gives two digits to a cell that the
 * condition has twice. */
static bool arrange_way(const struct ways *ways, const int *way, const int_list *cells, int *digits)
{
    for (int i = 0; i < cells->count; i++) {
        digits[i] = 0;
        for (int j = 0; j < ways_cells(ways); j++) {
            if (ways_cell(ways, j) != cells->items[i])
                continue;
            if (digits[i] != 0 && digits[i] != way[j])
                return false;
            digits[i] = way[j];
        }
    }
    return true;
}

/* Adds "3-1-2 or 4-1-3", and names the cells unless they are just those of the constraint. */
static void spell_ordered_ways(const struct puzzle *puzzle, const struct ways *ways,
                               const struct row_set *lists, struct text *out)
{
    const struct constraint *constraint = ways->condition.constraint;
    int_list cells = cells_in_reading_order(puzzle, &ways->condition);
    struct row_set arranged = {.width = cells.count};
    int *digits = NEW(int, cells.count);
    for (int i = 0; i < lists->count; i++)
        if (arrange_way(ways, &lists->values.items[i * lists->width], &cells, digits))
            row_set_add(&arranged, digits);
    spell_lists(&arranged, "-", out);
    bool order_is_plain =
        constraint && list_equal(&cells, &constraint->cells) && constraint->type->form != FORM_AREA;
    if (arranged.count > 0 && !order_is_plain) {
        text_add(out, " (");
        clue_ids_spell(puzzle, cells.items, cells.count, out);
        text_add(out, ", in that order)");
    }
    free(digits);
    row_set_free(&arranged);
    LIST_FREE(cells);
}

static void spell_ways(const struct reasoning *state, struct ways *ways, struct text *out)
{
    struct row_set lists =
        ways_list(ways, ways->known, state->pending.depth > 0 ? MOST_WAYS_IN_TRIAL : MOST_WAYS);
    if (condition_is_unordered(&ways->condition))
        spell_lists(&lists, condition_is_sum(&ways->condition) ? "+" : "&", out);
    else
        spell_ordered_ways(state->puzzle, ways, &lists, out);
    row_set_free(&lists);
}

/* Sets the area that a hint points at: the constraint's cells or, for a derived sum, the houses
 * that it comes from. */
static void find_area(const struct puzzle *puzzle, struct ways *ways)
{
    const struct constraint *constraint = ways->condition.constraint;
    struct derivation from = ways->derivation;
    struct text name = {0};
    if (constraint)
        text_add(&name, constraint_title(puzzle, constraint).text);
    else
        spell_houses(puzzle, from.shape, from.houses, &name);
    ways->area_name = word_format("%s", name.bytes);
    ways->area = (struct house){.noun = ways->area_name.text, .number = NOWHERE};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (constraint ? list_has(&ways->condition.cells, cell)
                       : houses_hold(puzzle, from.shape, from.houses, cell))
            LIST_PUSH(ways->area.slots, cell);
    text_free(&name);
}

static void point_at(struct reasoning *state, struct ways *ways)
{
    const struct constraint *constraint = ways->condition.constraint;
    if (!ways->area.noun)
        find_area(state->puzzle, ways);
    if (!constraint || constraint->type->form != FORM_GLOBAL)
        state->pending.house = &ways->area;
    for (int i = 0; i < ways_cells(ways); i++)
        reasoning_mention(state, ways_cell(ways, i));
}

/* Whether placed digits are all that is cited, and leave two cells to share the rest of a total. */
static bool leaves_arithmetic(const struct reasoning *state, const struct ways *ways)
{
    int open = 0;
    for (int i = 0; i < ways_cells(ways); i++) {
        if (state->marks[ways_cell(ways, i)] == UNSET && ways->known[i] != all_digits(state))
            return false;
        open += ways->known[i] == all_digits(state);
    }
    return open > 1;
}

static struct account account_new(struct reasoning *state, struct ways *ways)
{
    point_at(state, ways);
    struct account account = {.title =
                                  ways->condition.constraint ? ways->area_name.text : "that sum"};
    if (state->pending.depth == 0)
        spell_rule(state->puzzle, ways, &account.rule);
    spell_cells(state, ways, ways->known, ways_cells(ways), &account.evidence);
    bool speaks_for_itself = account.evidence.length > 0 && ways_are_direct(state, ways) &&
                             !leaves_arithmetic(state, ways);
    if (ways_cells(ways) > 1 && !speaks_for_itself &&
        (condition_is_unordered(&ways->condition) || !ways_are_direct(state, ways)))
        spell_ways(state, ways, &account.lists);
    return account;
}

static void account_free(struct account *account)
{
    text_free(&account->rule);
    text_free(&account->evidence);
    text_free(&account->lists);
}

/* Starts a sentence, after any that there are. */
static void open_sentence(struct text *text, const char *words)
{
    text_add(text, text->length > 0 ? " " : "");
    int start = text->length;
    text_add(text, words);
    if (!isdigit((unsigned char)words[1]))
        capitalize(text, start);
}

/* Continues the rule's text with the evidence and the list: "Then the 8 cage can only be 1+2+5 or
 * 1+3+4". */
static void spell_listing(struct account *account)
{
    if (account->evidence.length > 0) {
        open_sentence(&account->rule, account->evidence.bytes);
        text_format(&account->rule, ". Then %s", account->title);
    } else {
        open_sentence(&account->rule, account->title);
    }
    text_format(&account->rule, " can only be %s", account->lists.bytes);
}

static void spell_evidence(struct account *account)
{
    if (account->evidence.length > 0) {
        open_sentence(&account->rule, account->evidence.bytes);
        text_add(&account->rule, ".");
    }
}

/* Continues the rule's text with the reason, as far as the "so" that leads to the conclusions. */
static void spell_reason(const struct reasoning *state, const struct ways *ways,
                         struct account *account)
{
    struct text *out = &account->rule;
    if (account->lists.length > 0) {
        spell_listing(account);
        text_add(out, ", so ");
    } else if (!ways_are_direct(state, ways)) {
        spell_evidence(account);
        open_sentence(out, "whichever way");
        text_format(out, " %s is%s filled, ", account->title,
                    account->evidence.length > 0 ? " then" : "");
    } else if (out->length == 0) {
        text_format(out, "In %s, %s%s", account->title, text_string(&account->evidence),
                    account->evidence.length > 0 ? ", so " : "");
    } else if (account->evidence.length > 0) {
        open_sentence(out, account->evidence.bytes);
        text_add(out, ", so ");
    } else if (is_rising(&ways->condition) && ways_cells(ways) > 2) {
        open_sentence(out, account->title);
        text_format(out, " has %d cells, so ", ways_cells(ways));
    } else {
        out->length--;
        text_add(out, ", so ");
    }
}

/* Whether what is left of a cell says more than what it loses: "is 3 or 5", "is at most 6". */
static bool is_telling(const struct ways *ways, value_set left, value_set all)
{
    bool is_about_size = condition_is_sum(&ways->condition) || is_rising(&ways->condition);
    int count = value_set_count(left);
    return (count <= MOST_DIGITS_TOLD && 2 * count <= ways->condition.side) ||
           left == digits_of_parity(left, all) ||
           (left == (digits_at_least(left, all) & digits_at_most(left, all)) &&
            (is_about_size || 2 * count <= ways->condition.side));
}

static void spell_conclusions(const struct reasoning *state, struct ways *ways, struct text *out)
{
    value_set all = all_digits(state);
    for (int i = 0; i < ways_cells(ways); i++) {
        value_set lost = ways->on_board[i] & ~ways->left[i];
        bool is_filled = is_single(ways->left[i]) && ways->left[i] != ways->known[i] &&
                         state->marks[ways_cell(ways, i)] == UNSET;
        if (!is_filled && (!lost || !is_telling(ways, ways->left[i], all)))
            ways->left[i] = (all & ~lost) | (lost ? SPELL_AS_NOT : 0);
    }
    spell_cells(state, ways, ways->left, MOST_CLAUSES, out);
}

static void give_gist(struct reasoning *state, const struct ways *ways)
{
    const struct constraint *constraint = ways->condition.constraint;
    if (constraint && constraint->type->form == FORM_AREA && constraint->numbers.count > 0 &&
        !constraint->type->definition)
        GIST(state, "{} {}", as_number(ways->condition.number), as_text(constraint->type->noun));
    else
        GIST(state, "{}", as_text(constraint ? constraint->type->noun : "rule of 45"));
}

void say_what_fits(struct reasoning *state, struct ways *ways)
{
    struct account account = account_new(state, ways);
    struct text conclusions = {0};
    state->pending.constraint = ways->condition.constraint;
    state->pending.idea = is_rising(&ways->condition) ? "bounds"
                          : account.lists.length > 0  ? "combinations"
                                                      : "";
    if (state->pending.depth == 0 && ways_cells(ways) == 1 && !ways->condition.constraint) {
        SAY(state, "{}", as_words(account.rule.bytes));
    } else if (state->pending.depth == 0 && ways_cells(ways) == 1) {
        SAY(state, "Only {} fits {}.", as_any_digit(ways->left[0]), as_words(account.title));
    } else if (state->pending.depth == 0) {
        spell_reason(state, ways, &account);
        spell_conclusions(state, ways, &conclusions);
        SAY(state, "{}{}.", as_words(account.rule.bytes), as_words(conclusions.bytes));
    } else if (account.lists.length > 0) {
        spell_listing(&account);
        SAY(state, "{}", as_words(account.rule.bytes));
    } else {
        SAY(state, "In {}, {}", as_words(account.title), as_words(text_string(&account.evidence)));
    }
    if (state->pending.depth > 0)
        give_gist(state, ways);
    text_free(&conclusions);
    account_free(&account);
}

/* Finds the cited cell to which the other cells leave the fewest digits, and puts those digits in
 * ways->left. Returns its index, or NOWHERE if no cell is cited. */
static int find_crux(const struct reasoning *state, struct ways *ways)
{
    int crux = NOWHERE, fewest = INT_MAX;
    value_set asked = 0;
    for (int i = 0; i < ways_cells(ways); i++) {
        value_set known = ways->known[i];
        if (known == all_digits(state))
            continue;
        ways->known[i] = all_digits(state);
        ways_find_fitting(ways, ways->known, ways->left);
        ways->known[i] = known;
        if (ways->left[i] && value_set_count(ways->left[i]) <= fewest) {
            crux = i;
            asked = ways->left[i];
            fewest = value_set_count(asked);
        }
    }
    if (crux != NOWHERE)
        ways->left[crux] = asked;
    return crux;
}

/* Says "But r1c1 is 2. Then the 8 cage needs r1c2 to be 6, yet it is odd". */
static void say_crux(struct reasoning *state, struct ways *ways, int crux)
{
    value_set all = all_digits(state), known = ways->known[crux], asked = ways->left[crux];
    ways->known[crux] = all;
    struct account account = account_new(state, ways);
    struct text *out = &account.rule;
    text_clear(out);
    text_format(out, "But %s%s%s ", text_string(&account.evidence),
                account.evidence.length > 0 ? ". Then " : "", account.title);
    if (account.lists.length > 0)
        text_format(out, "can only be %s. That ", account.lists.bytes);
    text_format(out, "needs %s to be ", cell_name(state->puzzle, ways_cell(ways, crux)).text);
    spell_digits(asked, all, out);
    text_add(out, (known | asked) == all ? ", which it cannot be" : ", yet it is ");
    if ((known | asked) != all)
        spell_digits(known, all, out);
    SAY(state, "{}", as_words(out->bytes));
    account_free(&account);
}

void say_nothing_fits(struct reasoning *state, struct ways *ways)
{
    int crux = find_crux(state, ways);
    if (crux != NOWHERE) {
        say_crux(state, ways, crux);
        return;
    }
    struct account account = account_new(state, ways);
    SAY(state, "But that breaks {}", as_words(account.title));
    account_free(&account);
}

/* Adds "the 1 and 2 at r1c1 or r1c2, and the 4 at r1c3 or r1c4". */
static void spell_needs(const struct reasoning *state, const struct ways *ways,
                        const value_set *held, struct text *out)
{
    value_set untold = 0;
    for (int i = 0; i < ways_cells(ways); i++)
        untold |= held[i];
    int_list places = {0};
    for (int clause = 0; untold; clause++) {
        value_set first = untold & -untold, alike = untold;
        places.count = 0;
        for (int i = 0; i < ways_cells(ways); i++) {
            alike &= held[i] & first ? held[i] : ~held[i];
            if (held[i] & first && !list_has(&places, ways_cell(ways, i)))
                LIST_PUSH(places, ways_cell(ways, i));
        }
        text_add(out, clause > 0 ? ", and the " : " the ");
        value_set_spell(alike, "and", out);
        text_add(out, " at ");
        for (int i = 0; i < places.count; i++) {
            text_add_separator(out, i, places.count, "or");
            text_add(out, cell_name(state->puzzle, places.items[i]).text);
        }
        untold &= ~alike;
    }
    LIST_FREE(places);
}

void say_digits_are_needed(struct reasoning *state, struct ways *ways, const value_set *held)
{
    struct account account = account_new(state, ways);
    if (account.lists.length == 0)
        spell_ways(state, ways, &account.lists);
    if (account.lists.length > 0) {
        spell_listing(&account);
        text_add(&account.rule, ". That always puts");
    } else {
        spell_evidence(&account);
        open_sentence(&account.rule, "every");
        text_format(&account.rule, " way of filling %s puts", account.title);
    }
    spell_needs(state, ways, held, &account.rule);
    SAY(state, "{}", as_words(account.rule.bytes));
    account_free(&account);
}
