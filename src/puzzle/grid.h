/* grid.h: the geometry of a rectangle. Cells are numbered row by row from 0 at the top left. The
 * edges between them are numbered too: first those that run across, then those that run down. */
#ifndef PUZZLE_GRID_H
#define PUZZLE_GRID_H

#include <stdbool.h>
#include <stdlib.h>

struct size {
    int rows, columns;
};

/* No cell, edge or slot: what lies beyond the border. */
enum { NOWHERE = -1 };

/* The directions are in clockwise order, so that turning is arithmetic. */
enum direction { NORTH, EAST, SOUTH, WEST };
enum { DIRECTIONS = 4 };

/* The cells at the ends of an edge, upper or left first. A slot within one cell has it twice. */
struct ends {
    int first, second;
};

static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)((direction + 2) % DIRECTIONS);
}

static inline enum direction direction_clockwise(enum direction direction)
{
    return (enum direction)((direction + 1) % DIRECTIONS);
}

static inline bool size_equal(struct size one, struct size other)
{
    return one.rows == other.rows && one.columns == other.columns;
}

static inline int grid_cells(struct size size)
{
    return size.rows * size.columns;
}

static inline int grid_cell(struct size size, int row, int column)
{
    bool inside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
    return inside ? row * size.columns + column : NOWHERE;
}

static inline int grid_row(struct size size, int cell)
{
    return cell / size.columns;
}

static inline int grid_column(struct size size, int cell)
{
    return cell % size.columns;
}

/* The corners of the cells, as a grid of their own. */
static inline struct size grid_corners(struct size size)
{
    return (struct size){size.rows + 1, size.columns + 1};
}

/* Returns the cell of the other grid that has the same row and column, or the nearest to that. */
static inline int grid_nearest(struct size size, int cell, struct size other)
{
    int row = grid_row(size, cell), column = grid_column(size, cell);
    return grid_cell(other, row < other.rows ? row : other.rows - 1,
                     column < other.columns ? column : other.columns - 1);
}

/* Returns the neighbouring cell in a direction, or NOWHERE. NOWHERE is accepted, so calls chain. */
static inline int grid_step(struct size size, int cell, enum direction direction)
{
    if (cell == NOWHERE)
        return NOWHERE;
    return grid_cell(size, grid_row(size, cell) + (direction == SOUTH) - (direction == NORTH),
                     grid_column(size, cell) + (direction == EAST) - (direction == WEST));
}

struct offset {
    int down, right;
};

static inline struct offset grid_offset(struct size size, int from, int to)
{
    return (struct offset){grid_row(size, to) - grid_row(size, from),
                           grid_column(size, to) - grid_column(size, from)};
}

static inline int grid_move(struct size size, int cell, struct offset offset) /* Or NOWHERE. */
{
    return grid_cell(size, grid_row(size, cell) + offset.down,
                     grid_column(size, cell) + offset.right);
}

/* Counts the steps across and down from one cell to the other. */
static inline int grid_distance(struct size size, int cell, int other)
{
    struct offset offset = grid_offset(size, cell, other);
    return abs(offset.down) + abs(offset.right);
}

static inline bool grid_share_side(struct size size, int cell, int other)
{
    return grid_distance(size, cell, other) == 1;
}

/* Whether the two cells are a king's move apart. */
static inline bool grid_touch(struct size size, int cell, int other)
{
    struct offset offset = grid_offset(size, cell, other);
    return cell != other && abs(offset.down) <= 1 && abs(offset.right) <= 1;
}

static inline int grid_edges_across(struct size size)
{
    return size.rows * (size.columns - 1);
}

static inline int grid_edges(struct size size)
{
    return grid_edges_across(size) + (size.rows - 1) * size.columns;
}

/* Returns the edge between a cell and its neighbour in a direction, or NOWHERE at the border. */
static inline int grid_edge(struct size size, int cell, enum direction direction)
{
    int next = grid_step(size, cell, direction);
    if (next == NOWHERE)
        return NOWHERE;
    int first = cell < next ? cell : next;
    bool across = direction == EAST || direction == WEST;
    return across ? first - grid_row(size, first) : grid_edges_across(size) + first;
}

static inline int grid_edge_between(struct size size, int cell, int neighbour)
{
    int first = cell < neighbour ? cell : neighbour;
    return grid_edge(size, first, grid_row(size, cell) == grid_row(size, neighbour) ? EAST : SOUTH);
}

static inline struct ends grid_edge_ends(struct size size, int edge)
{
    int down = edge - grid_edges_across(size);
    if (down >= 0)
        return (struct ends){down, down + size.columns};
    int left = edge + edge / (size.columns - 1);
    return (struct ends){left, left + 1};
}

#endif
