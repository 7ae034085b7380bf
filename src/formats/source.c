#include "formats/source.h"

#include <string.h>

#include "formats/foreign/compact.h"
#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/nested/nest.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "puzzle/names.h"

enum stage { STAGE_UNREAD, STAGE_DOCUMENTS, STAGE_TEXT, STAGE_FINISHED };

struct source {
    struct reader reader;
    struct nest nest;
    enum stage stage;
    char *name;
    bool is_argument; /* The puzzle was given on the command line, not in a file. */
    char *pack_name, *pack_note;
    struct text document_text;
    int count, errors_in_a_row;
    int blanks_above; /* How many empty cells the last puzzle had, unless it was a document. */
    struct size size; /* A line such as "size 5" gave this size for the next grid. */
    int size_line;    /* The number of that line, or 0 if there was none. */

    enum reading pending; /* What follows the warnings, or READ_END if it is yet to be read. */
    int warnings_given;
};

/* The lines of a game saved by Tatham's programs look like YAML, so it must be recognised first. */
static bool refuse_tatham_save(struct reader *reader, const char *line)
{
    if (!starts_with(skip_spaces(line), "SAVEFILE:"))
        return false;
    fail_at(&reader->input.error, 1,
            "this is a game saved by Simon Tatham's puzzles: give its game ID "
            "instead, which is under Game > Specific there");
    reader->input.failed = true;
    return true;
}

/* Recognizes a file of YAML or JSON documents, and leaves the input at the first of them. An array
 * must hold a puzzle, since other brackets may be a label or one row of a grid. */
static bool claim_documents(struct reader *reader, const char *line)
{
    struct input *input = &reader->input;
    struct place start = input->current;
    input_put_back(input);
    if (split_sees_yaml(input))
        return true;
    do
        line = input_line(input);
    while (line && (!*skip_spaces(line) || is_fence(line)));
    struct text text = {0};
    input_put_back(input);
    if (line && *skip_spaces(line) == '[')
        split_document(input, &text);
    bool found =
        text.length > 0 && nest_search(reader, json_tree_parse(text.bytes, 1, &(struct error){0}));
    nest_close(reader->nest);
    text_free(&text);
    input_rewind(input, start);
    return found;
}

/* In a SadMan file the player's own marks follow the puzzle, under headings. */
static bool skip_players_marks(struct reader *reader, const char *line)
{
    static const char *const headings[] = {"[State]", "[PencilMarks]", "[Colo", "[Solution]"};
    line = skip_spaces(line);
    if (reader->passage == IN_PLAYERS_MARKS && opens_with(line, "[Puzzle]"))
        reader->passage = IN_BODY;
    for (int i = 0; *line == '[' && i < COUNT_OF(headings); i++)
        if (opens_with(line, headings[i]))
            reader->passage = IN_PLAYERS_MARKS;
    return reader->passage == IN_PLAYERS_MARKS;
}

/* A mail's signature runs from "-- " to a blank line. A telephone number would look like a row. */
static bool skip_signature(struct reader *reader, const char *line)
{
    line = skip_spaces(line);
    if (reader->surroundings == AMONG_PROSE && strcmp(line, "-- ") == 0)
        reader->passage = IN_SIGNATURE;
    else if (reader->passage == IN_SIGNATURE && !*line)
        reader->passage = IN_BODY;
    return reader->passage == IN_SIGNATURE;
}

static bool skip_fence(struct reader *reader, const char *line)
{
    (void)reader;
    return is_fence(skip_spaces(line));
}

/* The formats, in the order in which they are tried. A line goes to the first that claims it. */
/* clang-format off */
static const struct format formats[] = {
    {NULL,            SCOPE_FILE,      refuse_tatham_save},
    {DOCUMENT_FORMAT, SCOPE_FILE,      claim_documents},
    {NULL,            SCOPE_FILE_LINE, skip_fence},
    {NULL,            SCOPE_FILE_LINE, skip_players_marks},
    {NULL,            SCOPE_FILE_LINE, skip_signature},
    {NULL,            SCOPE_FILE_LINE, markup_read},
    {NULL,            SCOPE_FILE_LINE, program_read},
    {"fpuzzles",      SCOPE_ONE_LINE,  fpuzzles_read_link},
    {"pzprv3",        SCOPE_ONE_LINE,  pzprv3_read},
    {"puzzlink",      SCOPE_ONE_LINE,  puzzlink_read},
    {"tatham",        SCOPE_ONE_LINE,  tatham_read},
    {"line",          SCOPE_ONE_LINE,  line_read},
    {"fpuzzles",      SCOPE_ONE_LINE,  fpuzzles_refuse_link},
    {"grid",          SCOPE_ROWS,      typed_read},
    {0},
};
/* clang-format on */

struct source *source_open_bytes(const char *name, const char *bytes, size_t size,
                                 const struct kind *kind)
{
    struct source *source = NEW(struct source, 1);
    source->name = string_copy(name);
    source->reader = (struct reader){.formats = formats, .kind = kind, .nest = &source->nest};
    input_open_bytes(&source->reader.input, bytes, size);
    return source;
}

struct source *source_open(const char *argument, const struct kind *kind, struct error *error)
{
    bool is_stdin = strcmp(argument, "-") == 0;
    struct input file;
    if (input_open(&file, is_stdin ? NULL : argument, error)) {
        struct source *source = source_open_bytes(is_stdin ? "<stdin>" : argument, "", 0, kind);
        source->reader.input = file;
        return source;
    }
    /* A mistyped path should be reported as a missing file, and a mistyped link as a bad link. */
    if (!reader_would_claim(&(struct reader){.formats = formats, .kind = kind}, argument) &&
        !strstr(argument, "://"))
        return NULL;
    struct word name = word_format("%.40s%s", argument, strlen(argument) > 40 ? "..." : "");
    struct source *source = source_open_bytes(name.text, argument, strlen(argument), kind);
    source->is_argument = true;
    *error = (struct error){0};
    return source;
}

void source_close(struct source *source)
{
    if (!source)
        return;
    reader_close(&source->reader);
    text_free(&source->document_text);
    nest_close(&source->nest);
    free(source->name);
    free(source->pack_name);
    free(source->pack_note);
    free(source);
}

void source_before_waiting(struct source *source, void (*hook)(void *context), void *context)
{
    source->reader.input.before_waiting = hook;
    source->reader.input.context = context;
}

const char *source_pack_name(const struct source *source)
{
    return source->pack_name;
}

const char *source_pack_note(const struct source *source)
{
    return source->pack_note;
}

/* Reads the document that names a pack. A later one, left by joining packs end to end, is checked
 * but does not rename the pack. */
static bool read_pack_heading(struct source *source, const struct node *map)
{
    static const char *const known[] = {"pack",   "note", "title", "author",
                                        "source", "kind", "grade", "version"};
    struct reader *reader = &source->reader;
    const char *name = NULL, *note = NULL;
    if (!node_check_version(map, DOCUMENT_VERSION, &reader->error) ||
        !node_text(node_find(map, "pack"), &name, &reader->error) ||
        !node_text(node_find(map, "note"), &note, &reader->error))
        return false;
    struct error warning;
    for (int i = 0; i < map->count && source->nest.finds.count == 0; i++) {
        const struct node *item = &map->items[i];
        if (document_names_variant(item)) {
            reader->input.failed = true; /* Every puzzle below would be misread. */
            return fail_at(&reader->input.error, item->line,
                           "\"%.40s:\" names a variant, which belongs in each puzzle's "
                           "\"constraints:\" and not in the pack's heading",
                           item->key);
        }
        if (!node_check_key(item, known, COUNT_OF(known), &warning))
            reader_warn(reader, warning.line, "%s", warning.cause);
    }
    if (!source->pack_name && source->count == 0) {
        source->pack_name = string_copy(name);
        source->pack_note = string_copy(note);
    }
    return true;
}

/* Leaves the next puzzle or error in the reader, or returns false at the end of the file. */
static bool read_document(struct source *source)
{
    struct reader *reader = &source->reader;
    for (int passed = 0; passed < ERROR_LIMIT; passed++) {
        int line = split_document(&reader->input, &source->document_text);
        if (line == 0)
            return false;
        struct node *root = split_parse(source->document_text.bytes, line, &reader->error);
        if (!root)
            return true;
        bool is_heading = node_find(root, "pack") && !node_find(root, "grid");
        if (!nest_search(reader, root) && !is_heading && root->count > 0) {
            if (root->type == NODE_LIST)
                return !fail_at(&reader->error, root->line, "this list holds no puzzle");
            nest_add(&source->nest, root); /* Reading the mapping will say what it lacks. */
        }
        if ((is_heading && !read_pack_heading(source, root)) || nest_read(reader))
            return true;
    }
    reader->input.failed = true;
    return fail_at(&reader->input.error, reader->input.next.line,
                   "giving up after %d documents in a row with no puzzle", ERROR_LIMIT);
}

static bool has_format(const struct reader *reader, const char *format)
{
    return reader->format && strcmp(reader->format, format) == 0;
}

static int count_blanks(const struct puzzle *puzzle)
{
    int blanks = 0;
    for (int cell = 0, cells = puzzle_cells(puzzle); cell < cells; cell++)
        blanks += puzzle->clues[cell] == NO_CLUE;
    return blanks;
}

/* Whether what has just been read could be the solution of the puzzle before it. */
static bool may_be_answer(const struct source *source)
{
    const struct puzzle *puzzle = source->reader.puzzle;
    return source->blanks_above > 0 && puzzle && puzzle->kind->has_box && count_blanks(puzzle) == 0;
}

/* Remembers a line such as "size 5" or "Size: 6x4". In a program, "size = 5" may be anything. */
static void note_size(struct source *source, const char *line)
{
    if (!opens_with(line, "size"))
        return;
    line += strlen("size");
    line += strspn(line, ": \t");
    struct size size;
    if (size_named(word_format("%.*s", (int)strcspn(line, " \t"), line).text, &size) &&
        !*skip_spaces(line + strcspn(line, " \t"))) {
        source->size = size;
        source->size_line = source->reader.input.next.line;
    }
}

/* Offers the line just read to the formats, and returns whether that left a puzzle or an error. */
static bool read_text_line(struct reader *reader)
{
    bool in_list = reader->surroundings == AMONG_LINES;
    const struct format *format =
        reader_offer_line(reader, SCOPE_FILE_LINE | SCOPE_ONE_LINE | (in_list ? 0 : SCOPE_ROWS));
    if (format)
        return format->name || nest_read(reader);
    const char *line = skip_spaces(reader->input.line.bytes);
    if (in_list)
        reader_pass_over(reader, line_likeness(line), reader->line);
    bool is_empty = is_comment_line(line) || !line[strspn(line, " \t,;\"-=[]{}")];
    if (reader->surroundings != AMONG_LINES || is_empty || reader->stray.reported)
        return false;
    fail(&reader->error, "this line holds no puzzle; start it with # if it is a comment");
    return true;
}

/* Leaves the next puzzle or error in the reader, or returns false at the end of the file. It skips
 * text already reported as an error, and a full grid labelled as in `solution = "483..."`. */
static bool read_text(struct source *source)
{
    struct reader *reader = &source->reader;
    for (const char *line; (line = input_line(&reader->input));) {
        bool called_answer = names_answer(skip_spaces(line));
        note_size(source, skip_spaces(line));
        struct stray above = reader->stray;
        reader->resembles = (struct stray){0};
        bool found = read_text_line(reader);
        if (called_answer)
            reader->stray = above;
        bool is_reported = above.reported && reader->resembles.likeness &&
                           (!reader->puzzle || reader->resembles.line == above.line);
        if (found && !is_reported && !(called_answer && may_be_answer(source)))
            return true;
        reader_discard(reader);
    }
    return false;
}

/* Returns any text between two puzzles, the second included, that may be extra clues. Two small
 * hitori may follow one another. But a full grid beside a puzzle of another kind, or of a kind that
 * repeats no digit, more likely holds the clues of its neighbour. */
static struct stray stray_between(const struct reader *upper, const struct reader *lower)
{
    if (lower->stray.likeness)
        return lower->stray;
    if (!lower->puzzle)
        return lower->resembles;
    if (lower->puzzle->kind == upper->puzzle->kind && !upper->puzzle->kind->square)
        return (struct stray){0};
    if (lower->resembles.likeness && count_blanks(lower->puzzle) == 0)
        return lower->resembles;
    return count_blanks(upper->puzzle) == 0 ? upper->resembles : (struct stray){0};
}

/* Whether the next line has a one-line sudoku too. If so, a long list need not be read twice. */
static bool list_goes_on(const struct input *input)
{
    enum { SHORTEST_PUZZLE = 16 };
    const char *line = input_peek(input);
    line += strspn(line, "\r\n");
    for (size_t length; *(line += strcspn(line, DIGITS ".\r\n")); line += length) {
        length = strspn(line, DIGITS ".");
        if (length == 0 || (length >= SHORTEST_PUZZLE && strcspn(line, "0.") < length))
            return length > 0;
    }
    return false;
}

/* Looks ahead, as far as the next puzzle, for text that may be more clues of this one. It gives up
 * on a silent pipe, since the sender may be waiting for our answer before it sends more. */
static struct stray find_stray_below(struct source *source)
{
    enum { GRID_PATIENCE = 100 }; /* Milliseconds. */
    struct reader *reader = &source->reader;
    struct source ahead = *source;
    ahead.reader = (struct reader){.input = reader->input,
                                   .formats = formats,
                                   .kind = reader->kind,
                                   .surroundings = reader->surroundings,
                                   .passage = reader->passage,
                                   .nest = &ahead.nest,
                                   .label = reader->label};
    struct input *input = &ahead.reader.input;
    input->hurried = true;
    input->patience = has_format(reader, "line") ? 0 : GRID_PATIENCE;
    if (source->nest.taken < source->nest.finds.count) {
        const struct node *next = source->nest.finds.items[source->nest.taken].node;
        if (next->type == NODE_LIST || (next->text && !strpbrk(next->text, "0.")))
            nest_read(&ahead.reader);
    } else if (source->stage == STAGE_TEXT) {
        ahead.nest = (struct nest){0};
        read_text(&ahead);
        nest_close(&ahead.nest);
    }
    struct stray stray = input->stalled ? ahead.reader.stray : stray_between(reader, &ahead.reader);
    stray.reported = stray.likeness != LIKE_NOTHING;
    input_rewind(input, reader->input.next);
    input->hurried = input->stalled = false;
    input->failed &= input->error.line == 0; /* A bad line fails again when it is reached. */
    reader->input = *input;
    puzzle_free(ahead.reader.puzzle);
    LIST_FREE(ahead.reader.warnings);
    return stray;
}

/* Refuses a bare grid that has possible extra clues near it, or differs from a stated size. */
static void account_for_neighbours(struct source *source)
{
    struct reader *reader = &source->reader;
    bool is_line = has_format(reader, "line"), is_grid = has_format(reader, "grid");
    struct stray above = reader->stray;
    reader->stray.reported = false;
    if (reader->format)
        reader->stray = is_grid && !reader->puzzle ? reader->resembles : (struct stray){0};
    if (!reader->puzzle || !(is_line || is_grid) || reader->input.failed)
        return;
    if (!is_line || source->nest.finds.count > 0 || !list_goes_on(&reader->input))
        reader->stray = find_stray_below(source);
    if (is_line && above.likeness == LIKE_LOOSE_ROW) /* The row is a truncated one-line sudoku. */
        above.likeness = LIKE_NOTHING;
    struct size size = reader->puzzle->size;
    if (reader->stray.likeness || above.likeness)
        reader_refuse_stray(reader, reader->stray.likeness ? reader->stray : above);
    else if (source->size_line > 0 && !size_describes(source->size, size))
        fail_at(&reader->error, source->size_line,
                "this line gives the size as %dx%d, but %d row%s of %d follow: mend the grid, or "
                "start the line with # if it is a title",
                source->size.rows, source->size.columns, size.rows, plural(size.rows),
                size.columns);
    else
        return;
    reader_discard(reader);
    reader->warnings.count = 0;
}

/* Ends the source, and returns whether it has left one last error in the reader. */
static bool finish(struct source *source)
{
    struct reader *reader = &source->reader;
    source->stage = STAGE_FINISHED;
    if (reader->input.failed)
        reader->error = reader->input.error;
    else if (source->errors_in_a_row >= ERROR_LIMIT)
        fail_at(&reader->error, reader->input.next.line, "giving up after %d errors in a row",
                ERROR_LIMIT);
    else if (source->count > 0)
        return false;
    else if (reader->input.next.offset == 0)
        fail_at(&reader->error, 1, "no puzzle: the input is empty");
    else if (source->is_argument)
        fail(&reader->error, "this is no puzz.link, pzv.jp, f-puzzles or Tatham link to a puzzle, "
                             "nor has it a sudoku's 81 cells");
    else
        fail_at(
            &reader->error, 1,
            "no puzzle found: expected YAML with \"kind:\" and \"grid:\", JSON, a typed grid, a "
            "one-line sudoku, a link or a game ID");
    return true;
}

static enum reading read_next(struct source *source)
{
    struct reader *reader = &source->reader;
    reader->warnings.count = source->warnings_given = 0;
    if (source->stage == STAGE_FINISHED)
        return READ_END;
    if (source->stage == STAGE_UNREAD) {
        reader->input.tidy = tidy_quoting;
        bool has_documents = input_line(&reader->input) && reader_offer_line(reader, SCOPE_FILE);
        reader->input.tidy = has_documents ? tidy_quoting : tidy_line;
        source->stage = has_documents ? STAGE_DOCUMENTS : STAGE_TEXT;
    }
    input_release(&reader->input);
    reader->resembles = (struct stray){0};
    bool found = source->errors_in_a_row < ERROR_LIMIT &&
                 (nest_read(reader) ||
                  (source->stage == STAGE_DOCUMENTS ? read_document(source) : read_text(source)));
    if (found) {
        account_for_neighbours(source);
        source->size_line = 0;
        bool is_bare = reader->puzzle && !has_format(reader, DOCUMENT_FORMAT);
        if (is_bare && may_be_answer(source))
            reader_warn(reader, reader->line,
                        "this full grid may be the answer to the puzzle above, but is read as a "
                        "puzzle of its own");
        source->blanks_above = is_bare ? count_blanks(reader->puzzle) : 0;
    }
    if (reader->input.failed) /* What was read may have been cut short. */
        reader_discard(reader);
    if ((!found || reader->input.failed) && !finish(source))
        return READ_END;
    source->count += source->count < INT32_MAX;
    source->errors_in_a_row = reader->puzzle ? 0 : source->errors_in_a_row + 1;
    return reader->puzzle ? READ_PUZZLE : READ_ERROR;
}

enum reading source_read(struct source *source, struct entry *entry, struct error *error)
{
    struct reader *reader = &source->reader;
    if (source->pending == READ_END && (source->pending = read_next(source)) == READ_END)
        return READ_END;
    bool warns = source->warnings_given < reader->warnings.count;
    enum reading reading = warns ? READ_WARNING : source->pending;
    source->pending = warns ? source->pending : READ_END;
    if (reading != READ_PUZZLE) {
        *error = warns ? reader->warnings.items[source->warnings_given++] : reader->error;
        error_set_file(error, source->name);
        error->line = source->is_argument ? 0 : error->line;
        return reading;
    }
    bool has_text = reader->document && source->stage == STAGE_DOCUMENTS;
    *entry = (struct entry){.puzzle = reader->puzzle,
                            .file = source->name,
                            .line = source->is_argument ? 0 : reader->line,
                            .index = source->count - 1,
                            .format = reader->format,
                            .document = reader->document,
                            .text = has_text ? source->document_text.bytes : NULL,
                            .pack_name = source->pack_name,
                            .pack_note = source->pack_note};
    reader->puzzle = NULL;
    return reading;
}
