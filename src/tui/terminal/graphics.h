/* graphics.h: remembers which pixels a terminal shows, and works out what to send so that it shows
 * a new sheet's. It writes nothing itself. It starts as {0}, and owns a copy of those pixels until
 * it is cleared. */
#ifndef TUI_TERMINAL_GRAPHICS_H
#define TUI_TERMINAL_GRAPHICS_H

#include "base/memory.h"
#include "tui/terminal/probe.h"
#include "views/characters/sheet.h"

typedef LIST(struct rect) rect_list;

struct graphics {
    enum protocol protocol;
    struct sheet shown;
    rect_list tiles; /* They cover the characters that show pixels, and each fits one picture. */
    int patches;     /* How many pictures have been sent since the tiles were all sent whole. */
};

/* Whether the sheet has pixels in just the places where the terminal shows some. If not, the
 * graphics and the screen must be cleared before an update. */
bool graphics_fit(const struct graphics *graphics, const struct sheet *sheet,
                  const struct probe *probe);
/* Forgets what is shown, and adds what makes the terminal forget it too. */
void graphics_clear(struct graphics *graphics, struct text *out);
/* Adds the pictures of what has changed, or of everything if `whole`. */
void graphics_update(struct graphics *graphics, const struct sheet *sheet,
                     const struct probe *probe, bool whole, struct text *out);

#endif
