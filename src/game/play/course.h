/* course.h: packs whose levels each teach one technique, which is the hardest that the level needs.
 * So that a learner meets it at once, a level opens with the easier steps before it already made.
 */
#ifndef GAME_PLAY_COURSE_H
#define GAME_PLAY_COURSE_H

#include "formats/pack.h"
#include "game/play/game.h"
#include "solver/solution_path.h"

bool pack_is_course(const struct pack *pack); /* Whether its name ends in "course". Accepts NULL. */
/* Whether the level starts with its easier steps already played. Levels that teach the rules do
 * not: tiny ones, and easy ones among the first three of a kind or variant. `pack` may be NULL. */
bool course_gives_head_start(const struct pack *pack, int level);
/* Whether to play the level's easier steps for the player now. Never so once a game has moves. */
bool course_wants_opening(const struct pack *pack, int level, const struct game *game);

/* Plays the puzzle's path up to its hardest technique, as one undo step, and returns that
 * technique. Returns NULL, changing nothing, if there is nothing to skip. */
const struct technique *course_open_level(struct game *game, const struct path *path);

#endif
