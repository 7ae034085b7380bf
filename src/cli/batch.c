/* Every thread runs the same loop. It takes the next job under the reading lock, works on it alone,
 * and then under the writing lock prints every job that is done and next in turn. No thread hands
 * work to another, so a job of twenty microseconds is still worth sharing out. */
#include "cli/batch.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "base/thread.h"
#include "formats/rewrite.h"
#include "formats/yaml/document.h"
#include "game/storage/save_yaml.h"
#include "puzzle/names.h"

/* The limit on results that are read back. Solving a one-line sudoku makes it 5 times as long. */
enum { RESULTS_LIMIT = 8 * PACK_FILE_LIMIT };

/* The state of a batch whose -o names one of its sources. The batch writes its results to the
 * temporary file as usual. They are then read back, and worked into the source by
 * formats/rewrite.h. */
struct in_place {
    int argument;          /* The index of the argument that names the same file as -o. */
    struct text old;       /* The source as it was when the batch began. */
    int64_t start, length; /* Where the results of this source lie among all the results. */
};

/* Keeps the setter's intended solution in the result, unless it is wrong and the result has a
 * solution of its own. One that is replaced is kept as a comment. */
static void keep_intended(const struct puzzle *old, struct puzzle *result, struct text *remarks)
{
    if (!old->intended)
        return;
    if (!result->intended || rules_won(result, old->intended)) {
        free(result->intended);
        result->intended = marks_copy(old, old->intended);
    } else if (!marks_agree(old, old->intended, result->intended)) {
        text_add(remarks, "# The solution was:\n");
        for (int row = 0; row < old->size.rows; row++) {
            text_add(remarks, "#   ");
            row_spell(old, old->intended, row, remarks);
            text_add(remarks, "\n");
        }
    }
}

/* Parses the next YAML document of the results, and puts its trailing comments in `remarks`.
 * Returns NULL if the results are not YAML, as after `convert`, which changes no puzzle. */
static struct puzzle *next_result(const struct entry *old, struct text *remarks, void *context)
{
    if (!context)
        return NULL;
    const char **rest = context, *start = *rest;
    const char *next = strstr(start, "\n" DOCUMENT_START);
    *rest = next ? next + 1 : start + strlen(start);
    char *document = string_format("%.*s", (int)(*rest - start), start);
    const char *comments = strstr(document, "\n#");
    text_add(remarks, comments ? comments + 1 : "");
    struct puzzle *result = spelling_parse(document);
    if (result)
        keep_intended(old->puzzle, result, remarks);
    free(document);
    return result;
}

/* Reads the results back from the temporary file, and merges them into the source that -o names. */
static bool replace_source(struct call *call, const struct writer *writer,
                           const struct in_place *in_place, struct error *error)
{
    struct text results = {0};
    struct rewrite rewrite = {0};
    bool good = input_load(call->output.temporary, RESULTS_LIMIT, &results, error);
    replacement_abandon(&call->output);
    good = good && rewrite_begin(&rewrite, call->options.output, call->options.kind, error);
    if (good && strcmp(text_string(&rewrite.old), text_string(&in_place->old)) != 0) {
        error_set_file(error, rewrite.path);
        good = fail(error, "another program has changed it meanwhile");
    }
    if (good) {
        char *above = string_format("%.*s", (int)in_place->start, results.bytes);
        const char *own = results.bytes + in_place->start, *below = own + in_place->length;
        rewrite.above = *above ? above : NULL;
        rewrite.below = *below ? below : NULL;
        good = rewrite_commit(&rewrite, writer, next_result, writer == YAML_WRITER ? &own : NULL,
                              error);
        free(above);
    }
    rewrite_end(&rewrite);
    text_free(&results);
    return good;
}

enum { RING_SIZE = 128, KEPT_BYTES = 1 << 16 };
/* Each thread needs address space for its stack, for the heap that malloc sets aside for it, and
 * for large puzzles. */
enum { THREAD_ADDRESS_SPACE = 160 << 20 };

struct batch {
    struct call *call;
    const struct task *task;
    struct job ring[RING_SIZE]; /* The jobs that have been read and not yet printed. */

    pthread_mutex_t reading;
    struct source *source; /* The source being read, or NULL. */
    int next_argument;
    struct text heading; /* The pack's name and note, to be printed before the first result. */
    int64_t puzzle_count, read_count, taken_count;
    bool read_all;
    atomic_bool ended_by_job;
    atomic_bool starved; /* Input is being waited for, so results should be flushed at once. */

    pthread_mutex_t writing;
    pthread_cond_t room, finished;
    _Atomic int64_t written_count;
    enum status status;
    struct in_place *in_place; /* NULL unless -o names a source. */
    pthread_t *threads;
    int most_threads, thread_count, ended_count;
};

static void note_starving(void *context)
{
    struct batch *batch = context;
    batch->starved = true;
    batch->call->progress.idle_at = batch->taken_count;
    call_flush(batch->call);
}

static void take_entry(struct batch *batch, const struct entry *entry, struct job *job)
{
    bool keeps_heading = batch->task->writer == YAML_WRITER && !batch->call->json &&
                         batch->call->options.argument_count == 1 && !batch->in_place;
    if (batch->puzzle_count == 0 && keeps_heading)
        document_write_pack(source_pack_name(batch->source), source_pack_note(batch->source),
                            &batch->heading);
    job->number = ++batch->puzzle_count;
    job->puzzle = entry->puzzle;
    job->in_place = batch->in_place && batch->next_argument - 1 == batch->in_place->argument;
    job->place.line = entry->line;
    if (strcmp(job->place.file, entry->file) != 0)
        error_set_file(&job->place, entry->file);
    if (batch->task->adopt)
        batch->task->adopt(job, entry);
    if (!batch->task->reads_games || !node_find(entry->document, "game"))
        return;
    struct error error = job->place;
    job->game = save_yaml_read(entry->document, job->puzzle, &error);
    if (!job->game) {
        message_add(&error, &job->messages);
        puzzle_free(job->puzzle);
        job->puzzle = NULL;
    }
}

/* Gives the job the next puzzle with its file and line, or else an error message. Returns false
 * when every source has been read. */
static bool read_puzzle(struct batch *batch, struct job *job)
{
    const struct options *options = &batch->call->options;
    while (batch->source || batch->next_argument < options->argument_count) {
        struct error error = {0};
        if (!batch->source &&
            (batch->source =
                 source_open(options->arguments[batch->next_argument++], options->kind, &error)))
            source_before_waiting(batch->source, note_starving, batch);
        struct entry entry;
        enum reading reading =
            batch->source ? source_read(batch->source, &entry, &error) : READ_ERROR;
        if (reading == READ_END) {
            source_close(batch->source);
            batch->source = NULL;
        } else if (reading == READ_PUZZLE) {
            take_entry(batch, &entry, job);
        } else {
            message_add(&error, &job->messages);
        }
        if (reading == READ_PUZZLE || reading == READ_ERROR)
            return true;
    }
    return false;
}

/* Waits for room in the ring, and reads a job into it. Call this with the reading lock held. */
static void read_job(struct batch *batch)
{
    if (batch->read_count - batch->written_count == RING_SIZE) {
        pthread_mutex_lock(&batch->writing);
        while (batch->read_count - batch->written_count == RING_SIZE)
            pthread_cond_wait(&batch->room, &batch->writing);
        pthread_mutex_unlock(&batch->writing);
    }
    struct job *job = &batch->ring[batch->read_count % RING_SIZE];
    job->index = batch->read_count;
    job->call = batch->call;
    job->context = batch->task->context;
    if (batch->read_all || batch->ended_by_job || call_abandoned(batch->call))
        batch->read_all = true;
    else if (batch->task->repeats)
        batch->read_all = job->index == batch->task->repeats;
    else
        batch->read_all = !read_puzzle(batch, job);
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
    bool added = pthread_create(&batch->threads[batch->thread_count], NULL, work, batch) == 0;
    batch->thread_count += added;
    pthread_mutex_unlock(&batch->writing);
    return added;
}

/* Returns the next job, or NULL. Threads are started one per job, so one puzzle starts few. */
static struct job *take_job(struct batch *batch)
{
    struct job *job = NULL;
    pthread_mutex_lock(&batch->reading);
    if (batch->taken_count == batch->read_count)
        read_job(batch);
    if (batch->taken_count == 0 && batch->read_count == 1 && batch->task->looks_ahead &&
        !batch->call->json) {
        read_job(batch);
        batch->ring[0].alone = batch->read_count == 1;
    }
    if (batch->taken_count < batch->read_count)
        job = &batch->ring[batch->taken_count++ % RING_SIZE];
    if (job && batch->taken_count < batch->most_threads)
        add_thread(batch);
    pthread_mutex_unlock(&batch->reading);
    return job;
}

/* Empties a text for the next job, and keeps its memory unless that is large. */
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
    game_free(job->game);
    free(job->result);
    job->puzzle = job->result = NULL;
    job->game = NULL;
}

static void print_job(struct batch *batch, struct job *job)
{
    struct call *call = batch->call;
    if (batch->task->collect && job->readable) {
        job->status = status_worse(job->status, batch->task->collect(job));
        finish_job(batch, job);
    }
    if (!call_abandoned(call) || call->answers_interrupt) {
        if (job->out.length == 0)
            call->left_out = true;
        else if (call->written == 0)
            call_write(call, &batch->heading);
        if (job->in_place && batch->in_place->length == 0)
            batch->in_place->start = call->written;
        if (job->in_place)
            batch->in_place->length += job->out.length;
        call_write(call, &job->out);
        call_tell(call, &job->messages);
        batch->status = status_worse(batch->status, job->status);
        call->progress.finished++;
    }
    recycle(&job->out);
    recycle(&job->messages);
    job->done = job->in_place = false;
}

/* Marks a job as done, and prints every job whose turn has come. */
static void hand_in(struct batch *batch, struct job *job)
{
    pthread_mutex_lock(&batch->writing);
    job->done = true;
    while ((job = &batch->ring[batch->written_count % RING_SIZE])->done) {
        print_job(batch, job);
        batch->written_count++;
    }
    if (batch->starved)
        call_flush(batch->call);
    pthread_cond_signal(&batch->room);
    pthread_mutex_unlock(&batch->writing);
}

static void *work(void *argument)
{
    struct batch *batch = argument;
    struct solver *solver = solver_new();
    const struct task *task = batch->task;
    for (struct job *job; (job = take_job(batch));) {
        job->solver = solver;
        job->budget = call_budget(batch->call);
        job->readable = job->puzzle || task->repeats;
        if (!job->readable)
            job->status = STATUS_ERROR;
        else if (task->needs_all_rules && job_refuses_partly_read(job))
            job->status = STATUS_UNKNOWN;
        else
            job->status = task->run(job);
        if (!task->collect)
            finish_job(batch, job);
        hand_in(batch, job);
    }
    solver_free(solver);
    pthread_mutex_lock(&batch->writing);
    batch->ended_count++;
    pthread_cond_signal(&batch->finished);
    pthread_mutex_unlock(&batch->writing);
    return NULL;
}

/* Waits for the threads to end. A signal reaches only one, so it is passed on to the others. */
static void await_threads(struct batch *batch)
{
    pthread_mutex_lock(&batch->writing);
    while (batch->ended_count < batch->thread_count) {
        wait_briefly(&batch->finished, &batch->writing, 0.1);
        bool signalled = call_abandoned(batch->call) && !batch->call->write_error;
        for (int i = 0; signalled && i < batch->thread_count; i++)
            pthread_kill(batch->threads[i], SIGINT);
    }
    pthread_mutex_unlock(&batch->writing);
    for (int i = 0; i < batch->thread_count; i++)
        pthread_join(batch->threads[i], NULL);
}

static enum status run_batch(struct call *call, const struct task *task, struct in_place *in_place)
{
    /* Under `ulimit -v`, more threads than there is room for would leave none for the puzzles. */
    struct rlimit space = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    rlim_t room_for = task->one_at_a_time ? 1 : MAX(space.rlim_cur / THREAD_ADDRESS_SPACE, 1);
    struct batch batch = {call, task, .in_place = in_place,
                          .most_threads = (int)MIN(room_for, (rlim_t)call->options.jobs)};
    batch.threads = NEW(pthread_t, batch.most_threads);
    pthread_mutex_init(&batch.reading, NULL);
    pthread_mutex_init(&batch.writing, NULL);
    pthread_cond_init(&batch.room, NULL);
    pthread_cond_init(&batch.finished, NULL);

    progress_line_start(&call->progress, task->progress);
    if (!add_thread(&batch))
        batch.status = call_refuse(call, "cannot start a thread");
    await_threads(&batch);
    for (int i = 0; i < RING_SIZE; i++) {
        text_free(&batch.ring[i].out);
        text_free(&batch.ring[i].messages);
    }
    source_close(batch.source);
    text_free(&batch.heading);
    free(batch.threads);
    return batch.status;
}

enum status batch_run(struct call *call, const struct task *task)
{
    if (!task->repeats && !call_check_appending(call))
        return STATUS_ERROR;
    struct in_place in_place = {.argument = call_source_replaced(call, 0)};
    if (task->repeats || in_place.argument == NO_ARGUMENT)
        return run_batch(call, task, NULL);
    if (call->json || !task->writer) /* A report cannot take the place of the puzzles. */
        return call_refuse_replacing(call);
    if (call_source_replaced(call, in_place.argument + 1) != NO_ARGUMENT)
        return call_refuse(call, "%s is a source twice over, so it has two results",
                           call->options.output);
    struct error error = {0};
    if (!input_load(call->options.output, PACK_FILE_LIMIT, &in_place.old, &error)) {
        text_free(&in_place.old);
        return call_report(call, &error);
    }
    enum status status = run_batch(call, task, &in_place);
    call_flush(call);
    if (call_is_cut_short(call) || call->left_out || status == STATUS_ERROR) {
        call_leave_output(call);
    } else if (!replace_source(call, task->writer, &in_place, &error)) {
        status = call_report(call, &error);
        call_leave_output(call);
    }
    text_free(&in_place.old);
    return status;
}
