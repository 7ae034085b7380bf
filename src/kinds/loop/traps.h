/* traps.h: the techniques that try a hypothetical line on an edge, and cross the edge if that
 * fails. The line is extended at both ends while it has no choice, or until it meets a path. It
 * stays on the reasoning state's board until imagined_rub_out, which must be called before the
 * technique returns. A kind describes what its clues demand in a `struct clue_rules`. */
#ifndef KINDS_LOOP_TRAPS_H
#define KINDS_LOOP_TRAPS_H

#include "kinds/loop/tables.h"

/* What prevents an imagined line from going on. */
struct obstacle {
    const char *what; /* Completes "it would ... r3c4". NULL if there is no obstacle. */
    int point;
    bool in_cell; /* If true, `point` is the index of a clue's cell, not of a point. */
    bool is_small_loop;
    int closing_edge; /* The edge that would close a loop too early. */
    int left_out;     /* A point that such a loop would miss. Set only when explaining. */
};

struct imagining;

struct clue_rules {
    /* Each function is optional. This one says whether a line that enters a point must go straight
     * on. */
    bool (*steer)(const struct reasoning *state, int point, enum direction heading);
    /* Returns an obstacle if the lines at a point break a clue. */
    struct obstacle (*check)(const struct imagining *imagining, int point);
    /* Returns the cell of a clue that a line leaving the point this way would break, or NOWHERE. */
    int (*bars)(const struct reasoning *state, int point, enum direction way);
    void (*because_bars)(struct reasoning *state, int cell); /* Cites the clue `bars` found. */

    /* `guide` is the rules used when looking for a loop that closes too early or a shut-in end.
     * `going` describes them in the hint, after "A line from r1c1 to r1c2". */
    const struct clue_rules *guide;
    const char *going;
    point_noun *noun;
};

struct imagining {
    struct reasoning *state;
    const struct clue_rules *rules; /* What the clues demand; NULL to ignore the clues. */
    bool cite;                      /* Whether to record the marks behind each obstacle. */
    int reach;       /* The most edges that each end is followed for; 0 for no limit. */
    bool only_loops; /* Cross the edge only if the line would close a loop too early. */
    int start;       /* The length of state->trail before the line was drawn, for undoing. */
};

/* Imagines a cross on the edge, and then a line on each of `lines` that is still undecided when its
 * turn comes. */
struct obstacle imagine_cross(struct imagining *imagining, int edge, const int *lines, int count);
void imagined_rub_out(const struct imagining *imagining);

/* Shows the part of the hypothetical line that the explanation uses. Returns, in state->scratch,
 * the points that the line was forced through. */
const int_list *imagined_show(const struct imagining *imagining);

/* These limits keep a trap small enough for a player to see at a glance. */
enum {
    LINE_REACH = 2,    /* The most forced edges at each end of the line that sets a trap. */
    ESCAPE_REACH = 1,  /* The most forced edges followed along each way out of a trap. */
    LARGEST_ROOM = 12, /* The most points in a shut-in area, not counting two-line ones. */
};

/* The ways out of a point, of which the loop must take one, and what is wrong with each. */
struct trap {
    struct obstacle at; /* The trapped point, and the words for what happens there. */
    bool goes_through;  /* Each direction means its whole axis, as through a hollow pearl. */
    int count;
    struct blocked_way {
        enum direction way;
        struct obstacle obstacle;
    } ways[DIRECTIONS - 1];
};

/* Says whether the trap's point has no way out, now that the imagined line is there. If so,
 * fills in the trap's other members. */
typedef bool trap_test(const struct imagining *imagining, struct trap *trap);
trap_test traps_any_end;

/* Returns the first point that the test finds trapped, among the ends of the imagined line's path
 * and the points beside the line; or NOWHERE. */
int find_trapped(const struct imagining *imagining, trap_test *test);

enum { OPENING_TERMS = 7 };
/* Writes the hint's sentence: the `opening` terms, then "would" and what the trap does, and then
 * what is wrong with each way out. */
void say_trap_after(struct reasoning *state, const struct term opening[OPENING_TERMS],
                    const struct trap *trap);

/* Whether a way out of the trap is crossed, or leads a line into an obstacle. Such an obstacle is
 * added to the trap. */
bool trap_blocks(const struct imagining *imagining, struct trap *trap, enum direction way);

/* Crosses the edge if, by the test, a line there would trap an end of its own path or a point
 * beside the line. With no test, the line must itself meet an obstacle. */
void find_trap(struct reasoning *state, int edge, trap_test *test);

/* A blind alley is a line that meets an obstacle, or whose own end is trapped. A trapped end is the
 * end of another path. A pushed end has just one way out that looks open, and following that way
 * meets an obstacle. All obey the clue rules in the loop's tables, as find_trap does. */
look_function find_blind_alley, find_trapped_end, find_pushed_end;
/* These cross an edge if a line there would be forced to close a loop too early, by the marks alone
 * or by the clues too; or if it would close the last exit of an area that holds only part of the
 * loop. */
look_function find_corridor_loop, find_clue_loop, find_shut_gate;

#endif
