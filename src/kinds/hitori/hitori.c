#include "kinds/hitori/hitori.h"

#include <string.h>

#include "kinds/numbers.h"

static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    (void)puzzle;
    marks[cell] = strcmp(word, "#") == 0 ? SHADED : KEPT;
    return marks[cell] == SHADED || strcmp(word, ".") == 0;
}

static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    (void)puzzle;
    return (struct word){{marks[cell] == SHADED ? '#' : '.'}};
}

static const struct notation notation = {
    .clue_help = "a number from 0 up, or . for a blank",
    .solution_help = "# for shaded or . for kept",
    .read_clue = number_read_clue,
    .spell_clue = word_number,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

/* The numbers on offer are those in the cell's row and column, which would make it a twin, and the
 * usual ones from 1 to the longer side. */
static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    struct size size = puzzle->size;
    int usual = MAX(size.rows, size.columns);
    clue_list seen = {0}, barred = {0};
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        for (int other = cell; (other = grid_step(size, other, direction)) != NOWHERE;) {
            clue_value number = puzzle->clues[other];
            if (solution && solution[cell] == KEPT && solution[other] == KEPT)
                LIST_PUSH(barred, number);
            else if (number == 0 || number > usual)
                LIST_PUSH(seen, number);
        }
    }
    for (clue_value number = 1; number <= usual; number++)
        LIST_PUSH(seen, number);
    for (int i = 0; i < seen.count; i++) {
        bool fits = true;
        for (int j = 0; fits && j < barred.count; j++)
            fits = barred.items[j] != seen.items[i];
        if (fits) {
            LIST_PUSH(*clues, seen.items[i]);
            LIST_PUSH(barred, seen.items[i]);
        }
    }
    LIST_FREE(seen);
    LIST_FREE(barred);
}

const struct kind hitori_kind = {
    .name = "hitori",
    .label = "Hitori",
    .clue_noun = "number",
    .smallest_side = 1,
    .largest_side = 128,
    .usual_side = 10,
    .slots = SLOTS_IN_CELLS,
    .values = VALUES_BINARY,
    .value_names = {[KEPT] = "kept", [SHADED] = "shaded"},
    .notation = &notation,
    .check = hitori_check,
    .encode = hitori_encode,
    .fitting_clues = fitting_clues,
    .every_cell_has_clue = true,
    .ladder = &hitori_ladder,
};
