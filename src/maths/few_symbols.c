/* Hitori on about 2n/3 symbols: shade as densely as the rules allow, number the kept cells with as
 * few symbols as their lines need, and number the shaded cells so that each forces the next. */
#include "maths/construction.h"

#include <string.h>

#include "kinds/hitori/hitori.h"

/* Numbering the kept cells is colouring them, with no colour twice in a row or column. The cells
 * are the edges of a bipartite graph of rows and columns, so by König's theorem it takes only as
 * many colours as the fullest line has cells. */

/* An edge colouring of that graph. Its vertices, or lines, are the rows and then the columns. */
struct colouring {
    int side, colours;
    /* For each line and colour, the line that crosses it in that colour, or NOWHERE. */
    int *across;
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

/* The fewest colours that will do, which is the number of cells in the fullest line. */
static int colouring_fewest(int side, const int_list *cells)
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

/* Gives each of the cells a colour, from 0, as its clue on the board. */
static void colour_tightly(int side, const int_list *cells, int colours, clue_value *board)
{
    struct colouring colouring = {side, colours, NEW(int, 2 * side * colours)};
    for (int i = 0; i < 2 * side * colours; i++)
        colouring.across[i] = NOWHERE;
    for (int i = 0; i < cells->count; i++) {
        int row = cells->items[i] / side, column = side + cells->items[i] % side;
        int colour = free_colour(&colouring, row);
        /* The swap frees the row's colour in the column. Its path enters rows by that very colour,
         * so it never reaches this row. */
        swap_along_path(&colouring, column, colour, free_colour(&colouring, column));
        across(&colouring, row)[colour] = column;
        across(&colouring, column)[colour] = row;
    }
    for (int row = 0; row < side; row++)
        for (int colour = 0; colour < colours; colour++)
            if (across(&colouring, row)[colour] != NOWHERE)
                board[row * side + across(&colouring, row)[colour] - side] = colour;
    free(colouring.across);
}

/* Recolours cells so as to use `colours` colours instead of `used`. Each new colour takes cells
 * from those that have more than an equal share, and so gets at least one. */
static void spread(int side, const int_list *cells, int used, int colours, clue_value *board)
{
    int *counts = NEW(int, colours), *latest = NEW(int, 2 * side); /* Each line's newest colour. */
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

/* Building the puzzle: choosing the shaded cells, and then their numbers. */

enum { ATTEMPTS = 200 };

static bool stays_legal(struct size size, const slot_value *shading, int cell)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int next = grid_step(size, cell, direction);
        if (next != NOWHERE && shading[next] == SHADED)
            return false;
    }
    bool *cut_off = hitori_cut_off(size, shading);
    bool connected = !memchr(cut_off, true, (size_t)grid_cells(size));
    free(cut_off);
    return connected;
}

/* Shades every third diagonal, with a gap in each to connect the kept cells, and then any other
 * cell that fits. No more can be shaded, so a solution that shades all of these cells is this
 * one. It lists the cells that are kept. */
static slot_value *dense_shading(struct size size, int_list *kept)
{
    slot_value *shading = NEW(slot_value, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++) {
        int row = grid_row(size, cell), column = grid_column(size, cell);
        bool in_gap = column - row == 1 || column - row == 2;
        shading[cell] = (row + column) % 3 == 1 && !in_gap ? SHADED : KEPT;
    }
    for (int cell = 0; cell < grid_cells(size); cell++) {
        if (shading[cell] == SHADED)
            continue;
        shading[cell] = SHADED;
        if (grid_cells(size) == 1 || !stays_legal(size, shading, cell)) {
            shading[cell] = KEPT;
            LIST_PUSH(*kept, cell);
        }
    }
    return shading;
}

struct symbol_range few_symbols_range(int side)
{
    struct size size = {side, side};
    int_list kept = {0};
    slot_value *shading = dense_shading(size, &kept);
    /* An upper bound. To stay connected, k cells need k - 1 adjacencies, so shading can remove at
     * most (n - 1)² more adjacencies than cells. A shaded cell removes four, less one for each
     * border that it touches, and at most every other cell along a border is shaded. */
    int most_shaded = ((side - 1) * (side - 1) + 4 * ((side + 1) / 2)) / 3;
    int fewest_kept = side * side - most_shaded; /* A symbol can be unshaded only once in a row. */
    struct symbol_range range = {MAX((fewest_kept + side - 1) / side, 1),
                                 colouring_fewest(side, &kept), kept.count};
    LIST_FREE(kept);
    free(shading);
    return range;
}

/* A chain of deductions, built as a player would find it. */
struct chain {
    struct puzzle *puzzle; /* Shaded cells have no number until the chain reaches them. */
    bool *known;           /* The cells that the chain has proved to be unshaded. */
    int_list fresh;        /* The known cells whose row and column are still to be used. */
    struct random *random;
};

static void learn_kept(struct chain *chain, int cell)
{
    if (cell == NOWHERE || chain->known[cell])
        return;
    chain->known[cell] = true;
    LIST_PUSH(chain->fresh, cell);
}

/* Gives a shaded cell in line with a kept one the same number, which shows that it is shaded and
 * that its neighbours are kept. */
static void force_along_lines(struct chain *chain, int kept)
{
    struct size size = chain->puzzle->size;
    clue_value *clues = chain->puzzle->clues;
    int_list blanks = {0};
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        for (int cell = kept; (cell = grid_step(size, cell, direction)) != NOWHERE;)
            if (clues[cell] == NO_CLUE)
                LIST_PUSH(blanks, cell);
    if (blanks.count > 0) {
        /* Only one cell is numbered at a time, or a whole line would get the same number. */
        int shaded = blanks.items[random_below(chain->random, blanks.count)];
        clues[shaded] = clues[kept];
        LIST_PUSH(chain->fresh, kept);
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            learn_kept(chain, grid_step(size, shaded, direction));
    }
    LIST_FREE(blanks);
}

/* Makes the pattern "a b a" round the unshaded cell `middle`, by numbering a shaded neighbour like
 * the opposite one. A player then knows that the middle is unshaded. False if no neighbour fits. */
static bool make_sandwich(struct puzzle *puzzle, int middle)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int shaded = grid_step(puzzle->size, middle, direction);
        int twin = grid_step(puzzle->size, middle, direction_opposite(direction));
        if (shaded != NOWHERE && twin != NOWHERE && puzzle->clues[shaded] == NO_CLUE &&
            puzzle->clues[twin] != NO_CLUE) {
            puzzle->clues[shaded] = puzzle->clues[twin];
            return true;
        }
    }
    return false;
}

/* Numbers the shaded cells so that each forces the next, starting from one "a b a" pattern. If the
 * chain breaks, it goes on from an unforced cell; the solver checks uniqueness afterwards. */
static void number_shaded(struct puzzle *puzzle, const int_list *kept, struct random *random)
{
    struct chain chain = {puzzle, NEW(bool, puzzle_cells(puzzle)), {0}, random};
    int start = 0;
    while (start < kept->count && !make_sandwich(puzzle, kept->items[start]))
        start++;
    for (int i = 0; i < kept->count; i++) {
        learn_kept(&chain, kept->items[(start + i) % kept->count]);
        while (chain.fresh.count > 0) {
            int *pick = &chain.fresh.items[random_below(random, chain.fresh.count)], cell = *pick;
            *pick = chain.fresh.items[--chain.fresh.count];
            force_along_lines(&chain, cell);
        }
    }
    LIST_FREE(chain.fresh);
    free(chain.known);
}

struct construction few_symbols_construct(int side, int symbols, const struct budget *budget)
{
    struct size size = {side, side};
    int_list kept = {0};
    slot_value *shading = dense_shading(size, &kept);
    struct construction result = {OUTCOME_NONE, NULL};
    struct random random = {0};
    int fewest = colouring_fewest(side, &kept);
    bool in_range = symbols >= fewest && symbols <= kept.count;
    for (int i = 0; in_range && i < ATTEMPTS && result.outcome == OUTCOME_NONE; i++) {
        struct puzzle *puzzle = puzzle_new(&hitori_kind, size, &(struct error){0});
        random_shuffle(&random, kept.items, kept.count);
        colour_tightly(side, &kept, fewest, puzzle->clues);
        spread(side, &kept, fewest, symbols, puzzle->clues);
        number_shaded(puzzle, &kept, &random);
        result = construction_prove(puzzle, shading, budget);
    }
    LIST_FREE(kept);
    free(shading);
    return result;
}
