/* painter_state.h: the inside of the painter, shared by painter.c, which draws the marks, and
 * flags.c, which encloses and tints cells. A painter borrows all that it points to. */
#ifndef VIEWS_CHARACTERS_PAINTER_STATE_H
#define VIEWS_CHARACTERS_PAINTER_STATE_H

#include "views/characters/painter.h"

struct painter {
    struct canvas canvas;
    const struct scene *scene;
    const struct layout *layout;
    struct sheet *sheet;
    struct meeting *meetings;
    bool at_cursor; /* All else has been drawn. */
};

static inline struct painter *painter_of(struct canvas *canvas)
{
    return (struct painter *)canvas;
}

/* The columns on either side of a cell's text; in the compact scale, they are between cells. */
static inline struct rect beside_text(const struct layout *layout, int cell)
{
    struct rect rect = layout_cell(layout, cell);
    int x = rect.x + (rect.width - layout->text_width) / 2 - 1;
    return (struct rect){x, layout_centre(layout, cell).y, layout->text_width + 2, 1};
}

void paint_flag(struct canvas *canvas, int cell, enum flag flag);
void paint_corner_flags(struct painter *painter, const struct scene *scene);
void paint_selection(struct painter *painter, const struct scene *scene);
void paint_cursor(struct painter *painter, const struct scene *scene);

#endif
