#include "tui/app/panel.h"

#include <ctype.h>
#include <string.h>

enum { FACT_WIDTH = 8 };

struct panel panel_unseen(struct sheet *sheet, int width)
{
    return (struct panel){.sheet = sheet, .rect = {0, -1, width, 0}};
}

struct rect panel_reserve(struct panel *panel, int lines)
{
    struct rect rect = panel->rect;
    panel->lines += lines;
    return (struct rect){rect.x, rect.y + panel->lines - lines - panel->scroll, rect.width, lines};
}

int panel_room(const struct panel *panel)
{
    return panel->rect.height - panel->lines;
}

struct panel panel_split(struct panel *panel, int lines)
{
    struct rect rect = panel->rect;
    panel->rect.height -= lines + 1;
    return (struct panel){.sheet = panel->sheet,
                          .rect = {rect.x, rect.y + rect.height - lines, rect.width, lines}};
}

void panel_gap(struct panel *panel)
{
    panel->lines += panel->lines > 0;
}

char *reworded(const struct sheet *sheet, const char *string)
{
    bool is_dark = sheet->palette && sheet->palette->colours[INK_PAPER] <= 0x808080;
    struct text out = {0};
    text_add(&out, "");
    while (*string) {
        const struct synonym *synonym = sheet->synonyms;
        while (synonym && synonym->word &&
               (!starts_with(string, synonym->word) || (synonym->only_if_dark && !is_dark)))
            synonym++;
        bool found = synonym && synonym->word;
        text_add_bytes(&out, found ? synonym->replacement : string,
                       found ? strlen(synonym->replacement) : 1);
        string += found ? strlen(synonym->word) : 1;
    }
    return text_release(&out);
}

static void write_line(struct panel *panel, int indent, const char *bytes, size_t count,
                       enum ink ink)
{
    struct rect line = panel_reserve(panel, 1);
    if (!rect_holds(panel->rect, (struct point){line.x, line.y}))
        return;
    char *text = string_format("%.*s", (int)count, bytes);
    sheet_write_within(panel->sheet, line.x + indent, line.y, line.width - indent, text, ink);
    free(text);
}

PRINTF_LIKE(4, 0)
static void wrap(struct panel *panel, int indent, enum ink ink, const char *format,
                 va_list arguments)
{
    struct text all = {0}, printable = {0};
    text_format_list(&all, format, arguments);
    for (char *paragraph = all.bytes, *end; paragraph && *paragraph; paragraph = end) {
        end = paragraph + strcspn(paragraph, "\n");
        if (*end)
            *end++ = '\0';
        text_clear(&printable);
        text_add_printable(&printable, paragraph);
        char *words = reworded(panel->sheet, text_string(&printable)), *rest = words;
        do {
            size_t length = sheet_break(panel->sheet, rest, panel->rect.width - indent);
            write_line(panel, indent, rest, length, ink);
            rest += length + strspn(rest + length, " ");
        } while (*rest);
        free(words);
    }
    text_free(&all);
    text_free(&printable);
}

void panel_text(struct panel *panel, enum ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    wrap(panel, 0, ink, format, arguments);
    va_end(arguments);
}

void panel_heading(struct panel *panel, enum ink ink, const char *heading, const char *detail)
{
    char *capitals = string_copy(heading);
    for (char *letter = capitals; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    panel_gap(panel);
    panel_text(panel, ink, "%s%s%s", capitals, detail ? " · " : "", detail ? detail : "");
    free(capitals);
}

/* Draws a tag beside the next line. A tag too wide for its column gets a line of its own. */
static void write_tag(struct panel *panel, struct tag tag)
{
    struct rect line = panel_reserve(panel, 0), clip = sheet_clip(panel->sheet, panel->rect);
    char *text = reworded(panel->sheet, tag.text);
    int end = sheet_write(panel->sheet, line.x, line.y, text, tag.ink);
    free(text);
    sheet_set_background(panel->sheet, (struct rect){line.x, line.y, end - line.x, 1},
                         tag.background);
    sheet_clip(panel->sheet, clip);
    panel->lines += end - line.x > tag.width;
}

void panel_item(struct panel *panel, struct tag tag, const char *format, ...)
{
    write_tag(panel, tag);
    va_list arguments;
    va_start(arguments, format);
    wrap(panel, tag.width, INK_PLAIN, format, arguments);
    va_end(arguments);
}

struct rect panel_flow(struct panel *panel, int *used, struct tag tag, const char *label)
{
    enum { SPACING = 2 };
    tag.width = sheet_measure(panel->sheet, tag.text) + 1;
    int width = tag.width + sheet_measure(panel->sheet, label);
    int indent = *used > 0 && *used + SPACING + width <= panel->rect.width ? *used + SPACING : 0;
    struct panel rest = *panel;
    rest.lines -= indent > 0;
    rest.rect.x += indent;
    rest.rect.width -= indent;
    struct rect place = panel_reserve(&rest, 0);
    panel_item(&rest, tag, "%s", label);
    panel->lines = rest.lines;
    *used = indent + width;
    return rect_overlap((struct rect){place.x, place.y, width, 1}, panel->rect);
}

void panel_fact(struct panel *panel, const char *label, const char *format, ...)
{
    write_tag(panel, (struct tag){label, FACT_WIDTH, INK_FAINT, INK_PLAIN});
    va_list arguments;
    va_start(arguments, format);
    wrap(panel, FACT_WIDTH, INK_PLAIN, format, arguments);
    va_end(arguments);
}

void draw_bar(struct sheet *sheet, struct rect rect, int64_t done, int64_t total)
{
    sheet_fill(sheet, rect, L'·', INK_FAINT);
    int64_t filled = total > 0 ? MIN(done, total) * rect.width / total : 0;
    rect.width = (int)MAX(filled, done > 0 && rect.width > 0);
    sheet_fill(sheet, rect, L'■', done == total ? INK_GOOD : INK_MARK);
}

void panel_bar(struct panel *panel, const char *label, int done, int total)
{
    if (total == 0) {
        panel_fact(panel, label, "%d", done);
        return;
    }
    write_tag(panel, (struct tag){label, FACT_WIDTH, INK_FAINT, INK_PLAIN});
    struct rect line = panel_reserve(panel, 1), clip = sheet_clip(panel->sheet, panel->rect);
    int figures = 2 * (int)strlen(word_number(total).text) + 2;
    struct rect bar = {line.x + FACT_WIDTH, line.y, MIN(line.width - FACT_WIDTH - figures, 16), 1};
    draw_bar(panel->sheet, bar, done, total);
    sheet_write(panel->sheet, bar.x + bar.width + 1, line.y, word_format("%d/%d", done, total).text,
                INK_PLAIN);
    sheet_clip(panel->sheet, clip);
}

void panel_verbatim(struct panel *panel, enum ink ink, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        write_line(panel, 0, lines, length, ink);
        lines += length + (lines[length] == '\n');
    }
}
