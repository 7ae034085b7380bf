#include "cli/commands.h"
#include "cli/json.h"
#include "cli/verdicts.h"

static enum status check(struct job *job)
{
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status = verdict_status(verdict.uniqueness);
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
        json_end(&job->out);
    } else {
        job_add_label(job);
        text_format(&job->out, "%s\n", verdict_words(verdict.uniqueness));
    }
    verdict_free(&verdict);
    return status;
}

enum status check_run(struct call *call)
{
    return batch_run(call, &(struct task){.run = check}).status;
}
