/* The steps that all recipes of variants share, and the recipes that are short. */
#include "kinds/variants/recipes/recipes.h"

#include "puzzle/kind.h"

static void attempt_clear_constraints(struct attempt *attempt)
{
    while (attempt->puzzle->constraints.count > 0)
        constraint_free(&attempt->puzzle->constraints.items[--attempt->puzzle->constraints.count]);
}

void attempt_start_plain(struct attempt *attempt)
{
    attempt_clear_constraints(attempt);
    attempt->puzzle->kind->recipe->start(attempt);
}

void attempt_add(struct attempt *attempt, const char *type, int number, const int *cells, int count)
{
    struct constraint constraint = {.type = constraint_type_named(attempt->puzzle->kind, type)};
    if (number != NO_NUMBER)
        LIST_PUSH(constraint.numbers, number);
    for (int i = 0; i < count; i++)
        LIST_PUSH(constraint.cells, cells[i]);
    puzzle_add_constraint(attempt->puzzle, constraint);
}

int count_sides_on(struct size size, const int *regions, int cell, int region)
{
    int sides = 0;
    for (enum direction way = NORTH; way <= WEST; way++) {
        int next = grid_step(size, cell, way);
        sides += next != NOWHERE && regions[next] == region;
    }
    return sides;
}

/* Houses of other shapes: a jigsaw's regions, and the two diagonals. */

enum { TRADES_PER_CELL = 60 };

static bool is_connected(struct size size, const int *regions, int region)
{
    int_list cells = {0};
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (regions[cell] == region)
            LIST_PUSH(cells, cell);
    bool connected = cells_are_joined(size, &cells);
    LIST_FREE(cells);
    return connected;
}

/* Tries swapping a cell between two regions. The more that lengthens their borders, the less likely
 * the swap is to be kept, which stops regions from winding like snakes. */
static void trade_cells(struct attempt *attempt, int *regions)
{
    struct size size = attempt->puzzle->size;
    struct random *random = &attempt->random;
    int one = random_below(random, grid_cells(size)),
        other = random_below(random, grid_cells(size));
    int mine = regions[one], theirs = regions[other];
    if (mine == theirs || !count_sides_on(size, regions, one, theirs) ||
        !count_sides_on(size, regions, other, mine))
        return;
    int growth =
        count_sides_on(size, regions, one, mine) - count_sides_on(size, regions, one, theirs);
    regions[one] = theirs;
    growth +=
        count_sides_on(size, regions, other, theirs) - count_sides_on(size, regions, other, mine);
    regions[other] = mine;
    while (growth > 0 && random_below(random, 2))
        growth--;
    if (growth > 0 || !is_connected(size, regions, theirs) || !is_connected(size, regions, mine)) {
        regions[one] = mine;
        regions[other] = theirs;
    }
}

/* Whether some region is just a row or a column, and so would add no rule. */
static bool has_straight_region(struct size size, const int *regions)
{
    for (int line = 0; line < size.rows; line++) {
        bool across = true, down = true;
        for (int i = 1; i < size.rows; i++) {
            across &= regions[grid_cell(size, line, i)] == regions[grid_cell(size, line, 0)];
            down &= regions[grid_cell(size, i, line)] == regions[grid_cell(size, 0, line)];
        }
        if (across || down)
            return true;
    }
    return false;
}

/* Starts with each row as a region, and trades cells between regions until they are well mixed. */
void jigsaw_lay_out(struct attempt *attempt)
{
    struct puzzle *puzzle = attempt->puzzle;
    struct size size = puzzle->size;
    int side = size.rows, *regions = NEW(int, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        regions[cell] = grid_row(size, cell);
    do
        for (int i = 0; i < TRADES_PER_CELL * grid_cells(size) * side / 2; i++)
            trade_cells(attempt, regions);
    while (has_straight_region(size, regions));
    attempt->puzzle = puzzle_new_jigsaw(puzzle->kind, size, regions, &(struct error){0});
    puzzle_free(puzzle);
    free(regions);
}

void diagonal_lay_out(struct attempt *attempt)
{
    struct size size = attempt->puzzle->size;
    int *cells = NEW(int, size.rows);
    attempt_clear_constraints(attempt);
    attempt_clear_givens(attempt);
    for (int rising = 0; rising <= 1; rising++) {
        for (int i = 0; i < size.rows; i++)
            cells[i] = grid_cell(size, rising ? size.rows - 1 - i : i, i);
        attempt_add(attempt, "diagonal", NO_NUMBER, cells, size.rows);
    }
    free(cells);
}

/* The variants whose clues lie between cells or round the board, and are read off a solution. */

/* Starts a Kropki puzzle with every possible dot. A 1 beside a 2 gets either colour at random. */
void kropki_start(struct attempt *attempt)
{
    attempt_start_plain(attempt);
    attempt_clear_givens(attempt);
    attempt_add(attempt, "nonconsecutive", NO_NUMBER, NULL, 0);
    attempt_add(attempt, "nonratio", NO_NUMBER, NULL, 0);
    for (int edge = 0; edge < grid_edges(attempt->puzzle->size); edge++) {
        struct ends ends = grid_edge_ends(attempt->puzzle->size, edge);
        slot_value one = attempt->solution[ends.first], other = attempt->solution[ends.second];
        bool white = one == other + 1 || other == one + 1,
             black = one == 2 * other || other == 2 * one;
        if (white && black)
            white = random_below(&attempt->random, 2);
        if (white || black)
            attempt_add(attempt, white ? "white" : "black", NO_NUMBER,
                        (int[]){ends.first, ends.second}, 2);
    }
}

/* Starts a Futoshiki with random < signs, mostly between close digits, where they say the most. */
void futoshiki_start(struct attempt *attempt)
{
    enum { PERCENT_IF_CLOSE = 55, PERCENT_IF_FAR = 15 };
    attempt_start_plain(attempt);
    struct size size = attempt->puzzle->size;
    for (int edge = 0; edge < grid_edges(size); edge++) {
        struct ends ends = grid_edge_ends(size, edge);
        bool rises = attempt->solution[ends.first] < attempt->solution[ends.second];
        const int cells[] = {rises ? ends.first : ends.second, rises ? ends.second : ends.first};
        bool is_close =
            3 * (attempt->solution[cells[1]] - attempt->solution[cells[0]]) <= size.rows + 1;
        if (random_below(&attempt->random, 100) < (is_close ? PERCENT_IF_CLOSE : PERCENT_IF_FAR))
            attempt_add(attempt, "less", NO_NUMBER, cells, 2);
    }
}

/* Starts a Skyscrapers puzzle with every outside clue. A small board gets no given digits. */
void skyscrapers_start(struct attempt *attempt)
{
    enum { LARGEST_WITHOUT_GIVENS = 5 };
    attempt_start_plain(attempt);
    struct size size = attempt->puzzle->size;
    if (size.rows <= LARGEST_WITHOUT_GIVENS)
        attempt_clear_givens(attempt);
    int_list line = {0};
    for (enum direction outward = NORTH; outward <= WEST; outward++) {
        for (int first = 0; first < grid_cells(size); first++) {
            if (grid_step(size, first, outward) != NOWHERE)
                continue;
            int seen = line.count = 0, tallest = 0;
            for (int cell = first; cell != NOWHERE;
                 cell = grid_step(size, cell, direction_opposite(outward))) {
                seen += attempt->solution[cell] > tallest;
                tallest = MAX(tallest, (int)attempt->solution[cell]);
                LIST_PUSH(line, cell);
            }
            attempt_add(attempt, "skyscraper", seen, line.items, line.count);
        }
    }
    LIST_FREE(line);
}
