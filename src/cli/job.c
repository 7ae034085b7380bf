#include "cli/job.h"

#include <limits.h>
#include <string.h>

#include "formats/yaml/document.h"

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

static int last_line_length(const struct text *text)
{
    int start = text->length;
    while (start > 0 && text->bytes[start - 1] != '\n')
        start--;
    return text->length - start;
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
    int column = last_line_length(&job->out);
    for (const char *rest = text_string(&line);; rest++, column = indent) {
        size_t length = line_break(rest, width - column, width_in_bytes, NULL);
        length +=
            strcspn(rest + length, " "); /* A long word stays whole, for the terminal to wrap. */
        text_add_bytes(&job->out, rest, length);
        rest += length;
        text_format(&job->out, "\n%*s", *rest ? indent : 0, "");
        if (!*rest)
            break;
    }
    text_free(&line);
}

void job_add_yaml(struct job *job, const struct puzzle *puzzle)
{
    document_write_in_pack(puzzle, &job->out);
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
