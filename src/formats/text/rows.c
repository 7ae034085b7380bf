#include "formats/text/rows.h"

#include <string.h>

#include "formats/text/input.h"
#include "puzzle/names.h"

/* Room for a row, a spreadsheet's empty columns, and enough more to detect an overlong row. */
enum { MOST_CELLS = SIDE_LIMIT + 8, BAR_BITS = 32 };

bool is_number(const char *word)
{
    return *word && !word[strspn(word, DIGITS)];
}

/* Returns the length in bytes of the space or bar at `text`, or 0. Text copied from a web page may
 * have ones that are not ASCII. */
static size_t gap_length(const char *text, bool *is_bar)
{
    static const char *const wide[] = {"\u00a0", "\u3000", "│", "┃", "║"};
    if ((unsigned char)*text < 0x80) {
        *is_bar = *text == '|';
        return *text == ' ' || *text == '\t' || *text == '|';
    }
    for (int i = 0; i < COUNT_OF(wide); i++) {
        *is_bar = i >= 2;
        if (starts_with(text, wide[i]))
            return strlen(wide[i]);
    }
    return 0;
}

static void cut_words(struct row *row)
{
    bool in_word = false, is_bar;
    for (char *at = row->storage; *at && row->count < MOST_CELLS;) {
        size_t gap = gap_length(at, &is_bar);
        if (gap == 0 && !in_word)
            row->cells[row->count++] = at;
        if (gap > 0 && is_bar && row->count < BAR_BITS)
            row->bars |= UINT32_C(1) << row->count;
        if (gap > 0)
            *at = '\0';
        in_word = gap == 0;
        at += MAX(gap, 1);
    }
}

/* Takes off spaces and quotes, and the fraction that a spreadsheet adds to 5 in 5.0 or 5E+00. */
static const char *tidy_field(char *field)
{
    field += strspn(field, " \t\"");
    size_t length = strlen(field);
    while (length > 0 && strchr(" \t\"", field[length - 1]))
        field[--length] = '\0';
    if (!strchr(DIGITS, *field) || is_number(field) || field[strspn(field, DIGITS ".eE+")])
        return field;
    char *end;
    double value = strtod(field, &end);
    if (length >= 2 && !*end && value < 100 && value == (int)value)
        memcpy(field, word_number((int)value).text, 3);
    return field;
}

struct row row_cut(const char *text, size_t length, char separator, int line)
{
    struct row row = {.cells = NEW(const char *, MIN(length + 1, MOST_CELLS)),
                      .storage = memcpy(NEW(char, length + 1), text, length),
                      .line = line,
                      .separator = separator};
    tidy_signs(row.storage);
    if (!separator)
        cut_words(&row);
    for (char *field = row.storage, *end; separator && field && row.count < MOST_CELLS;
         field = end) {
        if ((end = strchr(field, separator)))
            *end++ = '\0';
        row.cells[row.count++] = tidy_field(field);
    }
    return row;
}

void row_pack(struct row *row)
{
    enum { LONGEST_CHARACTER = 4 };
    struct row packed = {.cells = NEW(const char *, MOST_CELLS),
                         .storage = NEW(char, MOST_CELLS *(LONGEST_CHARACTER + 1)),
                         .line = row->line,
                         .packed = true};
    char *room = packed.storage;
    for (int i = 0; i < row->count; i++) {
        if (packed.count < BAR_BITS && i < BAR_BITS)
            packed.bars |= (row->bars >> i & 1) << packed.count;
        for (const char *at = row->cells[i]; *at && packed.count < MOST_CELLS; room++) {
            packed.cells[packed.count++] = room;
            int length = 0;
            do
                *room++ = *at++;
            while (++length < LONGEST_CHARACTER && (*at & 0xc0) == 0x80);
        }
    }
    row_free(row);
    *row = packed;
}

/* Splits run-together cells. A properly spaced row has a one-character cell somewhere, unless its
 * cells are pairs or the large numbers of a hitori or a mex window. */
void row_fit(struct row *row, const struct row *first, const struct kind *kind)
{
    if (row->separator || row->packed || (first && !first->packed && row->count == first->count))
        return;
    bool is_spaced = false, all_numbers = true, all_long = true;
    for (int i = 0; !is_spaced && i < row->count; i++) {
        const char *word = row->cells[i];
        is_spaced = !word[1] || strchr(word, '/');
        all_numbers &= is_number(word);
        all_long &= strlen(word) > 2;
    }
    bool may_be_numbers =
        row->count != 1 && all_numbers && !(kind ? kind->square : all_long || row->bars);
    if ((first && first->packed) || !(is_spaced || may_be_numbers))
        row_pack(row);
}

int row_filled_width(const struct row *row)
{
    int width = row->count;
    while (width > 0 && !*row->cells[width - 1])
        width--;
    return width;
}

void row_free(struct row *row)
{
    free(row->cells);
    free(row->storage);
}

void rows_add(row_list *rows, struct row row, int most)
{
    if (row.count > 0 && rows->count <= most)
        LIST_PUSH(*rows, row);
    else
        row_free(&row);
}

void rows_free(row_list *rows)
{
    for (int i = 0; i < rows->count; i++)
        row_free(&rows->items[i]);
    LIST_FREE(*rows);
}

int rows_usual_width(const row_list *rows)
{
    int tally[MOST_CELLS + 1] = {0}, usual = rows->items[0].count;
    for (int i = 0; i < rows->count; i++)
        if (++tally[rows->items[i].count] > tally[usual])
            usual = rows->items[i].count;
    return usual;
}

const char **rows_cell(const row_list *rows, struct size size, int cell)
{
    return &rows->items[grid_row(size, cell)].cells[grid_column(size, cell)];
}

bool rows_all(const row_list *rows, bool (*passes)(const char *cell))
{
    for (const struct row *row = rows->items; row < rows->items + rows->count; row++)
        for (int column = 0, width = row_filled_width(row); column < width; column++)
            if (!passes(row->cells[column]))
                return false;
    return true;
}

bool rows_check_width(const row_list *rows, int width, struct error *error)
{
    for (int i = 0; i < rows->count; i++) {
        const struct row *row = &rows->items[i];
        if (row->count > SIDE_LIMIT || i == SIDE_LIMIT)
            return fail_at(error, row->line,
                           "the grid has more %s than the limit of %d for any kind of board",
                           i == SIDE_LIMIT ? "rows" : "columns", SIDE_LIMIT);
        if (row->count != width)
            return fail_at(error, row->line, "row %d has %d cell%s, but the grid is %d wide", i + 1,
                           row->count, plural(row->count), width);
    }
    return true;
}

struct puzzle *rows_board(const row_list *rows, const struct kind *kind, struct error *error)
{
    struct size size = {rows->count, rows_usual_width(rows)};
    if (!rows_check_width(rows, size.columns, error))
        return NULL;
    error->line = rows->items[0].line;
    return puzzle_new(kind, size, error);
}

bool rows_refuse_cell(const row_list *rows, const struct puzzle *puzzle, int cell, const char *noun,
                      const char *help, struct error *error)
{
    const struct row *row = &rows->items[grid_row(puzzle->size, cell)];
    return fail_at(error, row->line, "%s is \"%.30s\", but a %s is %s",
                   cell_name(puzzle, cell).text, row->cells[grid_column(puzzle->size, cell)], noun,
                   help);
}

bool rows_read_clues(const row_list *rows, struct puzzle *puzzle, struct error *error)
{
    int cell = 0;
    for (int row = 0; row < rows->count; row++)
        for (int column = 0; column < puzzle->size.columns; column++, cell++)
            if (!clue_named(puzzle, rows->items[row].cells[column], &puzzle->clues[cell]))
                return rows_refuse_cell(rows, puzzle, cell, "clue",
                                        puzzle->kind->notation->clue_help, error);
    if (puzzle_settle(puzzle, &cell, error))
        return true;
    error->line = rows->items[cell == NOWHERE ? 0 : grid_row(puzzle->size, cell)].line;
    return false;
}
