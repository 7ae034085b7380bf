/* Each edge is an item coloured cross or line, and each cell a primary item whose options are its
 * shapes. Each face is coloured too, outside or inside the loop, which adds no rule but lets the
 * search see at once that the loop crosses any closed curve an even number of times. */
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

static void encode_plain(struct dlx *dlx, const struct surroundings *edges)
{
    dlx_item item = dlx_add_primary(dlx, 1);
    dlx_add_option(dlx, item);
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        paint(dlx, edges->near[direction], CROSS);
    for (enum direction one = NORTH; one <= WEST; one++)
        for (enum direction other = one + 1; other <= WEST; other++)
            add_shape(dlx, item, edges, one, other);
}

/* Along each axis, it turns on the first side, or it does not and turns on the second. */
static void encode_white(struct dlx *dlx, const struct surroundings *edges)
{
    dlx_item item = dlx_add_primary(dlx, 1);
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
static void encode_black(struct dlx *dlx, const struct surroundings *edges)
{
    dlx_item first_axis = dlx_add_primary(dlx, 2);
    for (enum direction leg = NORTH; leg <= WEST; leg++) {
        if (edges->far[leg] == NOWHERE)
            continue;
        dlx_add_option(dlx, first_axis + (int)leg % 2);
        paint(dlx, edges->near[leg], LINE);
        paint(dlx, edges->far[leg], LINE);
        paint(dlx, edges->near[direction_opposite(leg)], CROSS);
    }
}

static void encode_cell(const struct puzzle *puzzle, struct dlx *dlx, int cell)
{
    struct surroundings edges;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        edges.near[direction] = grid_edge(puzzle->size, cell, direction);
        edges.far[direction] =
            grid_edge(puzzle->size, grid_step(puzzle->size, cell, direction), direction);
    }
    if (puzzle->clues[cell] == NO_CLUE)
        encode_plain(dlx, &edges);
    else if (puzzle->clues[cell] == WHITE_PEARL)
        encode_white(dlx, &edges);
    else
        encode_black(dlx, &edges);
}

/* An edge is a line just where the faces beside it differ. The outer face is outside. */
static void encode_faces(struct size size, struct dlx *dlx)
{
    enum { OUTSIDE, INSIDE };
    int outer = masyu_outer_face(size);
    dlx_choice first_colour = dlx_add_coloured(dlx, 2);
    for (int face = 1; face < outer; face++)
        dlx_add_coloured(dlx, 2);
    for (int edge = 0; edge < grid_edges(size); edge++) {
        struct ends faces = masyu_faces_beside(size, edge);
        int inner = MIN(faces.first, faces.second), other = MAX(faces.first, faces.second);
        dlx_item item = dlx_add_primary(dlx, 1);
        for (int side = OUTSIDE; side <= (other == outer ? OUTSIDE : INSIDE); side++) {
            for (int mark = CROSS; mark <= LINE; mark++) {
                dlx_add_option(dlx, item);
                paint(dlx, edge, mark);
                dlx_paint(dlx, first_colour + 2 * inner + (side ^ mark));
                if (other != outer)
                    dlx_paint(dlx, first_colour + 2 * other + side);
            }
        }
    }
}

void masyu_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++)
        encoding->slots[edge] = (struct binding){CROSS, dlx_add_coloured(dlx, 2), 2};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        encode_cell(puzzle, dlx, cell);
    encode_faces(puzzle->size, dlx);
    one_loop_attach(dlx, puzzle);
    encoding->rule_left_out = "the lines form exactly one loop";
}
