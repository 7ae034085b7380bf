/* hitting.h: a depth-first search for a few cells that hit each of many sets, and the lower
 * bounds that prune it. More sets may be added as it goes. It knows nothing of puzzles. */
#ifndef MATHS_HITTING_H
#define MATHS_HITTING_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/budget.h"
#include "base/memory.h"

/* Sets of cells as rows of bits, and lists of such sets. Whoever holds a set knows its
 * width in words. A list owns its sets, starts as {.width = ...} and ends with set_list_free. */

typedef uint64_t bits;

/* The widest set has a bit for each cell of a 32 by 32 board. */
enum { WORD_BITS = 64, WIDEST_SET = 16, MOST_MEMBERS = WORD_BITS * WIDEST_SET };

static inline int bits_width(int members)
{
    return (members + WORD_BITS - 1) / WORD_BITS;
}

static inline bool bits_has(const bits *set, int member)
{
    return set[(unsigned)member / WORD_BITS] >> (unsigned)member % WORD_BITS & 1;
}

static inline void bits_flip(bits *set, int member)
{
    set[(unsigned)member / WORD_BITS] ^= UINT64_C(1) << (unsigned)member % WORD_BITS;
}

/* Counts the set bits, by adding neighbours, then pairs, then nibbles. The builtin would be a
 * function call in a portable build, and this is the innermost step of the search for few clues. */
static inline int bits_in_word(bits word)
{
    word -= word >> 1 & UINT64_MAX / 3;
    word = (word & UINT64_MAX / 5) + (word >> 2 & UINT64_MAX / 5);
    word = (word + (word >> 4)) & UINT64_MAX / 17;
    return (int)(word * (UINT64_MAX / 255) >> (WORD_BITS - 8));
}

static inline int bits_count(const bits *set, int width)
{
    int count = 0;
    for (int i = 0; i < width; i++)
        count += bits_in_word(set[i]);
    return count;
}

/* Returns the smallest member that is at least `from`, or -1. */
static inline int bits_next(const bits *set, int width, int from)
{
    bits mask = UINT64_MAX << from % WORD_BITS;
    for (int i = from / WORD_BITS; i < width; i++, mask = UINT64_MAX)
        if (set[i] & mask)
            return i * WORD_BITS + __builtin_ctzll(set[i] & mask);
    return -1;
}

static inline bool bits_meet(const bits *one, const bits *other, int width)
{
    bits common = 0;
    for (int i = 0; i < width; i++)
        common |= one[i] & other[i];
    return common != 0;
}

static inline bool bits_within(const bits *part, const bits *whole, int width)
{
    for (int i = 0; i < width; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

static inline void bits_copy(bits *set, const bits *other, int width)
{
    memcpy(set, other, (size_t)width * sizeof *set);
}

static inline void bits_add(bits *set, const bits *other, int width)
{
    for (int i = 0; i < width; i++)
        set[i] |= other[i];
}

static inline void bits_keep(bits *set, const bits *other, int width)
{
    for (int i = 0; i < width; i++)
        set[i] &= other[i];
}

/* A set of any board's cells that can be passed by value. Its words past the width are zero. */
struct cell_set {
    bits words[WIDEST_SET];
};

struct set_list {
    int width, count, capacity;
    bits *words;
};

static inline const bits *set_at(const struct set_list *list, int index)
{
    return &list->words[index * list->width];
}

static inline void set_list_push(struct set_list *list, const bits *set)
{
    list->words =
        memory_reserve(list->words, &list->capacity, (list->count + 1) * list->width, sizeof *set);
    bits_copy(&list->words[list->count++ * list->width], set, list->width);
}

static inline void set_list_free(struct set_list *list)
{
    free(list->words);
    *list = (struct set_list){.width = list->width};
}

/* A group is a few cells that need some number of clues to hit the sets that lie within them. A
 * packing is a list of groups that share no cell, so that their needs add up to a lower bound. A
 * packing owns its groups. */

enum { LARGEST_GROUP = 12, MOST_PACKINGS = 2 };

struct group {
    int count;
    int cells[LARGEST_GROUP];
    /* needs[mask] is how many more clues the group needs if it has clues in the cells of the mask,
     * with bit i standing for cells[i]. So needs[0] is its whole need. */
    uint8_t needs[1 << LARGEST_GROUP];
};

struct packing {
    LIST(struct group) groups;
    int need;
};

struct packings {
    int count;
    struct packing items[MOST_PACKINGS]; /* Highest lower bound first. They share no group. */
};

/* Finds good packings by local search; better may exist. The sets must be sorted by size. */
struct packings packings_find(const struct set_list *sets, const struct budget *budget);
void packings_free(struct packings *packings);

/* The search copies the sets and borrows the packings. */

struct hitting;

struct hitting *hitting_new(int cells, const struct set_list *sets,
                            const struct packings *packings);
void hitting_free(struct hitting *hitting);

/* Starts a search for at most `most` cells, including every `fixed` cell and no `barred` one. */
void hitting_start(struct hitting *hitting, int most, const struct cell_set *fixed,
                   const struct cell_set *barred);

enum hitting_result { HITTING_FOUND, HITTING_EXHAUSTED, HITTING_PAUSED };

/* Runs the search for at most *steps steps, and subtracts those used. After HITTING_FOUND, call
 * hitting_start or hitting_refute before running it again. */
enum hitting_result hitting_run(struct hitting *hitting, int64_t *steps);
struct cell_set hitting_chosen(const struct hitting *hitting);
/* Returns the cells that the search may still add to the chosen ones. */
const bits *hitting_open(const struct hitting *hitting);
/* Adds a set that the chosen cells miss, so that the search can go on. */
void hitting_refute(struct hitting *hitting, const bits *missed);

int hitting_set_count(const struct hitting *hitting);

#endif
