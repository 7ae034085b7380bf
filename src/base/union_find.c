#include "base/union_find.h"

#include "base/memory.h"

struct set_join {
    int root, size; /* The root and size of the smaller set, which was put under the larger. */
};

struct union_find union_find_new(int count)
{
    struct union_find sets = {NEW(int, count), NEW(int, count), NEW(struct set_join, count), 0};
    for (int member = 0; member < count; member++) {
        sets.parent[member] = -1;
        sets.next[member] = member;
    }
    return sets;
}

void union_find_free(struct union_find *sets)
{
    free(sets->parent);
    free(sets->next);
    free(sets->joins);
    *sets = (struct union_find){0};
}

/* Joins two rings of members into one. A second call with the same members parts them again. */
static void splice(struct union_find *sets, int one, int other)
{
    int after = sets->next[one];
    sets->next[one] = sets->next[other];
    sets->next[other] = after;
}

bool union_find_join(struct union_find *sets, int one, int other)
{
    one = union_find_root(sets, one);
    other = union_find_root(sets, other);
    if (one == other)
        return false;
    int small = sets->parent[one] > sets->parent[other] ? one : other;
    int large = one + other - small;
    sets->joins[sets->join_count++] = (struct set_join){small, -sets->parent[small]};
    sets->parent[large] += sets->parent[small];
    sets->parent[small] = large;
    splice(sets, small, large);
    return true;
}

void union_find_rewind(struct union_find *sets, int join_count)
{
    while (sets->join_count > join_count) {
        struct set_join join = sets->joins[--sets->join_count];
        int large = sets->parent[join.root];
        sets->parent[large] += join.size;
        sets->parent[join.root] = -join.size;
        splice(sets, join.root, large);
    }
}
