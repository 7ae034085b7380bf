/* The overlay itself, and what it draws within cells. */
#include "views/characters/parts.h"

#include <string.h>

enum ink piece_ink(const struct constraint_look *look, enum flag flag)
{
    return flag == FLAG_FAULT ? INK_BAD : flag == FLAG_REDUNDANT ? INK_SPARE : INK_SIGN + look->hue;
}

void overlay_tint(struct overlay *overlay, int cell, enum ink tint)
{
    struct rect rect = layout_cell(&overlay->layout, cell);
    if (sheet_at(&overlay->sheet, rect.x, rect.y)->background == INK_PLAIN)
        sheet_set_background(&overlay->sheet, rect, tint);
}

bool overlay_write(struct sheet *sheet, struct point at, const char *text,
                   const struct constraint_look *look, enum flag flag)
{
    int width = sheet_measure(sheet, text);
    for (int i = 0; i < width; i++)
        if (!rect_holds(sheet->clip, (struct point){at.x + i, at.y}) ||
            sheet_at(sheet, at.x + i, at.y)->fixed)
            return false;
    sheet_write(sheet, at.x, at.y, text, piece_ink(look, flag));
    for (int i = 0; i < width; i++)
        sheet_at(sheet, at.x + i, at.y)->fixed = true;
    if (flag != FLAG_NONE)
        sheet_set_background(sheet, (struct rect){at.x, at.y, width, 1}, flag_background(flag));
    return true;
}

/* The tint runs on through the gaps between the cage's cells. The rules are drawn elsewhere. */
static bool tint_cage(struct clue_canvas *canvas, struct piece piece, int tint)
{
    struct overlay *overlay = overlay_of(canvas);
    struct size size = overlay->layout.puzzle->size;
    for (int i = 0; tint != NOWHERE && i < piece.count; i++) {
        int cell = piece.cells[i], below = grid_step(size, cell, SOUTH);
        bool right = piece_has(piece, grid_step(size, cell, EAST)), down = piece_has(piece, below);
        bool both = right && down && piece_has(piece, grid_step(size, below, EAST));
        struct rect rect = layout_cell(&overlay->layout, cell);
        enum ink background = INK_CAGE_1 + (unsigned)tint;
        sheet_set_background(&overlay->sheet,
                             (struct rect){rect.x, rect.y, rect.width + right, rect.height},
                             background);
        sheet_set_background(&overlay->sheet,
                             (struct rect){rect.x, rect.y + rect.height, rect.width + both, down},
                             background);
    }
    return tint != NOWHERE;
}

/* A shape's left, middle and right, on each of three lines. A low cell has just the second. */
static const wchar_t *shape_slices(enum shape shape, enum repertoire repertoire)
{
    if (shape == SHAPE_BULB)
        return repertoire == REPERTOIRE_UNICODE ? L" ▄ ▐█▌ ▀ " : L" █ ███ █ ";
    return repertoire == REPERTOIRE_UNICODE ? L"╭─╮( )╰─╯" : L" - ( ) - ";
}

static void fill_shape(struct overlay *overlay, struct piece piece, int cell, enum shape shape)
{
    struct rect rect = layout_cell(&overlay->layout, cell);
    const wchar_t *slices = shape_slices(shape, overlay->sheet.repertoire);
    int middle = layout_centre(&overlay->layout, cell).y, reach = rect.height / 3;
    for (int y = middle - reach; y <= middle + reach; y++) {
        for (int i = y == middle; i < rect.width - (y == middle); i++) {
            int slice = 3 * (y - middle + 1) + (i > 0) + (i == rect.width - 1);
            sheet_put(&overlay->sheet, rect.x + i, y, (uint32_t)slices[slice],
                      piece_ink(piece.look, piece.flag));
        }
    }
    if (shape == SHAPE_BULB)
        sheet_set_background(&overlay->sheet, (struct rect){rect.x + 1, middle, rect.width - 2, 1},
                             INK_BULB);
}

static bool holds(struct overlay *overlay, struct point at, const char *text)
{
    struct sheet probe = sheet_new(1, 1, overlay->sheet.repertoire);
    sheet_write(&probe, 0, 0, text, INK_PLAIN);
    const struct glyph *glyph = sheet_at(&overlay->sheet, at.x, at.y);
    bool same = glyph->fixed && glyph->code == probe.glyphs->code;
    sheet_free(&probe);
    return same;
}

/* What stands on either side of a digit. */
struct flanks {
    struct word left, right;
    bool both_needed;
};

static struct flanks flanks_of(const struct constraint_look *look, enum shape shape, char letter)
{
    if (shape == SHAPE_BULB)
        return (struct flanks){{"▐"}, {"▌"}, false};
    if (shape == SHAPE_RING)
        return (struct flanks){{"("}, {")"}, false};
    struct word sign = word_format("%s", look->sign);
    return (struct flanks){sign, letter ? word_format("%c", letter) : sign, letter};
}

/* The first emblem has both sides of its cell, and gives the right one up to a second. */
static bool flank_cell(struct overlay *overlay, struct piece piece, int cell, struct flanks flanks)
{
    struct rect rect = layout_cell(&overlay->layout, cell);
    struct point left = {rect.x, layout_centre(&overlay->layout, cell).y};
    struct point right = {rect.x + rect.width - 1, left.y};
    bool first = overlay_write(&overlay->sheet, left, flanks.left.text, piece.look, piece.flag);
    if (!first && !flanks.both_needed &&
        (holds(overlay, left, flanks.left.text) || holds(overlay, right, flanks.right.text)))
        return true;
    if (overlay->is_full[cell] || (!first && flanks.both_needed))
        return false;
    overlay->is_full[cell] = !first || flanks.both_needed;
    sheet_at(&overlay->sheet, right.x, right.y)->fixed = false;
    return overlay_write(&overlay->sheet, right, flanks.right.text, piece.look, piece.flag);
}

/* On the right, unless an emblem needs that side. */
static bool letter_cell(struct overlay *overlay, struct piece piece, int cell, char letter)
{
    if (overlay->is_full[cell])
        return false;
    struct rect rect = layout_cell(&overlay->layout, cell);
    struct point right = {rect.x + rect.width - 1, layout_centre(&overlay->layout, cell).y};
    sheet_at(&overlay->sheet, right.x, right.y)->fixed = false;
    return overlay_write(&overlay->sheet, right, word_format("%c", letter).text, piece.look,
                         piece.flag);
}

static bool draw_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                        char letter)
{
    struct overlay *overlay = overlay_of(canvas);
    bool shown = true;
    if (shape == SHAPE_RING)
        overlay_join(overlay, piece);
    for (int i = 0; i < piece.count; i++) {
        if (shape == SHAPE_NONE) {
            shown &= letter_cell(overlay, piece, piece.cells[i], letter);
            continue;
        }
        if (shape == SHAPE_BULB || shape == SHAPE_RING)
            fill_shape(overlay, piece, piece.cells[i], shape);
        else
            overlay_tint(overlay, piece.cells[i], INK_TINT + piece.look->hue);
        shown &= flank_cell(overlay, piece, piece.cells[i], flanks_of(piece.look, shape, letter));
    }
    return shown;
}

static void note_more(struct clue_canvas *canvas, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(overlay_of(canvas)->layout.puzzle, id);
    int count = constraint->type->form == FORM_OUTSIDE ? 1 : constraint->cells.count;
    for (int i = 0; i < count; i++)
        overlay_of(canvas)->has_more[constraint->cells.items[i]] = true;
}

static void sign_more(struct overlay *overlay)
{
    for (int cell = 0; cell < puzzle_cells(overlay->layout.puzzle); cell++) {
        struct rect rect = layout_cell(&overlay->layout, cell);
        if (!overlay->has_more[cell])
            continue;
        struct glyph *glyph = sheet_at(&overlay->sheet, rect.x + rect.width - 1,
                                       layout_centre(&overlay->layout, cell).y);
        *glyph = (struct glyph){(uint32_t)MORE_SIGN[0], 0, INK_MORE, glyph->background, true};
    }
}

static void show_window(struct overlay *overlay)
{
    const struct layout *seen = overlay->seen;
    struct rect grid = layout_grid(seen);
    struct rect first = layout_cell(
        &overlay->layout, grid_cell(seen->puzzle->size, seen->window.top, seen->window.left));
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            const struct glyph *from = sheet_at(&overlay->sheet, first.x - 1 + x, first.y - 1 + y);
            struct glyph *to = sheet_at(overlay->screen, grid.x + x, grid.y + y);
            if (from->ink != INK_PLAIN)
                *to = *from;
            to->background = from->background;
        }
    }
}

void variant_paint(const struct scene *scene, const struct cages *cages,
                   const struct layout *layout, struct sheet *sheet)
{
    int cells = puzzle_cells(scene->puzzle);
    struct layout whole = *layout;
    whole.window = (struct window){.size = scene->puzzle->size};
    whole.top_left = (struct point){0, 0};
    int width = layout_width(&whole), height = layout_height(&whole);
    struct overlay overlay = {
        .canvas = {tint_cage, overlay_path, draw_emblem, overlay_edge, overlay_corner,
                   overlay_label, overlay_outside, note_more},
        .layout = whole,
        .sheet = sheet_new(width, height, sheet->repertoire),
        .seen = layout,
        .screen = sheet,
        .link_at = NEW(int, width *height),
        .exits = NEW(unsigned, cells),
        .is_full = NEW(bool, cells),
        .has_more = NEW(bool, cells),
    };
    sheet_clip(&overlay.sheet, layout_grid(&whole));
    constraints_draw(scene, cages, &overlay.canvas);
    overlay_sign_lines(&overlay);
    sign_more(&overlay);
    show_window(&overlay);
    sheet_free(&overlay.sheet);
    LIST_FREE(overlay.links);
    free(overlay.link_at);
    free(overlay.exits);
    free(overlay.is_full);
    free(overlay.has_more);
}

static struct word sample_text(const struct constraint *constraint, struct word caption)
{
    static const char *const strokes[] = {
        [STROKE_HEAVY] = "━", [STROKE_LIGHT] = "─", [STROKE_DOUBLE] = "═", [STROKE_DOTTED] = "┄"};
    const struct constraint_type *type = constraint->type;
    const struct constraint_look *look = &type->look;
    if (type->form == FORM_GLOBAL)
        return (struct word){"-"};
    if (type->numbers == TAKES_DIGITS)
        return word_format(type->form == FORM_BLOCK ? "(%d)" : "{%d}", *constraint->numbers.items);
    if (type->form == FORM_EDGE)
        return word_format(" %s", look->shape == SHAPE_POINT ? "<" : caption.text);
    if (look->shape == SHAPE_NONE && type->form == FORM_LINE)
        return word_format("%s%s%s", strokes[look->stroke], caption.text,
                           strlen(caption.text) > 1 ? "" : strokes[look->stroke]);
    if (look->shape == SHAPE_NONE)
        return caption;
    struct flanks flanks = flanks_of(look, look->shape, type->in_halves ? 'a' : 0);
    const char *middle = look->shape == SHAPE_BULB ? "█" : " ";
    return word_format("%s%s%s", flanks.left.text,
                       type->form == FORM_LINE && look->sign ? look->sign : middle,
                       flanks.right.text);
}

struct sample constraint_sample(const struct puzzle *puzzle, const struct constraint *constraint)
{
    return (struct sample){sample_text(constraint, constraint_caption(puzzle, constraint).text),
                           constraint->type->form == FORM_GLOBAL
                               ? INK_FAINT
                               : piece_ink(&constraint->type->look, FLAG_NONE)};
}
