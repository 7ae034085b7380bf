/* Signs between the cells or round the board, read off a solution. */
#include "kinds/variants/recipes/recipes.h"

/* The cell with the lesser digit first. */
static void order_ends(const struct attempt *attempt, int edge, int cells[2])
{
    struct ends ends = grid_edge_ends(attempt->puzzle->size, edge);
    bool rises = attempt->solution[ends.first] < attempt->solution[ends.second];
    cells[0] = rises ? ends.first : ends.second;
    cells[1] = rises ? ends.second : ends.first;
}

/* Every dot is shown, so the lack of one is a clue too. A 1 and a 2 may have either. */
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

/* A sign between digits that are close says the most, so those are the likeliest to get one. */
void futoshiki_start(struct attempt *attempt)
{
    enum { PERCENT_IF_CLOSE = 55, PERCENT_IF_FAR = 15 };
    attempt_start_plain(attempt);
    struct size size = attempt->puzzle->size;
    for (int edge = 0; edge < grid_edges(size); edge++) {
        int cells[2];
        order_ends(attempt, edge, cells);
        bool is_close =
            3 * (attempt->solution[cells[1]] - attempt->solution[cells[0]]) <= size.rows + 1;
        if (random_below(&attempt->random, 100) < (is_close ? PERCENT_IF_CLOSE : PERCENT_IF_FAR))
            attempt_add(attempt, "less", NO_NUMBER, cells, 2);
    }
}

static void add_view(struct attempt *attempt, int cell, enum direction inward)
{
    int_list cells = {0};
    int seen = 0;
    for (slot_value tallest = 0; cell != NOWHERE;
         cell = grid_step(attempt->puzzle->size, cell, inward)) {
        seen += attempt->solution[cell] > tallest;
        tallest = MAX(tallest, attempt->solution[cell]);
        LIST_PUSH(cells, cell);
    }
    attempt_add(attempt, "skyscraper", seen, cells.items, cells.count);
    LIST_FREE(cells);
}

/* On a small board the views alone are often enough, and then givens would be a blemish. */
void skyscrapers_start(struct attempt *attempt)
{
    enum { LARGEST_WITHOUT_GIVENS = 5 };
    attempt_start_plain(attempt);
    struct size size = attempt->puzzle->size;
    if (size.rows <= LARGEST_WITHOUT_GIVENS)
        attempt_clear_givens(attempt);
    for (enum direction outward = NORTH; outward <= WEST; outward++)
        for (int cell = 0; cell < grid_cells(size); cell++)
            if (grid_step(size, cell, outward) == NOWHERE)
                add_view(attempt, cell, direction_opposite(outward));
}
