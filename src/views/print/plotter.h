/* plotter.h: the few strokes that all printing is made of, and so all that a file format must
 * supply. An implementation puts a struct plotter first in a struct of its own.
 *
 * Measures are whole numbers, rightwards and downwards: within a figure, hundredths of a cell's
 * height. What is plotted later lies on top. */
#ifndef VIEWS_PRINT_PLOTTER_H
#define VIEWS_PRINT_PLOTTER_H

#include "base/text.h"
#include "views/rect.h"

enum { FIGURE_CELL = 100 };

typedef int32_t rgb; /* 0xrrggbb */
enum { NO_FILL = -1, BLACK = 0x000000, WHITE = 0xffffff };

/* Lines are round at their ends and bends, unless they are dashed or `square`. */
struct pen {
    rgb colour;
    int width; /* 0 draws nothing. */
    bool square, dashed;
    bool sheer; /* What is beneath shows through. */
};
enum { DASH = 7, DASH_GAP = 5, SHEER_PERCENT = 55 };

struct lettering {
    int size; /* Of a sans-serif font. */
    rgb colour;
    bool bold;
    bool from_left; /* Otherwise it is centred. */
};

struct plotter {
    void (*path)(struct plotter *plotter, const struct point *points, int count, struct pen pen);
    void (*circle)(struct plotter *plotter, struct point centre, int radius, rgb fill,
                   struct pen pen);
    void (*rectangle)(struct plotter *plotter, struct rect rect, rgb fill);
    /* Any string is safe. The point is on its baseline. */
    void (*text)(struct plotter *plotter, struct point at, const char *text,
                 struct lettering lettering);
    int (*measure)(struct plotter *plotter, const char *text, struct lettering lettering);
    /* Until `leave`, all from 0, 0 to `extent` is scaled evenly to fit the place. */
    void (*enter)(struct plotter *plotter, struct rect place, struct point extent);
    void (*leave)(struct plotter *plotter);
};

/* One that draws nothing and has no `enter`, but measures text as its model does. */
struct dry_plotter {
    struct plotter plotter;
    struct plotter *model;
};
struct dry_plotter dry_plotter_for(struct plotter *model);

/* For an implementation: the text without what a file cannot hold. The caller frees it. */
char *plottable_copy(const char *text);

static inline void plot_line(struct plotter *plotter, struct point from, struct point to,
                             struct pen pen)
{
    plotter->path(plotter, (struct point[]){from, to}, 2, pen);
}

/* Digits stand about 0.72 of the font size tall, and not every renderer centres a baseline. */
static inline void plot_centred(struct plotter *plotter, struct point centre, const char *text,
                                struct lettering lettering)
{
    plotter->text(plotter, (struct point){centre.x, centre.y + lettering.size * 36 / 100}, text,
                  lettering);
}

#endif
