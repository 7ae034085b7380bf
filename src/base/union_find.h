/* union_find.h: disjoint sets whose joins can be taken back, latest first. It owns its
 * arrays. */
#ifndef BASE_UNION_FIND_H
#define BASE_UNION_FIND_H

#include <stdbool.h>

struct union_find {
    int *parent; /* Each member's parent; for a root, minus the size of its set. */
    int *next;   /* The next member of the same set, in a circular list. */
    struct set_join *joins;
    int join_count;
};

struct union_find union_find_new(int count); /* Each of 0 to count - 1 in a set of its own. */
void union_find_free(struct union_find *sets);

static inline int union_find_root(const struct union_find *sets, int member)
{
    while (sets->parent[member] >= 0)
        member = sets->parent[member];
    return member;
}

static inline int union_find_size(const struct union_find *sets, int member)
{
    return -sets->parent[union_find_root(sets, member)];
}

/* False, changing nothing, if the two were in one set already. */
bool union_find_join(struct union_find *sets, int one, int other);
/* Takes back joins until `join_count` are left. */
void union_find_rewind(struct union_find *sets, int join_count);

#endif
