/* Makes a puzzle of a typed grid: its kind, its boxes, and what its symbols mean. If the cells fit
 * several kinds, the error asks the user to name one. */
#include "formats/text/typed.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "kinds/graeco/graeco.h"
#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "kinds/numbers/numbers.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"

/* A symbol that other programs use for a clue, and its equivalent in our notation. */
static const struct alias {
    const struct kind *kind;
    const char *sign, *meaning;
} aliases[] = {
    {&masyu_kind, "o", "w"},  {&masyu_kind, "O", "w"}, {&masyu_kind, "○", "w"},
    {&masyu_kind, "◯", "w"},  {&masyu_kind, "*", "b"}, {&masyu_kind, "#", "b"},
    {&masyu_kind, "●", "b"},  {&masyu_kind, "x", "x"}, {&masyu_kind, "X", "X"},
    {&graeco_kind, "0", "."},
};

/* Cuts the rows down to `size`, dropping empty rows from the bottom up. */
static void crop(row_list *list, struct size size)
{
    for (int i = list->count - 1; i >= 0; i--) {
        struct row *row = &list->items[i];
        row->count = MIN(row->count, size.columns);
        if (list->count > size.rows && row_filled_width(row) == 0) {
            row_free(row);
            memmove(row, row + 1, (size_t)(--list->count - i) * sizeof *row);
        }
    }
}

/* A spreadsheet adds empty rows and columns round its data, and an empty row of the puzzle looks
 * just the same. Only a grid that writes its blanks, or must be square, can tell them apart. */
static bool trim_sheet(row_list *list, bool square, struct error *error)
{
    struct size core = {0}, whole = {list->count, rows_usual_width(list)};
    int filled = 0, above = 0, below = 0;
    bool pearls_alone = true;
    for (int i = 0; i < list->count; i++) {
        const struct row *row = &list->items[i];
        for (int column = 0; column < row->count; column++) {
            filled += *row->cells[column] != '\0';
            pearls_alone &= !strpbrk(row->cells[column], DIGITS "._-");
        }
        core.columns = MAX(core.columns, row_filled_width(row));
        core.rows += row_filled_width(row) > 0;
        above += core.rows == 0;
        below = row_filled_width(row) > 0 ? 0 : below + 1;
    }
    int least = MAX(core.rows, core.columns), side = MIN(whole.rows, whole.columns);
    if (filled == grid_cells(core) && !pearls_alone &&
        (!square || MIN(core.rows, core.columns) > 2)) {
        crop(list, core);
        return true;
    }
    for (int root = 5; root >= 2; root--)
        if (root * root >= least && root * root <= side)
            side = root * root;
    if (!square || side < least)
        return true;
    int excess = whole.rows - side, empty = whole.rows - core.rows;
    if (excess > 0 && excess != empty && (above > 0 ? above != empty : below < excess))
        return fail(error,
                    "there are %d rows for %d columns, and nothing tells which empty rows "
                    "belong to the puzzle: delete the others",
                    whole.rows, side);
    crop(list, (struct size){side, side});
    return true;
}

/* Whether the cells of a 9x9 are lists of candidates. When the kind is not given, 12 to 19 do not
 * count, since a hitori may have such numbers. */
static bool has_pencil_marks(const row_list *rows, const struct kind *kind)
{
    enum { SIDE = 9 };
    int lists = 0;
    for (int i = 0; rows->count == SIDE && i < SIDE; i++) {
        for (int column = 0; column < rows->items[i].count; column++) {
            const char *cell = rows->items[i].cells[column];
            bool rises = is_number(cell) && cell[1] && strcmp(cell, "12") >= 0;
            for (int j = 1; rises && cell[j]; j++)
                rises = cell[j - 1] < cell[j];
            lists += (rises || (*cell == 'u' && is_number(cell + 1))) &&
                     (kind || cell[0] != '1' || cell[2]);
        }
    }
    return (!kind || kind->has_box) && lists > 1;
}

/* Whether some number stands twice in a row or a column. */
static bool has_repeat(const row_list *rows, struct size size)
{
    int64_t *numbers = NEW(int64_t, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (!number_read_clue(*rows_cell(rows, size, cell), &numbers[cell]) || numbers[cell] == 0)
            numbers[cell] = UNSET;
    bool found = false;
    for (enum direction along = EAST; along <= SOUTH; along++) {
        int *twins = numbers_earlier_twins(size, numbers, along);
        for (int cell = 0; cell < grid_cells(size); cell++)
            found |= twins[cell] != NOWHERE;
        free(twins);
    }
    free(numbers);
    return found;
}

static bool has_pearls_alone(struct signs signs)
{
    return signs.numbers + signs.pairs == 0 && signs.pearls + signs.stars > signs.letters &&
           (signs.pearls > 0 || signs.stars < signs.blanks) && signs.letters < 4;
}

static bool is_like_slitherlink(struct size size, struct signs signs)
{
    return size.rows >= LEAST_GUESSED_SLITHERLINK && signs.numbers >= size.rows &&
           signs_suit_slitherlink(signs, size.columns);
}

static uint32_t inner_bars(const struct row *row)
{
    return row->bars & ~UINT32_C(1) & (row->count < 32 ? (UINT32_C(1) << row->count) - 1 : ~0U);
}

/* The width of the boxes that bars mark off, or 0. A bar after every cell marks none. */
static int barred_width(const struct row *row)
{
    int width = inner_bars(row) ? __builtin_ctz(inner_bars(row)) : 0;
    return width > 1 ? width : 0;
}

/* Fails at a cell that is no clue of any kind. That error helps more than one which says that the
 * kind is in doubt. */
static bool check_cells(const row_list *rows, struct size size, struct signs signs,
                        struct error *error)
{
    for (int cell = 0; cell < grid_cells(size); cell++) {
        const char *word = *rows_cell(rows, size, cell);
        int row = grid_row(size, cell);
        if (!is_cell_sign(word) && !is_number(word) && (signs.letters < 2 || word[1]))
            return fail_at(error, rows->items[row].line,
                           "r%dc%d is \"%.30s\", which is no kind of clue", row + 1,
                           grid_column(size, cell) + 1, word);
    }
    return true;
}

/* Whether every cell is a number from `least` to `most`. */
static bool numbers_lie_within(const row_list *rows, uint64_t least, uint64_t most)
{
    uint64_t number;
    for (const struct row *row = rows->items; row < rows->items + rows->count; row++)
        for (int column = 0; column < row->count; column++)
            if (!parse_number(row->cells[column], most, &number) || number < least)
                return false;
    return true;
}

/* Rows such as "2,5,1" are more often a row, a column and a clue than a tall, narrow hitori. */
static bool check_no_list(const struct typed_grid *grid, struct error *error)
{
    const row_list *rows = &grid->rows;
    int width = rows->items->count;
    if (grid->header.rows > 0 || width > WIDEST_LIST || rows->count <= width ||
        rows->items->packed || !rows_all(rows, is_number) ||
        numbers_lie_within(rows, 0, (uint64_t)width))
        return true;
    return fail_at(error, rows->items->line,
                   "these %d rows of %d look like a list of places and clues: type "
                   "every cell of the board, or say --kind hitori if they are one",
                   rows->count, width);
}

static const struct kind *guess_kind(const struct typed_grid *grid, struct signs signs,
                                     struct error *error)
{
    struct size size = {grid->rows.count, grid->rows.items[0].count};
    if (has_pearls_alone(signs))
        return &masyu_kind;
    if (signs.pairs > signs.numbers)
        return &graeco_kind;
    if (barred_width(grid->rows.items) || (grid->has_rules && grid->band > 1) ||
        (signs.letters > size.rows && signs.blanks > 0))
        return &sudoku_kind;
    bool repeats = has_repeat(&grid->rows, size);
    struct puzzle *trial = puzzle_new(&sudoku_kind, size, error);
    bool fits_sudoku = trial != NULL;
    puzzle_free(trial);
    if (signs.blanks == 0 && repeats && size.rows > 1)
        return check_no_list(grid, error) ? &hitori_kind : NULL;
    if (signs.blanks > 0 && signs.numbers > 0 && !repeats && fits_sudoku)
        return &sudoku_kind;
    if (is_like_slitherlink(size, signs))
        return &slitherlink_kind;
    if (!check_cells(&grid->rows, size, signs, error))
        return NULL;
    if (!fits_sudoku)
        fail(error,
             "this grid of %d row%s of %d is no sudoku: mend it, or say what it is with --kind",
             size.rows, plural(size.rows), size.columns);
    else
        fail(error, "%s: say which with --kind",
             signs.numbers == 0 ? "this grid could be of any kind"
             : repeats ? "with both blanks and a repeated number, this may be a sudoku with a "
                         "mistake or a hitori with blanks"
                       : "this full grid may be a solved sudoku, a Latin square or a hitori");
    return NULL;
}

static bool repeats_in_box(const row_list *rows, struct size box)
{
    struct puzzle board = {.size = {rows->count, rows->count}, .box = box};
    for (int cell = 0; cell < puzzle_cells(&board); cell++) {
        const char *clue = *rows_cell(rows, board.size, cell);
        for (int other = 0; !strchr("0" BLANK_SIGNS, *clue) && other < cell; other++)
            if (puzzle_region(&board, other) == puzzle_region(&board, cell) &&
                strcmp(clue, *rows_cell(rows, board.size, other)) == 0)
                return true;
    }
    return false;
}

/* Boxes that are not drawn are wider than tall, by custom. Clues that break those and suit tall
 * boxes were probably meant for tall ones, so "no solution" would be the wrong verdict. */
static bool read_box(struct reader *reader, const struct typed_grid *grid, struct puzzle *puzzle)
{
    const struct row *rows = grid->rows.items;
    int side = puzzle->size.rows, width = barred_width(rows);
    for (int i = 1; i < side; i++)
        if (inner_bars(&rows[i]) && inner_bars(rows) && inner_bars(&rows[i]) != inner_bars(rows))
            return fail_at(&reader->error, rows[i].line,
                           "the bars in this row are not under those of the first: line them up, "
                           "or write a jigsaw in YAML, with a map of it under \"regions:\"");
    if (width == 0 && grid->band > 1 && side % grid->band == 0)
        width = side / grid->band;
    bool is_drawn = width > 1 && side % width == 0;
    if (is_drawn)
        puzzle->box = (struct size){side / width, width};
    struct size box = puzzle->box, tall = {box.columns, box.rows};
    if (is_drawn || box.rows == box.columns || reader->has_box)
        return true;
    if (repeats_in_box(&grid->rows, box) && !repeats_in_box(&grid->rows, tall))
        return fail_at(
            &reader->error, rows->line,
            "the clues break the usual boxes of %d rows by %d columns, but suit %d by %d: "
            "draw | between the boxes, or say \"box: %dx%d\" in YAML or JSON",
            box.rows, box.columns, tall.rows, tall.columns, tall.rows, tall.columns);
    reader_warn(reader, rows->line,
                "the boxes are taken to be %d rows by %d columns; draw | between them to be sure",
                box.rows, box.columns);
    return true;
}

static bool read_cells(const row_list *rows, struct signs signs, struct puzzle *puzzle,
                       struct error *error)
{
    const struct kind *kind = puzzle->kind;
    struct text characters = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        const char **word = rows_cell(rows, puzzle->size, cell);
        text_add(&characters, **word ? *word : ".");
        const char *meaning = strlen(*word) <= 1 && strchr(BLANK_SIGNS, **word) ? "." : *word;
        for (int i = 0; i < COUNT_OF(aliases); i++)
            if (aliases[i].kind == kind && strcmp(*word, aliases[i].sign) == 0)
                meaning = aliases[i].meaning;
        *word = meaning;
    }
    bool lettered = kind->values == VALUES_DIGITS && kind->geometry == &cell_geometry &&
                    signs.letters + signs.pearls > 0 && characters.length == puzzle_cells(puzzle);
    int bad = NOWHERE;
    bool read = lettered ? alphabet_read(characters.bytes, puzzle, &bad, error)
                         : rows_read_clues(rows, puzzle, error);
    if (lettered && !read)
        error->line = rows->items[bad == NOWHERE ? 0 : grid_row(puzzle->size, bad)].line;
    text_free(&characters);
    return read;
}

static struct signs signs_of(const row_list *rows)
{
    struct signs signs = {0};
    for (int i = 0; i < rows->count; i++)
        signs_add(&signs, &rows->items[i]);
    return signs;
}

/* Whether a spreadsheet's rows must make a square. A slitherlink need not, but only a repeated
 * number tells it from a 4x4 sudoku with empty cells round it. */
static bool must_be_square(const row_list *rows, const struct kind *kind)
{
    if (kind)
        return kind->square;
    struct signs signs = signs_of(rows);
    struct size size = {rows->count, rows_usual_width(rows)};
    return !has_pearls_alone(signs) &&
           !(is_like_slitherlink(size, signs) &&
             rows_check_width(rows, size.columns, &(struct error){0}) && has_repeat(rows, size));
}

static bool check_shape(struct typed_grid *grid, const struct kind *kind, struct error *error)
{
    row_list *rows = &grid->rows;
    struct size header = grid->header;
    if (has_pencil_marks(rows, kind))
        return fail(error, "this is a grid of pencil marks, in which a clue cannot be told from a "
                           "cell with one candidate left: give the clues alone");
    if (rows->items[0].separator && !trim_sheet(rows, must_be_square(rows, kind), error))
        return false;
    struct size size = {rows->count, rows_usual_width(rows)};
    if (!rows_check_width(rows, size.columns, error))
        return false;
    return header.rows == 0 || size_equal(header, size) ||
           fail(error, "the header says %d rows and %d columns, but %d rows of %d follow",
                header.rows, header.columns, size.rows, size.columns);
}

/* Fails if a row could be a whole square hitori, as some programs write it. A true row of that
 * length would have larger numbers. */
static bool check_no_square_in_row(const row_list *rows, struct error *error)
{
    const struct row *first = rows->items;
    int side = (int)sqrt(first->count);
    if (side < (rows->count == 1 ? 2 : 3) || side * side != first->count ||
        rows->count == first->count || !numbers_lie_within(rows, 1, (uint64_t)side))
        return true;
    return fail_at(error, first->line,
                   "%s may be a row of %d cells or a whole %dx%d hitori: give each row a line, or "
                   "put the size \"%d %d\" above it",
                   rows->count == 1 ? "this line" : "each line", first->count, side, side,
                   rows->count, first->count);
}

/* Fails if the last row or column is empty. A spreadsheet may have added it, and on a board that
 * need not be square it changes the puzzle. */
static bool check_no_empty_edge(const row_list *rows, struct error *error)
{
    int width = 0;
    for (int i = 0; i < rows->count; i++)
        width = MAX(width, row_filled_width(&rows->items[i]));
    const struct row *last = &LIST_LAST(*rows);
    return (width == last->count && row_filled_width(last) > 0) ||
           fail_at(error, last->line,
                   "the last %s is empty, and may or may not be part of the board: write . in it, "
                   "or delete it",
                   width < last->count ? "column" : "row");
}

/* A loop puzzle is seldom full of clues. If none of its cells is written as a blank and its columns
 * do not line up, its blanks were spaces, and the clues have closed up. */
static bool check_no_spaces_for_blanks(const row_list *rows, struct signs signs,
                                       struct error *error)
{
    const struct row *first = rows->items;
    for (const struct row *row = first; signs.blanks == signs.zeros && row < first + rows->count;
         row++)
        for (int i = 0; !row->separator && i < row->count; i++)
            if (row->cells[i] - row->storage != first->cells[i] - first->storage)
                return fail_at(error, row->line,
                               "these clues are not under those of the first row, so spaces may "
                               "stand for empty cells: write . in each empty cell");
    return true;
}

/* Classifies the rows as possible extra clues. Rows under a size header are a grid of their own,
 * but a small square of numbers with a repeat may be the clues of another grid. */
static enum likeness other_meaning(const struct typed_grid *grid)
{
    const row_list *rows = &grid->rows;
    struct size size = {rows->count, rows->count};
    enum likeness likeness = rows_likeness(rows);
    if (grid->header.rows > 0)
        return likeness == LIKE_REGIONS ? likeness : LIKE_NOTHING;
    if (likeness || size.rows > WIDEST_LIST || rows->items->packed || !rows_all(rows, is_number) ||
        !rows_check_width(rows, size.columns, &(struct error){0}))
        return likeness;
    return 2 * signs_of(rows).blanks < grid_cells(size) && has_repeat(rows, size) ? LIKE_NUMBERS
                                                                                  : LIKE_NOTHING;
}

void typed_interpret(struct reader *reader, struct typed_grid *grid)
{
    struct error *error = &reader->error;
    bool has_shape = check_shape(grid, reader->kind, error);
    reader->resembles = (struct stray){other_meaning(grid), .line = grid->rows.items->line};
    if (!has_shape || ((!reader->kind || reader->kind == &hitori_kind) && grid->header.rows == 0 &&
                       !check_no_square_in_row(&grid->rows, error)))
        return;
    struct size size = {grid->rows.count, grid->rows.items->count};
    for (int cell = 0; reader->marked && cell < grid_cells(size); cell++) {
        const char **word = rows_cell(&grid->rows, size, cell);
        if (strcasecmp(*word, "x") == 0) {
            LIST_PUSH(*reader->marked, cell);
            *word = ".";
        }
    }
    struct signs signs = signs_of(&grid->rows);
    const struct kind *kind = reader->kind ? reader->kind : guess_kind(grid, signs, error);
    struct puzzle *puzzle = kind ? rows_board(&grid->rows, kind, error) : NULL;
    bool may_be_padded = puzzle && !kind->square && signs.numbers > 0 &&
                         grid->rows.items[0].separator && grid->header.rows == 0;
    bool is_loop = kind == &masyu_kind || kind == &slitherlink_kind;
    reader_accept(reader, puzzle,
                  puzzle && (!is_loop || check_no_spaces_for_blanks(&grid->rows, signs, error)) &&
                      (!may_be_padded || check_no_empty_edge(&grid->rows, error)) &&
                      (!kind->has_box || read_box(reader, grid, puzzle)) &&
                      read_cells(&grid->rows, signs, puzzle, error));
}
