#include "formats/source.h"

#include <math.h>
#include <string.h>

#include "formats/text/typed.h"
#include "formats/yaml/document.h"

/* Returns whether there was a grid, good or bad. */
static bool read_grid(struct reader *reader)
{
    for (const char *line; (line = input_line(&reader->input));) {
        reader->error.line = reader->input.next.line;
        if (!is_fence(skip_spaces(line)) && typed_read(reader, line))
            return true;
    }
    return false;
}

/* A square board may stand on one line, as a sudoku often does. */
static bool read_folded(struct reader *reader)
{
    enum { SMALLEST_SIDE = 4 };
    struct place start = reader->input.next;
    const char *line = input_line(&reader->input);
    line = line ? skip_spaces(line) : "";
    int length = (int)strspn(line, DIGITS ".xX"), side = (int)sqrt(length);
    struct text rows = {0};
    if (reader->kind->square && side >= SMALLEST_SIDE && side * side == length &&
        !*skip_spaces(line + length))
        for (int i = 0; i < length; i++)
            text_format(&rows, "%c%c", line[i], i % side == side - 1 ? '\n' : ' ');
    line = input_line(&reader->input);
    bool is_folded = rows.length > 0 && (!line || !*skip_spaces(line));
    if (is_folded) {
        struct input file = reader->input;
        input_open_bytes(&reader->input, rows.bytes, (size_t)rows.length);
        read_grid(reader);
        reader->error.line = 1;
        input_close(&reader->input);
        reader->input = file;
    } else {
        input_rewind(&reader->input, start);
    }
    text_free(&rows);
    return is_folded;
}

static bool read_pattern(struct reader *reader, struct pattern *pattern)
{
    struct error *error = &reader->error;
    if (split_sees_yaml(&reader->input))
        return fail_at(error, 1, "a pattern is a bare grid, not YAML or JSON");
    reader->input.tidy = tidy_line;
    if (!read_folded(reader) && !read_grid(reader))
        return fail_at(error, 1,
                       "no pattern found: type a grid with x for each clue and . elsewhere");
    if (!reader->puzzle)
        return false;
    if (pattern->marked.count == 0)
        return fail(error, "the pattern has no x, so there is no clue to choose");
    pattern->draft = reader->puzzle;
    reader->puzzle = NULL;
    return !read_grid(reader) ||
           fail(error, "a second grid starts here, but a file holds one pattern");
}

bool pattern_file_read(const char *path, const struct kind *kind, struct pattern *pattern,
                       struct error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    *pattern = (struct pattern){0};
    struct reader reader = {.kind = kind, .marked = &pattern->marked};
    if (!input_open(&reader.input, is_stdin ? NULL : path, error))
        return false;
    bool read = read_pattern(&reader, pattern) && !reader.input.failed;
    if (!read) {
        *error = reader.input.failed ? reader.input.error : reader.error;
        error_set_file(error, is_stdin ? "<stdin>" : path);
        pattern_free(pattern);
    }
    reader_close(&reader);
    return read;
}
