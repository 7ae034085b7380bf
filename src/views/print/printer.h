/* printer.h: what the files that plot a figure share. A printer borrows its scene and plotter. */
#ifndef VIEWS_PRINT_PRINTER_H
#define VIEWS_PRINT_PRINTER_H

#include "views/print/plotter.h"
#include "views/variants/forms.h"
#include "views/variants/legibility.h"

enum { CELL = FIGURE_CELL, DIGIT_WIDTH = 56 /* Per 100 of font size. */, PENCIL = 0x555555 };

struct printer {
    const struct scene *scene;
    struct plotter *plotter;
    struct point top_left; /* Of the first cell. */
    int cell_width;
    int_list examples;             /* A constraint for each rule. */
    struct legibility *legibility; /* For each clue id, while the clues are being drawn. */
};

static inline struct point printer_centre(const struct printer *printer, int cell)
{
    struct size size = printer->scene->puzzle->size;
    return (struct point){printer->top_left.x + grid_column(size, cell) * printer->cell_width +
                              printer->cell_width / 2,
                          printer->top_left.y + grid_row(size, cell) * CELL + CELL / 2};
}

/* So many hundredths of a cell along a step. */
static inline struct point point_along(struct point from, struct offset step, int distance)
{
    return (struct point){from.x + step.right * distance, from.y + step.down * distance};
}

/* clues.c. From the back to the front; the grid's rules lie over the first four. */
enum print_layer {
    LAYER_SHADES,
    LAYER_EMBLEMS,
    LAYER_TUBES,
    LAYER_BANDS,
    LAYER_THREADS,
    LAYER_SIGNS
};
void print_clues(struct printer *printer, const struct cages *cages, enum print_layer layer);
bool print_clue_sample(struct printer *printer, const struct constraint *constraint,
                       struct point centre);

#endif
