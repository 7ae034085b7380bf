#include "base/budget.h"

#include <time.h>

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool budget_spent(const struct budget *budget)
{
    if (!budget)
        return false;
    if (budget->cancel && atomic_load_explicit(budget->cancel, memory_order_relaxed))
        return true;
    return budget->deadline > 0 && seconds_now() >= budget->deadline;
}

void budget_report(const struct budget *budget, int64_t done, int64_t total)
{
    if (!budget || !budget->meter)
        return;
    budget->meter->total = total;
    budget->meter->done = done;
}
