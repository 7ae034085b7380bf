/* Variant sudoku and Latin squares, held against brute force and a second statement of each rule.
 */
#include <limits.h>
#include <string.h>

#include "formats/foreign/xcc.h"
#include "game/play/game.h"
#include "kinds/kinds.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/constraint.h"
#include "puzzle/rules.h"
#include "solver/diagnosis.h"
#include "solver/hint.h"
#include "solver/solution_path.h"
#include "support/brute_force.h"
#include "support/statements.h"
#include "support/testing.h"
#include "support/variants.h"

/* For a deeper search than the suite has time for, build with a larger one. */
#ifndef DEPTH
#define DEPTH 1
#endif

/* A puzzle, and all that brute force knows of it. */
struct subject {
    struct random random;
    struct solver *solver;
    struct reasoner *reasoner;
    struct variant variant;
    struct puzzle *puzzle;
    grid_list grids, solutions;
};

/* Returns whether the puzzle put the claim to a real test. */
typedef bool judge_function(struct subject *subject);

static struct subject subject_new(uint64_t seed)
{
    return (struct subject){.random = {seed}, .solver = solver_new(), .reasoner = reasoner_new()};
}

static void subject_free(struct subject *subject)
{
    reasoner_free(subject->reasoner);
    solver_free(subject->solver);
}

static bool judge_one(struct subject *subject, judge_function *judge, struct variant_order order)
{
    subject->variant = variant_new(&subject->random, order);
    subject->puzzle = subject->variant.puzzle;
    subject->grids = brute_force_grids(subject->puzzle, INT_MAX);
    subject->solutions = brute_force_solutions(subject->puzzle);
    bool telling = judge(subject);
    grids_free(&subject->solutions);
    grids_free(&subject->grids);
    variant_free(&subject->variant);
    return telling;
}

/* So many puzzles for each type, of sides from `smallest` to `largest`. */
struct sweep {
    int rounds, smallest, largest, mixed, grids;
    bool all_fitted;
};

static struct variant_order order_in(struct random *random, struct sweep sweep,
                                     const struct constraint_type *type)
{
    struct variant_order order = {.type = type, .mixed = sweep.mixed, .grids = sweep.grids};
    order.board = (enum board_style)random_below(random, 3);
    order.side = sweep.smallest + random_below(random, sweep.largest - sweep.smallest + 1);
    order.count = 1 + random_below(random, 3);
    order.fitted = sweep.all_fitted || random_below(random, 2);
    return order;
}

/* At least a tenth of the puzzles must be telling. */
static void judge_all(judge_function *judge, struct sweep sweep)
{
    struct subject subject = subject_new((uint64_t)sweep.rounds * 100 + (uint64_t)sweep.largest);
    int judged = 0, telling = 0;
    for (const struct constraint_type *type = constraint_types; type->name; type++)
        for (int round = 0; round < sweep.rounds * DEPTH; round++, judged++)
            telling += judge_one(&subject, judge, order_in(&subject.random, sweep, type));
    assert_in_range(telling, judged / 10, judged);
    subject_free(&subject);
}

/* Counting. */

static bool judge_count(struct subject *subject)
{
    const struct puzzle *puzzle = subject->puzzle;
    slot_value *solution = marks_new(puzzle);
    int count = 0;
    solver_load(subject->solver, puzzle, NULL);
    for (; solutions_step(subject->solver, (uint64_t)count, solution) == OUTCOME_FOUND; count++)
        assert_of(puzzle, count < subject->solutions.count && statements_hold(puzzle, solution));
    assert_of(puzzle, count == subject->solutions.count);
    free(solution);
    return count > 0 && count < subject->grids.count;
}

/* It goes on until the type has let some grids through, and not others, several times. */
TEST(each_constraint_alone_has_the_count_of_brute_force)
{
    struct subject subject = subject_new(1);
    struct sweep sweep = {.smallest = 4, .largest = 6, .grids = 60};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (int telling = 0, round = 0; telling < 10 * DEPTH; round++) {
            if (round == 200 * DEPTH)
                fail_msg("%s is nearly always broken, or nearly never", type->name);
            telling += judge_one(&subject, judge_count, order_in(&subject.random, sweep, type));
        }
    }
    subject_free(&subject);
}

TEST(mixtures_have_the_count_of_brute_force)
{
    judge_all(judge_count, (struct sweep){6, 4, 6, .mixed = 3, .grids = 100});
}

TEST(the_smallest_squares_have_the_count_of_brute_force)
{
    struct subject subject = subject_new(2);
    int telling = 0;
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (int round = 0; round < 4 * DEPTH; round++) {
            struct variant_order order =
                order_in(&subject.random, (struct sweep){1, 2, 3, .grids = 12}, type);
            order.board = BOARD_LATIN;
            telling += judge_one(&subject, judge_count, order);
        }
    }
    assert_true(telling > 20);
    subject_free(&subject);
}

TEST(large_boards_have_the_count_of_brute_force)
{
    judge_all(judge_count, (struct sweep){1, 9, 9, .mixed = 1, .grids = 60, .all_fitted = true});
    judge_all(judge_count, (struct sweep){1, 10, 12, .grids = 30, .all_fitted = true});
}

static const struct constraint_type *type_named(const char *name)
{
    return constraint_type_named(kind_named("sudoku"), name);
}

/* Here the engine derives sums from whole houses. */
TEST(boards_parted_into_cages_have_the_count_of_brute_force)
{
    static const char *const names[] = {"cage", "sum", "cage", "product", "difference", "quotient"};
    static const int sides[] = {4, 5, 6, 6, 9, 12, 4};
    struct subject subject = subject_new(4);
    int telling = 0;
    for (int round = 0; round < 42 * DEPTH; round++) {
        struct variant_order order = order_in(&subject.random, (struct sweep){.grids = 100},
                                              type_named(names[round % COUNT_OF(names)]));
        order.side = sides[round % COUNT_OF(sides)];
        order.count = 0;
        order.mixed = random_below(&subject.random, 3);
        order.tiled = true;
        telling += judge_one(&subject, judge_count, order);
    }
    assert_true(telling > 20);
    subject_free(&subject);
}

static void list_solutions_again(struct subject *subject)
{
    grids_free(&subject->solutions);
    subject->solutions = brute_force_solutions(subject->puzzle);
}

/* Adds an arrow whose circle holds 1 and then 10, 11 or 12. Chance seldom makes one long enough. */
static bool judge_long_arrow(struct subject *subject)
{
    const slot_value *grid = subject->variant.grid;
    struct constraint arrow = {.type = type_named("arrow")};
    LIST_PUSH(arrow.numbers, 2);
    int_list *cells = &arrow.cells;
    while (cells->count < 3 || !statement_holds(subject->puzzle, &arrow, grid)) {
        int next = random_below(&subject->random, puzzle_cells(subject->puzzle));
        if (cells->count == 0 ? grid[next] == 1
                              : grid_touch(subject->puzzle->size, LIST_LAST(*cells), next))
            LIST_PUSH(*cells, next);
        if (cells->count > 24 || (cells->count == 2 && grid[cells->items[1]] < 10))
            cells->count = 0;
    }
    puzzle_add_constraint(subject->puzzle, arrow);
    list_solutions_again(subject);
    return judge_count(subject);
}

TEST(a_circle_of_two_cells_may_hold_a_digit_above_9)
{
    struct subject subject = subject_new(5);
    struct variant_order order = {BOARD_SUDOKU, 12, .grids = 30};
    int telling = 0;
    for (int round = 0; round < 3 * DEPTH; round++)
        telling += judge_one(&subject, judge_long_arrow, order);
    assert_true(telling > 0);
    subject_free(&subject);
}

/* A walk along a whole row and then on at random, after a circle in the row above. */
static void walk_over_a_row(struct subject *subject, int circle, int_list *cells)
{
    struct size size = subject->puzzle->size;
    int row = 1 + random_below(&subject->random, size.rows - 1);
    cells->count = 0;
    for (int column = 0; column < circle; column++)
        LIST_PUSH(*cells, grid_cell(size, row - 1, column));
    for (int column = 0; column < size.columns; column++)
        LIST_PUSH(*cells, grid_cell(size, row, column));
    for (int wanted = cells->count + random_below(&subject->random, 12); cells->count < wanted;) {
        int next = random_below(&subject->random, grid_cells(size));
        if (grid_touch(size, LIST_LAST(*cells), next))
            LIST_PUSH(*cells, next);
    }
}

static bool judge_arrow_over_a_row(struct subject *subject)
{
    struct constraint arrow = {.type = type_named("arrow")};
    LIST_PUSH(arrow.numbers, 2);
    for (int tries = 0; tries < 200; tries++) {
        walk_over_a_row(subject, arrow.numbers.items[0], &arrow.cells);
        if (statement_holds(subject->puzzle, &arrow, subject->variant.grid))
            break;
    }
    puzzle_add_constraint(subject->puzzle, arrow);
    list_solutions_again(subject);
    return judge_count(subject);
}

/* A box or none, and scattered cells, which the engine gathers into runs. */
static bool judge_long_sum(struct subject *subject)
{
    struct puzzle *puzzle = subject->puzzle;
    struct constraint sum = {.type = type_named("sum")};
    int total = 0, box = random_below(&subject->random, 2 * puzzle->size.rows);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (puzzle_region(puzzle, cell) == box ||
            random_below(&subject->random, puzzle->clues[cell] == NO_CLUE ? 4 : 16) == 0) {
            LIST_PUSH(sum.cells, cell);
            total += (int)subject->variant.grid[cell];
        }
    }
    LIST_PUSH(sum.numbers, total);
    puzzle_add_constraint(puzzle, sum);
    list_solutions_again(subject);
    return judge_count(subject);
}

TEST(long_sums_and_those_over_whole_houses_have_the_count_of_brute_force)
{
    struct subject subject = subject_new(6);
    int arrows = 0, sums = 0;
    for (int round = 0; round < 24 * DEPTH; round++) {
        struct variant_order order = {BOARD_SUDOKU, round % 3 ? 6 : 9, .grids = 40};
        arrows += judge_one(&subject, judge_arrow_over_a_row, order);
        sums += judge_one(&subject, judge_long_sum, order);
    }
    assert_true(arrows >= 5 && sums >= 5);
    subject_free(&subject);
}

static bool judge_xcc(struct subject *subject)
{
    struct text text = {0};
    struct error error = {0};
    struct input input;
    struct xcc_problem problem = {0};
    assert_true(xcc_write(subject->puzzle, &text, &error));
    input_open_bytes(&input, text.bytes, (size_t)text.length);
    assert_of(subject->puzzle, xcc_read(&input, &problem, &error) && dlx_seal(problem.dlx, NULL));
    int count = 0;
    dlx_start(problem.dlx, (struct dlx_query){0});
    while (count <= subject->solutions.count && dlx_next(problem.dlx) == DLX_FOUND)
        count++;
    assert_of(subject->puzzle, count == subject->solutions.count);
    xcc_free(&problem);
    input_close(&input);
    text_free(&text);
    return count > 0;
}

TEST(the_written_matrix_has_the_count_of_brute_force)
{
    judge_all(judge_xcc, (struct sweep){2, 4, 6, .mixed = 1, .grids = 30});
}

/* The rule check, and peers. */

static const slot_value *any_of(struct subject *subject, const grid_list *grids)
{
    return grids->items[random_below(&subject->random, grids->count)];
}

static bool judge_full_grids(struct subject *subject)
{
    const struct puzzle *puzzle = subject->puzzle;
    bool seen[2] = {false, false};
    for (int i = 0; i < subject->grids.count; i++) {
        const slot_value *grid = subject->grids.items[i];
        struct faults faults = rules_check(puzzle, grid);
        for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
            assert_of(puzzle, faults.at_id[id] !=
                                  statement_holds(puzzle, puzzle_constraint(puzzle, id), grid));
        bool won = statements_hold(puzzle, grid);
        assert_of(puzzle, won == (faults.count == 0) && (i > 0 || won == rules_won(puzzle, grid)));
        seen[won] = true;
        faults_free(&faults);
    }
    return seen[false] && seen[true];
}

TEST(the_rule_check_blames_just_the_constraints_that_a_full_grid_breaks)
{
    judge_all(judge_full_grids, (struct sweep){4, 4, 6, .mixed = 1, .grids = 12});
    judge_all(judge_full_grids, (struct sweep){1, 9, 12, .grids = 6});
}

static bool judge_partial_grids(struct subject *subject)
{
    for (int erased = 1; erased < 10; erased += 2) {
        slot_value *marks = marks_copy(subject->puzzle, any_of(subject, &subject->solutions));
        for (int cell = 0; cell < puzzle_cells(subject->puzzle); cell++)
            if (random_below(&subject->random, 10) < erased)
                marks[cell] = UNSET;
        struct faults faults = rules_check(subject->puzzle, marks);
        assert_of(subject->puzzle, faults.count == 0);
        faults_free(&faults);
        free(marks);
    }
    return subject->puzzle->constraints.count > 0;
}

TEST(the_rule_check_finds_no_fault_in_part_of_a_solution)
{
    judge_all(judge_partial_grids,
              (struct sweep){3, 4, 7, .mixed = 2, .grids = 10, .all_fitted = true});
}

static bool judge_peers(struct subject *subject)
{
    const struct puzzle *puzzle = subject->puzzle;
    struct peers peers = peers_new(puzzle);
    bool beyond_houses = false;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        for (int other = 0; other < puzzle_cells(puzzle); other++) {
            if (!are_peers(&peers, cell, other))
                continue;
            for (int i = 0; i < subject->solutions.count; i++)
                assert_of(puzzle,
                          subject->solutions.items[i][cell] != subject->solutions.items[i][other]);
            for (int i = 0; i < subject->grids.count; i++)
                beyond_houses |= subject->grids.items[i][cell] == subject->grids.items[i][other];
        }
    }
    peers_free(&peers);
    return beyond_houses;
}

TEST(peers_differ_in_every_solution)
{
    judge_all(judge_peers, (struct sweep){5, 4, 6, .grids = 40, .all_fitted = true});
}

/* Diagnosis. */

static bool judge_lifting(struct subject *subject)
{
    struct puzzle *puzzle = subject->puzzle;
    bool structure_mattered = false;
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        bool removable = clue_is_removable(puzzle, id), lost = false;
        clue_value clue = puzzle->clues[id];
        puzzle->clues[id] = NO_CLUE;
        for (int i = 0; i < subject->solutions.count; i++)
            lost |= !statements_hold(puzzle, subject->solutions.items[i]);
        puzzle->clues[id] = clue;
        assert_of(puzzle, !(removable && lost));
        structure_mattered |= lost;
    }
    return structure_mattered;
}

TEST(lifting_a_removable_clue_loses_no_solution)
{
    struct subject subject = subject_new(3);
    struct text mattered = {0};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        bool telling = false;
        for (int round = 0; round < 6 * DEPTH; round++)
            telling |= judge_one(&subject, judge_lifting,
                                 (struct variant_order){(enum board_style)(round % 3), 4, type,
                                                        .count = 4, .fitted = true, .grids = 100});
        if (telling)
            text_format(&mattered, " %s", type->name);
    }
    assert_string_equal(text_string(&mattered), " nonconsecutive nonratio non-xv max min");
    text_free(&mattered);
    subject_free(&subject);
}

static int count_without(struct puzzle *puzzle, clue_id id)
{
    clue_value clue = puzzle->clues[id];
    puzzle->clues[id] = NO_CLUE;
    int count = brute_force_count(puzzle);
    puzzle->clues[id] = clue;
    return count;
}

static bool judge_conflict(struct subject *subject)
{
    if (subject->solutions.count > 0)
        return false;
    const struct puzzle *puzzle = subject->puzzle;
    struct clue_set conflict = diagnose_conflict(subject->solver, puzzle, NULL);
    struct puzzle *core = puzzle_without_clues(puzzle);
    const int_list *ids = &conflict.ids;
    for (int i = 0; i < ids->count; i++)
        core->clues[ids->items[i]] = puzzle->clues[ids->items[i]];
    assert_of(puzzle, conflict.complete && brute_force_count(core) == 0);
    for (int i = 0; i < ids->count; i++)
        assert_of(puzzle, clue_is_removable(puzzle, ids->items[i]) &&
                              count_without(core, ids->items[i]) > 0);
    bool telling = ids->count > 1;
    puzzle_free(core);
    LIST_FREE(conflict.ids);
    return telling;
}

TEST(a_conflict_has_no_solution_and_no_clue_to_spare)
{
    judge_all(judge_conflict, (struct sweep){4, 4, 4, .mixed = 2, .grids = 10});
}

static bool judge_redundant(struct subject *subject)
{
    struct puzzle *puzzle = subject->puzzle;
    variant_make_unique(&subject->random, &subject->variant);
    assert_of(puzzle, brute_force_count(puzzle) == 1);
    struct clue_set redundant =
        diagnose_redundant(subject->solver, puzzle, subject->variant.grid, NULL);
    assert_true(redundant.complete);
    bool seen[2] = {false, false};
    for (clue_id id = 0; id < puzzle_clue_ids(puzzle); id++) {
        bool can_go = clue_is_removable(puzzle, id) && count_without(puzzle, id) == 1;
        assert_of(puzzle, can_go == list_has(&redundant.ids, id));
        seen[can_go] |= id >= puzzle_cells(puzzle);
    }
    LIST_FREE(redundant.ids);
    return seen[false] && seen[true];
}

TEST(redundant_clues_are_those_that_can_go)
{
    judge_all(judge_redundant,
              (struct sweep){2, 4, 6, .mixed = 2, .grids = 60, .all_fitted = true});
}

/* Reasoning. */

static void check_step(const struct subject *subject, const struct step *step)
{
    for (int i = 0; i < step->argument.facts.count; i++) {
        struct fact fact = step->argument.facts.items[i];
        for (int j = 0; j < subject->solutions.count; j++)
            assert_of(subject->puzzle,
                      (subject->solutions.items[j][fact.slot] == fact.value) != fact.denied);
    }
}

static void check_hints(struct subject *subject)
{
    static const enum hint_outcome endings[] = {HINT_NO_SOLUTION, HINT_SOLVED, HINT_NOTHING_FORCED};
    struct game *game = game_new(subject->puzzle);
    struct hint hint;
    while ((hint = hint_find(subject->reasoner, subject->solver, subject->puzzle,
                             game_position(game), HINT_ONE_DEDUCTION, NULL))
               .outcome == HINT_STEP) {
        check_step(subject, &hint.step);
        assert_of(subject->puzzle, game_apply_step(game, &hint.step));
        hint_free(&hint);
    }
    assert_of(subject->puzzle, hint.outcome == endings[MIN(subject->solutions.count, 2)]);
    hint_free(&hint);
    game_free(game);
}

static bool judge_reasoning(struct subject *subject)
{
    static const enum path_end endings[] = {PATH_NO_SOLUTION, PATH_SOLVED, PATH_NOTHING_FORCED};
    if (statements_hold(subject->puzzle, subject->variant.grid) &&
        random_below(&subject->random, 3)) {
        variant_make_unique(&subject->random, &subject->variant);
        list_solutions_again(subject);
    }
    struct path path = path_find(subject->reasoner, subject->solver, subject->puzzle, NULL);
    for (int i = 0; i < path.steps.count; i++)
        check_step(subject, &path.steps.items[i]);
    assert_of(subject->puzzle, path.end == endings[MIN(subject->solutions.count, 2)]);
    path_free(&path);
    check_hints(subject);
    return subject->solutions.count == 1;
}

TEST(hints_and_paths_hold_in_every_solution)
{
    judge_all(judge_reasoning, (struct sweep){2, 4, 6, .mixed = 1, .grids = 20});
}

TEST(hints_and_paths_hold_on_the_largest_board)
{
    struct subject subject = subject_new(7);
    judge_one(&subject, judge_reasoning,
              (struct variant_order){BOARD_LATIN, 32, type_named("sum"), .tiled = true,
                                     .fitted = true, .grids = 4});
    subject_free(&subject);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_constraint_alone_has_the_count_of_brute_force),
        cmocka_unit_test(mixtures_have_the_count_of_brute_force),
        cmocka_unit_test(the_smallest_squares_have_the_count_of_brute_force),
        cmocka_unit_test(large_boards_have_the_count_of_brute_force),
        cmocka_unit_test(boards_parted_into_cages_have_the_count_of_brute_force),
        cmocka_unit_test(a_circle_of_two_cells_may_hold_a_digit_above_9),
        cmocka_unit_test(long_sums_and_those_over_whole_houses_have_the_count_of_brute_force),
        cmocka_unit_test(the_written_matrix_has_the_count_of_brute_force),
        cmocka_unit_test(the_rule_check_blames_just_the_constraints_that_a_full_grid_breaks),
        cmocka_unit_test(the_rule_check_finds_no_fault_in_part_of_a_solution),
        cmocka_unit_test(peers_differ_in_every_solution),
        cmocka_unit_test(lifting_a_removable_clue_loses_no_solution),
        cmocka_unit_test(a_conflict_has_no_solution_and_no_clue_to_spare),
        cmocka_unit_test(redundant_clues_are_those_that_can_go),
        cmocka_unit_test(hints_and_paths_hold_in_every_solution),
        cmocka_unit_test(hints_and_paths_hold_on_the_largest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
