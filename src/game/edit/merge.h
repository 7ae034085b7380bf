/* merge.h: brings together two people's changes to one puzzle. It knows no files. A merge owns what
 * it holds, and ends with merge_free. */
#ifndef GAME_EDIT_MERGE_H
#define GAME_EDIT_MERGE_H

#include "formats/pack.h"
#include "puzzle/puzzle.h"

enum side { SIDE_OURS, SIDE_THEIRS };

struct merge {
    struct puzzle *puzzle;
    /* What both changed, and differently, or NULL: "r1c1 (yours 3, theirs 4) and the solution". */
    char *clashes;
};

/* Cells and constraints are merged one by one, and the rest key by key. Each clash goes to the
 * `winner`. If they have changed nothing, the result is ours exactly. */
struct merge merge_puzzles(const struct puzzle *base, const struct puzzle *ours,
                           const struct puzzle *theirs, enum side winner);
void merge_free(struct merge *merge);

/* Which puzzle of a pack, as it is now, was number `number` before: moved, changed or both. NOWHERE
 * if that cannot be told. */
int match_in_pack(const struct pack *before, int number, const struct pack *now);
/* How surely two puzzles are versions of one: by their clues, then by their titles; or 0. */
int match_likeness(const struct puzzle *one, const struct puzzle *other);

#endif
