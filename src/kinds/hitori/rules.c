/* The plain rule check of hitori. */
#include "puzzle/rules.h"
#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "kinds/numbers/numbers.h"
#include "puzzle/names.h"

static void check_touching(const struct puzzle *puzzle, const slot_value *marks,
                           struct faults *faults)
{
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++) {
        struct ends cells = grid_edge_ends(puzzle->size, edge);
        if (marks[cells.first] != SHADED || marks[cells.second] != SHADED)
            continue;
        faults->at_id[cells.second] = true;
        struct fault *fault = faults_add(faults, "Shaded cells touch", cells.first);
        if (fault)
            fault_describe(fault, "%s and %s share a side.", cell_name(puzzle, cells.first).text,
                           cell_name(puzzle, cells.second).text);
    }
}

static void check_repeats(const struct puzzle *puzzle, const slot_value *marks,
                          struct faults *faults)
{
    clue_value *kept = NEW(clue_value, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        kept[cell] = marks[cell] == KEPT ? puzzle->clues[cell] : NO_CLUE;
    numbers_check_lines(puzzle, kept, "kept ", faults);
    free(kept);
}

bool *hitori_cut_off(struct size size, const slot_value *marks)
{
    struct union_find regions = union_find_new(grid_cells(size));
    for (int edge = 0; edge < grid_edges(size); edge++) {
        struct ends cells = grid_edge_ends(size, edge);
        if (marks[cells.first] != SHADED && marks[cells.second] != SHADED)
            union_find_join(&regions, cells.first, cells.second);
    }
    int largest = NOWHERE;
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (marks[cell] != SHADED && (largest == NOWHERE || union_find_size(&regions, cell) >
                                                                union_find_size(&regions, largest)))
            largest = union_find_root(&regions, cell);
    bool *cut_off = NEW(bool, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        cut_off[cell] = marks[cell] != SHADED && union_find_root(&regions, cell) != largest;
    union_find_free(&regions);
    return cut_off;
}

/* An unmarked cell that is cut off is no way out: shading it would make shaded cells touch. */
static void check_connection(const struct puzzle *puzzle, const slot_value *marks,
                             struct faults *faults)
{
    bool *cut_off = hitori_cut_off(puzzle->size, marks);
    int first = NOWHERE, count = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        faults->at_id[cell] |= cut_off[cell];
        if (cut_off[cell] && count++ == 0)
            first = cell;
    }
    free(cut_off);
    struct fault *fault = count ? faults_add(faults, "Cells are cut off", first) : NULL;
    if (fault && count == 1)
        fault_describe(fault, "Shaded cells wall in %s.", cell_name(puzzle, first).text);
    else if (fault)
        fault_describe(fault, "Shaded cells wall in %s and %d more.", cell_name(puzzle, first).text,
                       count - 1);
}

void hitori_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    check_touching(puzzle, marks, faults);
    check_repeats(puzzle, marks, faults);
    check_connection(puzzle, marks, faults);
}
