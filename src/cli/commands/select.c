/* `select`: filters, sorts and picks puzzles, and passes each document on as it was written. */
#include <ctype.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/info.h"
#include "formats/yaml/document.h"
#include "kinds/kinds.h"

enum { HELD_LIMIT = 256 * MEBIBYTE };

/* A puzzle that has passed the filters, and waits for --sort or --pick. */
struct candidate {
    struct text text;
    char *title; /* NULL unless the puzzles are sorted by title. */
    int64_t key; /* The puzzles are sorted by this first. */
    int64_t number;
};

struct selection {
    struct originals originals;
    struct text heading;
    LIST(struct candidate) held;
    int64_t held_bytes, passed;
    bool full;
};

static bool is_sorted_by(const struct options *options, enum sort_key key)
{
    return option_given(options, OPTION_SORT) && options->sort == key;
}

/* Puts the puzzle's original text in the job's output; sift() later prints or discards it. */
static void keep_document(struct job *job, const struct entry *entry)
{
    struct selection *selection = job->context;
    if (job->call->json)
        return;
    if (job->number == 1 && job->call->options.argument_count == 1)
        document_write_pack(entry->pack_name, entry->pack_note, &selection->heading);
    if (entry->text)
        text_format(&job->out, "%s%s", split_has_marker(entry->text) ? "" : DOCUMENT_START,
                    entry->text);
    else
        document_write_in_pack(job->puzzle, &job->out);
    if (entry->text && !node_find(entry->document, "kind")) { /* Write out the implied kind. */
        spelling keys = spelling_of(job->puzzle);
        for (int i = 0; i < keys.count; i++)
            if (strcmp(keys.items[i].name.text, "kind") == 0)
                splice_key(&job->out, &keys.items[i], &keys);
        spelling_free(&keys);
    }
}

static enum status measure(struct job *job)
{
    const struct options *options = &job->call->options;
    bool grades = options->given & (WITH(OPTION_GRADE) | WITH(OPTION_TECHNIQUE)) ||
                  is_sorted_by(options, SORT_RATING) || job->call->json;
    struct verdict verdict = {0};
    if (grades || option_given(options, OPTION_UNIQUE))
        verdict = job_verdict(job);
    struct profile *profile = job->result = profile_new(job, &verdict, grades);
    bool unknown = profile->assessment.out_of_time ||
                   (option_given(options, OPTION_UNIQUE) && verdict.uniqueness == VERDICT_UNKNOWN);
    if (verdict_is_withheld(&verdict))
        job_say_withheld(job, verdict.as_read);
    else if (unknown)
        job_say(job, STATUS_UNKNOWN, "unknown: time ran out");
    verdict_free(&verdict);
    return unknown ? STATUS_UNKNOWN : STATUS_OK;
}

static bool passes(const struct options *options, const struct profile *profile)
{
    const struct technique *hardest = profile->assessment.hardest;
    return (!option_given(options, OPTION_GRADE) || profile->assessment.grade == options->grade) &&
           (!options->technique || (hardest && strcmp(hardest->id, options->technique) == 0)) &&
           (!option_given(options, OPTION_UNIQUE) ||
            profile->verdict.uniqueness == VERDICT_UNIQUE) &&
           (!option_given(options, OPTION_DISTINCT) || !profile->duplicate_of);
}

/* Keeps a puzzle to be sorted or picked later. One with no rating or no title sorts last. */
static enum status hold(struct job *job, const struct profile *profile)
{
    struct selection *selection = job->context;
    const struct options *options = &job->call->options;
    struct candidate candidate = {.number = job->number};
    if (is_sorted_by(options, SORT_TITLE))
        candidate.key = !(candidate.title = string_copy(job->puzzle->title));
    else if (is_sorted_by(options, SORT_SIZE))
        candidate.key = puzzle_cells(job->puzzle);
    else if (is_sorted_by(options, SORT_RATING))
        candidate.key = profile->assessment.grade ? profile->assessment.rating : INT64_MAX;
    text_add(&candidate.text, job->out.bytes);
    LIST_PUSH(selection->held, candidate);
    selection->held_bytes += candidate.text.capacity;
    selection->full = selection->held_bytes > HELD_LIMIT;
    job->ends_batch = selection->full || (!option_given(options, OPTION_SORT) &&
                                          selection->held.count >= picks_last(options->pick));
    if (selection->full)
        return job_say(job, STATUS_ERROR, "too much to sort or pick from: the limit is %d MiB",
                       HELD_LIMIT / MEBIBYTE);
    return STATUS_OK;
}

static void pass_on(struct call *call, struct selection *selection, const struct text *text)
{
    if (selection->passed++ == 0)
        call_write(call, &selection->heading);
    call_write(call, text);
}

static enum status sift(struct job *job)
{
    struct selection *selection = job->context;
    const struct options *options = &job->call->options;
    struct profile *profile = job->result;
    enum status status = STATUS_OK;
    if (option_given(options, OPTION_DISTINCT) || job->call->json)
        profile_compare(profile, &selection->originals, job->number);
    if (job->call->json)
        profile_add_json_line(profile, job->puzzle, &job->out);
    if (passes(options, profile) && !selection->full) {
        if (options->given & (WITH(OPTION_SORT) | WITH(OPTION_PICK)))
            status = hold(job, profile);
        else
            pass_on(job->call, selection, &job->out);
    }
    text_clear(&job->out);
    return status;
}

/* Compares titles regardless of letter case, and with "No. 2" before "No. 10". */
static int title_compare(const char *one, const char *other)
{
    for (size_t digits = 0; *one || *other; one++, other++, digits -= digits > 0) {
        if (digits == 0 && isdigit((unsigned char)*one) && isdigit((unsigned char)*other)) {
            digits = strspn(one, DIGITS);
            if (digits != strspn(other, DIGITS))
                return digits < strspn(other, DIGITS) ? -1 : 1;
        }
        int order = tolower((unsigned char)*one) - tolower((unsigned char)*other);
        if (order != 0)
            return order;
    }
    return 0;
}

static int compare(const void *first, const void *second)
{
    const struct candidate *one = first, *other = second;
    int order = (one->key > other->key) - (one->key < other->key);
    if (order == 0 && one->title)
        order = title_compare(one->title, other->title);
    return order ? order : (one->number > other->number) - (one->number < other->number);
}

static void pass_picks(struct call *call, struct selection *selection)
{
    int count = selection->held.count;
    if (count > 0)
        qsort(selection->held.items, (size_t)count, sizeof *selection->held.items, compare);
    const char *picks = call->options.pick ? call->options.pick : "1-";
    bool beyond = false;
    for (struct pick pick; picks_next(&picks, &pick);) {
        beyond |= (pick.last == PICK_TO_END ? pick.first : pick.last) > count;
        for (int i = pick.first; i <= MIN(pick.last, count); i++)
            pass_on(call, selection, &selection->held.items[i - 1].text);
    }
    if (beyond && count > 0)
        call_say(call, STATUS_OK, "warning: there %s only %d to pick from",
                 count == 1 ? "is" : "are", count);
}

static bool is_technique(const char *id)
{
    for (int i = 0; kinds[i]; i++)
        if ((kinds[i]->ladder && technique_named(kinds[i]->ladder, id)) ||
            (kinds[i]->variant_ladder && technique_named(kinds[i]->variant_ladder, id)))
            return true;
    return false;
}

enum status select_run(struct call *call)
{
    const char *technique = call->options.technique;
    if (technique && !is_technique(technique))
        return call_refuse(call, "'%s' is no technique; 'quadrille info' names each puzzle's",
                           technique);
    struct selection selection = {0};
    struct task task = {
        .run = measure, .adopt = keep_document, .collect = sift, .context = &selection};
    enum status status = batch_run(call, &task);
    if (!selection.full && !call_abandoned(call))
        pass_picks(call, &selection);
    if (selection.passed == 0 && status == STATUS_OK && !call_abandoned(call))
        status = call_say(call, STATUS_NEGATIVE, "no puzzle is selected");
    for (int i = 0; i < selection.held.count; i++) {
        text_free(&selection.held.items[i].text);
        free(selection.held.items[i].title);
    }
    LIST_FREE(selection.held);
    text_free(&selection.heading);
    originals_free(&selection.originals);
    return status;
}
