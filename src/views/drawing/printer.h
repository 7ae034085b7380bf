/* printer.h: what figure.c and clues.c share. A printer borrows its puzzle and its plotter. */
#ifndef VIEWS_DRAWING_PRINTER_H
#define VIEWS_DRAWING_PRINTER_H

#include "views/drawing/plotter.h"
#include "views/scene.h"

enum { CELL = FIGURE_CELL, DIGIT_WIDTH = 56 /* Per 100 of font size. */ };

struct printer {
    const struct puzzle *puzzle;
    struct plotter *plotter;
    struct point top_left; /* The corner of the first cell. */
    int cell_width;
    bool only_shapes; /* Cages and all text are left out, for a board in characters to draw. */
};

static inline struct point printer_centre(const struct printer *printer, int cell)
{
    struct size size = printer->puzzle->size;
    return (struct point){printer->top_left.x + grid_column(size, cell) * printer->cell_width +
                              printer->cell_width / 2,
                          printer->top_left.y + grid_row(size, cell) * CELL + CELL / 2};
}

/* Moves a point by so many hundredths of a step. */
static inline struct point point_along(struct point from, struct offset step, int distance)
{
    return (struct point){from.x + step.right * distance, from.y + step.down * distance};
}

/* Plots the scene's constraints. It calls `draw_grid` once, when it has drawn the shades and
 * broad lines that lie beneath the grid. */
void print_clues(const struct printer *printer, const struct scene *scene,
                 void (*draw_grid)(const struct printer *printer));

#endif
