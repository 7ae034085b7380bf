/* entry.h: one key's worth of marking, in several cells at once. Each function is one undo step,
 * and returns whether it changed anything. */
#ifndef GAME_PLAY_ENTRY_H
#define GAME_PLAY_ENTRY_H

#include "game/play/game.h"

/* From the top down, as they are cleared. */
enum layer { LAYER_MARKS, LAYER_NOTES, LAYER_CORNER_MARKS, LAYER_COLOURS };

/* Where an entry goes. It borrows its cells. */
struct target {
    const int_list *cells;
    int half;
    int point; /* On a board of lines, whose edges it reaches. */
};

bool entry_write(struct game *game, struct target target, slot_value value);
/* Gives the value to them all or, if all that can take it have it, takes it from them. */
bool entry_toggle(struct game *game, struct target target, enum layer layer, slot_value value);
bool entry_clear_layer(struct game *game, struct target target, enum layer layer);
/* Clears the marks; if there are none, the notes and corner marks; and failing those, the colours.
 */
bool entry_clear(struct game *game, struct target target);

#endif
