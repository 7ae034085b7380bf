#include "views/characters/painter.h"

#include <string.h>

#include "puzzle/kind.h"
#include "views/characters/parts.h"

/* The lines that meet at a point. */
struct meeting {
    unsigned exits, heavy_exits; /* A bit for each direction. */
    enum ink heavy_ink, other_ink;
    enum stroke stroke; /* Of the lines that are not heavy: light, if they differ. */
    bool has_first, has_second;
};

static void paint_grid(struct canvas *canvas, enum grid_style style)
{
    struct painter *painter = painter_of(canvas);
    if (style != GRID_CELLS) {
        ruling_draw_points(painter->layout, painter->sheet);
        colours_paint_tints(painter->scene, painter->layout, painter->sheet);
        return;
    }
    struct cages cages = cages_of(painter->scene->puzzle);
    ruling_draw_cells(painter->layout, &cages, painter->sheet);
    if (painter->layout->space_needed.marked)
        variant_paint(painter->scene, &cages, painter->layout, painter->sheet);
    cages_free(&cages);
    colours_paint_tints(painter->scene, painter->layout, painter->sheet);
}

/* The characters between the ends of an edge. The compact scale has none down. */
static struct rect edge_rect(const struct layout *layout, struct ends ends)
{
    struct point from = layout_point(layout, ends.first), to = layout_point(layout, ends.second);
    if (from.y == to.y)
        return (struct rect){from.x + 1, from.y, to.x - from.x - 1, 1};
    return (struct rect){from.x, from.y + 1, 1, to.y - from.y - 1};
}

static enum stroke stroke_of(enum ink ink)
{
    if (ink == INK_FIRST || ink == INK_HINT)
        return STROKE_DOUBLE;
    if (ink == INK_SECOND || ink == INK_TRIAL)
        return STROKE_DOTTED;
    return ink == INK_INTENDED || ink == INK_SETTLED ? STROKE_LIGHT : STROKE_HEAVY;
}

static void join(struct meeting *meeting, enum direction exit, enum ink ink)
{
    enum stroke stroke = stroke_of(ink);
    meeting->exits |= 1U << exit;
    meeting->has_first |= ink == INK_FIRST;
    meeting->has_second |= ink == INK_SECOND;
    if (stroke == STROKE_HEAVY) {
        meeting->heavy_exits |= 1U << exit;
        meeting->heavy_ink = ink;
        return;
    }
    bool agrees = meeting->stroke == STROKE_HEAVY || meeting->stroke == stroke;
    meeting->stroke = agrees ? stroke : STROKE_LIGHT;
    meeting->other_ink = ink;
}

static void meet(struct painter *painter, int point, enum direction exit, enum ink ink)
{
    struct meeting *meeting = &painter->meetings[point];
    join(meeting, exit, ink);
    enum stroke stroke = meeting->stroke;
    unsigned exits = meeting->exits;
    if (painter->layout->gap == 0) {
        /* Here the centres are all that shows of a line down, and double ones have no ends. */
        stroke = stroke == STROKE_HEAVY ? STROKE_HEAVY : STROKE_LIGHT;
    } else if (meeting->has_first && meeting->has_second) {
        /* Two solutions would meet in a tangle, so only what they share is drawn. */
        stroke = STROKE_HEAVY;
        exits = meeting->heavy_exits;
    }
    ink = stroke == STROKE_HEAVY ? meeting->heavy_ink : meeting->other_ink;
    struct point at = layout_point(painter->layout, point);
    sheet_put(painter->sheet, at.x, at.y, stroke_shape(stroke, exits), exits ? ink : INK_GRID);
}

static void paint_line(struct canvas *canvas, int edge, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct ends ends = grid_edge_ends(puzzle_points(layout->puzzle), edge);
    bool down = edge >= grid_edges_across(puzzle_points(layout->puzzle));
    enum direction forth = down ? SOUTH : EAST, back = down ? NORTH : WEST;
    sheet_fill(painter->sheet, edge_rect(layout, ends),
               stroke_shape(stroke_of(ink), down ? EXITS_DOWN : EXITS_ACROSS), ink);
    meet(painter, ends.first, forth, ink);
    meet(painter, ends.second, back, ink);
}

static void paint_cross(struct canvas *canvas, int edge, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct rect rect = edge_rect(layout, grid_edge_ends(puzzle_points(layout->puzzle), edge));
    if (rect.height == 0)
        return;
    int x = rect.x + rect.width / 2, y = rect.y + (rect.height - 1) / 2;
    uint32_t code = ink == INK_HINT ? 'X' : ink == INK_FOCUS ? L'⊗' : L'×';
    sheet_put(painter->sheet, x, y, code, ink == INK_MARK || ink == INK_SHARED ? INK_NOTE : ink);
    if (ink == INK_TRIAL)
        sheet_put(painter->sheet, x + (layout->gap > 0), y, '?', ink);
}

/* Where that space is a cell with a clue, there is room for one letter before the clue. */
static void paint_corner(struct canvas *canvas, int point, const char *text, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    if (layout->grid == GRID_CORNERS) {
        struct size points = puzzle_points(layout->puzzle);
        int cell = puzzle_point_cell(layout->puzzle, point - points.columns - 1);
        struct point at = layout_centre(layout, cell);
        if (painter->scene->clues[cell] != NO_CLUE)
            sheet_put(painter->sheet, at.x - 1, at.y, (uint32_t)text[0], ink);
        else
            sheet_write(painter->sheet, at.x - (int)strlen(text) / 3, at.y, text, ink);
    } else if (layout->gap > 0) {
        struct point at = layout_crossing(layout, point, (struct offset){-1, -1});
        sheet_write(painter->sheet, at.x - (int)strlen(text) / 3, at.y, text, ink);
    }
}

static void paint_pearl(struct canvas *canvas, int cell, bool black, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct point at = layout_centre(layout, cell);
    sheet_put(painter->sheet, at.x, at.y, black ? L'●' : L'○', ink);
    /* With no room for the line from one pearl down to the next, the upper is underlined. */
    int below = grid_step(layout->puzzle->size, cell, SOUTH);
    if (layout->gap == 0 && painter->meetings[cell].exits & 1U << SOUTH &&
        layout->puzzle->clues[below] != NO_CLUE)
        sheet_at(painter->sheet, at.x, at.y)->background = INK_LINK;
}

static void mark_trial(struct painter *painter, int cell, enum ink ink)
{
    struct rect rect = beside_text(painter->layout, cell);
    if (ink == INK_TRIAL)
        sheet_put(painter->sheet, rect.x + rect.width - 1, rect.y, '?', ink);
}

static void paint_shade(struct canvas *canvas, int cell, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    struct rect rect = layout_cell(painter->layout, cell);
    if (ink == INK_FIRST || ink == INK_SECOND) {
        int width = (rect.width + 1) / 2;
        rect = (struct rect){rect.x + (ink == INK_SECOND ? rect.width - width : 0), rect.y, width,
                             rect.height};
        sheet_fill(painter->sheet, rect, L'░', ink);
        return;
    }
    enum ink background = ink == INK_TRIAL ? INK_TRIAL_SHADE : INK_SHADE;
    sheet_fill(painter->sheet, rect, L'░', INK_GRAIN);
    sheet_set_background(painter->sheet, rect, background);
    mark_trial(painter, cell, ink);
}

static void paint_ring(struct canvas *canvas, int cell, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    if (painter->layout->scale == SCALE_COMPACT) {
        sheet_set_background(painter->sheet, layout_cell(painter->layout, cell), INK_LINK);
    } else {
        struct rect rect = beside_text(painter->layout, cell);
        sheet_put(painter->sheet, rect.x, rect.y, '(', ink);
        sheet_put(painter->sheet, rect.x + rect.width - 1, rect.y, ')', ink);
    }
    mark_trial(painter, cell, ink);
}

static void divide_halves(struct painter *painter, int cell)
{
    struct point at = layout_centre(painter->layout, cell);
    if (painter->layout->cell_height != 2)
        sheet_put(painter->sheet, at.x, at.y, '/', INK_GRID);
}

static void paint_text(struct canvas *canvas, int cell, enum part part, const char *text,
                       enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct rect rect = layout_part(layout, cell, part), sides = beside_text(layout, cell);
    int length = MIN((int)strlen(text), rect.width), y = rect.y + (rect.height - 1) / 2;
    int x = length > layout->text_width ? sides.x : sides.x + sides.width - 1 - length;
    if (part != PART_WHOLE) {
        int middle = layout_centre(layout, cell).x;
        x = part == PART_FIRST_HALF ? middle - length : middle + 1;
        divide_halves(painter, cell);
    }
    /* With no room beside it, a number gives way to its cell's shading. */
    if (layout->scale == SCALE_COMPACT && sheet_at(painter->sheet, x, y)->ink == INK_GRAIN)
        return;
    for (int i = 0; i < length; i++)
        sheet_put(painter->sheet, x + i, y, text[i] == '.' ? L'·' : (uint32_t)text[i], ink);
    mark_trial(painter, cell, ink);
}

/* Clears the backdrop, and returns what is left of the rectangle between any fixed glyphs. */
static struct rect room_for_notes(struct sheet *sheet, struct rect rect)
{
    int left = 0, right = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        int x = i % rect.width;
        struct glyph *glyph = sheet_at(sheet, rect.x + x, rect.y + i / rect.width);
        if (glyph_is_backdrop(glyph) || glyph->ink == INK_GRID)
            glyph->code = ' ';
        else if (glyph->fixed && 2 * x < rect.width)
            left = MAX(left, x + 1);
        else if (glyph->fixed)
            right = MAX(right, rect.width - x);
    }
    return (struct rect){rect.x + left, rect.y, MAX(rect.width - left - right, 1), rect.height};
}

/* Between clues, two lines of notes have no more room than the lower line has alone. */
static void paint_notes(struct canvas *canvas, int cell, enum part part, struct pencil_marks notes)
{
    struct painter *painter = painter_of(canvas);
    const struct scene *scene = painter->scene;
    struct rect whole = layout_part(painter->layout, cell, part);
    if (scene->colours && scene->colours[cell] != NO_COLOUR && part == PART_WHOLE)
        whole.width -= layout_keeps_column_for_colour(painter->layout);
    struct rect rect = room_for_notes(painter->sheet, whole);
    if (part != PART_WHOLE)
        divide_halves(painter, cell);
    if (rect.height == 2 && rect.width < 3)
        rect = (struct rect){whole.x, whole.y + 1, whole.width, 1};
    notes_paint(painter->sheet, rect, notes, scene->puzzle->size.rows);
}

static void paint_colour(struct canvas *canvas, int cell)
{
    struct painter *painter = painter_of(canvas);
    colours_paint_letter(painter->scene, painter->layout, painter->sheet, cell);
}

/* The part of the sheet that is both the board's and within the clip. */
static struct rect board_clip(const struct layout *layout, struct rect clip)
{
    int x = MAX(clip.x, layout->top_left.x + layout->margin);
    int y = MAX(clip.y, layout->top_left.y + layout->label_rows);
    int right = MIN(clip.x + clip.width, layout->top_left.x + layout_width(layout));
    int bottom = MIN(clip.y + clip.height, layout->top_left.y + layout_height(layout));
    return (struct rect){x, y, right - x, bottom - y};
}

void scene_paint(const struct scene *scene, const struct layout *layout, struct sheet *sheet)
{
    struct painter painter = {
        .canvas = {.window = layout->window,
                   .grid = paint_grid,
                   .line = paint_line,
                   .shade = paint_shade,
                   .pearl = paint_pearl,
                   .text = paint_text,
                   .cross = paint_cross,
                   .ring = paint_ring,
                   .notes = paint_notes,
                   .corner = paint_corner,
                   .colour = paint_colour,
                   .flag = paint_flag},
        .scene = scene,
        .layout = layout,
        .sheet = sheet,
        .meetings = NEW(struct meeting, grid_cells(puzzle_points(scene->puzzle))),
    };
    struct rect clip = sheet_clip(sheet, board_clip(layout, sheet->clip));
    scene_draw(scene, &painter.canvas);
    hint_marks_paint_region(scene, layout, sheet);
    paint_corner_flags(&painter, scene);
    hint_marks_paint_digits(scene, layout, sheet);
    paint_selection(&painter, scene);
    if (scene->cursor != NOWHERE)
        paint_cursor(&painter, scene);
    for (int cell = 0; scene->lit_stays && scene->lit && cell < puzzle_cells(scene->puzzle); cell++)
        if (layout_shows(layout, cell))
            notes_stress_lit(sheet, layout_cell(layout, cell));
    sheet_clip(sheet, clip);
    ruling_draw_labels(layout, scene, sheet);
    hint_marks_paint_numbers(scene, layout, sheet);
    free(painter.meetings);
}
