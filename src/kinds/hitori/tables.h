/* tables.h: what hitori's techniques know of a reasoning state: each cell's neighbours and twins,
 * and how the shaded cells link up. The reasoning state owns the tables.
 *
 * Twins are equal numbers in one row or column. A wall is a chain of shaded cells, corner to
 * corner, that closes on itself or meets the border twice. There are kept cells on both sides of
 * it. */
#ifndef KINDS_HITORI_TABLES_H
#define KINDS_HITORI_TABLES_H

#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "puzzle/reasoning.h"

enum axis { ALONG_ROW, ALONG_COLUMN, AXES };

struct hitori_cell {
    int beside[DIRECTIONS], diagonal[DIRECTIONS]; /* NOWHERE off the board. */
    int twin[AXES]; /* The next twin in a ring of them, or the cell itself. */
    bool on_border;

    bool dark;        /* The cell is shaded, or is supposed to be. */
    bool closes_wall; /* Making the cell dark closed a wall. */
    int joins_before; /* The count of joins in `chains` before the cell was darkened. */

    int64_t visit;      /* The latest walk has met the cell if this equals the tables' `visit`. */
    int parent, branch; /* The walk's previous cell, and its first step towards this one. */
    int64_t flag;       /* The cell is in a technique's set while this equals the tables' `flag`. */
    int cause;          /* The cell that forced this one into that set, or NOWHERE. */
};

struct hitori_tables {
    struct hitori_cell *cells;
    int border;               /* The member of `chains` that stands for the border. */
    struct union_find chains; /* Dark cells that touch at a corner are joined. */
    int64_t visit, flag;
    int_list queue, supposed, needed, kept;
};

static inline struct hitori_tables *hitori_tables(const struct reasoning *state)
{
    return state->tables;
}

static inline struct hitori_cell *hitori_cell(const struct reasoning *state, int cell)
{
    return &hitori_tables(state)->cells[cell];
}

static inline bool are_twins(const struct reasoning *state, int cell, int other)
{
    const struct puzzle *puzzle = state->puzzle;
    return cell != NOWHERE && other != NOWHERE && cell != other && puzzle->clues[cell] != NO_CLUE &&
           puzzle->clues[cell] == puzzle->clues[other] &&
           (grid_row(puzzle->size, cell) == grid_row(puzzle->size, other) ||
            grid_column(puzzle->size, cell) == grid_column(puzzle->size, other));
}

/* A board of one row or column has no walls: any shaded cell but an end cuts the board. */
static inline bool is_strip(const struct reasoning *state)
{
    return state->puzzle->size.rows == 1 || state->puzzle->size.columns == 1;
}

void hitori_open(struct reasoning *state);
void hitori_close(struct reasoning *state);
void hitori_learn(struct reasoning *state, struct fact fact);
void hitori_forget(struct reasoning *state, struct fact fact);

bool wall_would_close(const struct reasoning *state, int cell);
/* Darkens a cell, and returns whether that closes a wall. Cells are lightened latest first. */
bool wall_darken(struct reasoning *state, int cell);
void wall_lighten(struct reasoning *state, int cell);
/* Adds the undecided cells that touch, by a corner, the chain that a dark cell is part of. */
void wall_list_fringe(struct reasoning *state, int cell, int_list *fringe);
/* Makes premises of the wall that a cell closes, and lists its other cells in the scratch. */
int_list *wall_explain(struct reasoning *state, int cell);
/* Draws the smaller side of the wall that wall_explain has just listed, and names it: "r1c2 and 5
 * more". */
struct word wall_show_cut_off(struct reasoning *state, int cell);

#endif
