/* derived_sums.h: the rule of 45. The digits of whole houses have a known total. Subtracting the
 * cages and other stated sums that lie in them leaves a new sum over a few cells. The caller owns
 * each sum's cells, and frees the list. */
#ifndef KINDS_VARIANTS_RULES_DERIVED_SUMS_H
#define KINDS_VARIANTS_RULES_DERIVED_SUMS_H

#include "kinds/variants/rules/condition.h"
#include "puzzle/house.h"
#include "puzzle/position.h"

enum { MOST_DERIVED_CELLS = 7, MOST_TOTALS_KEPT = 8 };

/* Which of the stated sums are set against the houses. */
enum coverage {
    COVERAGE_CLOSEST, /* Each sum whose subtraction leaves fewer cells. */
    COVERAGE_INSIDE,  /* The sums that lie wholly inside the houses. */
    COVERAGE_WHOLE,   /* Every sum that has a cell inside the houses. */
};

struct derivation {
    enum house_shape shape;
    value_set houses;               /* The numbers of the houses, from 1. */
    const struct constraint *cages; /* One of the stated sums, if all are plain and of its type. */
    int64_t stated_total;
    int sum_count, totals[MOST_TOTALS_KEPT]; /* The stated sums, and the totals of the first few. */
    /* Innies are cells of the houses that the sums leave out. Outies are cells of the sums outside
     * the houses. */
    bool has_innies, has_outies;
};

struct derived_sum {
    struct condition condition;
    struct derivation derivation;
};

typedef LIST(struct derived_sum) derived_sum_list;

/* Lists each derived sum once, trying every coverage up to `last`. Sums that come from the fewest
 * houses are first. */
derived_sum_list derived_sums_of(const struct puzzle *puzzle, const condition_list *conditions,
                                 enum coverage last);

/* Shortens a sum that includes all the cells of some house, by putting the house's known total in
 * their place. The same is done for the shaft of an arrow with a pill. */
void condition_drop_whole_houses(const struct puzzle *puzzle, struct condition *condition);

#endif
