/* graphics.h: remembers which pixels a terminal shows, and works out what to send so that it shows
 * a new sheet's. It writes nothing itself. It starts as {0}, and owns its sheet and its tiles. */
#ifndef TUI_TERMINAL_GRAPHICS_H
#define TUI_TERMINAL_GRAPHICS_H

#include "tui/terminal/probe.h"
#include "views/characters/sheet.h"

typedef LIST(struct rect) rect_list;

struct graphics {
    struct sheet shown;
    rect_list tiles; /* The picture area, in rectangles that can each be sent as one image. */
    int pictures;    /* How many images were sent to make up the current screen. */
};

enum repaint { REPAINT_CHANGES, REPAINT_PICTURES, REPAINT_SCREEN /* Clear it first. */ };

/* Takes the sheet over, and adds escape sequences that repaint at least the given extent. They move
 * the cursor. Returns the extent that they do repaint. */
enum repaint graphics_update(struct graphics *graphics, const struct sheet *sheet,
                             const struct probe *probe, enum repaint repaint, struct text *out);

/* Encodes a picture as sixel in at most `most_colours` colours. The limit is 256, as is 0. */
void sixel_encode(struct picture picture, int most_colours, struct text *out);

#endif
