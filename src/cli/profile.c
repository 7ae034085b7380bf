#include "cli/profile.h"

#include <inttypes.h>

#include "base/hash.h"
#include "cli/verdicts.h"
#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"
#include "puzzle/symmetry.h"

/* All that stands on the board, whether or not it could be taken away. */
static int count_clues(const struct puzzle *puzzle)
{
    int count = 0;
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        count += constraint ? constraint->type->form != FORM_GLOBAL : puzzle->clues[id] != NO_CLUE;
    }
    return count;
}

struct profile *profile_new(struct job *job, const struct verdict *verdict, bool grades)
{
    struct puzzle judged = job_judged_puzzle(job);
    if (!solver_finds_partly_read(job->solver, &judged, &job->budget))
        judged = puzzle_as_read(&judged);
    struct profile profile = {.verdict = {verdict->uniqueness, .partly_read = verdict->partly_read,
                                          .as_read = verdict->as_read},
                              .clues = count_clues(job->puzzle),
                              .symmetry = puzzle_symmetry(job->puzzle),
                              .fingerprint = puzzle_fingerprint(&judged)};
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
    if (assessment.grade == GRADE_NONE) {
        json_string(out, "grade", NULL);
        json_string(out, "rating", NULL);
    } else {
        json_string(out, "grade", grade_name(assessment.grade));
        json_tenths(out, "rating", assessment.rating);
    }
    json_string(out, "hardest", assessment.hardest ? assessment.hardest->id : NULL);
    json_number(out, "clues", (uint64_t)profile->clues);
    json_string(out, "symmetry", symmetry_name(profile->symmetry));
    if (profile->duplicate_of)
        json_number(out, "duplicate_of", (uint64_t)profile->duplicate_of);
    else
        json_string(out, "duplicate_of", NULL);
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
