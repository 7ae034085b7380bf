/* The rule that the lines form a single loop, as a propagator for the engine. */

#include "base/union_find.h"
#include "kinds/loop/loop.h"
#include "puzzle/encoding.h"

/* A face is the square between four points. All that lies beyond the border is one more, the outer
 * face, and comes last. */
struct face {
    int edges[DIRECTIONS], neighbours[DIRECTIONS]; /* The outer face does not use these. */
    bool side;     /* Equal in two faces of one patch if both are inside or both outside. */
    int64_t stamp; /* Identifies the latest search that reached this face. */
    int came_from, came_over; /* The face and the edge from which the search arrived. */
};

struct loop_site {
    int edges[DIRECTIONS], neighbours[DIRECTIONS]; /* Indexed by direction; NOWHERE if none. */
    int far_end;    /* If a path ends here, its other end; the point itself if it has no line. */
    int64_t stamp;  /* Equals a region's stamp while the point is in that region. */
    int lines;      /* The XOR of (edge + 1) over the point's lines; one gives the other. */
    int open_sides; /* How many of the point's edges are not known to be crosses. */
    bool is_required;
};

struct border {
    struct ends points, faces;
    int mark; /* LINE or CROSS once the engine has reported the edge; until then UNSET. */
};

/* A mark that the engine has reported, with what is needed to undo it. */
struct hearing {
    int edge;
    int ring_joins, patch_joins; /* The join_count of `rings` and `patches` before. */
    struct ends far_ends;        /* For a line, the far ends of the two paths that it joined. */
};

/* A set of points. A point is a member while its stamp equals the region's. */
struct region {
    int_list points;
    int64_t stamp;
    int required;
};

struct one_loop {
    struct dlx_propagator propagator;
    int edge_count, required_count;
    struct loop_site *sites;
    struct border *edges;
    int outer;
    struct face *faces;
    struct union_find patches; /* Groups of faces connected across decided edges. */
    struct union_find rings;   /* Groups of faces connected across crosses only. */
    int_list queue, open_edges;
    LIST(struct hearing) heard;
    int_list lines;
    struct region regions[2];
    int64_t last_stamp;
};

static dlx_fact marked(int edge, int mark)
{
    return dlx_taken(loop_choice(edge, mark));
}

/* Inside and outside. The two faces beside a line are on different sides of the loop, and those
 * beside a cross are on the same side. So a route over decided edges between the two faces of an
 * undecided edge decides that edge. This adds no rule, but without it the search can run almost for
 * ever on a region that holds an odd number of loose ends. */

static void because_of_way_back(const struct one_loop *loop, struct dlx *dlx, int face)
{
    for (const struct face *at = &loop->faces[face]; at->came_from != NOWHERE;
         at = &loop->faces[at->came_from])
        dlx_because(dlx, marked(at->came_over, loop->edges[at->came_over].mark));
}

static void reach(struct one_loop *loop, int face, int64_t stamp, int from, int over)
{
    loop->faces[face].stamp = stamp;
    loop->faces[face].came_from = from;
    loop->faces[face].came_over = over;
    if (face != loop->outer)
        LIST_PUSH(loop->queue, face);
}

/* Adds to the engine's reason the decided edges on a short route between the two faces. */
static void because_of_walk(struct one_loop *loop, struct dlx *dlx, struct ends ends)
{
    int64_t before = loop->last_stamp;
    loop->queue.count = 0;
    reach(loop, ends.first, ++loop->last_stamp, NOWHERE, NOWHERE);
    reach(loop, ends.second, ++loop->last_stamp, NOWHERE, NOWHERE);
    for (int i = 0; i < loop->queue.count; i++) {
        int from = loop->queue.items[i];
        const struct face *face = &loop->faces[from];
        for (int j = 0; j < DIRECTIONS; j++) {
            int next = face->neighbours[j], over = face->edges[j];
            if (loop->edges[over].mark == UNSET || loop->faces[next].stamp == face->stamp)
                continue;
            if (loop->faces[next].stamp <= before) {
                reach(loop, next, face->stamp, from, over);
                continue;
            }
            because_of_way_back(loop, dlx, from);
            dlx_because(dlx, marked(over, loop->edges[over].mark));
            because_of_way_back(loop, dlx, next);
            return;
        }
    }
}

/* Tells the engine that an edge is a cross if its two faces are on the same side of the loop, and a
 * line if not. The faces must be in one patch. */
static void decide(struct one_loop *loop, struct dlx *dlx, int edge)
{
    struct ends faces = loop->edges[edge].faces;
    int mark = loop->faces[faces.first].side == loop->faces[faces.second].side ? CROSS : LINE;
    if (dlx_holds(dlx, marked(edge, mark)))
        return;
    dlx_open_reason(dlx);
    if (dlx_wants_reasons(dlx))
        because_of_walk(loop, dlx, faces);
    dlx_conclude(dlx, marked(edge, mark));
}

/* Records an edge's mark, and decides the other edges between the two groups of faces it joins. */
static void hear_sides(struct one_loop *loop, struct dlx *dlx, int edge, int mark)
{
    struct union_find *patches = &loop->patches;
    struct ends faces = loop->edges[edge].faces;
    int one = union_find_root(patches, faces.first), other = union_find_root(patches, faces.second);
    if (one == other)
        decide(loop, dlx, edge);
    loop->edges[edge].mark = mark;
    if (one == other)
        return;

    int outside = union_find_root(patches, loop->outer);
    bool moves_one = other == outside || (one != outside && union_find_size(patches, one) <
                                                                union_find_size(patches, other));
    int moved = moves_one ? one : other, fixed = moves_one ? other : one, member = moved;
    /* Sides are only compared within a group of faces, so flipping a group needs no undo. */
    bool turns_over =
        (loop->faces[faces.first].side != loop->faces[faces.second].side) != (mark == LINE);
    loop->open_edges.count = 0;
    do {
        struct face *face = &loop->faces[member];
        face->side ^= turns_over;
        for (int i = 0; i < DIRECTIONS; i++)
            if (loop->edges[face->edges[i]].mark == UNSET &&
                !dlx_holds(dlx, marked(face->edges[i], CROSS)) &&
                !dlx_holds(dlx, marked(face->edges[i], LINE)) &&
                union_find_root(patches, face->neighbours[i]) == fixed)
                LIST_PUSH(loop->open_edges, face->edges[i]);
    } while ((member = patches->next[member]) != moved);
    union_find_join(patches, one, other);
    for (int i = 0; i < loop->open_edges.count; i++)
        decide(loop, dlx, loop->open_edges.items[i]);
}

/* Two things can cut the loop off from a required point or a line: a path that closes too soon, and
 * a ring of crosses. Each end of a path knows its other end, which detects the first. A cross joins
 * the faces on its two sides, and one that joins faces already joined has closed a ring. */

static bool region_has(const struct one_loop *loop, const struct region *region, int point)
{
    return loop->sites[point].stamp == region->stamp;
}

static void region_add(struct one_loop *loop, struct region *region, int point)
{
    loop->sites[point].stamp = region->stamp;
    region->required += loop->sites[point].is_required;
    LIST_PUSH(region->points, point);
}

static struct region *region_begin(struct one_loop *loop, int which, int point)
{
    struct region *region = &loop->regions[which];
    region->points.count = region->required = 0;
    region->stamp = ++loop->last_stamp;
    region_add(loop, region, point);
    return region;
}

/* Whether the loop must visit a point outside the region. If a line out there is why, the line is
 * added to the engine's open reason. */
static bool needed_outside(const struct one_loop *loop, struct dlx *dlx,
                           const struct region *region)
{
    if (region->required < loop->required_count)
        return true;
    for (int i = 0; i < loop->lines.count; i++) {
        int line = loop->lines.items[i];
        if (!region_has(loop, region, loop->edges[line].points.first)) {
            dlx_because(dlx, marked(line, LINE));
            return true;
        }
    }
    return false;
}

static void cross_outside(const struct one_loop *loop, struct dlx *dlx, const struct region *region)
{
    for (int edge = 0; edge < loop->edge_count; edge++)
        if (!region_has(loop, region, loop->edges[edge].points.first))
            dlx_conclude(dlx, marked(edge, CROSS));
}

/* Starts a reason for the engine with the lines of the path or loop from `start`, and returns their
 * points. `behind` is the line not to follow, or NOWHERE if `start` is the end of a path. */
static const struct region *because_of_path(struct one_loop *loop, struct dlx *dlx, int start,
                                            int behind)
{
    struct region *path = region_begin(loop, 0, start);
    dlx_open_reason(dlx);
    for (int point = start; (behind = (loop->sites[point].lines ^ (behind + 1)) - 1) != NOWHERE;) {
        dlx_because(dlx, marked(behind, LINE));
        point ^= loop->edges[behind].points.first ^ loop->edges[behind].points.second;
        if (point == start)
            break;
        region_add(loop, path, point);
    }
    return path;
}

static void toggle_line(struct one_loop *loop, int edge)
{
    loop->sites[loop->edges[edge].points.first].lines ^= edge + 1;
    loop->sites[loop->edges[edge].points.second].lines ^= edge + 1;
}

static void hear_line(struct one_loop *loop, struct dlx *dlx, int edge)
{
    struct ends points = loop->edges[edge].points;
    struct ends far = {loop->sites[points.first].far_end, loop->sites[points.second].far_end};
    LIST_LAST(loop->heard).far_ends = far;
    LIST_PUSH(loop->lines, edge);
    toggle_line(loop, edge);
    if (far.first == points.second) {
        const struct region *closed = because_of_path(loop, dlx, points.first, edge);
        if (needed_outside(loop, dlx, closed))
            dlx_conclude(dlx, dlx_opposite(marked(edge, LINE)));
        else
            cross_outside(loop, dlx, closed);
        return;
    }
    loop->sites[far.first].far_end = far.second;
    loop->sites[far.second].far_end = far.first;
    const struct loop_site *end = &loop->sites[far.first];
    for (int i = 0; i < DIRECTIONS; i++) {
        int gap = end->edges[i];
        if (end->neighbours[i] == far.second && gap != edge &&
            !dlx_holds(dlx, marked(gap, CROSS)) &&
            needed_outside(loop, dlx, because_of_path(loop, dlx, far.first, NOWHERE)))
            dlx_conclude(dlx, marked(gap, CROSS));
    }
}

/* Returns the smaller of the two areas that a ring of crosses separates, growing both in turn. */
static const struct region *smaller_side(struct one_loop *loop, struct ends points)
{
    region_begin(loop, 0, points.first);
    region_begin(loop, 1, points.second);
    for (int turn = 0;; turn++) {
        struct region *side = &loop->regions[turn % 2];
        const struct loop_site *site = &loop->sites[side->points.items[turn / 2]];
        for (int i = 0; i < DIRECTIONS; i++)
            if (site->edges[i] != NOWHERE && loop->edges[site->edges[i]].mark != CROSS &&
                !region_has(loop, side, site->neighbours[i]))
                region_add(loop, side, site->neighbours[i]);
        if (turn / 2 + 1 == side->points.count)
            return side;
    }
}

/* Starts a reason with the crosses that enclose `pocket`; returns a line inside it, or NOWHERE. */
static int because_of_ring(const struct one_loop *loop, struct dlx *dlx,
                           const struct region *pocket)
{
    int line = NOWHERE;
    dlx_open_reason(dlx);
    for (int i = 0; i < pocket->points.count; i++) {
        const struct loop_site *site = &loop->sites[pocket->points.items[i]];
        for (int j = 0; j < DIRECTIONS; j++) {
            if (site->edges[j] == NOWHERE)
                continue;
            if (!region_has(loop, pocket, site->neighbours[j]))
                dlx_because(dlx, marked(site->edges[j], CROSS));
            else if (loop->edges[site->edges[j]].mark == LINE)
                line = site->edges[j];
        }
    }
    return line;
}

static void hear_cross(struct one_loop *loop, struct dlx *dlx, int edge)
{
    const struct border *border = &loop->edges[edge];
    if (loop->heard.count == loop->edge_count && loop->lines.count == 0) {
        dlx_open_reason(dlx);
        for (int other = 0; other < loop->edge_count; other++)
            dlx_because(dlx, marked(other, CROSS));
        dlx_conclude(dlx, dlx_opposite(marked(edge, CROSS)));
    }
    int first_open = --loop->sites[border->points.first].open_sides;
    int second_open = --loop->sites[border->points.second].open_sides;
    /* Most rings of crosses enclose a single point, and then there is nothing to conclude. */
    if (union_find_join(&loop->rings, border->faces.first, border->faces.second) || !first_open ||
        !second_open)
        return;
    const struct region *pocket = smaller_side(loop, border->points);
    int line = because_of_ring(loop, dlx, pocket);
    bool needed_inside = pocket->required > 0 || line != NOWHERE;
    if (pocket->required == 0 && line != NOWHERE)
        dlx_because(dlx, marked(line, LINE));
    bool outside = needed_outside(loop, dlx, pocket);
    if (outside && needed_inside)
        dlx_conclude(dlx, dlx_opposite(marked(edge, CROSS)));
    else if (needed_inside)
        cross_outside(loop, dlx, pocket);
    for (int i = 0; outside && i < pocket->points.count * DIRECTIONS; i++) {
        int inner = loop->sites[pocket->points.items[i / DIRECTIONS]].edges[i % DIRECTIONS];
        if (inner != NOWHERE)
            dlx_conclude(dlx, marked(inner, CROSS));
    }
}

static void hear(struct dlx_propagator *self, struct dlx *dlx, int choice)
{
    struct one_loop *loop = (struct one_loop *)self;
    int edge = choice / 2;
    LIST_PUSH(loop->heard, (struct hearing){.edge = edge,
                                            .ring_joins = loop->rings.join_count,
                                            .patch_joins = loop->patches.join_count});
    hear_sides(loop, dlx, edge, choice % 2);
    if (loop->edges[edge].mark == LINE)
        hear_line(loop, dlx, edge);
    else
        hear_cross(loop, dlx, edge);
}

static void rewind_to(struct dlx_propagator *self, int count)
{
    struct one_loop *loop = (struct one_loop *)self;
    if (loop->heard.count > count) {
        union_find_rewind(&loop->rings, loop->heard.items[count].ring_joins);
        union_find_rewind(&loop->patches, loop->heard.items[count].patch_joins);
    }
    while (loop->heard.count > count) {
        struct hearing hearing = loop->heard.items[--loop->heard.count];
        struct border *border = &loop->edges[hearing.edge];
        if (border->mark == LINE) {
            loop->lines.count--;
            toggle_line(loop, hearing.edge);
            loop->sites[hearing.far_ends.first].far_end = border->points.first;
            loop->sites[hearing.far_ends.second].far_end = border->points.second;
        } else {
            loop->sites[border->points.first].open_sides++;
            loop->sites[border->points.second].open_sides++;
        }
        border->mark = UNSET;
    }
}

static void free_loop(struct dlx_propagator *self)
{
    struct one_loop *loop = (struct one_loop *)self;
    union_find_free(&loop->rings);
    union_find_free(&loop->patches);
    LIST_FREE(loop->queue);
    LIST_FREE(loop->open_edges);
    free(loop->faces);
    LIST_FREE(loop->heard);
    LIST_FREE(loop->lines);
    LIST_FREE(loop->regions[0].points);
    LIST_FREE(loop->regions[1].points);
    free(loop->sites);
    free(loop->edges);
    free(loop);
}

void loop_encode_whole(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct size size = puzzle_points(puzzle);
    const clue_value *required = loop_point_clues(puzzle);
    int outer = (size.rows - 1) * (size.columns - 1);
    struct one_loop *loop = NEW(struct one_loop, 1);
    *loop = (struct one_loop){.propagator = {hear, rewind_to, free_loop},
                              .edge_count = grid_edges(size),
                              .required_count = required ? puzzle_clue_count(puzzle) : 0,
                              .sites = NEW(struct loop_site, grid_cells(size)),
                              .edges = NEW(struct border, grid_edges(size)),
                              .outer = outer,
                              .faces = NEW(struct face, outer + 1),
                              .patches = union_find_new(outer + 1),
                              .rings = union_find_new(outer + 1)};
    for (int point = 0; point < grid_cells(size); point++) {
        struct loop_site *site = &loop->sites[point];
        site->far_end = point;
        site->is_required = required && required[point] != NO_CLUE;
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            site->edges[direction] = grid_edge(size, point, direction);
            site->neighbours[direction] = grid_step(size, point, direction);
            site->open_sides += site->edges[direction] != NOWHERE;
        }
    }
    for (int edge = 0; edge < loop->edge_count; edge++) {
        struct ends faces = loop_faces_beside(size, edge);
        faces.first = faces.first == NOWHERE ? outer : faces.first;
        faces.second = faces.second == NOWHERE ? outer : faces.second;
        enum direction onward = edge < grid_edges_across(size) ? SOUTH : EAST;
        loop->edges[edge] = (struct border){grid_edge_ends(size, edge), faces, UNSET};
        loop->faces[faces.first].edges[onward] = edge;
        loop->faces[faces.first].neighbours[onward] = faces.second;
        loop->faces[faces.second].edges[direction_opposite(onward)] = edge;
        loop->faces[faces.second].neighbours[direction_opposite(onward)] = faces.first;
        for (int mark = CROSS; mark <= LINE; mark++)
            dlx_watch(encoding->dlx, loop_choice(edge, mark), loop_choice(edge, mark));
    }
    dlx_attach(encoding->dlx, &loop->propagator);
    encoding->rule_left_out = "the lines form exactly one loop";
}
