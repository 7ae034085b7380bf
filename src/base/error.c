#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool fail(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(struct error *error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    error->line = line;
    return false;
}

bool fail_system(struct error *error, const char *file, const char *action)
{
    const char *reason = strerror(errno);
    error_set_file(error, file);
    return fail_at(error, 0, "cannot %s: %s", action, reason);
}

void error_set_file(struct error *error, const char *file)
{
    snprintf(error->file, sizeof error->file, "%s", file);
}

void error_describe(const struct error *error, struct text *out)
{
    text_add_printable(out, error->file);
    if (error->line > 0)
        text_format(out, error->file[0] ? ":%d" : "line %d", error->line);
    if (error->file[0] || error->line > 0)
        text_add(out, ": ");
    text_add_printable(out, error->cause);
}
