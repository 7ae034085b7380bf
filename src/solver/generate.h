/* generate.h: new puzzles, each proved unique by the engine and of exactly the grade asked for.
 * The same parameters always give the same puzzle. */
#ifndef SOLVER_GENERATE_H
#define SOLVER_GENERATE_H

#include "puzzle/recipe.h"

struct ladder;
struct technique;

struct generator_parameters {
    const struct kind *kind;
    struct size size;
    enum grade grade; /* With a pattern, GRADE_NONE accepts any grade. */
    enum symmetry symmetry;
    uint64_t seed;
    /* Optional: the hardest technique that the puzzle must need. It must belong to the grade. */
    const struct technique *technique;
    const struct pattern *pattern; /* Optional, borrowed: where clues go. Overrides `symmetry`. */
    /* Optional: a variant of the kind. It cannot be combined with a pattern. */
    const struct named_variant *variant;
};

/* Returns parameters with the symmetry that published puzzles of the kind have. */
struct generator_parameters parameters_usual(const struct kind *kind, struct size size,
                                             enum grade grade, uint64_t seed);
struct generator_parameters parameters_for_variant(const struct named_variant *variant,
                                                   struct size size, enum grade grade,
                                                   uint64_t seed);
/* Sets the parameters for a medium puzzle of the named kind or variant, at its usual size.
 * Returns false if there is none of that name. */
bool parameters_named(const char *name, struct generator_parameters *parameters);
/* Returns parameters for another puzzle of the same kind or variant, and size. */
struct generator_parameters parameters_like(const struct puzzle *puzzle, enum grade grade,
                                            uint64_t seed);
/* Returns parameters with the kind and the size of the pattern's draft. */
struct generator_parameters parameters_for_pattern(const struct pattern *pattern, enum grade grade,
                                                   uint64_t seed);

/* Each returns the variant's value if there is a variant, else the kind's. A recipe may be NULL. */
const char *parameters_name(const struct generator_parameters *parameters);
const char *parameters_label(const struct generator_parameters *parameters);
const struct recipe *parameters_recipe(const struct generator_parameters *parameters);
const struct ladder *parameters_ladder(const struct generator_parameters *parameters);

/* Returns the board that generation starts from, for the caller to free; or NULL, with an error, if
 * there is no board of that size. */
struct puzzle *parameters_board(const struct generator_parameters *parameters, struct error *error);

/* Whether the generator accepts the parameters. If not, the error says why: the kind is not
 * generated, or has no board of that size, or the size cannot reach the grade or keep the
 * symmetry. It does not search. */
bool parameters_check(const struct generator_parameters *parameters, struct error *error);

/* Returns a new graded puzzle for the caller to free; or NULL, with an error, if the parameters are
 * refused, the budget is spent, or a fixed amount of work finds none. With a pattern, the puzzle is
 * a copy of the draft with the marked cells filled. Progress goes to the budget's meter, and starts
 * again with each attempt. */
struct puzzle *generate(const struct generator_parameters *parameters, const struct budget *budget,
                        struct error *error);

#endif
