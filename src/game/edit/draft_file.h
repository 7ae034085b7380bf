/* draft_file.h: a draft, the file that it is saved in, and a spare copy of its unsaved changes that
 * outlives a crash. Each running editor holds the lock of its own spare copy, so a copy whose lock
 * is free was left behind and may be recovered. A draft file owns all that it holds. */
#ifndef GAME_EDIT_DRAFT_FILE_H
#define GAME_EDIT_DRAFT_FILE_H

#include "base/file.h"
#include "formats/pack.h"
#include "game/edit/draft.h"
#include "game/storage/store.h"

/* A merge brings together two people's changes to one puzzle. It owns what it holds, and ends with
 * merge_free. */
enum side { SIDE_OURS, SIDE_THEIRS };

struct merge {
    struct puzzle *puzzle;
    /* Names what the sides changed in different ways, such as "r1c1 (yours 3, theirs 4) and the
     * solution". It is NULL if nothing clashed. */
    char *clashes;
};

/* Merges cells and constraints one by one, and the rest of the file key by key. The `winner`
 * decides each clash. If `theirs` equals `base`, the result is exactly `ours`. */
struct merge merge_puzzles(const struct puzzle *base, const struct puzzle *ours,
                           const struct puzzle *theirs, enum side winner);
void merge_free(struct merge *merge);

/* Returns the number in `now` of what was puzzle `number` in `before`, though it may have been
 * moved or changed. Returns NOWHERE if that cannot be told. */
int match_in_pack(const struct pack *before, int number, const struct pack *now);
/* Scores how surely two puzzles are versions of one: 2 for the same clues, plus 1 for the same
 * title. */
int match_likeness(const struct puzzle *one, const struct puzzle *other);

/* Other modules may read every member, but may change only the draft. */
struct draft_file {
    struct draft draft;
    struct puzzle *original; /* The puzzle as it was opened or last saved. */
    char *path;              /* Where it is saved; NULL until the setter is asked. */
    char *foreign_path;      /* The file that it came from, if that is not YAML. */
    bool in_file;            /* The file at `path` already holds the puzzle. */
    int number;              /* The index of the puzzle in `pack`, from 0. */
    bool recovered;          /* A spare copy was restored on opening. One undo takes it back. */
    bool merged;   /* The last save brought others' changes into the draft, as one undo step. */
    char *clashes; /* Describes the conflicts that stopped the last save; or NULL. */

    struct pack pack; /* The file as it was opened or last saved, to find the puzzle in it again. */
    const struct kind *assumed_kind; /* The kind to assume if the file does not name one. */
    char *state_folder, *spare_path;
    struct lock spare_lock;
    struct delay delay;
};

/* The openers return NULL, with the cause, for what cannot be edited. When they succeed, the error
 * gets a cause if the user should know of something that could not be read. */

/* Opens a puzzle that belongs in no file. */
struct draft_file *draft_file_open(const struct folders *folders, const struct puzzle *puzzle,
                                   struct error *error);
/* Opens one of the readable puzzles of a source, counting from 0. `kind` is as for source_open. */
struct draft_file *draft_file_read(const struct folders *folders, const char *source,
                                   const struct kind *kind, int number, struct error *error);
/* Opens the argument of `quadrille edit`: a source, a kind, or the name of a new file. A blank
 * board is of `kind`, or else sudoku. The argument and the kind may be NULL, and a size of 0 means
 * the kind's usual size. */
struct draft_file *draft_file_named(const struct folders *folders, const char *argument,
                                    const struct kind *kind, struct size size, struct error *error);

bool draft_file_changed(const struct draft_file *file);
/* Saves to a new file, or to the draft's own, but never over another. In its own it changes only
 * what the draft has changed, and keeps whatever others have done meanwhile. If both changed the
 * same thing, it fails and sets `clashes`. */
bool draft_file_save(struct draft_file *file, const char *path, struct error *error);
/* Saves after a merge conflict, using the winner's version. Fails again on any new conflict. */
bool draft_file_resolve(struct draft_file *file, enum side side, struct error *error);
char *draft_file_suggest_path(const struct draft_file *file); /* The caller frees it. */

/* Autosaves the recovery copy after a short delay. Call it after each event and at delay.due. */
bool draft_file_tend(struct draft_file *file, struct error *error);
bool draft_file_keep(struct draft_file *file, struct error *error); /* Autosaves at once. */
/* Frees the draft file, or NULL. Unsaved changes stay in the recovery copy, unless discarded. */
void draft_file_close(struct draft_file *file, bool discard);

#endif
