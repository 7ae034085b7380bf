/* print_job.h: puzzles being solved and printed on a thread of their own, so that no key waits for
 * them. Use a job from one thread only. */
#ifndef VIEWS_PAGES_PRINT_JOB_H
#define VIEWS_PAGES_PRINT_JOB_H

#include "base/thread.h"
#include "views/pages/booklet.h"

/* The caller sets the members up to `path`. The job borrows all that they point to. */
struct print_job {
    const struct puzzle *const *puzzles;
    int count;
    const char *name, *note; /* Or NULL. */
    struct booklet_design design;
    const char *path; /* Its extension must be that of a print format. */

    pthread_t thread;
    atomic_bool cancel, done;
    atomic_int solved; /* Counts the puzzles solved so far. */

    /* These tell how the job ended, and may be read once print_job_end has returned. */
    bool saved;
    struct error error; /* Why nothing was saved. */
    struct print_report report;
    int faulty;               /* How many puzzles caused a warning. */
    struct error first_fault; /* The first warning. Its `line` is the puzzle's number. */
};

bool print_job_start(struct print_job *job); /* A failure sets the job's error. */
void print_job_end(struct print_job *job);   /* Stops the job if it is not done. */

#endif
