/* hitting.h: a depth-first search for a few cells that hit each of many sets, to which more sets
 * may be added as it goes. It knows nothing of puzzles. It copies the sets and borrows the
 * packings. */
#ifndef MATHS_HITTING_H
#define MATHS_HITTING_H

#include "maths/groups.h"

struct hitting;

struct hitting *hitting_new(int cells, const struct set_list *sets,
                            const struct packings *packings);
void hitting_free(struct hitting *hitting);

/* Starts a search for at most `most` cells: all of those that are `fixed`, and none `barred`. */
void hitting_start(struct hitting *hitting, int most, const struct cell_set *fixed,
                   const struct cell_set *barred);

enum hitting_result { HITTING_FOUND, HITTING_EXHAUSTED, HITTING_PAUSED };

/* Goes on for as many steps as *steps allows, and takes them off it. After HITTING_FOUND, either
 * start again or refute what it found. */
enum hitting_result hitting_run(struct hitting *hitting, int64_t *steps);
struct cell_set hitting_chosen(const struct hitting *hitting);
const bits *hitting_open(const struct hitting *hitting); /* What it may yet add to those. */
void hitting_refute(struct hitting *hitting, const bits *missed); /* Adds a set. */

int hitting_set_count(const struct hitting *hitting);

#endif
