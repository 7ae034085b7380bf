#include "formats/text/reader.h"

#include <stdio.h>
#include <string.h>

#include "formats/text/typed.h"

enum { MOST_WARNINGS = 20 }; /* For one puzzle. */

void reader_close(struct reader *reader)
{
    input_close(&reader->input);
    puzzle_free(reader->puzzle);
    LIST_FREE(reader->warnings);
}

bool fail_within(struct error *error, const char *format, ...)
{
    struct error words, found = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.cause, sizeof words.cause, format, arguments);
    va_end(arguments);
    return fail(error, "%s%s", words.cause, found.cause);
}

void reader_warn(struct reader *reader, int line, const char *format, ...)
{
    if (reader->warnings.count >= MOST_WARNINGS)
        return;
    struct error warning = {.line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.cause, sizeof warning.cause, format, arguments);
    va_end(arguments);
    for (int i = 0; i < reader->warnings.count; i++)
        if (reader->warnings.items[i].line == line &&
            strcmp(reader->warnings.items[i].cause, warning.cause) == 0)
            return;
    LIST_PUSH(reader->warnings, warning);
}

void reader_pass_over(struct reader *reader, enum likeness likeness, int line)
{
    if (!reader->stray.likeness)
        reader->stray = (struct stray){likeness, .line = line};
}

void reader_discard(struct reader *reader)
{
    puzzle_free(reader->puzzle);
    reader->puzzle = NULL;
}

void reader_accept(struct reader *reader, struct puzzle *puzzle, bool read)
{
    reader->puzzle =
        puzzle_kept_if(puzzle, puzzle && read && puzzle_settle(puzzle, &(int){0}, &reader->error));
}

const struct format *reader_offer_line(struct reader *reader, enum scope scopes)
{
    if (is_comment_line(skip_spaces(reader->input.line.bytes)))
        scopes &= SCOPE_FILE | SCOPE_FILE_LINE | SCOPE_ROWS;
    reader->line = reader->error.line = reader->input.next.line;
    reader->document = NULL;
    const struct format *format = reader->formats;
    while (format->read &&
           !(format->scope & scopes && format->read(reader, reader->input.line.bytes)))
        format++;
    if (format->scope == SCOPE_ONE_LINE && reader->surroundings == AMONG_GRIDS)
        reader->surroundings = AMONG_LINES;
    reader->format = format->name;
    return format->read ? format : NULL;
}

const char *reader_offer_string(struct reader *reader, const char *string, int line,
                                enum scope scopes)
{
    struct reader inner = {
        .formats = reader->formats, .kind = reader->kind, .has_box = reader->has_box};
    input_open_bytes(&inner.input, string, strlen(string));
    inner.input.tidy = tidy_line;
    const struct format *format = NULL;
    while (!format && input_line(&inner.input))
        format = reader_offer_line(&inner, scopes);
    /* A string holds one puzzle, so more clues after its grid make it an error. */
    bool has_grid = inner.puzzle && format && format->scope == SCOPE_ROWS;
    for (const char *rest; has_grid && (rest = input_line(&inner.input));) {
        struct typed_line cut = typed_line_cut(rest, 0);
        bool is_row = cut.sort == LINE_ROW && strpbrk(rest, DIGITS) && !cut.likeness;
        reader_pass_over(&inner, is_row ? LIKE_LOOSE_ROW : cut.likeness, 0);
        row_free(&cut.row);
    }
    if (has_grid && inner.stray.likeness)
        reader_refuse_stray(&inner, inner.stray);
    reader->puzzle = inner.puzzle;
    reader->error = inner.error;
    reader->error.line = line;
    reader->resembles = (struct stray){inner.resembles.likeness, .line = line};
    for (int i = 0; i < inner.warnings.count; i++)
        reader_warn(reader, line, "%s", inner.warnings.items[i].cause);
    inner.puzzle = NULL;
    reader_close(&inner);
    return inner.format;
}

bool reader_would_claim(const struct reader *reader, const char *string)
{
    struct reader trial = {.formats = reader->formats, .kind = reader->kind};
    input_open_bytes(&trial.input, "", 0);
    bool claimed = reader_offer_string(&trial, string, 0, SCOPE_ONE_LINE) != NULL;
    reader_close(&trial);
    return claimed;
}
