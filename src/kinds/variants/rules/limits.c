/* How much the constraints of one puzzle may come to, so that checking them fits in memory. */
#include "kinds/variants/rules/constraints.h"
#include "kinds/variants/rules/diagram.h"

enum {
    MENTION_LIMIT = 100000,    /* Cells, counted once for each condition that they are in. */
    UNROLLING_LIMIT = 3000000, /* Digits that the automata try while they are unrolled. */
};

/* A short line can state thousands of conditions, so they are counted as they come. */
static bool state_conditions(const struct puzzle *puzzle, condition_list *conditions,
                             struct error *error)
{
    int counted = 0, mentions = 0;
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        conditions_add(puzzle, id, conditions);
        while (counted < conditions->count)
            mentions += conditions->items[counted++].cells.count;
        if (mentions > MENTION_LIMIT)
            return fail(error,
                        "the constraints are too large to check: they bear on cells more than the "
                        "limit of %d times",
                        MENTION_LIMIT);
    }
    return true;
}

/* No automaton has many more states at one cell than the most that its cells can add up to. */
static int64_t estimate_work(const condition_list *conditions)
{
    int64_t estimate = 0;
    for (int i = 0; i < conditions->count; i++) {
        int64_t span = conditions->items[i].cells.count * conditions->items[i].side;
        estimate += conditions->items[i].step ? 4 * span * span : 0;
    }
    return estimate;
}

static bool try_unrolling(const condition_list *conditions, struct error *error)
{
    int spare = UNROLLING_LIMIT;
    for (int i = 0; i < conditions->count && spare >= 0; i++) {
        if (!conditions->items[i].step)
            continue;
        struct diagram diagram =
            diagram_new(&conditions->items[i], (struct unrolling){.most_work = spare});
        spare -= diagram.work;
        diagram_free(&diagram);
    }
    return spare >= 0 || fail(error,
                              "the constraints are too large to check: they unroll to more than "
                              "the limit of %d steps",
                              UNROLLING_LIMIT);
}

bool constraints_check_size(const struct puzzle *puzzle, struct error *error)
{
    condition_list conditions = {0};
    bool fits =
        state_conditions(puzzle, &conditions, error) &&
        (estimate_work(&conditions) <= UNROLLING_LIMIT || try_unrolling(&conditions, error));
    conditions_free(&conditions);
    return fits;
}
