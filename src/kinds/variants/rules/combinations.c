#include "kinds/variants/rules/combinations.h"

#include "kinds/variants/rules/condition.h"
#include "puzzle/peers.h"
#include "puzzle/position.h"

enum { MOST_CELLS = 32, MOST_WORK = 200000 };

struct lister {
    const struct condition *condition;
    struct peers peers;
    value_set open[MOST_CELLS]; /* What the marks leave for each cell. */
    int digits[MOST_CELLS];     /* The combination in hand, rising. */
    int holders[MOST_CELLS];    /* For each of its digits, the index of the cell that has it. */
    int_list *found;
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
        if (++lister->work > MOST_WORK || !can_hold(lister, holder, index))
            continue;
        lister->holders[index] = holder;
        if (can_arrange(lister, index + 1, count))
            return true;
    }
    return false;
}

static void extend(struct lister *lister, struct tally tally, int index)
{
    const struct condition *condition = lister->condition;
    int count = condition->cells.count;
    if (index == count) {
        for (int i = 0; i < count; i++)
            LIST_PUSH(*lister->found, lister->digits[i]);
        return;
    }
    for (int digit = index ? lister->digits[index - 1] : 1; digit <= condition->side; digit++) {
        struct tally next = tally;
        lister->digits[index] = digit;
        if (condition->step(condition, &next, (struct turn){index, digit, index + 1 == count}) &&
            can_arrange(lister, 0, index + 1))
            extend(lister, next, index + 1);
    }
}

static bool list_combinations(const struct puzzle *puzzle, const struct condition *condition,
                              const slot_value *marks, int_list *digits)
{
    struct lister lister = {condition, peers_new(puzzle), .found = digits};
    for (int i = 0; i < condition->cells.count; i++)
        lister.open[i] = left_open(puzzle, &lister.peers, marks, condition->cells.items[i]);
    extend(&lister, (struct tally){0}, 0);
    peers_free(&lister.peers);
    return lister.work <= MOST_WORK;
}

bool constraint_list_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                                  int_list *digits)
{
    condition_list conditions = conditions_of(puzzle);
    int count = puzzle_constraint(puzzle, id)->cells.count;
    bool listed = false;
    for (int i = 0; i < conditions.count && count <= MOST_CELLS; i++) {
        const struct condition *condition = &conditions.items[i];
        if (condition->id == id && condition->cells.count == count &&
            condition_is_unordered(condition))
            listed = list_combinations(puzzle, condition, marks, digits);
    }
    conditions_free(&conditions);
    return listed;
}
