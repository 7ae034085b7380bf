/* Seeded random boards, unique or not: every step is held against all of their solutions, and every
 * inference against the grounds that it gives. */
#include <string.h>

#include "game/play/game.h"
#include "kinds/kinds.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"
#include "puzzle/reasoning.h"
#include "puzzle/rules.h"
#include "solver/hint.h"
#include "solver/solution_path.h"
#include "solver/verdict.h"
#include "support/drafts.h"
#include "support/testing.h"
#include "support/variants.h"

enum { MOST_SOLUTIONS = 400 };

struct subject {
    struct reasoner *reasoner;
    struct solver *solver;
    struct puzzle *puzzle;
    value_set *possible; /* For each slot, the values that it has in any solution. */
    slot_value *solution;
};

/* Returns how many solutions agree with the marks, or 0 if they are too many to list. */
static int list_solutions(const struct subject *subject, const slot_value *marks)
{
    int slots = puzzle_slots(subject->puzzle), count = 0;
    memset(subject->possible, 0, (size_t)slots * sizeof *subject->possible);
    solver_load(subject->solver, subject->puzzle, NULL);
    if (marks)
        solver_require_marks(subject->solver, marks);
    for (enum outcome outcome = solver_find(subject->solver, NULL, 0, subject->solution);
         outcome == OUTCOME_FOUND; outcome = solver_next(subject->solver, subject->solution)) {
        if (++count > MOST_SOLUTIONS)
            return 0;
        for (int slot = 0; slot < slots; slot++)
            subject->possible[slot] |= value_bit(subject->solution[slot]);
    }
    return count;
}

static void check_fact(const struct subject *subject, struct fact fact, const char *id)
{
    value_set possible = subject->possible[fact.slot];
    if (fact.denied ? possible & value_bit(fact.value) : possible != value_bit(fact.value))
        fail_msg("%s is wrong about %s", id, slot_name(subject->puzzle, fact.slot).text);
}

/* The grounds and the clues leave no solution in which the argument is wrong. Digits already on the
 * board go without saying. */
static void check_grounds(const struct subject *subject, const struct argument *argument,
                          const slot_value *marks)
{
    solver_load(subject->solver, subject->puzzle, NULL);
    if (subject->puzzle->kind->values == VALUES_DIGITS)
        solver_require_marks(subject->solver, marks);
    for (int i = 0; i < argument->grounds.count; i++)
        solver_require(subject->solver, argument->grounds.items[i]);
    if (argument->facts.count == 0)
        assert_int_equal(solver_find(subject->solver, NULL, 0, NULL), OUTCOME_NONE);
    for (int i = 0; i < argument->facts.count; i++) {
        struct fact fact = argument->facts.items[i];
        struct fact opposite = {fact.value, fact.slot, !fact.denied};
        if (solver_find(subject->solver, &opposite, 1, NULL) != OUTCOME_NONE)
            fail_msg("its grounds do not prove this: %s", argument->text);
    }
}

static void check_step(const struct subject *subject, const struct step *step,
                       const slot_value *marks)
{
    assert_true(step->argument.facts.count > 0 && step->area.count > 0 && step->length > 0);
    assert_int_equal(step->argument.text[strlen(step->argument.text) - 1], '.');
    for (int i = 0; i < step->argument.facts.count; i++) {
        check_fact(subject, step->argument.facts.items[i], step->technique->id);
        assert_int_equal(marks[step->argument.facts.items[i].slot], UNSET);
    }
    if (strcmp(step->technique->id, "search") != 0)
        check_grounds(subject, &step->argument, marks);
    for (int i = 0; i < step->inferences.count; i++) {
        const struct inference *inference = &step->inferences.items[i];
        if (inference->depth > 0 && inference->role != INFERENCE_SUPPOSES &&
            inference->technique->trial != TRIAL_NEVER)
            check_grounds(subject, &inference->argument, marks);
    }
}

/* The path decides just what all solutions share, and has the grade that the fast call gives. */
static void check_path(const struct subject *subject, int solutions)
{
    struct path path = path_find(subject->reasoner, subject->solver, subject->puzzle, NULL);
    slot_value *marks = marks_new(subject->puzzle);
    assert_int_equal(path.end, solutions == 1 ? PATH_SOLVED : PATH_NOTHING_FORCED);
    for (int i = 0; i < path.steps.count; i++) {
        const fact_list *facts = &path.steps.items[i].argument.facts;
        check_step(subject, &path.steps.items[i], marks);
        for (int j = 0; j < facts->count; j++)
            if (!facts->items[j].denied)
                marks[facts->items[j].slot] = facts->items[j].value;
    }
    for (int slot = 0; slot < puzzle_slots(subject->puzzle); slot++)
        assert_int_equal(marks[slot] != UNSET, value_set_count(subject->possible[slot]) == 1);
    if (solutions == 1)
        assert_int_equal(path.grade,
                         reasoner_grade(subject->reasoner, subject->puzzle, NULL, NULL));
    free(marks);
    path_free(&path);
}

/* Whether a player can see it: a mark, or a digit that a peer or a completed note rules out. */
static bool is_on_board(const struct puzzle *puzzle, const struct position *position,
                        struct fact fact)
{
    if (!fact.denied)
        return position->marks[fact.slot] == fact.value;
    bool seen = position->marks[fact.slot] != UNSET ||
                (position->notes_complete[fact.slot] &&
                 !(position->notes[fact.slot] & value_bit(fact.value)));
    struct peers peers = peers_new(puzzle);
    for (int slot = 0; slot < position->slot_count; slot++)
        seen |= position->marks[slot] == fact.value && are_peers(&peers, slot, fact.slot);
    peers_free(&peers);
    return seen;
}

/* Bookkeeping aside, a hint has one conclusion, which follows from what the player can see. A trial
 * has no bookkeeping before it. */
static void check_one_idea(const struct subject *subject, const struct step *step,
                           const struct position *position)
{
    for (int i = 0; i + 1 < step->inferences.count; i++) {
        const struct inference *inference = &step->inferences.items[i];
        assert_true(step_has_trial(step) ? inference->depth > 0 : inference->technique->obvious);
    }
    for (int i = 0; i < step->argument.grounds.count; i++)
        if (!is_on_board(subject->puzzle, position, step->argument.grounds.items[i]))
            fail_msg("this leans on something unseen: %s", step->argument.text);
    if (strcmp(step->technique->id, "search") != 0)
        check_grounds(subject, &step->argument, position->marks);
}

static void check_candidates_shown(const struct step *step)
{
    for (int i = 0; !step_has_trial(step) && i < step->argument.annotations.count; i++) {
        struct annotation shown = step->argument.annotations.items[i];
        bool noted = shown.type != ANNOTATION_CANDIDATE;
        for (int j = 0; j < step->notes.count && !noted; j++)
            noted = step->notes.items[j].slot == shown.candidate.slot &&
                    (step->notes.items[j].digits & value_bit(shown.candidate.value));
        assert_true(noted);
    }
}

/* Hints go on until the game is won or no move is left that all solutions share. */
static void check_hints(const struct subject *subject)
{
    struct game *game = game_new(subject->puzzle);
    const struct position *position = game_position(game);
    struct hint hint;
    while ((hint = hint_find(subject->reasoner, subject->solver, subject->puzzle, position,
                             HINT_ONE_DEDUCTION, NULL))
               .outcome == HINT_STEP) {
        for (int i = 0; i < hint.step.argument.facts.count; i++)
            check_fact(subject, hint.step.argument.facts.items[i], hint.step.technique->id);
        check_one_idea(subject, &hint.step, position);
        check_candidates_shown(&hint.step);
        assert_true(game_apply_step(game, &hint.step));
        hint_free(&hint);
    }
    assert_int_equal(hint.outcome, game->won ? HINT_SOLVED : HINT_NOTHING_FORCED);
    for (int slot = 0; !game->won && slot < position->slot_count; slot++)
        if (position->marks[slot] == UNSET && value_set_count(subject->possible[slot]) == 1)
            assert_int_equal(subject->solution[slot], kind_resting_value(subject->puzzle->kind));
    hint_free(&hint);
    game_free(game);
}

static void check_premises(const struct subject *subject, const struct reasoning *state,
                           const char *id)
{
    struct argument argument = {.text = string_copy(id)};
    for (int i = 0; i < state->log.conclusions.count; i++)
        LIST_PUSH(argument.facts, state->log.conclusions.items[i]);
    for (int i = 0; i < state->log.premises.count; i++)
        LIST_PUSH(argument.grounds, state->log.premises.items[i].fact);
    check_grounds(subject, &argument, state->marks);
    free(argument.text);
    LIST_FREE(argument.facts);
    LIST_FREE(argument.grounds);
}

/* A path shows a hard technique only where all others fail, so here each looks at every site of a
 * position that is partly filled in. */
static void check_every_technique(const struct subject *subject, struct random *random)
{
    slot_value *marks = marks_new(subject->puzzle);
    int percent = random_below(random, subject->puzzle->kind->values == VALUES_DIGITS ? 10 : 60);
    for (int slot = 0; slot < puzzle_slots(subject->puzzle); slot++)
        if (random_below(random, 100) < percent)
            marks[slot] = subject->solution[slot];
    struct reasoning state = {0};
    reasoning_load(&state, subject->puzzle, marks, NULL);
    state.recording =
        subject->puzzle->kind->values == VALUES_BINARY || puzzle_is_variant(subject->puzzle);
    assert_true(list_solutions(subject, marks) > 0);
    for (const struct technique *const *rung = state.ladder->rungs; *rung && state.undecided;
         rung++) {
        if ((*rung)->survey)
            (*rung)->survey(&state);
        for (int site = 0; site < (*rung)->sites->count(&state); site++) {
            technique_look(*rung, &state, site);
            assert_int_equal(state.pending.role, INFERENCE_FOLLOWS);
            for (int i = state.pending.start.conclusions; i < state.log.conclusions.count; i++)
                check_fact(subject, state.log.conclusions.items[i], (*rung)->id);
            if (reasoning_explaining(&state) && (*rung)->grade > GRADE_EASY &&
                state.log.deductions.count == 0)
                check_premises(subject, &state, (*rung)->id);
            reasoning_erase(&state, 0);
        }
    }
    reasoning_free(&state);
    free(marks);
}

/* Takes clues away at random, for as long as the solutions stay within a number. */
static void thin_out(const struct subject *subject, uint64_t most, struct random *random)
{
    struct puzzle *puzzle = subject->puzzle;
    int *order = random_order(random, puzzle_cells(puzzle));
    for (int i = 0; i < puzzle_cells(puzzle); i++) {
        clue_value clue = puzzle->clues[order[i]];
        puzzle->clues[order[i]] = NO_CLUE;
        if (clue != NO_CLUE &&
            solutions_count(subject->solver, puzzle, most, NULL).end != COUNT_COMPLETE)
            puzzle->clues[order[i]] = clue;
    }
    free(order);
}

/* Returns whether it had few enough solutions to be checked. Every other one is left several. */
static bool check_board(struct subject *subject, struct puzzle *puzzle, int number,
                        struct random *random)
{
    subject->puzzle = puzzle;
    subject->possible = NEW(value_set, puzzle_slots(puzzle));
    subject->solution = marks_new(puzzle);
    thin_out(subject, number % 2 ? 1 : 12, random);
    int solutions = list_solutions(subject, NULL);
    if (solutions > 0) {
        check_path(subject, solutions);
        check_hints(subject);
        check_every_technique(subject, random);
    }
    free(subject->possible);
    free(subject->solution);
    return solutions > 0;
}

static void check_boards(const char *kind, struct size size, int count)
{
    struct random random = {(uint64_t)grid_cells(size)};
    struct subject subject = {.reasoner = reasoner_new(), .solver = solver_new()};
    int checked = 0;
    for (int i = 0; i < count; i++) {
        checked += check_board(&subject, draft_solvable(kind, size, 100, &random), i, &random);
        puzzle_free(subject.puzzle);
    }
    assert_true(checked > count / 4);
    reasoner_free(subject.reasoner);
    solver_free(subject.solver);
}

static void check_variant(struct subject *subject, struct variant_order order,
                          struct random *random)
{
    order.fitted = true;
    order.grids = 1;
    struct variant variant = variant_new(random, order);
    assert_of(variant.puzzle,
              check_board(subject, variant.puzzle, random_below(random, 2), random));
    variant_free(&variant);
}

/* Every constraint among others, and then killers and plain jigsaws for the rungs of their own. */
TEST(variant_steps_hold)
{
    struct random random = {14};
    struct subject subject = {.reasoner = reasoner_new(), .solver = solver_new()};

    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        struct variant_order order = {(enum board_style)random_below(&random, 3),
                                      5 + random_below(&random, 2), type, .count = 4, .mixed = 2};
        check_variant(&subject, order, &random);
        order.tiled = strcmp(type->name, "cage") == 0;
        for (int i = 0; order.tiled && i < 8; i++)
            check_variant(&subject, order, &random);
    }
    for (int i = 0; i < 40; i++)
        check_variant(&subject,
                      (struct variant_order){BOARD_JIGSAW, .side = 6, .type = constraint_types},
                      &random);
    reasoner_free(subject.reasoner);
    solver_free(subject.solver);
}

TEST(sudoku_steps_hold)
{
    check_boards("sudoku", (struct size){6, 6}, 30);
    check_boards("sudoku", (struct size){9, 9}, 30);
}

TEST(latin_steps_hold)
{
    check_boards("latin", (struct size){1, 1}, 2);
    check_boards("latin", (struct size){7, 7}, 20);
}

TEST(graeco_steps_hold)
{
    check_boards("graeco", (struct size){4, 4}, 10);
    check_boards("graeco", (struct size){5, 5}, 6);
}

TEST(hitori_steps_hold)
{
    check_boards("hitori", (struct size){1, 5}, 20);
    check_boards("hitori", (struct size){2, 2}, 20);
    check_boards("hitori", (struct size){2, 6}, 40);
    check_boards("hitori", (struct size){5, 5}, 150);
    check_boards("hitori", (struct size){6, 7}, 60);
}

TEST(slitherlink_steps_hold)
{
    check_boards("slitherlink", (struct size){1, 3}, 10);
    check_boards("slitherlink", (struct size){3, 3}, 40);
    check_boards("slitherlink", (struct size){5, 6}, 30);
}

TEST(masyu_steps_hold)
{
    check_boards("masyu", (struct size){2, 5}, 20);
    check_boards("masyu", (struct size){5, 5}, 60);
    check_boards("masyu", (struct size){7, 8}, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sudoku_steps_hold),  cmocka_unit_test(latin_steps_hold),
        cmocka_unit_test(graeco_steps_hold),  cmocka_unit_test(hitori_steps_hold),
        cmocka_unit_test(masyu_steps_hold),   cmocka_unit_test(slitherlink_steps_hold),
        cmocka_unit_test(variant_steps_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
