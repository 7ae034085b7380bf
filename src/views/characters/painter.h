/* painter.h: the canvas of characters, which serves the terminal and plain text alike. With 256
 * colours it draws the clues' real shapes, and otherwise plain letters stand for them. */
#ifndef VIEWS_CHARACTERS_PAINTER_H
#define VIEWS_CHARACTERS_PAINTER_H

#include "views/characters/layout.h"

/* Draws the layout's window of a scene, with its labels and its cursor. Returns false if some
 * clue found no room, and so its cells have MORE_SIGN. */
bool scene_paint(const struct scene *scene, const struct layout *layout, struct sheet *sheet);

/* Returns one character in a flag's brackets, to show in a legend. */
struct word flag_sample(const struct puzzle *puzzle, enum flag flag, const char *middle);

struct sample constraint_sample(const struct sheet *sheet, const struct puzzle *puzzle,
                                const struct constraint *constraint);

/* A black dot is bright on a dark terminal, so these rename dots by shape instead of colour. */
extern const struct synonym dot_synonyms[];

#define MORE_SIGN "+" /* It marks a cell that has more clues than fit in it. */

/* The ways a hint can mark a candidate. If a cell has no room for all, the earlier ones win. */
enum hint_mark {
    HINT_MARK_SUPPOSED,
    HINT_MARK_LOST,
    HINT_MARK_REMOVED,
    HINT_MARK_PATTERN,
    HINT_MARKS
};

struct hint_mark_look {
    const char *before, *after; /* The text written before and after the digits. */
    enum ink ink, background;
};
extern const struct hint_mark_look hint_mark_looks[HINT_MARKS];

value_set hint_mark_digits(struct hint_marks hint_marks, enum hint_mark hint_mark);

#endif
