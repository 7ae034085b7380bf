/* The links that carry the JSON, and those that look as if they might. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/compact.h"

#define PACKED_BRACE "N4" /* JSON's opening { always compresses to this. */

/* Returns what follows the first occurrence of the mark, in any letter case; or NULL. */
static const char *after(const char *text, const char *mark)
{
    size_t length = strlen(mark);
    for (const char first[] = {*mark, (char)toupper(*mark), '\0'}; (text = strpbrk(text, first));
         text++)
        if (strncasecmp(text, mark, length) == 0)
            return text + length;
    return NULL;
}

/* The path of a link to SudokuPad, under either of its names; or NULL. */
static const char *sudokupad_path(const char *line)
{
    const char *path = after(line, "sudokupad.app/");
    return path ? path : after(line, "crackingthecryptic.com/");
}

/* Finds the packed data in a line, or returns NULL. A link to a mirror, or a fragment of a link, is
 * recognised by how its data starts. A link to one of the two sites is recognised whatever its
 * data. */
static const char *find_data(const char *line)
{
    enum { SHORTEST_DATA = 24 };
    static const char *const marks[] = {"?load=", "&load=", "fpuzzles", "fpuz"};
    if (starts_with(skip_spaces(line), PACKED_BRACE "Ig") && strlen(line) >= SHORTEST_DATA)
        return skip_spaces(line);
    if (!strpbrk(line, "fFlL"))
        return NULL;
    for (int i = 0; i < COUNT_OF(marks); i++)
        for (const char *data = line; (data = after(data, marks[i]));)
            if (starts_with(data, PACKED_BRACE))
                return data;
    const char *path = sudokupad_path(line);
    return path ? after(path, "fpuz") : after(line, "f-puzzles.com/?load=");
}

/* Which half of a UTF-16 surrogate pair, if any, a JSON \u escape is. */
enum half { NO_HALF, FIRST_HALF, SECOND_HALF };

static enum half half_at(const char *text)
{
    if (!starts_with(text, "\\u") || tolower((unsigned char)text[2]) != 'd' ||
        strspn(text + 3, DIGITS "abcdefABCDEF") < 3 || text[3] < '8')
        return NO_HALF;
    return strchr("89abAB", text[3]) ? FIRST_HALF : SECOND_HALF;
}

/* Repairs JSON that browsers accept but our parser does not: carriage returns, and half an emoji
 * where a title was cut short. That half becomes the replacement character. */
static void mend_json(char *json)
{
    static const char replacement[] = "\\uFFFD";
    const size_t length = strlen(replacement);
    for (char *at = json; at && (at = strpbrk(at, "\r\\")); at++) {
        if (*at == '\r')
            *at = ' ';
        else if (half_at(at) == FIRST_HALF && half_at(at + length) == SECOND_HALF)
            at += length;
        else if (half_at(at) != NO_HALF)
            memcpy(at, replacement, sizeof replacement - 1);
        else
            at += at[1] == '\\';
    }
}

static struct node *parse_packed(const char *data, int limit, struct error *error)
{
    struct text json = {0};
    bool unpacked = lz_string_unpack(data, limit, &json, error);
    mend_json(json.bytes);
    struct node *root = unpacked ? json_tree_parse(text_string(&json), 1, error) : NULL;
    text_free(&json);
    return root;
}

/* Repairs and parses link data in which a server turned // into /, by trying each slash. */
static struct node *parse_with_slash_restored(const char *data)
{
    enum { MOST_GUESSES = 100, LONGEST_GUESS = MEBIBYTE / 8 };
    struct node *root = NULL;
    const char *slash = strchr(data, '/');
    for (int i = 0; !root && i < MOST_GUESSES && slash; i++, slash = strchr(slash + 1, '/')) {
        char *guess = string_format("%.*s/%s", (int)(slash - data), data, slash);
        root = parse_packed(guess, LONGEST_GUESS, &(struct error){0});
        free(guess);
    }
    return root;
}

/* A link that has been through a redirection is percent-encoded twice. Errors and warnings get the
 * link's line, and not a line of the unpacked JSON. */
bool fpuzzles_read_link(struct reader *reader, const char *line)
{
    const char *found = find_data(line);
    if (!found)
        return false;
    char *once = percent_decode(found, strlen(found)), *data = percent_decode(once, strlen(once));
    int number = reader->error.line, warnings = reader->warnings.count;
    struct node *root = parse_packed(data, DOCUMENT_LIMIT, &reader->error);
    if (root || (root = parse_with_slash_restored(data)))
        fpuzzles_read_json(reader, root);
    reader->error.line = number;
    for (int i = warnings; i < reader->warnings.count; i++)
        reader->warnings.items[i].line = number;
    tree_free(root);
    free(data);
    free(once);
    if (!reader->puzzle)
        fail_within(&reader->error, "cannot use this f-puzzles link: ");
    return true;
}

static bool names_format(const char *path, const char *format)
{
    const char *id = after(path, "puzzleid=");
    return starts_with(id ? id : path + (starts_with(path, "sudoku/") ? strlen("sudoku/") : 0),
                       format);
}

/* For a link that cannot be read, returns what it is and why not. Otherwise returns NULL. */
static const char *describe_link(const char *line)
{
    const char *path = sudokupad_path(line);
    if (after(line, "/penpa-edit/") || (path && names_format(path, "penpa")))
        return "a Penpa+ link, which holds drawings and no rules";
    if (path && names_format(path, "scl"))
        return "a SudokuPad scl link, which holds drawings and no rules";
    if (path && names_format(path, "ctc"))
        return "a SudokuPad ctc link, which holds drawings and no rules";
    if (path && names_format(path, "scf"))
        return "a SudokuPad scf link, which packs its puzzle in a way that is not read";
    if (path && !strchr(LINK_ENDS, *path))
        return "a SudokuPad short link, whose puzzle is on the network";
    return after(line, "f-puzzles.com/?id=")
               ? "an f-puzzles short link, whose puzzle is on the network"
               : NULL;
}

/* A link that follows other words, before any puzzle has been read, may only credit the source of a
 * typed grid. It then gets a warning instead of an error. */
bool fpuzzles_refuse_link(struct reader *reader, const char *line)
{
    const char *what = strchr(line, '/') ? describe_link(line) : NULL;
    if (!what)
        return false;
    fail(&reader->error,
         "this is %s. An f-puzzles export works: a link with f-puzzles.com/?load= or "
         "sudokupad.app/fpuzzles, or its JSON",
         what);
    line = skip_spaces(line);
    if (reader->surroundings == AMONG_LINES || strcspn(line, "/") < strcspn(line, " \t"))
        return true;
    reader_warn(reader, reader->error.line, "%s", reader->error.cause);
    return false;
}

/* Writes a link, and fails if it would exceed the limits of our own reader. */
static bool write_link(const char *site, const struct puzzle *puzzle, struct text *out,
                       struct error *error)
{
    struct text json = {0}, packed = {0};
    if (!fpuzzles_write_json(puzzle, &json, error))
        return false;
    struct node *root = json_tree_parse(json.bytes, 1, &(struct error){0});
    lz_string_pack(json.bytes, &packed);
    bool fits =
        root && json.length <= DOCUMENT_LIMIT && (int)strlen(site) + packed.length < LINE_LIMIT;
    if (fits)
        text_format(out, "%s%s\n", site, packed.bytes);
    tree_free(root);
    text_free(&json);
    text_free(&packed);
    return fits || fail(error, "this puzzle is too large for a link; yaml can hold it");
}

bool fpuzzles_write_link(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    return write_link("https://f-puzzles.com/?load=", puzzle, out, error);
}

bool sudokupad_write_link(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    return write_link("https://sudokupad.app/fpuzzles", puzzle, out, error);
}
