/* The argument follows the puzzle as comments, so that the whole is still YAML. */
#include "cli/commands/minimize_smallest.h"

#include <inttypes.h>

#include "formats/yaml/json.h"
#include "maths/fewest.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

void smallest_describe(int64_t bound, int64_t best, struct text *out)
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
    return job_say(job, STATUS_UNKNOWN,
                   "%s: the best so far has %d clues, and at least %d are needed",
                   call_abandoned(job->call) ? "interrupted" : "time ran out",
                   puzzle_clue_count(fewest->puzzle), fewest->bound);
}

bool smallest_applies(struct job *job)
{
    const struct puzzle *puzzle = job->puzzle;
    if (puzzle_is_variant(puzzle))
        job_say(job, STATUS_ERROR, "--smallest cannot take regions or constraints");
    else if (!fewest_applies(puzzle))
        job_say(job, STATUS_ERROR,
                "--smallest takes a sudoku, or a Latin square small enough to play, not a %dx%d %s",
                puzzle->size.rows, puzzle->size.columns, puzzle->kind->name);
    return fewest_applies(puzzle);
}

enum status smallest_print(struct job *job, const slot_value *solution)
{
    struct fewest fewest = fewest_find(job->puzzle, solution, &job->budget);
    enum status status = report(job, &fewest);
    fewest_free(&fewest);
    return status;
}
