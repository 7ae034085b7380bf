#include "views/drawing/plotter.h"

#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "views/drawing/print_file.h"

/* Inks that are left out are black. A grey shade is lighter than a bulb, which may lie on it. */
const struct palette paper_palette = {{
    [INK_PAPER] = 0xffffff,       [INK_WHITE] = 0xffffff,       [INK_GRID] = 0x444444,
    [INK_FAINT_GRID] = 0xaaaaaa,  [INK_MARK] = 0x555555,        [INK_SHADE] = 0x222222,
    [INK_FAINT] = 0x555555,       [INK_HEADING] = 0x1f4e79,     [INK_STRIPE] = 0xf1f4f8,
    [INK_TINT] = 0xe4e4e4,        [INK_BULB] = 0xd4d4d4,        [INK_GREY] = 0x808080,
    [INK_GREY_TINT] = 0xebebeb,   [INK_RED] = 0xe04848,         [INK_RED_TINT] = 0xf9d6d6,
    [INK_ORANGE] = 0xf59020,      [INK_ORANGE_TINT] = 0xfbdcb8, [INK_YELLOW] = 0xe0c000,
    [INK_YELLOW_TINT] = 0xf8efb4, [INK_GREEN] = 0x30c830,       [INK_GREEN_TINT] = 0xc8f0c8,
    [INK_TEAL] = 0x18b0a8,        [INK_TEAL_TINT] = 0xb4e4e0,   [INK_BLUE] = 0x3898f0,
    [INK_BLUE_TINT] = 0xd0e4fa,   [INK_PURPLE] = 0xb850e0,      [INK_PURPLE_TINT] = 0xe8ccf4,
    [INK_PINK] = 0xf878b0,        [INK_PINK_TINT] = 0xfcd8e8,   [INK_GRAIN] = 0xffffff,
    [INK_MARK_HALF] = 0x555555,
}};

struct picture picture_part(struct picture picture, struct rect rect)
{
    int x = MIN(MAX(rect.x, 0), picture.width), y = MIN(MAX(rect.y, 0), picture.height);
    return (struct picture){&picture.pixels[y * picture.stride + x],
                            MIN(rect.width, picture.width - x),
                            MIN(rect.height, picture.height - y), picture.stride};
}

void picture_clear(struct picture picture, rgb colour)
{
    for (int y = 0; y < picture.height; y++)
        wmemset((wchar_t *)picture_row(picture, y), (wchar_t)colour, (size_t)MAX(picture.width, 0));
}

char *plottable_copy(const char *text)
{
    struct text copy = {0};
    text_add(&copy, "");
    text_add_printable(&copy, text);
    /* XML and cairo both refuse U+FFFE and U+FFFF. */
    for (char *at = copy.bytes; *at; at++)
        if (starts_with(at, "\xef\xbf\xbe") || starts_with(at, "\xef\xbf\xbf"))
            at[2] = '\xbd';
    return text_release(&copy);
}

struct typeface {
    struct plotter *plotter;
    struct lettering lettering;
};

static int width_in_print(const char *text, size_t length, const void *context)
{
    const struct typeface *face = context;
    char *part = string_format("%.*s", (int)length, text);
    int width = face->plotter->measure(face->plotter, part, face->lettering);
    free(part);
    return width;
}

void paragraph_write(struct column *column, const char *words, struct lettering lettering,
                     int most_lines)
{
    lettering.from_left = true;
    struct typeface face = {column->plotter, lettering};
    for (int line = 1; *(words += strspn(words, " \t\r\n")) && line <= most_lines; line++) {
        int length = (int)line_break(words, column->width, width_in_print, &face);
        bool cut = line == most_lines && words[length + (int)strspn(words + length, " \t\r\n")];
        if (cut)
            length = (int)line_break(words, column->width - lettering.size, width_in_print, &face);
        char *text = string_format("%.*s%s", length, words, cut ? "…" : "");
        if (!column->only_measures)
            column->plotter->text(column->plotter,
                                  (struct point){column->at.x, column->at.y + lettering.size}, text,
                                  lettering);
        column->at.y += line_height(lettering.size);
        words += length;
        free(text);
    }
}

static const struct print_format *const formats[] = {&pdf_format, &png_format, &svg_format};

const struct print_format *print_format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(formats); i++)
        if (strcasecmp(extension, formats[i]->extension) == 0)
            return formats[i];
    return NULL;
}

bool print_format_check(const struct print_format *format, struct error *error)
{
    return format->open ||
           fail(error, "this build writes only .svg; for .pdf and .png, install libcairo2-dev and "
                       "libpango1.0-dev, or run 'make deps', and build again");
}
