/* The plotter that writes PDF and PNG and paints a terminal's pictures, through cairo. Pango sets
 * any text that is more than a board's digits: it finds a font for each alphabet, joins letters,
 * and runs right to left. */
#include "views/drawing/print_file.h"

#include "base/memory.h" /* It comes before GLib, which puts its own MIN and MAX in place of ours. */

#ifdef HAVE_CAIRO

#include <cairo-pdf.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

#define TYPEFACE "Helvetica"
static const double points_per_unit = 72 / 254.0;

struct cairo_file {
    struct print_file file;
    enum medium medium;
    cairo_t *cairo;
    struct text bytes;
    PangoLayout *layout; /* It is NULL until a text needs it. */
    const struct palette *palette;
    struct picture picture; /* On a terminal, the pixels being painted. */
    double scale;           /* On a terminal, pixels per drawing unit. It is 0 for a file. */
};

static struct cairo_file *file_of(struct plotter *plotter)
{
    return (struct cairo_file *)plotter;
}

static void use_ink(const struct cairo_file *file, enum ink ink, double opacity)
{
    rgb colour = file->palette->colours[ink];
    cairo_set_source_rgba(file->cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity * (1 - (colour >> 24) / 255.0));
}

/* Rounds a length to whole pixels on a terminal. Thin lines look best rounded down. */
static double fit_length(const struct cairo_file *file, double length)
{
    return file->scale > 0 ? MAX(floor(length * file->scale + 0.3), 1) / file->scale : length;
}

struct place {
    double x, y;
};

/* On a terminal, moves a point to where a line of that width through it covers whole pixels. */
static struct place fit_point(const struct cairo_file *file, struct point point, int width)
{
    if (file->scale == 0)
        return (struct place){point.x, point.y};
    double shift = width > 0 ? fmod(round(fit_length(file, width) * file->scale), 2) / 2 : 0;
    return (struct place){(floor(point.x * file->scale + 0.501) + shift) / file->scale,
                          (floor(point.y * file->scale + 0.501) + shift) / file->scale};
}

/* Paints the current path, and clears it. */
static void paint(const struct cairo_file *file, enum ink fill, struct pen pen)
{
    cairo_t *cairo = file->cairo;
    if (fill != INK_NONE) {
        use_ink(file, fill, 1);
        cairo_fill_preserve(cairo);
    }
    if (pen.width > 0) {
        use_ink(file, pen.ink, pen.sheer ? SHEER_PERCENT / 100.0 : 1);
        cairo_set_line_width(cairo, fit_length(file, pen.width));
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(cairo, pen.dashed   ? CAIRO_LINE_CAP_BUTT
                                  : pen.square ? CAIRO_LINE_CAP_SQUARE
                                               : CAIRO_LINE_CAP_ROUND);
        /* Dashes grow with a broad pen, and stay apart on a small board. */
        double stretch = MAX(MAX(pen.width / 5.0, 1), file->scale > 0 ? 0.4 / file->scale : 0);
        double dashes[] = {fit_length(file, DASH * stretch), fit_length(file, DASH_GAP * stretch)};
        cairo_set_dash(cairo, dashes, pen.dashed ? 2 : 0, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static struct place place_towards(struct place from, struct place to, double distance)
{
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (struct place){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void turn(cairo_t *cairo, struct place from, struct place corner, struct place to,
                 int radius)
{
    const double handle = 0.45; /* Bézier handles at this ratio give a quarter circle. */
    struct place start = place_towards(corner, from, radius),
                 end = place_towards(corner, to, radius),
                 first = place_towards(corner, from, radius * handle),
                 second = place_towards(corner, to, radius * handle);
    cairo_line_to(cairo, start.x, start.y);
    cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void draw_path(struct plotter *plotter, const struct point *points, int count,
                      struct pen pen)
{
    const struct cairo_file *file = file_of(plotter);
    for (int i = 0; i < count; i++) {
        struct place at = fit_point(file, points[i], pen.width);
        if (pen.turning > 0 && i > 0 && i < count - 1)
            turn(file->cairo, fit_point(file, points[i - 1], pen.width), at,
                 fit_point(file, points[i + 1], pen.width), pen.turning);
        else
            cairo_line_to(file->cairo, at.x, at.y);
    }
    paint(file, INK_NONE, pen);
}

/* Cairo is too slow for the hundreds of pearls on a large board, so on a terminal an opaque disc is
 * painted straight into the picture. */
static void paint_disc(const struct cairo_file *file, struct place at, double radius, enum ink ink)
{
    cairo_user_to_device(file->cairo, &at.x, &at.y);
    double reach = radius * file->scale + 0.5;
    for (int y = MAX((int)(at.y - reach), 0); y < MIN(at.y + reach, file->picture.height); y++) {
        rgb *row = picture_row(file->picture, y);
        for (int x = MAX((int)(at.x - reach), 0); x < MIN(at.x + reach, file->picture.width); x++) {
            double across = x + 0.5 - at.x, down = y + 0.5 - at.y;
            double cover = reach - sqrt(across * across + down * down);
            if (cover > 0)
                row[x] = rgb_mix(row[x], file->palette->colours[ink], MIN(cover, 1));
        }
    }
}

static void draw_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                        struct pen pen)
{
    const struct cairo_file *file = file_of(plotter);
    struct place at = fit_point(file, centre, 1);
    if (file->scale > 0 && pen.width > 0 && (fill == INK_BLACK || fill == INK_WHITE)) {
        paint_disc(file, at, radius + fit_length(file, pen.width) / 2, pen.ink);
        paint_disc(file, at, radius - fit_length(file, pen.width) / 2, fill);
    } else {
        cairo_arc(file->cairo, at.x, at.y, radius, 0, 2 * M_PI);
        paint(file, fill, pen);
    }
}

static void draw_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    const struct cairo_file *file = file_of(plotter);
    struct place from = fit_point(file, (struct point){rect.x, rect.y}, 0),
                 to = fit_point(file, (struct point){rect.x + rect.width, rect.y + rect.height}, 0);
    cairo_rectangle(file->cairo, from.x, from.y, to.x - from.x, to.y - from.y);
    paint(file, fill, (struct pen){0});
}

/* Starts Pango on first use, since it is slow to start and most boards never need it. */
static void start_pango(struct cairo_file *file)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_get_font_options(file->cairo, options);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, false);
    file->layout = pango_layout_new(context);
    pango_layout_set_single_paragraph_mode(file->layout, true);
    /* Ligatures are turned off, so that a search of the PDF for "fill" finds the word. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(file->layout, attributes);
    pango_attr_list_unref(attributes);
    cairo_font_options_destroy(options);
    g_object_unref(context);
}

/* Does for a board's digits what set_text does, but faster: they are many, and need no layout. */
static double set_digits(struct cairo_file *file, const char *text, struct lettering lettering,
                         bool draws)
{
    cairo_select_font_face(file->cairo, TYPEFACE, CAIRO_FONT_SLANT_NORMAL,
                           lettering.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(file->cairo, lettering.size);
    cairo_text_extents_t extents;
    cairo_text_extents(file->cairo, text, &extents);
    if (draws)
        cairo_show_text(file->cairo, text);
    return extents.x_advance;
}

/* Returns the width of the text, and draws it from the current point if asked. */
static double set_text(struct cairo_file *file, const char *text, struct lettering lettering,
                       bool draws)
{
    bool is_ascii = character_count(text) == (int)strlen(text);
    if (file->scale > 0 ? is_ascii : !lettering.from_left && !text[strspn(text, DIGITS)])
        return set_digits(file, text, lettering, draws);
    if (!file->layout)
        start_pango(file);
    PangoFontDescription *font = pango_font_description_from_string(TYPEFACE ",sans-serif");
    pango_font_description_set_absolute_size(font, lettering.size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(file->layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(file->layout, text, -1);
    int width;
    pango_layout_get_size(file->layout, &width, NULL);
    if (draws) {
        pango_cairo_show_layout_line(file->cairo, pango_layout_get_line_readonly(file->layout, 0));
        file->file.lacks_letters |= pango_layout_get_unknown_glyphs_count(file->layout) > 0;
    }
    return (double)width / PANGO_SCALE;
}

static int measure_text(struct plotter *plotter, const char *text, struct lettering lettering)
{
    char *plottable = plottable_copy(text);
    double width = set_text(file_of(plotter), plottable, lettering, false);
    free(plottable);
    return (int)ceil(width);
}

static void draw_text(struct plotter *plotter, struct point at, const char *text,
                      struct lettering lettering)
{
    struct cairo_file *file = file_of(plotter);
    char *plottable = plottable_copy(text);
    double shift = lettering.from_left ? 0 : set_text(file, plottable, lettering, false) / 2;
    use_ink(file, INK_PAPER, 1);
    for (int i = 0; lettering.halo > 0 && i < 9; i++) { /* The text is set at 3×3 places. */
        struct point pixels = {(i % 3 - 1) * lettering.halo, (i / 3 - 1) * lettering.halo};
        cairo_move_to(file->cairo, at.x - shift + pixels.x / file->scale,
                      at.y + pixels.y / file->scale);
        set_text(file, plottable, lettering, true);
    }
    use_ink(file, lettering.ink, 1);
    cairo_move_to(file->cairo, at.x - shift, at.y);
    set_text(file, plottable, lettering, true);
    cairo_new_path(file->cairo);
    free(plottable);
}

static void enter(struct plotter *plotter, struct rect place, struct point extent)
{
    cairo_t *cairo = file_of(plotter)->cairo;
    double scale = MIN((double)place.width / extent.x, (double)place.height / extent.y);
    cairo_save(cairo);
    cairo_translate(cairo, place.x, place.y);
    cairo_scale(cairo, scale, scale);
    file_of(plotter)->scale *= scale;
}

/* Undoes `enter`. The member `scale` is not reset, as a terminal's picture is finished by then. */
static void leave(struct plotter *plotter)
{
    cairo_restore(file_of(plotter)->cairo);
}

/* Makes the surface the one that is drawn on. The file then owns it. */
static void draw_on(struct cairo_file *file, cairo_surface_t *surface)
{
    /* Printed text is measured once and drawn at many scales, so it is not fitted to pixels. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, file->scale > 0 ? CAIRO_HINT_STYLE_SLIGHT
                                                               : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_destroy(file->cairo);
    file->cairo = cairo_create(surface);
    cairo_set_font_options(file->cairo, options);
    cairo_font_options_destroy(options);
    cairo_surface_destroy(surface);
}

static void begin_page(struct print_file *base, struct point size)
{
    struct cairo_file *file = file_of(&base->plotter);
    if (file->medium == ON_PAPER) {
        cairo_pdf_surface_set_size(cairo_get_target(file->cairo), size.x * points_per_unit,
                                   size.y * points_per_unit);
    } else {
        draw_on(file, cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y));
        draw_rectangle(&base->plotter, (struct rect){0, 0, size.x, size.y}, INK_PAPER);
    }
}

static bool is_sound(cairo_status_t status, struct error *error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, "cairo cannot draw it: %s", cairo_status_to_string(status));
}

static bool end_page(struct print_file *base, struct error *error)
{
    cairo_t *cairo = file_of(&base->plotter)->cairo;
    cairo_show_page(cairo);
    return is_sound(cairo_status(cairo), error);
}

static cairo_status_t keep_bytes(void *text, const unsigned char *bytes, unsigned count)
{
    text_add_bytes(text, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static void file_free(struct cairo_file *file)
{
    if (file->layout)
        g_object_unref(file->layout);
    cairo_destroy(file->cairo);
    text_free(&file->bytes);
    free(file);
}

static bool close_file(struct print_file *base, struct text *out, struct error *error)
{
    struct cairo_file *file = file_of(&base->plotter);
    cairo_surface_t *surface = cairo_get_target(file->cairo);
    bool written =
        file->medium == ON_PAPER ||
        is_sound(cairo_surface_write_to_png_stream(surface, keep_bytes, &file->bytes), error);
    cairo_surface_finish(surface);
    written = written && is_sound(cairo_surface_status(surface), error);
    text_add_bytes(out, text_string(&file->bytes), (size_t)file->bytes.length);
    file_free(file);
    return written;
}

static struct cairo_file *file_new(enum medium medium)
{
    struct cairo_file *file = NEW(struct cairo_file, 1);
    file->file = (struct print_file){
        {draw_path, draw_circle, draw_rectangle, draw_text, measure_text, enter, leave},
        begin_page,
        end_page,
        .close = close_file};
    file->medium = medium;
    file->palette = &paper_palette;
    return file;
}

static struct print_file *pdf_open(const char *title)
{
    struct cairo_file *file = file_new(ON_PAPER);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(keep_bytes, &file->bytes, 1, 1);
    char *plottable = plottable_copy(title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, plottable);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR,
                                   "Quadrille " QUADRILLE_VERSION);
    free(plottable);
    draw_on(file, surface);
    cairo_scale(file->cairo, points_per_unit, points_per_unit);
    return &file->file;
}

static struct print_file *png_open(const char *title)
{
    (void)title;
    struct cairo_file *file = file_new(ON_SCREEN);
    draw_on(file, cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1));
    return &file->file;
}

const struct print_format pdf_format = {".pdf", pdf_open, .has_pages = true};
const struct print_format png_format = {".png", .open = png_open};

struct plotter *pixel_plotter_open(struct picture picture, const struct palette *palette)
{
    struct cairo_file *file = file_new(ON_SCREEN);
    file->palette = palette;
    file->picture = picture;
    file->scale = 1;
    draw_on(file, cairo_image_surface_create_for_data(
                      (unsigned char *)picture.pixels, CAIRO_FORMAT_RGB24, picture.width,
                      picture.height, picture.stride * (int)sizeof *picture.pixels));
    return &file->file.plotter;
}

void pixel_plotter_close(struct plotter *plotter)
{
    file_free(file_of(plotter));
}

#ifndef NDEBUG
/* Fontconfig keeps its tables through offsets, which LeakSanitizer cannot follow. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

#else

const struct print_format pdf_format = {".pdf", .has_pages = true};
const struct print_format png_format = {".png", .open = NULL};

struct plotter *pixel_plotter_open(struct picture picture, const struct palette *palette)
{
    (void)picture, (void)palette;
    abort();
}

void pixel_plotter_close(struct plotter *plotter)
{
    (void)plotter;
}

#endif
