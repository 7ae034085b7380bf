/* kinds.h: the table of kinds, and that of the variants which are generated. */
#ifndef KINDS_KINDS_H
#define KINDS_KINDS_H

#include "puzzle/kind.h"
#include "puzzle/recipe.h"

enum { KINDS = 7 };
extern const struct kind *const kinds[KINDS + 1]; /* Every kind, in menu order; ends with NULL. */

const struct kind *kind_named(const char *name); /* Matches name or label, in any case; or NULL. */
void kinds_spell(struct text *out);              /* Appends "sudoku, hitori, ... or mex". */

extern const struct named_variant variant_table[]; /* In the order of the menu, ended by {0}. */

const struct named_variant *variant_named(const char *name); /* Ignores case; NULL if unknown. */
/* Returns the named variant whose rules the puzzle has, whoever made it. Returns NULL if it is
 * plain, or has any other mixture of rules. */
const struct named_variant *variant_of(const struct puzzle *puzzle);
void variants_spell(struct text *out); /* Appends "killer, jigsaw, ... or skyscrapers". */

/* A family is the puzzles that the menu offers under one name: a plain kind, or a variant of it. */
struct family {
    const struct kind *kind;             /* If NULL, the family holds every puzzle. */
    const struct named_variant *variant; /* NULL for the plain kind. */
};

static inline bool family_holds(struct family family, const struct puzzle *puzzle)
{
    return !family.kind || (puzzle->kind == family.kind && variant_of(puzzle) == family.variant);
}

#endif
