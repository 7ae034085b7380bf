/* What constraints add to a plain board: more cells that must differ, and limits on its size. */
#include "kinds/variants/rules/constraints.h"

#include "kinds/variants/rules/own_rule.h"

house_list variant_houses_of(const struct puzzle *puzzle)
{
    house_list houses = houses_of(puzzle);
    condition_list conditions = conditions_of(puzzle);
    for (int i = 0; i < conditions.count; i++) {
        const struct condition *condition = &conditions.items[i];
        bool is_new = !condition->step;
        for (enum house_shape shape = HOUSE_ROW; is_new && shape <= HOUSE_BOX; shape++)
            is_new = !cells_share_house(puzzle, shape, &condition->cells);
        if (is_new)
            LIST_PUSH(houses, (struct house){int_list_copy(&condition->cells),
                                             condition->cells.count == condition->side,
                                             condition->constraint->type->noun, 0});
    }
    conditions_free(&conditions);
    return houses;
}

void variant_join_peers(const struct puzzle *puzzle, struct peers *peers)
{
    houses_join(variant_houses_of(puzzle), peers);
    condition_list conditions = conditions_of(puzzle);
    for (int i = 0; i < conditions.count; i++) {
        const int_list *cells = &conditions.items[i].cells;
        bool parted = condition_parts_neighbours(&conditions.items[i]);
        for (int j = 1; parted && j < cells->count; j++)
            peers_join(peers, &cells->items[j - 1], 2);
    }
    conditions_free(&conditions);
}

/* The size of a puzzle's constraints is limited, so that checking them fits in memory. */

enum {
    MENTION_LIMIT = 100000,    /* Cells, counted once for each condition that they are in. */
    UNROLLING_LIMIT = 3000000, /* Digits tried while expanding automata into diagrams. */
};

/* Lists the puzzle's conditions, and fails as soon as there are too many. One short line of a file
 * can state thousands. */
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

/* Fails if unrolling the automata takes too much work. They are tried only if an upper estimate
 * passes the limit: no built-in automaton has many more states at one cell than the largest sum
 * that its cells can have. */
static bool can_unroll(const condition_list *conditions, struct error *error)
{
    int64_t estimate = 0;
    for (int i = 0; i < conditions->count; i++) {
        int64_t span = conditions->items[i].cells.count * conditions->items[i].side;
        const struct test_part *table = conditions->items[i].table;
        estimate += table ? table->states.count : conditions->items[i].step ? 4 * span * span : 0;
    }
    int spare = UNROLLING_LIMIT;
    for (int i = 0; estimate > UNROLLING_LIMIT && i < conditions->count && spare >= 0; i++) {
        if (!conditions->items[i].step)
            continue;
        struct diagram diagram =
            diagram_new(&conditions->items[i], (struct unrolling){.most_work = spare});
        spare -= diagram.work;
        LIST_FREE(diagram.transitions);
    }
    return spare >= 0 || fail(error,
                              "the constraints are too large to check: they unroll to more than "
                              "the limit of %d steps",
                              UNROLLING_LIMIT);
}

bool variant_settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    if (!houses_settle(puzzle, cell, error))
        return false;
    if (puzzle_is_variant(puzzle) && !puzzle_is_playable(puzzle))
        return fail(error, "a %s with regions or constraints can be at most %dx%d",
                    puzzle->kind->name, puzzle->kind->largest_side, puzzle->kind->largest_side);
    condition_list conditions = {0};
    bool fits = own_rules_settle(puzzle, cell, error) &&
                state_conditions(puzzle, &conditions, error) && can_unroll(&conditions, error);
    conditions_free(&conditions);
    return fits;
}

/* The editor may rename the digits only where that leaves each constraint's meaning as it was. */

/* Whether the condition is unchanged when each digit d becomes labels[d]. Only relations between
 * two digits are tested; any other automaton is assumed to change. */
static bool survives_renaming(const struct condition *condition, const int *labels)
{
    if (!condition->related)
        return !condition->step;
    for (int first = 1; first <= condition->side; first++)
        for (int second = 1; second <= condition->side; second++)
            if (condition->related(condition, first, second) !=
                condition->related(condition, labels[first], labels[second]))
                return false;
    return true;
}

bool constraint_keeps_meaning(const struct puzzle *puzzle, clue_id id, const int *labels)
{
    condition_list conditions = {0};
    conditions_add(puzzle, id, &conditions);
    bool keeps = true;
    for (int i = 0; keeps && i < conditions.count; i++)
        keeps = survives_renaming(&conditions.items[i], labels);
    conditions_free(&conditions);
    return keeps;
}
