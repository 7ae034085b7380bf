/* wait.h: waiting on a condition for no longer than a moment. */
#ifndef BASE_WAIT_H
#define BASE_WAIT_H

#include <pthread.h>
#include <time.h>

/* As pthread_cond_wait, for at most `seconds`, which is less than 1. */
static inline void wait_briefly(pthread_cond_t *condition, pthread_mutex_t *lock, double seconds)
{
    const long second = 1000000000;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += (long)(seconds * (double)second);
    until.tv_sec += until.tv_nsec / second;
    until.tv_nsec %= second;
    pthread_cond_timedwait(condition, lock, &until);
}

#endif
