#include "views/characters/parts.h"

const char *colour_name(int colour)
{
    static const char *const names[COLOURS + 1] = {"none", "blue",   "yellow", "green",
                                                   "red",  "violet", "cyan"};
    return names[colour];
}

enum ink colour_tint(int colour)
{
    return colour == NO_COLOUR ? INK_PLAIN : (enum ink)(INK_COLOUR_1 + colour - 1);
}

/* A compact board has only the column beside a point. */
struct rect face_rect(const struct layout *layout, int face)
{
    if (layout->grid != GRID_POINTS)
        return layout_cell(layout, face);
    struct point at = layout_centre(layout, face);
    return (struct rect){at.x + 1, at.y + (layout->gap > 0), layout->cell_width,
                         MAX(layout->gap, 1)};
}

static bool has_colour(const struct scene *scene, int face, int colour)
{
    return face != NOWHERE && scene->colours[face] == colour;
}

/* Faces of one colour run together, so that the inside of a loop is one patch. */
static void join_faces(const struct scene *scene, struct rect rect, int face, struct sheet *sheet)
{
    struct size size = scene->puzzle->size;
    int colour = scene->colours[face];
    bool east = has_colour(scene, grid_step(size, face, EAST), colour);
    bool south = has_colour(scene, grid_step(size, face, SOUTH), colour);
    bool both =
        east && south && has_colour(scene, grid_move(size, face, (struct offset){1, 1}), colour);
    sheet_set_background(sheet,
                         (struct rect){rect.x + rect.width, rect.y, east, rect.height + both},
                         colour_tint(colour));
    sheet_set_background(sheet, (struct rect){rect.x, rect.y + rect.height, rect.width, south},
                         colour_tint(colour));
}

/* The tints of cages would be taken for the player's, and the rules show cages well enough. */
static void drop_cage_tints(struct sheet *sheet, struct rect rect)
{
    for (int i = 0; i < rect.width * rect.height; i++) {
        enum ink *background =
            &sheet_at(sheet, rect.x + i % rect.width, rect.y + i / rect.width)->background;
        if (*background >= INK_CAGE_1 && *background < INK_CAGE_1 + CAGE_TINTS)
            *background = INK_PLAIN;
    }
}

void colours_paint_tints(const struct scene *scene, const struct layout *layout,
                         struct sheet *sheet)
{
    if (!scene->colours)
        return;
    drop_cage_tints(sheet, layout_grid(layout));
    for (int face = 0; face < puzzle_cells(scene->puzzle); face++) {
        if (scene->colours[face] == NO_COLOUR || !layout_shows(layout, face))
            continue;
        sheet_set_background(sheet, face_rect(layout, face), colour_tint(scene->colours[face]));
        if (layout->grid != GRID_CELLS && layout->gap > 0)
            join_faces(scene, face_rect(layout, face), face, sheet);
    }
}

static bool can_spare(const struct glyph *glyph)
{
    return glyph->code == ' ' || glyph->ink == INK_GRAIN || glyph_is_backdrop(glyph);
}

/* In the middle of a face between lines. In a cell it is at the bottom right, or on the rule there.
 */
void colours_paint_letter(const struct scene *scene, const struct layout *layout,
                          struct sheet *sheet, int face)
{
    int colour = scene->colours ? scene->colours[face] : NO_COLOUR;
    if (colour == NO_COLOUR)
        return;
    struct rect rect = face_rect(layout, face);
    bool in_cell = layout->grid != GRID_POINTS;
    struct point at = {rect.x + (in_cell ? rect.width - 1 : rect.width / 2),
                       rect.y + rect.height - 1};
    struct glyph *glyph = sheet_at(sheet, at.x, at.y);
    if (in_cell && !can_spare(glyph))
        glyph = sheet_at(sheet, ++at.x, at.y);
    if (can_spare(glyph) || (in_cell && (glyph->ink == INK_GRID || glyph->ink == INK_BORDER)))
        *glyph = (struct glyph){.code = (uint32_t)colour_name(colour)[0],
                                .ink = INK_COLOUR_LETTER,
                                .background = colour_tint(colour)};
}
