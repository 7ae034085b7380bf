/* question.h: what the worker can be asked, and what it answers. */
#ifndef SOLVER_QUESTION_H
#define SOLVER_QUESTION_H

#include "puzzle/definition.h"
#include "solver/diagnosis.h"
#include "solver/generate.h"
#include "solver/hint.h"
#include "solver/solution_path.h"

/* The topics, most urgent first. Every topic but generation needs the question's puzzle. The
 * comments name the other members of the question that a topic needs. */
enum topic {
    TOPIC_MISTAKES, /* position, most_mistakes */
    TOPIC_HINT,     /* position */
    TOPIC_WAYS,     /* index: the id of a constraint of the setter's own */
    TOPIC_VERDICT,
    TOPIC_SOLUTION, /* index */
    TOPIC_POSSIBLE, /* slot */
    TOPIC_CONFLICT,
    TOPIC_LOGIC, /* marks: any solution; grade */
    TOPIC_CANDIDATES,
    TOPIC_SHARED, /* marks: any solution */
    TOPIC_COUNT,
    TOPIC_SUGGESTION, /* marks: what all solutions share */
    TOPIC_REDUNDANT,  /* marks: the solution */
    TOPIC_GENERATION, /* parameters */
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
        struct solution_count count; /* Up to COUNT_CAP. */
        struct {
            struct suggestion suggestion;
            int_list undrawn;
        };
        struct clue_set redundant;
        struct {
            struct puzzle *puzzle; /* Or NULL, and the error says why. */
            struct error error;
        } generation;
        struct path path;
        enum grade grade; /* GRADE_NONE unless the puzzle is unique and its kind is graded. */
    };
};

/* Each topic but generation also has a time limit of its own, so that a board too hard for it
 * neither holds up the topics below it nor keeps an idle program busy. */
struct answer question_answer(const struct question *question, struct solver *solver,
                              struct reasoner *reasoner, struct budget budget);
/* Moves the answer to the caller and leaves an empty one, which is safe to free. To keep what an
 * answer owns, write for example `struct hint hint = answer_take(answer).hint;`. */
struct answer answer_take(struct answer *answer);
void answer_free(struct answer *answer); /* Accepts {0}. */

#endif
