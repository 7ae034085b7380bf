/* Reads `size` and `grid`: the regions, and the given digits. */
#include "formats/foreign/fpuzzles/import.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/variant.h"
#include "kinds/latin/latin.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/names.h"

const struct node *import_cell(const struct import *import, int cell)
{
    return &import->grid->items[cell / import->grid->count].items[cell % import->grid->count];
}

static bool check_row(const struct node *row, int side, struct error *error)
{
    if (row->type != NODE_LIST || row->count != side)
        return fail_at(error, row->line, "each row of the grid must be a list of %d cells", side);
    for (const struct node *cell = row->items; cell < row->items + side; cell++)
        if (cell->type != NODE_MAP && node_has_value(cell))
            return fail_at(error, cell->line, "a cell of the grid must be an object, such as {}");
    return true;
}

static bool check_grid(const struct import *import)
{
    const struct node *grid = import->grid;
    struct error *error = import->error;
    if (!grid || grid->type != NODE_LIST)
        return fail(error, "it has no \"grid\" with a list for each row");
    int side = grid->count;
    if (!node_int(node_find(import->root, "size"), 1, latin_kind.largest_side, &side, error))
        return false;
    if (side < 1 || side > latin_kind.largest_side)
        return fail_at(error, grid->line, "the grid must have 1 to %d rows",
                       latin_kind.largest_side);
    if (grid->count != side)
        return fail_at(error, grid->line, "the size is %d, but the grid has %d row%s", side,
                       grid->count, plural(grid->count));
    for (int row = 0; row < side; row++)
        if (!check_row(&grid->items[row], side, error))
            return false;
    return true;
}

/* Unlike node_find it sees null, which puts a cell in no region. */
static const struct node *region_of(const struct node *cell)
{
    for (int i = 0; i < cell->count; i++)
        if (strcasecmp(cell->items[i].key, "region") == 0)
            return &cell->items[i];
    return NULL;
}

static bool has_regions_of(const struct puzzle *boxed, const struct puzzle *jigsaw)
{
    for (int cell = 0; cell < puzzle_cells(boxed); cell++)
        if (puzzle_region(boxed, cell) != jigsaw->regions[cell])
            return false;
    return true;
}

/* Boxes of any but the usual shape can only be written as regions. */
static void find_boxes(struct puzzle *jigsaw)
{
    int side = jigsaw->size.rows;
    struct puzzle boxed = {.size = jigsaw->size};
    for (int rows = 2; jigsaw->kind->has_box && jigsaw->regions && rows < side; rows++) {
        boxed.box = (struct size){rows, side / rows};
        if (side % rows == 0 && has_regions_of(&boxed, jigsaw)) {
            free(jigsaw->regions);
            jigsaw->regions = NULL;
            jigsaw->box = boxed.box;
        }
    }
}

/* Each cell's region, or NOWHERE for one that is in none. `usual` is the board that has no regions
 * of its own. Where it has no boxes, its rows serve. */
static bool read_region_numbers(const struct import *import, const struct puzzle *usual,
                                int *regions)
{
    bool read = true;
    for (int cell = 0; read && cell < puzzle_cells(usual); cell++) {
        const struct node *region = region_of(import_cell(import, cell));
        regions[cell] =
            puzzle_has_regions(usual) ? puzzle_region(usual, cell) : grid_row(usual->size, cell);
        if (region && !node_has_value(region))
            regions[cell] = NOWHERE;
        else
            read = node_int(region, 0, INT_MAX, &regions[cell], import->error);
    }
    return read;
}

/* Regions that leave some cells out are extra regions on a Latin square. It uses up the numbers. */
static struct puzzle *latin_with_regions(struct import *import, struct size size, int *regions)
{
    struct puzzle *latin = puzzle_new(&latin_kind, size, import->error);
    for (int first = 0; first < grid_cells(size); first++) {
        int_list cells = {0};
        for (int cell = first, region = regions[first];
             region != NOWHERE && cell < grid_cells(size); cell++) {
            if (regions[cell] == region) {
                LIST_PUSH(cells, cell);
                regions[cell] = NOWHERE;
            }
        }
        if (cells.count == size.rows) {
            variant_add(latin, "extra", NO_NUMBER, cells, import->error);
        } else if (cells.count > 0) {
            import_note(import, NULL, "a region of %d cell%s at %s", cells.count,
                        plural(cells.count), cell_name(latin, first).text);
            import->unread_is_on_board = true;
            LIST_FREE(cells);
        }
    }
    return latin;
}

static struct puzzle *read_jigsaw(struct import *import, const struct puzzle *usual, bool is_whole)
{
    int *regions = NEW(int, puzzle_cells(usual));
    struct puzzle *puzzle = NULL;
    if (read_region_numbers(import, usual, regions))
        puzzle = is_whole ? variant_jigsaw(usual->size.rows, regions, import->error)
                          : latin_with_regions(import, usual->size, regions);
    if (puzzle)
        find_boxes(puzzle);
    free(regions);
    return puzzle;
}

/* At a prime side the regions of f-puzzles are its rows, which only a region sum line can tell. */
static struct puzzle *read_regions(struct import *import)
{
    struct size size = {import->grid->count, import->grid->count};
    int stated = 0, in_none = 0;
    for (int cell = 0; cell < grid_cells(size); cell++) {
        const struct node *region = region_of(import_cell(import, cell));
        stated += region != NULL;
        in_none += region && !node_has_value(region);
    }
    struct puzzle *usual =
        in_none < grid_cells(size) ? puzzle_new(&sudoku_kind, size, import->error) : NULL;
    if (!usual && stated < grid_cells(size) && size.rows > sudoku_kind.largest_side)
        return NULL;
    bool needs_rows = !usual && !node_says_nothing(node_find(import->root, "regionsumline"));
    if (!usual)
        usual = puzzle_new(&latin_kind, size, import->error);
    if (stated == 0 && !needs_rows)
        return usual;
    struct puzzle *jigsaw = read_jigsaw(import, usual, in_none == 0);
    puzzle_free(usual);
    return jigsaw;
}

static bool read_given(const struct import *import, int cell)
{
    const struct node *map = import_cell(import, cell), *value = node_find(map, "value");
    int digit = 0;
    if (node_says_nothing(node_find(map, "given")) || node_says_nothing(value))
        return true;
    if (!node_int(value, 1, import->grid->count, &digit, import->error))
        return fail_at(import->error, value->line,
                       "%s is given as \"%.20s\", but the digits are 1 to %d",
                       cell_name(import->puzzle, cell).text, value->text ? value->text : "[...]",
                       import->grid->count);
    import->puzzle->clues[cell] = digit;
    return true;
}

bool import_board(struct import *import)
{
    import->grid = node_find(import->root, "grid");
    bool read = check_grid(import) && (import->puzzle = read_regions(import)) != NULL;
    for (int cell = 0; read && cell < puzzle_cells(import->puzzle); cell++)
        read = read_given(import, cell);
    return read;
}
