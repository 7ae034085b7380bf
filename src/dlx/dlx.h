/* dlx.h: exact cover with colours, by dancing links. It knows nothing of puzzles.
 *
 * A solution is a set of options that uses every primary item once and every secondary item at
 * most once, and paints no coloured item in two colours. Build the matrix, seal it, and then ask it
 * any number of questions. A matrix belongs to one thread at a time and copies what it is given,
 * unless a comment says that it borrows. */
#ifndef DLX_DLX_H
#define DLX_DLX_H

#include <stdbool.h>
#include <stdint.h>

#include "base/budget.h"

struct dlx;

typedef int dlx_item;
/* Something that a solution takes or leaves: an option, or one colour of a coloured item. Choices
 * are numbered from 0 in the order that they are added. */
typedef int dlx_choice;
/* A statement about one choice: either "it is taken" or "it is dropped". */
typedef int dlx_fact;

static inline dlx_fact dlx_taken(dlx_choice choice)
{
    return 2 * choice;
}

static inline dlx_fact dlx_dropped(dlx_choice choice)
{
    return 2 * choice + 1;
}

static inline dlx_fact dlx_opposite(dlx_fact fact)
{
    return fact ^ 1;
}

static inline dlx_choice dlx_choice_of(dlx_fact fact)
{
    return fact >> 1;
}

struct dlx *dlx_new(void);
void dlx_free(struct dlx *dlx);  /* Accepts NULL. */
void dlx_clear(struct dlx *dlx); /* Empties the matrix, but keeps its memory for the next. */

/* Building the matrix. Items and options may come in any order. Each function that takes a
 * `count` adds that many items or colours with consecutive numbers, and returns the first. */
dlx_item dlx_add_primary(struct dlx *dlx, int count);
dlx_item dlx_add_secondary(struct dlx *dlx, int count);
/* Adds primary items that the search never branches on. Covering the other primary items must
 * leave each of these at most one option. */
dlx_item dlx_add_implied(struct dlx *dlx, int count);
dlx_choice dlx_add_coloured(struct dlx *dlx, int count); /* One item; returns its first colour. */

/* Starts an option with one of its primary items. An item's earlier options are tried first. */
dlx_choice dlx_add_option(struct dlx *dlx, dlx_item primary);
/* dlx_use and dlx_paint add to the latest option, which may name each item once. An option of a
 * primary item can be painted like a colour, and the latest option then requires it. */
void dlx_use(struct dlx *dlx, dlx_item item);
void dlx_paint(struct dlx *dlx, dlx_choice colour);

/* Declares that each option of the `first` items, which are primary, uses exactly one of the
 * `second`. A long search can then check by bipartite matching whether too few of the second
 * remain, which it would otherwise learn only slowly. */
struct dlx_items {
    const dlx_item *items;
    int count;
};
enum { DLX_MOST_MATCHED = 64 };
void dlx_add_matching(struct dlx *dlx, struct dlx_items first, struct dlx_items second);

/* Makes the search weigh every open item at each guess, by how often the item has lately taken
 * part in a failure. That pays where guesses are costly and the items are few. */
void dlx_weigh_failures(struct dlx *dlx);

/* Ends the building. False if the budget ran out: then the matrix can only be cleared or freed. */
bool dlx_seal(struct dlx *dlx, const struct budget *budget);

/* Narrowing the problem, between searches. What is required or forbidden holds for every search
 * until dlx_reset, as does all that the searches learn. */
void dlx_require(struct dlx *dlx, dlx_fact fact);
/* Rules out every solution in which all of these facts hold. No fact may be listed twice. */
void dlx_forbid(struct dlx *dlx, const dlx_fact *facts, int count);
/* Makes searches try this choice before the other choices of its items. */
void dlx_prefer(struct dlx *dlx, dlx_choice choice);
/* Returns the matrix to its state when sealed, and requires these choices. That is quicker than
 * requiring them one by one. */
void dlx_reset(struct dlx *dlx, const dlx_choice *taken, int count);

/* The settings of one search, which borrows the assumptions and budget until the next starts. */
struct dlx_query {
    const dlx_fact *assumptions; /* Facts that must hold, in this search only. */
    int assumption_count;
    bool in_order;        /* Solutions come in lexicographic order of items and options. */
    int64_t max_failures; /* Dead ends after which the search stops; 0 for no limit. */
    const struct budget *budget;
};

enum dlx_result { DLX_FOUND, DLX_EXHAUSTED, DLX_STOPPED };

/* Starts a search; each dlx_next then finds a solution that it has not found before. */
void dlx_start(struct dlx *dlx, struct dlx_query query);
enum dlx_result dlx_next(struct dlx *dlx);
/* Lets the current search run into `more` further dead ends before it stops. */
void dlx_allow_failures(struct dlx *dlx, int64_t more);

/* After a search that found nothing, sets the flags of some assumptions that are enough to leave
 * no solution. `blamed` has a flag for each assumption, all false on entry. */
void dlx_blame(struct dlx *dlx, bool *blamed);

/* These functions read the solution, after dlx_next has returned DLX_FOUND. */
bool dlx_holds(const struct dlx *dlx, dlx_fact fact);
dlx_choice dlx_covering(const struct dlx *dlx, dlx_item primary);
/* Given any choice of an item, returns the choice of that item which the solution takes. */
dlx_choice dlx_taken_among(const struct dlx *dlx, dlx_choice choice);

/* A plan is a matrix as its builder described it, for writing it out. */

enum dlx_role {
    ROLE_PRIMARY,
    ROLE_IMPLIED, /* Primary, but never branched on. */
    ROLE_SECONDARY,
    ROLE_PASSIVE, /* A coloured item: it always has a choice left, and is not branched on. */
};

struct dlx_pair {
    dlx_choice choice;
    int other; /* An item that the choice uses, or a colour that it paints. */
};

/* The plan borrows its arrays from a matrix that has not been sealed. The pairs are in order of
 * choice. */
struct dlx_plan {
    int item_count, choice_count, use_count, paint_count;
    const enum dlx_role *roles;
    const dlx_item *homes; /* For each choice, the item that it was added to. */
    const struct dlx_pair *uses, *paints;
};

struct dlx_plan dlx_plan_of(const struct dlx *dlx);

/* A propagator adds a rule that exact cover cannot state, such as "one loop". The search tells it
 * each fact that it has asked to hear, in order. It draws its conclusions and gives the facts that
 * they rest on, so that the search can learn from them. */

/* A kind embeds this as the first member of its propagator's own state. */
struct dlx_propagator {
    /* Called when a watched choice is taken, with the tag that was given to dlx_watch. */
    void (*hear)(struct dlx_propagator *self, struct dlx *dlx, int tag);
    /* Called on backtracking, to undo all but the first `count` calls of `hear`. */
    void (*rewind)(struct dlx_propagator *self, int count);
    void (*free)(struct dlx_propagator *self);
};

/* Call these before sealing. The matrix owns the propagator from then on. Tags count from 0, and
 * a choice has one at most. */
void dlx_attach(struct dlx *dlx, struct dlx_propagator *propagator);
void dlx_watch(struct dlx *dlx, dlx_choice choice, int tag);

/* Inside `hear`, a propagator opens a reason, adds facts that hold to it, and then draws one or
 * more conclusions from it. To refute what was heard, it concludes the opposite. */
void dlx_open_reason(struct dlx *dlx);
void dlx_because(struct dlx *dlx, dlx_fact fact);
void dlx_conclude(struct dlx *dlx, dlx_fact fact);
/* Whether a propagator must give reasons. Before the first guess they are never read. */
bool dlx_wants_reasons(const struct dlx *dlx);

#endif
