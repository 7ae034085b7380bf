#include "tui/terminal/graphics.h"

#include <string.h>
#include <zlib.h>

/* Returns the largest picture to send at once. Kitty replaces pictures whole, so its are small. A
 * sixel paints over what is there, so it can be large, with only the changed parts sent later. */
static struct point largest_tile(const struct probe *probe, struct point character)
{
    enum { USUAL_SIXEL = 1000 };
    if (probe_protocol(probe) == PROTOCOL_KITTY)
        return (struct point){4, 2};
    struct point pixels = probe->largest_sixel;
    return (struct point){MAX((pixels.x ? pixels.x : USUAL_SIXEL) / character.x, 1),
                          MAX((pixels.y ? pixels.y : USUAL_SIXEL) / character.y, 1)};
}

/* Splits the sheet's picture area into rectangular tiles, which leave out any dialog. */
static rect_list find_tiles(const struct sheet *sheet, const struct probe *probe)
{
    rect_list tiles = {0};
    if (!sheet->pixels)
        return tiles;
    struct point largest = largest_tile(probe, sheet->character);
    int *tile_from = NEW(int, sheet->width); /* By column: 1 + the last tile to start there. */
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0, width; x < sheet->width; x += MAX(width, 1)) {
            width = MIN(sheet_picture_run(sheet, x, y), largest.x);
            struct rect *above = tile_from[x] ? &tiles.items[tile_from[x] - 1] : NULL;
            if (above && above->width == width && above->y + above->height == y &&
                above->height < largest.y) {
                above->height++;
            } else if (width > 0) {
                LIST_PUSH(tiles, (struct rect){x, y, width, 1});
                tile_from[x] = tiles.count;
            }
        }
    }
    free(tile_from);
    return tiles;
}

static bool has_changed(const struct graphics *graphics, const struct sheet *sheet,
                        struct rect rect)
{
    struct picture old = sheet_picture(&graphics->shown, rect), now = sheet_picture(sheet, rect);
    for (int y = 0; y < now.height; y++)
        if (memcmp(picture_row(old, y), picture_row(now, y),
                   (size_t)now.width * sizeof(uint32_t)) != 0)
            return true;
    return false;
}

static struct rect slice(struct rect rect, bool rows, int start, int count)
{
    return rows ? (struct rect){rect.x, rect.y + start, rect.width, count}
                : (struct rect){rect.x + start, rect.y, count, rect.height};
}

/* Cuts the unchanged rows, or else columns, out of each rectangle to be sent. If that would leave
 * more rectangles than a terminal can show quickly, they stay as they are. */
static void trim_patches(const struct graphics *graphics, const struct sheet *sheet, bool rows,
                         rect_list *patches)
{
    enum { MOST_PATCHES = 128 };
    rect_list trimmed = {0};
    for (int i = 0; i < patches->count; i++) {
        struct rect patch = patches->items[i];
        int length = rows ? patch.height : patch.width;
        for (int start = 0, end = 0; start < length; start = ++end) {
            while (end < length && has_changed(graphics, sheet, slice(patch, rows, end, 1)))
                end++;
            if (end > start)
                LIST_PUSH(trimmed, slice(patch, rows, start, end - start));
        }
    }
    bool few = trimmed.count <= MOST_PATCHES;
    free(few ? patches->items : trimmed.items);
    if (few)
        *patches = trimmed;
}

/* Encodes a picture for kitty, to replace any with the same id. Deflated RGB is quicker and smaller
 * than PNG. C=1 leaves the cursor where it is, and q=2 asks for no reply. */
static void kitty_encode(struct picture picture, int id, struct text *out)
{
    enum { CHUNK = 3072 }; /* In base64 a chunk may hold 4096 bytes. */
    uLong size = 3 * (uLong)picture.width * (uLong)picture.height, length = compressBound(size);
    Bytef *plain = NEW(Bytef, size), *packed = NEW(Bytef, length), *next = plain;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (Bytef)(picture_row(picture, y)[x] >> shift);
    if (compress(packed, &length, plain, size) != Z_OK)
        abort(); /* Memory has run out. */
    text_format(out, "\033_Ga=T,f=24,o=z,s=%d,v=%d,i=%d,p=1,C=1,", picture.width, picture.height,
                id);
    for (uLong at = 0; at < length; at += CHUNK) {
        text_format(out, "%sq=2,m=%d;", at > 0 ? "\033_G" : "", at + CHUNK < length);
        text_add_base64(out, (const char *)packed + at, MIN(CHUNK, length - at));
        text_add(out, "\033\\");
    }
    free(plain);
    free(packed);
}

static void send_tile(struct graphics *graphics, const struct sheet *sheet,
                      const struct probe *probe, int index, bool whole, struct text *out)
{
    bool kitty = probe_protocol(probe) == PROTOCOL_KITTY;
    rect_list patches = {0};
    LIST_PUSH(patches, graphics->tiles.items[index]);
    for (int pass = 0; pass < 3 && !whole && !kitty; pass++)
        trim_patches(graphics, sheet, pass % 2 == 0, &patches);
    for (const struct rect *patch = patches.items; patch < patches.items + patches.count; patch++) {
        text_format(out, "\033[%d;%dH", patch->y + 1, patch->x + 1);
        if (kitty)
            kitty_encode(sheet_picture(sheet, *patch), index + 1, out);
        else
            sixel_encode(sheet_picture(sheet, *patch), probe->sixel_colours, out);
    }
    graphics->pictures += patches.count;
    LIST_FREE(patches);
}

/* Text does not remove pixels in every terminal. So whenever pixels are to leave a character, the
 * screen is cleared and all is sent again. */
enum repaint graphics_update(struct graphics *graphics, const struct sheet *sheet,
                             const struct probe *probe, enum repaint repaint, struct text *out)
{
    rect_list tiles = find_tiles(sheet, probe), old = graphics->tiles;
    if (tiles.count != old.count ||
        (old.count > 0 &&
         (memcmp(tiles.items, old.items, (size_t)old.count * sizeof *old.items) != 0 ||
          memcmp(&sheet->character, &graphics->shown.character, sizeof(struct point)) != 0)))
        repaint = REPAINT_SCREEN;
    for (int i = 0; i < old.count && repaint == REPAINT_SCREEN; i++)
        if (probe_protocol(probe) == PROTOCOL_KITTY)
            text_format(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", i + 1);
    LIST_FREE(old);
    graphics->tiles = tiles;
    bool whole = repaint != REPAINT_CHANGES;
    graphics->pictures = whole ? 0 : graphics->pictures;
    for (int i = 0; i < tiles.count; i++)
        if (whole || has_changed(graphics, sheet, tiles.items[i]))
            send_tile(graphics, sheet, probe, i, whole, out);
    sheet_free(&graphics->shown);
    graphics->shown = *sheet;
    return repaint;
}
