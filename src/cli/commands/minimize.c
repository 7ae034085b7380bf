/* `minimize`: the same solution from fewer clues. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/commands/minimize_smallest.h"
#include "cli/verdicts.h"
#include "formats/yaml/json.h"
#include "kinds/sudoku/sudoku.h"
#include "solver/diagnosis.h"

static void warn_of_broken_pattern(struct job *job, const struct puzzle *puzzle)
{
    int_list wanted = puzzle_wanted_cells(puzzle);
    if (wanted.count > 0)
        job_say(job, STATUS_OK,
                "the %ss had no %s symmetry to keep; repair --symmetry can give them one",
                puzzle->kind->clue_noun, symmetry_name(puzzle->symmetry));
    LIST_FREE(wanted);
}

static enum status print_minimized(struct job *job, const slot_value *solution)
{
    struct puzzle *puzzle = job_copy_with_symmetry(job);
    if (!puzzle)
        return STATUS_ERROR;
    struct clue_set dropped = drop_redundant(job->solver, puzzle, solution, &job->budget);
    warn_of_broken_pattern(job, puzzle);
    puzzle->symmetry = job->puzzle->symmetry;
    int left = puzzle_clue_count(puzzle);
    if (dropped.ids.count > 0)
        puzzle->grade = GRADE_NONE;
    if (job->call->json) {
        json_begin(&job->out, puzzle);
        json_number(&job->out, "clues", (uint64_t)left);
        json_bool(&job->out, "proved", false); /* That no other choice of clues is smaller. */
        json_bool(&job->out, "complete", dropped.complete);
        json_clue_ids(&job->out, "dropped", puzzle, &dropped.ids);
        json_end(&job->out);
    } else {
        job_add_yaml(job, puzzle);
        text_format(&job->out, "# %d %s%s left, %d dropped.\n", left, puzzle->kind->clue_noun,
                    plural(left), dropped.ids.count);
    }
    LIST_FREE(dropped.ids);
    puzzle_free(puzzle);
    if (dropped.complete)
        return STATUS_OK;
    return job_say(job, STATUS_UNKNOWN, "time ran out, so this is partial: more may be redundant");
}

/* There is still a line of JSON, so that the lines match the puzzles. */
static enum status report_not_unique(struct job *job, const struct verdict *verdict)
{
    if (job->call->json) {
        verdict_begin_json(job, verdict);
        json_number(&job->out, "clues", (uint64_t)puzzle_clue_count(job->puzzle));
        json_bool(&job->out, "proved", false);
        json_end(&job->out);
    }
    return job_say(job, verdict_status(verdict->uniqueness),
                   "%s; only a unique puzzle can be minimized", verdict_words(verdict));
}

static enum status minimize(struct job *job)
{
    bool smallest = option_given(&job->call->options, OPTION_SMALLEST);
    if (smallest ? !smallest_applies(job) : !job_can_set(job, "minimized"))
        return STATUS_ERROR;
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status;
    if (verdict.uniqueness != VERDICT_UNIQUE)
        status = report_not_unique(job, &verdict);
    else if (smallest)
        status = smallest_print(job, verdict.solutions[0]);
    else
        status = print_minimized(job, verdict.solutions[0]);
    verdict_free(&verdict);
    return status;
}

static void describe(int64_t done, int64_t total, struct text *out)
{
    text_format(out, "%" PRId64 " of %" PRId64 " clues tried", done, total);
}

enum status minimize_run(struct call *call)
{
    struct task task = {
        .run = minimize, .needs_all_rules = true, .describe = describe, .writer = YAML_WRITER};
    if (option_given(&call->options, OPTION_SMALLEST)) {
        if (call->options.symmetry != SYMMETRY_NONE)
            return call_refuse(call,
                               "--smallest is free to use any cells, so it takes no --symmetry");
        task.describe = smallest_describe;
        call->answers_interrupt = true;
        if (!call->options.kind)
            call->options.kind = &sudoku_kind;
    }
    return batch_run(call, &task).status;
}
