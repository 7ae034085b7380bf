/* save.h: a game and the file that keeps it. Only one copy of the program at a time may write a
 * file, so a second copy keeps its moves in a file beside the first's. If the first then ends
 * without a move of its own, the two become one again. A save owns its game. */
#ifndef GAME_STORAGE_SAVE_H
#define GAME_STORAGE_SAVE_H

#include <time.h>

#include "base/lock.h"
#include "game/play/game.h"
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

struct node;
struct save;

/* Resumes the puzzle's latest game, or begins one. That always works, but `notice` gets a cause if
 * the player should be told something: a save could not be read, or there is another game of the
 * puzzle. The folders must outlive the save. */
struct save *save_open(const struct folders *folders, const struct puzzle *puzzle,
                       struct error *notice);
/* The same, but if the path, which may be NULL, leads to one of its games, that one is resumed. */
struct save *save_open_at(const struct folders *folders, const struct puzzle *puzzle,
                          const char *path, struct error *notice);
/* If the file holds a game of this puzzle, as a save copied from elsewhere does, and that has been
 * played for longer than the save's own, it takes that one's place. Call it before save_game.
 * `notice` says what became of the game that lost. */
void save_import(struct save *save, const char *path, struct error *notice);
void save_import_document(struct save *save, const struct node *root, struct error *notice);
struct game *save_game(struct save *save);

enum save_state {
    SAVE_WORKING,
    SAVE_SECOND_COPY, /* Another copy of the program has the game open. */
    SAVE_FAILING,     /* The last write failed. */
};
enum save_state save_state(const struct save *save);

/* Call it after each event, once the screen is drawn. It writes the game if a change has waited
 * long enough, and returns false if that failed. It then goes on trying in silence. */
bool save_tend(struct save *save, struct error *error);
/* When save_tend must be called even if nothing happens, by seconds_now; 0 for never. */
double save_due(const struct save *save);
bool save_now(struct save *save, struct error *error);
/* Writes the game a last time, and frees it whatever comes of that. Accepts NULL. */
bool save_close(struct save *save, struct error *error);

#endif
