/* budget.h: when long work must stop, and how it says how far it has got. A budget borrows its
 * flag and its meter. A NULL budget, like a zeroed one, never runs out. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* How far some work has got. The working thread writes it, and any other may read it. */
struct meter {
    _Atomic int64_t done, total; /* A total of 0 is unknown. */
};

struct budget {
    double deadline;           /* On the clock of seconds_now; 0 for none. */
    const atomic_bool *cancel; /* Set by another thread or a signal to stop; may be NULL. */
    struct meter *meter;       /* Where progress is reported; may be NULL. */
};

double seconds_now(void); /* Reads a clock that never goes back. */

/* Whether the work must stop. It reads the clock, so call it no more often than every few
 * microseconds, but at least once a millisecond. */
bool budget_spent(const struct budget *budget);

/* Like budget_spent, for a loop of short steps: it checks only once in 1,024 steps. */
static inline bool budget_spent_at(const struct budget *budget, int step)
{
    return step % 1024 == 1023 && budget_spent(budget);
}

void budget_report(const struct budget *budget, int64_t done, int64_t total);

#endif
