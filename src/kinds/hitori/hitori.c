#include "kinds/hitori/hitori.h"

#include <string.h>

#include "base/union_find.h"
#include "kinds/numbers/numbers.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* Hitori's direct check of the rules, followed by its file notation and its editor support. */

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

static void hitori_check(const struct puzzle *puzzle, const slot_value *marks,
                         struct faults *faults)
{
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++) {
        struct ends cells = grid_edge_ends(puzzle->size, edge);
        if (marks[cells.first] != SHADED || marks[cells.second] != SHADED)
            continue;
        faults->at_id[cells.second] = true;
        faults_add(faults, "Shaded cells touch", cells.first, "%s and %s share a side.",
                   cell_name(puzzle, cells.first).text, cell_name(puzzle, cells.second).text);
    }

    clue_value *kept = NEW(clue_value, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        kept[cell] = marks[cell] == KEPT ? puzzle->clues[cell] : NO_CLUE;
    numbers_check_lines(puzzle, kept, "kept ", faults);
    free(kept);

    /* An unmarked cell that is cut off is a fault too: shading it would make shaded cells touch. */
    bool *cut_off = hitori_cut_off(puzzle->size, marks);
    int first = NOWHERE, count = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        faults->at_id[cell] |= cut_off[cell];
        if (cut_off[cell] && count++ == 0)
            first = cell;
    }
    free(cut_off);
    if (count > 0)
        faults_add(faults, "Cells are cut off", first, "Shaded cells wall in %s%s.",
                   cell_name(puzzle, first).text,
                   count > 1 ? word_format(" and %d more", count - 1).text : "");
}

enum { LARGEST_SIDE = 128 };

static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    (void)puzzle;
    marks[cell] = strcmp(word, "#") == 0 ? SHADED : KEPT;
    return marks[cell] == SHADED || strcmp(word, ".") == 0;
}

static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    (void)puzzle;
    return (struct word){{marks[cell] == SHADED ? '#' : '.'}};
}

static const struct notation notation = {
    .clue_help = "a number from 0 up to 2^63 - 1, or . for a blank",
    .solution_help = "# for shaded or . for kept",
    .read_clue = number_read_clue,
    .spell_clue = word_number,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

/* The size of a table of small numbers. The kept cells of a row and a column rule out at most 2 *
 * LARGEST_SIDE of them, so one is always free. */
enum { SMALL_NUMBERS = 2 * LARGEST_SIDE + 1 };

static int longer_side(const struct puzzle *puzzle)
{
    return MAX(puzzle->size.rows, puzzle->size.columns);
}

int hitori_count_kept(const struct puzzle *puzzle, const slot_value *marks, int cell,
                      clue_value number)
{
    struct size size = puzzle->size;
    int column = grid_column(size, cell), count = 0;
    for (int mate = column; mate < grid_cells(size); mate += size.columns)
        count += mate != cell && puzzle->clues[mate] == number && marks[mate] == KEPT;
    for (int mate = cell - column; mate < cell - column + size.columns; mate++)
        count += mate != cell && puzzle->clues[mate] == number && marks[mate] == KEPT;
    return count;
}

/* Offers the numbers from 1 to the longer side, and any others that are in the cell's row or
 * column. If none of those fits, offers the least number that does. */
static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    struct size size = puzzle->size;
    int usual = longer_side(puzzle), before = clues->count;
    bool barred[SMALL_NUMBERS] = {false};
    for (int i = 0; solution && solution[cell] == KEPT && i < size.rows + size.columns; i++) {
        int other = line_mate(size, cell, i);
        clue_value number = puzzle->clues[other];
        if (other != cell && solution[other] == KEPT && number != NO_CLUE && number < SMALL_NUMBERS)
            barred[number] = true;
    }
    for (clue_value number = 1; number <= usual; number++)
        if (!barred[number])
            LIST_PUSH(*clues, number);
    for (int i = 0; i < size.rows + size.columns; i++) {
        clue_value number = puzzle->clues[line_mate(size, cell, i)];
        if ((number == 0 || number > usual) && !clue_list_has(clues, number) &&
            (!solution || solution[cell] != KEPT ||
             !hitori_count_kept(puzzle, solution, cell, number)))
            LIST_PUSH(*clues, number);
    }
    for (clue_value number = usual + 1; clues->count == before; number++)
        if (!barred[number])
            LIST_PUSH(*clues, number);
}

/* Suggests clues to add two at a time, since a number forces nothing until it is repeated. The cell
 * and the nearest blank in each direction both get the least number that both could keep. */
static void pair_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                       placement_list *pairs)
{
    for (enum direction way = NORTH; way <= WEST; way++) {
        int other = grid_step(puzzle->size, cell, way);
        while (other != NOWHERE && puzzle->clues[other] != NO_CLUE)
            other = grid_step(puzzle->size, other, way);
        clue_value number = 1;
        while (other != NOWHERE && (hitori_count_kept(puzzle, solution, cell, number) ||
                                    hitori_count_kept(puzzle, solution, other, number)))
            number++;
        if (other != NOWHERE && number <= longer_side(puzzle))
            LIST_PUSH(*pairs, (struct placement){
                                  .count = 2, .cells = {cell, other}, .clues = {number, number}});
    }
}

/* Returns the largest number that the editor lets one type: the longer side, or one more than the
 * largest in use. A second typed digit that would exceed it is probably a correction. */
static slot_value largest_number(const struct puzzle *puzzle)
{
    slot_value largest = longer_side(puzzle);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] >= largest && puzzle->clues[cell] < INT32_MAX)
            largest = puzzle->clues[cell] + 1;
    return largest;
}

const struct kind hitori_kind = {
    .name = "hitori",
    .label = "Hitori",
    .clue_noun = "number",
    .smallest_side = 1,
    .largest_side = LARGEST_SIDE,
    .usual_side = 10,
    .geometry = &cell_geometry,
    .values = VALUES_BINARY,
    .value_names = {[KEPT] = "kept", [SHADED] = "shaded"},
    .notation = &notation,
    .excluded_by = puzzle_list_neighbours,
    .check = hitori_check,
    .encode = hitori_encode,
    .encodes_clues = true,
    .list_bans = hitori_list_bans,
    .fitting_clues = fitting_clues,
    .list_reach = puzzle_list_neighbours,
    .pair_clues = pair_clues,
    .count_labels = longer_side,
    .number_clue = number_typed_as_clue,
    .largest_number = largest_number,
    .fill_clues = hitori_fill_clues,
    .ladder = &hitori_ladder,
    .recipe = &hitori_recipe,
};
