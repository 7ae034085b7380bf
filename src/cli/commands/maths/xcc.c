/* `xcc`: the engine itself, on a problem in Knuth's text format. */
#include "formats/foreign/xcc.h"

#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/commands/count.h"
#include "formats/yaml/json.h"

/* Where the lines of the options that the engine holds begin. */
static int_list options_taken(const struct xcc_problem *problem)
{
    int_list lines = {0};
    for (int i = 0; i < problem->options.count; i++)
        if (dlx_holds(problem->dlx, dlx_taken(problem->options.items[i].choice)))
            LIST_PUSH(lines, problem->options.items[i].text);
    return lines;
}

static void add_options(const struct call *call, const struct xcc_problem *problem, const char *key,
                        const int_list *lines, struct text *out)
{
    if (call->json)
        json_open_list(out, key);
    for (int i = 0; i < lines->count; i++) {
        if (call->json)
            json_string(out, NULL, problem->lines.bytes + lines->items[i]);
        else
            text_format(out, "  %s\n", problem->lines.bytes + lines->items[i]);
    }
    if (call->json)
        json_close_list(out);
}

static void list_solution(struct call *call, const struct xcc_problem *problem, uint64_t number,
                          struct text *out)
{
    int_list lines = options_taken(problem);
    if (!call->json)
        text_format(out, "Solution %" PRIu64 ":\n", number);
    add_options(call, problem, NULL, &lines, out);
    call_stream(call, out);
    LIST_FREE(lines);
}

/* Counts the solutions and keeps the first. With --all it streams each through `out`. */
static struct solution_count solve(struct call *call, const struct xcc_problem *problem,
                                   int_list *first, struct text *out)
{
    struct budget budget = call_budget(call);
    if (!dlx_seal(problem->dlx, &budget))
        return (struct solution_count){0, COUNT_OUT_OF_TIME};
    uint64_t count = 0;
    enum dlx_result result;
    dlx_start(problem->dlx, (struct dlx_query){.budget = &budget});
    while ((result = dlx_next(problem->dlx)) == DLX_FOUND && count < call->options.limit &&
           !call->write_error) {
        if (count == 0)
            *first = options_taken(problem);
        if (++count % 1024 == 0)
            budget_report(&budget, (int64_t)count, 0);
        if (option_given(&call->options, OPTION_ALL))
            list_solution(call, problem, count, out);
    }
    static const enum count_end ends[] = {[DLX_FOUND] = COUNT_AT_LIMIT,
                                          [DLX_EXHAUSTED] = COUNT_COMPLETE,
                                          [DLX_STOPPED] = COUNT_OUT_OF_TIME};
    return (struct solution_count){count, ends[result]};
}

static enum status print_solutions(struct call *call, const struct xcc_problem *problem)
{
    bool all = option_given(&call->options, OPTION_ALL);
    int_list first = {0};
    struct text out = {0};
    call_show_progress(call, count_describe);
    if (call->json)
        json_begin(&out, NULL);
    if (call->json && all)
        json_open_list(&out, "solutions");
    struct solution_count count = solve(call, problem, &first, &out);
    if (call->json) {
        if (all)
            json_close_list(&out);
        count_add_json(count, &out);
        add_options(call, problem, "options", &first, &out);
        json_end(&out);
    } else {
        count_add_words(count, &out);
        if (!all && count.count > 0) {
            text_add(&out, count.count == 1 ? "Its options:\n" : "The options of one:\n");
            add_options(call, problem, NULL, &first, &out);
        }
    }
    if (!call_abandoned(call))
        call_write(call, &out);
    text_free(&out);
    LIST_FREE(first);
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
