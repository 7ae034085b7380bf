/* document.h: a puzzle as a YAML document, the format that holds everything. */
#ifndef FORMATS_DOCUMENT_H
#define FORMATS_DOCUMENT_H

#include "formats/tree.h"
#include "puzzle/puzzle.h"

/* The caller frees the puzzle. On failure it is NULL, and the error has the line but not the file.
 * `kind` stands in for a missing `kind:`, and may be NULL. Other keys are ignored. */
struct puzzle *document_read(const struct node *map, const struct kind *kind, struct error *error);

/* Adds the puzzle's keys. More may follow, through emitter.h. In a pack, write DOCUMENT_START
 * before each puzzle. */
void document_write(const struct puzzle *puzzle, struct text *out);
/* Adds the document that opens a pack. The note may be NULL. */
void document_write_pack(const char *name, const char *note, struct text *out);

#define DOCUMENT_START "---\n"

#endif
