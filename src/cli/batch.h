/* batch.h: does one thing to every puzzle of a command's sources, on --jobs threads, and prints the
 * results in input order as they come. It holds only a few puzzles at a time. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/job.h"
#include "formats/source.h"
#include "formats/writer.h"

enum { TALLIES = 8 };

struct task {
    /* Does the work for one puzzle. Several jobs run at once, unless `context` prevents it. */
    enum status (*run)(struct job *job);
    bool reads_games;
    bool needs_all_rules; /* A partly read puzzle is refused, unless it is proved unique. */
    /* Optional. Copies what the job needs from the source's entry, which is freed before `run`. */
    void (*adopt)(struct job *job, const struct entry *entry);
    /* Optional. Follows `run`, on one job at a time and in order, just before it is printed. */
    enum status (*collect)(struct job *job);
    const char *progress; /* Optional words for the progress line, as progress_line_start takes. */
    /* Optional state that the jobs change. With a `collect`, only that and `adopt` may change it.
     * Without one, the jobs run one at a time, in order. */
    void *context;
    const void *shared; /* Optional state that the jobs only read. */
    /* Whether to read a second puzzle before running the first, so that `job->alone` is known. */
    bool looks_ahead;
    /* The format of the results without --json, if they are themselves puzzles. Only such results
     * may replace a source. */
    const struct writer *writer;
};

struct batch_summary {
    enum status status;
    int64_t puzzles, unreadable;
    int64_t tallies[TALLIES];
};

/* Runs the task on each puzzle of each argument. */
struct batch_summary batch_run(struct call *call, const struct task *task);
/* Runs the task `count` times, on jobs that have no puzzle. */
struct batch_summary batch_repeat(struct call *call, const struct task *task, int64_t count);

#endif
