/* document.h: a puzzle as a YAML document, the format that holds everything. */
#ifndef FORMATS_YAML_DOCUMENT_H
#define FORMATS_YAML_DOCUMENT_H

#include "formats/text/input.h"
#include "formats/yaml/tree.h"
#include "puzzle/puzzle.h"

/* The caller frees the puzzle. On failure it is NULL, and the error has the line but not the file.
 * `kind` stands in for a missing `kind:`, and may be NULL. Other keys are ignored. */
struct puzzle *document_read(const struct node *map, const struct kind *kind, struct error *error);

/* Adds the puzzle's keys. More may follow, through emitter.h. */
void document_write(const struct puzzle *puzzle, struct text *out);
/* Adds the line that parts the documents of a pack, and then the puzzle's keys. */
void document_write_in_pack(const struct puzzle *puzzle, struct text *out);
/* Adds the puzzle's keys to a JSON object that is open. */
void document_write_json(const struct puzzle *puzzle, struct text *out);
/* Adds the document that opens a pack. The note may be NULL. */
void document_write_pack(const char *name, const char *note, struct text *out);

#define DOCUMENT_START "---\n"
#define DOCUMENT_FORMAT "yaml"
#define STATED_GRADE_KEY "stated_grade" /* What --json calls a document's grade. */
#define UNREAD_WARNING "not understood: %.280s"

/* Returns our spelling of a puzzle's key, given in any letter case; or NULL for any other name. */
const char *document_key_named(const char *name);
bool document_key_holds_variant(const char *name); /* `regions`, `define` or `constraints`. */
/* Fails, with a cause fit for a warning, if document_read would ignore a value of the mapping,
 * or the value tells of something unread. `kind` is that of the puzzle, or NULL if it could not be
 * read. */
bool document_check_key(const struct node *value, const struct kind *kind, struct error *error);
/* Whether a key is ours, is reported by --json, or is refused by document_read as a variant. */
bool document_knows_key(const struct node *value);
/* Whether a value is text under another key for the rules, such as `instructions`. */
bool document_adds_rules(const struct node *value);
/* Whether a value's key names a variant, and the value is neither empty nor false. */
bool document_names_variant(const struct node *value);

/* A puzzle is written as the oldest version that holds it, so that only a release which would
 * misread it refuses. A variant needs the second, and a setter's own rule the newest. */
enum { VARIANT_VERSION = 2, DOCUMENT_VERSION = 3 };

/* Gives the puzzle the rules of a `define` mapping, which may be NULL. */
bool definitions_read(const struct node *map, struct puzzle *puzzle, struct error *error);
/* Adds the puzzle's `define` key, as YAML or to a JSON object that is open. */
void definitions_write(const struct puzzle *puzzle, bool as_json, struct text *out);

/* A file holds many documents. Each is cut out and parsed alone, so that a syntax error in one
 * spoils no other. */

/* Whether the input is YAML or JSON objects. It looks ahead no further than it must, and goes back
 * to where reading should start. */
bool split_sees_yaml(struct input *input);
/* Replaces the text with the next document, and returns its first line; or 0 at the end. */
int split_document(struct input *input, struct text *document);
/* Parses a document that starts on `line`, as JSON or else as YAML. An error names no file. */
struct node *split_parse(const char *text, int line, struct error *error);
bool split_has_marker(const char *document); /* Whether the text opens with --- or a directive. */

/* A spelling is a puzzle's document cut into its top-level keys, so that puzzles can be compared
 * and combined key by key. It owns its text until spelling_free. */

struct spelled_key {
    struct word name;
    char *lines; /* The key's lines of YAML. They are empty if the key is to be removed. */
};

typedef LIST(struct spelled_key) spelling;

spelling spelling_of(const struct puzzle *puzzle);
void spelling_free(spelling *keys);

const char *spelling_lines(const spelling *keys, const char *name); /* Empty if it is missing. */
bool spelling_has(const spelling *keys, const char *name);
void spelling_set(spelling *keys, const char *name, const char *lines);
/* Returns the keys that must be set in `before` to make it `after`. */
spelling spelling_changes(const spelling *before, const spelling *after);
/* Builds a puzzle from YAML keys, for the caller to free; NULL if they are invalid. */
struct puzzle *spelling_read(const spelling *keys);
/* Parses a whole YAML document into a puzzle for the caller to free; NULL if it is invalid. */
struct puzzle *spelling_parse(const char *document);

/* These change one document as it stands in a file, in its own style, and leave every comment and
 * every other key as they were. They check nothing: rewrite.h reads the result back. */

/* Adds, replaces or removes one key. A new one follows the keys that come before it in `order`. */
void splice_key(struct text *document, const struct spelled_key *key, const spelling *order);
/* Adds lines of comment at the end, unless the document is JSON, which has none. */
void splice_remarks(struct text *document, const char *lines);

#endif
