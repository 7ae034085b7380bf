/* error.h: what went wrong and where, as a value that travels up to the command line or the
 * screen. An error owns nothing, so it can be copied and needs no freeing. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

/* Starts as {0}. fail() sets the cause, and a caller that knows the file or line adds those. */
struct error {
    char file[512]; /* The file at fault, or "" if there is none. */
    int line;       /* The line at fault, from 1; 0 if there is none. */
    char cause[384];
};

/* Sets the cause and returns false, so that a function can `return fail(...)`. */
bool fail(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_at(struct error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* Sets the error to "FILE: cannot ACTION: reason", with errno's reason, and returns false. */
bool fail_system(struct error *error, const char *file, const char *action);
void error_set_file(struct error *error, const char *file);
/* Appends "file:line: cause" to `out`, with nothing in it that could control a terminal. */
void error_describe(const struct error *error, struct text *out);

#endif
