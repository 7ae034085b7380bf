/* condition.h: what constraints mean. A constraint states one or more conditions, each of which
 * says either that some cells differ, or that a small automaton accepts their digits. A list owns
 * its conditions, which borrow from their puzzle. */
#ifndef KINDS_VARIANTS_RULES_CONDITION_H
#define KINDS_VARIANTS_RULES_CONDITION_H

#include "puzzle/house.h"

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

/* Feeds one more digit to an automaton. Returns false if the digits so far break the rule. */
typedef bool step_function(const struct condition *condition, struct automaton_state *state,
                           struct turn turn);
/* Whether one digit may follow another. */
typedef bool relation(const struct condition *condition, int first, int second);

struct condition {
    /* NULL for a sum that is derived from several constraints. */
    const struct constraint *constraint;
    clue_id id;
    int side;
    int_list cells;      /* A cell may be listed twice, except in an all-different condition. */
    step_function *step; /* The automaton's step, or NULL if the cells must simply differ. */
    relation *related;   /* What must hold between each digit and the next; else NULL. */
    int number;          /* The constraint's number, unless the condition was given another. */
    /* In a sum, how many of the first cells are added; the rest are subtracted. In an arrow whose
     * head is a number of several digits, how many cells the head has. */
    int added;
    /* The order of the cells does not matter, as long as the added ones come first. */
    bool any_order;
    const struct test_part *table; /* The compiled automaton of a custom rule, or NULL. */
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

static inline int_list cells_copy(struct cells cells)
{
    return (int_list){CLONE(cells.items, cells.count), cells.count, cells.count};
}

static inline struct cells cells_part(struct cells cells, int first, int count)
{
    return (struct cells){cells.items + first, count};
}

/* The context for stating a constraint's conditions: the constraint, and the list to add to. */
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
    bool all_differ; /* No digit repeats in the cells, whatever else is demanded. */
    int argument;    /* Tells apart the types of constraint that share a function. */
};

/* Requires the automaton to accept the cells' digits. The pointer is valid until the next condition
 * is added. */
struct condition *require_steps(struct meaning *meaning, struct cells cells, step_function *step);
/* Requires the relation to hold between each cell's digit and the next one's. */
struct condition *require_chain(struct meaning *meaning, struct cells cells, relation *related);
/* Requires the cells to differ, and returns them without repeats. */
struct cells require_different(struct meaning *meaning, struct cells cells);
/* Requires the sum of `added`, less the sum of `taken`, to be the total. */
void require_sum(struct meaning *meaning, struct cells added, struct cells taken, int total);

bool condition_is_sum(const struct condition *condition);
/* Whether any two of the condition's cells may trade digits. */
bool condition_is_unordered(const struct condition *condition);
/* Whether the condition relates consecutive cells in a way that forbids equal digits. */
bool condition_parts_neighbours(const struct condition *condition);

/* A diagram is a condition's automaton, unrolled over its cells. Each path from the root to the end
 * is one way to fill them, and states with the same future are one node. The caller frees the list
 * of transitions. */

enum { END_NODE = 0, NO_NODE = -1 };

/* Transitions lead to nodes with lower numbers. Those from one node are together, in the order of
 * the nodes, so the root is the last. */
struct transition {
    int from, to;
    int index, digit; /* The cell's index in the condition, and the digit that it takes. */
};

struct diagram {
    int root; /* The first node, or NO_NODE if the condition cannot be satisfied. */
    LIST(struct transition) transitions;
    int work;       /* How many digits were tried in building the diagram. */
    bool cut_short; /* The work ran out, so the diagram is incomplete and must not be used. */
};

struct unrolling {
    const slot_value *marks; /* Optional. Only fillings that agree with these digits are kept. */
    /* Optional. Forbids repeats within each run of consecutive cells that must all differ. */
    const struct peers *peers;
    int most_work;
};

struct diagram diagram_new(const struct condition *condition, struct unrolling unrolling);

/* Splits the cells into runs that must all differ, and lists each run's start and then the end. It
 * may reorder the cells. No run mixes cells that a sum adds with cells that it subtracts. */
int_list condition_find_runs(struct condition *condition, const struct peers *peers);

/* Returns the diagram that forbids repeats among peers if that is small, and otherwise the plain
 * one. It may reorder the condition's cells. The work spent on the first is taken from
 * *spare_work. */
struct diagram diagram_with_peers(struct condition *condition, const struct peers *peers,
                                  int *spare_work);

/* Derived sums are the rule of 45. The digits of whole houses have a known total. Subtracting the
 * cages and other stated sums that lie in them leaves a new sum over a few cells. The caller owns
 * each sum's cells, and frees the list. */

enum { MOST_DERIVED_CELLS = 7, MOST_TOTALS_KEPT = 8 };

/* Which of the puzzle's own sums, such as cages, are subtracted from the houses' total. */
enum coverage {
    COVERAGE_CLOSEST, /* Each sum whose subtraction leaves fewer cells. */
    COVERAGE_INSIDE,  /* The sums that lie wholly inside the houses. */
    COVERAGE_WHOLE,   /* Every sum that has a cell inside the houses. */
};

struct derivation {
    enum house_shape shape;
    value_set houses;               /* The numbers of the houses, from 1. */
    const struct constraint *cages; /* A sum that was used, if all are plain sums of one type. */
    int64_t stated_total;
    int sum_count, totals[MOST_TOTALS_KEPT]; /* How many sums were used; the first totals. */
    /* Innies are cells of the houses that the sums leave out. Outies are cells of the sums outside
     * the houses. */
    bool has_innies, has_outies;
};

struct derived_sum {
    struct condition condition;
    struct derivation derivation;
};

typedef LIST(struct derived_sum) derived_sum_list;

/* Lists each derived sum once, trying every coverage up to `last`. Sums that come from the fewest
 * houses are first. */
derived_sum_list derived_sums_of(const struct puzzle *puzzle, const condition_list *conditions,
                                 enum coverage last);

/* Shortens a sum that includes all the cells of some house, by substituting the house's known
 * total. The same is done for the shaft of an arrow whose head has several cells. */
void condition_drop_whole_houses(const struct puzzle *puzzle, struct condition *condition);

/* Appends each combination of digits, in rising order, that could fill the constraint's cells
 * without clashing with the digits on the board. Returns false if the order of the cells matters,
 * if any digits would do, or if listing them would take too long. */
bool constraint_list_combinations(const struct puzzle *puzzle, clue_id id, const slot_value *marks,
                                  int_list *digits);

/* Adds each set of digits that could fill a condition, in the same form. False if the cells need
 * not all differ, if their order matters, or if there are too many sets. */
bool condition_list_sets(const struct condition *condition, const struct peers *peers,
                         int_list *digits);

#endif
