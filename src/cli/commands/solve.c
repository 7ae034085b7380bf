/* `solve`: a solution, drawn for a person or as YAML for a file or a pipe. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/commands/count.h"
#include "cli/verdicts.h"
#include "formats/yaml/json.h"

static void add_solution(struct job *job, slot_value *solution, const char *name)
{
    if (job->call->on_terminal) {
        job_add_label(job);
        text_format(&job->out, "%s\n", name);
        job_draw(job, solution, NULL, FLAG_NONE);
    } else {
        struct puzzle solved = *job->puzzle;
        solved.intended = solution;
        job_add_yaml(job, &solved);
    }
}

static enum status solve(struct job *job)
{
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
        json_end(&job->out);
    } else if (verdict.solution_count > 0) {
        add_solution(job, verdict.solutions[0],
                     verdict.uniqueness == VERDICT_UNIQUE ? "the solution" : "a solution");
    }
    enum status status = job->call->json ? solving_status(verdict.uniqueness)
                                         : verdict_qualify_solution(job, &verdict);
    verdict_free(&verdict);
    return status;
}

static struct solution_count list_solutions(struct job *job)
{
    struct call *call = job->call;
    slot_value *solution = NEW(slot_value, puzzle_slots(job->puzzle));
    uint64_t count = 0;
    enum outcome outcome;
    solver_load(job->solver, job->puzzle, &job->budget);
    while ((outcome = solutions_step(job->solver, count, solution)) == OUTCOME_FOUND &&
           count < call->options.limit && !call_abandoned(call)) {
        budget_report(&job->budget, (int64_t)++count, 0);
        if (call->json)
            json_grid(&job->out, NULL, job->puzzle, solution);
        else
            add_solution(job, solution, word_format("solution %" PRIu64, count).text);
        call_stream(call, &job->out);
    }
    free(solution);
    return (struct solution_count){count, count_end_after(outcome)};
}

static enum uniqueness uniqueness_of(struct solution_count count)
{
    if (count.count > 1 || count.end == COUNT_AT_LIMIT)
        return VERDICT_MULTIPLE;
    if (count.end == COUNT_OUT_OF_TIME)
        return VERDICT_UNKNOWN;
    return count.count == 1 ? VERDICT_UNIQUE : VERDICT_NONE;
}

static enum status solve_all(struct job *job)
{
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        json_open_list(&job->out, "solutions");
    }
    struct solution_count count = list_solutions(job);
    if (job->call->json) {
        json_close_list(&job->out);
        json_string(&job->out, "verdict", uniqueness_name(uniqueness_of(count)));
        count_add_json(count, &job->out);
        json_end(&job->out);
    } else if (count.end != COUNT_COMPLETE || count.count == 0 || job->call->on_terminal) {
        struct text words = {0};
        count_add_words(count, &words);
        job_say(job, STATUS_OK, "%.*s", words.length - 1, words.bytes);
        text_free(&words);
    }
    return count_status(count);
}

enum status solve_run(struct call *call)
{
    struct task task = {.run = solve, .writer = call->on_terminal ? NULL : YAML_WRITER};
    if (option_given(&call->options, OPTION_ALL)) /* The jobs share the output, so take turns. */
        task = (struct task){.run = solve_all, .describe = count_describe, .context = call};
    else if (option_given(&call->options, OPTION_LIMIT))
        return call_refuse(call, "solve takes --limit only with --all");
    task.needs_all_rules = true;
    return batch_run(call, &task).status;
}
