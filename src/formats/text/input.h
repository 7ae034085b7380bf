/* input.h: the lines of a file, a pipe or memory, whatever ends them, with a way to look ahead. It
 * never waits for more than the line asked for. An input owns its buffers until input_close. */
#ifndef FORMATS_TEXT_INPUT_H
#define FORMATS_TEXT_INPUT_H

#include "base/error.h"

/* How much a reader takes before it refuses. Boards have their limits in their kinds. */
enum {
    MEBIBYTE = 1 << 20,
    LINE_LIMIT = MEBIBYTE,          /* Bytes. */
    DOCUMENT_LIMIT = 16 * MEBIBYTE, /* Bytes of a YAML document, or of text with no puzzle in it. */
    DEPTH_LIMIT = 16,               /* Lists and mappings, one inside another. */
    NODE_LIMIT = 1000000,           /* Values in one document. */
    SIDE_LIMIT = 256,               /* Rows or columns of any grid. */
    ERROR_LIMIT = 1000,             /* Bad puzzles in a row. */
    PACK_LIMIT = 100000,            /* Puzzles held in memory at once; streaming has no limit. */
    PACK_CELL_LIMIT = 20000000,     /* Cells held in memory at once. */
    PACK_FILE_LIMIT = 64 * MEBIBYTE, /* Bytes of a file in which one puzzle is rewritten. */
};

struct place {
    int64_t offset;
    int line; /* How many lines come before this position. */
    bool after_return;
};

struct input {
    int descriptor; /* The descriptor is negative when the input is in memory. */
    void (*before_waiting)(void *context);
    void *context;
    /* With `hurried` set, a pipe that sends nothing for `patience` milliseconds sets `stalled`, and
     * gives no more lines until the caller clears `stalled`. */
    bool hurried, stalled;
    int patience;
    void (*tidy)(char *line); /* If set, this may shorten each line before it is returned. */

    struct text buffer, line;
    int64_t buffer_offset, kept_from;
    struct place next, current;
    bool quoted; /* The last line began with a >, as in mail. */
    bool ended;  /* The end of the file has been reached. */
    bool failed; /* No more lines will come, and `error` says why. */
    struct error error;
};

bool input_open(struct input *input, const char *path, struct error *error); /* NULL is stdin. */
void input_open_bytes(struct input *input, const char *bytes, size_t size);  /* Copies them. */
void input_close(struct input *input);

/* The next line, without its end or a byte-order mark, until the next call. Its number is then
 * next.line. NULL at the end, or once the input has failed. */
const char *input_line(struct input *input);
/* Returns the bytes that have arrived but are yet to be read, which may be none or part of a line.
 * It never waits. */
const char *input_peek(const struct input *input);
/* Goes back to a `next` or `current` seen since the last input_release. */
void input_rewind(struct input *input, struct place place);
/* Discards the lines read so far. The input fails if DOCUMENT_LIMIT bytes pass without a call. */
void input_release(struct input *input);

static inline void input_put_back(struct input *input)
{
    input_rewind(input, input->current);
}

/* Makes the line that starts at `place` the one just read again, after a look ahead. */
static inline const char *input_return(struct input *input, struct place place)
{
    input_rewind(input, place);
    return input_line(input);
}

/* Adds a whole file, byte for byte, if it is no larger than `limit`. */
bool input_load(const char *path, int limit, struct text *out, struct error *error);

/* Each of these undoes, in place, what mail, forums or word processors do to a line of text. */

/* Drops the > marks of a quoted mail, and keeps the indentation after them. */
void tidy_quoting(char *line);
/* Replaces characters such as a middle dot, a long dash or a full-width digit with ASCII. */
void tidy_signs(char *text);
/* Applies tidy_quoting and tidy_signs, and drops a forum post's code tags. */
void tidy_line(char *line);

bool opens_with(const char *text, const char *prefix); /* As starts_with, in any letter case. */
/* Whether a line is the ``` around text copied from a chat or a README. */
bool is_fence(const char *line);

#endif
