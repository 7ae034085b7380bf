#include "formats/text/input.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"

enum { CHUNK = 1 << 16 };

bool input_open(struct input *input, const char *path, struct error *error)
{
    *input = (struct input){.descriptor = path ? open(path, O_RDONLY) : dup(STDIN_FILENO)};
    return input->descriptor >= 0 || fail_system(error, path ? path : "-", "read");
}

void input_open_bytes(struct input *input, const char *bytes, size_t size)
{
    *input = (struct input){.descriptor = -1, .ended = true};
    if (size > 0)
        text_add_bytes(&input->buffer, bytes, size);
}

void input_close(struct input *input)
{
    if (input->descriptor >= 0)
        close(input->descriptor);
    text_free(&input->buffer);
    text_free(&input->line);
}

static bool is_silent(const struct input *input, int milliseconds)
{
    return poll(&(struct pollfd){.fd = input->descriptor, .events = POLLIN}, 1, milliseconds) == 0;
}

/* Reads more into the buffer. Returns false, having read nothing, if the input has stalled. */
static bool refill(struct input *input)
{
    input->stalled = input->stalled || (input->hurried && is_silent(input, input->patience));
    if (input->stalled)
        return false;
    struct text *buffer = &input->buffer;
    int spent = (int)(input->kept_from - input->buffer_offset);
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->length + CHUNK + 1, 1);
    if (spent > 0) {
        buffer->length -= spent;
        memmove(buffer->bytes, buffer->bytes + spent, (size_t)buffer->length);
        input->buffer_offset = input->kept_from;
    }
    if (input->before_waiting && is_silent(input, 0))
        input->before_waiting(input->context);
    ssize_t count = read(input->descriptor, buffer->bytes + buffer->length, CHUNK);
    if (count < 0)
        input->failed = !fail_system(&input->error, "", "read");
    input->ended = count <= 0;
    buffer->length += (int)MAX(count, 0);
    buffer->bytes[buffer->length] = '\0';
    return true;
}

const char *input_peek(const struct input *input)
{
    return text_string(&input->buffer) + (input->next.offset - input->buffer_offset);
}

static size_t waiting_count(const struct input *input)
{
    return (size_t)(input->buffer_offset + input->buffer.length - input->next.offset);
}

static bool check_line(struct input *input, size_t length)
{
    const char *bytes = input_peek(input);
    int line = input->next.line + 1;
    if (starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff"))
        return fail_at(&input->error, line, "this is UTF-16 text: save it as UTF-8");
    if (length < waiting_count(input) && bytes[length] == '\0')
        return fail_at(&input->error, line, "this is a binary file, not text: it has a NUL byte");
    if (length > LINE_LIMIT)
        return fail_at(&input->error, line, "the line is longer than the limit of %d MiB",
                       LINE_LIMIT / MEBIBYTE);
    if (input->next.offset - input->kept_from > DOCUMENT_LIMIT)
        return fail_at(&input->error, line, "no puzzle has ended within the limit of %d MiB",
                       DOCUMENT_LIMIT / MEBIBYTE);
    return true;
}

const char *input_line(struct input *input)
{
    /* A line ends at its CR, so that we need not wait to see whether an LF follows. */
    if (waiting_count(input) == 0 && !input->ended)
        refill(input);
    if (input->next.after_return && *input_peek(input) == '\n')
        input->next.offset++;
    input->next.after_return = false;
    input->current = input->next;

    size_t length = 0;
    while ((length += strcspn(input_peek(input) + length, "\r\n")) == waiting_count(input) &&
           length <= LINE_LIMIT && !input->ended)
        if (!refill(input))
            return NULL;
    input->failed = input->failed || !check_line(input, length);
    if (input->failed || waiting_count(input) == 0)
        return NULL;

    const char *bytes = input_peek(input);
    size_t mark = starts_with(bytes, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    input->line.length = 0;
    text_add_bytes(&input->line, bytes + mark, length - mark);
    input->quoted = *skip_spaces(input->line.bytes) == '>';
    if (input->tidy) {
        input->tidy(input->line.bytes);
        input->line.length = (int)strlen(input->line.bytes);
    }
    input->next.offset += (int64_t)length + (bytes[length] != '\0');
    input->next.after_return = bytes[length] == '\r';
    input->next.line += input->next.line < INT_MAX / 2;
    return input->line.bytes;
}

void input_rewind(struct input *input, struct place place)
{
    input->next = place;
}

void input_release(struct input *input)
{
    input->kept_from = input->next.offset;
}

bool input_load(const char *path, int limit, struct text *out, struct error *error)
{
    struct input input;
    if (!input_open(&input, path, error))
        return false;
    while (!input.ended && input.buffer.length <= limit)
        refill(&input);
    if (input.buffer.length > limit)
        input.failed =
            !fail(&input.error, "the file is larger than the limit of %d MiB", limit / MEBIBYTE);
    if (input.failed) {
        *error = input.error;
        error_set_file(error, path);
    } else {
        text_add_bytes(out, text_string(&input.buffer), (size_t)input.buffer.length);
    }
    input_close(&input);
    return !input.failed;
}

/* Tidying a line. */

struct substitution {
    const char *from, *to;
};

/* A bullet becomes a star, which is a black pearl in a masyu and a blank elsewhere. */
static const struct substitution signs[] = {
    {"·", "."},   {"∙", "."},  {"⋅", "."},  {"・", "."}, {"．", "."}, {"□", "."},
    {"…", "..."}, {"–", "-"},  {"—", "-"},  {"−", "-"},  {"•", "*"},  {"◦", "o"},
    {"“", "\""},  {"”", "\""}, {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"},
    {"４", "4"},  {"５", "5"}, {"６", "6"}, {"７", "7"}, {"８", "8"}, {"９", "9"},
};

static const struct substitution tags[] = {
    {"[code]", ""}, {"[/code]", ""}, {"<code>", ""}, {"</code>", ""}, {"<pre>", ""},
    {"</pre>", ""}, {"<br>", ""},    {"<br/>", ""},  {"<br />", ""},
};

static void replace_all(char *text, const struct substitution *table, int count)
{
    char *out = text;
    while (*text) {
        const struct substitution *row = table, *end = table + count;
        while (row < end && !(*text == *row->from && opens_with(text, row->from)))
            row++;
        size_t length = row < end ? strlen(row->to) : 1;
        memmove(out, row < end ? row->to : text, length);
        out += length;
        text += row < end ? strlen(row->from) : 1;
    }
    *out = '\0';
}

void tidy_quoting(char *line)
{
    const char *rest = line;
    while (*rest == '>')
        rest += rest[1] == ' ' ? 2 : 1;
    if (rest > line)
        memmove(line, rest, strlen(rest) + 1);
}

void tidy_signs(char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    replace_all(text, signs, COUNT_OF(signs));
}

void tidy_line(char *line)
{
    const char *mark = skip_spaces(line); /* Only in YAML could an indented > mean more. */
    if (*mark == '>')
        memmove(line, mark, strlen(mark) + 1);
    tidy_quoting(line);
    tidy_signs(line);
    replace_all(line + strcspn(line, "[<"), tags, COUNT_OF(tags));
}

bool opens_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool is_fence(const char *line)
{
    return starts_with(line, "```");
}
