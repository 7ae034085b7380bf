#include "views/characters/painter.h"

#include <string.h>

#include "views/characters/parts.h"

enum { EXITS_DOWN = 1U << NORTH | 1U << SOUTH, EXITS_ACROSS = 1U << EAST | 1U << WEST };

/* The lines that meet at a point. */
struct meeting {
    unsigned exits, heavy_exits; /* A bit for each direction. */
    enum ink heavy_ink, other_ink;
    enum stroke stroke; /* The style of the lines that are not heavy; light if they differ. */
    bool has_first, has_second;
};

/* Draws all that lies under the marks. Notes come last, since they flow round everything else. */
static void paint_grid(struct canvas *canvas, enum grid_style style)
{
    struct painter *painter = painter_of(canvas);
    (style == GRID_CELLS ? paint_ruling : paint_points)(painter);
    if (painter->layout->space_needed.marked)
        paint_signs(painter);
    const int *colours = painter->scene->colours;
    for (int face = 0; colours && face < puzzle_cells(painter->scene->puzzle); face++)
        if (colours[face] != NO_COLOUR && layout_shows(painter->layout, face))
            paint_colour(painter, face);
    paint_region(painter);
    paint_notes(painter);
}

/* Returns the character for a line that leaves by those exits, which have a bit for each direction,
 * or "·" if there is no such character. */
static uint32_t stroke_shape(enum stroke stroke, unsigned exits)
{
    static const wchar_t *const shapes[] = {
        [STROKE_HEAVY] = L"·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
        [STROKE_LIGHT] = L"·╵╶╰╷│╭├╴╯─┴╮┤┬┼",
        [STROKE_DOUBLE] = L"···╚·║╔╠·╝═╩╗╣╦╬",
        [STROKE_DOTTED] = L"·╵╶╰╷┆╭├╴╯┄┴╮┤┬┼",
    };
    return (uint32_t)shapes[stroke][exits];
}

/* Returns the rectangle between an edge's ends. It is empty for a compact vertical edge. */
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

/* Adds a line to those that meet at a point, and draws the point anew. */
static void meet(struct painter *painter, int point, enum direction exit, enum ink ink)
{
    struct meeting *meeting = &painter->meetings[point];
    meeting->exits |= 1U << exit;
    meeting->has_first |= ink == INK_FIRST;
    meeting->has_second |= ink == INK_SECOND;
    if (stroke_of(ink) == STROKE_HEAVY) {
        meeting->heavy_exits |= 1U << exit;
        meeting->heavy_ink = ink;
    } else {
        bool agrees = meeting->stroke == STROKE_HEAVY || meeting->stroke == stroke_of(ink);
        meeting->stroke = agrees ? stroke_of(ink) : STROKE_LIGHT;
        meeting->other_ink = ink;
    }
    enum stroke stroke = meeting->stroke;
    unsigned exits = meeting->exits;
    if (painter->layout->gap == 0) {
        /* Here a vertical line shows only at its points, and double lines have no end glyphs. */
        stroke = stroke == STROKE_HEAVY ? STROKE_HEAVY : STROKE_LIGHT;
    } else if (meeting->has_first && meeting->has_second) {
        /* Two solutions would meet in a tangle, so only what they share is drawn. */
        stroke = STROKE_HEAVY;
        exits = meeting->heavy_exits;
    }
    ink = stroke == STROKE_HEAVY ? meeting->heavy_ink : meeting->other_ink;
    sheet_claim(painter->sheet, layout_point(painter->layout, point), stroke_shape(stroke, exits),
                exits ? ink : INK_GRID, RANK_STROKE);
}

/* The background under a line on a large board. It shows even between adjacent pearls. */
static const enum ink band_tints[INKS] = {
    [INK_WRONG] = INK_RED_TINT,    [INK_GOOD] = INK_GREEN_TINT,    [INK_HINT] = INK_GREEN_TINT,
    [INK_TRIAL] = INK_PURPLE_TINT, [INK_SECOND] = INK_PURPLE_TINT, [INK_FIRST] = INK_ORANGE_TINT,
    [INK_SETTLED] = INK_TUBE,      [INK_INTENDED] = INK_TUBE,
};

static void paint_line(struct canvas *canvas, int edge, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct ends ends = grid_edge_ends(puzzle_points(layout->puzzle), edge);
    bool down = edge >= grid_edges_across(puzzle_points(layout->puzzle));
    /* Where a character is all that shows of a line, no bracket may cover it. */
    bool is_short = layout->gap == 0 || layout->grid == GRID_CORNERS;
    sheet_claim_rect(painter->sheet, edge_rect(layout, ends),
                     stroke_shape(stroke_of(ink), down ? EXITS_DOWN : EXITS_ACROSS), ink,
                     is_short ? RANK_NOTE : RANK_STROKE);
    if (layout->is_grown)
        sample_band(painter, ends, band_tints[ink] == INK_PLAIN ? INK_BLUE_TINT : band_tints[ink]);
    meet(painter, ends.first, down ? SOUTH : EAST, ink);
    meet(painter, ends.second, down ? NORTH : WEST, ink);
}

static void paint_cross(struct canvas *canvas, int edge, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct rect rect = edge_rect(layout, grid_edge_ends(puzzle_points(layout->puzzle), edge));
    if (rect.height == 0)
        return;
    struct point at = {rect.x + rect.width / 2, rect.y + (rect.height - 1) / 2};
    uint32_t code = ink == INK_HINT ? 'X' : ink == INK_FOCUS ? L'⊗' : L'×';
    sheet_claim(painter->sheet, at, code, ink == INK_MARK || ink == INK_SHARED ? INK_NOTE : ink,
                RANK_NOTE);
    if (ink == INK_TRIAL)
        sheet_claim(painter->sheet, (struct point){at.x + (layout->gap > 0), at.y}, '?', ink,
                    RANK_NOTE);
}

/* Writes above and to the left of a point. A cell with a clue has room for only one letter. */
static void paint_corner(struct canvas *canvas, int point, const char *text, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct point at = layout_point(layout, point);
    at.x -= (layout->cell_width + 1) / 2;
    at.y -= (layout->cell_height + layout->gap) / 2;
    bool has_clue = layout->grid == GRID_CORNERS &&
                    painter->scene->clues[layout_cell_at(layout, at)] != NO_CLUE;
    at.x -= has_clue ? 1 : (int)strlen(text) / 3;
    if (layout->gap > 0)
        sheet_claim_text(painter->sheet, at, has_clue ? (char[]){text[0], 0} : text, ink,
                         RANK_NOTE);
}

static void paint_pearl(struct canvas *canvas, int cell, bool black, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    const struct layout *layout = painter->layout;
    struct point at = layout_centre(layout, cell);
    /* A large pearl is five characters by three. The loop shows inside a hollow one. */
    const wchar_t *large = black ? L" ▄▄▄ █████ ▀▀▀ " : L" ▄▄▄ █   █ ▀▀▀ ";
    for (int i = 0; layout->is_grown && large[i]; i++)
        sheet_claim(painter->sheet, (struct point){at.x + i % 5 - 2, at.y + i / 5 - 1},
                    (uint32_t)large[i], ink, large[i] == ' ' ? RANK_GRID : RANK_STROKE);
    if (!layout->is_grown)
        sheet_claim(painter->sheet, at, black ? L'●' : L'○', ink, RANK_MARK);
    /* If the line down to the next pearl has no room, the upper pearl is underlined. */
    int below = grid_step(layout->puzzle->size, cell, SOUTH);
    if (layout->gap == 0 && painter->meetings[cell].exits & 1U << SOUTH &&
        layout->puzzle->clues[below] != NO_CLUE)
        sheet_at(painter->sheet, at.x, at.y)->background = INK_LINK;
}

static void mark_trial(struct painter *painter, int cell, enum ink ink)
{
    struct rect rect = beside_text(painter->layout, cell);
    if (ink == INK_TRIAL)
        sheet_claim(painter->sheet, (struct point){rect.x + rect.width - 1, rect.y}, '?', ink,
                    RANK_SIGN);
}

static void paint_shade(struct canvas *canvas, int cell, enum ink ink)
{
    struct painter *painter = painter_of(canvas);
    struct rect rect = layout_cell(painter->layout, cell);
    if (ink == INK_FIRST || ink == INK_SECOND) {
        int width = (rect.width + 1) / 2;
        rect = (struct rect){rect.x + (ink == INK_SECOND ? rect.width - width : 0), rect.y, width,
                             rect.height};
        sheet_claim_rect(painter->sheet, rect, L'░', ink, RANK_NOTE);
        return;
    }
    enum ink background = ink == INK_TRIAL ? INK_TRIAL_SHADE : INK_SHADE;
    painter->is_shaded[cell] = true;
    sheet_claim_rect(painter->sheet, rect, L'░', INK_GRAIN, RANK_NOTE);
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
        sheet_claim(painter->sheet, (struct point){rect.x, rect.y}, '(', ink, RANK_NOTE);
        sheet_claim(painter->sheet, (struct point){rect.x + rect.width - 1, rect.y}, ')', ink,
                    RANK_NOTE);
    }
    mark_trial(painter, cell, ink);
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
        struct point middle = layout_centre(layout, cell);
        x = part == PART_FIRST_HALF ? middle.x - length : middle.x + 1;
        if (layout->cell_height != 2)
            sheet_claim(painter->sheet, middle, '/', INK_GRID, RANK_GRID);
    }
    /* If there is no room for both, the cell's shading is shown instead of its number. */
    if ((layout->scale == SCALE_COMPACT && painter->is_shaded[cell]) ||
        slot_has_notes(painter->scene,
                       puzzle_slot_in(layout->puzzle, cell, part == PART_SECOND_HALF)))
        return;
    for (int i = 0; i < length; i++)
        sheet_claim(painter->sheet, (struct point){x + i, y},
                    text[i] == '.' ? L'·' : (uint32_t)text[i], ink, RANK_MARK);
    mark_trial(painter, cell, ink);
}

bool scene_paint(const struct scene *scene, const struct layout *layout, struct sheet *sheet)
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
                   .corner = paint_corner,
                   .flag = paint_flag},
        .scene = scene,
        .layout = layout,
        .sheet = sheet,
        .cages = cages_of(scene->puzzle),
        .meetings = NEW(struct meeting, grid_cells(puzzle_points(scene->puzzle))),
        .is_shaded = NEW(bool, puzzle_cells(scene->puzzle)),
        .fills = NEW(enum ink, 4 * sheet->width * sheet->height),
    };
    struct rect inside_labels = {
        layout->top_left.x + layout->margin, layout->top_left.y + layout->label_rows,
        layout_width(layout) - layout->margin, layout_height(layout) - layout->label_rows};
    struct rect clip = sheet_clip(sheet, rect_overlap(inside_labels, sheet->clip));
    scene_draw(scene, &painter.canvas);
    paint_corner_flags(&painter);
    paint_selection(&painter);
    if (scene->cursor != NOWHERE)
        paint_cursor(&painter);
    for (int y = sheet->clip.y; y < sheet->clip.y + sheet->clip.height; y++)
        for (int x = sheet->clip.x; x < sheet->clip.x + sheet->clip.width; x++)
            paint_fill(&painter, (struct point){x, y});
    sheet_clip(sheet, clip);
    if (layout->margin > 0) {
        label_rows(layout, scene, sheet);
        label_columns(layout, scene, sheet);
    }
    paint_step_numbers(&painter);
    free(painter.cages);
    free(painter.meetings);
    free(painter.is_shaded);
    free(painter.fills);
    return !painter.hides_clues;
}
