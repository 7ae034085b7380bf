/* rect.h: points, rectangles and pixels, on the screen or on the page. x runs right and y runs
 * down. */
#ifndef VIEWS_RECT_H
#define VIEWS_RECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* A view of some pixels. Each is 0xRRGGBB, and its top byte means nothing, as in cairo's RGB24. */
struct picture {
    uint32_t *pixels;
    int width, height;
    int stride; /* How many pixels lie between the starts of two rows. */
};

static inline uint32_t *picture_row(struct picture picture, int y)
{
    return picture.pixels + (ptrdiff_t)y * picture.stride;
}

static inline bool rect_holds(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* The result has a width or a height of 0 or less if the two do not meet. */
static inline struct rect rect_overlap(struct rect one, struct rect other)
{
    int x = MAX(one.x, other.x), y = MAX(one.y, other.y);
    return (struct rect){x, y, MIN(one.x + one.width, other.x + other.width) - x,
                         MIN(one.y + one.height, other.y + other.height) - y};
}

#endif
