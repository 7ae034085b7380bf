/* wording.h: the sentences of the techniques that work on ways, in each constraint's own words.
 * They give ways->known as the evidence. */
#ifndef KINDS_VARIANTS_TECHNIQUES_WORDING_H
#define KINDS_VARIANTS_TECHNIQUES_WORDING_H

#include "kinds/variants/techniques/tables.h"

/* That the cells can hold only ways->left. */
void say_what_fits(struct reasoning *state, struct ways *ways);
void say_nothing_fits(struct reasoning *state, struct ways *ways);
void say_digit_is_needed(struct reasoning *state, struct ways *ways, const int_list *holders,
                         slot_value digit);

#endif
