/* The masyu techniques that keep the loop from closing early. All are sound because there is only
 * one loop, and it passes over every pearl and line. While a what-if has a branching line on the
 * board, paths mean nothing, and they wait for the contradiction to be found. */
#include "kinds/masyu/tables.h"

static bool is_small(const struct masyu_tables *tables, struct cargo cargo)
{
    return cargo.lines < tables->lines || cargo.pearls < tables->pearls.count;
}

/* Cites the path that starts at a cell, and marks its cells as visited. */
static void because_path(struct slate *slate, int cell)
{
    int visit = masyu_tables(slate)->visit;
    while (masyu_cell(slate, cell)->visit != visit) {
        masyu_cell(slate, cell)->visit = visit;
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = next_cell(slate, cell, direction);
            if (exit_mark(slate, cell, direction) == LINE &&
                masyu_cell(slate, next)->visit != visit) {
                slate_because(slate, exit_edge(slate, cell, direction));
                cell = next;
                break;
            }
        }
    }
}

/* The nearest pearl that has not been visited or, failing that, the nearest line. */
static int find_left_out(const struct slate *slate, int from)
{
    struct size size = slate->puzzle->size;
    const struct masyu_tables *tables = masyu_tables(slate);
    int best = from, best_cost = INT32_MAX;
    for (int i = 0; i < tables->pearls.count + grid_cells(size); i++) {
        if (i == tables->pearls.count && best != from)
            break;
        int cell = i < tables->pearls.count ? tables->pearls.items[i] : i - tables->pearls.count;
        if (tables->cells[cell].visit == tables->visit || !is_anchor(slate, cell))
            continue;
        int cost = abs(grid_row(size, cell) - grid_row(size, from)) +
                   abs(grid_column(size, cell) - grid_column(size, from));
        if (cost < best_cost) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

static void find_small_loop(struct slate *slate, int cell)
{
    struct masyu_tables *tables = masyu_tables(slate);
    const struct masyu_cell *end = &tables->cells[cell];
    if (end->count[LINE] != 1 || tables->branches > 0 || !is_small(tables, end->cargo))
        return;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (end->next[direction] == end->other_end && exit_mark(slate, cell, direction) == UNSET)
            slate_conclude(slate, end->edge[direction], CROSS);
    if (!slate_explaining(slate))
        return;
    tables->visit++;
    because_path(slate, cell);
    int missed = find_left_out(slate, cell);
    slate_say(slate, "Joining %c to %c would close a loop without the %s at %c", cell,
              end->other_end, because_anchor(slate, missed), missed);
}

static void find_closed_loop(struct slate *slate, int site)
{
    struct masyu_tables *tables = masyu_tables(slate);
    const struct masyu_edge *edge = &tables->edges[site];
    if (slate->marks[site] != LINE || edge->link != LINK_CLOSES || tables->branches > 0)
        return;
    bool small =
        is_small(tables, (struct cargo){edge->cargoes[0].lines + 1, edge->cargoes[0].pearls});
    if (small)
        slate_refute(slate);
    for (int other = 0; !small && other < slate->slot_count; other++)
        if (slate->marks[other] == UNSET)
            slate_conclude(slate, other, CROSS);
    if (!slate_explaining(slate))
        return;
    tables->visit++;
    because_path(slate, edge->cells.first);
    because_exits(slate, edge->cells.first, LINE);
    if (small) {
        int missed = find_left_out(slate, edge->cells.first);
        slate_say(slate, "But now the loop through %c has closed without the %s at %c",
                  edge->cells.first, because_anchor(slate, missed), missed);
    } else {
        slate_say(slate, "The loop through %c is complete", edge->cells.first);
    }
}

/* A line that is only imagined, followed as far as it has no choice. */
struct probe {
    bool through_pearls; /* Whether it obeys them, or treats them as any other cell. */
    bool cite;
    struct cargo cargo; /* What it has picked up. */
    int tip;            /* Where it had to stop. */
};

/* The one way on for a line that has entered an empty cell, or DIRECTIONS if it has a choice. */
static int way_on(struct slate *slate, const struct probe *probe, int cell, enum direction heading)
{
    enum direction back = direction_opposite(heading);
    if (probe->through_pearls && (has_pearl(slate, cell, WHITE_PEARL) ||
                                  has_pearl(slate, next_cell(slate, cell, back), BLACK_PEARL)))
        return exit_mark(slate, cell, heading) == UNSET ? (int)heading : DIRECTIONS;
    if (masyu_cell(slate, cell)->count[CROSS] != 2)
        return DIRECTIONS;
    if (probe->cite)
        because_exits(slate, cell, CROSS);
    enum direction direction = NORTH;
    while (direction == back || exit_mark(slate, cell, direction) != UNSET)
        direction++;
    return (int)direction;
}

static void pick_up(struct slate *slate, struct probe *probe, int cell)
{
    probe->cargo.lines += masyu_cell(slate, cell)->cargo.lines;
    probe->cargo.pearls += masyu_cell(slate, cell)->cargo.pearls;
    probe->tip = masyu_cell(slate, cell)->other_end;
    if (probe->cite)
        because_path(slate, cell);
    if (probe->cite && probe->tip == cell)
        slate_mention(slate, cell);
}

/* Follows the line out of a cell, and returns whether it comes to `goal`. Along a path it jumps to
 * the other end, where it has a choice, or a simpler technique would have drawn on. */
static bool runs_to(struct slate *slate, struct probe *probe, int cell, enum direction heading,
                    int goal)
{
    for (int left = slate->undecided; left > 0; left--, slate->work++) {
        cell = next_cell(slate, cell, heading);
        if (cell == goal)
            return true;
        pick_up(slate, probe, cell);
        int way = probe->tip == cell ? way_on(slate, probe, cell, heading) : DIRECTIONS;
        if (way == DIRECTIONS)
            break;
        heading = (enum direction)way;
    }
    return false;
}

/* Goes forwards from the edge and, if that does not come round, backwards to meet it. */
static bool closes_loop(struct slate *slate, const struct masyu_edge *edge, struct probe *probe)
{
    int start = edge->cells.first;
    if (runs_to(slate, probe, start, edge->direction, masyu_cell(slate, start)->other_end)) {
        pick_up(slate, probe, start);
        return true;
    }
    return runs_to(slate, probe, edge->cells.second, direction_opposite(edge->direction),
                   probe->tip);
}

static bool find_forced_loop(struct slate *slate, int site, bool through_pearls, int *missed)
{
    struct masyu_tables *tables = masyu_tables(slate);
    struct probe probe = {.through_pearls = through_pearls};
    if (slate->marks[site] != UNSET || !closes_loop(slate, &tables->edges[site], &probe) ||
        !is_small(tables, probe.cargo))
        return false;
    slate_conclude(slate, site, CROSS);
    if (!slate_explaining(slate))
        return false;
    tables->visit++;
    slate_mention(slate, tables->edges[site].cells.first);
    closes_loop(slate, &tables->edges[site], &(struct probe){through_pearls, .cite = true});
    *missed = find_left_out(slate, tables->edges[site].cells.first);
    return true;
}

static void find_corridor_loop(struct slate *slate, int site)
{
    struct ends cells = masyu_tables(slate)->edges[site].cells;
    int missed;
    if (find_forced_loop(slate, site, false, &missed))
        slate_say(slate,
                  "A line from %c to %c would have only one way on, and would close a loop "
                  "without the %s at %c",
                  cells.first, cells.second, because_anchor(slate, missed), missed);
}

static void find_pearl_loop(struct slate *slate, int site)
{
    struct ends cells = masyu_tables(slate)->edges[site].cells;
    int missed;
    if (find_forced_loop(slate, site, true, &missed))
        slate_say(slate,
                  "A line from %c to %c, going straight on where a pearl demands it, would "
                  "close a loop without the %s at %c",
                  cells.first, cells.second, because_anchor(slate, missed), missed);
}

static void stir_path_end(struct slate *slate, struct fact fact, int_list *sites)
{
    const struct masyu_edge *edge = &masyu_tables(slate)->edges[fact.slot];
    if (fact.value == LINE && edge->link == LINK_JOINS)
        LIST_PUSH(*sites, edge->far_ends.first);
}

static void stir_closing_edge(struct slate *slate, struct fact fact, int_list *sites)
{
    if (fact.value == LINE && masyu_tables(slate)->edges[fact.slot].link == LINK_CLOSES)
        LIST_PUSH(*sites, fact.slot);
}

static const struct sites path_ends = {sites_count_cells, stir_path_end};
static const struct sites closing_edges = {sites_count_slots, stir_closing_edge};

const struct technique closed_loop = {"closed-loop",
                                      "Closed loop",
                                      GRADE_EASY,
                                      10,
                                      .obvious = true,
                                      .trial = TRIAL_ALWAYS,
                                      .sites = &closing_edges,
                                      .look = find_closed_loop};
const struct technique small_loop = {
    "no-small-loop",     "No small loop",        GRADE_EASY, 20, .trial = TRIAL_ALWAYS,
    .sites = &path_ends, .look = find_small_loop};
const struct technique corridor_loop = {"corridor-loop",      "Corridor loop",
                                        GRADE_MEDIUM,         37,
                                        .sites = &every_slot, .look = find_corridor_loop};
const struct technique pearl_loop = {"pearl-loop", "Pearl loop",         GRADE_MEDIUM,
                                     41,           .sites = &every_slot, .look = find_pearl_loop};
