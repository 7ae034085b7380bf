/* writer.h: the table of the text formats that a puzzle can be written in and read back from. */
#ifndef FORMATS_WRITER_H
#define FORMATS_WRITER_H

#include "puzzle/puzzle.h"

struct writer {
    const char *name;
    /* Adds whole lines. If the format cannot hold the puzzle's clues, it fails and adds nothing. */
    bool (*write)(const struct puzzle *puzzle, struct text *out, struct error *error);
    /* Optional. Given a puzzle that was written, it returns whether the format's own program will
     * have trouble with it, and fills the warning. */
    bool (*warns)(const struct puzzle *puzzle, struct error *warning);
    bool holds_variants, holds_solution;
    bool is_played_on_web; /* The format is for a web player, which may need the answer. */
    /* The format can hold the text of the rules, and the list of what was not read. */
    bool holds_words;
    /* Optional. Writes the puzzle together with a player's marks. */
    bool (*write_marks)(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                        struct error *error);
};

/* Fails if the format would drop the puzzle's regions, constraints or partly read rules. */
bool writer_holds(const struct writer *writer, const struct puzzle *puzzle, struct error *error);
/* Calls the writer's `write`, if writer_holds says that the format can hold the puzzle. */
bool writer_write(const struct writer *writer, const struct puzzle *puzzle, struct text *out,
                  struct error *error);

extern const struct writer writers[]; /* YAML first, and ended by a NULL name. */
#define YAML_WRITER (&writers[0])

const struct writer *writer_named(const char *name); /* In any letter case; or NULL. */

#endif
