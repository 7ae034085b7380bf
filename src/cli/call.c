#include "cli/call.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/thread.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"

enum { WIDEST_LINE = 72, USUAL_WIDTH = 80 };
static const double quiet_seconds = 0.5, refresh_seconds = 0.2;

/* There is one standard error, so there is one lock on writing to it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t wake = PTHREAD_COND_INITIALIZER;

/* Replaces the line, which "" erases. It stops short of the last column, since a carriage return
 * cannot undo a wrap. The width is asked each time, because the window may have changed. */
static void show(struct progress_line *progress, const char *line)
{
    if (!*line && !progress->shown)
        return;
    progress->shown = *line != '\0';
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    int width = window.ws_col > 0 ? MIN(window.ws_col - 1, WIDEST_LINE) : WIDEST_LINE;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
}

static void draw(struct progress_line *progress, double elapsed)
{
    struct text line = {0};
    int64_t finished = progress->finished;
    int64_t done = progress->meter.done, total = progress->meter.total;
    text_format(&line, "Working, %.0f s", elapsed);
    if (finished > 0)
        text_format(&line, ", %" PRId64 " puzzle%s done", finished, plural(finished));
    const char *words = progress->words;
    if (words && (total > 0 || (done > 0 && !strstr(words, "{total}")))) {
        text_add(&line, ": ");
        for (const char *gap; (gap = strchr(words, '{')); words = strchr(gap, '}') + 1) {
            int64_t number = starts_with(gap, "{done}")    ? done
                             : starts_with(gap, "{total}") ? total
                                                           : 100 * done / MAX(total, 1);
            text_format(&line, "%.*s%" PRId64, (int)(gap - words), words, number);
        }
        text_add(&line, words);
    }
    show(progress, line.bytes);
    text_free(&line);
}

/* Redraws the line until it is stopped. While the batch waits for input the line is hidden, since a
 * person or an earlier command may be using the terminal. */
static void *keep_drawing(void *argument)
{
    struct progress_line *progress = argument;
    double start = seconds_now();
    pthread_mutex_lock(&lock);
    while (!progress->stopping) {
        if (progress->finished == progress->idle_at) {
            show(progress, "");
            start = seconds_now();
        } else if (seconds_now() - start > quiet_seconds) {
            draw(progress, seconds_now() - start);
        }
        wait_briefly(&wake, &lock, refresh_seconds);
    }
    pthread_mutex_unlock(&lock);
    return NULL;
}

void progress_line_start(struct progress_line *progress, const char *words)
{
    if (progress->running || !isatty(STDERR_FILENO))
        return;
    progress->idle_at = NEVER_IDLE;
    progress->words = words;
    progress->running = pthread_create(&progress->thread, NULL, keep_drawing, progress) == 0;
}

/* Writes a text while the line is not being drawn, and erases the line first if asked. Returns
 * false, with errno, if the write fails. */
static bool progress_line_write(struct progress_line *progress, bool erasing,
                                const struct text *text, FILE *stream)
{
    pthread_mutex_lock(&lock);
    if (erasing)
        show(progress, "");
    size_t written = fwrite(text->bytes, 1, (size_t)text->length, stream);
    pthread_mutex_unlock(&lock);
    return written == (size_t)text->length;
}

static void progress_line_stop(struct progress_line *progress)
{
    if (!progress->running)
        return;
    pthread_mutex_lock(&lock);
    show(progress, "");
    progress->stopping = true;
    pthread_cond_signal(&wake);
    pthread_mutex_unlock(&lock);
    pthread_join(progress->thread, NULL);
    progress->running = false;
}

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
