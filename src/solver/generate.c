/* An attempt draws a solution with all its clues, reworks it wherever the techniques stall, and
 * then weakens the clues for as long as the techniques still finish. If the grade comes out too low,
 * there is another attempt. Every limit counts work, never time, so the seed alone decides. */
#include "solver/generate.h"

#include <string.h>

#include "puzzle/kind.h"
#include "puzzle/recipe.h"
#include "solver/reasoner.h"
#include "solver/verdict.h"

enum {
    LEAST_ATTEMPTS = 20,
    MOST_WORK = 100 * 1000 * 1000, /* In slots of the boards that are tried. */
    PATIENCE = 200,                /* Reworkings in a row that gain nothing. */
    SEARCH_EFFORT = 2000,          /* Dead ends, before a change is thought too hard to prove. */
};

/* The solver is the workshop's own, so that nothing learnt from an earlier puzzle steers it. */
struct workshop {
    const struct commission *commission;
    const struct recipe *recipe;
    struct sketch sketch;
    struct solver *solver;
    struct reasoner *reasoner;
    int cells, slots;
    int64_t work;

    struct ceiling ceiling; /* Of the commission. */
    /* The last sketch that passed, to go back to, and whether it is all that was asked for. */
    clue_value *kept_clues;
    slot_value *kept_solution;
    bool hard_enough;
};

static bool is_stopped(const struct workshop *shop)
{
    return budget_spent(shop->sketch.budget);
}

static void keep(struct workshop *shop)
{
    memcpy(shop->kept_clues, shop->sketch.puzzle->clues, (size_t)shop->cells * sizeof(clue_value));
    memcpy(shop->kept_solution, shop->sketch.solution, (size_t)shop->slots * sizeof(slot_value));
}

static void go_back(struct workshop *shop)
{
    memcpy(shop->sketch.puzzle->clues, shop->kept_clues, (size_t)shop->cells * sizeof(clue_value));
    memcpy(shop->sketch.solution, shop->kept_solution, (size_t)shop->slots * sizeof(slot_value));
}

static struct climb climb_to(struct workshop *shop, enum grade grade)
{
    shop->work += shop->slots;
    struct ceiling ceiling = {grade, shop->ceiling.below};
    return reasoner_climb(shop->reasoner, shop->sketch.puzzle, ceiling, shop->sketch.solution,
                          shop->sketch.budget);
}

static bool meets_commission(const struct workshop *shop, struct climb climb)
{
    const struct technique *wanted = shop->commission->technique;
    return climb.grade == shop->commission->grade &&
           (!wanted || (climb.hardest && strcmp(climb.hardest->id, wanted->id) == 0));
}

static void list_undecided_cells(const struct workshop *shop, int_list *cells)
{
    const slot_value *marks = reasoner_marks(shop->reasoner);
    cells->count = 0;
    for (int slot = 0; slot < shop->slots; slot++) {
        if (marks[slot] != UNSET)
            continue;
        struct ends ends = puzzle_slot_cells(shop->sketch.puzzle, slot);
        LIST_PUSH(*cells, ends.first);
        LIST_PUSH(*cells, ends.second);
    }
}

static void rework_some(struct workshop *shop, const int_list *undecided, int count)
{
    int_list cells = {0};
    while (cells.count < count)
        LIST_PUSH(cells, undecided->items[random_below(&shop->sketch.random, undecided->count)]);
    shop->recipe->rework(&shop->sketch, &cells);
    LIST_FREE(cells);
}

/* Reworks the sketch until the techniques of a grade finish it, keeping each change that leaves no
 * more undecided. A climb costs the same however little has changed, so while changes are paying
 * off, more are made at once. */
static bool firm_up(struct workshop *shop, enum grade grade)
{
    int_list undecided = {0};
    int least = shop->slots + 1, batch = 1;
    for (int idle = 0; idle < PATIENCE && !is_stopped(shop); idle++) {
        struct climb climb = climb_to(shop, grade);
        if (climb.undecided < least) {
            idle = 0;
            batch *= 2;
        } else {
            batch = batch * 2 / 3;
        }
        if (climb.undecided <= least) {
            least = climb.undecided;
            shop->hard_enough = meets_commission(shop, climb);
            list_undecided_cells(shop, &undecided);
            keep(shop);
        } else {
            go_back(shop);
        }
        if (least == 0 || !shop->recipe->rework)
            break;
        budget_report(shop->sketch.budget, shop->slots - least, 2 * shop->slots);
        batch = MAX(1, MIN(batch, least / 4));
        rework_some(shop, &undecided, batch);
    }
    LIST_FREE(undecided);
    return least == 0;
}

static bool has_no_rival(struct workshop *shop)
{
    shop->work += shop->slots;
    solver_load(shop->solver, shop->sketch.puzzle, shop->sketch.budget);
    solver_exclude(shop->solver, shop->sketch.solution);
    solver_limit_effort(shop->solver, SEARCH_EFFORT);
    return solver_find(shop->solver, NULL, 0, NULL) == OUTCOME_NONE;
}

/* Keeps the changed sketch if it is unique and no harder than the grade, and else goes back. Above
 * hard the engine is asked first, as it sees a second solution sooner than what-ifs give up; and
 * whatever is unique but stalls the expert rungs is extreme, with no need to climb further. */
static bool try_change(struct workshop *shop, enum grade grade)
{
    bool passed = grade <= GRADE_HARD || has_no_rival(shop);
    if (passed) {
        bool open_ended = grade == GRADE_EXTREME && !shop->commission->technique;
        struct climb climb = climb_to(shop, open_ended ? GRADE_EXPERT : grade);
        if (open_ended && climb.end == CLIMB_STALLED)
            climb = (struct climb){.end = CLIMB_FINISHED, .grade = GRADE_EXTREME};
        passed = climb.end == CLIMB_FINISHED;
        if (passed)
            shop->hard_enough = meets_commission(shop, climb);
    }
    (passed ? keep : go_back)(shop);
    return passed;
}

/* Move n removes the clue of cell n, with its partner; the moves past those vary a clue. */
static int_list list_moves(struct workshop *shop)
{
    const struct puzzle *puzzle = shop->sketch.puzzle;
    int_list moves = {0};
    for (int cell = 0; cell < shop->cells; cell++) {
        if (puzzle->clues[cell] == NO_CLUE)
            continue;
        if (!puzzle->kind->every_cell_has_clue &&
            cell <= symmetry_partner(shop->sketch.symmetry, puzzle->size, cell))
            LIST_PUSH(moves, cell);
        if (shop->recipe->vary)
            LIST_PUSH(moves, shop->cells + cell);
    }
    random_shuffle(&shop->sketch.random, moves.items, moves.count);
    return moves;
}

static void make_move(struct workshop *shop, int move)
{
    struct puzzle *puzzle = shop->sketch.puzzle;
    int cell = move % shop->cells;
    if (move < shop->cells)
        puzzle->clues[cell] =
            puzzle->clues[symmetry_partner(shop->sketch.symmetry, puzzle->size, cell)] = NO_CLUE;
    else if (puzzle->clues[cell] != NO_CLUE)
        shop->recipe->vary(&shop->sketch, cell);
}

/* How many clues it has beyond the share that is usual at its grade. */
static int spare_clues(const struct workshop *shop)
{
    int usual = shop->cells * shop->recipe->clue_percent[shop->commission->grade] / 100;
    return puzzle_clue_count(shop->sketch.puzzle) - usual;
}

/* Tries each move once, until the puzzle is hard enough and, if `fully`, sparse enough. The first
 * moves nearly all pass, so they are tried several at once; a batch that fails is tried in halves. */
static void weaken(struct workshop *shop, enum grade grade, bool fully)
{
    int_list moves = list_moves(shop);
    for (int next = 0, batch = 1, streak = 0; next < moves.count && !is_stopped(shop);) {
        int spare = spare_clues(shop);
        if (shop->hard_enough && (!fully || spare <= 0))
            break;
        batch = MAX(1, MIN(batch, MIN(spare / 4, moves.count - next)));
        for (int i = 0; i < batch; i++)
            make_move(shop, moves.items[next + i]);
        bool changed = memcmp(shop->kept_clues, shop->sketch.puzzle->clues,
                              (size_t)shop->cells * sizeof(clue_value)) != 0;
        bool passed = !changed || try_change(shop, grade);
        next += passed || batch == 1 ? batch : 0;
        streak = passed ? streak + 1 : 0;
        batch = !passed ? batch / 2 : streak > 2 ? batch * 2 : batch;
        budget_report(shop->sketch.budget, moves.count + next, 2 * moves.count);
    }
    LIST_FREE(moves);
}

static bool is_proved(struct workshop *shop)
{
    struct verdict verdict = verdict_find(shop->solver, shop->sketch.puzzle, shop->sketch.budget);
    bool unique = verdict.uniqueness == VERDICT_UNIQUE;
    verdict_free(&verdict);
    return unique;
}

/* What-ifs are slow, so the bulk of the work is done below them. */
static bool attempt(struct workshop *shop)
{
    enum grade grade = shop->commission->grade, named = MIN(grade, GRADE_HARD);
    shop->recipe->start(&shop->sketch);
    if (!firm_up(shop, named))
        return false;
    if (grade == named || !shop->sketch.puzzle->kind->every_cell_has_clue)
        weaken(shop, named, true);
    if (grade > named)
        weaken(shop, grade, false);
    return shop->hard_enough && !is_stopped(shop) && is_proved(shop);
}

static struct ceiling ceiling_of(const struct commission *commission)
{
    struct ceiling ceiling = {commission->grade, NULL};
    technique_list ladder = techniques_of(commission->kind);
    for (int i = 1; i < ladder.count; i++)
        if (ladder.items[i - 1] == commission->technique)
            ceiling.below = ladder.items[i];
    LIST_FREE(ladder);
    return ceiling;
}

static struct workshop workshop_open(const struct commission *commission, struct puzzle *blank,
                                     const struct budget *budget)
{
    /* Without this, one seed would give the same solution at every grade. */
    struct random random = {commission->seed};
    random.state = random_next(&random) + commission->grade;
    return (struct workshop){
        .commission = commission,
        .recipe = commission->kind->recipe,
        .sketch = {blank, marks_new(blank), commission->symmetry, random, budget},
        .solver = solver_new(),
        .reasoner = reasoner_new(),
        .cells = puzzle_cells(blank),
        .slots = puzzle_slots(blank),
        .ceiling = ceiling_of(commission),
        .kept_clues = NEW(clue_value, puzzle_cells(blank)),
        .kept_solution = marks_new(blank),
    };
}

static void workshop_close(struct workshop *shop)
{
    free(shop->sketch.solution);
    solver_free(shop->solver);
    reasoner_free(shop->reasoner);
    free(shop->kept_clues);
    free(shop->kept_solution);
}

struct puzzle *generate(const struct commission *commission, const struct budget *budget,
                        struct error *error)
{
    if (!commission_check(commission, error))
        return NULL;
    struct puzzle *puzzle = puzzle_new(commission->kind, commission->size, error);
    struct workshop shop = workshop_open(commission, puzzle, budget);
    int attempts = 0;
    bool made = false;
    for (; !made && !is_stopped(&shop) && (attempts < LEAST_ATTEMPTS || shop.work < MOST_WORK);
         attempts++)
        made = attempt(&shop);
    workshop_close(&shop);
    if (made) {
        puzzle->grade = commission->grade;
        return puzzle;
    }
    puzzle_free(puzzle);
    if (budget_spent(budget))
        fail(error, "time ran out before a puzzle was made");
    else
        fail(error, "no such puzzle came of %d attempts: try another size, or an easier puzzle",
             attempts);
    return NULL;
}
