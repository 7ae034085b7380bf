/* batch.h: does one thing to every puzzle of a command's sources, on --jobs threads, and prints the
 * results in input order as they come. It holds only a few puzzles at a time. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/job.h"
#include "formats/source.h"
#include "formats/writer.h"

enum { TALLIES = 8 };

struct task {
    /* Called on any thread, on several jobs at once unless they share a context. */
    enum status (*run)(struct job *job);
    bool reads_games;
    bool needs_all_rules; /* A partly read puzzle is refused, unless it is proved unique. */
    /* Optional. Takes what it needs from the entry while that still lives. */
    void (*adopt)(struct job *job, const struct entry *entry);
    /* Optional. Follows `run`, on one job at a time and in order, just before it is printed. */
    enum status (*collect)(struct job *job);
    progress_words *describe; /* Optional. */
    /* Optional: what the jobs share. Unless there is a `collect` to see to it, they then run one at
     * a time, in order. */
    void *context;
    const void *shared; /* Optional: what they only read, and so may at once. */
    bool looks_ahead;   /* Waits for a second puzzle before it runs the first, to know `alone`. */
    /* The format of its results without --json, if they are the puzzles themselves. Only such
     * results may take the place of a source, and in YAML the heading of a lone source opens them.
     */
    const struct writer *writer;
};

struct batch_summary {
    enum status status;
    int64_t puzzles, unreadable;
    int64_t tallies[TALLIES];
};

/* Over the puzzles of every argument. */
struct batch_summary batch_run(struct call *call, const struct task *task);
/* So many jobs, with no puzzles. */
struct batch_summary batch_repeat(struct call *call, const struct task *task, int64_t count);

#endif
