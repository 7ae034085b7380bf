/* call.h: one run of a command: its options, where its results and messages go, and how it ends.
 * A call lives on the stack of cli_run. Any thread may write or report through it. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include <pthread.h>

#include "base/budget.h"
#include "base/file.h"
#include "cli/options.h"
#include "views/characters/plain.h"

/* A line on standard error that shows how slow work is going. It appears only on a
 * terminal, and only after half a second. It owns a thread while it runs. */

enum { NEVER_IDLE = -1 };

/* Starts as {0}. Nothing is shown until progress_line_start. */
struct progress_line {
    _Atomic int64_t finished; /* How many puzzles of a batch are done. */
    /* When `finished` reaches this, the batch is only waiting for input. */
    _Atomic int64_t idle_at;
    struct meter meter;
    const char *words;
    bool running, stopping, shown;
    pthread_t thread;
};

/* Starts the line. In `words`, which may be NULL, {done}, {total} and {percent} are filled in from
 * the meter. Call it before any other thread writes; a second call does nothing. */
void progress_line_start(struct progress_line *progress, const char *words);

/* The exit statuses. */
enum status { STATUS_OK, STATUS_NEGATIVE, STATUS_ERROR, STATUS_UNKNOWN };

enum status status_worse(enum status one, enum status other);

struct call {
    struct options options;
    const struct command *command; /* NULL if the command line named no command. */
    bool json;
    bool on_terminal;         /* Whether the results go to a terminal. */
    struct plain_style style; /* How boards are drawn in the results. */
    /* True for a command that still prints a whole answer after Ctrl-C. Any other command then dies
     * of the signal, and -o writes nothing. */
    bool answers_interrupt;

    struct replacement output;
    struct progress_line progress;
    int64_t written;         /* How many bytes of results have been written. */
    bool left_out;           /* Whether some puzzle of the input gave no output. */
    _Atomic int write_error; /* The errno of the first write that failed. */
};

/* Runs a command that prints results. While it runs, Ctrl-C or SIGTERM only stops the work. */
enum status call_run(struct call *call, enum status (*run)(struct call *call));

enum { NO_ARGUMENT = -1 };

/* Returns the first argument, from `first` on, that names the file which -o would replace; or
 * NO_ARGUMENT. The file of --pattern counts as one more argument, after the last. */
int call_source_replaced(const struct call *call, int first);
/* Refuses to run, because -o would overwrite a source with something that is not its puzzles. */
enum status call_refuse_replacing(struct call *call);
/* Returns false, with a message, if the shell is appending the results to a source. They would
 * spoil it, or be read again without end. */
bool call_check_appending(struct call *call);
/* Whether a signal or write error cut the output. */
bool call_is_cut_short(const struct call *call);
void call_leave_output(struct call *call); /* Leaves the -o file unchanged, and says so. */

/* Returns a budget that ends after --timeout or at Ctrl-C, and reports to the progress line. */
struct budget call_budget(struct call *call);
/* Whether work should stop, because a signal has come or the results cannot be written. */
bool call_abandoned(const struct call *call);

void call_write(struct call *call, const struct text *results);
void call_print(struct call *call, struct text *results); /* Writes the results and frees them. */
/* Prints a puzzle and frees it. With --json, `keys` holds extra members, already in JSON. */
void call_print_puzzle(struct call *call, struct puzzle *puzzle, struct word keys);
/* Writes and flushes results that are not finished. Their last character stays in the text, unless
 * it ends a line, so that the JSON writer can tell whether a comma is due. */
void call_stream(struct call *call, struct text *results);
void call_flush(struct call *call);

/* Adds a line for standard error: "file:line: cause", or "quadrille: cause". */
void message_add(const struct error *error, struct text *lines);

/* Each writes a message to standard error. call_report returns STATUS_ERROR, call_say `status`. */
void call_tell(struct call *call, const struct text *lines); /* Writes the lines unchanged. */
enum status call_say(struct call *call, enum status status, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define call_refuse(call, ...) call_say(call, STATUS_ERROR, __VA_ARGS__)
enum status call_report(struct call *call, const struct error *error);

/* Reads an argument as a number in a range, or says what `name` must be and returns false. */
bool call_number(struct call *call, int argument, const char *name, uint64_t least, uint64_t most,
                 uint64_t *number);

#endif
