/* memory.h: allocation that cannot fail, and lists that grow. The caller owns every block and ends
 * it with free(). Input is refused at its limits before anything is sized by it, so running out of
 * memory is the machine's fault and not the user's: it aborts. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* NEW allocates `count` zeroed values of a type; CLONE allocates a copy of `count` values. */
#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))
#define CLONE(values, count) memory_clone((values), (size_t)(count), sizeof *(values))

void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_clone(const void *values, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
/* Grows a block, if need be, to hold at least `wanted` values. */
void *memory_reserve(void *block, int *capacity, int wanted, size_t size)
    __attribute__((returns_nonnull));

/* A list starts as {0} and ends with LIST_FREE. The macros evaluate `list` more than once, and
 * growth moves the items. */
#define LIST(type)           \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }
#define LIST_RESERVE(list, wanted)                           \
    ((void)((!(list).items || (wanted) > (list).capacity) && \
            ((list).items =                                  \
                 memory_reserve((list).items, &(list).capacity, (wanted), sizeof *(list).items))))
#define LIST_PUSH(list, ...)                                                           \
    (LIST_RESERVE(list, (list).count + 1), (list).items[(list).count] = (__VA_ARGS__), \
     (void)(list).count++)
#define LIST_LAST(list) ((list).items[(list).count - 1])
#define LIST_FREE(list) \
    (free((list).items), (list).items = NULL, (void)((list).count = (list).capacity = 0))

typedef LIST(int) int_list;

static inline int_list int_list_copy(const int_list *list)
{
    return (int_list){CLONE(list->items, list->count), list->count, list->count};
}

static inline bool list_has(const int_list *list, int value)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == value)
            return true;
    return false;
}

static inline bool list_equal(const int_list *one, const int_list *other)
{
    bool equal = one->count == other->count;
    for (int i = 0; equal && i < one->count; i++)
        equal = one->items[i] == other->items[i];
    return equal;
}

#endif
