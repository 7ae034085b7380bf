/* origin.h: where a puzzle being played came from. */
#ifndef TUI_ORIGIN_H
#define TUI_ORIGIN_H

#include "game/play/game.h"
#include "game/storage/library.h"

/* It borrows the pack and the paths, which may each be NULL. */
struct origin {
    const struct pack *pack;
    int index; /* In pack->puzzles. */
    const char *path;
    const char *save_path; /* Which game to open, if the puzzle has several. */
    struct day daily;
    bool may_turn_up; /* In a pack of the library that is not yet read. */
};

struct origin origin_of_level(struct level level);
/* Adds "Sudoku ladder, no. 24", "Daily 2026-12-25", the puzzle's title, or nothing. */
void origin_describe(struct origin origin, const struct game *game, struct text *out);

#endif
