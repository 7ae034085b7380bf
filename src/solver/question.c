#include "solver/question.h"

#include "puzzle/kind.h"

/* The time limit of each topic in seconds, or 0 for none. The editor's topics have short limits,
 * since a setter would rather have part of a diagnosis soon than all of it late. */
static const double time_limits[TOPICS] = {
    [TOPIC_MISTAKES] = 30,  [TOPIC_HINT] = 60,     [TOPIC_VERDICT] = 60,   [TOPIC_SOLUTION] = 10,
    [TOPIC_POSSIBLE] = 1,   [TOPIC_CONFLICT] = 10, [TOPIC_LOGIC] = 3,      [TOPIC_CANDIDATES] = 5,
    [TOPIC_SHARED] = 3,     [TOPIC_COUNT] = 0.5,   [TOPIC_SUGGESTION] = 2, [TOPIC_REDUNDANT] = 5,
    [TOPIC_GENERATION] = 0, [TOPIC_PATH] = 60,     [TOPIC_GRADE] = 60,
};

static enum grade grade_if_unique(const struct puzzle *puzzle, struct solver *solver,
                                  struct reasoner *reasoner, struct budget *budget)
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
        answer.grade = grade_if_unique(puzzle, solver, reasoner, &budget);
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
