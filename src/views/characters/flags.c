/* What calls attention to a cell: the player's colours, a hint's region and numbers, flags, the
 * selection and the cursor. Most are a background under the cell and brackets round its text. */
#include <string.h>

#include "puzzle/kind.h"
#include "views/characters/parts.h"

/* The player's colours. */

/* Returns the rectangle of a colourable area: a cell, or the space between four points of a loop.
 * On a compact board that is only the column beside a point. */
static struct rect face_rect(const struct layout *layout, int face)
{
    if (layout->grid != GRID_POINTS)
        return layout_cell(layout, face);
    struct point at = layout_centre(layout, face);
    return (struct rect){at.x + 1, at.y + (layout->gap > 0), layout->cell_width,
                         MAX(layout->gap, 1)};
}

/* Paints the player's colour on one area, joined to neighbours of that colour. Without colours, the
 * colour's initial is written in the middle of the area, or at the bottom right of a cell. */
void paint_colour(const struct painter *painter, int face)
{
    const struct scene *scene = painter->scene;
    const struct layout *layout = painter->layout;
    struct rect rect = face_rect(layout, face);
    bool joins = layout->grid != GRID_CELLS && layout->gap > 0;
    int right = grid_step(scene->puzzle->size, face, EAST),
        below = grid_step(scene->puzzle->size, face, SOUTH);
    bool east = joins && right != NOWHERE && scene->colours[right] == scene->colours[face];
    bool south = joins && below != NOWHERE && scene->colours[below] == scene->colours[face];
    bool both = east && south && scene->colours[below + 1] == scene->colours[face];
    enum ink tint = colour_tint(scene->colours[face]);
    sheet_set_background(painter->sheet,
                         (struct rect){rect.x, rect.y, rect.width + east, rect.height}, tint);
    sheet_set_background(painter->sheet,
                         (struct rect){rect.x, rect.y + rect.height, rect.width + both, south},
                         tint);
    if (painter->sheet->colours > 0)
        return;
    struct point at = {rect.x + (layout->grid == GRID_POINTS ? rect.width / 2 : rect.width - 1),
                       rect.y + rect.height - 1};
    at.x += sheet_at(painter->sheet, at.x, at.y)->rank >= RANK_SIGN ||
            (layout->grid == GRID_CELLS && layout->scale == SCALE_COMPACT);
    sheet_claim(painter->sheet, at, (uint32_t)colour_name(scene->colours[face])[0],
                INK_COLOUR_LETTER, RANK_REMARK);
}

/* A hint's region and numbers. */

/* Tints a hint's region. Where no grid lines divide its cells, the gaps are tinted too. */
void paint_region(const struct painter *painter)
{
    const int_list *region = &painter->scene->region;
    const struct layout *layout = painter->layout;
    for (int i = 0; i < region->count; i++) {
        int cell = region->items[i];
        struct rect rect = layout_cell(layout, cell);
        if (layout->grid == GRID_POINTS) {
            rect.width += list_has(region, grid_step(layout->puzzle->size, cell, EAST));
            rect.height +=
                layout->gap * list_has(region, grid_step(layout->puzzle->size, cell, SOUTH));
        }
        if (layout_shows(layout, cell))
            sheet_set_background(painter->sheet, rect, INK_REGION);
    }
}

/* Returns where a cell's step number goes: on the line above, clear of any clue, or at the left if
 * rows have no lines between them. The two halves of a Graeco-Latin cell use opposite ends. */
static struct point place_by_cell(const struct painter *painter, int slot, int cell, int width)
{
    const struct layout *layout = painter->layout;
    struct rect line = layout_cell(layout, cell);
    struct hint_marks hint_marks = painter->scene->hint_marks[slot];
    if (!layout->ruled)
        return (struct point){line.x - 1, line.y};
    int places = MAX(line.width - width + 1, 1), first = (places - 1) / 2;
    if (puzzle_parts(layout->puzzle) > 1)
        first = puzzle_slot_in(layout->puzzle, cell, 0) == slot ? 0 : places - 1;
    else if (hint_marks.number && hint_marks.lost_number)
        first = 0;
    line.y--;
    for (int i = 0; i < places; i++) {
        int x = line.x + (first + i) % places;
        if (sheet_top_rank(painter->sheet, (struct rect){x - 1, line.y, width + 2, 1}) < RANK_SIGN)
            return (struct point){x, line.y};
    }
    return (struct point){line.x + line.width - width + 1, line.y};
}

/* Returns where an edge's step number goes: mid-line if horizontal, else just before the mark. */
static struct point place_by_edge(const struct painter *painter, int edge, int width)
{
    const struct layout *layout = painter->layout;
    struct ends ends = grid_edge_ends(puzzle_points(layout->puzzle), edge);
    struct point from = layout_point(layout, ends.first), to = layout_point(layout, ends.second);
    struct point middle = {(from.x + to.x + 1) / 2, (from.y + to.y) / 2};
    bool on_line =
        from.y == to.y && painter->scene->marks[edge] != kind_resting_value(layout->puzzle->kind);
    if (from.y == to.y && !on_line && width > 1)
        return (struct point){middle.x, middle.y + (middle.y > layout_grid(layout).y ? -1 : 1)};
    return (struct point){middle.x - width + on_line, middle.y};
}

void paint_step_numbers(const struct painter *painter)
{
    const struct layout *layout = painter->layout;
    for (int i = 0, slots = puzzle_slots(layout->puzzle);
         layout->scale != SCALE_COMPACT && i < 2 * slots; i++) {
        int slot = i / 2;
        struct hint_marks marks = painter->scene->hint_marks[slot];
        int number = i % 2 ? marks.number : marks.lost_number;
        struct ends cells = puzzle_slot_cells(layout->puzzle, slot);
        if (number == 0 || !layout_shows(layout, cells.first) ||
            !layout_shows(layout, cells.second))
            continue;
        struct word label = word_number(number);
        int width = (int)strlen(label.text);
        struct point at = puzzle_parts(layout->puzzle) > 0
                              ? place_by_cell(painter, slot, cells.first, width)
                              : place_by_edge(painter, slot, width);
        sheet_claim_text(painter->sheet, at, label.text, INK_STEP, RANK_MARK);
    }
}

/* Flags, the selection and the cursor. */

static const char *flag_brackets(const struct puzzle *puzzle, enum flag flag)
{
    const char *brackets = flag_looks[flag].brackets;
    return brackets[0] == '(' && view_of(puzzle->kind)->has_rings ? "{}" : brackets;
}

struct word flag_sample(const struct puzzle *puzzle, enum flag flag, const char *middle)
{
    const char *brackets = *flag_brackets(puzzle, flag) ? flag_brackets(puzzle, flag) : "  ";
    return word_format("%c%s%c", brackets[0], flag == FLAG_EXCLUDED ? "×" : middle, brackets[1]);
}

/* Puts brackets round a cell's text, each in the first free column going outward to the grid line,
 * where the cursor's may cover another bracket. If clues leave no column free, the bracket covers
 * the clue in its own cell, since the panel lists what is there. */
static void enclose(const struct painter *painter, int cell, const char *brackets,
                    enum ink background)
{
    const struct layout *layout = painter->layout;
    struct rect whole = layout_cell(layout, cell), near = beside_text(layout, cell);
    if (slot_has_notes(painter->scene, puzzle_slot_in(layout->puzzle, cell, 0)))
        near = (struct rect){whole.x, near.y, whole.width, 1};
    for (int side = 0, way = -1; side < 2; side++, way = 1) {
        struct point at = {side ? near.x + near.width - 1 : near.x, near.y};
        while (rect_holds(whole, at) && sheet_at(painter->sheet, at.x, at.y)->rank >= RANK_BRACKET)
            at.x += way;
        enum glyph_rank rank = sheet_at(painter->sheet, at.x, at.y)->rank;
        bool covers_letter = background == INK_CURSOR && rank == RANK_SIGN &&
                             sheet_at(painter->sheet, at.x - way, at.y)->rank == RANK_SIGN;
        at.x -= covers_letter ? way : 0;
        enum ink ink = rect_holds(whole, at)     ? INK_BRACKET
                       : background == INK_FAULT ? INK_BAD
                                                 : INK_KEY;
        if (background == INK_CURSOR || rank < RANK_BRACKET)
            sheet_claim(painter->sheet, at, (uint32_t)brackets[side], ink,
                        covers_letter ? RANK_SIGN : RANK_BRACKET);
    }
}

/* Sets a cell's background. Only an urgent tint replaces the player's shading, not its texture. */
static void tint_cell(const struct painter *painter, int cell, enum ink background)
{
    const struct layout *layout = painter->layout;
    struct rect rect = layout->grid == GRID_POINTS && layout->gap > 0 ? beside_text(layout, cell)
                                                                      : layout_cell(layout, cell);
    bool is_urgent = background == INK_FAULT || background == INK_SUPPORT ||
                     background == INK_TARGET ||
                     (background == INK_CURSOR && layout->scale == SCALE_COMPACT);
    if (painter->is_shaded[cell] && !is_urgent)
        return;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (sheet_at(painter->sheet, x, y)->rank != RANK_REMARK)
                sheet_at(painter->sheet, x, y)->background = background;
}

void paint_flag(struct canvas *canvas, int cell, enum flag flag)
{
    const struct painter *painter = painter_of(canvas);
    const char *brackets = flag_brackets(painter->layout->puzzle, flag);
    if (flag == FLAG_EXCLUDED)
        sheet_claim(painter->sheet, layout_centre(painter->layout, cell), L'×', INK_HINT,
                    RANK_BRACKET);
    bool needs_none =
        flag == FLAG_LIT && (painter->sheet->colours > 0 || cell == painter->scene->cursor);
    if (*brackets && !needs_none)
        enclose(painter, cell, brackets, flag_looks[flag].background);
    tint_cell(painter, cell, flag_looks[flag].background);
}

void paint_selection(const struct painter *painter)
{
    const struct scene *scene = painter->scene;
    for (int i = 0; scene->selection && i < scene->selection->count; i++) {
        int cell = scene->selection->items[i];
        if (!layout_shows(painter->layout, cell))
            continue;
        if (cell != scene->cursor)
            enclose(painter, cell, "{}", INK_CHOSEN);
        if (scene->flags[cell] != FLAG_FAULT)
            tint_cell(painter, cell, INK_CHOSEN);
    }
}

static void enclose_corner(const struct painter *painter, int point, const char *brackets,
                           enum ink background)
{
    struct point at = layout_point(painter->layout, point);
    for (int i = 0; brackets[i]; i++)
        sheet_put(painter->sheet, at.x - 1 + 2 * i, at.y, (uint32_t)brackets[i], INK_BRACKET);
    sheet_set_background(painter->sheet, (struct rect){at.x - 1, at.y, 3, 1}, background);
}

void paint_corner_flags(const struct painter *painter)
{
    const struct scene *scene = painter->scene;
    for (int point = 0, count = grid_cells(puzzle_points(scene->puzzle)); point < count; point++) {
        enum flag flag = scene->corner_flags[point];
        if (flag != FLAG_NONE)
            enclose_corner(painter, point, flag_brackets(scene->puzzle, flag),
                           flag_looks[flag].background);
    }
}

void paint_cursor(const struct painter *painter)
{
    const struct scene *scene = painter->scene;
    const struct layout *layout = painter->layout;
    int face = puzzle_face(scene->puzzle, scene->cursor);
    if (scene->aims_at_face && layout->grid != GRID_CELLS && layout->gap > 0 && face != NOWHERE) {
        struct rect rect = face_rect(layout, face);
        sheet_put(painter->sheet, rect.x, rect.y + rect.height - 1, '{', INK_KEY);
        sheet_put(painter->sheet, rect.x + rect.width - 1, rect.y + rect.height - 1, '}', INK_KEY);
    }
    if (cursor_is_on_corner(scene)) {
        bool fault = scene->corner_flags[scene->cursor_point] == FLAG_FAULT;
        enclose_corner(painter, scene->cursor_point, "[]", fault ? INK_FAULT : INK_CURSOR);
        return;
    }
    enclose(painter, scene->cursor, "[]", INK_CURSOR);
    if (scene->flags[scene->cursor] != FLAG_FAULT)
        tint_cell(painter, scene->cursor, painter->cursor_is_disc ? INK_PLAIN : INK_CURSOR);
    if (puzzle_parts(scene->puzzle) > 1) {
        enum part part = scene->cursor_half ? PART_SECOND_HALF : PART_FIRST_HALF;
        sheet_set_background(painter->sheet, layout_part(layout, scene->cursor, part), INK_ACTIVE);
    }
}
