/* `mate`: a Latin square's transversals, and a square orthogonal to it or the news that none is. */
#include "maths/mate.h"

#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "formats/yaml/json.h"
#include "kinds/latin/latin.h"

static void describe(int64_t done, int64_t total, struct text *out)
{
    (void)total;
    text_format(out, "%" PRId64 " transversal%s", done, plural(done));
}

static void add_json(struct job *job, const struct mate *mate, const struct puzzle *found,
                     enum status status)
{
    json_begin(&job->out, job->puzzle);
    if (found)
        json_grid(&job->out, "mate", found, NULL);
    else
        json_string(&job->out, "mate", NULL);
    json_number(&job->out, "transversals", (uint64_t)mate->transversals);
    json_bool(&job->out, "complete", status != STATUS_UNKNOWN);
    json_end(&job->out);
}

static enum status report_none(struct job *job, const struct mate *mate)
{
    int count = mate->transversals;
    if (mate->end == MATE_TOO_MANY)
        return job_say(job, STATUS_UNKNOWN,
                       "unknown: the square has more transversals than the limit of %d, so no mate "
                       "was sought",
                       count);
    if (mate->end == MATE_OUT_OF_TIME)
        return job_say(job, STATUS_UNKNOWN, "unknown: time ran out with %s%d transversal%s listed",
                       mate->counted ? "all " : "", count, plural(count));
    if (job->call->json)
        return STATUS_NEGATIVE;
    if (mate->end == MATE_NONE_BY_PARITY)
        return job_say(job, STATUS_NEGATIVE,
                       "no mate exists: the square is cyclic and of even order, so by Euler's "
                       "parity argument it has 0 transversals");
    return job_say(job, STATUS_NEGATIVE,
                   "no mate exists: the square has %d transversal%s, and the search for %d "
                   "disjoint ones was exhausted",
                   count, plural(count), job->puzzle->size.rows);
}

static enum status search(struct job *job, const struct square *square)
{
    struct mate mate = mate_find(square, &job->budget);
    struct puzzle *found = NULL;
    enum status status = STATUS_OK;
    if (mate.end != MATE_FOUND) {
        status = report_none(job, &mate);
    } else if (!square_is_latin(&mate.square, &(struct error){0}) ||
               !squares_orthogonal(square, &mate.square, &(struct ends){0})) {
        status = job_say(job, STATUS_ERROR, "a mate failed its check, which is a bug in Quadrille");
    } else {
        const char *title = job->puzzle->title;
        found = square_puzzle(&mate.square);
        found->title = title ? string_format("Mate of %s", title) : string_copy("Orthogonal mate");
        found->note = string_format("Orthogonal to a square that has %d transversal%s.",
                                    mate.transversals, plural(mate.transversals));
    }
    if (job->call->json && status != STATUS_ERROR)
        add_json(job, &mate, found, status);
    else if (found)
        job_add_yaml(job, found);
    puzzle_free(found);
    square_free(&mate.square);
    return status;
}

static enum status find_mate(struct job *job)
{
    struct square squares[2] = {0};
    struct error error = {0};
    int count = squares_read(job->puzzle, squares, &error);
    enum status status;
    if (count == 0)
        status = job_say(job, STATUS_ERROR, "%s", error.cause);
    else if (count == 2)
        status = job_say(job, STATUS_ERROR, "this is two squares: check them with mols --verify");
    else if (!square_is_latin(&squares[0], &error))
        status = job_say(job, STATUS_ERROR, "the square is not Latin: %s", error.cause);
    else
        status = search(job, &squares[0]);
    square_free(&squares[0]);
    square_free(&squares[1]);
    return status;
}

enum status mate_run(struct call *call)
{
    if (!call->options.kind)
        call->options.kind = &latin_kind;
    return batch_run(call, &(struct task){.run = find_mate, .describe = describe}).status;
}
