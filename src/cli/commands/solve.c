/* The commands that count and list solutions: `count` and `solve` for puzzles, and `xcc` for an
 * exact-cover problem in Knuth's text format. */
#include <inttypes.h>
#include <string.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/foreign/xcc.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"

static const char count_progress[] = "{done} solutions so far";

static void count_add_words(struct solution_count count, struct text *out)
{
    static const char *const endings[] = {
        [COUNT_COMPLETE] = "",
        [COUNT_AT_LIMIT] = ", and more beyond the limit",
        [COUNT_OUT_OF_TIME] = " before time ran out; there may be more",
    };
    text_format(out, "%" PRIu64 " solution%s%s\n", count.count, plural((int64_t)count.count),
                endings[count.end]);
}

static void count_add_json(struct solution_count count, struct text *out)
{
    json_number(out, "count", count.count);
    json_bool(out, "complete", count.end == COUNT_COMPLETE);
}

static enum status count_status(struct solution_count count)
{
    if (count.end == COUNT_OUT_OF_TIME)
        return STATUS_UNKNOWN;
    return count.count > 0 ? STATUS_OK : STATUS_NEGATIVE;
}

static enum status count_one(struct job *job)
{
    struct solution_count count =
        solutions_count(job->solver, job->puzzle, job->call->options.limit, &job->budget);
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        count_add_json(count, &job->out);
        json_end(&job->out);
    } else {
        job_add_label(job);
        count_add_words(count, &job->out);
    }
    return count_status(count);
}

enum status count_run(struct call *call)
{
    struct task task = {.run = count_one, .needs_all_rules = true, .progress = count_progress};
    return batch_run(call, &task);
}

/* `solve`: a solution, drawn for a person or as YAML for a file or a pipe. */

static void add_solution(struct job *job, slot_value *solution, const char *name)
{
    if (job->call->on_terminal) {
        job_add_label(job);
        text_format(&job->out, "%s\n", name);
        job_draw(job, solution, NULL, FLAG_NONE);
    } else {
        struct puzzle solved = *job->puzzle;
        solved.intended = solution;
        document_write_in_pack(&solved, &job->out);
    }
}

static enum status solve(struct job *job)
{
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status =
        verdict.uniqueness == VERDICT_MULTIPLE ? STATUS_OK : verdict_status(verdict.uniqueness);
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
        json_end(&job->out);
    } else {
        if (verdict.solution_count > 0)
            add_solution(job, verdict.solutions[0],
                         verdict.uniqueness == VERDICT_UNIQUE ? "the solution" : "a solution");
        verdict_qualify_solution(job, &verdict);
    }
    verdict_free(&verdict);
    return status;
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
    struct call *call = job->call;
    if (call->json) {
        json_begin(&job->out, job->puzzle);
        json_open_list(&job->out, "solutions");
    }
    slot_value *solution = NEW(slot_value, puzzle_slots(job->puzzle));
    struct solution_count count = {0};
    enum outcome outcome;
    solver_load(job->solver, job->puzzle, &job->budget);
    while ((outcome = solutions_step(job->solver, count.count, solution)) == OUTCOME_FOUND &&
           count.count < call->options.limit && !call_abandoned(call)) {
        budget_report(&job->budget, (int64_t)++count.count, 0);
        if (call->json)
            json_grid(&job->out, NULL, job->puzzle, solution);
        else
            add_solution(job, solution, word_format("solution %" PRIu64, count.count).text);
        call_stream(call, &job->out);
    }
    free(solution);
    count.end = count_end_after(outcome);
    if (job->call->json) {
        json_close_list(&job->out);
        json_text(&job->out, "verdict", uniqueness_name(uniqueness_of(count)));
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
    if (option_given(&call->options, OPTION_ALL))
        task = (struct task){.run = solve_all, .progress = count_progress, .one_at_a_time = true};
    else if (option_given(&call->options, OPTION_LIMIT))
        return call_refuse(call, "solve takes --limit only with --all");
    task.needs_all_rules = true;
    return batch_run(call, &task);
}

/* Adds the options of the current solution, as indented lines or as a JSON list. */
static void add_options(const struct call *call, const struct xcc_problem *problem,
                        struct text *out)
{
    if (call->json)
        json_open_list(out, NULL);
    for (int i = 0; i < problem->options.count; i++) {
        if (!dlx_holds(problem->dlx, dlx_taken(problem->options.items[i].choice)))
            continue;
        const char *line = problem->lines.bytes + problem->options.items[i].text;
        if (call->json)
            json_text(out, NULL, line);
        else
            text_format(out, "  %s\n", line);
    }
    if (call->json)
        json_close_list(out);
}

/* Counts the solutions and keeps the first. With --all it streams each through `out`. */
static struct solution_count search_problem(struct call *call, const struct xcc_problem *problem,
                                            struct text *first, struct text *out)
{
    struct budget budget = call_budget(call);
    if (!dlx_seal(problem->dlx, &budget))
        return (struct solution_count){0, COUNT_OUT_OF_TIME};
    uint64_t count = 0;
    enum dlx_result result;
    dlx_start(problem->dlx, (struct dlx_query){.budget = &budget});
    while ((result = dlx_next(problem->dlx)) == DLX_FOUND) {
        if (count == call->options.limit || call->write_error)
            return (struct solution_count){count, COUNT_AT_LIMIT};
        if (count == 0)
            add_options(call, problem, first);
        if (++count % 1024 == 0)
            budget_report(&budget, (int64_t)count, 0);
        if (option_given(&call->options, OPTION_ALL)) {
            if (!call->json)
                text_format(out, "Solution %" PRIu64 ":\n", count);
            add_options(call, problem, out);
            call_stream(call, out);
        }
    }
    return (struct solution_count){count,
                                   result == DLX_EXHAUSTED ? COUNT_COMPLETE : COUNT_OUT_OF_TIME};
}

static enum status print_solutions(struct call *call, const struct xcc_problem *problem)
{
    bool all = option_given(&call->options, OPTION_ALL);
    struct text first = {0}, out = {0};
    progress_line_start(&call->progress, count_progress);
    if (call->json)
        json_begin(&out, NULL);
    if (call->json && all)
        json_open_list(&out, "solutions");
    struct solution_count count = search_problem(call, problem, &first, &out);
    if (call->json) {
        if (all)
            json_close_list(&out);
        count_add_json(count, &out);
        json_literal(&out, "options", first.bytes ? first.bytes : "[]");
        json_end(&out);
    } else {
        count_add_words(count, &out);
        if (!all && count.count > 0)
            text_format(&out, "%s:\n%s", count.count == 1 ? "Its options" : "The options of one",
                        text_string(&first));
    }
    if (!call_abandoned(call))
        call_write(call, &out);
    text_free(&out);
    text_free(&first);
    return count_status(count);
}

enum status xcc_run(struct call *call)
{
    const char *path = call->options.arguments[0];
    bool piped = strcmp(path, "-") == 0;
    struct error error = {0};
    struct input input;
    if (!call_check_appending(call))
        return STATUS_ERROR;
    if (call_source_replaced(call, 0) != NO_ARGUMENT)
        return call_refuse_replacing(call);
    if (!input_open(&input, piped ? NULL : path, &error))
        return call_report(call, &error);
    struct xcc_problem problem = {0};
    bool read = xcc_read(&input, &problem, &error);
    input_close(&input);
    error_set_file(&error, piped ? "<stdin>" : path);
    if (read && problem.dropped_count > 0) {
        fail_at(&error, problem.first_dropped_line,
                "warning: an option with no primary item is dropped (%d in all)",
                problem.dropped_count);
        call_report(call, &error);
    }
    enum status status = read ? print_solutions(call, &problem) : call_report(call, &error);
    xcc_free(&problem);
    return status;
}
