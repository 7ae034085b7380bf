#include "cli/feed.h"

#include <string.h>

static void add_message(struct job *job, const struct error *error)
{
    error_describe(error, &job->messages);
    text_add(&job->messages, "\n");
}

static void take_entry(const struct task *task, const struct entry *entry, struct job *job)
{
    job->puzzle = entry->puzzle;
    job->place.line = entry->line;
    if (strcmp(job->place.file, entry->file) != 0)
        error_set_file(&job->place, entry->file);
    if (!task->adopt)
        return;
    struct error error = job->place;
    if (!task->adopt(job, entry, &error)) {
        add_message(job, &error);
        puzzle_free(job->puzzle);
        job->puzzle = NULL;
    }
}

bool feed_next(struct feed *feed, const struct task *task, struct job *job)
{
    const struct options *options = &feed->call->options;
    while (feed->source || feed->next_argument < options->argument_count) {
        struct error error = {0};
        if (!feed->source) {
            feed->source =
                source_open(options->arguments[feed->next_argument++], options->kind, &error);
            if (!feed->source) {
                add_message(job, &error);
                return true;
            }
            source_before_waiting(feed->source, feed->before_waiting, feed->context);
        }
        struct entry entry;
        enum reading reading = source_read(feed->source, &entry, &error);
        if (reading == READ_END)
            feed_close(feed);
        else if (reading == READ_PUZZLE)
            take_entry(task, &entry, job);
        else
            add_message(job, &error);
        if (reading == READ_PUZZLE || reading == READ_ERROR)
            return true;
    }
    return false;
}

void feed_close(struct feed *feed)
{
    source_close(feed->source);
    feed->source = NULL;
}
