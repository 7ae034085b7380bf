#include "kinds/variants/rules/digit_sets.h"

enum { MOST_SETS = 2000, MOST_WORK = 200000 };

struct lister {
    const struct condition *condition;
    digit_sets *sets;
    int work;
};

/* Any order will do, so the digits are tried only in rising order. */
static bool extend(struct lister *lister, value_set set, struct tally tally, int index, int least)
{
    const struct condition *condition = lister->condition;
    int left = condition->cells.count - index;
    if (left == 0) {
        LIST_PUSH(*lister->sets, set);
        return lister->sets->count <= MOST_SETS;
    }
    for (int digit = least; digit + left - 1 <= condition->side; digit++) {
        struct tally next = tally;
        if (++lister->work > MOST_WORK ||
            (condition->step(condition, &next, (struct turn){index, digit, left == 1}) &&
             !extend(lister, set | value_bit(digit), next, index + 1, digit + 1)))
            return false;
    }
    return true;
}

bool condition_list_sets(const struct condition *condition, const struct peers *peers,
                         digit_sets *sets)
{
    const int_list *cells = &condition->cells;
    bool alike = condition_is_unordered(condition);
    for (int i = 1; alike && i < cells->count; i++)
        alike = is_peer_of_all(peers, cells->items[i], cells->items, i);
    return alike && extend(&(struct lister){condition, sets, 0}, 0, (struct tally){0}, 0, 1);
}
