/* json.h: writes a line of JSON to the end of a text, putting in the commas. In each call `key` is
 * NULL for an item of a list. */
#ifndef FORMATS_YAML_JSON_H
#define FORMATS_YAML_JSON_H

#include "puzzle/puzzle.h"

/* Opens the line's object and, unless `puzzle` is NULL, writes the puzzle's keys in it. */
void json_begin(struct text *out, const struct puzzle *puzzle);
void json_end(struct text *out);

void json_open_object(struct text *out, const char *key);
void json_close_object(struct text *out);
void json_open_list(struct text *out, const char *key);
void json_close_list(struct text *out);

void json_text(struct text *out, const char *key, const char *string); /* NULL is null. */
void json_number(struct text *out, const char *key, uint64_t number);
void json_bool(struct text *out, const char *key, bool value);
void json_literal(struct text *out, const char *key, const char *literal); /* It is JSON already. */
void json_lines(struct text *out, const char *key, const char *lines);     /* A list of strings. */
/* Writes the rows of the marks or, if they are NULL, of the clues. */
void json_grid(struct text *out, const char *key, const struct puzzle *puzzle,
               const slot_value *marks);
void json_clue_ids(struct text *out, const char *key, const struct puzzle *puzzle,
                   const int_list *ids);

#endif
