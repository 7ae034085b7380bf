/* diagram.h: a condition's automaton, unrolled over its cells. Each path from the root to the end
 * is one way to fill them, and states with the same future are one node. A diagram owns its array.
 */
#ifndef KINDS_VARIANTS_RULES_DIAGRAM_H
#define KINDS_VARIANTS_RULES_DIAGRAM_H

#include "kinds/variants/rules/condition.h"
#include "puzzle/house.h"
#include "puzzle/position.h"

enum { END_NODE = 0, NO_NODE = -1 };

/* Transitions lead to nodes with lower numbers. Those from one node are together, in the order of
 * the nodes, so the root is the last. */
struct transition {
    int from, to;
    int index, digit; /* The condition's cell, and what it holds. */
};

struct diagram {
    int root; /* NO_NODE if there is no way. */
    LIST(struct transition) transitions;
    int work;       /* How many digits were tried in building it. */
    bool cut_short; /* The work ran out, so the diagram is incomplete and must not be used. */
};

struct unrolling {
    const slot_value *marks; /* Optional. Only ways that agree with these marks are kept. */
    /* Optional. No digit may repeat in a run of cells that are all peers. */
    const struct peers *peers;
    int most_work;
};

struct diagram diagram_new(const struct condition *condition, struct unrolling unrolling);
void diagram_free(struct diagram *diagram);

/* Lists where each run of cells that all are peers starts, and then the end. It may put the cells
 * in another order. No run has both cells that a sum adds and cells that it takes away. */
int_list condition_find_runs(struct condition *condition, const struct peers *peers);

/* Returns the diagram that forbids repeats among peers if that is small, and otherwise the plain
 * one. It may reorder the condition's cells. The work spent on the first is taken from
 * *spare_work. */
struct diagram diagram_with_peers(struct condition *condition, const struct peers *peers,
                                  int *spare_work);

#endif
