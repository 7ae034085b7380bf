/* `repair`: a unique puzzle, with few clues changed. */
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"
#include "puzzle/names.h"
#include "solver/diagnosis.h"

static void add_changes(struct job *job, const struct puzzle *before, const struct puzzle *after)
{
    for (clue_id id = 0; id < puzzle_clue_ids(before); id++) {
        if (!repair_changes(before, after, id))
            continue;
        struct text old = {0}, now = {0};
        clue_id_spell(before, id, &old);
        if (puzzle_constraint(after, id))
            clue_id_spell(after, id, &now);
        else
            text_add(&now, clue_name(after, after->clues[id]).text);
        if (job->call->json)
            json_text(&job->out, old.bytes, now.bytes);
        else if (id < puzzle_cells(before))
            text_format(&job->out, "# %s was %s and is now %s\n", old.bytes,
                        clue_name(before, before->clues[id]).text, now.bytes);
        else if (puzzle_constraint(after, id))
            text_format(&job->out, "# %s is now %s\n", old.bytes, now.bytes);
        else
            text_format(&job->out, "# %s is gone\n", old.bytes);
        text_free(&old);
        text_free(&now);
    }
}

static void print_repair(struct job *job, struct repair repair, bool changed)
{
    const struct puzzle *after = repair.puzzle ? repair.puzzle : job->puzzle;
    if (changed)
        repair.puzzle->grade = GRADE_NONE;
    if (job->call->json) {
        json_begin(&job->out, after);
        json_open_object(&job->out, "changes");
        add_changes(job, job->puzzle, after);
        json_close_object(&job->out);
        json_bool(&job->out, "repaired", repair.outcome == OUTCOME_FOUND);
        json_end(&job->out);
        return;
    }
    /* A puzzle that is not repaired is printed too, so that a pack loses nothing. */
    document_write_in_pack(after, &job->out);
    add_changes(job, job->puzzle, after);
    if (repair.outcome != OUTCOME_FOUND)
        text_add(&job->out,
                 changed ? "# Not repaired: this is as far as it got.\n" : "# Not repaired.\n");
    else if (!changed)
        text_add(&job->out, "# Unique already.\n");
}

static enum status repair_one(struct job *job)
{
    struct puzzle *draft = job_can_set(job, "repaired") ? job_copy_with_symmetry(job) : NULL;
    if (!draft)
        return STATUS_ERROR;
    struct repair repair = repair_find(job->solver, draft, &job->budget);
    puzzle_free(draft);
    if (repair.puzzle)
        repair.puzzle->symmetry = job->puzzle->symmetry;
    bool advanced = repair.puzzle && !puzzle_same_clues(job->puzzle, repair.puzzle);
    print_repair(job, repair, advanced);
    puzzle_free(repair.puzzle);
    if (repair.outcome == OUTCOME_NONE) {
        int_list undrawn = diagnose_undrawn(job->solver, job->puzzle, &job->budget);
        struct text why = {0};
        if (undrawn.count > 0) {
            text_add(&why, ", in which ");
            undrawn_spell(job->puzzle, &undrawn, &why);
        }
        job_say(job, STATUS_NEGATIVE, "found no way to make it unique%s%s",
                job->puzzle->intended ? " with the intended solution" : "", text_string(&why));
        text_free(&why);
        LIST_FREE(undrawn);
        return STATUS_NEGATIVE;
    }
    if (repair.outcome == OUTCOME_UNKNOWN)
        return job_say(job, STATUS_UNKNOWN, "time ran out before a repair was found%s",
                       advanced ? "; repair this draft to go on" : "");
    if (repair.hurried)
        job_say(job, STATUS_OK, "it is unique now, but time ran out: fewer changes may do");
    return STATUS_OK;
}

enum status repair_run(struct call *call)
{
    struct task task = {.run = repair_one, .needs_all_rules = true, .writer = YAML_WRITER};
    return batch_run(call, &task);
}
