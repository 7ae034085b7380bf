/* `explain`: every step to the solution, a count of the techniques, the grade and the rating. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/steps.h"
#include "formats/yaml/json.h"
#include "solver/solution_path.h"

static const struct {
    const char *name, *words;
    enum status status;
} ends[] = {
    [PATH_UNKNOWN] = {"unknown", "time ran out", STATUS_UNKNOWN},
    [PATH_SOLVED] = {"solved", "solved", STATUS_OK},
    [PATH_NO_SOLUTION] = {"no-solution", "no solution", STATUS_NEGATIVE},
    [PATH_NOTHING_FORCED] = {"nothing-forced", "several solutions, and nothing more is forced",
                             STATUS_NEGATIVE},
};

static void add_json(struct job *job, const struct path *path)
{
    struct text *out = &job->out;
    json_begin(out, job->puzzle);
    json_bool(out, "solved", path->end == PATH_SOLVED);
    json_string(out, "outcome", ends[path->end].name);
    if (path->grade == GRADE_NONE) {
        json_string(out, "grade", NULL);
        json_string(out, "rating", NULL);
    } else {
        json_string(out, "grade", grade_name(path->grade));
        json_tenths(out, "rating", path->rating);
    }
    json_open_object(out, "techniques");
    for (int i = 0; i < path->counts.count; i++)
        json_number(out, path->counts.items[i].technique->id,
                    (uint64_t)path->counts.items[i].steps);
    json_close_object(out);
    json_open_list(out, "steps");
    for (int i = 0; i < path->steps.count; i++)
        step_add_json(job->puzzle, &path->steps.items[i], NULL, out);
    json_close_list(out);
    json_end(out);
}

static void add_words(struct job *job, const struct path *path)
{
    enum { NUMBER_WIDTH = 4 };
    struct text *out = &job->out;
    for (int i = 0; i < path->steps.count; i++) {
        text_format(out, "%*d. ", NUMBER_WIDTH, i + 1);
        step_add_words(job, &path->steps.items[i], NUMBER_WIDTH + 2);
    }
    text_add(out, path->steps.count > 0 ? "\n" : "");
    for (int i = 0; i < path->counts.count; i++)
        job_add_prose(job, 0, "%*d  %s", NUMBER_WIDTH, path->counts.items[i].steps,
                      path->counts.items[i].technique->name);
    job_add_label(job);
    text_add(out, ends[path->end].words);
    if (path->end != PATH_NO_SOLUTION)
        text_format(out, " %s %d step%s", path->end == PATH_SOLVED ? "in" : "after",
                    path->steps.count, plural(path->steps.count));
    if (path->grade != GRADE_NONE)
        text_format(out, "; grade %s, rating %d.%d", grade_name(path->grade), path->rating / 10,
                    path->rating % 10);
    text_add(out, "\n");
}

static enum status explain(struct job *job)
{
    struct reasoner *reasoner = reasoner_new();
    struct path path = path_find(reasoner, job->solver, job->puzzle, &job->budget);
    enum status status = ends[path.end].status;
    if (job->call->json) {
        add_json(job, &path);
    } else {
        text_add(&job->out, job->index > 0 ? "\n" : "");
        add_words(job, &path);
    }
    path_free(&path);
    reasoner_free(reasoner);
    return status;
}

static void describe(int64_t done, int64_t total, struct text *out)
{
    if (total > 0)
        text_format(out, "%" PRId64 "%% of the board explained", 100 * done / total);
}

enum status explain_run(struct call *call)
{
    struct task task = {.run = explain, .needs_all_rules = true, .describe = describe};
    return batch_run(call, &task).status;
}
