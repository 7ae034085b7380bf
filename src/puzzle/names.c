#include "puzzle/names.h"

#include <inttypes.h>
#include <string.h>

#include "puzzle/kind.h"

struct word cell_name(const struct puzzle *puzzle, int cell)
{
    struct table_place place = puzzle_table_place(puzzle, cell);
    return word_format("r%" PRIu64 "c%" PRIu64, place.row, place.column);
}

struct word point_name(const struct puzzle *puzzle, int point)
{
    struct size points = puzzle_points(puzzle);
    struct word cell = cell_name(puzzle, puzzle_point_cell(puzzle, point));
    if (!puzzle_has_corners(puzzle))
        return cell;
    return word_format("%s%c%c", cell.text, grid_step(points, point, SOUTH) == NOWHERE ? 's' : 'n',
                       grid_step(points, point, EAST) == NOWHERE ? 'e' : 'w');
}

struct word slot_name(const struct puzzle *puzzle, int slot)
{
    struct ends cells = puzzle_slot_cells(puzzle, slot);
    struct word first = cell_name(puzzle, cells.first);
    if (puzzle->kind->geometry->letter)
        return word_format("%s%c", first.text, puzzle->kind->geometry->letter(puzzle->size, slot));
    if (cells.first != cells.second)
        return word_format("%s-%s", first.text, cell_name(puzzle, cells.second).text);
    return first;
}

struct word house_name(const struct puzzle *puzzle, const struct house *house)
{
    if (house->number == NOWHERE)
        return word_format("%s", house->noun);
    if (house->number > 0)
        return word_format("%s %d", house->noun, house->number);
    return word_format("the %s at %s", house->noun, slot_name(puzzle, house->slots.items[0]).text);
}

struct word value_name(const struct puzzle *puzzle, slot_value value)
{
    if (value == UNSET)
        return (struct word){"."};
    if (!kind_takes_numbers(puzzle->kind))
        return word_format("%s", puzzle->kind->value_names[value]);
    return word_number(value);
}

struct word clue_name(const struct puzzle *puzzle, clue_value clue)
{
    return clue == NO_CLUE ? (struct word){"."} : puzzle->kind->notation->spell_clue(clue);
}

int slot_named(const struct puzzle *puzzle, const char *name)
{
    const char *column = strchr(name, 'c');
    if (*name != 'r' || !column)
        return NOWHERE;
    int cell = puzzle_cell_at(
        puzzle, (struct table_place){strtoull(name + 1, NULL, 10), strtoull(column + 1, NULL, 10)});
    for (int i = 0, parts = puzzle_parts(puzzle); cell != NOWHERE && i < parts + DIRECTIONS; i++) {
        int slot = i < parts ? puzzle_slot_in(puzzle, cell, i)
                             : puzzle_slot_towards(puzzle, cell, (enum direction)(i - parts));
        if (slot != NOWHERE && strcmp(name, slot_name(puzzle, slot).text) == 0)
            return slot;
    }
    return NOWHERE;
}

slot_value value_named(const struct puzzle *puzzle, const char *name)
{
    struct value_range range = puzzle_values(puzzle);
    if (!kind_takes_numbers(puzzle->kind)) {
        int index = name_index(name, puzzle->kind->value_names, 2);
        return index < 0 ? UNSET : index;
    }
    uint64_t number;
    if (!parse_number(name, (uint64_t)range.last, &number) || (slot_value)number < range.first)
        return UNSET;
    return (slot_value)number;
}

bool clue_named(const struct puzzle *puzzle, const char *name, clue_value *clue)
{
    *clue = NO_CLUE;
    return strcmp(name, ".") == 0 || puzzle->kind->notation->read_clue(name, clue);
}

void row_spell(const struct puzzle *puzzle, const slot_value *marks, int row, struct text *out)
{
    int columns = puzzle->size.columns;
    out->bytes = memory_reserve(out->bytes, &out->capacity,
                                out->length + columns * (int)sizeof(struct word), 1);
    for (int cell = row * columns; cell < (row + 1) * columns; cell++) {
        struct word word = marks ? puzzle->kind->notation->spell_solution(puzzle, cell, marks)
                                 : clue_name(puzzle, puzzle->clues[cell]);
        for (const char *at = word.text; *at; at++)
            out->bytes[out->length++] = *at;
        out->bytes[out->length++] = ' ';
    }
    out->bytes[--out->length] = '\0';
}

struct word constraint_title(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    if (type->form == FORM_GLOBAL)
        return word_format("the %s", type->noun);
    struct word place = cell_name(puzzle, constraint->cells.items[0]);
    if (constraint->numbers.count > 0 && (type->form == FORM_AREA || type->form == FORM_OUTSIDE))
        return word_format("the %d %s at %s", constraint->numbers.items[0], type->noun, place.text);
    return word_format("the %s at %s", type->noun, place.text);
}

bool cells_are_straight(struct size size, const int_list *cells)
{
    struct offset step = grid_offset(size, cells->items[0], cells->items[1]);
    for (int i = 2; i < cells->count; i++)
        if (cells->items[i] != grid_move(size, cells->items[i - 1], step))
            return false;
    return grid_touch(size, cells->items[0], cells->items[1]);
}

/* Cells are written as a run, such as r1c1..r1c9, only if they cross the whole board. */
void constraint_spell(const struct puzzle *puzzle, const struct constraint *constraint,
                      struct text *out)
{
    const int_list *cells = &constraint->cells;
    text_add(out, constraint_type_word(constraint->type));
    for (int i = 0; i < constraint->numbers.count; i++)
        text_format(out, " %d", constraint->numbers.items[i]);
    if (constraint->type->every)
        text_format(out, " every %s", constraint->type->every);
    bool crosses = constraint->type->form == FORM_OUTSIDE || cells->count == puzzle->size.rows;
    if (crosses && cells->count > 2 && cells_are_straight(puzzle->size, cells))
        text_format(out, " %s..%s", cell_name(puzzle, cells->items[0]).text,
                    cell_name(puzzle, LIST_LAST(*cells)).text);
    else
        for (int i = 0; i < cells->count; i++)
            text_format(out, " %s", cell_name(puzzle, cells->items[i]).text);
}

void clue_id_spell(const struct puzzle *puzzle, clue_id id, struct text *out)
{
    int index = id - puzzle_cells(puzzle);
    if (index < 0)
        text_add(out, cell_name(puzzle, id).text);
    else if (puzzle->constraints.items[index].line)
        text_add(out, puzzle->constraints.items[index].line);
    else
        constraint_spell(puzzle, &puzzle->constraints.items[index], out);
}

void clue_ids_spell(const struct puzzle *puzzle, const clue_id *ids, int count, struct text *out)
{
    for (int i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        clue_id_spell(puzzle, ids[i], out);
    }
}

void value_set_spell(value_set numbers, const char *conjunction, struct text *out)
{
    for (int i = 0, count = value_set_count(numbers); numbers; numbers &= numbers - 1, i++) {
        text_add_separator(out, i, count, conjunction);
        text_add(out, word_number(value_set_first(numbers)).text);
    }
}

bool size_named(const char *name, struct size *size)
{
    enum { MOST_DIGITS = 6 };
    size_t digits = strspn(name, DIGITS);
    const char *rest = name + digits;
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    size->rows = size->columns = (int)strtol(name, NULL, 10);
    if (*rest == '\0')
        return true;
    rest += strspn(rest, " ");
    size_t sign = starts_with(rest, "×") ? strlen("×") : strspn(rest, "xX*");
    uint64_t columns;
    if (sign == 0 || !parse_number(rest + sign + strspn(rest + sign, " "), 999999, &columns))
        return false;
    size->columns = (int)columns;
    return true;
}

bool place_named(const char *line, struct table_place *place, struct error *error)
{
    static const char between[] = " ,rRcC";
    uint64_t *numbers[] = {&place->row, &place->column};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        line += strspn(line, between);
        int length = (int)strcspn(line, between);
        if (!parse_number(word_format("%.*s", length, line).text, TABLE_LIMIT, numbers[i]) ||
            *numbers[i] == 0)
            return fail(error, "Give a row and a column, each from 1 to 2^63.");
        line += length;
    }
    return line[strspn(line, " ")] == '\0' || fail(error, "Give just a row and a column.");
}
