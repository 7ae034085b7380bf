/* progress_line.h: a line on standard error that says how long work is going. It appears only on a
 * terminal, and only after half a second. It borrows its meter, and owns a thread while it runs. */
#ifndef CLI_PROGRESS_LINE_H
#define CLI_PROGRESS_LINE_H

#include <pthread.h>

#include "base/budget.h"
#include "base/text.h"

/* Adds a few words on a meter's reading, such as "12 of 40 pairs". Called on the line's thread. */
typedef void progress_words(int64_t done, int64_t total, struct text *out);

enum { NEVER_IDLE = -1 };

/* Starts as {0}. Until progress_line_start the other functions do nothing. */
struct progress_line {
    _Atomic int64_t finished; /* How many puzzles of a batch are done. */
    /* When `finished` reaches this, the batch is only waiting for input. */
    _Atomic int64_t idle_at;
    const struct meter *meter;
    progress_words *describe;
    bool running, stopping, shown;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
};

/* `describe` may be NULL. Call it before any other thread writes; a second call does nothing. */
void progress_line_start(struct progress_line *progress, const struct meter *meter,
                         progress_words *describe);
void progress_line_stop(struct progress_line *progress);

/* Keeps the line from being drawn while something else is written, and erases it if asked. */
void progress_line_hold(struct progress_line *progress, bool erasing);
void progress_line_release(struct progress_line *progress);

#endif
