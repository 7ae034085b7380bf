/* `count`: how many solutions each puzzle has. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/commands/count.h"
#include "formats/yaml/json.h"

void count_add_words(struct solution_count count, struct text *out)
{
    static const char *const endings[] = {
        [COUNT_COMPLETE] = "",
        [COUNT_AT_LIMIT] = ", and more beyond the limit",
        [COUNT_OUT_OF_TIME] = " before time ran out; there may be more",
    };
    text_format(out, "%" PRIu64 " solution%s%s\n", count.count, plural((int64_t)count.count),
                endings[count.end]);
}

void count_add_json(struct solution_count count, struct text *out)
{
    json_number(out, "count", count.count);
    json_bool(out, "complete", count.end == COUNT_COMPLETE);
}

enum status count_status(struct solution_count count)
{
    if (count.end == COUNT_OUT_OF_TIME)
        return STATUS_UNKNOWN;
    return count.count > 0 ? STATUS_OK : STATUS_NEGATIVE;
}

void count_describe(int64_t done, int64_t total, struct text *out)
{
    (void)total;
    text_format(out, "%" PRId64 " solutions so far", done);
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
    struct task task = {.run = count_one, .needs_all_rules = true, .describe = count_describe};
    return batch_run(call, &task).status;
}
