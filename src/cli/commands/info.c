/* `info`: a line for each puzzle, for an editor with a pile of them. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/profile.h"
#include "cli/verdicts.h"

static enum status measure(struct job *job)
{
    struct verdict verdict = job_verdict(job);
    struct profile *profile = job->result = profile_new(job, &verdict, true);
    verdict_free(&verdict);
    return profile->assessment.out_of_time ? STATUS_UNKNOWN : STATUS_OK;
}

static enum status report(struct job *job)
{
    struct profile *profile = job->result;
    profile_compare(profile, job->context, job->number);
    if (job->call->json) {
        profile_add_json_line(profile, job->puzzle, &job->out);
    } else {
        text_format(&job->out, "%3" PRId64 "  ", job->number);
        job_add_label(job);
        text_format(&job->out, "%s, ", verdict_words(&profile->verdict));
        profile_add_words(profile, job->puzzle, &job->out);
        verdict_add_caveat(&profile->verdict, job->puzzle, &job->out);
        text_add(&job->out, "\n");
    }
    free(profile);
    return STATUS_OK;
}

enum status info_run(struct call *call)
{
    struct originals originals = {0};
    struct task task = {.run = measure, .collect = report, .context = &originals};
    enum status status = batch_run(call, &task).status;
    originals_free(&originals);
    return status;
}
