/* slitherlink.h: one loop along the sides of the cells. A number says how many of its cell's four
 * sides the loop takes. */
#ifndef KINDS_SLITHERLINK_SLITHERLINK_H
#define KINDS_SLITHERLINK_SLITHERLINK_H

#include "kinds/loop/loop.h"

extern const struct kind slitherlink_kind;
extern const struct ladder slitherlink_ladder;
extern const struct recipe slitherlink_recipe;

/* Returns the slot (edge number) of the cell's side in this direction. */
int slitherlink_side(struct size size, int cell, enum direction direction);
/* How many of a cell's four sides have that mark. */
int slitherlink_count_sides(struct size size, const slot_value *marks, int cell, slot_value mark);

void slitherlink_encode(const struct puzzle *puzzle, struct encoding *encoding);
void slitherlink_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans);

#endif
