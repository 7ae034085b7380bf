/* hint_marks.h: what a hint says of candidates, its region and the numbers of its inferences, in
 * characters. All go over a board that is drawn already. */
#ifndef VIEWS_CHARACTERS_HINT_MARKS_H
#define VIEWS_CHARACTERS_HINT_MARKS_H

#include "views/characters/layout.h"

/* Where a cell has no room for all of them, the earlier ones show. */
enum hint_mark { HINT_MARK_SUPPOSED, HINT_MARK_LOST, HINT_MARK_REMOVED, HINT_MARK_PATTERN, HINT_MARKS };

struct hint_mark_look {
    const char *before, *after; /* The digits. */
    enum ink ink, background;
};
extern const struct hint_mark_look hint_mark_looks[HINT_MARKS];

value_set hint_mark_digits(struct hint_marks hint_marks, enum hint_mark hint_mark);

void hint_marks_paint_region(const struct scene *scene, const struct layout *layout,
                          struct sheet *sheet);
void hint_marks_paint_digits(const struct scene *scene, const struct layout *layout,
                          struct sheet *sheet);
/* Numbers that stand outside their cells go last, over rules and brackets. */
void hint_marks_paint_numbers(const struct scene *scene, const struct layout *layout,
                           struct sheet *sheet);

#endif
