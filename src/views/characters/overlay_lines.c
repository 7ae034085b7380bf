/* Lines in characters. Each step of a line crosses a rule or a corner, and that one glyph is all
 * that it needs: digits, notes and brackets may cover the rest. */
#include "views/characters/parts.h"

#include <string.h>

/* Beyond the bits of the four directions. */
enum { EXIT_FALLING = 1U << DIRECTIONS, EXIT_RISING = EXIT_FALLING << 2, EXIT_MIXED = 1U << 8 };

static struct offset step_of(const struct overlay *overlay, const struct link *link)
{
    return grid_offset(overlay->layout.puzzle->size, link->from, link->to);
}

static unsigned exit_by(struct offset step)
{
    if (step.down && step.right)
        return (unsigned)(step.down == step.right ? EXIT_FALLING : EXIT_RISING) << (step.down > 0);
    return 1U << (step.down ? (step.down > 0 ? SOUTH : NORTH) : (step.right > 0 ? EAST : WEST));
}

static uint32_t stroke_along(enum stroke stroke, struct offset step)
{
    if (step.down && step.right)
        return step.down == step.right ? L'╲' : L'╱';
    return stroke_shape(stroke, step.down ? EXITS_DOWN : EXITS_ACROSS);
}

/* Without slanting arrows, a line that points is drawn plain, with a head for its sign. */
static bool has_arrows(const struct overlay *overlay, const struct constraint_look *look)
{
    return look->end == SHAPE_POINT && overlay->sheet.repertoire == REPERTOIRE_UNICODE;
}

/* From the centre of a cell to just short of the crossing. */
static void draw_arm(struct overlay *overlay, const struct link *link, int cell, struct offset step)
{
    struct point from = layout_centre(&overlay->layout, cell);
    struct point to = layout_crossing(&overlay->layout, cell, step);
    int length = step.down ? abs(to.y - from.y) : abs(to.x - from.x);
    for (int i = 1; i < length; i++)
        sheet_put(&overlay->sheet, from.x + (to.x - from.x) * i / length, from.y + step.down * i,
                  stroke_along(link->look->stroke, step), piece_ink(link->look, link->flag));
}

static uint32_t node_shape(const struct overlay *overlay, enum stroke stroke, unsigned exits)
{
    bool unicode = overlay->sheet.repertoire == REPERTOIRE_UNICODE;
    if (exits == 3 * EXIT_FALLING || exits == 3 * EXIT_RISING)
        return exits == 3 * EXIT_FALLING ? L'╲' : L'╱';
    bool is_end = (exits & (exits - 1)) == 0;
    if (exits == EXITS_DOWN || exits == EXITS_ACROSS ||
        (unicode && !is_end && exits < EXIT_FALLING))
        return stroke_shape(stroke, exits);
    return stroke == STROKE_DOUBLE ? L'░' : stroke == STROKE_HEAVY ? L'•' : L'∙';
}

static void draw_node(struct overlay *overlay, const struct link *link, int cell,
                      struct offset step)
{
    struct point at = layout_centre(&overlay->layout, cell);
    enum ink ink = piece_ink(link->look, link->flag);
    bool mixed = overlay->exits[cell] && sheet_at(&overlay->sheet, at.x, at.y)->ink != ink;
    overlay->exits[cell] |= exit_by(step) | (mixed ? EXIT_MIXED : 0);
    sheet_put(&overlay->sheet, at.x, at.y,
              node_shape(overlay, link->look->stroke, overlay->exits[cell]), ink);
    draw_arm(overlay, link, cell, step);
    if (link->look->stroke == STROKE_HEAVY || link->look->stroke == STROKE_DOUBLE)
        overlay_tint(overlay, cell, INK_TINT + link->look->hue);
}

static struct point crossing_of(const struct overlay *overlay, const struct link *link)
{
    return layout_crossing(&overlay->layout, link->from, step_of(overlay, link));
}

static bool is_same_step(const struct link *one, const struct link *other)
{
    bool either_way = one->look->end != SHAPE_POINT;
    return one->look == other->look && strcmp(one->sign.text, other->sign.text) == 0 &&
           ((one->from == other->from && one->to == other->to) ||
            (either_way && one->from == other->to && one->to == other->from));
}

/* Two lines may cross at a corner, so long as it stays plain which is which. Two that differ but
 * take the same step hide each other. */
static void share_crossing(struct overlay *overlay, struct link link, struct link *earlier)
{
    struct point at = crossing_of(overlay, &link);
    if (is_same_step(&link, earlier))
        return;
    link.crossed = link.from != earlier->from && link.from != earlier->to;
    bool plain = link.look == earlier->look || has_arrows(overlay, link.look) ||
                 has_arrows(overlay, earlier->look);
    if (!link.crossed || !plain || earlier->crossed)
        overlay->has_more[link.from] = overlay->has_more[link.to] = true;
    if (!link.crossed)
        return;
    sheet_at(&overlay->sheet, at.x, at.y)->code =
        overlay->sheet.repertoire == REPERTOIRE_UNICODE ? L'╳' : 'X';
    earlier->crossed = true;
    LIST_PUSH(overlay->links, link);
}

static void draw_link(struct overlay *overlay, struct link link)
{
    struct offset step = step_of(overlay, &link);
    struct point at = crossing_of(overlay, &link);
    int *earlier = &overlay->link_at[at.y * overlay->sheet.width + at.x];
    draw_node(overlay, &link, link.from, step);
    draw_node(overlay, &link, link.to, (struct offset){-step.down, -step.right});
    if (*earlier) {
        share_crossing(overlay, link, &overlay->links.items[*earlier - 1]);
        return;
    }
    enum ink ink = piece_ink(link.look, link.flag);
    if (has_arrows(overlay, link.look))
        sheet_write(&overlay->sheet, at.x, at.y, offset_arrow(step), ink);
    else
        sheet_put(&overlay->sheet, at.x, at.y, stroke_along(link.look->stroke, step), ink);
    sheet_at(&overlay->sheet, at.x, at.y)->fixed = true;
    if (link.flag != FLAG_NONE)
        sheet_set_background(&overlay->sheet, (struct rect){at.x, at.y, 1, 1},
                             flag_background(link.flag));
    LIST_PUSH(overlay->links, link);
    *earlier = overlay->links.count;
}

bool overlay_path(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    for (int i = 1; i < piece.count; i++)
        draw_link(overlay_of(canvas), (struct link){piece.cells[i - 1], piece.cells[i], piece.look,
                                                    piece.flag, caption.text, .opens = i == 1});
    return true;
}

void overlay_join(struct overlay *overlay, struct piece piece)
{
    for (int i = 1; i < piece.count; i++) {
        struct link link = {.from = piece.cells[i - 1], .to = piece.cells[i]};
        struct point at = crossing_of(overlay, &link);
        if (!overlay_write(&overlay->sheet, at, "&", piece.look, piece.flag))
            overlay->has_more[link.from] = overlay->has_more[link.to] = true;
    }
}

/* Whether a link that has a sign could be taken for one of another sort, were it left bare. */
static bool could_be_mistaken(const struct overlay *overlay, const struct link *link,
                              const struct link *sorts, int count)
{
    struct offset step = step_of(overlay, link);
    for (const struct link *sort = sorts; sort < sorts + count; sort++) {
        bool alike =
            overlay->sheet.repertoire != REPERTOIRE_UNICODE ||
            stroke_along(sort->look->stroke, step) == stroke_along(link->look->stroke, step);
        if (alike && strcmp(sort->sign.text, link->sign.text) != 0 &&
            !has_arrows(overlay, sort->look))
            return true;
    }
    return false;
}

/* A step across has its sign in place of its stroke, and any other has it alongside. */
static bool sign_link(struct overlay *overlay, const struct link *link, const char *sign)
{
    struct offset step = step_of(overlay, link);
    struct point at = crossing_of(overlay, link);
    struct sheet *sheet = &overlay->sheet;
    struct glyph *glyph = sheet_at(sheet, at.x, at.y), stroke = *glyph;
    if (step.down == 0 && overlay->link_at[at.y * sheet->width + at.x]) {
        glyph->fixed = false;
        if (overlay_write(sheet, at, sign, link->look, link->flag))
            return true;
        *glyph = stroke;
    }
    struct point before = {at.x - sheet_measure(sheet, sign), at.y}, after = {at.x + 1, at.y};
    bool leftwards = link->look->end == SHAPE_POINT && step.right < 0;
    return overlay_write(sheet, leftwards ? before : after, sign, link->look, link->flag) ||
           overlay_write(sheet, leftwards ? after : before, sign, link->look, link->flag);
}

/* One link for each sign that there is. */
static int list_sorts(const struct overlay *overlay, struct link *sorts, int most)
{
    int count = 0;
    for (int i = 0; i < overlay->links.count && count < most; i++) {
        const struct link *link = &overlay->links.items[i];
        int j = 0;
        while (j < count &&
               (sorts[j].look != link->look || strcmp(sorts[j].sign.text, link->sign.text) != 0))
            j++;
        if (j == count)
            sorts[count++] = *link;
    }
    return count;
}

void overlay_sign_lines(struct overlay *overlay)
{
    enum { MOST_SORTS = 32 };
    struct link sorts[MOST_SORTS];
    int count = list_sorts(overlay, sorts, MOST_SORTS);
    bool owed = false; /* Every line bears its sign once, at the first step with room for it. */
    for (int i = 0; i < overlay->links.count; i++) {
        const struct link *link = &overlay->links.items[i];
        struct offset step = step_of(overlay, link);
        bool slants = has_arrows(overlay, link->look);
        bool needs_head = link->look->end == SHAPE_POINT && (!slants || link->crossed);
        step.down = slants || step.right == 0 ? step.down : 0;
        const char *sign = needs_head ? offset_arrow(step) : link->sign.text;
        bool needed = needs_head || could_be_mistaken(overlay, link, sorts, count);
        owed |= link->opens;
        if (!*sign || (!needed && !owed))
            continue;
        if (sign_link(overlay, link, sign))
            owed = false;
        else if (needed)
            overlay->has_more[link->from] = true;
    }
}
