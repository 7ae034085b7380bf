#include "views/print/plotter.h"

#include <string.h>

#include "base/memory.h"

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
