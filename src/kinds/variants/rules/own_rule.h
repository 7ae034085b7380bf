/* own_rule.h: a custom rule, which a puzzle's author defines. A rule owns its strings, its
 * constraint types and all that is compiled from it. */
#ifndef KINDS_VARIANTS_RULES_OWN_RULE_H
#define KINDS_VARIANTS_RULES_OWN_RULE_H

#include "kinds/variants/notation/notation.h"
#include "kinds/variants/rules/condition.h"
#include "puzzle/definition.h"

/* The groups of cells that a rule can apply to throughout the board, as in "every row". */
enum spread { EVERY_DOMINO, EVERY_2X2, EVERY_ROW, EVERY_COLUMN, EVERY_BOX, EVERY_CELL, SPREADS };

enum own_picture {
    PICTURE_LINE,
    PICTURE_CAGE,
    PICTURE_CIRCLE,
    PICTURE_SQUARE,
    PICTURE_DOT,
    PICTURE_SHADE,
    PICTURE_OUTSIDE,
    PICTURE_ANY
};

struct own_rule {
    struct definition definition;
    int holders;
    /* The rule with the same name and test but no appearance or text, which may be this one. Its
     * compilations are shared, so that rewording a rule compiles nothing. */
    struct own_rule *bare;
    syntax test;
    struct row_set shapes; /* For each compilation, a hash of the inputs that it depends on. */
    LIST(struct compiled_test *) compilations;
    LIST(char *) strings;
    enum own_picture picture;
    struct constraint_type forms[FORM_OUTSIDE + 1], slanting, everywhere[SPREADS + 1];
};

static inline const struct own_rule *own_rule_of(const struct constraint *constraint)
{
    return (const struct own_rule *)constraint->type->definition;
}

extern const struct definer variant_definer;

/* Compiles the puzzle's custom rules, or fails and sets *id to the one that exceeds a limit. */
bool own_rules_settle(const struct puzzle *puzzle, clue_id *id, struct error *error);

#endif
