#include "kinds/loop/tables.h"

#include "kinds/loop/traps.h"
#include "puzzle/names.h"

const char *const way_words[DIRECTIONS] = {"up", "right", "down", "left"};
const char *const axis_words[2] = {"up and down", "across"};

static int or_off_board(int index, int off_board)
{
    return index == NOWHERE ? off_board : index;
}

static void lay_out(struct loop_tables *tables, struct size size)
{
    int points = grid_cells(size), edges = grid_edges(size);
    tables->size = size;
    tables->points = NEW(struct loop_point, points + 1);
    tables->edges = NEW(struct loop_edge, edges);
    for (int index = 0; index <= points; index++) {
        int point = index < points ? index : NOWHERE;
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            tables->points[index].next[direction] =
                or_off_board(grid_step(size, point, direction), points);
            tables->points[index].edge[direction] =
                or_off_board(grid_edge(size, point, direction), edges);
        }
    }
    tables->points[points].clue = NO_CLUE;
    for (int edge = 0; edge < edges; edge++) {
        tables->edges[edge].points = grid_edge_ends(size, edge);
        tables->edges[edge].direction = edge < grid_edges_across(size) ? EAST : SOUTH;
    }

    /* The faces form a grid one larger each way, whose outermost ring is outside the loop. */
    static const int up[DIRECTIONS] = {1, 0, 0, 1}, left[DIRECTIONS] = {0, 0, 1, 1};
    struct size lattice = grid_corners(size);
    tables->face_count = grid_cells(lattice);
    tables->faces = NEW(struct loop_face, tables->face_count);
    for (int index = 0; index < tables->face_count; index++) {
        struct loop_face *face = &tables->faces[index];
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int corner = or_off_board(grid_cell(size, grid_row(lattice, index) - up[direction],
                                                grid_column(lattice, index) - left[direction]),
                                      points);
            int edge =
                tables->points[corner].edge[direction_clockwise(direction_opposite(direction))];
            face->corner[direction] = corner;
            face->edge[direction] = edge;
            face->next[direction] = grid_step(lattice, index, direction);
            if (edge < edges)
                tables->edges[edge].faces = (struct ends){index, face->next[direction]};
        }
    }
}

void loop_close(struct reasoning *state)
{
    struct loop_tables *tables = loop_tables(state);
    free(tables->points);
    free(tables->edges);
    free(tables->faces);
    LIST_FREE(tables->required);
    LIST_FREE(tables->queue);
    free(tables);
}

void loop_open(struct reasoning *state, const struct clue_rules *rules)
{
    struct loop_tables *tables = loop_tables(state);
    const clue_value *required = loop_point_clues(state->puzzle);
    if (!tables->points)
        lay_out(tables, puzzle_points(state->puzzle));
    tables->rules = rules;
    tables->required.count = tables->lines = tables->branches = tables->visit = 0;
    for (int index = 0; index < grid_cells(tables->size); index++) {
        struct loop_point *point = &tables->points[index];
        point->clue = required ? (int)required[index] : NO_CLUE;
        point->required_index = tables->required.count;
        if (point->clue != NO_CLUE)
            LIST_PUSH(tables->required, index);
        point->other_end = index;
        point->counts = (struct path_counts){0, point->clue != NO_CLUE};
        point->count[CROSS] = point->count[LINE] = point->visit = 0;
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            point->count[CROSS] += point->edge[direction] == state->slot_count;
    }
    for (int face = 0; face < tables->face_count; face++)
        tables->faces[face].reached[0].visit = tables->faces[face].reached[1].visit = 0;
    for (int edge = 0; edge < state->slot_count; edge++)
        if (state->marks[edge] != UNSET)
            state->ladder->learn(state, (struct fact){state->marks[edge], edge, false});
}

static void set_end(struct loop_tables *tables, int end, int other_end, struct path_counts counts)
{
    tables->points[end].other_end = other_end;
    tables->points[end].counts = counts;
}

void loop_learn(struct reasoning *state, struct fact fact)
{
    struct loop_tables *tables = loop_tables(state);
    struct loop_edge *edge = &tables->edges[fact.slot];
    struct loop_point *one = &tables->points[edge->points.first];
    struct loop_point *other = &tables->points[edge->points.second];
    one->count[fact.value]++;
    other->count[fact.value]++;
    if (fact.value == CROSS)
        return;
    tables->lines++;
    if (tables->branches > 0 || one->count[LINE] > 2 || other->count[LINE] > 2) {
        edge->link = LINK_BRANCHES;
        tables->branches++;
        return;
    }
    edge->link = one->other_end == edge->points.second ? LINK_CLOSES : LINK_JOINS;
    edge->far_ends = (struct ends){one->other_end, other->other_end};
    edge->counts_before[0] = one->counts;
    edge->counts_before[1] = other->counts;
    if (edge->link == LINK_JOINS) {
        struct path_counts both = {one->counts.lines + other->counts.lines + 1,
                                   one->counts.required + other->counts.required};
        set_end(tables, edge->far_ends.first, edge->far_ends.second, both);
        set_end(tables, edge->far_ends.second, edge->far_ends.first, both);
    }
}

void loop_forget(struct reasoning *state, struct fact fact)
{
    struct loop_tables *tables = loop_tables(state);
    const struct loop_edge *edge = &tables->edges[fact.slot];
    tables->points[edge->points.first].count[fact.value]--;
    tables->points[edge->points.second].count[fact.value]--;
    if (fact.value == CROSS)
        return;
    tables->lines--;
    tables->branches -= edge->link == LINK_BRANCHES;
    if (edge->link == LINK_JOINS) {
        set_end(tables, edge->far_ends.first, edge->points.first, edge->counts_before[0]);
        set_end(tables, edge->far_ends.second, edge->points.second, edge->counts_before[1]);
    }
}

void because_edge(struct reasoning *state, int edge)
{
    struct loop_edge *edges = loop_tables(state)->edges;
    if (edge == state->slot_count || !edges[edge].imagined) {
        reasoning_because(state, edge);
    } else if (!edges[edge].cited) {
        edges[edge].cited = true;
        because_advance(state, edges[edge].advance);
    }
}

void because_advance(struct reasoning *state, struct advance advance)
{
    if (advance.after == NOWHERE)
        return;
    because_edge(state, advance.after);
    for (enum direction way = NORTH; !advance.steered && way <= WEST; way++)
        if (way != advance.way)
            because_closed(state, advance.point, way);
    for (int i = 0; i < advance.barred_count; i++)
        loop_tables(state)->rules->because_bars(state, advance.barred_by[i]);
}

void because_closed(struct reasoning *state, int point, enum direction way)
{
    if (exit_mark(state, point, way) == CROSS)
        because_edge(state, exit_edge(state, point, way));
    else if (exit_mark(state, point, way) == UNSET)
        because_exits(state, next_point(state, point, way), LINE);
}

void because_exits(struct reasoning *state, int point, slot_value mark)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (exit_mark(state, point, direction) == mark)
            because_edge(state, exit_edge(state, point, direction));
}

const char *because_anchor(struct reasoning *state, int point)
{
    if (is_required_point(state, point))
        return loop_tables(state)->rules->noun(loop_point(state, point)->clue);
    enum direction direction = NORTH;
    while (exit_mark(state, point, direction) != LINE)
        direction++;
    because_edge(state, exit_edge(state, point, direction));
    return "line";
}

void because_path(struct reasoning *state, int point)
{
    int visit = loop_tables(state)->visit;
    while (loop_point(state, point)->visit != visit) {
        loop_point(state, point)->visit = visit;
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = next_point(state, point, direction);
            if (exit_mark(state, point, direction) == LINE &&
                loop_point(state, next)->visit != visit) {
                because_edge(state, exit_edge(state, point, direction));
                point = next;
                break;
            }
        }
    }
}

int find_left_out(const struct reasoning *state, int from)
{
    struct size size = loop_tables(state)->size;
    int best = from, best_cost = INT32_MAX;
    for (int point = 0; point < grid_cells(size); point++) {
        if (loop_point(state, point)->visit == loop_tables(state)->visit ||
            !is_anchor(state, point))
            continue;
        int cost = grid_distance(size, point, from) +
                   (is_required_point(state, point) ? 0 : grid_cells(size));
        if (cost < best_cost) {
            best = point;
            best_cost = cost;
        }
    }
    return best;
}

void loop_spell(const struct puzzle *puzzle, const int_list *slots, slot_value value,
                struct text *out)
{
    static const char *const verbs[2][2] = {
        [CROSS] = {" is crossed", " are crossed"}, [LINE] = {" is a line", " are lines"}};
    if (slots->count > DIRECTIONS)
        text_format(out, "%s and %d more %s", slot_name(puzzle, slots->items[0]).text,
                    slots->count - 1, puzzle_slot_noun(puzzle, slots->count));
    for (int i = 0; slots->count <= DIRECTIONS && i < slots->count; i++) {
        text_add_separator(out, i, slots->count, "and");
        text_add(out, slot_name(puzzle, slots->items[i]).text);
    }
    text_add(out, verbs[value][slots->count > 1]);
}

int count_points(const struct reasoning *state)
{
    return grid_cells(loop_tables(state)->size);
}
