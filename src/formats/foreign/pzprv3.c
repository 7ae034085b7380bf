#include "formats/foreign/pzprv3.h"

#include <string.h>

#include "formats/limits.h"
#include "formats/text/rows.h"
#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"

enum { HEADER_LINES = 4, LARGEST_NUMBER = 36 * 36 - 1 };

/* A kind is written as the first type that names it. */
static const struct type {
    const char *name;
    const struct kind *kind;
    const char *pearls[2]; /* What stands for each, in place of the kind's own notation. */
    const char *marks[3];  /* For no mark and, unless marks are numbers, for each value. */
} types[] = {
    {"sudoku", &sudoku_kind, {0}, {"."}},
    {"hitori", &hitori_kind, {0}, {".", [1 + KEPT] = "+", [1 + SHADED] = "#"}},
    {"mashu", &masyu_kind, {[WHITE_PEARL] = "1", [BLACK_PEARL] = "2"}, {"0", "-1", "1"}},
    {"masyu", &masyu_kind, {0}, {0}},
    {"pearl", &masyu_kind, {0}, {0}},
    {"slither", &slitherlink_kind, {0}, {"0", "-1", "1"}},
    {"slitherlink", &slitherlink_kind, {0}, {0}},
};

static const struct type *type_of(const struct kind *kind)
{
    for (int i = 0; i < COUNT_OF(types); i++)
        if (types[i].kind == kind)
            return &types[i];
    return NULL;
}

const struct kind *pzpr_kind(const char *type, struct error *error)
{
    for (int i = 0; i < COUNT_OF(types); i++) {
        const char *suffix = starts_with(type, types[i].name) ? type + strlen(types[i].name) : "?";
        if (!*suffix || strcmp(suffix, "_edit") == 0 || strcmp(suffix, "_play") == 0)
            return types[i].kind;
    }
    fail(error,
         "its type is \"%.40s\", and of that site's puzzles Quadrille plays only sudoku, "
         "hitori, masyu and slitherlink",
         type);
    return NULL;
}

bool pzpr_holds(const struct puzzle *puzzle, struct error *error)
{
    static const struct size boxes[] = {{2, 2}, {2, 3}, {3, 3}, {4, 4}, {5, 5}};
    if (!type_of(puzzle->kind))
        return fail(error, "puzz.link has only sudoku, hitori, masyu and slitherlink, not %s",
                    puzzle->kind->name);
    bool has_box = !puzzle->kind->has_box;
    for (int i = 0; i < COUNT_OF(boxes); i++)
        has_box |= size_equal(puzzle->box, boxes[i]);
    if (!has_box)
        return fail(
            error,
            "puzz.link has no %dx%d sudoku with %dx%d boxes, only those with 2x2, 2x3, 3x3, "
            "4x4 and 5x5",
            puzzle->size.rows, puzzle->size.columns, puzzle->box.rows, puzzle->box.columns);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] > LARGEST_NUMBER)
            return fail(error, "%s is above %d, the largest number that puzz.link holds",
                        cell_name(puzzle, cell).text, LARGEST_NUMBER);
    return true;
}

/* Keeps as many lines as the header and the clues can take. */
static void cut_lines(const char *text, int line, row_list *lines)
{
    while (*text && lines->count < HEADER_LINES + SIDE_LIMIT) {
        size_t length = strcspn(text, "/\r\n");
        struct row row = row_cut(text, length, '\0', line);
        if (row.count > 0)
            LIST_PUSH(*lines, row);
        else
            row_free(&row);
        text += length + (text[length] != '\0');
    }
}

static bool check_no_variant(const row_list *lines, struct error *error)
{
    for (int i = 0; i < lines->count && i <= HEADER_LINES + 1; i++) {
        const struct row *row = &lines->items[i];
        if (starts_with(row->cells[0], "v:"))
            return fail_at(error, row->line, PZPR_OWN_RULES);
        if (row->count == 1 && strcmp(row->cells[0], "f") == 0)
            return fail_at(error, row->line, PZPR_FULL_LOOP);
    }
    return true;
}

static bool read_side(const row_list *lines, int index, int *side, struct error *error)
{

    const struct row *row = &lines->items[index];
    uint64_t number;
    if (row->count != 1 || !parse_number(row->cells[0], INT32_MAX, &number))
        return fail_at(error, row->line, "the size of the board should be on this line");
    *side = (int)number;
    error->line = row->line;
    return true;
}

static bool read_clues(const row_list *rows, struct puzzle *puzzle, struct error *error)
{
    const char *const *pearls = type_of(puzzle->kind)->pearls;
    if (!rows_check_width(rows, puzzle->size.columns, error))
        return false;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        const struct row *row = &rows->items[grid_row(puzzle->size, cell)];
        const char **word = &row->cells[grid_column(puzzle->size, cell)];
        if (strcmp(*word, "-") == 0)
            return fail_at(error, row->line, PZPR_UNKNOWN_CLUE);
        if (!pearls[0] || strcmp(*word, ".") == 0)
            continue;
        if (strcmp(*word, pearls[WHITE_PEARL]) != 0 && strcmp(*word, pearls[BLACK_PEARL]) != 0)
            return rows_refuse_cell(rows, puzzle, cell, "clue", "1, 2 or .", error);
        *word = strcmp(*word, pearls[WHITE_PEARL]) == 0 ? "w" : "b";
    }
    return rows_read_clues(rows, puzzle, error);
}

static struct puzzle *read_lines(const row_list *lines, struct error *error)
{
    if (!check_no_variant(lines, error))
        return NULL;
    if (lines->count < HEADER_LINES) {
        fail(error, "the file ends before its clues");
        return NULL;
    }
    const struct kind *kind = pzpr_kind(lines->items[1].cells[0], error);
    int first = kind && kind->square ? HEADER_LINES - 1 : HEADER_LINES;
    struct size size = {0};
    struct puzzle *puzzle;
    if (!kind || !read_side(lines, 2, &size.rows, error) ||
        !read_side(lines, first - 1, &size.columns, error) ||
        !(puzzle = puzzle_new(kind, size, error)))
        return NULL;
    row_list rows = {lines->items + first, size.rows, 0};
    if (lines->count < first + size.rows)
        fail_at(error, LIST_LAST(*lines).line, "the file ends after %d of its %d rows",
                lines->count - first, size.rows);
    else if (pzpr_holds(puzzle, error) && read_clues(&rows, puzzle, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

struct puzzle *pzprv3_parse(const char *text, struct error *error)
{
    row_list lines = {0};
    cut_lines(text, error->line, &lines);
    struct puzzle *puzzle = read_lines(&lines, error);
    rows_free(&lines);
    return puzzle;
}

static bool is_start(const char *line)
{
    return (starts_with(line, "pzprv3") && strchr("./ \t", line[strlen("pzprv3")])) ||
           starts_with(line, "v:");
}

bool pzprv3_read(struct reader *reader, const char *line)
{
    struct input *input = &reader->input;
    if (!is_start(skip_spaces(line)))
        return false;
    row_list lines = {0};
    cut_lines(line, input->next.line, &lines);
    /* The player's marks, a history and a link may follow the clues, up to the next file. */
    for (bool whole = lines.count > 2; !whole && (line = input_line(input));) {
        if ((whole = lines.count > HEADER_LINES && is_start(skip_spaces(line))))
            input_put_back(input);
        else
            cut_lines(line, input->next.line, &lines);
    }
    reader->puzzle = read_lines(&lines, &reader->error);
    rows_free(&lines);
    return true;
}

/* The marks of as many slots as fill a block of that size, from `first` on. */
static void write_block(const struct puzzle *puzzle, const slot_value *marks, int first,
                        struct size size, struct text *out)
{
    const char *const *words = type_of(puzzle->kind)->marks;
    for (int i = 0; i < grid_cells(size); i++) {
        slot_value mark = puzzle_given(puzzle, first + i) == UNSET ? marks[first + i] : UNSET;
        text_format(out, "%s %s",
                    mark == UNSET || words[1] ? words[1 + mark] : word_number(mark).text,
                    grid_column(size, i) == size.columns - 1 ? "\n" : "");
    }
}

bool pzprv3_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                        struct error *error)
{
    if (!pzpr_holds(puzzle, error))
        return false;
    const struct type *type = type_of(puzzle->kind);
    struct size size = puzzle->size;
    text_format(out, "pzprv3\n%s\n%d\n", type->name, size.rows);
    if (!puzzle->kind->square)
        text_format(out, "%d\n", size.columns);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        clue_value clue = puzzle->clues[cell];
        text_format(out, "%s %s",
                    clue != NO_CLUE && type->pearls[0] ? type->pearls[clue]
                                                       : clue_name(puzzle, clue).text,
                    grid_column(size, cell) == size.columns - 1 ? "\n" : "");
    }
    if (puzzle_has_corners(puzzle)) {
        write_block(puzzle, marks, grid_edges_across(grid_corners(size)),
                    (struct size){size.rows, size.columns + 1}, out);
        write_block(puzzle, marks, 0, (struct size){size.rows + 1, size.columns}, out);
    } else if (puzzle->kind->geometry == &edge_geometry) {
        write_block(puzzle, marks, 0, (struct size){size.rows, size.columns - 1}, out);
        write_block(puzzle, marks, grid_edges_across(size),
                    (struct size){size.rows - 1, size.columns}, out);
    } else {
        write_block(puzzle, marks, 0, size, out);
    }
    return true;
}

bool pzprv3_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    slot_value *givens = marks_new(puzzle);
    bool written = pzprv3_write_marks(puzzle, givens, out, error);
    free(givens);
    return written;
}
