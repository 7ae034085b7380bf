/* save.h: games and the files that keep them. Only one copy of the program at a time may write a
 * file, so a second copy keeps its moves in a file beside the first's. If the first then ends
 * without a move of its own, the two become one again. A won game moves to another folder, so that
 * "Continue" need not read every game ever played. A save owns its game. */
#ifndef GAME_STORAGE_SAVE_H
#define GAME_STORAGE_SAVE_H

#include <time.h>

#include "game/play/game.h"
#include "game/storage/store.h"
#include "kinds/kinds.h"

struct save_file {
    char *path;
    struct timespec modified;
};
typedef LIST(struct save_file) save_file_list;

/* Lists the unfinished games, latest first. */
save_file_list save_files(const struct folders *folders);
void save_files_free(save_file_list *files);
/* Returns a paused copy of the game in a file, for the caller to free; or NULL, and `notice` says
 * why. */
struct game *save_peek(const char *path, struct error *notice);

/* Returns a paused copy of the family's unfinished game that was played last, for the caller to
 * free, and says when that was. Returns NULL if there is none. `notice` tells of a file that was
 * skipped. */
struct game *save_latest(const struct folders *folders, struct family family, time_t *when,
                         struct error *notice);

struct save;

/* Resumes the puzzle's latest game, or begins one. That always works, but `notice` gets a cause if
 * the player should be told something: a save could not be read, or there is another game of the
 * puzzle. The folders must outlive the save. If `path`, which may be NULL, is one of the
 * puzzle's saves, that game is resumed instead. */
struct save *save_open(const struct folders *folders, const struct puzzle *puzzle, const char *path,
                       struct error *notice);
/* Imports the file's game, such as a save copied from elsewhere, if it is of this puzzle and has
 * more playing time than the current game. Call it before save_game. `notice` says what became of
 * the game that was not chosen. */
void save_import(struct save *save, const char *path, struct error *notice);
/* Works as save_import, for a document that is already parsed. */
void save_import_document(struct save *save, const struct node *root, struct error *notice);
struct game *save_game(struct save *save);
/* Treats the game as unplayed so far: if it has no file, none is created until it changes. */
void save_await_move(struct save *save);

enum save_state {
    SAVE_WORKING,
    SAVE_SECOND_COPY, /* Another copy of the program has the game open. */
    SAVE_FAILING,     /* The last write failed. */
};
enum save_state save_state(const struct save *save);

/* Autosaves. Call it after each event, once the screen is drawn. It returns false when a write
 * first fails, and after that retries silently. */
bool save_tend(struct save *save, struct error *error);
/* Returns when save_tend must be called even if nothing happens, by seconds_now; 0 for never. */
double save_due(const struct save *save);
bool save_now(struct save *save, struct error *error);
/* Writes the game a last time, and frees the save even if the write fails. Accepts NULL. */
bool save_close(struct save *save, struct error *error);

#endif
