/* `solve`: a solution, drawn for a person or as YAML for a file or a pipe. */
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/verdicts.h"

static enum status solve(struct job *job)
{
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum uniqueness uniqueness = verdict.uniqueness;
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
        json_end(&job->out);
    } else if (verdict.solution_count > 0 && job->call->on_terminal) {
        job_add_label(job);
        text_add(&job->out, "a solution\n");
        job_draw(job, verdict.solutions[0], NULL, FLAG_NONE);
    } else if (verdict.solution_count > 0) {
        struct puzzle solved = *job->puzzle;
        solved.intended = verdict.solutions[0];
        job_add_yaml(job, &solved);
    }

    enum status status = uniqueness == VERDICT_MULTIPLE ? STATUS_OK : verdict_status(uniqueness);
    if (!job->call->json && uniqueness == VERDICT_MULTIPLE)
        job_say(job, status, "this solution is not the only one");
    else if (!job->call->json && uniqueness == VERDICT_UNKNOWN && verdict.solution_count > 0)
        job_say(job, status, "time ran out, so this solution may not be the only one");
    else if (!job->call->json && uniqueness != VERDICT_UNIQUE)
        job_say(job, status, "%s", verdict_words(uniqueness));
    verdict_free(&verdict);
    return status;
}

enum status solve_run(struct call *call)
{
    return batch_run(call, &(struct task){.run = solve}).status;
}
