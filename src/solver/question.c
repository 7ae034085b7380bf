#include "solver/question.h"

#include "solver/generate.h"

/* A question, with all that is needed to answer it. */
struct task {
    const struct question *question;
    const struct puzzle *puzzle;
    struct solver *solver;
    struct reasoner *reasoner;
    const struct budget *budget;
};

static void find_mistakes(struct task task, struct answer *answer)
{
    answer->check = mistakes_check(task.solver, task.puzzle, task.question->position,
                                   task.question->most_mistakes, task.budget);
}

static void find_hint(struct task task, struct answer *answer)
{
    answer->hint =
        hint_find(task.reasoner, task.solver, task.puzzle, task.question->position, task.budget);
}

static void find_verdict(struct task task, struct answer *answer)
{
    answer->verdict = verdict_judge(task.solver, task.puzzle, task.budget);
}

static void find_solution(struct task task, struct answer *answer)
{
    answer->solution.marks = marks_new(task.puzzle);
    answer->solution.outcome = solutions_pick(task.solver, task.puzzle, task.question->index,
                                              task.budget, answer->solution.marks);
}

static void find_possible(struct task task, struct answer *answer)
{
    answer->possible =
        diagnose_possible(task.solver, task.puzzle, task.question->slot, task.budget);
}

static void find_conflict(struct task task, struct answer *answer)
{
    answer->conflict = diagnose_conflict(task.solver, task.puzzle, task.budget);
}

static void find_logic(struct task task, struct answer *answer)
{
    answer->logic = logic_follow(task.reasoner, task.puzzle, task.question->marks,
                                 task.question->grade, task.budget);
}

static void find_candidates(struct task task, struct answer *answer)
{
    answer->candidates = true_candidates_find(task.solver, task.puzzle, task.budget);
}

static void find_shared(struct task task, struct answer *answer)
{
    struct verdict known = {VERDICT_UNKNOWN, 1,
                            .solutions = {marks_copy(task.puzzle, task.question->marks)}};
    answer->shared = diagnose_shared(task.solver, task.puzzle, &known, task.budget);
    verdict_free(&known);
}

static void find_count(struct task task, struct answer *answer)
{
    answer->count = solutions_count(task.solver, task.puzzle, COUNT_CAP, task.budget);
}

static void find_suggestion(struct task task, struct answer *answer)
{
    struct suggestion_terms terms = {.shared = task.question->marks, .offers_constraints = true};
    answer->undrawn = diagnose_undrawn(task.solver, task.puzzle, task.budget);
    answer->suggestion = diagnose_suggestion(task.solver, task.puzzle, terms, task.budget);
}

static void find_redundant(struct task task, struct answer *answer)
{
    answer->redundant =
        diagnose_redundant(task.solver, task.puzzle, task.question->marks, task.budget);
}

static void find_new_puzzle(struct task task, struct answer *answer)
{
    answer->generation.error = (struct error){0};
    answer->generation.puzzle =
        generate(&task.question->parameters, task.budget, &answer->generation.error);
}

static void find_path(struct task task, struct answer *answer)
{
    answer->path = path_find(task.reasoner, task.solver, task.puzzle, task.budget);
}

static void find_grade(struct task task, struct answer *answer)
{
    struct verdict verdict = verdict_judge(task.solver, task.puzzle, task.budget);
    answer->grade = GRADE_NONE;
    if (verdict.uniqueness == VERDICT_UNIQUE)
        answer->grade =
            reasoner_grade(task.reasoner, task.puzzle, verdict.solutions[0], task.budget);
    verdict_free(&verdict);
}

static void free_mistakes(struct answer *answer)
{
    mistake_check_free(&answer->check);
}

static void free_hint(struct answer *answer)
{
    hint_free(&answer->hint);
}

static void free_verdict(struct answer *answer)
{
    verdict_free(&answer->verdict);
}

static void free_solution(struct answer *answer)
{
    free(answer->solution.marks);
}

static void free_conflict(struct answer *answer)
{
    LIST_FREE(answer->conflict.ids);
}

static void free_logic(struct answer *answer)
{
    logic_free(&answer->logic);
}

static void free_candidates(struct answer *answer)
{
    free(answer->candidates.digits);
}

static void free_shared(struct answer *answer)
{
    free(answer->shared.marks);
}

static void free_suggestion(struct answer *answer)
{
    placement_free(&answer->suggestion.placement);
    LIST_FREE(answer->undrawn);
}

static void free_redundant(struct answer *answer)
{
    LIST_FREE(answer->redundant.ids);
}

static void free_new_puzzle(struct answer *answer)
{
    puzzle_free(answer->generation.puzzle);
}

static void free_path(struct answer *answer)
{
    path_free(&answer->path);
}

/* The editor's topics have short limits, since a setter would rather have part of a diagnosis soon
 * than all of it late. */
static const struct {
    double seconds; /* The time limit, or 0 for none. */
    void (*find)(struct task task, struct answer *answer);
    void (*release)(struct answer *answer); /* NULL if the answer owns no memory. */
} topics[TOPICS] = {
    [TOPIC_MISTAKES] = {30, find_mistakes, free_mistakes},
    [TOPIC_HINT] = {60, find_hint, free_hint},
    [TOPIC_VERDICT] = {60, find_verdict, free_verdict},
    [TOPIC_SOLUTION] = {10, find_solution, free_solution},
    [TOPIC_POSSIBLE] = {1, find_possible, NULL},
    [TOPIC_CONFLICT] = {10, find_conflict, free_conflict},
    [TOPIC_LOGIC] = {3, find_logic, free_logic},
    [TOPIC_CANDIDATES] = {5, find_candidates, free_candidates},
    [TOPIC_SHARED] = {3, find_shared, free_shared},
    [TOPIC_COUNT] = {0.5, find_count, NULL},
    [TOPIC_SUGGESTION] = {2, find_suggestion, free_suggestion},
    [TOPIC_REDUNDANT] = {5, find_redundant, free_redundant},
    [TOPIC_GENERATION] = {0, find_new_puzzle, free_new_puzzle},
    [TOPIC_PATH] = {60, find_path, free_path},
    [TOPIC_GRADE] = {60, find_grade, NULL},
};

struct answer question_answer(const struct question *question, struct tools tools,
                              struct budget budget)
{
    struct answer answer = {.topic = question->topic};
    if (topics[answer.topic].seconds > 0)
        budget.deadline = seconds_now() + topics[answer.topic].seconds;
    struct task task = {question, question->puzzle, tools.solver, tools.reasoner, &budget};
    topics[answer.topic].find(task, &answer);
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
    struct answer taken = answer_take(answer);
    if (topics[taken.topic].release)
        topics[taken.topic].release(&taken);
}
