#include "solver/worker.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/thread.h"
#include "puzzle/kind.h"

/* The time limit of each topic in seconds, or 0 for none. The editor's topics have short limits,
 * since a setter would rather have part of a diagnosis soon than all of it late. */
static const double time_limits[TOPICS] = {
    [TOPIC_MISTAKES] = 30,  [TOPIC_HINT] = 60,     [TOPIC_VERDICT] = 60,   [TOPIC_SOLUTION] = 10,
    [TOPIC_POSSIBLE] = 1,   [TOPIC_CONFLICT] = 10, [TOPIC_LOGIC] = 3,      [TOPIC_CANDIDATES] = 5,
    [TOPIC_SHARED] = 3,     [TOPIC_COUNT] = 0.5,   [TOPIC_SUGGESTION] = 2, [TOPIC_REDUNDANT] = 5,
    [TOPIC_GENERATION] = 0, [TOPIC_PATH] = 60,     [TOPIC_GRADE] = 60,
};

static enum grade grade_if_unique(struct solver *solver, struct reasoner *reasoner,
                                  const struct puzzle *puzzle, const struct budget *budget)
{
    struct verdict verdict = verdict_judge(solver, puzzle, budget);
    enum grade grade = GRADE_NONE;
    if (verdict.uniqueness == VERDICT_UNIQUE)
        grade = reasoner_grade(reasoner, puzzle, verdict.solutions[0], budget);
    verdict_free(&verdict);
    return grade;
}

struct answer question_answer(const struct question *question, struct solver *solver,
                              struct reasoner *reasoner, struct budget budget)
{
    const struct puzzle *puzzle = question->puzzle;
    struct answer answer = {.topic = question->topic};
    struct verdict verdict = {0};
    if (time_limits[answer.topic] > 0)
        budget.deadline = seconds_now() + time_limits[answer.topic];
    switch (answer.topic) {
    case TOPIC_MISTAKES:
        answer.check =
            mistakes_check(solver, puzzle, question->position, question->most_mistakes, &budget);
        break;
    case TOPIC_HINT:
        answer.hint =
            hint_find(reasoner, solver, puzzle, question->position, HINT_ONE_DEDUCTION, &budget);
        break;
    case TOPIC_WAYS: /* Counting has a fixed limit on its work, and so needs no time limit. */
        answer.ways =
            puzzle->kind->definer->count_ways(puzzle, puzzle_constraint(puzzle, question->index));
        break;
    case TOPIC_VERDICT:
        answer.verdict = verdict_judge(solver, puzzle, &budget);
        break;
    case TOPIC_SOLUTION:
        answer.solution.marks = marks_new(puzzle);
        answer.solution.outcome =
            solutions_pick(solver, puzzle, question->index, &budget, answer.solution.marks);
        break;
    case TOPIC_POSSIBLE:
        answer.possible = diagnose_possible(solver, puzzle, question->slot, &budget);
        break;
    case TOPIC_CONFLICT:
        answer.conflict = diagnose_conflict(solver, puzzle, &budget);
        break;
    case TOPIC_LOGIC:
        answer.logic = logic_follow(reasoner, puzzle, question->marks, question->grade, &budget);
        break;
    case TOPIC_CANDIDATES:
        answer.candidates = true_candidates_find(solver, puzzle, &budget);
        break;
    case TOPIC_SHARED:
        verdict.solutions[verdict.solution_count++] = marks_copy(puzzle, question->marks);
        answer.shared = diagnose_shared(solver, puzzle, &verdict, &budget);
        break;
    case TOPIC_COUNT:
        answer.count = solutions_count(solver, puzzle, COUNT_CAP, &budget);
        break;
    case TOPIC_SUGGESTION:
        answer.undrawn = diagnose_undrawn(solver, puzzle, &budget);
        answer.suggestion = diagnose_suggestion(
            solver, puzzle, (struct suggestion_terms){question->marks, .offers_constraints = true},
            &budget);
        break;
    case TOPIC_REDUNDANT:
        answer.redundant = diagnose_redundant(solver, puzzle, question->marks, &budget);
        break;
    case TOPIC_GENERATION:
        answer.generation.error = (struct error){0};
        answer.generation.puzzle =
            generate(&question->parameters, &budget, &answer.generation.error);
        break;
    case TOPIC_PATH:
        answer.path = path_find(reasoner, solver, puzzle, &budget);
        break;
    case TOPIC_GRADE:
        answer.grade = grade_if_unique(solver, reasoner, puzzle, &budget);
        break;
    }
    verdict_free(&verdict);
    return answer;
}

struct answer answer_take(struct answer *answer)
{
    struct answer taken = *answer;
    *answer = (struct answer){0};
    return taken;
}

void answer_free(struct answer *answer)
{
    switch (answer->topic) {
    case TOPIC_MISTAKES:
        mistake_check_free(&answer->check);
        break;
    case TOPIC_HINT:
        hint_free(&answer->hint);
        break;
    case TOPIC_VERDICT:
        verdict_free(&answer->verdict);
        break;
    case TOPIC_SOLUTION:
        free(answer->solution.marks);
        break;
    case TOPIC_CONFLICT:
        LIST_FREE(answer->conflict.ids);
        break;
    case TOPIC_LOGIC:
        logic_free(&answer->logic);
        break;
    case TOPIC_CANDIDATES:
        free(answer->candidates.digits);
        break;
    case TOPIC_SHARED:
        free(answer->shared.marks);
        break;
    case TOPIC_SUGGESTION:
        placement_free(&answer->suggestion.placement);
        LIST_FREE(answer->undrawn);
        break;
    case TOPIC_REDUNDANT:
        LIST_FREE(answer->redundant.ids);
        break;
    case TOPIC_GENERATION:
        puzzle_free(answer->generation.puzzle);
        break;
    case TOPIC_PATH:
        path_free(&answer->path);
        break;
    case TOPIC_WAYS:
    case TOPIC_POSSIBLE:
    case TOPIC_COUNT:
    case TOPIC_GRADE:
        break;
    }
    *answer = (struct answer){0};
}

/* A question with its own copy of all that it points to. */
struct request {
    struct question question;
    struct puzzle *puzzle;
    struct position position;
    slot_value *marks;
    struct pattern pattern;
};

/* The state of one topic: its request is waiting, is being worked on by the thread, or has been
 * answered. */
struct topic_slot {
    uint64_t ticket; /* Incremented on each cancellation, so that a stale answer is recognized. */
    bool pending, answered;
    struct request *request;
    struct answer answer;
};

enum { IDLE = TOPICS };

struct worker {
    pthread_t thread;
    int wakeup[2]; /* A pipe, with a byte for each answer. */
    atomic_bool interrupt;
    struct meter meter;

    pthread_mutex_t mutex; /* Guards all the members below. */
    pthread_cond_t asked;
    struct topic_slot slots[TOPICS];
    int serving; /* The topic that the thread is working on, or IDLE. */
    bool quitting;
};

static struct request *request_new(struct question question)
{
    struct request *request = NEW(struct request, 1);
    if (question.puzzle) {
        question.puzzle = request->puzzle = puzzle_copy(question.puzzle);
        question.marks = request->marks = marks_copy(question.puzzle, question.marks);
    }
    if (question.position) {
        request->position = position_copy(question.position);
        question.position = &request->position;
    }
    if (question.parameters.pattern) {
        request->pattern.draft = puzzle_copy(question.parameters.pattern->draft);
        request->pattern.marked = int_list_copy(&question.parameters.pattern->marked);
        question.parameters.pattern = &request->pattern;
    }
    request->question = question;
    return request;
}

static void request_free(struct request *request)
{
    if (!request)
        return;
    puzzle_free(request->puzzle);
    position_free(&request->position);
    free(request->marks);
    pattern_free(&request->pattern);
    free(request);
}

/* The functions from here to work() are called with the mutex held. */

static void clear_slot(struct worker *worker, int topic)
{
    struct topic_slot *slot = &worker->slots[topic];
    request_free(slot->request);
    answer_free(&slot->answer);
    *slot = (struct topic_slot){.ticket = slot->ticket + 1};
    if (worker->serving == topic)
        worker->interrupt = true;
}

/* Answers a request, unlocking meanwhile. An interrupted request is requeued if still wanted. */
static void serve(struct worker *worker, struct topic_slot *slot, struct solver *solver,
                  struct reasoner *reasoner)
{
    struct request *request = slot->request;
    uint64_t ticket = slot->ticket;
    struct budget budget = {.cancel = &worker->interrupt, .meter = &worker->meter};
    slot->request = NULL;
    worker->interrupt = false;
    budget_report(&budget, 0, 0);

    pthread_mutex_unlock(&worker->mutex);
    struct answer answer = question_answer(&request->question, solver, reasoner, budget);
    pthread_mutex_lock(&worker->mutex);

    if (slot->ticket == ticket && !worker->interrupt) {
        slot->answer = answer_take(&answer);
        slot->answered = true;
        /* The write fails only if the pipe is full, and then the reader will wake anyway. */
        ssize_t written = write(worker->wakeup[1], "", 1);
        (void)written;
    }
    answer_free(&answer);
    if (slot->ticket == ticket && !slot->answered)
        slot->request = request;
    else
        request_free(request);
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    struct solver *solver = solver_new();
    struct reasoner *reasoner = reasoner_new();
    pthread_mutex_lock(&worker->mutex);
    while (!worker->quitting) {
        worker->serving = 0;
        while (worker->serving < IDLE && !worker->slots[worker->serving].request)
            worker->serving++;
        if (worker->serving == IDLE)
            pthread_cond_wait(&worker->asked, &worker->mutex);
        else
            serve(worker, &worker->slots[worker->serving], solver, reasoner);
    }
    pthread_mutex_unlock(&worker->mutex);
    solver_free(solver);
    reasoner_free(reasoner);
    return NULL;
}

static void release(struct worker *worker)
{
    pthread_cond_destroy(&worker->asked);
    pthread_mutex_destroy(&worker->mutex);
    close(worker->wakeup[0]);
    close(worker->wakeup[1]);
    free(worker);
}

struct worker *worker_new(struct error *error)
{
    struct worker *worker = NEW(struct worker, 1);
    if (pipe(worker->wakeup) != 0) {
        fail_system(error, "", "make a pipe for the solver");
        free(worker);
        return NULL;
    }
    fcntl(worker->wakeup[0], F_SETFL, O_NONBLOCK);
    fcntl(worker->wakeup[1], F_SETFL, O_NONBLOCK);
    worker->serving = IDLE;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->asked, NULL);
    int failure = thread_start_without_signals(&worker->thread, work, worker);
    if (!failure)
        return worker;
    fail(error, "cannot start the solver's thread: %s", strerror(failure));
    release(worker);
    return NULL;
}

void worker_free(struct worker *worker)
{
    if (!worker)
        return;
    worker_cancel_all(worker);
    pthread_mutex_lock(&worker->mutex);
    worker->quitting = true;
    pthread_cond_signal(&worker->asked);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_ask(struct worker *worker, struct question question)
{
    struct request *request = request_new(question);
    int topic = (int)question.topic;
    pthread_mutex_lock(&worker->mutex);
    clear_slot(worker, topic);
    worker->slots[topic].request = request;
    worker->slots[topic].pending = true;
    if (topic < worker->serving)
        worker->interrupt = true;
    pthread_cond_signal(&worker->asked);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_cancel(struct worker *worker, enum topic topic)
{
    pthread_mutex_lock(&worker->mutex);
    clear_slot(worker, (int)topic);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_cancel_all(struct worker *worker)
{
    /* The least urgent are cancelled first, so that the thread starts none of them meanwhile. */
    for (int topic = TOPICS - 1; topic >= 0; topic--)
        worker_cancel(worker, (enum topic)topic);
}

/* Only the caller's thread writes `pending`, so it needs no lock to read it. */
bool worker_pending(const struct worker *worker, enum topic topic)
{
    return worker->slots[topic].pending;
}

int worker_descriptor(const struct worker *worker)
{
    return worker->wakeup[0];
}

bool worker_take(struct worker *worker, struct answer *answer)
{
    /* The pipe is drained first, so that an answer that arrives after this call wakes the caller
     * again. */
    char bytes[TOPICS];
    while (read(worker->wakeup[0], bytes, sizeof bytes) > 0)
        continue;
    pthread_mutex_lock(&worker->mutex);
    int topic = 0;
    while (topic < TOPICS && !worker->slots[topic].answered)
        topic++;
    if (topic < TOPICS) {
        *answer = answer_take(&worker->slots[topic].answer);
        clear_slot(worker, topic);
    }
    pthread_mutex_unlock(&worker->mutex);
    return topic < TOPICS;
}

const struct meter *worker_meter(const struct worker *worker)
{
    return &worker->meter;
}
