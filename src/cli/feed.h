/* feed.h: the puzzles of a command's arguments, one after another. A feed borrows its call, owns
 * the source that it has open, and belongs to one thread at a time. */
#ifndef CLI_FEED_H
#define CLI_FEED_H

#include "cli/batch.h"

/* Starts with its first three members set, and ends with feed_close. */
struct feed {
    struct call *call;
    void (*before_waiting)(void *context); /* As in source_before_waiting. */
    void *context;
    struct source *source;
    int next_argument;
};

/* Fills in a job's puzzle and place, or leaves it without a puzzle and with the error among its
 * messages. False when there are no more. */
bool feed_next(struct feed *feed, const struct task *task, struct job *job);
void feed_close(struct feed *feed);

#endif
