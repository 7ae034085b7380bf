#include "cli/call.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/yaml/document.h"
#include "formats/yaml/json.h"

enum { USUAL_WIDTH = 80 };

static atomic_bool interrupted;
static atomic_int interrupting_signal;

enum status status_worse(enum status one, enum status other)
{
    return one == STATUS_ERROR || other == STATUS_ERROR ? STATUS_ERROR : MAX(one, other);
}

static void note_signal(int number)
{
    int none = 0;
    atomic_compare_exchange_strong(&interrupting_signal, &none, number);
    interrupted = true;
}

static FILE *results_stream(const struct call *call)
{
    return call->output.stream ? call->output.stream : stdout;
}

static int find_source(const struct options *options, int first, const struct stat *file)
{
    for (int i = first; i < options->argument_count + (options->pattern != NULL); i++) {
        const char *path = i < options->argument_count ? options->arguments[i] : options->pattern;
        struct stat source;
        int failed = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(path, &source);
        if (!failed && source.st_dev == file->st_dev && source.st_ino == file->st_ino)
            return i;
    }
    return NO_ARGUMENT;
}

int call_source_replaced(const struct call *call, int first)
{
    struct stat file;
    bool replaces = call->output.temporary && stat(call->output.path, &file) == 0;
    return replaces ? find_source(&call->options, first, &file) : NO_ARGUMENT;
}

bool call_check_appending(struct call *call)
{
    struct stat file;
    if (fstat(fileno(results_stream(call)), &file) != 0 || !S_ISREG(file.st_mode) ||
        file.st_size == 0 || find_source(&call->options, 0, &file) == NO_ARGUMENT)
        return true;
    call_refuse(call, "the results would be added to their own source; send them to another file");
    return false;
}

enum status call_refuse_replacing(struct call *call)
{
    replacement_abandon(&call->output);
    return call_refuse(call, "%s is a source, and would be lost; give -o another file",
                       call->options.output);
}

bool call_is_cut_short(const struct call *call)
{
    return call->write_error || (interrupted && !call->answers_interrupt);
}

void call_leave_output(struct call *call)
{
    replacement_abandon(&call->output);
    call_say(call, STATUS_OK, "%s is left as it was", call->options.output);
}

/* Flushes the results, and commits or abandons the file that -o names. After an error an existing
 * file is kept, but partial results are written if there was no file to lose. */
static enum status finish(struct call *call, enum status status)
{
    progress_line_stop(&call->progress);
    call_flush(call);
    struct error error = {0};
    if (call->write_error) {
        errno = call->write_error;
        fail_system(&error, call->options.output ? call->options.output : "standard output",
                    "write");
        status =
            interrupted || call->write_error == EPIPE ? STATUS_ERROR : call_report(call, &error);
    }
    if (call->output.stream) {
        struct stat old;
        bool replaces = call->output.temporary != NULL;
        bool at_stake = replaces && stat(call->output.path, &old) == 0 && old.st_size > 0;
        bool useless =
            call_is_cut_short(call) || (replaces && status != STATUS_OK && call->written == 0);
        if (at_stake && (useless || status == STATUS_ERROR))
            call_leave_output(call);
        else if (useless)
            replacement_abandon(&call->output);
        else if (!replacement_commit(&call->output, &error))
            status = call_report(call, &error);
    }
    if (interrupted && !call->answers_interrupt) {
        /* Dying of the signal tells a calling shell to stop too. */
        signal(interrupting_signal, SIG_DFL);
        raise(interrupting_signal);
    }
    return status;
}

enum status call_run(struct call *call, enum status (*run)(struct call *call))
{
    /* Without SA_RESTART, a signal also ends a wait for input. */
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (signal(numbers[i], SIG_IGN) != SIG_IGN || numbers[i] != SIGHUP) /* Respect nohup. */
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    signal(SIGXFSZ, SIG_IGN);
    struct error error = {0};
    if (call->options.output && !replacement_open(&call->output, call->options.output, &error))
        return call_report(call, &error);
    struct winsize window = {0};
    call->json = option_given(&call->options, OPTION_JSON);
    call->on_terminal = !call->options.output && isatty(STDOUT_FILENO);
    if (call->on_terminal)
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    call->style = (struct plain_style){.repertoire = repertoire_in_use(call->on_terminal),
                                       .width = window.ws_col ? window.ws_col : USUAL_WIDTH};
    return finish(call, run(call));
}

struct budget call_budget(struct call *call)
{
    double timeout = call->options.timeout;
    return (struct budget){timeout > 0 ? seconds_now() + timeout : 0, &interrupted,
                           &call->progress.meter};
}

bool call_abandoned(const struct call *call)
{
    return interrupted || call->write_error;
}

void call_write(struct call *call, const struct text *results)
{
    if (results->length == 0 || call->write_error)
        return;
    call->written += results->length;
    if (!progress_line_write(&call->progress, call->on_terminal, results, results_stream(call)))
        call->write_error = errno;
}

void call_print(struct call *call, struct text *results)
{
    call_write(call, results);
    text_free(results);
}

void call_print_puzzle(struct call *call, struct puzzle *puzzle, struct word keys)
{
    struct text out = {0};
    if (call->json) {
        json_begin(&out, puzzle);
        json_literal(&out, NULL, keys.text);
        json_end(&out);
    } else {
        document_write_in_pack(puzzle, &out);
    }
    call_print(call, &out);
    puzzle_free(puzzle);
}

void call_stream(struct call *call, struct text *results)
{
    char last = results->bytes[results->length - 1];
    results->length -= last != '\n';
    call_write(call, results);
    call_flush(call);
    text_clear(results);
    text_add_bytes(results, &last, last != '\n');
}

void call_flush(struct call *call)
{
    if (!call->write_error && fflush(results_stream(call)) != 0)
        call->write_error = errno;
}

void call_tell(struct call *call, const struct text *lines)
{
    if (lines->length == 0)
        return;
    call_flush(call); /* Flushing first keeps results and messages in order in a shared log. */
    progress_line_write(&call->progress, true, lines, stderr);
}

void message_add(const struct error *error, struct text *lines)
{
    if (!error->file[0])
        text_add(lines, "quadrille: ");
    error_describe(error, lines);
    text_add(lines, "\n");
}

enum status call_report(struct call *call, const struct error *error)
{
    struct text line = {0};
    message_add(error, &line);
    call_tell(call, &line);
    text_free(&line);
    return STATUS_ERROR;
}

enum status call_say(struct call *call, enum status status, const char *format, ...)
{
    struct error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.cause, sizeof error.cause, format, arguments);
    va_end(arguments);
    call_report(call, &error);
    return status;
}

bool call_number(struct call *call, int argument, const char *name, uint64_t least, uint64_t most,
                 uint64_t *number)
{
    const char *word = call->options.arguments[argument];
    if (parse_number(word, most, number) && *number >= least)
        return true;
    call_refuse(call, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                least, most, word);
    return false;
}
