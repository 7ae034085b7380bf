/* `minimize`: the same solution from fewer clues or, with --smallest, from the fewest possible. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"
#include "kinds/sudoku/sudoku.h"
#include "maths/fewest.h"
#include "puzzle/names.h"
#include "solver/diagnosis.h"

/* Lists the disjoint groups of cells whose needs add up to the lower bound, and any other packing
 * of groups that gives the same bound. */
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
        for (int index = 0; index < count; index++) {
            const struct group *group = &first[i].groups.items[index];
            text_format(out, "#   %d clue%s among", group->needs[0], plural(group->needs[0]));
            for (int j = 0; j < group->count; j++)
                text_format(out, " %s", cell_name(fewest->puzzle, group->cells[j]).text);
            text_add(out, "\n");
        }
    }
}

/* Adds the proof of the lower bound as comments, so that the output is still YAML. */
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

static enum status print_smallest(struct job *job, const slot_value *solution)
{
    struct fewest found = fewest_find(job->puzzle, solution, &job->budget), *fewest = &found;
    if (job->call->json) {
        json_begin(&job->out, fewest->puzzle);
        json_number(&job->out, "clues", (uint64_t)puzzle_clue_count(fewest->puzzle));
        json_bool(&job->out, "proved", fewest_proved(fewest));
        json_number(&job->out, "lower_bound", (uint64_t)fewest->bound);
        json_end(&job->out);
    } else {
        document_write_in_pack(fewest->puzzle, &job->out);
        add_argument(fewest, &job->out);
    }
    enum status status = fewest_proved(fewest) ? STATUS_OK : STATUS_UNKNOWN;
    if (status != STATUS_OK)
        job_say(job, status, "%s: the best so far has %d clues, and at least %d are needed",
                call_abandoned(job->call) ? "interrupted" : "time ran out",
                puzzle_clue_count(fewest->puzzle), fewest->bound);
    fewest_free(fewest);
    return status;
}

static enum status print_minimized(struct job *job, const slot_value *solution)
{
    struct puzzle *puzzle = job_copy_with_symmetry(job);
    if (!puzzle)
        return STATUS_ERROR;
    struct clue_set dropped = drop_redundant(job->solver, puzzle, solution, &job->budget);
    int_list wanted = puzzle_wanted_cells(puzzle);
    if (wanted.count > 0)
        job_say(job, STATUS_OK,
                "the %ss had no %s symmetry to keep; repair --symmetry can give them one",
                puzzle->kind->clue_noun, symmetry_name(puzzle->symmetry));
    LIST_FREE(wanted);
    puzzle->symmetry = job->puzzle->symmetry;
    int left = puzzle_clue_count(puzzle);
    if (dropped.ids.count > 0)
        puzzle->grade = GRADE_NONE;
    if (job->call->json) {
        json_begin(&job->out, puzzle);
        json_number(&job->out, "clues", (uint64_t)left);
        json_bool(&job->out, "proved", false); /* Only --smallest proves a minimum. */
        json_bool(&job->out, "complete", dropped.complete);
        json_clue_ids(&job->out, "dropped", puzzle, &dropped.ids);
        json_end(&job->out);
    } else {
        document_write_in_pack(puzzle, &job->out);
        text_format(&job->out, "# %d %s%s left, %d dropped.\n", left, puzzle->kind->clue_noun,
                    plural(left), dropped.ids.count);
    }
    LIST_FREE(dropped.ids);
    puzzle_free(puzzle);
    if (dropped.complete)
        return STATUS_OK;
    return job_say(job, STATUS_UNKNOWN, "time ran out, so this is partial: more may be redundant");
}

static enum status minimize(struct job *job)
{
    bool smallest = option_given(&job->call->options, OPTION_SMALLEST);
    const struct puzzle *puzzle = job->puzzle;
    if (smallest && puzzle_is_variant(puzzle))
        return job_say(job, STATUS_ERROR, "--smallest cannot take regions or constraints");
    if (smallest && !fewest_applies(puzzle))
        return job_say(
            job, STATUS_ERROR,
            "--smallest takes a sudoku, or a Latin square small enough to play, not a %dx%d %s",
            puzzle->size.rows, puzzle->size.columns, puzzle->kind->name);
    if (!smallest && !job_can_set(job, "minimized"))
        return STATUS_ERROR;
    struct verdict verdict = verdict_find(job->solver, job->puzzle, &job->budget);
    enum status status;
    if (verdict.uniqueness != VERDICT_UNIQUE && job->call->json) { /* JSON has a line even so. */
        verdict_begin_json(job, &verdict);
        json_number(&job->out, "clues", (uint64_t)puzzle_clue_count(puzzle));
        json_bool(&job->out, "proved", false);
        json_end(&job->out);
    }
    if (verdict.uniqueness != VERDICT_UNIQUE)
        status = job_say(job, verdict_status(verdict.uniqueness),
                         "%s; only a unique puzzle can be minimized", verdict_words(&verdict));
    else if (smallest)
        status = print_smallest(job, verdict.solutions[0]);
    else
        status = print_minimized(job, verdict.solutions[0]);
    verdict_free(&verdict);
    return status;
}

enum status minimize_run(struct call *call)
{
    struct task task = {.run = minimize,
                        .needs_all_rules = true,
                        .progress = "{done} of {total} clues tried",
                        .writer = YAML_WRITER};
    if (option_given(&call->options, OPTION_SMALLEST)) {
        if (call->options.symmetry != SYMMETRY_NONE)
            return call_refuse(call,
                               "--smallest is free to use any cells, so it takes no --symmetry");
        task.progress = "{total} clues so far; at least {done} are needed";
        call->answers_interrupt = true;
        if (!call->options.kind)
            call->options.kind = &sudoku_kind;
    }
    return batch_run(call, &task);
}
