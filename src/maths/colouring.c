#include "maths/colouring.h"

#include "puzzle/grid.h"

/* Lines are numbered rows first, then columns. */
struct colouring {
    int side, colours;
    int *
        across; /* For each line and colour, the line that crosses it in that colour, or NOWHERE. */
};

static int *across(const struct colouring *colouring, int line)
{
    return &colouring->across[line * colouring->colours];
}

static int free_colour(const struct colouring *colouring, int line)
{
    int colour = 0;
    while (across(colouring, line)[colour] != NOWHERE)
        colour++;
    return colour;
}

/* Swaps two colours along the path that leaves a line by the first and then alternates. */
static void swap_along_path(const struct colouring *colouring, int line, int one, int other)
{
    for (int leaving = one; line != NOWHERE; leaving = one + other - leaving) {
        int *ends = across(colouring, line), by_one = ends[one];
        line = ends[leaving];
        ends[one] = ends[other];
        ends[other] = by_one;
    }
}

/* The swap frees the row's colour in the column. Its path enters rows by that very colour, so it
 * never reaches this row. */
static void colour_cell(const struct colouring *colouring, int cell)
{
    int row = cell / colouring->side, column = colouring->side + cell % colouring->side;
    int colour = free_colour(colouring, row);
    swap_along_path(colouring, column, colour, free_colour(colouring, column));
    across(colouring, row)[colour] = column;
    across(colouring, column)[colour] = row;
}

int colouring_fewest(int side, const int_list *cells)
{
    int *counts = NEW(int, 2 * side), fullest = 0;
    for (int i = 0; i < cells->count; i++) {
        int in_row = ++counts[cells->items[i] / side];
        int in_column = ++counts[side + cells->items[i] % side];
        fullest = MAX(fullest, MAX(in_row, in_column));
    }
    free(counts);
    return fullest;
}

static int *filled_with_nowhere(int count)
{
    int *values = NEW(int, count);
    for (int i = 0; i < count; i++)
        values[i] = NOWHERE;
    return values;
}

static int *colour_tightly(int side, const int_list *cells, int colours)
{
    struct colouring colouring = {side, colours, filled_with_nowhere(2 * side * colours)};
    for (int i = 0; i < cells->count; i++)
        colour_cell(&colouring, cells->items[i]);
    int *board = filled_with_nowhere(side * side);
    for (int row = 0; row < side; row++)
        for (int colour = 0; colour < colours; colour++)
            if (across(&colouring, row)[colour] != NOWHERE)
                board[row * side + across(&colouring, row)[colour] - side] = colour;
    free(colouring.across);
    return board;
}

/* Each further colour takes up to its fair share of cells from colours that have more than theirs.
 * While a colour is unused some other has more, so each gets at least one. */
static void spread(int side, const int_list *cells, int used, int colours, int *board)
{
    int *counts = NEW(int, colours), *latest = NEW(int, 2 * side); /* The last to enter a line. */
    for (int i = 0; i < cells->count; i++)
        counts[board[cells->items[i]]]++;
    for (int colour = used, next = 0; colour < colours; colour++) {
        int share = cells->count / colours;
        for (int tried = 0; tried < cells->count && counts[colour] < share; tried++) {
            int cell = cells->items[next], row = cell / side, column = side + cell % side;
            next = (next + 1) % cells->count;
            if (counts[board[cell]] <= share || latest[row] == colour || latest[column] == colour)
                continue;
            counts[board[cell]]--;
            counts[colour]++;
            board[cell] = latest[row] = latest[column] = colour;
        }
    }
    free(counts);
    free(latest);
}

int *colouring_find(int side, const int_list *cells, int colours)
{
    int fewest = colouring_fewest(side, cells);
    int *board = colour_tightly(side, cells, fewest);
    spread(side, cells, fewest, colours, board);
    return board;
}
