/* budget.h: when long work must stop, and how it says how far it has got. A budget borrows its
 * flag and its meter. A NULL budget, like a zeroed one, never runs out. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Written by the working thread and read by any other. */
struct meter {
    _Atomic int64_t done, total; /* A total of 0 is unknown. */
};

struct budget {
    double deadline;           /* On the clock of seconds_now; 0 for none. */
    const atomic_bool *cancel; /* Another thread or a signal sets it; may be NULL. */
    struct meter *meter;       /* May be NULL. */
};

double seconds_now(void); /* Monotonic. */

/* Reads the clock, so ask every few microseconds at most, and at least every millisecond. */
bool budget_spent(const struct budget *budget);

/* For a loop of short steps: asks only at one step in a thousand, and not at the first. */
static inline bool budget_spent_at(const struct budget *budget, int step)
{
    return step % 1024 == 1023 && budget_spent(budget);
}

void budget_report(const struct budget *budget, int64_t done, int64_t total);

#endif
