/* loop.h: the rule check and the encoding shared by the kinds whose solution is one closed loop.
 *
 * The loop runs along the edges of a grid of points (see puzzle_points), which are the centres of
 * the cells or their corners. A point with a clue on it is a required point, which the loop must
 * pass over.
 */
#ifndef KINDS_LOOP_LOOP_H
#define KINDS_LOOP_LOOP_H

#include "dlx/dlx.h"
#include "puzzle/kind.h"

enum { CROSS, LINE };

/* Returns what a sentence calls a required point with this clue. A kind without such points passes
 * NULL for the function. */
typedef const char *point_noun(clue_value clue);

/* Returns the clue of each point, or NULL for a kind whose clues stand between the points. */
static inline const clue_value *loop_point_clues(const struct puzzle *puzzle)
{
    return puzzle_has_corners(puzzle) ? NULL : puzzle->clues;
}

/* Returns the mark on the edge that leaves the point in `direction`; CROSS if off the board. */
static inline slot_value loop_exit(struct size points, const slot_value *marks, int point,
                                   enum direction direction)
{
    int edge = grid_edge(points, point, direction);
    return edge == NOWHERE ? CROSS : marks[edge];
}

/* Returns the two squares beside an edge, the upper or left one first, numbered in a grid of their
 * own. A square beyond the border is NOWHERE. */
static inline struct ends loop_faces_beside(struct size points, int edge)
{
    struct size faces = {points.rows - 1, points.columns - 1};
    int point = grid_edge_ends(points, edge).first;
    int row = grid_row(points, point), column = grid_column(points, point);
    bool across = edge < grid_edges_across(points);
    return (struct ends){grid_cell(faces, row - across, column - !across),
                         grid_cell(faces, row, column)};
}

/* Counts how many of the four edges at a point have this mark. */
int loop_count_exits(struct size size, const slot_value *marks, int point, slot_value mark);

/* Reports a line that branches or stops at the point, and returns whether all is well there. */
bool loop_check_point(const struct puzzle *puzzle, const slot_value *marks, int point,
                      struct faults *faults);
/* Reports a loop that has closed too soon, and a board with no room for any. Returns whether a loop
 * has closed, after which no line may be added. */
bool loop_check_whole(const struct puzzle *puzzle, const slot_value *marks, point_noun *noun,
                      struct faults *faults);

/* Adds an item for each edge, coloured CROSS or LINE. Call this before adding any other choice. */
void loop_encode_edges(const struct puzzle *puzzle, struct encoding *encoding);
/* Makes the option last added require this mark on the edge. An edge off the board (NOWHERE) is
 * skipped, since it counts as a cross already. */
void loop_paint(struct dlx *dlx, int edge, int mark);
/* Adds an option with lines in just these two directions; false if either is off the board. */
bool loop_add_shape(struct dlx *dlx, dlx_item item, const int edges[DIRECTIONS], enum direction one,
                    enum direction other);
/* Adds an item for a point with no clue: the loop uses any two of its edges, or none. */
void loop_encode_point(const struct encoding *encoding, struct size points, int point);
/* Ends the encoding with the propagator of the rule that the lines form a single loop. */
void loop_encode_whole(const struct puzzle *puzzle, struct encoding *encoding);

static inline dlx_choice loop_choice(int edge, int mark)
{
    return 2 * edge + mark;
}

#endif
