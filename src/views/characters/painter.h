/* painter.h: the canvas of characters, which serves the terminal and plain text alike. Whatever
 * colour adds, the characters say alone. */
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

#endif
