#include "solver/question.h"

#include "solver/generation/generate.h"

/* A setter would rather have part of a diagnosis soon than all of it late. */
static const double seconds_allowed[TOPICS] = {
    [TOPIC_MISTAKES] = 30,  [TOPIC_HINT] = 60,      [TOPIC_VERDICT] = 60, [TOPIC_SOLUTION] = 10,
    [TOPIC_POSSIBLE] = 1,   [TOPIC_CONFLICT] = 10,  [TOPIC_SHARED] = 3,   [TOPIC_COUNT] = 0.5,
    [TOPIC_SUGGESTION] = 2, [TOPIC_REDUNDANT] = 5,  [TOPIC_PATH] = 60,    [TOPIC_GRADE] = 60,
    [TOPIC_LOGIC] = 3,      [TOPIC_CANDIDATES] = 5,
};

static enum grade grade_if_unique(struct tools tools, const struct puzzle *puzzle,
                                  const struct budget *budget)
{
    struct verdict verdict = verdict_judge(tools.solver, puzzle, budget);
    enum grade grade = verdict.uniqueness == VERDICT_UNIQUE
                           ? reasoner_grade(tools.reasoner, puzzle, verdict.solutions[0], budget)
                           : GRADE_NONE;
    verdict_free(&verdict);
    return grade;
}

static struct shared_marks share(const struct question *question, struct solver *solver,
                                 const struct budget *budget)
{
    struct verdict known = {VERDICT_UNKNOWN, 1,
                            .solutions = {marks_copy(question->puzzle, question->marks)}};
    struct shared_marks shared = diagnose_shared(solver, question->puzzle, &known, budget);
    verdict_free(&known);
    return shared;
}

struct answer question_answer(const struct question *question, struct tools tools,
                              struct budget budget)
{
    const struct puzzle *puzzle = question->puzzle;
    struct solver *solver = tools.solver;
    struct answer answer = {.topic = question->topic};
    if (seconds_allowed[question->topic] > 0)
        budget.deadline = seconds_now() + seconds_allowed[question->topic];
    switch (question->topic) {
    case TOPIC_MISTAKES:
        answer.check =
            mistakes_check(solver, puzzle, question->position, question->most_mistakes, &budget);
        break;
    case TOPIC_HINT:
        answer.hint = hint_find(tools.reasoner, solver, puzzle, question->position, &budget);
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
        answer.logic =
            logic_follow(tools.reasoner, puzzle, question->marks, question->grade, &budget);
        break;
    case TOPIC_CANDIDATES:
        answer.candidates = true_candidates_find(solver, puzzle, &budget);
        break;
    case TOPIC_SHARED:
        answer.shared = share(question, solver, &budget);
        break;
    case TOPIC_COUNT:
        answer.count = solutions_count(solver, puzzle, COUNT_CAP, &budget);
        break;
    case TOPIC_SUGGESTION:
        answer.undrawn = diagnose_undrawn(solver, puzzle, &budget);
        answer.suggestion = diagnose_suggestion(
            solver, puzzle,
            (struct suggestion_terms){.shared = question->marks, .offers_constraints = true},
            &budget);
        break;
    case TOPIC_REDUNDANT:
        answer.redundant = diagnose_redundant(solver, puzzle, question->marks, &budget);
        break;
    case TOPIC_GENERATION:
        answer.generation.puzzle =
            generate(&question->parameters, &budget, &answer.generation.error);
        break;
    case TOPIC_PATH:
        answer.path = path_find(tools.reasoner, solver, puzzle, &budget);
        break;
    case TOPIC_GRADE:
        answer.grade = grade_if_unique(tools, puzzle, &budget);
        break;
    }
    return answer;
}

void answer_free(struct answer *answer)
{
    mistake_check_free(&answer->check);
    hint_free(&answer->hint);
    verdict_free(&answer->verdict);
    free(answer->solution.marks);
    LIST_FREE(answer->conflict.ids);
    free(answer->shared.marks);
    placement_free(&answer->suggestion.placement);
    LIST_FREE(answer->undrawn);
    LIST_FREE(answer->redundant.ids);
    puzzle_free(answer->generation.puzzle);
    path_free(&answer->path);
    logic_free(&answer->logic);
    free(answer->candidates.digits);
    *answer = (struct answer){0};
}
