/* mex.h: a window on the infinite table in which each cell holds the least number from 0 up that
 * is neither to its left nor below it. A clue is its number. */
#ifndef KINDS_MEX_MEX_H
#define KINDS_MEX_MEX_H

#include "puzzle/kind.h"

extern const struct kind mex_kind;

slot_value mex_value(struct table_place place);

/* Returns where `smaller`, a number less than the cell's own, appears left of or below the cell. */
struct table_place mex_witness(struct table_place place, slot_value smaller);

#endif
