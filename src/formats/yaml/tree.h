/* tree.h: one YAML document as a small tree, within the limits of limits.h. Duplicate keys and
 * aliases are refused. The root owns all that is under it, and ends with tree_free. */
#ifndef FORMATS_YAML_TREE_H
#define FORMATS_YAML_TREE_H

#include "base/error.h"

enum node_type { NODE_TEXT, NODE_LIST, NODE_MAP };
enum text_style { STYLE_PLAIN, STYLE_QUOTED, STYLE_BLOCK /* | */, STYLE_FOLDED /* > */ };

struct span {
    int start, end;
};

struct node {
    enum node_type type;
    enum text_style style;
    char *key;          /* The key, if the node is a value in a mapping; else NULL. */
    char *text;         /* The text of a NODE_TEXT, with a space for any NUL; else NULL. */
    struct node *items; /* The values of a list or a mapping, in order. */
    int count;
    int line;      /* The line of the key, or of the value if it has no key. */
    int text_line; /* Where the value starts: for a block, its first row. */
    int last_line;
    int column; /* Where a text of YAML starts in its line, from 1; or 0 for JSON. */
    /* Where the key and the value lie in the text, which must be ASCII for these to count bytes.
     * The value ends at 0 if it is a list or a mapping with no brackets. */
    struct span key_span, span;
    struct json_t *json; /* jansson's value, with every number a real, if this was JSON; or NULL. */
};

/* Both read exactly one document, which must be a mapping; with nothing but comments, it is an
 * empty one. On failure they return NULL, and the error names the file and the line. */
struct node *tree_parse(const char *name, const char *bytes, size_t size, struct error *error);
struct node *tree_load(const char *path, struct error *error);
/* Reads one document of several, which starts at `first_line`. An error names no file. */
struct node *tree_parse_part(const char *bytes, size_t size, int first_line, struct error *error);
/* Parses one JSON object or array, which starts on `line`. An error names no file. */
struct node *json_tree_parse(const char *text, int line, struct error *error);
void tree_free(struct node *root); /* Accepts NULL. */

/* These build a tree. Adding or removing an item moves the others in memory. */
struct node *node_add(struct node *parent, int line);
void node_remove(struct node *parent, const struct node *item);
void node_set_text(struct node *node, const char *bytes, size_t length);
/* The length of the string whose opening quote is at `text`, with both quotes. It ends with the
 * line, if not before. */
size_t quoted_length(const char *text);

#define TOO_MANY_VALUES "the document has more than the limit of %d values"

bool node_has_value(const struct node *node);    /* False for null, however it is spelled. */
bool node_says_nothing(const struct node *node); /* Whether it is missing, null, false or empty. */
/* NULL if `map` is NULL or no mapping, or the key is missing or has no value. Keys match in any
 * letter case, unless one matches exactly. */
const struct node *node_find(const struct node *map, const char *key);
/* Like node_find, but also finds a key that has no value. */
const struct node *node_find_key(const struct node *map, const char *key);

/* The typed getters take what node_find returns. For NULL they succeed and leave *value as it is,
 * so set the default first. For the wrong type they fail with the line, but not the file. */
bool node_text(const struct node *node, const char **value, struct error *error); /* Borrowed. */
bool node_number(const struct node *node, uint64_t largest, uint64_t *value, struct error *error);
bool node_int(const struct node *node, int least, int most, int *value, struct error *error);
bool node_bool(const struct node *node, bool *value, struct error *error);
/* *value is the index of the name, in any letter case. */
bool node_choice(const struct node *node, const char *const *names, int count, int *value,
                 struct error *error);
bool node_is(const struct node *node, enum node_type type, struct error *error);

/* Fails, at the mapping's line, if node_find would return NULL. */
bool node_require(const struct node *map, const char *key, struct error *error);
/* Fails if the mapping's `version`, which is 1 by default, is higher than `newest`. */
bool node_check_version(const struct node *map, int newest, struct error *error);
/* Fails, with a cause fit for a warning, if the value's key is not among those known. */
bool node_check_key(const struct node *value, const char *const *known, int count,
                    struct error *error);

#endif
