#include "kinds/variants/rules/condition.h"

void conditions_add(const struct puzzle *puzzle, clue_id id, condition_list *conditions)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    if (!constraint)
        return;
    const struct requirement *wanted = constraint->type->requirement;
    struct meaning meaning = {puzzle,
                              constraint,
                              id,
                              cells_of(&constraint->cells),
                              constraint_number(puzzle, constraint),
                              puzzle->size.rows,
                              conditions};
    if (wanted->all_differ)
        require_different(&meaning, meaning.cells);
    if (wanted->require)
        wanted->require(&meaning);
    else if (wanted->step)
        require_steps(&meaning, meaning.cells, wanted->step)->any_order = wanted->any_order;
    else if (wanted->related)
        require_chain(&meaning, meaning.cells, wanted->related);
}

condition_list conditions_of(const struct puzzle *puzzle)
{
    condition_list conditions = {0};
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        conditions_add(puzzle, id, &conditions);
    return conditions;
}

void conditions_free(condition_list *conditions)
{
    for (int i = 0; i < conditions->count; i++)
        LIST_FREE(conditions->items[i].cells);
    LIST_FREE(*conditions);
}

struct condition *require_steps(struct meaning *meaning, struct cells cells, step_function *step)
{
    LIST_PUSH(*meaning->conditions,
              (struct condition){meaning->constraint, meaning->id, meaning->side, cells_copy(cells),
                                 step, .number = meaning->number});
    return &LIST_LAST(*meaning->conditions);
}

static bool step_along_chain(const struct condition *chain, struct automaton_state *state,
                             struct turn turn)
{
    int previous = state->digit;
    state->digit = turn.digit;
    return turn.index == 0 || chain->related(chain, previous, turn.digit);
}

struct condition *require_chain(struct meaning *meaning, struct cells cells, relation *related)
{
    struct condition *chain = require_steps(meaning, cells, step_along_chain);
    chain->related = related;
    return chain;
}

struct cells require_different(struct meaning *meaning, struct cells cells)
{
    int_list *distinct = &require_steps(meaning, (struct cells){0}, NULL)->cells;
    for (int i = 0; i < cells.count; i++)
        if (!list_has(distinct, cells.items[i]))
            LIST_PUSH(*distinct, cells.items[i]);
    return cells_of(distinct);
}

/* Adds or subtracts one digit. It fails as soon as the remaining cells cannot bring the sum to its
 * total. */
static bool step_through_sum(const struct condition *sum, struct automaton_state *state,
                             struct turn turn)
{
    state->amount += turn.index < sum->added ? turn.digit : -turn.digit;
    int to_add = MAX(sum->added - turn.index - 1, 0);
    int to_take = sum->cells.count - turn.index - 1 - to_add;
    return state->amount + to_add - to_take * sum->side <= sum->number &&
           state->amount + to_add * sum->side - to_take >= sum->number;
}

void require_sum(struct meaning *meaning, struct cells added, struct cells taken, int total)
{
    struct condition *sum = require_steps(meaning, added, step_through_sum);
    for (int i = 0; i < taken.count; i++)
        LIST_PUSH(sum->cells, taken.items[i]);
    sum->number = total;
    sum->added = added.count;
    sum->any_order = true;
}

bool condition_is_sum(const struct condition *condition)
{
    return condition->step == step_through_sum;
}

bool condition_is_unordered(const struct condition *condition)
{
    return condition->any_order &&
           (condition->added == 0 || condition->added == condition->cells.count);
}

bool condition_parts_neighbours(const struct condition *condition)
{
    for (int digit = 1; condition->related && digit <= condition->side; digit++)
        if (condition->related(condition, digit, digit))
            return false;
    return condition->related;
}
