/* printer.h: what the files that draw a figure share. A printer borrows its puzzle and plotter. */
#ifndef VIEWS_DRAWING_PRINTER_H
#define VIEWS_DRAWING_PRINTER_H

#include "views/drawing/figure.h"
#include "views/variants/forms.h"

enum { CELL = FIGURE_CELL, DIGIT_WIDTH = 56 /* Per 100 of font size. */ };

struct figure;

struct printer {
    const struct puzzle *puzzle;
    struct plotter *plotter;
    struct point top_left; /* The corner of the first cell. */
    int cell_width;
    bool only_shapes;    /* Skip cages and text, which a board in characters draws itself. */
    struct figure *live; /* The figure if it is on the screen, or NULL in print. */
};

static inline struct point printer_centre(const struct printer *printer, int cell)
{
    struct size size = printer->puzzle->size;
    return (struct point){printer->top_left.x + grid_column(size, cell) * printer->cell_width +
                              printer->cell_width / 2,
                          printer->top_left.y + grid_row(size, cell) * CELL + CELL / 2};
}

/* Returns where a grid point lies: at a cell's centre, or at its corner. */
static inline struct point printer_point(const struct printer *printer, int point)
{
    const struct puzzle *puzzle = printer->puzzle;
    if (!puzzle_has_corners(puzzle))
        return printer_centre(printer, point);
    return (struct point){printer->top_left.x + grid_column(puzzle_points(puzzle), point) * CELL,
                          printer->top_left.y + grid_row(puzzle_points(puzzle), point) * CELL};
}

static inline struct point printer_edge_middle(const struct printer *printer, int edge)
{
    struct ends ends = grid_edge_ends(puzzle_points(printer->puzzle), edge);
    struct point from = printer_point(printer, ends.first),
                 to = printer_point(printer, ends.second);
    return (struct point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/* Moves a point in the direction of a step, by a distance in hundredths of a cell. */
static inline struct point point_along(struct point from, struct offset step, int distance)
{
    return (struct point){from.x + step.right * distance, from.y + step.down * distance};
}

/* Draws a border round a set of cells, inset from their edges by the given distance. */
void print_outline(const struct printer *printer, const int *cells, int count, int inset,
                   struct pen pen);

/* Plots the scene's constraints. It calls `draw_grid` once, when it has drawn the shades and
 * broad lines that lie beneath the grid. */
void print_clues(const struct printer *printer, const struct scene *scene,
                 void (*draw_grid)(const struct printer *printer));

/* The canvas that draws a board as graphics, through a plotter. */
struct figure {
    struct canvas canvas;
    struct printer printer;
    const struct scene *scene;
    struct space_needed space_needed;
    int font_size;
    int shaded;            /* The cell that was last shaded, whose number needs a light ink. */
    bool has_inner_cages;  /* Some cage lies over another, and has its total at the bottom. */
    bool *crossed;         /* For each cell, whether a thin line or a ring runs among its notes. */
    bool has_corner_marks; /* If so, the other notes are gathered in the middle of cells. */
};

/* These are in working_marks.c. Washes are the cells' backgrounds, and `plot_over_cells` is last.
 */
void plot_washes(struct figure *figure);
void plot_cursor(const struct figure *figure); /* With the selection. */
void plot_flag(struct canvas *canvas, int cell, enum flag flag);
void plot_over_cells(const struct figure *figure);
void plot_cross(struct plotter *plotter, struct point centre, int reach, struct pen pen);

#endif
