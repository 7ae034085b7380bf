#include "formats/text/reader.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WARNINGS = 20 }; /* For one puzzle. */

void reader_close(struct reader *reader)
{
    input_close(&reader->input);
    puzzle_free(reader->puzzle);
    LIST_FREE(reader->warnings);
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

void reader_pass_over(struct reader *reader, struct stray stray)
{
    if (!reader->stray.likeness)
        reader->stray = stray;
}

void reader_accept(struct reader *reader, struct puzzle *puzzle, bool read)
{
    int cell;
    if (puzzle && read && puzzle_settle(puzzle, &cell, &reader->error))
        reader->puzzle = puzzle;
    else
        puzzle_free(puzzle);
}
