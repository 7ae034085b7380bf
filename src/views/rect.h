/* rect.h: points and rectangles, on the screen or on the page. x runs right and y runs down. */
#ifndef VIEWS_RECT_H
#define VIEWS_RECT_H

#include <stdbool.h>

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

static inline bool rect_holds(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

#endif
