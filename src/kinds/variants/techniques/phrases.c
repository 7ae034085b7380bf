#include "kinds/variants/techniques/phrases.h"

#include <inttypes.h>
#include <string.h>

#include "kinds/variants/techniques/evidence.h"
#include "puzzle/names.h"

static slot_value last_of(value_set numbers)
{
    return 63 - __builtin_clzll(numbers);
}

static bool is_long_run(value_set numbers)
{
    return value_set_count(numbers) > 2 &&
           numbers ==
               value_set_of((struct value_range){value_set_first(numbers), last_of(numbers)});
}

void spell_digits(value_set digits, value_set all, struct text *out)
{
    int count = value_set_count(digits), others = value_set_count(all & ~digits);
    if (digits & BY_ITS_LOSS) {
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

/* Lists the cells that are told to have the same digits as one, if it is the first of them. */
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

void spell_cells(const struct reasoning *state, const struct ways *ways, const value_set *told,
                 int most_clauses, struct text *out)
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
