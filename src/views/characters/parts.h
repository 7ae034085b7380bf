/* parts.h: what the files of the character painter share. Only painter.h, layout.h, plain.h and
 * sheet.h are for use outside this folder. */
#ifndef VIEWS_CHARACTERS_PARTS_H
#define VIEWS_CHARACTERS_PARTS_H

#include "views/characters/painter.h"

/* The state of drawing a board as text. It owns all but its scene, layout and sheet. */
struct painter {
    struct canvas canvas;
    const struct scene *scene;
    const struct layout *layout;
    struct sheet *sheet;
    struct caging *cages;
    struct meeting *meetings; /* For each point, the lines of a loop that meet there. */
    bool *is_shaded;          /* For each cell, whether the player has shaded it. */
    enum ink *fills;          /* The tint of each quarter of each character of the sheet. */
    bool cursor_is_disc;      /* A disc has been drawn in the cursor's colour. */
    bool hides_clues;         /* Some clue found no room. */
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

/* grid_lines.c draws the empty board: its grid lines and cages, or its points, and its labels. */
void paint_ruling(const struct painter *painter);
void paint_points(const struct painter *painter);
/* Writes the row numbers. The cursor's stands out, and a row with an error has a "!". */
void label_rows(const struct layout *layout, const struct scene *scene, struct sheet *sheet);
void label_columns(const struct layout *layout, const struct scene *scene, struct sheet *sheet);

/* shapes.c approximates the clues' shapes in characters. Thin lines are drawn at once. Filled
 * shapes are only recorded, until paint_fill puts them behind all that was drawn meanwhile. */
void sample_clues(struct painter *painter);
void sample_band(struct painter *painter, struct ends cells, enum ink tint);
void sample_swollen_bulb(struct painter *painter, int cell, enum hue hue);
void paint_fill(const struct painter *painter, struct point at);
enum ink band_tint(enum hue hue);
enum ink shade_tint(enum ink tint);

/* signs.c writes the parts of constraints that are text. */
void paint_signs(struct painter *painter);

/* notes.c writes every cell's pencil marks, with those that a hint adds. */
void paint_notes(const struct painter *painter);
bool slot_has_notes(const struct scene *scene, int slot);

/* flags.c draws what calls attention to a cell. */
void paint_colour(const struct painter *painter, int face);
void paint_region(const struct painter *painter);
void paint_step_numbers(const struct painter *painter);
void paint_flag(struct canvas *canvas, int cell, enum flag flag);
void paint_corner_flags(const struct painter *painter);
void paint_selection(const struct painter *painter);
void paint_cursor(const struct painter *painter);

#endif
