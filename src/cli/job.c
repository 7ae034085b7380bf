#include "cli/batch.h"

#include <limits.h>
#include <string.h>

#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"

enum status job_say(struct job *job, enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->place.cause, sizeof job->place.cause, format, arguments);
    va_end(arguments);
    message_add(&job->place, &job->messages);
    return status;
}

void job_add_label(struct job *job)
{
    job->place.cause[0] = '\0';
    error_describe(&job->place, &job->out);
    if (job->puzzle->title) {
        text_add_printable(&job->out, job->puzzle->title);
        text_add(&job->out, ": ");
    }
}

static int width_in_bytes(const char *text, size_t length, const void *context)
{
    (void)text, (void)context;
    return (int)length;
}

void job_add_prose(struct job *job, int indent, const char *format, ...)
{
    struct text words = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&words, format, arguments);
    va_end(arguments);
    repertoire_spell(job->call->style.repertoire, text_string(&words), &line);
    text_free(&words);
    int width = job->call->on_terminal ? job->call->style.width : INT_MAX;
    const char *above = text_string(&job->out);
    int column = 0;
    while (column < job->out.length && above[job->out.length - column - 1] != '\n')
        column++;
    for (const char *rest = text_string(&line);; rest++, column = indent) {
        size_t length = line_break(rest, width - column, width_in_bytes, NULL);
        length += strcspn(rest + length, " "); /* A word that is too long is kept whole. */
        text_add_bytes(&job->out, rest, length);
        rest += length;
        text_format(&job->out, "\n%*s", *rest ? indent : 0, "");
        if (!*rest)
            break;
    }
    text_free(&line);
}

void job_draw(struct job *job, const slot_value *solution, const int_list *ids, enum flag flag)
{
    struct scene scene = scene_new(job->puzzle);
    if (solution)
        scene_add_solution(&scene, solution, INK_MARK);
    if (ids)
        scene_flag_ids(&scene, ids, flag);
    plain_draw(&scene, job->call->style, &job->out);
    scene_free(&scene);
}

struct puzzle job_judged_puzzle(const struct job *job)
{
    return option_given(&job->call->options, OPTION_AS_READ) ? puzzle_as_read(job->puzzle)
                                                             : *job->puzzle;
}

struct verdict job_verdict(struct job *job)
{
    struct puzzle judged = job_judged_puzzle(job);
    return verdict_judge(job->solver, &judged, &job->budget);
}

static void spell_withheld(const struct puzzle *puzzle, enum uniqueness as_read, struct text *out)
{
    verdict_spell_withheld(puzzle, as_read, out);
    text_format(out, " State the rest under `constraints:`, %s. --as-read goes by what was read.",
                puzzle->unread ? "then delete `unread:`"
                               : "or add `all_rules_stated: true` if there is none");
}

void job_say_withheld(struct job *job, enum uniqueness as_read)
{
    job->place.cause[0] = '\0';
    error_describe(&job->place, &job->messages);
    text_add(&job->messages, "unknown. ");
    spell_withheld(job->puzzle, as_read, &job->messages);
    text_add(&job->messages, "\n");
}

bool job_refuses_partly_read(struct job *job)
{
    struct puzzle judged = job_judged_puzzle(job);
    if (!puzzle_may_have_other_rules(&judged))
        return false;
    struct verdict verdict = job_verdict(job);
    bool refuses = verdict_is_withheld(&verdict);
    if (refuses)
        job_say_withheld(job, verdict.as_read);
    if (refuses && job->call->json) {
        verdict_begin_json(job, &verdict);
        json_end(&job->out);
    }
    verdict_free(&verdict);
    return refuses;
}

void verdict_add_json(const struct verdict *verdict, struct text *out)
{
    json_text(out, "verdict", uniqueness_name(verdict->uniqueness));
    if (verdict->partly_read)
        json_text(out, "as_read", uniqueness_name(verdict->as_read));
}

void grade_add_json(enum grade grade, int rating, struct text *out)
{
    json_text(out, "grade", grade == GRADE_NONE ? NULL : grade_name(grade));
    if (grade == GRADE_NONE)
        json_text(out, "rating", NULL);
    else
        json_literal(out, "rating", word_format("%d.%d", rating / 10, rating % 10).text);
}

void verdict_begin_json(struct job *job, const struct verdict *verdict)
{
    json_begin(&job->out, job->puzzle);
    verdict_add_json(verdict, &job->out);
    json_open_list(&job->out, "solutions");
    for (int i = 0; i < verdict->solution_count; i++)
        json_grid(&job->out, NULL, job->puzzle, verdict->solutions[i]);
    json_close_list(&job->out);
}

const char *verdict_words(const struct verdict *verdict)
{
    static const char *const words[] = {
        [VERDICT_UNKNOWN] = "unknown: time ran out",
        [VERDICT_NONE] = "no solution",
        [VERDICT_UNIQUE] = "unique",
        [VERDICT_MULTIPLE] = "multiple solutions",
    };
    return verdict_is_withheld(verdict) ? "unknown" : words[verdict->uniqueness];
}

void verdict_add_caveat(const struct verdict *verdict, const struct puzzle *puzzle,
                        struct text *out)
{
    if (verdict_is_withheld(verdict)) {
        text_add(out, ". ");
        spell_withheld(puzzle, verdict->as_read, out);
    } else if (puzzle->unread) {
        text_add(out, " (by the rules that were read; the rest was not checked)");
    } else if (puzzle->rules) {
        text_add(out, " (the text of its rules was not checked)");
    }
}

enum status verdict_status(enum uniqueness uniqueness)
{
    if (uniqueness == VERDICT_UNKNOWN)
        return STATUS_UNKNOWN;
    return uniqueness == VERDICT_UNIQUE ? STATUS_OK : STATUS_NEGATIVE;
}

enum status verdict_qualify_solution(struct job *job, const struct verdict *verdict)
{
    enum status status = verdict_status(verdict->uniqueness);
    if (verdict->uniqueness == VERDICT_UNIQUE)
        return status;
    if (verdict->uniqueness == VERDICT_MULTIPLE)
        return job_say(job, STATUS_OK, "this solution is not the only one");
    if (verdict->solution_count > 0)
        return job_say(job, status, "time ran out, so this solution may not be the only one");
    return job_say(job, status, "%s", verdict_words(verdict));
}

bool job_can_set(struct job *job, const char *treated)
{
    const struct kind *kind = job->puzzle->kind;
    if (!kind_can_be_set(kind))
        job_say(job, STATUS_ERROR, "a %s puzzle cannot be %s: no clue changes its one solution",
                kind->name, treated);
    else if (!puzzle_is_playable(job->puzzle))
        job_say(job, STATUS_ERROR, "a %s board larger than %dx%d cannot be %s", kind->name,
                kind->largest_side, kind->largest_side, treated);
    return kind_can_be_set(kind) && puzzle_is_playable(job->puzzle);
}

struct puzzle *job_copy_with_symmetry(struct job *job)
{
    const struct options *options = &job->call->options;
    struct error error = {0};
    if (!symmetry_suits(options->symmetry, job->puzzle->kind, job->puzzle->size, &error)) {
        job_say(job, STATUS_ERROR, "%s", error.cause);
        return NULL;
    }
    struct puzzle *copy = puzzle_copy(job->puzzle);
    if (option_given(options, OPTION_SYMMETRY))
        copy->symmetry = options->symmetry;
    return copy;
}
