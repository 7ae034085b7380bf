/* The plotter that writes PDF and PNG, through cairo. Pango sets any text that is more than a
 * board's digits: it finds a font for each alphabet, joins letters, and runs right to left. */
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
    PangoLayout *layout;
};

static struct cairo_file *file_of(struct plotter *plotter)
{
    return (struct cairo_file *)plotter;
}

static void use_colour(cairo_t *cairo, enum ink ink, double opacity)
{
    rgb colour = paper_palette.colours[ink];
    cairo_set_source_rgba(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}

/* Paints the current path, and clears it. */
static void paint(cairo_t *cairo, enum ink fill, struct pen pen)
{
    if (fill != INK_NONE) {
        use_colour(cairo, fill, 1);
        cairo_fill_preserve(cairo);
    }
    if (pen.width > 0) {
        use_colour(cairo, pen.ink, pen.sheer ? SHEER_PERCENT / 100.0 : 1);
        cairo_set_line_width(cairo, pen.width);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(cairo, pen.dashed   ? CAIRO_LINE_CAP_BUTT
                                  : pen.square ? CAIRO_LINE_CAP_SQUARE
                                               : CAIRO_LINE_CAP_ROUND);
        cairo_set_dash(cairo, (double[]){DASH, DASH_GAP}, pen.dashed ? 2 : 0, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void draw_path(struct plotter *plotter, const struct point *points, int count,
                      struct pen pen)
{
    for (int i = 0; i < count; i++)
        cairo_line_to(file_of(plotter)->cairo, points[i].x, points[i].y);
    paint(file_of(plotter)->cairo, INK_NONE, pen);
}

static void draw_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                        struct pen pen)
{
    cairo_arc(file_of(plotter)->cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    paint(file_of(plotter)->cairo, fill, pen);
}

static void draw_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    cairo_rectangle(file_of(plotter)->cairo, rect.x, rect.y, rect.width, rect.height);
    paint(file_of(plotter)->cairo, fill, (struct pen){0});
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
    if (!lettering.from_left && !text[strspn(text, DIGITS)])
        return set_digits(file, text, lettering, draws);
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
    use_colour(file->cairo, lettering.ink, 1);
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
}

static void leave(struct plotter *plotter)
{
    cairo_restore(file_of(plotter)->cairo);
}

/* Text is measured once and drawn at many scales, so its widths must not be fitted to pixels. */
static cairo_font_options_t *unhinted(void)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    return options;
}

/* Makes the surface the one that is drawn on. The file then owns it. */
static void draw_on(struct cairo_file *file, cairo_surface_t *surface)
{
    cairo_font_options_t *options = unhinted();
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
    g_object_unref(file->layout);
    cairo_destroy(file->cairo);
    text_free(&file->bytes);
    free(file);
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
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = unhinted();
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

#endif
