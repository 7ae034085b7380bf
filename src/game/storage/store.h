/* store.h: what all the files that the program keeps for itself have in common: a version, safe
 * writing, and what becomes of one that cannot be read. */
#ifndef GAME_STORAGE_STORE_H
#define GAME_STORAGE_STORE_H

#include <stdbool.h>

#include "base/memory.h"
#include "formats/yaml/tree.h"
#include "game/play/calendar.h"
#include "puzzle/puzzle.h"

struct folders {
    char *state;  /* Saved games, progress and drafts. */
    char *data;   /* The user's packs, in levels/. */
    char *config; /* config.yaml. */
};

struct folders folders_find(void); /* From the environment. */
void folders_free(struct folders *folders);

typedef LIST(char *) name_list;
/* The files in a folder, in order, without hidden, backup or temporary ones. */
name_list folder_list(const char *folder);
void name_list_free(name_list *names);

enum {
    STORE_VERSION = 1
}; /* A file that holds a puzzle may have a later one, as the puzzle needs. */

enum stored { STORED_NOTHING, STORED_READ, STORED_BROKEN, STORED_NEWER };

/* With STORED_READ the caller frees *root. With the last two the error is filled. */
enum stored store_load(const char *path, struct node **root, struct error *error);
/* Renames a broken file, and adds what became of it to the error that says why. If that fails, the
 * path must not be written. */
bool store_set_aside(const char *path, struct error *error);

/* Like the getters of tree.h. */
bool store_read_day(const struct node *node, struct day *day, struct error *error);

void store_begin(struct text *contents); /* Adds the version. */
/* And the puzzle, under this version or the later one that the puzzle needs. */
void store_begin_with(const struct puzzle *puzzle, int version, struct text *contents);
/* Atomic, and makes the folder if need be. */
bool store_write(const char *path, const struct text *contents, struct error *error);

/* Starts as {0}. */
struct delay {
    unsigned revision; /* The last that was written, or tried. */
    double due;        /* By seconds_now; 0 while nothing waits. */
};

bool delay_is_over(struct delay *delay, unsigned revision);

/* The folders, under the state folder, of games in progress and of games that are won. */
#define BEGUN_FOLDER "games"
#define SOLVED_FOLDER "solved"

/* "masyu-6b1f0c52d9e8a437": the same for the same puzzle, in whatever order its constraints and
 * their cells are written. The key of a partly read puzzle covers its text and `unread` as well. */
struct word store_key(const struct puzzle *puzzle);

/* Earlier releases named a puzzle by its constraints as written, and by no text. The two keys of a
 * puzzle with neither are the same. */
struct puzzle_keys {
    struct word current, former;
};
struct puzzle_keys store_keys(const struct puzzle *puzzle);

/* Further games of one puzzle are numbered: "KEY.yaml", "KEY.2.yaml". */
struct word store_key_in_name(const char *name);
struct word store_path_key(const char *path);

#endif
