#include "cli/commands/info.h"

#include <inttypes.h>

#include "cli/commands/commands.h"
#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"

struct profile *profile_new(struct job *job, const struct verdict *verdict, bool grades)
{
    struct puzzle judged = job_judged_puzzle(job);
    bool partly_read = grades ? verdict->partly_read
                              : solver_finds_partly_read(job->solver, &judged, &job->budget);
    if (!partly_read)
        judged = puzzle_as_read(&judged);
    struct profile profile = {.verdict = {verdict->uniqueness, .partly_read = verdict->partly_read,
                                          .as_read = verdict->as_read},
                              .symmetry = puzzle_symmetry(job->puzzle),
                              .fingerprint = puzzle_fingerprint(&judged)};
    for (clue_id id = 0; id < puzzle_clue_ids(&judged); id++) {
        const struct constraint *constraint = puzzle_constraint(&judged, id);
        profile.clues +=
            constraint ? constraint->type->form != FORM_GLOBAL : judged.clues[id] != NO_CLUE;
    }
    if (grades)
        profile.assessment = assess(job->puzzle, verdict, &job->budget);
    return CLONE(&profile, 1);
}

void profile_compare(struct profile *profile, struct originals *originals, int64_t number)
{
    int row = hash_set_add(&originals->fingerprints, profile->fingerprint);
    if (row < originals->numbers.count)
        profile->duplicate_of = originals->numbers.items[row];
    else
        LIST_PUSH(originals->numbers, number);
}

void originals_free(struct originals *originals)
{
    row_set_free(&originals->fingerprints);
    LIST_FREE(originals->numbers);
}

void profile_add_json(const struct profile *profile, struct text *out)
{
    struct assessment assessment = profile->assessment;
    grade_add_json(assessment.grade, assessment.rating, out);
    json_text(out, "hardest", assessment.hardest ? assessment.hardest->id : NULL);
    json_number(out, "clues", (uint64_t)profile->clues);
    json_text(out, "symmetry", symmetry_name(profile->symmetry));
    if (profile->duplicate_of)
        json_number(out, "duplicate_of", (uint64_t)profile->duplicate_of);
    else
        json_text(out, "duplicate_of", NULL);
}

void profile_add_json_line(const struct profile *profile, const struct puzzle *puzzle,
                           struct text *out)
{
    json_begin(out, puzzle);
    verdict_add_json(&profile->verdict, out);
    profile_add_json(profile, out);
    json_end(out);
}

void profile_add_words(const struct profile *profile, const struct puzzle *puzzle, struct text *out)
{
    static const char *const symmetries[SYMMETRIES] = {"no",       "rotational",   "mirror",
                                                       "diagonal", "quarter-turn", "two-mirror"};
    struct assessment assessment = profile->assessment;
    if (assessment.grade != GRADE_NONE) {
        text_format(out, "%s %d.%d", grade_name(assessment.grade), assessment.rating / 10,
                    assessment.rating % 10);
        if (puzzle->grade != GRADE_NONE && puzzle->grade != assessment.grade)
            text_format(out, " (stated %s)", grade_name(puzzle->grade));
        text_add(out, ", ");
    } else if (assessment.out_of_time && profile->verdict.uniqueness == VERDICT_UNIQUE) {
        text_add(out, "not graded in time, ");
    }
    if (assessment.hardest)
        text_format(out, "%s, ", assessment.hardest->id);
    text_format(out, "%d %s%s, %s symmetry", profile->clues, puzzle->kind->clue_noun,
                plural(profile->clues), symmetries[profile->symmetry]);
    if (profile->duplicate_of)
        text_format(out, ", repeats no. %" PRId64, profile->duplicate_of);
}

static enum status measure(struct job *job)
{
    struct verdict verdict = job_verdict(job);
    struct profile *profile = job->result = profile_new(job, &verdict, true);
    verdict_free(&verdict);
    return profile->assessment.out_of_time ? STATUS_UNKNOWN : STATUS_OK;
}

static enum status report(struct job *job)
{
    struct profile *profile = job->result;
    profile_compare(profile, job->context, job->number);
    if (job->call->json) {
        profile_add_json_line(profile, job->puzzle, &job->out);
    } else {
        text_format(&job->out, "%3" PRId64 "  ", job->number);
        job_add_label(job);
        text_format(&job->out, "%s, ", verdict_words(&profile->verdict));
        profile_add_words(profile, job->puzzle, &job->out);
        verdict_add_caveat(&profile->verdict, job->puzzle, &job->out);
        text_add(&job->out, "\n");
    }
    return STATUS_OK;
}

enum status info_run(struct call *call)
{
    struct originals originals = {0};
    struct task task = {.run = measure, .collect = report, .context = &originals};
    enum status status = batch_run(call, &task);
    originals_free(&originals);
    return status;
}
