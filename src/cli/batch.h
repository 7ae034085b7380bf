/* batch.h: does one thing to every puzzle of a command's sources, on --jobs threads, and prints the
 * results in input order as they come. It holds only a few puzzles at a time. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/call.h"
#include "formats/source.h"
#include "formats/writer.h"
#include "solver/verdict.h"

/* The work on one puzzle of a batch, and helpers with which commands judge and report it.
 * The batch owns all of a job, and frees the puzzle and the game afterwards. */

struct game;

struct job {
    struct call *call;
    void *context;         /* The task's `context`. */
    int64_t index;         /* Counts every job of the batch, from 0. */
    int64_t number;        /* Counts the puzzles that could be read, from 1. */
    bool alone;            /* Whether this is the only job; set only with task.looks_ahead. */
    struct puzzle *puzzle; /* NULL if the task reads no puzzles, or this one was unreadable. */
    bool in_place;         /* Whether the puzzle is from the file that -o names. */
    struct error place;    /* The puzzle's file and line. */
    struct game *game;     /* The game saved with the puzzle, if the task reads games. */

    struct solver *solver; /* The running thread's solver, reused from job to job. */
    struct budget budget;

    void *result;              /* What `run` leaves for `collect`, from malloc. */
    struct text out, messages; /* Whole lines, for standard output and standard error. */
    bool ends_batch;           /* A job sets this to stop the batch from reading more puzzles. */
    enum status status;        /* Only the batch uses the status and these flags. */
    bool readable, done;
};

/* Adds "file:line: cause" to the job's messages for standard error, and returns `status`. */
enum status job_say(struct job *job, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds "file:line: title: " to the results. */
void job_add_label(struct job *job);
/* Adds words to the results and ends the line. On a terminal they are wrapped to its width, and
 * later lines start at column `indent`. */
void job_add_prose(struct job *job, int indent, const char *format, ...) PRINTF_LIKE(3, 4);

/* Draws the board in the results, with the solution and flagged clues unless they are NULL. */
void job_draw(struct job *job, const slot_value *solution, const int_list *ids, enum flag flag);

/* Returns a shallow copy of the job's puzzle, to be judged. Under --as-read, the copy ignores any
 * rules that could not be read. Do not free it. */
struct puzzle job_judged_puzzle(const struct job *job);
struct verdict job_verdict(struct job *job); /* The caller frees the verdict. */
/* Whether to refuse the job, since its puzzle may have unread rules and is not proved unique. If
 * so, the message and any line of JSON have been added to the job. */
bool job_refuses_partly_read(struct job *job);
void job_say_withheld(struct job *job, enum uniqueness as_read); /* Explains "unknown". */

/* Adds the JSON key `verdict` and, for a puzzle with unread rules, `as_read`. */
void verdict_add_json(const struct verdict *verdict, struct text *out);
/* Opens the job's line of JSON, with the puzzle, the verdict and `solutions`. */
void verdict_begin_json(struct job *job, const struct verdict *verdict);
/* Adds `grade` and `rating`, which are null for a puzzle that has no grade. */
void grade_add_json(enum grade grade, int rating, struct text *out);
const char *verdict_words(const struct verdict *verdict);
/* Adds any caveat to the words of a verdict: why the verdict is withheld and how to get one, or
 * that the text of the rules was not checked. */
void verdict_add_caveat(const struct verdict *verdict, const struct puzzle *puzzle,
                        struct text *out);
/* Returns the exit status for a command that succeeds only on a unique puzzle. */
enum status verdict_status(enum uniqueness uniqueness);
/* Warns if there is no solution or it may not be unique. Several solutions give STATUS_OK. */
enum status verdict_qualify_solution(struct job *job, const struct verdict *verdict);
/* Whether the puzzle's clues can be edited. If not, it adds a message that the puzzle cannot be
 * `treated`, which is a word such as "repaired". */
bool job_can_set(struct job *job, const char *treated);
/* Returns a copy of the job's puzzle, with the symmetry of --symmetry if that is given. If the
 * symmetry does not suit the puzzle, it says so and returns NULL. */
struct puzzle *job_copy_with_symmetry(struct job *job);

struct task {
    /* Does the work for one puzzle. Several jobs run at once, unless `one_at_a_time`. */
    enum status (*run)(struct job *job);
    bool reads_games;
    bool needs_all_rules; /* Refuse a puzzle with unread rules, unless it is proved unique. */
    /* Optional. Copies what the job needs from the source's entry, which is freed before `run`. */
    void (*adopt)(struct job *job, const struct entry *entry);
    /* Optional. Called after `run`, one job at a time in input order, just before printing. */
    enum status (*collect)(struct job *job);
    const char *progress; /* Optional words for the progress line, as progress_line_start takes. */
    /* Optional state shared by all jobs. `adopt` and `collect` may change it freely, but `run` only
     * if the jobs run one at a time. */
    void *context;
    bool one_at_a_time;
    int repeats; /* If this is not 0, that many jobs run without a puzzle, and no source is read. */
    /* Whether to read a second puzzle before running the first, so that `job->alone` is known. That
     * is never done with --json. */
    bool looks_ahead;
    /* The format of the results without --json, if they are themselves puzzles. Only such results
     * may replace a source. */
    const struct writer *writer;
};

/* Runs the task on each puzzle of each argument, and returns the worst status. */
enum status batch_run(struct call *call, const struct task *task);

#endif
