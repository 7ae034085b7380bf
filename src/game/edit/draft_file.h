/* draft_file.h: a draft with the file that it belongs in, and the spare copy that outlives a
 * crash. A draft file owns all that it holds. */
#ifndef GAME_EDIT_DRAFT_FILE_H
#define GAME_EDIT_DRAFT_FILE_H

#include "base/lock.h"
#include "formats/pack.h"
#include "game/edit/draft.h"
#include "game/edit/merge.h"
#include "game/storage/store.h"

struct spare {
    char *folder, *path;
    struct lock lock;
};

/* What a draft is a change to. All of it is borrowed. */
struct spare_place {
    const char *path; /* Or NULL. */
    const struct puzzle *original;
    const struct pack *pack; /* Empty unless the path holds the original, as puzzle `number`. */
    int number;
};

/* These take over a copy that was left behind and return its puzzle, for the caller to free; or
 * NULL. The notice gets a cause if the user should know of one that could not be read. */

/* For this place, with what has been saved there since merged in. */
struct puzzle *spare_open(struct spare *spare, const struct folders *folders,
                          struct spare_place place, struct error *notice);
/* For any board of a kind, or of any kind if that is NULL, that had no file. */
struct puzzle *spare_adopt_orphan(struct spare *spare, const struct kind *kind,
                                  struct error *notice);

bool spare_write(const struct spare *spare, struct spare_place place, const struct puzzle *puzzle,
                 struct error *error);
void spare_remove(const struct spare *spare);
void spare_rename(struct spare *spare, struct spare_place place); /* For what is written next. */
void spare_close(struct spare *spare);                            /* The copy stays. */

/* Anyone may read it, and change the draft. */
struct draft_file {
    struct draft draft;
    struct puzzle *original; /* As it was opened or last saved. */
    char *path;              /* Where it is saved, or NULL if that has yet to be asked. */
    char *foreign_path;      /* The file that it came from, if that is not YAML. */
    bool in_file;            /* The path holds it already. */
    int number, count; /* Which it is of the good puzzles in its file, and how many they are. */
    bool recovered;    /* It opened with the spare copy on top, which one undo takes off. */
    bool merged;       /* The last save brought others' changes into the draft, as one undo step. */
    char *clashes;     /* What stopped the last save, as in struct merge; or NULL. */

    struct pack
        pack; /* The file as it was opened or last saved, by which the puzzle is found again. */
    const struct kind *assumed_kind; /* As for source_open. */
    struct spare spare;
    struct delay delay;
};

/* The openers return NULL, with the cause, for what cannot be edited. When they succeed, the error
 * gets a cause if the user should know of something that could not be read. */

/* A puzzle that belongs in no file. */
struct draft_file *draft_file_open(const struct folders *folders, const struct puzzle *puzzle,
                                   struct error *error);
/* One of the good puzzles of a source, from 0. `kind` is as for source_open. */
struct draft_file *draft_file_read(const struct folders *folders, const char *source,
                                   const struct kind *kind, int number, struct error *error);
/* What `quadrille edit ARGUMENT` means: a source, a kind, or a file to begin. A blank board is of
 * `kind`, or else of the first. Either may be NULL, and a size of 0 is the kind's usual one. */
struct draft_file *draft_file_named(const struct folders *folders, const char *argument,
                                    const struct kind *kind, struct size size, struct error *error);

bool draft_file_changed(const struct draft_file *file);
/* It needs a path. It changes only what the draft has changed, and keeps whatever others have done
 * to the file meanwhile. If they have changed the same thing, it fails and sets `clashes`. */
bool draft_file_save(struct draft_file *file, struct error *error);
/* Saves after a clash, with one side's version of those things. New clashes make it fail again. */
bool draft_file_resolve(struct draft_file *file, enum side side, struct error *error);
/* Never replaces a file that is there, other than the draft file's own. */
bool draft_file_save_as(struct draft_file *file, const char *path, struct error *error);
char *draft_file_suggest_path(const struct draft_file *file); /* The caller frees it. */

/* Keeps the spare copy up to date, as save_tend does a game; it is next due at delay.due. */
bool draft_file_tend(struct draft_file *file, struct error *error);
bool draft_file_keep(struct draft_file *file, struct error *error); /* At once. */
/* Unsaved changes stay in the spare copy, unless they are discarded. Accepts NULL. */
void draft_file_close(struct draft_file *file, bool discard);

#endif
