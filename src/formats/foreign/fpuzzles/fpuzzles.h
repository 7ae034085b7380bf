/* fpuzzles.h: the JSON of f-puzzles, bare or packed into a link to f-puzzles or SudokuPad. What a
 * reader does not understand goes into the puzzle's `unread`, with a warning. */
#ifndef FORMATS_FOREIGN_FPUZZLES_FPUZZLES_H
#define FORMATS_FOREIGN_FPUZZLES_FPUZZLES_H

#include "formats/text/reader.h"
#include "formats/yaml/tree.h"

bool fpuzzles_read_link(struct reader *reader, const char *line);
/* Recognises links that do not hold their puzzle's rules, such as short links, and fails with
 * advice. */
bool fpuzzles_refuse_link(struct reader *reader, const char *line);

bool fpuzzles_is_json(const struct node *map);
/* Leaves a puzzle or an error in the reader. */
void fpuzzles_read_json(struct reader *reader, const struct node *map);

/* These are the functions of a `struct writer`. They put every rule in words after the setter's
 * own, and reading removes those words again. Constraints are read back in the order of the
 * format's keys. */
bool fpuzzles_write_link(const struct puzzle *puzzle, struct text *out, struct error *error);
bool sudokupad_write_link(const struct puzzle *puzzle, struct text *out, struct error *error);
bool fpuzzles_write_json(const struct puzzle *puzzle, struct text *out, struct error *error);
/* These return true, and fill the warning, if the site cannot open the puzzle or check all its
 * rules. */
bool sudokupad_warns(const struct puzzle *puzzle, struct error *warning);
bool fpuzzles_warns(const struct puzzle *puzzle, struct error *warning);

/* A link is packed as by the JavaScript library LZ-String, in its base64 form. */

/* Adds the packed form of ASCII text, which must not be empty. */
void lz_string_pack(const char *ascii, struct text *out);

/* Adds the text as UTF-8, if that takes at most `limit` bytes. The data marks its own end, and
 * whatever follows that is ignored. A space in it stands for a plus sign. */
bool lz_string_unpack(const char *data, int limit, struct text *out, struct error *error);

#endif
