/* store.h: what the files that the program keeps for itself have in common: their folders, their
 * names, a version, safe writing, and what becomes of one that cannot be read. */
#ifndef GAME_STORAGE_STORE_H
#define GAME_STORAGE_STORE_H

#include "formats/yaml/tree.h"
#include "game/play/calendar.h"
#include "puzzle/puzzle.h"

/* The folders of the XDG convention. None is made until something is written in it. */
struct folders {
    char *state;  /* Holds saved games, progress and drafts. */
    char *data;   /* Holds the user's packs, in levels/. */
    char *config; /* Holds config.yaml. */
};

/* The folders, under the state folder, of games in progress and of games that are won. */
#define BEGUN_FOLDER "games"
#define SOLVED_FOLDER "solved"

struct folders folders_find(void); /* Reads the environment. End the result with folders_free. */
void folders_free(struct folders *folders);

typedef LIST(char *) name_list; /* The list owns its strings. */
/* Lists the paths of the files in parent/name, leaving out hidden, backup and temporary ones. */
name_list folder_list(const char *parent, const char *name);
void name_list_free(name_list *names);
/* Frees the list and returns it as prose, "a, b and c", for the caller to free; NULL if empty. */
char *name_list_join(name_list *names);

/* Returns the key that names a puzzle's files, such as "masyu-6b1f0c52d9e8a437". It does not depend
 * on the order in which constraints and their cells are written. The key of a partly read puzzle
 * also covers its rules text and `unread`. */
struct word store_key(const struct puzzle *puzzle);

/* Earlier releases made the key from the constraints as they were written, and ignored the rules
 * text. For a puzzle with no constraints and no such text, the two keys are the same. */
struct puzzle_keys {
    struct word current, former;
};
struct puzzle_keys store_keys(const struct puzzle *puzzle);
struct word store_key_in_name(const char *path); /* Returns KEY for "KEY.yaml" or "KEY.2.yaml". */
struct word store_path_key(const char *path);    /* Returns a key that stands for a user's file. */

/* The version that files are written in, unless the puzzle or game in one needs a later version. */
enum { STORE_VERSION = 1 };

enum stored { STORED_NOTHING, STORED_READ, STORED_BROKEN, STORED_NEWER };

/* Parses a file and checks its version. With STORED_READ the caller frees *root. STORED_BROKEN and
 * STORED_NEWER fill the error. */
enum stored store_load(const char *path, struct node **root, struct error *error);
/* Returns the puzzle in a stored file, for the caller to free, or NULL if it cannot be read. */
struct puzzle *store_load_puzzle(const char *path);
/* Renames a broken file so that it is not overwritten, and adds the new name to the error that says
 * why it is broken. If this fails, the caller must not write to the path. */
bool store_set_aside(const char *path, struct error *error);
/* Reads a date. As with the getters of tree.h, a NULL node leaves *day as it is. */
bool store_read_day(const struct node *node, struct day *day, struct error *error);

/* Starts a stored file with the puzzle and a format version, raised if the puzzle needs that. */
void store_begin_with(const struct puzzle *puzzle, int version, struct text *contents);
/* Replaces the file atomically, making its folder if need be, and frees the contents. */
bool store_write(const char *path, struct text *contents, struct error *error);

/* A delay puts off autosaving a little, so that a held key or a drag costs few writes. */
struct delay {
    unsigned revision; /* The last revision whose writing was tried. */
    double due;        /* When to write, on the clock of seconds_now; 0 while nothing waits. */
};

/* Starts the delay when it sees a new revision, and returns true once it is time to write. */
bool delay_is_over(struct delay *delay, unsigned revision);

#endif
