/* Which constraints are blind to a renaming of the digits. */
#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"

/* Only a relation between two digits is tried. Any other automaton is taken to count. */
static bool is_blind(const struct condition *condition, const int *labels)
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
        keeps = is_blind(&conditions.items[i], labels);
    conditions_free(&conditions);
    return keeps;
}
