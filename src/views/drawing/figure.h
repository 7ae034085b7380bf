/* figure.h: one board as it looks in print and in pixels, on any plotter. Its measures are
 * hundredths of a cell's height, from 0, 0. */
#ifndef VIEWS_DRAWING_FIGURE_H
#define VIEWS_DRAWING_FIGURE_H

#include "views/drawing/plotter.h"
#include "views/scene.h"

struct point figure_extent(const struct scene *scene); /* Returns its width and height. */
void figure_plot(const struct scene *scene, struct plotter *plotter);

/* Draws a board for the screen, with the player's notes, the cursor and the hint. The corner of the
 * first cell is at 0, 0, and what lies far outside the window may be left out. */
void figure_plot_live(const struct scene *scene, struct window window, struct plotter *plotter);

struct figure_measures {
    int cell_width, margins[DIRECTIONS];
    bool has_outside_clues;
};
struct figure_measures figure_measure_live(const struct scene *scene);

/* For a legend, these return the characters that look most like a mark on a board in pixels. */
struct sample figure_flag_key(enum flag flag);
struct sample figure_mark_key(const struct puzzle *puzzle, slot_value value, enum ink ink);

/* Says whether a constraint has a small picture to show beside its rule. Global rules have none. */
bool figure_has_sample(const struct puzzle *puzzle, const struct constraint *constraint);
void figure_plot_sample(const struct puzzle *puzzle, const struct constraint *constraint,
                        struct point centre, struct plotter *plotter);

#endif
