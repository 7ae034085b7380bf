/* The commands about orthogonal Latin squares: `mols --verify` checks a user's set, `mols` builds a
 * set, and `mate` finds a square that is orthogonal to a given one. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"
#include "kinds/graeco/graeco.h"
#include "kinds/latin/latin.h"
#include "maths/mols.h"
#include "puzzle/names.h"

struct member {
    struct square square;
    int number; /* Squares are numbered from 1, across all the sources. */
};

/* Each square is compared with the earlier ones that passed. Those are mutually orthogonal, so
 * there are fewer of them than the order, however long the input is. */
struct verification {
    LIST(struct member) passed;
    int order, count, failed;
};

/* Says which pair two squares show twice: in the open line of JSON, or else in the error. */
static void describe_clash(struct job *job, const struct member *earlier,
                           const struct member *member, struct ends repeat, struct error *error)
{
    struct word pair = word_format("%d/%d", earlier->square.symbols[repeat.first] + 1,
                                   member->square.symbols[repeat.first] + 1);
    fail(error, "squares %d and %d are not orthogonal: the pair %s is at both %s and %s",
         earlier->number, member->number, pair.text, cell_name(job->puzzle, repeat.first).text,
         cell_name(job->puzzle, repeat.second).text);
    if (!job->call->json)
        return;
    int cells[] = {repeat.first, repeat.second};
    json_open_object(&job->out, "clash");
    json_number(&job->out, "square", (uint64_t)earlier->number);
    json_text(&job->out, "pair", pair.text);
    json_clue_ids(&job->out, "cells", job->puzzle, &(int_list){.items = cells, .count = 2});
    json_close_object(&job->out);
}

/* Checks that a square is Latin and orthogonal to the earlier ones; reports; keeps or frees it. */
static enum status admit(struct verification *verification, struct job *job, struct square square)
{
    struct member member = {square, ++verification->count};
    const struct member *rival = NULL;
    struct ends repeat;
    struct error fault = {0}, error = {0};
    bool latin = square_is_latin(&square, &fault) ||
                 fail(&error, "square %d is not Latin: %s", member.number, fault.cause);
    enum status status = latin ? STATUS_OK : STATUS_NEGATIVE;
    for (int i = 0; i < verification->passed.count && status == STATUS_OK; i++) {
        if (budget_spent(&job->budget)) {
            status = STATUS_UNKNOWN;
            fail(&error, "time ran out while checking square %d", member.number);
        } else if (!squares_orthogonal(&verification->passed.items[i].square, &square, &repeat)) {
            status = STATUS_NEGATIVE;
            rival = &verification->passed.items[i];
        }
    }
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        json_number(&job->out, "square", (uint64_t)member.number);
        json_bool(&job->out, "latin", latin);
        const char *orthogonal = status == STATUS_OK ? "true" : "false";
        json_literal(&job->out, "orthogonal", status == STATUS_UNKNOWN ? "null" : orthogonal);
    }
    if (rival)
        describe_clash(job, rival, &member, repeat, &error);
    if (job->call->json) {
        json_end(&job->out);
    } else if (status != STATUS_OK) {
        job_add_label(job);
        text_format(&job->out, "%s\n", error.cause);
    }
    verification->failed += status != STATUS_OK;
    if (status == STATUS_OK && (square.order > 1 || verification->passed.count == 0))
        LIST_PUSH(verification->passed, member);
    else
        square_free(&square);
    return status;
}

static enum status verify(struct job *job)
{
    struct verification *verification = job->context;
    struct square squares[2];
    struct error error = {0};
    int order = job->puzzle->size.rows, count = squares_read(job->puzzle, squares, &error);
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

static enum status verify_sources(struct call *call)
{
    call->options.kind = call->options.kind ? call->options.kind : &latin_kind;
    struct verification verification = {0};
    struct task task = {verify, .context = &verification, .one_at_a_time = true};
    enum status status = batch_run(call, &task);
    struct text out = {0};
    int count = verification.count, order = verification.order;
    int64_t pairs = (int64_t)count * (count - 1) / 2;
    if (status == STATUS_NEGATIVE)
        text_format(&out, "%d of %d square%s failed\n", verification.failed, count, plural(count));
    else if (status == STATUS_OK && count == 1)
        text_format(&out, "1 Latin square of order %d, so there is no pair to check\n", order);
    else if (status == STATUS_OK)
        text_format(&out,
                    "%d Latin squares of order %d are mutually orthogonal: %" PRId64
                    " pair%s verified\n",
                    count, order, pairs, plural(pairs));
    if (!call->json && !call_abandoned(call))
        call_write(call, &out);
    text_free(&out);
    for (int i = 0; i < verification.passed.count; i++)
        square_free(&verification.passed.items[i].square);
    LIST_FREE(verification.passed);
    return status;
}

/* `mols`: a set of mutually orthogonal Latin squares, as a pack. */

/* Adds sentences that say what the set is, and whether it could be larger. */
static void add_summary(const struct mols *mols, int order, struct text *out)
{
    int count = mols->squares.count, pairs = count * (count - 1) / 2;
    if (count == 1)
        text_format(out, "1 Latin square of order %d. ", order);
    else
        text_format(out, "%d mutually orthogonal Latin squares of order %d, %d pair%s verified. ",
                    count, order, pairs, plural(pairs));
    switch (mols->method) {
    case MOLS_TRIVIAL:
        text_add(out, "It is the only one, so that is the maximum.");
        break;
    case MOLS_FIELD:
        text_add(out, "That is the proven maximum, one less than the order.");
        break;
    case MOLS_PRODUCT:
        text_add(out, "That is only what MacNeish's product of ");
        for (int i = 0; i < mols->factors.count; i++) {
            text_add_separator(out, i, mols->factors.count, "and");
            text_format(out, "%d", mols->factors.items[i]);
        }
        if (mols->squares.count == 1)
            text_add(out, " gives: a pair is known to exist, but needs another method.");
        else
            text_format(out, " gives: more may exist, up to %d.", order - 1);
        break;
    case MOLS_MATE:
        text_format(out, "That is only what exact cover found: more may exist, up to %d.",
                    order - 1);
        break;
    case MOLS_NO_PAIR:
        text_format(out,
                    "No pair exists, so that is the proven maximum: a search of every reduced "
                    "square, %d in all, found no orthogonal mate.",
                    mols->searched);
        break;
    }
}

static enum status print(struct call *call, const struct mols *mols, int order)
{
    struct text summary = {0}, heading = {0};
    add_summary(mols, order, &summary);
    const struct square *squares = mols->squares.items;
    int count = mols->squares.count;
    struct word keys = word_format("\"squares\": %d, \"maximum\": %s", count,
                                   mols_is_largest(mols) ? "true" : "false");
    bool overlaid = option_given(&call->options, OPTION_GRAECO);
    if (!overlaid && !call->json)
        document_write_pack(word_format("Orthogonal Latin squares of order %d", order).text,
                            summary.bytes, &heading);
    call_print(call, &heading);
    int puzzles = overlaid ? count > 1 || order == 1 : count;
    for (int i = 0; i < puzzles && !call_abandoned(call); i++) {
        struct puzzle *puzzle =
            overlaid ? squares_overlaid(squares, &squares[order > 1]) : square_puzzle(&squares[i]);
        puzzle->title = overlaid ? string_format("Graeco-Latin square of order %d", order)
                                 : string_format("Square %d of %d", i + 1, count);
        call_print_puzzle(call, puzzle, keys);
    }
    if (!call_abandoned(call))
        call_say(call, STATUS_OK, "%s", summary.bytes);
    text_free(&summary);
    return puzzles > 0 ? STATUS_OK : STATUS_NEGATIVE;
}

enum status mols_run(struct call *call)
{
    bool overlaid = option_given(&call->options, OPTION_GRAECO);
    if (option_given(&call->options, OPTION_VERIFY))
        return overlaid ? call_refuse(call, "--graeco builds a square, and --verify checks some: "
                                            "give just one of them")
                        : verify_sources(call);
    if (call->options.argument_count > 1)
        return call_refuse(call, "mols takes one order; to check squares, add --verify");
    uint64_t order, largest = overlaid ? (uint64_t)graeco_kind.largest_side : LARGEST_ORDER;
    if (!call_number(call, 0, overlaid ? "with --graeco, the order" : "the order", 1, largest,
                     &order))
        return STATUS_ERROR;
    struct budget budget = call_budget(call);
    struct mols mols;
    progress_line_start(&call->progress, "{done} of {total} pairs verified");
    enum outcome outcome = mols_build((int)order, &budget, &mols);
    enum status status = STATUS_UNKNOWN;
    if (outcome == OUTCOME_FOUND)
        status = print(call, &mols, (int)order);
    else if (outcome == OUTCOME_NONE)
        status = call_refuse(call, "the squares failed their check, which is a bug in Quadrille");
    else if (!call_abandoned(call))
        call_say(call, status, "time ran out before the squares were built and verified");
    mols_free(&mols);
    return status;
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
    if (job->call->json && status != STATUS_ERROR) {
        json_begin(&job->out, job->puzzle);
        if (found)
            json_grid(&job->out, "mate", found, NULL);
        else
            json_text(&job->out, "mate", NULL);
        json_number(&job->out, "transversals", (uint64_t)mate.transversals);
        json_bool(&job->out, "complete", status != STATUS_UNKNOWN);
        json_end(&job->out);
    } else if (found) {
        document_write_in_pack(found, &job->out);
    }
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
    call->options.kind = call->options.kind ? call->options.kind : &latin_kind;
    return batch_run(call, &(struct task){.run = find_mate, .progress = "{done} transversals"});
}
