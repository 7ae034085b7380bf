#include "puzzle/names.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "puzzle/kind.h"

struct word cell_name(const struct puzzle *puzzle, int cell)
{
    if (!puzzle->kind->has_origin)
        return word_format("r%dc%d", grid_row(puzzle->size, cell) + 1,
                           grid_column(puzzle->size, cell) + 1);
    struct table_place place = puzzle_table_place(puzzle, cell);
    return word_format("r%" PRIu64 "c%" PRIu64, place.row, place.column);
}

struct word slot_name(const struct puzzle *puzzle, int slot)
{
    struct ends cells = puzzle_slot_cells(puzzle, slot);
    struct word first = cell_name(puzzle, cells.first);
    if (puzzle->kind->slots == SLOTS_ON_EDGES)
        return word_format("%s-%s", first.text, cell_name(puzzle, cells.second).text);
    if (puzzle->kind->slots == SLOTS_IN_HALVES)
        return word_format("%s%c", first.text, "ab"[slot % 2]);
    return first;
}

struct word value_name(const struct puzzle *puzzle, slot_value value)
{
    if (value == UNSET)
        return (struct word){"."};
    if (puzzle->kind->values == VALUES_BINARY)
        return word_format("%s", puzzle->kind->value_names[value]);
    return word_number(value);
}

struct word clue_name(const struct puzzle *puzzle, clue_value clue)
{
    return clue == NO_CLUE ? (struct word){"."} : puzzle->kind->notation->spell_clue(clue);
}

/* The cell that a name opens with. */
static int leading_cell(const struct puzzle *puzzle, const char *name)
{
    char *rest;
    if (*name != 'r')
        return NOWHERE;
    uint64_t row = strtoull(name + 1, &rest, 10) - puzzle->origin.row;
    if (*rest != 'c')
        return NOWHERE;
    uint64_t column = strtoull(rest + 1, NULL, 10) - puzzle->origin.column;
    struct size size = puzzle->size;
    if (row >= (uint64_t)size.rows || column >= (uint64_t)size.columns)
        return NOWHERE;
    return grid_cell(size, puzzle->kind->has_origin ? size.rows - 1 - (int)row : (int)row,
                     (int)column);
}

int slot_named(const struct puzzle *puzzle, const char *name)
{
    int cell = leading_cell(puzzle, name);
    if (cell == NOWHERE)
        return NOWHERE;
    const int slots[][2] = {
        [SLOTS_IN_CELLS] = {cell, NOWHERE},
        [SLOTS_IN_HALVES] = {2 * cell, 2 * cell + 1},
        [SLOTS_ON_EDGES] = {grid_edge(puzzle->size, cell, EAST),
                            grid_edge(puzzle->size, cell, SOUTH)},
    };
    for (int i = 0; i < 2; i++) {
        int slot = slots[puzzle->kind->slots][i];
        if (slot != NOWHERE && strcmp(name, slot_name(puzzle, slot).text) == 0)
            return slot;
    }
    return NOWHERE;
}

slot_value value_named(const struct puzzle *puzzle, const char *name)
{
    struct value_range range = puzzle_values(puzzle);
    if (puzzle->kind->values == VALUES_BINARY) {
        for (slot_value value = range.first; value <= range.last; value++)
            if (strcasecmp(name, puzzle->kind->value_names[value]) == 0)
                return value;
        return UNSET;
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
    for (int column = 0; column < puzzle->size.columns; column++) {
        int cell = grid_cell(puzzle->size, row, column);
        struct word word = marks ? puzzle->kind->notation->spell_solution(puzzle, cell, marks)
                                 : clue_name(puzzle, puzzle->clues[cell]);
        if (column > 0)
            text_add(out, " ");
        text_add(out, word.text);
    }
}

void cells_spell(const struct puzzle *puzzle, const int *cells, int count, struct text *out)
{
    for (int i = 0; i < count; i++) {
        text_add_separator(out, i, count, "and");
        text_add(out, cell_name(puzzle, cells[i]).text);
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
