#include "base/hash.h"

#include <string.h>

enum { FIRST_BUCKETS = 64 };

/* The bucket that holds the row, or the empty one that would. */
static int *find_bucket(const struct row_set *set, const int *row)
{
    uint64_t hash = 0;
    for (int i = 0; i < set->width; i++)
        hash = (hash + (uint32_t)row[i]) * UINT64_C(0x9e3779b97f4a7c15);
    for (hash >>= 32;; hash++) {
        int *bucket = &set->buckets[hash & (uint64_t)(set->bucket_count - 1)];
        if (*bucket == 0 || memcmp(&set->values.items[(*bucket - 1) * set->width], row,
                                   (size_t)set->width * sizeof *row) == 0)
            return bucket;
    }
}

int row_set_add(struct row_set *set, const int *row)
{
    if (2 * set->count >= set->bucket_count) {
        free(set->buckets);
        set->bucket_count = MAX(FIRST_BUCKETS, 4 * set->bucket_count);
        set->buckets = NEW(int, set->bucket_count);
        for (int i = 0; i < set->count; i++)
            *find_bucket(set, &set->values.items[i * set->width]) = i + 1;
    }
    int *bucket = find_bucket(set, row);
    if (*bucket == 0) {
        LIST_RESERVE(set->values, set->values.count + set->width);
        memcpy(&set->values.items[set->values.count], row, (size_t)set->width * sizeof *row);
        set->values.count += set->width;
        *bucket = ++set->count;
    }
    return *bucket - 1;
}

void row_set_free(struct row_set *set)
{
    LIST_FREE(set->values);
    free(set->buckets);
}
