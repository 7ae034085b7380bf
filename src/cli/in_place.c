#include "cli/in_place.h"

#include <string.h>

#include "formats/rewrite.h"
#include "formats/text/input.h"
#include "formats/text/limits.h"
#include "formats/yaml/document.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* A sudoku on one line grows about fivefold when it is solved. */
enum { RESULTS_LIMIT = 8 * PACK_FILE_LIMIT };

bool in_place_begin(struct in_place *in_place, struct call *call, const struct writer *writer)
{
    int argument = call_source_replaced(call, 0);
    *in_place = (struct in_place){.call = call, .writer = writer, .argument = argument};
    struct error error = {0};
    if (!writer)
        call_refuse_replacing(call);
    else if (call_source_replaced(call, argument + 1) != NO_ARGUMENT)
        call_refuse(call, "%s is a source twice over, so it has two results", call->options.output);
    else if (!input_load(call->options.output, PACK_FILE_LIMIT, &in_place->old, &error))
        call_report(call, &error);
    else
        return true;
    return false;
}

void in_place_count(struct in_place *in_place, int64_t offset, const struct text *result)
{
    if (in_place->length == 0)
        in_place->start = offset;
    in_place->length += result->length;
}

/* The setter's answer gives way only to a solution, and only if it is none itself. */
static void keep_answer(const struct puzzle *old, struct puzzle *result, struct text *remarks)
{
    if (!old->intended)
        return;
    if (!result->intended || rules_won(result, old->intended)) {
        free(result->intended);
        result->intended = marks_copy(old, old->intended);
    } else if (!marks_agree(old, old->intended, result->intended)) {
        text_add(remarks, "# The solution was:\n");
        for (int row = 0; row < old->size.rows; row++) {
            text_add(remarks, "#   ");
            row_spell(old, old->intended, row, remarks);
            text_add(remarks, "\n");
        }
    }
}

/* Takes the next document off the YAML results, where the command's remarks follow its keys. */
static struct puzzle *next_result(const struct entry *old, struct text *remarks, void *context)
{
    const char **rest = context, *start = *rest;
    const char *next = strstr(start, "\n" DOCUMENT_START);
    *rest = next ? next + 1 : start + strlen(start);
    char *document = string_format("%.*s", (int)(*rest - start), start);
    const char *comments = strstr(document, "\n#");
    text_add(remarks, comments ? comments + 1 : "");
    struct puzzle *result = spelling_parse(document);
    if (result)
        keep_answer(old->puzzle, result, remarks);
    free(document);
    return result;
}

/* Only `convert` writes another format, and it changes no puzzle. */
static struct puzzle *no_change(const struct entry *old, struct text *remarks, void *context)
{
    (void)old, (void)remarks, (void)context;
    return NULL;
}

static bool work_in(const struct in_place *in_place, struct rewrite *rewrite, const char *results,
                    struct error *error)
{
    if (strcmp(text_string(&rewrite->old), text_string(&in_place->old)) != 0) {
        error_set_file(error, rewrite->path);
        return fail(error, "another program has changed it meanwhile");
    }
    char *above = string_format("%.*s", (int)in_place->start, results);
    const char *own = results + in_place->start, *below = own + in_place->length;
    rewrite->above = *above ? above : NULL;
    rewrite->below = *below ? below : NULL;
    bool written =
        rewrite_commit(rewrite, in_place->writer,
                       in_place->writer == YAML_WRITER ? next_result : no_change, &own, error);
    free(above);
    return written;
}

static bool commit(const struct in_place *in_place, struct error *error)
{
    struct call *call = in_place->call;
    struct text results = {0};
    struct rewrite rewrite = {0};
    bool loaded = input_load(call->output.temporary, RESULTS_LIMIT, &results, error);
    replacement_abandon(&call->output);
    bool written = loaded &&
                   rewrite_begin(&rewrite, call->options.output, call->options.kind, error) &&
                   work_in(in_place, &rewrite, results.bytes, error);
    rewrite_end(&rewrite);
    text_free(&results);
    return written;
}

enum status in_place_end(struct in_place *in_place, enum status status)
{
    struct call *call = in_place->call;
    struct error error = {0};
    call_flush(call);
    if (!call_is_whole(call, status)) {
        call_leave_output(call);
    } else if (!commit(in_place, &error)) {
        status = call_report(call, &error);
        call_leave_output(call);
    }
    text_free(&in_place->old);
    return status;
}
