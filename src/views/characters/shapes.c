/* A plotter that approximates the printed clue shapes in characters. A filled shape becomes
 * quadrant blocks, which have 2×2 points to a character, and the background of any text that lies
 * on it. A thin stroke becomes braille, which has 2×4. */
#include <math.h>

#include "views/characters/parts.h"
#include "views/drawing/printer.h"

enum {
    BROADEST_STROKE = 9, /* A wider pen is drawn as a filled shape, not as braille. */
    BROADEST_BAND = 50,  /* A wider pen is the outline of a ring round several cells. */
    FLAT_DISC = 33,      /* The radius of a disc that fits in a cell one line high. */
    SWOLLEN_BULB = 45,   /* A bulb's radius in such a cell, so that it is wider than its tube. */
    LARGEST_HEAD = 25,
    BRAILLE = 0x2800,
};

/* A position that may lie between characters, or between the units of a figure. */
struct place {
    double x, y;
};

struct sampler {
    struct plotter plotter;
    struct painter *painter;
    struct printer printer;
    struct place origin; /* Where the figure's 0, 0 falls on the sheet. */
    struct place scale;  /* How many characters one unit of the figure spans. */
};

/* A filled shape: all points within `reach` of a line through some points. With one point, it is a
 * disc. With a reach of 0 it is a band two columns wide, whichever way it runs. */
struct blob {
    const struct point *points;
    int count, reach;
};

static struct place on_sheet(const struct sampler *sampler, struct point point)
{
    return (struct place){sampler->origin.x + point.x * sampler->scale.x,
                          sampler->origin.y + point.y * sampler->scale.y};
}

static bool blob_holds(const struct sampler *sampler, struct blob blob, struct place place)
{
    /* The unit of distance is the blob's reach. A line of text is as high as two columns. */
    struct place unit = {blob.reach * sampler->scale.x, blob.reach * sampler->scale.y};
    if (blob.reach == 0)
        unit = (struct place){1, 0.5};
    for (int i = 0; i < MAX(blob.count - 1, 1); i++) {
        struct place from = on_sheet(sampler, blob.points[i]);
        struct place to = on_sheet(sampler, blob.points[MIN(i + 1, blob.count - 1)]);
        double x = (place.x - from.x) / unit.x, y = (place.y - from.y) / unit.y;
        double across = (to.x - from.x) / unit.x, down = (to.y - from.y) / unit.y;
        double share = (x * across + y * down) / fmax(across * across + down * down, 0.01);
        share = fmin(fmax(share, 0), 1);
        if (hypot(x - share * across, y - share * down) < 0.99)
            return true;
    }
    return false;
}

/* Returns the rectangle of characters that a filled shape may touch, within the clip. */
static struct rect blob_bounds(const struct sampler *sampler, struct blob blob)
{
    struct point least = blob.points[0], most = least;
    for (int i = 1; i < blob.count; i++) {
        least = (struct point){MIN(least.x, blob.points[i].x), MIN(least.y, blob.points[i].y)};
        most = (struct point){MAX(most.x, blob.points[i].x), MAX(most.y, blob.points[i].y)};
    }
    struct place from = on_sheet(sampler, point_along(least, (struct offset){-1, -1}, CELL / 2));
    struct place to = on_sheet(sampler, point_along(most, (struct offset){1, 1}, CELL / 2));
    return rect_overlap(sampler->painter->sheet->clip,
                        (struct rect){(int)from.x, (int)from.y, (int)(to.x - from.x) + 2,
                                      (int)(to.y - from.y) + 2});
}

/* Returns the tint of a quarter of a character. x and y count half columns and half lines. */
static enum ink *fill_at(const struct painter *painter, int x, int y)
{
    return &painter->fills[y * 2 * painter->sheet->width + x];
}

/* Records the tint of a filled shape. A bulb stays on top of any line that passes through it. */
static void fill_blob(const struct sampler *sampler, struct blob blob, enum ink tint)
{
    struct rect rect = blob_bounds(sampler, blob);
    for (int y = 2 * rect.y; y < 2 * (rect.y + rect.height); y++)
        for (int x = 2 * rect.x; x < 2 * (rect.x + rect.width); x++)
            if (*fill_at(sampler->painter, x, y) != INK_BULB &&
                *fill_at(sampler->painter, x, y) != INK_CURSOR &&
                blob_holds(sampler, blob, (struct place){(x + 0.5) / 2, (y + 0.5) / 2}))
                *fill_at(sampler->painter, x, y) = tint;
}

/* Adds a braille dot to a character. A position on the boundary between two dots always picks the
 * same one, so that vertical and horizontal lines are one dot wide. */
static void add_dot(struct sheet *sheet, struct place place, enum ink ink)
{
    static const uint32_t dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const double nudge = 0.01;
    int x = (int)floor(2 * place.x + nudge), y = (int)floor(4 * place.y + nudge);
    if (x < 0 || y < 0)
        return;
    const struct glyph *glyph = sheet_at(sheet, x / 2, y / 4);
    uint32_t code = (glyph->rank == RANK_STROKE ? glyph->code : BRAILLE) | dots[y % 4][x % 2];
    sheet_claim(sheet, (struct point){x / 2, y / 4}, code, ink, RANK_STROKE);
}

/* Outlines a shape in braille, with the dots inside it that have a neighbour outside it. */
static void outline_blob(const struct sampler *sampler, struct blob blob, enum ink ink)
{
    static const struct place neighbours[] = {{-0.5, 0}, {0.5, 0}, {0, -0.25}, {0, 0.25}};
    struct rect rect = blob_bounds(sampler, blob);
    for (int y = 4 * rect.y; y < 4 * (rect.y + rect.height); y++) {
        for (int x = 2 * rect.x; x < 2 * (rect.x + rect.width); x++) {
            struct place dot = {(x + 0.5) / 2, (y + 0.5) / 4};
            for (int i = 0; i < COUNT_OF(neighbours) && blob_holds(sampler, blob, dot); i++)
                if (!blob_holds(sampler, blob,
                                (struct place){dot.x + neighbours[i].x, dot.y + neighbours[i].y}))
                    add_dot(sampler->painter->sheet, dot, ink);
        }
    }
}

/* Draws a straight line in braille: one dot in each column of dots that it crosses or, if the line
 * is steep, in each row of dots. */
static void trace(struct sheet *sheet, struct place from, struct place to, enum ink ink)
{
    bool upright = 4 * fabs(to.y - from.y) > 2 * fabs(to.x - from.x) + 1;
    double start = upright ? 4 * from.y : 2 * from.x, end = upright ? 4 * to.y : 2 * to.x;
    for (long dot = lround(fmin(start, end)); dot < lround(fmax(start, end)); dot++) {
        double share = ((double)dot + 0.5 - start) / (end - start);
        add_dot(sheet,
                (struct place){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)},
                ink);
    }
}

/* An arrow's head is too small to sample, so it is one character. The head steps back along its
 * shaft if the middle of the cell is needed for a digit or for notes. */
static void draw_head(const struct sampler *sampler, const struct point points[3], enum ink ink)
{
    static const char *const heads[3][3] = {{"◤", "▲", "◥"}, {"◄", "", "►"}, {"◣", "▼", "◢"}};
    const struct painter *painter = sampler->painter;
    struct point base = {(points[0].x + points[2].x) / 2, (points[0].y + points[2].y) / 2};
    int down = points[1].y - base.y, right = points[1].x - base.x; /* Up to 2 is only rounding. */
    struct offset step = {(down > 2) - (down < -2), (right > 2) - (right < -2)};
    struct place place =
        on_sheet(sampler, (struct point){(base.x + points[1].x) / 2, (base.y + points[1].y) / 2});
    struct point at = {(int)floor(place.x), (int)floor(place.y)};
    int cell = grid_cell(painter->scene->puzzle->size, base.y / CELL, base.x / CELL);
    if (abs(base.x % CELL - CELL / 2) + abs(base.y % CELL - CELL / 2) < LARGEST_HEAD) {
        at = layout_centre(painter->layout, cell);
        if (painter->scene->marks[cell] != UNSET ||
            (painter->layout->cell_height == 1 && slot_has_notes(painter->scene, cell)))
            at = (struct point){at.x - step.right *
                                           (step.down ? 2 : 1 + (painter->layout->cell_width > 3)),
                                at.y - step.down};
    }
    sheet_claim_text(painter->sheet, at, heads[step.down + 1][step.right + 1], ink, RANK_SIGN);
}

enum ink band_tint(enum hue hue)
{
    return hue <= HUE_GREY ? INK_TUBE : INK_TINT + hue;
}

static enum ink tint_for_band(enum ink ink)
{
    if (ink >= INK_SIGN && ink <= INK_PINK)
        return band_tint(ink - INK_SIGN);
    if (ink == INK_BAD || ink == INK_SPARE)
        return ink == INK_BAD ? INK_RED_TINT : INK_GREY_TINT;
    return ink == INK_BULB ? INK_TUBE : ink;
}

/* Returns the ink for a stroke of braille, in which grey would be lost among the notes. */
static enum ink stroke_ink(enum ink ink)
{
    return ink == INK_GREY || ink == INK_FAINT ? INK_SIGN : ink;
}

static void plot_path(struct plotter *plotter, const struct point *points, int count,
                      struct pen pen)
{
    const struct sampler *sampler = (struct sampler *)plotter;
    if (pen.ink == INK_PAPER)
        return;
    if (pen.width > BROADEST_BAND)
        outline_blob(sampler, (struct blob){points, count, pen.width / 2}, stroke_ink(pen.ink));
    else if (pen.width > BROADEST_STROKE)
        fill_blob(sampler, (struct blob){points, count, 0}, tint_for_band(pen.ink));
    else if (count == 3 &&
             hypot(points[1].x - points[0].x, points[1].y - points[0].y) < LARGEST_HEAD)
        draw_head(sampler, points, stroke_ink(pen.ink));
    else
        for (int i = 1; i < count; i++)
            trace(sampler->painter->sheet, on_sheet(sampler, points[i - 1]),
                  on_sheet(sampler, points[i]), stroke_ink(pen.ink));
}

/* Fills a disc. Under the cursor, the disc rather than the whole cell takes the cursor's colour. */
static void fill_disc(const struct sampler *sampler, struct point centre, int radius, enum ink fill)
{
    const struct scene *scene = sampler->painter->scene;
    int cell = grid_cell(scene->puzzle->size, centre.y / CELL, centre.x / CELL);
    bool is_cursor = cell == scene->cursor && scene->flags[cell] != FLAG_FAULT;
    sampler->painter->cursor_is_disc |= is_cursor;
    fill_blob(sampler, (struct blob){&centre, 1, radius}, is_cursor ? INK_CURSOR : fill);
}

static void plot_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                        struct pen pen)
{
    const struct sampler *sampler = (struct sampler *)plotter;
    if (fill != INK_NONE)
        fill_disc(sampler, centre, sampler->painter->layout->cell_height == 1 ? FLAT_DISC : radius,
                  fill);
    if (pen.width > 0)
        outline_blob(sampler, (struct blob){&centre, 1, radius + pen.width}, stroke_ink(pen.ink));
}

/* Returns the tint for a shaded cell. Red and blue can be faint, as they also have a letter. */
enum ink shade_tint(enum ink tint)
{
    return tint == INK_RED_TINT || tint == INK_BLUE_TINT ? INK_GREY_TINT : tint;
}

/* A rectangle fills only whole characters, so that it leaves the grid lines round it alone. */
static void plot_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    const struct sampler *sampler = (struct sampler *)plotter;
    struct place from = on_sheet(sampler, (struct point){rect.x + 1, rect.y});
    struct place to =
        on_sheet(sampler, (struct point){rect.x + rect.width + 1, rect.y + rect.height});
    struct point first = {(int)ceil(from.x), (int)ceil(from.y)};
    rect = rect_overlap(sampler->painter->sheet->clip,
                        (struct rect){first.x, first.y, (int)to.x - first.x, (int)to.y - first.y});
    for (int y = 2 * rect.y; y < 2 * (rect.y + rect.height); y++)
        for (int x = 2 * rect.x; x < 2 * (rect.x + rect.width); x++)
            *fill_at(sampler->painter, x, y) = shade_tint(fill);
}

/* Maps the drawing onto the sheet. A cell's centre goes to its digit, which may be off centre. */
static struct sampler sampler_new(struct painter *painter)
{
    const struct layout *layout = painter->layout;
    struct rect first = layout_cell(layout, 0), text = beside_text(layout, 0);
    struct place pitch = {layout->cell_width + 1, layout->cell_height + layout->gap};
    return (struct sampler){
        {.path = plot_path, .circle = plot_circle, .rectangle = plot_rectangle},
        painter,
        {layout->puzzle, .cell_width = CELL, .only_shapes = true},
        {text.x + (text.width - pitch.x) / 2, first.y + (first.height - pitch.y) / 2},
        {pitch.x / CELL, pitch.y / CELL},
    };
}

void sample_clues(struct painter *painter)
{
    struct sampler sampler = sampler_new(painter);
    sampler.printer.plotter = &sampler.plotter;
    print_clues(&sampler.printer, painter->scene, NULL);
}

void sample_band(struct painter *painter, struct ends cells, enum ink tint)
{
    struct sampler sampler = sampler_new(painter);
    struct point ends[] = {printer_centre(&sampler.printer, cells.first),
                           printer_centre(&sampler.printer, cells.second)};
    fill_blob(&sampler, (struct blob){ends, 2, 0}, tint);
}

void sample_swollen_bulb(struct painter *painter, int cell, enum hue hue)
{
    struct sampler sampler = sampler_new(painter);
    fill_disc(&sampler, printer_centre(&sampler.printer, cell), SWOLLEN_BULB,
              hue == HUE_GREY ? INK_BULB : INK_TINT + hue);
}

enum { QUARTERS = 4, TOP_HALF = 3, BOTTOM_HALF = 12, WHOLE = 15 };

/* The tint that covers most of a character. `quarters` has a bit for each, in reading order. */
struct cover {
    enum ink tint;
    unsigned quarters;
};

static struct cover cover_of(const struct painter *painter, int x, int y, enum ink ignored)
{
    struct cover best = {INK_PLAIN, 0};
    for (int i = 0; i < QUARTERS; i++) {
        struct cover cover = {*fill_at(painter, 2 * x + i % 2, 2 * y + i / 2), 0};
        if (cover.tint == INK_PLAIN || cover.tint == ignored)
            continue;
        for (int j = 0; j < QUARTERS; j++)
            if (*fill_at(painter, 2 * x + j % 2, 2 * y + j / 2) == cover.tint)
                cover.quarters |= 1U << j;
        if (value_set_count(cover.quarters) > value_set_count(best.quarters))
            best = cover;
    }
    return best;
}

/* Paints the recorded shapes into one character. A shape hides a grid line, but lies behind text
 * and cage outlines. Only a bulb's top or bottom breaks an outline, or the bulb would look square.
 * A highlight stays on top of a shape in the middle of its cell, and behind any text. */
void paint_fill(const struct painter *painter, struct point at)
{
    struct cover cover = cover_of(painter, at.x, at.y, INK_PLAIN);
    if (!cover.quarters)
        return;
    struct glyph *glyph = sheet_at(painter->sheet, at.x, at.y);
    int cell = layout_cell_at(painter->layout, at);
    bool is_bare = glyph->background == INK_PLAIN || glyph->background == INK_GREY_TINT;
    bool is_cap = (cover.quarters == TOP_HALF || cover.quarters == BOTTOM_HALF) &&
                  (cover.tint == INK_BULB || cover.tint == INK_CURSOR);
    if (!is_bare && cell != NOWHERE && rect_holds(beside_text(painter->layout, cell), at))
        return;
    if (glyph->rank == RANK_SIGN && glyph->ink == INK_WALL)
        return; /* A cage's total would be faint on a band. */
    if (glyph->rank > (is_cap ? RANK_WALL : RANK_GRID)) {
        if (is_bare && value_set_count(cover.quarters) >= 2 + (glyph->rank == RANK_WALL))
            glyph->background = cover.tint;
        return;
    }
    enum ink under =
        cover.quarters == WHOLE ? cover.tint : cover_of(painter, at.x, at.y, cover.tint).tint;
    sheet_put(painter->sheet, at.x, at.y, (uint32_t)L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟ "[cover.quarters],
              cover.tint);
    if (under != INK_PLAIN)
        glyph->background = under;
}
