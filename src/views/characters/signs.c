/* The parts of constraints that are text: dots, signs, totals and the clues outside the board. On a
 * sheet that cannot show shapes, plain letters stand for lines and shades. */
#include <string.h>

#include "views/characters/parts.h"
#include "views/variants/legibility.h"

struct signer {
    struct clue_canvas canvas;
    struct painter *painter;
    const struct layout *layout;
    struct sheet *sheet;
    struct rect clip;              /* It includes the margins, where outside clues stand. */
    struct legibility *legibility; /* For each clue id. */
    bool *has_more;                /* For each cell, whether it has a clue that found no room. */
};

static struct signer *signer_of(struct clue_canvas *canvas)
{
    return (struct signer *)canvas;
}

static enum ink piece_ink(struct piece piece)
{
    return piece.flag == FLAG_FAULT       ? INK_BAD
           : piece.flag == FLAG_REDUNDANT ? INK_SPARE
                                          : INK_SIGN + piece.look->hue;
}

/* Writes a sign unless another is in the way, and returns whether it did. */
static bool place(const struct signer *signer, struct piece piece, int x, int y, const char *text)
{
    struct rect rect = {x, y, sheet_measure(signer->sheet, text), 1};
    if (sheet_top_rank(signer->sheet, rect) >= RANK_SIGN)
        return false;
    sheet_claim_text(signer->sheet, (struct point){x, y}, text, piece_ink(piece), RANK_SIGN);
    if (piece.flag != FLAG_NONE)
        sheet_set_background(signer->sheet, rect, flag_background(piece.flag));
    return true;
}

/* Centres a sign on a grid line, or puts it just beside another sign that is there. */
static bool place_on_line(const struct signer *signer, struct piece piece, struct point at,
                          const char *text)
{
    int x = at.x - (sheet_measure(signer->sheet, text) - 1) / 2;
    return place(signer, piece, x, at.y, text) || place(signer, piece, x + 1, at.y, text) ||
           place(signer, piece, x - 1, at.y, text);
}

/* Writes a letter at the left of a cell, or else at its right. */
static bool letter_cell(const struct signer *signer, struct piece piece, int cell, const char *text)
{
    struct rect rect = layout_cell(signer->layout, cell);
    return place(signer, piece, rect.x, rect.y + rect.height - 1, text) ||
           place(signer, piece, rect.x + rect.width - 1, rect.y + rect.height - 1, text);
}

/* The grid lines show a cage's outline. If it leaves cells free, a tint shows which side is in. */
static bool tint_cage(struct clue_canvas *canvas, struct piece piece, bool overlaps)
{
    const struct signer *signer = signer_of(canvas);
    struct size size = signer->layout->puzzle->size;
    bool leaves_cells = false;
    for (int cell = 0; cell < grid_cells(size); cell++)
        leaves_cells |= signer->painter->cages.owners[cell] == NOWHERE;
    for (int i = 0; leaves_cells && !overlaps && i < piece.count; i++) {
        int cell = piece.cells[i], below = grid_step(size, cell, SOUTH);
        bool right = piece_has(piece, grid_step(size, cell, EAST)), down = piece_has(piece, below);
        bool both = right && down && piece_has(piece, grid_step(size, below, EAST));
        struct rect rect = layout_cell(signer->layout, cell);
        sheet_set_background(signer->sheet,
                             (struct rect){rect.x, rect.y, rect.width + right, rect.height},
                             INK_CAGE);
        sheet_set_background(signer->sheet,
                             (struct rect){rect.x, rect.y + rect.height, rect.width + both, down},
                             INK_CAGE);
    }
    return !overlaps;
}

/* Without shapes, a line is its letter on each grid line that it crosses. An arrow is arrows. */
static struct word step_sign(const struct constraint_look *look, struct offset step)
{
    if (look->end == SHAPE_POINT)
        return word_format("%s", offset_arrow(step));
    if (step.down && step.right)
        return word_format("%s", step.down == step.right ? "╲" : "╱");
    return word_format("%s", look->sign ? look->sign : "t");
}

static bool write_path(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    bool shown = true, has_shapes = sheet_shows_shapes(signer->sheet);
    int signed_step = signer->legibility[piece.id].signed_step;
    for (int i = 1; i < piece.count; i++) {
        int from = piece.cells[i - 1];
        struct offset step = grid_offset(signer->layout->puzzle->size, from, piece.cells[i]);
        struct point at = layout_crossing(signer->layout, from, step);
        if (!has_shapes)
            shown &= place_on_line(signer, piece, at, step_sign(piece.look, step).text);
        bool needs_caption = has_shapes ? i == signed_step
                                        : i == 1 && *caption.text.text &&
                                              (*caption.number.text || (step.down && step.right));
        if (needs_caption)
            shown &= has_shapes ? place_on_line(signer, piece, at, caption.text.text)
                                : letter_cell(signer, piece, from, caption.text.text);
    }
    return shown;
}

static bool write_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                         char letter)
{
    const struct signer *signer = signer_of(canvas);
    bool shown = true, has_shapes = sheet_shows_shapes(signer->sheet);
    const char *sign = shape == SHAPE_BULB ? "T" : shape == SHAPE_RING ? "○" : piece.look->sign;
    for (int i = 0; i < piece.count; i++) {
        if (shape != SHAPE_NONE && (!has_shapes || look_has_initial(piece.look)))
            shown &= letter_cell(signer, piece, piece.cells[i], sign);
        if (letter)
            shown &= letter_cell(signer, piece, piece.cells[i], (char[]){letter, 0});
    }
    return shown;
}

static const char *pointing_sign(struct offset to_second)
{
    return to_second.down ? (to_second.down > 0 ? "∧" : "∨") : (to_second.right > 0 ? "<" : ">");
}

static bool write_on_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    struct offset step = grid_offset(signer->layout->puzzle->size, piece.cells[0], piece.cells[1]);
    const char *text = piece.look->shape == SHAPE_POINT ? pointing_sign(step) : caption.text.text;
    return character_count(text) <= 3 &&
           place_on_line(signer, piece, layout_crossing(signer->layout, piece.cells[0], step),
                         text);
}

static bool write_at_corner(struct clue_canvas *canvas, struct piece piece, int cell,
                            const int_list *digits)
{
    const struct signer *signer = signer_of(canvas);
    struct word list = {""};
    for (int i = 0; i < digits->count; i++)
        list = word_format("%s%s%d", list.text, i > 0 && signer->layout->text_width > 1 ? "," : "",
                           digits->items[i]);
    struct point at = layout_crossing(signer->layout, cell, (struct offset){-1, -1});
    return place_on_line(signer, piece, at, word_format("(%s)", list.text).text) ||
           place_on_line(signer, piece, at, list.text) ||
           place(signer, piece, at.x + 1, at.y, list.text);
}

/* A label takes the first free place on the first line of a large cell, or on the line above a
 * smaller one. It keeps a column clear of other signs to its left, so that two numbers never run
 * together. */
static bool label_top(const struct signer *signer, struct piece piece, int cell, const char *text)
{
    struct rect line = layout_cell(signer->layout, cell);
    line.y -= line.height < 3;
    int room = line.width;
    if (piece_has(piece, grid_step(signer->layout->puzzle->size, cell, EAST)))
        room += line.width + 1;
    room -= sheet_measure(signer->sheet, text);
    for (int x = line.x; x <= line.x + MIN(room, line.width - 1); x++)
        if (sheet_at(signer->sheet, x - 1, line.y)->rank < RANK_SIGN &&
            place(signer, piece, x, line.y, text)) {
            /* A minus would otherwise pass for more of the grid line. */
            if (piece.look->sign && x + character_count(text) < line.x + line.width)
                sheet_claim(signer->sheet, (struct point){x + character_count(text), line.y}, ' ',
                            INK_PLAIN, RANK_WALL);
            return true;
        }
    return false;
}

static bool label_cage(const struct signer *signer, struct piece piece, const char *text)
{
    struct size size = signer->layout->puzzle->size;
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (piece_has(piece, cell) && !piece_has(piece, grid_step(size, cell, NORTH)) &&
            label_top(signer, piece, cell, text))
            return true;
    return false;
}

/* A broken cage has a "!" after its total, if there is room. */
static bool write_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    struct word text = caption.digits ? (struct word){""} : caption.text;
    for (value_set digits = caption.digits; digits; digits &= digits - 1)
        text = word_format("%s%s", text.text, digit_name(value_set_first(digits), true).text);
    struct word full = caption.digits
                           ? word_format("{%s}", text.text)
                           : word_format("%s%s", text.text, piece.flag == FLAG_FAULT ? "!" : "");
    return !caption.overlaps &&
           (label_cage(signer, piece, full.text) || label_cage(signer, piece, text.text));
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

/* A slanting clue stands by the corner that it looks through. A broken one has a "!" on the border
 * between it and its first cell. */
static bool write_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                          struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    const struct layout *layout = signer->layout;
    int cell = piece.cells[0], width = sheet_measure(signer->sheet, caption.text.text);
    if (!is_in_sight(layout, cell, inward))
        return true;
    struct rect grid = layout_grid(layout);
    struct point border =
        layout_crossing(layout, cell, (struct offset){-inward.down, -inward.right});
    if (piece.flag == FLAG_FAULT)
        place(signer, piece, border.x, border.y, "!");
    enum direction side = outside_side(layout->puzzle->size, cell, inward);
    bool is_beside = side == WEST || side == EAST;
    struct point at = {side == WEST ? grid.x - width : grid.x + grid.width, border.y};
    if (!is_beside)
        at = (struct point){inward.right == 0  ? border.x - (width - 1) / 2
                            : inward.right > 0 ? border.x - width
                                               : border.x + 1,
                            side == NORTH ? grid.y - 1 : grid.y + grid.height};
    struct rect clip = sheet_clip(signer->sheet, signer->clip);
    bool shown = width <= (is_beside ? layout->outside[side] : layout->cell_width) &&
                 (place(signer, piece, at.x, at.y, caption.text.text) ||
                  (is_beside && place(signer, piece, at.x, at.y - inward.down, caption.text.text)));
    sheet_clip(signer->sheet, clip);
    return shown;
}

static void note_hidden(struct clue_canvas *canvas, clue_id id)
{
    struct signer *signer = signer_of(canvas);
    const struct constraint *constraint = puzzle_constraint(signer->layout->puzzle, id);
    int count = constraint->type->form == FORM_OUTSIDE ? 1 : constraint->cells.count;
    for (int i = 0; i < count; i++)
        signer->has_more[constraint->cells.items[i]] = true;
    signer->painter->hides_clues = true;
}

void paint_signs(struct painter *painter)
{
    const struct puzzle *puzzle = painter->scene->puzzle;
    struct signer signer = {
        {tint_cage, write_path, write_emblem, write_on_edge, write_at_corner, write_label,
         write_outside, note_hidden},
        painter,
        painter->layout,
        painter->sheet,
        painter->sheet->clip,
        legibility_of(puzzle, IN_PRINT),
        NEW(bool, puzzle_cells(puzzle)),
    };
    sheet_clip(signer.sheet, rect_overlap(signer.clip, layout_grid(signer.layout)));
    constraints_draw(painter->scene, &painter->cages, &signer.canvas);
    if (sheet_shows_shapes(signer.sheet))
        sample_clues(painter);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        struct rect rect = layout_cell(signer.layout, cell);
        if (signer.has_more[cell])
            sheet_claim_text(signer.sheet, (struct point){rect.x + rect.width - 1, rect.y},
                             MORE_SIGN, INK_MORE, RANK_SIGN);
    }
    sheet_clip(signer.sheet, signer.clip);
    free(signer.legibility);
    free(signer.has_more);
}

/* Samples, for legends. */

static struct sample shape_sample(const struct constraint_type *type, struct word caption)
{
    const struct constraint_look *look = &type->look;
    enum ink ink = INK_SIGN + look->hue, tint = band_tint(look->hue);
    if (type->form == FORM_LINE && look->stroke == STROKE_HEAVY)
        return (struct sample){word_format(" %-2s", caption.text), ink, tint};
    if (type->form == FORM_LINE)
        return (struct sample){word_format("%s", look->shape == SHAPE_BULB   ? "●━━"
                                                 : look->end == SHAPE_POINT  ? "○⠤►"
                                                 : look->shape == SHAPE_RING ? "○⠤○"
                                                                             : "⠑⠢⢄"),
                               look->hue == HUE_GREY && look->shape == SHAPE_RING ? INK_SIGN : ink,
                               INK_PLAIN};
    if (look->shape == SHAPE_DISC || look->shape == SHAPE_SQUARE)
        return (struct sample){word_format(" %s", look->shape == SHAPE_DISC ? "●" : "■"), ink,
                               INK_PLAIN};
    const char *inside = look->shape == SHAPE_OUTWARD  ? "◄ ►"
                         : look->shape == SHAPE_INWARD ? "► ◄"
                         : look_has_initial(look)      ? look->sign
                                                       : "";
    return (struct sample){word_format("%-3s", inside), ink, INK_TINT + look->hue};
}

static struct word plain_sample(const struct constraint *constraint, struct word caption)
{
    const struct constraint_type *type = constraint->type;
    const struct constraint_look *look = &type->look;
    if (type->numbers == TAKES_DIGITS)
        return word_format(type->form == FORM_BLOCK ? "(%d)" : "{%d}", *constraint->numbers.items);
    if (type->form == FORM_EDGE)
        return word_format(" %s", look->shape == SHAPE_POINT ? "<" : caption.text);
    if (type->form != FORM_LINE)
        return caption;
    return word_format("%s%s",
                       look->shape == SHAPE_BULB   ? "T "
                       : look->shape == SHAPE_RING ? "○ "
                                                   : " ",
                       *caption.text ? caption.text : step_sign(look, (struct offset){0, 1}).text);
}

struct sample constraint_sample(const struct sheet *sheet, const struct puzzle *puzzle,
                                const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    struct word caption = constraint_caption(puzzle, constraint).text;
    if (type->form == FORM_GLOBAL)
        return (struct sample){{"-"}, INK_FAINT, INK_PLAIN};
    /* In pixels a black dot is black on a dark board too, and a cage with no total has no "?". */
    enum ink dot = type->look.shape == SHAPE_DISC ? INK_BLACK : INK_WHITE;
    if (sheet_takes_pixels(sheet) && type->form == FORM_EDGE &&
        (dot == INK_BLACK || type->look.shape == SHAPE_RING))
        return (struct sample){{" ● "}, dot, dot};
    if (sheet_takes_pixels(sheet) && *caption.text == '?')
        return (struct sample){{"┌╌╌"}, INK_SIGN, INK_PLAIN};
    if (sheet_takes_pixels(sheet) && type->form == FORM_OUTSIDE && !type->slants &&
        !type_has_rival(puzzle, type))
        caption = constraint_caption(puzzle, constraint).number;
    if (sheet_shows_shapes(sheet) &&
        (type->form == FORM_LINE || (type->form != FORM_EDGE && type->look.shape != SHAPE_NONE)))
        return shape_sample(type, caption);
    return (struct sample){plain_sample(constraint, caption), INK_SIGN + type->look.hue, INK_PLAIN};
}
