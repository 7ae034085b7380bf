#include "kinds/variants/techniques/tables.h"

#include <string.h>

#include "kinds/variants/rules/constraints.h"

enum { WORK_FOR_PEERS = 20 * 1000 * 1000, BRANCHES_A_UNIT_OF_WORK = 3 };

/* Builds the tables from the reasoning state's own copy of the puzzle, since conditions point into
 * it. Conditions that only make cells differ are left out: the peers cover them. */
static struct variant_tables *tables_new(const struct puzzle *shape)
{
    struct variant_tables *tables = NEW(struct variant_tables, 1);
    tables->stated_at = NEW(int_list, puzzle_cells(shape));
    tables->spare_work = WORK_FOR_PEERS;
    condition_list conditions = conditions_of(shape);
    derived_sum_list sums = derived_sums_of(shape, &conditions, COVERAGE_WHOLE);
    for (int i = 0; i < conditions.count; i++) {
        struct condition *condition = &conditions.items[i];
        if (!condition->step)
            continue;
        for (int j = 0; j < condition->cells.count; j++)
            if (!list_has(&tables->stated_at[condition->cells.items[j]], tables->stated))
                LIST_PUSH(tables->stated_at[condition->cells.items[j]], tables->stated);
        LIST_PUSH(tables->ways, (struct ways){.condition = *condition});
        condition->cells = (int_list){0};
        tables->stated++;
    }
    for (int i = 0; i < sums.count; i++)
        LIST_PUSH(tables->ways,
                  (struct ways){sums.items[i].condition, .derivation = sums.items[i].derivation});
    LIST_FREE(sums);
    conditions_free(&conditions);
    return tables;
}

/* Says what makes two cells differ that share no house: "by a king's move", "in the cage". */
static struct word how_seen(const struct reasoning *state, int slot, int other)
{
    condition_list conditions = conditions_of(state->puzzle);
    struct word how = {""};
    for (int i = 0; i < conditions.count && !how.text[0]; i++) {
        const struct condition *condition = &conditions.items[i];
        const struct constraint_type *type = condition->constraint->type;
        if ((!condition->step || condition_parts_neighbours(condition)) &&
            list_has(&condition->cells, slot) && list_has(&condition->cells, other))
            how = starts_with(type->name, "anti-")
                      ? word_format("by a %s's move", type->name + strlen("anti-"))
                      : word_format("%s the %s", type->form == FORM_LINE ? "along" : "in",
                                    type->noun);
    }
    conditions_free(&conditions);
    return how;
}

void variants_open(struct reasoning *state)
{
    if (!state->tables) {
        state->tables = house_tables_new(state, variant_houses_of(state->puzzle));
        house_tables(state)->variant = tables_new(state->shape);
        house_tables(state)->how_seen = how_seen;
    }
    houses_open(state);
    for (int i = 0; i < variant_tables(state)->groups.count; i++)
        variant_tables(state)->groups.items[i].last_fruitless[0] = 0;
}

void variants_close(struct reasoning *state)
{
    struct variant_tables *tables = variant_tables(state);
    for (int i = 0; i < tables->ways.count; i++)
        ways_free(&tables->ways.items[i]);
    for (int cell = 0; cell < state->slot_count; cell++)
        LIST_FREE(tables->stated_at[cell]);
    LIST_FREE(tables->ways);
    LIST_FREE(tables->groups);
    free(tables->stated_at);
    free(tables);
    houses_close(state);
}

static int count_stated(const struct reasoning *state)
{
    return variant_tables(state)->stated;
}

static void affected_stated(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int_list *at = &variant_tables(state)->stated_at[fact.slot];
    for (int i = 0; i < at->count; i++)
        LIST_PUSH(*sites, at->items[i]);
}

static int count_derived(const struct reasoning *state)
{
    return variant_tables(state)->ways.count - count_stated(state);
}

const struct sites stated_conditions = {count_stated, affected_stated};
const struct sites derived_sums = {count_derived, NULL};

int count_marked(const struct reasoning *state, const int_list *cells, slot_value mark)
{
    int count = 0;
    for (int i = 0; i < cells->count; i++)
        count += state->marks[cells->items[i]] == mark;
    return count;
}

bool ways_are_direct(const struct reasoning *state, const struct ways *ways)
{
    const struct condition *condition = &ways->condition;
    return condition->related || count_marked(state, &condition->cells, UNSET) <= FEW_CELLS;
}

/* The fitting digits are found again only if a cell has gained a digit, or has lost one that
 * fitted. */
struct ways *ways_on_board(struct reasoning *state, int number)
{
    struct variant_tables *tables = variant_tables(state);
    struct ways *ways = &tables->ways.items[number];
    if (!ways->on_board)
        ways_unroll(ways, &house_tables(state)->peers, &tables->spare_work);
    value_set changes = 0;
    for (int i = 0; i < ways_cells(ways); i++) {
        value_set digits = digits_at(state, ways_cell(ways, i));
        changes |= (digits & ~ways->on_board[i]) | (ways->fitting[i] & ~digits);
        ways->on_board[i] = digits;
    }
    if (changes)
        ways_find_fitting(ways, ways->on_board, ways->fitting);
    state->effort.work += 1 + ways->work / BRANCHES_A_UNIT_OF_WORK;
    ways->work = 0;
    return ways;
}

const int_list *list_places(struct reasoning *state, const int_list *cells, slot_value digit)
{
    state->scratch.count = 0;
    for (int i = 0; i < cells->count; i++)
        if (state->candidates[cells->items[i]] & value_bit(digit))
            LIST_PUSH(state->scratch, cells->items[i]);
    return &state->scratch;
}

const int_list *ways_holders(struct reasoning *state, const struct ways *ways,
                             const value_set *held, slot_value digit)
{
    state->scratch.count = 0;
    for (int i = 0; i < ways_cells(ways); i++)
        if ((held[i] & value_bit(digit)) && !list_has(&state->scratch, ways_cell(ways, i)))
            LIST_PUSH(state->scratch, ways_cell(ways, i));
    return &state->scratch;
}

void deny_beside_all(struct reasoning *state, const int_list *holders, slot_value digit)
{
    for (int cell = 0; cell < state->slot_count; cell++)
        if ((state->candidates[cell] & value_bit(digit)) &&
            is_peer_of_all(&house_tables(state)->peers, cell, holders->items, holders->count))
            reasoning_deny(state, cell, value_bit(digit));
}

void because_among(struct reasoning *state, int cell, value_set digits)
{
    if (state->marks[cell] != UNSET && is_single(digits))
        reasoning_because(state, cell);
    else
        houses_because_only(state, cell, digits);
}
