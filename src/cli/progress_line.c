#include "cli/progress_line.h"

#include <inttypes.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"

enum { WIDEST_LINE = 72 };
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
static void *run(void *argument)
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
    progress->running = pthread_create(&progress->thread, NULL, run, progress) == 0;
}

bool progress_line_write(struct progress_line *progress, bool erasing, const struct text *text,
                         FILE *stream)
{
    pthread_mutex_lock(&lock);
    if (erasing)
        show(progress, "");
    size_t written = fwrite(text->bytes, 1, (size_t)text->length, stream);
    pthread_mutex_unlock(&lock);
    return written == (size_t)text->length;
}

void progress_line_stop(struct progress_line *progress)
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
