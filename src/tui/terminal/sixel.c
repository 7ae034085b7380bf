/* A sixel picture is a palette, and then bands of six rows of pixels. A band is painted once for
 * each of its colours, with a character for each column whose six bits say which rows to paint. */
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "tui/terminal/encoders.h"

enum { BAND = 6, MOST_COLOURS = 256, BINS = 1 << 18 };

/* Colours that agree in the top six bits of each channel share a bin, and count as one shade. */
struct shade {
    uint32_t colour; /* The one that had the longest run. */
    int longest_run, pixels;
};

struct palette {
    uint32_t colours[MOST_COLOURS]; /* The commonest comes first. */
    int count;
    uint8_t *index_of_bin;
};

typedef LIST(struct shade) shade_list;

static uint32_t bin_of(uint32_t colour)
{
    return (colour >> 6 & 0x3f000) | (colour >> 4 & 0xfc0) | (colour >> 2 & 0x3f);
}

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xff);
}

static int commoner_first(const void *one, const void *other)
{
    return ((const struct shade *)other)->pixels - ((const struct shade *)one)->pixels;
}

static shade_list count_shades(struct picture picture)
{
    shade_list shades = {0};
    LIST_RESERVE(shades, MOST_COLOURS);
    int *place_of_bin = NEW(int, BINS); /* Counted from 1. */
    for (int y = 0; y < picture.height; y++) {
        const uint32_t *row = picture_row(picture, y);
        for (int x = 0, run; x < picture.width; x += run) {
            for (run = 1; x + run < picture.width && row[x + run] == row[x];)
                run++;
            int *place = &place_of_bin[bin_of(row[x])];
            if (*place == 0) {
                LIST_PUSH(shades, (struct shade){0});
                *place = shades.count;
            }
            struct shade *shade = &shades.items[*place - 1];
            if (run > shade->longest_run)
                *shade = (struct shade){row[x], run, shade->pixels};
            shade->pixels += run;
        }
    }
    free(place_of_bin);
    qsort(shades.items, (size_t)shades.count, sizeof *shades.items, commoner_first);
    return shades;
}

/* Returns the most by which any channel differs. */
static int distance(uint32_t one, uint32_t other)
{
    int red = abs(channel(one, 0) - channel(other, 0));
    int green = abs(channel(one, 1) - channel(other, 1));
    int blue = abs(channel(one, 2) - channel(other, 2));
    return MAX(red, MAX(green, blue));
}

/* A shade that fills an area keeps its colour, so that neighbouring pictures match. One that only
 * smooths an edge makes do with a colour close to it, which saves many bytes. Nothing is dithered.
 */
static struct palette choose_palette(struct picture picture, int most_colours)
{
    enum { FLAT_RUN = 8, CLOSE_ENOUGH = 10 };
    struct palette palette = {.index_of_bin = NEW(uint8_t, BINS)};
    shade_list shades = count_shades(picture);
    for (const struct shade *shade = shades.items; shade < shades.items + shades.count; shade++) {
        int nearest = 0, least = INT_MAX;
        for (int i = 0; i < palette.count; i++) {
            int apart = distance(palette.colours[i], shade->colour);
            nearest = apart < least ? i : nearest;
            least = MIN(apart, least);
        }
        if (palette.count < most_colours &&
            (shade->longest_run >= FLAT_RUN || least > CLOSE_ENOUGH)) {
            nearest = palette.count++;
            palette.colours[nearest] = shade->colour;
        }
        palette.index_of_bin[bin_of(shade->colour)] = (uint8_t)nearest;
    }
    LIST_FREE(shades);
    return palette;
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

/* The commonest colour is painted over the whole band in one run, and the others on top of it.
 * `columns` has a row for each colour, which is blank before and after. */
static void add_band(struct picture band, const struct palette *palette, uint8_t *columns,
                     struct text *out)
{
    int ends[MOST_COLOURS] = {0};
    for (int y = 0; y < band.height; y++) {
        const uint32_t *row = picture_row(band, y);
        for (int x = 0; x < band.width; x++) {
            int index = palette->index_of_bin[bin_of(row[x])];
            if (index > 0) {
                columns[index * band.width + x] |= (uint8_t)(1 << y);
                ends[index] = MAX(ends[index], x + 1);
            }
        }
    }
    text_format(out, "#0!%d%c", band.width, '?' + (1 << band.height) - 1);
    for (int index = 1; index < palette->count; index++) {
        columns += band.width;
        if (ends[index] > 0)
            text_format(out, "$#%d", index);
        add_columns(columns, ends[index], out);
        memset(columns, 0, (size_t)ends[index]);
    }
}

void sixel_encode(struct picture picture, int most_colours, struct text *out)
{
    struct palette palette =
        choose_palette(picture, most_colours > 0 ? MIN(most_colours, MOST_COLOURS) : MOST_COLOURS);
    text_format(out, "\033P0;1q\"1;1;%d;%d", picture.width, picture.height);
    for (int index = 0; index < palette.count; index++) {
        text_format(out, "#%d;2", index);
        for (int i = 0; i < 3; i++) /* Sixel's channels are in percent. */
            text_format(out, ";%d", (channel(palette.colours[index], i) * 100 + 127) / 255);
    }
    uint8_t *columns = NEW(uint8_t, palette.count * picture.width);
    for (int y = 0; y < picture.height; y += BAND) {
        struct picture band = {picture_row(picture, y), picture.width,
                               MIN(BAND, picture.height - y), picture.stride};
        text_add(out, y > 0 ? "-" : "");
        add_band(band, &palette, columns, out);
    }
    text_add(out, "\033\\");
    free(columns);
    free(palette.index_of_bin);
}
