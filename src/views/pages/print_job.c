#include "views/pages/print_job.h"

#include <string.h>

static const double seconds_per_puzzle = 20;

static void *work(void *argument)
{
    struct print_job *job = argument;
    struct booklet booklet = {job->design, string_copy(job->name), .note = string_copy(job->note)};
    struct solver *solver = solver_new();
    bool going = true;
    for (int i = 0; going && i < job->count; job->solved = ++i) {
        struct budget budget = {seconds_now() + seconds_per_puzzle, .cancel = &job->cancel};
        struct error fault = {.line = i + 1};
        struct verdict verdict = verdict_judge(solver, job->puzzles[i], &budget);
        struct booklet_entry entry = booklet_entry_new(job->puzzles[i], &verdict, &budget, &fault);
        verdict_free(&verdict);
        if (*fault.cause && job->faulty++ == 0)
            job->first_fault = fault;
        bool added = booklet_add(&booklet, entry, &fault) ||
                     fail(&job->error, "no. %d: %s", i + 1, fault.cause);
        going = added && !job->cancel;
    }
    solver_free(solver);
    job->saved =
        going && booklet_save(&booklet, job->path, &(struct budget){.cancel = &job->cancel},
                              &job->report, &job->error);
    booklet_free(&booklet);
    job->done = true;
    return NULL;
}

bool print_job_start(struct print_job *job)
{
    int failure = thread_start_without_signals(&job->thread, work, job);
    return !failure || fail(&job->error, "cannot start a thread: %s", strerror(failure));
}

void print_job_end(struct print_job *job)
{
    job->cancel = true;
    pthread_join(job->thread, NULL);
}
