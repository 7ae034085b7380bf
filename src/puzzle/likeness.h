/* likeness.h: a puzzle under the eight rotations and reflections of its board: whether it is
 * another in disguise, and whether its clues make a symmetric pattern. */
#ifndef PUZZLE_LIKENESS_H
#define PUZZLE_LIKENESS_H

#include "puzzle/puzzle.h"
#include "puzzle/symmetry.h"

/* A hash that is the same for puzzles that differ only by rotation, reflection, the order of their
 * constraints, and any relabelling that their rules allow. Titles and the like play no part, but
 * a puzzle that may have other rules is like another only if its text and `unread` are the same. */
uint64_t puzzle_fingerprint(const struct puzzle *puzzle);

/* Of the places of its clues, regions and constraints. A mirror or a diagonal may lie either way.
 * Of several, a four-fold one comes first, and then a rotation. */
enum symmetry puzzle_symmetry(const struct puzzle *puzzle);

#endif
