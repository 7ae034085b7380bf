/* progress_line.h: a line on standard error that shows how slow work is going. It appears only on a
 * terminal, and only after half a second. It owns a thread while it runs. */
#ifndef CLI_PROGRESS_LINE_H
#define CLI_PROGRESS_LINE_H

#include <pthread.h>
#include <stdio.h>

#include "base/budget.h"
#include "base/text.h"

enum { NEVER_IDLE = -1 };

/* Starts as {0}. Nothing is shown until progress_line_start. */
struct progress_line {
    _Atomic int64_t finished; /* How many puzzles of a batch are done. */
    /* When `finished` reaches this, the batch is only waiting for input. */
    _Atomic int64_t idle_at;
    struct meter meter;
    const char *words;
    bool running, stopping, shown;
    pthread_t thread;
};

/* Starts the line. In `words`, which may be NULL, {done}, {total} and {percent} are filled in from
 * the meter. Call it before any other thread writes; a second call does nothing. */
void progress_line_start(struct progress_line *progress, const char *words);
void progress_line_stop(struct progress_line *progress);

/* Writes a text while the line is not being drawn, and erases the line first if asked. Returns
 * false, with errno, if the write fails. */
bool progress_line_write(struct progress_line *progress, bool erasing, const struct text *text,
                         FILE *stream);

#endif
