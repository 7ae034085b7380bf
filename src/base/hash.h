/* hash.h: hashes of 64 bits, mixed well enough that their sum is a hash of a set; and a hash set of
 * rows of numbers. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/memory.h"
#include "base/random.h"

/* Distinct rows of one width, numbered from 0 in the order in which they were added. A set starts
 * with only its width, owns its memory, and ends with row_set_free. */
struct row_set {
    int width, count;
    int_list values; /* The rows, one after another. */
    int *buckets;    /* Each holds a row's number plus 1, or 0 if it is empty. */
    int bucket_count;
};

/* Adds the row unless it is there already, and returns its number. A new row gets the highest. */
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

/* Adds a hash to a set, which may start as {0}, and returns its number as row_set_add does. */
static inline int hash_set_add(struct row_set *set, uint64_t hash)
{
    int halves[] = {(int)(hash >> 32), (int)hash};
    set->width = COUNT_OF(halves);
    return row_set_add(set, halves);
}

#endif
