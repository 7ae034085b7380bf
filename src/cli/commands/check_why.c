#include "cli/commands/check_why.h"

#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "solver/diagnosis.h"

enum { MOST_NAMED = 12 };

/* What there is to say of one puzzle. All that does not apply to its verdict stays empty. */
struct reasons {
    int_list differ; /* The slots in which the verdict's two solutions do. */
    int_list open;   /* Those in which any two do. */
    int_list conflict, redundant, undrawn;
    struct suggestion suggestion;
    bool complete;
};

static void study_multiple(struct job *job, const struct verdict *verdict, struct reasons *reasons)
{
    struct shared_marks shared = diagnose_shared(job->solver, job->puzzle, verdict, &job->budget);
    for (int slot = 0; slot < puzzle_slots(job->puzzle); slot++) {
        bool differs = verdict->solutions[0][slot] != verdict->solutions[1][slot];
        if (differs)
            LIST_PUSH(reasons->differ, slot);
        if (differs || (shared.complete && shared.marks[slot] == UNSET))
            LIST_PUSH(reasons->open, slot);
    }
    if (shared.complete)
        reasons->suggestion =
            diagnose_suggestion(job->solver, job->puzzle,
                                (struct suggestion_terms){.shared = shared.marks}, &job->budget);
    reasons->undrawn = diagnose_undrawn(job->solver, job->puzzle, &job->budget);
    reasons->complete = reasons->suggestion.complete;
    free(shared.marks);
}

static struct reasons study(struct job *job, const struct verdict *verdict)
{
    struct reasons reasons = {0};
    if (verdict->uniqueness == VERDICT_MULTIPLE) {
        study_multiple(job, verdict, &reasons);
    } else if (verdict->uniqueness == VERDICT_NONE) {
        struct clue_set conflict = diagnose_conflict(job->solver, job->puzzle, &job->budget);
        reasons.conflict = conflict.ids;
        reasons.complete = conflict.complete;
    } else if (verdict->uniqueness == VERDICT_UNIQUE) {
        struct clue_set redundant =
            diagnose_redundant(job->solver, job->puzzle, verdict->solutions[0], &job->budget);
        reasons.redundant = redundant.ids;
        reasons.complete = redundant.complete;
    }
    return reasons;
}

static void add_slots(struct job *job, const char *key, const int_list *slots)
{
    json_open_list(&job->out, key);
    for (int i = 0; i < slots->count; i++)
        json_string(&job->out, NULL, slot_name(job->puzzle, slots->items[i]).text);
    json_close_list(&job->out);
}

static void add_suggestion(struct job *job, const struct suggestion *suggestion)
{
    const struct placement *placement = &suggestion->placement;
    json_open_object(&job->out, "suggestion");
    json_string(&job->out, "cell", cell_name(job->puzzle, placement->cells[0]).text);
    json_string(&job->out, "clue", clue_name(job->puzzle, placement->clues[0]).text);
    if (placement->count > 1) {
        json_open_object(&job->out, "partners");
        for (int i = 1; i < placement->count; i++)
            json_string(&job->out, cell_name(job->puzzle, placement->cells[i]).text,
                        clue_name(job->puzzle, placement->clues[i]).text);
        json_close_object(&job->out);
    }
    json_bool(&job->out, "unique", suggestion->unique);
    json_close_object(&job->out);
}

static void add_json(struct job *job, const struct reasons *reasons)
{
    struct text *out = &job->out;
    const struct puzzle *puzzle = job->puzzle;
    add_slots(job, "differ", &reasons->differ);
    add_slots(job, "open", &reasons->open);
    json_clue_ids(out, "conflict", puzzle, &reasons->conflict);
    json_clue_ids(out, "redundant", puzzle, &reasons->redundant);
    if (reasons->suggestion.placement.count > 0)
        add_suggestion(job, &reasons->suggestion);
    json_bool(out, "complete", reasons->complete);
}

/* Ends a sentence about some clues, and names them if they are few. */
static void add_names(struct job *job, const int_list *ids)
{
    struct text names = {0};
    if (ids->count <= MOST_NAMED) {
        text_add(&names, ": ");
        clue_ids_spell(job->puzzle, ids->items, ids->count, &names);
    }
    job_add_prose(job, 0, "%s.", text_string(&names));
    text_free(&names);
}

static void tell_suggestion(struct job *job, const struct suggestion *suggestion)
{
    struct text clues = {0};
    placement_spell(&suggestion->placement, job->puzzle, clue_name, &clues);
    if (suggestion->unique)
        job_add_prose(job, 0, "Putting %s would make it unique.", clues.bytes);
    else
        job_add_prose(job, 0, "Putting %s would leave %s%d open.", clues.bytes,
                      suggestion->complete ? "" : "at most ",
                      puzzle_slots(job->puzzle) - suggestion->settled);
    text_free(&clues);
}

static void tell_multiple(struct job *job, const struct reasons *reasons)
{
    const struct puzzle *puzzle = job->puzzle;
    int differ = reasons->differ.count, open = reasons->open.count, slots = puzzle_slots(puzzle);
    job_add_prose(job, 0, "Solutions A and B differ in %d %s. In all, %s%d of the %d %s open.",
                  differ, puzzle_slot_noun(puzzle, differ), reasons->complete ? "" : "at least ",
                  open, slots, open == 1 ? "is" : "are");
    if (reasons->undrawn.count > 0) {
        text_add(&job->out, "No clues can single out the intended solution: ");
        undrawn_spell(puzzle, &reasons->undrawn, &job->out);
        text_add(&job->out, ".\n");
    }
    if (reasons->suggestion.placement.count > 0)
        tell_suggestion(job, &reasons->suggestion);
}

/* No removable clue is to blame. */
static void tell_structure(struct job *job)
{
    struct puzzle *bare = puzzle_without_clues(job->puzzle);
    int_list ids = puzzle_constraint_ids(bare);
    if (ids.count > 0) {
        text_format(&job->out, "The %srules of the whole board allow none, whatever the clues",
                    bare->regions ? "regions and the " : "");
        add_names(job, &ids);
    } else {
        text_format(&job->out, "Even a blank board %s has none.\n",
                    bare->regions ? "with these regions" : "of this size");
    }
    LIST_FREE(ids);
    puzzle_free(bare);
}

static void tell_conflict(struct job *job, const int_list *ids)
{
    const char *noun = job->puzzle->kind->clue_noun;
    if (ids->count == 0) {
        tell_structure(job);
        return;
    }
    if (puzzle_is_playable(job->puzzle))
        job_draw(job, NULL, ids, FLAG_FAULT);
    if (ids->count == 1)
        text_format(&job->out, "One %s cannot be satisfied", noun);
    else
        text_format(&job->out, "%d %ss contradict each other", ids->count, noun);
    add_names(job, ids);
}

static void tell_redundant(struct job *job, const struct reasons *reasons)
{
    const int_list *ids = &reasons->redundant;
    const char *noun = job->puzzle->kind->clue_noun;
    if (ids->count == 0) {
        if (reasons->complete)
            text_format(&job->out, "No %s is redundant%s.\n", noun,
                        job->puzzle->symmetry == SYMMETRY_NONE ? "" : " with its partners");
        return;
    }
    if (puzzle_is_playable(job->puzzle))
        job_draw(job, NULL, ids, FLAG_REDUNDANT);
    if (ids->count == 1)
        text_format(&job->out, "One %s is redundant", noun);
    else
        text_format(&job->out, "%d %ss are redundant, each taken %s", ids->count, noun,
                    job->puzzle->symmetry == SYMMETRY_NONE ? "alone" : "with its partners");
    add_names(job, ids);
}

bool why_add(struct job *job, const struct verdict *verdict)
{
    struct reasons reasons = study(job, verdict);
    if (job->call->json)
        add_json(job, &reasons);
    else if (verdict->uniqueness == VERDICT_MULTIPLE)
        tell_multiple(job, &reasons);
    else if (verdict->uniqueness == VERDICT_NONE)
        tell_conflict(job, &reasons.conflict);
    else if (verdict->uniqueness == VERDICT_UNIQUE)
        tell_redundant(job, &reasons);
    if (!job->call->json && !reasons.complete && verdict->uniqueness != VERDICT_UNKNOWN)
        text_add(&job->out, "Time ran out, so these reasons are partial.\n");
    LIST_FREE(reasons.differ);
    LIST_FREE(reasons.open);
    LIST_FREE(reasons.conflict);
    LIST_FREE(reasons.redundant);
    LIST_FREE(reasons.undrawn);
    placement_free(&reasons.suggestion.placement);
    return reasons.complete;
}
