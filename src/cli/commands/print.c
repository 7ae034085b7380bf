/* `print`: a booklet, or a picture of each puzzle. */
#include <string.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/json.h"
#include "views/pages/booklet.h"

/* Titles the booklet with the name of the puzzles' pack, unless they come from several packs. */
static void note_pack(struct job *job, const struct entry *entry)
{
    struct booklet *booklet = job->context;
    if (job->number == 1 && entry->pack_name) {
        booklet->name = string_copy(entry->pack_name);
        booklet->note = string_copy(entry->pack_note);
    } else if (booklet->name && entry->pack_name && strcmp(booklet->name, entry->pack_name) != 0) {
        free(booklet->name);
        booklet->name = NULL;
    }
}

static enum status prepare(struct job *job)
{
    struct error warning = {0};
    struct verdict verdict = job_verdict(job);
    struct booklet_entry entry = booklet_entry_new(job->puzzle, &verdict, &job->budget, &warning);
    bool withheld = verdict_is_withheld(&verdict);
    bool answers = option_given(&job->call->options, OPTION_ANSWERS);
    job->result = CLONE(&entry, 1);
    if (withheld && answers)
        job_say_withheld(job, verdict.as_read);
    else if (*warning.cause)
        job_say(job, STATUS_OK, "warning: %s", warning.cause);
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        verdict_add_json(&verdict, &job->out);
        json_end(&job->out);
    }
    verdict_free(&verdict);
    return entry.uniqueness == VERDICT_UNKNOWN && (answers || !withheld) ? STATUS_UNKNOWN
                                                                         : STATUS_OK;
}

static enum status add(struct job *job)
{
    struct error error = {0};
    bool added = booklet_add(job->context, *(struct booklet_entry *)job->result, &error);
    job->ends_batch = !added;
    return added ? STATUS_OK
                 : job_say(job, STATUS_ERROR, "left out, with any that follow: %s", error.cause);
}

enum status print_run(struct call *call)
{
    const struct options *options = &call->options;
    const struct print_format *format = options->output ? print_format_of(options->output) : NULL;
    struct booklet booklet = {
        .design = {options->paper ? paper_named(options->paper) : papers, options->per_page,
                   .answers =
                       option_given(options, OPTION_ANSWERS) ? ANSWERS_APART : ANSWERS_NONE}};
    struct error error = {0};
    if (!format)
        return call_refuse(call, "print needs -o and a file that ends in .pdf, .png or .svg");
    if (!booklet.design.paper)
        return call_refuse(call, "--paper takes %s, not '%s'", option_table[OPTION_PAPER].help,
                           options->paper);
    if (!print_format_check(format, &error))
        return call_report(call, &error);
    if (call_source_replaced(call, 0) != NO_ARGUMENT)
        return call_refuse_replacing(call);
    if (!format->has_pages && options->given & (WITH(OPTION_PAPER) | WITH(OPTION_PER_PAGE)))
        call_say(call, STATUS_OK,
                 "warning: a picture has no pages, so --paper and --per-page are ignored");
    replacement_abandon(&call->output); /* The booklet writes its own files. */
    struct task task = {.run = prepare, .adopt = note_pack, .collect = add, .context = &booklet};
    enum status status = batch_run(call, &task);
    if (booklet.entries.count > 0 && !call_abandoned(call)) {
        struct budget budget = {.cancel = call_budget(call).cancel};
        struct print_report report = {0};
        /* After an error, files that exist already are left as they were. */
        if (status == STATUS_ERROR &&
            booklet_would_replace(options->output, booklet.entries.count, booklet.design.answers))
            call_leave_output(call);
        else if (!booklet_save(&booklet, options->output, &budget, &report, &error))
            status = call_report(call, &error);
        else if (*report.warning.cause)
            call_say(call, STATUS_OK, "warning: %s", report.warning.cause);
    }
    booklet_free(&booklet);
    return status;
}
