/* In kitty's graphics protocol a picture is a PNG in base64, sent in chunks. */
#include "base/memory.h"
#include "tui/terminal/encoders.h"

#ifdef HAVE_CAIRO

#include <cairo.h>

static cairo_status_t keep_bytes(void *text, const unsigned char *bytes, unsigned count)
{
    text_add_bytes(text, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

#endif

/* C=1 leaves the cursor where it is, and q=2 asks for no reply. */
void kitty_encode(struct picture picture, int id, struct text *out)
{
    enum { CHUNK = 3072 }; /* In base64 this is the 4096 bytes that a chunk may hold. */
    struct text png = {0};
#ifdef HAVE_CAIRO
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)picture.pixels, CAIRO_FORMAT_RGB24,
                                            picture.width, picture.height, picture.stride * 4);
    cairo_surface_write_to_png_stream(surface, keep_bytes, &png);
    cairo_surface_destroy(surface);
#else
    (void)picture;
#endif
    for (int at = 0; at < png.length; at += CHUNK) {
        text_add(out, "\033_G");
        if (at == 0)
            text_format(out, "a=T,f=100,i=%d,p=1,C=1,", id);
        text_format(out, "q=2,m=%d;", at + CHUNK < png.length);
        text_add_base64(out, png.bytes + at, (size_t)MIN(CHUNK, png.length - at));
        text_add(out, "\033\\");
    }
    text_free(&png);
}

void kitty_delete(int id, struct text *out)
{
    text_format(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", id);
}
