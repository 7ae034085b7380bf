/* pack.h: all the puzzles of a source at once, and changing one of them in its file. A pack owns
 * all that it holds, and ends with pack_free. */
#ifndef FORMATS_PACK_H
#define FORMATS_PACK_H

#include "formats/source.h"

struct pack_item {
    struct puzzle *puzzle; /* To take it, leave NULL in its place. */
    int line, index;       /* As in struct entry. */
};

struct pack {
    char *name, *note; /* Or NULL. */
    bool is_yaml;      /* Only then may pack_replace be used on its file. */
    LIST(struct pack_item) puzzles;
    int error_count, warning_count;
    struct error first_error, first_warning;
};

/* Reads the source to its end, or to the limits of a pack, and closes it. A pack with no puzzles
 * always has an error. */
struct pack pack_read(struct source *source);
void pack_free(struct pack *pack); /* Accepts {0}. */

/* Atomically rewrites puzzle `index` of a YAML file. All other bytes stay, and so do the comments
 * and unknown keys between the puzzle's own keys. It fails, changing nothing, unless the file is
 * YAML and that puzzle still has the clues of `before`. */
bool pack_replace(const char *path, int index, const struct puzzle *before,
                  const struct puzzle *after, struct error *error);

#endif
