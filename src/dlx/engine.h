/* engine.h: the inside of a matrix, shared by the files of this folder and by no others.
 *
 * seal.c turns colours into plain exact cover. links.c takes and drops choices, and undoes that.
 * nogoods.c and learn.c remember why a branch failed, so that the search does not fail for that
 * reason again. matching.c finds the failures that come of counting. branch.c picks what to try,
 * and search.c drives them all. */
#ifndef DLX_ENGINE_H
#define DLX_ENGINE_H

#include <assert.h>

#include "base/memory.h"
#include "dlx/dlx.h"

enum { NONE = -1 };

/* One choice in one item. The nodes of an item form a ring through its header, which is the node
 * with the item's own number. The nodes of a choice are consecutive. */
struct dlx_node {
    int up, down;
    dlx_item item;
    dlx_choice choice;
};

/* Added to the length of an item that is covered or secondary, so that one test of the length finds
 * the items that need attention. */
enum { INACTIVE = 1 << 29 };

/* An item's node in the branching queue. The nearer the front, the higher its rank. */
struct rank {
    dlx_item ahead, behind;
    int64_t rank; /* 0 for an item that is not branched on. */
};

enum reason_kind {
    REASON_GUESS,      /* A guess, an assumption, or the opposite of a guess that is exhausted. */
    REASON_RIVAL,      /* Dropped because choice `index`, which shares an item, was taken. */
    REASON_LAST,       /* Taken as the last choice of item `index`. */
    REASON_NOGOOD,     /* Forced, since the other facts of the nogood at `index` hold. */
    REASON_PROPAGATOR, /* Concluded by the propagator, from the facts at `index` of `reasons`. */
};

struct reason {
    enum reason_kind kind;
    int index;
};

/* At which level of the search a choice was taken or dropped, and why. */
struct cause {
    int level;
    struct reason reason;
};

/* The lengths of the search's lists just before a guess, for backtracking. Level 0 holds what is
 * required, level 1 the assumptions, and each later level one guess and its consequences. */
struct checkpoint {
    int trail_count, heard_count, reasons_count;
};
enum { LEVEL_REQUIRED, LEVEL_ASSUMED };

typedef LIST(struct dlx_pair) pair_list;

/* Rows of numbers, end to end: row r is values[starts[r]] up to values[starts[r + 1]]. */
struct table {
    int_list starts, values;
};

struct nogoods {
    int_list cells;    /* The nogoods, end to end, each laid out as nogoods.c says. */
    int_list watchers; /* For each fact, the first nogood that watches it, or NONE. */
    int_list units;    /* Facts learned to hold always; the next search starts by requiring them. */
    int learned_count, learned_limit;
};

struct dlx {
    /* The matrix as its builder described it. */
    LIST(enum dlx_role) roles;
    int_list homes;                  /* The item that each choice was added to. */
    pair_list uses, paints, watches; /* `watches` pairs each watched choice with its tag. */
    struct dlx_propagator *propagator;
    /* Each matching is stored as the number of items on its two sides, and then those items. */
    int_list matchings;
    bool weighs_failures;
    struct table scratch[2];

    /* The matrix as it is laid out for searching. */
    LIST(struct dlx_node) nodes;
    int_list first_nodes; /* The first node of each choice, and then the number of nodes. */
    struct table members; /* The choices of each item. */
    int_list tags;        /* Each choice's tag for the propagator, or NONE. */

    /* The current state of the search. */
    int_list lengths;   /* How many choices each item has left; see INACTIVE. */
    int_list favourite; /* For each item, the choice that covers it or last did, or NONE. */
    LIST(bool) holds;   /* Whether each fact holds. */
    LIST(struct cause) causes;
    int_list trail; /* The facts that hold, oldest first, except those set by dlx_reset. */
    LIST(struct checkpoint) levels;
    int_list urgent; /* A queue of the items with at most one choice left; starts at urgent_head. */
    int urgent_head;
    int watched_head; /* How many facts of the trail have been checked against the nogoods. */
    int_list news;    /* Tags of taken choices; those before news_head went to the propagator. */
    int news_head;
    int_list reasons; /* The propagator's reasons, each a count and then that many facts. */
    int open_reason;  /* Where in `reasons` the propagator's current reason starts, or NONE. */
    bool failed;
    int_list conflict; /* After a failure: facts that all hold, and cannot hold together. */
    bool impossible;   /* What is required already fails, so no search can succeed. */

    /* The search under way. */
    struct dlx_query query;
    enum dlx_result last_result;
    int floor; /* Backjumps stop at this level, so that no finished branch is searched again. */
    int64_t failures, next_restart, next_matching, matching_interval;
    int restart_count;
    unsigned ticks;

    /* What the searches have learned. */
    struct nogoods nogoods;
    LIST(struct rank) ranks;
    dlx_item cursor; /* Every item before this one in the branching queue is covered. */
    int64_t top_rank, rank_before_failure;
    bool ranks_changed;
    LIST(int64_t) weights; /* The weight of each item; empty unless failures are weighed. */
    int64_t increment; /* What a failure adds to a weight. It grows, so that older failures fade. */
    LIST(bool) seen;
    int_list seen_choices, learned, because;
};

static inline int current_level(const struct dlx *dlx)
{
    return dlx->levels.count;
}

static inline bool is_open(const struct dlx *dlx, dlx_choice choice)
{
    return !dlx->holds.items[dlx_taken(choice)] && !dlx->holds.items[dlx_dropped(choice)];
}

static inline struct cause *cause_of(const struct dlx *dlx, dlx_fact fact)
{
    return &dlx->causes.items[dlx_choice_of(fact)];
}

/* Makes a list exactly `length` long, with every entry `value`. */
#define LIST_FILL(list, length, value)                                  \
    do {                                                                \
        int fill_count = (length);                                      \
        LIST_RESERVE(list, fill_count);                                 \
        (list).count = fill_count;                                      \
        for (int fill_index = 0; fill_index < fill_count; fill_index++) \
            (list).items[fill_index] = (value);                         \
    } while (0)

/* links.c */
/* Makes the fact hold. If its opposite holds already, the matrix is marked as failed. */
void links_assert(struct dlx *dlx, dlx_fact fact, struct reason reason);
bool links_propagate(struct dlx *dlx); /* False if the budget ran out first. */
void links_open_level(struct dlx *dlx);
void links_backtrack(struct dlx *dlx, int level);
void links_reset(struct dlx *dlx, const dlx_choice *taken, int count);

/* nogoods.c */
enum { GLUE_PERMANENT = 0 };
int nogoods_add(struct dlx *dlx, const dlx_fact *facts, int count, int glue);
void nogoods_visit(struct dlx *dlx, dlx_fact fact);
void nogoods_explain(struct dlx *dlx, int nogood, dlx_choice implied, int_list *facts);
void nogoods_thin(struct dlx *dlx);
void nogoods_reset(struct dlx *dlx);

/* learn.c */
/* Appends the facts behind a reason, except any about the choice `implied` (which may be NONE). */
void learn_explain(struct dlx *dlx, struct reason reason, dlx_choice implied, int_list *facts);
/* Turns the conflict into a nogood, jumps back and asserts what the nogood forces. */
void learn_from_conflict(struct dlx *dlx);

/* matching.c */
/* Marks the matrix as failed if some matching cannot be completed. */
void matchings_check(struct dlx *dlx);

/* branch.c */
void branch_reset(struct dlx *dlx);
void branch_start_failure(struct dlx *dlx);
void branch_promote(struct dlx *dlx, dlx_item item);
dlx_choice branch_pick(struct dlx *dlx); /* NONE when every item is covered. */

#endif
