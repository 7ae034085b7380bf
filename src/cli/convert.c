/* `convert`: puzzles in another format. They are taken one at a time and in order, on this thread,
 * since a sheet and a pack's heading belong to the output as a whole. */
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/feed.h"
#include "cli/json.h"
#include "cli/verdicts.h"
#include "formats/document.h"
#include "formats/writer.h"
#include "formats/xcc.h"
#include "puzzle/rules.h"
#include "views/svg.h"

struct conversion {
    const struct writer *writer;
    bool with_solution;
    struct printout printout;
    int64_t written;
};

/* Beside the formats that are read back, there are these. */
static const struct writer svg_writer = {"svg", NULL}, xcc_writer = {"xcc", xcc_write};

static const struct writer *writer_named(const char *name)
{
    for (const struct writer *writer = writers; writer->name; writer++)
        if (strcasecmp(name, writer->name) == 0)
            return writer;
    if (strcasecmp(name, xcc_writer.name) == 0)
        return &xcc_writer;
    return strcasecmp(name, svg_writer.name) == 0 ? &svg_writer : NULL;
}

/* Makes a solution the puzzle's intended one, unless the setter's own is already right. */
static enum status solve(struct job *job)
{
    struct puzzle *puzzle = job->puzzle;
    if (puzzle->intended && rules_won(puzzle, puzzle->intended))
        return STATUS_OK;
    job->budget = call_budget(job->call);
    struct verdict verdict = verdict_find(job->solver, puzzle, &job->budget);
    enum uniqueness uniqueness = verdict.uniqueness;
    free(puzzle->intended);
    puzzle->intended = verdict.solution_count ? marks_copy(puzzle, verdict.solutions[0]) : NULL;
    verdict_free(&verdict);
    if (uniqueness == VERDICT_MULTIPLE)
        return job_say(job, STATUS_OK, "this solution is not the only one");
    if (uniqueness == VERDICT_UNIQUE)
        return STATUS_OK;
    return job_say(job, verdict_status(uniqueness), "%s", verdict_words(uniqueness));
}

static bool render(struct conversion *conversion, const struct puzzle *puzzle, struct text *out,
                   struct error *error)
{
    if (conversion->writer != &svg_writer)
        return conversion->writer->write(puzzle, out, error);
    struct scene scene = scene_new(puzzle);
    if (conversion->with_solution && puzzle->intended)
        scene_add_solution(&scene, puzzle->intended, INK_MARK);
    bool added = printout_add(&conversion->printout, &scene, error);
    scene_free(&scene);
    return added;
}

static void finish_printout(struct printout *printout, struct text *out)
{
    if (printout->figures.count > 0)
        printout_write(printout, out);
    printout_free(printout);
    *printout = (struct printout){0};
}

/* Each line of JSON carries a whole file of its own. */
static void wrap_in_json(struct conversion *conversion, struct job *job)
{
    finish_printout(&conversion->printout, &job->out);
    char *converted = text_release(&job->out);
    json_begin(&job->out, job->puzzle);
    if (job->call->options.to)
        json_string(&job->out, "text", converted);
    json_end(&job->out);
    free(converted);
}

static enum status convert(struct conversion *conversion, struct job *job,
                           const struct source *source)
{
    const struct call *call = job->call;
    if (conversion->writer == &xcc_writer && conversion->written > 0 && !call->json)
        return job_say(job, STATUS_ERROR, "left out: an xcc file holds one puzzle");
    enum status status = conversion->with_solution ? solve(job) : STATUS_OK;
    if (conversion->written == 0 && conversion->writer == writers && !call->json &&
        call->options.argument_count == 1)
        document_write_pack(source_pack_name(source), source_pack_note(source), &job->out);
    struct error error = {0};
    if (!render(conversion, job->puzzle, &job->out, &error))
        return job_say(job, STATUS_ERROR, "%s", error.cause);
    if (call->json)
        wrap_in_json(conversion, job);
    conversion->written++;
    return status;
}

static void flush(void *call)
{
    call_flush(call);
}

static enum status convert_all(struct conversion *conversion, struct call *call)
{
    struct feed feed = {.call = call, .before_waiting = flush, .context = call};
    struct job job = {.call = call, .solver = solver_new()};
    enum status status = STATUS_OK;
    while (feed_next(&feed, &(struct task){0}, &job) && !call_abandoned(call)) {
        status = status_worse(status,
                              job.puzzle ? convert(conversion, &job, feed.source) : STATUS_ERROR);
        call_write(call, &job.out);
        call_tell(call, &job.messages);
        text_clear(&job.out);
        text_clear(&job.messages);
        puzzle_free(job.puzzle);
        job.puzzle = NULL;
    }
    finish_printout(&conversion->printout, &job.out);
    if (!call_abandoned(call))
        call_write(call, &job.out);
    puzzle_free(job.puzzle);
    text_free(&job.out);
    text_free(&job.messages);
    solver_free(job.solver);
    feed_close(&feed);
    return status;
}

enum status convert_run(struct call *call)
{
    const char *name = call->options.to ? call->options.to : "yaml";
    struct conversion conversion = {.writer = writer_named(name),
                                    .with_solution = option_given(&call->options, OPTION_SOLUTION)};
    if (!conversion.writer)
        return call_refuse(call, "--to takes %s, not \"%s\"", option_table[OPTION_TO].help, name);
    if (conversion.with_solution && conversion.writer != writers &&
        conversion.writer != &svg_writer)
        return call_refuse(call, "--solution goes with --to yaml or --to svg, not %s", name);
    return convert_all(&conversion, call);
}
