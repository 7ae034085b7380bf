/* A sixel picture is a palette, and then bands of six rows of pixels. A band is painted once for
 * each of its colours, with a character for each column whose six bits say which rows to paint. */
#include "tui/terminal/graphics.h"

#include <limits.h>
#include <string.h>

enum { BAND = 6, MOST_COLOURS = 256, BINS = 1 << 18 };

/* Colours that agree in the top six bits of each channel share a bin, and count as one. */
struct registers {
    uint32_t colours[MOST_COLOURS];
    int count, most;
    int16_t of_bin[BINS]; /* By colour bin: its palette index plus 1, or 0 if not yet seen. */
};

static uint32_t bin_of(uint32_t colour)
{
    return (colour >> 6 & 0x3f000) | (colour >> 4 & 0xfc0) | (colour >> 2 & 0x3f);
}

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xff);
}

/* Returns a colour's palette index: a new one, unless none is left or one is within tolerance. */
static int register_for(struct registers *registers, uint32_t colour, int tolerance)
{
    int nearest = 0, least = INT_MAX;
    for (int index = 0; index < registers->count; index++) {
        int apart = 0;
        for (int i = 0; i < 3; i++)
            apart = MAX(apart, abs(channel(registers->colours[index], i) - channel(colour, i)));
        nearest = apart < least ? index : nearest;
        least = MIN(apart, least);
    }
    if (least <= tolerance || registers->count == registers->most)
        return nearest;
    registers->colours[registers->count] = colour;
    return registers->count++;
}

/* Gives a palette entry to each colour that has a long enough run of pixels in a row. */
static void fill_registers(struct registers *registers, struct picture picture, int shortest_run,
                           int tolerance)
{
    for (int y = 0; y < picture.height; y++) {
        const uint32_t *row = picture_row(picture, y);
        for (int x = 0, run = 0; x < picture.width; x++) {
            run = x > 0 && row[x] == row[x - 1] ? run + 1 : 1;
            if (run == shortest_run && registers->of_bin[bin_of(row[x])] == 0)
                registers->of_bin[bin_of(row[x])] =
                    (int16_t)(1 + register_for(registers, row[x], tolerance));
        }
    }
}

static void add_columns(const uint8_t *columns, int count, struct text *out)
{
    for (int x = 0, run; x < count; x += run) {
        for (run = 1; x + run < count && columns[x + run] == columns[x];)
            run++;
        char sixel = (char)('?' + columns[x]);
        if (run > 3)
            text_format(out, "!%d%c", run, sixel);
        else
            text_add_bytes(out, (char[]){sixel, sixel, sixel}, (size_t)run);
    }
}

/* Encodes six rows of pixels. The first colour, usually the background, fills the band in one run,
 * and the others go on top. `columns` is scratch space, a row per colour, left blank. */
static void add_band(struct picture band, const struct registers *registers, uint8_t *columns,
                     struct text *out)
{
    int ends[MOST_COLOURS] = {0};
    for (int y = 0; y < band.height; y++) {
        const uint32_t *row = picture_row(band, y);
        for (int x = 0; x < band.width; x++) {
            int index = registers->of_bin[bin_of(row[x])] - 1;
            if (index > 0) {
                columns[index * band.width + x] |= (uint8_t)(1 << y);
                ends[index] = MAX(ends[index], x + 1);
            }
        }
    }
    text_format(out, "#0!%d%c", band.width, '?' + (1 << band.height) - 1);
    for (int index = 1; index < registers->count; index++) {
        columns += band.width;
        if (ends[index] > 0)
            text_format(out, "$#%d", index);
        add_columns(columns, ends[index], out);
        memset(columns, 0, (size_t)ends[index]);
    }
}

/* Colours that fill an area are kept exactly, so that neighbouring pictures match. Those that only
 * smooth an edge make do with one that is close, which saves many bytes. Nothing is dithered. */
void sixel_encode(struct picture picture, int most_colours, struct text *out)
{
    enum { FLAT_RUN = 8, CLOSE_ENOUGH = 6 };
    struct registers *registers = NEW(struct registers, 1);
    registers->most = most_colours > 0 ? MIN(most_colours, MOST_COLOURS) : MOST_COLOURS;
    fill_registers(registers, picture, FLAT_RUN, 0);
    fill_registers(registers, picture, 1, CLOSE_ENOUGH);
    text_format(out, "\033P0;1q\"1;1;%d;%d", picture.width, picture.height);
    for (int index = 0; index < registers->count; index++) {
        text_format(out, "#%d;2", index);
        for (int i = 0; i < 3; i++) /* Sixel's channels are in percent. */
            text_format(out, ";%d", (channel(registers->colours[index], i) * 100 + 127) / 255);
    }
    uint8_t *columns = NEW(uint8_t, registers->count * picture.width);
    for (int y = 0; y < picture.height; y += BAND) {
        struct picture band = {picture_row(picture, y), picture.width,
                               MIN(BAND, picture.height - y), picture.stride};
        text_add(out, y > 0 ? "-" : "");
        add_band(band, registers, columns, out);
    }
    text_add(out, "\033\\");
    free(columns);
    free(registers);
}
