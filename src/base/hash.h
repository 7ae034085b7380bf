/* hash.h: hashes of 64 bits, mixed well enough that their sum is a hash of a set. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/memory.h"
#include "base/random.h"

struct row_set {
    int width, count;
    int_list values; /* The rows, end to end. */
    int *buckets;    /* Each a row's number plus 1, or 0. */
    int bucket_count;
};

/* The row's number. It is the last if the row is new. */
int row_set_add(struct row_set *set, const int *row);
void row_set_free(struct row_set *set);

static inline uint64_t hash_number(uint64_t hash, int64_t number)
{
    return random_next(&(struct random){hash * 31 + (uint64_t)number});
}

static inline uint64_t hash_string(uint64_t hash, const char *string)
{
    while (*string)
        hash = hash_number(hash, *string++);
    return hash;
}

/* As row_set_add, for a set of hashes, which may start as {0}. */
static inline int hash_set_add(struct row_set *set, uint64_t hash)
{
    int halves[] = {(int)(hash >> 32), (int)hash};
    set->width = COUNT_OF(halves);
    return row_set_add(set, halves);
}

#endif
