/* save_files.h: the saved games on disk: their names, which of them are a puzzle's, and what they
 * hold. A puzzle has one as a rule, and more if it was played in two copies of the program at once.
 * A won game moves to another folder, so that "Continue" need not read every game ever played. */
#ifndef GAME_STORAGE_SAVE_FILES_H
#define GAME_STORAGE_SAVE_FILES_H

#include <time.h>

#include "base/lock.h"
#include "game/play/game.h"
#include "game/storage/folders.h"
#include "game/storage/store.h"

/* A name for one game, which has a file in one of the two folders or in neither. It owns its paths
 * and its lock until save_place_free. */
struct save_place {
    char *begun_path, *solved_path;
    struct lock lock;
};

struct save_place save_place_named(const struct folders *folders, const char *name);
/* The first name of the key that no file and no other copy of the program has. It is locked, unless
 * locks cannot be made there. */
struct save_place save_place_new(const struct folders *folders, struct word key);
enum locking save_place_lock(struct save_place *place, struct error *error);
const char *save_place_path(const struct save_place *place); /* Of the file, if there is one. */
void save_place_free(struct save_place *place);              /* Accepts {0}. */

/* With STORED_READ the caller frees *game. Given a puzzle, it is a game of that one, and a file
 * that holds another gives STORED_NOTHING. */
enum stored save_load(const char *path, const struct puzzle *puzzle, struct game **game,
                      struct error *error);

struct save_file {
    char *path;
    struct timespec modified;
};
typedef LIST(struct save_file) save_file_list;

save_file_list save_files(const struct folders *folders); /* The unfinished ones, latest first. */
void save_files_free(save_file_list *files);
/* Those that are named for the puzzle: the unfinished and then the won, each latest first. If there
 * are none, it looks for one that an earlier release named otherwise, and renames it. */
save_file_list save_files_of(const struct folders *folders, const struct puzzle *puzzle);
/* A paused copy of the game in one, for the caller to free; or NULL, and `notice` says why. */
struct game *save_peek(const char *path, struct error *notice);

/* For "Continue": a paused copy of the unfinished game that was played last, and when that was.
 * The caller frees it. NULL if there is none. `notice` tells of a file that was passed over. */
struct game *save_latest(const struct folders *folders, time_t *when, struct error *notice);

#endif
