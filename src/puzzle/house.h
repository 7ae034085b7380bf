/* house.h: slots that must hold different values: houses, such as a row, a box or a cage; and
 * peers, which are any two slots that must differ. */
#ifndef PUZZLE_HOUSE_H
#define PUZZLE_HOUSE_H

#include "puzzle/position.h"

/* A set of slots that all hold different values. It owns its list. */
struct house {
    int_list slots;
    bool complete;    /* The house has one slot per value, so every value appears. */
    const char *noun; /* A constant: "row". */
    /* The number in the house's name: 3 for "row 3"; 0 for "the cage at r1c1"; NOWHERE for none. */
    int number;
};

/* Returns the sum of the digits from 1 to `last`. */
static inline int digits_total(int last)
{
    return last * (last + 1) / 2;
}

enum house_shape { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX };

/* Which row, column or box a cell is in, from 0 in reading order. */
static inline int house_of(const struct puzzle *puzzle, enum house_shape shape, int cell)
{
    if (shape == HOUSE_BOX)
        return puzzle_region(puzzle, cell);
    return shape == HOUSE_ROW ? grid_row(puzzle->size, cell) : grid_column(puzzle->size, cell);
}

static inline bool cells_share_house(const struct puzzle *puzzle, enum house_shape shape,
                                     const int_list *cells)
{
    bool shared = shape != HOUSE_BOX || puzzle_has_regions(puzzle);
    for (int i = 1; shared && i < cells->count; i++)
        shared =
            house_of(puzzle, shape, cells->items[i]) == house_of(puzzle, shape, cells->items[0]);
    return shared;
}

/* Whether the cell is in a row, column or box whose number, counted from 1, is in the set. */
static inline bool houses_hold(const struct puzzle *puzzle, enum house_shape shape,
                               value_set numbers, int cell)
{
    return numbers & value_bit(house_of(puzzle, shape, cell) + 1);
}

/* Which slots may not hold the same value, by any rule. Notes, assists and techniques all read this
 * one table. It owns its array. */
struct peers {
    int slot_count;
    bool *table; /* NULL if the kind has no peers, or the board is too large to play. */
};

struct peers peers_new(const struct puzzle *puzzle);
void peers_free(struct peers *peers);
/* Makes each of these slots a peer of each of the others. */
void peers_join(struct peers *peers, const int *slots, int count);

static inline bool are_peers(const struct peers *peers, int slot, int other)
{
    return peers->table[slot * peers->slot_count + other];
}

static inline bool is_peer_of_all(const struct peers *peers, int slot, const int *others, int count)
{
    for (int i = 0; i < count; i++)
        if (!are_peers(peers, slot, others[i]))
            return false;
    return true;
}

#endif
