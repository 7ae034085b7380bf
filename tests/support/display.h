/* display.h: the screen of a terminal that shows pictures. It follows what curses sends to an
 * xterm, and decodes sixel and kitty's protocol. As in the least forgiving real terminals, any
 * text, erasing or scrolling spoils the pixels that it touches, but only clearing the screen
 * removes them. A display owns its memory. */
#ifndef SUPPORT_DISPLAY_H
#define SUPPORT_DISPLAY_H

#include "base/memory.h"
#include "views/characters/sheet.h"

enum { NO_PIXEL = 1 << 24, SPOILT_PIXEL = 1 << 25 }; /* Other pixels are 0xRRGGBB. */

struct display {
    struct point size, character, cursor, saved_cursor;
    int top, bottom; /* The lines that scroll. */
    uint32_t *codes, last_code;
    uint32_t *pixels, *pixels_before_clearing;
    struct text sequence; /* It has not ended yet. */

    struct text image; /* The chunks so far. */
    struct point image_size;
    int image_id;
    int_list kitty_ids; /* Those that have been sent and not deleted. */

    bool pixel_mouse, in_frame;
    int frames, clearings, pictures;
    int most_colours;       /* In one sixel. */
    struct point largest;   /* The greatest width and height of a picture. */
    bool touched_last_line; /* By a picture, which makes real terminals scroll. */
};

struct display display_new(struct point size, struct point character);
void display_free(struct display *display);
void display_resize(struct display *display, struct point size, struct point character);

/* Returns the escape sequence that this byte ends, without its Esc, or else NULL. */
const char *display_take(struct display *display, char byte);

int display_area(const struct display *display); /* In pixels. */
bool display_shows(const struct display *display, const char *ascii);
struct rect display_pictured(const struct display *display); /* Bounds the pixels that are shown. */
/* Counts the pixels that are spoilt, or that lie over any character but a blank. */
int display_faults(const struct display *display);
/* Counts the pixels that only one of two canvases has, or that differ by more in some channel. */
int pixels_differing(const uint32_t *one, const uint32_t *other, int count, int tolerance);

#endif
