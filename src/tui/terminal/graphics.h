/* graphics.h: remembers which pixels a terminal shows, and works out what to send so that it shows
 * a new sheet's. It writes nothing itself. It starts as {0}, and owns its sheet and its tiles. */
#ifndef TUI_TERMINAL_GRAPHICS_H
#define TUI_TERMINAL_GRAPHICS_H

#include "base/memory.h"
#include "tui/terminal/probe.h"
#include "views/characters/sheet.h"

typedef LIST(struct rect) rect_list;

struct graphics {
    struct sheet shown;
    rect_list tiles; /* They cover the characters that show pixels, and each fits one picture. */
    int pictures;    /* How many were sent to make up what is shown. */
};

enum repaint { REPAINT_CHANGES, REPAINT_PICTURES, REPAINT_SCREEN /* Clear it first. */ };

/* Takes the sheet over, and adds sequences that repaint at least so much. They move the cursor.
 * Returns how much they do repaint. */
enum repaint graphics_update(struct graphics *graphics, const struct sheet *sheet,
                             const struct probe *probe, enum repaint repaint, struct text *out);

/* Uses at most so many colours, and never more than 256. Zero stands for that many. */
void sixel_encode(struct picture picture, int most_colours, struct text *out);

#endif
