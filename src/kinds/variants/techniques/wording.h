/* wording.h: the sentences of the techniques that work on ways, in each constraint's own words.
 * They give ways->known as the evidence. */
#ifndef KINDS_VARIANTS_TECHNIQUES_WORDING_H
#define KINDS_VARIANTS_TECHNIQUES_WORDING_H

#include "kinds/variants/techniques/tables.h"

/* Says that the cells can hold only the digits of ways->left. */
void say_what_fits(struct reasoning *state, struct ways *ways);
void say_nothing_fits(struct reasoning *state, struct ways *ways);
/* `held` has, for each cell, the needed digits of which it is one of the places. */
void say_digits_are_needed(struct reasoning *state, struct ways *ways, const value_set *held);

/* The rest are phrases for any technique's sentence. */

/* Each widens a set within `all`: to every digit from its least up, to every digit from its
 * greatest down, or to every digit of its parities. */
value_set digits_at_least(value_set digits, value_set all);
value_set digits_at_most(value_set digits, value_set all);
value_set digits_of_parity(value_set digits, value_set all);
slot_value last_of(value_set numbers);

struct word noun_for(const char *noun, int count); /* "box", "boxes" */
/* Adds "rows 1 to 3", or "boxes 1 and 4". */
void spell_houses(const struct puzzle *puzzle, enum house_shape shape, value_set numbers,
                  struct text *out);
/* Adds "1+5 or 2+4". A dash stands between digits whose order matters. */
void spell_lists(const struct row_set *lists, const char *between, struct text *out);

#endif
