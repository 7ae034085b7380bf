#include "kinds/hitori/hitori.h"

#include <string.h>

#include "base/union_find.h"
#include "kinds/numbers/numbers.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* The plain rule check of hitori comes first, and then its notation and its help for the editor. */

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

/* Reports the cells that are cut off. Unmarked cells count too, since shading one that is cut off
 * would make shaded cells touch. */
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

static void hitori_check(const struct puzzle *puzzle, const slot_value *marks,
                         struct faults *faults)
{
    check_touching(puzzle, marks, faults);
    check_repeats(puzzle, marks, faults);
    check_connection(puzzle, marks, faults);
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

/* The usual numbers run from 1 to the longer side, and a line of kept cells can bar no more than
 * twice that many. */
enum { SMALL_NUMBERS = 2 * LARGEST_SIDE + 1 };

struct number_offer {
    bool barred[SMALL_NUMBERS];
    clue_list unusual, barred_unusual;
};

static void consider(struct number_offer *offer, clue_value number, bool barred, int usual)
{
    if (number == NO_CLUE)
        return;
    if (barred && number < SMALL_NUMBERS)
        offer->barred[number] = true;
    clue_list *list = barred ? &offer->barred_unusual : &offer->unusual;
    if ((number == 0 || number > usual) && !clue_list_has(list, number))
        LIST_PUSH(*list, number);
}

/* Offers the numbers from 1 to the longer side, and any others that are in the cell's row or
 * column. If none of those fits, it offers the least number that does. */
static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    struct size size = puzzle->size;
    int usual = MAX(size.rows, size.columns), before = clues->count;
    bool kept = solution && solution[cell] == KEPT;
    struct number_offer offer = {0};
    for (int i = 0; i < size.rows + size.columns; i++) {
        int other = line_mate(size, cell, i);
        consider(&offer, puzzle->clues[other], kept && other != cell && solution[other] == KEPT,
                 usual);
    }
    for (clue_value number = 1; number <= usual; number++)
        if (!offer.barred[number])
            LIST_PUSH(*clues, number);
    for (int i = 0; i < offer.unusual.count; i++)
        if (!clue_list_has(&offer.barred_unusual, offer.unusual.items[i]))
            LIST_PUSH(*clues, offer.unusual.items[i]);
    for (clue_value number = usual + 1; clues->count == before; number++)
        if (!offer.barred[number])
            LIST_PUSH(*clues, number);
    LIST_FREE(offer.unusual);
    LIST_FREE(offer.barred_unusual);
}

/* Adds the least of the usual numbers that both cells could hold if both were kept. */
static void pair_cells(const struct puzzle *puzzle, const slot_value *solution, int one, int other,
                       placement_list *pairs)
{
    slot_value *kept = marks_copy(puzzle, solution);
    kept[one] = kept[other] = KEPT;
    clue_list usual = puzzle_fitting_clues(puzzle, NULL, one);
    clue_list clues[] = {puzzle_fitting_clues(puzzle, kept, one),
                         puzzle_fitting_clues(puzzle, kept, other)};
    for (int i = 0; i < usual.count; i++) {
        clue_value number = usual.items[i];
        if (clue_list_has(&clues[0], number) && clue_list_has(&clues[1], number)) {
            LIST_PUSH(*pairs, (struct placement){
                                  .count = 2, .cells = {one, other}, .clues = {number, number}});
            break;
        }
    }
    LIST_FREE(usual);
    LIST_FREE(clues[0]);
    LIST_FREE(clues[1]);
    free(kept);
}

/* A number says nothing until its line repeats it, so the cell is paired with the nearest blank in
 * each direction. */
static void pair_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                       placement_list *pairs)
{
    for (enum direction way = NORTH; way <= WEST; way++) {
        int other = grid_step(puzzle->size, cell, way);
        while (other != NOWHERE && puzzle->clues[other] != NO_CLUE)
            other = grid_step(puzzle->size, other, way);
        if (other != NOWHERE)
            pair_cells(puzzle, solution, cell, other, pairs);
    }
}

static int count_labels(const struct puzzle *puzzle)
{
    return MAX(puzzle->size.rows, puzzle->size.columns);
}

static bool number_clue(const struct puzzle *puzzle, int cell, slot_value number, clue_value *clue)
{
    (void)puzzle, (void)cell;
    *clue = number == UNSET ? NO_CLUE : number;
    return true;
}

/* Any number is a valid clue, but the editor accepts only one more than the largest in use. A
 * second typed digit that would go further is more likely to be a correction. */
static slot_value largest_number(const struct puzzle *puzzle)
{
    slot_value largest = MAX(puzzle->size.rows, puzzle->size.columns);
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
    .count_labels = count_labels,
    .number_clue = number_clue,
    .largest_number = largest_number,
    .fill_clues = hitori_fill_clues,
    .ladder = &hitori_ladder,
    .recipe = &hitori_recipe,
};
