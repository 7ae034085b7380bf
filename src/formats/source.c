#include "formats/source.h"

#include <string.h>
#include <strings.h>

#include "formats/nested/nest.h"
#include "formats/offer.h"
#include "formats/text/input.h"
#include "formats/text/limits.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "formats/yaml/tree.h"

struct source {
    struct reader reader;
    char *name, *argument; /* The second if the argument is itself the puzzle. */
    char *pack_name, *pack_note;
    bool started, has_documents, is_xml, finished;
    bool in_player_section, in_signature, in_xml_comment;
    bool among_prose;   /* It is mail or a program, so a line need not hold a puzzle. */
    bool after_blanks;  /* The last puzzle had an empty cell. */
    bool told_of_stray; /* The stray below the last grid has had its error. */
    int count, errors_in_a_row;

    struct text document_text;
    struct nest nest;     /* What was parsed last, with any puzzles that it still holds. */
    enum reading pending; /* What follows the warnings, or READ_END if it is yet to be read. */
    struct entry entry;
    int warnings_given;
};

static struct source *source_new(const char *name, const struct kind *kind)
{
    struct source *source = NEW(struct source, 1);
    source->name = string_copy(name);
    source->reader.kind = kind;
    return source;
}

struct source *source_open_bytes(const char *name, const char *bytes, size_t size,
                                 const struct kind *kind)
{
    struct source *source = source_new(name, kind);
    input_open_bytes(&source->reader.input, bytes, size);
    return source;
}

struct source *source_open(const char *argument, const struct kind *kind, struct error *error)
{
    bool is_stdin = strcmp(argument, "-") == 0;
    struct source *source = source_new(is_stdin ? "<stdin>" : argument, kind);
    if (input_open(&source->reader.input, is_stdin ? NULL : argument, error))
        return source;
    /* A mistyped path should be reported as a missing file, and a mistyped link as a bad link. */
    if (!is_claimed(argument, kind) && !strstr(argument, "://")) {
        source_close(source);
        return NULL;
    }
    source->argument = source->name;
    source->name = string_format("%.40s%s", argument, strlen(argument) > 40 ? "..." : "");
    input_open_bytes(&source->reader.input, source->argument, strlen(argument));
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
    free(source->argument);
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

/* A later one comes of joining packs end to end, and changes nothing. */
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

/* What is not JSON may yet be YAML in braces. If it is neither, its look says whose error to give.
 */
static struct node *parse_document(const struct text *text, int line, struct error *error)
{
    int bracket_line = line;
    const char *bracket = split_bracket(text->bytes, &bracket_line);
    struct node *root = bracket ? json_tree_parse(bracket, bracket_line, error) : NULL;
    if (root)
        return root;
    struct error unwanted;
    bool looks_json = bracket && bracket[strspn(bracket, "[{ \t\n")] == '"';
    return tree_parse_part(text->bytes, (size_t)text->length, line, looks_json ? &unwanted : error);
}

/* Fills the nest, unless the document is a bare heading or empty. False after an error. */
static bool take_document(struct source *source, struct node *root)
{
    struct reader *reader = &source->reader;
    bool is_heading = node_find(root, "pack") && !node_find(root, "grid");
    nest_open(&source->nest, root);
    bool found = nest_search(&source->nest, reader->kind);
    if (is_heading)
        return read_pack_heading(source, root);
    if (found || root->count == 0)
        return true;
    if (root->type == NODE_LIST)
        return fail_at(&reader->error, root->line, "this list holds no puzzle");
    nest_add(&source->nest, root);
    return true;
}

/* This and those below return false at the end, and else leave a puzzle or an error in the reader.
 */
static bool read_find(struct source *source)
{
    return nest_read(&source->nest, &source->reader, &source->entry);
}

static bool read_document(struct source *source)
{
    struct reader *reader = &source->reader;
    for (int passed = 0; passed < ERROR_LIMIT; passed++) {
        int line = split_document(&reader->input, &source->document_text);
        if (line == 0)
            return false;
        struct node *root = parse_document(&source->document_text, line, &reader->error);
        if (!root || !take_document(source, root) || read_find(source))
            return true;
    }
    reader->input.failed = true;
    return fail_at(&reader->input.error, reader->input.next.line,
                   "giving up after %d documents in a row with no puzzle", ERROR_LIMIT);
}

/* In a SadMan file the player's own marks follow the puzzle, under headings. */
static bool is_players(struct source *source, const char *line)
{
    static const char *const headings[] = {"[State]", "[PencilMarks]", "[Colo", "[Solution]"};
    if (*line != '[')
        return source->in_player_section;
    source->in_player_section &= strncasecmp(line, "[Puzzle]", strlen("[Puzzle]")) != 0;
    for (int i = 0; i < COUNT_OF(headings); i++)
        source->in_player_section |= strncasecmp(line, headings[i], strlen(headings[i])) == 0;
    return source->in_player_section;
}

/* A mail's signature may hold a telephone number, which looks like a row. */
static bool is_signature(struct source *source, const char *line)
{
    source->in_signature |= source->among_prose && strcmp(line, "-- ") == 0;
    return source->in_signature &= *line != '\0';
}

static bool is_full(const struct puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] == NO_CLUE)
            return false;
    return true;
}

/* Whether what has just been read could be the solution of the puzzle before it. */
static bool may_be_answer(const struct source *source)
{
    const struct puzzle *puzzle = source->reader.puzzle;
    return source->after_blanks && puzzle && puzzle->kind->has_box && is_full(puzzle);
}

static void warn_of_answer(struct source *source)
{
    bool is_bare = source->reader.puzzle && strcmp(source->entry.format, DOCUMENT_FORMAT) != 0;
    if (is_bare && may_be_answer(source))
        reader_warn(&source->reader, source->entry.line,
                    "this full grid may be the answer to the puzzle above, but is read as a puzzle "
                    "of its own");
    source->after_blanks = is_bare && !is_full(source->reader.puzzle);
}

/* If the line's brackets hold no puzzle, it is left as the line just read. */
static bool search_brackets(struct source *source)
{
    struct input *input = &source->reader.input;
    struct place start = input->current, after = input->next;
    nest_open(&source->nest, literal_read(input));
    if (nest_search(&source->nest, source->reader.kind))
        return true;
    if (input->current.offset != start.offset || input->next.offset != after.offset)
        input_return(input, start);
    return false;
}

static bool read_text_line(struct source *source, const char *line)
{
    struct reader *reader = &source->reader;
    int number = reader->input.next.line;
    bool called_answer = names_answer(line);
    source->is_xml |= starts_with(line, "<?xml");
    if (source->is_xml || source->in_xml_comment || is_markup(line)) {
        nest_open(&source->nest, markup_cut(line, number, &source->in_xml_comment));
        return nest_search(&source->nest, reader->kind) && read_find(source);
    }
    bool is_comment = is_comment_line(line), is_empty = !line[strspn(line, " \t,;\"-=[]{}")];
    source->among_prose |= !is_comment && (reader->input.quoted || assigns_string(line));
    if (!is_comment && search_brackets(source))
        return read_find(source);
    if (reader->input.failed)
        return false;
    struct stray before = reader->stray;
    source->entry = (struct entry){.line = number, .format = offer_line(reader, !reader->in_list)};
    if (called_answer)
        reader->stray = before;
    reader->in_list &= !source->among_prose;
    if (source->entry.format)
        return true;
    if (reader->in_list && reader->stray.likeness && source->told_of_stray)
        return false;
    return reader->in_list && !is_comment && !is_empty &&
           !fail(&reader->error, "this line holds no puzzle; start it with # if it is a comment");
}

/* A full grid that is called the answer, as by `solution = "483..."`, is no further puzzle. */
static bool read_text(struct source *source)
{
    struct reader *reader = &source->reader;
    for (const char *line; (line = input_line(&reader->input));) {
        line = skip_spaces(line);
        bool called_answer = names_answer(line);
        reader->resembles = (struct stray){0};
        if (is_fence(line) || is_players(source, line) || is_signature(source, line) ||
            !read_text_line(source, line))
            continue;
        bool is_told = source->told_of_stray && reader->resembles.likeness &&
                       (!reader->puzzle || reader->resembles.line == reader->stray.line);
        if (!is_told && (!called_answer || !may_be_answer(source)))
            return true;
        puzzle_free(reader->puzzle);
        reader->puzzle = NULL;
    }
    return false;
}

static bool has_format(const struct source *source, const char *format)
{
    return source->entry.format && strcmp(source->entry.format, format) == 0;
}

/* Two small hitori may follow one another. Beside a grid of another kind, or where no digit may
 * repeat, the same rows are more likely the clues of their neighbour. */
static struct stray stray_among(const struct reader *upper, const struct reader *lower)
{
    if (lower->stray.likeness)
        return lower->stray;
    if (!lower->puzzle)
        return lower->resembles;
    if (lower->puzzle->kind == upper->puzzle->kind && !upper->puzzle->kind->square)
        return (struct stray){0};
    if (lower->resembles.likeness && is_full(lower->puzzle))
        return lower->resembles;
    return is_full(upper->puzzle) ? upper->resembles : (struct stray){0};
}

/* Whether the next line has a one-line sudoku too, which spares a long list from being read twice.
 */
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

/* Reads on as far as the next puzzle, on a copy of the source, and then goes back. A program that
 * waits for our answer before it sends more must get it, so a silent pipe ends the look. */
static struct stray find_stray_below(struct source *source)
{
    enum { GRID_PATIENCE = 100 }; /* Milliseconds. */
    struct reader *reader = &source->reader;
    struct source ahead = *source;
    ahead.reader = (struct reader){.input = reader->input,
                                   .kind = reader->kind,
                                   .in_list = reader->in_list,
                                   .label = reader->label};
    ahead.told_of_stray = false;
    struct input *input = &ahead.reader.input;
    input->hurried = true;
    input->patience = has_format(source, "line") ? 0 : GRID_PATIENCE;
    if (source->nest.taken < source->nest.finds.count) {
        const struct node *next = source->nest.finds.items[source->nest.taken].node;
        if (next->type == NODE_LIST || (next->text && !strpbrk(next->text, "0.")))
            read_find(&ahead);
    } else if (!source->has_documents) {
        ahead.nest = (struct nest){0};
        read_text(&ahead);
        nest_close(&ahead.nest);
    }
    struct stray stray = input->stalled ? ahead.reader.stray : stray_among(reader, &ahead.reader);
    input_rewind(input, reader->input.next);
    input->hurried = input->stalled = false;
    input->failed &= input->error.line == 0; /* A bad line fails again when it is reached. */
    reader->input = *input;
    puzzle_free(ahead.reader.puzzle);
    LIST_FREE(ahead.reader.warnings);
    return stray;
}

/* Refuses a bare grid that has a stray above or below it, as stray.h explains. */
static void account_for_strays(struct source *source)
{
    struct reader *reader = &source->reader;
    bool is_line = has_format(source, "line"), is_grid = has_format(source, "grid");
    struct stray above = reader->stray;
    source->told_of_stray = false;
    if (source->entry.format)
        reader->stray = is_grid && !reader->puzzle ? reader->resembles : (struct stray){0};
    if (!reader->puzzle || !(is_line || is_grid) || reader->input.failed)
        return;
    if (!is_line || source->nest.finds.count > 0 || !list_goes_on(&reader->input))
        reader->stray = find_stray_below(source);
    if (is_line && above.likeness == LIKE_LOOSE_ROW) /* It is a puzzle that was cut short. */
        above.likeness = LIKE_NOTHING;
    if (!above.likeness && !reader->stray.likeness)
        return;
    source->told_of_stray = reader->stray.likeness != LIKE_NOTHING;
    stray_refuse(source->told_of_stray ? reader->stray : above, &reader->error);
    puzzle_free(reader->puzzle);
    reader->puzzle = NULL;
    reader->warnings.count = 0;
}

/* An array that is not JSON, or holds no puzzle by itself, may be a label or one row of a grid. */
static bool opens_with_array(struct source *source)
{
    struct input *input = &source->reader.input;
    struct place start = input->next;
    const char *line;
    do
        line = input_line(input);
    while (line && (!*skip_spaces(line) || is_fence(line)));
    bool found = false;
    if (line && *skip_spaces(line) == '[') {
        input_put_back(input);
        split_document(input, &source->document_text);
        struct error unwanted;
        nest_open(&source->nest,
                  json_tree_parse(text_string(&source->document_text), 1, &unwanted));
        found = nest_search(&source->nest, source->reader.kind);
        nest_close(&source->nest);
    }
    input_rewind(input, start);
    return found;
}

/* The lines of such a file look like YAML's, so it has to be named before that is tried. */
static void refuse_tatham_save(struct input *input)
{
    struct place start = input->next;
    const char *line = input_line(input);
    if (line && starts_with(skip_spaces(line), "SAVEFILE:"))
        input->failed = !fail_at(&input->error, 1,
                                 "this is a game saved by Simon Tatham's puzzles: give its game ID "
                                 "instead, which is under Game > Specific there");
    input_rewind(input, start);
}

static void choose_syntax(struct source *source)
{
    struct input *input = &source->reader.input;
    input->tidy = tidy_quoting;
    refuse_tatham_save(input);
    source->has_documents = split_sees_yaml(input) || opens_with_array(source);
    if (!source->has_documents)
        input->tidy = tidy_line;
    source->started = true;
}

/* Leaves the last error, if there is one, in the reader. */
static bool finish(struct source *source)
{
    struct reader *reader = &source->reader;
    source->finished = true;
    if (reader->input.failed)
        reader->error = reader->input.error;
    else if (source->errors_in_a_row >= ERROR_LIMIT)
        fail_at(&reader->error, reader->input.next.line, "giving up after %d errors in a row",
                ERROR_LIMIT);
    else if (source->count > 0)
        return false;
    else if (reader->input.next.offset == 0)
        fail_at(&reader->error, 1, "no puzzle: the input is empty");
    else if (source->argument)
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
    if (source->finished)
        return READ_END;
    if (!source->started)
        choose_syntax(source);
    input_release(&reader->input);
    reader->resembles = (struct stray){0};
    bool found =
        source->errors_in_a_row < ERROR_LIMIT &&
        (read_find(source) || (source->has_documents ? read_document(source) : read_text(source)));
    if (found) {
        account_for_strays(source);
        warn_of_answer(source);
    }
    if (reader->input.failed) { /* What was read may have been cut short. */
        puzzle_free(reader->puzzle);
        reader->puzzle = NULL;
    }
    if ((!found || reader->input.failed) && !finish(source))
        return READ_END;
    source->entry.index = source->count;
    source->count += source->count < INT32_MAX;
    source->errors_in_a_row = reader->puzzle ? 0 : source->errors_in_a_row + 1;
    return reader->puzzle ? READ_PUZZLE : READ_ERROR;
}

static void hand_over(const struct source *source, const struct error *found, struct error *error)
{
    *error = *found;
    error_set_file(error, source->name);
    if (source->argument)
        error->line = 0;
}

enum reading source_read(struct source *source, struct entry *entry, struct error *error)
{
    struct reader *reader = &source->reader;
    if (source->pending == READ_END && (source->pending = read_next(source)) == READ_END)
        return READ_END;
    if (source->warnings_given < reader->warnings.count) {
        hand_over(source, &reader->warnings.items[source->warnings_given++], error);
        return READ_WARNING;
    }
    enum reading reading = source->pending;
    source->pending = READ_END;
    if (reading == READ_ERROR) {
        hand_over(source, &reader->error, error);
        return reading;
    }
    *entry = source->entry;
    entry->puzzle = reader->puzzle;
    entry->file = source->name;
    entry->text = entry->document && source->has_documents ? source->document_text.bytes : NULL;
    entry->pack_name = source->pack_name;
    entry->pack_note = source->pack_note;
    entry->line = source->argument ? 0 : entry->line;
    reader->puzzle = NULL;
    return reading;
}
