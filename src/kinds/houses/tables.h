/* tables.h: what the all-different techniques know of a reasoning state: the slots of each house,
 * and where in it each digit can still go. The reasoning state owns the tables. */
#ifndef KINDS_HOUSES_TABLES_H
#define KINDS_HOUSES_TABLES_H

#include "kinds/houses/houses.h"
#include "puzzle/house.h"
#include "puzzle/reasoning.h"

/* A slot is in at most MOST_MEMBERSHIPS houses. A house that would exceed this is left out of the
 * tables, though its slots are still peers. */
enum { MOST_MEMBERSHIPS = 8, MOST_DIGITS = 32, MOST_HOUSES = MOST_MEMBERSHIPS * MOST_DIGITS };

/* Bit i stands for the i-th slot of a house. It shares the operations of value_set. */
typedef value_set place_set;

/* The complete houses of a slot: its row, its column, and then any others. */
struct membership {
    int count, house[MOST_MEMBERSHIPS], place[MOST_MEMBERSHIPS];
    int_list other_peers; /* The slot's peers that are in none of those houses. */
};

/* A house's need for one digit: where the digit is, or where it can still go. */
struct need {
    place_set places; /* Where the digit can go; nowhere once there is a holder. */
    int holder;       /* The slot that has the digit, or NOWHERE. */
    int16_t house, digit;
};

/* A candidate that a chain makes true, because its partner is false. */
struct chain_node {
    int slot, digit;
    int previous; /* The node that rules out the partner, or NOWHERE. */
    int partner_slot, partner_digit;
    /* The house in which the two are the digit's last places; NOWHERE if they share a slot. */
    int house;
    int links;
};

/* Only houses that hold every digit are kept. They stay in the order in which they were given. */
struct house_tables {
    int side, layers; /* A board has one layer of houses for each slot in a cell. */
    house_list houses;
    struct peers peers;
    struct membership *memberships; /* For each slot. */
    place_set *overlaps; /* For each two houses, the places of the first that are in the second. */
    int open_slots[MOST_HOUSES]; /* For each house, how many of its slots are undecided. */
    struct need *needs;          /* For each house and digit. */

    LIST(struct chain_node) chain;
    value_set *chain_true, *chain_false; /* For each slot, the digits that a search has reached. */
    int chain_links; /* The length of the shortest chain that the survey found, or 0. */

    /* NULL unless the ladder is that of variants, which owns these. */
    struct variant_tables *variant;
    /* Also for variants: completes "r1c1 sees r2c3 ...", for peers in no one row, column or box. */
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

/* Takes over the list of houses. houses_open calls this unless the state has its tables already. */
struct house_tables *house_tables_new(const struct reasoning *state, house_list all);
void houses_open(struct reasoning *state);
void houses_close(struct reasoning *state);
void houses_learn(struct reasoning *state, struct fact fact);
void houses_forget(struct reasoning *state, struct fact fact);

int houses_count(const struct reasoning *state);
/* Makes the house the area that a hint tells the player to look at, and returns it as a term for
 * the sentence. */
struct term house_point(struct reasoning *state, int house);
/* Sets the gist to the opening words and a short name for the house: "last in col 2". */
void house_gist(struct reasoning *state, const char *opening, int house);
/* Lists in the reasoning state's scratch the slots at these places. */
const int_list *house_slots(struct reasoning *state, int house, place_set places);
/* The candidates that a slot has lost since the trial began. */
value_set houses_lost_in_trial(const struct reasoning *state, int slot);

/* The aside that says how cells see each other, where that is not by a row, a column or a box:
 * " (r1c1 sees r2c3 by a knight's move)". It starts as {0}, and gives the first few such pairs. */
struct sights {
    int count;
    char text[160];
};

void sights_add(const struct reasoning *state, struct sights *sights, int slot, int other);
/* Adds how the slot is seen by each slot from which the pending deduction takes these digits. */
void sights_add_losers(const struct reasoning *state, struct sights *sights, int slot,
                       value_set digits);

/* These three add premises. `because_not` cites that a slot cannot take a digit; if a peer that
 * holds the digit is why, it cites and returns that peer, and otherwise NOWHERE. `because_only`
 * cites that a slot has no candidates but these, and `because_within` that a digit has no places
 * but these. Both of those also draw the candidates that remain. */
int houses_because_not(struct reasoning *state, int slot, slot_value digit);
void houses_because_only(struct reasoning *state, int slot, value_set digits);
void houses_because_within(struct reasoning *state, int house, slot_value digit, place_set places);

#endif
