/* A pearl is a primary item whose options are the shapes of the loop on it and beside it. */
#include "puzzle/encoding.h"
#include "kinds/masyu/masyu.h"

static int edge_beyond(struct size size, int cell, enum direction way)
{
    return grid_edge(size, grid_step(size, cell, way), way);
}

/* A white pearl has two options along each axis. Either the loop turns in the first neighbour, or
 * it goes straight there and turns in the second. */
static void encode_white(struct dlx *dlx, dlx_item item, struct size size, int cell)
{
    int edges[DIRECTIONS];
    for (enum direction way = NORTH; way <= WEST; way++)
        edges[way] = grid_edge(size, cell, way);
    for (enum direction one = NORTH; one <= EAST; one++) {
        enum direction other = direction_opposite(one);
        if (loop_add_shape(dlx, item, edges, one, other))
            loop_paint(dlx, edge_beyond(size, cell, one), CROSS);
        if (edge_beyond(size, cell, one) != NOWHERE &&
            loop_add_shape(dlx, item, edges, one, other)) {
            loop_paint(dlx, edge_beyond(size, cell, one), LINE);
            loop_paint(dlx, edge_beyond(size, cell, other), CROSS);
        }
    }
}

/* Encodes a black pearl as two items, since it has one horizontal leg and one vertical leg. */
static void encode_black(struct dlx *dlx, dlx_item first_axis, struct size size, int cell)
{
    for (enum direction leg = NORTH; leg <= WEST; leg++) {
        if (edge_beyond(size, cell, leg) == NOWHERE)
            continue;
        dlx_add_option(dlx, first_axis + (int)leg % 2);
        loop_paint(dlx, grid_edge(size, cell, leg), LINE);
        loop_paint(dlx, edge_beyond(size, cell, leg), LINE);
        loop_paint(dlx, grid_edge(size, cell, direction_opposite(leg)), CROSS);
    }
}

void masyu_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    /* The pearls' items come first, because the search starts on the first items and pearls decide
     * the most. */
    dlx_item *pearls = NEW(dlx_item, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE)
            pearls[cell] = dlx_add_primary(dlx, puzzle->clues[cell] == BLACK_PEARL ? 2 : 1);
    loop_encode_edges(puzzle, encoding);
    for (int cell = 0; cell < puzzle_cells(puzzle) && !budget_spent_at(encoding->budget, cell);
         cell++) {
        if (puzzle->clues[cell] == WHITE_PEARL)
            encode_white(dlx, pearls[cell], puzzle->size, cell);
        else if (puzzle->clues[cell] == BLACK_PEARL)
            encode_black(dlx, pearls[cell], puzzle->size, cell);
        else
            loop_encode_point(encoding, puzzle->size, cell);
    }
    free(pearls);
    loop_encode_whole(puzzle, encoding);
}

/* The rest of the file restates each pearl's rule as bans: forbidden sets of lines and crosses. */

/* Forbids this combination of marks. An edge off the board is always a cross, so a combination with
 * a line there cannot occur, and is skipped. */
static void add_ban(struct bans *bans, const struct fact *marks, int count)
{
    struct ban ban = {.accomplice = NOWHERE};
    for (int i = 0; i < count; i++) {
        if (marks[i].slot != NOWHERE)
            ban.facts[ban.count++] = marks[i];
        else if (marks[i].value == LINE)
            return;
    }
    LIST_PUSH(bans->list, ban);
}

#define BAN(...) \
    add_ban(bans, (struct fact[]){__VA_ARGS__}, COUNT_OF(((struct fact[]){__VA_ARGS__})))

void masyu_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans)
{
    struct size size = puzzle->size;
    for (enum direction way = NORTH; way <= WEST; way++) {
        enum direction back = direction_opposite(way);
        int ahead = grid_edge(size, cell, way), behind = grid_edge(size, cell, back);
        int beyond = edge_beyond(size, cell, way);
        if (puzzle->clues[cell] == BLACK_PEARL) {
            slot_value mark = way < back ? LINE : CROSS;
            BAN({mark, .slot = ahead}, {mark, .slot = behind});
            BAN({LINE, .slot = ahead}, {CROSS, .slot = beyond});
            continue;
        }
        int aside = grid_edge(size, cell, direction_clockwise(way));
        BAN({LINE, .slot = ahead}, {LINE, .slot = aside});
        BAN({CROSS, .slot = ahead}, {CROSS, .slot = aside});
        if (way < back)
            BAN({LINE, .slot = ahead}, {LINE, .slot = beyond},
                {LINE, .slot = edge_beyond(size, cell, back)});
    }
}
