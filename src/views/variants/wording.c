#include "views/variants/wording.h"

#include <ctype.h>
#include <string.h>

#include "kinds/variants/rules/condition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "views/variants/forms.h"

enum { MOST_CELLS_NAMED = 10, MOST_COMBINATIONS = 16 };

/* What solvers call a puzzle with a type of constraint, where that is not the type's own name. */
static const struct sort {
    const char *type, *word;
    bool is_whole; /* The word is a whole name, with no "Latin square" after it. */
} sorts[] = {
    {"cage", "killer", false},
    {"white", "kropki", false},
    {"black", "kropki", false},
    {"x", "XV", false},
    {"v", "XV", false},
    {"non-xv", "XV", false},
    {"odd", "odd-even", false},
    {"even", "odd-even", false},
    {"less", "futoshiki", true},
    {"sum", "kenken", true},
    {"product", "kenken", true},
    {"difference", "kenken", true},
    {"quotient", "kenken", true},
    {"skyscraper", "skyscrapers", true},
    {"extra", "extra-region", false},
    {"max", "min-max", false},
    {"min", "min-max", false},
    {"only", "pencil-mark", false},
};

/* Returns the variant name for a constraint type. "Nonconsecutive" takes that of any dots. */
static struct sort sort_of(const struct puzzle *puzzle, const struct constraint_type *type)
{
    for (int i = 0;
         !type->definition && starts_with(type->name, "non") && i < puzzle->constraints.count; i++)
        if (puzzle->constraints.items[i].type->form == FORM_EDGE)
            type = puzzle->constraints.items[i].type;
    for (int i = 0; i < COUNT_OF(sorts); i++)
        if (strcmp(sorts[i].type, type->name) == 0)
            return sorts[i];
    return (struct sort){type->name, constraint_type_word(type), false};
}

struct word puzzle_sort_name(const struct puzzle *puzzle)
{
    if (!puzzle_is_variant(puzzle))
        return word_format("%s", puzzle->kind->label);
    const char *words[3] = {puzzle->regions ? "jigsaw" : NULL};
    int count = puzzle->regions != NULL;
    bool is_whole = !puzzle_has_regions(puzzle);
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle) && count < 3; id++) {
        if (!puzzle_constraint(puzzle, id))
            continue;
        struct sort sort = sort_of(puzzle, puzzle_constraint(puzzle, id)->type);
        is_whole &= sort.is_whole;
        if (count == 0 ||
            (strcmp(sort.word, words[0]) != 0 && strcmp(sort.word, words[count - 1]) != 0))
            words[count++] = sort.word;
    }
    const char *noun = puzzle_has_regions(puzzle) ? "sudoku" : "Latin square";
    struct word name = count > 2    ? word_format("variant %s", noun)
                       : count == 2 ? word_format("%s %s %s", words[0], words[1], noun)
                       : is_whole   ? word_format("%s", words[0])
                                    : word_format("%s %s", words[0], noun);
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}

struct word board_name(const struct puzzle *puzzle)
{
    return word_format("%s %d×%d", puzzle_sort_name(puzzle).text, puzzle->size.rows,
                       puzzle->size.columns);
}

static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[number % 10 >= COUNT_OF(endings) || number % 100 / 10 == 1 ? 0 : number % 10];
}

/* Adds a line that names the cells. If there are many, it names those around index `place`. */
static void name_cells(const struct puzzle *puzzle, const int_list *cells, int place,
                       struct text *out)
{
    int first = MAX(MIN(place - MOST_CELLS_NAMED / 2, cells->count - MOST_CELLS_NAMED), 0);
    int end = MIN(first + MOST_CELLS_NAMED, cells->count);
    text_add(out, first > 0 ? "\n…" : "\n");
    for (int i = first; i < end; i++)
        text_format(out, "%s%s", i > first ? " " : "", cell_name(puzzle, cells->items[i]).text);
    text_add(out, end < cells->count ? "…" : "");
}

static void name_span(const struct puzzle *puzzle, int first, int last, struct text *out)
{
    text_format(out, "\n%s to %s", cell_name(puzzle, first).text, cell_name(puzzle, last).text);
}

static void describe_area(const struct puzzle *puzzle, clue_id id, int place, struct text *out)
{
    const struct constraint *area = puzzle_constraint(puzzle, id);
    const int_list *cells = &area->cells;
    if (area->type->in_halves) {
        int twin = cells->items[(place + cells->count / 2) % cells->count];
        text_format(out, " of %s", cell_name(puzzle, twin).text);
        return;
    }
    text_format(out, " of %d cell%s", cells->count, plural(cells->count));
    struct caging *cages = cages_of(puzzle);
    if (cages[id].overlaps || !cells_are_joined(puzzle->size, cells))
        name_cells(puzzle, cells, place, out);
    free(cages);
}

static void spell_noun(const struct constraint_type *type, struct text *out)
{
    text_format(out, "%c%s", toupper((unsigned char)*type->noun), type->noun + 1);
}

void constraint_describe(const struct puzzle *puzzle, clue_id id, int cell, struct text *out)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    const struct constraint_type *type = constraint->type;
    const int_list *cells = &constraint->cells;
    int place = 0;
    while (cells->items[place] != cell)
        place++;
    spell_noun(type, out);
    for (int i = 0; type->numbers == TAKES_DIGITS && i < constraint->numbers.count; i++)
        text_format(out, "%s %d", i == 0 ? ":" : "", constraint->numbers.items[i]);
    switch (type->form) {
    case FORM_EDGE:
        text_format(out, "%s %s",
                    type->look.shape != SHAPE_POINT ? " with"
                    : place == 0                    ? ": less than"
                                                    : ": more than",
                    cell_name(puzzle, cells->items[1 - place]).text);
        break;
    case FORM_LINE:
        text_format(out, ", %d%s of %d", place + 1, ordinal_ending(place + 1), cells->count);
        if (cells->count > 2 && cells_are_straight(puzzle->size, cells))
            name_span(puzzle, cells->items[0], LIST_LAST(*cells), out);
        else
            name_cells(puzzle, cells, place, out);
        break;
    case FORM_AREA:
        describe_area(puzzle, id, place, out);
        break;
    case FORM_BLOCK:
        name_span(puzzle, outermost_cell(cells->items, cells->count, false),
                  outermost_cell(cells->items, cells->count, true), out);
        break;
    case FORM_OUTSIDE:
        text_format(out, " from %s %s", cell_name(puzzle, cells->items[0]).text,
                    offset_arrow(outside_sight(puzzle->size, constraint)));
        break;
    case FORM_GLOBAL:
    case FORM_CELL:
        break;
    }
}

static void spell_cells(const struct puzzle *puzzle, const int *cells, int count, struct text *out)
{
    for (int i = 0; i < count; i++)
        text_format(out, " %s", cell_name(puzzle, cells[i]).text);
}

/* Adds a constraint's name, its numbers and all of its cells, with the part that each plays. */
static void spell_in_full(const struct puzzle *puzzle, const struct constraint *constraint,
                          struct text *out)
{
    const struct constraint_type *type = constraint->type;
    const int *cells = constraint->cells.items;
    int count = constraint->cells.count;
    spell_noun(type, out);
    for (int i = 0; !type->has_head && i < constraint->numbers.count; i++)
        text_format(out, " %d", constraint->numbers.items[i]);
    text_add(out, ":");
    if (type->in_halves) {
        for (int i = 0; i < count / 2; i++)
            text_format(out, "%s %s = %s", i ? "," : "", cell_name(puzzle, cells[i]).text,
                        cell_name(puzzle, cells[count / 2 + i]).text);
    } else if (type->form == FORM_OUTSIDE || type->look.shape == SHAPE_POINT) {
        text_format(out, type->form == FORM_OUTSIDE ? " from %s to %s" : " %s < %s",
                    cell_name(puzzle, cells[0]).text, cell_name(puzzle, cells[count - 1]).text);
    } else if (type->form == FORM_LINE && type->look.shape != type->look.end) {
        int head = type->has_head ? constraint_number(puzzle, constraint) : 1;
        text_add(out, type->look.shape == SHAPE_BULB ? " bulb" : " circle");
        spell_cells(puzzle, cells, head, out);
        text_add(out, head > 1 ? " read in that order, then" : ", then");
        spell_cells(puzzle, cells + head, count - head, out);
    } else {
        spell_cells(puzzle, cells, count, out);
    }
    text_add(out, ".\n");
}

static void spell_scattered_regions(const struct puzzle *puzzle, struct text *out)
{
    int_list cells = {0};
    for (int region = 0; puzzle->regions && region < puzzle->size.rows; region++) {
        cells.count = 0;
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            if (puzzle->regions[cell] == region)
                LIST_PUSH(cells, cell);
        if (cells_are_joined(puzzle->size, &cells))
            continue;
        text_add(out, "Region:");
        spell_cells(puzzle, cells.items, cells.count, out);
        text_add(out, ".\n");
    }
    LIST_FREE(cells);
}

void puzzle_spell_unclear(const struct puzzle *puzzle, enum surface surface, struct text *out)
{
    struct legibility *legibility = legibility_of(puzzle, surface);
    spell_scattered_regions(puzzle, out);
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (legibility[id].unclear)
            spell_in_full(puzzle, puzzle_constraint(puzzle, id), out);
    free(legibility);
}

void cage_spell_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                             struct text *out)
{
    const struct constraint *cage = puzzle_constraint(puzzle, id);
    int_list digits = {0};
    if (constraint_is_cage(cage) && constraint_list_combinations(puzzle, id, marks, &digits)) {
        int size = cage->cells.count, count = digits.count / size;
        const char *sign = cage->type->look.sign, *joint = !sign || *sign == '+' ? "+" : ",";
        for (int i = 0; i < MIN(count, MOST_COMBINATIONS) * size; i++)
            text_format(out, "%s%d", i % size ? joint : i ? "  " : "", digits.items[i]);
        if (count > MOST_COMBINATIONS)
            text_format(out, "  and %d more", count - MOST_COMBINATIONS);
        text_add(out, count == 0 ? "No digits fit." : "");
    }
    LIST_FREE(digits);
}

static bool states_sum_within(const struct constraint *constraint, const bool *open)
{
    const char *type = constraint->type->name;
    if ((strcmp(type, "cage") != 0 && strcmp(type, "sum") != 0) || constraint->numbers.count == 0)
        return false;
    for (int i = 0; i < constraint->cells.count; i++)
        if (!open[constraint->cells.items[i]])
            return false;
    return true;
}

struct word cells_sum_words(const struct puzzle *puzzle, const int_list *cells,
                            const slot_value *marks)
{
    bool *open = NEW(bool, puzzle_cells(puzzle));
    int sum = 0, empty = 0;
    for (int i = 0; i < cells->count; i++)
        open[cells->items[i]] = true;
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *cage = &puzzle->constraints.items[i];
        if (!states_sum_within(cage, open))
            continue;
        sum += cage->numbers.items[0];
        for (int j = 0; j < cage->cells.count; j++)
            open[cage->cells.items[j]] = false;
    }
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (open[cell] && marks[cell] == UNSET)
            empty++;
        else if (open[cell])
            sum += (int)marks[cell];
    }
    free(open);
    if (sum == 0)
        return (struct word){""};
    return empty ? word_format("%d + %d cell%s", sum, empty, plural(empty))
                 : word_format("%d", sum);
}
