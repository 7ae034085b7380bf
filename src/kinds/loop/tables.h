/* tables.h: what the techniques of a loop know of a reasoning state, which owns the tables.
 *
 * One extra point stands for everything off the board, and one extra edge, which is always crossed,
 * leads there. So no technique needs a special case for the border. A path is a run of lines. A
 * required point has a clue on it. An anchor is a required point or a point with a line. A loop is
 * small if it leaves out an anchor. A face is the square between four points. */
#ifndef KINDS_LOOP_TABLES_H
#define KINDS_LOOP_TABLES_H

#include "kinds/loop/loop.h"
#include "puzzle/reasoning.h"

/* How many lines and required points a path has. */
struct path_counts {
    int lines, required;
};

struct loop_point {
    int edge[DIRECTIONS], next[DIRECTIONS];
    int clue;           /* The pearl or other clue that the loop must pass over here, or NO_CLUE. */
    int required_index; /* The point's index in the tables' `required` list, if it has a clue. */
    int count[2];       /* How many of the point's edges are crosses, and how many are lines. */

    /* If a path ends at this point: its other end, and its totals. A point with no line counts as a
     * path by itself. Both are out of date for a point in the middle of a path. */
    int other_end;
    struct path_counts counts;

    int visit;
};

enum link_sort { LINK_JOINS, LINK_CLOSES, LINK_BRANCHES };

/* One forced step of a hypothetical line, out of a point. */
struct advance {
    int point;
    enum direction way;
    int after;    /* The edge by which the line came, or NOWHERE if the line starts here. */
    bool steered; /* A clue forces this direction; if false, all the others are blocked. */
    int barred_count, barred_by[DIRECTIONS - 1]; /* The clue cells that forbid other ways. */
};

struct loop_edge {
    struct ends points, faces;
    enum direction direction; /* The direction from the edge's first point to its second. */

    /* These record what drawing a line here did, and the two paths as they were before, so that it
     * can be undone. */
    enum link_sort link;
    struct ends far_ends;
    struct path_counts counts_before[2];

    int next_door; /* The next edge in a region's list of undecided edges: see survey_doors. */

    bool imagined, cited; /* The edge's mark is hypothetical; its reasons have been cited. */
    struct advance advance;
};

struct loop_face {
    int edge[DIRECTIONS], next[DIRECTIONS]; /* `next` is the adjacent face, or NOWHERE. */
    int corner[DIRECTIONS];                 /* The point just clockwise of each direction. */
    int region, side;
    int region_size, first_door; /* Valid only in the face whose index names the region. */
    struct crossing {
        int visit, from, edge, way;
    } reached[2]; /* How a walk reached this face, for each side of the loop. */
};

/* Which steps a search from face to face may take. It may always step over a crossed edge. */
struct stepping {
    bool over_lines;
    /* The remaining members are optional. A leap passes over a clue, to a face that is sure to be
     * on the other side of the loop, and can be made both ways. `leap` returns that face, or
     * NOWHERE if the leap cannot be made from here. */
    int leap_count;
    int (*leap)(const struct reasoning *state, int face, int leap);
    void (*because_leap)(struct reasoning *state, int face, int leap);
    const char *leap_words; /* The words about leaps that follow "You step over 3 lines". */
};

/* A kind that has further tables makes this the first member of its own struct. */
struct loop_tables {
    struct size size;               /* The size of the grid of points. */
    const struct clue_rules *rules; /* What the clues demand of a line: see traps.h. */
    struct loop_point *points;
    struct loop_edge *edges;
    struct loop_face *faces;
    int face_count;
    struct stepping stepping; /* The steps that the latest survey_faces call allowed. */
    int_list required, queue;
    int lines, branches;
    int visit, main_visit, main_anchor;
};

static inline struct loop_tables *loop_tables(const struct reasoning *state)
{
    return state->tables;
}

static inline struct loop_point *loop_point(const struct reasoning *state, int point)
{
    return &loop_tables(state)->points[point];
}

static inline int exit_edge(const struct reasoning *state, int point, enum direction direction)
{
    return loop_point(state, point)->edge[direction];
}

static inline slot_value exit_mark(const struct reasoning *state, int point,
                                   enum direction direction)
{
    return state->marks[exit_edge(state, point, direction)];
}

static inline int next_point(const struct reasoning *state, int point, enum direction direction)
{
    return loop_point(state, point)->next[direction];
}

static inline bool is_required_point(const struct reasoning *state, int point)
{
    return loop_point(state, point)->clue != NO_CLUE;
}

/* Whether the loop is known to pass over a point. */
static inline bool is_anchor(const struct reasoning *state, int point)
{
    return is_required_point(state, point) || loop_point(state, point)->count[LINE] > 0;
}

static inline bool is_full(const struct reasoning *state, int point)
{
    return loop_point(state, point)->count[LINE] >= 2;
}

static inline bool is_small(const struct loop_tables *tables, struct path_counts counts)
{
    return counts.lines < tables->lines || counts.required < tables->required.count;
}

extern const char *const way_words[DIRECTIONS]; /* "up", "right", "down" and "left". */
extern const char *const axis_words[2];         /* "up and down" or "across", by direction % 2. */

/* These maintain the tables, as the callbacks of a `struct ladder`. The kind must allocate the
 * tables, zeroed, before it first calls loop_open. */
void loop_open(struct reasoning *state, const struct clue_rules *rules);
void loop_close(struct reasoning *state);
void loop_learn(struct reasoning *state, struct fact fact);
void loop_forget(struct reasoning *state, struct fact fact);

/* Appends a hint's conclusion, such as "r1c2n and r1c2w are crossed" or "... are lines". */
void loop_spell(const struct puzzle *puzzle, const int_list *slots, slot_value value,
                struct text *out);

/* These add premises to the current deduction. For an edge of a hypothetical line, they cite the
 * marks that forced the line there. */
void because_edge(struct reasoning *state, int edge);
void because_advance(struct reasoning *state, struct advance advance);
/* Cites each edge at the point that has this mark. */
void because_exits(struct reasoning *state, int point, slot_value mark);
/* Cites why no line can leave the point this way: a cross, or two lines at the next point. */
void because_closed(struct reasoning *state, int point, enum direction way);
/* Cites the lines of the path that ends at `point`, and marks the path's points as visited. */
void because_path(struct reasoning *state, int point);
/* Cites why the loop must pass over a point. Returns the noun for what is there: the clue's name,
 * or "line". */
const char *because_anchor(struct reasoning *state, int point);
/* Returns a point that a too-small loop would miss: the unvisited point with a clue nearest to
 * `from` or, failing that, the nearest unvisited point with a line. */
int find_left_out(const struct reasoning *state, int from);

int count_points(const struct reasoning *state);
extern const struct sites edge_ends, path_ends, closing_edges;

/* The techniques of paths.c. */
look_function find_full_point, find_dead_end, find_only_way, find_small_loop, find_closed_loop;

/* Groups the faces into regions that the allowed steps connect, and notes which faces of a region
 * are on the same side of the loop. */
void survey_faces(struct reasoning *state, struct stepping stepping);

struct walk {
    int swaps;            /* How many times the walk goes into the loop or out of it. */
    enum loop_side start; /* The side of the loop on which the walk starts. */
};
/* Cites and draws the shortest walk between two faces of one region that does not step over `edge`,
 * which may be NOWHERE. survey_faces must have run. */
struct walk explain_walk(struct reasoning *state, struct ends faces, int edge);

/* The techniques of faces.c, and the whole-board pass that each needs first. find_sides decides an
 * edge whose two faces are in one region, after any pass that steps over lines. */
look_function find_sides, find_sealed_pocket, find_two_doors;
survey_function survey_sides, survey_reach, survey_doors;

#endif
