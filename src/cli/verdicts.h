/* verdicts.h: how the commands report a verdict. */
#ifndef CLI_VERDICTS_H
#define CLI_VERDICTS_H

#include "cli/batch.h"
#include "solver/verdict.h"

/* Opens the job's line of JSON, with `verdict` and `solutions`. */
void verdict_begin_json(struct job *job, const struct verdict *verdict);
const char *verdict_words(enum uniqueness uniqueness);
/* Success for a unique puzzle alone. */
enum status verdict_status(enum uniqueness uniqueness);
/* Whether its clues can be changed. If not, says that it cannot be `treated` so. */
bool job_can_set(struct job *job, const char *treated);
/* Draws the board with a solution, or NULL, and with some cells flagged, or NULL. */
void job_draw(struct job *job, const slot_value *solution, const int_list *cells, enum flag flag);

#endif
