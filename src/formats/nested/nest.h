/* nest.h: the puzzles that lie anywhere in a tree of lists and mappings, whether it was written in
 * JSON, in a program's source or in XML. A nest starts as {0}, and owns its tree until nest_close.
 */
#ifndef FORMATS_NESTED_NEST_H
#define FORMATS_NESTED_NEST_H

#include "formats/source.h"
#include "formats/text/reader.h"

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

/* These make a tree of a program's source or of XML, for nest_open. */

/* Reads on until the line's brackets close, in any language. NULL if it has none or they never do;
 * the input may have moved even so. */
struct node *literal_read(struct input *input);
bool assigns_string(const char *line); /* As `grid = "` does. */
bool is_markup(const char *line);
/* A list of the line's words. The value of an attribute or an element has its name as a key.
 * `in_comment` carries over from line to line. */
struct node *markup_cut(const char *line, int number, bool *in_comment);

#endif
