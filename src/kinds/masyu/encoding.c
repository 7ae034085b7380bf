/* Each edge is an item coloured cross or line, and each cell a primary item whose options are its
 * shapes. */
#include "puzzle/encoding.h"
#include "kinds/masyu/masyu.h"
#include "kinds/masyu/one_loop.h"

/* The edges round a cell, and the ones straight beyond them. */
struct surroundings {
    int near[DIRECTIONS], far[DIRECTIONS];
};

/* Off the board there is nothing to paint: it is a cross already. */
static void paint(struct dlx *dlx, int edge, int mark)
{
    if (edge != NOWHERE)
        dlx_paint(dlx, masyu_choice(edge, mark));
}

/* Starts the option whose lines leave by these two sides, if the board has them. */
static bool add_shape(struct dlx *dlx, dlx_item item, const struct surroundings *edges,
                      enum direction one, enum direction other)
{
    if (edges->near[one] == NOWHERE || edges->near[other] == NOWHERE)
        return false;
    dlx_add_option(dlx, item);
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        paint(dlx, edges->near[direction], direction == one || direction == other ? LINE : CROSS);
    return true;
}

static void encode_plain(struct dlx *dlx, dlx_item item, const struct surroundings *edges)
{
    dlx_add_option(dlx, item);
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        paint(dlx, edges->near[direction], CROSS);
    for (enum direction one = NORTH; one <= WEST; one++)
        for (enum direction other = one + 1; other <= WEST; other++)
            add_shape(dlx, item, edges, one, other);
}

/* Along each axis, it turns on the first side, or it does not and turns on the second. */
static void encode_white(struct dlx *dlx, dlx_item item, const struct surroundings *edges)
{
    for (enum direction one = NORTH; one <= EAST; one++) {
        enum direction other = direction_opposite(one);
        if (add_shape(dlx, item, edges, one, other))
            paint(dlx, edges->far[one], CROSS);
        if (edges->far[one] != NOWHERE && add_shape(dlx, item, edges, one, other)) {
            paint(dlx, edges->far[one], LINE);
            paint(dlx, edges->far[other], CROSS);
        }
    }
}

/* Along each axis, it has exactly one leg. */
static void encode_black(struct dlx *dlx, dlx_item first_axis, const struct surroundings *edges)
{
    for (enum direction leg = NORTH; leg <= WEST; leg++) {
        if (edges->far[leg] == NOWHERE)
            continue;
        dlx_add_option(dlx, first_axis + (int)leg % 2);
        paint(dlx, edges->near[leg], LINE);
        paint(dlx, edges->far[leg], LINE);
        paint(dlx, edges->near[direction_opposite(leg)], CROSS);
    }
}

static void encode_cell(const struct puzzle *puzzle, struct dlx *dlx, int cell, dlx_item pearl)
{
    struct surroundings edges;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        edges.near[direction] = grid_edge(puzzle->size, cell, direction);
        edges.far[direction] =
            grid_edge(puzzle->size, grid_step(puzzle->size, cell, direction), direction);
    }
    if (puzzle->clues[cell] == NO_CLUE)
        encode_plain(dlx, dlx_add_primary(dlx, 1), &edges);
    else if (puzzle->clues[cell] == WHITE_PEARL)
        encode_white(dlx, pearl, &edges);
    else
        encode_black(dlx, pearl, &edges);
}

void masyu_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    /* The search starts on the first items, and the pearls are where most is decided. */
    dlx_item *pearls = NEW(dlx_item, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE)
            pearls[cell] = dlx_add_primary(dlx, puzzle->clues[cell] == BLACK_PEARL ? 2 : 1);
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++)
        encoding->slots[edge] = (struct binding){CROSS, dlx_add_coloured(dlx, 2), 2};
    for (int cell = 0; cell < puzzle_cells(puzzle) && !budget_spent_at(encoding->budget, cell);
         cell++)
        encode_cell(puzzle, dlx, cell, pearls[cell]);
    free(pearls);
    one_loop_attach(dlx, puzzle);
    encoding->rule_left_out = "the lines form exactly one loop";
}
