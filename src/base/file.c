#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, NO_DESCRIPTOR = -1 };

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_without_ending(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? string_format("%.*s", (int)(dot - path), path) : string_copy(path);
}

/* Returns the path with its folder made absolute, or NULL if the folder is missing. It frees the
 * path that it is given. */
static char *with_real_folder(char *path)
{
    const char *name = path_name(path);
    char *folder = string_format("%.*s.", (int)(name - path), path);
    char *real = realpath(folder, NULL);
    char *whole = real ? string_format("%s/%s", real[1] ? real : "", name) : NULL;
    free(real);
    free(folder);
    free(path);
    return whole;
}

/* Returns 1 for /dev/fd/1, and so on. Reopening such a path would lose the append mode of >>. */
static int descriptor_named(const char *path)
{
    uint64_t number;
    if (!parse_number(path_name(path), INT_MAX, &number))
        return NO_DESCRIPTOR;
    char *own = with_real_folder(string_format("/dev/fd/%s", path_name(path)));
    bool is_own = own && strcmp(own, path) == 0;
    free(own);
    return is_own ? (int)number : NO_DESCRIPTOR;
}

char *file_resolve(const char *path)
{
    char *reached = with_real_folder(string_copy(path));
    for (int links = 0; reached && links < MOST_LINKS; links++) {
        char target[PATH_MAX] = "";
        if (descriptor_named(reached) != NO_DESCRIPTOR ||
            readlink(reached, target, sizeof target - 1) < 0)
            return reached;
        int folder = target[0] == '/' ? 0 : (int)(path_name(reached) - reached);
        char *next = string_format("%.*s%s", folder, reached, target);
        free(reached);
        reached = with_real_folder(next);
    }
    if (reached)
        errno = ELOOP;
    free(reached);
    return NULL;
}

static FILE *open_stream(struct replacement *replacement)
{
    const char *path = replacement->path;
    int descriptor = descriptor_named(path);
    if (descriptor != NO_DESCRIPTOR)
        return (descriptor = dup(descriptor)) < 0 ? NULL : fdopen(descriptor, "w");
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fopen(path, "w");
    if (exists && access(path, W_OK) != 0)
        return NULL;
    replacement->temporary = string_format("%s.%ld.tmp", path, (long)getpid());
    unlink(replacement->temporary); /* A killed process with the same pid may have left one. */
    FILE *stream = fopen(replacement->temporary, "wx");
    if (stream && exists) {
        /* The new file gets the old one's owner, group and mode, as far as this user is allowed. If
         * the group cannot be kept, the new group gets only the rights that everybody had. */
        bool same_group = fchown(fileno(stream), old.st_uid, old.st_gid) == 0 ||
                          fchown(fileno(stream), (uid_t)-1, old.st_gid) == 0;
        fchmod(fileno(stream), old.st_mode & (same_group ? 0777 : 0707 | (old.st_mode & 07) << 3));
    }
    return stream;
}

char *path_with_home(const char *typed)
{
    const char *home = getenv("HOME");
    return home && starts_with(typed, "~/") ? string_format("%s%s", home, typed + 1)
                                            : string_copy(typed);
}

bool replacement_open(struct replacement *replacement, const char *path, struct error *error)
{
    *replacement = (struct replacement){.path = file_resolve(path)};
    if (replacement->path && (replacement->stream = open_stream(replacement)))
        return true;
    fail_system(error, path, "write");
    replacement_abandon(replacement);
    return false;
}

bool replacement_commit(struct replacement *replacement, struct error *error)
{
    FILE *stream = replacement->stream;
    bool written = fflush(stream) == 0 && !ferror(stream);
    if (written && replacement->temporary)
        written =
            fsync(fileno(stream)) == 0 && rename(replacement->temporary, replacement->path) == 0;
    if (!written)
        fail_system(error, replacement->path, "write");
    replacement_abandon(replacement);
    return written;
}

void replacement_abandon(struct replacement *replacement)
{
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->temporary)
        unlink(replacement->temporary);
    free(replacement->temporary);
    free(replacement->path);
    *replacement = (struct replacement){0};
}

bool file_replace(const char *path, const struct text *contents, struct error *error)
{
    struct replacement replacement;
    if (!replacement_open(&replacement, path, error))
        return false;
    fwrite(text_string(contents), 1, (size_t)contents->length, replacement.stream);
    return replacement_commit(&replacement, error);
}

bool folder_make_for(const char *path, struct error *error)
{
    char *partial = string_copy(path);
    bool made = true;
    for (char *slash = partial; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = mkdir(partial, 0700) == 0 || errno == EEXIST ||
               fail_system(error, partial, "make the folder");
        *slash = '/';
    }
    free(partial);
    return made;
}

/* Whether the open file is still the one at the path. Releasing a lock removes its file, and a lock
 * on a removed file keeps nobody out. */
static bool still_in_place(int descriptor, const char *path)
{
    struct stat held, named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

static enum locking lock_file(const char *path, bool wait, int *descriptor)
{
    while ((*descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)) >= 0) {
        struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        int failure = fcntl(*descriptor, wait ? F_SETLKW : F_SETLK, &whole) == 0 ? 0 : errno;
        /* Where the file system has no locks, going without is better than never saving. */
        if (failure == ENOLCK || (!failure && still_in_place(*descriptor, path)))
            return LOCK_TAKEN;
        close(*descriptor);
        errno = failure;
        if (failure && failure != EINTR)
            return failure == EACCES || failure == EAGAIN ? LOCK_BUSY : LOCK_FAILED;
    }
    return LOCK_FAILED;
}

enum locking lock_take(struct lock *lock, const char *file, bool wait, struct error *error)
{
    if (lock->path)
        return LOCK_TAKEN;
    if (!folder_make_for(file, error))
        return LOCK_FAILED;
    const char *name = path_name(file);
    char *path = string_format("%.*s.%s.lock", (int)(name - file), file, name);
    enum locking locking = lock_file(path, wait, &lock->descriptor);
    if (locking == LOCK_FAILED)
        fail_system(error, file, "write");
    if (locking == LOCK_TAKEN)
        lock->path = path;
    else
        free(path);
    return locking;
}

bool lock_wait_for(struct lock *lock, const char *file, struct error *error)
{
    char *real = file_resolve(file);
    bool taken =
        real ? lock_take(lock, real, true, error) == LOCK_TAKEN : fail_system(error, file, "write");
    free(real);
    return taken;
}

void lock_release(struct lock *lock)
{
    if (!lock->path)
        return;
    unlink(lock->path);
    close(lock->descriptor);
    free(lock->path);
    *lock = (struct lock){0};
}
