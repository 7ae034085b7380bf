#include "kinds/mex/mex.h"

#include <inttypes.h>

#include "kinds/numbers/numbers.h"
#include "puzzle/encoding.h"
#include "puzzle/names.h"
#include "puzzle/reasoning.h"
#include "puzzle/rules.h"

/* The techniques of the mex table, from its definition up to the XOR formula. The table has just
 * one filling, so each technique takes a cell's number from the formula and then justifies it. */

enum { LONGEST_COUNT = 8, WINDOW_BITS = 7 };

static bool is_filled(const struct reasoning *state, int cell)
{
    return cell != NOWHERE && state->marks[cell] != UNSET;
}

/* Concludes that the cell has its number, and returns whether an explanation is wanted. */
static bool fill(struct reasoning *state, int cell)
{
    reasoning_conclude(state, cell, mex_value(puzzle_table_place(state->puzzle, cell)));
    if (reasoning_explaining(state))
        reasoning_mention(state, cell);
    return reasoning_explaining(state);
}

/* Whether every cell from this one to the table's edge, in `direction`, is visible and filled. */
static bool is_filled_to_edge(const struct reasoning *state, int cell, enum direction direction)
{
    struct table_place place = puzzle_table_place(state->puzzle, cell);
    for (uint64_t left = direction == WEST ? place.column : place.row; left > 1; left--)
        if (!is_filled(state, cell = grid_step(state->puzzle->size, cell, direction)))
            return false;
    return true;
}

/* Fills a cell with the least number not left of it or below it, if that is under LONGEST_COUNT. */
static void find_least_missing(struct reasoning *state, int cell)
{
    struct table_place place = puzzle_table_place(state->puzzle, cell);
    slot_value number = mex_value(place);
    if (is_filled(state, cell) || number >= LONGEST_COUNT ||
        !is_filled_to_edge(state, cell, WEST) || !is_filled_to_edge(state, cell, SOUTH) ||
        !fill(state, cell))
        return;
    state->scratch.count = 0;
    for (slot_value smaller = 0; smaller < number; smaller++) {
        LIST_PUSH(state->scratch, puzzle_cell_at(state->puzzle, mex_witness(place, smaller)));
        reasoning_because(state, LIST_LAST(state->scratch));
    }
    if (number == 0)
        SAY(state, "No 0 stands to the left of {} or below it", as_cell(cell));
    else if (number == 1)
        SAY(state, "The 0 is taken by {}. No 1 stands to the left of {} or below it",
            as_cells(&state->scratch), as_cell(cell));
    else
        SAY(state,
            "The numbers 0 to {} are taken by {}. No {} stands to the left of {} or below it",
            as_number(number - 1), as_cells(&state->scratch), as_number(number), as_cell(cell));
}

/* Puts 0 on the diagonal. By induction, the earlier zeros are in other rows and columns. */
static void find_zero_diagonal(struct reasoning *state, int cell)
{
    if (mex_value(puzzle_table_place(state->puzzle, cell)) == 0 && fill(state, cell))
        SAY(state, "{} has the same row and column, and the table is 0 all along that diagonal",
            as_cell(cell));
}

static int mirror_of(const struct reasoning *state, int cell)
{
    struct table_place place = puzzle_table_place(state->puzzle, cell);
    return puzzle_cell_at(state->puzzle, (struct table_place){place.column, place.row});
}

/* Copies a number across the diagonal, since the rule treats "to the left" and "below" alike. */
static void find_symmetry(struct reasoning *state, int cell)
{
    int mirror = mirror_of(state, cell);
    if (!is_filled(state, mirror) || !fill(state, cell))
        return;
    reasoning_because(state, mirror);
    SAY(state, "Swapping row and column changes nothing in this table, and {} mirrors {}",
        as_cell(cell), as_cell(mirror));
}

/* The table splits into squares of four blocks, each block 2^bit cells wide. This is the cell at
 * the same place in another block of its square: 0 diagonally, 1 beside it, 2 above or below. */
static int counterpart(const struct reasoning *state, int cell, int bit, int block)
{
    struct table_place place = puzzle_table_place(state->puzzle, cell);
    place.row = ((place.row - 1) ^ (uint64_t)(block != 1) << bit) + 1;
    place.column = ((place.column - 1) ^ (uint64_t)(block != 2) << bit) + 1;
    return puzzle_cell_at(state->puzzle, place);
}

/* Fills a cell from its match in another quarter of a 2^k square. Opposite quarters are equal, and
 * neighbouring ones differ by their width, as the first quarter uses up the smaller numbers. */
static void find_blocks(struct reasoning *state, int cell)
{
    for (int i = 0; i < 3 * WINDOW_BITS && !is_filled(state, cell); i++) {
        int block = i / WINDOW_BITS, bit = WINDOW_BITS - 1 - i % WINDOW_BITS, width = 1 << bit;
        int other = counterpart(state, cell, bit, block);
        if (!is_filled(state, other))
            continue;
        if (!fill(state, cell))
            return;
        reasoning_because(state, other);
        if (block == 0)
            SAY(state,
                "{} and {} have the same place in opposite quarters of a {}x{} square, and "
                "opposite quarters are copies",
                as_cell(cell), as_cell(other), as_number(2 * width), as_number(2 * width));
        else
            SAY(state,
                "{} and {} have the same place in neighbouring quarters of a {}x{} square, "
                "which differ by {}. The first is in the one with the {} numbers",
                as_cell(cell), as_cell(other), as_number(2 * width), as_number(2 * width),
                as_number(width), as_text(state->marks[other] & width ? "smaller" : "larger"));
        return;
    }
}

/* Fills a cell with (row - 1) XOR (column - 1), which follows from the repeating blocks. */
static void find_xor(struct reasoning *state, int cell)
{
    struct table_place place = puzzle_table_place(state->puzzle, cell);
    uint64_t row = place.row - 1, column = place.column - 1;
    if (fill(state, cell))
        SAY(state,
            "Take 1 from the row and column of {}. In binary, {} is {} and {} is {}. "
            "XOR keeps the bits in which they differ, which gives {}",
            as_cell(cell), as_wide(row), as_binary(row), as_wide(column), as_binary(column),
            as_binary(row ^ column));
}

static void affected_next_empty(struct reasoning *state, struct fact fact, int_list *sites)
{
    for (enum direction direction = NORTH; direction <= EAST; direction++) {
        int cell = fact.slot;
        while (is_filled(state, cell))
            cell = grid_step(state->puzzle->size, cell, direction);
        if (cell != NOWHERE)
            LIST_PUSH(*sites, cell);
    }
}

static void affected_mirror(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (mirror_of(state, fact.slot) != NOWHERE)
        LIST_PUSH(*sites, mirror_of(state, fact.slot));
}

static void affected_counterparts(struct reasoning *state, struct fact fact, int_list *sites)
{
    for (int i = 0; i < 3 * WINDOW_BITS; i++) {
        int other = counterpart(state, fact.slot, i / 3, i % 3);
        if (other != NOWHERE)
            LIST_PUSH(*sites, other);
    }
}

static const struct sites next_empty = {sites_count_cells, affected_next_empty};
static const struct sites mirrors = {sites_count_cells, affected_mirror};
static const struct sites counterparts = {sites_count_cells, affected_counterparts};

static const struct technique *const rungs[] = {
    RUNG("least-missing", "Least missing number", NONE, 0, next_empty, find_least_missing),
    RUNG("zero-diagonal", "Zero diagonal", NONE, 0, every_cell_once, find_zero_diagonal),
    RUNG("symmetry", "Symmetry", NONE, 0, mirrors, find_symmetry),
    RUNG("repeating-blocks", "Repeating blocks", NONE, 0, counterparts, find_blocks),
    RUNG("binary-xor", "Binary XOR", NONE, 0, every_cell_once, find_xor),
    NULL,
};

static const struct ladder mex_ladder = {.rungs = rungs};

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

/* A repeat breaks the rule at once. That a number is the least missing can be judged only when
 * every cell to its left and below it is filled and right. Cells outside the window count as
 * filled and right. */
static void check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    struct size size = puzzle->size;
    numbers_check_lines(puzzle, marks, "", faults);
    bool *column_open = NEW(bool, size.columns);
    for (int row = size.rows - 1; row >= 0; row--) {
        bool row_open = false;
        for (int column = 0; column < size.columns; column++) {
            int cell = grid_cell(size, row, column);
            struct table_place place = puzzle_table_place(puzzle, cell);
            slot_value mark = marks[cell];
            if (mark == mex_value(place))
                continue;
            bool can_judge =
                mark != UNSET && !row_open && !column_open[column] && !faults->at_id[cell];
            row_open = column_open[column] = true;
            if (can_judge && mark > mex_value(place))
                faults_add(faults, "Not the least missing", cell,
                           "A smaller number than %" PRId64 " is neither left of %s nor below it.",
                           mark, cell_name(puzzle, cell).text);
            else if (can_judge)
                faults_add(faults, "Not the least missing", cell,
                           "%s cannot be %" PRId64 ": the table has that at r%" PRIu64 "c%" PRIu64
                           ".",
                           cell_name(puzzle, cell).text, mark, mex_witness(place, mark).row,
                           mex_witness(place, mark).column);
        }
    }
    free(column_open);
}

/* Encodes the puzzle as exact cover. Its position in the table gives each cell just one option. */
static void encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        dlx_choice option = dlx_add_option(encoding->dlx, dlx_add_primary(encoding->dlx, 1));
        encoding->slots[cell] =
            (struct binding){mex_value(puzzle_table_place(puzzle, cell)), option, 1};
    }
}

static int rows_from_bottom(struct size size, int row)
{
    return size.rows - 1 - row;
}

const struct kind mex_kind = {
    .name = "mex",
    .label = "XOR table",
    .clue_noun = "clue",
    .smallest_side = 1,
    .largest_side = 128,
    .usual_side = 8,
    .rows_from_origin = rows_from_bottom,
    .geometry = &cell_geometry,
    .values = VALUES_NUMBERS,
    .notation = &number_notation,
    .settle = settle,
    .given = number_given,
    .check = check,
    .encode = encode,
    .ladder = &mex_ladder,
};
