/* `minimize`: the same solution from fewer clues. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/smallest.h"
#include "cli/verdicts.h"
#include "puzzle/kind.h"
#include "solver/diagnosis.h"

static enum status print_minimized(struct job *job, const slot_value *solution)
{
    struct puzzle *puzzle = job->puzzle;
    struct clue_set dropped = drop_redundant(job->solver, puzzle, solution, &job->budget);
    int left = puzzle_clue_count(puzzle);
    if (dropped.cells.count > 0)
        puzzle->grade = GRADE_NONE;
    if (job->call->json) {
        json_begin(&job->out, puzzle);
        json_number(&job->out, "clues", (uint64_t)left);
        json_bool(&job->out, "proved", false); /* That no other choice of clues is smaller. */
        json_bool(&job->out, "complete", dropped.complete);
        json_cells(&job->out, "dropped", puzzle, &dropped.cells);
        json_end(&job->out);
    } else {
        job_add_yaml(job, puzzle);
        text_format(&job->out, "# %d %s%s left, %d dropped.\n", left, puzzle->kind->clue_noun,
                    plural(left), dropped.cells.count);
    }
    LIST_FREE(dropped.cells);
    if (dropped.complete)
        return STATUS_OK;
    return job_say(job, STATUS_OUT_OF_TIME,
                   "time ran out, so this is partial: more may be redundant");
}

static enum status minimize(struct job *job)
{
    if (!job_can_set(job, "minimized"))
        return STATUS_ERROR;
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status = verdict_status(verdict.uniqueness);
    if (status == STATUS_OK) {
        status = print_minimized(job, verdict.solutions[0]);
    } else {
        job_say(job, status, "%s; only a unique puzzle can be minimized",
                verdict_words(verdict.uniqueness));
        if (job->call->json) {
            verdict_begin_json(job, &verdict);
            json_number(&job->out, "clues", (uint64_t)puzzle_clue_count(job->puzzle));
            json_bool(&job->out, "proved", false);
            json_end(&job->out);
        }
    }
    verdict_free(&verdict);
    return status;
}

static void describe(int64_t done, int64_t total, struct text *out)
{
    text_format(out, "%" PRId64 " of %" PRId64 " clues tried", done, total);
}

enum status minimize_run(struct call *call)
{
    if (option_given(&call->options, OPTION_SMALLEST))
        return smallest_run(call);
    return batch_run(call, &(struct task){.run = minimize, .describe = describe}).status;
}
