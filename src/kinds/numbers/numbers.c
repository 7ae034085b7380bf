#include "kinds/numbers/numbers.h"

#include <inttypes.h>
#include <string.h>

#include "puzzle/names.h"
#include "puzzle/rules.h"

bool number_read_clue(const char *word, clue_value *clue)
{
    uint64_t number;
    if (!parse_number(word, INT64_MAX, &number))
        return false;
    *clue = (clue_value)number;
    return true;
}

static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    marks[cell] = value_named(puzzle, word);
    return marks[cell] != UNSET || strcmp(word, ".") == 0;
}

static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    return value_name(puzzle, marks[cell]);
}

const struct notation number_notation = {
    .clue_help = "a number, or . for a blank",
    .solution_help = "one of the puzzle's numbers, or . for a blank",
    .read_clue = number_read_clue,
    .spell_clue = word_number,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

slot_value number_given(const struct puzzle *puzzle, int slot)
{
    return puzzle->clues[slot];
}

int *numbers_earlier_twins(struct size size, const int64_t *numbers, enum direction along)
{
    int *twins = NEW(int, grid_cells(size));
    int stride = along == EAST ? 1 : size.columns;
    for (int cell = 0; cell < grid_cells(size); cell++) {
        int before = along == EAST ? grid_column(size, cell) : grid_row(size, cell);
        int twin = cell - stride;
        if (numbers[cell] == UNSET)
            before = 0;
        for (; before > 0 && numbers[twin] != numbers[cell]; before--)
            twin -= stride;
        twins[cell] = before > 0 ? twin : NOWHERE;
    }
    return twins;
}

void numbers_check_lines(const struct puzzle *puzzle, const int64_t *numbers, const char *qualifier,
                         struct faults *faults)
{
    for (enum direction along = EAST; along <= SOUTH; along++) {
        int *twins = numbers_earlier_twins(puzzle->size, numbers, along);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
            if (twins[cell] == NOWHERE)
                continue;
            faults->at_id[twins[cell]] = true;
            faults_add(faults, along == EAST ? "Twice in a row" : "Twice in a column", cell,
                       "%s and %s are both %s%" PRId64 "%s.", cell_name(puzzle, twins[cell]).text,
                       cell_name(puzzle, cell).text, qualifier, numbers[cell],
                       *qualifier ? "s" : "");
        }
        free(twins);
    }
}

/* Makes the clue that results from typing `number` into a slot, by writing the cell's givens as
 * text and parsing that as a clue. A 0 clears the slot, since many people write a blank as 0. */
bool number_typed_as_given(const struct puzzle *puzzle, int slot, slot_value number,
                           clue_value *clue)
{
    if (number > puzzle_values(puzzle).last)
        return false;
    slot_value *givens = marks_new(puzzle);
    givens[slot] = number == 0 ? UNSET : number;
    struct word word = puzzle->kind->notation->spell_solution(
        puzzle, puzzle_slot_cells(puzzle, slot).first, givens);
    free(givens);
    return clue_named(puzzle, word.text, clue);
}

bool number_typed_as_clue(const struct puzzle *puzzle, int slot, slot_value number,
                          clue_value *clue)
{
    (void)slot;
    *clue = NO_CLUE;
    return number == UNSET || puzzle->kind->notation->read_clue(word_number(number).text, clue);
}

enum { MOST_NUMBERS = 256 };

enum line { ROW = 1, COLUMN = 2 };

/* Returns the cell at index `place` in this cell's row or column, or NOWHERE past the end. */
static inline int line_cell(struct size size, int cell, enum line line, int place)
{
    return line == ROW ? grid_cell(size, grid_row(size, cell), place)
                       : grid_cell(size, place, grid_column(size, cell));
}

/* Returns another cell in this cell's row or column that has the same number, or NOWHERE. */
static int find_twin(const struct puzzle *puzzle, int cell, enum line line)
{
    for (int i = 0, other; (other = line_cell(puzzle->size, cell, line, i)) != NOWHERE; i++)
        if (other != cell && puzzle->clues[other] == puzzle->clues[cell])
            return other;
    return NOWHERE;
}

/* Returns a random number absent from `lines` (ROW, COLUMN or both), or NO_CLUE if none is. */
static clue_value pick_missing(struct attempt *attempt, const uint8_t *lines_with, int lines)
{
    int missing[MOST_NUMBERS], count = 0;
    struct size size = attempt->puzzle->size;
    for (int number = 1; number <= MAX(size.rows, size.columns); number++)
        if (!(lines_with[number] & lines))
            missing[count++] = number;
    return count > 0 ? missing[random_below(&attempt->random, count)] : NO_CLUE;
}

/* If no number is free in both row and column, takes a number A that the row lacks, and repairs the
 * column by swapping A with a number that the column lacks along an alternating path, as in Konig's
 * edge-colouring theorem. The path enters rows only by A, so it never returns to this row. */
void lines_fill_cell(struct attempt *attempt, int cell)
{
    struct puzzle *puzzle = attempt->puzzle;
    clue_value *numbers = puzzle->clues;
    uint8_t lines_with[MOST_NUMBERS + 1] = {0};
    for (enum line line = ROW; line <= COLUMN; line++)
        for (int i = 0, other; (other = line_cell(puzzle->size, cell, line, i)) != NOWHERE; i++)
            if (numbers[other] != NO_CLUE)
                lines_with[numbers[other]] |= (uint8_t)line;
    numbers[cell] = pick_missing(attempt, lines_with, ROW | COLUMN);
    if (numbers[cell] != NO_CLUE)
        return;
    numbers[cell] = pick_missing(attempt, lines_with, ROW);
    clue_value sum = numbers[cell] + pick_missing(attempt, lines_with, COLUMN);
    for (enum line line = COLUMN; (cell = find_twin(puzzle, cell, line)) != NOWHERE;
         line = line == ROW ? COLUMN : ROW)
        numbers[cell] = sum - numbers[cell];
}

bool lines_admit_pattern(const struct pattern *pattern, struct error *error)
{
    struct size size = pattern->draft->size, box = pattern->draft->box;
    for (enum line line = ROW; line <= COLUMN; line++) {
        int band = box.rows == 0 ? size.rows : line == ROW ? box.rows : box.columns;
        for (int i = 0, bare = NOWHERE; i < size.rows; i++) {
            int place = 0, cell = grid_cell(size, i, i);
            while (place < size.rows &&
                   !pattern_has_clue(pattern, line_cell(size, cell, line, place)))
                place++;
            if (place < size.rows)
                continue;
            if (bare != NOWHERE && bare / band == i / band)
                return fail(
                    error, "%s %d and %d have no clue, so they could change places in any solution",
                    line == ROW ? "rows" : "columns", bare + 1, i + 1);
            bare = i;
        }
    }
    return true;
}
