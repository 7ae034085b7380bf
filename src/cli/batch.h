/* batch.h: does one thing to every puzzle of a command's sources, on --jobs threads, and prints the
 * results in input order as they come. It holds only a few puzzles at a time. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/call.h"
#include "formats/source.h"
#include "solver/solver.h"

enum { TALLIES = 8 };

/* One puzzle's turn. The batch owns all of it, and frees the puzzle and the position afterwards. */
struct job {
    struct call *call;
    int64_t index;            /* From 0, over the whole batch. */
    struct puzzle *puzzle;    /* NULL in batch_repeat. */
    struct error place;       /* Its file and line. */
    struct position position; /* {0}, unless the task's `adopt` fills it. */

    struct solver *solver; /* The thread's own, kept from job to job. */
    struct budget budget;

    struct text out, messages; /* Whole lines, for standard output and standard error. */
    int tally;                 /* Which count of the summary it adds to, from 1; 0 for none. */
    struct worker_thread *thread;
};

struct task {
    /* Called on any thread, on several jobs at once. */
    enum status (*run)(struct job *job);
    /* Optional. Takes what it needs from the document while that still lives. */
    bool (*adopt)(struct job *job, const struct entry *entry, struct error *error);
    progress_words *describe; /* Optional. */
    bool looks_ahead; /* Waits for a second puzzle before it runs the first, for job_is_alone. */
    bool stops_at_failure; /* After a job that does not succeed, nothing more is printed. */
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

/* Whether this is the batch's only puzzle. False unless the task looks ahead. */
bool job_is_alone(struct job *job);
/* Adds "file:line: title: " to the job's results. */
void job_add_label(struct job *job);
/* Adds "file:line: cause" to its messages, and returns the status. */
enum status job_say(struct job *job, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds a puzzle to its results, as a YAML document. */
void job_add_yaml(struct job *job, const struct puzzle *puzzle);

#endif
