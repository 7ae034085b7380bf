#include "base/memory.h"

#include <limits.h>
#include <string.h>

static void *granted(void *block)
{
    if (!block)
        abort();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return granted(calloc(MAX(count, 1), size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return granted(realloc(block, MAX(count, 1) * size));
}

void *memory_clone(const void *values, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, values, count * size) : copy;
}

void *memory_reserve(void *block, int *capacity, int wanted, size_t size)
{
    if (block && wanted <= *capacity)
        return block;
    *capacity = MAX(wanted, *capacity < INT_MAX / 4 ? 2 * *capacity + 8 : INT_MAX);
    return memory_resize(block, (size_t)*capacity, size);
}
