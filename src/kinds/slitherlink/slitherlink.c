#include "kinds/slitherlink/slitherlink.h"

#include <string.h>

#include "kinds/numbers/numbers.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* Slitherlink's direct check of the rules, then its geometry, file notation and editor support. */

int slitherlink_count_sides(struct size size, const slot_value *marks, int cell, slot_value mark)
{
    int count = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        count += marks[slitherlink_side(size, cell, direction)] == mark;
    return count;
}

static void slitherlink_check(const struct puzzle *puzzle, const slot_value *marks,
                              struct faults *faults)
{
    for (int corner = 0; corner < grid_cells(grid_corners(puzzle->size)); corner++)
        loop_check_point(puzzle, marks, corner, faults);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int number = (int)puzzle->clues[cell];
        int lines = slitherlink_count_sides(puzzle->size, marks, cell, LINE);
        int room = DIRECTIONS - slitherlink_count_sides(puzzle->size, marks, cell, CROSS);
        bool over = lines > number;
        if (number != NO_CLUE && (over || number > room))
            faults_add(faults, over ? "Too many lines" : "Too few lines", cell,
                       "The %d at %s has %s%d line%s.", number, cell_name(puzzle, cell).text,
                       over ? "" : "room for ", over ? lines : room, plural(over ? lines : room));
    }
    bool closed = loop_check_whole(puzzle, marks, NULL, faults);
    /* Once the loop has closed, a number that lacks a line can never get it. */
    for (int cell = 0; closed && cell < puzzle_cells(puzzle); cell++) {
        int lines = slitherlink_count_sides(puzzle->size, marks, cell, LINE);
        if (lines < puzzle->clues[cell] && !faults->at_id[cell])
            faults_add(faults, "Too few lines", cell,
                       "The loop is closed, but the %d at %s has %d line%s.",
                       (int)puzzle->clues[cell], cell_name(puzzle, cell).text, lines,
                       plural(lines));
    }
}

/* Counts the sides of all the cells, which are the edges of the grid of their corners. */

static int count_slots(struct size size)
{
    return grid_edges(grid_corners(size));
}

int slitherlink_side(struct size size, int cell, enum direction direction)
{
    if (cell == NOWHERE)
        return NOWHERE;
    if (direction == NORTH || direction == SOUTH)
        return cell + (direction == SOUTH ? size.columns : 0);
    return grid_edges_across(grid_corners(size)) + cell + grid_row(size, cell) +
           (direction == EAST);
}

/* Returns a side's two cells, lower or right first, so that sides are named like r3c4n or r3c4w. */
static struct ends cells_beside(struct size size, int side)
{
    struct ends cells = loop_faces_beside(grid_corners(size), side);
    return (struct ends){MAX(cells.first, cells.second),
                         cells.first == NOWHERE ? cells.second : cells.first};
}

static char side_letter(struct size size, int side)
{
    enum direction direction = NORTH;
    while (slitherlink_side(size, cells_beside(size, side).first, direction) != side)
        direction++;
    return "nesw"[direction];
}

static const struct geometry side_geometry = {
    {"side", "sides"},           count_slots,    cells_beside, .letter = side_letter,
    .towards = slitherlink_side, .corners = true};

static bool read_clue(const char *word, clue_value *clue)
{
    *clue = word[0] - '0';
    return *clue >= 0 && *clue <= DIRECTIONS && !word[1];
}

/* Reads a cell of a solution: # for inside the loop, . for outside. An inside cell toggles its four
 * sides, so lines remain just where inside meets outside. */
static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    bool inside = strcmp(word, "#") == 0;
    if (!inside && strcmp(word, ".") != 0)
        return false;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        slot_value *mark = &marks[slitherlink_side(puzzle->size, cell, direction)];
        *mark = (*mark == LINE) != inside ? LINE : CROSS;
    }
    return true;
}

/* Returns # for a cell inside the loop and . for one outside, by counting the lines to its left: an
 * odd count means inside. */
static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    bool inside = false;
    for (int passed = cell - grid_column(puzzle->size, cell); passed <= cell; passed++)
        inside ^= marks[slitherlink_side(puzzle->size, passed, WEST)] == LINE;
    return (struct word){{inside ? '#' : '.'}};
}

static const struct notation notation = {
    .clue_help = "a number from 0 to 4, or . for none",
    .solution_help = "# inside the loop, or . outside it",
    .read_clue = read_clue,
    .spell_clue = word_number,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    for (clue_value number = 0; number <= DIRECTIONS; number++)
        if (!solution || slitherlink_count_sides(puzzle->size, solution, cell, LINE) == number)
            LIST_PUSH(*clues, number);
}

static slot_value largest_number(const struct puzzle *puzzle)
{
    (void)puzzle;
    return DIRECTIONS;
}

const struct kind slitherlink_kind = {
    .name = "slitherlink",
    .label = "Slitherlink",
    .clue_noun = "number",
    .smallest_side = 1,
    .largest_side = 128,
    .usual_side = 10,
    .geometry = &side_geometry,
    .values = VALUES_BINARY,
    .value_names = {[CROSS] = "cross", [LINE] = "line"},
    .notation = &notation,
    .check = slitherlink_check,
    .encode = slitherlink_encode,
    .encodes_clues = true,
    .list_bans = slitherlink_list_bans,
    .fitting_clues = fitting_clues,
    .number_clue = number_typed_as_clue,
    .largest_number = largest_number,
    .ladder = &slitherlink_ladder,
    .recipe = &slitherlink_recipe,
};
