/* The plain rule check of the loop itself. */
#include "puzzle/rules.h"
#include "base/union_find.h"
#include "kinds/loop/loop.h"
#include "puzzle/names.h"

int loop_count_exits(struct size size, const slot_value *marks, int point, slot_value mark)
{
    int count = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        count += loop_exit(size, marks, point, direction) == mark;
    return count;
}

/* Marks a point as faulty: the corner itself or, if points are cell centres, the whole cell. */
static void blame_point(struct faults *faults, const struct puzzle *puzzle, int point)
{
    if (puzzle_has_corners(puzzle))
        LIST_PUSH(faults->corners, point);
    else
        faults->at_id[point] = true;
}

/* Marks the point as faulty, and makes its cell the location of the fault last added. */
static void locate_fault(struct faults *faults, const struct puzzle *puzzle, int point)
{
    blame_point(faults, puzzle, point);
    if (faults->count <= FAULTS_DESCRIBED)
        faults->described[faults->count - 1].cell = puzzle_point_cell(puzzle, point);
}

bool loop_check_point(const struct puzzle *puzzle, const slot_value *marks, int point,
                      struct faults *faults)
{
    struct size size = puzzle_points(puzzle);
    int lines = loop_count_exits(size, marks, point, LINE);
    bool branches = lines > 2;
    if (!branches && (lines != 1 || loop_count_exits(size, marks, point, CROSS) != 3))
        return true;
    faults_add(faults, branches ? "The line branches" : "The line stops", NOWHERE,
               branches ? "More than two lines meet at %s." : "The line has no way on from %s.",
               point_name(puzzle, point).text);
    locate_fault(faults, puzzle, point);
    return false;
}

/* Reports a closed loop that misses a clue or another line. If it misses only lines, those are
 * highlighted instead of the loop, since they are more likely the mistake. */
static void check_closed_loop(const struct puzzle *puzzle, const slot_value *marks,
                              const struct union_find *paths, int loop, point_noun *noun,
                              struct faults *faults)
{
    struct size size = puzzle_points(puzzle);
    const clue_value *clues = loop_point_clues(puzzle);
    int missed = NOWHERE;
    for (int point = grid_cells(size) - 1; point >= 0; point--) {
        bool is_required = clues && clues[point] != NO_CLUE;
        bool outranks = missed == NOWHERE || is_required || !clues || clues[missed] == NO_CLUE;
        if (outranks && union_find_root(paths, point) != union_find_root(paths, loop) &&
            (is_required || loop_count_exits(size, marks, point, LINE) > 0))
            missed = point;
    }
    if (missed == NOWHERE)
        return;
    bool is_required = clues && clues[missed] != NO_CLUE;
    int culprit = is_required ? loop : missed;
    for (int point = paths->next[culprit]; point != culprit; point = paths->next[point])
        blame_point(faults, puzzle, point);
    if (is_required)
        blame_point(faults, puzzle, missed);
    faults_add(faults, "Not one loop", NOWHERE,
               "The loop through %s is closed without the %s at %s.", point_name(puzzle, loop).text,
               is_required ? noun(clues[missed]) : "line", point_name(puzzle, missed).text);
    locate_fault(faults, puzzle, culprit);
}

bool loop_check_whole(const struct puzzle *puzzle, const slot_value *marks, point_noun *noun,
                      struct faults *faults)
{
    struct size size = puzzle_points(puzzle);
    struct union_find paths = union_find_new(grid_cells(size));
    int loop = NOWHERE;
    bool all_crossed = true;
    for (int edge = 0; edge < grid_edges(size); edge++) {
        all_crossed &= marks[edge] == CROSS;
        if (marks[edge] != LINE)
            continue;
        struct ends points = grid_edge_ends(size, edge);
        if (!union_find_join(&paths, points.first, points.second) &&
            (loop == NOWHERE ||
             union_find_size(&paths, points.first) > union_find_size(&paths, loop)))
            loop = points.first;
    }
    if (loop != NOWHERE)
        check_closed_loop(puzzle, marks, &paths, loop, noun, faults);
    if (all_crossed)
        faults_add(faults, "No loop", NOWHERE, "Every edge is crossed.");
    union_find_free(&paths);
    return loop != NOWHERE;
}
