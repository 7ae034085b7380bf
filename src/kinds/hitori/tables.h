/* tables.h: the data that hitori's techniques keep while solving: each cell's neighbours and twins,
 * and how the shaded cells link up. The reasoning state owns the tables.
 *
 * Twins are equal numbers in one row or column. A wall is a diagonal chain of shaded cells that
 * closes on itself or meets the border twice, and so disconnects the kept cells. A cell is dark if
 * it is shaded or assumed to be. */
#ifndef KINDS_HITORI_TABLES_H
#define KINDS_HITORI_TABLES_H

#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "puzzle/reasoning.h"

enum axis { ALONG_ROW, ALONG_COLUMN, AXES };

struct hitori_cell {
    int beside[DIRECTIONS], diagonal[DIRECTIONS]; /* Neighbouring cells; NOWHERE if none. */
    int twin[AXES]; /* The next equal number in the row or column (circular), or this cell. */
    bool on_border;

    bool dark;        /* The cell is shaded, or a technique is assuming that it is. */
    bool closes_wall; /* Shading this cell disconnected the board. */
    int joins_before; /* chains.join_count before the cell was shaded, for undoing. */

    int64_t visit;      /* Equals the tables' `visit` if the latest search reached the cell. */
    int parent, branch; /* That search's previous cell, and its first step towards this one. */
    int64_t flag;       /* Equals the tables' `flag` while the cell is in the working set. */
    int cause;          /* The cell that forced this one into the working set, or NOWHERE. */
};

struct hitori_tables {
    struct hitori_cell *cells;
    int border;               /* The extra element of `chains` that represents the border. */
    struct union_find chains; /* The groups of shaded cells that touch diagonally. */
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

/* Whether the board is one row or column, where shading any cell but an end cuts it in two. */
static inline bool is_strip(const struct reasoning *state)
{
    return state->puzzle->size.rows == 1 || state->puzzle->size.columns == 1;
}

void hitori_open(struct reasoning *state);
void hitori_close(struct reasoning *state);
void hitori_learn(struct reasoning *state, struct fact fact);
void hitori_forget(struct reasoning *state, struct fact fact);

bool wall_would_close(const struct reasoning *state, int cell);
/* Counts a cell as shaded; true if that completes a wall. Undo with wall_lighten, latest first. */
bool wall_darken(struct reasoning *state, int cell);
void wall_lighten(struct reasoning *state, int cell);
/* Appends the undecided cells that diagonally touch the chain of shaded cells containing `cell`. */
void wall_list_fringe(struct reasoning *state, int cell, int_list *fringe);
/* Cites the shaded cells of the wall that `cell` completes, and returns the wall's other cells. */
int_list *wall_explain(struct reasoning *state, int cell);
/* Highlights the smaller area cut off by the wall that wall_explain has just listed, and returns
 * words for it: "r1c2 and 5 more". */
struct word wall_show_cut_off(struct reasoning *state, int cell);

#endif
