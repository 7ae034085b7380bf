#include "kinds/slitherlink/tables.h"

/* Indexed by n: the set of ways to fill four edges with exactly n lines. */
static const filling_set with_count[DIRECTIONS + 1] = {0x0001, 0x0116, 0x1668, 0x6880, 0x8000};

static struct slitherlink_tables *tables_new(const struct puzzle *puzzle)
{
    struct size corners = puzzle_points(puzzle);
    int edges = puzzle_slots(puzzle);
    struct slitherlink_tables *tables = NEW(struct slitherlink_tables, 1);
    tables->cell_count = puzzle_cells(puzzle);
    tables->quad_count = tables->cell_count + grid_cells(corners);
    tables->quads = NEW(struct quad, tables->quad_count);
    tables->edges = NEW(struct edge_quads, edges);
    tables->leaps = NEW(unsigned, grid_cells(grid_corners(corners)));
    for (int corner = 0; corner < grid_cells(corners); corner++) {
        struct quad *quad = &tables->quads[tables->cell_count + corner];
        quad->rule = with_count[0] | with_count[2];
        for (enum direction way = NORTH; way <= WEST; way++) {
            int edge = grid_edge(corners, corner, way);
            quad->edge[way] = edge == NOWHERE ? edges : edge;
            quad->across[way] = NOWHERE;
            quad->rule &= edge == NOWHERE ? ~with_line(way) : ANY_FILLING;
        }
    }
    static const int down[DIRECTIONS] = {0, 1, 1, 0}, right[DIRECTIONS] = {1, 1, 0, 0};
    for (int cell = 0; cell < tables->cell_count; cell++) {
        int top_left = puzzle_cell_point(puzzle, cell);
        for (enum direction way = NORTH; way <= WEST; way++) {
            int corner = tables->cell_count + top_left + down[way] * corners.columns + right[way];
            tables->quads[cell].edge[way] = slitherlink_side(puzzle->size, cell, way);
            tables->quads[cell].across[way] = corner;
            tables->quads[corner].across[direction_opposite(way)] = cell;
        }
    }
    for (int edge = 0; edge < edges; edge++) {
        struct ends cells = puzzle_slot_cells(puzzle, edge), ends = grid_edge_ends(corners, edge);
        struct edge_quads *quads = &tables->edges[edge];
        *quads =
            (struct edge_quads){.quad = {cells.first, cells.second, tables->cell_count + ends.first,
                                         tables->cell_count + ends.second}};
        for (int i = 0; i < COUNT_OF(quads->quad); i++)
            while (tables->quads[quads->quad[i]].edge[quads->direction[i]] != edge)
                quads->direction[i]++;
    }
    return tables;
}

void slitherlink_open(struct reasoning *state)
{
    if (!state->tables)
        state->tables = tables_new(state->puzzle);
    struct slitherlink_tables *tables = slitherlink_tables(state);
    for (int index = 0; index < tables->quad_count; index++) {
        struct quad *quad = &tables->quads[index];
        quad->fitting = ANY_FILLING;
        quad->open = 0;
        for (enum direction way = NORTH; way <= WEST; way++)
            quad->open |= (unsigned)(quad->edge[way] != state->slot_count) << way;
    }
    for (int cell = 0; cell < tables->cell_count; cell++) {
        clue_value number = state->puzzle->clues[cell];
        tables->quads[cell].rule = number == NO_CLUE ? ANY_FILLING : with_count[number];
    }
    loop_open(state, &number_rules);
}

void slitherlink_close(struct reasoning *state)
{
    free(slitherlink_tables(state)->quads);
    free(slitherlink_tables(state)->edges);
    free(slitherlink_tables(state)->leaps);
    loop_close(state);
}

void slitherlink_learn(struct reasoning *state, struct fact fact)
{
    struct slitherlink_tables *tables = slitherlink_tables(state);
    const struct edge_quads *edge = &tables->edges[fact.slot];
    for (int i = 0; i < COUNT_OF(edge->quad); i++) {
        struct quad *quad = &tables->quads[edge->quad[i]];
        quad->fitting &=
            fact.value == LINE ? with_line(edge->direction[i]) : ~with_line(edge->direction[i]);
        quad->open &= ~(1U << edge->direction[i]);
    }
    loop_learn(state, fact);
}

/* Undoes a mark. In each cell and corner that has the edge, every way of filling that still fits is
 * allowed again with that edge flipped. */
void slitherlink_forget(struct reasoning *state, struct fact fact)
{
    struct slitherlink_tables *tables = slitherlink_tables(state);
    const struct edge_quads *edge = &tables->edges[fact.slot];
    for (int i = 0; i < COUNT_OF(edge->quad); i++) {
        struct quad *quad = &tables->quads[edge->quad[i]];
        unsigned bit = 1U << edge->direction[i];
        filling_set line = with_line(edge->direction[i]);
        quad->fitting |= (quad->fitting & line) >> bit | (quad->fitting & ~line) << bit;
        quad->open |= bit;
    }
    loop_forget(state, fact);
}

void quad_conclude(struct reasoning *state, const struct quad *quad, filling_set fillings)
{
    if (!fillings) {
        reasoning_refute(state);
        return;
    }
    for (unsigned ways = quad_agreed(quad, fillings); ways; ways &= ways - 1) {
        enum direction way = (enum direction)__builtin_ctz(ways);
        reasoning_conclude(state, quad->edge[way], fillings & with_line(way) ? LINE : CROSS);
    }
}

void because_quad(struct reasoning *state, const struct quad *quad)
{
    for (enum direction way = NORTH; way <= WEST; way++)
        if (state->marks[quad->edge[way]] != UNSET)
            reasoning_because(state, quad->edge[way]);
}
