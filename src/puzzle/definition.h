/* definition.h: a setter's own rule, which a puzzle states under `define` and then uses like any
 * type of constraint. A definition is a constant that lasts while any puzzle holds it. Equal ones
 * are one object, so their types can be compared by address like the others. */
#ifndef PUZZLE_DEFINITION_H
#define PUZZLE_DEFINITION_H

#include "puzzle/puzzle.h"

enum { DEFINITION_LIMIT = 100, WAYS_SHOWN = 4 };

struct definition {
    const char *name, *test;
    const char *look, *text; /* Either may be NULL. */
    /* The type to start a constraint with. puzzle_admit_constraint swaps it for the one whose form
     * suits the cells. */
    const struct constraint_type *type;
    /* A type for each word that may follow "every", ended by one whose `every` is NULL. */
    const struct constraint_type *everywhere;
};

/* The ways in which one use of a rule can be filled, with no digit twice in a house. */
struct ways_to_fill {
    int cells;
    double count;               /* Negative if there are too many to count. */
    char shown[WAYS_SHOWN][80]; /* A few evenly spread examples; unused ones are "". */
    struct error error;         /* It has a cause if the rule cannot be compiled for these cells. */
};

/* What a kind supplies so that setters can define rules. Any thread may call these. */
struct definer {
    /* Returns the definition with these words, held once; or fails as puzzle_define_words does. */
    const struct definition *(*define)(struct definition words, int *offset, struct error *error);
    /* Adds 1 or -1 to the number of holders. A definition is freed when it has none. */
    void (*hold)(const struct definition *definition, int change);
    /* The rules that come with the program, from index 0 until it returns NULL. */
    const struct definition *(*ready_made)(int index);
    const struct constraint_type *(*type_for)(const struct puzzle *puzzle,
                                              const struct constraint *constraint);
    /* Tries the test on marks that fill the cells, without compiling it. */
    bool (*holds)(const struct puzzle *puzzle, const struct constraint *constraint,
                  const slot_value *marks);
    /* Whether the constraint is sure to mean the same on the board `next`, where each cell has gone
     * to its entry in `places`. */
    bool (*survives_move)(const struct puzzle *puzzle, const struct constraint *constraint,
                          const struct puzzle *next, const int *places);
    /* This compiles the rule, so it is work for the solver's thread. */
    struct ways_to_fill (*count_ways)(const struct puzzle *puzzle,
                                      const struct constraint *constraint);
};

/* The puzzle's own definition of that name, in any letter case; or NULL. */
const struct definition *puzzle_definition(const struct puzzle *puzzle, const char *name);
/* The type that a name means in this puzzle, where a definition hides any other; or NULL. */
const struct constraint_type *puzzle_type_named(const struct puzzle *puzzle, const char *name);
bool puzzle_uses_own_rule(const struct puzzle *puzzle); /* A ready-made rule counts as one. */
/* Adds the definition, or replaces the one of its name. Constraints of that name then follow it. */
void puzzle_define(struct puzzle *puzzle, const struct definition *definition);
/* Like puzzle_define, but parses the definition from text, without compiling it. Returns it, or
 * NULL with the cause; *offset is then the faulty byte of the test, or NOWHERE. */
const struct definition *puzzle_define_words(struct puzzle *puzzle, struct definition words,
                                             int *offset, struct error *error);
void puzzle_hold_definitions(const struct puzzle *puzzle, int change); /* See definer.hold. */
/* Removes the definition of that name. False if there is none, or if a constraint uses it. */
bool puzzle_undefine(struct puzzle *puzzle, const char *name);

#endif
