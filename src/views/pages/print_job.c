#include "views/pages/print_job.h"

#include <string.h>

#include "base/thread.h"

static const double seconds_per_puzzle = 20;

struct print_job {
    struct print_order order;
    pthread_t thread;
    atomic_bool cancel, done;
    atomic_int solved;
    struct print_outcome outcome; /* The thread's, until it is joined. */
};

static bool gather(struct print_job *job, struct booklet *booklet)
{
    struct print_outcome *outcome = &job->outcome;
    struct solver *solver = solver_new();
    bool going = true;
    for (int i = 0; going && i < job->order.count; job->solved = ++i) {
        struct budget budget = {seconds_now() + seconds_per_puzzle, .cancel = &job->cancel};
        struct error fault = {.line = i + 1};
        struct verdict verdict = verdict_judge(solver, job->order.puzzles[i], &budget);
        struct booklet_entry entry =
            booklet_entry_new(job->order.puzzles[i], &verdict, &budget, &fault);
        verdict_free(&verdict);
        if (*fault.cause && outcome->faulty++ == 0)
            outcome->first_fault = fault;
        bool added = booklet_add(booklet, entry, &fault) ||
                     fail(&outcome->error, "no. %d: %s", i + 1, fault.cause);
        going = added && !job->cancel;
    }
    solver_free(solver);
    return going;
}

static void *work(void *argument)
{
    struct print_job *job = argument;
    struct print_outcome *outcome = &job->outcome;
    struct booklet booklet = {job->order.design, string_copy(job->order.name),
                              .note = string_copy(job->order.note)};
    outcome->saved = gather(job, &booklet) && booklet_save(&booklet, job->order.path,
                                                           &(struct budget){.cancel = &job->cancel},
                                                           &outcome->report, &outcome->error);
    booklet_free(&booklet);
    job->done = true;
    return NULL;
}

struct print_job *print_job_start(struct print_order order, struct error *error)
{
    struct print_job *job = NEW(struct print_job, 1);
    job->order = order;
    int failure = thread_start_without_signals(&job->thread, work, job);
    if (!failure)
        return job;
    fail(error, "cannot start a thread: %s", strerror(failure));
    free(job);
    return NULL;
}

int print_job_solved(const struct print_job *job)
{
    return job->solved;
}

bool print_job_is_done(const struct print_job *job)
{
    return job->done;
}

struct print_outcome print_job_end(struct print_job *job)
{
    job->cancel = true;
    pthread_join(job->thread, NULL);
    struct print_outcome outcome = job->outcome;
    free(job);
    return outcome;
}
