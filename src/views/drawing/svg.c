/* The plotter that writes SVG. Every measure is a whole number, so that no locale can put a comma
 * in it. */
#include "views/drawing/print_file.h"

#include <string.h>

#include "formats/text/input.h"

/* FRAME_BYTES is reserved for the opening and closing tags, even if the whole title is escaped. */
enum { SVG_LIMIT = 64 * MEBIBYTE, LONGEST_TITLE = 1000, FRAME_BYTES = 8 * LONGEST_TITLE };

struct svg_file {
    struct print_file file;
    enum medium medium;
    char *title;
    struct text pages, page; /* The finished pages, and the one being plotted. */
    struct point size;       /* The size of the finished pages, each below the last. */
    struct point page_size;
};

static struct svg_file *file_of(struct plotter *plotter)
{
    return (struct svg_file *)plotter;
}

static void add_escaped(struct text *out, const char *string)
{
    static const char specials[] = "&<>\"";
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    char *plottable = plottable_copy(string);
    for (const char *at = plottable; *at; at++) {
        const char *special = strchr(specials, *at);
        if (special)
            text_add(out, escapes[special - specials]);
        else
            text_add_bytes(out, at, 1);
    }
    free(plottable);
}

/* Adds the attributes for a fill and a pen, and closes the element. */
static void add_paint(struct text *out, enum ink fill, struct pen pen)
{
    if (fill == INK_NONE)
        text_add(out, " fill=\"none\"");
    else
        text_format(out, " fill=\"#%06x\"", paper_palette.colours[fill]);
    if (pen.width > 0)
        text_format(out, " stroke=\"#%06x\" stroke-width=\"%d\"", paper_palette.colours[pen.ink],
                    pen.width);
    if (pen.dashed)
        text_format(out, " stroke-dasharray=\"%d %d\"", DASH, DASH_GAP);
    if (pen.dashed || pen.square)
        text_format(out, " stroke-linecap=\"%s\"", pen.dashed ? "butt" : "square");
    if (pen.sheer)
        text_format(out, " stroke-opacity=\"0.%02d\"", SHEER_PERCENT);
    text_add(out, "/>\n");
}

static void write_path(struct plotter *plotter, const struct point *points, int count,
                       struct pen pen)
{
    struct text *out = &file_of(plotter)->page;
    if (count == 2 && !pen.square) {
        text_format(out, "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\"", points[0].x, points[0].y,
                    points[1].x, points[1].y);
        add_paint(out, INK_NONE, pen);
        return;
    }
    struct text ending = {0};
    text_add(&ending, "\"");
    add_paint(&ending, INK_NONE, pen);
    /* To keep the file small, a grid line joins the previous <path> if that has the same pen. */
    int start = out->length - ending.length;
    if (pen.square && start > 0 && strcmp(out->bytes + start, ending.bytes) == 0)
        out->length = start;
    else
        text_add(out, "<path d=\"");
    for (int i = 0; i < count; i++)
        text_format(out, "%c%d %d", i == 0 ? 'M' : 'L', points[i].x, points[i].y);
    text_add(out, ending.bytes);
    text_free(&ending);
}

static void write_circle(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                         struct pen pen)
{
    text_format(&file_of(plotter)->page, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", centre.x, centre.y,
                radius);
    add_paint(&file_of(plotter)->page, fill, pen);
}

static void write_rectangle(struct plotter *plotter, struct rect rect, enum ink fill)
{
    text_format(&file_of(plotter)->page, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                rect.x, rect.y, rect.width, rect.height);
    add_paint(&file_of(plotter)->page, fill, (struct pen){0});
}

static void write_text(struct plotter *plotter, struct point at, const char *text,
                       struct lettering lettering)
{
    struct text *out = &file_of(plotter)->page;
    if (!*text)
        return;
    text_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s%s", at.x, at.y, lettering.size,
                lettering.bold ? " font-weight=\"bold\"" : "",
                lettering.from_left ? " text-anchor=\"start\"" : "");
    if (paper_palette.colours[lettering.ink] != 0)
        text_format(out, " fill=\"#%06x\"", paper_palette.colours[lettering.ink]);
    text_add(out, ">");
    add_escaped(out, text);
    text_add(out, "</text>\n");
}

/* Estimates a text's width. The viewer's font is unknown, so this is Helvetica's and a bit. */
static int estimate_text(struct plotter *plotter, const char *text, struct lettering lettering)
{
    (void)plotter;
    int percent = 0;
    for (uint32_t code; (code = utf8_next(&text));) {
        if (code >= 0x80)
            percent += code >= 0x3000 ? 100 : 64; /* From U+3000 on, letters are square. */
        else
            percent += strchr(" .,:;'!fijlrt()", (int)code) ? 32
                       : strchr("mwMW", (int)code)          ? 90
                       : code >= 'A' && code <= 'Z'         ? 72
                                                            : 57;
    }
    return percent * lettering.size * (lettering.bold ? 11 : 10) / 1000;
}

static void enter(struct plotter *plotter, struct rect place, struct point extent)
{
    text_format(&file_of(plotter)->page,
                "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                "preserveAspectRatio=\"xMinYMin\">\n",
                place.x, place.y, place.width, place.height, extent.x, extent.y);
}

static void leave(struct plotter *plotter)
{
    text_add(&file_of(plotter)->page, "</svg>\n");
}

static void begin_page(struct print_file *base, struct point size)
{
    struct svg_file *file = file_of(&base->plotter);
    file->page_size = size;
    text_clear(&file->page);
    text_format(&file->page, "<g transform=\"translate(0 %d)\">\n", file->size.y);
}

static bool end_page(struct print_file *base, struct error *error)
{
    struct svg_file *file = file_of(&base->plotter);
    text_add(&file->page, "</g>\n");
    if (file->page.length > SVG_LIMIT - FRAME_BYTES - file->pages.length)
        return fail(error, "the sheet is full: one SVG is held to %d MiB", SVG_LIMIT / MEBIBYTE);
    text_add(&file->pages, file->page.bytes);
    file->size = (struct point){file->page_size.x, file->size.y + file->page_size.y};
    return true;
}

static struct word length_of(const struct svg_file *file, int length)
{
    if (file->medium == ON_SCREEN)
        return word_number(length);
    return length % 10 ? word_format("%d.%dmm", length / 10, length % 10)
                       : word_format("%dmm", length / 10);
}

static bool close_file(struct print_file *base, struct text *out, struct error *error)
{
    (void)error;
    struct svg_file *file = file_of(&base->plotter);
    struct point size = file->size;
    text_format(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" "
        "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
        "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>",
        length_of(file, size.x).text, length_of(file, size.y).text, size.x, size.y);
    add_escaped(out, file->title);
    text_format(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", size.x,
                size.y);
    text_add(out, text_string(&file->pages));
    text_add(out, "</svg>\n");
    text_free(&file->pages);
    text_free(&file->page);
    free(file->title);
    free(file);
    return true;
}

struct print_file *svg_open(const char *title, enum medium medium)
{
    struct svg_file *file = NEW(struct svg_file, 1);
    file->file = (struct print_file){
        {write_path, write_circle, write_rectangle, write_text, estimate_text, enter, leave},
        begin_page,
        end_page,
        .close = close_file};
    file->medium = medium;
    file->title = string_format("%.*s", LONGEST_TITLE, title);
    return &file->file;
}

static struct print_file *open_picture(const char *title)
{
    return svg_open(title, ON_SCREEN);
}

const struct print_format svg_format = {".svg", .open = open_picture};
