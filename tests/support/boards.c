#include "support/boards.h"

#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "support/testing.h"

/* Reads the next word and moves past it. It is empty at the end of the string. */
static struct word next_word(const char **rest)
{
    *rest += strspn(*rest, " |=");
    int length = (int)strcspn(*rest, " |=");
    *rest += length;
    return word_format("%.*s", length, *rest - length);
}

struct puzzle *board_blank(const char *kind, int rows, int columns)
{
    struct error error = {0};
    struct puzzle *puzzle = puzzle_new(kind_named(kind), (struct size){rows, columns}, &error);
    if (!puzzle)
        fail_msg("%s", error.cause);
    return puzzle;
}

struct puzzle *board_of(const char *kind, const char *grid)
{
    int rows = 1, cells = 0;
    for (const char *bar = grid; (bar = strchr(bar, '|')); bar++)
        rows++;
    for (const char *rest = grid; next_word(&rest).text[0];)
        cells++;
    assert_int_equal(cells % rows, 0);
    struct puzzle *puzzle = board_blank(kind, rows, cells / rows);
    for (int cell = 0; cell < cells; cell++)
        assert_true(clue_named(puzzle, next_word(&grid).text, &puzzle->clues[cell]));
    struct error error = {0};
    int blamed;
    if (!puzzle_settle(puzzle, &blamed, &error))
        fail_msg("%s", error.cause);
    return puzzle;
}

slot_value *board_solution(const struct puzzle *puzzle, const char *grid)
{
    slot_value *marks = marks_new(puzzle);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        assert_true(
            puzzle->kind->notation->read_solution(puzzle, cell, next_word(&grid).text, marks));
    return marks;
}

slot_value *board_marks(const struct puzzle *puzzle, const char *marks)
{
    slot_value *values = marks_new(puzzle);
    for (struct word name; (name = next_word(&marks)).text[0];) {
        int slot = slot_named(puzzle, name.text);
        if (slot == NOWHERE)
            fail_msg("there is no slot %s", name.text);
        values[slot] = value_named(puzzle, next_word(&marks).text);
        assert_int_not_equal(values[slot], UNSET);
    }
    return values;
}
