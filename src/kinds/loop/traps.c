#include "kinds/loop/traps.h"

static const struct obstacle no_obstacle;

/* Returns what stops a line from leaving the point this way, clues aside: a cross, a branch, or a
 * loop that would close too early. */
static struct obstacle loop_obstacle(const struct imagining *imagining, int point,
                                     enum direction way)
{
    struct reasoning *state = imagining->state;
    struct loop_tables *tables = loop_tables(state);
    int next = next_point(state, point, way);
    bool crossed = exit_mark(state, point, way) == CROSS;
    if (crossed || is_full(state, next)) {
        if (imagining->cite)
            because_closed(state, point, way);
        return crossed ? (struct obstacle){"have no room to go straight on from", .point = point}
                       : (struct obstacle){"make a branch at", .point = next};
    }
    if (tables->points[point].other_end != next || !is_small(tables, tables->points[point].counts))
        return no_obstacle;
    struct obstacle obstacle = {"close a small loop at", next, .is_small_loop = true,
                                .closing_edge = exit_edge(state, point, way)};
    if (imagining->cite) {
        tables->visit++;
        because_path(state, point);
        obstacle.left_out = find_left_out(state, point);
        because_anchor(state, obstacle.left_out);
    }
    return obstacle;
}

static struct obstacle draw(const struct imagining *imagining, struct advance advance)
{
    struct reasoning *state = imagining->state;
    struct obstacle obstacle = loop_obstacle(imagining, advance.point, advance.way);
    if (obstacle.what) {
        if (imagining->cite)
            because_advance(state, advance);
        return obstacle;
    }
    int slot = exit_edge(state, advance.point, advance.way);
    struct loop_edge *edge = &loop_tables(state)->edges[slot];
    edge->imagined = true;
    edge->cited = false;
    edge->advance = advance;
    reasoning_learn(state, (struct fact){LINE, slot, false}, NO_SOURCE);
    state->effort.work++;
    if (!imagining->rules || !imagining->rules->check)
        return no_obstacle;
    obstacle = imagining->rules->check(imagining, edge->points.first);
    return obstacle.what ? obstacle : imagining->rules->check(imagining, edge->points.second);
}

/* Whether an edge is undecided, and leads to a point that has room for it. */
static bool is_open(const struct reasoning *state, int point, enum direction way)
{
    return exit_mark(state, point, way) == UNSET && !is_full(state, next_point(state, point, way));
}

/* Counts the directions in which the line can continue, and sets advance->way to one of them. */
static int count_ways_on(const struct imagining *imagining, struct advance *advance)
{
    const struct clue_rules *rules = imagining->rules;
    advance->steered =
        rules && rules->steer && rules->steer(imagining->state, advance->point, advance->way);
    advance->barred_count = 0;
    int count = advance->steered;
    for (enum direction way = NORTH; !advance->steered && way <= WEST; way++) {
        if (!is_open(imagining->state, advance->point, way))
            continue;
        int clue =
            rules && rules->bars ? rules->bars(imagining->state, advance->point, way) : NOWHERE;
        if (clue != NOWHERE) {
            advance->barred_by[advance->barred_count++] = clue;
        } else {
            advance->way = way;
            count++;
        }
    }
    return count;
}

/* Extends a hypothetical line while it has only one way on, and returns any obstacle it meets. */
static struct obstacle follow(const struct imagining *imagining, int point, enum direction way)
{
    struct reasoning *state = imagining->state;
    struct advance advance = {point, way, .after = NOWHERE};
    for (int drawn = 0;; drawn++) {
        advance.after = exit_edge(state, advance.point, advance.way);
        advance.point = next_point(state, advance.point, advance.way);
        if (is_full(state, advance.point))
            return no_obstacle;
        int ways = count_ways_on(imagining, &advance);
        if (ways == 0) {
            if (imagining->cite) {
                because_advance(state, advance);
                because_closed(state, advance.point, advance.way);
            }
            return (struct obstacle){"meet a dead end at", .point = advance.point};
        }
        if (ways > 1 || (imagining->reach > 0 && drawn == imagining->reach))
            return no_obstacle;
        struct obstacle obstacle = draw(imagining, advance);
        if (obstacle.what)
            return obstacle;
    }
}

static struct obstacle draw_and_follow(const struct imagining *imagining, int point,
                                       enum direction way)
{
    int next = next_point(imagining->state, point, way);
    struct obstacle obstacle = draw(imagining, (struct advance){point, way, .after = NOWHERE});
    if (!obstacle.what)
        obstacle = follow(imagining, point, way);
    return obstacle.what ? obstacle : follow(imagining, next, direction_opposite(way));
}

struct obstacle imagine_cross(struct imagining *imagining, int edge, const int *lines, int count)
{
    struct reasoning *state = imagining->state;
    struct loop_edge *edges = loop_tables(state)->edges;
    imagining->start = state->trail.count;
    edges[edge].imagined = edges[edge].cited = true;
    reasoning_learn(state, (struct fact){CROSS, edge, false}, NO_SOURCE);
    struct obstacle obstacle = no_obstacle;
    for (int i = 0; i < count && !obstacle.what; i++) {
        const struct loop_edge *line = &edges[lines[i]];
        bool full = is_full(state, line->points.first);
        if (state->marks[lines[i]] == UNSET)
            obstacle =
                draw_and_follow(imagining, full ? line->points.second : line->points.first,
                                full ? direction_opposite(line->direction) : line->direction);
    }
    return obstacle;
}

void imagined_rub_out(const struct imagining *imagining)
{
    struct reasoning *state = imagining->state;
    for (int i = imagining->start; i < state->trail.count; i++)
        loop_tables(state)->edges[state->trail.items[i].slot].imagined = false;
    reasoning_rewind(state, imagining->start);
}

const int_list *imagined_show(const struct imagining *imagining)
{
    struct reasoning *state = imagining->state;
    state->scratch.count = 0;
    for (int i = imagining->start + 1; i < state->trail.count; i++) {
        struct fact line = state->trail.items[i];
        const struct loop_edge *edge = &loop_tables(state)->edges[line.slot];
        if (!edge->cited)
            continue;
        reasoning_annotate(state, (struct annotation){ANNOTATION_MARK, .mark = line});
        LIST_PUSH(state->scratch, next_point(state, edge->advance.point, edge->advance.way));
    }
    return &state->scratch;
}

/* The trap techniques below are sound because every step of the hypothetical line is forced, and
 * the loop must use one of the trapped point's exits. Each runs twice: once to find a trap, and
 * again to cite only the marks that the trap depends on. */

bool trap_blocks(const struct imagining *imagining, struct trap *trap, enum direction way)
{
    slot_value mark = exit_mark(imagining->state, trap->at.point, way);
    if (mark == CROSS && imagining->cite)
        because_closed(imagining->state, trap->at.point, way);
    if (mark != UNSET)
        return mark == CROSS;
    struct imagining second = *imagining;
    second.reach = ESCAPE_REACH;
    second.start = second.state->trail.count;
    struct obstacle obstacle = draw_and_follow(&second, trap->at.point, way);
    imagined_rub_out(&second);
    if (obstacle.what)
        trap->ways[trap->count++] = (struct blocked_way){way, obstacle};
    return obstacle.what;
}

static bool traps_end(const struct imagining *imagining, struct trap *trap, bool own)
{
    struct reasoning *state = imagining->state;
    if (loop_point(state, trap->at.point)->count[LINE] != 1)
        return false;
    enum direction back = NORTH;
    while (exit_mark(state, trap->at.point, back) != LINE)
        back++;
    if (loop_tables(state)->edges[exit_edge(state, trap->at.point, back)].imagined != own)
        return false;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (way != back && !trap_blocks(imagining, trap, way))
            return false;
    if (imagining->cite)
        because_exits(state, trap->at.point, LINE);
    trap->at.what = own ? "be stuck at" : "trap the loose end at";
    return true;
}

static bool pushes_end(const struct imagining *imagining, struct trap *trap)
{
    struct reasoning *state = imagining->state;
    struct imagining quiet = *imagining;
    quiet.cite = false;
    if (loop_point(state, trap->at.point)->count[LINE] != 1)
        return false;
    int left = NOWHERE;
    for (enum direction way = NORTH; way <= WEST; way++) {
        if (exit_mark(state, trap->at.point, way) != UNSET ||
            trap_blocks(&quiet, &(struct trap){.at.point = trap->at.point}, way))
            continue;
        if (left != NOWHERE)
            return false;
        left = (int)way;
    }
    for (enum direction way = NORTH; imagining->cite && way <= WEST; way++)
        if ((int)way != left)
            trap_blocks(imagining, trap, way);
    if (imagining->cite)
        because_exits(state, trap->at.point, LINE);
    trap->at.what = "push the loose end at";
    if (left == NOWHERE)
        return false;

    /* The one way out is followed for as long as the line has no choice. */
    enum direction way = (enum direction)left;
    struct imagining far = {state, imagining->rules, imagining->cite, .start = state->trail.count};
    struct obstacle obstacle = draw_and_follow(&far, trap->at.point, way);
    if (far.cite)
        imagined_show(&far);
    imagined_rub_out(&far);
    if (far.cite)
        reasoning_show_supposed(state,
                                (struct fact){LINE, exit_edge(state, trap->at.point, way), false});
    trap->ways[trap->count++] = (struct blocked_way){way, obstacle};
    return obstacle.what;
}

bool traps_any_end(const struct imagining *imagining, struct trap *trap)
{
    return traps_end(imagining, trap, true) || traps_end(imagining, trap, false);
}

static bool traps_own_end(const struct imagining *imagining, struct trap *trap)
{
    return traps_end(imagining, trap, true);
}

static bool traps_other_end(const struct imagining *imagining, struct trap *trap)
{
    return traps_end(imagining, trap, false);
}

void say_trap_after(struct reasoning *state, const struct term opening[OPENING_TERMS],
                    const struct trap *trap)
{
#define IT_WOULD "{}{}{}{}{}{}{} would {} {}"
    static const char *const patterns[DIRECTIONS] = {
        IT_WOULD,
        IT_WOULD ". Going {} it would {} {}",
        IT_WOULD ". Going {} it would {} {}, and going {} it would {} {}",
        IT_WOULD ". Going {} it would {} {}, going {} it would {} {}, and going {} it would {} {}",
    };
#undef IT_WOULD
    enum { TERMS_PER_WAY = 3 };
    struct term terms[OPENING_TERMS + TERMS_PER_WAY * DIRECTIONS] = {0};
    int count = 0;
    for (; count < OPENING_TERMS; count++)
        terms[count] = opening[count];
    terms[count++] = as_text(trap->at.what);
    terms[count++] = (trap->at.in_cell ? as_cell : as_point)(trap->at.point);
    for (int i = 0; i < trap->count; i++) {
        enum direction way = trap->ways[i].way;
        struct obstacle met = trap->ways[i].obstacle;
        terms[count++] = as_text(trap->goes_through ? axis_words[way % 2] : way_words[way]);
        terms[count++] = as_text(met.what);
        terms[count++] = (met.in_cell ? as_cell : as_point)(met.point);
    }
    reasoning_say(state, patterns[trap->count], terms);
}

/* Crosses the edge if a line there would trap a point, as judged by `test`, or with a NULL test
 * would meet an obstacle. If an explanation is wanted, draws the line again while citing premises,
 * and returns true with the line still on the board and `trap` filled in. */
static bool cross_if_wrong(struct imagining *imagining, int edge, trap_test *test,
                           struct trap *trap)
{
    struct reasoning *state = imagining->state;
    const struct loop_edge *line = &loop_tables(state)->edges[edge];
    /* Paths cannot be followed while some line branches. */
    if (state->marks[edge] != UNSET || loop_tables(state)->branches > 0 ||
        is_full(state, line->points.first))
        return false;
    imagining->start = state->trail.count;
    struct obstacle met = draw_and_follow(imagining, line->points.first, line->direction);
    int trapped = test && !met.what ? find_trapped(imagining, test) : NOWHERE;
    imagined_rub_out(imagining);
    if (test ? trapped != NOWHERE : met.what && (met.is_small_loop || !imagining->only_loops))
        reasoning_conclude(state, edge, CROSS);
    imagining->cite = reasoning_explaining(state);
    if (!imagining->cite)
        return false;
    reasoning_show_supposed(state, (struct fact){LINE, edge, false});
    trap->at = draw_and_follow(imagining, line->points.first, line->direction);
    if (test)
        trap->at.point = trapped;
    return !test || test(imagining, trap);
}

static void find_forced_loop(struct reasoning *state, int edge, const struct clue_rules *rules,
                             const char *going)
{
    struct imagining imagining = {state, rules, .only_loops = true};
    struct trap trap = {0};
    if (!cross_if_wrong(&imagining, edge, NULL, &trap))
        return;
    struct ends points = loop_tables(state)->edges[edge].points;
    imagined_show(&imagining);
    reasoning_show_supposed(state, (struct fact){LINE, trap.at.closing_edge, false});
    SAY(state, "A line from {} to {}{} would close a loop without the {} at {}",
        as_point(points.first), as_point(points.second), as_text(going),
        as_text(because_anchor(state, trap.at.left_out)), as_point(trap.at.left_out));
    imagined_rub_out(&imagining);
}

void find_corridor_loop(struct reasoning *state, int edge)
{
    struct ends ends = loop_tables(state)->edges[edge].points;
    const int *one = loop_point(state, ends.first)->count,
              *other = loop_point(state, ends.second)->count;
    /* Skip an edge with a choice of ways on at both ends: a line there forces nothing. */
    if (one[LINE] > 0 || one[CROSS] >= 2 || other[LINE] > 0 || other[CROSS] >= 2)
        find_forced_loop(state, edge, NULL, " would have only one way on, and");
}

void find_clue_loop(struct reasoning *state, int edge)
{
    find_forced_loop(state, edge, loop_tables(state)->rules->guide,
                     loop_tables(state)->rules->going);
}

int find_trapped(const struct imagining *imagining, trap_test *test)
{
    const struct reasoning *state = imagining->state;
    const struct loop_edge *edges = loop_tables(state)->edges;
    struct ends ends = edges[LIST_LAST(state->trail).slot].far_ends;
    for (int i = imagining->start; i < state->trail.count; i++) {
        struct ends points = edges[state->trail.items[i].slot].points;
        for (int j = 0; j < 2 * DIRECTIONS; j++) {
            int point =
                next_point(state, j % 2 ? points.second : points.first, (enum direction)(j / 2));
            if (test(imagining, &(struct trap){.at.point = point}))
                return point;
        }
    }
    if (test(imagining, &(struct trap){.at.point = ends.first}))
        return ends.first;
    return test(imagining, &(struct trap){.at.point = ends.second}) ? ends.second : NOWHERE;
}

void find_trap(struct reasoning *state, int edge, trap_test *test)
{
    struct imagining imagining = {state, loop_tables(state)->rules, .reach = test ? LINE_REACH : 0};
    struct trap trap = {0};
    if (!cross_if_wrong(&imagining, edge, test, &trap))
        return;
    struct ends points = loop_tables(state)->edges[edge].points;
    const int_list *onward = imagined_show(&imagining);
    const struct term opening[OPENING_TERMS] = {as_text("A line from "),
                                                as_point(points.first),
                                                as_text(" to "),
                                                as_point(points.second),
                                                as_text(onward->count ? ", forced on to " : ""),
                                                as_points(onward),
                                                as_text(onward->count ? "," : "")};
    say_trap_after(state, opening, &trap);
    imagined_rub_out(&imagining);
}

void find_blind_alley(struct reasoning *state, int edge)
{
    find_trap(state, edge, NULL);
    if (!reasoning_has_pending(state))
        find_trap(state, edge, traps_own_end);
}

void find_trapped_end(struct reasoning *state, int edge)
{
    find_trap(state, edge, traps_other_end);
}

void find_pushed_end(struct reasoning *state, int edge)
{
    find_trap(state, edge, pushes_end);
}

static void enter_room(struct loop_tables *tables, int point)
{
    if (tables->points[point].visit != tables->visit)
        LIST_PUSH(tables->queue, point);
    tables->points[point].visit = tables->visit;
}

/* Whether the area reachable from a loose end (its room) is small and lacks part of the loop. */
static bool shuts_room(const struct imagining *imagining, struct trap *trap)
{
    struct reasoning *state = imagining->state;
    struct loop_tables *tables = loop_tables(state);
    if (tables->points[trap->at.point].count[LINE] != 1)
        return false;
    struct path_counts held = {0};
    tables->visit++;
    int_list *room = &tables->queue;
    room->count = 0;
    enter_room(tables, trap->at.point);
    for (int i = 0; i < room->count; i++, state->effort.work++) {
        if (i == LARGEST_ROOM)
            return false;
        int index = room->items[i];
        const struct loop_point *point = &tables->points[index];
        if (index <= point->other_end)
            held = (struct path_counts){held.lines + point->counts.lines,
                                        held.required + point->counts.required};
        enter_room(tables, point->other_end);
        for (enum direction way = NORTH; way <= WEST; way++)
            if (is_open(state, index, way))
                enter_room(tables, point->next[way]);
    }
    /* Cite the marks that enclose the area, and the paths between its loose ends. */
    for (int i = 0; imagining->cite && i < room->count; i++)
        for (enum direction way = NORTH; way <= WEST; way++)
            if (loop_point(state, next_point(state, room->items[i], way))->visit != tables->visit)
                because_closed(state, room->items[i], way);
    tables->visit++;
    for (int i = 0; imagining->cite && i < room->count; i++)
        because_path(state, room->items[i]);
    return is_small(tables, held);
}

void find_shut_gate(struct reasoning *state, int edge)
{
    struct imagining imagining = {state, loop_tables(state)->rules->guide, .reach = LINE_REACH};
    struct trap trap = {0};
    if (!cross_if_wrong(&imagining, edge, shuts_room, &trap))
        return;
    struct ends points = loop_tables(state)->edges[edge].points;
    int missed = find_left_out(state, trap.at.point);
    const char *noun = because_anchor(state, missed);
    const int_list *room = &loop_tables(state)->queue;
    int_list beyond = {room->items + 1, room->count - 1, 0};
    const int_list *onward = imagined_show(&imagining);
    SAY(state,
        "A line from {} to {}{}{}{} would shut in the loose end at {}. It could reach only {}, "
        "and never the {} at {}",
        as_point(points.first), as_point(points.second),
        as_text(onward->count ? ", forced on to " : ""), as_points(onward),
        as_text(onward->count ? "," : ""), as_point(trap.at.point), as_points(&beyond),
        as_text(noun), as_point(missed));
    imagined_rub_out(&imagining);
}
