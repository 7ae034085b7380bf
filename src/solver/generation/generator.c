#include "solver/generation/generator.h"

#include <string.h>

#include "puzzle/kind.h"

/* Dead ends, before the engine leaves a board to the techniques or finds it too hard to prove. */
enum { GLANCE_EFFORT = 50, PROOF_EFFORT = 1000 };

/* A technique may have several rungs, of several grades. */
static const struct technique *rung_after_wanted(const struct generator_parameters *parameters)
{
    const struct technique *wanted = parameters->technique, *after = NULL;
    if (!wanted || !wanted->sites)
        return wanted ? &last_rungs[RUNG_NESTED_TRIAL] : NULL;
    for (const struct technique *const *rung = parameters_ladder(parameters)->rungs; *rung; rung++)
        if (technique_same(*rung, wanted) && (*rung)->grade == parameters->grade)
            after = rung[1] ? rung[1] : &last_rungs[RUNG_SHORT_TRIAL];
    return after;
}

struct generator generator_open(const struct generator_parameters *parameters,
                                const struct budget *budget)
{
    struct puzzle *blank = parameters_board(parameters, &(struct error){0});
    /* Without the grade, one seed would give the same solution at every grade. */
    struct random random = {parameters->seed};
    random.state = random_next(&random) + parameters->grade;
    return (struct generator){
        .parameters = parameters,
        .recipe = parameters_recipe(parameters),
        .too_hard = rung_after_wanted(parameters),
        .ceiling = parameters->grade == GRADE_NONE ? GRADE_EXTREME : parameters->grade,
        .slots = puzzle_slots(blank),
        .attempt = {blank, marks_new(blank), parameters->symmetry, random, budget,
                    parameters->grade},
        .kept = {.puzzle = puzzle_copy(blank), .solution = marks_new(blank)},
        .solver = solver_new(),
        .reasoner = reasoner_new(),
    };
}

void generator_close(struct generator *generator)
{
    puzzle_free(generator->attempt.puzzle);
    free(generator->attempt.solution);
    snapshot_free(&generator->kept);
    solver_free(generator->solver);
    reasoner_free(generator->reasoner);
}

bool generator_is_stopped(const struct generator *generator)
{
    return budget_spent(generator->attempt.budget);
}

struct snapshot snapshot_take(const struct generator *generator)
{
    return (struct snapshot){puzzle_copy(generator->kept.puzzle),
                             CLONE(generator->kept.solution, generator->slots),
                             generator->kept.climb};
}

void snapshot_free(struct snapshot *snapshot)
{
    puzzle_free(snapshot->puzzle);
    free(snapshot->solution);
}

/* Most changes are to the clues of a plain board, whose shape need not be copied. */
static void copy_over(struct puzzle **copy, const struct puzzle *puzzle)
{
    if (puzzle->regions || puzzle->constraints.count + (*copy)->constraints.count > 0) {
        puzzle_free(*copy);
        *copy = puzzle_copy(puzzle);
    } else {
        memcpy((*copy)->clues, puzzle->clues, (size_t)puzzle_cells(puzzle) * sizeof(clue_value));
    }
}

void generator_keep(struct generator *generator, struct climb climb)
{
    copy_over(&generator->kept.puzzle, generator->attempt.puzzle);
    memcpy(generator->kept.solution, generator->attempt.solution,
           (size_t)generator->slots * sizeof(slot_value));
    generator->kept.climb = climb;
}

void generator_restore(struct generator *generator, const struct snapshot *snapshot)
{
    copy_over(&generator->attempt.puzzle, snapshot->puzzle);
    memcpy(generator->attempt.solution, snapshot->solution,
           (size_t)generator->slots * sizeof(slot_value));
    if (snapshot != &generator->kept)
        generator_keep(generator, snapshot->climb);
}

struct climb generator_climb(struct generator *generator, enum grade ceiling)
{
    generator->boards++;
    return reasoner_climb(generator->reasoner, generator->attempt.puzzle,
                          (struct ceiling){ceiling, generator->too_hard},
                          generator->attempt.solution, generator->attempt.budget);
}

static enum outcome find_solution(struct generator *generator)
{
    solver_limit_effort(generator->solver, PROOF_EFFORT);
    return solver_find(generator->solver, NULL, 0, generator->attempt.solution);
}

bool generator_solve_near(struct generator *generator)
{
    solver_load(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    solver_prefer(generator->solver, generator->attempt.solution);
    return find_solution(generator) == OUTCOME_FOUND;
}

bool generator_solve_afresh(struct generator *generator)
{
    generator->boards++;
    solver_load(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    solver_prefer_random(generator->solver, &generator->attempt.random);
    return find_solution(generator) == OUTCOME_FOUND;
}

bool generator_may_have_solution(struct generator *generator)
{
    solver_load(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    return find_solution(generator) != OUTCOME_NONE;
}

static enum outcome seek_rival(struct generator *generator, int effort)
{
    generator->boards++;
    solver_load(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    solver_exclude(generator->solver, generator->attempt.solution);
    solver_prefer(generator->solver, generator->attempt.solution);
    solver_limit_effort(generator->solver, effort);
    return solver_find(generator->solver, NULL, 0, NULL);
}

/* What is unique and stalls the expert rungs is extreme, with no need to climb further. */
static struct climb judge_without_ceiling(struct generator *generator)
{
    if (seek_rival(generator, PROOF_EFFORT) != OUTCOME_NONE)
        return (struct climb){.end = CLIMB_STALLED};
    struct climb climb = generator_climb(generator, GRADE_EXPERT);
    if (climb.end != CLIMB_STALLED)
        return climb;
    return (struct climb){.end = CLIMB_FINISHED, .grade = GRADE_EXTREME};
}

/* The engine sees a second solution sooner than what-ifs give up; and sooner than the hard rungs
 * do, if it can keep its matrix. */
struct climb generator_judge(struct generator *generator, enum grade ceiling)
{
    if (ceiling == GRADE_EXTREME && !generator->too_hard)
        return judge_without_ceiling(generator);
    bool keeps_matrix =
        !generator->parameters->kind->encodes_clues && generator->recipe->thinning == THINS_CELLS;
    enum grade slow = keeps_matrix ? GRADE_HARD : GRADE_EXPERT;
    if (ceiling >= slow && seek_rival(generator, GLANCE_EFFORT) == OUTCOME_FOUND)
        return (struct climb){.end = CLIMB_STALLED};
    return generator_climb(generator, ceiling);
}

bool generator_try(struct generator *generator, enum grade ceiling)
{
    if (puzzle_same_clues(generator->kept.puzzle, generator->attempt.puzzle))
        return true;
    struct climb climb = generator_judge(generator, ceiling);
    if (climb.end == CLIMB_FINISHED)
        generator_keep(generator, climb);
    else
        generator_restore(generator, &generator->kept);
    return climb.end == CLIMB_FINISHED;
}

bool generator_is_hard_enough(const struct generator *generator)
{
    const struct technique *wanted = generator->parameters->technique,
                           *used = generator->kept.climb.hardest;
    enum grade grade = generator->parameters->grade;
    return (grade == GRADE_NONE || generator->kept.climb.grade == grade) &&
           (!wanted || (used && strcmp(used->id, wanted->id) == 0));
}
