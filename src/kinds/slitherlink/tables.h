/* tables.h: the data that slitherlink's techniques keep while solving, beyond the loop's tables.
 * The reasoning state owns it.
 *
 * Cells and corners are treated alike: each is a "quad", four edges with a rule for how many are
 * lines. Two edges of a quad at right angles are a "pair", which one cell and one corner share. */
#ifndef KINDS_SLITHERLINK_TABLES_H
#define KINDS_SLITHERLINK_TABLES_H

#include "kinds/loop/tables.h"
#include "kinds/slitherlink/slitherlink.h"

/* A filling says which of a quad's four edges are lines, with a bit for each direction. A filling
 * set has one bit for each of the 16 fillings. */
typedef unsigned filling_set;

struct quad {
    int edge[DIRECTIONS];
    /* For each direction, the corner (of a cell) or cell (of a corner) that shares that edge and
     * the next one clockwise; or NOWHERE. */
    int across[DIRECTIONS];
    filling_set rule;    /* The line patterns that the cell's number, or a corner, allows. */
    filling_set fitting; /* The line patterns that agree with the marks on the board. */
    unsigned open;       /* A bit for each direction whose edge is undecided. */
};

/* An edge's two cells (the same one twice at the border), and then its two corners. */
struct edge_quads {
    int quad[4];
    enum direction direction[4];
};

struct slitherlink_tables {
    struct loop_tables loop;
    struct quad *quads; /* The cells, and then the corners. */
    struct edge_quads *edges;
    int cell_count, quad_count;
    unsigned *leaps; /* For each face, a bit for each step through a number: see ladder.c. */
};

static inline struct slitherlink_tables *slitherlink_tables(const struct reasoning *state)
{
    return state->tables;
}

static inline const struct quad *quad_at(const struct reasoning *state, int quad)
{
    return &slitherlink_tables(state)->quads[quad];
}

static inline bool is_cell(const struct reasoning *state, int quad)
{
    return quad < slitherlink_tables(state)->cell_count;
}

/* Returns the point at the cell's corner clockwise of `direction`: top right for NORTH. */
static inline int corner_of(const struct reasoning *state, int cell, enum direction direction)
{
    return quad_at(state, cell)->across[direction] - slitherlink_tables(state)->cell_count;
}

enum { ANY_FILLING = 0xffff };

static inline filling_set with_line(enum direction direction)
{
    static const filling_set sets[DIRECTIONS] = {0xaaaa, 0xcccc, 0xf0f0, 0xff00};
    return sets[direction];
}

static inline filling_set quad_fillings(const struct quad *quad)
{
    return quad->rule & quad->fitting;
}

/* Returns a bit for each undecided edge that has the same mark in all of `fillings`. */
static inline unsigned quad_agreed(const struct quad *quad, filling_set fillings)
{
    unsigned agreed = 0;
    for (enum direction way = NORTH; way <= WEST; way++)
        agreed |= (unsigned)(!(fillings & with_line(way)) || !(fillings & ~with_line(way))) << way;
    return agreed & quad->open;
}

/* Marks each edge on which all of `fillings` agree; an empty set is a contradiction. */
void quad_conclude(struct reasoning *state, const struct quad *quad, filling_set fillings);
/* Cites each decided edge of a cell or a corner. */
void because_quad(struct reasoning *state, const struct quad *quad);
/* cornered_fillings returns the ways to fill a number's sides that the marks at its corners allow,
 * and because_cornered cites those marks. */
filling_set cornered_fillings(const struct reasoning *state, int cell);
void because_cornered(struct reasoning *state, int cell);

extern const struct clue_rules number_rules;
void slitherlink_open(struct reasoning *state);
void slitherlink_close(struct reasoning *state);
void slitherlink_learn(struct reasoning *state, struct fact fact);
void slitherlink_forget(struct reasoning *state, struct fact fact);

/* The techniques of corners.c. */
look_function find_corner_link;
look_with_function find_from_corner, find_corner_chain;
extern const struct sites corners_near, cells_near, every_quad;

#endif
