/* Turns a test into a formula, by unrolling its lists and loops for one clue. */
#include "kinds/variants/notation/notation.h"

/* An item of a list is there only if `present` holds, since an `if` may depend on the digits. */
struct item {
    int value, present;
};

typedef LIST(struct item) item_list;

struct expander {
    struct algebra *algebra;
    struct setting setting;
    int *variables; /* For each OP_FOR phrase, the value of its variable. */
};

static int value_of(struct expander *expander, int index);

static int minus(struct algebra *algebra, int one, int other)
{
    int negated = FORMULA(algebra, F_PRODUCT, other, formula_number(algebra, -1));
    return FORMULA(algebra, F_SUM, one, negated);
}

/* Returns the formula for one == other. Sorting the operands makes b == a the same formula. */
static int equal(struct algebra *algebra, int one, int other)
{
    int difference = minus(algebra, MAX(one, other), MIN(one, other));
    return FORMULA(algebra, F_IS_ZERO, difference);
}

static void add_item(struct algebra *algebra, item_list *list, struct item item)
{
    if (list->count >= TEST_LIST_LIMIT)
        algebra->failure = "has a range or a list longer than the limit of 10000";
    if (algebra_spend(algebra, 1) && item.present != NEVER)
        LIST_PUSH(*list, item);
}

/* Returns the item at an index, which counts from 1; or 0 if there is none. */
static int pick(struct algebra *algebra, const item_list *list, int index)
{
    struct interval wanted = formula_at(algebra, index)->bounds;
    int certain = 0, position = NEVER, picked = NEVER;
    while (certain < list->count && list->items[certain].present == ALWAYS)
        certain++;
    if (algebra_spend(algebra, certain / 8) && wanted.low == wanted.high && certain == list->count)
        return wanted.low >= 1 && wanted.low <= certain ? list->items[wanted.low - 1].value : NEVER;
    for (int i = 0; i < list->count; i++) {
        position = FORMULA(algebra, F_SUM, position, list->items[i].present);
        int found =
            FORMULA(algebra, F_LEAST, list->items[i].present, equal(algebra, position, index));
        int share = FORMULA(algebra, F_IF, found, list->items[i].value, NEVER);
        picked = FORMULA(algebra, F_SUM, picked, share);
    }
    return picked;
}

/* Adds the items of a range, or of one of the lists that the clue supplies. */
static void add_run(struct expander *expander, const struct phrase *phrase, int present,
                    item_list *list)
{
    struct algebra *algebra = expander->algebra;
    struct setting setting = expander->setting;
    enum operation name = phrase->operation;
    int64_t first = 0, last = (name == OP_TS ? setting.numbers : setting.cells)->count - 1;
    if (name == OP_RANGE) {
        int from = value_of(expander, phrase->operands[0]);
        int to = value_of(expander, phrase->operands[1]);
        first = formula_at(algebra, from)->bounds.low;
        last = formula_at(algebra, to)->bounds.low;
        if (formula_at(algebra, from)->places || formula_at(algebra, to)->places)
            algebra->failure = "has a range that depends on digits";
    }
    for (int64_t i = first; i <= last && !algebra->failure; i++) {
        int64_t number = name == OP_TS       ? setting.numbers->items[i]
                         : name == OP_ROW    ? setting.cells->items[i] / algebra->side + 1
                         : name == OP_COLUMN ? setting.cells->items[i] % algebra->side + 1
                                             : i;
        int value = name == OP_X ? formula_digit(algebra, setting.places[i])
                                 : formula_number(algebra, number);
        add_item(algebra, list, (struct item){value, present});
    }
}

/* Appends the value of syntax node `index` to the list: each of its items, if it is a list. */
static void add_items(struct expander *expander, int index, int present, item_list *list)
{
    struct algebra *algebra = expander->algebra;
    const struct phrase *phrase = &expander->setting.test->items[index];
    const int *operands = phrase->operands;
    item_list source = {0}, indexes = {0};
    if (index == 0 || present == NEVER || !algebra_spend(algebra, 1))
        return;
    if (!phrase->is_list) {
        add_item(algebra, list, (struct item){value_of(expander, index), present});
    } else if (phrase->operation == OP_JOIN) {
        add_items(expander, operands[0], present, list);
        add_items(expander, operands[1], present, list);
    } else if (phrase->operation == OP_INDEX) {
        add_items(expander, operands[0], ALWAYS, &source);
        add_items(expander, operands[1], present, &indexes);
        for (int i = 0; i < indexes.count; i++)
            add_item(algebra, list,
                     (struct item){pick(algebra, &source, indexes.items[i].value),
                                   indexes.items[i].present});
    } else if (phrase->operation == OP_FOR) {
        add_items(expander, operands[0], present, &source);
        for (int i = 0; i < source.count; i++) {
            expander->variables[index] = source.items[i].value;
            int kept =
                operands[2] ? formula_truth(algebra, value_of(expander, operands[2])) : ALWAYS;
            add_items(expander, operands[1],
                      FORMULA(algebra, F_LEAST, source.items[i].present, kept), list);
        }
    } else {
        add_run(expander, phrase, present, list);
    }
    LIST_FREE(source);
    LIST_FREE(indexes);
}

/* Applies a function such as sum or max to a list. An absent item becomes a neutral value. For
 * `distinct` that is a value which no item has; it is always counted, and 1 is subtracted. */
static int gather(struct algebra *algebra, enum operation operation, const item_list *list)
{
    static const enum function functions[] = {
        [OP_LEN] = F_SUM,   [OP_SUM] = F_SUM,      [OP_PRODUCT] = F_PRODUCT,
        [OP_MIN] = F_LEAST, [OP_MAX] = F_GREATEST, [OP_DISTINCT] = F_DISTINCT,
        [OP_ALL] = F_LEAST, [OP_ANY] = F_GREATEST, [OP_COUNT] = F_SUM};
    int64_t beyond = 0;
    bool doubtful = false;
    for (int i = 0; i < list->count; i++) {
        struct interval bounds = formula_at(algebra, list->items[i].value)->bounds;
        beyond = operation == OP_MAX ? MIN(beyond, bounds.low) : MAX(beyond, bounds.high + 1);
        doubtful |= list->items[i].present != ALWAYS;
    }
    bool is_extreme = operation == OP_MIN || operation == OP_MAX;
    int absent = is_extreme || operation == OP_DISTINCT           ? formula_number(algebra, beyond)
                 : operation == OP_PRODUCT || operation == OP_ALL ? ALWAYS
                                                                  : NEVER;
    int_list values = {0}, presences = {0};
    for (int i = 0; i < list->count; i++) {
        int value = operation == OP_LEN ? ALWAYS : list->items[i].value;
        if (operation >= OP_ALL && operation <= OP_COUNT)
            value = formula_truth(algebra, value);
        LIST_PUSH(values, FORMULA(algebra, F_IF, list->items[i].present, value, absent));
        LIST_PUSH(presences, list->items[i].present);
    }
    if (doubtful || operation != OP_DISTINCT)
        LIST_PUSH(values, absent);
    int result = formula_make(algebra, functions[operation], values.items, values.count);
    int any = is_extreme ? formula_make(algebra, F_GREATEST, presences.items, list->count) : ALWAYS;
    LIST_FREE(values);
    LIST_FREE(presences);
    return doubtful && operation == OP_DISTINCT ? minus(algebra, result, ALWAYS)
                                                : FORMULA(algebra, F_IF, any, result, NEVER);
}

/* Returns the formula for a syntax node that takes a list, such as sum(x) or x[1]. */
static int value_from_list(struct expander *expander, const struct phrase *phrase)
{
    struct algebra *algebra = expander->algebra;
    bool seeks = phrase->operation == OP_IN || phrase->operation == OP_NOT_IN;
    item_list list = {0};
    add_items(expander, phrase->operands[seeks], ALWAYS, &list);
    int other = value_of(expander, phrase->operands[!seeks]);
    for (int i = 0; seeks && i < list.count; i++)
        list.items[i].value = equal(algebra, list.items[i].value, other);
    int result = phrase->operation == OP_INDEX
                     ? pick(algebra, &list, other)
                     : gather(algebra, seeks ? OP_ANY : phrase->operation, &list);
    LIST_FREE(list);
    return phrase->operation == OP_NOT_IN ? FORMULA(algebra, F_IS_ZERO, result) : result;
}

/* Returns the formula for an operator. As in Python, `and` and `or` give one of their operands. */
static int operate(struct algebra *algebra, enum operation operation, int a, int b)
{
    // clang-format off
    switch (operation) {
    case OP_NOT:       return FORMULA(algebra, F_IS_ZERO, a);
    case OP_EQUAL:     return equal(algebra, a, b);
    case OP_UNEQUAL:   return FORMULA(algebra, F_IS_ZERO, equal(algebra, a, b));
    case OP_LESS:      return FORMULA(algebra, F_IS_NEGATIVE, minus(algebra, a, b));
    case OP_GREATER:   return operate(algebra, OP_LESS, b, a);
    case OP_AT_MOST:   return operate(algebra, OP_LESS, minus(algebra, a, ALWAYS), b);
    case OP_AT_LEAST:  return operate(algebra, OP_AT_MOST, b, a);
    case OP_ADD:       return FORMULA(algebra, F_SUM, a, b);
    case OP_SUBTRACT:  return minus(algebra, a, b);
    case OP_MULTIPLY:  return FORMULA(algebra, F_PRODUCT, a, b);
    case OP_DIVIDE:    return FORMULA(algebra, F_QUOTIENT, a, b);
    case OP_REMAINDER: return FORMULA(algebra, F_REMAINDER, a, b);
    case OP_ABS:       return FORMULA(algebra, F_GREATEST, a, minus(algebra, NEVER, a));
    default:           break;
    }
    // clang-format on
    int truth = formula_truth(algebra, a);
    if (formula_truth(algebra, b) == b && (operation == OP_AND || truth == a))
        return FORMULA(algebra, operation == OP_AND ? F_LEAST : F_GREATEST, truth, b);
    return operation == OP_AND ? FORMULA(algebra, F_IF, truth, b, NEVER)
                               : FORMULA(algebra, F_IF, truth, a, b);
}

static int value_of(struct expander *expander, int index)
{
    struct algebra *algebra = expander->algebra;
    const struct phrase *phrase = &expander->setting.test->items[index];
    const int_list *numbers = expander->setting.numbers;
    enum operation operation = phrase->operation;
    if (index == 0 || !algebra_spend(algebra, 1))
        return NEVER;
    if (operation == OP_VARIABLE)
        return expander->variables[phrase->number];
    if (operation >= OP_X && operation <= OP_NUMBER)
        return formula_number(algebra, operation == OP_K   ? expander->setting.cells->count
                                       : operation == OP_N ? algebra->side
                                       : operation == OP_T && numbers->count > 0
                                           ? numbers->items[0]
                                           : phrase->number + (operation == OP_TRUE));
    if (operation > OP_ABS || operation == OP_IN || operation == OP_NOT_IN)
        return value_from_list(expander, phrase);
    int first = value_of(expander, phrase->operands[0]);
    int second = value_of(expander, phrase->operands[1]);
    if (operation != OP_IF)
        return operate(algebra, operation, first, second);
    int third = value_of(expander, phrase->operands[2]);
    return FORMULA(algebra, F_IF, formula_truth(algebra, first), second, third);
}

int formula_of_test(struct algebra *algebra, struct setting setting)
{
    struct expander expander = {algebra, setting, NEW(int, setting.test->count)};
    int formula = value_of(&expander, setting.test->count - 1);
    free(expander.variables);
    return formula_truth(algebra, formula);
}
