#include "cli/progress_line.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"

enum { WIDEST_LINE = 72 };
static const double quiet_seconds = 0.5, refresh_seconds = 0.2;

/* The line stops short of the last column, since a carriage return cannot undo a wrap. The width is
 * asked each time, because the window may have changed. */
static void overwrite(const char *line)
{
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    int width = window.ws_col > 0 ? MIN(window.ws_col - 1, WIDEST_LINE) : WIDEST_LINE;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
}

static void draw(struct progress_line *progress, double elapsed)
{
    struct text line = {0};
    int64_t finished = progress->finished, done = progress->meter->done;
    text_format(&line, "Working, %.0f s", elapsed);
    if (finished > 0)
        text_format(&line, ", %" PRId64 " puzzle%s done", finished, plural(finished));
    if (progress->describe && (done > 0 || progress->meter->total > 0)) {
        text_add(&line, ": ");
        progress->describe(done, progress->meter->total, &line);
    }
    overwrite(line.bytes);
    progress->shown = true;
    text_free(&line);
}

static void erase(struct progress_line *progress)
{
    if (progress->shown)
        overwrite("");
    progress->shown = false;
}

/* Redraws the line until it is stopped. While the batch waits for input the line is hidden, since a
 * person or an earlier command may be using the terminal. */
static void *run(void *argument)
{
    struct progress_line *progress = argument;
    double start = seconds_now();
    pthread_mutex_lock(&progress->lock);
    while (!progress->stopping) {
        if (progress->finished == progress->idle_at) {
            erase(progress);
            start = seconds_now();
        } else if (seconds_now() - start > quiet_seconds) {
            draw(progress, seconds_now() - start);
        }
        wait_briefly(&progress->wake, &progress->lock, refresh_seconds);
    }
    pthread_mutex_unlock(&progress->lock);
    return NULL;
}

void progress_line_start(struct progress_line *progress, const struct meter *meter,
                         progress_words *describe)
{
    if (progress->running || !isatty(STDERR_FILENO))
        return;
    progress->idle_at = NEVER_IDLE;
    progress->meter = meter;
    progress->describe = describe;
    pthread_mutex_init(&progress->lock, NULL);
    pthread_cond_init(&progress->wake, NULL);
    progress->running = pthread_create(&progress->thread, NULL, run, progress) == 0;
}

void progress_line_hold(struct progress_line *progress, bool erasing)
{
    if (!progress->running)
        return;
    pthread_mutex_lock(&progress->lock);
    if (erasing)
        erase(progress);
}

void progress_line_release(struct progress_line *progress)
{
    if (progress->running)
        pthread_mutex_unlock(&progress->lock);
}

void progress_line_stop(struct progress_line *progress)
{
    if (!progress->running)
        return;
    progress_line_hold(progress, true);
    progress->stopping = true;
    pthread_cond_signal(&progress->wake);
    progress_line_release(progress);
    pthread_join(progress->thread, NULL);
    progress->running = false;
}
