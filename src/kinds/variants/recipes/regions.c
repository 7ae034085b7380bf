/* Houses of other shapes: a jigsaw's regions, and the two diagonals. */
#include "kinds/variants/recipes/recipes.h"

enum { TRADES_PER_CELL = 60 };

static bool is_connected(struct size size, const int *regions, int first)
{
    int_list reached = {0};
    LIST_PUSH(reached, first);
    for (int i = 0; i < reached.count; i++) {
        for (enum direction way = NORTH; way <= WEST; way++) {
            int next = grid_step(size, reached.items[i], way);
            if (next != NOWHERE && regions[next] == regions[first] && !list_has(&reached, next))
                LIST_PUSH(reached, next);
        }
    }
    bool connected = reached.count == size.rows;
    LIST_FREE(reached);
    return connected;
}

/* Returns by how much the border of its region grows. */
static int move_cell(struct size size, int *regions, int cell, int region)
{
    int growth = count_sides_on(size, regions, cell, regions[cell]) -
                 count_sides_on(size, regions, cell, region);
    regions[cell] = region;
    return growth;
}

/* Two regions swap a cell each. The longer that makes their borders, the less likely it is to stay,
 * which keeps them from winding like snakes. */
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
    int growth = move_cell(size, regions, one, theirs);
    growth += move_cell(size, regions, other, mine);
    while (growth > 0 && random_below(random, 2))
        growth--;
    if (growth > 0 || !is_connected(size, regions, one) || !is_connected(size, regions, other)) {
        regions[one] = mine;
        regions[other] = theirs;
    }
}

/* A region that is just a row or a column adds no rule. */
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

/* The rows are the first regions. */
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
