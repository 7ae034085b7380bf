/* Every thread does the same: under the reading lock it takes the next job, then it works alone,
 * then under the writing lock it prints every job that is done and next in turn. With no thread
 * handing work to another, a job of twenty microseconds is still worth sharing out. */
#include "cli/batch.h"

#include <signal.h>
#include <sys/resource.h>

#include "base/thread.h"
#include "cli/feed.h"
#include "cli/in_place.h"
#include "cli/verdicts.h"
#include "game/play/game.h"

enum { RING_SIZE = 128, KEPT_BYTES = 1 << 16 };
/* A thread's stack, the heap that malloc sets aside for it, and room for large puzzles. */
enum { THREAD_ADDRESS_SPACE = 160 << 20 };

struct worker_thread {
    struct batch *batch;
    pthread_t id;
    struct solver *solver;
    bool ended;
};

struct batch_slot {
    struct job job;
    enum status status;
    bool readable, done;
};

struct batch {
    struct call *call;
    const struct task *task;
    int64_t repeats; /* Negative if the jobs come from the feed. */
    struct batch_slot ring[RING_SIZE];

    pthread_mutex_t reading;
    struct feed feed;
    int64_t read_count, taken_count;
    bool read_all;
    atomic_bool ended_by_job;
    atomic_bool starved; /* The reader is waiting, so results should not sit in a buffer. */

    pthread_mutex_t writing;
    pthread_cond_t room, finished;
    _Atomic int64_t written_count;
    struct batch_summary summary;
    struct in_place *in_place; /* NULL unless -o names a source. */
    struct worker_thread *threads;
    int most_threads, thread_count, ended_count;
};

static void note_starving(void *context)
{
    struct batch *batch = context;
    batch->starved = true;
    batch->call->progress.idle_at = batch->taken_count;
    call_flush(batch->call);
}

static void wait_for_room(struct batch *batch)
{
    if (batch->read_count - batch->written_count < RING_SIZE)
        return;
    pthread_mutex_lock(&batch->writing);
    while (batch->read_count - batch->written_count == RING_SIZE)
        pthread_cond_wait(&batch->room, &batch->writing);
    pthread_mutex_unlock(&batch->writing);
}

/* Call it with the reading lock held. */
static void read_job(struct batch *batch)
{
    wait_for_room(batch);
    struct job *job = &batch->ring[batch->read_count % RING_SIZE].job;
    job->index = batch->read_count;
    job->call = batch->call;
    job->context = batch->task->context;
    if (batch->read_all || batch->ended_by_job || call_abandoned(batch->call))
        batch->read_all = true;
    else if (batch->repeats >= 0)
        batch->read_all = job->index == batch->repeats;
    else
        batch->read_all = !feed_next(&batch->feed, job);
    batch->read_count += !batch->read_all;
    if (batch->starved) {
        batch->starved = false;
        batch->call->progress.idle_at = NEVER_IDLE;
    }
}

static void *work(void *argument);

static bool add_thread(struct batch *batch)
{
    pthread_mutex_lock(&batch->writing);
    struct worker_thread *thread = &batch->threads[batch->thread_count];
    thread->batch = batch;
    bool added = pthread_create(&thread->id, NULL, work, thread) == 0;
    batch->thread_count += added;
    pthread_mutex_unlock(&batch->writing);
    return added;
}

/* Threads start one for each job taken, so that a single puzzle does not wake every core. */
static struct batch_slot *take_job(struct batch *batch)
{
    struct batch_slot *slot = NULL;
    pthread_mutex_lock(&batch->reading);
    if (batch->taken_count == batch->read_count)
        read_job(batch);
    if (batch->taken_count == 0 && batch->read_count == 1 && batch->task->looks_ahead) {
        read_job(batch);
        batch->ring[0].job.alone = batch->read_count == 1;
    }
    if (batch->taken_count < batch->read_count)
        slot = &batch->ring[batch->taken_count++ % RING_SIZE];
    if (slot && batch->taken_count < batch->most_threads)
        add_thread(batch);
    pthread_mutex_unlock(&batch->reading);
    return slot;
}

static void recycle(struct text *text)
{
    if (text->capacity > KEPT_BYTES)
        text_free(text);
    else if (text->length > 0)
        text_clear(text);
}

static void finish_job(struct batch *batch, struct job *job)
{
    if (job->ends_batch)
        batch->ended_by_job = true;
    puzzle_free(job->puzzle);
    job->puzzle = NULL;
    game_free(job->game);
    job->game = NULL;
}

static void print_job(struct batch *batch, struct batch_slot *slot)
{
    struct job *job = &slot->job;
    struct call *call = batch->call;
    if (batch->task->collect && slot->readable) {
        slot->status = status_worse(slot->status, batch->task->collect(job));
        finish_job(batch, job);
    }
    if (!call_abandoned(call) || call->answers_interrupt) {
        if (job->out.length == 0)
            call->left_out = true;
        else if (call->written == 0)
            call_write(call, &batch->feed.heading);
        if (job->in_place)
            in_place_count(batch->in_place, call->written, &job->out);
        call_write(call, &job->out);
        call_tell(call, &job->messages);
        batch->summary.status = status_worse(batch->summary.status, slot->status);
        batch->summary.tallies[job->tally]++;
        batch->summary.puzzles++;
        batch->summary.unreadable += !slot->readable;
    }
    recycle(&job->out);
    recycle(&job->messages);
    slot->done = false;
    job->tally = 0;
    job->in_place = false;
}

static void hand_in(struct batch *batch, struct batch_slot *slot)
{
    pthread_mutex_lock(&batch->writing);
    slot->done = true;
    while ((slot = &batch->ring[batch->written_count % RING_SIZE])->done) {
        print_job(batch, slot);
        batch->written_count++;
    }
    atomic_store_explicit(&batch->call->progress.finished, batch->summary.puzzles,
                          memory_order_relaxed);
    if (batch->starved)
        call_flush(batch->call);
    pthread_cond_signal(&batch->room);
    pthread_mutex_unlock(&batch->writing);
}

static void run_job(struct worker_thread *thread, struct batch_slot *slot)
{
    struct batch *batch = thread->batch;
    struct job *job = &slot->job;
    slot->status = STATUS_ERROR;
    slot->readable = job->puzzle || batch->repeats >= 0;
    if (slot->readable) {
        job->shared = batch->task->shared;
        job->solver = thread->solver;
        job->budget = call_budget(batch->call);
        bool refused = batch->task->needs_all_rules && job_refuses_partly_read(job);
        slot->status = refused ? STATUS_UNKNOWN : batch->task->run(job);
    }
    if (!batch->task->collect)
        finish_job(batch, job);
}

static void *work(void *argument)
{
    struct worker_thread *thread = argument;
    struct batch *batch = thread->batch;
    thread->solver = solver_new();
    for (struct batch_slot *slot; (slot = take_job(batch));) {
        run_job(thread, slot);
        hand_in(batch, slot);
    }
    solver_free(thread->solver);
    pthread_mutex_lock(&batch->writing);
    thread->ended = true;
    batch->ended_count++;
    pthread_cond_signal(&batch->finished);
    pthread_mutex_unlock(&batch->writing);
    return NULL;
}

/* A signal reaches just one thread, so this passes it on to any that is waiting for input. */
static void await_threads(struct batch *batch)
{
    pthread_mutex_lock(&batch->writing);
    while (batch->ended_count < batch->thread_count) {
        wait_briefly(&batch->finished, &batch->writing, 0.1);
        bool signalled = call_abandoned(batch->call) && !batch->call->write_error;
        for (int i = 0; signalled && i < batch->thread_count; i++)
            if (!batch->threads[i].ended)
                pthread_kill(batch->threads[i].id, SIGINT);
    }
    pthread_mutex_unlock(&batch->writing);
    for (int i = 0; i < batch->thread_count; i++)
        pthread_join(batch->threads[i].id, NULL);
}

/* Under `ulimit -v`, more threads than there is room for would leave none for the puzzles. */
static int most_threads(const struct call *call, const struct task *task)
{
    struct rlimit space = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    rlim_t room_for = MAX(space.rlim_cur / THREAD_ADDRESS_SPACE, 1);
    return task->context && !task->collect ? 1 : (int)MIN(room_for, (rlim_t)call->options.jobs);
}

static struct batch_summary run_batch(struct call *call, const struct task *task, int64_t repeats,
                                      struct in_place *in_place)
{
    struct batch *batch = NEW(struct batch, 1);
    batch->call = call;
    batch->task = task;
    batch->repeats = repeats;
    batch->in_place = in_place;
    batch->feed = (struct feed){.options = &call->options,
                                .task = task,
                                .before_waiting = note_starving,
                                .context = batch,
                                .argument_in_place = in_place ? in_place->argument : NO_ARGUMENT,
                                .keeps_heading = task->writer == YAML_WRITER && !call->json &&
                                                 call->options.argument_count == 1 && !in_place};
    batch->most_threads = most_threads(call, task);
    batch->threads = NEW(struct worker_thread, batch->most_threads);
    pthread_mutex_init(&batch->reading, NULL);
    pthread_mutex_init(&batch->writing, NULL);
    pthread_cond_init(&batch->room, NULL);
    pthread_cond_init(&batch->finished, NULL);

    call_show_progress(call, task->describe);
    if (add_thread(batch))
        await_threads(batch);
    else
        batch->summary.status = call_refuse(call, "cannot start a thread");

    struct batch_summary summary = batch->summary;
    for (int i = 0; i < RING_SIZE; i++) {
        text_free(&batch->ring[i].job.out);
        text_free(&batch->ring[i].job.messages);
    }
    feed_close(&batch->feed);
    free(batch->threads);
    free(batch);
    return summary;
}

struct batch_summary batch_repeat(struct call *call, const struct task *task, int64_t count)
{
    return run_batch(call, task, count, NULL);
}

struct batch_summary batch_run(struct call *call, const struct task *task)
{
    if (!call_check_appending(call))
        return (struct batch_summary){.status = STATUS_ERROR};
    if (call_source_replaced(call, 0) == NO_ARGUMENT)
        return run_batch(call, task, -1, NULL);
    struct in_place in_place;
    if (!in_place_begin(&in_place, call, call->json ? NULL : task->writer))
        return (struct batch_summary){.status = STATUS_ERROR};
    struct batch_summary summary = run_batch(call, task, -1, &in_place);
    summary.status = in_place_end(&in_place, summary.status);
    return summary;
}
