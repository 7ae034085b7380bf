/* Hitori on about 2n/3 symbols: shade as densely as the rules allow, number the kept cells with as
 * few symbols as their lines need, and number the shaded cells so that each forces the next. */
#include "maths/construction.h"

#include <string.h>

#include "kinds/hitori/hitori.h"
#include "maths/colouring.h"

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

/* Every third diagonal, with a gap in each to let the kept cells through; then whatever else fits.
 * With no room for one more shaded cell, a solution that shades all of these is this one. */
static slot_value *dense_shading(struct size size)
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
        if (grid_cells(size) == 1 || !stays_legal(size, shading, cell))
            shading[cell] = KEPT;
    }
    return shading;
}

static int_list kept_cells(struct size size, const slot_value *shading)
{
    int_list kept = {0};
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (shading[cell] == KEPT)
            LIST_PUSH(kept, cell);
    return kept;
}

/* Connected cells have at least one fewer edges than they number, so shading can remove at most
 * (n - 1)² more edges than cells. A shaded cell removes four, less one for each side of the board
 * that it touches, and each side touches at most every other cell. */
static int most_shaded(int side)
{
    return ((side - 1) * (side - 1) + 4 * ((side + 1) / 2)) / 3;
}

struct symbol_range few_symbols_range(int side)
{
    struct size size = {side, side};
    slot_value *shading = dense_shading(size);
    int_list kept = kept_cells(size, shading);
    /* A symbol is kept at most once in each row. */
    int fewest_kept = side * side - most_shaded(side);
    struct symbol_range range = {MAX((fewest_kept + side - 1) / side, 1),
                                 colouring_fewest(side, &kept), kept.count};
    LIST_FREE(kept);
    free(shading);
    return range;
}

/* A chain of deductions, built as a player would find it. */
struct chain {
    struct puzzle *puzzle; /* The shaded cells that it has not reached are blank. */
    bool *known;           /* The cells that it has shown to be kept. */
    int_list fresh;        /* Those of them whose lines have yet to be looked along. */
    struct random *random;
};

static void learn_kept(struct chain *chain, int cell)
{
    if (cell == NOWHERE || chain->known[cell])
        return;
    chain->known[cell] = true;
    LIST_PUSH(chain->fresh, cell);
}

/* A twin of a kept cell must be shaded, and its neighbours kept. */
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
        /* One at a time, or a whole line would get the same number. */
        int shaded = blanks.items[random_below(chain->random, blanks.count)];
        clues[shaded] = clues[kept];
        LIST_PUSH(chain->fresh, kept);
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            learn_kept(chain, grid_step(size, shaded, direction));
    }
    LIST_FREE(blanks);
}

static void follow_from(struct chain *chain, int first)
{
    learn_kept(chain, first);
    while (chain->fresh.count > 0) {
        int *pick = &chain->fresh.items[random_below(chain->random, chain->fresh.count)];
        int kept = *pick;
        *pick = chain->fresh.items[--chain->fresh.count];
        force_along_lines(chain, kept);
    }
}

/* Gives the shaded cell on one side of a kept cell the number of the kept cell on its other side.
 * Between two equal numbers, it is known to be kept. */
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

/* On all but the smallest boards one sandwich nearly always forces everything. Where it does not,
 * the chain goes on from cells that are merely hoped to be forced, and the engine is the judge. */
static void number_shaded(struct puzzle *puzzle, const int_list *kept, struct random *random)
{
    struct chain chain = {puzzle, NEW(bool, puzzle_cells(puzzle)), {0}, random};
    int start = 0;
    while (start < kept->count && !make_sandwich(puzzle, kept->items[start]))
        start++;
    for (int i = 0; i < kept->count; i++)
        follow_from(&chain, kept->items[(start + i) % kept->count]);
    LIST_FREE(chain.fresh);
    free(chain.known);
}

static struct puzzle *draw(struct size size, int symbols, int_list *kept, struct random *random)
{
    struct puzzle *puzzle = puzzle_new(&hitori_kind, size, &(struct error){0});
    random_shuffle(random, kept->items, kept->count);
    int *colours = colouring_find(size.rows, kept, symbols);
    for (int i = 0; i < kept->count; i++)
        puzzle->clues[kept->items[i]] = colours[kept->items[i]];
    free(colours);
    number_shaded(puzzle, kept, random);
    return puzzle;
}

struct construction few_symbols_construct(int side, int symbols, const struct budget *budget)
{
    struct size size = {side, side};
    slot_value *shading = dense_shading(size);
    int_list kept = kept_cells(size, shading);
    struct construction result = {OUTCOME_NONE, NULL};
    struct random random = {0};
    bool in_range = symbols >= colouring_fewest(side, &kept) && symbols <= kept.count;
    for (int i = 0; in_range && i < ATTEMPTS && result.outcome == OUTCOME_NONE; i++)
        result = construction_prove(draw(size, symbols, &kept, &random), shading, budget);
    LIST_FREE(kept);
    free(shading);
    return result;
}
