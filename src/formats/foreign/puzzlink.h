/* puzzlink.h: the two formats of puzz.link, pzv.jp and their mirrors: links that end in
 * ?TYPE/WIDTH/HEIGHT/BODY, and saved pzprv3 files, of which only the clues are read. */
#ifndef FORMATS_FOREIGN_PUZZLINK_H
#define FORMATS_FOREIGN_PUZZLINK_H

#include "formats/text/reader.h"

bool puzzlink_read(struct reader *reader, const char *line);
bool puzzlink_write(const struct puzzle *puzzle, struct text *out, struct error *error);

bool pzprv3_read(struct reader *reader, const char *line);
bool pzprv3_write(const struct puzzle *puzzle, struct text *out, struct error *error);
bool pzprv3_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                        struct error *error);

#endif
