/* splice.h: changes to one YAML document as it stands in a file, in its own style, that leave every
 * comment and every other key as they were. Nothing here is checked: rewrite.h reads it back. */
#ifndef FORMATS_YAML_SPLICE_H
#define FORMATS_YAML_SPLICE_H

#include "formats/yaml/document.h"

/* Adds, replaces or removes one key. A new one follows the keys that come before it in `order`. */
void splice_key(struct text *document, const struct spelled_key *key, const spelling *order);
/* Adds lines of comment at the end, unless the document is JSON, which has none. */
void splice_remarks(struct text *document, const char *lines);

#endif
