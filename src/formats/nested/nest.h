/* nest.h: the puzzles that lie anywhere in a tree of lists and mappings, whether it was written in
 * JSON, in a program's source or in XML. A nest starts as {0}, and owns its tree until nest_close.
 */
#ifndef FORMATS_NESTED_NEST_H
#define FORMATS_NESTED_NEST_H

#include "formats/reader.h"
#include "formats/source.h"

struct find {
    struct node *node;
    enum likeness likeness; /* If it is a stray, in the place of the grid beside it. */
};

struct nest {
    struct node *root;
    LIST(struct find) finds; /* In order. Each is one puzzle, good or bad. */
    int taken;
};

void nest_open(struct nest *nest, struct node *root); /* In place of any other. Accepts NULL. */
bool nest_search(struct nest *nest, const struct kind *kind); /* Whether anything is found. */
void nest_add(struct nest *nest, struct node *node);
void nest_close(struct nest *nest);

/* Reads the next find, if there is one, and leaves a puzzle or an error in the reader. Fills the
 * entry's line, format and document. */
bool nest_read(struct nest *nest, struct reader *reader, struct entry *entry);

bool names_answer(const char *name); /* By how it starts, as "solution" does. Accepts NULL. */

/* For nest.c and nest_read.c. */

/* The value that holds a mapping's clues, under any of the keys that programs use; or NULL. */
struct node *nest_grid_of(struct node *map);
/* Whether a key such as `type` says that the puzzle is none that we play. If it names a kind of
 * ours, *kind becomes that. */
bool nest_names_other_puzzle(const struct node *value, const struct kind **kind);
/* What a value that is no puzzle looks like, if it may hold clues of the grid beside it. */
enum likeness nest_likeness(const struct node *value);
/* Whether a program's line holds just two rows of two, which may as well be two places. */
bool nest_is_two_pairs(const struct nest *nest, const struct node *node);
/* Whether a value is what a program puts in an empty cell, other than a sign such as 0. */
bool nest_is_blank(const struct node *node);
/* Whether most of a list's items are numbers, blanks, pairs or pearls. */
bool nest_is_row(const struct node *node);

#endif
