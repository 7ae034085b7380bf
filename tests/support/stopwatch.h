/* stopwatch.h: times for the benchmarks. They are the processor's, so that a busy machine changes
 * them little. A record owns its list. */
#ifndef SUPPORT_STOPWATCH_H
#define SUPPORT_STOPWATCH_H

#include "base/memory.h"

typedef LIST(double) time_list;

double processor_milliseconds(void); /* Of this thread. */
double times_total(const time_list *times);
double times_percentile(time_list *times, int percent); /* Sorts them. 0 if there are none. */

#endif
