/* rewrite.h: the one way in which a file of puzzles is replaced. The new text is read back first,
 * and must hold all that the old one held, but for the changes that were asked for.
 *
 * A rewrite owns the file's lock and its old text, from rewrite_begin to rewrite_end. */
#ifndef FORMATS_REWRITE_H
#define FORMATS_REWRITE_H

#include "base/file.h"
#include "formats/source.h"
#include "formats/writer.h"

struct rewrite {
    const char *path;        /* Borrowed. */
    const struct kind *kind; /* The kind of a bare grid, or NULL. */
    struct lock lock;
    struct text old;
    /* The caller may set these to whole lines, in the format that is written, to go above and below
     * the old puzzles. */
    const char *above, *below;
};

/* Waits for the lock, and reads the file. Call rewrite_end even if it fails. */
bool rewrite_begin(struct rewrite *rewrite, const char *path, const struct kind *kind,
                   struct error *error);
void rewrite_end(struct rewrite *rewrite);

/* Opens a source that reads the old text. The caller closes it. */
struct source *rewrite_source(const struct rewrite *rewrite);

/* A change is given each good puzzle in turn, and returns a new puzzle for the rewrite to free, or
 * NULL to keep the old. Lines of comment that it adds to `remarks` will follow the puzzle. */
typedef struct puzzle *puzzle_change(const struct entry *old, struct text *remarks, void *context);

/* In YAML only the keys that differ are touched. A file of another format that becomes YAML keeps
 * its other words as comments. Any other format is refused if it would lose something. */
bool rewrite_commit(struct rewrite *rewrite, const struct writer *writer, puzzle_change *change,
                    void *context, struct error *error);
/* Commits, in YAML, a change to the one puzzle that has this index. */
bool rewrite_one(struct rewrite *rewrite, int index, const struct puzzle *puzzle,
                 struct error *error);

#endif
