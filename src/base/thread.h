/* thread.h: starting a thread that takes no signals, and waiting for one with a time limit. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <signal.h>
#include <time.h>

/* Starts a thread with every signal blocked, so that signals reach the thread that owns the
 * terminal. Returns what pthread_create does. */
static inline int thread_start_without_signals(pthread_t *thread, void *(*work)(void *argument),
                                               void *argument)
{
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    int failure = pthread_create(thread, NULL, work, argument);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return failure;
}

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
