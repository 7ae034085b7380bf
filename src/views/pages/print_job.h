/* print_job.h: puzzles being solved and printed on a thread of their own, so that no key waits for
 * them. Call it from one thread only. */
#ifndef VIEWS_PAGES_PRINT_JOB_H
#define VIEWS_PAGES_PRINT_JOB_H

#include "views/pages/booklet.h"

/* A job borrows all that this points to, until print_job_end. */
struct print_order {
    const struct puzzle *const *puzzles;
    int count;
    const char *name, *note; /* Or NULL. */
    struct booklet_design design;
    const char *path; /* Its extension must be that of a print format. */
};

struct print_outcome {
    bool saved;
    struct error error; /* Why it was not saved. */
    struct print_report report;
    int faulty;               /* How many puzzles drew a warning. */
    struct error first_fault; /* Its line is that puzzle's number. */
};

struct print_job;

struct print_job *print_job_start(struct print_order order, struct error *error); /* Or NULL. */
int print_job_solved(const struct print_job *job); /* Counts the puzzles solved so far. */
bool print_job_is_done(const struct print_job *job);
/* Stops it if it is not done, and frees it. */
struct print_outcome print_job_end(struct print_job *job);

#endif
