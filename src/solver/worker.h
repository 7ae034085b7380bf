/* worker.h: answers questions on a thread of its own, so that no key waits on a search. Call it
 * from one thread only.
 *
 * It holds one question for each topic, and works on the most urgent; a question that is
 * interrupted is run again later. An answer is always to the latest question on its topic. */
#ifndef SOLVER_WORKER_H
#define SOLVER_WORKER_H

#include "solver/question.h"

struct worker;

struct worker *worker_new(struct error *error); /* NULL on failure. Its thread takes no signals. */
void worker_free(struct worker *worker);        /* Cancels and joins. Accepts NULL. */

/* Queues a copy of the question and all it points to, cancelling any earlier one on its topic. */
void worker_ask(struct worker *worker, struct question question);
void worker_cancel(struct worker *worker, enum topic topic);
void worker_cancel_all(struct worker *worker);
/* Whether a question on the topic is still waiting to be answered, or its answer to be taken. */
bool worker_pending(const struct worker *worker, enum topic topic);

/* Returns a file descriptor that becomes readable when an answer is ready. Then call worker_take
 * until it returns false. */
int worker_descriptor(const struct worker *worker);
/* Takes a finished answer, or returns false at once. The caller frees it with answer_free. */
bool worker_take(struct worker *worker, struct answer *answer);

/* Shows how far the current question has got. Nothing wakes the caller when the meter moves. */
const struct meter *worker_meter(const struct worker *worker);

#endif
