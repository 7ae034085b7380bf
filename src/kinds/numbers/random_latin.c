#include "kinds/numbers/random_latin.h"

enum { MOST_NUMBERS = 256 };

enum line { ROW = 1, COLUMN = 2 };

struct line_cells {
    int first, step, length;
};

static struct line_cells run_through(struct size size, int cell, enum line line)
{
    int column = grid_column(size, cell);
    return line == ROW ? (struct line_cells){cell - column, 1, size.columns}
                       : (struct line_cells){column, size.columns, size.rows};
}

/* Another cell of the line with the same number, or NOWHERE. */
static int find_twin(const struct puzzle *puzzle, int cell, enum line line)
{
    struct line_cells run = run_through(puzzle->size, cell, line);
    for (int other = run.first; run.length-- > 0; other += run.step)
        if (other != cell && puzzle->clues[other] == puzzle->clues[cell])
            return other;
    return NOWHERE;
}

/* A random number that none of those lines has, or NO_CLUE. */
static clue_value pick_missing(struct attempt *attempt, const uint8_t *lines_with, int lines)
{
    int missing[MOST_NUMBERS], count = 0;
    struct size size = attempt->puzzle->size;
    for (int number = 1; number <= MAX(size.rows, size.columns); number++)
        if (!(lines_with[number] & lines))
            missing[count++] = number;
    return count > 0 ? missing[random_below(&attempt->random, count)] : NO_CLUE;
}

/* As in the proof of Konig's theorem on colouring edges: take a number that the row lacks, and pass
 * the clash in the column along a path that alternates it with one that the column lacks. The path
 * enters rows only by the first number, so it never comes back to this row. */
void lines_fill_cell(struct attempt *attempt, int cell)
{
    struct puzzle *puzzle = attempt->puzzle;
    clue_value *numbers = puzzle->clues;
    uint8_t lines_with[MOST_NUMBERS + 1] = {0};
    for (enum line line = ROW; line <= COLUMN; line++) {
        struct line_cells run = run_through(puzzle->size, cell, line);
        for (int other = run.first; run.length-- > 0; other += run.step)
            if (numbers[other] != NO_CLUE)
                lines_with[numbers[other]] |= (uint8_t)line;
    }
    numbers[cell] = pick_missing(attempt, lines_with, ROW | COLUMN);
    if (numbers[cell] != NO_CLUE)
        return;
    numbers[cell] = pick_missing(attempt, lines_with, ROW);
    clue_value sum = numbers[cell] + pick_missing(attempt, lines_with, COLUMN);
    for (enum line line = COLUMN; (cell = find_twin(puzzle, cell, line)) != NOWHERE;
         line = line == ROW ? COLUMN : ROW)
        numbers[cell] = sum - numbers[cell];
}

static bool is_bare(const struct pattern *pattern, struct line_cells run)
{
    for (int cell = run.first; run.length-- > 0; cell += run.step)
        if (pattern_has_clue(pattern, cell))
            return false;
    return true;
}

bool lines_admit_pattern(const struct pattern *pattern, struct error *error)
{
    struct size size = pattern->draft->size, box = pattern->draft->box;
    for (enum line line = ROW; line <= COLUMN; line++) {
        int band = box.rows == 0 ? size.rows : line == ROW ? box.rows : box.columns;
        for (int i = 0, bare = NOWHERE; i < size.rows; i++) {
            if (!is_bare(pattern, run_through(size, grid_cell(size, i, i), line)))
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
