/* error.h: what went wrong and where, as a value that travels up to the command line or the
 * screen. An error owns nothing, so it can be copied and needs no freeing. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

/* Starts as {0}. Whoever knows the cause calls fail(); whoever knows the place adds it. */
struct error {
    char file[512]; /* Empty if none is to blame. */
    int line;       /* From 1; 0 if none is to blame. */
    char cause[384];
};

/* Sets the cause and returns false, so that a function can `return fail(...)`. */
bool fail(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_at(struct error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* "FILE: cannot ACTION: the system's reason", from errno. */
bool fail_system(struct error *error, const char *file, const char *action);
void error_set_file(struct error *error, const char *file);
/* Adds "file:line: cause", safe to show on a terminal. */
void error_describe(const struct error *error, struct text *out);

#endif
