/* writer.h: the table of the text formats that a puzzle can be written in and read back from. */
#ifndef FORMATS_WRITER_H
#define FORMATS_WRITER_H

#include "puzzle/puzzle.h"

struct writer {
    const char *name;
    /* Adds whole lines; or nothing, failing, if the format cannot hold the puzzle's clues. */
    bool (*write)(const struct puzzle *puzzle, struct text *out, struct error *error);
    /* May be NULL. Says whether there is something to know before the text goes to the format's own
     * program, and what. For a puzzle that was written. */
    bool (*warns)(const struct puzzle *puzzle, struct error *warning);
    bool holds_variants, holds_solution;
    bool holds_words; /* The text of the rules, and what was not read. */
    /* May be NULL. As `write`, with a player's marks as well. */
    bool (*write_marks)(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                        struct error *error);
};

/* As its `write`, but a format that would drop regions, constraints or rules that were not read
 * refuses. */
bool writer_write(const struct writer *writer, const struct puzzle *puzzle, struct text *out,
                  struct error *error);

/* Likewise, as its `write_marks`. */
bool writer_write_marks(const struct writer *writer, const struct puzzle *puzzle,
                        const slot_value *marks, struct text *out, struct error *error);

extern const struct writer writers[]; /* YAML first, and ended by a NULL name. */
#define YAML_WRITER (&writers[0])

const struct writer *writer_named(const char *name); /* In any letter case; or NULL. */

#endif
