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

bool loop_check_point(const struct puzzle *puzzle, const slot_value *marks, int point,
                      struct faults *faults)
{
    struct size size = puzzle_points(puzzle);
    int lines = loop_count_exits(size, marks, point, LINE);
    bool branches = lines > 2;
    if (!branches && (lines != 1 || loop_count_exits(size, marks, point, CROSS) != 3))
        return true;
    struct fault *fault = faults_add_at_point(
        faults, puzzle, branches ? "The line branches" : "The line stops", point);
    if (fault)
        fault_describe(
            fault, branches ? "More than two lines meet at %s." : "The line has no way on from %s.",
            point_name(puzzle, point).text);
    return false;
}

/* A closed loop is wrong if it leaves out any required point or line. The longest is let off when
 * the only trouble is lines elsewhere, since those are more likely the slip. */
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
        faults_blame_point(faults, puzzle, point);
    if (is_required)
        faults_blame_point(faults, puzzle, missed);
    struct fault *fault = faults_add_at_point(faults, puzzle, "Not one loop", culprit);
    if (fault)
        fault_describe(fault, "The loop through %s is closed without the %s at %s.",
                       point_name(puzzle, loop).text, is_required ? noun(clues[missed]) : "line",
                       point_name(puzzle, missed).text);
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
    struct fault *fault = all_crossed ? faults_add(faults, "No loop", NOWHERE) : NULL;
    if (fault)
        fault_describe(fault, "Every edge is crossed.");
    union_find_free(&paths);
    return loop != NOWHERE;
}
