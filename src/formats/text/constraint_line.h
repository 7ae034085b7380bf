/* constraint_line.h: a constraint as people type it: its name, its numbers and its cells, as in
 * "cage 8 r1c1..r1c3". clue_id_spell is the reverse. */
#ifndef FORMATS_TEXT_CONSTRAINT_LINE_H
#define FORMATS_TEXT_CONSTRAINT_LINE_H

#include "puzzle/puzzle.h"

/* Adds the line's constraint to the puzzle, or fails with the cause and adds nothing. */
bool constraint_line_read(struct puzzle *puzzle, const char *line, struct error *error);

/* Reads the words alone, and leaves it to puzzle_admit_constraint to say whether they go together.
 * On success the caller owns the constraint. */
bool constraint_line_parse(const struct puzzle *puzzle, const char *line,
                           struct constraint *constraint, struct error *error);

/* Whether a word plainly names a variant, as "thermos" and "Kropki dots" do. */
bool word_names_variant(const char *word);
/* Returns whichever of a key and its value names a variant, as in "thermos: ..." and
 * "type: killer"; or NULL. The value is NULL for a list or a mapping. */
const char *variant_named_by_key(const char *key, const char *value);
/* Fails, saying how our files state the variant that such a key or its value names. */
bool refuse_variant_key(const char *key, const char *value, struct error *error);

#endif
