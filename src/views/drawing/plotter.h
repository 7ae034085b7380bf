/* plotter.h: the few strokes that all drawing is made of, and so all that a surface must supply.
 * Strokes name inks, which each surface turns into colours of its own. An implementation puts a
 * struct plotter first in a struct of its own.
 *
 * Measures are whole numbers, rightwards and downwards: within a figure, hundredths of a cell's
 * height. What is plotted later lies on top. */
#ifndef VIEWS_DRAWING_PLOTTER_H
#define VIEWS_DRAWING_PLOTTER_H

#include "base/text.h"
#include "views/ink.h"
#include "views/rect.h"

enum { FIGURE_CELL = 100 };

extern const struct palette paper_palette;

/* Lines are round at their ends and bends, unless they are dashed or `square`. */
struct pen {
    enum ink ink;
    int width; /* 0 draws nothing. */
    bool square, dashed;
    bool sheer;  /* The line is translucent. */
    int turning; /* On the screen, the radius with which bends are rounded. */
};
enum { DASH = 7, DASH_GAP = 5, SHEER_PERCENT = 55 };

struct lettering {
    int size; /* The font size. The font is sans-serif. */
    enum ink ink;
    bool bold;
    bool from_left; /* The text starts at its point, instead of being centred on it. */
    int halo;       /* On the screen, how many pixels round each letter are cleared. */
};

struct plotter {
    void (*path)(struct plotter *plotter, const struct point *points, int count, struct pen pen);
    void (*circle)(struct plotter *plotter, struct point centre, int radius, enum ink fill,
                   struct pen pen);
    void (*rectangle)(struct plotter *plotter, struct rect rect, enum ink fill);
    /* Draws any string safely, with `at` on its baseline. */
    void (*text)(struct plotter *plotter, struct point at, const char *text,
                 struct lettering lettering);
    int (*measure)(struct plotter *plotter, const char *text, struct lettering lettering);
    /* Until `leave`, the rectangle from 0, 0 to `extent` is scaled evenly to fit `place`. */
    void (*enter)(struct plotter *plotter, struct rect place, struct point extent);
    void (*leave)(struct plotter *plotter);
};

struct picture picture_part(struct picture picture, struct rect rect); /* It is cut to fit. */
void picture_clear(struct picture picture, rgb colour);

/* Opens a plotter that paints a picture, which it borrows. Its measures are pixels until `enter`,
 * and it fits lines to whole pixels. A build without cairo shows no pictures, and never asks. */
struct plotter *pixel_plotter_open(struct picture picture, const struct palette *palette);
void pixel_plotter_close(struct plotter *plotter);

/* Copies a text without the characters that an SVG or a PDF cannot hold. The caller frees it. */
char *plottable_copy(const char *text);

static inline void plot_line(struct plotter *plotter, struct point from, struct point to,
                             struct pen pen)
{
    plotter->path(plotter, (struct point[]){from, to}, 2, pen);
}

/* Centres text on a point, by hand: digits are about 0.72 of the font size tall. */
static inline void plot_centred(struct plotter *plotter, struct point centre, const char *text,
                                struct lettering lettering)
{
    plotter->text(plotter, (struct point){centre.x, centre.y + lettering.size * 36 / 100}, text,
                  lettering);
}

/* A column that text flows down. `at` is the top left of the space that is still free. */
struct column {
    struct plotter *plotter;
    struct point at;
    int width;
    bool only_measures; /* Writing moves `at` down, but draws nothing. */
};

static inline int line_height(int size)
{
    return size * 13 / 10;
}

/* Wraps the words to the column. A newline starts a new line. If they need more than `most_lines`,
 * the last line ends in an ellipsis. */
void paragraph_write(struct column *column, const char *words, struct lettering lettering,
                     int most_lines);

#endif
