#include "support/stopwatch.h"

#include <time.h>

double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double times_total(const time_list *times)
{
    double total = 0;
    for (int i = 0; i < times->count; i++)
        total += times->items[i];
    return total;
}

static int compare_times(const void *left, const void *right)
{
    double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

double times_percentile(time_list *times, int percent)
{
    if (times->count == 0)
        return 0;
    qsort(times->items, (size_t)times->count, sizeof *times->items, compare_times);
    return times->items[MAX((times->count * percent + 99) / 100 - 1, 0)];
}
