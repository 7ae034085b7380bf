#include "support/plotters.h"

#include <string.h>

#include "base/hash.h"
#include "views/drawing/figure.h"

struct test_plotter {
    struct plotter plotter;
    int margin;
    struct text calls;
    struct photocopy *copy;
};

static struct test_plotter *test_of(struct plotter *plotter)
{
    return (struct test_plotter *)plotter;
}

static void plot(const struct scene *scene, struct test_plotter *test)
{
    test->margin = (figure_extent(scene).y - scene->puzzle->size.rows * FIGURE_CELL) / 2;
    figure_plot(scene, &test->plotter);
}

static struct point on_board(struct plotter *plotter, struct point at)
{
    return (struct point){at.x - test_of(plotter)->margin, at.y - test_of(plotter)->margin};
}

/* Text is plotted by its baseline. */
static struct point middle_of_text(struct point at, struct lettering lettering)
{
    return (struct point){at.x, at.y - lettering.size * 36 / 100};
}

/* The recording. */

static void record_point(struct plotter *plotter, const char *before, struct point at)
{
    at = on_board(plotter, at);
    text_format(&test_of(plotter)->calls, "%s %d,%d", before, at.x, at.y);
}

static void record_paint(struct plotter *plotter, enum ink fill, struct pen pen)
{
    struct text *calls = &test_of(plotter)->calls;
    if (fill != INK_NONE)
        text_format(calls, " fill %06x", paper_palette.colours[fill]);
    if (pen.width > 0)
        text_format(calls, " pen %06x %d%s", paper_palette.colours[pen.ink], pen.width,
                    pen.dashed ? " dashed" : "");
    text_add(calls, "\n");
}

static void record_path(struct plotter *plotter, const struct point *points, int count,
                        struct pen pen)
{
    for (int i = 0; i < count; i++)
        record_point(plotter, i == 0 ? "path" : "", points[i]);
    record_paint(plotter, INK_NONE, pen);
}

static void record_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                          struct pen pen)
{
    record_point(plotter, "circle", centre);
    text_format(&test_of(plotter)->calls, " r%d", radius);
    record_paint(plotter, fill, pen);
}

static void record_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    record_point(plotter, "box", (struct point){rect.x, rect.y});
    record_point(plotter, "", (struct point){rect.x + rect.width, rect.y + rect.height});
    record_paint(plotter, fill, (struct pen){0});
}

static void record_text(struct plotter *plotter, struct point at, const char *text,
                        struct lettering lettering)
{
    if (!*text)
        return;
    record_point(plotter, "text", middle_of_text(at, lettering));
    text_format(&test_of(plotter)->calls, " '%s'", text);
    record_paint(plotter, paper_palette.colours[lettering.ink] ? lettering.ink : INK_NONE,
                 (struct pen){0});
}

char *plot_recording(const struct scene *scene)
{
    struct test_plotter test = {
        .plotter = {record_path, record_circle, record_rectangle, .text = record_text}};
    plot(scene, &test);
    return text_release(&test.calls);
}

/* The photocopy. */

/* 0 is bare paper. */
static uint32_t grey_of(enum ink ink)
{
    rgb colour = paper_palette.colours[ink];
    rgb light = (30 * (colour >> 16) + 59 * (colour >> 8 & 0xff) + 11 * (colour & 0xff)) / 100;
    return (uint32_t)((light < 250) + (light < 218) + (light < 200) + (light < 90));
}

/* All that lies between two distances from a segment. */
struct stroke_area {
    struct point from, to;
    int nearest, farthest;
};

static bool covers(const struct stroke_area *area, struct point at)
{
    double dx = area->to.x - area->from.x, dy = area->to.y - area->from.y;
    double x = at.x - area->from.x, y = at.y - area->from.y;
    double along = (x * dx + y * dy) / MAX(dx * dx + dy * dy, 1);
    along = MIN(MAX(along, 0), 1);
    x -= along * dx;
    y -= along * dy;
    return x * x + y * y >= area->nearest * area->nearest &&
           x * x + y * y <= area->farthest * area->farthest;
}

/* Inks a rectangle, or if there is an area just what that covers of it. */
static void ink_in(struct plotter *plotter, struct rect rect, const struct stroke_area *area,
                   uint32_t ink)
{
    int shift = FIGURE_CELL - test_of(plotter)->margin;
    int right = MIN((rect.x + rect.width + shift) / PHOTOCOPY_STEP, PHOTOCOPY_SIDE - 1);
    int bottom = MIN((rect.y + rect.height + shift) / PHOTOCOPY_STEP, PHOTOCOPY_SIDE - 1);
    for (int y = MAX((rect.y + shift) / PHOTOCOPY_STEP, 0); y <= bottom; y++) {
        for (int x = MAX((rect.x + shift) / PHOTOCOPY_STEP, 0); x <= right; x++) {
            struct point at = {x * PHOTOCOPY_STEP - shift, y * PHOTOCOPY_STEP - shift};
            if (!area || covers(area, at))
                test_of(plotter)->copy->dots[y][x] = ink;
        }
    }
}

static void ink_stroke(struct plotter *plotter, struct stroke_area area, enum ink ink)
{
    struct rect bounds = {MIN(area.from.x, area.to.x) - area.farthest,
                          MIN(area.from.y, area.to.y) - area.farthest,
                          abs(area.from.x - area.to.x) + 2 * area.farthest,
                          abs(area.from.y - area.to.y) + 2 * area.farthest};
    ink_in(plotter, bounds, &area, grey_of(ink));
}

static int half_width(struct pen pen)
{
    return MAX(pen.width, PHOTOCOPY_STEP) / 2;
}

static void copy_path(struct plotter *plotter, const struct point *points, int count,
                      struct pen pen)
{
    for (int i = 1; i < count; i++)
        ink_stroke(plotter, (struct stroke_area){points[i - 1], points[i], 0, half_width(pen)},
                   pen.ink);
}

static void copy_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                        struct pen pen)
{
    int half = half_width(pen);
    if (fill != INK_NONE)
        ink_stroke(plotter, (struct stroke_area){centre, centre, 0, radius}, fill);
    if (pen.width > 0)
        ink_stroke(plotter, (struct stroke_area){centre, centre, radius - half, radius + half},
                   pen.ink);
}

static void copy_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    ink_in(plotter, rect, NULL, grey_of(fill));
}

static void copy_text(struct plotter *plotter, struct point at, const char *text,
                      struct lettering lettering)
{
    int width = (int)strlen(text) * lettering.size / 2, height = lettering.size * 72 / 100;
    if (*text)
        ink_in(plotter, (struct rect){at.x - width / 2, at.y - height, width, height}, NULL,
               (uint32_t)hash_string(0, text));
}

struct photocopy *plot_photocopy(const struct scene *scene)
{
    struct test_plotter test = {{copy_path, copy_circle, copy_rectangle, .text = copy_text},
                                .copy = NEW(struct photocopy, 1)};
    plot(scene, &test);
    return test.copy;
}

bool photocopies_differ(const struct photocopy *one, const struct photocopy *other)
{
    enum { SPECK = 5 };
    int count = 0;
    for (int y = 0; y < PHOTOCOPY_SIDE && count <= SPECK; y++)
        for (int x = 0; x < PHOTOCOPY_SIDE; x++)
            count += one->dots[y][x] != other->dots[y][x];
    return count > SPECK;
}
