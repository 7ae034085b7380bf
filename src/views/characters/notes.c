#include "views/characters/parts.h"

#include <string.h>

/* How a list of digits is spelled. */
struct style {
    int side;
    bool letters;
    bool raised; /* In superscripts. */
    enum ink ink;
    value_set lit;
};

static bool has_commas(struct style style)
{
    return style.side > 9 && !style.letters;
}

static int list_width(value_set digits, struct style style)
{
    int count = value_set_count(digits);
    return has_commas(style) && count > 0 ? 2 * count - 1 + value_set_count(digits >> 10) : count;
}

/* As many of the lowest digits as fit. */
static value_set first_that_fit(value_set digits, struct style style, int width)
{
    value_set rest = digits;
    while (rest && list_width(digits & ~(rest & (rest - 1)), style) <= width)
        rest &= rest - 1;
    return digits & ~rest;
}

static struct word spell_list(value_set digits, struct style style)
{
    struct word list = {""};
    for (; digits; digits &= digits - 1)
        list = word_format("%s%s%s", list.text, has_commas(style) && *list.text ? "," : "",
                           digit_name(value_set_first(digits), style.letters).text);
    return list;
}

struct word digits_listed(value_set digits, int side)
{
    return spell_list(digits, (struct style){.side = side});
}

/* "2-8" or "≠46", if either fits. */
static struct word spell_short(value_set digits, struct style style, int width)
{
    struct value_range run = {value_set_first(digits), 0};
    run.last = run.first + value_set_count(digits) - 1;
    struct word word = word_format("%s-%s", digit_name(run.first, style.letters).text,
                                   digit_name(run.last, style.letters).text);
    if (digits == value_set_of(run) && (int)strlen(word.text) <= width)
        return word;
    value_set others = value_set_of((struct value_range){1, style.side}) & ~digits;
    return others && list_width(others, style) < width
               ? word_format("≠%s", spell_list(others, style).text)
               : (struct word){""};
}

struct word digits_within(value_set digits, int side, int width)
{
    struct style style = {.side = side};
    return list_width(digits, style) <= width ? spell_list(digits, style)
                                              : spell_short(digits, style, width);
}

/* These writers return the x after what they wrote. */

static int write_list(struct sheet *sheet, struct point at, value_set digits, struct style style)
{
    for (; digits; digits &= digits - 1) {
        slot_value digit = value_set_first(digits);
        enum ink ink = style.lit & value_bit(digit) ? INK_LIT_NOTE : style.ink;
        if (style.raised)
            sheet_put(sheet, at.x++, at.y, (uint32_t)L"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit], ink);
        else
            at.x = sheet_write_within(sheet, at.x, at.y, 2, digit_name(digit, style.letters).text,
                                      ink);
        if (has_commas(style) && digits & (digits - 1))
            sheet_put(sheet, at.x++, at.y, ',', style.ink);
    }
    return at.x;
}

/* A lit digit is the last to be left out. */
static int write_cut(struct sheet *sheet, struct rect line, value_set digits, struct style style)
{
    value_set shown = first_that_fit(digits & style.lit, style, line.width - 1);
    for (value_set rest = digits; rest; rest &= rest - 1) {
        value_set more = shown | value_bit(value_set_first(rest));
        if (list_width(more, style) >= line.width)
            break;
        shown = more;
    }
    int x = write_list(sheet, (struct point){line.x, line.y}, shown, style);
    sheet_put(sheet, x, line.y, L'…', digits & ~shown & style.lit ? INK_LIT_NOTE : style.ink);
    return x + 1;
}

/* A note that is `alone` has a dot before it, so that it is never taken for an answer. */
static void write_line(struct sheet *sheet, struct rect line, value_set digits, struct style style,
                       bool alone)
{
    int spare = line.width - list_width(digits, style) - alone;
    if (spare >= 0) {
        if (alone)
            sheet_put(sheet, line.x + spare / 2, line.y, L'·', style.ink);
        write_list(sheet, (struct point){line.x + spare / 2 + alone, line.y}, digits, style);
        return;
    }
    struct word word = spell_short(digits, style, line.width);
    if (*word.text)
        sheet_write(sheet, line.x + (line.width - sheet_measure(sheet, word.text)) / 2, line.y,
                    word.text, digits & style.lit ? INK_LIT_NOTE : style.ink);
    else
        write_cut(sheet, line, digits, style);
}

static int lines_taken(value_set digits, struct style style, int width)
{
    int lines = 0;
    for (; digits; lines++)
        digits &= ~first_that_fit(digits, style, width);
    return lines;
}

static int width_over_lines(value_set digits, struct style style, int lines)
{
    if (value_set_count(digits) <= 1)
        return list_width(digits, style) + (digits != 0);
    int width = 2;
    while (lines_taken(digits, style, width) > lines)
        width++;
    return width;
}

/* On as few lines as will do, and those of about one length. */
static void write_lines(struct sheet *sheet, struct rect rect, value_set digits, struct style style)
{
    bool alone = value_set_count(digits) == 1;
    int lines = rect.width < 2 ? 1 : MIN(lines_taken(digits, style, rect.width), rect.height);
    int width = MIN(width_over_lines(digits, style, lines), rect.width);
    struct rect line = {rect.x, rect.y + (rect.height - lines) / 2, rect.width, 1};
    for (; lines > 1; lines--, line.y++) {
        value_set first = first_that_fit(digits, style, width);
        write_line(sheet, line, first, style, false);
        digits &= ~first;
    }
    write_line(sheet, line, digits, style, alone);
}

/* As on a telephone. False, drawing nothing, if the rectangle is too small, or there are too
 * few digits for their places to be of help. */
static bool write_in_places(struct sheet *sheet, struct rect rect, value_set digits,
                            struct style style)
{
    enum { ACROSS = 3, WIDTH = 2 * ACROSS - 1 };
    if (style.side <= 2 * ACROSS || style.side > 9 || rect.height < 3 || rect.width < WIDTH)
        return false;
    for (value_set left = digits; left; left &= left - 1) {
        int place = (int)value_set_first(left) - 1;
        struct point at = {rect.x + (rect.width - WIDTH) / 2 + 2 * (place % ACROSS),
                           rect.y + place / ACROSS};
        write_list(sheet, at, value_bit(place + 1), style);
        if (value_set_count(digits) == 1)
            sheet_put(sheet, at.x + (at.x > rect.x ? -1 : 1), at.y, L'·', style.ink);
    }
    return true;
}

static struct style note_style(struct pencil_marks notes, int side)
{
    return (struct style){side, notes.letters, false, INK_NOTE, notes.lit};
}

/* Where they cannot be raised, an apostrophe follows them. */
static struct style corner_style(struct pencil_marks notes, int side, enum repertoire repertoire)
{
    return (struct style){side, notes.letters, side <= 9 && repertoire == REPERTOIRE_UNICODE,
                          INK_CORNER_MARK, notes.lit};
}

static int corners_width(value_set corners, struct style style)
{
    return corners ? list_width(corners, style) + !style.raised : 0;
}

static int write_corners(struct sheet *sheet, struct rect line, value_set corners,
                         struct style style)
{
    line.width -= !style.raised;
    int x = line.x;
    if (list_width(corners, style) <= line.width)
        x = write_list(sheet, (struct point){x, line.y}, corners, style);
    else
        x = write_cut(sheet, line, corners, style);
    if (!style.raised && line.width > 0)
        sheet_put(sheet, x++, line.y, '\'', style.ink);
    return x;
}

int notes_width(struct pencil_marks notes, int side, int lines, int longest,
                enum repertoire repertoire)
{
    int corners = corners_width(notes.corner_marks, corner_style(notes, side, repertoire));
    int values =
        width_over_lines(notes.values, note_style(notes, side), MAX(lines - (corners > 0), 1));
    if (side <= 9 && values > longest)
        values = MAX(side - values + 1, (int)strlen("1-9"));
    return lines > 1 ? MAX(corners, values) : corners + values;
}

/* Letters stand in for numbers where only they would show every digit. */
static struct style fitted(struct style style, value_set digits, struct rect rect)
{
    struct style lettered = style;
    lettered.letters = true;
    bool helps = width_over_lines(digits, style, rect.height) > rect.width &&
                 width_over_lines(digits, lettered, rect.height) <= rect.width;
    bool looks_like_number = value_set_count(digits) == 2 && digits < value_bit(10);
    return helps && !looks_like_number ? lettered : style;
}

void notes_paint(struct sheet *sheet, struct rect rect, struct pencil_marks notes, int side)
{
    struct style style = note_style(notes, side);
    if (notes.corner_marks) {
        bool shares_line = rect.height == 1 && notes.values;
        struct rect line = {rect.x, rect.y, MAX(rect.width - shares_line, 1), 1};
        struct style corners = corner_style(notes, side, sheet->repertoire);
        corners = fitted(corners, notes.corner_marks,
                         (struct rect){.width = line.width - !corners.raised, .height = 1});
        int end = write_corners(sheet, line, notes.corner_marks, corners);
        end += end + width_over_lines(notes.values, style, 1) < rect.x + rect.width;
        rect = shares_line ? (struct rect){end, rect.y, rect.x + rect.width - end, 1}
                           : (struct rect){rect.x, rect.y + 1, rect.width, rect.height - 1};
    }
    if (notes.values && rect.width > 0 && !write_in_places(sheet, rect, notes.values, style))
        write_lines(sheet, rect, notes.values, fitted(style, notes.values, rect));
}

void notes_stress_lit(struct sheet *sheet, struct rect rect)
{
    bool starred = false;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        bool passed_one = false;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            struct glyph *glyph = sheet_at(sheet, x, y);
            if (glyph->ink == INK_LIT_NOTE) {
                glyph->background = INK_LIT;
                passed_one = true;
            } else if (passed_one && !starred && glyph->code == ' ') {
                sheet_put(sheet, x, y, '*', INK_LIT_NOTE);
                starred = true;
            }
        }
    }
}
