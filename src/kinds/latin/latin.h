/* latin.h: 1 to n once in each row and column. A clue is its digit. */
#ifndef KINDS_LATIN_LATIN_H
#define KINDS_LATIN_LATIN_H

#include "puzzle/kind.h"

extern const struct kind latin_kind;

#endif
