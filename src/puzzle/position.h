/* position.h: what a player has on the board at one moment. A position owns its arrays, and
 * does not refer to its puzzle. */
#ifndef PUZZLE_POSITION_H
#define PUZZLE_POSITION_H

#include "puzzle/puzzle.h"

/* Bit v stands for value v. Only kinds with few values use sets. */
typedef uint64_t value_set;
typedef LIST(value_set) digit_sets;

static inline value_set value_bit(slot_value value)
{
    return UINT64_C(1) << value;
}

static inline value_set value_set_of(struct value_range range)
{
    return (value_bit(range.last) << 1) - value_bit(range.first);
}

static inline int value_set_count(value_set set)
{
    return __builtin_popcountll(set);
}

static inline slot_value value_set_first(value_set set) /* The set must not be empty. */
{
    return __builtin_ctzll(set);
}

/* The player's colours are numbered from 1. */
enum { NO_COLOUR, COLOURS = 6 };

struct position {
    int slot_count, cell_count;

    /* Each of these arrays has one entry for each slot. */
    slot_value *marks; /* The value in the slot, be it a given or a move. */
    int *placed;       /* When each mark was made: larger is later, 0 for a given or no mark. */
    value_set *notes;
    /* Whether fill-all or a hint wrote the notes, so that a digit not in them is ruled out. */
    bool *notes_complete;
    value_set *corner_marks; /* The player's corner notes. The solver ignores them. */

    int *colours; /* The colour of each cell, or of its face: see geometry.h. */
};

struct position position_new(const struct puzzle *puzzle); /* It holds only the givens. */
struct position position_copy(const struct position *position);
void position_free(struct position *position); /* Accepts {0}. */

/* The slots that the player has marked, earliest first. The caller frees the list. */
int_list position_moves(const struct position *position);

#endif
