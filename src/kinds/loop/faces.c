/* The techniques that work out which faces (grid squares) are inside the loop and which outside. */
#include "kinds/loop/tables.h"
#include "puzzle/names.h"

/* One step from a face to another: over one of its four edges, or by a leap over a clue. */
struct stride {
    int face; /* The face that the step reaches, or NOWHERE if it cannot be taken. */
    int edge; /* The edge that is stepped over; NOWHERE for a leap over a clue. */
    bool swaps_side;
};

static inline struct stride stride_from(const struct reasoning *state, int from, int way)
{
    const struct stepping *stepping = &loop_tables(state)->stepping;
    const struct loop_face *face = &loop_tables(state)->faces[from];
    if (way < DIRECTIONS) {
        slot_value mark = state->marks[face->edge[way]];
        bool known = mark == CROSS || (mark == LINE && stepping->over_lines);
        return (struct stride){known ? face->next[way] : NOWHERE, face->edge[way], mark == LINE};
    }
    return (struct stride){stepping->leap(state, from, way - DIRECTIONS), NOWHERE, true};
}

void survey_faces(struct reasoning *state, struct stepping stepping)
{
    struct loop_tables *tables = loop_tables(state);
    struct loop_face *faces = tables->faces;
    int_list *queue = &tables->queue;
    tables->stepping = stepping;
    for (int face = 0; face < tables->face_count; face++)
        faces[face].region = faces[face].first_door = NOWHERE;
    for (int first = 0; first < tables->face_count; first++) {
        if (faces[first].region != NOWHERE)
            continue;
        faces[first].region = first;
        faces[first].side = queue->count = 0;
        LIST_PUSH(*queue, first);
        for (int i = 0; i < queue->count; i++) {
            for (int way = 0; way < DIRECTIONS + tables->stepping.leap_count; way++) {
                struct stride stride = stride_from(state, queue->items[i], way);
                if (stride.face == NOWHERE || faces[stride.face].region != NOWHERE)
                    continue;
                faces[stride.face].region = first;
                faces[stride.face].side = faces[queue->items[i]].side ^ stride.swaps_side;
                LIST_PUSH(*queue, stride.face);
            }
        }
        faces[first].region_size = queue->count;
    }
    state->effort.work += 2 * tables->face_count;
}

/* Returns how the search reached a node, which is 2 * face + the side of the loop (0 or 1). */
static struct crossing *crossing_at(const struct loop_tables *tables, int node)
{
    return &tables->faces[node / 2].reached[node % 2];
}

static bool is_beyond_border(const struct loop_face *face)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (face->next[direction] == NOWHERE)
            return true;
    return false;
}

/* Queues a node that the walk has not met yet. The faces beyond the border count as one place, so
 * reaching one of them reaches them all. */
static void reach_node(struct reasoning *state, int node, struct crossing crossing)
{
    struct loop_tables *tables = loop_tables(state);
    if (crossing_at(tables, node)->visit == tables->visit)
        return;
    *crossing_at(tables, node) = crossing;
    LIST_PUSH(tables->queue, node);
    if (!is_beyond_border(&tables->faces[node / 2]))
        return;
    for (int face = 0; face < tables->face_count; face++) {
        int other = 2 * face + node % 2;
        if (other == node || !is_beyond_border(&tables->faces[face]))
            continue;
        *crossing_at(tables, other) = (struct crossing){tables->visit, node, state->slot_count, 0};
        LIST_PUSH(tables->queue, other);
    }
}

struct walk explain_walk(struct reasoning *state, struct ends faces, int edge)
{
    struct loop_tables *tables = loop_tables(state);
    bool differ = tables->faces[faces.first].side != tables->faces[faces.second].side;
    int goal = 2 * faces.second + differ, swaps = 0, across = tables->size.columns + 1;
    tables->queue.count = 0;
    reach_node(state, 2 * faces.first, (struct crossing){++tables->visit, .from = NOWHERE});
    for (int i = 0; crossing_at(tables, goal)->visit != tables->visit; i++) {
        int node = tables->queue.items[i];
        for (int way = 0; way < DIRECTIONS + tables->stepping.leap_count; way++) {
            struct stride stride = stride_from(state, node / 2, way);
            if (stride.face != NOWHERE && (edge == NOWHERE || stride.edge != edge))
                reach_node(state, 2 * stride.face + (node % 2 ^ stride.swaps_side),
                           (struct crossing){tables->visit, node, stride.edge, way});
        }
    }

    /* Only a walk that goes beyond the border shows which side of the loop is the inside. */
    enum loop_side sides[2] = {SIDE_A, SIDE_B};
    for (int node = goal; node != NOWHERE; node = crossing_at(tables, node)->from) {
        if (is_beyond_border(&tables->faces[node / 2])) {
            sides[node % 2] = SIDE_OUTSIDE;
            sides[1 - node % 2] = SIDE_INSIDE;
        }
    }
    for (int node = goal;; node = crossing_at(tables, node)->from) {
        const struct crossing *step = crossing_at(tables, node);
        reasoning_annotate(state, (struct annotation){ANNOTATION_SIDE, .row = node / 2 / across,
                                                      .column = node / 2 % across,
                                                      .side = sides[node % 2]});
        if (step->from == NOWHERE)
            return (struct walk){swaps, sides[0]};
        swaps += node % 2 != step->from % 2;
        if (step->edge == NOWHERE)
            tables->stepping.because_leap(state, step->from / 2, step->way - DIRECTIONS);
        else
            reasoning_because(state, step->edge);
    }
}

/* Decides an edge from its two faces: a line if one is inside the loop and the other outside, and a
 * cross if both are on the same side. */
void find_sides(struct reasoning *state, int site)
{
    static const char *const alike[] = {[SIDE_OUTSIDE] = "Both sides are out",
                                        [SIDE_INSIDE] = "Both sides are in",
                                        [SIDE_A] = "The sides are both in or both out"};
    const struct loop_tables *tables = loop_tables(state);
    const struct loop_edge *edge = &tables->edges[site];
    const struct loop_face *one = &tables->faces[edge->faces.first];
    const struct loop_face *other = &tables->faces[edge->faces.second];
    bool differ = one->side != other->side;
    if (one->region == other->region)
        reasoning_conclude(state, site, differ ? LINE : CROSS);
    if (!reasoning_explaining(state))
        return;
    struct walk walk = explain_walk(state, edge->faces, site);
    SAY(state,
        "Walk {} from one side of an edge round to the other{}. You step over {} "
        "line{}{}, and a line takes you into the loop or out of it. {}",
        as_text(puzzle_has_corners(state->puzzle) ? "through the cells" : "between the cells"),
        as_text(walk.start == SIDE_A ? "" : ", by way of the outside"), as_number(walk.swaps),
        as_text(plural(walk.swaps)),
        as_text(tables->stepping.leap ? tables->stepping.leap_words : ""),
        as_text(differ ? "One side is in and the other out" : alike[walk.start]));
}

void survey_sides(struct reasoning *state)
{
    survey_faces(state, (struct stepping){.over_lines = true});
}

/* The techniques that ask which points the loop can reach. */

/* Lists in the queue the points reachable from `start` without passing a cross or the two `doors`.
 * Returns the first that is known to be on the loop, or NOWHERE; `to_anchor` stops there. */
static int spread(struct reasoning *state, int start, struct ends doors, bool to_anchor)
{
    struct loop_tables *tables = loop_tables(state);
    int anchor = NOWHERE;
    tables->points[start].visit = ++tables->visit;
    tables->queue.count = 0;
    LIST_PUSH(tables->queue, start);
    for (int i = 0; i < tables->queue.count && !(to_anchor && anchor != NOWHERE); i++) {
        const struct loop_point *point = &tables->points[tables->queue.items[i]];
        if (anchor == NOWHERE && is_anchor(state, tables->queue.items[i]))
            anchor = tables->queue.items[i];
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int edge = point->edge[direction], next = point->next[direction];
            if (state->marks[edge] == CROSS || tables->points[next].visit == tables->visit ||
                edge == doors.first || edge == doors.second)
                continue;
            tables->points[next].visit = tables->visit;
            LIST_PUSH(tables->queue, next);
        }
    }
    state->effort.work += tables->queue.count;
    return anchor;
}

/* Cites the crosses that enclose the points which spread() last listed. */
static void because_fenced(struct reasoning *state)
{
    const struct loop_tables *tables = loop_tables(state);
    for (int i = 0; i < tables->queue.count; i++) {
        const struct loop_point *point = &tables->points[tables->queue.items[i]];
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            if (state->marks[point->edge[direction]] == CROSS &&
                tables->points[point->next[direction]].visit != tables->visit)
                reasoning_because(state, point->edge[direction]);
    }
}

static const struct ends no_doors = {NOWHERE, NOWHERE};

void survey_reach(struct reasoning *state)
{
    struct loop_tables *tables = loop_tables(state);
    tables->main_anchor = tables->required.count > 0 ? tables->required.items[0] : NOWHERE;
    for (int edge = 0; edge < state->slot_count && tables->main_anchor == NOWHERE; edge++)
        if (state->marks[edge] == LINE)
            tables->main_anchor = tables->edges[edge].points.first;
    if (tables->main_anchor == NOWHERE)
        return;
    spread(state, tables->main_anchor, no_doors, false);
    tables->main_visit = tables->visit;
}

/* Crosses out every edge of an area that crosses have sealed off from the loop. If the area holds a
 * point that the loop must visit, reports a contradiction instead. */
void find_sealed_pocket(struct reasoning *state, int point)
{
    struct loop_tables *tables = loop_tables(state);
    if (tables->main_anchor == NOWHERE || tables->points[point].visit >= tables->main_visit ||
        tables->points[point].count[CROSS] == DIRECTIONS)
        return;
    int stranded = spread(state, point, no_doors, false);
    if (stranded != NOWHERE)
        reasoning_refute(state);
    for (int i = 0; i < tables->queue.count; i++)
        for (enum direction direction = EAST; direction <= SOUTH; direction++)
            reasoning_conclude(state, exit_edge(state, tables->queue.items[i], direction), CROSS);
    if (!reasoning_explaining(state))
        return;
    because_fenced(state);
    const char *main = because_anchor(state, tables->main_anchor);
    if (stranded != NOWHERE)
        SAY(state, "But now crosses part the {} at {} from the {} at {}",
            as_text(because_anchor(state, stranded)), as_point(stranded), as_text(main),
            as_point(tables->main_anchor));
    else
        SAY(state, "Crosses seal {} off from the loop", as_points(&tables->queue));
}

/* Returns the regions of the two faces beside an edge, the smaller region first. */
static struct ends regions_beside(const struct loop_tables *tables, int edge)
{
    int one = tables->faces[tables->edges[edge].faces.first].region;
    int other = tables->faces[tables->edges[edge].faces.second].region;
    int excess = tables->faces[one].region_size - tables->faces[other].region_size;
    return (excess ? excess < 0 : one < other) ? (struct ends){one, other}
                                               : (struct ends){other, one};
}

/* Prepares for find_two_doors by listing each undecided edge under the smaller region beside it.
 * Two edges between the same two regions are the only links between two parts of the board. */
void survey_doors(struct reasoning *state)
{
    struct loop_tables *tables = loop_tables(state);
    survey_faces(state, (struct stepping){.over_lines = false});
    for (int edge = 0; edge < state->slot_count; edge++) {
        if (state->marks[edge] != UNSET)
            continue;
        struct loop_face *owner = &tables->faces[regions_beside(tables, edge).first];
        tables->edges[edge].next_door = owner->first_door;
        owner->first_door = edge;
    }
}

/* If just two edges link two parts of the board that the loop must both visit, makes both lines:
 * the loop leaves by one and comes back by the other. */
void find_two_doors(struct reasoning *state, int edge)
{
    const struct loop_tables *tables = loop_tables(state);
    if (state->marks[edge] != UNSET)
        return;
    struct ends regions = regions_beside(tables, edge), points = tables->edges[edge].points;
    struct ends doors = {edge, tables->edges[edge].next_door};
    for (; doors.second != NOWHERE;
         doors.second = tables->edges[doors.second].next_door, state->effort.work++)
        if (regions.first != regions.second &&
            regions_beside(tables, doors.second).second == regions.second &&
            spread(state, points.first, doors, true) != NOWHERE &&
            spread(state, points.second, doors, true) != NOWHERE)
            break;
    if (doors.second == NOWHERE)
        return;
    reasoning_conclude(state, doors.first, LINE);
    reasoning_conclude(state, doors.second, LINE);
    if (!reasoning_explaining(state))
        return;
    int far = spread(state, points.second, doors, false), far_size = tables->queue.count;
    int near = spread(state, points.first, doors, false);
    if (far_size < tables->queue.count) {
        far = near;
        near = spread(state, points.second, doors, false);
    }
    because_fenced(state);
    for (int i = 0; i < tables->queue.count && !puzzle_has_corners(state->puzzle); i++)
        reasoning_show_region(state, tables->queue.items[i]);
    const char *near_noun = because_anchor(state, near);
    SAY(state,
        "The loop must get from the {} at {} to the {} at {} and back again. Crosses "
        "leave the region of the first just two exits",
        as_text(near_noun), as_point(near), as_text(because_anchor(state, far)), as_point(far));
    GIST(state, "a region's only exits are {} and {}",
         as_words(slot_name(state->puzzle, doors.first).text),
         as_words(slot_name(state->puzzle, doors.second).text));
}
