#include "kinds/mex/mex.h"

#include <inttypes.h>

#include "kinds/numbers/numbers.h"
#include "puzzle/encoding.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

slot_value mex_value(struct table_place place)
{
    return (slot_value)((place.row - 1) ^ (place.column - 1));
}

/* XOR undoes itself, so each number has one place in the cell's row and one in its column. At the
 * highest bit where a smaller number differs from the cell's, either the row or the column has a 1
 * that becomes a 0, and so one of those places comes before the cell. */
struct table_place mex_witness(struct table_place place, slot_value smaller)
{
    uint64_t column = ((place.row - 1) ^ (uint64_t)smaller) + 1;
    if (column < place.column)
        return (struct table_place){place.row, column};
    return (struct table_place){((place.column - 1) ^ (uint64_t)smaller) + 1, place.column};
}

static bool settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    (void)cell;
    struct table_place origin = puzzle->origin;
    if (origin.row < 1 || origin.column < 1)
        return fail(error, "the origin counts rows and columns from 1");
    if (origin.row > TABLE_LIMIT - (uint64_t)(puzzle->size.rows - 1) ||
        origin.column > TABLE_LIMIT - (uint64_t)(puzzle->size.columns - 1))
        return fail(error, "the window passes row or column 2^63, where the table is cut off");
    return true;
}

static void report_not_least(const struct puzzle *puzzle, int cell, slot_value mark,
                             struct faults *faults)
{
    struct fault *fault = faults_add(faults, "Not the least missing", cell);
    if (!fault)
        return;
    struct table_place place = puzzle_table_place(puzzle, cell);
    if (mark > mex_value(place)) {
        fault_describe(fault,
                       "A smaller number than %" PRId64 " is neither left of %s nor below it.",
                       mark, cell_name(puzzle, cell).text);
        return;
    }
    struct table_place witness = mex_witness(place, mark);
    fault_describe(fault,
                   "%s cannot be %" PRId64 ": the table has that at r%" PRIu64 "c%" PRIu64 ".",
                   cell_name(puzzle, cell).text, mark, witness.row, witness.column);
}

/* A repeat breaks the rule at once. "Least missing" can be judged only when everything to a cell's
 * left and below it is there and right; what lies outside the window is. */
static void check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    struct size size = puzzle->size;
    numbers_check_lines(puzzle, marks, "", faults);
    bool *column_open = NEW(bool, size.columns);
    for (int row = size.rows - 1; row >= 0; row--) {
        bool row_open = false;
        for (int column = 0; column < size.columns; column++) {
            int cell = grid_cell(size, row, column);
            if (marks[cell] == mex_value(puzzle_table_place(puzzle, cell)))
                continue;
            if (marks[cell] != UNSET && !row_open && !column_open[column] && !faults->at_id[cell])
                report_not_least(puzzle, cell, marks[cell], faults);
            row_open = column_open[column] = true;
        }
    }
    free(column_open);
}

/* The origin fixes every cell, so each has a single option. */
static void encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        dlx_choice option = dlx_add_option(encoding->dlx, dlx_add_primary(encoding->dlx, 1));
        encoding->slots[cell] =
            (struct binding){mex_value(puzzle_table_place(puzzle, cell)), option, 1};
    }
}

const struct kind mex_kind = {
    .name = "mex",
    .label = "XOR table",
    .clue_noun = "clue",
    .smallest_side = 1,
    .largest_side = 128,
    .usual_side = 8,
    .has_origin = true,
    .has_explorer = true,
    .geometry = &cell_geometry,
    .values = VALUES_NUMBERS,
    .notation = &number_notation,
    .settle = settle,
    .given = number_given,
    .check = check,
    .encode = encode,
    .ladder = &mex_ladder,
};
