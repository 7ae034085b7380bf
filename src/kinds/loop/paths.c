/* The techniques that look at the edges of one point, or at the two ends of one path. */
#include "kinds/loop/tables.h"

/* The first three techniques count the edges at one point. They are sound because the loop uses two
 * of those edges or none. */

static void mark_open_exits(struct reasoning *state, int point, slot_value mark)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (exit_mark(state, point, direction) == UNSET)
            reasoning_conclude(state, exit_edge(state, point, direction), mark);
}

void find_full_point(struct reasoning *state, int point)
{
    const int *count = loop_point(state, point)->count;
    if (count[LINE] > 2)
        reasoning_refute(state);
    else if (count[LINE] == 2 && count[CROSS] < 2)
        mark_open_exits(state, point, CROSS);
    if (!reasoning_explaining(state))
        return;
    because_exits(state, point, LINE);
    SAY(state, count[LINE] > 2 ? "But now the line branches at {}" : "{} has its two lines",
        as_point(point));
    GIST(state, "{} has two lines", as_point(point));
}

void find_dead_end(struct reasoning *state, int point)
{
    const int *count = loop_point(state, point)->count;
    if (count[CROSS] != 3)
        return;
    if (count[LINE] > 0)
        reasoning_refute(state);
    else
        mark_open_exits(state, point, CROSS);
    if (!reasoning_explaining(state))
        return;
    because_exits(state, point, CROSS);
    because_exits(state, point, LINE);
    SAY(state, count[LINE] > 0 ? "But now the line has no way on from {}" : "{} is a dead end",
        as_point(point));
    GIST(state, "{} is a dead end", as_point(point));
}

void find_only_way(struct reasoning *state, int point)
{
    const int *count = loop_point(state, point)->count;
    if (count[LINE] == 1 && count[CROSS] == 2)
        mark_open_exits(state, point, LINE);
    if (!reasoning_explaining(state))
        return;
    because_exits(state, point, LINE);
    because_exits(state, point, CROSS);
    SAY(state, "The line at {} has only one way on", as_point(point));
    GIST(state, "only way from {}", as_point(point));
}

static void affected_ends(struct reasoning *state, struct fact fact, int_list *sites)
{
    struct ends points = loop_tables(state)->edges[fact.slot].points;
    LIST_PUSH(*sites, points.first);
    LIST_PUSH(*sites, points.second);
}

const struct sites edge_ends = {count_points, affected_ends};

/* The next techniques keep the loop from closing early. All are sound because there is only one
 * loop, which passes over every required point and line. They do nothing while a what-if has a
 * branching line on the board, since paths cannot be followed then. */

void find_small_loop(struct reasoning *state, int point)
{
    struct loop_tables *tables = loop_tables(state);
    const struct loop_point *end = &tables->points[point];
    if (end->count[LINE] != 1 || tables->branches > 0 || !is_small(tables, end->counts))
        return;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (end->next[direction] == end->other_end && exit_mark(state, point, direction) == UNSET)
            reasoning_conclude(state, end->edge[direction], CROSS);
    if (!reasoning_explaining(state))
        return;
    tables->visit++;
    because_path(state, point);
    int missed = find_left_out(state, point);
    SAY(state, "Joining {} to {} would close a loop without the {} at {}", as_point(point),
        as_point(end->other_end), as_text(because_anchor(state, missed)), as_point(missed));
    GIST(state, "would close a loop");
}

void find_closed_loop(struct reasoning *state, int site)
{
    struct loop_tables *tables = loop_tables(state);
    const struct loop_edge *edge = &tables->edges[site];
    if (state->marks[site] != LINE || edge->link != LINK_CLOSES || tables->branches > 0)
        return;
    bool small = is_small(tables, (struct path_counts){edge->counts_before[0].lines + 1,
                                                       edge->counts_before[0].required});
    if (small)
        reasoning_refute(state);
    for (int other = 0; !small && other < state->slot_count; other++)
        if (state->marks[other] == UNSET)
            reasoning_conclude(state, other, CROSS);
    if (!reasoning_explaining(state))
        return;
    tables->visit++;
    because_path(state, edge->points.first);
    because_exits(state, edge->points.first, LINE);
    if (small) {
        int missed = find_left_out(state, edge->points.first);
        SAY(state, "But now the loop through {} has closed without the {} at {}",
            as_point(edge->points.first), as_text(because_anchor(state, missed)), as_point(missed));
    } else {
        SAY(state, "The loop through {} is complete", as_point(edge->points.first));
    }
}

static void affected_path_end(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct loop_edge *edge = &loop_tables(state)->edges[fact.slot];
    if (fact.value == LINE && edge->link == LINK_JOINS)
        LIST_PUSH(*sites, edge->far_ends.first);
}

static void affected_closing_edge(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value == LINE && loop_tables(state)->edges[fact.slot].link == LINK_CLOSES)
        LIST_PUSH(*sites, fact.slot);
}

const struct sites path_ends = {count_points, affected_path_end};
const struct sites closing_edges = {sites_count_slots, affected_closing_edge};
