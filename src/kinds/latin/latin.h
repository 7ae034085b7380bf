/* latin.h: 1 to n once in each row and column. A clue is its digit. */
#ifndef KINDS_LATIN_LATIN_H
#define KINDS_LATIN_LATIN_H

#include "puzzle/kind.h"

extern const struct kind latin_kind;
extern const struct ladder latin_ladder;
extern const struct recipe latin_recipe;

#endif
