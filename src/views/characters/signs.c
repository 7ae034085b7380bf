/* The parts of constraints that are text: dots, signs, totals and the clues outside the board. On a
 * sheet that cannot show shapes, plain letters stand for lines and shades. */

#include "views/characters/parts.h"
#include "views/variants/legibility.h"

struct signer {
    struct clue_canvas canvas;
    struct painter *painter;
    const struct layout *layout;
    struct sheet *sheet;
    struct rect clip;              /* It includes the margins, where outside clues stand. */
    struct legibility *legibility; /* For each clue id. */
    bool *has_more;                /* For each cell, whether a clue on it did not fit. */
};

static struct signer *signer_of(struct clue_canvas *canvas)
{
    return (struct signer *)canvas;
}

/* Returns the ink for a clue's text. A cage's total has the colour of the cage's outline. */
static enum ink sign_ink(const struct constraint *constraint)
{
    enum hue hue = constraint->type->look.hue;
    return constraint_is_cage(constraint) && !hue ? INK_WALL : INK_SIGN + hue;
}

/* Writes a clue's text unless other text is in the way, and returns whether it did. */
static bool place(const struct signer *signer, struct piece piece, int x, int y, const char *text)
{
    struct rect rect = {x, y, sheet_measure(signer->sheet, text), 1};
    if (sheet_top_rank(signer->sheet, rect) >= RANK_SIGN)
        return false;
    enum ink ink = sign_ink(piece.constraint);
    if (piece.flag == FLAG_FAULT || piece.flag == FLAG_REDUNDANT)
        ink = piece.flag == FLAG_FAULT ? INK_BAD : INK_SPARE;
    sheet_claim_text(signer->sheet, (struct point){x, y}, text, ink, RANK_SIGN);
    if (piece.flag != FLAG_NONE)
        sheet_set_background(signer->sheet, rect, flag_looks[piece.flag].background);
    return true;
}

/* Centres a clue's text on a grid line, or puts it just beside other text that is there. */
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

/* Returns what marks a line crossing a grid line if shapes cannot show: a letter or an arrow. */
static const char *step_sign(const struct constraint_look *look, struct offset step)
{
    if (look->end == SHAPE_POINT)
        return offset_arrow(step);
    if (step.down && step.right)
        return step.down == step.right ? "╲" : "╱";
    return look->sign ? look->sign : "t";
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
        if (!has_shapes || i == signed_step)
            shown &= place_on_line(signer, piece, at,
                                   has_shapes ? caption.text.text : step_sign(piece.look, step));
        if (!has_shapes && i == 1 && *caption.text.text &&
            (*caption.number.text || (step.down && step.right)))
            shown &= letter_cell(signer, piece, from, caption.text.text);
    }
    return shown;
}

static bool write_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                         char letter)
{
    const struct signer *signer = signer_of(canvas);
    bool shown = true, has_shapes = sheet_shows_shapes(signer->sheet);
    const char *sign = shape == SHAPE_BULB ? "T" : shape == SHAPE_RING ? "○" : piece.look->sign;
    bool is_flat = has_shapes && signer->layout->cell_height == 1;
    for (int i = 0; i < piece.count; i++) {
        if (is_flat && shape == SHAPE_BULB)
            sample_swollen_bulb(signer->painter, piece.cells[i], piece.look->hue);
        /* In a cell one line high, only parentheses can tell a disc from a square. */
        struct rect rect = layout_cell(signer->layout, piece.cells[i]);
        for (int end = 0; is_flat && shape == SHAPE_DISC && end < 2; end++)
            sheet_claim(signer->sheet, (struct point){rect.x + end * (rect.width - 1), rect.y},
                        end ? ')' : '(', INK_NOTE, RANK_STROKE);
        if (shape != SHAPE_NONE && (!has_shapes || look_has_initial(piece.look)))
            shown &= letter_cell(signer, piece, piece.cells[i], sign);
        if (letter)
            shown &= letter_cell(signer, piece, piece.cells[i], (char[]){letter, 0});
    }
    return shown;
}

static bool write_on_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    struct offset step = grid_offset(signer->layout->puzzle->size, piece.cells[0], piece.cells[1]);
    const char *pointer = step.down ? (step.down > 0 ? "∧" : "∨") : (step.right > 0 ? "<" : ">");
    const char *text = piece.look->shape == SHAPE_POINT ? pointer : caption.text.text;
    return character_count(text) <= 3 &&
           place_on_line(signer, piece, layout_crossing(signer->layout, piece.cells[0], step),
                         text);
}

static struct word quad_digits(const struct puzzle *puzzle, const int_list *digits)
{
    struct word list = {""};
    for (int i = 0; i < digits->count; i++)
        list = word_format("%s%s%d", list.text, i > 0 && puzzle->size.rows > 9 ? "," : "",
                           digits->items[i]);
    return list;
}

static bool write_at_corner(struct clue_canvas *canvas, struct piece piece, int cell)
{
    const struct signer *signer = signer_of(canvas);
    struct word list = quad_digits(signer->layout->puzzle, &piece.constraint->numbers);
    struct point at = layout_crossing(signer->layout, cell, (struct offset){-1, -1});
    return place_on_line(signer, piece, at, word_format("(%s)", list.text).text) ||
           place_on_line(signer, piece, at, list.text) ||
           place(signer, piece, at.x + 1, at.y, list.text);
}

/* Writes a cage's label in the first free place on a large cell's top line, or on the line above a
 * smaller cell. It keeps a column clear of other text, so that numbers never run together. */
static bool label_top(const struct signer *signer, struct piece piece, int cell, const char *text)
{
    struct rect line = layout_cell(signer->layout, cell);
    line.y -= line.height < 3;
    int room = line.width;
    if (piece_has(piece, grid_step(signer->layout->puzzle->size, cell, EAST)))
        room += line.width + 1;
    room -= sheet_measure(signer->sheet, text);
    bool is_crowded =
        sheet_shows_shapes(signer->sheet) &&
        sheet_at(signer->sheet, line.x + character_count(text), line.y)->rank >= RANK_SIGN;
    for (int x = line.x - is_crowded; x <= line.x + MIN(room, line.width - 1); x++)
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

/* Writes a cage's label. If a top cell has room, a violated total gets a "!" and a list of digits
 * gets braces. Otherwise the cells are tried again with the bare text. */
static bool write_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    struct word text = caption.digits ? (struct word){""} : caption.text;
    for (value_set digits = caption.digits; digits; digits &= digits - 1)
        text = word_format("%s%s", text.text, digit_name(value_set_first(digits), true).text);
    struct word full = caption.digits
                           ? word_format("{%s}", text.text)
                           : word_format("%s%s", text.text, piece.flag == FLAG_FAULT ? "!" : "");
    struct size size = signer->layout->puzzle->size;
    for (int i = 0; !caption.overlaps && i < 2 * grid_cells(size); i++) {
        int cell = i % grid_cells(size);
        if (piece_has(piece, cell) && !piece_has(piece, grid_step(size, cell, NORTH)) &&
            label_top(signer, piece, cell, i == cell ? full.text : text.text))
            return true;
    }
    return false;
}

/* Returns a clue's text. If shapes show, its letter is added only to tell look-alikes apart. */
static struct word shown_text(const struct sheet *sheet, const struct puzzle *puzzle,
                              const struct constraint_type *type, struct caption caption)
{
    bool is_drawn = sheet_shows_shapes(sheet) || sheet_takes_pixels(sheet);
    return is_drawn && !type->slants && !type_has_rival(puzzle, type) ? caption.number
                                                                      : caption.text;
}

/* Writes a clue outside the board. A diagonal one goes by the column or corner that it starts from.
 * A violated one has a "!" on the border between it and its first cell. */
static bool write_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                          struct caption caption)
{
    const struct signer *signer = signer_of(canvas);
    const struct layout *layout = signer->layout;
    caption.text = shown_text(signer->sheet, layout->puzzle, piece.constraint->type, caption);
    int cell = piece.cells[0], width = sheet_measure(signer->sheet, caption.text.text);
    /* A row's or column's outside clue stays in the margin however the board scrolls. */
    struct size size = layout->puzzle->size;
    if (!layout_shows(layout,
                      grid_cell(size, inward.right ? grid_row(size, cell) : layout->window.top,
                                inward.down ? grid_column(size, cell) : layout->window.left)))
        return true;
    struct rect grid = layout_grid(layout);
    struct point border =
        layout_crossing(layout, cell, (struct offset){-inward.down, -inward.right});
    if (piece.flag == FLAG_FAULT)
        place(signer, piece, border.x, border.y, "!");
    enum direction side = outside_side(size, cell, inward);
    bool is_beside = side == WEST || side == EAST;
    struct point at = {side == WEST ? grid.x - width : grid.x + grid.width, border.y};
    if (!is_beside)
        at =
            (struct point){border.x - inward.right * (layout->cell_width + 1) / 2 - (width - 1) / 2,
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

/* Visits the uncaged cells that join a cell, and returns whether any is at the board's edge. */
static bool reaches_edge(const struct painter *painter, int cell, bool *visited)
{
    if (cell == NOWHERE || visited[cell] || painter->cages[cell].owner != NOWHERE)
        return cell == NOWHERE;
    visited[cell] = true;
    bool reaches = false;
    for (enum direction way = NORTH; way <= WEST; way++)
        reaches |=
            reaches_edge(painter, grid_step(painter->scene->puzzle->size, cell, way), visited);
    return reaches;
}

/* Labels uncaged areas that cages surround, which would otherwise look like cages themselves. */
static void label_gaps(const struct painter *painter)
{
    bool *visited = NEW(bool, puzzle_cells(painter->scene->puzzle));
    for (int cell = 0; cell < puzzle_cells(painter->scene->puzzle); cell++) {
        struct rect rect = layout_cell(painter->layout, cell);
        if (!visited[cell] && painter->cages[cell].owner == NOWHERE &&
            !reaches_edge(painter, cell, visited))
            sheet_claim_text(painter->sheet, (struct point){rect.x, rect.y - (rect.height < 3)},
                             "free", INK_FAINT, RANK_STROKE);
    }
    free(visited);
}

void paint_signs(struct painter *painter)
{
    const struct puzzle *puzzle = painter->scene->puzzle;
    struct signer signer = {
        {NULL, write_path, write_emblem, write_on_edge, write_at_corner, write_label, write_outside,
         note_hidden},
        painter,
        painter->layout,
        painter->sheet,
        painter->sheet->clip,
        legibility_of(puzzle, IN_PRINT),
        NEW(bool, puzzle_cells(puzzle)),
    };
    sheet_clip(signer.sheet, rect_overlap(signer.clip, layout_grid(signer.layout)));
    constraints_draw(painter->scene, &signer.canvas);
    if (sheet_shows_shapes(signer.sheet))
        sample_clues(painter);
    if (sheet_shows_shapes(signer.sheet) && signer.layout->space_needed.cages)
        label_gaps(painter);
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

const struct synonym dot_synonyms[] = {
    {"black dot", "filled dot", true},
    {"Black dot", "Filled dot", true},
    {"white dot", "hollow dot", true},
    {"White dot", "Hollow dot", true},
    {0},
};

static struct sample shape_sample(const struct constraint_type *type, struct word caption,
                                  bool in_pixels)
{
    const struct constraint_look *look = &type->look;
    enum ink ink = INK_SIGN + look->hue;
    if (type->form == FORM_LINE && look->stroke == STROKE_HEAVY)
        return (struct sample){word_format(" %-2s", caption.text), ink, band_tint(look->hue)};
    if (type->form == FORM_LINE && look->shape == SHAPE_RING)
        return (struct sample){
            word_format("○%s%s", in_pixels ? "─" : "⠤", look->end == SHAPE_POINT ? "►" : "○"),
            look->hue == HUE_GREY && !in_pixels ? INK_SIGN : ink, INK_PLAIN};
    if (type->form == FORM_LINE)
        return (struct sample){word_format(look->shape == SHAPE_BULB ? "●━━"
                                           : in_pixels               ? " ╲"
                                                                     : "⠑⠢⢄"),
                               ink, INK_PLAIN};
    if (look->shape == SHAPE_DISC)
        return in_pixels ? (struct sample){{" ●"}, ink, INK_PLAIN}
                         : (struct sample){{"( )"}, INK_NOTE, INK_BULB};
    if (look->shape == SHAPE_SQUARE)
        return (struct sample){{" ■"}, ink, INK_PLAIN};
    const char *inside = look->shape == SHAPE_OUTWARD  ? "◄ ►"
                         : look->shape == SHAPE_INWARD ? "► ◄"
                         : look_has_initial(look)      ? look->sign
                                                       : "";
    return (struct sample){word_format("%-3s", inside), ink, shade_tint(INK_TINT + look->hue)};
}

static struct word plain_sample(const struct puzzle *puzzle, const struct constraint *constraint,
                                struct word caption)
{
    const struct constraint_type *type = constraint->type;
    const struct constraint_look *look = &type->look;
    if (type->numbers == TAKES_DIGITS)
        return type->form == FORM_BLOCK
                   ? word_format("(%s)", quad_digits(puzzle, &constraint->numbers).text)
                   : word_format("{%d}", *constraint->numbers.items);
    if (type->form == FORM_EDGE)
        return word_format(" %s", look->shape == SHAPE_POINT ? "<" : caption.text);
    if (type->form != FORM_LINE)
        return caption;
    return word_format("%s%s",
                       look->shape == SHAPE_BULB   ? "T "
                       : look->shape == SHAPE_RING ? "○ "
                                                   : " ",
                       *caption.text ? caption.text : step_sign(look, (struct offset){0, 1}));
}

struct sample constraint_sample(const struct sheet *sheet, const struct puzzle *puzzle,
                                const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    struct caption full = constraint_caption(puzzle, constraint);
    struct word caption = full.text;
    if (type->form == FORM_GLOBAL)
        return (struct sample){{"-"}, INK_FAINT, INK_PLAIN};
    /* In pixels a black dot is black on a dark board too, and a cage with no total has no "?". */
    enum ink dot = type->look.shape == SHAPE_DISC ? INK_BLACK : INK_WHITE;
    if (sheet_takes_pixels(sheet) && type->form == FORM_EDGE &&
        (dot == INK_BLACK || type->look.shape == SHAPE_RING))
        return (struct sample){{" ● "}, dot, dot};
    if (sheet_takes_pixels(sheet) && *caption.text == '?')
        return (struct sample){{"┌╌╌"}, INK_SIGN, INK_PLAIN};
    if (sheet_shows_shapes(sheet) && constraint_is_cage(constraint))
        caption = word_format("┌%s", caption.text);
    if (type->form == FORM_OUTSIDE || (type->form == FORM_LINE && !*full.number.text))
        caption = shown_text(sheet, puzzle, type, full);
    if (sheet_shows_shapes(sheet) &&
        (type->form == FORM_LINE || (type->form != FORM_EDGE && type->look.shape != SHAPE_NONE)))
        return shape_sample(type, caption, sheet_takes_pixels(sheet));
    return (struct sample){plain_sample(puzzle, constraint, caption), sign_ink(constraint),
                           INK_PLAIN};
}
