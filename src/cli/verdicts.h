/* verdicts.h: how the commands report a verdict. */
#ifndef CLI_VERDICTS_H
#define CLI_VERDICTS_H

#include "cli/batch.h"
#include "solver/verdict.h"

/* The job's puzzle as it is to be judged: under --as-read, with no rules but those that were read.
 * It borrows all that it points to. */
struct puzzle job_judged_puzzle(const struct job *job);
struct verdict job_verdict(struct job *job); /* Of that puzzle. The caller frees it. */
/* Whether the job must be refused, since its puzzle is partly read and not proved unique. If so,
 * this has said why, and has added the job's line of JSON. */
bool job_refuses_partly_read(struct job *job);
void job_say_withheld(struct job *job, enum uniqueness as_read); /* Just says why. */

/* Adds `verdict` and, for a partly read puzzle, `as_read`. */
void verdict_add_json(const struct verdict *verdict, struct text *out);
/* Opens the job's line of JSON, with those and `solutions`. */
void verdict_begin_json(struct job *job, const struct verdict *verdict);
const char *verdict_words(const struct verdict *verdict);
/* Adds what must be said beside those words, if anything: why the verdict is withheld and how to
 * get one, or else that the setter's text was not checked. */
void verdict_add_caveat(const struct verdict *verdict, const struct puzzle *puzzle,
                        struct text *out);
/* Success for a unique puzzle alone. */
enum status verdict_status(enum uniqueness uniqueness);
/* Success for any solution. */
enum status solving_status(enum uniqueness uniqueness);
/* Says so if its first solution is not the only one, or is missing. Returns solving_status. */
enum status verdict_qualify_solution(struct job *job, const struct verdict *verdict);
/* Whether its clues can be changed. If not, says that it cannot be `treated` so. */
bool job_can_set(struct job *job, const char *treated);
/* The job's puzzle under --symmetry, if that is given, for the caller to free. NULL, having said
 * why, if that does not suit it. */
struct puzzle *job_copy_with_symmetry(struct job *job);

#endif
