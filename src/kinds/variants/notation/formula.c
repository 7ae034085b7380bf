/* Makes, simplifies and rewrites formulas. */
#include "kinds/variants/notation/notation.h"

struct algebra algebra_new(int side)
{
    struct algebra algebra = {.side = side};
    formula_number(&algebra, NEVER);
    formula_number(&algebra, ALWAYS);
    return algebra;
}

void algebra_free(struct algebra *algebra)
{
    LIST_FREE(algebra->formulas);
    LIST_FREE(algebra->operands);
    row_set_free(&algebra->hashes);
}

bool algebra_spend(struct algebra *algebra, int work)
{
    if (!algebra->failure && (algebra->work += work) > WORK_LIMIT)
        algebra->failure = TOO_MANY_STATES;
    return !algebra->failure;
}

/* Returns the index of the formula, which is added if it is new. */
static int intern(struct algebra *algebra, struct formula formula, const int *operands)
{
    uint64_t hash = hash_number(hash_number(formula.function, formula.first), formula.bounds.low);
    for (int i = 0; i < formula.count; i++)
        hash = hash_number(hash, operands[i]);
    int index = hash_set_add(&algebra->hashes, hash);
    if (index < algebra->formulas.count)
        return index;
    formula.first = formula.count > 0 ? algebra->operands.count : formula.first;
    for (int i = 0; i < formula.count; i++) {
        LIST_PUSH(algebra->operands, operands[i]);
        formula.places |= formula_at(algebra, operands[i])->places;
    }
    LIST_PUSH(algebra->formulas, formula);
    algebra_spend(algebra, 4); /* A new formula takes memory as well as time. */
    return index;
}

int formula_number(struct algebra *algebra, int64_t number)
{
    return intern(algebra, (struct formula){F_NUMBER, .bounds = {number, number}}, NULL);
}

int formula_digit(struct algebra *algebra, int place)
{
    struct formula digit = {F_DIGIT, place, .bounds = {1, algebra->side},
                            .places = UINT64_C(1) << place % 64};
    return algebra->side == 1 ? ALWAYS : intern(algebra, digit, NULL);
}

/* Computes a function of two numbers. Division rounds down, and gives 0 for a divisor of 0. */
static int64_t compute(struct algebra *algebra, enum function function, int64_t one, int64_t other)
{
    if (function == F_LEAST || function == F_GREATEST)
        return function == F_LEAST ? MIN(one, other) : MAX(one, other);
    if (function == F_QUOTIENT || function == F_REMAINDER) {
        int64_t quotient = other ? one / other - (one % other && (one < 0) != (other < 0)) : 0;
        return function == F_QUOTIENT || !other ? quotient : one - quotient * other;
    }
    int64_t result = one + other;
    if ((function == F_PRODUCT && __builtin_mul_overflow(one, other, &result)) ||
        result > TEST_NUMBER_LIMIT || result < -TEST_NUMBER_LIMIT)
        algebra->failure = "can overflow: a number in it may pass the limit of 10^18";
    return algebra->failure ? 0 : result;
}

/* Returns bounds for a function of two operands, given bounds for each. */
static struct interval combine(struct algebra *algebra, enum function function, struct interval one,
                               struct interval other)
{
    bool exact = one.low == one.high && other.low == other.high;
    int64_t widest = MAX(one.high, -one.low);
    if (function == F_REMAINDER && !exact)
        return (struct interval){MIN(0, other.low + 1), MAX(0, other.high - 1)};
    if (function == F_QUOTIENT && !exact && other.low <= 0)
        return (struct interval){-widest, widest};
    /* Otherwise the result's extremes come from the operands' extremes. */
    int64_t lows = compute(algebra, function, one.low, other.low);
    int64_t highs = compute(algebra, function, one.high, other.high);
    if (function != F_PRODUCT && function != F_QUOTIENT)
        return (struct interval){lows, highs};
    int64_t rising = compute(algebra, function, one.low, other.high);
    int64_t falling = compute(algebra, function, one.high, other.low);
    return (struct interval){MIN(MIN(lows, highs), MIN(rising, falling)),
                             MAX(MAX(lows, highs), MAX(rising, falling))};
}

static struct interval bounds_of(struct algebra *algebra, enum function function,
                                 const int_list *operands)
{
    struct interval bounds = formula_at(algebra, operands->items[0])->bounds;
    if (function == F_IS_ZERO)
        return (struct interval){!bounds.low && !bounds.high, bounds.low <= 0 && bounds.high >= 0};
    if (function == F_IS_NEGATIVE)
        return (struct interval){bounds.high < 0, bounds.low < 0};
    if (function == F_IF) {
        struct interval yes = formula_at(algebra, operands->items[1])->bounds;
        struct interval no = formula_at(algebra, operands->items[2])->bounds;
        return (struct interval){MIN(yes.low, no.low), MAX(yes.high, no.high)};
    }
    int known = bounds.low == bounds.high;
    for (int i = 1; i < operands->count; i++) {
        struct interval next = formula_at(algebra, operands->items[i])->bounds;
        known += next.low == next.high;
        bounds = function == F_DISTINCT ? bounds : combine(algebra, function, bounds, next);
    }
    return function == F_DISTINCT ? (struct interval){MAX(known, 1), operands->count} : bounds;
}

/* Flattens nested uses of one function, as in a + (b + c), and folds all the constants into one,
 * which is left out if it changes nothing. */
static int_list flattened(struct algebra *algebra, enum function function, const int *operands,
                          int count)
{
    int_list flat = {0};
    int64_t number = 0;
    bool has_number = false;
    for (int i = 0; i < count; i++) {
        const struct formula *outer = formula_at(algebra, operands[i]);
        bool nested = outer->function == function;
        for (int j = 0; j < (nested ? outer->count : 1) && algebra_spend(algebra, 1); j++) {
            int operand = nested ? formula_operand(algebra, operands[i], j) : operands[i];
            struct interval own = formula_at(algebra, operand)->bounds;
            if (own.low < own.high)
                LIST_PUSH(flat, operand);
            else
                number = has_number ? compute(algebra, function, number, own.low) : own.low;
            has_number |= own.low == own.high;
        }
    }
    if (has_number && flat.count > 0) {
        struct interval rest = bounds_of(algebra, function, &flat);
        has_number = compute(algebra, function, number, rest.low) != rest.low ||
                     compute(algebra, function, number, rest.high) != rest.high;
    }
    if (has_number || flat.count == 0)
        LIST_PUSH(flat, formula_number(algebra, number));
    return flat;
}

/* Multiplies each part of a sum by a number, so that its constant can join others. */
static int multiply_out(struct algebra *algebra, int sum, int number)
{
    int_list parts = {0};
    for (int i = 0; i < formula_at(algebra, sum)->count; i++)
        LIST_PUSH(parts, FORMULA(algebra, F_PRODUCT, formula_operand(algebra, sum, i), number));
    int product = formula_make(algebra, F_SUM, parts.items, parts.count);
    LIST_FREE(parts);
    return product;
}

/* Takes whole multiples of the divisor out of a sum's constant, which leaves fewer states. */
static int reduced(struct algebra *algebra, int sum, int64_t divisor)
{
    for (int i = 0; i < formula_at(algebra, sum)->count; i++) {
        struct interval own = formula_at(algebra, formula_operand(algebra, sum, i))->bounds;
        int64_t excess = own.low - compute(algebra, F_REMAINDER, own.low, divisor);
        if (own.low == own.high && excess != 0)
            return FORMULA(algebra, F_SUM, sum, formula_number(algebra, -excess));
    }
    return sum;
}

static int compare_indexes(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static int simplified(struct algebra *algebra, enum function function, int_list *operands)
{
    int *items = operands->items, kept = 1;
    const struct formula *first = formula_at(algebra, items[0]);
    if (function == F_IF && first->function == F_NUMBER)
        return items[first->bounds.low ? 1 : 2];
    if (function == F_PRODUCT && operands->count == 2 && first->function == F_SUM &&
        formula_at(algebra, items[1])->function == F_NUMBER)
        return multiply_out(algebra, items[0], items[1]);
    if (function == F_REMAINDER && first->function == F_SUM &&
        formula_at(algebra, items[1])->function == F_NUMBER)
        items[0] = reduced(algebra, items[0], formula_at(algebra, items[1])->bounds.low);
    if (function <= F_DISTINCT)
        qsort(items, (size_t)operands->count, sizeof *items, compare_indexes);
    for (int i = 1; i < operands->count; i++)
        if (function < F_LEAST || function > F_DISTINCT || items[i] != items[i - 1])
            items[kept++] = items[i];
    operands->count = kept;
    if (function < F_DISTINCT && kept == 1)
        return items[0];
    struct interval bounds = bounds_of(algebra, function, operands);
    if (bounds.low == bounds.high)
        return formula_number(algebra, bounds.low);
    return intern(algebra, (struct formula){function, .count = kept, .bounds = bounds}, items);
}

int formula_make(struct algebra *algebra, enum function function, const int *operands, int count)
{
    if (count == 0 || !algebra_spend(algebra, count))
        return NEVER;
    int_list list = function < F_DISTINCT ? flattened(algebra, function, operands, count)
                                          : (int_list){CLONE(operands, count), count, count};
    int formula = simplified(algebra, function, &list);
    LIST_FREE(list);
    return algebra->failure ? NEVER : formula;
}

int formula_truth(struct algebra *algebra, int formula)
{
    struct interval bounds = formula_at(algebra, formula)->bounds;
    if (bounds.low >= 0 && bounds.high <= 1)
        return formula;
    int denial = FORMULA(algebra, F_IS_ZERO, formula);
    return FORMULA(algebra, F_IS_ZERO, denial);
}

void algebra_begin_pass(struct algebra *algebra)
{
    algebra->pass++;
    algebra->replaced = 0;
}

void algebra_replace(struct algebra *algebra, int place, int formula)
{
    int index = formula_digit(algebra, place);
    struct formula *digit = formula_at(algebra, index);
    digit->pass = algebra->pass;
    digit->result = formula;
    algebra->replaced |= digit->places;
}

int formula_rewrite(struct algebra *algebra, int formula)
{
    struct formula old = *formula_at(algebra, formula);
    if (!(old.places & algebra->replaced) || (old.pass != algebra->pass && old.count == 0))
        return formula;
    if (old.pass == algebra->pass)
        return old.result;
    int *operands = NEW(int, old.count);
    for (int i = 0; i < old.count; i++)
        operands[i] = formula_rewrite(algebra, formula_operand(algebra, formula, i));
    int result = formula_make(algebra, old.function, operands, old.count);
    free(operands);
    formula_at(algebra, formula)->pass = algebra->pass;
    return formula_at(algebra, formula)->result = result;
}
