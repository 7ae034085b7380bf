/* library.h: the packs on the menu: those built in, in order of file name, and then the user's own.
 * A library owns all that it holds. */
#ifndef GAME_LIBRARY_H
#define GAME_LIBRARY_H

#include "formats/pack.h"
#include "game/folders.h"

struct shelf {
    struct pack pack; /* It has a name, if only its file's, and at least one puzzle. */
    char *path;       /* NULL if it is built in. */
};

struct library {
    LIST(struct shelf) shelves;
    LIST(struct error) problems; /* The first in each broken file, whose good puzzles are kept. */
};

struct library library_load(const struct folders *folders);
void library_free(struct library *library);

struct level {
    const struct shelf *shelf; /* NULL if no pack has the puzzle. */
    int index;                 /* In pack.puzzles. */
};

struct level library_find(const struct library *library, const struct puzzle *puzzle);

#endif
