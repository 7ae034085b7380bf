/* figure.h: one board as it looks in print, on any plotter. Its measures are hundredths of a cell's
 * height, from 0, 0. */
#ifndef VIEWS_PRINT_FIGURE_H
#define VIEWS_PRINT_FIGURE_H

#include "views/print/plotter.h"
#include "views/scene.h"

struct point figure_extent(const struct scene *scene); /* Its far corner. */
void figure_plot(const struct scene *scene, struct plotter *plotter);

/* A small picture of a constraint's sort, for a key. False if the sort has none. */
bool figure_plot_sample(const struct scene *scene, clue_id id, struct point centre,
                        struct plotter *plotter);

#endif
