/* painter.h: the canvas of characters, which serves the terminal and plain text alike. It never
 * relies on colour: the characters alone say all that the colours do. */
#ifndef VIEWS_CHARACTERS_PAINTER_H
#define VIEWS_CHARACTERS_PAINTER_H

#include "views/characters/layout.h"

/* Draws the layout's window of a scene, with its labels and its cursor. */
void scene_paint(const struct scene *scene, const struct layout *layout, struct sheet *sheet);

/* For legends: how a flag looks round one character, and the background under it. */
struct word flag_sample(const struct puzzle *puzzle, enum flag flag, const char *middle);
enum ink flag_background(enum flag flag);
/* A flag may be scrolled out of sight, or find no room on a compact board. */
bool flag_is_drawn(const struct puzzle *puzzle, enum flag flag, const struct sheet *sheet);

/* A few characters that show in a legend how the board draws a constraint. */
struct sample {
    struct word text;
    enum ink ink;
};

struct sample constraint_sample(const struct puzzle *puzzle, const struct constraint *constraint);

#define MORE_SIGN "+" /* It marks a cell that has more clues than fit in it. */

/* A colour that the player gives a cell is a tint and a letter, so it shows in monochrome. */
const char *colour_name(int colour); /* Its initial is the letter. */
enum ink colour_tint(int colour);

/* What a hint can say of a candidate. If a cell has no room for all, the earlier ones are shown. */
enum hint_mark {
    HINT_MARK_SUPPOSED,
    HINT_MARK_LOST,
    HINT_MARK_REMOVED,
    HINT_MARK_PATTERN,
    HINT_MARKS
};

struct hint_mark_look {
    const char *before, *after; /* They are written round the digits. */
    enum ink ink, background;
};
extern const struct hint_mark_look hint_mark_looks[HINT_MARKS];

value_set hint_mark_digits(struct hint_marks hint_marks, enum hint_mark hint_mark);

#endif
