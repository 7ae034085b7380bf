/* file_names.h: the names under which saved games and spare drafts are kept. */
#ifndef GAME_STORAGE_FILE_NAMES_H
#define GAME_STORAGE_FILE_NAMES_H

#include "puzzle/puzzle.h"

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
