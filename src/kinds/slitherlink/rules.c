/* The plain rule check of slitherlink. */
#include "puzzle/rules.h"
#include "kinds/slitherlink/slitherlink.h"
#include "puzzle/names.h"

int slitherlink_count_sides(struct size size, const slot_value *marks, int cell, slot_value mark)
{
    int count = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        count += marks[slitherlink_side(size, cell, direction)] == mark;
    return count;
}

static void check_number(const struct puzzle *puzzle, const slot_value *marks, int cell,
                         struct faults *faults)
{
    int number = (int)puzzle->clues[cell];
    int lines = slitherlink_count_sides(puzzle->size, marks, cell, LINE);
    int room = DIRECTIONS - slitherlink_count_sides(puzzle->size, marks, cell, CROSS);
    if (lines <= number && number <= room)
        return;
    bool over = lines > number;
    struct fault *fault = faults_add(faults, over ? "Too many lines" : "Too few lines", cell);
    if (fault)
        fault_describe(fault, "The %d at %s has %s%d line%s.", number, cell_name(puzzle, cell).text,
                       over ? "" : "room for ", over ? lines : room, plural(over ? lines : room));
}

/* Once the loop has closed, a number that lacks a line can never get it. */
static void check_number_is_met(const struct puzzle *puzzle, const slot_value *marks, int cell,
                                struct faults *faults)
{
    int number = (int)puzzle->clues[cell];
    int lines = slitherlink_count_sides(puzzle->size, marks, cell, LINE);
    struct fault *fault = lines < number ? faults_add(faults, "Too few lines", cell) : NULL;
    if (fault)
        fault_describe(fault, "The loop is closed, but the %d at %s has %d line%s.", number,
                       cell_name(puzzle, cell).text, lines, plural(lines));
}

void slitherlink_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    for (int corner = 0; corner < grid_cells(grid_corners(puzzle->size)); corner++)
        loop_check_point(puzzle, marks, corner, faults);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE)
            check_number(puzzle, marks, cell, faults);
    bool closed = loop_check_whole(puzzle, marks, NULL, faults);
    for (int cell = 0; closed && cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE && !faults->at_id[cell])
            check_number_is_met(puzzle, marks, cell, faults);
}
