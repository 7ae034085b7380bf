/* `check`: whether each puzzle has exactly one solution, whether that is the one that its setter
 * intends, and with --why the reasons. */
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/commands/info.h"
#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "solver/diagnosis.h"

enum { MOST_NAMED = 12 };

/* The reasons for one verdict. Members that do not apply to that verdict stay empty. */
struct reasons {
    int_list differ; /* The cells or edges in which the verdict's two solutions differ. */
    int_list open;   /* The cells or edges in which any two solutions differ. */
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

static void add_slots(struct job *job, const char *key, const int_list *slots)
{
    json_open_list(&job->out, key);
    for (int i = 0; i < slots->count; i++)
        json_text(&job->out, NULL, slot_name(job->puzzle, slots->items[i]).text);
    json_close_list(&job->out);
}

static void add_reasons_json(struct job *job, const struct reasons *reasons)
{
    struct text *out = &job->out;
    const struct puzzle *puzzle = job->puzzle;
    add_slots(job, "differ", &reasons->differ);
    add_slots(job, "open", &reasons->open);
    json_clue_ids(out, "conflict", puzzle, &reasons->conflict);
    json_clue_ids(out, "redundant", puzzle, &reasons->redundant);
    const struct placement *placement = &reasons->suggestion.placement;
    if (placement->count > 0) {
        json_open_object(out, "suggestion");
        json_text(out, "cell", cell_name(puzzle, placement->cells[0]).text);
        json_text(out, "clue", clue_name(puzzle, placement->clues[0]).text);
        if (placement->count > 1) {
            json_open_object(out, "partners");
            for (int i = 1; i < placement->count; i++)
                json_text(out, cell_name(puzzle, placement->cells[i]).text,
                          clue_name(puzzle, placement->clues[i]).text);
            json_close_object(out);
        }
        json_bool(out, "unique", reasons->suggestion.unique);
        json_close_object(out);
    }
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
    const struct suggestion *suggestion = &reasons->suggestion;
    struct text clues = {0};
    placement_spell(&suggestion->placement, puzzle, clue_name, &clues);
    if (suggestion->unique)
        job_add_prose(job, 0, "Putting %s would make it unique.", clues.bytes);
    else if (suggestion->placement.count > 0)
        job_add_prose(job, 0, "Putting %s would leave %s%d open.", clues.bytes,
                      suggestion->complete ? "" : "at most ", slots - suggestion->settled);
    text_free(&clues);
}

/* Explains a puzzle that would have no solution even if every removable clue were taken away. */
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

/* Draws and names the clues that conflict, for FLAG_FAULT, or else those that are redundant. */
static void tell_clues(struct job *job, const int_list *ids, enum flag flag)
{
    const char *noun = job->puzzle->kind->clue_noun;
    if (puzzle_is_playable(job->puzzle))
        job_draw(job, NULL, ids, flag);
    if (ids->count == 1)
        text_format(&job->out, "One %s %s", noun,
                    flag == FLAG_FAULT ? "cannot be satisfied" : "is redundant");
    else if (flag == FLAG_FAULT)
        text_format(&job->out, "%d %ss contradict each other", ids->count, noun);
    else
        text_format(&job->out, "%d %ss are redundant, each taken %s", ids->count, noun,
                    job->puzzle->symmetry == SYMMETRY_NONE ? "alone" : "with its partners");
    add_names(job, ids);
}

/* Adds the reasons for a verdict to the job's results: as keys of its open line of JSON, or as
 * sentences and a drawing. Returns false if time ran out before they were complete. */
static bool add_reasons(struct job *job, const struct verdict *verdict)
{
    struct reasons reasons = {0};
    struct clue_set clues = {0};
    if (verdict->uniqueness == VERDICT_MULTIPLE) {
        study_multiple(job, verdict, &reasons);
    } else if (verdict->uniqueness == VERDICT_NONE) {
        clues = diagnose_conflict(job->solver, job->puzzle, &job->budget);
        reasons = (struct reasons){.conflict = clues.ids, .complete = clues.complete};
    } else if (verdict->uniqueness == VERDICT_UNIQUE) {
        clues = diagnose_redundant(job->solver, job->puzzle, verdict->solutions[0], &job->budget);
        reasons = (struct reasons){.redundant = clues.ids, .complete = clues.complete};
    }
    if (job->call->json)
        add_reasons_json(job, &reasons);
    else if (verdict->uniqueness == VERDICT_MULTIPLE)
        tell_multiple(job, &reasons);
    else if (clues.ids.count > 0)
        tell_clues(job, &clues.ids,
                   verdict->uniqueness == VERDICT_NONE ? FLAG_FAULT : FLAG_REDUNDANT);
    else if (verdict->uniqueness == VERDICT_NONE)
        tell_structure(job);
    else if (clues.complete)
        text_format(&job->out, "No %s is redundant%s.\n", job->puzzle->kind->clue_noun,
                    job->puzzle->symmetry == SYMMETRY_NONE ? "" : " with its partners");
    if (!job->call->json && !reasons.complete && verdict->uniqueness != VERDICT_UNKNOWN)
        text_add(&job->out, "Time ran out, so these reasons are partial.\n");
    LIST_FREE(reasons.differ);
    LIST_FREE(reasons.open);
    LIST_FREE(clues.ids);
    LIST_FREE(reasons.undrawn);
    placement_free(&reasons.suggestion.placement);
    return reasons.complete;
}

/* The summary has a count for each verdict, and this extra one for puzzles that are unique but
 * whose solution is not the setter's intended one. */
enum { TALLY_UNINTENDED = VERDICT_MULTIPLE + 1 };

struct checking {
    _Atomic int64_t tallies[TALLY_UNINTENDED + 1];
    struct originals originals;
};

/* The time limit on finding the reasons for a verdict when --why was not given. */
static const double unasked_seconds = 2;

/* Reports whether the setter's intended solution solves the puzzle, and returns false if not. */
static bool add_intention(struct job *job, const struct verdict *verdict)
{
    const struct puzzle *puzzle = job->puzzle;
    enum outcome met = verdict->uniqueness == VERDICT_NONE ? OUTCOME_NONE : OUTCOME_UNKNOWN;
    if (verdict->uniqueness == VERDICT_UNIQUE)
        met = intended_met(puzzle, verdict->solutions[0]) ? OUTCOME_FOUND : OUTCOME_NONE;
    else if (verdict->uniqueness == VERDICT_MULTIPLE || (verdict->partly_read && job->call->json))
        met = intended_solve(job->solver, puzzle, &job->budget, NULL);
    int_list ids = met == OUTCOME_NONE ? diagnose_disagreements(puzzle) : (int_list){0};
    if (job->call->json && met != OUTCOME_UNKNOWN) {
        json_bool(&job->out, "intended", met == OUTCOME_FOUND);
    } else if (met == OUTCOME_FOUND) {
        bool alone = verdict->uniqueness == VERDICT_UNIQUE;
        text_add(&job->out, alone ? ", as intended" : ", the intended one among them");
    } else if (met == OUTCOME_NONE) {
        text_add(&job->out, verdict->solution_count ? ", but not the intended solution" : "");
        if (ids.count > 0) {
            text_add(&job->out, "; the intended solution disagrees with ");
            clue_id_spell(puzzle, ids.items[0], &job->out);
            text_add(&job->out, ids.count > 1 ? " and more" : "");
        }
    }
    LIST_FREE(ids);
    return met != OUTCOME_NONE;
}

static enum status add_details(struct job *job, const struct verdict *verdict)
{
    struct call *call = job->call;
    bool asked = option_given(&call->options, OPTION_WHY), alone = job->alone;
    if (!call->json && verdict->uniqueness == VERDICT_MULTIPLE && (asked || alone))
        plain_draw_pair(job->puzzle, verdict->solutions[0], verdict->solutions[1], call->style,
                        &job->out);
    if (asked)
        return add_reasons(job, verdict) ? STATUS_OK : STATUS_UNKNOWN;
    if (alone && call->on_terminal && !verdict_is_withheld(verdict)) {
        if (job->budget.deadline == 0)
            job->budget.deadline = seconds_now() + unasked_seconds;
        if (!add_reasons(job, verdict) && !option_given(&call->options, OPTION_TIMEOUT))
            text_add(&job->out, "With --why it takes as long as it needs.\n");
    }
    return STATUS_OK;
}

static enum status check(struct job *job)
{
    struct checking *checking = job->context;
    struct verdict verdict = job_verdict(job);
    enum status status = verdict_status(verdict.uniqueness);
    int tally = (int)verdict.uniqueness;
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
    } else {
        job_add_label(job);
        text_add(&job->out, verdict_words(&verdict));
    }
    if (job->puzzle->intended && !add_intention(job, &verdict) && status == STATUS_OK) {
        status = STATUS_NEGATIVE;
        tally = TALLY_UNINTENDED;
    }
    checking->tallies[tally]++;
    if (!job->call->json) {
        struct text caveat = {0};
        verdict_add_caveat(&verdict, job->puzzle, &caveat);
        job_add_prose(job, 2, "%s", text_string(&caveat));
        text_free(&caveat);
    }
    status = status_worse(status, add_details(job, &verdict));
    if (option_given(&job->call->options, OPTION_WHY))
        job->result = profile_new(job, &verdict, true);
    else if (job->call->json)
        json_end(&job->out);
    verdict_free(&verdict);
    return status;
}

/* Ends the report of `check --why` with the line that `info` would print. */
static enum status add_profile(struct job *job)
{
    profile_compare(job->result, &((struct checking *)job->context)->originals, job->number);
    if (job->call->json) {
        profile_add_json(job->result, &job->out);
        json_end(&job->out);
    } else {
        text_add(&job->out, "In short: ");
        profile_add_words(job->result, job->puzzle, &job->out);
        text_add(&job->out, "\n");
    }
    return STATUS_OK;
}

static void print_summary(struct call *call, const _Atomic int64_t *tallies)
{
    static const int order[] = {VERDICT_UNIQUE, TALLY_UNINTENDED, VERDICT_MULTIPLE, VERDICT_NONE,
                                VERDICT_UNKNOWN};
    static const char *const words[] = {
        "unique",           "not as intended", "with multiple solutions",
        "with no solution", "unknown",         "unreadable"};
    int64_t left = call->progress.finished;
    struct text out = {0};
    text_format(&out, "%" PRId64 " puzzles", left);
    for (int i = 0, shown = 0; left > 0; i++) {
        int64_t count = i < COUNT_OF(order) ? tallies[order[i]] : left;
        if (count > 0)
            text_format(&out, "%s %" PRId64 " %s", shown++ ? "," : ":", count, words[i]);
        left -= count;
    }
    text_add(&out, "\n");
    call_print(call, &out);
}

enum status check_run(struct call *call)
{
    struct checking checking = {0};
    struct task task = {check, .context = &checking, .looks_ahead = true,
                        .collect = option_given(&call->options, OPTION_WHY) ? add_profile : NULL};
    enum status status = batch_run(call, &task);
    originals_free(&checking.originals);
    if (!call->json && call->progress.finished > 1 && !call_abandoned(call))
        print_summary(call, checking.tallies);
    return status;
}
