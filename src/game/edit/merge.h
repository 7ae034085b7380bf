/* merge.h: brings together two people's changes to one puzzle, and finds a puzzle again in a pack
 * that others have changed. It knows no files. A merge owns what it holds, and ends with
 * merge_free. */
#ifndef GAME_EDIT_MERGE_H
#define GAME_EDIT_MERGE_H

#include "formats/pack.h"
#include "puzzle/puzzle.h"

enum side { SIDE_OURS, SIDE_THEIRS };

struct merge {
    struct puzzle *puzzle;
    /* Names what the sides changed in different ways, such as "r1c1 (yours 3, theirs 4) and the
     * solution". It is NULL if nothing clashed. */
    char *clashes;
};

/* Merges cells and constraints one by one, and the rest of the file key by key. The `winner`
 * decides each clash. If `theirs` equals `base`, the result is exactly `ours`. */
struct merge merge_puzzles(const struct puzzle *base, const struct puzzle *ours,
                           const struct puzzle *theirs, enum side winner);
void merge_free(struct merge *merge);

/* Returns the number in `now` of what was puzzle `number` in `before`, though it may have been
 * moved or changed. Returns NOWHERE if that cannot be told. */
int match_in_pack(const struct pack *before, int number, const struct pack *now);
/* Scores how surely two puzzles are versions of one: 2 for the same clues, plus 1 for the same
 * title. */
int match_likeness(const struct puzzle *one, const struct puzzle *other);

#endif
