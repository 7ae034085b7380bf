/* Reads and writes the links and the pzprv3 files of puzz.link. */
#include "formats/foreign/compact.h"

#include <string.h>

#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/names.h"

#define PZPR_UNKNOWN_CLUE "it has a ? clue, a variant that Quadrille does not play"
#define PZPR_OWN_RULES \
    "v: marks it as a variant with rules of its own, which Quadrille does not play"
#define PZPR_FULL_LOOP \
    "f marks it as the variant whose loop visits every cell, which Quadrille does not play"

enum { HEADER_LINES = 4, LARGEST_NUMBER = 36 * 36 - 1 };

/* The body of a link. A sudoku has numbers of base 16, and letters from g for runs of empty cells.
 * A hitori has numbers of base 36, and dots. In a masyu three cells make a digit of base 27, and
 * empty ones pad the last. A slitherlink has the sudoku's letters, and digits of base 15 that each
 * hold a number and up to two empty cells, which may lie past the last. */

static const clue_value ternary_pearls[] = {NO_CLUE, WHITE_PEARL, BLACK_PEARL};
enum { SLITHER_NUMBERS = 5, SLITHER_GAP = 2 };

/* Fills in the one or more cells that a number in the link encodes. */
static void put_number(struct filling *filling, int number)
{
    int cells = puzzle_cells(filling->puzzle);
    if (filling->puzzle->kind == &masyu_kind) {
        for (int place = 9; place > 0; number %= place, place /= 3)
            if (place == 9 || number > 0 || filling->cells != cells)
                filling_put(filling, ternary_pearls[number / place]);
    } else if (filling->puzzle->kind == &slitherlink_kind) {
        filling_put(filling, number % SLITHER_NUMBERS);
        filling->cells += MAX(MIN(number / SLITHER_NUMBERS, cells - filling->cells), 0);
    } else {
        filling_put(filling, number);
    }
}

/* Decodes a link's cells. Except in loop puzzles, a dash starts a two-digit number. */
static bool read_body(const char *body, int base, struct puzzle *puzzle, struct error *error)
{
    struct filling filling = {puzzle, 0};
    bool is_hitori = puzzle->kind == &hitori_kind,
         has_runs = !is_hitori && puzzle->kind != &masyu_kind;
    while (*body) {
        if (is_hitori ? *body == '%' || *body == '@' : has_runs && *body == '.')
            return fail(error, PZPR_UNKNOWN_CLUE);
        if (is_hitori ? *body == '.' : has_runs && *body >= 'g' && *body <= 'z') {
            filling.cells += is_hitori ? 1 : *body - 'f';
            body++;
            continue;
        }
        int digits = *body == '-' && (is_hitori || puzzle->kind == &sudoku_kind) ? 2 : 1,
            number = 0;
        for (body += digits - 1; digits > 0; digits--, body++) {
            if (digit_value(*body, base) < 0)
                return refuse_character(*body, error);
            number = number * base + digit_value(*body, base);
        }
        put_number(&filling, number);
    }
    return filling_check(&filling, error);
}

/* Encodes one or more cells from *cell on as a number, and moves past them. */
static clue_value take_number(const struct puzzle *puzzle, int *cell)
{
    int cells = puzzle_cells(puzzle);
    clue_value number = 0;
    if (puzzle->kind == &masyu_kind) {
        for (int i = 0; i < 3; i++, ++*cell) {
            clue_value clue = *cell < cells ? puzzle->clues[*cell] : NO_CLUE;
            number = 3 * number + (clue == ternary_pearls[1]) + 2 * (clue == ternary_pearls[2]);
        }
        return number;
    }
    number = puzzle->clues[(*cell)++];
    int gaps = puzzle->kind == &slitherlink_kind ? SLITHER_GAP : 0;
    for (; gaps > 0 && (*cell >= cells || puzzle->clues[*cell] == NO_CLUE); gaps--, ++*cell)
        number += SLITHER_NUMBERS;
    return number;
}

/* A kind of puzzle, as puzz.link names and encodes it. */

static const struct type {
    const struct kind *kind;
    const char *link_name, *file_name; /* What we write in a link, and in a file. */
    const char *other_name;            /* An alias that is read but never written. */
    int base;                          /* The base of the numbers in a link. */
    const char *marks[3]; /* A file's words for no mark, and for each value that is no number. */
} types[] = {
    {&sudoku_kind, "sudoku", "sudoku", NULL, 16, {"."}},
    {&hitori_kind, "hitori", "hitori", NULL, 36, {".", [1 + KEPT] = "+", [1 + SHADED] = "#"}},
    {&masyu_kind, "masyu", "mashu", "pearl", 27, {"0", "-1", "1"}},
    {&slitherlink_kind, "slither", "slither", "slitherlink", 15, {"0", "-1", "1"}},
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

/* Splits off the lines of a pzprv3 file, up to as many as its header and clues can need. */
static void cut_lines(const char *text, int line, row_list *lines)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "/\r\n");
        rows_add(lines, row_cut(text, length, '\0', line), HEADER_LINES + SIDE_LIMIT);
    }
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
    if (!rows_check_width(rows, puzzle->size.columns, error))
        return false;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        const char **word = rows_cell(rows, puzzle->size, cell);
        if (strcmp(*word, "-") == 0)
            return fail_at(error, rows->items[grid_row(puzzle->size, cell)].line,
                           PZPR_UNKNOWN_CLUE);
        if (puzzle->kind != &masyu_kind || strcmp(*word, ".") == 0)
            continue;
        if (strcmp(*word, "1") != 0 && strcmp(*word, "2") != 0)
            return rows_refuse_cell(rows, puzzle, cell, "clue", "1, 2 or .", error);
        *word = **word == '1' ? "w" : "b";
    }
    return rows_read_clues(rows, puzzle, error);
}

static struct puzzle *read_lines(const row_list *lines, struct error *error)
{
    for (int i = 0; i < lines->count && i <= HEADER_LINES + 1; i++) {
        const struct row *row = &lines->items[i];
        bool has_own_rules = starts_with(row->cells[0], "v:");
        if (has_own_rules || (row->count == 1 && strcmp(row->cells[0], "f") == 0)) {
            fail_at(error, row->line, has_own_rules ? PZPR_OWN_RULES : PZPR_FULL_LOOP);
            return NULL;
        }
    }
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
    bool is_whole = lines->count >= first + size.rows ||
                    fail_at(error, LIST_LAST(*lines).line, "the file ends after %d of its %d rows",
                            lines->count - first, size.rows);
    return puzzle_kept_if(puzzle, is_whole && pzpr_holds(puzzle, error) &&
                                      read_clues(&rows, puzzle, error));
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

/* Writes a block of that size, with the marks, if there are any, of the slots from `first` on. */
static void write_block(const struct puzzle *puzzle, const slot_value *marks, int first,
                        struct size size, struct text *out)
{
    const char *const *words = type_of(puzzle->kind)->marks;
    for (int i = 0; i < grid_cells(size); i++) {
        slot_value mark =
            marks && puzzle_given(puzzle, first + i) == UNSET ? marks[first + i] : UNSET;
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
    struct size size = puzzle->size;
    text_format(out, "pzprv3\n%s\n%d\n", type_of(puzzle->kind)->file_name, size.rows);
    if (!puzzle->kind->square)
        text_format(out, "%d\n", size.columns);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        clue_value clue = puzzle->clues[cell];
        bool is_pearl = clue != NO_CLUE && puzzle->kind == &masyu_kind;
        text_add(out, !is_pearl ? clue_name(puzzle, clue).text : clue == WHITE_PEARL ? "1" : "2");
        text_add(out, grid_column(size, cell) == size.columns - 1 ? " \n" : " ");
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
    return pzprv3_write_marks(puzzle, NULL, out, error);
}

/* The other parts of a link. */

static const char *next_part(char **rest)
{
    char *part = *rest, *end = part + strcspn(part, "/");
    *rest = end + (*end != '\0');
    *end = '\0';
    return part;
}

/* Reads TYPE/WIDTH/HEIGHT/BODY. A variant has an extra flag before the width. */
static bool read_query(struct reader *reader, char *query)
{
    struct error *error = &reader->error;
    const struct kind *kind = pzpr_kind(next_part(&query), error);
    if (!kind)
        return false;
    const char *part = next_part(&query);
    if (starts_with(part, "v:"))
        return fail(error, PZPR_OWN_RULES);
    if ((kind == &masyu_kind || kind == &slitherlink_kind) && strcmp(part, "f") == 0)
        return fail(error, PZPR_FULL_LOOP);
    uint64_t columns, rows;
    if (!parse_number(part, INT32_MAX, &columns))
        return fail(error, "it has \"%.20s\", perhaps a variant, where its width should be", part);
    if (!parse_number(next_part(&query), INT32_MAX, &rows))
        return fail(error, "it has no height after its width");
    struct puzzle *puzzle = puzzle_new(kind, (struct size){(int)rows, (int)columns}, error);
    reader_accept(reader, puzzle,
                  puzzle && pzpr_holds(puzzle, error) &&
                      read_body(next_part(&query), type_of(kind)->base, puzzle, error));
    return reader->puzzle != NULL;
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
    if (starts_with(found, "pzprv3")) { /* The link holds a whole file, with / for newline. */
        query = percent_decode(found, strlen(found));
        row_list lines = {0};
        cut_lines(query, reader->error.line, &lines);
        reader->puzzle = read_lines(&lines, &reader->error);
        rows_free(&lines);
    } else {
        query = string_format("%.*s", (int)strcspn(found, "&#" LINK_ENDS), found);
        read_query(reader, query);
    }
    free(query);
    if (!reader->puzzle)
        fail_within(&reader->error, "cannot use this link: ");
    return true;
}

bool puzzlink_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (!pzpr_holds(puzzle, error))
        return false;
    text_format(out, "https://puzz.link/p?%s/%d/%d/", type_of(puzzle->kind)->link_name,
                puzzle->size.columns, puzzle->size.rows);
    bool has_runs = puzzle->kind == &sudoku_kind || puzzle->kind == &slitherlink_kind;
    int base = type_of(puzzle->kind)->base, cell = 0;
    while (has_runs ? spell_run(puzzle, &cell, 'g', out) : cell < puzzle_cells(puzzle)) {
        clue_value number = take_number(puzzle, &cell);
        if (number >= base)
            text_format(out, "-%c", BASE_62[number / base]);
        text_format(out, "%c", number == NO_CLUE ? '.' : BASE_62[number % base]);
    }
    text_add(out, "\n");
    return true;
}
