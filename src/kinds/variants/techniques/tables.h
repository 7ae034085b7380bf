/* tables.h: the techniques of variants, and what they know of a reasoning state beyond its houses:
 * the ways of filling each condition. The house tables hold these, and the reasoning state owns
 * both. */
#ifndef KINDS_VARIANTS_TECHNIQUES_TABLES_H
#define KINDS_VARIANTS_TECHNIQUES_TABLES_H

#include "kinds/houses/tables.h"
#include "kinds/variants/techniques/ways.h"

enum { FEW_CELLS = 2, MOST_CELLS_OF_45 = 4, MOST_PARTS = 3, MOST_LINKED_CELLS = 8 };

/* Two or three stated conditions that share cells. */
struct linked_group {
    int parts[MOST_PARTS], part_count;
    int cells[MOST_LINKED_CELLS], cell_count;
    /* The cells' candidates when a look at the group last found nothing. */
    value_set last_fruitless[MOST_LINKED_CELLS];
};

struct variant_tables {
    LIST(struct ways) ways; /* The ways of each stated condition, and then of each derived sum. */
    int stated;
    int_list *stated_at; /* For each cell, the stated conditions that have it. */
    int spare_work;      /* The work that is left for diagram_with_peers. */

    bool has_groups; /* The groups are listed when they are first wanted. */
    LIST(struct linked_group) groups;
};

static inline struct variant_tables *variant_tables(const struct reasoning *state)
{
    return house_tables(state)->variant;
}

static inline value_set all_digits(const struct reasoning *state)
{
    return value_set_of((struct value_range){1, house_tables(state)->side});
}

/* Whether the condition comes from a rule of the whole board, such as nonconsecutive. */
static inline bool is_global(const struct condition *condition)
{
    return condition->constraint && condition->constraint->type->form == FORM_GLOBAL;
}

static inline bool sees(const struct reasoning *state, int cell, int other)
{
    return are_peers(&house_tables(state)->peers, cell, other);
}

void variants_open(struct reasoning *state);
void variants_close(struct reasoning *state);

int count_empty(const struct reasoning *state, const int_list *cells);
/* Whether the condition is a chain or has few empty cells, so that a player need not think of
 * combinations. */
bool ways_are_direct(const struct reasoning *state, const struct ways *ways);
/* Returns the ways with that index, after bringing their `on_board` and `fitting` up to date. */
struct ways *ways_on_board(struct reasoning *state, int number);

/* Lists in the state's scratch, once each, the cells whose entry in `held` has the digit. */
const int_list *ways_holders(struct reasoning *state, const struct ways *ways,
                             const value_set *held, slot_value digit);

/* Takes a digit from every cell that sees all of the holders, one of which must have it. */
void deny_beside_all(struct reasoning *state, const int_list *holders, slot_value digit);
/* Cites, as a premise, that the cell's digit is one of these. */
void because_among(struct reasoning *state, int cell, value_set digits);

/* The techniques, which ladder.c puts in order. */
look_function find_plain_fit, find_easy_fit, find_medium_fit, find_any_fit, find_need;
look_with_function find_45; /* Its argument is the most empty cells that the sum may have. */
look_function find_leftovers, find_linked;
survey_function list_groups;
extern const struct sites stated_conditions, derived_sums, bands, whole_board;
extern const struct ladder variant_ladder;

#endif
