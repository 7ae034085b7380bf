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
            struct fault *fault =
                faults_add(faults, along == EAST ? "Twice in a row" : "Twice in a column", cell);
            if (fault)
                fault_describe(fault, "%s and %s are both %s%" PRId64 "%s.",
                               cell_name(puzzle, twins[cell]).text, cell_name(puzzle, cell).text,
                               qualifier, numbers[cell], *qualifier ? "s" : "");
        }
        free(twins);
    }
}

/* A cell of givens is spelled like its solution. A 0 clears, as many people write a blank. */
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
