/* plotters.h: two ways for a test to see what is printed of a board. Both count in hundredths of a
 * cell from its top left corner, so that the centre of r1c2 is 150,50. */
#ifndef SUPPORT_PLOTTERS_H
#define SUPPORT_PLOTTERS_H

#include "views/scene.h"

/* A line for each call to the plotter, such as "circle 50,50 r32 fill 000000". The caller frees it.
 */
char *plot_recording(const struct scene *scene);

enum { PHOTOCOPY_STEP = 4, PHOTOCOPY_SIDE = 200 };

/* A board of up to 6x6 and its margin, as a poor copier would show it. It has only five greys, each
 * stroke hides what is beneath it, and a text is a block with an ink of its own. */
struct photocopy {
    uint32_t dots[PHOTOCOPY_SIDE][PHOTOCOPY_SIDE];
};

struct photocopy *plot_photocopy(const struct scene *scene); /* The caller frees it. */
/* Whether they differ by more than a speck. */
bool photocopies_differ(const struct photocopy *one, const struct photocopy *other);

#endif
