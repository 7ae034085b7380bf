/* figure.h: one board as it looks in print, on any plotter. Its measures are hundredths of a cell's
 * height, from 0, 0. */
#ifndef VIEWS_DRAWING_FIGURE_H
#define VIEWS_DRAWING_FIGURE_H

#include "views/drawing/plotter.h"
#include "views/scene.h"

struct point figure_extent(const struct scene *scene); /* Returns its width and height. */
void figure_plot(const struct scene *scene, struct plotter *plotter);

/* A sample is a small picture of a constraint, to stand by its rule. Global rules have none. */
bool figure_has_sample(const struct puzzle *puzzle, const struct constraint *constraint);
void figure_plot_sample(const struct puzzle *puzzle, const struct constraint *constraint,
                        struct point centre, struct plotter *plotter);

#endif
