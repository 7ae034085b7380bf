/* `check`: whether each puzzle has exactly one solution, and the one that its setter intends. */
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/commands/check_why.h"
#include "cli/profile.h"
#include "cli/verdicts.h"
#include "formats/yaml/json.h"
#include "puzzle/names.h"
#include "solver/diagnosis.h"
#include "solver/intended.h"

/* A job's tally is its verdict plus 1, or this. */
enum { TALLY_UNINTENDED = VERDICT_MULTIPLE + 2 };

/* Reasons that nobody asked for should not keep anybody waiting. */
static const double unasked_seconds = 2;

/* False if the intended solution is not among the puzzle's. */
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
        return why_add(job, verdict) ? STATUS_OK : STATUS_UNKNOWN;
    if (alone && call->on_terminal && !verdict_is_withheld(verdict)) {
        if (job->budget.deadline == 0)
            job->budget.deadline = seconds_now() + unasked_seconds;
        if (!why_add(job, verdict) && !option_given(&call->options, OPTION_TIMEOUT))
            text_add(&job->out, "With --why it takes as long as it needs.\n");
    }
    return STATUS_OK;
}

static void end_verdict_line(struct job *job, const struct verdict *verdict)
{
    struct text caveat = {0};
    verdict_add_caveat(verdict, job->puzzle, &caveat);
    job_add_prose(job, 2, "%s", text_string(&caveat));
    text_free(&caveat);
}

static enum status check(struct job *job)
{
    struct verdict verdict = job_verdict(job);
    enum status status = verdict_status(verdict.uniqueness);
    job->tally = (int)verdict.uniqueness + 1;
    if (job->call->json) {
        verdict_begin_json(job, &verdict);
    } else {
        job_add_label(job);
        text_add(&job->out, verdict_words(&verdict));
    }
    if (job->puzzle->intended && !add_intention(job, &verdict) && status == STATUS_OK) {
        status = STATUS_NEGATIVE;
        job->tally = TALLY_UNINTENDED;
    }
    if (!job->call->json)
        end_verdict_line(job, &verdict);
    status = status_worse(status, add_details(job, &verdict));
    if (option_given(&job->call->options, OPTION_WHY))
        job->result = profile_new(job, &verdict, true);
    else if (job->call->json)
        json_end(&job->out);
    verdict_free(&verdict);
    return status;
}

/* With --why, the line of `info` comes last. */
static enum status add_profile(struct job *job)
{
    profile_compare(job->result, job->context, job->number);
    if (job->call->json) {
        profile_add_json(job->result, &job->out);
        json_end(&job->out);
    } else {
        text_add(&job->out, "In short: ");
        profile_add_words(job->result, job->puzzle, &job->out);
        text_add(&job->out, "\n");
    }
    free(job->result);
    return STATUS_OK;
}

static void print_summary(struct call *call, const struct batch_summary *summary)
{
    const struct {
        int64_t count;
        const char *words;
    } parts[] = {
        {summary->tallies[VERDICT_UNIQUE + 1], "unique"},
        {summary->tallies[TALLY_UNINTENDED], "not as intended"},
        {summary->tallies[VERDICT_MULTIPLE + 1], "with multiple solutions"},
        {summary->tallies[VERDICT_NONE + 1], "with no solution"},
        {summary->tallies[VERDICT_UNKNOWN + 1], "unknown"},
        {summary->unreadable, "unreadable"},
    };
    struct text out = {0};
    text_format(&out, "%" PRId64 " puzzles", summary->puzzles);
    for (int i = 0, shown = 0; i < COUNT_OF(parts); i++)
        if (parts[i].count > 0)
            text_format(&out, "%s %" PRId64 " %s", shown++ ? "," : ":", parts[i].count,
                        parts[i].words);
    text_add(&out, "\n");
    call_print(call, &out);
}

enum status check_run(struct call *call)
{
    struct originals originals = {0};
    struct task task = {.run = check, .looks_ahead = !call->json};
    if (option_given(&call->options, OPTION_WHY)) {
        task.collect = add_profile;
        task.context = &originals;
    }
    struct batch_summary summary = batch_run(call, &task);
    originals_free(&originals);
    if (!call->json && summary.puzzles > 1 && !call_abandoned(call))
        print_summary(call, &summary);
    return summary.status;
}
