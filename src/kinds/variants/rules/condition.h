/* condition.h: what constraints mean. A constraint states one or more conditions, each of which
 * says either that some cells differ, or that a small automaton accepts their digits. A list owns
 * its conditions, which borrow from their puzzle. */
#ifndef KINDS_VARIANTS_RULES_CONDITION_H
#define KINDS_VARIANTS_RULES_CONDITION_H

#include "puzzle/puzzle.h"

struct condition;
struct test_part;

/* An automaton's state: all that it remembers of the digits so far. It starts at zero. States with
 * equal members are merged, so a step function should clear a member that it no longer needs. */
struct automaton_state {
    int amount, digit;
};

/* One input to an automaton: the digit in the condition's cell with that index. */
struct turn {
    int index, digit;
    bool is_last;
};

/* Takes in one more digit. False if the digits so far break the rule. */
typedef bool step_function(const struct condition *condition, struct automaton_state *state,
                           struct turn turn);
/* Whether one digit may follow another. */
typedef bool relation(const struct condition *condition, int first, int second);

struct condition {
    /* NULL for a sum that is derived from several constraints. */
    const struct constraint *constraint;
    clue_id id;
    int side;
    int_list cells;      /* A cell may come twice, unless they are to differ. */
    step_function *step; /* NULL if the cells are just to differ. */
    relation *related;   /* The relation of a chain; NULL in any other condition. */
    int number;          /* The constraint's number, unless the condition was given another. */
    /* In a sum, the first so many cells are added and the rest subtracted. In an arrow whose head
     * is a pill of several cells, it counts those. */
    int added;
    /* The order of the cells does not matter, as long as the added ones come first. */
    bool any_order;
    const struct test_part *table; /* The automaton of a setter's own rule; or NULL. */
};

typedef LIST(struct condition) condition_list;

condition_list conditions_of(const struct puzzle *puzzle);
/* Adds the conditions of one constraint, if it is in force. */
void conditions_add(const struct puzzle *puzzle, clue_id id, condition_list *conditions);
void conditions_free(condition_list *conditions);

/* A view of some cells in an array that belongs to someone else. */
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

/* One constraint, and the list to which its conditions are added. */
struct meaning {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    clue_id id;
    struct cells cells;
    int number, side;
    condition_list *conditions;
};

/* What a type of constraint demands. Without a `require` function, that is one condition on all of
 * its cells: the automaton `step`, or else a chain in the relation `related`. */
struct requirement {
    void (*require)(struct meaning *meaning);
    step_function *step;
    relation *related;
    bool any_order;
    int argument; /* It tells apart the types that share a function. */
};

/* Requires the automaton to accept the cells' digits. The pointer is valid until the next condition
 * is added. */
struct condition *require_steps(struct meaning *meaning, struct cells cells, step_function *step);
/* Requires the relation to hold between each cell's digit and the next one's. */
struct condition *require_chain(struct meaning *meaning, struct cells cells, relation *related);
void require_different(struct meaning *meaning, struct cells cells);
/* Requires the sum of `added`, less the sum of `taken`, to be the total. */
void require_sum(struct meaning *meaning, struct cells added, struct cells taken, int total);

bool condition_is_sum(const struct condition *condition);
/* Whether any two of its cells may trade digits. */
bool condition_is_unordered(const struct condition *condition);
/* Whether it is a chain in which no digit may follow itself. */
bool condition_parts_neighbours(const struct condition *condition);

#endif
