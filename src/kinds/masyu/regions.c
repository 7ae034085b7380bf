/* The masyu techniques that look at the board as a whole: which cells the loop can reach, and which
 * faces are inside it. */
#include "kinds/masyu/tables.h"

/* Lists in the queue the cells that uncrossed edges lead to, the two doors aside. With `to_anchor`
 * it stops at the first pearl or line. Returns the first that it met, or NOWHERE. */
static int spread(struct slate *slate, int start, struct ends doors, bool to_anchor)
{
    struct masyu_tables *tables = masyu_tables(slate);
    int anchor = NOWHERE;
    tables->cells[start].visit = ++tables->visit;
    tables->queue.count = 0;
    LIST_PUSH(tables->queue, start);
    for (int i = 0; i < tables->queue.count && !(to_anchor && anchor != NOWHERE); i++) {
        const struct masyu_cell *cell = &tables->cells[tables->queue.items[i]];
        if (anchor == NOWHERE && is_anchor(slate, tables->queue.items[i]))
            anchor = tables->queue.items[i];
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int edge = cell->edge[direction], next = cell->next[direction];
            if (slate->marks[edge] == CROSS || tables->cells[next].visit == tables->visit ||
                edge == doors.first || edge == doors.second)
                continue;
            tables->cells[next].visit = tables->visit;
            LIST_PUSH(tables->queue, next);
        }
    }
    slate->work += tables->queue.count;
    return anchor;
}

/* Cites the crosses around the cells of the last spread. */
static void because_fenced(struct slate *slate)
{
    const struct masyu_tables *tables = masyu_tables(slate);
    for (int i = 0; i < tables->queue.count; i++) {
        const struct masyu_cell *cell = &tables->cells[tables->queue.items[i]];
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            if (slate->marks[cell->edge[direction]] == CROSS &&
                tables->cells[cell->next[direction]].visit != tables->visit)
                slate_because(slate, cell->edge[direction]);
    }
}

static const struct ends no_doors = {NOWHERE, NOWHERE};

static void survey_reach(struct slate *slate)
{
    struct masyu_tables *tables = masyu_tables(slate);
    tables->main_anchor = tables->pearls.count > 0 ? tables->pearls.items[0] : NOWHERE;
    for (int edge = 0; edge < slate->slot_count && tables->main_anchor == NOWHERE; edge++)
        if (slate->marks[edge] == LINE)
            tables->main_anchor = tables->edges[edge].cells.first;
    if (tables->main_anchor == NOWHERE)
        return;
    spread(slate, tables->main_anchor, no_doors, false);
    tables->main_visit = tables->visit;
}

/* Sound because the loop is all of a piece: it stays among the cells that one pearl can reach. */
static void find_sealed_pocket(struct slate *slate, int cell)
{
    struct masyu_tables *tables = masyu_tables(slate);
    if (tables->main_anchor == NOWHERE || tables->cells[cell].visit >= tables->main_visit ||
        tables->cells[cell].count[CROSS] == DIRECTIONS)
        return;
    int stranded = spread(slate, cell, no_doors, false);
    if (stranded != NOWHERE)
        slate_refute(slate);
    for (int i = 0; i < tables->queue.count; i++)
        for (enum direction direction = EAST; direction <= SOUTH; direction++)
            slate_conclude(slate, exit_edge(slate, tables->queue.items[i], direction), CROSS);
    if (!slate_explaining(slate))
        return;
    because_fenced(slate);
    const char *main = because_anchor(slate, tables->main_anchor);
    if (stranded != NOWHERE)
        slate_say(slate, "But now crosses part the %s at %c from the %s at %c",
                  because_anchor(slate, stranded), stranded, main, tables->main_anchor);
    else
        slate_say(slate, "Crosses seal %p off from the loop", (void *)&tables->queue);
}

/* What a walk from face to face may step over. Each allows those before it too. */
enum stepping { OVER_CROSSES, OVER_LINES, OVER_WHITES };

/* One of the eight steps out of a face, by its edges and then its corners. */
struct stride {
    int face; /* NOWHERE if the step cannot be taken. */
    int edge, pearl;
    bool swaps_side;
};

static inline struct stride stride_from(const struct slate *slate, int from, int way,
                                        enum stepping stepping)
{
    const struct masyu_face *faces = masyu_tables(slate)->faces, *face = &faces[from];
    if (way < DIRECTIONS) {
        slot_value mark = slate->marks[face->edge[way]];
        bool known = mark == CROSS || (mark == LINE && stepping >= OVER_LINES);
        return (struct stride){known ? face->next[way] : NOWHERE, face->edge[way], NOWHERE,
                               mark == LINE};
    }
    enum direction direction = (enum direction)(way - DIRECTIONS);
    if (!has_pearl(slate, face->corner[direction], WHITE_PEARL))
        return (struct stride){.face = NOWHERE};
    return (struct stride){faces[face->next[direction]].next[direction_clockwise(direction)],
                           NOWHERE, face->corner[direction], true};
}

static int count_ways(enum stepping stepping)
{
    return stepping == OVER_WHITES ? 2 * DIRECTIONS : DIRECTIONS;
}

/* Sorts the faces into regions that such steps link, each face on one side or the other. */
static void survey_faces(struct slate *slate, enum stepping stepping)
{
    struct masyu_tables *tables = masyu_tables(slate);
    struct masyu_face *faces = tables->faces;
    int_list *queue = &tables->queue;
    for (int face = 0; face < tables->face_count; face++)
        faces[face].region = faces[face].first_door = NOWHERE;
    for (int first = 0; first < tables->face_count; first++) {
        if (faces[first].region != NOWHERE)
            continue;
        faces[first].region = first;
        faces[first].side = queue->count = 0;
        LIST_PUSH(*queue, first);
        for (int i = 0; i < queue->count; i++) {
            for (int way = 0; way < count_ways(stepping); way++) {
                struct stride stride = stride_from(slate, queue->items[i], way, stepping);
                if (stride.face == NOWHERE || faces[stride.face].region != NOWHERE)
                    continue;
                faces[stride.face].region = first;
                faces[stride.face].side = faces[queue->items[i]].side ^ stride.swaps_side;
                LIST_PUSH(*queue, stride.face);
            }
        }
        faces[first].region_size = queue->count;
    }
    slate->work += 2 * tables->face_count;
}

/* A face and a side in one number. */
static struct crossing *crossing_at(const struct masyu_tables *tables, int state)
{
    return &tables->faces[state / 2].reached[state % 2];
}

/* Cites the shortest way round from one face of an edge to the other that swaps sides, or does
 * not. Returns how many times it swaps. */
static int because_way_round(struct slate *slate, int edge, bool swapped, enum stepping stepping)
{
    struct masyu_tables *tables = masyu_tables(slate);
    int start = 2 * tables->edges[edge].faces.first;
    int goal = 2 * tables->edges[edge].faces.second + swapped, swaps = 0;
    crossing_at(tables, start)->visit = ++tables->visit;
    tables->queue.count = 0;
    LIST_PUSH(tables->queue, start);
    for (int i = 0; crossing_at(tables, goal)->visit != tables->visit; i++) {
        for (int way = 0, state = tables->queue.items[i]; way < count_ways(stepping); way++) {
            struct stride stride = stride_from(slate, state / 2, way, stepping);
            int next = 2 * stride.face + (state % 2 ^ stride.swaps_side);
            if (stride.face == NOWHERE || stride.edge == edge ||
                crossing_at(tables, next)->visit == tables->visit)
                continue;
            *crossing_at(tables, next) =
                (struct crossing){tables->visit, state, stride.edge, stride.pearl};
            LIST_PUSH(tables->queue, next);
        }
    }
    for (int state = goal; state != start; state = crossing_at(tables, state)->from) {
        const struct crossing *crossing = crossing_at(tables, state);
        swaps += state % 2 != crossing->from % 2;
        if (crossing->edge == NOWHERE)
            slate_mention(slate, crossing->pearl);
        else
            slate_because(slate, crossing->edge);
    }
    return swaps;
}

/* Sound because a closed loop has an inside and an outside, which a line parts and a cross does
 * not. Whichever way the loop runs through a white pearl, it parts the faces diagonally across it.
 */
static void find_sides(struct slate *slate, int site, enum stepping stepping)
{
    const struct masyu_tables *tables = masyu_tables(slate);
    const struct masyu_edge *edge = &tables->edges[site];
    const struct masyu_face *one = &tables->faces[edge->faces.first];
    const struct masyu_face *other = &tables->faces[edge->faces.second];
    if (one->region == other->region)
        slate_conclude(slate, site, one->side != other->side ? LINE : CROSS);
    if (!slate_explaining(slate))
        return;
    slate_mention(slate, edge->cells.first);
    int swaps = because_way_round(slate, site, one->side != other->side, stepping);
    slate_say(
        slate,
        "Walk from one side of %c-%c round to the other, over the marked edges%s. You pass over %d "
        "line%s, and each takes you into the loop or out of it. The two sides end up %s",
        edge->cells.first, edge->cells.second,
        stepping == OVER_WHITES ? " and diagonally over the marked pearls" : "", swaps,
        plural(swaps), swaps % 2 ? "one in and one out" : "both in or both out");
}

static void survey_sides(struct slate *slate)
{
    survey_faces(slate, OVER_LINES);
}

static void find_inside_outside(struct slate *slate, int site)
{
    find_sides(slate, site, OVER_LINES);
}

static void survey_white_sides(struct slate *slate)
{
    survey_faces(slate, OVER_WHITES);
}

static void find_white_sides(struct slate *slate, int site)
{
    find_sides(slate, site, OVER_WHITES);
}

/* The regions on the two sides of an edge, the smaller first. */
static struct ends regions_beside(const struct masyu_tables *tables, int edge)
{
    int one = tables->faces[tables->edges[edge].faces.first].region;
    int other = tables->faces[tables->edges[edge].faces.second].region;
    int excess = tables->faces[one].region_size - tables->faces[other].region_size;
    return (excess ? excess < 0 : one < other) ? (struct ends){one, other}
                                               : (struct ends){other, one};
}

/* Two edges are the only doors between two parts of the board just when crosses link the faces on
 * each side of them. Each open edge goes on a list that belongs to its smaller region. */
static void survey_doors(struct slate *slate)
{
    struct masyu_tables *tables = masyu_tables(slate);
    survey_faces(slate, OVER_CROSSES);
    for (int edge = 0; edge < slate->slot_count; edge++) {
        if (slate->marks[edge] != UNSET)
            continue;
        struct masyu_face *owner = &tables->faces[regions_beside(tables, edge).first];
        tables->edges[edge].next_door = owner->first_door;
        owner->first_door = edge;
    }
}

static void explain_doors(struct slate *slate, struct ends doors)
{
    const struct masyu_tables *tables = masyu_tables(slate);
    struct ends cells = tables->edges[doors.first].cells;
    int far = spread(slate, cells.second, doors, false), far_size = tables->queue.count;
    int near = spread(slate, cells.first, doors, false);
    if (far_size < tables->queue.count) {
        far = near;
        near = spread(slate, cells.second, doors, false);
    }
    because_fenced(slate);
    const char *near_noun = because_anchor(slate, near);
    slate_say(slate,
              "The loop must get from the %s at %c to the %s at %c and back again. Crosses "
              "leave it just two ways through",
              near_noun, near, because_anchor(slate, far), far);
}

/* Sound because the loop visits both parts, so it goes from one to the other and comes back. */
static void find_two_doors(struct slate *slate, int site)
{
    const struct masyu_tables *tables = masyu_tables(slate);
    if (slate->marks[site] != UNSET)
        return;
    struct ends regions = regions_beside(tables, site), cells = tables->edges[site].cells;
    for (int other = tables->edges[site].next_door; other != NOWHERE;
         other = tables->edges[other].next_door, slate->work++) {
        struct ends doors = {site, other};
        if (regions.first == regions.second ||
            regions_beside(tables, other).second != regions.second ||
            spread(slate, cells.first, doors, true) == NOWHERE ||
            spread(slate, cells.second, doors, true) == NOWHERE)
            continue;
        slate_conclude(slate, site, LINE);
        slate_conclude(slate, other, LINE);
        if (slate_explaining(slate))
            explain_doors(slate, doors);
        return;
    }
}

const struct technique sealed_pocket = {"sealed-pocket",
                                        "Sealed pocket",
                                        GRADE_EASY,
                                        29,
                                        .trial = TRIAL_IF_NEEDED,
                                        .sites = &every_cell,
                                        .survey = survey_reach,
                                        .look = find_sealed_pocket};
const struct technique inside_outside = {"inside-outside",
                                         "Inside and outside",
                                         GRADE_HARD,
                                         50,
                                         .trial = TRIAL_IF_NEEDED,
                                         .sites = &every_slot,
                                         .survey = survey_sides,
                                         .look = find_inside_outside};
const struct technique two_doors = {"two-doors",
                                    "Two doors",
                                    GRADE_HARD,
                                    54,
                                    .trial = TRIAL_IF_NEEDED,
                                    .sites = &every_slot,
                                    .survey = survey_doors,
                                    .look = find_two_doors};
const struct technique white_sides = {"white-sides",
                                      "Sides of a white",
                                      GRADE_HARD,
                                      60,
                                      .trial = TRIAL_IF_NEEDED,
                                      .sites = &every_slot,
                                      .survey = survey_white_sides,
                                      .look = find_white_sides};
