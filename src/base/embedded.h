/* embedded.h: the files of assets/ and levels/, built into the program so that a copy of it works
 * alone. They live as long as it does. scripts/embed.sh writes the table. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <string.h>

struct embedded_file {
    const char *path;  /* As in the source tree: "assets/themes/default.yaml". */
    const char *bytes; /* The file's contents, followed by a NUL. */
    size_t size;
};

/* Every built-in file, in order of path, ended by an entry whose path is NULL. */
extern const struct embedded_file embedded_files[];

/* Returns NULL if no file has that path. */
static inline const struct embedded_file *embedded_find(const char *path)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

#endif
