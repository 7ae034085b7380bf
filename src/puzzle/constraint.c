#include "puzzle/constraint.h"

#include <string.h>

#include "puzzle/puzzle.h"

static int_list list_copy(const int_list *list)
{
    return (int_list){CLONE(list->items, list->count), list->count, list->count};
}

struct constraint constraint_copy(const struct constraint *constraint)
{
    return (struct constraint){constraint->type, list_copy(&constraint->numbers),
                               list_copy(&constraint->cells), string_copy(constraint->line)};
}

void constraint_free(struct constraint *constraint)
{
    LIST_FREE(constraint->numbers);
    LIST_FREE(constraint->cells);
    free(constraint->line);
}

bool constraint_equal(const struct constraint *one, const struct constraint *other)
{
    return one->type == other->type && list_equal(&one->numbers, &other->numbers) &&
           list_equal(&one->cells, &other->cells);
}

int constraint_number(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    if (constraint->numbers.count > 0)
        return constraint->numbers.items[0];
    if (type->numbers != MAY_TAKE_NUMBER)
        return NO_NUMBER;
    return type->usual_number == HALF_THE_SIDE ? (puzzle->size.rows + 1) / 2 : type->usual_number;
}

void constraint_spell_rule(const struct puzzle *puzzle, const struct constraint *constraint,
                           struct text *out)
{
    const char *rule = constraint->type->rule, *gap = strstr(rule, "{}");
    if (gap)
        text_format(out, "%.*s%d", (int)(gap - rule), rule, constraint_number(puzzle, constraint));
    text_add(out, gap ? gap + 2 : rule);
}

const char *puzzle_basic_rule(const struct puzzle *puzzle)
{
    if (puzzle->regions)
        return "Each row, column and region holds every digit once.";
    return puzzle_has_regions(puzzle) ? "Each row, column and box holds every digit once."
                                      : "Each row and column holds every digit once.";
}
