/* Each attempt picks a random solution with all its clues, changes it wherever the solving
 * techniques get stuck, and then removes clues for as long as they still solve it. Every limit
 * counts work and never time, so the seed alone decides what comes out. */
#include "solver/generate.h"

#include <limits.h>
#include <string.h>

#include "puzzle/kind.h"
#include "solver/verdict.h"

/* A saved state of the attempt, for undoing changes. It owns its puzzle and its solution. `climb`
 * records how far the solving techniques get with that puzzle. */
struct snapshot {
    struct puzzle *puzzle;
    slot_value *solution;
    struct climb climb;
};

/* A generator owns all but the parameters and the budget. It has a solver of its own, so that
 * nothing learnt from an earlier puzzle can affect this one. */
struct generator {
    const struct generator_parameters *parameters;
    const struct recipe *recipe;
    const struct technique *too_hard; /* The next technique above the wanted one, or NULL. */
    enum grade ceiling;               /* The wanted grade, or the highest if any will do. */
    int slots;

    struct attempt attempt;
    struct snapshot kept;
    struct solver *solver;
    struct reasoner *reasoner;
    int64_t boards;           /* How many boards have been judged, which is the measure of work. */
    enum grade hardest_found; /* The highest grade that any attempt on a pattern has reached. */
};

/* Limits on dead ends: for a quick search for a second solution, and for a proof of uniqueness. */
enum { GLANCE_EFFORT = 50, PROOF_EFFORT = 1000 };

/* If a technique is wanted, returns the next harder one on the ladder, which the puzzle must not
 * need. A technique may be on the ladder several times, and the one of the wanted grade counts. */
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

static void snapshot_free(struct snapshot *snapshot)
{
    puzzle_free(snapshot->puzzle);
    free(snapshot->solution);
}

static struct snapshot snapshot_take(const struct attempt *attempt, struct climb climb)
{
    return (struct snapshot){puzzle_copy(attempt->puzzle),
                             marks_copy(attempt->puzzle, attempt->solution), climb};
}

/* Takes back the changes that have been made to the attempt since it was last kept. */
static void generator_restore(struct generator *generator)
{
    puzzle_free(generator->attempt.puzzle);
    generator->attempt.puzzle = puzzle_copy(generator->kept.puzzle);
    memcpy(generator->attempt.solution, generator->kept.solution,
           (size_t)generator->slots * sizeof(slot_value));
}

/* Keeps the attempt or takes its changes back, and returns `keep`. */
static bool generator_keep_if(struct generator *generator, bool keep, struct climb climb)
{
    if (keep) {
        snapshot_free(&generator->kept);
        generator->kept = snapshot_take(&generator->attempt, climb);
    } else {
        generator_restore(generator);
    }
    return keep;
}

/* Solves the attempt by the techniques up to a grade, and says how far they get. */
static struct climb generator_climb(struct generator *generator, enum grade ceiling)
{
    generator->boards++;
    return reasoner_climb(generator->reasoner, generator->attempt.puzzle,
                          (struct ceiling){ceiling, generator->too_hard},
                          generator->attempt.solution, generator->attempt.budget);
}

enum preference { ANY_SOLUTION, NEAR_SOLUTION, RANDOM_SOLUTION };

/* Has the engine replace the attempt's solution by one that fits its clues, if a short search finds
 * one. */
static enum outcome solve(struct generator *generator, enum preference preference)
{
    struct attempt *attempt = &generator->attempt;
    generator->boards += preference == RANDOM_SOLUTION;
    solver_load(generator->solver, attempt->puzzle, attempt->budget);
    if (preference == NEAR_SOLUTION)
        solver_prefer(generator->solver, attempt->solution);
    if (preference == RANDOM_SOLUTION)
        solver_prefer_random(generator->solver, &attempt->random);
    solver_limit_effort(generator->solver, PROOF_EFFORT);
    return solver_find(generator->solver, NULL, 0, attempt->solution);
}

/* Looks for a second solution, and gives up after `effort` dead ends. */
static enum outcome seek_rival(struct generator *generator, int effort)
{
    generator->boards++;
    solver_load(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    solver_exclude(generator->solver, generator->attempt.solution);
    solver_prefer(generator->solver, generator->attempt.solution);
    solver_limit_effort(generator->solver, effort);
    return solver_find(generator->solver, NULL, 0, NULL);
}

/* Checks that the attempt is unique and no harder than the ceiling; if so, the result's `end` is
 * CLIMB_FINISHED. It searches for a second solution first where that is quicker than letting the
 * techniques get stuck: always from expert up, and at hard too if the solver can reuse its
 * matrix. */
static struct climb generator_judge(struct generator *generator, enum grade ceiling)
{
    if (ceiling == GRADE_EXTREME && !generator->too_hard) {
        if (seek_rival(generator, PROOF_EFFORT) != OUTCOME_NONE)
            return (struct climb){.end = CLIMB_STALLED};
        /* A unique puzzle that the expert techniques cannot finish is extreme by definition. */
        struct climb climb = generator_climb(generator, GRADE_EXPERT);
        return climb.end != CLIMB_STALLED
                   ? climb
                   : (struct climb){.end = CLIMB_FINISHED, .grade = GRADE_EXTREME};
    }
    bool keeps_matrix =
        !generator->parameters->kind->encodes_clues && generator->recipe->thinning == THINS_CELLS;
    enum grade slow = keeps_matrix ? GRADE_HARD : GRADE_EXPERT;
    if (ceiling >= slow && seek_rival(generator, GLANCE_EFFORT) == OUTCOME_FOUND)
        return (struct climb){.end = CLIMB_STALLED};
    return generator_climb(generator, ceiling);
}

/* Keeps the changed attempt if it is unique and no harder than the ceiling; else takes it back. */
static bool generator_try(struct generator *generator, enum grade ceiling)
{
    if (puzzle_same_clues(generator->kept.puzzle, generator->attempt.puzzle))
        return true;
    struct climb climb = generator_judge(generator, ceiling);
    return generator_keep_if(generator, climb.end == CLIMB_FINISHED, climb);
}

/* Whether the last accepted puzzle has the wanted grade and hardest technique. */
static bool generator_is_hard_enough(const struct generator *generator)
{
    const struct technique *wanted = generator->parameters->technique;
    enum grade grade = generator->parameters->grade;
    return (grade == GRADE_NONE || generator->kept.climb.grade == grade) &&
           (!wanted || technique_same(wanted, generator->kept.climb.hardest));
}

/* Making the puzzle solvable. Even with every possible clue, the techniques may get stuck. Starting
 * over would never succeed on a large board, so only the cells where they are stuck are changed. */

/* A small board is abandoned after this many changes in a row that gain nothing. A large board is
 * too costly to abandon, so the changes then spread to the neighbours of the unsolved cells. */
enum { REWORK_PATIENCE = 200, LARGEST_SMALL_BOARD = 400 };

static void rework_some(struct generator *generator, const int_list *undecided, int count,
                        bool spread)
{
    int_list cells = {0};
    struct random *random = &generator->attempt.random;
    while (cells.count < count) {
        int cell = undecided->items[random_below(random, undecided->count)];
        for (int steps = spread ? random_below(random, 3) : 0; steps > 0; steps--)
            cell = grid_step(generator->attempt.puzzle->size, cell,
                             (enum direction)random_below(random, DIRECTIONS));
        if (cell != NOWHERE)
            LIST_PUSH(cells, cell);
    }
    generator->recipe->rework(&generator->attempt, &cells);
    LIST_FREE(cells);
}

/* Changes a new attempt until the techniques solve it, or returns false. A change is kept unless it
 * leaves more undecided. Solving costs the same however little has changed, so while changes are
 * helping, more are made at once. */
static bool stage_make_solvable(struct generator *generator, enum grade ceiling)
{
    int_list undecided = {0}; /* The cells that the techniques leave unsolved. */
    int least = INT_MAX, batch = 1;
    int area = puzzle_cells(generator->attempt.puzzle);
    int patience = area > LARGEST_SMALL_BOARD ? area : REWORK_PATIENCE;
    patience = generator->recipe->rework ? patience : 0;
    bool spread = false;
    for (int idle = 0; least > 0 && (idle < patience || least == INT_MAX) &&
                       !budget_spent(generator->attempt.budget);
         idle++) {
        spread |= idle == REWORK_PATIENCE;
        if (undecided.count > 0)
            rework_some(generator, &undecided, batch, spread);
        struct climb climb = generator_climb(generator, ceiling);
        int open = reasoner_openness(generator->reasoner);
        bool gained = open < least;
        if (generator_keep_if(generator, open <= least, climb)) {
            const slot_value *marks = reasoner_marks(generator->reasoner);
            undecided.count = 0;
            for (int slot = 0; slot < generator->slots; slot++) {
                if (marks[slot] != UNSET)
                    continue;
                struct ends ends = puzzle_slot_cells(generator->attempt.puzzle, slot);
                LIST_PUSH(undecided, ends.first);
                LIST_PUSH(undecided, ends.second);
            }
        }
        least = MIN(least, open);
        idle = gained ? 0 : idle;
        int left = generator->kept.climb.undecided;
        batch = MAX(1, MIN(gained ? batch * 2 : batch * 2 / 3, left / 4));
        budget_report(generator->attempt.budget, generator->slots - left,
                      2 * (int64_t)generator->slots);
    }
    LIST_FREE(undecided);
    return least == 0;
}

/* Filling a pattern, which fixes the cells that have clues. The search changes the solution
 * instead: it picks new values for a few clues, finds a solution to go with them, and keeps the
 * change unless the simple techniques then get less far. */

enum {
    MOST_REDRAWN = 3,
    PATTERN_PATIENCE = 400, /* Give up after this many changes in a row that gain nothing. */
};

/* Whether a given fills its whole cell. Half a Graeco-Latin pair would spoil the pattern. */
static bool is_whole(const struct puzzle *puzzle, int cell)
{
    for (int part = 0; puzzle->kind->given && part < puzzle_parts(puzzle); part++)
        if (puzzle_given(puzzle, puzzle_slot_in(puzzle, cell, part)) == UNSET)
            return false;
    return true;
}

/* Puts a random clue other than `unwanted` in a blank cell, or returns false. The clue must fit the
 * current solution or, with `may_move`, any solution, which then replaces the current one. */
static bool draw_clue(struct generator *generator, int cell, clue_value unwanted, bool may_move)
{
    struct attempt *attempt = &generator->attempt;
    clue_list clues =
        puzzle_fitting_clues(attempt->puzzle, may_move ? NULL : attempt->solution, cell);
    int *order = random_order(&attempt->random, clues.count);
    bool drawn = false;
    for (int i = 0; i < clues.count && !drawn; i++) {
        attempt->puzzle->clues[cell] = clues.items[order[i]];
        drawn = clues.items[order[i]] != unwanted && is_whole(attempt->puzzle, cell) &&
                (!may_move || solve(generator, NEAR_SOLUTION) == OUTCOME_FOUND);
    }
    if (!drawn)
        attempt->puzzle->clues[cell] = NO_CLUE;
    free(order);
    LIST_FREE(clues);
    return drawn;
}

/* Gives a clue to each blank cell of the pattern, and returns how many had none that fits. */
static int fill_blanks(struct generator *generator)
{
    const int_list *marked = &generator->parameters->pattern->marked;
    int blanks = 0, first = random_below(&generator->attempt.random, MAX(marked->count, 1));
    for (int i = 0; i < marked->count; i++) {
        int cell = marked->items[(first + i) % marked->count];
        blanks += generator->attempt.puzzle->clues[cell] == NO_CLUE &&
                  !draw_clue(generator, cell, NO_CLUE, false) &&
                  !draw_clue(generator, cell, NO_CLUE, true);
    }
    return blanks;
}

/* Draws a few clues of the pattern again, and returns how many cells stay blank. One cell is
 * given a different clue, and a few others are blanked first to make room for that. */
static int redraw_some(struct generator *generator)
{
    const int_list *marked = &generator->parameters->pattern->marked;
    struct attempt *attempt = &generator->attempt;
    if (marked->count == 0)
        return 0;
    int first = marked->items[random_below(&attempt->random, marked->count)];
    clue_value old = attempt->puzzle->clues[first];
    attempt->puzzle->clues[first] = NO_CLUE;
    for (int others = random_below(&attempt->random, MOST_REDRAWN); others > 0; others--)
        attempt->puzzle->clues[marked->items[random_below(&attempt->random, marked->count)]] =
            NO_CLUE;
    draw_clue(generator, first, old, true);
    return fill_blanks(generator);
}

/* Starts an attempt on a pattern. The recipe's own solution is used if the draft has no clues or
 * constraints that must stay, since it needs no search and suits the kind's clues. */
static bool start_on_pattern(struct generator *generator)
{
    const struct pattern *pattern = generator->parameters->pattern;
    struct attempt *attempt = &generator->attempt;
    bool is_free = !puzzle_is_variant(pattern->draft);
    if (is_free)
        generator->recipe->start(attempt);
    for (int cell = 0; cell < puzzle_cells(pattern->draft); cell++) {
        bool is_marked = list_has(&pattern->marked, cell);
        is_free &= is_marked || pattern->draft->clues[cell] == NO_CLUE;
        if (!is_marked)
            attempt->puzzle->clues[cell] = pattern->draft->clues[cell];
    }
    for (int i = 0; !is_free && i < pattern->marked.count; i++)
        attempt->puzzle->clues[pattern->marked.items[i]] = NO_CLUE;
    return !budget_spent(generator->attempt.budget) &&
           (is_free || solve(generator, RANDOM_SOLUTION) == OUTCOME_FOUND);
}

/* Measures how far the attempt is from being solvable within the grade: 0 if it is. The measure is
 * what the techniques up to medium leave open; slower ones are asked only whether they finish. */
static int shortfall(struct generator *generator, int blanks, struct climb *climb)
{
    *climb = generator_climb(generator, MIN(generator->ceiling, GRADE_MEDIUM));
    int open = reasoner_openness(generator->reasoner);
    if (blanks > 0)
        return open + blanks * generator->slots;
    if (climb->end != CLIMB_FINISHED && generator->ceiling > GRADE_MEDIUM)
        *climb = generator_judge(generator, generator->ceiling);
    return climb->end == CLIMB_FINISHED ? 0 : MAX(open, 1);
}

/* Changes the clues of a pattern until the techniques finish the puzzle, or returns false. */
static bool stage_fill_pattern(struct generator *generator)
{
    if (!start_on_pattern(generator))
        return false;
    int least = INT_MAX;
    for (int idle = 0;
         least > 0 && idle < PATTERN_PATIENCE && !budget_spent(generator->attempt.budget); idle++) {
        struct climb climb;
        int reached = shortfall(
            generator, least == INT_MAX ? fill_blanks(generator) : redraw_some(generator), &climb);
        idle = reached < least ? 0 : idle;
        generator_keep_if(generator, reached <= least, climb);
        least = MIN(least, reached);
        budget_report(generator->attempt.budget, generator->slots - generator->kept.climb.undecided,
                      2 * (int64_t)generator->slots);
    }
    return least == 0;
}

/* Removing clues from a solvable puzzle, and making it harder. */

enum {
    EXCHANGED = 2, /* How many removed clues are put back at a time, so that others can go. */
    MOST_VARIED = 3,
    HARDEN_PATIENCE = 700, /* Give up after judging this many boards with none harder. */
};

static struct orbit orbit_of(const struct generator *generator, clue_id id)
{
    return symmetry_orbit(generator->attempt.symmetry, generator->attempt.puzzle->size, id);
}

/* Weakens one clue. A `move` below the number of clue ids removes that clue and its symmetric
 * partners. A higher one changes the value of the clue with id `move` minus that number. */
static void make_move(struct generator *generator, int move)
{
    struct puzzle *puzzle = generator->attempt.puzzle;
    clue_id id = move % puzzle_clue_ids(puzzle);
    if (move < puzzle_clue_ids(puzzle))
        orbit_put(orbit_of(generator, id), puzzle, NULL);
    else if (puzzle->clues[id] != NO_CLUE)
        generator->recipe->vary(&generator->attempt, id);
}

/* How many clue ids, from 0, are open to removal: the cells, and perhaps the constraints too. */
static int count_thinned_ids(const struct generator *generator)
{
    const struct puzzle *puzzle = generator->attempt.puzzle;
    return generator->recipe->thinning == THINS_CELLS ? puzzle_cells(puzzle)
                                                      : puzzle_clue_ids(puzzle);
}

static void add_moves_at(const struct generator *generator, clue_id id, int_list *moves)
{
    const struct puzzle *puzzle = generator->attempt.puzzle;
    if (puzzle->clues[id] == NO_CLUE)
        return;
    if (id == orbit_lowest(orbit_of(generator, id)))
        LIST_PUSH(*moves, id);
    if (generator->recipe->vary)
        LIST_PUSH(*moves, puzzle_clue_ids(puzzle) + id);
}

/* Lists the ways to weaken a clue (see make_move), shuffled, with cells before constraints. */
static int_list shuffled_moves(struct generator *generator)
{
    int_list moves = {0};
    clue_id id = 0;
    for (; id < puzzle_cells(generator->attempt.puzzle); id++)
        add_moves_at(generator, id, &moves);
    int on_cells = moves.count;
    for (; id < count_thinned_ids(generator); id++)
        add_moves_at(generator, id, &moves);
    random_shuffle(&generator->attempt.random, moves.items, on_cells);
    if (moves.count > on_cells)
        random_shuffle(&generator->attempt.random, moves.items + on_cells, moves.count - on_cells);
    return moves;
}

/* How many more clues the attempt has than is usual for its size and grade. */
static int spare_clues(const struct generator *generator)
{
    const struct puzzle *puzzle = generator->attempt.puzzle;
    int spare = -(puzzle_cells(puzzle) * generator->recipe->clue_percent[generator->ceiling] / 100);
    for (clue_id id = 0, ids = count_thinned_ids(generator); id < ids; id++)
        spare += puzzle->clues[id] != NO_CLUE;
    return spare;
}

/* Weakens the clues until the puzzle is hard enough and as sparse as is usual, or none can go.
 * The first moves nearly all pass, so they are tried several at once, and a batch that fails is
 * tried again in halves. Above hard each try is slow, so it stops as soon as the grade is
 * reached. */
static void stage_thin(struct generator *generator, enum grade ceiling)
{
    int_list moves = shuffled_moves(generator);
    for (int next = 0, batch = 1, streak = 0;
         next < moves.count && !budget_spent(generator->attempt.budget);) {
        int spare = spare_clues(generator);
        bool given_is_next = generator->recipe->thinning == THINS_CELLS_AND_CONSTRAINTS &&
                             moves.items[next] < puzzle_cells(generator->attempt.puzzle);
        if (generator_is_hard_enough(generator) &&
            ((spare <= 0 && !given_is_next) || ceiling > GRADE_HARD))
            break;
        batch = MAX(1, MIN(batch, MIN(spare / 4, moves.count - next)));
        for (int i = 0; i < batch; i++)
            make_move(generator, moves.items[next + i]);
        bool passed = generator_try(generator, ceiling);
        next += passed || batch == 1 ? batch : 0;
        streak = passed ? streak + 1 : 0;
        batch = !passed ? batch / 2 : streak > 2 ? batch * 2 : batch;
        budget_report(generator->attempt.budget, moves.count + next, 2 * (int64_t)moves.count);
    }
    LIST_FREE(moves);
}

/* Restores a few removed clues, and appends them to `moves` so that others are removed first. */
static void put_back_clues(struct generator *generator, const clue_value *full_clues,
                           int_list *moves)
{
    struct puzzle *puzzle = generator->attempt.puzzle;
    int ids = puzzle_clue_ids(puzzle), *order = random_order(&generator->attempt.random, ids);
    for (int i = 0, count = 0; i < ids && count < EXCHANGED; i++) {
        clue_id id = order[i];
        if (puzzle->clues[id] == full_clues[id])
            continue;
        orbit_put(orbit_of(generator, id), puzzle, full_clues);
        add_moves_at(generator, orbit_lowest(orbit_of(generator, id)), moves);
        count++;
    }
    free(order);
}

/* Tries one small change to the puzzle: it puts a few clues back and removes others or, where no
 * clue can be removed, varies a few. */
static void exchange_clues(struct generator *generator, const clue_value *full_clues)
{
    struct attempt *attempt = &generator->attempt;
    int_list moves = {0};
    if (!full_clues) { /* With a pattern, clues can only change their values. */
        if (redraw_some(generator) > 0)
            generator_restore(generator);
    } else if (generator->recipe->thinning == THINS_NOTHING) {
        int cells = puzzle_cells(attempt->puzzle), *order = random_order(&attempt->random, cells);
        int varied = 1 + random_below(&attempt->random, MOST_VARIED);
        for (int i = 0; i < MIN(varied, cells); i++)
            generator->recipe->vary(attempt, order[i]);
        free(order);
    } else {
        moves = shuffled_moves(generator);
        put_back_clues(generator, full_clues, &moves);
    }
    generator_try(generator, generator->ceiling);
    for (int i = 0; i < moves.count && !budget_spent(generator->attempt.budget); i++) {
        make_move(generator, moves.items[i]);
        if (generator_try(generator, generator->parameters->grade) &&
            generator_is_hard_enough(generator))
            break;
    }
    LIST_FREE(moves);
}

/* Scores the kept puzzle by its rating, and then by how much of it the grade below cannot solve.
 * The sooner the simpler techniques stall, the likelier it is that a neighbouring puzzle defeats
 * the harder ones too. */
static int hardness(struct generator *generator)
{
    struct climb climb = generator->kept.climb;
    return climb.rating * (generator->slots + 1) +
           generator_climb(generator, climb.grade - 1).undecided;
}

/* Swaps clues for removed ones, until the puzzle is hard enough or stops getting harder. */
static void stage_harden(struct generator *generator, const clue_value *full_clues)
{
    int best = 0;
    int64_t limit = generator->boards + HARDEN_PATIENCE;
    while (generator->boards < limit && !generator_is_hard_enough(generator) &&
           !budget_spent(generator->attempt.budget)) {
        struct snapshot before = snapshot_take(&generator->attempt, generator->kept.climb);
        exchange_clues(generator, full_clues);
        /* Most steps are taken back, and then the hardness need not be measured again. They
         * still count towards the limit on work. */
        bool is_known = best > 0 && puzzle_same_clues(before.puzzle, generator->kept.puzzle);
        generator->boards += is_known;
        int reached = is_known || generator_is_hard_enough(generator) ? best : hardness(generator);
        snapshot_free(reached < best ? &generator->kept : &before);
        if (reached < best) {
            generator->kept = before;
            generator_restore(generator);
        } else if (reached > best) {
            best = reached;
            limit = generator->boards + HARDEN_PATIENCE;
        }
    }
}

/* Running the stages, attempt after attempt. */

/* Whether the limit on work allows another attempt. Small boards get many, as a rare technique
 * needs, and huge ones still get a few. A board's cost grows with its size and its constraints. */
static bool is_worth_another(const struct generator *generator, int attempts)
{
    enum { LEAST_ATTEMPTS = 20, OVERHEAD = 200, MOST_WORK = 80 * 1000 * 1000 };
    int cost = generator->slots + OVERHEAD * (1 + generator->attempt.puzzle->constraints.count);
    /* With a pattern, each judged board has taken several searches to make. */
    if (generator->parameters->pattern)
        cost *= 2;
    return attempts < LEAST_ATTEMPTS || generator->boards * cost < MOST_WORK;
}

/* Makes an attempt without a pattern. What-ifs are slow, so most of the clues are removed using
 * only the named techniques. */
static bool shape_freely(struct generator *generator)
{
    enum grade grade = generator->parameters->grade, named = MIN(grade, GRADE_HARD);
    struct attempt *attempt = &generator->attempt;
    if (generator->recipe->start) {
        generator->recipe->start(attempt);
    } else {
        generator->recipe->lay_out(attempt);
        if (solve(generator, RANDOM_SOLUTION) != OUTCOME_FOUND)
            return false;
        for (int cell = 0; cell < puzzle_cells(attempt->puzzle); cell++)
            attempt->puzzle->clues[cell] = attempt->solution[cell];
    }
    if (!stage_make_solvable(generator, named))
        return false;
    clue_value *full_clues =
        CLONE(generator->kept.puzzle->clues, puzzle_clue_ids(generator->kept.puzzle));
    if (generator->recipe->thinning != THINS_NOTHING) {
        stage_thin(generator, named);
        if (grade > named)
            stage_thin(generator, grade);
    }
    /* Where constraints can be put back to harden a puzzle, removed givens stay removed. */
    if (generator->recipe->thinning == THINS_CELLS_AND_CONSTRAINTS)
        memcpy(full_clues, generator->kept.puzzle->clues,
               (size_t)puzzle_cells(generator->kept.puzzle) * sizeof *full_clues);
    if (generator->recipe->thinning != THINS_NOTHING || generator->recipe->vary)
        stage_harden(generator, full_clues);
    free(full_clues);
    return true;
}

static bool make_attempt(struct generator *generator)
{
    if (generator->parameters->pattern) {
        if (!stage_fill_pattern(generator))
            return false;
        stage_harden(generator, NULL);
        generator->hardest_found = MAX(generator->hardest_found, generator->kept.climb.grade);
    } else if (!shape_freely(generator)) {
        return false;
    }
    if (!generator_is_hard_enough(generator) || budget_spent(generator->attempt.budget))
        return false;
    struct verdict verdict =
        verdict_by_search(generator->solver, generator->attempt.puzzle, generator->attempt.budget);
    bool unique = verdict.uniqueness == VERDICT_UNIQUE;
    verdict_free(&verdict);
    return unique;
}

/* Refuses a pattern if it can be seen, before any attempt, that no puzzle has that pattern. */
static bool is_hopeful(struct generator *generator, struct error *error)
{
    const struct pattern *pattern = generator->parameters->pattern;
    struct error cause;
    if (generator->recipe->admits_pattern && !puzzle_is_variant(pattern->draft) &&
        !generator->recipe->admits_pattern(pattern, &cause))
        return fail(error, "no puzzle has this pattern: %s", cause.cause);
    return solve(generator, ANY_SOLUTION) != OUTCOME_NONE ||
           fail(error, "no puzzle has this pattern: the clues that are to stay have no solution");
}

static void explain_failure(const struct generator *generator, int attempts, struct error *error)
{
    const struct generator_parameters *parameters = generator->parameters;
    if (budget_spent(generator->attempt.budget))
        fail(error, "time ran out before a puzzle was made");
    else if (!parameters->pattern)
        fail(error, "no such puzzle came of %d attempts: try another size, or an easier puzzle",
             attempts);
    else if (generator->hardest_found == GRADE_NONE)
        fail(error, "no puzzle with this pattern was found in %d attempts: mark more cells%s",
             attempts, generator->ceiling < GRADE_EXTREME ? ", or allow a harder one" : "");
    else
        fail(error,
             "no puzzle with this pattern %s%s was found in %d attempts, only simpler ones, up to "
             "%s: mark fewer cells",
             parameters->technique ? "that needs " : "that is ",
             parameters->technique ? parameters->technique->id : grade_name(parameters->grade),
             attempts, grade_name(generator->hardest_found));
}

/* Copies a puzzle, leaving out the constraints that have been switched off. */
static struct puzzle *copy_in_force(const struct puzzle *puzzle)
{
    struct puzzle *copy = puzzle_copy(puzzle);
    copy->constraints.count = 0;
    for (int i = 0; i < puzzle->constraints.count; i++) {
        if (puzzle_constraint(puzzle, puzzle_cells(puzzle) + i))
            puzzle_add_constraint(copy, copy->constraints.items[i]);
        else
            constraint_free(&copy->constraints.items[i]);
    }
    return copy;
}

struct puzzle *generate(const struct generator_parameters *parameters, const struct budget *budget,
                        struct error *error)
{
    if (!parameters_check(parameters, error))
        return NULL;
    struct puzzle *blank = parameters_board(parameters, error);
    /* The grade is mixed in, or one seed would give the same solution at every grade. */
    struct random random = {random_next(&(struct random){parameters->seed}) + parameters->grade};
    struct generator generator = {
        .parameters = parameters,
        .recipe = parameters_recipe(parameters),
        .too_hard = rung_after_wanted(parameters),
        .ceiling = parameters->grade == GRADE_NONE ? GRADE_EXTREME : parameters->grade,
        .slots = puzzle_slots(blank),
        .attempt = {blank, marks_new(blank), parameters->symmetry, random, budget,
                    parameters->grade},
        .solver = solver_new(),
        .reasoner = reasoner_new(),
    };
    struct puzzle *puzzle = NULL;
    if (!parameters->pattern || is_hopeful(&generator, error)) {
        int attempts = 0;
        for (; !puzzle && !budget_spent(budget) && is_worth_another(&generator, attempts);
             attempts++)
            puzzle = make_attempt(&generator) ? copy_in_force(generator.attempt.puzzle) : NULL;
        if (puzzle)
            puzzle->grade = generator.kept.climb.grade;
        else
            explain_failure(&generator, attempts, error);
    }
    puzzle_free(generator.attempt.puzzle);
    free(generator.attempt.solution);
    snapshot_free(&generator.kept);
    solver_free(generator.solver);
    reasoner_free(generator.reasoner);
    return puzzle;
}
