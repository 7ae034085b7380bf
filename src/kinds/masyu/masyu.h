/* masyu.h: one loop through the centres of cells and over every pearl. It goes straight through
 * a white pearl and turns beside it; it turns on a black pearl and goes straight beside it. */
#ifndef KINDS_MASYU_MASYU_H
#define KINDS_MASYU_MASYU_H

#include "kinds/loop/loop.h"

extern const struct kind masyu_kind;
extern const struct ladder masyu_ladder;
extern const struct recipe masyu_recipe;

enum { WHITE_PEARL, BLACK_PEARL };

/* Whether the lines already do all that this pearl, put in this cell, would ask of them. */
bool masyu_satisfies(struct size size, const slot_value *marks, int cell, clue_value pearl);

void masyu_encode(const struct puzzle *puzzle, struct encoding *encoding);
void masyu_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans);

/* Returns "filled pearl ●" or "hollow pearl ○". Messages avoid "black" and "white", because on a
 * dark terminal a black pearl is a bright disc. */
const char *masyu_noun(clue_value pearl);

#endif
