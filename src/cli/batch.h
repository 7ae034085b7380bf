/* batch.h: does one thing to every puzzle of a command's sources, on --jobs threads, and prints the
 * results in input order as they come. It holds only a few puzzles at a time. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/job.h"
#include "formats/source.h"
#include "formats/writer.h"

struct task {
    /* Does the work for one puzzle. Several jobs run at once, unless `one_at_a_time`. */
    enum status (*run)(struct job *job);
    bool reads_games;
    bool needs_all_rules; /* Refuse a puzzle with unread rules, unless it is proved unique. */
    /* Optional. Copies what the job needs from the source's entry, which is freed before `run`. */
    void (*adopt)(struct job *job, const struct entry *entry);
    /* Optional. Called after `run`, one job at a time in input order, just before printing. */
    enum status (*collect)(struct job *job);
    const char *progress; /* Optional words for the progress line, as progress_line_start takes. */
    /* Optional state shared by all jobs. `adopt` and `collect` may change it freely, but `run` only
     * if the jobs run one at a time. */
    void *context;
    bool one_at_a_time;
    int repeats; /* If this is not 0, that many jobs run without a puzzle, and no source is read. */
    /* Whether to read a second puzzle before running the first, so that `job->alone` is known. That
     * is never done with --json. */
    bool looks_ahead;
    /* The format of the results without --json, if they are themselves puzzles. Only such results
     * may replace a source. */
    const struct writer *writer;
};

/* Runs the task on each puzzle of each argument, and returns the worst status. */
enum status batch_run(struct call *call, const struct task *task);

#endif
