/* file.h: file paths, replacing a file so that a reader or a crash finds either all of the old one
 * or all of the new, and locks that let one process at a time change a file. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdio.h>

#include "base/error.h"

/* A file being written beside the one that it will replace. It owns its stream and paths, and
 * ends with either commit or abandon. */
struct replacement {
    FILE *stream;
    char *path;
    char *temporary; /* NULL for a device, a pipe or a descriptor, which is written in place. */
};

/* The absolute path that writing would reach, through symbolic links, even if no file is there yet.
 * The caller frees it. NULL, with errno, if its folder is missing. */
char *file_resolve(const char *path);

const char *path_name(const char *path);     /* "b.yaml" for "a/b.yaml"; points into the path. */
char *path_without_ending(const char *path); /* "a/b" for "a/b.yaml". The caller frees it. */

/* Expands a leading ~/ in a path that was not typed at a shell. The caller frees it. */
char *path_with_home(const char *typed);

/* Starts to replace a file. Follows links, keeps owner and mode, and refuses a read-only file. */
bool replacement_open(struct replacement *replacement, const char *path, struct error *error);
bool replacement_commit(struct replacement *replacement, struct error *error);
void replacement_abandon(struct replacement *replacement);

bool file_replace(const char *path, const struct text *contents, struct error *error);
/* Creates the missing parent folders of a file, with access for this user only. */
bool folder_make_for(const char *path, struct error *error);

/* A lock keeps other processes out until it is released or this process dies. It starts as {0}. */
struct lock {
    char *path; /* The lock file's path; NULL unless the lock is held. */
    int descriptor;
};

enum locking { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED };

/* Locks a file, by way of a hidden file beside it. Only LOCK_FAILED fills in the error. */
enum locking lock_take(struct lock *lock, const char *file, bool wait, struct error *error);
/* Waits for the lock on a file that the user named. It follows symbolic links, so that every name
 * of the file has the same lock. */
bool lock_wait_for(struct lock *lock, const char *file, struct error *error);
void lock_release(struct lock *lock); /* Does nothing if the lock is not held. */

#endif
