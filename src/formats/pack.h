/* pack.h: all the puzzles of a source at once. A pack owns all that it holds, and ends with
 * pack_free. */
#ifndef FORMATS_PACK_H
#define FORMATS_PACK_H

#include "base/budget.h"
#include "formats/source.h"

struct pack_item {
    struct puzzle *puzzle; /* A caller may take the puzzle by leaving NULL in its place. */
    int line, index;       /* As in struct entry. */
};

struct pack {
    char *name, *note; /* Or NULL. */
    bool is_yaml;      /* The file is YAML, so its puzzles can be edited in place. */
    LIST(struct pack_item) puzzles;
    int error_count, warning_count;
    struct error first_error, first_warning;
};

/* Reads the source to its end, or to the limits of a pack, and closes it. A pack with no puzzles
 * always has an error. */
struct pack pack_read(struct source *source);
/* Does the same, but stops once the budget is spent, with the puzzles so far and no error. */
struct pack pack_read_within(struct source *source, const struct budget *budget);
/* Reads pasted text. If that gives no puzzle, it tries the text as a link broken over lines, or as
 * a bare grid of the `likely` kind, which may be NULL. */
struct pack pack_read_pasted(const char *text, const struct kind *likely);
void pack_free(struct pack *pack); /* Accepts {0}. */

#endif
