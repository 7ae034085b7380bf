/* derived_sums.h: the rule of 45. Whole houses have a known total, so what the stated sums leave of
 * them has one too. The caller owns each sum's cells, and frees the list. */
#ifndef KINDS_VARIANTS_RULES_DERIVED_SUMS_H
#define KINDS_VARIANTS_RULES_DERIVED_SUMS_H

#include "kinds/variants/rules/condition.h"
#include "puzzle/house.h"
#include "puzzle/position.h"

enum { MOST_DERIVED_CELLS = 7 };

/* Which of the stated sums are set against the houses. */
enum coverage {
    COVERAGE_CLOSEST, /* Each that leaves fewer cells over. */
    COVERAGE_INSIDE,  /* Those that lie wholly inside. */
    COVERAGE_WHOLE,   /* All that reach inside. */
};

struct derivation {
    enum house_shape shape;
    value_set houses;               /* By their numbers, from 1. */
    const struct constraint *cages; /* One of the stated sums, if all are plain and of its type. */
    int64_t stated_total;
    bool has_innies,
        has_outies; /* Cells that the sums leave out, and that they add from outside. */
};

struct derived_sum {
    struct condition condition;
    struct derivation derivation;
};

typedef LIST(struct derived_sum) derived_sum_list;

/* Each sum once, those from the fewest houses first, by each coverage up to the last. */
derived_sum_list derived_sums_of(const struct puzzle *puzzle, const condition_list *conditions,
                                 enum coverage last);

/* Shortens a sum or a pill by each whole house that it takes away, and a sum by each that it adds.
 */
void condition_drop_whole_houses(const struct puzzle *puzzle, struct condition *condition);

#endif
