/* Dots, signs and numbers, on the rules and outside the board. Each tries a few places in turn. */
#include "views/characters/parts.h"

#include <string.h>

static bool place(struct sheet *sheet, struct piece piece, int x, int y, const char *text)
{
    return overlay_write(sheet, (struct point){x, y}, text, piece.look, piece.flag);
}

static const char *pointing_sign(struct offset to_second)
{
    return to_second.down ? (to_second.down > 0 ? "∧" : "∨") : (to_second.right > 0 ? "<" : ">");
}

bool overlay_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    struct overlay *overlay = overlay_of(canvas);
    struct sheet *sheet = &overlay->sheet;
    struct offset step = grid_offset(overlay->layout.puzzle->size, piece.cells[0], piece.cells[1]);
    struct point at = layout_crossing(&overlay->layout, piece.cells[0], step);
    const char *text = piece.look->shape == SHAPE_POINT ? pointing_sign(step) : caption.text.text;
    int width = sheet_measure(sheet, text), x = at.x - (width - 1) / 2;
    if (width > 3)
        return false;
    /* A line across still shows on either side of the sign. */
    int *link = &overlay->link_at[at.y * sheet->width + at.x];
    if (step.down == 0 && *link && width == 1) {
        sheet_at(sheet, at.x, at.y)->fixed = false;
        *link = 0;
    }
    return place(sheet, piece, x, at.y, text) ||
           (width == 1 &&
            (place(sheet, piece, x - 1, at.y, text) || place(sheet, piece, x + 1, at.y, text)));
}

static bool is_digit_at(struct sheet *sheet, int x, int y)
{
    uint32_t code = sheet_at(sheet, x, y)->code;
    return code >= '0' && code <= '9';
}

/* Where it runs into no other number. */
static bool place_number(struct sheet *sheet, struct piece piece, int x, int y, const char *text)
{
    return !is_digit_at(sheet, x - 1, y) &&
           !is_digit_at(sheet, x + sheet_measure(sheet, text), y) &&
           place(sheet, piece, x, y, text);
}

static struct word list_part(const int_list *digits, int first, int end, const char *comma)
{
    struct word list = {""};
    for (int i = first; i < end; i++)
        list = word_format("%s%s%d", list.text, i > first ? comma : "", digits->items[i]);
    return list;
}

/* A bracket is backdrop, so that the next corner's digits may have its place. */
static void put_bracket(struct sheet *sheet, struct piece piece, int x, int y, char bracket)
{
    const struct glyph *glyph = sheet_at(sheet, x, y);
    bool shared = glyph->code == '(' || glyph->code == ')';
    if (!glyph->fixed)
        sheet_put(sheet, x, y, shared ? '|' : (uint32_t)bracket, piece_ink(piece.look, piece.flag));
}

/* If a line passes through the corner, the digits stand on either side of it. */
bool overlay_corner(struct clue_canvas *canvas, struct piece piece, int cell,
                    const int_list *digits)
{
    struct overlay *overlay = overlay_of(canvas);
    struct sheet *sheet = &overlay->sheet;
    struct point at = layout_crossing(&overlay->layout, cell, (struct offset){-1, -1});
    const char *comma = overlay->layout.text_width > 1 ? "," : "";
    bool parted = overlay->link_at[at.y * sheet->width + at.x] != 0;
    int half = parted ? digits->count / 2 : 0;
    struct word left = list_part(digits, 0, half, comma);
    struct word right = list_part(digits, half, digits->count, comma);
    int width = (int)strlen(right.text), x = parted ? at.x + 1 : at.x - width / 2;
    int start = parted ? at.x - (int)strlen(left.text) : x;
    if (x + width - start > overlay->layout.cell_width + 2 ||
        !place_number(sheet, piece, x, at.y, right.text))
        return false;
    bool whole = half == 0 || place_number(sheet, piece, start, at.y, left.text);
    put_bracket(sheet, piece, start - 1, at.y, '(');
    put_bracket(sheet, piece, x + width, at.y, ')');
    return whole;
}

/* Somewhere in the rule above a cell. */
static bool label_above(struct overlay *overlay, struct piece piece, int cell, const char *text)
{
    struct sheet *sheet = &overlay->sheet;
    struct size size = overlay->layout.puzzle->size;
    struct rect rect = layout_cell(&overlay->layout, cell);
    int width = sheet_measure(sheet, text), y = rect.y - 1, room = rect.width;
    if (width > room && piece_has(piece, grid_step(size, cell, EAST)))
        room += rect.width + 1;
    for (int x = rect.x; x + width <= rect.x + room && x < rect.x + rect.width; x++) {
        if (!place_number(sheet, piece, x, y, text))
            continue;
        /* A minus would otherwise pass for more of the rule. */
        if (piece.look->sign && !is_digit_at(sheet, x + width - 1, y) &&
            x + width < rect.x + rect.width)
            place(sheet, piece, x + width, y, " ");
        return true;
    }
    return false;
}

static bool label_cage(struct overlay *overlay, struct piece piece, const char *text)
{
    struct size size = overlay->layout.puzzle->size;
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (piece_has(piece, cell) && !piece_has(piece, grid_step(size, cell, NORTH)) &&
            label_above(overlay, piece, cell, text))
            return true;
    return false;
}

bool overlay_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    struct overlay *overlay = overlay_of(canvas);
    if (caption.overlaps)
        return false;
    if (!caption.digits)
        return (piece.flag == FLAG_FAULT &&
                label_cage(overlay, piece, word_format("%s!", caption.text.text).text)) ||
               label_cage(overlay, piece, caption.text.text);
    int side = overlay->layout.puzzle->size.rows, width = overlay->layout.cell_width;
    bool braced = side <= 9 && value_set_count(caption.digits) + 2 <= width;
    struct word list = digits_within(caption.digits, side, width);
    return *list.text && label_above(overlay, piece, piece.cells[0],
                                     braced ? word_format("{%s}", list.text).text : list.text);
}

static bool is_within(int value, int first, int count)
{
    return value >= first && value < first + count;
}

/* A clue that looks along a row or a column stays in the margin however the board is scrolled. */
static bool is_in_sight(const struct layout *layout, int cell, struct offset inward)
{
    struct window window = layout->window;
    bool row = is_within(grid_row(layout->puzzle->size, cell), window.top, window.size.rows);
    bool column =
        is_within(grid_column(layout->puzzle->size, cell), window.left, window.size.columns);
    return (row || inward.right == 0) && (column || inward.down == 0);
}

bool overlay_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                     struct caption caption)
{
    const struct layout *layout = overlay_of(canvas)->seen;
    struct sheet *sheet = overlay_of(canvas)->screen;
    const char *text = caption.text.text;
    int cell = piece.cells[0], width = sheet_measure(sheet, text);
    if (!is_in_sight(layout, cell, inward))
        return true;
    struct rect grid = layout_grid(layout);
    struct point at = layout_crossing(layout, cell, (struct offset){-inward.down, -inward.right});
    enum direction side = outside_side(layout->puzzle->size, cell, inward);
    if (side == NORTH || side == SOUTH) {
        int x = inward.right == 0 ? at.x - (width - 1) / 2
                                  : (inward.right > 0 ? at.x - width : at.x + 1);
        return width <= layout->cell_width &&
               place(sheet, piece, x, side == NORTH ? grid.y - 1 : grid.y + grid.height, text);
    }
    /* A slanting clue stands by the corner that it looks through, or else a line further off. */
    int x = side == WEST ? grid.x - width : grid.x + grid.width;
    return width <= layout->outside[side] &&
           (place(sheet, piece, x, at.y, text) || place(sheet, piece, x, at.y - inward.down, text));
}
