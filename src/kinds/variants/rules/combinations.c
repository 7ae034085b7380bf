/* The combinations of digits that could fill a condition whose order does not matter. */
#include "kinds/variants/rules/condition.h"

enum { MOST_CELLS = 32, MOST_SETS = 2000, MOST_WORK = 200000 };

struct lister {
    const struct condition *condition;
    struct peers peers;
    value_set open[MOST_CELLS]; /* For each cell, the digits that the board still allows. */
    int digits[MOST_CELLS];     /* The combination being built, in rising order. */
    int holders[MOST_CELLS];    /* For each of its digits, the index of the cell that has it. */
    int_list *found;            /* The combinations so far, one after another. */
    bool differ;                /* No digit may repeat, and the marks and peers do not matter. */
    int work;
};

static value_set left_open(const struct puzzle *puzzle, const struct peers *peers,
                           const slot_value *marks, int cell)
{
    value_set open = value_set_of(puzzle_values(puzzle));
    for (int other = 0; other < peers->slot_count; other++)
        if (marks[other] != UNSET && are_peers(peers, cell, other))
            open &= ~value_bit(marks[other]);
    return marks[cell] == UNSET ? open : value_bit(marks[cell]);
}

static bool can_hold(const struct lister *lister, int holder, int index)
{
    const int *cells = lister->condition->cells.items;
    for (int i = 0; i < index; i++) {
        int other = lister->holders[i];
        /* Equal digits take their cells in order, so that each arrangement is tried once. */
        if (other == holder ||
            (lister->digits[i] == lister->digits[index] &&
             (other > holder || are_peers(&lister->peers, cells[other], cells[holder]))))
            return false;
    }
    return lister->open[holder] & value_bit(lister->digits[index]);
}

/* Whether the digits from `index` up to `count` can each be given a cell. */
static bool can_arrange(struct lister *lister, int index, int count)
{
    if (index == count)
        return true;
    for (int holder = 0; holder < lister->condition->cells.count; holder++) {
        lister->holders[index] = holder;
        if (++lister->work <= MOST_WORK && can_hold(lister, holder, index) &&
            can_arrange(lister, index + 1, count))
            return true;
    }
    return false;
}

/* Recursively lists the combinations, each in rising order, from the digit at `index` on. Returns
 * false if there are too many sets, or if the work runs out. */
static bool extend(struct lister *lister, struct automaton_state state, int index)
{
    const struct condition *condition = lister->condition;
    bool differ = lister->differ;
    int left = condition->cells.count - index, most = condition->side - (differ ? left - 1 : 0);
    for (int i = 0; left == 0 && i < index; i++)
        LIST_PUSH(*lister->found, lister->digits[i]);
    if (left == 0)
        return !differ || lister->found->count <= MOST_SETS * index;
    for (int digit = index ? lister->digits[index - 1] + differ : 1; digit <= most; digit++) {
        struct automaton_state next = state;
        lister->digits[index] = digit;
        lister->work += differ;
        if (lister->work > MOST_WORK ||
            (condition->step(condition, &next, (struct turn){index, digit, left == 1}) &&
             (differ || can_arrange(lister, 0, index + 1)) && !extend(lister, next, index + 1)))
            return false;
    }
    return true;
}

bool condition_list_sets(const struct condition *condition, const struct peers *peers,
                         int_list *digits)
{
    const int_list *cells = &condition->cells;
    bool alike = condition_is_unordered(condition);
    for (int i = 1; alike && i < cells->count; i++)
        alike = is_peer_of_all(peers, cells->items[i], cells->items, i);
    return alike && extend(&(struct lister){condition, .found = digits, .differ = true},
                           (struct automaton_state){0}, 0);
}

bool constraint_list_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                                  int_list *digits)
{
    condition_list conditions = {0};
    conditions_add(puzzle, id, &conditions);
    int count = puzzle_constraint(puzzle, id)->cells.count;
    bool listed = false;
    for (int i = 0; i < conditions.count && count <= MOST_CELLS; i++) {
        const struct condition *condition = &conditions.items[i];
        if (condition->cells.count != count || !condition_is_unordered(condition))
            continue;
        struct lister lister = {condition, peers_new(puzzle), .found = digits};
        for (int j = 0; j < count; j++)
            lister.open[j] = left_open(puzzle, &lister.peers, marks, condition->cells.items[j]);
        extend(&lister, (struct automaton_state){0}, 0);
        peers_free(&lister.peers);
        listed = lister.work <= MOST_WORK;
    }
    conditions_free(&conditions);
    return listed;
}
