/* symmetry.h: a board under rotation and reflection: the patterns that its clues can keep to, and
 * whether one puzzle is another in disguise. */
#ifndef PUZZLE_SYMMETRY_H
#define PUZZLE_SYMMETRY_H

#include "puzzle/puzzle.h"

enum { SYMMETRIES = SYMMETRY_MIRROR4 + 1, LARGEST_ORBIT = 4 };
#define SYMMETRY_NAMES "none, rotate, mirror, diagonal, rotate4 or mirror4"

/* The ids that a symmetry maps onto one another, called partners. Either all have clues or none. */
struct orbit {
    clue_id ids[LARGEST_ORBIT];
    int count;
};

const char *symmetry_name(enum symmetry symmetry);
bool symmetry_named(const char *name, enum symmetry *symmetry); /* In any letter case. */
bool symmetry_fits(enum symmetry symmetry, struct size size);
/* False, with the cause, if such a board cannot have a pattern of this symmetry. */
bool symmetry_suits(enum symmetry symmetry, const struct kind *kind, struct size size,
                    struct error *error);

/* Returns the id followed by its partners. A constraint has no partners, nor has any cell if the
 * symmetry does not fit the size. */
struct orbit symmetry_orbit(enum symmetry symmetry, struct size size, clue_id id);
/* Returns the cell's next symmetric partner. Repeated calls visit all of the partners. */
clue_id symmetry_next(enum symmetry symmetry, struct size size, clue_id id);
/* Returns the lowest id, which stands for the orbit in loops that visit each orbit once. */
clue_id orbit_lowest(struct orbit orbit);

/* Copies the clues of a set of symmetric cells from `from`, or clears them if `from` is NULL. */
void orbit_put(struct orbit orbit, struct puzzle *puzzle, const clue_value *from);

/* These use the puzzle's own symmetry. A kind that allows no blank cells has none. */
struct orbit puzzle_orbit(const struct puzzle *puzzle, clue_id id);
/* Whether the cell is blank while one of its partners has a clue. */
bool puzzle_wants_clue(const struct puzzle *puzzle, int cell);
/* Lists the blank cells whose symmetric partners have clues. The caller frees the list. */
int_list puzzle_wanted_cells(const struct puzzle *puzzle);

/* A hash that is the same for puzzles that differ only by rotation, reflection, the order of their
 * constraints, and any relabelling that their rules allow. Titles and the like play no part, but
 * a puzzle that may have other rules is like another only if its text and `unread` are the same. */
uint64_t puzzle_fingerprint(const struct puzzle *puzzle);

/* How much the order of a constraint's cells means. Lists that differ in no more are two spellings
 * of one constraint. CELLS_IN_PAIRS pairs each cell of the first half with one of the second. */
enum cell_order { CELLS_IN_ORDER, CELLS_EITHER_WAY, CELLS_IN_PAIRS, CELLS_IN_ANY_ORDER };
enum cell_order cell_order_of(const struct constraint_type *type);
/* Returns the puzzle's box, or the one that its regions amount to; or else 0 by 0. */
struct size puzzle_box_in_effect(const struct puzzle *puzzle);

/* Measures the symmetry of the places of the clues, regions and constraints. A mirror or a diagonal
 * may lie either way. If several hold, it prefers a four-fold one, and then a rotation. */
enum symmetry puzzle_symmetry(const struct puzzle *puzzle);

#endif
