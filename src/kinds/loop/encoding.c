/* Each edge is an item coloured cross or line, and each point a primary item whose options are its
 * shapes. */
#include "puzzle/encoding.h"
#include "kinds/loop/loop.h"

void loop_encode_edges(const struct puzzle *puzzle, struct encoding *encoding)
{
    for (int edge = 0, edges = puzzle_slots(puzzle); edge < edges; edge++)
        encoding->slots[edge] = (struct binding){CROSS, dlx_add_coloured(encoding->dlx, 2), 2};
}

void loop_paint(struct dlx *dlx, int edge, int mark)
{
    if (edge != NOWHERE)
        dlx_paint(dlx, loop_choice(edge, mark));
}

bool loop_add_shape(struct dlx *dlx, dlx_item item, const int edges[DIRECTIONS], enum direction one,
                    enum direction other)
{
    if (edges[one] == NOWHERE || edges[other] == NOWHERE)
        return false;
    dlx_add_option(dlx, item);
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        loop_paint(dlx, edges[direction], direction == one || direction == other ? LINE : CROSS);
    return true;
}

void loop_encode_point(const struct encoding *encoding, struct size points, int point)
{
    /* A point needs no item if the marks known in advance give it two lines and two crosses, or
     * four crosses. */
    if (encoding->settled && !loop_count_exits(points, encoding->settled, point, UNSET)) {
        int lines = loop_count_exits(points, encoding->settled, point, LINE);
        if (lines == 0 || lines == 2)
            return;
    }
    struct dlx *dlx = encoding->dlx;
    int edges[DIRECTIONS];
    dlx_item item = dlx_add_primary(dlx, 1);
    dlx_add_option(dlx, item);
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        edges[direction] = grid_edge(points, point, direction);
        loop_paint(dlx, edges[direction], CROSS);
    }
    for (enum direction one = NORTH; one <= WEST; one++)
        for (enum direction other = one + 1; other <= WEST; other++)
            loop_add_shape(dlx, item, edges, one, other);
}
