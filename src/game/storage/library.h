/* library.h: the packs on the menu: those built in, in order of file name, and then the user's own.
 * So that the menu need not wait, most are at first known by name alone: the built-in ones are read
 * afterwards, and large files on a thread. A library owns all that it holds. Call it from one
 * thread only. */
#ifndef GAME_STORAGE_LIBRARY_H
#define GAME_STORAGE_LIBRARY_H

#include "base/embedded.h"
#include "formats/pack.h"
#include "game/storage/store.h"

struct library_pack {
    struct pack pack;         /* In a library a pack has a name, if only that of its file. */
    struct puzzle_keys *keys; /* The hashes that identify each puzzle in saves and progress. */
    char *path;               /* NULL if the pack is in no file. */
    const struct embedded_file *built_in;
    /* Only the pack's name is known so far. A large file may prove to have no puzzles. */
    bool awaits_loading;
};

/* Takes over the pack, and works out its keys until the budget, which may be NULL, is spent. */
struct library_pack library_pack_new(struct pack pack, const struct budget *budget);
void library_pack_free(struct library_pack *entry);

struct library {
    LIST(struct library_pack) packs;
    /* The first error of each broken file. Its good puzzles are kept. */
    LIST(struct error) problems;
    int packs_read;
    struct pack_thread *thread; /* Or NULL. */
};

struct library library_load(const struct folders *folders);
void library_read_built_in(struct library *library);
/* Takes in a file that the thread has finished, and starts it on the next, preferring `wanted`,
 * which may be NULL. It never waits for a file. Call it again while it returns true. */
bool library_tend(struct library *library, const struct library_pack *wanted);
void library_free(struct library *library);

/* Where a puzzle being played came from. The pack and the paths are borrowed, or are NULL. */
struct origin {
    const struct pack *pack;
    int index; /* The puzzle's index in the pack. */
    const char *path;
    const char *save_path; /* Which game to open, if the puzzle has several. */
    struct day daily;
    bool may_turn_up; /* The puzzle may be in a pack that is still being read. */
};

/* Looks for the puzzle in the packs that have been read. */
struct origin library_find(const struct library *library, const struct puzzle *puzzle);

#endif
