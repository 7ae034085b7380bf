/* random.h: random numbers that depend on the seed alone, the same on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* Any state is a good seed: (struct random){seed}. */
struct random {
    uint64_t state;
};

/* Makes a new seed from the clock and the process number, short enough to type. */
uint64_t random_fresh_seed(void);
uint64_t random_next(struct random *random);
int random_below(struct random *random, int bound); /* From 0 to bound - 1. */
void random_shuffle(struct random *random, int *values, int count);
/* The numbers from 0 to count - 1 in a random order. The caller frees them. */
int *random_order(struct random *random, int count);

#endif
