/* tables.h: the data that the all-different techniques keep while solving: the slots of each house,
 * and where in the house each digit can still go. The reasoning state owns the tables. */
#ifndef KINDS_HOUSES_TABLES_H
#define KINDS_HOUSES_TABLES_H

#include "kinds/houses/houses.h"
#include "puzzle/reasoning.h"

/* A slot is in at most MOST_MEMBERSHIPS houses. A house that would exceed this is left out of the
 * tables, though its slots must still differ from one another. */
enum { MOST_MEMBERSHIPS = 8, MOST_DIGITS = 32, MOST_HOUSES = MOST_MEMBERSHIPS * MOST_DIGITS };

/* A set of positions in a house: bit i is its i-th slot. The value_set functions work on it. */
typedef value_set place_set;

/* The houses that a slot is in, with its position in each: row, column, and then any others. */
struct membership {
    int count, house[MOST_MEMBERSHIPS], place[MOST_MEMBERSHIPS];
    int_list other_peers; /* Slots outside those houses that this slot must differ from. */
};

/* The state of one digit in one house: where the digit is, or where it can still go. */
struct need {
    place_set places; /* The positions where the digit can go; empty once it is placed. */
    int holder;       /* The slot that has the digit, or NOWHERE. */
    int16_t house, digit;
};

/* A step of a chain: a candidate that must be true, as its only alternative (partner) is false. */
struct chain_node {
    int slot, digit;
    int previous; /* The earlier node that makes the partner candidate false, or NOWHERE. */
    int partner_slot, partner_digit;
    /* The house where only this slot and the partner can take the digit; NOWHERE if same slot. */
    int house;
    int links;
};

/* Only houses that hold every digit are kept. They stay in the order in which they were given. */
struct house_tables {
    int side, layers; /* `layers` is the slots per cell: 2 in a Graeco-Latin square, else 1. */
    house_list houses;
    struct peers peers;
    struct membership *memberships; /* For each slot, the houses that it is in. */
    place_set *overlaps; /* For houses a and b, the positions in a whose slots are also in b. */
    int open_slots[MOST_HOUSES]; /* For each house, how many of its slots are undecided. */
    struct need *needs;          /* For each house and digit, where the digit is or can go. */

    LIST(struct chain_node) chain;
    value_set *chain_true, *chain_false; /* For each slot, the digits found true, and false. */
    int chain_links; /* The length of the shortest chain now on the board, or 0 if none. */

    /* The extra tables of a variant, which the variant code owns; NULL for a plain puzzle. */
    struct variant_tables *variant;
    /* For variants: says why two cells must differ, as in "by a knight's move". May be NULL. */
    struct word (*how_seen)(const struct reasoning *state, int slot, int other);
};

static inline struct house_tables *house_tables(const struct reasoning *state)
{
    return state->tables;
}

static inline int house_number(const struct house_tables *tables, enum house_shape shape, int layer,
                               int index)
{
    return ((int)shape * tables->layers + layer) * tables->side + index;
}

static inline int house_member(const struct house_tables *tables, int house, slot_value place)
{
    return tables->houses.items[house].slots.items[place];
}

static inline int need_number(const struct house_tables *tables, int house, slot_value digit)
{
    return house * tables->side + (int)digit - 1;
}

static inline struct need *house_need(const struct house_tables *tables, int house,
                                      slot_value digit)
{
    return &tables->needs[need_number(tables, house, digit)];
}

/* The digit that a cell holds, or else its candidates. */
static inline value_set digits_at(const struct reasoning *state, int cell)
{
    return state->marks[cell] == UNSET ? state->candidates[cell] : value_bit(state->marks[cell]);
}

static inline bool is_single(value_set set)
{
    return set && !(set & (set - 1));
}

static inline place_set house_overlap(const struct house_tables *tables, int house, int other)
{
    return tables->overlaps[house * tables->houses.count + other];
}

/* Builds the tables, taking ownership of `all`. houses_open calls this if the state has none. */
struct house_tables *house_tables_new(const struct reasoning *state, house_list all);
void houses_open(struct reasoning *state);
void houses_close(struct reasoning *state);
void houses_learn(struct reasoning *state, struct fact fact);
void houses_forget(struct reasoning *state, struct fact fact);

int houses_count(const struct reasoning *state);
/* Makes the house the area that a hint tells the player to look at, and returns it as a term for
 * the sentence. */
struct term house_point(struct reasoning *state, int house);
/* Sets the hint's short summary to `opening` and a short name for the house: "last in col 2". */
void house_gist(struct reasoning *state, const char *opening, int house);
/* Lists the slots at these positions of the house in state->scratch, and returns that list. */
const int_list *house_slots(struct reasoning *state, int house, place_set places);
/* Returns the candidates that the slot has lost since the current what-if began. */
value_set houses_lost_in_trial(const struct reasoning *state, int slot);

/* A remark for a hint, on why cells that share no row, column or box must differ: " (r1c1 sees r2c3
 * by a knight's move)". Start it as {0}; it names only the first few such pairs of cells. */
struct sights {
    int count;
    char text[160];
};

void sights_add(const struct reasoning *state, struct sights *sights, int slot, int other);
/* Calls sights_add for `slot` and each slot that loses one of `digits` in the current deduction. */
void sights_add_losers(const struct reasoning *state, struct sights *sights, int slot,
                       value_set digits);

/* These three add premises to a deduction. `because_not` cites that a slot cannot take a digit, and
 * returns the slot whose digit rules it out (also cited), or NOWHERE. `because_only` cites that a
 * slot has no candidates but `digits`, and `because_within` that a digit fits in a house only at
 * `places`. The last two also draw the candidates that remain. */
int houses_because_not(struct reasoning *state, int slot, slot_value digit);
void houses_because_only(struct reasoning *state, int slot, value_set digits);
void houses_because_within(struct reasoning *state, int house, slot_value digit, place_set places);

#endif
