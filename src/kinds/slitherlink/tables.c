#include "kinds/slitherlink/tables.h"

/* For each number of lines, the fillings that have just so many. */
static const filling_set with_count[DIRECTIONS + 1] = {0x0001, 0x0116, 0x1668, 0x6880, 0x8000};

static void lay_out_cell(struct slitherlink_tables *tables, struct size size, int cell)
{
    static const int down[DIRECTIONS] = {0, 1, 1, 0}, right[DIRECTIONS] = {1, 1, 0, 0};
    struct quad *quad = &tables->quads[cell];
    for (enum direction way = NORTH; way <= WEST; way++) {
        int corner = grid_cell(grid_corners(size), grid_row(size, cell) + down[way],
                               grid_column(size, cell) + right[way]);
        quad->edge[way] = slitherlink_side(size, cell, way);
        quad->across[way] = tables->cell_count + corner;
        tables->quads[quad->across[way]].across[direction_opposite(way)] = cell;
    }
}

static void lay_out_edge(struct slitherlink_tables *tables, const struct puzzle *puzzle, int edge)
{
    struct ends cells = puzzle_slot_cells(puzzle, edge),
                corners = grid_edge_ends(puzzle_points(puzzle), edge);
    struct edge_quads *quads = &tables->edges[edge];
    *quads =
        (struct edge_quads){.quad = {cells.first, cells.second, tables->cell_count + corners.first,
                                     tables->cell_count + corners.second}};
    for (int i = 0; i < COUNT_OF(quads->quad); i++)
        while (tables->quads[quads->quad[i]].edge[quads->direction[i]] != edge)
            quads->direction[i]++;
}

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
    for (int cell = 0; cell < tables->cell_count; cell++)
        lay_out_cell(tables, puzzle->size, cell);
    for (int edge = 0; edge < edges; edge++)
        lay_out_edge(tables, puzzle, edge);
    return tables;
}

void slitherlink_open(struct reasoning *state, const struct clue_rules *rules)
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
    loop_open(state, NULL, rules);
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

/* Undoes a mark. Each filling that fits is joined by the one that differs from it in this edge
 * alone. */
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
    for (unsigned ways = quad_settled(quad, fillings); ways; ways &= ways - 1) {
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
