/* emitter.h: writes the keys of one YAML mapping to the end of a text, quoting whatever needs it.
 * It writes no document markers, so its keys may follow those of document_write or another emitter.
 *
 * In each call `key` is NULL for an item of a list. */
#ifndef FORMATS_YAML_EMITTER_H
#define FORMATS_YAML_EMITTER_H

#include "base/text.h"

struct emitter;

enum nesting { NEST_MAP, NEST_LIST, NEST_INLINE_MAP /* {a: 1} */ };

struct emitter *emitter_new(struct text *out); /* Borrows the text until emitter_finish. */
void emitter_finish(struct emitter *emitter);  /* Completes the text, and frees the emitter. */

/* Several lines become a | block. NULL writes nothing, not even the key. */
void emit_text(struct emitter *emitter, const char *key, const char *text);
void emit_number(struct emitter *emitter, const char *key, uint64_t number);
void emit_flag(struct emitter *emitter, const char *key, bool is_set); /* Left out unless set. */
void emit_open(struct emitter *emitter, const char *key, enum nesting nesting);
void emit_close(struct emitter *emitter);

#endif
