/* Tells the rows of a typed grid from its divider lines, headings and comments. */
#include "formats/text/typed.h"

#include <ctype.h>
#include <string.h>

#include "puzzle/names.h"

#define CELL_LETTERS "wbWBoOxX"
#define QUOTES "\"'`"

enum { LONGEST_CELL = 3, FEWEST_TABS = 3, ONE_LINE_CELLS = 81 };

/* Whether the character lies from U+2500 to U+25FF, where the lines, corners and circles are. */
static bool is_drawing(const char *at)
{
    return at[0] == '\xe2' && at[1] >= '\x94' && at[1] <= '\x97';
}

/* Returns the character that parts a spreadsheet's cells, or NUL. Tabs count only if they cannot be
 * mere indentation or gaps between groups of cells. */
static char separator_of(const char *text)
{
    if (strpbrk(text, ",;"))
        return strchr(text, ';') ? ';' : ',';
    int tabs = 0, length = 0;
    for (; *text; text++) {
        tabs += *text == '\t';
        length = *text == '\t' ? 0 : length + (*text != ' ' && *text != '"');
        if (length > 0 && *text == ' ' && !strchr(" \t", text[1]))
            return '\0';
    }
    return tabs >= FEWEST_TABS ? '\t' : '\0';
}

static bool is_rule(const char *text)
{
    bool drawn = strstr(text, "─") || strstr(text, "━") || strstr(text, "═");
    if (drawn || (strstr(text, "--") && strpbrk(text, "+:'=")) || strstr(text, "==") ||
        strchr(text, '+'))
        return drawn ? !strpbrk(text, DIGITS) : !text[strspn(text, "-+=*|:.' \t")];
    /* The line may still be the top or bottom of a frame, with stars or dots for corners. */
    text = skip_spaces(text);
    return *text && strchr("*.", *text) && starts_with(text + 1, "---") &&
           !text[strspn(text, *text == '*' ? "-* " : "-. ")] && strchr(text + 1, *text);
}

/* Whether a word is prose, not run-together cells. Every letter of "Bob" could be a pearl, but
 * nobody types a row with a capital and then two small letters. */
static bool is_wordy(const char *word)
{
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        if (isupper(at[0]) && islower(at[1]) && islower(at[2]) && !strpbrk(word, DIGITS "._-"))
            return true;
    int foreign = 0, length = 0;
    for (; *word; word++) {
        unsigned char byte = (unsigned char)*word;
        length += (byte & 0xc0) != 0x80;
        foreign += byte >= 0xc0 ? !is_drawing(word)
                                : byte < 0x80 && isalpha(byte) && !strchr(CELL_LETTERS, byte);
    }
    return foreign >= 2 && 2 * foreign >= length;
}

/* Whether a line of letters is a row, as it can be in a large sudoku. */
static bool is_lettered_row(const struct row *row)
{
    int cells = 0, highest = 0;
    bool upper = false, lower = false;
    for (int i = 0; i < row->count; i++) {
        for (const char *at = row->cells[i]; *at; at++, cells++) {
            if (strchr(DIGITS BLANK_SIGNS, *at))
                continue;
            upper |= *at >= 'A' && *at <= 'Z';
            lower |= *at < 'A' || *at > 'Z';
            highest = MAX(highest, isalpha((unsigned char)*at) ? (*at | 0x20) - 'a' + 1 : 99);
        }
    }
    return (cells == 12 || cells == 16 || cells == 25) && upper != lower && highest <= cells;
}

/* Whether a word is a date such as 2030-01-31, 31.1.2030 or 01/31/2030. */
static bool is_date(const char *word)
{
    size_t length = strlen(word), first = strspn(word, DIGITS);
    if (first == 0 || !word[first] || !strchr("-./", word[first]) || length > strlen("2030-01-31"))
        return false;
    const char *last = strrchr(word, word[first]) + 1, *year = first == 4 ? word : last;
    size_t middle = strspn(word + first + 1, DIGITS);
    return middle > 0 && last == word + first + middle + 2 && is_number(last) &&
           strspn(year, DIGITS) == 4 && (starts_with(year, "19") || starts_with(year, "20"));
}

/* Whether a word could label a grid: a letter, a number, a rating such as 7.2, a size or a date. */
static bool is_label(const char *word)
{
    struct size size;
    size_t digits = strspn(word, DIGITS), length = strlen(word);
    if (length <= 2 || (length == 3 && digits >= 2 && (digits == 3 || word[2] == '.')))
        return isalnum((unsigned char)*word);
    if (is_date(word) || (length == 3 && digits == 1 && word[1] == '.' && is_number(word + 2)))
        return true;
    return digits < length && size_named(word, &size);
}

/* Whether the line is a number decorated as no row is: [1], (2), 3), No. 4, == 5 == or 6/50. */
static bool is_numbered_heading(const char *text)
{
    static const char decoration[] = "[](){}<>:=~ \t";
    static const char *const names[] = {"no.", "nr.", "№", "n°"};
    const char *number = text + strspn(text, decoration);
    bool named = false;
    for (int i = 0; !named && i < COUNT_OF(names); i++)
        if ((named = opens_with(number, names[i])))
            number = skip_spaces(number + strlen(names[i]));
    size_t digits = strspn(number, DIGITS);
    const char *rest = number + digits;
    if (digits > 0 && *rest == '/' && is_number(rest + 1))
        return strcmp(number, "1/1") != 0; /* "1/1" is a whole Graeco-Latin square. */
    return digits > 0 && digits <= LONGEST_CELL && !rest[strspn(rest, decoration)] &&
           (named || *skip_spaces(rest));
}

static enum line_sort sort_by_words(const struct row *row)
{
    int wordy = 0, brief = 0, filled = 0;
    for (int i = 0; i < row->count; i++) {
        const char *word = row->cells[i];
        bool is_word = is_wordy(word) || (strchr(word, ':') && strlen(word) > LONGEST_CELL);
        filled += *word != '\0';
        wordy += is_word;
        brief += !is_word && *word && strlen(word) <= LONGEST_CELL;
    }
    if (filled == 0)
        return row->separator ? LINE_EMPTY : LINE_GAP;
    if (wordy > 0 && !is_lettered_row(row))
        return brief >= 2 * wordy ? LINE_DOUBTFUL : LINE_PROSE;
    return row->count == 1 && is_label(row->cells[0]) ? LINE_DOUBTFUL : LINE_ROW;
}

bool is_comment_line(const char *text)
{
    size_t first_field = strcspn(text, ",;\t");
    if (*text != '#' || (text[first_field] && first_field <= strlen("#DIV/0!") && first_field > 1 &&
                         strchr("!?A", text[first_field - 1])))
        return false;
    return text[strspn(text, "#O. \t")] || !strpbrk(text, "O.");
}

static enum line_sort sort_of(const char *text, const struct row *row)
{
    const char *start = skip_spaces(text);
    if (is_comment_line(start))
        return LINE_GAP;
    if (is_fence(start) || is_numbered_heading(start) || (*start && strchr("[]{})", *start)))
        return LINE_PROSE;
    /* A statement is a program's call or assignment, or a rating such as ED=7.2/1.2. */
    const char *after_name = start, *equals = strchr(start, '=');
    while (isalpha((unsigned char)*after_name) || *after_name == '_')
        after_name++;
    bool is_statement = *after_name == '(' || (equals && strpbrk(equals, "[{(/"));
    if ((isalpha((unsigned char)*start) && is_statement) || is_title_with_numbers(start))
        return LINE_PROSE;
    if (is_rule(text))
        return LINE_RULE;
    if (strchr(text, '-') && !text[strspn(text, "-|,; \t")])
        return LINE_DASHES;
    /* Of numbers between signs, "**2**" and "- 3 -" may be rows, but "--- 4 ---" is a heading. */
    size_t before = strspn(start, "-* "), digits = strspn(start + before, DIGITS);
    const char *rest = start + before + digits;
    if (before == 0 || digits == 0 || digits > LONGEST_CELL || strlen(rest) != before ||
        strspn(rest, "-* ") != before)
        return sort_by_words(row);
    return *rest == ' ' && start[0] == start[1] ? LINE_PROSE : LINE_DOUBTFUL;
}

/* A program may hold a grid as one long string, or as a string for each row. Returns what lies
 * within the quotes, or else the whole line. The caller frees it. */
static char *without_quotes(const char *line)
{
    enum { SHORTEST_ROW = 4 }; /* A shorter string may be a spreadsheet's cell. */
    const char *start = line + strspn(line, " \t+"), *equals = strchr(line, '=');
    if (equals && strspn(skip_spaces(equals + 1), QUOTES) > 0)
        start = skip_spaces(equals + 1);
    start += strspn(start, QUOTES);
    int length = (int)strcspn(start, QUOTES "\\;)");
    const char *rest = start + length + (starts_with(start + length, "\\n") ? 2 : 0);
    rest += strspn(rest, QUOTES " \t+\\)");
    rest += (*rest == ';' && length == 0) || (strspn(rest, ",;") > 0 && length >= SHORTEST_ROW);
    bool is_string = strpbrk(line, QUOTES) && !*skip_spaces(rest) && !is_rule(line) &&
                     !is_fence(skip_spaces(line)) && (int)strcspn(start, ",\t") >= length;
    return is_string ? string_format("%.*s", length, start) : string_copy(line);
}

struct typed_line typed_line_cut(const char *text, int number)
{
    char *bare = without_quotes(text);
    struct typed_line line = {.row = row_cut(bare, strlen(bare), separator_of(bare), number)};
    const struct row *row = &line.row;
    line.sort = sort_of(bare, row);
    line.likeness = is_numbered_heading(skip_spaces(bare)) ? LIKE_NOTHING : line_likeness(bare);
    free(bare);
    for (int i = 0; i < row->count; i++)
        line.has_long_run |=
            strlen(row->cells[i]) >= ONE_LINE_CELLS && strpbrk(row->cells[i], DIGITS);
    uint64_t rows, columns;
    if (line.sort == LINE_DOUBTFUL && row->count == 1 &&
        parse_number(row->cells[0], INT32_MAX, &rows))
        line.number = (int)rows;
    else if (line.sort == LINE_DOUBTFUL && row->count == 1 &&
             !size_named(row->cells[0], &line.size))
        line.size = (struct size){0};
    if (line.sort == LINE_ROW && row->count == 2 && !row->bars && *row->cells[0] != '0' &&
        parse_number(row->cells[0], INT32_MAX, &rows) &&
        parse_number(row->cells[1], INT32_MAX, &columns))
        line.header = (struct size){(int)rows, (int)columns};
    return line;
}

bool is_corner_line(const char *text, bool with_edges)
{
    const char *first = strchr(text, '+'), *second = first ? strchr(first + 1, '+') : NULL;
    return second && second > first + 1 && !text[strspn(text, with_edges ? "+- " : "+ ")];
}

char *fill_between_corners(const char *text, const char *corners)
{
    struct text row = {0};
    size_t length = strlen(text), used = 0, signs = 0;
    for (const char *at = text; *at; at++)
        signs += !strchr(" |", *at);
    for (const char *left = strchr(corners, '+'), *right; (right = strchr(left + 1, '+'));
         left = right) {
        const char *cell = text + MIN((size_t)(left - corners) + 1, length);
        cell += strspn(cell, " ");
        bool is_filled = *cell && cell - text < right - corners && strchr(DIGITS ".", *cell);
        text_format(&row, "%c ", is_filled ? *cell : '.');
        used += is_filled;
    }
    if (used != signs)
        text_free(&row);
    return row.bytes;
}

struct typed_line typed_line_recut(const char *text, int number, const struct row *neighbour)
{
    enum { LONGEST_SLIP = 4 }; /* Bad characters allowed in a row typed without spaces. */
    struct row row = row_cut(text, strlen(text), neighbour->separator, number);
    bool may_be_packed = row.count == 1 && strpbrk(text, DIGITS "._-");
    if (neighbour->packed)
        row_pack(&row);
    int good = 0, width = neighbour->count;
    for (int i = 0; i < row.count; i++)
        good += is_cell_sign(row.cells[i]) && (i > 0 || *row.cells[i] != '#');
    bool fits = row.count == width && 2 * good >= width;
    if (neighbour->packed)
        fits = may_be_packed && good >= MAX(width - 1, 2) && good <= width + 1 &&
               row.count - good <= LONGEST_SLIP;
    bool may_be_title = neighbour->packed || (row.separator && row_filled_width(&row) == 1);
    return (struct typed_line){!fits          ? LINE_PROSE
                               : may_be_title ? LINE_TITLE
                                              : LINE_ROW,
                               .row = row};
}

static void add_sign(struct signs *signs, const char *cell)
{
    bool single = !*cell || !cell[1];
    signs->dashes += single && *cell == '-';
    signs->stars += single && *cell == '*';
    signs->zeros += single && *cell == '0';
    signs->above_three += is_number(cell) && (!single || *cell > '3');
    if (single && strchr("0" BLANK_SIGNS, *cell))
        signs->blanks++;
    else if (is_number(cell))
        signs->numbers++;
    else if (strchr(cell, '/') && !cell[strspn(cell, DIGITS "./")])
        signs->pairs++;
    else if (single ? strchr(CELL_LETTERS "#", *cell) != NULL : is_drawing(cell))
        signs->pearls++;
    else
        signs->letters += single && isalpha((unsigned char)*cell);
}

void signs_add(struct signs *signs, const struct row *row)
{
    for (int i = 0; i < row->count; i++)
        add_sign(signs, row->cells[i]);
}

bool signs_suit_slitherlink(struct signs signs, int width)
{
    return width >= LEAST_GUESSED_SLITHERLINK && signs.numbers >= width &&
           signs.blanks > signs.zeros &&
           signs.above_three + signs.pairs + signs.pearls + signs.letters == 0;
}

bool is_cell_sign(const char *word)
{
    enum { LONGEST_SIGN = 15 }; /* Sixteen digits may be a sudoku. */
    struct signs signs = {0};
    add_sign(&signs, word);
    return strlen(word) <= LONGEST_SIGN &&
           signs.blanks + signs.numbers + signs.pairs + signs.pearls > 0;
}
