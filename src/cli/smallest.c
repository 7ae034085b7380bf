/* The argument follows the puzzle as comments, so that the whole is still YAML. */
#include "cli/smallest.h"

#include <inttypes.h>

#include "cli/json.h"
#include "cli/verdicts.h"
#include "kinds/sudoku/sudoku.h"
#include "maths/fewest.h"
#include "puzzle/names.h"

static void describe(int64_t bound, int64_t best, struct text *out)
{
    text_format(out, "%" PRId64 " clues so far; at least %" PRId64 " are needed", best, bound);
}

static void add_packing(const struct puzzle *puzzle, const struct packing *packing,
                        struct text *out)
{
    for (int i = 0; i < packing->groups.count; i++) {
        const struct group *group = &packing->groups.items[i];
        text_format(out, "#   %d clue%s among", group->needs[0], plural(group->needs[0]));
        for (int j = 0; j < group->count; j++)
            text_format(out, " %s", cell_name(puzzle, group->cells[j]).text);
        text_add(out, "\n");
    }
}

/* The first packing is the bound. A later one is shown if it is as strong. */
static void add_groups(const struct fewest *fewest, struct text *out)
{
    const struct packing *first = fewest->packings.items;
    for (int i = 0; i < fewest->packings.count && first[i].need == first->need; i++) {
        int count = first[i].groups.count;
        if (i == 0)
            text_format(out,
                        "# To hit the sets within them, %d disjoint group%s of cells need%s %d:\n",
                        count, plural(count), count == 1 ? "s" : "", first->need);
        else
            text_format(out, "# So do %d other disjoint group%s:\n", count, plural(count));
        add_packing(fewest->puzzle, &first[i], out);
    }
}

static void add_argument(const struct fewest *fewest, struct text *out)
{
    text_format(out,
                "# Every puzzle for this grid has a clue in each unavoidable set: a set of cells\n"
                "# whose digits can be rearranged into another solution. A survey found %d.\n",
                fewest->surveyed);
    add_groups(fewest, out);
    for (int i = 0; i < fewest->sweeps.count; i++) {
        struct sweep sweep = fewest->sweeps.items[i];
        text_format(
            out, "# No choice of %d clue%s hits all of %d sets: searched in %" PRId64 " step%s.\n",
            sweep.clues, plural(sweep.clues), sweep.sets, sweep.steps, plural(sweep.steps));
    }
    int clues = puzzle_clue_count(fewest->puzzle);
    if (fewest_proved(fewest))
        text_format(out,
                    "# Proved: the puzzle above is unique, and none has fewer clues than %d.\n",
                    clues);
    else
        text_format(out, "# Not proved: the least is from %d to the %d of the puzzle above.\n",
                    fewest->bound, clues);
}

static void add_json(const struct fewest *fewest, struct text *out)
{
    json_begin(out, fewest->puzzle);
    json_number(out, "clues", (uint64_t)puzzle_clue_count(fewest->puzzle));
    json_bool(out, "proved", fewest_proved(fewest));
    json_number(out, "lower_bound", (uint64_t)fewest->bound);
    json_end(out);
}

static enum status report(struct job *job, const struct fewest *fewest)
{
    if (job->call->json) {
        add_json(fewest, &job->out);
    } else {
        job_add_yaml(job, fewest->puzzle);
        add_argument(fewest, &job->out);
    }
    if (fewest_proved(fewest))
        return STATUS_OK;
    return job_say(job, STATUS_OUT_OF_TIME,
                   "%s: the best so far has %d clues, and at least %d are needed",
                   call_abandoned(job->call) ? "interrupted" : "time ran out",
                   puzzle_clue_count(fewest->puzzle), fewest->bound);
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
                   "%s, but --smallest needs a full grid or a unique puzzle",
                   verdict_words(verdict->uniqueness));
}

static enum status find_smallest(struct job *job)
{
    const struct kind *kind = job->puzzle->kind;
    if (!fewest_applies(job->puzzle))
        return job_say(job, STATUS_ERROR,
                       "--smallest takes a sudoku or a Latin square that may have blanks, not a "
                       "%dx%d %s",
                       job->puzzle->size.rows, job->puzzle->size.columns, kind->name);
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status;
    if (verdict.uniqueness == VERDICT_UNIQUE) {
        struct fewest fewest = fewest_find(job->puzzle, verdict.solutions[0], &job->budget);
        status = report(job, &fewest);
        fewest_free(&fewest);
    } else {
        status = report_not_unique(job, &verdict);
    }
    verdict_free(&verdict);
    return status;
}

enum status smallest_run(struct call *call)
{
    call->answers_interrupt = true;
    if (!call->options.kind)
        call->options.kind = &sudoku_kind;
    return batch_run(call, &(struct task){.run = find_smallest, .describe = describe}).status;
}
