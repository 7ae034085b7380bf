/* nest.h: the puzzles that lie anywhere in a tree of lists and mappings, from JSON, a program's
 * source or XML. A nest starts as {0}, and owns its tree until nest_close. */
#ifndef FORMATS_NESTED_NEST_H
#define FORMATS_NESTED_NEST_H

#include "formats/text/reader.h"
#include "formats/yaml/tree.h"

struct find {
    struct node *node;
    /* Set if the node is not a puzzle but may be extra clues, so the nearby grid is refused. */
    enum likeness likeness;
};

struct nest {
    struct node *root;
    LIST(struct find) finds; /* Each gives one puzzle or one error, in the order of the text. */
    int taken;
};

/* Gives the tree, which may be NULL, to the reader's nest. Returns whether it holds a puzzle. */
bool nest_search(struct reader *reader, struct node *root);
void nest_add(struct nest *nest, struct node *node); /* Adds a find that the search left out. */
/* Reads the next find, if there is one, and leaves a puzzle or an error in the reader. */
bool nest_read(struct reader *reader);
void nest_close(struct nest *nest);

/* These two are rows of the table of formats. They search the line just read, and leave what they
 * find in the nest. The first reads on until the line's brackets close, in any language. */
bool program_read(struct reader *reader, const char *line);
bool markup_read(struct reader *reader, const char *line);

/* Whether a name starts with "solution", "solved" or "answer". */
bool names_answer(const char *name);

#endif
