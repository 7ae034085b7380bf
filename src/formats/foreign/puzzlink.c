#include "formats/foreign/puzzlink.h"

#include <string.h>

#include "formats/foreign/compact.h"
#include "formats/text/limits.h"
#include "formats/text/rows.h"
#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"

#define PZPR_UNKNOWN_CLUE "it has a ? clue, a variant that Quadrille does not play"
#define PZPR_OWN_RULES \
    "v: marks it as a variant with rules of its own, which Quadrille does not play"
#define PZPR_FULL_LOOP \
    "f marks it as the variant whose loop visits every cell, which Quadrille does not play"

enum { HEADER_LINES = 4, LARGEST_NUMBER = 36 * 36 - 1 };

/* The body of a link. Each kind has a function that reads one step of it, and one that writes it
 * all. */

/* Reads a number, which is one digit, or a dash and two digits. */
static bool read_number(const char **body, int base, struct filling *filling, struct error *error)
{
    int digits = **body == '-' ? 2 : 1, number = 0;
    for (*body += digits - 1; digits > 0; digits--, ++*body) {
        if (digit_value(**body, base) < 0)
            return refuse_character(**body, error);
        number = number * base + digit_value(**body, base);
    }
    filling_put(filling, number);
    return true;
}

static void write_number(clue_value number, int base, struct text *out)
{
    if (number >= base)
        text_format(out, "-%c", BASE_62[number / base]);
    text_format(out, "%c", BASE_62[number % base]);
}

static bool read_sudoku(const char **body, struct filling *filling, struct error *error)
{
    if (**body == '.')
        return fail(error, PZPR_UNKNOWN_CLUE);
    if (**body < 'g' || **body > 'z')
        return read_number(body, 16, filling, error);
    filling->cells += *(*body)++ - 'f';
    return true;
}

static void write_sudoku(const struct puzzle *puzzle, struct text *out)
{
    for (int cell = 0; spell_run(puzzle, &cell, 'g', out); cell++)
        write_number(puzzle->clues[cell], 16, out);
}

static bool read_hitori(const char **body, struct filling *filling, struct error *error)
{
    if (**body == '%' || **body == '@')
        return fail(error, PZPR_UNKNOWN_CLUE);
    if (**body != '.')
        return read_number(body, 36, filling, error);
    ++*body;
    filling->cells++;
    return true;
}

static void write_hitori(const struct puzzle *puzzle, struct text *out)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (puzzle->clues[cell] == NO_CLUE)
            text_add(out, ".");
        else
            write_number(puzzle->clues[cell], 36, out);
    }
}

/* Three cells make a digit of base 27, and empty ones pad the last. */
static const clue_value ternary_pearls[] = {NO_CLUE, WHITE_PEARL, BLACK_PEARL};

static bool read_masyu(const char **body, struct filling *filling, struct error *error)
{
    int digit = digit_value(**body, 27);
    if (digit < 0)
        return refuse_character(**body, error);
    ++*body;
    for (int place = 9; place > 0; digit %= place, place /= 3)
        if (place == 9 || digit > 0 || filling->cells != puzzle_cells(filling->puzzle))
            filling_put(filling, ternary_pearls[digit / place]);
    return true;
}

static void write_masyu(const struct puzzle *puzzle, struct text *out)
{
    for (int first = 0; first < puzzle_cells(puzzle); first += 3) {
        int digit = 0;
        for (int cell = first; cell < first + 3; cell++) {
            clue_value clue = cell < puzzle_cells(puzzle) ? puzzle->clues[cell] : NO_CLUE;
            digit = 3 * digit + (clue == ternary_pearls[1]) + 2 * (clue == ternary_pearls[2]);
        }
        write_number(digit, 27, out);
    }
}

/* A digit of base 15 is a number and up to two empty cells, which may lie past the last. */
enum { SLITHER_NUMBERS = 5, SLITHER_GAP = 2 };

static bool read_slitherlink(const char **body, struct filling *filling, struct error *error)
{
    if (**body == '.' || (**body >= 'g' && **body <= 'z'))
        return read_sudoku(body, filling, error);
    int digit = digit_value(**body, SLITHER_NUMBERS * (SLITHER_GAP + 1));
    if (digit < 0)
        return refuse_character(**body, error);
    ++*body;
    filling_put(filling, digit % SLITHER_NUMBERS);
    filling->cells +=
        MAX(MIN(digit / SLITHER_NUMBERS, puzzle_cells(filling->puzzle) - filling->cells), 0);
    return true;
}

static void write_slitherlink(const struct puzzle *puzzle, struct text *out)
{
    for (int cell = 0; spell_run(puzzle, &cell, 'g', out);) {
        clue_value digit = puzzle->clues[cell++];
        for (int gap = 0;
             gap < SLITHER_GAP && (cell >= puzzle_cells(puzzle) || puzzle->clues[cell] == NO_CLUE);
             gap++, cell++)
            digit += SLITHER_NUMBERS;
        write_number(digit, 16, out);
    }
}

/* The site's kinds. */

static const struct type {
    const struct kind *kind;
    const char *link_name, *file_name; /* What we write in a link, and in a file. */
    const char *other_name;            /* This is only read. */
    bool (*read)(const char **body, struct filling *filling, struct error *error);
    void (*write)(const struct puzzle *puzzle, struct text *out);
    const char
        *marks[3]; /* A file's words for no mark and, unless marks are numbers, for each value. */
    const char *pearls[2]; /* A file's words for the pearls, in place of the kind's own notation. */
} types[] = {
    {&sudoku_kind, "sudoku", "sudoku", NULL, read_sudoku, write_sudoku, {"."}, {0}},
    {&hitori_kind,
     "hitori",
     "hitori",
     NULL,
     read_hitori,
     write_hitori,
     {".", [1 + KEPT] = "+", [1 + SHADED] = "#"},
     {0}},
    {&masyu_kind,
     "masyu",
     "mashu",
     "pearl",
     read_masyu,
     write_masyu,
     {"0", "-1", "1"},
     {[WHITE_PEARL] = "1", [BLACK_PEARL] = "2"}},
    {&slitherlink_kind,
     "slither",
     "slither",
     "slitherlink",
     read_slitherlink,
     write_slitherlink,
     {"0", "-1", "1"},
     {0}},
};

static const struct type *type_of(const struct kind *kind)
{
    for (int i = 0; i < COUNT_OF(types); i++)
        if (types[i].kind == kind)
            return &types[i];
    return NULL;
}

/* The kind that a type such as "mashu_edit" names, or NULL. */
static const struct kind *pzpr_kind(const char *type, struct error *error)
{
    const char *suffix = type + strcspn(type, "_");
    bool is_mode = strcmp(suffix, "_edit") == 0 || strcmp(suffix, "_play") == 0;
    struct word name =
        word_format("%.*s", (int)(is_mode ? suffix - type : (ptrdiff_t)strlen(type)), type);
    for (const struct type *row = types; row < types + COUNT_OF(types); row++)
        if (strcmp(name.text, row->link_name) == 0 || strcmp(name.text, row->file_name) == 0 ||
            (row->other_name && strcmp(name.text, row->other_name) == 0))
            return row->kind;
    fail(error,
         "its type is \"%.40s\", and of that site's puzzles Quadrille plays only sudoku, "
         "hitori, masyu and slitherlink",
         type);
    return NULL;
}

/* Fails unless the site has boards like this one. */
static bool pzpr_holds(const struct puzzle *puzzle, struct error *error)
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

/* Files in pzprv3. */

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

/* Reads a whole file with / for each line end, as a link carries it. */
static struct puzzle *pzprv3_parse(const char *text, struct error *error)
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

/* Writes a block of that size, which holds the marks of the slots from `first` on. */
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
    text_format(out, "pzprv3\n%s\n%d\n", type->file_name, size.rows);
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

/* The other parts of a link. */

static const char *next_part(char **rest)
{
    char *part = *rest, *end = part + strcspn(part, "/");
    *rest = end + (*end != '\0');
    *end = '\0';
    return part;
}

static bool read_size(char **rest, const struct kind *kind, struct size *size, struct error *error)
{
    const char *part = next_part(rest);
    if (starts_with(part, "v:"))
        return fail(error, PZPR_OWN_RULES);
    if ((kind == &masyu_kind || kind == &slitherlink_kind) && strcmp(part, "f") == 0)
        return fail(error, PZPR_FULL_LOOP);
    uint64_t columns, rows;
    if (!parse_number(part, INT32_MAX, &columns))
        return fail(error, "it has \"%.20s\", perhaps a variant, where its width should be", part);
    if (!parse_number(next_part(rest), INT32_MAX, &rows))
        return fail(error, "it has no height after its width");
    *size = (struct size){(int)rows, (int)columns};
    return true;
}

static void read_query(struct reader *reader, char *query)
{
    struct error *error = &reader->error;
    const struct kind *kind = pzpr_kind(next_part(&query), error);
    struct size size = {0};
    struct filling filling = {0};
    if (!kind || !read_size(&query, kind, &size, error) ||
        !(filling.puzzle = puzzle_new(kind, size, error)))
        return;
    bool read = pzpr_holds(filling.puzzle, error);
    for (const char *body = next_part(&query); read && *body;)
        read = type_of(kind)->read(&body, &filling, error);
    reader_accept(reader, filling.puzzle, read && filling_check(&filling, error));
}

/* Finds the part of a link that holds the puzzle. Any link to the site itself is claimed, if only
 * to be refused. A link to a mirror must name a type that we know. */
static const char *find_query(const char *line)
{
    const char *mark = strchr(line, '?'), *query = mark ? mark + 1 : skip_spaces(line);
    while (query[strcspn(query, "&/" LINK_ENDS)] == '&')
        query = strchr(query, '&') + 1;
    size_t length = strcspn(query, "/" LINK_ENDS);
    if (mark && (strstr(line, "puzz.link/") || strstr(line, "pzv.jp/")))
        return query;
    if (query[length] != '/' || (!mark && !strchr(DIGITS, query[length + 1])))
        return NULL;
    struct error ignored;
    bool known = pzpr_kind(word_format("%.*s", (int)length, query).text, &ignored);
    return known || starts_with(query, "pzprv3") ? query : NULL;
}

bool puzzlink_read(struct reader *reader, const char *line)
{
    const char *found = strchr(line, '/') ? find_query(line) : NULL;
    if (!found)
        return false;
    char *query;
    if (starts_with(found, "pzprv3")) {
        query = percent_decode(found, strlen(found));
        reader->puzzle = pzprv3_parse(query, &reader->error);
    } else {
        query = string_format("%.*s", (int)strcspn(found, "&#" LINK_ENDS), found);
        read_query(reader, query);
    }
    free(query);
    if (!reader->puzzle) {
        struct error found_error = reader->error;
        fail(&reader->error, "cannot use this link: %s", found_error.cause);
    }
    return true;
}

bool puzzlink_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (!pzpr_holds(puzzle, error))
        return false;
    text_format(out, "https://puzz.link/p?%s/%d/%d/", type_of(puzzle->kind)->link_name,
                puzzle->size.columns, puzzle->size.rows);
    type_of(puzzle->kind)->write(puzzle, out);
    text_add(out, "\n");
    return true;
}
