/* techniques.h: the techniques that variants add to those of houses, and the ladder of them all. */
#ifndef KINDS_VARIANTS_TECHNIQUES_TECHNIQUES_H
#define KINDS_VARIANTS_TECHNIQUES_TECHNIQUES_H

#include "kinds/variants/techniques/tables.h"

enum { MOST_CELLS_OF_45 = 4 };

look_function find_plain_fit, find_easy_fit, find_medium_fit, find_any_fit, find_need;
look_with_function find_45; /* Its argument is the most empty cells that the sum may have. */
look_function find_leftovers, find_linked;
survey_function list_groups;
extern const struct sites bands, whole_board;

extern const struct ladder variant_ladder;

#endif
