/* tables.h: the techniques of variants, and the data that they keep beyond the house tables: the
 * ways of filling each condition. The house tables point to these, and the reasoning state owns
 * both. */
#ifndef KINDS_VARIANTS_TECHNIQUES_TABLES_H
#define KINDS_VARIANTS_TECHNIQUES_TABLES_H

#include "kinds/houses/tables.h"
#include "kinds/variants/techniques/ways.h"

enum { FEW_CELLS = 2, MOST_CELLS_OF_45 = 4, MOST_PARTS = 3, MOST_LINKED_CELLS = 8 };

/* Two or three of the puzzle's conditions that share cells, to be considered together. */
struct linked_group {
    int parts[MOST_PARTS], part_count;
    int cells[MOST_LINKED_CELLS], cell_count;
    /* The cells' candidates when the group was last examined without result. */
    value_set last_fruitless[MOST_LINKED_CELLS];
};

struct variant_tables {
    LIST(struct ways) ways; /* One for each of the `stated` conditions, then each derived sum. */
    int stated;
    int_list *stated_at; /* For each cell, the indexes in `ways` of its conditions. */
    int spare_work;      /* The work that is left for diagram_with_peers. */

    bool has_groups; /* Whether `groups` has been built; that waits until it is needed. */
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

int count_marked(const struct reasoning *state, const int_list *cells, slot_value mark);
/* Whether the condition only relates consecutive cells or has few empty cells, so that a player
 * need not think of combinations. */
bool ways_are_direct(const struct reasoning *state, const struct ways *ways);
/* Returns the ways with that index, after bringing their `on_board` and `fitting` up to date. */
struct ways *ways_on_board(struct reasoning *state, int number);

/* These list in the state's scratch the cells that have the digit as a candidate, or in `held`. */
const int_list *list_places(struct reasoning *state, const int_list *cells, slot_value digit);
const int_list *ways_holders(struct reasoning *state, const struct ways *ways,
                             const value_set *held, slot_value digit);

/* Eliminates the digit from every cell that must differ from all `holders`, one of which has it. */
void deny_beside_all(struct reasoning *state, const int_list *holders, slot_value digit);
/* Cites, as a premise, that the cell's digit is one of these. */
void because_among(struct reasoning *state, int cell, value_set digits);

/* The techniques, which ladder.c puts in order. */
look_function find_plain_fit, find_easy_fit, find_medium_fit, find_any_fit, find_need;
look_with_function find_45; /* The argument is the most empty cells that a sum may have. */
look_function find_leftovers, find_linked;
survey_function list_groups;
extern const struct sites stated_conditions, derived_sums, bands, whole_board;
extern const struct ladder variant_ladder;

#endif
