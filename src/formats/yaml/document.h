/* document.h: a puzzle as a YAML document, the format that holds everything. */
#ifndef FORMATS_YAML_DOCUMENT_H
#define FORMATS_YAML_DOCUMENT_H

#include "formats/yaml/tree.h"
#include "puzzle/puzzle.h"

/* The caller frees the puzzle. On failure it is NULL, and the error has the line but not the file.
 * `kind` stands in for a missing `kind:`, and may be NULL. Other keys are ignored. */
struct puzzle *document_read(const struct node *map, const struct kind *kind, struct error *error);

/* Adds the puzzle's keys. More may follow, through emitter.h. */
void document_write(const struct puzzle *puzzle, struct text *out);
/* The same, after the line that parts the documents of a pack. */
void document_write_in_pack(const struct puzzle *puzzle, struct text *out);
/* Adds the document that opens a pack. The note may be NULL. */
void document_write_pack(const char *name, const char *note, struct text *out);

#define DOCUMENT_START "---\n"
#define DOCUMENT_FORMAT "yaml"
#define STATED_GRADE_KEY "stated_grade" /* What --json calls a document's grade. */
#define UNREAD_WARNING "not understood: %.280s"

/* The keys that describe a puzzle, in the order in which they are written. */
enum document_key {
    KEY_OF_VERSION,
    KEY_OF_KIND,
    KEY_OF_TITLE,
    KEY_OF_AUTHOR,
    KEY_OF_SOURCE,
    KEY_OF_NOTE,
    KEY_OF_RULES,
    KEY_OF_UNREAD,
    KEY_OF_ALL_RULES_STATED,
    KEY_OF_GRADE,
    KEY_OF_SYMMETRY,
    KEY_OF_BOX,
    KEY_OF_ORIGIN,
    KEY_OF_GRID,
    KEY_OF_REGIONS,
    KEY_OF_CONSTRAINTS,
    KEY_OF_SOLUTION,
    KEY_OF_CLUE_PATTERN,
    DOCUMENT_KEYS
};

const char *document_key_name(enum document_key key);
bool document_key_holds_variant(enum document_key key); /* Regions or constraints. */
/* Adds nothing if the puzzle has no use for the key. */
void document_write_key(const struct puzzle *puzzle, enum document_key key, struct text *out);
/* Fails, with a cause fit for a warning, if document_read would ignore a value of the mapping,
 * or the value tells of something unread. `kind` is that of the puzzle, or NULL if it could not be
 * read. */
bool document_check_key(const struct node *value, const struct kind *kind, struct error *error);
/* Whether a key is ours, one that --json reports, or one that document_read refuses as a variant.
 */
bool document_knows_key(const struct node *value);
/* These fail if a key is given twice in different letter cases, or if one names a variant that the
 * puzzle would be read without. */
bool document_check_repeats(const struct node *map, struct error *error);
bool document_check_variants(const struct node *map, const struct kind *kind, struct error *error);
/* Whether a value's key names a variant, and the value is neither empty nor false. */
bool document_names_variant(const struct node *value);

/* Only a variant is written as the newest version, so that releases that would misread it refuse.
 */
enum { DOCUMENT_VERSION = 2 };

#endif
