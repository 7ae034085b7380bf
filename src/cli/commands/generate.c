/* `generate`: new puzzles of a given size and grade. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"
#include "kinds/kinds.h"
#include "solver/generate.h"

static bool refuse_kind(const char *name, struct error *error)
{
    struct text names = {0};
    for (const struct kind *const *kind = kinds; *kind; kind++)
        if ((*kind)->recipe)
            text_format(&names, "%s%s", names.length > 0 ? ", " : "", (*kind)->name);
    text_add(&names, ", and VARIANT one of ");
    variants_spell(&names);
    fail(error, "KIND is one of %s; not '%s'", text_string(&names), name);
    text_free(&names);
    return false;
}

static bool find_technique(struct generator_parameters *parameters, const char *id,
                           struct error *error)
{
    parameters->technique = technique_named(parameters_ladder(parameters), id);
    if (parameters->technique)
        return true;
    technique_list ladder = techniques_of(parameters_ladder(parameters));
    struct text names = {0};
    for (int i = 0; i < ladder.count; i++)
        text_format(&names, "%s%s", i > 0 ? ", " : "", ladder.items[i]->id);
    fail(error, "--technique for %s is one of %s", parameters_name(parameters),
         text_string(&names));
    text_free(&names);
    LIST_FREE(ladder);
    return false;
}

static bool read_pattern(const struct options *options,
                         const struct generator_parameters *parameters, struct pattern *pattern,
                         struct error *error)
{
    if (parameters->variant)
        return fail(error, "--pattern is for a plain kind, such as %s; not for %s",
                    parameters->kind->name, parameters->variant->name);
    if (option_given(options, OPTION_SYMMETRY))
        return fail(error, "--pattern says where the clues go, so it takes no --symmetry");
    if (!pattern_file_read(options->pattern, parameters->kind, pattern, error))
        return false;
    struct size size = pattern->draft->size;
    return !option_given(options, OPTION_SIZE) || size_equal(options->size, size) ||
           fail(error, "--size is %dx%d, but the pattern is %dx%d", options->size.rows,
                options->size.columns, size.rows, size.columns);
}

/* Reads the options into parameters. Without --grade, the grade is that of --technique; failing
 * that it is any grade for a pattern, and otherwise medium, or easy on a board too small for
 * medium. */
static bool read_parameters(const struct options *options, struct pattern *pattern,
                            struct generator_parameters *parameters, struct error *error)
{
    if (!parameters_named(options->arguments[0], parameters))
        return refuse_kind(options->arguments[0], error);
    if (options->pattern && !read_pattern(options, parameters, pattern, error))
        return false;
    if (options->pattern)
        *parameters = parameters_for_pattern(pattern, GRADE_NONE, 0);
    else if (option_given(options, OPTION_SIZE))
        parameters->size = options->size;
    parameters->seed = option_given(options, OPTION_SEED) ? options->seed : random_fresh_seed();
    if (option_given(options, OPTION_SYMMETRY))
        parameters->symmetry = options->symmetry;
    if (options->technique && !find_technique(parameters, options->technique, error))
        return false;
    if (option_given(options, OPTION_GRADE))
        parameters->grade = options->grade;
    else if (parameters->technique)
        parameters->grade = parameters->technique->grade;
    else if (!parameters_check(parameters, error))
        parameters->grade = GRADE_EASY;
    return parameters_check(parameters, error);
}

static enum status make_puzzle(struct job *job)
{
    struct generator_parameters parameters = *(const struct generator_parameters *)job->context;
    struct error error = {0};
    /* The first puzzle uses the given seed. The others use hashes of it, so that seeds 1 and 2
     * share no puzzle. Those are cut to 53 bits, which any reader of JSON holds exactly. */
    struct random random = {random_next(&(struct random){parameters.seed}) + (uint64_t)job->index};
    if (job->index > 0)
        parameters.seed = random_next(&random) >> 11;
    job->puzzle = generate(&parameters, &job->budget, &error);
    if (!job->puzzle)
        return job_say(job, budget_spent(&job->budget) ? STATUS_UNKNOWN : STATUS_NEGATIVE, "%s",
                       error.cause);
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        json_text(&job->out, "grade", grade_name(job->puzzle->grade));
        json_text(&job->out, "seed", word_format("%" PRIu64, parameters.seed).text);
        json_end(&job->out);
    } else {
        document_write_in_pack(job->puzzle, &job->out);
        text_format(&job->out, "# Seed %" PRIu64 ".\n", parameters.seed);
    }
    return STATUS_OK;
}

enum status generate_run(struct call *call)
{
    if (call_source_replaced(call, 1) != NO_ARGUMENT)
        return call_refuse_replacing(call);
    struct generator_parameters parameters;
    struct error error = {0};
    struct pattern pattern = {0};
    struct task task = {.run = make_puzzle,
                        .progress = "{percent}% of this attempt",
                        .context = &parameters,
                        .repeats = call->options.count};
    enum status status = read_parameters(&call->options, &pattern, &parameters, &error)
                             ? batch_run(call, &task)
                             : call_report(call, &error);
    pattern_free(&pattern);
    return status;
}
