/* Derives new sums by the rule of 45. */
#include "kinds/variants/rules/condition.h"

#include "base/hash.h"

struct deriver {
    const struct puzzle *puzzle;
    const condition_list *conditions;
    /* The current equation: the cells' digits, each times its weight, add up to `total`. */
    int *weights;
    int64_t total;
    /* The sums found so far. Each is a row of its cells plus 1, negated if they are subtracted. */
    struct row_set known;
    derived_sum_list sums;
};

/* Subtracts `sum` from the current equation `times` times. Returns how many more terms the equation
 * has as a result. */
static int subtract(struct deriver *deriver, const struct condition *sum, int times)
{
    int growth = 0;
    for (int i = 0; i < sum->cells.count; i++) {
        int *weight = &deriver->weights[sum->cells.items[i]];
        growth -= abs(*weight);
        *weight -= i < sum->added ? times : -times;
        growth += abs(*weight);
    }
    deriver->total -= times * (int64_t)sum->number;
    return growth;
}

/* Subtracts from the equation each stated sum that the coverage selects. Returns whether there was
 * any. */
static bool shorten(struct deriver *deriver, enum coverage coverage, struct derivation *derivation)
{
    for (int i = 0; i < deriver->conditions->count; i++) {
        const struct condition *sum = &deriver->conditions->items[i];
        if (!condition_is_sum(sum))
            continue;
        int growth = subtract(deriver, sum, 1), cells = sum->cells.count;
        /* A sum wholly inside the houses removes all its cells, and one outside adds them all. */
        const int most_growth[] = {
            [COVERAGE_CLOSEST] = -1, [COVERAGE_INSIDE] = -cells, [COVERAGE_WHOLE] = cells - 1};
        if (growth > most_growth[coverage]) {
            subtract(deriver, sum, -1);
            continue;
        }
        bool alike = derivation->sum_count == 0 ||
                     (derivation->cages && derivation->cages->type == sum->constraint->type);
        derivation->cages = alike && sum->added == sum->cells.count ? sum->constraint : NULL;
        derivation->stated_total += sum->number;
        if (derivation->sum_count++ < MOST_TOTALS_KEPT)
            derivation->totals[derivation->sum_count - 1] = sum->number;
    }
    return derivation->sum_count > 0;
}

/* Keeps the equation as a derived sum, if it is short and new. Its signs are set so that the first
 * cell is added, which makes a sum and its negative the same. */
static void keep_if_short(struct deriver *deriver, struct derivation derivation)
{
    const int *weights = deriver->weights;
    int key[MOST_DERIVED_CELLS] = {0}, sides[2][MOST_DERIVED_CELLS], counts[2] = {0}, sign = 0;
    for (int cell = 0; cell < puzzle_cells(deriver->puzzle); cell++) {
        for (int left = abs(weights[cell]); left > 0; left--) {
            if (counts[0] + counts[1] == MOST_DERIVED_CELLS)
                return;
            derivation.has_innies |= weights[cell] > 0;
            derivation.has_outies |= weights[cell] < 0;
            sign = sign ? sign : weights[cell] / left;
            bool taken = sign * weights[cell] < 0;
            key[counts[0] + counts[1]] = taken ? -cell - 1 : cell + 1;
            sides[taken][counts[taken]++] = cell;
        }
    }
    if (sign == 0 || row_set_add(&deriver->known, key) < deriver->sums.count)
        return;
    int side = deriver->puzzle->size.rows, beyond_reach = MOST_DERIVED_CELLS * side + 1;
    int64_t total = MAX(-beyond_reach, MIN(sign * deriver->total, beyond_reach));
    condition_list one = {0};
    require_sum(&(struct meaning){.id = NOWHERE, .side = side, .conditions = &one},
                (struct cells){sides[0], counts[0]}, (struct cells){sides[1], counts[1]},
                (int)total);
    LIST_PUSH(deriver->sums, (struct derived_sum){one.items[0], derivation});
    LIST_FREE(one);
}

static void derive_from(struct deriver *deriver, struct derivation derivation, enum coverage last)
{
    const struct puzzle *puzzle = deriver->puzzle;
    int side = puzzle->size.rows;
    for (enum coverage coverage = COVERAGE_CLOSEST; coverage <= last; coverage++) {
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            deriver->weights[cell] = houses_hold(puzzle, derivation.shape, derivation.houses, cell);
        deriver->total = value_set_count(derivation.houses) * digits_total(side);
        struct derivation shortened = derivation;
        if (shorten(deriver, coverage, &shortened))
            keep_if_short(deriver, shortened);
    }
}

derived_sum_list derived_sums_of(const struct puzzle *puzzle, const condition_list *conditions,
                                 enum coverage last)
{
    bool has_sums = false;
    for (int i = 0; i < conditions->count; i++)
        has_sums |= condition_is_sum(&conditions->items[i]);
    struct deriver deriver = {puzzle, conditions, NEW(int, puzzle_cells(puzzle)),
                              .known = {.width = MOST_DERIVED_CELLS}};
    for (int span = 0; has_sums && span < puzzle->size.rows; span++) {
        for (int first = 1; first + span <= puzzle->size.rows; first++) {
            value_set band = value_set_of((struct value_range){first, first + span});
            value_set two = value_bit(first) | value_bit(first + span);
            derive_from(&deriver, (struct derivation){HOUSE_ROW, .houses = band}, last);
            derive_from(&deriver, (struct derivation){HOUSE_COLUMN, .houses = band}, last);
            if (puzzle_has_regions(puzzle))
                derive_from(&deriver, (struct derivation){HOUSE_BOX, .houses = two}, last);
        }
    }
    row_set_free(&deriver.known);
    free(deriver.weights);
    return deriver.sums;
}

/* Removes one house's cells from the list's items `first` to `end`, once each, if those include
 * the whole house and more. Returns whether it did. */
static bool drop_house(const struct puzzle *puzzle, int_list *cells, int first, int end,
                       enum house_shape shape, int house)
{
    int_list dropped = {0}, kept = {0};
    for (int i = 0; i < cells->count; i++) {
        int cell = cells->items[i];
        bool goes = i >= first && i < end && house_of(puzzle, shape, cell) == house &&
                    !list_has(&dropped, cell);
        int_list *list = goes ? &dropped : &kept;
        LIST_PUSH(*list, cell);
    }
    bool whole = dropped.count == puzzle->size.rows && dropped.count < end - first;
    free(whole ? cells->items : kept.items);
    *cells = whole ? kept : *cells;
    LIST_FREE(dropped);
    return whole;
}

void condition_drop_whole_houses(const struct puzzle *puzzle, struct condition *condition)
{
    int side = puzzle->size.rows, total = digits_total(side);
    int_list *cells = &condition->cells;
    for (int i = 0; condition->added > 0 && cells->count > side && i < 3 * side; i++) {
        enum house_shape shape = (enum house_shape)(i / side);
        if (shape == HOUSE_BOX && !puzzle_has_regions(puzzle))
            break;
        if (drop_house(puzzle, cells, condition->added, cells->count, shape, i % side))
            condition->number += total;
        if (condition_is_sum(condition) &&
            drop_house(puzzle, cells, 0, condition->added, shape, i % side)) {
            condition->number -= total;
            condition->added -= side;
        }
    }
}
