#include "tui/terminal/graphics.h"

#include <string.h>

#include "tui/terminal/sixel.h"

#ifdef HAVE_CAIRO
#include <cairo.h>

static cairo_status_t keep_bytes(void *text, const unsigned char *bytes, unsigned count)
{
    text_add_bytes(text, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static void picture_as_png(struct picture picture, struct text *out)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)picture.pixels, CAIRO_FORMAT_RGB24,
                                            picture.width, picture.height, picture.stride * 4);
    cairo_surface_write_to_png_stream(surface, keep_bytes, out);
    cairo_surface_destroy(surface);
}
#else
#define picture_as_png(picture, out) (void)(picture)
#endif

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
#define RESET_MARGINS "\033[r" /* A picture that crossed a scrolling region would scroll it. */

/* Kitty's pictures are replaced whole, so its tiles are small. A sixel paints over what is there,
 * so its tiles are as large as the terminal takes, and only the parts that change are sent. */
static struct point largest_tile(const struct probe *probe, struct point character)
{
    enum { KITTY_TILE = 60, USUAL_SIXEL = 1000 };
    struct point pixels = probe->largest_sixel;
    if (probe_protocol(probe) == PROTOCOL_KITTY)
        pixels = (struct point){KITTY_TILE, KITTY_TILE};
    else if (pixels.x == 0 || pixels.y == 0)
        pixels = (struct point){USUAL_SIXEL, USUAL_SIXEL};
    return (struct point){MAX(pixels.x / character.x, 1), MAX(pixels.y / character.y, 1)};
}

/* Covers the characters that show pixels with rectangles, which leave out any dialog. */
static rect_list find_tiles(const struct sheet *sheet, const struct probe *probe)
{
    rect_list tiles = {0};
    if (!sheet->pixels)
        return tiles;
    struct point largest = largest_tile(probe, sheet->character);
    int *tile_from = NEW(int, sheet->width); /* The last tile to start in a column, from 1. */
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

bool graphics_fit(const struct graphics *graphics, const struct sheet *sheet,
                  const struct probe *probe)
{
    rect_list tiles = find_tiles(sheet, probe);
    bool fit = tiles.count == graphics->tiles.count;
    if (fit && tiles.count > 0)
        fit =
            graphics->protocol == probe_protocol(probe) &&
            graphics->shown.character.x == sheet->character.x &&
            graphics->shown.character.y == sheet->character.y &&
            !memcmp(tiles.items, graphics->tiles.items, (size_t)tiles.count * sizeof *tiles.items);
    LIST_FREE(tiles);
    return fit;
}

void graphics_clear(struct graphics *graphics, struct text *out)
{
    for (int i = 0; graphics->protocol == PROTOCOL_KITTY && i < graphics->tiles.count; i++)
        text_format(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", i + 1);
    sheet_free(&graphics->shown);
    LIST_FREE(graphics->tiles);
    graphics->patches = 0;
}

static bool has_changed(const struct graphics *graphics, const struct sheet *sheet,
                        struct rect rect)
{
    struct picture old = sheet_picture(&graphics->shown, rect), new = sheet_picture(sheet, rect);
    for (int y = 0; y < new.height; y++)
        if (memcmp(picture_row(old, y), picture_row(new, y), (size_t) new.width * sizeof(uint32_t)))
            return true;
    return false;
}

static struct rect slice(struct rect rect, bool rows, int start, int count)
{
    return rows ? (struct rect){rect.x, rect.y + start, rect.width, count}
                : (struct rect){rect.x + start, rect.y, count, rect.height};
}

/* Cuts the unchanged rows, or else columns, out of each patch. If that would leave more patches
 * than a terminal is quick to show, they stay as they are. */
static void trim_patches(const struct graphics *graphics, const struct sheet *sheet, bool rows,
                         rect_list *patches)
{
    enum { MOST_PATCHES = 32 };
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

/* The picture replaces any other with its id. C=1 leaves the cursor, and q=2 asks for no reply. */
static void kitty_encode(struct picture picture, int id, struct text *out)
{
    enum { CHUNK = 3072 }; /* In base64 this is the 4096 bytes that a chunk may hold. */
    struct text png = {0};
    picture_as_png(picture, &png);
    for (int at = 0; at < png.length; at += CHUNK) {
        text_format(out, "\033_G%sq=2,m=%d;",
                    at ? "" : word_format("a=T,f=100,i=%d,p=1,C=1,", id).text,
                    at + CHUNK < png.length);
        text_add_base64(out, png.bytes + at, (size_t)MIN(CHUNK, png.length - at));
        text_add(out, "\033\\");
    }
    text_free(&png);
}

static void send_tile(struct graphics *graphics, const struct sheet *sheet,
                      const struct probe *probe, int index, bool whole, struct text *out)
{
    rect_list patches = {0};
    LIST_PUSH(patches, graphics->tiles.items[index]);
    for (int pass = 0; pass < 3 && !whole && graphics->protocol == PROTOCOL_SIXEL; pass++)
        trim_patches(graphics, sheet, pass % 2 == 0, &patches);
    for (const struct rect *patch = patches.items; patch < patches.items + patches.count; patch++) {
        struct picture new = sheet_picture(sheet, *patch);
        struct picture copy = sheet_add_picture(&graphics->shown, *patch);
        for (int y = 0; y < new.height; y++)
            memcpy(picture_row(copy, y), picture_row(new, y),
                   (size_t) new.width * sizeof(uint32_t));
        text_format(out, "\033[%d;%dH", patch->y + 1, patch->x + 1);
        if (graphics->protocol == PROTOCOL_KITTY)
            kitty_encode(new, index + 1, out);
        else
            sixel_encode(new, probe->sixel_colours, out);
    }
    graphics->patches = whole ? 0 : graphics->patches + patches.count;
    LIST_FREE(patches);
}

void graphics_update(struct graphics *graphics, const struct sheet *sheet,
                     const struct probe *probe, bool whole, struct text *out)
{
    if (sheet->pixels && graphics->tiles.count == 0) {
        whole = true;
        sheet_free(&graphics->shown);
        graphics->shown = sheet_new(sheet->width, sheet->height, sheet->repertoire);
        graphics->shown.character = sheet->character;
        graphics->protocol = probe_protocol(probe);
        graphics->tiles = find_tiles(sheet, probe);
    }
    struct text pictures = {0};
    for (int i = 0; i < graphics->tiles.count; i++)
        if (whole || has_changed(graphics, sheet, graphics->tiles.items[i]))
            send_tile(graphics, sheet, probe, i, whole, &pictures);
    if (pictures.length > 0)
        text_format(out, SAVE_CURSOR "%s%s" RESTORE_CURSOR, whole ? RESET_MARGINS : "",
                    pictures.bytes);
    text_free(&pictures);
}
