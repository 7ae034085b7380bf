#include "kinds/variants/techniques/wording.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "puzzle/names.h"

static bool is_long_run(value_set numbers)
{
    return value_set_count(numbers) > 2 &&
           numbers ==
               value_set_of((struct value_range){value_set_first(numbers), last_of(numbers)});
}

void spell_digits(value_set digits, value_set all, struct text *out)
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
    } else if (others > 0 && digits == digits_of_parity(digits, all)) {
        text_add(out, value_set_first(digits) % 2 ? "odd" : "even");
    } else if (is_long_run(digits) && others > 1) {
        text_format(out, "from %" PRId64 " to %" PRId64, value_set_first(digits), last_of(digits));
    } else {
        text_add(out, count > others ? "not " : "");
        value_set_spell(count > others ? all & ~digits : digits, "or", out);
    }
}

void spell_cells(const struct reasoning *state, const struct ways *ways, const value_set *told,
                 int most_clauses, struct text *out)
{
    digit_sets clauses = {0}; /* What each clause says of its cells. */
    for (int i = 0; i < ways_cells(ways) && clauses.count <= most_clauses; i++) {
        bool is_first = told[i] != all_digits(state);
        for (int j = 0; j < i; j++)
            is_first &= told[j] != told[i];
        if (is_first)
            LIST_PUSH(clauses, told[i]);
    }
    for (int clause = 0; clause < MIN(clauses.count, most_clauses); clause++) {
        text_add(out, clause == 0                  ? ""
                      : clause + 1 < clauses.count ? "; "
                      : clause > 1                 ? "; and "
                                                   : ", and ");
        int_list cells = {0};
        for (int i = 0; i < ways_cells(ways); i++)
            if (told[i] == clauses.items[clause] && !list_has(&cells, ways_cell(ways, i)))
                LIST_PUSH(cells, ways_cell(ways, i));
        clue_ids_spell(state->puzzle, cells.items, cells.count, out);
        text_add(out, cells.count == 1 ? " is " : " are ");
        spell_digits(clauses.items[clause], all_digits(state), out);
        LIST_FREE(cells);
    }
    text_add(out, clauses.count > most_clauses ? "; and so on" : "");
    LIST_FREE(clauses);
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

struct word houses_name(const struct puzzle *puzzle, enum house_shape shape, value_set numbers)
{
    struct text list = {0};
    if (is_long_run(numbers))
        text_format(&list, "%" PRId64 " to %" PRId64, value_set_first(numbers), last_of(numbers));
    else
        value_set_spell(numbers, "and", &list);
    struct word noun = noun_for(house_shape_noun(puzzle, shape), value_set_count(numbers));
    struct word name = word_format("%s %s", noun.text, list.bytes);
    text_free(&list);
    return name;
}

void spell_lists(const struct row_set *lists, const char *between, int equals, struct text *out)
{
    for (int i = 0; i < lists->count; i++) {
        text_add_separator(out, i, lists->count, "or");
        const int *list = &lists->values.items[i * lists->width];
        for (int j = 0, told = 0; j < lists->width; j++)
            if (list[j] != 0)
                text_format(out, "%s%d", told++ == 0 ? "" : j == equals ? "=" : between, list[j]);
    }
}

void open_sentence(struct text *text, const char *format, ...)
{
    int last = text->length > 0 ? text->bytes[text->length - 1] : ' ';
    text_add(text, last == ' ' ? "" : last == '.' ? " " : ". ");
    int start = text->length;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
    if (text->length > start + 1 && !isdigit((unsigned char)text->bytes[start + 1]))
        text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
}

void spell_equation(const struct puzzle *puzzle, const struct condition *sum,
                    const value_set *known, struct text *out)
{
    int count = sum->cells.count;
    bool turned = sum->number < 0 && sum->added < count;
    bool balances = sum->number == 0 && sum->added > 0 && sum->added < count;
    for (int i = 0; i < count; i++) {
        int index = turned ? (sum->added + i) % count : i;
        const char *sign = balances || (index < sum->added) != turned ? " + " : " - ";
        text_add(out, i == 0 ? "" : balances && i == sum->added ? " = " : sign);
        text_add(out, known && is_single(known[index])
                          ? word_number(last_of(known[index])).text
                          : cell_name(puzzle, sum->cells.items[index]).text);
    }
    if (!balances)
        text_format(out, " = %d", turned ? -sum->number : sum->number);
}

void spell_derivation(const struct puzzle *puzzle, const struct ways *ways, struct text *out)
{
    struct derivation from = ways->derivation;
    int side = puzzle->size.rows;
    bool one = is_single(from.houses);
    if (side != 9)
        text_format(out, "Just as 1 to 9 make 45, 1 to %d make %d.", side, digits_total(side));
    open_sentence(out, "%s add%s up to %d", ways->area_name.text, one ? "s" : "",
                  value_set_count(from.houses) * digits_total(side));
    const char *lying = !from.has_outies  ? "inside"
                        : from.has_innies ? "mostly inside"
                                          : "that cover";
    if (from.cages) {
        text_format(out, ", and the %s %s %s to ", noun_for(from.cages->type->noun, 2).text, lying,
                    one ? "it" : "them");
        for (int i = 0;
             from.sum_count > 1 && from.sum_count <= MOST_TOTALS_KEPT && i < from.sum_count; i++)
            text_format(out, "%d%s", from.totals[i], i + 1 < from.sum_count ? "+" : " = ");
        text_format(out, "%" PRId64 ". That leaves ", from.stated_total);
    } else {
        text_add(out, ". Taking away the sums that the clues give there leaves ");
    }
    spell_equation(puzzle, &ways->condition, NULL, out);
}

void spell_needs(struct reasoning *state, const struct ways *ways, const value_set *held,
                 struct text *out)
{
    value_set untold = 0;
    for (int i = 0; i < ways_cells(ways); i++)
        untold |= held[i];
    for (int clause = 0; untold; clause++) {
        value_set first = untold & -untold, alike = untold;
        for (int i = 0; i < ways_cells(ways); i++)
            alike &= held[i] & first ? held[i] : ~held[i];
        text_add(out, clause > 0 ? ", and the " : " the ");
        value_set_spell(alike, "and", out);
        const int_list *places = ways_holders(state, ways, held, value_set_first(first));
        for (int i = 0; i < places->count; i++) {
            text_add_separator(out, i, places->count, "or");
            text_format(out, "%s%s", i > 0 ? "" : " at ",
                        cell_name(state->puzzle, places->items[i]).text);
        }
        untold &= ~alike;
    }
}

void point_at(struct reasoning *state, struct ways *ways)
{
    const struct constraint *constraint = ways->condition.constraint;
    if (!ways->area.noun) { /* The area is the constraint's cells, or a derived sum's houses. */
        struct derivation from = ways->derivation;
        ways->area_name = constraint ? constraint_title(state->puzzle, constraint)
                                     : houses_name(state->puzzle, from.shape, from.houses);
        ways->area = (struct house){.noun = ways->area_name.text, .number = NOWHERE};
        for (int cell = 0; cell < state->slot_count; cell++)
            if (constraint ? list_has(&ways->condition.cells, cell)
                           : houses_hold(state->puzzle, from.shape, from.houses, cell))
                LIST_PUSH(ways->area.slots, cell);
    }
    if (!is_global(&ways->condition))
        state->pending.house = &ways->area;
    state->pending.constraint = constraint;
    for (int i = 0; i < ways_cells(ways); i++)
        reasoning_mention(state, ways_cell(ways, i));
    for (int i = 0; !constraint && i < ways->area.slots.count; i++)
        reasoning_show_region(state, ways->area.slots.items[i]);
}
