/* condition.h: what constraints mean. A constraint states one or more conditions, each of which
 * says either that some cells differ, or that a small automaton accepts their digits. A list owns
 * its conditions, which borrow from their puzzle. */
#ifndef KINDS_VARIANTS_RULES_CONDITION_H
#define KINDS_VARIANTS_RULES_CONDITION_H

#include "puzzle/puzzle.h"

struct condition;

/* All that an automaton remembers of the digits so far. It starts at zero. Two are the same state
 * if both members are equal, so clear what is no longer needed. */
struct tally {
    int amount, digit;
};

/* One cell's turn. */
struct turn {
    int index, digit;
    bool is_last;
};

/* Takes in one more digit. False if the digits so far break the rule. */
typedef bool step_function(const struct condition *condition, struct tally *tally,
                           struct turn turn);
/* Whether one digit may follow another. */
typedef bool relation(const struct condition *condition, int first, int second);

struct condition {
    const struct constraint *constraint; /* NULL for one that follows from several. */
    clue_id id;
    int side;
    int_list cells;      /* A cell may come twice, unless they are to differ. */
    step_function *step; /* NULL if the cells are just to differ. */
    relation *related;   /* In a chain; else NULL. */
    int number;          /* The constraint's, unless the condition was given another. */
    int added;           /* In a sum or a pill, so many cells are added, and the rest taken away. */
    bool any_order;      /* But for `added`, the order of the cells does not matter. */
};

typedef LIST(struct condition) condition_list;

condition_list conditions_of(const struct puzzle *puzzle);
/* Adds those of one constraint, if it is in force. */
void conditions_add(const struct puzzle *puzzle, clue_id id, condition_list *conditions);
void conditions_free(condition_list *conditions);

/* Some cells, borrowed. */
struct cells {
    const int *items;
    int count;
};
#define CELLS(...) \
    ((struct cells){(const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))})

static inline struct cells cells_of(const int_list *list)
{
    return (struct cells){list->items, list->count};
}

static inline struct cells cells_part(struct cells cells, int first, int count)
{
    return (struct cells){cells.items + first, count};
}

/* What a row of the table is given, to state one constraint's conditions in. */
struct meaning {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    clue_id id;
    struct cells cells;
    int number, side;
    condition_list *conditions;
};

/* The result lasts until the next condition is stated. */
struct condition *require_steps(struct meaning *meaning, struct cells cells, step_function *step);
/* Each cell with the next. */
struct condition *require_chain(struct meaning *meaning, struct cells cells, relation *related);
void require_different(struct meaning *meaning, struct cells cells);
/* That the first cells, less the second, come to the total. */
void require_sum(struct meaning *meaning, struct cells added, struct cells taken, int total);

bool condition_is_sum(const struct condition *condition);
/* Whether any two of its cells may trade digits. */
bool condition_is_unordered(const struct condition *condition);
/* Whether it is a chain in which no digit may follow itself. */
bool condition_parts_neighbours(const struct condition *condition);

#endif
