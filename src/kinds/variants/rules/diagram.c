/* Unrolls a condition's automaton into a diagram. */
#include "kinds/variants/rules/condition.h"

#include <limits.h>

#include "base/hash.h"

enum { LARGEST_SIDE = 32, MOST_WORK_FOR_PEERS = 60000, MOST_TRANSITIONS_FOR_PEERS = 3000 };

struct builder {
    const struct condition *condition;
    struct unrolling unrolling;
    bool *continues_run; /* For each cell, the result of find_runs. */
    /* Each row is a cell's index, a state, and the digits used in the run so far. */
    struct row_set states;
    int_list node_of;     /* For each automaton state, its node in the diagram. */
    struct row_set nodes; /* Each row is a cell's index, and the node that each digit leads to. */
    struct diagram diagram;
};

/* Splits the cells into runs that must all differ, also splitting before index `split`. Returns for
 * each cell, and one more, whether it continues the previous run. The caller frees that. */
static bool *find_runs(const int_list *cells, const struct peers *peers, int split)
{
    bool *continues = NEW(bool, cells->count + 1);
    for (int i = 1, start = 0; peers && i < cells->count; i++) {
        continues[i] =
            i != split && is_peer_of_all(peers, cells->items[i], &cells->items[start], i - start);
        start = continues[i] ? start : i;
    }
    return continues;
}

/* Returns the node for the ways to fill the cells from `index` on, or NO_NODE if there is none. */
static int unroll(struct builder *builder, int index, struct automaton_state state, uint32_t used)
{
    const struct condition *condition = builder->condition;
    if (index == condition->cells.count)
        return END_NODE;
    used = builder->continues_run[index] ? used : 0;
    int number =
        row_set_add(&builder->states, (int[]){index, state.amount, state.digit, (int)used});
    if (number < builder->node_of.count)
        return builder->node_of.items[number];
    LIST_PUSH(builder->node_of, NO_NODE);
    builder->diagram.work += condition->side;
    builder->diagram.cut_short = builder->diagram.work > builder->unrolling.most_work;

    const slot_value *marks = builder->unrolling.marks;
    slot_value mark = marks ? marks[condition->cells.items[index]] : UNSET;
    int row[1 + LARGEST_SIDE];
    row[0] = index;
    bool alive = false;
    for (int digit = 1; digit <= condition->side; digit++) {
        struct automaton_state next = state;
        struct turn turn = {index, digit, index == condition->cells.count - 1};
        uint32_t bit = UINT32_C(1) << (digit - 1);
        bool fits = !builder->diagram.cut_short && !(used & bit) &&
                    (mark == UNSET || mark == digit) && condition->step(condition, &next, turn);
        row[digit] = fits ? unroll(builder, index + 1, next, used | bit) : NO_NODE;
        alive |= row[digit] != NO_NODE;
    }
    /* Equal rows share a node, so only a new row adds transitions. */
    int known = builder->nodes.count, node = alive ? row_set_add(&builder->nodes, row) : NO_NODE;
    for (int digit = 1; node == known && digit <= condition->side; digit++)
        if (row[digit] != NO_NODE)
            LIST_PUSH(builder->diagram.transitions,
                      (struct transition){node, row[digit], index, digit});
    return builder->node_of.items[number] = node;
}

struct diagram diagram_new(const struct condition *condition, struct unrolling unrolling)
{
    struct builder builder = {condition, unrolling,
                              find_runs(&condition->cells, unrolling.peers, NOWHERE),
                              .states = {.width = 4}, .nodes = {.width = 1 + condition->side}};
    row_set_add(&builder.nodes, (int[1 + LARGEST_SIDE]){condition->cells.count}); /* END_NODE. */
    builder.diagram.root = unroll(&builder, 0, (struct automaton_state){0}, 0);
    free(builder.continues_run);
    row_set_free(&builder.states);
    row_set_free(&builder.nodes);
    LIST_FREE(builder.node_of);
    return builder.diagram;
}

/* If their order does not matter, reorders the cells so that those which must differ are next to
 * each other. The added cells of a sum stay before the subtracted ones. */
static void gather_runs(struct condition *condition, const struct peers *peers)
{
    int *cells = condition->cells.items;
    for (int i = 1, start = 0; condition->any_order && i < condition->cells.count; i++) {
        int next = i, end = i < condition->added ? condition->added : condition->cells.count;
        while (next < end && !is_peer_of_all(peers, cells[next], &cells[start], i - start))
            next++;
        if (next == end || i == condition->added)
            next = start = i;
        int cell = cells[next];
        cells[next] = cells[i];
        cells[i] = cell;
    }
}

int_list condition_find_runs(struct condition *condition, const struct peers *peers)
{
    gather_runs(condition, peers);
    bool *continues = find_runs(&condition->cells, peers, condition->added);
    int_list starts = {0};
    for (int i = 0; i <= condition->cells.count; i++)
        if (!continues[i])
            LIST_PUSH(starts, i);
    free(continues);
    return starts;
}

struct diagram diagram_with_peers(struct condition *condition, const struct peers *peers,
                                  int *spare_work)
{
    gather_runs(condition, peers);
    struct diagram diagram = diagram_new(
        condition,
        (struct unrolling){.peers = peers, .most_work = MIN(*spare_work, MOST_WORK_FOR_PEERS)});
    *spare_work -= diagram.work;
    if (!diagram.cut_short && diagram.transitions.count <= MOST_TRANSITIONS_FOR_PEERS)
        return diagram;
    LIST_FREE(diagram.transitions);
    return diagram_new(condition, (struct unrolling){.most_work = INT_MAX});
}
