/* generate.h: new puzzles, each proved unique by the engine and of exactly the grade asked for.
 * The same parameters always give the same puzzle. */
#ifndef SOLVER_GENERATE_H
#define SOLVER_GENERATE_H

#include "base/budget.h"
#include "puzzle/recipe.h"

struct ladder;
struct technique;

struct generator_parameters {
    const struct kind *kind;
    struct size size;
    enum grade grade; /* With a pattern it may be GRADE_NONE, for any. */
    enum symmetry symmetry;
    uint64_t seed;
    /* Optional: the technique of its hardest step, which must be of the grade. */
    const struct technique *technique;
    const struct pattern *pattern; /* Optional, and borrowed. It takes the place of the symmetry. */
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

/* These are the variant's, if there is one, and else the kind's. The recipe may be NULL. */
const char *parameters_name(const struct generator_parameters *parameters);
const char *parameters_label(const struct generator_parameters *parameters);
const struct recipe *parameters_recipe(const struct generator_parameters *parameters);
const struct ladder *parameters_ladder(const struct generator_parameters *parameters);

/* The board that attempts start from, for the caller to free. NULL, with the cause, if there is
 * none of the size. */
struct puzzle *parameters_board(const struct generator_parameters *parameters, struct error *error);

/* Whether the generator accepts the parameters. If not, the error says why: the kind is not
 * generated, or has no board of that size, or the size cannot reach the grade or keep the
 * symmetry. It does not search. */
bool parameters_check(const struct generator_parameters *parameters, struct error *error);

/* The puzzle, with its grade set, for the caller to free. NULL, with the cause, if the parameters
 * are refused, the budget is spent, or a fixed amount of work brings none. With a pattern it is the
 * draft, title and all, with the marked cells filled. Progress goes to the budget's meter, and
 * starts again with each attempt. */
struct puzzle *generate(const struct generator_parameters *parameters, const struct budget *budget,
                        struct error *error);

#endif
