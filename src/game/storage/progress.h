/* progress.h: which puzzles have been solved, how fast and with what help. A puzzle is known by its
 * store_key, whatever pack it is in. It is a snapshot: load it again to see later changes. */
#ifndef GAME_STORAGE_PROGRESS_H
#define GAME_STORAGE_PROGRESS_H

#include "formats/yaml/tree.h"
#include "game/play/game.h"
#include "game/storage/file_names.h"
#include "game/storage/folders.h"
#include "game/storage/win.h"

struct progress;

enum puzzle_status { PUZZLE_NEW, PUZZLE_BEGUN, PUZZLE_SOLVED };

/* Never NULL. `notice` gets a cause if the file could not be read. */
struct progress *progress_load(const struct folders *folders, struct error *notice);
/* The wins in a parsed file; or NULL, and an error with the line but not the file. */
struct progress *progress_read(const struct node *root, struct error *error);
/* Looks up each win that has no size in its saved game. Best times need it, and nothing else. */
void progress_recover_sizes(struct progress *progress, const struct folders *folders);
void progress_free(struct progress *progress); /* Accepts NULL. */

enum puzzle_status progress_status(const struct progress *progress, const struct puzzle_keys *keys);
int progress_begun_count(const struct progress *progress);
/* Whether the player has solved the puzzle, or had its solution shown in the editor. */
bool progress_knows_solution(const struct progress *progress, const struct puzzle *puzzle);
const win_list *progress_wins(const struct progress *progress); /* In the order of the file. */
struct tally progress_tally(const struct progress *progress, struct category category);
const struct win *progress_daily(const struct progress *progress, struct day day); /* Or NULL. */
/* Daily puzzles solved in a row, up to today or, while today's is open, up to yesterday. */
int progress_streak(const struct progress *progress, struct day today);

/* What a game does not know of its own win. */
struct occasion {
    enum grade grade;
    const char *title; /* Or NULL. */
    bool head_start;
};

/* How a win stands among the others. */
struct placing {
    int best_seconds;     /* Of its category; -1 if there is none. */
    bool is_record;       /* It beat an earlier best. */
    const char *obstacle; /* Why it sets no best time; or NULL. */
};

/* These two add to the file as it stands now, so that two copies lose nothing of each other's. Only
 * a puzzle's first win counts. Record one when the player's own move wins, and not for a reveal. */
bool progress_record(const struct folders *folders, const struct game *game,
                     struct occasion occasion, struct placing *placing, struct error *error);
/* A later win of the puzzle then counts as revealed. */
bool progress_record_seen(const struct folders *folders, const struct puzzle *puzzle,
                          struct error *error);
/* Gives a win that is listed under a puzzle's former key to its current one. */
bool progress_rename(const struct folders *folders, struct puzzle_keys keys, struct error *error);

#endif
