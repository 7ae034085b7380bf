/* Each square is compared with the earlier ones that passed. Those are mutually orthogonal, so
 * there are fewer of them than the order, however long the input is. */
#include "cli/commands/maths/mols_verify.h"

#include <inttypes.h>

#include "cli/batch.h"
#include "formats/yaml/json.h"
#include "kinds/latin/latin.h"
#include "maths/square.h"
#include "puzzle/names.h"

struct member {
    struct square square;
    int number; /* From 1, over all the sources. */
};

struct verification {
    LIST(struct member) passed;
    int order, count, failed;
};

struct finding {
    enum status status;
    bool latin;
    int rival;          /* The number of a square that it is not orthogonal to, or 0. */
    struct ends repeat; /* The cells that show their pair twice. */
    int pair[2];
    struct error error; /* The same in words. */
};

static void note_repeat(const struct job *job, const struct member *earlier,
                        const struct member *member, struct finding *finding)
{
    struct ends cells = finding->repeat;
    finding->status = STATUS_NEGATIVE;
    finding->rival = earlier->number;
    finding->pair[0] = earlier->square.symbols[cells.first] + 1;
    finding->pair[1] = member->square.symbols[cells.first] + 1;
    fail(&finding->error,
         "squares %d and %d are not orthogonal: the pair %d/%d is at both %s and %s",
         earlier->number, member->number, finding->pair[0], finding->pair[1],
         cell_name(job->puzzle, cells.first).text, cell_name(job->puzzle, cells.second).text);
}

static struct finding judge(const struct verification *verification, const struct job *job,
                            const struct member *member)
{
    struct error fault = {0};
    struct finding finding = {.latin = square_is_latin(&member->square, &fault)};
    if (!finding.latin) {
        finding.status = STATUS_NEGATIVE;
        fail(&finding.error, "square %d is not Latin: %s", member->number, fault.cause);
    }
    for (int i = 0; i < verification->passed.count && finding.status == STATUS_OK; i++) {
        const struct member *earlier = &verification->passed.items[i];
        if (budget_spent(&job->budget)) {
            finding.status = STATUS_UNKNOWN;
            fail(&finding.error, "time ran out while checking square %d", member->number);
        } else if (!squares_orthogonal(&earlier->square, &member->square, &finding.repeat)) {
            note_repeat(job, earlier, member, &finding);
        }
    }
    return finding;
}

static void add_json(struct job *job, const struct member *member, const struct finding *finding)
{
    struct text *out = &job->out;
    json_begin(out, job->puzzle);
    json_number(out, "square", (uint64_t)member->number);
    json_bool(out, "latin", finding->latin);
    if (finding->status == STATUS_UNKNOWN)
        json_string(out, "orthogonal", NULL);
    else
        json_bool(out, "orthogonal", finding->status == STATUS_OK);
    if (finding->rival) {
        int cells[] = {finding->repeat.first, finding->repeat.second};
        json_open_object(out, "clash");
        json_number(out, "square", (uint64_t)finding->rival);
        json_string(out, "pair", word_format("%d/%d", finding->pair[0], finding->pair[1]).text);
        json_clue_ids(out, "cells", job->puzzle, &(int_list){.items = cells, .count = 2});
        json_close_object(out);
    }
    json_end(out);
}

/* Takes over the square. */
static enum status admit(struct verification *verification, struct job *job, struct square square)
{
    struct member member = {square, ++verification->count};
    struct finding finding = judge(verification, job, &member);
    if (job->call->json) {
        add_json(job, &member, &finding);
    } else if (finding.status != STATUS_OK) {
        job_add_label(job);
        text_format(&job->out, "%s\n", finding.error.cause);
    }
    verification->failed += finding.status != STATUS_OK;
    if (finding.status == STATUS_OK && (square.order > 1 || verification->passed.count == 0))
        LIST_PUSH(verification->passed, member);
    else
        square_free(&square);
    return finding.status;
}

static enum status verify(struct job *job)
{
    struct verification *verification = job->context;
    struct square squares[2];
    struct error error = {0};
    int order = job->puzzle->size.rows;
    int count = squares_read(job->puzzle, squares, &error);
    if (count == 0)
        return job_say(job, STATUS_ERROR, "%s", error.cause);
    if (verification->count == 0)
        verification->order = order;
    enum status status = STATUS_OK;
    if (order != verification->order)
        status = job_say(job, STATUS_ERROR, "this square has order %d, but the first has order %d",
                         order, verification->order);
    for (int i = 0; i < count; i++) {
        if (order == verification->order)
            status = status_worse(status, admit(verification, job, squares[i]));
        else
            square_free(&squares[i]);
    }
    return status;
}

static void print_summary(struct call *call, const struct verification *verification,
                          enum status status)
{
    struct text out = {0};
    int64_t count = verification->count, pairs = count * (count - 1) / 2;
    if (status == STATUS_NEGATIVE)
        text_format(&out, "%d of %" PRId64 " square%s failed\n", verification->failed, count,
                    plural(count));
    else if (status == STATUS_OK && count == 1)
        text_format(&out, "1 Latin square of order %d, so there is no pair to check\n",
                    verification->order);
    else if (status == STATUS_OK)
        text_format(&out,
                    "%" PRId64 " Latin squares of order %d are mutually orthogonal: %" PRId64
                    " pair%s verified\n",
                    count, verification->order, pairs, plural(pairs));
    call_print(call, &out);
}

enum status mols_verify_run(struct call *call)
{
    if (!call->options.kind)
        call->options.kind = &latin_kind;
    struct verification verification = {0};
    enum status status =
        batch_run(call, &(struct task){.run = verify, .context = &verification}).status;
    if (!call->json && !call_abandoned(call))
        print_summary(call, &verification, status);
    for (int i = 0; i < verification.passed.count; i++)
        square_free(&verification.passed.items[i].square);
    LIST_FREE(verification.passed);
    return status;
}
