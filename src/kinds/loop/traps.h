/* traps.h: the techniques that imagine a line on an edge, and cross the edge if that goes wrong.
 * The imagined line is followed at both ends for as long as it has no choice, or until it meets a
 * path. The line stays on the reasoning state's board until it is rubbed out, which must happen
 * before the look ends. A kind gives its clues' demands in a `struct clue_rules`. */
#ifndef KINDS_LOOP_TRAPS_H
#define KINDS_LOOP_TRAPS_H

#include "kinds/loop/tables.h"

/* What prevents an imagined line from going on. */
struct obstacle {
    const char *what; /* Completes "it would ... r3c4". NULL if there is no obstacle. */
    int point;
    bool in_cell; /* `point` is really the cell of a clue between the points. */
    bool is_small_loop;
    int closing_edge; /* The edge that would close the small loop. */
    int left_out;     /* A point that the small loop misses. It is set only while citing. */
};

struct imagining;

struct clue_rules {
    /* Each function is optional. This one says whether a line that enters a point must go straight
     * on. */
    bool (*steer)(const struct reasoning *state, int point, enum direction heading);
    /* Returns an obstacle if the lines at a point break a clue. */
    struct obstacle (*check)(const struct imagining *imagining, int point);
    /* The cell of a clue that the line would break by leaving its end this way; or NOWHERE. */
    int (*bars)(const struct reasoning *state, int point, enum direction way);
    void (*because_bars)(struct reasoning *state, int cell); /* Cites the clue that `bars` gave. */

    /* The rules that a line obeys while it looks for a small loop or a shut room, and the words for
     * them, which follow "A line from r1c1 to r1c2". */
    const struct clue_rules *guide;
    const char *going;
    point_noun *noun;
};

struct imagining {
    struct reasoning *state;
    const struct clue_rules *rules; /* NULL to treat a clue as any other point. */
    bool cite;                      /* Make premises of what each obstacle rests on. */
    int reach;       /* The most edges that each end is followed for; 0 for no limit. */
    bool only_loops; /* No obstacle but a small loop is a reason to cross the edge. */
    int start;       /* The length of the trail before the line. */
};

/* Imagines a cross on the edge, and then a line on each of `lines` that is still undecided when its
 * turn comes. */
struct obstacle imagine_cross(struct imagining *imagining, int edge, const int *lines, int count);
void imagined_rub_out(const struct imagining *imagining);

/* Draws the part of the imagined line that premises rest on. Lists in the scratch, and returns, the
 * points that it was forced on to. */
const int_list *imagined_show(const struct imagining *imagining);

/* These limits keep a trap small enough for a player to see at a glance. */
enum {
    LINE_REACH = 2,    /* The most forced edges at each end of the line that sets a trap. */
    ESCAPE_REACH = 1,  /* The same limit, for a line that tries to leave the trap. */
    LARGEST_ROOM = 12, /* The most points in a room, not counting full ones. */
};

/* The ways out of a point, of which the loop must take one, and what is wrong with each. */
struct trap {
    struct obstacle at; /* The trapped point, and what the imagined line does there. */
    bool goes_through;  /* Each way stands for its opposite too. */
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
/* Gives the deduction its sentence: the opening terms, then "would" and what the trap does, and
 * then what is wrong with each way out. */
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
/* These cross an edge if a line there would be forced to close a small loop, by the marks alone or
 * by the clues too; or if it would close the last way out of a room that holds only part of the
 * loop. */
look_function find_corridor_loop, find_clue_loop, find_shut_gate;

#endif
