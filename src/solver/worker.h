/* worker.h: answers questions on a thread of its own, so that no key waits on a search. Call it
 * from one thread only.
 *
 * It holds one question for each topic, and works on the most urgent; a question that is
 * interrupted is run again later. An answer is always to the latest question on its topic. */
#ifndef SOLVER_WORKER_H
#define SOLVER_WORKER_H

#include "puzzle/definition.h"
#include "solver/diagnosis.h"
#include "solver/generate.h"
#include "solver/hint.h"
#include "solver/solution_path.h"

/* The questions that the background solving thread takes, and its answers. */

/* The topics, most urgent first. Every topic but generation needs the question's puzzle. The
 * comments name the other members of the question that a topic needs. */
enum topic {
    TOPIC_MISTAKES, /* Needs `position` and `most_mistakes`. */
    TOPIC_HINT,     /* Needs `position`. */
    TOPIC_WAYS,     /* Needs `index`: the id of a constraint whose rule the setter defined. */
    TOPIC_VERDICT,
    TOPIC_SOLUTION, /* Needs `index`: which solution to find, from 0. */
    TOPIC_POSSIBLE, /* Needs `slot`: the cell or edge whose possible values are wanted. */
    TOPIC_CONFLICT,
    TOPIC_LOGIC, /* Needs `grade`, and any solution in `marks`. */
    TOPIC_CANDIDATES,
    TOPIC_SHARED, /* Needs any solution in `marks`. */
    TOPIC_COUNT,
    TOPIC_SUGGESTION, /* Needs, in `marks`, the values that all solutions agree on. */
    TOPIC_REDUNDANT,  /* Needs the solution in `marks`. */
    TOPIC_GENERATION, /* Needs `parameters`. */
    TOPIC_PATH,
    TOPIC_GRADE,
};
enum { TOPICS = TOPIC_GRADE + 1, COUNT_CAP = 1000 };

/* A question borrows all that it points to. */
struct question {
    enum topic topic;
    const struct puzzle *puzzle;
    const struct position *position;
    const slot_value *marks;
    int most_mistakes, index, slot;
    enum grade grade;
    struct generator_parameters parameters;
};

/* The topic says which member of the union is filled. An answer owns all that it holds. */
struct answer {
    enum topic topic;
    union {
        struct mistake_check check;
        struct hint hint;
        struct verdict verdict;
        struct ways_to_fill ways;
        struct {
            enum outcome outcome;
            slot_value *marks;
        } solution;
        struct possible_values possible;
        struct clue_set conflict;
        struct logic logic;
        struct true_candidates candidates;
        struct shared_marks shared;
        struct solution_count count; /* Counting stops at COUNT_CAP. */
        struct {
            struct suggestion suggestion;
            int_list undrawn;
        };
        struct clue_set redundant;
        struct {
            struct puzzle *puzzle; /* NULL if generation failed; then the error says why. */
            struct error error;
        } generation;
        struct path path;
        enum grade grade; /* GRADE_NONE unless the puzzle is unique and its kind is graded. */
    };
};

/* Works out the answer on the calling thread. Each topic but generation has a time limit of its
 * own, so that a hard board neither delays less urgent topics nor keeps an idle program busy. */
struct answer question_answer(const struct question *question, struct solver *solver,
                              struct reasoner *reasoner, struct budget budget);
/* Moves the answer to the caller and leaves an empty one, which is safe to free. To keep what an
 * answer owns, write for example `struct hint hint = answer_take(answer).hint;`. */
struct answer answer_take(struct answer *answer);
void answer_free(struct answer *answer); /* Accepts {0}. */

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
