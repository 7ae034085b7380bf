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
    struct pack pack;         /* In a library it has a name, if only its file's. */
    struct puzzle_keys *keys; /* Of each puzzle. */
    char *path;               /* NULL if it is in no file. */
    const struct embedded_file *built_in;
    bool awaits_loading; /* Once read it has puzzles, unless it is a large file with none. */
};

/* For a pack outside the library. Takes the pack, and copies the path, which may be NULL. */
struct library_pack library_pack_new(struct pack pack, const char *path);
void library_pack_free(struct library_pack *entry);

struct library {
    LIST(struct library_pack) packs;
    LIST(struct error) problems; /* The first in each broken file, whose good puzzles are kept. */
    struct pack_thread *thread;  /* Or NULL. */
};

struct library library_load(const struct folders *folders);
void library_read_built_in(struct library *library);
/* Never waits for a file: takes in the one that has been read, and starts on the next, which is
 * `wanted` if that is not loaded yet. `wanted` may be NULL. Call it again while it returns true. */
bool library_tend(struct library *library, const struct library_pack *wanted);
void library_free(struct library *library);

struct level {
    const struct library_pack *entry; /* NULL if no pack has the puzzle. */
    int index;                        /* In pack.puzzles. */
    bool may_turn_up;                 /* In a pack that is not yet read. */
};

/* Among the packs that have been read. */
struct level library_find(const struct library *library, const struct puzzle *puzzle);

#endif
